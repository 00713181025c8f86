"""Finding the cards that a melded or merged permanent became (712.21c, 730.3c). A scope follows the permanent to the
first of them, and what is last known of the permanent leads to all."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from apnap.game.core import copiable
from apnap.game.core.interpreter import Scope
from apnap.game.core.marks import ObjectMark
from apnap.model import tree as t
from apnap.model.card import MeldedCard
from apnap.model.enums import EventKind, Zone
from apnap.model.errors import Unsupported
from apnap.model.events import Event
from apnap.model.node import Node, descendants
from apnap.model.objects import Entity, Oid, Snapshot

if TYPE_CHECKING:
    from apnap.game.game import Game

# For each card, an id that stands for it while it was melded, and what it became.
PARTS = ObjectMark[tuple[tuple[Oid, Oid], ...]]("melded of", default=())
_EARLIER = (t.Role, t.Targeted, t.ThisWay, t.Host)


def _may_come_apart(g: Game) -> bool:
    return g.may_meet(t.Meld) or g.may_meet(t.Merges)


def _parts(g: Game, scope: Scope, entity: Entity) -> dict[Oid, Oid]:
    known = g.state.last_known.get(entity) if isinstance(entity, Oid) and entity in scope.follows else None
    return {} if known is None else dict(PARTS.of(known.obj))


def taken_apart(g: Game, scope: Scope, entities: Sequence[Entity], but: Sequence[Entity] = ()) -> Sequence[Entity]:
    """With its parts, which the scope can then follow, in place of each melded permanent that it has followed."""
    if not _may_come_apart(g):
        return entities
    found: list[Entity] = []
    for entity in entities:
        parts = {} if entity in but else _parts(g, scope, entity)
        scope.follows.update(parts)
        found += parts or [entity]
    return found


def refuse_to_read(g: Game, scope: Scope, entities: Iterable[Entity]) -> None:
    """For where a tree does not say whether the text asked about "that creature", which was one, or "that card"."""
    for entity in entities if _may_come_apart(g) else ():
        if _parts(g, scope, entity):
            raise Unsupported(
                f"telling whether an effect asks about {g.name_of(entity)} or its cards is not modelled (712.21e)"
            )


def refuse_if_moved_on(g: Game, scope: Scope, entities: Iterable[Entity]) -> None:
    """Once its cards have been moved again, even "it" may mean them."""
    for entity in entities if _may_come_apart(g) else ():
        if any(card in scope.follows for card in _parts(g, scope, entity).values()):
            refuse_to_read(g, scope, [entity])


def _takes_it_for_one_card(node: Node, event: Event) -> bool:
    """Whether the node might need both cards, and would be given only one."""
    if isinstance(node, t.When):
        asks_for_cards = node.subject is not None and t.Status("card") in descendants(node.subject)
        leaves = (
            node.kind == EventKind.MOVE
            and node.origin == event.origin
            and node.destination in (None, event.destination)
        )
        return (leaves and asks_for_cards) or (node.kind == EventKind.SHUFFLE and event.detail == "shuffled")
    if isinstance(node, t.LiesAbove):
        return event.destination == Zone.GRAVEYARD
    if isinstance(node, t.Move):
        return bool(node.beneath and event.destination == Zone.LIBRARY) or isinstance(node.attached_to, _EARLIER)
    return isinstance(node, t.ResultOf) and node.among.when.origin == event.origin


def _refuse_to_part_ways(g: Game, event: Event, card: MeldedCard) -> None:
    """An effect that replaces the move is taken to apply to every component, or to none."""
    if event.destination == Zone.COMMAND:
        raise Unsupported("a merged commander that goes straight to the command zone is not modelled (903.9c)")
    if card.components[0].token:
        moves = [each.when for each in g.vocabulary.nodes if isinstance(each, t.Replace)]
        if any(when.kind == EventKind.MOVE and t.Status("card") in descendants(when) for when in moves):
            raise Unsupported("replacing the move of the cards in a merged token is not modelled (730.3e)")


def come_apart(g: Game, event: Event, card: MeldedCard, arrive: Callable[[Game, Event], list[Event]]) -> list[Event]:
    """One permanent has left and several cards arrive. So the move of each but the first has no subject and no origin,
    and is seen only by what watches for cards to arrive from anywhere."""
    if any(_takes_it_for_one_card(node, event) for node in g.vocabulary.nodes):
        raise Unsupported(f"what another card makes of the cards of {card.name} is not modelled (712.21c)")
    assert isinstance(event.subject, Oid)
    _refuse_to_part_ways(g, event, card)
    known, moves = g.state.last_known[event.subject], []
    for component, result in zip(card.components, (event.result, *g.new_ids(len(card.components) - 1)), strict=True):
        obj = known.obj._replace(**component._asdict(), copy=None)
        g.state.last_known[part := g.new_id()] = Snapshot(obj, copiable.characteristics(obj), known.controller)
        moves += arrive(g, event._replace(subject=part, result=result))
    first, *others = moves
    parts = tuple((move.subject, move.result) for move in moves if isinstance(move.subject, Oid) and move.result)
    g.state.last_known[event.subject] = PARTS.on_snapshot(known, parts)
    return [
        first._replace(subject=event.subject),
        *(each._replace(subject=None, origin=None, tags=()) for each in others),
    ]
