"""Instructions that cast cards or set them aside to be cast, and what follows from the way a spell was cast."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from apnap.game.combat import attacking
from apnap.game.core import copiable, picking, zones
from apnap.game.core.interpreter import (
    Scope,
    amount,
    effects,
    replacements,
    run,
    statuses,
)
from apnap.game.costs import payment
from apnap.game.events import happening, moving, replacing
from apnap.game.events.replacements import by_rule
from apnap.game.query import references
from apnap.game.stack import actions, announcing, casting, permissions
from apnap.model import tree as t
from apnap.model.enums import Until, Zone
from apnap.model.errors import DeadEnd, Illegal
from apnap.model.events import Entry, Event
from apnap.model.objects import Obj, Oid, Player
from apnap.model.state import Floating
from apnap.model.terms import le

if TYPE_CHECKING:
    from apnap.game.game import Game


@effects(t.PricedMode)
def _priced_mode(node: t.PricedMode, g: Game, scope: Scope) -> None:
    run(g, scope, node.effect)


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


def _offer(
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
            afterwards=permissions.EXILE_FOR_GRAVEYARD if node.exiled else None,
            spell=None if node.spell is None else (scope, node.spell),
        )
        scope.shortfalls += not _offer(g, scope, player, offered, permit, node.most, node.lands)


def _to_the_bottom(g: Game, cards: Sequence[Oid]) -> None:
    happening.happen(g, [moving.move(g, oid, Zone.LIBRARY, position="bottom_random") for oid in cards if g.exists(oid)])


@effects(t.Cascade)
def _cascade(node: t.Cascade, g: Game, scope: Scope) -> None:
    player, most, exiled, hit = scope.controller, amount(g, scope, node.most), list[Oid](), False
    for _ in range(zones.library_size(g, player)):
        done = happening.happen(g, [moving.move(g, oid, Zone.EXILE) for oid in zones.top_cards(g, player, 1)])
        cards = [event.result for event in done if event.result and event.destination == Zone.EXILE]
        exiled += cards
        if hit := any(not g.is_a(oid, "land") and g.branch(le(g.chars(oid).mana_value, most)) for oid in cards):
            break
    if hit:
        cheap = (scope, t.Measures("mana_value", "<=", g.concrete(most)))
        cast = _offer(g, scope, player, exiled[-1:], permissions.Permit(costs=(), spell=cheap), 1, False)
        if node.keeps and not cast:
            happening.happen(g, [moving.move(g, exiled[-1], Zone.HAND)])
    _to_the_bottom(g, exiled)


@effects(t.SetAside)
def _set_aside(node: t.SetAside, g: Game, scope: Scope) -> None:
    entry = Entry(face_down="foretell" if node.how == "foretell" else None)
    events = [moving.move(g, oid, Zone.EXILE, node.how, entry=entry) for oid in references.objects(g, scope, node.what)]
    for event in happening.happen(g, events, scope):
        if event.destination == Zone.EXILE and event.result is not None and g.exists(event.result):
            terms = (node.how, node.costs, g.state.turn)
            permissions.SET_ASIDE.set(g, event.result, terms)


@effects(t.Hideaway)
def _hideaway(node: t.Hideaway, g: Game, scope: Scope) -> None:
    player = scope.controller
    seen = zones.top_cards(g, player, node.count)
    if seen:
        hidden = picking.choose_some(g, player, "the card to hide", "702.75a", seen, 1, 1)[0]
        event = moving.move(g, hidden, Zone.EXILE, entry=Entry(face_down="hideaway"))
        happening.happen(g, [event._replace(source=scope.source)])
        show_hidden_cards(g, [])
        zones.rearrange(g, player, [oid for oid in seen if g.exists(oid)], "bottom_random")


def show_hidden_cards(g: Game, done: list[Event]) -> None:
    """Whoever comes to control the permanent may look at the card from then on (702.75a, 406.3)."""
    for oid in g.state.zones[Zone.EXILE] if g.may_meet(t.Hideaway) else ():
        obj = g.obj(oid)
        if obj.face_down == "hideaway" and obj.exiled_by is not None and g.in_zone(obj.exiled_by, Zone.BATTLEFIELD):
            player = g.controller(obj.exiled_by)
            if not permissions.may_look_at(g, oid, player):
                lookers = tuple(sorted((*permissions.LOOKERS.of(obj), player)))
                permissions.LOOKERS.set(g, oid, lookers)


@effects(t.EnterInItsPlace)
def _enter_in_its_place(node: t.EnterInItsPlace, g: Game, scope: Scope) -> None:
    for card in references.objects(g, scope, t.This()):
        event = moving.move(g, card, Zone.BATTLEFIELD, player=scope.controller, entry=Entry(tapped=True))
        for done in happening.happen(g, [event], scope):
            if done.subject == card and done.destination == Zone.BATTLEFIELD and done.result is not None:
                attacking.enter_attacking(g, [done.result], scope.notes[payment.ATTACKED])


@statuses("printed_creature")
def _is_printed_as_a_creature(g: Game, oid: Oid) -> bool:
    """Whatever effects change its types (702.44a)."""
    return "creature" in copiable.copiable(g.obj(oid)).types


@statuses("x_in_mana_cost")
def _has_x(g: Game, oid: Oid) -> bool:
    return "X" in (g.chars(oid).cost or ())


@statuses("repeats_a_mana_symbol")
def _repeats_a_symbol(g: Game, oid: Oid) -> bool:
    """The halves of a split card keep their own symbols (709.4b)."""
    symbols = g.chars(oid).cost or ()
    return len(set(symbols)) < len(symbols)


# Effects that wait for the next spell


@effects(t.ForNextSpell)
def _for_next_spell(node: t.ForNextSpell, g: Game, scope: Scope) -> None:
    g.state.floating += (Floating(t.Awaiting(node), scope.frozen(), g.new_stamp(), t.Duration(Until.END_OF_TURN)),)
    g.touch()


# Bestow (702.103)


# Where a spell or a discarded card goes


@replacements(t.ExileForMadness)
def _exile_for_madness(how: t.ExileForMadness, g: Game, scope: Scope, event: Event) -> replacing.Replaced:
    return replacing.Replaced(event._replace(destination=Zone.EXILE, tags=(*event.tags, "madness")))


def exile_for_graveyard(g: Game, event: Event) -> list[replacing.Effect]:
    if event.origin != Zone.STACK or event.destination != Zone.GRAVEYARD or not isinstance(event.subject, Oid):
        return []
    obj = g.obj(event.subject)
    if not permissions.EXILE_FOR_GRAVEYARD.of(obj):
        return []
    return [by_rule("the way it was cast", obj.controller, event, t.ChangeDestination(Zone.EXILE))]
