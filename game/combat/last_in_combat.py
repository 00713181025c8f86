"""A creature's place in combat, which becomes part of its last known information when it leaves the battlefield."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from apnap.game.combat import damage_assignment
from apnap.game.core import aside
from apnap.game.core.interpreter import Scope, filters, refs
from apnap.game.core.marks import ObjectMark
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.errors import Unsupported
from apnap.model.events import Event
from apnap.model.objects import Entity, Oid

if TYPE_CHECKING:
    from apnap.game.game import Game

    _Fact = Callable[[Game, Oid], tuple[Any, ...]]


def _its_blockers(g: Game, oid: Oid) -> tuple[Oid, ...]:
    return damage_assignment.blockers_of(g, oid)


def _what_it_blocks(g: Game, oid: Oid) -> tuple[Oid, ...]:
    return dict(g.state.combat.blockers).get(oid, ())


def _what_it_attacks(g: Game, oid: Oid) -> tuple[Entity | None, ...]:
    return tuple(whom for creature, whom, _ in g.state.combat.attackers if creature == oid)


def _alone_in(g: Game, oid: Oid) -> tuple[str, ...]:
    parts = {"attacking": g.state.combat.attackers, "blocking": g.state.combat.blockers}
    return tuple(how for how, fighters in parts.items() if [each[0] for each in fighters] == [oid])


def _its_attachments(g: Game, oid: Oid) -> tuple[Oid, ...]:
    return tuple(other for other in aside.present(g) if g.obj(other).host == oid)


# Each fact, with the kinds of node that read it.
_READERS: dict[_Fact, tuple[type, ...]] = {
    _its_blockers: (t.Blocking, t.BlockedBy),
    _what_it_blocks: (t.Blocking, t.BlockedBy),
    _what_it_attacks: (t.AttackedBy, t.Attacking),
    _alone_in: (t.FightingAlone,),
}
_KEPT = {fact: ObjectMark[tuple[Any, ...]](fact.__name__, default=()) for fact in (*_READERS, _its_attachments)}


def _keep(g: Game, oid: Oid, fact: _Fact) -> None:
    if not g.exists(oid) and oid in g.state.last_known and (value := fact(g, oid)):
        _KEPT[fact].set(g, oid, value)


def _recall(g: Game, entity: Entity, fact: _Fact) -> tuple[Any, ...]:
    """What is so or, of a creature that has left the battlefield, what last was."""
    return (_KEPT[fact].of(g.obj(entity)) or fact(g, entity)) if isinstance(entity, Oid) else ()


def remember(g: Game, leaving: Iterable[Oid]) -> None:
    """Called before any of them is taken out of combat."""
    for oid in leaving:
        for fact, readers in _READERS.items():
            if any(map(g.may_meet, readers)):
                _keep(g, oid, fact)


def remember_attachments(g: Game, done: list[Event]) -> None:
    if g.may_meet(t.LastAttachedTo):
        for event in done:
            if event.kind == EventKind.MOVE and event.origin == Zone.BATTLEFIELD and isinstance(event.subject, Oid):
                _keep(g, event.subject, _its_attachments)


def _blocks(g: Game, blocker: Entity, attacker: Entity) -> bool:
    return attacker in _recall(g, blocker, _what_it_blocks) or blocker in _recall(g, attacker, _its_blockers)


@filters(t.Attacking)
def _attacking(wanted: t.Attacking, g: Game, scope: Scope, entity: Entity) -> bool:
    return any(whom in references.named(g, scope, wanted.whom) for whom in _recall(g, entity, _what_it_attacks))


@filters(t.Blocking)
def _blocking(wanted: t.Blocking, g: Game, scope: Scope, entity: Entity) -> bool:
    return any(_blocks(g, entity, attacker) for attacker in references.named(g, scope, wanted.attacker))


@filters(t.BlockedBy)
def _blocked_by(wanted: t.BlockedBy, g: Game, scope: Scope, entity: Entity) -> bool:
    return any(_blocks(g, blocker, entity) for blocker in references.named(g, scope, wanted.blocker))


@filters(t.FightingAlone)
def _fighting_alone(wanted: t.FightingAlone, g: Game, scope: Scope, entity: Entity) -> bool:
    return wanted.how in _recall(g, entity, _alone_in)


@filters(t.LastAttachedTo)
def _last_attached_to(wanted: t.LastAttachedTo, g: Game, scope: Scope, entity: Entity) -> bool:
    return any(entity in _recall(g, host, _its_attachments) for host in references.named(g, scope, wanted.host))


@refs(t.AttackedBy)
def _attacked_by(ref: t.AttackedBy, g: Game, scope: Scope) -> tuple[Entity, ...]:
    attacks = [_recall(g, creature, _what_it_attacks) for creature in references.named(g, scope, ref.attacker)]
    if not all(attacks):
        raise Unsupported("what a creature attacked before it was removed from combat is not modelled")
    attacked = [whom for each in attacks for whom in each if whom is not None]
    # The words name a player or a planeswalker, and so never a battle.
    return tuple(whom for whom in attacked if isinstance(whom, str) or g.is_a(whom, "planeswalker"))
