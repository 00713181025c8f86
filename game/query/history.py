"""What has happened this turn."""

from __future__ import annotations

from functools import reduce
from itertools import takewhile
from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, filters, fits, holds, quantities
from apnap.game.query import last_known, patterns, references, unlisted_past
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.events import Event
from apnap.model.node import descendants
from apnap.model.objects import Entity, Oid
from apnap.model.state import Memory
from apnap.model.terms import Num, Truth, greatest, total

if TYPE_CHECKING:
    from apnap.game.game import Game


def can_be_asked_about(g: Game, event: Event) -> bool:
    """By some card of the scenario."""
    if not g.vocabulary.recalled:
        return False
    if unlisted_past.is_unlisted(event):
        return any(when.kind == event.kind for when in g.vocabulary.recalled)
    links_a_spell = "resolve" in event.tags and not g.vocabulary.kinds.isdisjoint((t.SpellOf, t.WasNth))
    return links_a_spell or any(patterns.could_match(when, event) for when in g.vocabulary.recalled)


def record(g: Game, events: list[Event]) -> None:
    for event in events:
        if g.engine.remembers(g, event):
            involved = [oid for oid in (event.subject, event.source, event.result) if isinstance(oid, Oid)]
            g.state.history += (Memory(event, tuple((oid, last_known.as_it_stands(g, oid)) for oid in involved)),)
            g.touch_only(["history"])


def note_use(g: Game, how: str, source: Oid | None, ability: t.Ability | None) -> None:
    """An ability is "activated" or "resolved". Only one that counts its own uses is remembered."""
    if g.may_meet(t.Happened) and ability is not None and t.uses(how) in descendants(ability):
        record(g, [Event(EventKind.USE, source, detail=how)])


def _as_it_was(g: Game, memory: Memory) -> Game:
    """The game, with the objects of a past event as they then were."""
    past = g.fork()
    past.layered = g.layers().copy()
    for oid, snapshot in memory.objects:
        past.state.objects[oid] = snapshot.obj
        past.layered.chars[oid] = snapshot.characteristics
        past.layered.controllers[oid] = snapshot.controller
    return past


def is_of(g: Game, scope: Scope, when: t.When, memory: Memory) -> bool:
    if unlisted_past.is_unlisted(memory.event):
        return unlisted_past.matches(g, scope, when, memory.event)
    return patterns.could_match(when, memory.event) and patterns.matches(
        _as_it_was(g, memory), scope, when, patterns.as_seen(when, memory.event)
    )


def this_turn(g: Game, scope: Scope, when: t.When) -> list[Event]:
    return [memory.event for memory in g.state.history if is_of(g, scope, when, memory)]


@quantities(t.Since)
def _since(node: t.Since, g: Game, scope: Scope) -> Num:
    recent = takewhile(lambda memory: not is_of(g, scope, node.start.when, memory), reversed(g.state.history))
    return sum(is_of(g, scope, node.among.when, memory) for memory in recent)


@quantities(t.Participants)
def _participants(node: t.Participants, g: Game, scope: Scope) -> Num:
    events = this_turn(g, scope, node.among.when)
    if node.role != "player" and (unknown := next(filter(unlisted_past.is_unlisted, events), None)):
        raise unlisted_past.refusal(unknown)
    return len({getattr(event, node.role) for event in events} - {None})


@quantities(t.OfPastSpells)
def _of_past_spells(node: t.OfPastSpells, g: Game, scope: Scope) -> Num:
    values = []
    for memory in (each for each in g.state.history if is_of(g, scope, node.among.when, each)):
        if unlisted_past.is_unlisted(memory.event):
            raise unlisted_past.refusal(memory.event)
        values.append(g.semantics.stats["mana_value"](_as_it_was(g, memory), memory.event.subject))
    return reduce(greatest, values) if node.greatest and values else total(values)


@quantities(t.PlayersOfWhom)
def _players_of_whom(node: t.PlayersOfWhom, g: Game, scope: Scope) -> Num:
    """A player who has no name yet has done nothing, and one who has left still did what they did (800.4i)."""
    count = 0
    for player in list(g.state.sides):
        with scope.naming("candidate", player):
            count += g.branch(fits(g, scope, player, node.who)) and holds(g, scope, node.fact)
    return count


@filters(t.ResultOf)
def _result_of(node: t.ResultOf, g: Game, scope: Scope, entity: Entity) -> Truth:
    return any(event.result == entity for event in this_turn(g, scope, node.among.when))


def _spell_that_was(g: Game, entity: Entity) -> Entity:
    """The spell that a permanent was, or is about to come of; anything else stands for itself."""
    for event in (memory.event for memory in g.state.history):
        if event.result == entity and "resolve" in event.tags and event.subject is not None:
            return event.subject
    top = next(reversed(g.zone(Zone.STACK)), None)
    if top is not None and isinstance(entity, Oid) and _is_about_to_enter(g, entity, top):
        return top
    return entity


def _is_about_to_enter(g: Game, permanent: Oid, spell: Oid) -> bool:
    """While its entering is being replaced, a permanent is known only as it would be (614.12)."""
    obj = g.obj(permanent)
    unborn = not g.exists(permanent) and obj.zone == Zone.BATTLEFIELD and permanent > spell
    return unborn and g.depth > 0 and obj.card is g.obj(spell).card


@filters(t.SpellOf)
def _spell_of(node: t.SpellOf, g: Game, scope: Scope, entity: Entity) -> Truth:
    return any(_spell_that_was(g, each) == entity for each in references.named(g, scope, node.ref))


@filters(t.WasNth)
def _was_nth(node: t.WasNth, g: Game, scope: Scope, entity: Entity) -> Truth:
    subjects = [event.subject for event in this_turn(g, scope, node.among.when)]
    return subjects[node.place - 1 : node.place] == [_spell_that_was(g, entity)]
