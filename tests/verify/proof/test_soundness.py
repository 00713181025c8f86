"""Ways in which a false claim could pass for proved."""

import pytest
from tabletop import assert_proved, assert_refuted, result, scenario, verdict

from apnap.game.query.state_key import state_key
from apnap.game.turn import flow
from apnap.model.errors import DeadEnd, Illegal, Stuck, Undecided, Unsupported
from apnap.model.state import State
from apnap.notation.loading import read_text
from apnap.notation.scenario import Unreadable
from apnap.verify.check import check
from apnap.verify.results import Limits, Options

BEAR = "for_all: {p: player}\nboard: {A: {battlefield: [{card: Grizzly Bears, as: bear}]}}\n"


@pytest.mark.parametrize(
    "claim",
    [
        'always: bear.zone == "exile" or "graveyard"',
        "always: A.life == 1, B.life == 2",
        "always: bear.controller == B or A",
        "always: bear.controller == B or p",
        "possible: (r.life == 1 for r in players())",
        "never: not bear",
        "always: all((r.life == 1, r.won) for r in players())",
        "play: [{check: '\"B wins\"'}]",
    ],
)
def test_what_is_always_truthy_is_no_condition(claim):
    (read,) = read_text(BEAR + claim)
    assert isinstance(read, Unreadable) and "is no condition" in str(read)


def test_a_contradiction_in_given_is_cut_down_to_a_minimal_set():
    found = result("for_all: {a: 0.., b: 0.., c: 0..}\ngiven: [c > 1, a < b and c < 9, b < 3, a > 4]\nalways: a < 0")
    assert found.verdict == "invalid" and found.reason.endswith("given: a < b and b < 3 and a > 4")


def test_a_counterexample_quotes_the_claim_as_it_was_written():
    assert "p == A" in assert_refuted(BEAR + "always: implies(p == A, bear.tapped)").reason


TWO_WAYS = """
    board:
      A: {mana: R, hand: [Shock]}
    play: [{cast: Shock}]
    always: A.life == 20
"""


@pytest.mark.parametrize(
    "error", [KeyError(1), RecursionError(), DeadEnd(), Illegal("no"), Stuck("no"), Undecided("no"), Unsupported("no")]
)
def test_a_line_that_breaks_off_while_the_game_goes_on_by_itself_is_never_passed_over(monkeypatch, error):
    """The line that refutes the claim is the one that fails."""
    resolve = flow.resolve_top

    def failing(g):
        resolve(g)
        if g.life("A") < 20:
            raise error

    assert_refuted(TWO_WAYS)
    monkeypatch.setattr(flow, "resolve_top", failing)
    assert verdict(TWO_WAYS) in ("undecided", "unsupported")


@pytest.mark.parametrize("limit", [name for name in Limits._fields if name != "positions"])
def test_no_limit_ends_in_a_proof(limit):
    text = """
        for_all: {k: 0..6, n: 1..4}
        board:
          A: {battlefield: [Sanguine Bond, Exquisite Blood, {card: Forest, count: n}]}
          B: {life: k + 1}
        play: [{advance: {turn: 3, step: main1}}, {gain_life: A, amount: 1}]
        never: A.life == 27 and count(type="land") == 4
    """
    assert verdict(text, limits=Limits()._replace(**{limit: 1})) == "undecided"


def test_the_key_of_a_state_reads_all_of_it():
    """Else states that differ in a new field would be merged."""
    read = set()

    class Watched(State):
        def __getattribute__(self, name):
            read.add(name)
            return super().__getattribute__(name)

    def witness(g, kind, detail):
        if kind == "happened":
            twin = g.fork()
            twin.state.__class__ = Watched
            state_key(twin)

    text = "board: {A: {battlefield: [Young Wolf]}}\nplay: [{destroy: Young Wolf}]\nalways: true"
    assert check(scenario(text), Options(witness=witness)).verdict == "proved"
    assert set(vars(State("A", 2))) - read == {"clock", "player_count", "priority", "passes"}


EVENING = """
    cards: [{name: Dusk, type: Enchantment, text: All permanents are enchantments in addition to their other types.}]
    board: {A: {battlefield: [%s Ajani's Chosen, Dusk%s], hand: [Grizzly Bears]}}
    play: [{enter: Grizzly Bears}]
    always: %s
"""


@pytest.mark.parametrize("count", [1, 2])
def test_a_loop_is_a_draw_though_its_tokens_and_its_stack_grow(count):
    assert_proved(EVENING % (count, "", "game_drawn"))


@pytest.mark.parametrize("claim", ['count(zone="stack") < 50', 'count(name="Cat Token") < 50'])
def test_what_a_loop_piles_up_cannot_be_counted(claim):
    assert verdict(EVENING % (2, "", claim)) == "undecided"


def test_a_growing_stack_is_no_draw_if_something_counts_the_tokens():
    wins = "Whenever a creature you control enters, if you control 40 or more creatures, you win the game."
    stop = f"{{name: Tally, type: Artifact, text: '{wins}'}}, "
    text = (EVENING % (2, ", Tally", "game_drawn")).replace("cards: [", f"cards: [{stop}")
    assert verdict(text, limits=Limits(states=300)) in ("undecided", "refuted")


def test_the_first_rounds_of_a_growing_loop_are_outcomes_too():
    text = """
        board:
          A: {battlefield: [Sanguine Bond, Exquisite Blood]}
          B: {life: 3, battlefield: [Platinum Angel]}
        play: [{gain_life: A, amount: 1}]
        always: A.life > %d
    """
    assert_proved(text % 20)
    assert_refuted(text % 23)
