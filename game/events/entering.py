"""Entering the battlefield: effects are judged by the permanent as it would be there (614.12), and an Aura needs
a host (303.4f-i)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.constraints import attachment
from apnap.constraints.prohibitions import not_forbidden
from apnap.game.core import aside, picking
from apnap.game.core.interpreter import holds
from apnap.game.events import moving, replacements, replacing
from apnap.game.layers import system
from apnap.game.query import filters, in_force, patterns, references
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.errors import Unsupported
from apnap.model.events import Entry, Event
from apnap.model.node import descendants
from apnap.model.objects import Entity, Oid, Stamp, index, with_counters
from apnap.model.terms import any_of

if TYPE_CHECKING:
    from apnap.game.game import Game

_ITSELF = t.Is(t.This())
_LOYALTY, _DEFENSE = ("planeswalker", "loyalty", "306.5b"), ("battle", "defense", "310.4b")


def _present(g: Game, event: Event) -> Game:
    """What is moved as a permanent enters moves at the same time as it, and so still has its say."""
    return g.opening if g.opening is not None and event.subject in g.opening.state.entering else g


def future(g: Game, event: Event) -> Game:
    """The game as it is, and in it this one permanent as it would be, as `event.result`. It is in no zone's list, so
    it adds to no count, and the object that it comes of is still where it was."""
    ahead: Game | None = g.cache.get(("future", event))
    if ahead is None:
        assert isinstance(event.subject, Oid) and event.result is not None
        ahead = g.cache["future", event] = _present(g, event).fork()
        if g.opening is not None:
            known = {each.stamp for each in ahead.state.floating}
            changes = [each for each in g.state.floating if event.result in each.affected and each.stamp not in known]
            ahead.state.floating += tuple(changes)
        ahead.state.objects[event.result] = moving.successor(g, event, Stamp(g.state.clock + 1))
        ahead.state.foreseen = event.result
        ahead.touch()
        moving.carry_effects_over(ahead, event)
        # Its own abilities are read in the present game, where this stands in for it until it is there.
        g.state.last_known[event.result] = ahead.snapshot(event.result)
    return ahead


def _may_be_affected(g: Game, event: Event) -> bool:
    return (
        bool(g.state.floating)
        or g.may_meet((t.Replace, EventKind.MOVE))
        or g.may_meet((t.Replace, EventKind.PUT_COUNTERS))
    )


def counter_events(event: Event) -> list[Event]:
    """Counters that a permanent enters with are put on it, by its controller (122.6)."""
    return [
        Event(
            EventKind.PUT_COUNTERS, event.result, event.player, amount=count, detail=kind, tags=("effect", "entering")
        )
        for kind, count in event.entry.counters
    ]


def _own_effects(g: Game, ahead: Game, permanent: Oid, card: Entity | None) -> list[replacing.Effect]:
    """Of its own abilities, only those about itself alone can change how it enters."""
    found: list[replacing.Effect] = []
    abilities = index(aside.but_for_keywords(ahead, permanent)).static
    for place, static in enumerate(abilities):
        effect = static.effect
        if isinstance(effect, t.Replace) and effect.when.subject is not None and Zone.BATTLEFIELD in static.zones:
            subject, scope = effect.when.subject, ahead.scope(permanent)
            if _ITSELF in descendants(effect.how):
                scope.notes[filters.ENTERS_FROM] = card
            alone = subject is _ITSELF or (isinstance(subject, t.AllOf) and _ITSELF in subject.parts)
            about_entering = effect.when.destination == Zone.BATTLEFIELD or effect.when.kind == EventKind.PUT_COUNTERS
            if alone and about_entering and holds(g, scope, static.condition):
                found.append(in_force.Active(effect, scope, (permanent, static, abilities[:place].count(static))))
    return found


def _keeps_intrinsic_counters(ahead: Game, permanent: Oid, card_type: str) -> bool:
    """It is an ability that gives a planeswalker or a battle its counters (306.5b, 310.4b)."""
    return ahead.is_a(permanent, card_type) and not system.has_lost_all_abilities(ahead, permanent)


def replacements_for(g: Game, event: Event) -> list[replacing.Effect]:
    assert event.result is not None and event.player is not None
    found = []
    face = moving.entering_face(g, event)
    card_type, kind, rule = _DEFENSE if "battle" in face.types else _LOYALTY
    if face.loyalty is not None and _keeps_intrinsic_counters(future(g, event), event.result, card_type):
        how = t.EntersWithCounters(kind, face.loyalty)
        found.append(replacements.by_rule(f"its printed {kind} ({rule})", event.player, event, how))
    if not _may_be_affected(g, event):
        return found
    present = _present(g, event)
    outside = in_force.in_force(present, t.Replace, EventKind.MOVE)
    if event.entry.counters:
        outside = outside + in_force.in_force(present, t.Replace, EventKind.PUT_COUNTERS)
    if present is not g:  # but one that has been used up is gone
        outside = [each for each in outside if each.floating is None or each.floating in g.state.floating]
    has_own = any(isinstance(static.effect, t.Replace) for static in index(face.abilities).static)
    if not outside and not has_own and not g.may_meet(t.Grant):
        return found
    ahead = future(g, event)
    arrived = event._replace(subject=event.result)
    for each in (*_own_effects(g, ahead, event.result, event.subject), *outside):
        when = each.effect.when
        if when.kind == EventKind.PUT_COUNTERS:
            applies = any(patterns.matches(ahead, each.scope, when, put) for put in counter_events(event))
        elif when.destination == Zone.BATTLEFIELD:
            applies = patterns.matches(ahead, each.scope, when, arrived)
        else:
            applies = patterns.matches(g, each.scope, when, event)
        if applies:
            found.append(each)
    return found


def with_counters_replaced(g: Game, each: replacing.Effect, event: Event) -> Event:
    """The move after an effect that watches counters being put on permanents."""
    how, counters = each.effect.how, event.entry.counters
    if not isinstance(how, t.Scale | t.ChangeAmount):
        raise Unsupported("an effect that replaces entering counters with something else is not modelled")
    for put in counter_events(event):
        if patterns.matches(future(g, event), each.scope, each.effect.when, put):
            assert put.detail is not None
            count = g.semantics.replacements[type(how)](how, g, each.scope.about(put), put).event.amount
            counters = with_counters(counters, put.detail, (count if g.positive(count) else 0) - put.amount)
    return event._replace(entry=event.entry._replace(counters=counters))


def is_forbidden(g: Game, event: Event) -> bool:
    """An effect about cards in some zone looks at them there; any other looks at what would enter (614.17d)."""
    if g.setting.witness:
        g.setting.witness(g, "considered", event)
    for each in in_force.as_prohibitions(in_force.in_force(g, t.Forbid, EventKind.MOVE), event):
        if each.when.origin is not None and event.entry.face_down is None:
            if not g.allows(not_forbidden(event, (each,))):
                return True
        elif not future(g, event).allows(not_forbidden(event._replace(subject=event.result), (each,))):
            return True
    return False


def bars_counters(g: Game, event: Event, kind: str) -> bool:
    """Whether the permanent can't be given such counters as it enters."""
    if not g.may_meet((t.Forbid, EventKind.PUT_COUNTERS)):
        return False
    if g.setting.witness:
        g.setting.witness(g, "considered", event._replace(entry=event.entry._replace(counters=((kind, 1),))))
    ahead = future(g, event)
    effects = list(in_force.in_force(_present(g, event), t.Forbid, EventKind.PUT_COUNTERS))
    assert event.result is not None
    own = in_force.of_object(ahead, event.result, t.Forbid, EventKind.PUT_COUNTERS)
    effects += [each for each in own if each.effect.when.subject is _ITSELF]
    put = Event(EventKind.PUT_COUNTERS, event.result, event.player, detail=kind, tags=("effect",))
    return not ahead.allows(not_forbidden(put, in_force.as_prohibitions(effects, put)))


def _without_forbidden_counters(g: Game, event: Event) -> Event:
    kept = tuple([(kind, count) for kind, count in event.entry.counters if not bars_counters(g, event, kind)])
    return (
        event if len(kept) == len(event.entry.counters) else event._replace(entry=event.entry._replace(counters=kept))
    )


def _possible_hosts(g: Game, ahead: Game, aura: Oid) -> tuple[Entity, ...]:
    wanted = [quality for quality in ahead.qualities(aura, "enchant") if quality is not None]
    found = references.candidates(ahead, ahead.scope(aura), wanted[0]) if wanted else []
    ahead.pinned |= g.pinned
    hosts = picking.distinct(ahead, [host for host in found if host != aura])
    for player, side in ahead.state.sides.items():
        if player not in g.state.sides:  # looking ahead gave this player a name
            g.player_at(side.seat)
    return tuple(hosts)


def _choose_host(g: Game, ahead: Game, aura: Oid, event: Event, hosts: tuple[Entity, ...]) -> Entity | None:
    assert event.player is not None
    if not g.branch(any_of(ahead.verdict(attachment.may_choose_host(aura, host)) for host in hosts)):
        return None
    question = f"what {g.name_of(event.subject)} will enchant"
    return ahead.choose(
        event.player, question, "303.4f", hosts, g.name_of, lambda host: [attachment.may_choose_host(aura, host)]
    )


def finally_entering(
    g: Game, event: Event, applied: replacing.Applied, sequels: list[replacing.Sequel]
) -> Event | None:
    """The move once its replacement effects are done, with its host settled."""
    event = _without_forbidden_counters(g, event) if event.entry.counters else event
    permanent, entry = event.result, event.entry
    assert permanent is not None
    if "aura" not in moving.entering_face(g, event).subtypes and not entry.host_named:
        return event
    ahead, host = future(g, event), entry.host
    if not ahead.is_a(permanent, "aura"):
        stays = host is not None and ahead.allows(attachment.may_stay_attached(permanent, host))
        return event._replace(entry=entry._replace(host=host if stays else None))
    loose = future(g, event._replace(entry=entry._replace(host=None)))  # what it will do to its host does not count yet
    if entry.host_named:
        enters = host is not None and loose.allows(attachment.may_enter_on(permanent, host))
    elif enters := loose.allows(
        attachment.has_something_to_enchant(permanent, hosts := _possible_hosts(g, loose, permanent))
    ):
        host = _choose_host(g, loose, permanent, event, hosts)
    if enters:
        return event._replace(entry=entry._replace(host=host))
    g.note(f"{g.name_of(event.subject)} has nothing to enchant, so it does not enter", "303.4g")
    if event.origin == Zone.STACK:
        return replacing.replace(g, event._replace(destination=Zone.GRAVEYARD, entry=Entry()), applied, sequels)
    return None
