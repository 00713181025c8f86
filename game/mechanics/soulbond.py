"""Soulbond's pairs (702.95)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core import aside
from apnap.game.core.interpreter import Scope, effects, refs
from apnap.game.core.marks import ObjectMark
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.objects import Entity, Obj, Oid, Player

if TYPE_CHECKING:
    from apnap.game.game import Game

_PAIRED = ObjectMark[tuple[Oid, Player] | None]("paired with", default=None)


def _pairing(g: Game, oid: Oid) -> tuple[Oid, Player] | None:
    return _PAIRED.of(g.obj(oid))


def _can_be_paired(g: Game, oid: Oid, player: Player) -> bool:
    return g.in_zone(oid, Zone.BATTLEFIELD) and g.is_a(oid, "creature") and g.controls(player, oid)


@refs(t.PairedWith)
def _paired_with(ref: t.PairedWith, g: Game, scope: Scope) -> tuple[Entity, ...]:
    pairings = [_pairing(g, oid) for oid in references.read(g, scope, ref.of) if isinstance(oid, Oid)]
    return tuple(pairing[0] for pairing in pairings if pairing and g.exists(pairing[0]))


@effects(t.Pair)
def _pair(node: t.Pair, g: Game, scope: Scope) -> None:
    both = [*references.permanents(g, scope, t.This()), *references.permanents(g, scope, node.other)]
    if len(both) == 2 and all(_can_be_paired(g, oid, scope.controller) and not _pairing(g, oid) for oid in both):
        g.note(f"{g.names(both)} are paired", "702.95b")
        for one, other in (both, both[::-1]):
            _PAIRED.set(g, one, (other, scope.controller))


def unpaired(obj: Obj) -> Obj:
    return _PAIRED.on(obj, None)


def _break_pairs(g: Game) -> None:
    """702.95e."""
    for oid in aside.present(g):
        pairing = _pairing(g, oid)
        if pairing and not (
            all(_can_be_paired(g, each, pairing[1]) for each in (oid, pairing[0]))
            and _pairing(g, pairing[0]) == (oid, pairing[1])
        ):
            _PAIRED.clear(g, oid)


def review_pairs(g: Game) -> None:
    if g.may_meet(t.Pair):
        _break_pairs(g)
