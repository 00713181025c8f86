"""An opponent who can repeat an action for ever, and gain each time, must stop; but may stop as late as they like."""

import pytest

import apnap
from apnap.verify.check import check
from apnap.verify.results import Limits, Options

SCENARIO = """
cards:
  - {name: Dart, cost: "{0}", type: Instant, text: "Dart deals 1 damage to target opponent."}
  - {name: Doom, cost: "{0}", type: Instant, text: "Target opponent loses the game."}
  - {name: Flood, cost: "{0}", type: Instant, text: "Flood deals 40 damage to target opponent."}
  - {name: Spring, type: Artifact, text: "{0}: You gain 1 life."}
  - {name: Tap, type: Artifact, text: "{0}: Add {C}."}
  - {name: Denial, cost: "{40}", type: Instant, text: "Counter target spell."}
  - {name: Kite, type: Creature, pt: 1/1, text: "{0}: This creature gains flying until end of turn."}
  - {name: Shell, type: Artifact, text: "{0}: Prevent the next 1 damage that would be dealt to you this turn."}
  - {name: Toad, type: Creature, pt: 0/1, text: "{0}: This creature gets +1/+0 until end of turn."}
  - {name: Mite, type: Creature, pt: 0/1, text: "{0}: Target Monk gains reach until end of turn."}
  - name: Monk
    type: Creature — Monk
    pt: 0/1
    text: Whenever a Monk you control becomes the target of a spell or ability, it gets +0/+2 until end of turn.
  - name: Roar
    cost: "{0}"
    type: Instant
    text: Counter target spell if you control a creature with power 40 or greater.
board: {A: {hand: [%s]}, B: {life: 1, %s}}
play: [{cast: %s, targets: [B], hold: true}, {free: B, until: resolved}]
forces: [{by: A, that: A.won}]
"""


def checked(spell, theirs, states=800):
    (scenario,) = apnap.loads(SCENARIO % (spell, theirs, spell))
    result = check(scenario, Options(limits=Limits(states=states)))
    assert not result.faults
    return result


@pytest.mark.parametrize(
    ("spell", "loop"),
    [
        ("Doom", "Spring"),
        ("Dart", "Tap"),
        ("Dart", "Kite"),
        ("Doom", "Shell"),
        ("Dart", "Toad"),
        pytest.param("Dart", "Mite, Monk", marks=pytest.mark.conformance),
    ],
)
def test_a_loop_that_does_not_help(spell, loop):
    result = checked(spell, f"battlefield: [{loop}]", states=3000)
    assert result.verdict == "proved"
    assert "any number of times" in result.scope


@pytest.mark.parametrize(
    ("spell", "theirs"),
    [
        ("Flood", "battlefield: [Spring]"),
        ("Flood", "battlefield: [Shell]"),
        ("Doom", "battlefield: [Tap], hand: [Denial]"),
        pytest.param("Doom", "battlefield: [Toad], hand: [Roar]", marks=pytest.mark.conformance),
    ],
)
def test_a_loop_that_helps_only_after_forty_rounds(spell, theirs):
    assert checked(spell, theirs).verdict in ("refuted", "undecided")
