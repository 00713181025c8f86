"""Which object a card is exiled with, for abilities that are linked (607.2a, 607.5)."""

from __future__ import annotations

from functools import cache, lru_cache
from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, refs
from apnap.game.core.marks import ObjectMark
from apnap.game.query import modes
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.errors import Unsupported
from apnap.model.node import Node, descendants, find
from apnap.model.objects import Entity, Obj, Oid

if TYPE_CHECKING:
    from apnap.game.game import Game

# How many it has had, if it has become a copy of one.
_LINKED_TEXTS = ObjectMark[int]("texts with exile links", default=0)


@lru_cache(maxsize=256)
def _granted_exilings(nodes: frozenset[Node]) -> frozenset[Node]:
    return frozenset(each for node in nodes if isinstance(node, t.Grant) for each in t.exilings(node.ability))


@cache
def _reads_exile(face: t.Face) -> bool:
    return bool(find(face, t.ExiledWithThis))


def _has_exile_links(face: t.Face) -> bool:
    return _reads_exile(face) or bool(t.exilings(face))


def _own_faces(obj: Obj) -> tuple[t.Face, ...]:
    return (*(obj.card.faces if obj.card else ()), *filter(None, [obj.copy]))


def exiler(g: Game, scope: Scope, exiling: Node) -> Oid | None:
    """The object that a card is exiled with. An ability that it was granted is linked to none of its own (607.5)."""
    if scope.source is None or exiling not in _granted_exilings(g.vocabulary.nodes):
        return scope.source
    obj = g.obj(scope.source)
    faces = _own_faces(obj)
    is_printed = any(map(_reads_exile, faces)) and any(exiling in t.exilings(face) for face in faces)
    if is_printed or _LINKED_TEXTS.of(obj):
        raise Unsupported(
            f"telling a linked ability of {g.name_of(scope.source)} from a granted one that exiles in the same words"
            " is not modelled (607.2a)"
        )
    return None


def acquire(g: Game, oid: Oid, face: t.Face) -> None:
    """For a permanent that is about to become a copy of the face."""
    # An ability that counts its own uses is a new one, however it is worded.
    stacked = [(obj.ability, obj.context) for obj in map(g.obj, g.zone(Zone.STACK))]
    for ability, context in (*stacked, *g.state.waiting):
        if (
            ability
            and context
            and context.source == oid
            and not {t.uses("resolved"), t.uses("activated")}.isdisjoint(descendants(ability))
        ):
            raise Unsupported(
                f"counting the uses of an ability that {g.name_of(oid)} loses as it waits is not modelled"
            )
    g.state.history = tuple(
        each for each in g.state.history if (each.event.kind, each.event.subject) != (EventKind.USE, oid)
    )
    modes.keep_modes_apart(g, oid, face)
    if g.may_meet(t.ExiledWithThis) and _has_exile_links(face):
        obj = g.obj(oid)
        earlier = _LINKED_TEXTS.of(obj) or any(map(_has_exile_links, _own_faces(obj)))
        _LINKED_TEXTS.set(g, oid, min(2, earlier + 1))


@refs(t.ExiledWithThis)
def _exiled_with(ref: t.ExiledWithThis, g: Game, scope: Scope) -> tuple[Entity, ...]:
    if scope.source is None:
        return ()
    found = tuple([oid for oid in g.state.zones[Zone.EXILE] if g.obj(oid).exiled_by == scope.source])
    if found and _LINKED_TEXTS.of(g.obj(scope.source)) == 2:
        raise Unsupported(
            f"telling what {g.name_of(scope.source)} exiled as one copy from what it exiled as another, or as itself,"
            " is not modelled (607.5)"
        )
    return found


def hand_on(g: Game, spell: Oid, permanent: Oid) -> None:
    """What was exiled to pay for a spell is exiled with the permanent that it becomes (607.2q)."""
    for card in g.zone(Zone.EXILE) if g.may_meet(t.ExiledWithThis) else ():
        if g.obj(card).exiled_by == spell:
            g.update(card, exiled_by=permanent)
