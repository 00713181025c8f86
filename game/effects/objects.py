"""Instructions that move objects from zone to zone."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import nullcontext
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from apnap.game.combat import attacking
from apnap.game.core import copiable, knowledge, lookahead, phased_out, zones
from apnap.game.core.interpreter import Scope, effects, expansions, natural, run, statuses
from apnap.game.effects import entering_changed, transforming, unexpected_objects
from apnap.game.events import durations, happening, moving
from apnap.game.query import earlier, exile_links, references
from apnap.game.stack import announcing, casting, permissions
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.errors import DeadEnd, Illegal, Unsupported
from apnap.model.events import Entry, Event
from apnap.model.node import find
from apnap.model.objects import Oid, Player, with_counters

if TYPE_CHECKING:
    from apnap.game.game import Game


def moved_by(done: list[Event], tag: str | None = None, destination: Zone | None = None) -> list[Oid]:
    """The objects, as they were, that the events moved."""
    return [
        event.subject
        for event in done
        if event.kind == EventKind.MOVE
        and isinstance(event.subject, Oid)
        and (tag is None or tag in event.tags)
        and destination in (None, event.destination)
    ]


def move_all(g: Game, scope: Scope, events: list[Event]) -> list[Event]:
    """A move that can't happen is a shortfall; one that is replaced is not (118.11)."""
    possible = [event for event in events if moving.can_move(g, event)]
    scope.shortfalls += len(events) - len(possible)
    return happening.happen(g, possible, scope)


def _hidden_as(node: t.Move) -> str | None:
    if not node.face_down:
        return None
    match node.changes:
        case [t.SetTypes(names=names)]:
            return copiable.face_down_with(names, None)
        case [t.SetTypes(names=names), t.SetPT(power=int(power), toughness=int(toughness))]:
            return copiable.face_down_with(names, (power, toughness))
    return "exiled" if node.to == Zone.EXILE else "morph"  # only a morph cost, if it has one, turns it up


def _entry(g: Game, scope: Scope, node: t.Move) -> Entry:
    entry = Entry(tapped=node.tapped, face=int(node.transformed), face_down=_hidden_as(node))
    for kind, count in node.counters:
        entry = entry._replace(counters=with_counters(entry.counters, kind, natural(g, scope, count)))
    if node.attached_to is not None:
        hosts = references.present(g, scope.copy(), node.attached_to)  # it may enter with no host (301.5e)
        entry = entry._replace(host=hosts[0] if hosts else None, host_named=True)
    return entry


class _Departure(NamedTuple):
    """A `Move` with its choices made, whose events have yet to happen."""

    node: t.Move
    movers: dict[Oid, Player]
    entry: Entry
    unshuffled: list[Player]
    events: list[Event]


@effects(t.Move)
def _move(node: t.Move, g: Game, scope: Scope) -> None:
    source = references.latest(scope, scope.source) if node.until_this_leaves and scope.source else None
    if node.until_this_leaves and not (isinstance(source, Oid) and phased_out.is_on_battlefield(g, source)):
        scope.shortfalls += 1
        return  # 610.3a, 610.3b
    departure = _depart(g, scope, node)
    entering_changed.begin(g, scope, () if node.face_down else node.changes, departure.events)
    done = happening.happen(g, departure.events, scope)
    if node.changes:
        entering_changed.settle(g, departure.events)
    _settle(g, scope, departure, done)


def move_together(g: Game, scope: Scope, nodes: list[t.Move]) -> None:
    """One verb that sends cards to several places. All are chosen before any of them moves (608.2f)."""
    last = nodes[-1]
    is_the_rest = isinstance(last.what, t.Rest)
    if is_the_rest and last.to == Zone.LIBRARY and all(g.in_zone(oid, Zone.LIBRARY) for oid in _movers(g, scope, last)):
        move_together(g, scope, nodes[:-1])
        run(g, scope, last)  # to rearrange a library is no event
        return
    departures, events = list[_Departure](), list[Event]()
    for node in nodes:
        departures.append(_depart(g, scope, node))
        references.take(scope, [event.subject for event in departures[-1].events if event.subject])
        events += departures[-1].events
    moved = [event.subject for event in events if event.subject]
    if len(set(moved)) < len(moved):
        raise Unsupported("one instruction that sends a card to two places is not modelled")
    done = happening.happen(g, events, scope)
    references.take(scope, moved, False)
    if is_the_rest and any(g.exists(oid) and oid not in departures[-1].movers for oid in moved):
        raise Unsupported('whether a card that turns out not to move is among "the rest" is not modelled')
    # The second card of a melded permanent has no subject, and comes straight after the first.
    subjects = [event.subject or done[place - 1].subject for place, event in enumerate(done)]
    for each in departures:
        own = [
            event
            for event, oid in zip(done, subjects, strict=True)
            if event.kind != EventKind.MOVE or oid in each.movers
        ]
        _settle(g, scope, each, own)


def _depart(g: Game, scope: Scope, node: t.Move) -> _Departure:
    with knowledge.unseen(g, "cards that nobody sees are taken from") if _goes_unseen(g, node) else nullcontext():
        movers = _movers(g, scope, node)
    unexpected_objects.insist_on_no_survivor(scope, node.what, movers)
    entry = _entry(g, scope, node)
    unshuffled = _libraries_to_shuffle(g, scope, node, movers)
    staying = [oid for oid in movers if node.to == Zone.LIBRARY and g.in_zone(oid, Zone.LIBRARY)]
    if node.to == Zone.LIBRARY:
        _rearrange(g, scope, {oid: movers[oid] for oid in staying}, node.position)
    events = [_moving(g, node, entry, oid, mover) for oid, mover in movers.items() if oid not in staying]
    if node.to == Zone.EXILE and g.may_meet(t.ExiledWithThis):
        events = [event._replace(source=exile_links.exiler(g, scope, node)) for event in events]
    if node.to == Zone.BATTLEFIELD and g.may_meet(t.Happened) and earlier.asks_for_own_entries(g, scope):
        events = [event._replace(source=scope.source, tags=event.tags + t.OWN_ENTRY.tags) for event in events]
    references.take(scope, [event.subject for event in events if event.subject], False)
    possible = [event for event in events if _is_possible(g, node, event)]
    references.fall_short(scope, node.what, len(events), len(possible))
    return _Departure(node, movers, entry, unshuffled, possible)


def _goes_unseen(g: Game, node: t.Move) -> bool:
    """Whether cards go from an end of a library to where no player may look at them."""
    if not g.setting.claimants or not isinstance(node.what, t.TopOfLibrary | t.BottomOfLibrary):
        return False
    if node.to == Zone.EXILE and node.face_down:
        return not all(find(text, t.MayLook) for text in knowledge.texts_with(g, node) or [node])
    return node.to == Zone.LIBRARY


def _moving(g: Game, node: t.Move, entry: Entry, oid: Oid, mover: Player) -> Event:
    player = mover if node.to == Zone.BATTLEFIELD else None
    event = moving.move(g, oid, node.to, player=player, entry=entry, position=node.position)
    return event._replace(source=mover) if node.in_any_order and mover != g.obj(oid).owner else event


def _is_possible(g: Game, node: t.Move, event: Event) -> bool:
    """A move that is replaced is still possible (118.11). That of an Aura with nothing to enchant is not (303.4g)."""
    assert isinstance(event.subject, Oid)
    if (node.transformed and not transforming.can_transform(g, event.subject)) or not moving.can_move(g, event):
        return False
    if node.to != Zone.BATTLEFIELD or node.transformed or not g.is_a(event.subject, "aura"):
        return True
    return any(lookahead.lines(g, lambda game: bool(happening.happen(game, [event]))))


def _could_move(g: Game, scope: Scope, node: t.Move, oid: Oid) -> bool:
    if node.to != Zone.BATTLEFIELD or (node.attached_to is not None and find(node.attached_to, t.Chosen)):
        return True
    mover = g.obj(oid).owner if node.owners_control else scope.notes.get("chooser", (scope.controller,))[0]
    return _is_possible(g, node, _moving(g, node, _entry(g, scope, node), oid, mover))


def _counts_what_moved(g: Game) -> bool:
    """The tree does not say whether the text counts the cards that were sent, or those that arrived (903.9b)."""
    return any(isinstance(node, t.Count) and t.ThisWay("moved") in find(node, t.ThisWay) for node in g.vocabulary.nodes)


def _settle(g: Game, scope: Scope, departure: _Departure, done: list[Event]) -> None:
    node, movers, entry, unshuffled, _ = departure
    for owner in unshuffled:
        if not any(event.kind == EventKind.SHUFFLE and event.player == owner for event in done):
            happening.happen(g, [Event(EventKind.SHUFFLE, player=owner)])
    if node.to == Zone.EXILE:
        _mark_exiled(g, scope, node, done, entry)
        for event in done if g.may_meet(t.ExiledBy) else ():
            if isinstance(event.subject, Oid) and event.result and g.in_zone(event.result, Zone.EXILE):
                permissions.EXILER.set(g, event.result, movers.get(event.subject))
        references.remember(g, scope, "exiled", moved_by(done, destination=Zone.EXILE))
    if node.to == Zone.BATTLEFIELD:
        references.note_kept_out(g, scope, list(movers))
    if node.beneath:
        for card in (references.latest(scope, oid) for oid in movers):
            if isinstance(card, Oid) and g.in_zone(card, Zone.LIBRARY):
                with knowledge.unseen(g, "a card is put a certain way down"):
                    zones.bury(g, card, g.concrete(natural(g, scope, node.beneath)))
    if node.attacking:
        attacking.enter_attacking(g, entered(done))
    if node.to == Zone.LIBRARY and moved_by(done, destination=Zone.COMMAND) and _counts_what_moved(g):
        raise Unsupported("whether a commander that went to the command zone instead is counted is not modelled")
    arrived = moved_by(done, destination=node.to)
    references.remember(g, scope, t.put_in(node.to), arrived)
    # A card that is exiled in place of going to a graveyard is still "that card" (400.7j).
    diverted = moved_by(done, destination=Zone.EXILE) if node.to == Zone.GRAVEYARD else []
    references.remember(g, scope, "moved", arrived + diverted)
    if node.to == Zone.HAND:
        references.remember(g, scope, t.SENT_HOME, moved_by(done))
    if isinstance(node.what, t.TopOfLibrary):
        references.gather(g, scope, moved_by(done, destination=node.to))


def entered(done: list[Event]) -> list[Oid]:
    return [event.result for event in done if event.result and event.destination == Zone.BATTLEFIELD]


def _movers(g: Game, scope: Scope, node: t.Move) -> dict[Oid, Player]:
    """Each object, with who would control it. Players who act together each move their own cards."""
    moves = list(for_actors(g, scope, node.what, node.who, partial(_could_move, g, scope, node)))
    own = node.owners_control or len(moves) > 1
    return {
        oid: g.obj(oid).owner if own else player
        for player, found in moves
        for oid in found
        if not unexpected_objects.is_not_where_expected(scope, node.what, oid)
    }


def _libraries_to_shuffle(g: Game, scope: Scope, node: t.Move, movers: dict[Oid, Player]) -> list[Player]:
    """A library is shuffled even if what was to go into it is gone, or goes elsewhere (701.24c)."""
    if node.to != Zone.LIBRARY or node.position != "shuffled":
        return []
    if not movers and isinstance(node.what, t.This | t.Role | t.Host | t.Targeted):
        owners = [g.obj(oid).owner for oid in references.named(g, scope, node.what) if isinstance(oid, Oid)]
    else:
        owners = [g.obj(oid).owner for oid in movers if not g.in_zone(oid, Zone.LIBRARY)]
    return list(dict.fromkeys(owners))


def _were_looked_at(cards: t.Ref) -> bool:
    """Whether they come from among those that an earlier instruction showed the player, or had them find (406.3)."""
    return any(each.verb in ("seen", "pool", "chosen") for each in find(cards, t.ThisWay))


def _mark_exiled(g: Game, scope: Scope, node: t.Move, done: list[Event], entry: Entry) -> None:
    for event in done:
        if event.destination == Zone.EXILE and event.result is not None and g.exists(event.result):
            if node.face_down and _were_looked_at(node.what):
                permissions.SEEN_BY.set(g, event.result, scope.controller)
            if entry.counters:
                g.update(event.result, counters=entry.counters)
            if node.until_this_leaves and scope.source is not None:
                jail = (Oid(references.latest(scope, scope.source)), event.origin or Zone.BATTLEFIELD)  # 712.21c
                durations.RETURNS_WITH.set(g, event.result, jail)
    if node.until_this_leaves:
        g.semantics.review(g)


def _rearrange(g: Game, scope: Scope, movers: dict[Oid, Player], position: str) -> None:
    """Whoever is told to put cards back orders them, whosever library it is."""
    references.take(scope, list(movers))
    arrangers = {g.obj(oid).owner: mover for oid, mover in movers.items()}
    for owner in knowledge.in_choosing_order(g, arrangers, arrangers.__getitem__):
        zones.rearrange(g, owner, [oid for oid in movers if g.obj(oid).owner == owner], position, arrangers[owner])
        if position == "shuffled":
            happening.happen(g, [Event(EventKind.SHUFFLE, player=owner)])


@effects(t.Destroy)
def _destroy(node: t.Destroy, g: Game, scope: Scope) -> None:
    tags = ("effect", "no_regeneration") if node.no_regeneration else ("effect",)

    def destruction(oid: Oid) -> Event:
        return Event(EventKind.DESTROY, oid, g.controller(oid), scope.source, tags=tags)

    def is_destructible(oid: Oid) -> bool:
        return not g.forbidden(destruction(oid)) and not g.has(oid, "indestructible")  # a witness hears either way

    doomed = references.permanents(g, scope, node.what, is_destructible)
    scope.shortfalls += bool(doomed) and not any(map(is_destructible, doomed))
    done = happening.happen(g, list(map(destruction, doomed)), scope)
    unexpected_objects.note_survivors(g, scope, node.what, doomed)
    references.remember(g, scope, "destroyed", moved_by(done, "destroy"))
    killed = moved_by(done, "destroy", Zone.GRAVEYARD)
    for verb in ("killed", t.put_in(Zone.GRAVEYARD)):
        references.remember(g, scope, verb, killed)


def for_actors(
    g: Game, scope: Scope, what: t.Ref, who: t.Ref, able: references.Able | None = None
) -> Iterator[tuple[Player, tuple[Oid, ...]]]:
    """Each player with the objects that they are told to act on, all chosen before anything happens (101.4)."""
    if references.mentions(what, t.Role("actor")):
        for player in references.actors(g, scope, who):
            yield player, references.objects(g, scope, what, able)
    else:
        found = references.objects(g, scope, what, able)
        for player in references.players(g, scope, who):
            yield player, found


def able_to_be_sacrificed(g: Game, what: t.Ref) -> t.Ref:
    if isinstance(what, t.Chosen) and g.may_meet((t.Forbid, EventKind.MOVE)):
        return what.but(filter=t.AllOf((what.filter, t.Status("can_be_sacrificed"))))
    return what


@statuses("can_be_sacrificed")
def _can_be_sacrificed(g: Game, oid: Oid) -> bool:
    return not g.forbidden(
        Event(EventKind.MOVE, oid, g.controller(oid), None, 1, Zone.BATTLEFIELD, Zone.GRAVEYARD, None, ("sacrifice",))
    )


@effects(t.Sacrifice)
def _sacrifice(node: t.Sacrifice, g: Game, scope: Scope) -> None:
    named: dict[Oid, bool] = {}
    for player, found in for_actors(g, scope, able_to_be_sacrificed(g, node.what), node.who):
        for oid in found:
            named[oid] = named.get(oid, False) or (g.in_zone(oid, Zone.BATTLEFIELD) and g.controller(oid) == player)
    if not isinstance(node.what, t.Each):
        scope.shortfalls += not all(named.values())
    done = move_all(g, scope, [moving.move(g, oid, Zone.GRAVEYARD, "sacrifice") for oid, own in named.items() if own])
    references.remember(g, scope, "sacrificed", moved_by(done, "sacrifice"))


@effects(t.Manifest, t.Cloak)
def _manifest(node: t.Manifest, g: Game, scope: Scope) -> None:
    manifested: list[Oid] = []
    how, rule = ("cloak", "701.58a") if isinstance(node, t.Cloak) else ("manifest", "701.40a")
    for player, cards in for_actors(g, scope, node.what, node.who):
        in_turn = any(g.in_zone(oid, Zone.LIBRARY) for oid in cards)  # 701.40e
        for group in [[oid] for oid in cards] if in_turn else [list(cards)]:
            events = []
            for oid in filter(g.exists, group):
                events.append(moving.move(g, oid, Zone.BATTLEFIELD, player=player, entry=Entry(face_down=how)))
                g.note(f"{player} {how}s a card of {g.obj(oid).owner}", rule)
            manifested += moved_by(move_all(g, scope, events), destination=Zone.BATTLEFIELD)
    references.remember(g, scope, "manifested", manifested)


@effects(t.CounterSpell)
def _counter(node: t.CounterSpell, g: Game, scope: Scope) -> None:
    stacked = [oid for oid in references.objects(g, scope, node.what) if g.in_zone(oid, Zone.STACK)]
    event = Event(EventKind.COUNTER, None, scope.controller, scope.source, destination=node.to, detail=node.position)
    events = [event._replace(subject=oid) for oid in stacked]
    scope.shortfalls += bool(events) and all(map(g.forbidden, events))
    done = happening.happen(g, events, scope)
    references.remember(g, scope, "countered", moved_by(done, "counter"))


@expansions(EventKind.COUNTER)
def _countered(g: Game, events: list[Event]) -> list[Event]:
    moves = []
    for event in events:
        assert isinstance(event.subject, Oid)
        zone = event.destination or Zone.GRAVEYARD if g.obj(event.subject).card else Zone.GONE
        moves.append(moving.move(g, event.subject, zone, "counter", position=event.detail or "top"))
    return moves


@effects(t.CastFree)
def _cast_free(node: t.CastFree, g: Game, scope: Scope) -> None:
    player = scope.controller
    for card in references.objects(g, scope, node.what):
        parts = [face for face in casting.castable_faces(g, card) if "land" not in casting.face_of(g, card, face).types]
        if (
            g.exists(card)
            and parts
            and g.agrees(player, f"cast {g.name_of(card)} without paying its mana cost", "608.2g")
        ):
            names = {face: casting.face_of(g, card, face).name for face in parts}
            face = g.choose(player, "which part to cast", "601.3", parts, names.__getitem__)
            try:
                scope.follows[card] = casting.cast(
                    g, player, card, announcing.Announce(), casting.Method(face, costs=())
                )
            except Illegal as error:
                raise DeadEnd from error
            run(g, scope, node.then)
