"""Preventing and redirecting damage (614.9, 615), and keeping a life total from falling."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core import picking
from apnap.game.core.interpreter import Scope, amount, effects, fits, holds, natural, replacements
from apnap.game.events import continuous_effects, damage, replacing
from apnap.game.events.replacements import can_be_damaged
from apnap.game.query import in_force, patterns, references
from apnap.model import tree as t
from apnap.model.enums import EventKind, Until, Zone
from apnap.model.errors import Unsupported
from apnap.model.events import Event
from apnap.model.node import find
from apnap.model.objects import Entity, Oid
from apnap.model.state import Floating
from apnap.model.terms import Num, and_, ge, le, least, total

if TYPE_CHECKING:
    from apnap.game.game import Game

_UNPREVENTABLE = "unpreventable"
_END_OF_TURN = t.Duration(Until.END_OF_TURN)


def _is_unpreventable(g: Game, event: Event) -> bool:
    return _UNPREVENTABLE in event.tags or in_force.forbidden(g, event._replace(kind=EventKind.PREVENT))


def _at_most(g: Game, value: Num, most: Num) -> Num:
    return value if g.branch(le(value, most)) else most


# Shields


def _has_rivals(g: Game, scope: Scope) -> bool:
    """Whether the shield might yet meet other damage of the same moment."""
    batch: replacing.Batch = scope.notes[replacing.BATCH]
    when = scope.notes[replacing.APPLYING].effect.when
    later = [event for event, _ in batch.waiting[batch.place :] if event.kind == EventKind.DAMAGE]
    replacing_damage = in_force.in_force(g, t.Replace, EventKind.DAMAGE)
    if any(isinstance(each.effect.how, t.Redirect | t.RedirectPart) for each in replacing_damage):
        return bool(later)
    return any(patterns.concerns(g, scope, when, event) for event in later)


def _share(g: Game, scope: Scope, event: Event, most: Num) -> Num:
    """How much of the shield goes to this event (615.7). Keeping some back stands only if the rest is then spent."""
    player = replacing.affected_player(g, event)
    question = f"how much of the shield meets {g.name_of(event.source)}'s damage to {g.name_of(event.subject)}"
    if isinstance(most, int):
        return g.choose(player, question, "615.7", range(most, -1, -1))
    return g.fresh(player, question, lambda part: and_(ge(part, 0), le(part, most)))


def _spend(g: Game, scope: Scope, event: Event) -> Num:
    """Takes from the shield that is being applied, and gives how much."""
    shield: Floating | None = scope.notes[replacing.APPLYING].floating
    if shield is None or shield.left is None:
        raise Unsupported("a prevention shield that no resolving spell or ability set up is not modelled")
    taken = most = _at_most(g, shield.left, event.amount)
    if _has_rivals(g, scope):
        taken = _share(g, scope, event, most)
        if g.positive(most - taken):
            scope.notes[replacing.BATCH].withheld.add(shield.stamp)
    rest = (shield._replace(left=shield.left - taken),) if g.positive(shield.left - taken) else ()
    g.state.floating = (*(each for each in g.state.floating if each.stamp != shield.stamp), *rest)
    g.touch()
    return taken


@effects(t.RaiseShield)
def _raise_shield(node: t.RaiseShield, g: Game, scope: Scope) -> None:
    if g.positive(size := natural(g, scope, node.size)):
        continuous_effects.start(g, scope, node.effect, _END_OF_TURN)
        g.state.floating = tuple(
            each._replace(left=size) if each.left is None and _redirects_part(each) else each
            for each in g.state.floating
        )
        g.touch()


def _redirects_part(each: Floating) -> bool:
    return isinstance(each.effect, t.Replace) and isinstance(each.effect.how, t.RedirectPart)


@effects(t.DividedShields)
def _divided_shields(node: t.DividedShields, g: Game, scope: Scope) -> None:
    assert isinstance(node.among, t.Target)
    slot = node.among.slot
    for target, share in zip(scope.targets.get(slot, ()), scope.notes.get(f"shares {slot}", ()), strict=True):
        if g.exists(target):
            shield = t.Replace(t.When(EventKind.DAMAGE, t.Is(t.Role("each"))), t.Prevent(share, shield=True))
            with scope.naming("each", target):
                continuous_effects.start(g, scope, shield, _END_OF_TURN)


# Prevention


def _prevented(g: Game, scope: Scope, event: Event, how: t.Prevent) -> Num:
    if _is_unpreventable(g, event):
        return 0
    if how.shield:
        return _spend(g, scope, event)
    return event.amount if how.amount is None else _at_most(g, natural(g, scope, how.amount), event.amount)


@replacements(t.Prevent)
def _prevent(how: t.Prevent, g: Game, scope: Scope, event: Event) -> replacing.Replaced:
    """Its other effects happen even if nothing is prevented (615.12)."""
    prevented = _prevented(g, scope, event, how)
    if g.may_meet(EventKind.PREVENTED) and EventKind.PREVENTED in g.vocabulary.events and g.positive(prevented):
        _note_prevention(scope, event, prevented)
    rest = event._replace(amount=event.amount - prevented) if g.positive(prevented) else event
    return replacing.Replaced(rest, how.then and _sequel(g, scope, event, how, prevented))


def _note_prevention(scope: Scope, event: Event, prevented: Num) -> None:
    """One effect prevents simultaneous damage once, however many the sources (615.13)."""
    noted, key = scope.notes[replacing.BATCH].prevented, (scope.notes[replacing.APPLYING].key, event.subject)
    before = noted[key].amount if key in noted else 0
    noted[key] = Event(EventKind.PREVENTED, event.subject, amount=before + prevented)


def _sequel(g: Game, scope: Scope, event: Event, how: t.Prevent, prevented: Num) -> t.Effect | None:
    assert how.then is not None
    scope.applied = frozenset()  # what follows is no part of the damage event (615.5)
    references.remember_amount(g, scope, "prevented", prevented)
    if not how.lumped:
        return how.then
    roles = [getattr(event, role) for role in ("subject", "source") if references.mentions(how.then, t.Role(role))]
    lumps = scope.notes[replacing.BATCH].lumps
    first: Scope = lumps.setdefault((scope.notes[replacing.APPLYING].key, *roles), scope)
    if first is scope:
        return how.then
    assert first.event is not None
    first.event = first.event._replace(amount=first.event.amount + event.amount)
    references.remember_amount(g, first, "prevented", amount(g, first, t.AmountThisWay("prevented")) + prevented)
    return None


@replacements(t.PreventPart)
def _prevent_part(how: t.PreventPart, g: Game, scope: Scope, event: Event) -> replacing.Replaced:
    return _prevent(t.Prevent(how.amount), g, scope, event)


@replacements(t.Also)
def _also(how: t.Also, g: Game, scope: Scope, event: Event) -> replacing.Replaced:
    return replacing.Replaced(event._replace(), how.effect)  # a new event, for the effect has done its work


# Redirection


def _new_recipient(g: Game, scope: Scope, event: Event, to: t.Ref) -> Entity | None:
    """With nothing there to take the damage, the effect does nothing (614.9)."""
    if in_force.forbidden(g, event._replace(kind=EventKind.REDIRECT)):
        return None
    return next((entity for entity in references.present(g, scope, to) if can_be_damaged(g, entity)), None)


@replacements(t.Redirect)
def _redirect(how: t.Redirect, g: Game, scope: Scope, event: Event) -> replacing.Replaced:
    to = _new_recipient(g, scope, event, how.to)
    return replacing.Replaced(event if to is None else event._replace(subject=to))


@replacements(t.RedirectPart)
def _redirect_part(how: t.RedirectPart, g: Game, scope: Scope, event: Event) -> replacing.Replaced:
    to = _new_recipient(g, scope, event, how.to)
    if to is None:
        return replacing.Replaced(event)
    moved = _spend(g, scope, event)
    scope.notes[replacing.BATCH].waiting.append((event._replace(subject=to, amount=moved), scope.applied))
    return replacing.Replaced(event._replace(amount=event.amount - moved))


# Sources


@effects(t.ChooseSource)
def _choose_source(node: t.ChooseSource, g: Game, scope: Scope) -> None:
    """609.7a: a permanent, a spell, an emblem, or an object that something which is waiting refers to."""
    state = g.state
    stacked = [g.obj(oid).context for oid in g.zone(Zone.STACK)]
    shields = [each.context for each in state.floating if isinstance(each.effect, t.Replace)]
    contexts = [*filter(None, stacked), *shields, *(each.context for each in state.delayed)]
    named = [oid for context in contexts for oid in references.mentioned(context._replace(follows=()))]
    # What an object has become is referred to only by what goes on to move it, or by an effect that waits.
    movers = [obj.context for obj in map(g.obj, g.zone(Zone.STACK)) if obj.ability is None or find(obj.ability, t.Move)]
    later = [*filter(None, movers), *shields, *(each.context for each in state.delayed)]
    named += [oid for context in later for oid in references.mentioned(context.follows)]
    everything = dict.fromkeys([*g.zone(Zone.BATTLEFIELD), *g.zone(Zone.STACK), *g.zone(Zone.COMMAND), *named])
    known = [oid for oid in everything if g.exists(oid) or oid in state.last_known]
    sources = [oid for oid in known if g.obj(oid).card and g.branch(fits(g, scope, oid, node.filter))]
    chosen = (picking.choose_one(g, scope.controller, "a source", "609.7a", sources),) if sources else ()
    scope.notes["damage source"] = chosen


@effects(t.QualifiedDamage)
def _qualified_damage(node: t.QualifiedDamage, g: Game, scope: Scope) -> None:
    events = damage.damage_events(g, scope, node.damage)
    if holds(g, scope, node.condition):
        if node.unpreventable:
            events = [event._replace(tags=(_UNPREVENTABLE,)) for event in events]
        if node.excess_to is not None:
            events = _with_excess_moved(g, events, references.players(g, scope, node.excess_to))
    damage.deal(g, scope, events)


def _with_excess_moved(g: Game, events: list[Event], players: list[str]) -> list[Event]:
    """This comes before any replacement or prevention (120.4a)."""
    if len(events) > 1:
        raise Unsupported("moving the excess of several simultaneous instances of damage is not modelled")
    if not events or not players or not isinstance(events[0].subject, Oid):
        return events
    event, over = events[0], damage.excess(g, events[0].subject, events)
    return [event._replace(amount=event.amount - over), event._replace(subject=players[0], amount=over)]


# Life totals


def _gained_with_it(g: Game, batch: replacing.Batch, player: str) -> Num:
    """Lifelink, and life that a prevention effect gives, are part of the same damage event (120.4d)."""
    given = [
        natural(g, scope, effect.amount)
        for effect, scope in batch.sequels
        if isinstance(effect, t.GainLife) and player in references.read(g, scope, effect.who)
    ]
    unsure = [effect for effect, _ in batch.sequels if find(effect, t.GainLife) and not isinstance(effect, t.GainLife)]
    if unsure or (given and any(in_force.in_force(g, kind, EventKind.GAIN_LIFE) for kind in (t.Replace, t.Forbid))):
        raise Unsupported("a floor under a life total, with life gain that other effects decide, is not modelled")
    return total([*given, *(e.amount for e in batch.settled if e.kind == EventKind.GAIN_LIFE and e.player == player)])


@replacements(t.LifeFloor)
def _life_floor(how: t.LifeFloor, g: Game, scope: Scope, event: Event) -> replacing.Replaced:
    assert event.player is not None
    spare = g.life(event.player) - how.least
    if not g.positive(spare + 1):
        return replacing.Replaced(event)
    gained = _gained_with_it(g, scope.notes[replacing.BATCH], event.player)
    others = [
        each
        for each in in_force.in_force(g, t.Replace, EventKind.LOSE_LIFE)
        if type(each.effect.how) is not t.LifeFloor
    ]
    if others and g.positive(gained):
        raise Unsupported("a floor under a life total, with life both gained and lost by replacement, is not modelled")
    return replacing.Replaced(event._replace(amount=least(event.amount, spare + gained)))
