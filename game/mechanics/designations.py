"""The monarch (725), the city's blessing (702.131), day and night (731), and soulbond's pairs (702.95)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core import copiable, seating
from apnap.game.core.interpreter import Scope, conditions, effects, quantities, refs
from apnap.game.core.marks import GameMark, ObjectMark, PlayerMark
from apnap.game.events import happening
from apnap.game.query import in_force, references
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep, Zone
from apnap.model.events import Event
from apnap.model.objects import Context, Entity, Obj, Oid, Player
from apnap.model.state import Trigger

if TYPE_CHECKING:
    from apnap.game.game import Game

_MONARCH = GameMark[Player | None]("monarch", default=None)
_BLESSING = PlayerMark[bool]("city's blessing", default=False)
_TIME = GameMark[str | None]("time of day", default=None)
_PAIRED = ObjectMark[tuple[Oid, Player] | None]("paired with", default=None)
_CASTS = PlayerMark[int]("spells cast this turn", default=0)
_MOST_CASTS = GameMark[int]("most spells cast last turn", default=0)
_BY_THE_CLOCK = ("day_or_night",)
_READS_LAST_TURN = frozenset({t.MostSpellsLastTurn, t.BoundTo, t.SetTime})
_MONARCH_DRAWS = t.Triggered((t.When(EventKind.STEP, player=t.Is(t.You()), detail=TurnStep.END),), t.Draw())
_CROWN_IS_TAKEN = t.Triggered(
    (t.When(EventKind.DAMAGE, subject=t.Is(t.You()), tags=("combat",)),),
    t.BecomeMonarch(t.ControllerOf(t.Role("source"))),
)


# The monarch


@refs(t.Monarch)
def _monarch(ref: t.Monarch, g: Game, scope: Scope) -> tuple[Entity, ...]:
    player = _MONARCH.of(g.state)
    return (player,) if player else ()


def _can_be_crowned(g: Game, player: Player) -> bool:
    return g.in_game(player) and not g.forbidden(Event(EventKind.BECOME_MONARCH, player=player))


def _pass_the_crown(g: Game) -> None:
    """725.4."""
    _MONARCH.clear(g)
    heir, asked = g.state.active, set()
    while heir not in asked and not _can_be_crowned(g, heir):
        asked.add(heir)
        heir = seating.next_player(g, heir)
    _crown(g, heir)


def _crown(g: Game, player: Player) -> None:
    if player != _MONARCH.of(g.state) and _can_be_crowned(g, player):
        _MONARCH.set(g, player)
        g.note(f"{player} becomes the monarch", "725.3")
        happening.announce(g, [Event(EventKind.BECOME_MONARCH, player=player)])


@effects(t.BecomeMonarch)
def _become_monarch(node: t.BecomeMonarch, g: Game, scope: Scope) -> None:
    for player in references.players(g, scope, node.who):
        _crown(g, player)


def serve_the_monarch(g: Game, done: list[Event]) -> None:
    """725.2 and 725.4."""
    monarch = _MONARCH.of(g.state)
    if monarch is None or g.state.over:
        return
    for event in done:
        if (event.kind, event.detail, event.player) == (EventKind.STEP, TurnStep.END, monarch):
            g.state.waiting += (Trigger(_MONARCH_DRAWS, Context(None, monarch)),)
        elif event.kind == EventKind.DAMAGE and event.subject == monarch and "combat" in event.tags:
            g.state.waiting += (Trigger(_CROWN_IS_TAKEN, Context(None, monarch, event=event)),)
    if not g.in_game(monarch):
        _pass_the_crown(g)


# The city's blessing


@conditions(t.Blessed)
def _is_blessed(node: t.Blessed, g: Game, scope: Scope) -> bool:
    return _BLESSING.of(g.side(scope.controller))


@effects(t.Ascend)
def _bless(node: t.Ascend, g: Game, scope: Scope) -> None:
    player = scope.controller
    if not _is_blessed(t.Blessed(), g, scope):
        _BLESSING.set(g, player, True)
        g.note(f"{player} gets the city's blessing", "702.131c")


# Day and night


@conditions(t.TimeIs)
def _time_is(node: t.TimeIs, g: Game, scope: Scope) -> bool:
    return _TIME.of(g.state) == node.time


def _set_time(g: Game, time: str) -> None:
    earlier = _TIME.of(g.state)
    if time != earlier:
        _TIME.set(g, time)
        g.note(f"it becomes {time}", "731.1")
        keep_time(g)
        happening.announce(g, [Event(EventKind.DAY_OR_NIGHT, detail=time)] if earlier else [])


@effects(t.SetTime)
def _make_it(node: t.SetTime, g: Game, scope: Scope) -> None:
    _set_time(g, node.time)


def _is_out_of_time(g: Game, oid: Oid, bound_to: str) -> bool:
    obj = g.obj(oid)
    shows_that_face = bool(obj.face) == (bound_to == "night")
    two_faced = obj.card is not None and obj.card.layout in copiable.DOUBLE_FACED
    return two_faced and shows_that_face and _TIME.of(g.state) != bound_to


def keep_time(g: Game) -> None:
    """702.145c-g."""
    bound = {each.scope.source: each.effect.time for each in in_force.in_force(g, t.BoundTo) if each.scope.source}
    if bound and _TIME.of(g.state) is None:
        _set_time(g, "day" if "day" in bound.values() else "night")
        return
    late = [oid for oid, time in bound.items() if _is_out_of_time(g, oid, time)]
    events = [Event(EventKind.TRANSFORM, oid, g.controller(oid), tags=_BY_THE_CLOCK) for oid in late]
    happening.happen(g, [event for event in events if not g.forbidden(event)])


def count_spells(g: Game, done: list[Event]) -> None:
    for event in done:
        if event.kind == EventKind.CAST and event.player and any(map(g.may_meet, _READS_LAST_TURN)):
            # No rule asks about more than two.
            _CASTS.set(g, event.player, min(2, _CASTS.of(g.side(event.player)) + 1))


@quantities(t.MostSpellsLastTurn)
def _most_spells(node: t.MostSpellsLastTurn, g: Game, scope: Scope) -> int:
    return _MOST_CASTS.of(g.state)


def close_the_count(g: Game) -> int:
    """As a turn ends: remembers the spells that were cast in it, and gives how many the active player cast."""
    counts = {player: _CASTS.of(side) for player, side in g.state.sides.items()}
    for player in filter(counts.get, counts):
        _CASTS.clear(g, player)
    _MOST_CASTS.set(g, max(counts.values()))
    return counts[g.state.active]


def check_time(g: Game, spells: int) -> None:
    """502.2, given how many spells the previous turn's active player cast."""
    if _TIME.of(g.state) is not None and spells != 1:
        _set_time(g, "day" if spells else "night")


# Pairs


def _pairing(g: Game, oid: Oid) -> tuple[Oid, Player] | None:
    return _PAIRED.of(g.obj(oid))


def _can_be_paired(g: Game, oid: Oid, player: Player) -> bool:
    return g.in_zone(oid, Zone.BATTLEFIELD) and g.is_a(oid, "creature") and g.controls(player, oid)


@refs(t.PairedWith)
def _paired_with(ref: t.PairedWith, g: Game, scope: Scope) -> tuple[Entity, ...]:
    pairings = [_pairing(g, oid) for oid in references.read(g, scope, ref.of) if isinstance(oid, Oid)]
    return tuple(pairing[0] for pairing in pairings if pairing and g.exists(pairing[0]))


@effects(t.Pair)
def _pair(node: t.Pair, g: Game, scope: Scope) -> None:
    both = [*references.permanents(g, scope, t.This()), *references.permanents(g, scope, node.other)]
    if len(both) == 2 and all(_can_be_paired(g, oid, scope.controller) and not _pairing(g, oid) for oid in both):
        g.note(f"{g.names(both)} are paired", "702.95b")
        for one, other in (both, both[::-1]):
            _PAIRED.set(g, one, (other, scope.controller))


def unpaired(obj: Obj) -> Obj:
    return _PAIRED.on(obj, None)


def _break_pairs(g: Game) -> None:
    """702.95e."""
    for oid in g.zone(Zone.BATTLEFIELD):
        pairing = _pairing(g, oid)
        if pairing and not (
            all(_can_be_paired(g, each, pairing[1]) for each in (oid, pairing[0]))
            and _pairing(g, pairing[0]) == (oid, pairing[1])
        ):
            _PAIRED.clear(g, oid)


def update(g: Game) -> None:
    """What follows from the state before abilities are checked for triggering (702.131d)."""
    if g.may_meet(t.Pair):
        _break_pairs(g)
    if g.may_meet(t.Ascends):
        for each in in_force.in_force(g, t.Ascends):
            _bless(t.Ascend(), g, each.scope)
