"""Crowds of effects and triggers: the engines agree on them, and would not if an edge of the graph were left out."""

from random import Random

import pytest
from generated import pileups
from generated.oracles import Status, judge
from generated.stock import stock

from apnap.game.core.dependencies import Dependencies
from apnap.game.shortcuts.replacing import commuting, entering_touches
from apnap.game.shortcuts.triggers import outlook, trigger_graph

_GAMES, _MOST_GAMES = 120, 3000


def judged(opening, games):
    return (judge(opening(stock(False), Random(seed)).finished(), audits=False) for seed in range(games))


@pytest.mark.parametrize("opening", pileups.PILEUPS)
def test_the_engines_agree_where_the_graph_splits_and_where_it_does_not(opening, monkeypatch):
    counts, parts = [], Dependencies.parts
    monkeypatch.setattr(Dependencies, "parts", lambda graph: counts.append(len(parts(graph))) or parts(graph))
    split = open_ended = 0
    for found in judged(opening, _GAMES):
        assert found.status is not Status.WRONG, found.as_file()
        split += found.status is Status.COMPARED and max(counts, default=0) > 1
        open_ended += found.outcomes > 1
        counts.clear()
    assert min(split, open_ended) > _GAMES / 20


def _only_the_result(sound):
    return lambda *args: [reason for reason in sound(*args) if "result" in reason]


_SLIPS = {
    "no static ability feels a change": (
        pileups.effects_on_entering,
        entering_touches,
        "reach",
        lambda _: lambda touch, _: touch,
    ),
    "nothing is overwritten": (pileups.effects_on_entering, entering_touches, "overwrite", lambda _: lambda *_: False),
    "nothing is disabled": (pileups.effects_on_entering, entering_touches, "only_helps", lambda _: lambda *_: True),
    "thresholds stay as they are": (pileups.effects_on_an_amount, commuting, "bearing", _only_the_result),
    "a trigger reads nothing": (pileups.triggers_at_once, trigger_graph, "bearing", lambda _: lambda *_: ()),
    "nothing stands by": (pileups.triggers_at_once, outlook, "_insist_on_the_text", lambda _: lambda *_: None),
    "nobody dies on the way": (pileups.triggers_at_once, outlook, "_mortal", lambda _: lambda *_: set()),
}


@pytest.mark.conformance
@pytest.mark.parametrize("slip", _SLIPS)
def test_a_missing_edge_is_caught(slip, monkeypatch):
    opening, module, name, broken = _SLIPS[slip]
    monkeypatch.setattr(module, name, broken(getattr(module, name)))
    reasons = (found.reason for found in judged(opening, _MOST_GAMES) if found.status is Status.WRONG)
    assert next(reasons, None) == "the reference has an outcome that the fast engine lacks"
