"""Which events of a combat a text can hear, and what it learns from each."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from apnap.game.query import patterns
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.events import Event
from apnap.model.facets import Facet
from apnap.model.node import Node, descendants
from apnap.model.objects import Entity, Oid
from apnap.verify.shortcuts.combat import texts
from apnap.verify.shortcuts.combat.front import Front
from apnap.verify.shortcuts.combat.occasions import DECLARATIONS
from apnap.verify.shortcuts.combat.sight import Sight, Unforeseeable
from apnap.verify.shortcuts.combat.texts import Text

if TYPE_CHECKING:
    from apnap.game.game import Game

THIS = t.Is(t.This())


def heard(
    g: Game, text: Text, when: t.When, events: list[Event], *, astray: set[Oid], restless: set[Oid]
) -> Iterator[Event]:
    """Those that are `astray` may leave the battlefield in any way, and the `restless` may come to fit any filter."""
    for usual in (each for each in events if each.kind == when.kind):
        event = usual
        if event.kind == EventKind.MOVE and event.subject in astray:
            event = event._replace(destination=when.destination or event.destination, tags=when.tags)
        elif event.kind in (*DECLARATIONS, EventKind.STEP, EventKind.LOSE_GAME):
            event = event._replace(tags=when.tags)
        if event.destination == Zone.BATTLEFIELD or not patterns.could_match(when.but(without=()), event):
            continue
        roles = ((when.subject, event.subject), (when.player, event.player), (when.source, event.source))
        if all(wanted is None or _may_fit(g, text, when, wanted, entity, restless) for wanted, entity in roles):
            if "alone" in (*when.tags, *when.without):  # which turns on all the other fights
                raise Unforeseeable
            yield event


def _may_fit(g: Game, text: Text, when: t.When, wanted: t.Filter, entity: Entity | None, restless: set[Oid]) -> bool:
    if entity is None:
        return True
    if wanted is THIS:
        return entity == text.scope.source
    is_elsewhere = when.kind == EventKind.MOVE and when.origin != Zone.BATTLEFIELD and isinstance(entity, Oid)
    if is_elsewhere or entity in restless:
        return True
    tests = filter(texts.is_fixed, texts.conjuncts(wanted))
    return all(g.fits(entity, test, text.scope) is not False for test in tests)


def named(g: Game, text: Text, events: list[Event]) -> Iterator[Oid]:
    """The objects that its references can name, beyond those that other live texts name or make."""
    nodes = {node for tree in text.trees for node in descendants(tree, t.When) if isinstance(node, t.Ref)}
    source = text.scope.source
    yield from text.known
    if source is not None and t.This() in nodes:
        yield source
    if source is not None and t.Host() in nodes and isinstance(host := g.obj(source).host, Oid):
        yield host
    for role in (node.name for node in nodes if isinstance(node, t.Role)):
        yield from (oid for event in events if isinstance(oid := getattr(event, role, None), Oid))


def see(g: Game, front: Front, sight: Sight, event: Event, text: Text) -> None:
    """Brings into sight whether the event happens, and all of it that the text could tell."""
    subject = event.subject
    if event.kind in (EventKind.GAIN_LIFE, EventKind.LOSE_LIFE):
        sight.lives.update([event.player] if event.player else [])
        sight.fighters |= {oid for oid, each in front.fighters.items() if each.lifelink}
    elif event.kind == EventKind.LOSE_GAME:
        sight.lives.update([event.player] if event.player else [])
    elif event.kind in (EventKind.DAMAGE, EventKind.BLOCK):
        pairs = {*front.clashes(), *front.attacks()}
        sight.clashes |= pairs & {(event.source, subject), (subject, event.source)}
    elif not isinstance(subject, Oid):
        return
    elif event.kind == EventKind.REMOVE_COUNTERS or subject not in front.fighters:
        sight.fates.add(subject)
        sight.clashes |= {pair for pair in front.attacks() if pair[1] == subject and event.kind != EventKind.MOVE}
    elif event.kind != EventKind.MOVE or not _lets_it_go(text.node):
        sight.fighters.add(subject)
    elif _only_counts(text) and event.origin == Zone.BATTLEFIELD:
        sight.count(subject, (id(text), event.destination))
        sight.count(subject, (g.obj(subject).owner, g.obj(subject).counters))
    else:
        sight.fates.add(subject)


def _lets_it_go(node: object) -> bool:
    """Whether a creature that would die still leaves the battlefield."""
    return isinstance(node.how, t.ChangeDestination) if isinstance(node, t.Replace) else not isinstance(node, t.Forbid)


def _only_counts(text: Text) -> bool:
    """Whether it does the same for each death that it hears."""
    tests = [each for when in text.patterns for each in (when.subject, when.player, when.source) if each is not None]
    is_blind = not any(Facet.EVENT in node.own_reads() for tree in text.trees for node in _beside_patterns(tree))
    is_sure = all(map(texts.is_fixed, tests)) and all(when.origin == Zone.BATTLEFIELD for when in text.patterns)
    is_simple = isinstance(text.node, t.Triggered) and not (
        text.node.per or any(w.tags or w.without for w in text.patterns)
    )
    return is_blind and is_sure and is_simple


def _beside_patterns(tree: Node) -> list[Node]:
    return [node for node in descendants(tree, t.When) if not isinstance(node, t.When)]
