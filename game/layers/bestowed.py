"""The effect that makes a bestowed card an Aura (702.103b).

It comes from the way the spell was cast and from no ability of the permanent, so it has the timestamp of the spell and
outlasts any loss of text.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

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
