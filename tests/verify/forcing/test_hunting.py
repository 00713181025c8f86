"""The guesses find wins that the exhaustive search would take far longer over. Work is counted in states, not timed."""

import pytest

import apnap
from apnap.verify.check import check
from apnap.verify.forcing import advice
from apnap.verify.results import Limits, Options

CARDS = """
cards:
  - {name: Cub, type: Creature — Bear, pt: 2/2}
  - {name: Ox, type: Creature — Ox, pt: 3/3}
  - {name: Fence, type: Creature — Wall, pt: 0/4, text: Defender}
  - {name: Imp, cost: "{R}", type: Creature — Imp, pt: 1/1, text: "Haste\\nProwess"}
  - {name: Dart, cost: "{R}", type: Instant, text: "Dart deals 2 damage to any target."}
  - {name: Surge, cost: "{0}", type: Instant, text: "Target creature gets +3/+3 until end of turn."}
  - {name: Nap, cost: "{0}", type: Sorcery, text: "Tap target creature."}
  - {name: Snack, cost: "{0}", type: Instant, text: "You gain 1 life."}
  - {name: Nay, cost: "{0}", type: Instant, text: "Counter target instant spell."}
  - {name: Mist, cost: "{0}", type: Instant, text: "Prevent all combat damage that would be dealt this turn."}
"""


def checked(a, b, claim="by: A, that: A.won", states=1_500):
    text = f"{CARDS}\nboard: {{A: {{{a}}}, B: {{{b}}}}}\nplay: [{{free: all}}]\nforces: [{{{claim}}}]"
    (scenario,) = apnap.loads(text)
    result = check(scenario, Options(timeout=None, limits=Limits(states=states)))
    assert not result.faults
    return result


def spells(result):
    story = [note.text for note in result.strategies[0].main_line()]
    return sorted(text.removeprefix("A casts ") for text in story if text.startswith("A casts "))


def test_a_long_line_is_found_with_no_idle_action():
    # The Imp is 4/4 after three spells, and the Fence is tapped: 2 + 2 + 4 + 2.
    a = "battlefield: [3 Mountain, Cub], hand: [Imp, 2 Dart, Nap, Snack]"
    result = checked(a, "life: 10, battlefield: [Fence]")
    assert result.verdict == "proved"
    assert spells(result) == ["Dart", "Dart", "Imp", "Nap"]


def test_each_block_gets_an_answer_of_its_own():
    # Whichever is blocked, the other deals at least 2 + 3.
    result = checked("battlefield: [Cub, Ox], hand: [Surge]", "life: 5, battlefield: [Fence]")
    assert result.verdict == "proved"
    told = {note.text for point in result.strategies[0].points for branch in point for note in branch.story}
    assert {"Surge targets Cub", "Surge targets Ox"} <= told


def test_a_search_goes_the_same_way_each_time():
    first, second = (checked("battlefield: [Mountain, Cub], hand: [Dart, Surge]", "life: 7") for _ in range(2))
    assert first.verdict == "proved"
    assert (first.states, first.strategies) == (second.states, second.strategies)


def test_a_defence_that_stops_one_plan_is_met_by_another():
    # The attack wins unless B casts Mist, and the Darts win anyway.
    result = checked("battlefield: [2 Mountain, Ox], hand: [2 Dart]", "life: 3, hand: [Mist]")
    assert result.verdict == "proved"


@pytest.mark.parametrize(("life", "expected"), [(4, "proved"), (3, "refuted")])
def test_a_defender_is_guided_too(life, expected):
    # B counters the Surge, and takes 3.
    a, b = "battlefield: [Ox], hand: [Surge]", f"life: {life}, hand: [Nay]"
    assert checked(a, b, "by: B, that: B.in_game").verdict == expected


def test_advice_that_takes_one_position_for_another_is_replaced(monkeypatch):
    monkeypatch.setattr(advice, "appearance", lambda at: at.position)
    assert checked("battlefield: [2 Mountain], hand: [2 Dart]", "life: 4, battlefield: [Cub]").verdict == "proved"
