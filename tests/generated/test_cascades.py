"""Many triggers and copies: the engines agree on them, and would not if a short cut were a little bolder."""

from collections import Counter
from random import Random

import pytest
from generated import cascades
from generated.oracles import Status
from generated.stock import stock

from apnap.game.core.horizon import Horizon
from apnap.game.shortcuts.triggers import (
    at_work,
    blind_triggers,
    hidden,
    life_races,
    outlook,
    race_model,
    tallies,
    trigger_graph,
    unseen_triggers,
)
from apnap.verify.scenario.script import Script

_GAMES, _MOST_GAMES = 40, 2000


def judged(seeds):
    for rng in map(Random, seeds):
        yield cascades.judge(cascades.a_cascade(stock(False), rng).finished(), rng)


@pytest.mark.conformance
def test_the_engines_agree_where_triggers_are_counted_raced_and_left_unseen(monkeypatch):
    used = Counter()
    for module, name in ((tallies, "resolve"), (life_races, "play"), (unseen_triggers, "resolve")):

        def counted(*args, module=module, sound=getattr(module, name)):
            used[module] += 1
            return sound(*args)

        monkeypatch.setattr(module, name, counted)
    for found in judged(range(_GAMES)):
        assert found.status is not Status.WRONG, found.as_file()
    assert len(used) == 3


def _always(answer):
    return lambda _sound: lambda *_: answer


def _deaf_to_targets(sound):
    return lambda text, happening: [] if happening.kind == "target" else sound(text, happening)


def _never_in_vain(sound):
    return lambda rules, position, left, way: sound(rules, position, left, way._replace(needs=None))


# Each with a game from which it is soon caught.
SLIPS = {
    "nothing listens for targets": (0, at_work.AtWork, "hearing", _deaf_to_targets),
    "no trigger bears on another": (0, trigger_graph, "bearing", _always(())),
    "nobody loses on the way": (0, outlook, "_mortal", _always(set())),
    "nothing stands by": (0, outlook, "_insist_on_the_text", _always(None)),
    "the claims read nothing": (0, hidden, "is_unread", _always(True)),
    "what is unseen is unfelt": (0, hidden, "is_unfelt", _always(True)),
    "no trigger asks about an object": (0, blind_triggers, "asks_for_objects", _always(False)),
    "a tally leaves out a way": (0, tallies, "tally", lambda sound: lambda *args: (sound(*args) or [])[1:] or None),
    "a player who has lost is still a target": (0, race_model._Rules, "_after", _never_in_vain),
    "the stack always runs out": (0, Script, "_horizon", _always(Horizon.END_OF_PLAY)),
}


@pytest.mark.conformance
@pytest.mark.parametrize("slip", SLIPS)
def test_a_bolder_short_cut_is_caught(slip, monkeypatch):
    first, owner, name, broken = SLIPS[slip]
    monkeypatch.setattr(owner, name, broken(getattr(owner, name)))
    assert any(found.status is Status.WRONG for found in judged(range(first, _MOST_GAMES)))
