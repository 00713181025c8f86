"""Many triggers and copies: the engines agree on them, and would not if a short cut were a little bolder."""

from collections import Counter
from itertools import chain
from random import Random

import pytest
from generated.cascades import a_cascade, a_race, judge
from generated.oracles import Status
from generated.stock import stock

from apnap.game.core.horizon import Horizon
from apnap.game.shortcuts.triggers import (
    at_work,
    blind_triggers,
    hidden,
    life_races,
    outlook,
    prospects,
    race_model,
    tallies,
    trigger_graph,
    unseen_triggers,
)
from apnap.verify.scenario.script import Script

_GAMES, _MOST_GAMES = 24, 2000


def judged(opening, seeds):
    for rng in map(Random, seeds):
        yield judge(opening(stock(False), rng).finished(), rng)


@pytest.mark.conformance
def test_the_engines_agree_where_triggers_are_counted_raced_and_left_unseen(monkeypatch):
    used = Counter()
    for module, name in ((tallies, "resolve"), (life_races, "play"), (unseen_triggers, "resolve")):

        def counted(*args, module=module, sound=getattr(module, name)):
            used[module] += 1
            return sound(*args)

        monkeypatch.setattr(module, name, counted)
    for found in chain(judged(a_cascade, range(_GAMES)), judged(a_race, range(_GAMES // 4))):
        assert found.status is not Status.WRONG, found.as_file()
    assert len(used) == 3


def _always(answer):
    return lambda _sound: lambda *_: answer


def _deaf_to_targets(sound):
    return lambda text, happening: [] if happening.kind == "target" else sound(text, happening)


def _without_the_first(sound):
    return lambda *args: (sound(*args) or [])[1:] or None


def _never_in_vain(sound):
    return lambda rules, position, left, way: sound(rules, position, left, way._replace(needs=None))


# Each with an opening, and a seed from which it is soon caught.
SLIPS = {
    "nothing listens for targets": ((a_race, 8), at_work.AtWork, "hearing", _deaf_to_targets),
    "no trigger bears on another": ((a_cascade, 182), trigger_graph, "bearing", _always(())),
    "nobody loses on the way": ((a_cascade, 63), outlook, "_mortal", _always(set())),
    "nothing stands by": ((a_cascade, 215), outlook, "_insist_on_the_text", _always(None)),
    "a milled card brings no text": ((a_cascade, 336), prospects, "within_reach", _always([])),
    "the claims read nothing": ((a_cascade, 33), hidden, "is_unread", _always(True)),
    "what is unseen is unfelt": ((a_cascade, 482), hidden, "is_unfelt", _always(True)),
    "no trigger asks about an object": ((a_race, 0), blind_triggers, "asks_for_objects", _always(False)),
    "a tally leaves out a way": ((a_cascade, 88), tallies, "tally", _without_the_first),
    "a player who has lost is still a target": ((a_race, 35), race_model._Rules, "_after", _never_in_vain),
    "the stack always runs out": ((a_cascade, 97), Script, "_horizon", _always(Horizon.END_OF_PLAY)),
}


@pytest.mark.conformance
@pytest.mark.parametrize("slip", SLIPS)
def test_a_bolder_short_cut_is_caught(slip, monkeypatch):
    (opening, first), owner, name, broken = SLIPS[slip]
    monkeypatch.setattr(owner, name, broken(getattr(owner, name)))
    assert any(found.status is Status.WRONG for found in judged(opening, range(first, _MOST_GAMES)))
