"""Verdicts: what is proved, what is refuted and by which board, and what is neither."""

import subprocess
import sys

import pytest
from tabletop import assert_proved, assert_refuted, options, result, scenario

from apnap.game.turn import flow
from apnap.model.errors import DeadEnd, Unsupported
from apnap.model.terms import le
from apnap.notation.loading import read_text
from apnap.notation.writing import to_yaml
from apnap.verify.check import check
from apnap.verify.results import Limits

INDENTURES = """
players: 2..6
for_all: {p: player, q: player, boss: player, now: player}
given: [p != q]
active: now
board:
  boss: {battlefield: [{card: Grizzly Bears, as: bear}]}
  p: {battlefield: [{card: Unholy Indenture, attached: bear}]}
  q: {battlefield: [{card: Unholy Indenture, attached: bear}]}
play: [{destroy: bear}]
"""
LAST_WINS = INDENTURES + "always: bear.controller == (p if seat(p) > seat(q) else q)"
RESTING_ON = {
    "603.3b": LAST_WINS,
    "106.5": """
        board: {A: {battlefield: [{card: Meteor Crater, as: crater}]}}
        play: [{activate: crater}]
        always: A.mana() == 0
    """,
    "302.6": """
        board: {A: {battlefield: [{card: Elvish Mystic, as: elf, sick: true}]}}
        play: [{activate: elf, illegal: true}]
    """,
    "303.4j": """
        board:
          A:
            mana: G
            battlefield: ["Ajani's Chosen", {card: Forest, as: forest, tapped: true}]
            hand: [{card: Wild Growth, as: aura}]
        play: [{cast: aura, targets: [forest]}]
        always: aura.attached_to == forest
    """,
}
CRATER = """
board: {A: {battlefield: [{card: Meteor Crater, as: crater}, Watchwolf]}}
play: [{activate: crater}]
"""
OPEN_X = """
for_all: {k: 0..}
board: {A: {mana: {C: k}, hand: [{card: Endless One, as: one}]}}
play: [{cast: one}]
"""


@pytest.mark.parametrize(
    ("rule", "restated"), [("603.3b", "101.4"), ("106.5", "106.5"), ("302.6", "107.5"), ("303.4j", "701.3b")]
)
def test_a_proof_falls_without_the_rule_that_it_rests_on(rule, restated):
    assert_proved(RESTING_ON[rule])
    assert f"without {rule}" in assert_refuted(RESTING_ON[rule], without=rule).scope
    assert_refuted(RESTING_ON[rule], without=restated)


def test_any_number_of_players():
    assert "2 or more players" in assert_proved(LAST_WINS.replace("2..6", "2..")).scope


def test_a_counterexample_has_the_fewest_players_and_is_itself_refuted():
    found = assert_refuted(INDENTURES + "always: seat(bear.controller) == player_count - 1").counterexample
    assert len(found.scenario.players) == 3
    assert {found.bindings["p"], found.bindings["q"]} == set(found.scenario.players[:2])
    (board,) = read_text(to_yaml(found.scenario))
    again = check(board)
    assert (board.variables, again.verdict, again.solver_calls) == ((), "refuted", 0)
    assert any(note.rule.startswith("70") for note in found.story)


def test_a_counterexample_has_the_smallest_numbers():
    found = assert_refuted("""
        for_all: {start: 1.., gain: 0.., flag: bool}
        board: {A: {life: start}}
        play: [{gain_life: A, amount: gain}]
        never: A.life >= 1000000 and start > 40
    """)
    assert found.counterexample.bindings == {"start": 41, "gain": 999959, "flag": False}


@pytest.mark.parametrize(
    ("claim", "expected"),
    [
        ("always: A.mana() == 1", "proved"),
        ("always: A.pool == 'W'", "refuted"),
        ("never: A.pool == 'U'", "proved"),
        ("never: A.pool == 'G'", "refuted"),
        ("possible: [A.pool == 'W', A.pool == 'G']", "proved"),
        ("possible: [A.pool == 'W', A.pool == 'U']", "refuted"),
        ("""exactly: {of: A.pool, are: ['"W"', '"G"']}""", "proved"),
        ("""exactly: {of: A.pool, are: ['"W"']}""", "refuted"),
        ("""exactly: {of: A.pool, are: ['"W"', '"G"', '"U"']}""", "refuted"),
    ],
)
def test_each_kind_of_claim(claim, expected):
    assert result(CRATER + claim).verdict == expected


def test_possible_asks_for_a_choice_on_every_board():
    assert_proved(OPEN_X + "possible: A.mana() == k // 2")
    assert assert_refuted(OPEN_X + "possible: 2 * A.mana() == k").counterexample.bindings == {"k": 1}


def test_a_counterexample_binds_the_board_and_not_the_choice():
    assert assert_refuted(OPEN_X + "never: one.power == 120").counterexample.bindings == {"k": 120}


def test_a_board_with_no_legal_line_refutes():
    text = OPEN_X.replace("cast: one", "cast: one, x: 3") + "always: one.power == 3\nexpect: refuted"
    found = assert_refuted(text, by="step")
    assert (found.counterexample.bindings, found.as_expected) == ({"k": 0}, False)
    assert found.dropped[0].rules


def test_a_line_that_the_engine_loses_is_no_proof(monkeypatch):
    resolve_top = flow.resolve_top

    def forgetful(g):
        if g.branch(le(g.state.player_count, 4)):
            return resolve_top(g)
        raise DeadEnd

    monkeypatch.setattr(flow, "resolve_top", forgetful)
    found = result(LAST_WINS)
    assert (found.verdict, len(found.faults)) == ("undecided", 1)


def test_a_crash_is_undecided_and_owned_up_to(monkeypatch):
    monkeypatch.setattr(flow, "resolve_top", lambda g: {}["oops"])
    found = result(LAST_WINS)
    assert found.verdict == "undecided"
    assert "fault in apnap" in found.reason and "KeyError" in found.reason


@pytest.mark.parametrize(
    ("claim", "expected"),
    [
        ("always: A.pool == 'W'", "unsupported"),
        ("possible: A.pool == 'G'", "unsupported"),
        ("possible: A.pool == 'W'", "proved"),
        ("never: A.pool == 'W'", "refuted"),
    ],
)
def test_an_unfinished_line_bars_only_what_it_could_change(monkeypatch, claim, expected):
    settle = flow.settle

    def allergic_to_green(g):
        if g.side("A").pool[4]:
            raise Unsupported("green")
        settle(g)

    monkeypatch.setattr(flow, "settle", allergic_to_green)
    assert result(CRATER + claim).verdict == expected


@pytest.mark.parametrize(
    ("sick", "illegal", "expected"),
    [
        ("true", "302.6", "proved"),
        ("true", "107.5", "proved"),
        ("true", "106.5", "refuted"),
        ("false", "true", "refuted"),
        ("fresh", "true", "refuted"),
        ("fresh", "fresh", "proved"),
    ],
)
def test_illegal_steps(sick, illegal, expected):
    found = result(f"""
        for_all: {{fresh: bool}}
        board: {{A: {{battlefield: [{{card: Elvish Mystic, as: elf, sick: {sick}}}]}}}}
        play: [{{activate: elf, illegal: {illegal}}}]
    """)
    assert found.verdict == expected, found.reason


def test_a_check_must_be_reached():
    text = "for_all: {loss: 0..%d}\nplay: [{lose_life: A, amount: loss}, {check: A.life == 20 - loss}]"
    assert_proved(text % 19)
    assert assert_refuted(text % 30).counterexample.bindings == {"loss": 20}


def test_possible_stops_at_its_witness():
    text = """
        board: {A: {battlefield: [4 Meteor Crater, Watchwolf]}}
        play: [{activate: Meteor Crater}, {activate: Meteor Crater}, {activate: Meteor Crater}]
        %s: A.mana() == 3
    """
    assert assert_proved(text % "possible").states < assert_proved(text % "always").states


@pytest.mark.parametrize(
    ("text", "settings", "words"),
    [
        (LAST_WINS, {"limits": Limits(states=5)}, "5 states"),
        (LAST_WINS, {"timeout": 1e-9}, "time limit"),
        (LAST_WINS, {"limits": Limits(objects=20)}, "20 objects"),
        ("play: [{advance: {turn: 9}}]\nalways: A.in_game", {"limits": Limits(turns=3)}, "3 turns"),
        (
            "for_all: {n: 0..}\nboard: {A: {hand: [{card: Forest, count: n}]}}\nalways: count(zone='hand') == n",
            {"limits": Limits(values=6), "reduce": False},
            "6 values",
        ),
    ],
)
def test_a_limit_is_undecided_and_named(text, settings, words):
    found = result(text, **settings)
    assert (found.verdict, words in found.reason, found.faults) == ("undecided", True, ()), found.reason


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("board: {A: {life: 3}}", "no claim"),
        ("for_all: {n: 1..9}\ngiven: n > 9\nalways: A.life == 20", "n > 9"),
        ("players: 2\nfor_all: {p: player}\ngiven: seat(p) == 2\nalways: p.life == 20", "given"),
        (CRATER + "never: crater.attached_to.name == 'Forest'", "None has no `name`"),
        ("for_all: {n: 0..3}\nalways: 6 // n >= 2", "zero"),
        ("for_all: {n: 0..3}\nboard: {A: {hand: [{card: Forest, count: n - 1}]}}\nalways: n >= 0", "negative"),
        ("for_all: {p: player}\nboard: {A: {life: 3}, p: {life: 4}}\nalways: A.in_game", "life"),
        ("never: count(name='Grizly Bears') > 0", "Grizzly Bears"),
        ("never: count(type='creture') > 0", "creature"),
        (CRATER + "never: crater.has('flyng')", "flying"),
        (CRATER.replace("activate: crater", "activate: cratre, illegal: true"), "crater"),
    ],
)
def test_a_bad_scenario_is_invalid(text, words):
    found = result(text)
    assert (found.verdict, words in found.reason) == ("invalid", True), found.reason


def test_an_unknown_rule_cannot_be_dropped():
    assert check(scenario(LAST_WINS), options(without="999.9")).verdict == "invalid"


def test_text_that_is_not_modelled_is_named_or_assumed_away():
    text = """
        cards: [{name: Odd Duck, cost: "{U}", type: Creature — Bird, pt: 1/1, text: Whistle a merry tune.}]
        board: {A: {graveyard: [{card: Odd Duck, as: duck, ignore_text: %s}]}}
        always: duck.power == 1
    """
    found = result(text % "false")
    assert (found.verdict, "Odd Duck" in found.reason, "merry tune" in found.reason) == ("unsupported", True, True)
    assert "assuming that Odd Duck" in assert_proved(text % "true").scope


@pytest.mark.parametrize(
    "claim",
    [
        "n == 0 or 6 // n >= 2",
        "implies(n > 0, 6 % n == 0)",
        "(6 // n if n else 7) > 1",
        "A.pool == 'G' * n and len(A.pool) == n and ('G' in A.pool) == (n > 0)",
        "(n, 1) != (1, n) or n == 1",
        "n in [0, 1, 2, 3] and max(n, 2) - min(n, 2) <= 2",
        "sum(p.life for p in players()) == 40 and [seat(p) for p in players()] == [0, 1]",
        "-n // 2 == -((n + 1) // 2)",
    ],
)
def test_expressions_over_terms(claim):
    text = "for_all: {n: 0..3}\nboard: {A: {mana: {G: n}}}\n"
    assert_proved(f'{text}always: "{claim}"')
    assert_refuted(f'{text}possible: "not ({claim})"')


def test_a_concrete_board_never_imports_the_solver():
    text = CRATER + "always: A.pool == 'W'"
    program = (
        "import sys; from apnap.notation.loading import read_text; from apnap.verify.check import check;"
        f"print(check(next(read_text({text!r}))).verdict, 'z3' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "refuted False\n"


def test_looking_ahead_heeds_the_time_limit(monkeypatch):
    """Finding how much X can be paid tries many lines and forks on none of them."""
    ticks = iter(range(10**6))
    monkeypatch.setattr("apnap.verify.budget.monotonic", lambda: next(ticks))
    found = result(
        """
        board: {A: {hand: [Endless One], battlefield: [60 Forest]}}
        play: [cast: Endless One]
        possible: A.life == 20
        """,
        timeout=40,
    )
    assert found.verdict == "undecided" and "time limit" in found.reason
