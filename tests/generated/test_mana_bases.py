"""Payments from unlike sources: the engines agree on them, and would not if an open payment lost or gained a way."""

from random import Random
from unittest.mock import patch

import pytest
from generated import oracles
from generated.mana_bases import a_mana_base
from generated.oracles import Status, judge
from generated.stock import stock

from apnap.game.shortcuts.paying import consuming, offers, open_payments, open_statuses, plans, shapes
from apnap.model.diagrams import ALL

_GAMES, _MOST_GAMES = 40, 1500


def judged(seeds):
    return (judge(a_mana_base(stock(False), Random(seed)).finished(), audits=False) for seed in seeds)


@pytest.fixture(autouse=True)
def _room_for_every_order_of_tapping(monkeypatch):
    for name, states in (("FAST", 120), ("REFERENCE", 200)):
        options = getattr(oracles, name)
        monkeypatch.setattr(oracles, name, options._replace(limits=options.limits._replace(states=states)))


def test_the_engines_agree_where_a_payment_is_left_open(monkeypatch):
    opened, tap = [], open_payments._tap
    monkeypatch.setattr(open_payments, "_tap", lambda *args: opened.append(True) or tap(*args))
    compared = 0
    for found in judged(range(_GAMES)):
        assert found.status is not Status.WRONG, found.as_file()
        compared += found.status is Status.COMPARED and bool(opened) and found.outcomes > 1
        opened.clear()
    assert compared > _GAMES / 10


_SLIPS = {
    "a source pays twice": (
        shapes,
        "tappings",
        lambda sound: lambda seats, counts: sound(tuple(seat._replace(before=None) for seat in seats), counts),
    ),
    "one leftover stands for all": (plans, "leftovers", lambda sound: lambda *args: sound(*args)[:1]),
    "no trigger makes a noise": (offers, "_is_quiet", lambda _: lambda *_: True),
    "nobody watches untapping": (open_statuses, "_untapping_is_noticed", lambda _: lambda _: False),
    "nothing can be used up": (consuming, "possible_uses", lambda _: lambda *_: {frozenset()}),
    "the ways are forgotten": (open_statuses, "Ways", lambda sound: lambda _, variables: sound(ALL, variables)),
}


@pytest.mark.conformance
@pytest.mark.parametrize("slip", _SLIPS)
def test_a_broken_open_payment_is_caught(slip):
    module, name, broken = _SLIPS[slip]
    unremembered = patch.object(shapes, "traces", shapes.traces.__wrapped__)
    with patch.object(module, name, broken(getattr(module, name))), unremembered:
        seed = next((n for n, found in enumerate(judged(range(_MOST_GAMES))) if found.status is Status.WRONG), None)
    assert seed is not None
    assert next(judged([seed])).status is not Status.WRONG
