"""Auras that outlast the protection they give (702.16n), enchant what they bring back, or swap places (702.65)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.constraints import attachment
from apnap.game.core.interpreter import Scope, conditions, effects, holds, refs
from apnap.game.core.marks import ObjectMark
from apnap.game.events import happening, moving
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.events import Entry
from apnap.model.node import find
from apnap.model.objects import Entity, Oid, index

if TYPE_CHECKING:
    from apnap.game.game import Game

_ADOPTED = ObjectMark[tuple[Oid, ...]]("put onto the battlefield with it", default=())


@conditions(t.OnlyItsOwnProtection)
def _only_its_own(node: t.OnlyItsOwnProtection, g: Game, scope: Scope) -> bool:
    """Another instance of the same protection still makes the Aura fall off (702.16n)."""
    aura = scope.source
    assert aura is not None
    host = g.obj(aura).host
    if not isinstance(host, Oid):
        return False
    giving = [each for each in index(g.chars(aura).abilities).static if isinstance(each.effect, t.Modify)]
    given = [one for each in giving if holds(g, scope, each.condition) for one in find(each.effect, t.Keyword)]
    others = list(g.qualities(host, "protection"))
    for keyword in given:
        if keyword.name == "protection" and keyword.quality in others:
            others.remove(keyword.quality)
    return not any(quality is None or g.branch(g.fits(aura, quality, host)) for quality in others)


@effects(t.Adopt)
def _adopt(node: t.Adopt, g: Game, scope: Scope) -> None:
    adopted = tuple(references.permanents(g, scope, node.what))
    for oid in references.permanents(g, scope, t.This()):
        _ADOPTED.set(g, oid, adopted)


@refs(t.Adopted)
def _adopted(ref: t.Adopted, g: Game, scope: Scope) -> tuple[Entity, ...]:
    return () if scope.source is None else _ADOPTED.of(g.obj(scope.source))


@effects(t.SwapAura)
def _swap_aura(node: t.SwapAura, g: Game, scope: Scope) -> None:
    """Both halves happen or neither does (702.65b), and the cards must have one owner (701.12d)."""
    for aura in references.permanents(g, scope, t.This()):
        for card in references.objects(g, scope, node.card):
            host = g.obj(aura).host
            if host is None or g.obj(aura).owner != g.obj(card).owner:
                continue
            entry = Entry(host=host, host_named=True)
            moves = [moving.move(g, aura, Zone.HAND), moving.move(g, card, Zone.BATTLEFIELD, entry=entry)]
            if g.allows(attachment.may_enter_on(card, host)) and all(moving.can_move(g, each) for each in moves):
                happening.happen(g, moves, scope)
