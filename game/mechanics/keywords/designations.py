"""Designations of permanents: saddled, suspected and harnessed (702.171b, 701.60, 701.64)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.combat import declaring
from apnap.game.core.interpreter import Scope, effects, statuses
from apnap.game.core.marks import ObjectMark
from apnap.game.events import happening
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.errors import Unsupported
from apnap.model.events import Event
from apnap.model.objects import Context, Oid
from apnap.model.state import Floating

if TYPE_CHECKING:
    from apnap.game.game import Game


_SUSPECTED = ObjectMark[bool]("suspected", default=False)
_HARNESSED = ObjectMark[bool]("harnessed", default=False)


def _becoming(g: Game, oid: Oid, designation: str) -> Event:
    return Event(EventKind.KEYWORD_ACTION, oid, g.controller(oid), detail=f"become {designation}")


@effects(t.BecomeSaddled)
def _saddle(node: t.BecomeSaddled, g: Game, scope: Scope) -> None:
    """It lasts just as long as the turn's history of the permanent, so that is its only record."""
    if saddled := references.permanents(g, scope, node.what):
        g.note(f"{g.names(saddled)} becomes saddled", "702.171b")
        happening.announce(g, [_becoming(g, oid, "saddled") for oid in saddled])


@statuses("suspected")
def _is_suspected(g: Game, oid: Oid) -> bool:
    return _SUSPECTED.of(g.obj(oid))


@effects(t.Suspect)
def _suspect(node: t.Suspect, g: Game, scope: Scope) -> None:
    """The abilities come by an effect with a timestamp, so a later one can take them away."""

    def is_open(oid: Oid) -> bool:
        return not _is_suspected(g, oid) and not g.forbidden(_becoming(g, oid, "suspected"))  # 701.60d

    found = references.permanents(g, scope, node.what, is_open)
    suspects, stamp = list(filter(is_open, found)), g.new_stamp()
    references.fall_short(scope, node.what, len(found), len(suspects))
    for oid in suspects:
        _SUSPECTED.set(g, oid, True)
        g.state.floating += (Floating(node.suspicion, Context(None, scope.controller), stamp, None, (oid,)),)
        g.note(f"{g.name_of(oid)} becomes suspected", "701.60a")
    g.touch()
    happening.announce(g, [])


@effects(t.Absolve)
def _absolve(node: t.Absolve, g: Game, scope: Scope) -> None:
    found = references.permanents(g, scope, node.what)
    cleared = [oid for oid in found if _is_suspected(g, oid)]
    references.fall_short(scope, node.what, len(found), len(cleared))
    for oid in cleared:
        _SUSPECTED.clear(g, oid)
        g.note(f"{g.name_of(oid)} is no longer suspected", "701.60a")
        g.state.floating = tuple(
            each for each in g.state.floating if each.effect is not t.SUSPICION or oid not in each.affected
        )
    g.touch()
    happening.announce(g, [])


@statuses("harnessed")
def _is_harnessed(g: Game, oid: Oid) -> bool:
    return _HARNESSED.of(g.obj(oid))


@effects(t.Harness)
def _harness(node: t.Harness, g: Game, scope: Scope) -> None:
    for oid in references.permanents(g, scope, t.This()):
        _HARNESSED.set(g, oid, True)
        g.note(f"{g.name_of(oid)} becomes harnessed", "701.64a")
    happening.announce(g, [])


@statuses("goaded")
def _is_goaded(g: Game, oid: Oid) -> bool:
    if not g.in_zone(oid, Zone.BATTLEFIELD):
        raise Unsupported("whether a creature that has left the battlefield was goaded is not modelled")
    return bool(declaring.applying(g, t.Goaded, oid))
