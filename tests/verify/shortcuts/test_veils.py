"""Libraries of sixty unlike cards: what nothing reads costs a few states, and one rare line is still found."""

import pytest
from tabletop import (
    activate,
    advance,
    assert_proved,
    assert_refuted,
    board,
    card,
    cast,
    count,
    creature,
    enchantment,
    listing,
    observed,
    placed,
    proves,
)

from apnap.verify.check import check
from apnap.verify.results import Limits
from apnap.verify.shortcuts import veils
from apnap.verify.shortcuts.veils import VeiledSearch

FEW = {"limits": Limits(states=150)}
DECK = [placed(card(f"Relic {number}", "Artifact", cost=f"{{{number % 3}}}")) for number in range(60)]
SHUFFLER = "urn [Artifact] {0}: Shuffle."
TUTOR = "seek {0} Search your library for a card, put that card into your hand, then shuffle."
STORM = "storm {0} Draw three cards, then put two cards from your hand on top of your library in any order."
GRAVEYARD = count(zone="graveyard")
THIEF = "If an opponent would draw a card, instead that player skips that draw and you draw a card."


def shuffled(*play, rare=(), A=(), **keys):
    library = [*DECK[:30], *map(placed, rare), *DECK[30:]]
    return board(activate("urn"), *play, A=[SHUFFLER, *A], library=library, **keys)


def draw(amount):
    return {"draw": "A", "amount": amount}


def held(name):
    return f"{count(name, 'hand')} == 1"


def story(result):
    return [note.text for note in result.counterexample.story]


def test_to_count_a_hand_reads_no_card():
    assert_proved(shuffled(draw(7), always=[f"{count(zone='hand')} == 7"]), limits=Limits(states=12))


@pytest.mark.parametrize(
    "claim",
    [
        " and ".join(held(f"Relic {number}") for number in (17, 41, 59)),
        " and ".join(f"any(o.name == 'Relic {number}' for o in objects(zone='hand'))" for number in (17, 41, 59)),
    ],
)
def test_one_hand_in_thirty_thousand_is_found_and_told(claim):
    told = story(assert_refuted(shuffled(draw(3), never=[claim]), **FEW))
    assert {text for text in told if " draws " in text} == {f"A draws Relic {number}" for number in (17, 41, 59)}


def test_a_card_with_an_alias_is_drawn_or_not():
    text = shuffled(draw(5), rare=[card("gem", "Artifact")], observe=["gem.zone"])
    assert observed(text, **FEW) == {"hand", "library"}


def test_mana_values_split_the_draws_by_value():
    total = "sum(o.mana_value for o in objects(zone='hand'))"
    assert observed(shuffled(draw(3), observe=[total]), **FEW) == set(range(7))


@pytest.mark.parametrize(
    ("text", "step"),
    [
        ("When Oddity is put into a graveyard from anywhere, you gain 3 life.", {"mill": "A", "amount": 4}),
        ("Madness {0}\nWhen Oddity enters, you gain 3 life.", cast("loot")),
        ("Exile Oddity from your hand: Add {R}.", cast("toll")),
    ],
)
def test_one_card_that_works_from_elsewhere_is_not_lost_among_the_rest(text, step):
    spells = [
        "loot {0} Draw three cards, then discard two cards.",
        "toll {0} Draw three cards. You may pay {R}. If you do, you gain 3 life.",
    ]
    hand = [spell for spell in spells if spell.startswith(step.get("cast", "-"))]
    text = shuffled(step, rare=[creature("Oddity", text, cost="{9}")], hand=hand, observe=["A.life"])
    assert observed(text, **FEW) == {20, 23}


@pytest.mark.parametrize("others", [0, 20])
def test_an_ability_that_works_in_a_library_is_found_on_any_board(others):
    hulk = creature("Hulk", "If Hulk would be put into a graveyard from anywhere, exile it instead.")
    text = shuffled({"mill": "A", "amount": 3}, rare=[hulk], A=["Bog"] * others, observe=[GRAVEYARD])
    assert observed(text, **FEW) == {2, 3}


def test_a_milled_card_can_be_dredged():
    text = shuffled({"mill": "A", "amount": 3}, draw(1), rare=[creature("Mole", "Dredge 5")], observe=[GRAVEYARD])
    assert observed(text, **FEW) == {3, 7}


def test_a_trigger_tells_discards_apart_by_type():
    watcher = enchantment("Lamp", "Whenever you discard a land card, you gain 1 life.")
    text = shuffled(draw(10), advance("upkeep"), rare=[card("Tor", "Land", cost=None)], A=[watcher], observe=["A.life"])
    assert observed(text, **FEW) == {20, 21}


def test_a_step_can_name_a_card_that_may_have_been_drawn():
    text = shuffled(draw(3), cast("Relic 33"), always=[f"{count('Relic 33')} == 1"])
    assert assert_proved(text, **FEW).dropped


def test_a_card_that_is_searched_for_is_any_card():
    assert_proved(board(cast("seek"), A=TUTOR, library=DECK, always=[f"{count(zone='hand')} == 1"]), **FEW)
    told = story(assert_refuted(board(cast("seek"), A=TUTOR, library=DECK, never=[held("Relic 58")]), **FEW))
    assert "A chooses what to find: Relic 58" in told


def test_the_cards_that_are_put_back_are_the_next_to_be_drawn():
    keys = {"A": STORM, "hand": DECK[:5], "library": DECK[5:]}
    assert_proved(board(cast("storm"), draw(2), **keys, always=[held("Relic 0"), held("Relic 7")]), **FEW)
    assert_refuted(board(cast("storm"), draw(1), **keys, always=[held("Relic 0")]), **FEW)


def test_a_search_with_no_shuffle_keeps_the_order_of_the_rest():
    keys = {"A": "seek {0} Search your library for a land card and exile it.", "observe": [count("Cub", "hand")]}
    library = ["Bog", "Cub", "Bog", "Otter"]
    assert observed(board(cast("seek"), draw(1), library=library, **keys)) == {0, 1}
    assert observed(board(cast("seek"), draw(3), library=library, **keys)) == {1}


def test_outcomes_with_nothing_to_observe_are_every_state():
    assert len(listing(board(cast("seek"), A=TUTOR, library=DECK[:12])).outcomes) == 12


def test_outcomes_show_a_choice_among_many_cards_as_open():
    found = listing(shuffled(draw(3), rare=[card("gem", "Artifact")]), **FEW)
    hands = {dict(outcome.board[0].zones)["hand"] for outcome in found.outcomes}
    assert {frozenset(hand) for hand in hands} == {
        frozenset(["3 open card"]),
        frozenset(["2 open card", "The Gem (gem)"]),
    }
    (remark,) = found.outcomes[0].board[0].remarks
    assert remark.startswith("open cards among (Relic 0, Relic 1, Relic 10,") and remark.count("Relic") == 60
    assert "which open card is which" in found.scope


def test_observed_cards_are_each_named():
    text = board(cast("seek"), A=TUTOR, library=DECK[:12], observe=["objects(zone='hand')"])
    assert observed(text) == {(f"Relic {number}",) for number in range(12)}


def test_draws_that_two_players_share_out_are_a_count():
    """There are 16,384 sequences."""
    thief = enchantment("Thief", THIEF)
    hands = [count(zone="hand", owner=player) for player in "BC"]
    assert observed(board(draw(14), B=[thief], C=[thief], observe=hands)) == {(n, 14 - n) for n in range(15)}


def test_draws_whose_order_shows_are_not_taken_for_one():
    lamp = enchantment("Lamp", "If you would draw a card, you may skip that draw instead.")
    lamps = [lamp, placed(creature("Mole", "Dredge 1"), zone="graveyard")]
    text = board(draw(2), A=lamps, library=DECK[:3], observe=["objects(zone='hand')"])
    hands = {(), ("Mole",), ("Relic 0",), ("Relic 0", "Relic 1"), ("Mole", "Relic 0"), ("Mole", "Relic 1")}
    assert observed(text) == hands


def test_all_draw_as_many_as_the_one_who_discarded_most():
    gust = (
        "gust {0} Each player discards their hand, "
        "then draws cards equal to the greatest number of cards a player discarded this way."
    )
    hands = [f"{count(zone='hand', owner=player)} == 3" for player in "ABC"]
    proves(hands, cast("gust"), A=gust, hand=["Bog"], their_hand=["3 Bog"], C={"hand": ["2 Bog"]})


@pytest.mark.conformance
def test_the_bundled_verdicts_stand_with_every_hidden_card_veiled_at_every_moment(library, monkeypatch):
    """A rule that saw a veiled card, and did not ask which it is, would play it as a card with no text."""
    noting, cover, covered = VeiledSearch._noting, veils._cover, set()

    def noting_all(search, *args):
        return ((move, set(range(500))) for move, _ in noting(search, *args))

    monkeypatch.setattr(VeiledSearch, "_noting", noting_all)
    monkeypatch.setattr(veils, "_cover", lambda *args, **more: covered.add(scenario.place) or cover(*args, **more))
    for scenario in library[::2]:
        hidden = {str(entry.card) for _, zone, entry in scenario.entries() if zone in ("hand", "library", "graveyard")}
        if len(hidden) > 1:
            assert check(scenario).as_expected, scenario.title
    assert len(covered) > 150


def test_a_long_library_is_as_it_was_for_each_line_after_steps_that_change_no_object():
    library = [placed(card(f"Relic {number}", "Artifact", cost=f"{{{number % 3}}}")) for number in range(600)]
    watched = ["sum(o.mana_value for o in objects(zone='hand'))"]
    text = board(activate("urn"), advance("end"), draw(2), A=[SHUFFLER], library=library, observe=watched)
    assert observed(text, **FEW) == set(range(5))
