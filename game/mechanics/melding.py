"""Melding two cards into one permanent (701.42), and its coming apart as it leaves the battlefield (712.21)."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from apnap.game.combat import participants
from apnap.game.core import copiable, zones
from apnap.game.core.interpreter import Scope, effects
from apnap.game.events import happening, moving
from apnap.game.query import melded_cards, references
from apnap.model import tree as t
from apnap.model.card import Card, MeldedCard
from apnap.model.enums import EventKind, Zone
from apnap.model.errors import Unsupported
from apnap.model.events import Entry, Event
from apnap.model.node import Node, descendants, find
from apnap.model.objects import Obj, Oid, Snapshot

if TYPE_CHECKING:
    from apnap.game.game import Game

_EARLIER = (t.Role, t.Targeted, t.ThisWay, t.Host)
_melded_card = cache(MeldedCard)  # objects are compared by the identity of their cards


def _pair_among(g: Game, cards: list[Oid], node: t.Meld) -> tuple[Oid, Oid] | None:
    """It is the physical cards that count, whatever they were copies of (701.42b)."""
    real = {oid: card for oid in cards if (card := g.obj(oid).card) and card.layout == "meld" and not g.obj(oid).token}
    for one, card in real.items():
        for own in find(card.faces[0], t.Meld):
            for other in (oid for oid in real if real[oid].name == own.partner):
                if own.into is not node.into:
                    raise Unsupported("melding a pair by the ability of another pair is not modelled (701.42b)")
                return one, other
    return None


def _combined(g: Game, pair: tuple[Obj, Obj], back: t.Face) -> Obj:
    aliases = [each.alias for each in pair if each.alias]
    if any(each.commander for each in pair):
        raise Unsupported("melding a commander is not modelled (903.3b)")
    if not set(aliases).isdisjoint(g.setting.counted or ()):
        raise Unsupported("counting the triggers of a card that is melded is not modelled")
    fronts: tuple[tuple[Card, str | None], ...] = tuple((each.card, each.alias) for each in pair if each.card)
    return Obj(_melded_card(back, fronts), Zone.EXILE, pair[0].owner, pair[0].owner, alias=next(iter(aliases), None))


@effects(t.Meld)
def _meld(node: t.Meld, g: Game, scope: Scope) -> None:
    exiled = [oid for oid in references.objects(g, scope, node.what) if g.in_zone(oid, Zone.EXILE)]
    pair = _pair_among(g, exiled, node)
    if pair is None:
        g.note(f"there is no pair of cards to meld into {node.into.name}", "701.42c")
        return
    g.note(f"{g.names(pair)} meld into {node.into.name}", "701.42a")
    known = {oid: g.snapshot(oid) for oid in pair}
    # They are one object from here on, so that its entering is replaced, or forbidden, as that of the back face.
    zones.add(g, both := g.new_id(), _combined(g, (g.obj(pair[0]), g.obj(pair[1])), node.into))
    for oid in pair:
        zones.remove(g, oid, known[oid])
    event = moving.move(g, both, Zone.BATTLEFIELD, player=scope.controller, entry=Entry(tapped=node.attacking))
    done = happening.happen(g, [event] if moving.can_move(g, event) else [])
    if g.exists(both):
        zones.remove(g, both, g.snapshot(both))
        for oid in pair:
            zones.add(g, oid, g.state.last_known.pop(oid).obj)
    entered = [
        each.result for each in done if each.result and (each.subject, each.destination) == (both, Zone.BATTLEFIELD)
    ]
    for permanent in filter(g.exists, entered):
        g.state.aliases.update({each.obj.alias: permanent for each in known.values() if each.obj.alias})
        g.touch()
        if node.attacking:
            participants.enter_attacking(g, [permanent])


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
    if isinstance(node, t.Move):
        return bool(node.beneath and event.destination == Zone.LIBRARY) or isinstance(node.attached_to, _EARLIER)
    return isinstance(node, t.ResultOf) and node.among.when.origin == event.origin


def come_apart(g: Game, event: Event, card: MeldedCard, arrive: Callable[[Game, Event], list[Event]]) -> list[Event]:
    """One permanent has left and two cards arrive. So the move of the second has no subject and no origin, and is
    seen only by what watches for cards to arrive from anywhere."""
    if any(_takes_it_for_one_card(node, event) for node in g.vocabulary.nodes):
        raise Unsupported(f"what another card makes of the two cards of {card.name} is not modelled (712.21c)")
    assert isinstance(event.subject, Oid)
    known, moves = g.state.last_known[event.subject], []
    for (front, alias), result in zip(card.fronts, (event.result, g.new_id()), strict=True):
        obj = known.obj._replace(card=front, alias=alias, copy=None)
        g.state.last_known[part := g.new_id()] = Snapshot(obj, copiable.characteristics(obj), known.controller)
        moves += arrive(g, event._replace(subject=part, result=result))
    first, second = moves
    parts = tuple((move.subject, move.result) for move in moves if isinstance(move.subject, Oid) and move.result)
    g.state.last_known[event.subject] = melded_cards.PARTS.on_snapshot(known, parts)
    return [first._replace(subject=event.subject), second._replace(subject=None, origin=None, tags=())]
