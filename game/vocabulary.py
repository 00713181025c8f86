"""What the cards of a scenario mention anywhere, in tokens and granted abilities too.

No other text can come into the game. The rules read this only for what we add to them: to refuse what is not modelled,
to name a convention, to say which mana abilities are needless, and to say when two states are the same. Whatever is
skipped because no card mentions it goes through `Game.may_meet`.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import EventKind
from apnap.model.node import Node, descendants
from apnap.model.types import ALL_TYPES


class Vocabulary(NamedTuple):
    nodes: frozenset[Node]
    kinds: frozenset[type]
    watched: frozenset[tuple[type, EventKind]]  # a kind of node, with a kind of event that such a node has a `When` for
    events: frozenset[EventKind]  # just those kinds of event
    recalled: frozenset[t.When]  # what is asked of the turn's history


def patterns_of(node: Node) -> tuple[t.When, ...]:
    when = getattr(node, "when", ())
    return when if isinstance(when, tuple) else (when,)


@lru_cache(maxsize=4096)
def of_faces(faces: tuple[Node, ...]) -> Vocabulary:
    nodes = frozenset(node for face in faces for node in descendants(face))
    return Vocabulary(
        nodes,
        frozenset(map(type, nodes)),
        frozenset((type(node), when.kind) for node in nodes for when in patterns_of(node)),
        frozenset(when.kind for node in nodes for when in patterns_of(node)),
        frozenset(node.when for node in nodes if isinstance(node, t.Happened)),
    )


def own_creature_types(nodes: Iterable[Node]) -> set[str]:
    """Those that custom cards have or speak of, and the rules do not list (205.3m)."""
    named: set[str] = set()
    for node in nodes:
        if isinstance(node, t.Face) and {"creature", "kindred"}.intersection(node.types):
            named.update(node.subtypes)
        elif isinstance(node, t.IsType | t.AddTypes | t.SetTypes):
            named.update((node.name,) if isinstance(node, t.IsType) else node.names)
    return named - ALL_TYPES


def together(parts: Iterable[Vocabulary]) -> Vocabulary:
    return Vocabulary._make(frozenset().union(*column) for column in zip(*parts, strict=True))


def of_cards(cards: Iterable[Card]) -> Vocabulary:
    return together(of_faces(card.faces) for card in cards)
