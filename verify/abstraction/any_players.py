"""Instructions for each of any number of players.

Players who have no name differ only in their seats, so one side, `seating.OTHERS`, can go through an instruction for
them all. That is exact only while nothing replaces, counts or triggers on what each of them does. Otherwise everyone
is named as usual, which for a table of no fixed size ends in `undecided`.

`OVERRIDES` puts these readings in front of the usual ones, in games whose number of players is open.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from apnap.game.core import seating
from apnap.game.core.interpreter import Scope, amount, fits
from apnap.game.core.seating import OTHERS
from apnap.game.core.semantics import Overrides
from apnap.game.events import times
from apnap.game.game import Game
from apnap.game.query import history, patterns, references
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.errors import Undecided
from apnap.model.events import Event
from apnap.model.node import descendants
from apnap.model.objects import Entity, Oid, Player
from apnap.model.state import Side
from apnap.model.terms import Num, Term, Truth, total

_LOSS = Event(EventKind.LOSE_GAME)
_EVENTS: dict[type, tuple[Event, ...]] = {  # what each instruction makes happen to a player
    t.GainLife: (Event(EventKind.GAIN_LIFE),),
    t.LoseLife: (Event(EventKind.LOSE_LIFE),),
    t.SetLife: (Event(EventKind.GAIN_LIFE), Event(EventKind.LOSE_LIFE)),
    t.Damage: (Event(EventKind.DAMAGE), Event(EventKind.LOSE_LIFE, tags=("damage",))),
    t.Draw: (Event(EventKind.DRAW), Event(EventKind.MOVE, origin=Zone.LIBRARY, destination=Zone.HAND, tags=("draw",))),
    t.Mill: (Event(EventKind.MOVE, origin=Zone.LIBRARY, destination=Zone.GRAVEYARD, tags=("mill",)),),
    t.PutCounters: (Event(EventKind.PUT_COUNTERS),),
    t.LoseGame: (_LOSS,),
}
_WHOM: dict[type, str] = {t.Damage: "to", t.PutCounters: "on"}
_OF_MILLING = ("milled", "pool", t.put_in(Zone.GRAVEYARD))
_VERBS = ("drawn", "damaged", "killed", *_OF_MILLING)  # under which shared instructions note what they did
_TOTALS = {t.GainLife: ("life_gained", 1), t.LoseLife: ("life_lost", -1)}  # with the sign of the change in life
_ONE_OF_THE_NAMED = (t.You, t.This, t.Host, t.Target, t.Targeted, t.ChosenPlayer, t.ActivePlayer)


def _each_case(wanted: t.Filter, test: Callable[[t.Filter], bool]) -> bool:
    """Whether whatever fits the filter must fit some part of it that passes the test."""
    if isinstance(wanted, t.AllOf | t.AnyOf):
        return (any if isinstance(wanted, t.AllOf) else all)(_each_case(part, test) for part in wanted.parts)
    return test(wanted)


def _is_of_players(part: t.Filter) -> bool:
    return isinstance(part, t.IsPlayer | t.Opponent)


def _spares_others(part: t.Filter) -> bool:
    if isinstance(part, t.Is):
        return isinstance(part.ref, _ONE_OF_THE_NAMED)
    return isinstance(part, t.InZone | t.IsType | t.IsObject)


def _spares_theirs(zone: Zone, part: t.Filter) -> bool:
    if isinstance(part, t.Is | t.OwnedBy):
        return not isinstance(part.ref if isinstance(part, t.Is) else part.who, t.Each)
    return _is_of_players(part) or (isinstance(part, t.InZone) and part.zone != zone)


def _is_searched(g: Game, zone: Zone) -> bool:
    """Whether some text may look through everyone's hands or graveyards, and so find theirs once and not for each."""
    nodes = g.vocabulary.nodes
    searches = [node.filter for node in nodes if isinstance(node, t.Each | t.Chosen | t.Target)]
    searches += [
        node.quality for node in nodes if isinstance(node, t.Keyword) and node.name == "enchant" and node.quality
    ]
    return not all(_each_case(wanted, partial(_spares_theirs, zone)) for wanted in searches)


def _could_see(when: t.When, event: Event) -> bool:
    if when.kind != event.kind or (event.kind == EventKind.MOVE and not patterns.could_match(when, event)):
        return False
    role = when.subject if event.kind in (EventKind.DAMAGE, EventKind.PUT_COUNTERS) else when.player
    return role is None or event.kind == EventKind.MOVE or not _each_case(role, _spares_others)


def _is_watched(g: Game, event: Event) -> bool:
    """By anything but a prohibition, which holds for all of them or for none."""
    for node in g.vocabulary.nodes:
        if not isinstance(node, t.Forbid):
            parts = (part for value in node.values for part in (value if isinstance(value, tuple) else (value,)))
            if any(isinstance(part, t.When) and _could_see(part, event) for part in parts):
                return True
    return False


def _can_be_shared(g: Game, scope: Scope, node: t.Effect) -> bool:
    nodes = g.vocabulary.nodes
    if any(isinstance(part, t.Chosen) for part in descendants(node)):
        return False
    if any(_is_watched(g, event) for event in _EVENTS[type(node)]):
        return False
    if isinstance(node, t.Draw):
        in_any_order = (t.Replace, EventKind.DRAW) not in g.vocabulary.watched
        return in_any_order and t.ThisWay("drawn") not in nodes and not _is_searched(g, Zone.HAND)
    if isinstance(node, t.Mill):
        is_recalled = not nodes.isdisjoint(map(t.ThisWay, _OF_MILLING))
        return not (is_recalled or t.SoManyInstead in g.vocabulary.kinds or _is_searched(g, Zone.GRAVEYARD))
    if isinstance(node, t.PutCounters):
        return t.Proliferate not in g.vocabulary.kinds  # which picks among the players who have counters
    if isinstance(node, t.Damage):
        sources = references.read(g, scope, node.source)
        counts = any(g.has(source, keyword) for source in sources for keyword in ("lifelink", "infect"))
        return not counts and nodes.isdisjoint((t.ThisWay("damaged"), t.AmountThisWay("damage")))
    return True


def _parts(ref: t.Ref) -> list[t.Ref]:
    if isinstance(ref, t.Together):
        return [inner for part in ref.parts for inner in _parts(part)]
    if isinstance(ref, t.Each) and isinstance(ref.filter, t.AnyOf):
        return [inner for part in ref.filter.parts for inner in _parts(t.Each(part))]
    return [ref]


def _players_wanted(ref: t.Ref) -> t.Filter | None:
    return ref.filter if isinstance(ref, t.Each) and _each_case(ref.filter, _is_of_players) else None


def _fitting(g: Game, scope: Scope, wanted: t.Filter) -> list[Player]:
    """With `OTHERS` among them, if they fit."""
    everyone = seating.with_others(g)
    found = [
        player
        for player in everyone
        if player in g.state.sides and g.in_game(player) and g.branch(fits(g, scope, player, wanted))
    ]
    return found if list(g.state.sides) == everyone else _fitting(g, scope, wanted)  # the filter named them


def _instruction(usual: Callable[..., None], node: Any, g: Game, scope: Scope) -> None:
    field = _WHOM.get(type(node), "who")
    parts = _parts(getattr(node, field)) if isinstance(g.state.player_count, Term) else []
    groups = [wanted for part in parts if (wanted := _players_wanted(part))]
    if not groups or not seating.are_many(g) or not _can_be_shared(g, scope, node):
        return usual(node, g, scope)
    players = _fitting(g, scope, t.AnyOf(tuple(groups)))
    rest = [part for part in parts if not _players_wanted(part)]
    if OTHERS in g.state.sides:
        _rehearse(g, scope, node, rest)
    if not set(players) <= g.state.sides.keys():
        return usual(node, g, scope)
    before, named = g.state.sides.get(OTHERS), len(g.state.sides)
    with _standing_for(scope, players) as everyone:
        usual(node.but(**{field: t.Together((everyone, *rest))}), g, scope)
    if before is not None and OTHERS in players and not (g.state.over and isinstance(node, t.LoseGame)):
        _forget_the_unasked(g, scope)
        _account(g, scope, node, before, named)


def _rehearse(g: Game, scope: Scope, node: t.Effect, rest: Iterable[t.Ref]) -> None:
    """Whatever has to name everyone must do so before any event is meant for the others."""
    trial = scope.copy()
    for part in rest:
        references.named(g, trial, part)
    dealers = references.read(g, trial, node.source) if isinstance(node, t.Damage) else (OTHERS,)
    for value in node.values:
        if isinstance(value, t.Quantity) and dealers and OTHERS in g.state.sides:
            trial.notes.update(actor=dealers[:1], recipient=(OTHERS,), candidate=(OTHERS,))
            amount(g, trial, value)


def _forget_the_unasked(g: Game, scope: Scope) -> None:
    """The reference keeps records that no card reads, and those would take the others for one player."""
    g.state.history = tuple(each for each in g.state.history if history.can_be_asked_about(g, each.event))
    for verb in _VERBS:
        if t.ThisWay(verb) not in g.vocabulary.nodes:
            scope.notes.pop(verb, None)
    g.touch_only(["history"])


def _account(g: Game, scope: Scope, node: t.Effect, before: Side, named: int) -> None:
    """Totals count each of the others, and nothing may be left that takes them for one player."""
    state = g.state
    theirs = {OTHERS, *(oid for oid, obj in state.objects.items() if obj.owner == OTHERS)}
    kept = [value for name, value in vars(state).items() if name not in ("objects", "zones", "sides", "last_known")]
    kept += [obj for obj in state.objects.values() if obj.owner != OTHERS]
    kept += [scope.notes, *(side.marks for side in state.sides.values())]
    if OTHERS not in state.sides or len(state.sides) != named or _mentions(kept, theirs):
        raise Undecided("an effect on each of any number of players has to tell them apart")
    side = g.side(OTHERS)
    if type(node) in _TOTALS:
        what, sign = _TOTALS[type(node)]
        if (name := f"amount of {what}") in scope.notes:
            scope.notes[name] += (seating.unnamed(g) - 1) * (side.life - before.life) * sign
    if isinstance(node, t.Draw) and (drawn := _cards_left(before) - _cards_left(side)):
        times.add(g, "draw", (seating.unnamed(g) - 1) * drawn)
    if _is_watched(g, _LOSS) and (side.drew_from_nothing or side.counters or not g.positive(side.life)):
        seating.name_everyone(g)


def _cards_left(side: Side) -> int:
    return sum(len(pile.cards) for pile in side.library)


def _mentions(value: object, entities: set[Any]) -> bool:
    if isinstance(value, dict):
        return _mentions(list(value.values()), entities)
    if isinstance(value, tuple | list | frozenset):
        return any(_mentions(part, entities) for part in value)
    return isinstance(value, str | Oid) and value in entities


def _chosen(usual: Callable[..., tuple[Entity, ...]], ref: t.Chosen, g: Game, scope: Scope) -> tuple[Entity, ...]:
    """Players who have nothing to choose from, as when each sacrifices a creature, need not take their turns."""
    wanted = _players_wanted(ref.by)
    if wanted is None or not seating.are_many(g):
        return usual(ref, g, scope)
    players, falls_short = _fitting(g, scope, wanted), False
    if OTHERS in players:
        with scope.naming("chooser", OTHERS):
            if references.select(g, scope, ref.filter) or OTHERS not in g.state.sides:
                return usual(ref, g, scope)
            falls_short = g.positive(amount(g, scope, ref.least))
    if not set(players) <= g.state.sides.keys():
        return usual(ref, g, scope)
    scope.shortfalls += falls_short
    with _standing_for(scope, [player for player in players if player != OTHERS]) as named:
        return usual(ref.but(by=named), g, scope)


def _sacrifice(usual: Callable[..., None], node: t.Sacrifice, g: Game, scope: Scope) -> None:
    """Those who have no name control nothing."""
    wanted = _players_wanted(node.who)
    is_one_choice = isinstance(node.what, t.Chosen) and node.what.by is node.who
    if wanted is None or not is_one_choice or not seating.are_many(g):
        return usual(node, g, scope)
    with _standing_for(scope, [player for player in _fitting(g, scope, wanted) if player != OTHERS]) as named:
        return usual(node.but(who=named), g, scope)


@contextmanager
def _standing_for(scope: Scope, players: list[Player]) -> Iterator[t.Ref]:
    """A reference to just these players."""
    role = f"players {len(scope.notes)}"  # not that of an instruction that this one is within
    scope.notes[role] = tuple(players)
    try:
        yield t.Role(role)
    finally:
        del scope.notes[role]


def _how_many(g: Game, scope: Scope, ref: t.Ref) -> Num | None:
    wanted = _players_wanted(ref)
    if wanted is None or not seating.are_many(g):
        return None
    return total(seating.unnamed(g) if player == OTHERS else 1 for player in _fitting(g, scope, wanted))


def _count(usual: Callable[..., Num], node: t.Count, g: Game, scope: Scope) -> Num:
    count = _how_many(g, scope, node.of)
    return usual(node, g, scope) if count is None else count


def _exists(usual: Callable[..., Truth], node: t.Exists, g: Game, scope: Scope) -> Truth:
    count = _how_many(g, scope, node.ref)
    return usual(node, g, scope) if count is None else g.positive(count)


OVERRIDES: Overrides = {
    "effects": {**dict.fromkeys(_EVENTS, _instruction), t.Sacrifice: _sacrifice},
    "refs": {t.Chosen: _chosen},
    "quantities": {t.Count: _count},
    "conditions": {t.Exists: _exists},
}
