"""Cuts a game down for as long as it still goes wrong in the same way.

This works on the scenario and its trees, and not on what Hypothesis drew, so it also shrinks the part of a game that
came from a bundled scenario or a real card.
"""

from apnap.model.card import Card
from apnap.model.node import Node
from apnap.model.tree import InZone

from .games import copied, entries
from .oracles import judge

_ESSENTIAL = ("board", "play", "card", "name", "type", "pt", "library", "n")


def _paths(value, path=()):
    """To each part that might be left out, the larger first."""
    keys = list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    yield from ((*path, key) for key in reversed(keys) if key not in _ESSENTIAL and path != ("board",))
    for key in keys:
        yield from _paths(value[key], (*path, key))


def _pruned(value):
    """A tree, or a tuple of trees, with one node left out. A filter keeps its zone, as that of any card does."""
    if isinstance(value, Node):
        for field, part in zip(value.fields, value.values, strict=True):
            yield from (value.but(**{field: smaller}) for smaller in _pruned(part))
    elif isinstance(value, tuple) and all(isinstance(part, Node) for part in value):
        for place, part in enumerate(value):
            yield from [value[:place] + value[place + 1 :]] * (len(value) > 1 and not isinstance(part, InZone))
            yield from ((*value[:place], smaller, *value[place + 1 :]) for smaller in _pruned(part))


def _smaller(game):
    for *way, key in _paths(game.mapping):
        holder = mapping = copied(game.mapping)
        for step in way:
            holder = holder[step]
        del holder[key]
        yield game._replace(mapping=mapping)
    used = {entry["card"] for _, _, entry in entries(game.mapping)}
    for place, card in enumerate(game.trees):
        others = game.trees[:place] + game.trees[place + 1 :]
        yield game._replace(trees=others)
        for faces in _pruned(card.faces) if card.name in used else ():
            yield game._replace(trees=(*others, Card(card.name, faces, card.layout, card.identity)))


def shrunk(wrong, *, audits):
    """A step that is made legal may be repaired into what it was, so no game is taken twice."""
    met = set()
    while True:
        met.add(wrong.game.fingerprint())
        tried = (judge(game, audits=audits) for game in _smaller(wrong.game))
        better = next((it for it in tried if it.reason == wrong.reason and it.game.fingerprint() not in met), None)
        if better is None:
            return wrong
        wrong = better
