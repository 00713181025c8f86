"""The effect that makes a bestowed card an Aura (702.103b).

It comes from the way the spell was cast and from no ability of the permanent, so it has the timestamp of the spell and
outlasts any loss of text.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.constraints import attachment
from apnap.game.core import aside
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.events import Event
from apnap.model.objects import Context, Oid
from apnap.model.state import Floating

if TYPE_CHECKING:
    from apnap.game.game import Game

_PAID = t.TimesPaid("bestow")


def among(g: Game, oids: tuple[Oid, ...]) -> tuple[Oid, ...]:
    """Those that are still bestowed."""
    return tuple(oid for oid in oids if (context := g.obj(oid).context) and _PAID.tag in context.paid)


def begin(g: Game, done: list[Event]) -> None:
    for oid in among(g, g.state.zones[Zone.STACK]) if g.may_meet(_PAID) else ():
        spell = g.obj(oid)
        if spell.card and not any(each.effect is t.BESTOWED and oid in each.affected for each in g.state.floating):
            g.state.floating += (Floating(t.BESTOWED, Context(None, spell.controller), spell.stamp, None, (oid,)),)
            g.touch()


def end_bestowal(g: Game, oid: Oid) -> bool:
    """Says whether the spell or permanent was bestowed."""
    obj = g.obj(oid)
    if obj.card is None or obj.context is None or "bestow" not in obj.context.paid:
        return False
    paid = tuple(tag for tag in obj.context.paid if tag != "bestow")
    g.update(oid, context=obj.context._replace(paid=paid), host=None)
    g.note(f"{g.name_of(oid)} ceases to be bestowed", "702.103f" if obj.zone == Zone.BATTLEFIELD else "702.103e")
    return True


def review_bestowed(g: Game, done: list[Event]) -> None:
    for oid in aside.present(g) if g.may_meet(_PAID) else ():
        obj = g.obj(oid)
        if obj.context is None or "bestow" not in obj.context.paid:
            continue
        if obj.host is None or not g.exists(obj.host) or not g.allows(attachment.aura_may_stay(oid, obj.host)):
            end_bestowal(g, oid)
