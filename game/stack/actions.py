"""What a player with priority can do (116, 117). Each raises `Illegal` if the rules forbid it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.constraints import permission, timing
from apnap.constraints.prohibitions import not_forbidden
from apnap.game.core import copiable
from apnap.game.core.interpreter import Scope, performers, run
from apnap.game.costs import mana_abilities, payment
from apnap.game.events import happening, moving, timestamps
from apnap.game.query import in_force
from apnap.game.stack import activating, casting, permissions, suspending
from apnap.game.stack.activating import activate
from apnap.game.stack.announcing import Announce
from apnap.game.stack.casting import cast
from apnap.model import tree as t
from apnap.model.english import describe
from apnap.model.enums import EventKind, Zone
from apnap.model.errors import Absent
from apnap.model.events import Entry, Event
from apnap.model.objects import Context, Oid, Player, index, with_counters
from apnap.model.terms import Num

if TYPE_CHECKING:
    from apnap.game.game import Game

__all__ = ["Announce", "abilities_named", "activate", "cast", "concede", "play_land", "suspend", "turn_face_up"]


def _plain(text: str) -> str:
    return " ".join(text.lower().replace("−", "-").replace("—", " ").split())


def abilities_named(g: Game, oid: Oid, name: int | str | None) -> list[t.Activated]:
    """The object's activated abilities that a step may mean: by number from 1, by the start of the text, or all."""
    known = index(g.chars(oid).abilities)
    if name is None:
        return list(dict.fromkeys(known.activated))
    if isinstance(name, int):
        return list(known.activated[name - 1 : name]) if name > 0 else []
    texts: dict[t.Activated, list[str]] = {ability: [describe(ability)] for ability in known.activated}
    for keyword in known.unfolded:
        for ability in keyword.means if isinstance(keyword, t.Keyword) else ():
            if isinstance(ability, t.Activated):
                texts[ability].append(describe(keyword))
    for card in {g.obj(other).card for other in (oid, *g.state.zones[Zone.BATTLEFIELD])} - {None}:
        assert card is not None
        for face, wordings in zip(card.faces, card.wordings, strict=False):
            for ability, wording in zip(index(face.abilities).activated, wordings, strict=False):
                texts.get(ability, []).append(wording)
    start = _plain(name)
    found = [ability for ability, forms in texts.items() if any(_plain(form).startswith(start) for form in forms)]
    if found or ":" not in start:
        return found
    # The rest may be worded in an older way, so a cost that only one ability has is enough.
    cost = start.partition(":")[0] + ":"
    found = [ability for ability, forms in texts.items() if any(_plain(form).startswith(cost) for form in forms)]
    return found if len(found) == 1 else []


def _in_all(g: Game, each: in_force.Active[t.ExtraLands]) -> t.ExtraLands:
    effect = each.effect
    return effect if effect.count is None else effect.but(count=effect.count * g.engine.instances(g, each))


def play_land(g: Game, player: Player, card: Oid, announce: Announce = Announce(), granted: bool = False) -> None:
    """A play that a resolving effect has `granted` needs no other permission, and only the player's own turn."""
    obj = g.obj(card)
    playable = range(len(obj.card.faces)) if obj.card and obj.card.layout == "modal_dfc" else range(1)
    lands = [
        face for face in playable if "land" in casting.face_of(g, card, face).types and announce.face in (None, face)
    ]
    if not lands:
        raise Absent(f"{g.name_of(card)} is not a land", "305.1")
    face = g.choose(player, "which face to play", "712.12", lands, lambda face: casting.face_of(g, card, face).name)
    event, played = Event(EventKind.PLAY_LAND, card, player, origin=obj.zone), g.side(player).lands_played
    offers = [(permission.Instructed(), permissions.Permit())] if granted else permissions.for_land(g, card, face)
    extras = tuple([(_in_all(g, each), each.scope) for each in in_force.in_force(g, t.ExtraLands)])
    at_once = granted or "flash" in index(casting.face_of(g, card, face).abilities).keywords  # 702.8a
    g.require(
        f"{player} cannot play {g.name_of(card)}",
        permission.has_permission(player, card, tuple([leave for leave, _ in offers])),
        timing.land_is_timely(player, timing.Moment(True, True) if at_once else activating.moment(g)),
        timing.has_land_play(player, extras),
        not_forbidden(event),
    )
    permits = permissions.open_to(g, player, card, offers)
    permit = g.choose(player, "the permission to use", "305.1", permits, lambda each: each.name(g))
    permissions.use(g, permit)
    g.note(f"{player} plays {g.name_of(card)}", "305.1")
    g.update_side(player, lands_played=played + 1)
    done = happening.happen(g, [moving.move(g, card, Zone.BATTLEFIELD, "play", player=player, entry=Entry(face=face))])
    land = next((each.result for each in done if each.kind == EventKind.MOVE and each.subject == card), None)
    happening.announce(g, [event._replace(subject=land or card)])
    permissions.follow_up(g, permit, land or card)


def _pay_special(
    g: Game, scope: Scope, costs: tuple[t.Cost, ...], announce: Announce, least: int = 0, action: Event | None = None
) -> Num:
    """X in a special action is chosen just before its cost is paid (107.3d)."""
    activating.pin(g, announce)
    purse = mana_abilities.Purse(announce.pay)
    payment.announce_x(
        g, scope, costs, announce.x, lambda game, paying: payment.pay(game, paying, costs, purse, action), least
    )
    if payment.has_x(costs):
        g.note(f"X is {scope.x}", "107.3d")
    payment.pay(g, scope, costs, purse, action)
    return scope.x


def turn_face_up(g: Game, player: Player, permanent: Oid, announce: Announce = Announce()) -> None:
    obj = g.obj(permanent)
    if obj.zone != Zone.BATTLEFIELD or obj.face_down is None:
        raise Absent(f"{g.name_of(permanent)} is not a face-down permanent", "116.2b", "708.7")
    g.require(f"{player} cannot turn {g.name_of(permanent)} face up", permission.may_turn_face_up(player, permanent))
    revealed = g.fork()
    revealed.update(permanent, face_down=None)
    abilities = index(revealed.chars(permanent).abilities).unfolded
    ways = [each for each in abilities if isinstance(each, t.Morph)]
    disguises = [t.Morph(each.costs) for each in abilities if isinstance(each, t.Disguise)]
    ways += disguises
    face = copiable.represented_by(obj)
    if obj.face_down in ("manifest", "cloak") and "creature" in face.types and face.cost is not None:
        ways.append(t.Morph((t.ManaCost(tuple(symbol for symbol in face.cost if symbol != "X")),)))  # 107.3h
    if not ways:
        raise Absent(f"{g.name_of(permanent)} has no cost for turning it face up", "702.37e", "701.40b")
    event = Event(EventKind.TURN_FACE_UP, permanent, player)
    g.require(f"{g.name_of(permanent)} cannot be turned face up", not_forbidden(event))
    way = g.choose(player, "how to turn it face up", "701.40c", list(dict.fromkeys(ways)), _way_to_turn_up)
    g.pinned.add(permanent)
    x = _pay_special(g, Scope(permanent, player), way.costs, announce, action=event)
    if not g.exists(permanent) or copiable.stays_face_down(obj):
        return
    if way in (*abilities, *disguises) and payment.has_x(way.costs):
        g.update(permanent, context=Context(None, player, x=x))  # for its other abilities (702.37f)
    counter = (
        [Event(EventKind.PUT_COUNTERS, permanent, player, detail="+1/+1", tags=("effect",))] if way.counter else []
    )
    happening.happen(g, [event, *counter])


@performers(EventKind.TURN_FACE_UP)
def _turn_up(g: Game, events: list[Event]) -> list[Event]:
    for event in events:
        assert isinstance(event.subject, Oid)
        g.update(event.subject, face_down=None)
        g.note(f"{g.name_of(event.subject)} is turned face up", "708.8")
    timestamps.renew(g, [event.subject for event in events if isinstance(event.subject, Oid)])
    for oid in (event.subject for event in events if isinstance(event.subject, Oid)):
        for ability in index(g.chars(oid).abilities).unfolded:
            if isinstance(ability, t.AsTurnedUp):  # 708.11
                run(g, Scope(oid, g.controller(oid)), ability.effect)
    return events


def suspend(g: Game, player: Player, card: Oid, announce: Announce = Announce()) -> None:
    ways = [each for each in index(g.chars(card).abilities).unfolded if isinstance(each, t.Suspend)]
    if not ways:
        raise Absent(f"{g.name_of(card)} does not have suspend", "702.62a")
    g.require(
        f"{player} cannot suspend {g.name_of(card)}", permission.has_permission(player, card, (permission.FROM_HAND,))
    )
    suspending.require_castable(g, player, card)
    way = g.choose(player, "which suspend ability to use", "702.62a", ways, describe)
    g.pinned.add(card)
    x = _pay_special(g, Scope(card, player), way.costs, announce, least=int(way.count is None))
    g.note(f"{player} suspends {g.name_of(card)}", "116.2f")
    for event in happening.happen(g, [moving.move(g, card, Zone.EXILE)]) if g.exists(card) else ():
        if event.destination == Zone.EXILE and event.result is not None:
            g.update(event.result, counters=with_counters((), "time", x if way.count is None else way.count))


def concede(g: Game, player: Player) -> None:
    """No effect can stop or replace it (104.3a)."""
    if not g.in_game(player):
        raise Absent(f"{player} has already left the game", "104.3a")
    happening.happen(g, [Event(EventKind.LOSE_GAME, player=player, tags=("concede",))], replaceable=False)


def _way_to_turn_up(way: t.Morph) -> str:
    """A mana cost or a disguise cost is held as a morph too, but must not be called one."""
    return f"{'by megamorph, ' * way.counter}for {', '.join(map(describe, way.costs))}"
