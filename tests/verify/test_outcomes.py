"""Lists of outcomes, time passing, and loops."""

import pickle

import pytest
from tabletop import assert_proved, assert_refuted, listing, observed, result, scenario

from apnap.verify.outcomes import outcomes
from apnap.verify.results import Limits

TWO_CRATERS = """
board: {A: {battlefield: [2 Meteor Crater, Watchwolf]}}
play: [{activate: Meteor Crater}, {activate: Meteor Crater}]
"""
SEESAW = """
cards:
  - {name: Up, type: Enchantment, text: "Whenever you gain life, you lose 1 life."}
  - {name: Down, type: Enchantment, text: "Whenever you lose life, %s."}
board: {A: {life: %s, battlefield: [Up, Down]}}
play: [{gain_life: A, amount: 1}]
"""
DRAIN = """
cards:
  - {name: Bond, type: Enchantment, text: "Whenever you gain life, each opponent loses 1 life."}
  - {name: Thirst, type: Enchantment, text: "Whenever an opponent loses life, you gain 1 life."}
board: {A: {battlefield: [Bond, Thirst]}, B: {life: %d}}
play: [{gain_life: A, amount: 1}]
"""


@pytest.mark.parametrize("reduce", [True, False])
def test_each_distinct_outcome_is_listed_once(reduce):
    found = listing(TWO_CRATERS, reduce=reduce)
    assert sorted(outcome.board[0].remarks for outcome in found.outcomes) == [("mana GG",), ("mana WG",), ("mana WW",)]
    assert all(note.chooser == "A" and note.rule for outcome in found.outcomes for note in outcome.choices)
    assert all(len(outcome.choices) >= 2 for outcome in found.outcomes)
    assert pickle.loads(pickle.dumps(found)) == found


def test_outcomes_are_grouped_by_what_is_observed():
    assert observed(TWO_CRATERS + "observe: [A.mana(), A.mana('G') > 0]") == {(2, True), (2, False)}


def test_an_open_x_is_listed_value_by_value():
    text = "board: {A: {mana: CCC, hand: [Endless One]}}\nplay: [{cast: Endless One}]\nobserve: A.mana()"
    assert observed(text) == {0, 1, 2, 3}


def test_outcomes_of_a_family_come_with_their_conditions():
    found = listing("for_all: {n: 0..}\nplay: [{lose_life: B, amount: n}]\nobserve: A.won")
    (win,) = [outcome for outcome in found.outcomes if outcome.observed["A.won"]]
    assert "n > 19" in win.condition


def test_a_board_with_no_line_has_no_outcome():
    found = outcomes(scenario("board: {A: {hand: [Grizzly Bears]}}\nplay: [{cast: Grizzly Bears}]"))
    assert (found.outcomes, found.verdict, found.dropped[0].step) == ((), "refuted", 1)


def test_a_name_means_each_object_that_fits_and_anew_at_each_mention():
    board = "board: {A: {battlefield: [2 Grizzly Bears]}, B: {battlefield: [Grizzly Bears]}}\n"
    assert observed(board + "play: [{destroy: [Grizzly Bears, Grizzly Bears]}]\nobserve: count(owner=A)") == {0, 1}


def test_time_passes_through_every_step():
    assert_proved("""
        for_all: {later: 1..5}
        play: [{advance: {turn: later, step: end}}]
        always: count(zone="hand") == later - 1
    """)


def test_time_does_not_go_back():
    assert_refuted("play: [{advance: {turn: 1, step: upkeep}}]\nalways: A.in_game", by="step")


def test_advancing_to_a_skipped_step_stays_in_the_turn():
    assert_proved("play: [{advance: blockers}, {advance: combat_damage}]\nalways: count(zone='hand') == 0")


def test_no_time_passes_in_an_illegal_attack():
    assert_proved("""
        board: {A: {mana: G, battlefield: [{card: Grizzly Bears, as: bear, sick: true}]}}
        play: [{attack: [[bear, B]], illegal: true}]
        always: A.pool == "G"
    """)


def test_a_held_stack_waits():
    assert_proved("""
        board: {A: {mana: GG, hand: [{card: Grizzly Bears, as: bear}]}}
        play:
          - {cast: bear, hold: true}
          - check: bear.zone == "stack"
          - resolve: all
        always: bear.zone == "battlefield"
    """)


@pytest.mark.parametrize("reduce", [True, False])
def test_a_mandatory_loop_is_a_draw(reduce):
    assert assert_proved(SEESAW % ("you gain 1 life", 20) + "always: game_drawn", reduce=reduce).mandatory_loop


@pytest.mark.parametrize("reduce", [True, False])
def test_a_loop_with_a_way_out_is_no_draw(reduce):
    assert_proved(SEESAW % ("you may gain 1 life", 20) + "always: not game_drawn and A.life == 20", reduce=reduce)


def test_a_loop_in_which_a_number_grows_is_proved_a_draw():
    assert_proved(SEESAW % ("you gain 2 life", "start") + "for_all: {start: 1..}\nalways: game_drawn")


def test_a_long_drain_is_never_a_draw():
    assert_proved(DRAIN % 60 + "always: A.won and A.life == 80")
    found = result(DRAIN % 1_000_000 + "possible: game_drawn", limits=Limits(resolutions=300))
    assert (found.verdict, "300 resolutions" in found.reason) == ("undecided", True)


SWARM = """
cards:
  - {name: Nest, type: Enchantment, text: "Whenever a creature enters, %s."}
  - {name: Toll, type: Enchantment, text: "%s"}
board: {A: {battlefield: [Nest, Toll], hand: [Grizzly Bears]}, B: {life: 100}}
play: [{enter: Grizzly Bears}]
"""
HATCH = "create a 1/1 green Insect creature token"


@pytest.mark.parametrize("texts", [(HATCH, "Creatures you control get +1/+1."), (f"{HATCH} and you gain 1 life", "")])
def test_tokens_that_pile_up_are_proved_a_draw(texts):
    text = SWARM % texts
    assert_proved(text + "always: game_drawn and count(name='Grizzly Bears') == 1")
    assert result(text + "always: count(token=True) < 1000").verdict == "undecided"


def test_tokens_that_something_counts_are_no_bystanders():
    text = SWARM % (f"{HATCH}. If you control 40 or more creatures, you win the game", "")
    assert_proved(text + "always: A.won")


def test_tokens_that_only_the_rules_count_are_no_bystanders():
    """The tenth permanent brings the blessing (702.131b)."""
    text = SWARM % (f"{HATCH}. If you have the city's blessing, you win the game", "Ascend")
    assert_proved(text + "always: A.won and count(token=True) == 7")


def test_a_pile_of_tokens_that_drains_is_no_draw():
    assert_proved(SWARM % (f"{HATCH} and each opponent loses 2 life", "") + "always: A.won and count(token=True) == 50")


def test_any_number_of_objects_are_listed_as_one_item():
    found = listing("""
        for_all: {n: 1..}
        board: {A: {battlefield: [{card: Soul Warden, count: n}], hand: [Memnite]}}
        play: [{cast: Memnite}]
        observe: [A.life]
    """)
    general = next(outcome for outcome in found.outcomes if outcome.observed == {"A.life": "n + 20"})
    assert "n Soul Warden [1/1]" in dict(general.board[0].zones)["battlefield"]
    assert "#" not in "".join(outcome.condition or "" for outcome in found.outcomes)
