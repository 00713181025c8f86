"""The dependency graph: its edges, its parts, and the orders that it must not lose."""

import subprocess
import sys

import pytest
from tabletop import board, cast, creature, enchantment, exactly, listing, placed, result

from apnap.cli.reports import diagrams
from apnap.game.core.dependencies import CHANGES, DISABLES, ENABLES, Dependencies, Edge

CUB = "cub {0} 2/2"
ENTER = {"enter": "cub"}
TAPS = "Creatures enter tapped."
GROWS = "Each creature you control enters with an additional +1/+1 counter on it."
MUTATES = f"{GROWS[:-1]} and as a Mutant in addition to its other types."
DOUBLES = "If a source would deal damage to a player, it deals double that damage to that player instead."
PREVENTS = "If a source would deal damage to you, prevent {} of that damage."
ON_ENTERING = "Whenever another creature enters, {}."


def charms(*texts):
    """Enchantments that are called One, Two and so on."""
    return [placed(enchantment(name, text)) for name, text in zip(["One", "Two", "Three", "Four"], texts, strict=False)]


def graph_of(*play, **keys):
    """The edges and parts of the first graph, by the last words of the names."""
    graph = listing(board(*play, **keys)).graphs[0]
    names = [node.split()[-1] for node in graph.nodes]
    edges = {(names[tail], names[head], reason) for tail, head, reason in graph.edges}
    return edges, sorted(sorted(names[node] for node in part) for part in graph.parts)


def test_parts_ignore_direction():
    graph = Dependencies(5, tuple(Edge(*pair, CHANGES) for pair in [(0, 1), (1, 0), (3, 1), (3, 4), (4, 3)]))
    assert graph.parts() == ((0, 1, 3, 4), (2,))


def test_an_effect_on_entering_is_joined_to_one_that_it_enables():
    keys = {"A": charms(MUTATES, "Mutants enter tapped.", GROWS), "hand": CUB}
    edges, parts = graph_of(ENTER, **keys)
    assert edges == {("One", "Two", ENABLES)}
    assert parts == [["One"], ["One", "Two"], ["Three"]]
    exactly({(True, 4)}, ["cub.tapped", "cub.power"], ENTER, **keys)


def test_an_effect_on_entering_is_joined_to_one_that_it_disables():
    keys = {"A": charms(MUTATES, "Non-Mutant creatures enter tapped.", GROWS), "hand": CUB}
    assert ("One", "Two", DISABLES) in graph_of(ENTER, **keys)[0]
    exactly({(True, 4), (False, 4)}, ["cub.tapped", "cub.power"], ENTER, **keys)


def test_z3_shows_that_preventions_commute():
    keys = {"A": charms(*map(PREVENTS.format, (1, 2, 3))), "always": ["A.life == 17"]}
    hit = {"damage": "A", "amount": 9}
    assert graph_of(hit, **keys) == (set(), [["One"], ["Three"], ["Two"]])
    found = result(board(hit, **keys))
    assert found.verdict == "proved"
    assert found.solver_calls


def test_prevention_does_not_commute_with_doubling():
    keys, hit = {"A": charms(PREVENTS.format(1), DOUBLES, DOUBLES)}, {"damage": "A", "amount": 2}
    pairs = [("One", "Two"), ("One", "Three")]
    assert graph_of(hit, **keys)[0] == {(*edge, CHANGES) for pair in pairs for edge in (pair, pair[::-1])}
    exactly({16, 14, 13}, "A.life", hit, **keys)


def test_a_change_of_destination_disables_another():
    texts = [f"If a creature would die, {what} instead." for what in ("exile it", "return it to its owner's hand")]
    edges, parts = graph_of({"destroy": "cub"}, A=[*charms(*texts), "cub 2/2"])
    assert (edges, parts) == ({("One", "Two", DISABLES), ("Two", "One", DISABLES)}, [["One", "Two"]])


def test_a_replaced_draw_is_no_longer_there_for_another_effect():
    texts = [f"If you would draw a card, {what} instead." for what in ("draw two cards", "you gain 2 life")]
    assert graph_of({"draw": "A"}, A=charms(*texts))[0] == {("One", "Two", DISABLES), ("Two", "One", DISABLES)}


def triggers(*instructions):
    return {"A": charms(*map(ON_ENTERING.format, instructions)), "hand": CUB}


def test_a_trigger_is_joined_to_one_that_reads_what_it_writes():
    keys = triggers("put a +1/+1 counter on that creature", "you gain life equal to its power", "you lose 1 life")
    assert graph_of(ENTER, **keys) == ({("One", "Two", CHANGES)}, [["One", "Two"], ["Three"]])
    exactly({21, 22}, "A.life", ENTER, **keys)


def test_triggers_that_commute_are_ordered_once():
    many = [placed(creature(f"Warden {n}", ON_ENTERING.format(f"you gain {n} life"))) for n in range(1, 13)]
    found = result(board(cast("cub"), A=many, hand=CUB, always=["A.life == 98"]))
    assert found.verdict == "proved"
    assert found.states < 30


def test_a_player_may_lose_between_two_triggers():
    keys = triggers("you gain 1 life", "you lose 1 life")
    exactly({True, False}, "B.won", ENTER, **keys | {"A": {"life": 1, "battlefield": keys["A"]}})


def test_a_step_may_stop_between_two_triggers():
    keys = triggers("you gain 1 life", "you lose 1 life")
    exactly({19, 21}, "A.life", ENTER | {"hold": True}, {"resolve": 1}, **keys)


def test_each_state_of_a_loop_through_a_batch_is_an_outcome():
    keys = triggers("you gain 1 life", "you lose 1 life")
    flicker = "Whenever another creature enters, exile it, then return it to the battlefield under its owner's control."
    keys["B"] = [placed(enchantment("Wheel", flicker))]
    exactly({19, 20, 21}, "A.life", ENTER, active="B", **keys)


def test_diagrams_show_the_parts():
    found = listing(board(ENTER, A=charms(TAPS, GROWS), hand=CUB))
    for write in (diagrams.as_dot, diagrams.as_mermaid):
        assert "part 2 of 2" in write(diagrams.of(found))


@pytest.mark.parametrize(
    ("step", "keys"),
    [
        ({"damage": "A", "amount": 9}, {"A": charms(PREVENTS.format(1), PREVENTS.format(2))}),
        (ENTER, {"A": charms(TAPS, GROWS), "hand": CUB}),
        (ENTER, triggers("put a +1/+1 counter on that creature", "each opponent loses 1 life")),
    ],
)
def test_two_effects_need_no_heavy_library(step, keys, tmp_path):
    (file := tmp_path / "two.yaml").write_text(board(step, always=["A.life > 0"], **keys), encoding="utf-8")
    command = [sys.executable, "-X", "importtime", "-m", "apnap", "check", str(file)]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert not {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()} & {"z3", "networkx"}
