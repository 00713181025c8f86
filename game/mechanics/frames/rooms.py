"""Locking and unlocking the doors of a Room (709.5). What a locked door hides is in `copiable`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.constraints import timing
from apnap.game.core import copiable
from apnap.game.core.interpreter import Scope, effects, quantities
from apnap.game.costs import mana_abilities, payment
from apnap.game.events import happening
from apnap.game.query import references
from apnap.game.stack import activating
from apnap.game.stack.announcing import Announce
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.errors import Absent
from apnap.model.events import Event
from apnap.model.objects import Oid, Player

if TYPE_CHECKING:
    from apnap.game.game import Game


def doors(g: Game, oid: Oid, *, unlocked: bool) -> dict[str, t.Face]:
    obj = g.obj(oid)
    halves = copiable.copiable(obj).doors if obj.zone == Zone.BATTLEFIELD else ()
    open_doors = copiable.UNLOCKED.of(obj)
    return {door: half for door, half in zip(t.DOORS, halves, strict=False) if (door in open_doors) == unlocked}


def _set(g: Game, oid: Oid, door: str, *, unlocked: bool) -> None:
    others = set(copiable.UNLOCKED.of(g.obj(oid))) - {door}
    copiable.UNLOCKED.set(g, oid, tuple(sorted(others | {door} if unlocked else others)))


def _unlock(g: Game, player: Player, oid: Oid, door: str) -> None:
    g.note(f"{player} unlocks {doors(g, oid, unlocked=False)[door].name}", "709.5c")
    _set(g, oid, door, unlocked=True)
    tags = () if doors(g, oid, unlocked=False) else ("fully",)
    happening.announce(g, [Event(EventKind.UNLOCK, oid, player, detail=door, tags=tags)])


def pay_to_unlock(g: Game, player: Player, room: Oid, announce: Announce = Announce()) -> None:
    """The special action (116.2m). `announce.face` is the half, if one is named."""
    locked = doors(g, room, unlocked=False)
    meant = [door for door in locked if announce.face is None or door == t.DOORS[announce.face]]
    if not meant:
        raise Absent(f"{g.name_of(room)} has no such locked door", "709.5e")
    g.require(f"{player} cannot unlock {g.name_of(room)}", timing.may_unlock(player, room, activating.moment(g)))
    door = g.choose(player, "which door to unlock", "709.5e", meant, lambda each: locked[each].name)
    if (symbols := locked[door].cost) is None:
        raise Absent(f"{locked[door].name} has no mana cost to pay", "118.6")
    activating.pin(g, announce)
    g.pinned.add(room)
    action, scope = Event(EventKind.UNLOCK, room, player, detail=door), Scope(room, player)
    costs = (t.ManaCost(symbols),)
    payment.pay(g, scope, costs, mana_abilities.Purse(announce.pay, action=action), action)
    if g.exists(room):
        _unlock(g, player, room, door)


@effects(t.Unlock, t.Lock)
def _turn_a_key(node: t.Unlock | t.Lock, g: Game, scope: Scope) -> None:
    locks = isinstance(node, t.Lock)
    rooms = references.permanents(g, scope, node.what)
    options = {(oid, door): half for oid in rooms for door, half in doors(g, oid, unlocked=locks).items()}
    if not options:
        scope.shortfalls += 1
        return
    rule = "709.5g" if locks else "709.5f"
    oid, door = g.choose(scope.controller, "a door", rule, list(options), lambda each: options[each].name)
    if locks:
        g.note(f"{scope.controller} locks {options[oid, door].name}", rule)
        _set(g, oid, door, unlocked=False)
        happening.announce(g, [])
    else:
        _unlock(g, scope.controller, oid, door)


@quantities(t.UnlockedDoors)
def _unlocked_doors(node: t.UnlockedDoors, g: Game, scope: Scope) -> int:
    rooms = [oid for oid in references.read(g, scope, node.among) if isinstance(oid, Oid)]
    names = [half.name for oid in rooms for half in doors(g, oid, unlocked=True).values()]
    return len(set(names)) if node.by_name else len(names)
