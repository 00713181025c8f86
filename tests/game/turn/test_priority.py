"""Who has priority as the steps of a scenario are taken (117)."""

import pytest

import apnap
from apnap.game.query.state_key import state_key
from apnap.game.stack import actions, resolving
from apnap.game.turn import flow, priority

SHOCK = {"hand": [{"card": "Shock", "as": "s"}], "mana": "R"}


@pytest.fixture
def seen(monkeypatch):
    """The holder and the count of passes as a spell is cast, as an object resolves, and whenever play has settled."""
    log = []

    def watch(module, name, *, afterwards=False):
        usual = getattr(module, name)

        def watched(g, *args):
            before = priority.holder(g), g.state.passes
            usual(g, *args)
            log.append((name, *((priority.holder(g), g.state.passes) if afterwards else before)))

        monkeypatch.setattr(module, name, watched)

    watch(actions, "cast")
    watch(actions, "concede", afterwards=True)
    watch(resolving, "resolve_top")
    watch(flow, "settle", afterwards=True)
    return log


def play(board, *steps, players=3):
    found = apnap.check({"players": list("ABCD"[:players]), "board": board, "play": list(steps), "always": ["true"]})
    assert found.verdict == "proved", found.reason


def test_a_caster_keeps_priority_and_the_active_player_gets_it_after_a_resolution(seen):
    play({"C": SHOCK}, {"cast": "s", "targets": ["A"]})
    assert seen == [
        ("settle", "A", 0),
        ("cast", "C", 2),
        ("settle", "C", 0),
        ("resolve_top", None, 3),
        ("settle", "A", 0),
    ]


def test_priority_goes_round_the_table_from_whoever_has_it(seen):
    other = {"hand": [{"card": "Shock", "as": "answer"}], "mana": "R"}
    play(
        {"B": other, "C": SHOCK},
        {"cast": "s", "targets": ["A"], "hold": True},
        {"cast": "answer", "targets": ["A"]},
        players=4,
    )
    assert [each for each in seen if each[0] == "cast"] == [("cast", "C", 2), ("cast", "B", 3)]


def test_a_player_who_has_left_neither_holds_priority_nor_passes(seen):
    play({"C": SHOCK}, {"concede": "A"}, {"cast": "s", "targets": ["B"]})
    assert seen[2:] == [
        ("settle", "B", 0),
        ("cast", "C", 1),
        ("settle", "C", 0),
        ("resolve_top", None, 2),
        ("settle", "B", 0),
    ]


def test_a_new_turn_begins_with_its_active_player(seen):
    play({}, {"advance": "upkeep"})
    assert seen[-2:] == [("settle", "A", 0), ("settle", "B", 0)]


def test_nobody_has_priority_once_the_game_is_over(seen):
    play({}, {"concede": "B"}, players=2)
    assert seen[-1] == ("concede", None, 0)


def test_passing_names_nobody_at_a_table_of_any_size():
    board = {"p": SHOCK}
    steps = [{"cast": "s", "targets": ["p"]}]
    scenario = {"players": "2..", "for_all": {"p": "player"}, "board": board, "play": steps, "always": ["p.life == 18"]}
    assert apnap.check(scenario).verdict == "proved"


def test_states_that_differ_only_in_priority_are_one(monkeypatch):
    keys, settle = set(), flow.settle

    def with_each_holder(g):
        settle(g)
        for player in ("B", "A"):
            priority.pass_to(g, player)
            keys.add(state_key(g))

    monkeypatch.setattr(flow, "settle", with_each_holder)
    play({"B": SHOCK})
    assert len(keys) == 1
