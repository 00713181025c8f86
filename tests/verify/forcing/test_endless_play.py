"""Play that need not end: mandatory loops, and loops of optional actions."""

import pytest

import apnap

CARDS = """
cards:
  - {name: Echo, type: Enchantment, text: "Whenever you gain life, you lose 1 life."}
  - {name: Answer, type: Enchantment, text: "Whenever you lose life, you gain 1 life."}
  - {name: Swell, type: Enchantment, text: "Whenever you gain life, you gain 1 life."}
  - {name: Spark, cost: "{0}", type: Instant, text: "You gain 1 life."}
  - {name: Snuff, cost: "{0}", type: Instant, text: "Destroy target enchantment."}
  - {name: Dart, cost: "{0}", type: Instant, text: "Dart deals 1 damage to target opponent."}
  - {name: Fidget, type: Artifact, text: "{T}: Untap this artifact."}
  - {name: Veto, type: Artifact, text: "{T}: Counter target activated ability. Untap this artifact."}
  - {name: Sling, type: Artifact, text: "{T}: This artifact deals 1 damage to target opponent."}
  - {name: Drip, type: Artifact, text: "{0}: Target opponent loses 1 life. Activate only as a sorcery."}
"""
LOOP = "battlefield: [Echo, Answer], hand: [Spark]"
FREE, SCRIPTED = "[{free: all}]", "[{cast: Spark}]"


def verdict(a, b, play, claim):
    (scenario,) = apnap.loads(f"{CARDS}\nboard: {{A: {{{a}}}, B: {{{b}}}}}\nplay: {play}\n{claim}")
    result = apnap.check(scenario)
    assert not result.faults
    return result.verdict


@pytest.mark.parametrize(
    ("a", "b", "play", "that", "expected"),
    [
        (LOOP, "", FREE, "game_drawn", "proved"),
        (LOOP, "", SCRIPTED, "game_drawn", "proved"),
        (LOOP, "", SCRIPTED, "not game_drawn", "refuted"),
        (LOOP, "", SCRIPTED, "A.life == 20", "refuted"),  # the loop has a state with 21 too
        (LOOP, "hand: [Snuff]", FREE, "game_drawn", "refuted"),
        (LOOP, "battlefield: [Island]", FREE, "game_drawn", "proved"),
        ("battlefield: [Swell], hand: [Spark]", "", FREE, "game_drawn", "proved"),
        ("battlefield: [Swell], hand: [Spark]", "", SCRIPTED, "game_drawn", "proved"),
    ],
)
def test_a_mandatory_loop_is_a_draw(a, b, play, that, expected):
    assert verdict(a, b, play, f"forces: [{{by: A, that: {that}}}]") == expected


def test_nobody_must_break_a_mandatory_loop():
    play = "[{cast: Spark, hold: true}, {free: B, until: resolved}]"
    claims = "possible: [game_drawn and count(zone='hand') == 1, not game_drawn]"
    assert verdict(LOOP, "hand: [Snuff]", play, claims) == "proved"


def test_a_loop_that_grows_is_not_cut_short_while_someone_could_act():
    play = "[{cast: Spark, hold: true}, {free: B, until: resolved}]"
    a = "battlefield: [Swell], hand: [Spark]"
    assert verdict(a, "hand: [Snuff]", play, "always: [game_drawn or A.life < 100]") != "proved"


@pytest.mark.parametrize(("life", "expected"), [(1, "proved"), (2, "refuted")])
def test_an_opponent_who_only_fidgets_must_stop(life, expected):
    b = f"life: {life}, battlefield: [Fidget]"
    assert verdict("hand: [Dart]", b, FREE, "forces: [{by: A, that: A.won}]") == expected


def test_an_opponent_must_stop_though_the_claimant_acts_too():
    a, b = "battlefield: [Sling]", "life: 1, battlefield: [Veto]"
    assert verdict(a, b, FREE, "forces: [{by: A, that: A.won}]") == "refuted"
    a = "battlefield: [Drip]"
    assert verdict(a, b, FREE, "forces: [{by: A, that: A.won}]") == "proved"


def test_the_claimant_cannot_stall():
    a, b = "life: 1, battlefield: [Fidget]", "hand: [Dart]"
    assert verdict(a, b, FREE, "forces: [{by: A, that: A.in_game}]") == "refuted"
