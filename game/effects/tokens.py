"""Instructions that create tokens (111) and emblems (114)."""

from __future__ import annotations

from collections import Counter
from functools import cache
from typing import TYPE_CHECKING

from apnap.game import combat, copying, faces, happening, moving, references, zones
from apnap.game.amounts import natural
from apnap.game.interpreter import Scope, effects
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.errors import Unsupported
from apnap.model.events import Entry, Event
from apnap.model.objects import Obj, Oid, with_counters
from apnap.model.terms import Num, total
from apnap.model.tree.actions import Emblem

if TYPE_CHECKING:
    from apnap.game.game import Game

_ATTACKING = "attacking"


def _definitions(g: Game, scope: Scope, node: t.CreateTokens) -> list[t.Face]:
    if isinstance(node.token, t.Face):
        return [copying.altered(g, scope, faces.named_token(node.token), node.exceptions)]
    originals = [oid for oid in references.read(g, scope, node.token) if isinstance(oid, Oid)]
    for obj in map(g.obj, originals):
        if obj.card and obj.card.layout in faces.DOUBLE_FACED and obj.copy is None and obj.face_down is None:
            raise Unsupported("a token copy of a double-faced card is not modelled (707.8a)")
    return [copying.copied_face(g, scope, oid, node.exceptions) for oid in originals]


def _entries(g: Game, scope: Scope, node: t.CreateTokens) -> list[Entry]:
    """One for each host. With none, an Aura token is not created (303.4i), and any other is unattached."""
    entry = Entry(tapped=node.tapped)
    for kind, count in node.counters:
        if g.positive(number := natural(g, scope, count)):
            entry = entry._replace(counters=with_counters(entry.counters, kind, number))
    if node.attached_to is None:
        return [entry]
    hosts = references.present(g, scope, node.attached_to)
    return [entry._replace(host=host, host_named=True) for host in hosts or [None]]


def token_events(g: Game, scope: Scope, node: t.CreateTokens) -> list[Event]:
    events = []
    tags = ("effect",) * (not scope.paying) + (_ATTACKING,) * node.attacking
    for player in references.actors(g, scope, node.who, ordered=False):
        count = natural(g, scope, node.count)
        parts = tuple((face, count * copies) for face, copies in Counter(_definitions(g, scope, node)).items())
        events += [
            Event("create_tokens", None, player, tags=tags, parts=parts, entry=entry)
            for entry in _entries(g, scope, node)
        ]
    return events


def _merged(events: list[Event]) -> list[Event]:
    """The tokens that one player creates in one way at one time are a single event."""
    merged: dict[Event, dict[t.Face, Num]] = {}
    for event in events:
        parts = merged.setdefault(event._replace(parts=()), {})
        for face, count in event.parts:
            parts[face] = parts.get(face, 0) + count
    return [event._replace(parts=tuple(parts.items()), amount=total(parts.values())) for event, parts in merged.items()]


def create(g: Game, scope: Scope, events: list[Event]) -> None:
    done = [event for event in happening.happen(g, _merged(events), scope) if event.origin == moving.NOWHERE]
    created = [event.result for event in done if event.result]
    for event in done:
        if isinstance(event.subject, Oid):
            scope.follows.pop(event.subject, None)
    if any(_ATTACKING in event.tags for event in events):
        combat.enter_attacking(g, created)
    references.remember(g, scope, "created", created)


@effects(t.CreateTokens)
def _create(node: t.CreateTokens, g: Game, scope: Scope) -> None:
    create(g, scope, token_events(g, scope, node))


@cache
def _emblem_card(abilities: tuple[t.Ability, ...]) -> Card:
    return Card("an emblem", (t.Face("", abilities=abilities),), "emblem")


@effects(Emblem)
def _emblem(node: Emblem, g: Game, scope: Scope) -> None:
    for player in references.players(g, scope, node.who):
        zones.add(g, g.new_id(), Obj(_emblem_card(node.abilities), "command", player, player, g.new_stamp()))
        g.note(f"{player} gets an emblem", "114.2")
    happening.announce(g, [])
