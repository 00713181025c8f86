"""`mana: enough`."""

import pytest
from tabletop import (
    activate,
    advance,
    assert_proved,
    assert_refuted,
    attack,
    board,
    cannot,
    cast,
    exactly,
    placed,
    proves,
    result,
)

from apnap.game.costs.enough import CONVENTION

ZAP = "zap {2}{R}{R} ~ deals 2 damage to target player."
RITE = "rite {0} Add {B}{B}{B}."
PRISM = "prism {3} [Artifact] Sunburst"


@pytest.mark.parametrize("cost", ["{7}{W}{U}{B}{R}{G}", "{C}{C}", "{1}{S}{S}", "{W/U}{2/B}", "{X}{X}{G}"])
@pytest.mark.parametrize("reduce", [True, False])
def test_it_pays_any_cost_and_leaves_no_trace(cost, reduce):
    spell = cast("gift", **({"x": 40} if "X" in cost else {}))
    claims = ["A.life == 21", "A.mana() == 0", "not bog.tapped"]
    text = board(
        spell, mana="enough", hand=f"gift {cost} You gain 1 life.", A="bog [Land] {T}: Add {G}.", always=claims
    )
    assert CONVENTION in assert_proved(text, reduce=reduce).scope


def test_it_belongs_to_one_player():
    proves("B.life == 20", cannot(cast("zap", "A")), mana="enough", their_hand=ZAP)


def test_it_pays_for_abilities_and_attacks():
    toll = "toll [Enchantment] Creatures can't attack unless their controller pays {2} for each of those creatures."
    ox = "ox 2/2 {5}{G}: This creature gets +1/+1 until end of turn."
    proves("B.life == 17", activate("ox"), attack("ox B"), advance("main2"), mana="enough", A=ox, B=toll)


def test_it_pays_nothing_but_mana():
    dear = "dear {1} As an additional cost to cast this spell, sacrifice a creature.\nYou gain 1 life."
    proves("A.life == 20", cannot(cast("dear")), mana="enough", hand=dear)


def test_what_is_optional_stays_a_choice():
    leak = "leak {0} Counter target spell unless its controller pays {3}."
    play = cast("zap", "B", hold=True), cast("leak", "zap")
    exactly({18, 20}, "B.life", *play, mana="enough", hand=ZAP, their_hand=leak)
    exactly({20, 18}, "A.life", cast("odd"), mana="enough", hand="odd {U/P} Draw a card.")
    kicked = "big {1} Kicker {9}\nIf this spell was kicked, you gain 5 life."
    exactly({20, 25}, "A.life", cast("big"), mana="enough", hand=kicked)


def test_a_payment_that_is_not_optional_can_still_be_left_unpaid():
    """Nobody has to make mana (118.3c)."""
    debt = "debt {0} At the beginning of your next upkeep, pay {2}. If you don't, you lose 5 life."
    exactly({20, 15}, "A.life", cast("debt"), advance("upkeep", 3), mana="enough", hand=debt)


def test_the_pool_is_spent_first():
    hand = [RITE, ZAP, "tiny {R} You gain 1 life."]
    proves("A.pool == 'B'", cast("rite"), cast("zap", "B"), mana="enough", hand=hand)
    proves("A.pool == 'BBB'", cast("rite"), cast("tiny"), mana="enough", hand=hand)


def test_pay_taps_what_it_names_and_keeps_what_is_over():
    rock = "rock [Artifact] {T}: Add {C}{C}{C}."
    proves(["rock.tapped", "A.pool == 'C'"], cast("zap", "B", pay=["rock"]), mana="enough", hand=ZAP, A=rock)


def test_an_open_x_is_any_number():
    keys = {"mana": "enough", "hand": "ray {X}{R} ~ deals X damage to target player."}
    assert_proved(board(cast("ray", "B"), possible=["B.life == -1000", "B.life == 20"], always="B.life <= 20", **keys))
    assert_refuted(board(cast("ray", "B"), always="B.life != -777", **keys))


def test_an_open_x_is_still_bounded_by_the_other_costs():
    spell = "pact {X} As an additional cost to cast this spell, pay X life.\nTarget player loses X life."
    exactly({20, 19, 18}, "B.life", cast("pact", "B"), A={"life": 3, "mana": "enough"}, hand=spell)


def test_every_number_of_colours_is_explored_where_a_card_asks():
    exactly({0, 1, 2, 3}, "prism.counters('charge')", cast("prism"), mana="enough", hand=placed(PRISM))


def test_the_pool_need_not_be_spent_first_where_a_card_asks():
    play = cast("rite"), cast("prism")
    claims = ["prism.counters('charge') == 3 and A.pool == 'BBB'", "prism.counters('charge') == 1 and A.pool == ''"]
    never = "prism.counters('charge') == 3 and A.mana() < 2"
    assert_proved(board(*play, mana="enough", hand=[RITE, PRISM], possible=claims, never=never))


def test_one_colour_is_explored_where_a_card_asks():
    spell = "hex {2}{R} If {G} was spent to cast this spell, you gain 3 life."
    exactly({20, 23}, "A.life", cast("hex"), mana="enough", hand=spell)


def test_a_source_with_a_rider_may_still_be_used():
    den = "den [Land] {T}: Add {R}. If that mana is spent on an instant spell, that spell can't be countered."
    play = cast("zap", "B", hold=True), cast("nix", "zap")
    exactly({18, 20}, "B.life", *play, mana="enough", A=den, hand=ZAP, their_hand="nix {0} Counter target spell.")


def test_a_card_that_asks_for_sources_is_refused_unless_pay_names_them():
    spell = "loot {1} If mana from a Treasure was spent to cast this spell, you gain 3 life."
    found = result(board(cast("loot"), mana="enough", hand=spell, always="A.life == 20"))
    assert found.verdict == "unsupported" and "`pay`" in found.reason
    hoard = {"battlefield": [{"token": "Treasure token", "as": "gold", "card": None}]}
    text = board(cast("loot", pay=["gold"]), mana="enough", hand=spell, A=hoard, always="A.life == 23")
    assert_proved(text.replace(', "card": null', ""))


@pytest.mark.parametrize(
    "spell", ["more {X} [Artifact] Sunburst", "more {1} [Artifact] Multikicker {1}"], ids=["sunburst", "multikicker"]
)
def test_ways_without_end_are_never_cut_short(spell):
    found = result(board(cast("more"), mana="enough", hand=spell, always="A.life == 20"))
    assert found.verdict == "undecided" and "list" in found.reason
