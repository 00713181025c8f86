"""Changing zones, by which an object becomes a new one (400.7), and creating tokens."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core import copiable, knowledge, seating, waking, zones
from apnap.game.core.interpreter import expansions, performers
from apnap.game.core.marks import ObjectMark
from apnap.game.events import counters, entering, happening, preparing, replacing
from apnap.game.query import in_force, last_known, melded_cards, protectors, receipts
from apnap.model import tree as t
from apnap.model.card import MeldedCard
from apnap.model.enums import EventKind, Until, Zone
from apnap.model.errors import Undecided, Unsupported
from apnap.model.events import Entry, Event
from apnap.model.node import find
from apnap.model.objects import Context, Obj, Oid, Player, Stamp
from apnap.model.state import Floating

if TYPE_CHECKING:
    from apnap.game.game import Game

PUT_BACK = "put back"  # the tag of a move out of a library that is replaced by one to another place in it
FLIPPED = "flipped"  # that of a move by which a permanent enters with this status
MOST_TOKENS_AT_ONCE = 5_000
_RENEWING = (Zone.EXILE, Zone.COMMAND)  # what is put there from there becomes a new object (400.8, 400.10)
_PLAIN_ENTRY = Entry()
_PERPETUAL = t.Duration(Until.PERPETUAL)
ENTERED_TOGETHER = ObjectMark[bool]("entered together", default=False)  # with another world (704.5k)
JUST_ARRIVED = ObjectMark[bool]("just arrived", default=False)  # a commander, in a graveyard or exile (903.9a)


def move(
    g: Game,
    oid: Oid,
    destination: Zone,
    *tags: str,
    player: Player | None = None,
    entry: Entry = _PLAIN_ENTRY,
    position: str = "top",
) -> Event:
    """The event of moving an object. `player` is who would control it on the battlefield or the stack."""
    detail = position if destination == Zone.LIBRARY else None
    player = player or g.controller(oid)
    return Event(
        EventKind.MOVE, oid, player, None, 1, g.obj(oid).zone, destination, detail, tags, (), entry, g.new_id()
    )


def can_move(g: Game, event: Event) -> bool:
    assert isinstance(event.subject, Oid) and event.player is not None
    obj = g.obj(event.subject)
    if obj.token and obj.zone not in (Zone.BATTLEFIELD, Zone.STACK, Zone.NOWHERE):
        g.note(f"{g.name_of(event.subject)} is a token that has left the battlefield, and stays where it is", "111.8")
        return False
    if event.destination != Zone.BATTLEFIELD:
        moves = obj.zone != event.destination or obj.zone in _RENEWING or PUT_BACK in event.tags
        return moves and not in_force.forbidden(g, event)
    types = entering_face(g, event).types
    is_barred = "instant" in types or "sorcery" in types or types == ("kindred",)  # 110.4
    if obj.zone == Zone.BATTLEFIELD or not g.in_game(event.player) or is_barred:
        return False
    if entering.is_forbidden(g, event):
        g.note(f"{g.name_of(event.subject)} can't enter the battlefield", "614.17d")
        return False
    return True


def entering_face(g: Game, event: Event) -> t.Face:
    """The copiable values of the permanent that a move would make."""
    assert isinstance(event.subject, Oid)
    old, entry = g.obj(event.subject), event.entry
    waking.put_to_work(g, event.subject)
    if old.card and old.card.layout == "normal" and not (old.marks or entry.face or entry.face_down or entry.copy):
        return old.card.faces[0]  # by far the commonest case
    return copiable.copiable(successor(g, event, Stamp(0)))


def successor(g: Game, event: Event, stamp: Stamp) -> Obj:
    """The new object that a move makes."""
    assert isinstance(event.subject, Oid) and event.destination is not None and event.player is not None
    old, entry, zone = g.obj(event.subject), event.entry, event.destination
    if zone in (Zone.BATTLEFIELD, Zone.STACK):
        waking.put_to_work(g, event.subject)
    elif old.zone == Zone.LIBRARY:
        waking.take_off_the_shelf(g, old.card)
    kept = (stamp, old.alias, old.token, old.commander, old.zone != Zone.NOWHERE)
    if zone == Zone.STACK:
        return Obj(old.card, zone, old.owner, event.player, *kept, entry.face, entry.face_down)
    if zone != Zone.BATTLEFIELD:
        new = Obj(old.card, zone, old.owner, old.owner, *kept)
        if zone != Zone.EXILE:
            return new
        exiled_by = event.source if isinstance(event.source, Oid) else None
        return new._replace(exiled_by=exiled_by, face_down=entry.face_down, counters=entry.counters)
    permanent = Obj(
        old.card,
        zone,
        old.owner,
        event.player,
        *kept,
        face=entry.face or None,
        face_down=entry.face_down,
        copy=entry.copy,
        tapped=entry.tapped,
        sick=True,
        counters=entry.counters,
        host=entry.host,
        chosen=entry.chosen,
        context=_kept_from_spell(g, old, entry) if "resolve" in event.tags else None,
    )
    if FLIPPED in event.tags:
        permanent = copiable.FLIPPED.on(permanent, True)
    if old.marks and old.zone == Zone.STACK and "resolve" in event.tags:
        permanent = copiable.REWORDED.on(permanent, copiable.REWORDED.of(old))  # 400.7a
    if "resolve" in event.tags and old.face is not None and copiable.copiable(old).doors:
        return copiable.UNLOCKED.on(permanent._replace(face=None), (t.DOORS[old.face],))  # 709.5d
    return permanent


def _kept_from_spell(g: Game, spell: Obj, entry: Entry) -> Context | None:
    """A permanent's abilities may ask what was paid for its spell (400.7d, 107.3m)."""
    context = spell.context
    if context is None:
        return None
    paid = receipts.lasting(g, context.paid)
    if entry.copy is not spell.copy:  # what it copies is linked to none of its own additional costs (607.2i, 702.33e)
        own = {(cost.tag or "").partition(" {")[0] for cost in find(copiable.copiable(spell), t.AdditionalCost)}
        paid = tuple(tag for tag in paid if tag.partition(" {")[0] not in own)
    if not paid and isinstance(context.x, int) and context.x == 0:
        return None
    return Context(None, spell.controller, x=context.x, paid=paid)


def carry_effects_over(g: Game, event: Event) -> None:
    """Effects that changed a permanent spell, or prevent its damage, go on applying to the permanent (400.7a-c).
    A perpetual one follows its card anywhere."""
    spell, permanent = event.subject, event.result
    if not g.state.floating or not isinstance(spell, Oid) or permanent is None:
        return
    if event.origin == Zone.STACK and event.destination == Zone.BATTLEFIELD:
        g.state.floating = tuple(_carried(each, spell, permanent) for each in g.state.floating)
        g.touch()
    if g.may_meet(t.Perpetually):
        g.state.floating = tuple(
            each._replace(affected=(permanent,)) if each.duration is _PERPETUAL and spell in each.affected else each
            for each in g.state.floating
        )
        g.touch()


def _carried(each: Floating, spell: Oid, permanent: Oid) -> Floating:
    if spell in each.affected:
        return each._replace(affected=(*each.affected, permanent))
    watches_damage = isinstance(each.effect, t.Replace) and each.effect.when.kind == EventKind.DAMAGE
    if watches_damage and any(isinstance(named, tuple) and spell in named for _, named in each.context.notes):
        return each._replace(context=each.context._replace(follows=(*each.context.follows, (spell, permanent))))
    return each


def _but_for_twins(g: Game, events: list[Event], places: list[int]) -> list[int]:
    """Tokens that are being created just alike have no past by which a player could name one and not the other."""
    first: dict[object, int] = {}
    for place in places:
        is_new = events[place].origin == Zone.NOWHERE and not any(
            events[place].result in each.affected for each in g.state.floating
        )
        first.setdefault(successor(g, events[place], Stamp(0)) if is_new else place, place)
    return list(first.values())


def _in_timestamp_order(g: Game, events: list[Event]) -> list[Event]:
    """Objects that arrive together get timestamps in APNAP order, each player ordering their own (613.7m)."""
    rivals = g.engine.rivals_on_entering(g, events) if len(events) > 1 else []
    if len(rivals) < 2:
        return events
    ordered = [place for place in range(len(events)) if place not in rivals]
    whose = {place: successor(g, events[place], Stamp(0)).controller for place in rivals}
    for player in seating.in_turn_order(g, list(whose.values()), "order timestamps"):
        own = [place for place in rivals if whose[place] == player]
        while own:
            options = _but_for_twins(g, events, own)
            first = g.choose(player, "the earlier timestamp", "613.7m", options, lambda n: g.name_of(events[n].subject))
            own.remove(first)
            ordered.append(first)
    return [events[place] for place in ordered]


def _tell(g: Game, event: Event) -> None:
    oid, origin, destination = event.subject, event.origin, event.destination
    if destination in _PLACES:
        if "draw" not in event.tags:
            g.note(f"{g.name_of(oid)} goes from the {origin} to {_PLACES[destination]}", "400.7")
    elif destination == Zone.BATTLEFIELD:
        rule = "111.2" if origin == Zone.NOWHERE else "110.2a"
        g.note(f"{g.name_of(oid)} enters under the control of {event.player}", rule)
    elif destination == Zone.GONE and origin == Zone.BATTLEFIELD:
        g.note(f"{g.name_of(oid)} leaves the game", "800.4a")


_PLACES = {
    Zone.GRAVEYARD: "its owner's graveyard",
    Zone.HAND: "its owner's hand",
    Zone.LIBRARY: "its owner's library",
    Zone.EXILE: "exile",
    Zone.COMMAND: "the command zone",
}


@performers(EventKind.MOVE)
def _perform(g: Game, events: list[Event]) -> list[Event]:
    # What is done as one permanent enters may have moved another of these objects already.
    events = [event for event in events if g.exists(event.subject)]
    if len(events) > 1:
        unique = {event.subject: event for event in reversed(events)}  # several actions may move one object (704.7)
        events = _in_timestamp_order(g, list(reversed(unique.values())))
    leaving = []
    for event in events:
        assert isinstance(event.subject, Oid)
        leaving.append((event, event.subject, last_known.as_it_stands(g, event.subject)))
        _tell(g, event)
    for _, oid, known in leaving:
        zones.remove(g, oid, known)
    done = []
    for event, _, known in leaving:
        if event.destination == Zone.GONE or known.obj.card is None:
            done.append(event._replace(result=None))
        elif isinstance(known.obj.card, MeldedCard) and event.destination != Zone.BATTLEFIELD:
            done += melded_cards.come_apart(g, event, known.obj.card, _arrive)
        else:
            done += _arrive(g, event)
    _order_libraries(g, done)
    if len(events) > 1:
        _mark_tied_worlds(g, done)
    return done


def _mark_tied_worlds(g: Game, done: list[Event]) -> None:
    """World permanents that arrive together are tied, whatever their timestamps (704.5k)."""
    arrived = [event.result for event in done if event.result and event.destination == Zone.BATTLEFIELD]
    worlds = [oid for oid in arrived if "world" in copiable.copiable(g.obj(oid)).supertypes]
    if len(worlds) > 1:
        for oid in worlds:
            ENTERED_TOGETHER.set(g, oid, True)


def _arrive(g: Game, event: Event) -> list[Event]:
    oid = event.result
    assert oid is not None
    obj = successor(g, event, g.new_stamp())
    if obj.commander and obj.zone in (Zone.GRAVEYARD, Zone.EXILE) and g.setting.commander:
        obj = JUST_ARRIVED.on(obj, True)
    g.state.last_known.pop(oid, None)
    zones.add(g, oid, obj)
    if obj.alias is not None:
        g.state.aliases[obj.alias] = oid
    done = [event if event.entry is _PLAIN_ENTRY else event._replace(entry=Entry(defenders=event.entry.defenders))]
    for kind, _ in obj.counters:
        counters.grant_keyword(g, oid, kind, obj.stamp)
    carry_effects_over(g, event)
    if obj.zone == Zone.BATTLEFIELD:
        for kind, count in obj.counters:
            done.append(Event(EventKind.PUT_COUNTERS, oid, event.player, amount=count, detail=kind, tags=("effect",)))
        if obj.host is not None:
            done.append(Event(EventKind.ATTACH, oid, source=obj.host))
        done += [
            Event(EventKind.UNLOCK, oid, event.player, detail=door) for door in copiable.UNLOCKED.of(obj)
        ]  # 709.5h
        if preparing.ON_ENTERING in event.tags:
            preparing.prepare(g, oid)
        if "battle" in copiable.copiable(obj).types:
            protectors.choose(g, oid, "310.9a")
    return done


def _order_libraries(g: Game, done: list[Event]) -> None:
    """The source of such a move is a player only if that player is to arrange the cards, in place of their owner."""
    arrivals: dict[tuple[Player, str, Player], list[Oid]] = {}
    for event in done:
        if event.destination == Zone.LIBRARY and event.result is not None:
            owner = g.obj(event.result).owner
            by = event.source if isinstance(event.source, str) else owner
            arrivals.setdefault((owner, event.detail or "top", by), []).append(event.result)
    if not arrivals:
        return
    # A shuffle comes first, so that a card sent to a certain place at the same time ends up there (701.24g).
    in_turn = knowledge.in_choosing_order(g, arrivals.items(), lambda each: each[0][2])
    for (owner, position, by), cards in sorted(in_turn, key=lambda each: each[0][1] != "shuffled"):
        zones.put_in_library(g, owner, cards, position, by)
        if position == "shuffled":
            zones.shuffle(g, owner)
            done += [Event(EventKind.SHUFFLE, player=owner)] * len(cards)  # each by an effect of its own (701.24f)


@expansions(EventKind.DESTROY)
def _destroy(g: Game, events: list[Event]) -> list[Event]:
    return [move(g, event.subject, Zone.GRAVEYARD, "destroy") for event in events if isinstance(event.subject, Oid)]


@expansions(EventKind.CREATE_TOKENS)
def _create(g: Game, events: list[Event]) -> list[Event]:
    moves = []
    for event in events:
        assert event.player is not None
        for face, count in event.parts:
            if g.concrete(count) > MOST_TOKENS_AT_ONCE:
                raise Undecided(f"more than {MOST_TOKENS_AT_ONCE:,} tokens would be created at once")
            card = copiable.token_card(face)
            token = Obj(card, Zone.NOWHERE, event.player, event.player, token=True)
            # One that a replacement effect added may have no back face.
            entry = event.entry if event.entry.face < len(card.faces) else event.entry._replace(face=0)
            for _ in range(g.concrete(count)):
                zones.add(g, oid := g.new_id(), token)
                moves.append(move(g, oid, Zone.BATTLEFIELD, "create", player=event.player, entry=entry))
    return moves


def forget_unborn(g: Game) -> None:
    """A token that could not enter was never created (111.5)."""
    for oid in g.engine.elsewhere(g):
        if g.in_zone(oid, Zone.NOWHERE) and oid not in g.state.entering:
            zones.remove(g, oid, g.snapshot(oid))


def cease_to_exist(g: Game, oid: Oid) -> None:
    zones.remove(g, oid, g.snapshot(oid))


def draw_card(g: Game, card: Oid) -> list[Event]:
    """The move that a draw consists of. Of the effects that replace moves, only the commander rule applies to it."""
    event: Event | None = move(g, card, Zone.HAND, "draw")
    if event is not None and g.setting.commander and g.obj(card).commander:
        event = replacing.replace(g, event, frozenset(), [])
    if event is not None and event.destination != Zone.HAND and EventKind.DRAW in g.vocabulary.events:
        raise Unsupported(
            "whether a commander that goes to the command zone instead was drawn is not modelled (903.9b)"
        )
    return [] if event is None else _perform(g, [event])


def put_on_stack(g: Game, card: Oid, player: Player, entry: Entry) -> Oid:
    """The first step of casting (601.2a), which nothing replaces."""
    event = move(g, card, Zone.STACK, "cast", player=player, entry=entry)
    happening.happen(g, [event], replaceable=False)
    assert event.result is not None
    return event.result
