"""A source of mana is left untapped only where nobody could gain by tapping it, and a free player pays at will."""

import pytest
from tabletop import activate, assert_proved, board, cast, count, observed, result

from apnap.game.shortcuts.free_play.engines import LEMMA

RED, BLUE = "vent {T}: Add {R}.", "pool {T}: Add {U}."
ELF = "elf 1/1 {T}: Add {R}."
TO_RESOLVE = {"free": ["A", "B"], "until": "resolved"}
WAIT = "wait {0} You gain 1 life."
ZAP = "zap {R} ~ deals 3 damage to target opponent."


def after(spell, *targets):
    return cast(spell, *targets, hold=True), TO_RESOLVE


def lines(expression, *play, **keys):
    """What it comes to over all lines, on which the short cuts and the reference must agree."""
    text = board(*play, observe=[expression], **keys)
    found = observed(text)
    assert found == observed(text, reduce=False)
    return found


def forced(by, that, *play, **keys):
    found = result(board(*play, forces=[{"by": by, "that": that}], **keys))
    assert found.verdict in ("proved", "refuted") and not found.faults, found.reason
    return found.verdict == "proved"


def test_idle_lands_add_no_states():
    def states(lands):
        return result(board(*after("wait"), A=WAIT, B=lands, always=["A.life == 21"])).states

    assert states(["Plains", "Island", "Swamp", "Mountain", "Forest", "Wastes", RED, BLUE]) == states([])


@pytest.mark.parametrize(
    ("text", "source"),
    [
        ("Destroy all lands.", RED),
        ("Return all lands to their owners' hands.", RED),
        ("Tap all lands.", RED),
        ("All lands lose all abilities until end of turn.", RED),
        ("~ deals 1 damage to each creature.", ELF),
        ("All creatures get -1/-1 until end of turn.", ELF),
    ],
)
@pytest.mark.conformance
def test_mana_is_floated_before_its_source_is_lost(text, source):
    keys = {"A": [source, f"ruin {{0}} {text} Draw a card.", WAIT], "library": [ZAP]}
    play = cast("wait", hold=True), cast("ruin", hold=True), TO_RESOLVE
    assert lines("B.life", *play, **keys) == {17, 20}


def test_mana_is_floated_before_its_source_is_untapped():
    keys = {"A": [RED, "again {0} Untap target land.", "big {R}{R} ~ deals 3 damage to target opponent.", WAIT]}
    assert lines("B.life", cast("wait", hold=True), *after("again", "vent"), **keys) == {17, 20}


@pytest.mark.conformance
def test_mana_is_floated_before_a_text_arrives_that_hears_it():
    barbs = "barbs {0} [Enchantment] Whenever a player taps a land for mana, that player loses 1 life."
    slow = "slow {R} [Sorcery] ~ deals 3 damage to target opponent."
    keys = {"A": RED, "hand": [barbs, slow], "active": "A"}
    play = cast("barbs", hold=True), {"free": "A", "until": "begin_combat"}
    assert forced("A", "B.life == 17 and A.life == 20", *play, **keys)


@pytest.mark.parametrize("cost", ["sacrifice a land", "return a land you control to its owner's hand"])
@pytest.mark.conformance
def test_mana_is_floated_before_its_source_pays_a_cost(cost):
    orb = f"orb {{0}} [Artifact] {cost.capitalize()}: Draw a card."
    assert lines("B.life", *after("wait"), A=[RED, orb, WAIT], library=[ZAP]) == {17, 20}


@pytest.mark.conformance
def test_a_given_ability_is_used_before_its_giver_is_given_up():
    lamp = 'lamp {0} [Artifact] Lands you control have "{T}: Add {R}."'
    forge = "forge {0} [Enchantment] Sacrifice an artifact: Draw a card."
    assert lines("B.life", *after("wait"), A=[BLUE, lamp, forge, WAIT], library=[ZAP]) == {17, 20}


@pytest.mark.parametrize(
    "expression", ["vent.tapped", count(tapped=True), 'B.mana("R")', 'any(it.tapped for it in objects(type="land"))']
)
@pytest.mark.conformance
def test_a_claim_may_read_it(expression):
    assert lines(expression, *after("wait"), A=WAIT, B=RED) == {0, 1}


def test_a_card_may_read_it():
    count_them = "tally {0} You gain 1 life for each tapped land your opponents control."
    assert lines("A.life", *after("tally"), A=count_them, B=RED) == {20, 21}


def test_a_creature_is_tapped_to_be_a_target():
    pick = "pick {0} Destroy target tapped creature."
    assert lines("elf.zone", *after("wait"), A=[ELF, pick, WAIT]) == {"battlefield", "graveyard"}


@pytest.mark.conformance
def test_a_creature_is_tapped_so_that_it_need_not_block():
    keys = {"A": "lure 3/3 All creatures able to block ~ do so.", "step": "begin_combat"}
    play = {"free": ["A", "B"], "until": "end_combat"}
    assert forced("B", 'elf.zone == "battlefield"', play, B=ELF, **keys)
    assert not forced("B", 'elf.zone == "battlefield"', play, B="elf 1/1", **keys)


@pytest.mark.conformance
def test_a_land_is_tapped_before_it_is_stolen():
    keys = {"A": ["steal {0} Gain control of target land.", ZAP, WAIT], "B": RED}
    play = cast("wait", hold=True), *after("steal", "vent")
    assert forced("B", "B.life == 20", *play, **keys)
    assert not forced("B", "B.life == 20", *play[:2], {**TO_RESOLVE, "free": "A"}, **keys)


def test_a_later_step_may_need_the_land():
    """The line in which it was tapped for nothing is dropped there."""
    play = *after("wait"), {"advance": "end"}, activate("vent")
    assert result(board(*play, A=WAIT, B=RED, always=["True"])).dropped


@pytest.mark.conformance
def test_a_land_may_pay_so_that_the_pool_is_kept():
    keys = {"A": BLUE, "mana": {"R": 1}, "hand": [WAIT, "peek {1} Draw a card."], "library": [ZAP]}
    assert lines("B.life", *after("wait"), **keys) == {17, 20}


@pytest.mark.conformance
def test_a_land_may_pay_so_that_some_of_another_sources_mana_is_kept():
    keys = {"A": [BLUE, "works {T}: Add {R}{G}."], "hand": [WAIT, "peek {2} Draw a card."], "library": [ZAP]}
    assert lines("B.life", *after("wait"), **keys) == {17, 20}


ALTAR = "altar {0} [Artifact] Sacrifice an artifact: Add {C}{C}."


@pytest.mark.conformance
def test_needless_mana_during_a_payment_lets_two_artifacts_return_each_other():
    """Both are in the graveyard when their triggers go on the stack (601.2g, 603.3)."""
    back = "[Artifact] When ~ dies, return another target artifact card from your graveyard to your hand."
    things = [ALTAR.replace("an artifact", "another artifact"), f"one {{9}} {back}", f"two {{9}} {back}", WAIT]
    both = 'one.zone == "hand" and two.zone == "hand"'
    assert forced("A", both, *after("wait"), A=[*things, "sip {1} You gain 1 life."])
    assert not forced("A", both, *after("wait"), A=things)


def test_a_player_at_one_life_may_take_pain_in_a_payment_that_a_resolving_spell_asks_for():
    """State-based actions wait until it has resolved (704.3), and by then the life is back."""
    pain = "reef {T}: Add {R}. ~ deals 1 damage to you."
    spell = "mend {0} You may pay {1}. If you do, you gain 1 life."
    keys = {"A": [{"life": 1}, pain, spell], "mana": {"G": 1}}
    assert forced("A", "reef.tapped and A.life == 1 and A.mana('R') == 1", *after("mend"), **keys)


def test_a_player_who_is_not_free_activates_nothing_needlessly():
    keys = {
        "A": ["reef {T}: Add {R}. ~ deals 1 damage to you.", "mend {0} You may pay {1}. If you do, draw a card."],
        "mana": {"G": 1},
    }
    assert lines("A.life", cast("mend", hold=True), {"free": "B", "until": "resolved"}, **keys) == {20}


@pytest.mark.parametrize(("lands", "is_named"), [(["2 Island"], False), (["5 Island", "Plains", "Swamp", RED], True)])
@pytest.mark.conformance
def test_the_verdict_names_what_the_replay_took_as_known(lands, is_named):
    keys = {
        "A": [BLUE, "Mountain", ZAP, "deny {U} Counter target spell."],
        "B": [*lands, "stop {U}{U} Counter target spell."],
    }
    found = result(board(*after("zap", "B"), forces=[{"by": "A", "that": "B.life == 17"}], **keys))
    assert (found.verdict, LEMMA in found.scope) == ("proved", is_named)


DUAL = "dual {T}: Add {R} or {G}."


def test_the_lesser_land_pays_where_nothing_can_tell():
    def states(land):
        keys = {"A": [RED, land, "tick {R} You gain 1 life.", WAIT, "Otter"], "always": ["True"]}
        return result(board(*after("wait"), **keys)).states

    assert states(DUAL) == states("dual {T}: Add {G}.")


def test_a_text_that_only_counts_lands_cannot_tell():
    def states(land):
        keys = {"A": [RED, land, "tick {R} You gain 1 life for each land you control.", WAIT, "Otter"]}
        return result(board(*after("wait"), always=["True"], **keys)).states

    assert states(DUAL) == states("dual {T}: Add {G}.")


def test_a_debt_that_nobody_has_yet_leaves_lands_idle():
    pact = "pact {9} At the beginning of your next upkeep, pay {R}. If you don't, you lose the game."

    def states(lands):
        return result(board(*after("wait"), A=[WAIT, pact], B=lands, always=["A.life == 21"])).states

    assert states([RED, BLUE]) == states([])


@pytest.mark.conformance
def test_the_better_land_pays_where_it_is_about_to_be_lost():
    """Mana cannot be saved for a later step, so the land that the opponent can destroy must be the one to pay now."""
    late = "late {R} Cast this spell only during combat.\n~ deals 3 damage to target opponent."
    now = "now {R} [Sorcery] ~ deals 3 damage to target opponent."
    keys = {"hand": [now, late], "graveyard": ["Otter"], "B": "waste {T}: Destroy target nonbasic land."}
    play = {"free": ["A", "B"], "until": "end_combat"}
    assert forced("A", "B.life == 14", play, A=["Mountain", DUAL], **keys)
    assert not forced("A", "B.life == 14", play, A=[RED, DUAL], **keys)


def test_triggers_that_differ_only_in_an_unread_event_are_not_ordered():
    def states(text):
        priest = f"priest {{0}} [Enchantment] Whenever a creature enters, {text}."
        rise = "rise {0} Return all creature cards from your graveyard to the battlefield."
        keys = {"A": [priest, rise], "graveyard": ["ox 1/1", "yak 2/2", "elk 3/3"], "always": ["A.life > 22"]}
        return assert_proved(board(*after("rise"), **keys)).states

    assert 2 * states("you gain 1 life") < states("you gain life equal to its power")


def test_the_replay_does_not_order_what_dies_together():
    herd = [f"{name} 1/1" for name in ("ox", "yak", "elk", "gnu", "ram", "ewe", "doe")]
    keys = {"A": "doom {0} Destroy all creatures.", "B": herd, "forces": [{"by": "A", "that": count() + " == 0"}]}
    assert assert_proved(board(*after("doom"), **keys)).states < 100
