"""Instructions that let a player cast a card: now (608.2g), later, or on other terms."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from apnap.game.core import picking, zones
from apnap.game.core.interpreter import (
    Scope,
    effects,
)
from apnap.game.events import happening, moving, replacing
from apnap.game.events.replacements import by_rule
from apnap.game.query import references
from apnap.game.stack import actions, announcing, casting, permissions
from apnap.model import tree as t
from apnap.model.enums import EventKind, Until, Zone
from apnap.model.errors import DeadEnd, Illegal
from apnap.model.events import Entry, Event
from apnap.model.objects import Obj, Oid, Player
from apnap.model.state import Floating

if TYPE_CHECKING:
    from apnap.game.game import Game


def _is_spell_card(g: Game, card: Oid) -> bool:
    return any("land" not in casting.face_of(g, card, face).types for face in casting.castable_faces(g, card))


def _play(g: Game, scope: Scope, player: Player, card: Oid, permit: permissions.Permit, lands: bool) -> None:
    try:
        if lands and (not _is_spell_card(g, card) or g.agrees(player, "play it as a land", "305.1")):
            actions.play_land(g, player, card, granted=True)
        else:
            scope.follows[card] = casting.cast(g, player, card, announcing.Announce(), permit)
    except Illegal as error:
        raise DeadEnd from error


def offer(
    g: Game,
    scope: Scope,
    player: Player,
    cards: Sequence[Oid],
    permit: permissions.Permit,
    most: int | None,
    lands: bool,
) -> int:
    """The player casts any of the cards, one after another. Gives how many."""
    done = 0
    while most is None or done < most:
        left = [card for card in cards if g.exists(card) and (lands or _is_spell_card(g, card))]
        options: list[Oid | None] = [*picking.distinct(g, left), None]
        card = g.choose(player, "what to cast", "608.2g", options, g.name_of)
        if card is None:
            break
        _play(g, scope, player, card, permit, lands)
        done += 1
    return done


def _copy_of_card(g: Game, card: Oid, player: Player) -> Oid:
    """It is made where the card is (707.12), and ceases to exist if it is not cast."""
    obj = g.obj(card)
    zones.add(
        g,
        oid := g.new_id(),
        Obj(obj.card, Zone.EXILE if obj.zone == Zone.LIBRARY else obj.zone, player, player, token=True),
    )
    return oid


@effects(t.MayCast)
def _may_cast(node: t.MayCast, g: Game, scope: Scope) -> None:
    cards = [
        card
        for card in references.objects(g, scope, node.cards)
        if g.obj(card).zone not in (Zone.BATTLEFIELD, Zone.STACK)
    ]
    # Where "its owner" may cast it and it is several cards (607.3), each owner is asked in turn, about their own.
    by_owners, asked = node.who is t.OwnerOf(node.cards), scope.notes.get("actor")
    for player in references.actors(g, scope, node.who):
        if by_owners and asked not in (None, (player,)):
            continue
        own = [card for card in cards if not by_owners or g.obj(card).owner == player]
        offered = [_copy_of_card(g, card, player) for card in own] if node.copies else own
        permit = permissions.Permit(
            node.tag,
            node.costs,
            node.extra,
            afterwards=permissions.EXILE_FOR_GRAVEYARD if node.exiled else None,
            spell=None if node.spell is None else (scope, node.spell),
            spend_as=node.spend_as,
            then=None if node.then is None else (scope, node.then),
        )
        scope.shortfalls += not offer(g, scope, player, offered, permit, node.most, node.lands)


@effects(t.SetAside)
def _set_aside(node: t.SetAside, g: Game, scope: Scope) -> None:
    entry = Entry(face_down="foretell" if node.how == "foretell" else None)
    events = [moving.move(g, oid, Zone.EXILE, node.how, entry=entry) for oid in references.objects(g, scope, node.what)]
    done = [event.result for event in happening.happen(g, events, scope) if event.destination == Zone.EXILE]
    exiled = [card for card in done if card is not None and g.exists(card)]
    since = g.state.turn - (node.how == "airbend")  # such a card can be cast at once (701.65a)
    for card in exiled:
        permissions.SET_ASIDE.set(g, card, (node.how, node.costs, since))
    if exiled and g.may_meet(EventKind.KEYWORD_ACTION):  # once for all that are airbent (701.65b)
        happening.announce(g, [Event(EventKind.KEYWORD_ACTION, exiled[0], scope.controller, detail=node.how)])


@effects(t.ForNextSpell)
def _for_next_spell(node: t.ForNextSpell, g: Game, scope: Scope) -> None:
    g.state.floating += (Floating(t.Awaiting(node), scope.frozen(), g.new_stamp(), t.Duration(Until.END_OF_TURN)),)
    g.touch()


def exile_for_graveyard(g: Game, event: Event) -> list[replacing.Effect]:
    if event.origin != Zone.STACK or event.destination != Zone.GRAVEYARD or not isinstance(event.subject, Oid):
        return []
    obj = g.obj(event.subject)
    if not permissions.EXILE_FOR_GRAVEYARD.of(obj):
        return []
    return [by_rule("the way it was cast", obj.controller, event, t.ChangeDestination(Zone.EXILE))]
