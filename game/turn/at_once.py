"""What happens at once, without waiting for state-based actions: control changes, combat is left, exile ends."""

from __future__ import annotations

from functools import lru_cache
from operator import attrgetter
from typing import TYPE_CHECKING

from apnap.game.combat import removal
from apnap.game.core import aside
from apnap.game.events import durations, happening, moving, triggers
from apnap.game.mechanics import day_and_night, phasing
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.events import Event
from apnap.model.node import find
from apnap.model.objects import Oid

if TYPE_CHECKING:
    from apnap.game.game import Game

_HOLDER, _EFFECT = attrgetter("holder"), attrgetter("effect")


@lru_cache(maxsize=4096)
def _sets_control(effect: t.Continuous) -> bool:
    return bool(find(effect, t.SetController))


def _is_any_held(g: Game) -> bool:
    return any(map(_HOLDER, map(g.state.objects.__getitem__, aside.present(g))))


def _control_changes(g: Game) -> list[Event]:
    state, taken = g.state, g.layers().controllers
    changed = []
    for oid in aside.present(g) if taken or _is_any_held(g) else ():
        obj = state.objects[oid]
        if (now := taken.get(oid, obj.controller)) != (obj.holder or obj.controller):
            changed.append((oid, now, obj.holder or obj.controller))
    for oid, now, _ in changed:
        g.update(oid, holder=None if now == g.obj(oid).controller else now, sick=True)
        g.note(f"{now} gains control of {g.name_of(oid)}", "613.1b")
        removal.remove(g, oid)
    return [Event(EventKind.GAIN_CONTROL, oid, now, old) for oid, now, old in changed if g.in_game(now)]


def _orphans(g: Game) -> list[Oid]:
    """What is left to a player who has gone is exiled (800.4a, 800.4c)."""
    zones = g.state.zones
    for side in g.state.sides.values():
        if not side.in_game:
            return [oid for oid in aside.present(g) + zones[Zone.STACK] if not g.in_game(g.controller(oid))]
    return []


def _returns(g: Game) -> list[Event]:
    """610.3."""
    events = []
    for oid in g.state.zones[Zone.EXILE]:
        obj = g.state.objects[oid]
        if (jail := durations.RETURNS_WITH.of(obj)) and durations.is_gone(g, jail[0]):
            durations.RETURNS_WITH.clear(g, oid)
            g.note(f"the exile of {g.name_of(oid)} ends", "610.3")
            events.append(moving.move(g, oid, jail[1], player=obj.owner))
    return events


def review(g: Game) -> None:
    if g.state.over:
        return
    if g.may_meet(t.SetController) or any(map(_sets_control, map(_EFFECT, g.state.floating))) or _is_any_held(g):
        gained = _control_changes(g)
        if gained:
            happening.announce(g, gained)
    if g.state.combat.attackers or g.state.combat.blockers:
        removal.review(g)
    if orphans := _orphans(g):
        g.note(f"{g.names(orphans)} would be controlled by a player who has left, and is exiled", "800.4a")
        happening.happen(g, [moving.move(g, oid, Zone.EXILE) for oid in orphans], replaceable=False)
    if g.state.marks and phasing.is_anything_out(g):
        phasing.review(g)
    if g.state.zones[Zone.EXILE]:
        happening.happen(g, _returns(g))
    if g.may_meet(t.BoundTo):
        day_and_night.keep_time(g)
    if g.may_meet(t.StateTriggered):
        triggers.notice_states(g)
