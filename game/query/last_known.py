"""Last known information (608.2h): an object, with what was attached to it and its part in combat."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from apnap.game.core import aside
from apnap.game.core.interpreter import statuses
from apnap.game.core.marks import ObjectMark
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.errors import Unsupported
from apnap.model.node import find
from apnap.model.objects import Entity, Oid, Snapshot
from apnap.model.terms import Truth, any_of, gt

if TYPE_CHECKING:
    from apnap.game.game import Game

_STATUSES = ("enchanted", "equipped", "modified")
_ASKING = frozenset(map(t.Status, _STATUSES))
_WAS = ObjectMark[tuple[str, ...] | None]("what its attachments made it", default=None)
_HELD = ObjectMark[int]("how many attachments it had", default=0)
WAS_ATTACKING = ObjectMark[bool]("was attacking", default=False)
WAS_BLOCKING = ObjectMark[bool]("was blocking", default=False)
WAS_BLOCKED = ObjectMark[bool]("was blocked", default=False)


def _on(g: Game, host: Oid) -> list[Oid]:
    attached: list[Oid] | None = g.cache.get("attached")
    objects = g.state.objects
    if attached is None:
        attached = g.cache["attached"] = [oid for oid in aside.present(g) if objects[oid].host]
    return [oid for oid in attached if objects[oid].host == host]


def _makes(g: Game, attachment: Oid, host: Oid, status: str) -> bool:
    if status == "modified":  # 700.9
        return g.is_a(attachment, "equipment") or g.controller(attachment) == g.controller(host)
    return g.is_a(attachment, "aura" if status == "enchanted" else "equipment")


def _is(g: Game, oid: Oid, status: str) -> bool:
    was = _WAS.of(g.obj(oid))
    return any(_makes(g, each, oid, status) for each in _on(g, oid)) if was is None else status in was


def snapshot(g: Game, oid: Oid) -> Snapshot:
    """The object as it is, with as much about its attachments as some card of the scenario could ask."""
    known = g.snapshot(oid)
    if known.obj.zone != Zone.BATTLEFIELD or not g.exists(oid):
        return known
    if any(map(g.may_meet, _ASKING)):
        known = _WAS.on_snapshot(known, tuple(status for status in _STATUSES if _is(g, oid, status)))
    if g.may_meet(t.AttachedTo) and (held := _on(g, oid)):
        known = _HELD.on_snapshot(known, len(held))
    return known


@cache
def hosts_named(wanted: t.Filter) -> tuple[t.Ref, ...]:
    hosts = (part.host for part in find(wanted, t.AttachedTo, t.Ref))
    return tuple(host for host in hosts if isinstance(host, t.This | t.Host | t.Role | t.Targeted | t.ThisWay))


def insist_on_all(g: Game, host: Entity) -> None:
    """What was attached to a permanent that has left can be found only until it comes off."""
    if isinstance(host, Oid) and not g.exists(host) and _HELD.of(g.obj(host)) > len(_on(g, host)):
        raise Unsupported("what was attached to a permanent that has left the battlefield is not modelled")


@statuses("enchanted")
def _is_enchanted(g: Game, oid: Oid) -> bool:
    return _is(g, oid, "enchanted")


@statuses("equipped")
def _is_equipped(g: Game, oid: Oid) -> bool:
    return _is(g, oid, "equipped")


@statuses("modified")
def _is_modified(g: Game, oid: Oid) -> Truth:
    return any_of([_is(g, oid, "modified"), *(gt(count, 0) for _, count in g.obj(oid).counters)])


def as_it_stands(g: Game, oid: Oid) -> Snapshot:
    """The object, with what is known of it only from its surroundings."""
    known, combat = snapshot(g, oid), g.state.combat
    if not (combat.attackers or combat.blockers or combat.blocked):
        return known
    parts = {
        WAS_ATTACKING: any(attacker == oid for attacker, _, _ in combat.attackers),
        WAS_BLOCKING: any(blocker == oid for blocker, _ in combat.blockers),
        WAS_BLOCKED: oid in combat.blocked,
    }
    for mark, is_so in parts.items():
        if is_so:
            known = mark.on_snapshot(known, True)
    return known
