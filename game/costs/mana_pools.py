"""Mana pools, and the mana in them that is more than its type: it has a rider (106.6), or its source matters.

`Side.pool` counts all the mana. The special part of it is listed again, in lots, among the player's marks.
"""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from apnap.constraints.costs import may_be_spent_on
from apnap.game.core.interpreter import Scope, fits, run
from apnap.game.core.marks import PlayerMark
from apnap.game.costs import best_price
from apnap.game.query import in_force, patterns, receipts
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep, Until, Zone
from apnap.model.events import Event
from apnap.model.mana import MANA_TYPES, NO_MANA, Pool, add_pools, pool_of
from apnap.model.node import Node, descendants
from apnap.model.objects import Context, Oid, Player
from apnap.model.state import Trigger
from apnap.model.terms import Num, total

if TYPE_CHECKING:
    from apnap.game.game import Game

_LOTS = PlayerMark["Lots"]("special mana", default=())
RIDERS = "mana riders"  # the note in a scope that holds the riders for the mana that it adds
Funds: TypeAlias = "tuple[Num, ...]"  # the mana that can go towards one cost, by type; then how much of each is snow


class Lot(NamedTuple):
    """`origins` are those types of its source that some card asks about. `context` is for reading the riders."""

    kind: str
    origins: tuple[str, ...]
    riders: tuple[t.ManaRider, ...]
    context: Context


Lots: TypeAlias = tuple[tuple[Lot, int], ...]


class Holdings(NamedTuple):
    """Some mana: all of it, and the part that is special."""

    pool: Pool = NO_MANA
    lots: Lots = ()


def held(g: Game, player: Player) -> Holdings:
    side = g.side(player)
    return Holdings(side.pool, _LOTS.of(side))


def _merged(*parts: tuple[Lot, int]) -> Lots:
    counts: dict[Lot, int] = {}
    for lot, count in parts:
        counts[lot] = counts.get(lot, 0) + count
    return tuple(sorted(((lot, count) for lot, count in counts.items() if count), key=lambda part: part[0][:2]))


def together(mana: Holdings, other: Holdings) -> Holdings:
    return Holdings(add_pools(mana.pool, other.pool), _merged(*mana.lots, *other.lots))


def less(mana: Holdings, other: Holdings) -> Holdings:
    """Its amounts may be negative."""
    return Holdings(add_pools(mana.pool, other.pool, -1), _merged(*mana.lots, *((lot, -n) for lot, n in other.lots)))


def spelt(pool: Pool) -> str:
    counts = [f"{count} {{{kind}}}" for kind, count in zip(MANA_TYPES, pool, strict=True) if repr(count) != "0"]
    return " and ".join(counts) or "nothing else"


def _hold(g: Game, player: Player, pool: Pool, lots: Lots) -> None:
    g.update_side(player, pool=pool)
    if lots or _LOTS.of(g.side(player)):
        _LOTS.set(g, player, lots)


def hold(g: Game, player: Player, mana: Holdings) -> None:
    _hold(g, player, *mana)


@lru_cache(maxsize=256)
def _origins_asked(nodes: frozenset[Node]) -> tuple[str, ...]:
    symbols = [node.symbols for node in nodes if isinstance(node, t.ManaCost)]
    symbols += [node.cost or () for node in nodes if isinstance(node, t.Face)]
    return tuple(sorted(receipts.asked_origins(nodes) | {"snow" for cost in symbols if "S" in cost}))


def origins_of(g: Game, source: Oid | None) -> tuple[str, ...]:
    return tuple(name for name in _origins_asked(g.vocabulary.nodes) if source and _is_of_kind(g, source, name))


def _is_of_kind(g: Game, source: Oid, kind: str) -> bool:
    """A type alone means a permanent (109.2). A "source" of it, or of snow mana (107.4h), can be in any zone."""
    is_anywhere = kind == "snow" or kind.endswith(" source")
    return g.is_a(source, kind.removesuffix(" source")) and (is_anywhere or g.obj(source).zone == Zone.BATTLEFIELD)


def label(g: Game, scope: Scope, player: Player, parts: list[tuple[str, Num]]) -> None:
    """Records what is special about mana that was just added."""
    origins, riders = origins_of(g, scope.source), scope.notes.get(RIDERS, ())
    if not origins and not riders:
        return
    about_source = (t.This, t.HasChosen, t.IfSpent)
    needs_source = any(isinstance(node, about_source) for rider in riders for node in descendants(rider))
    context = Context(scope.source if needs_source else None, scope.controller)
    pool, lots = held(g, player)
    added = [(Lot(kind, origins, riders, context), g.concrete(count)) for kind, count in parts]
    _hold(g, player, pool, _merged(*lots, *added))


def may_go_towards(g: Game, lot: Lot, action: Event | None) -> bool:
    return all(
        g.allows(may_be_spent_on(action, rider, Scope.of(lot.context)))
        for rider in lot.riders
        if isinstance(rider, t.SpendOnly) and not best_price.is_undecided(rider, action)
    )


def funds(g: Game, mana: Holdings, action: Event | None) -> Funds:
    if not mana.lots:
        return mana.pool + NO_MANA
    usable = {lot: may_go_towards(g, lot, action) for lot, _ in mana.lots}
    barred = pool_of((lot.kind, count) for lot, count in mana.lots if not usable[lot])
    snow = pool_of((lot.kind, count) for lot, count in mana.lots if usable[lot] and "snow" in lot.origins)
    return add_pools(mana.pool, barred, -1) + snow


def take(g: Game, player: Player, amounts: Pool, action: Event | None) -> Holdings:
    """Removes so much of each type from the pool. The player says how much of it is special."""
    pool, lots = held(g, player)
    if not lots:
        g.update_side(player, pool=add_pools(pool, amounts, -1))
        return Holdings(amounts)
    taken: list[tuple[Lot, int]] = []
    for kind, there, owed in zip(MANA_TYPES, pool, amounts, strict=True):
        usable = [(lot, count) for lot, count in lots if lot.kind == kind and may_go_towards(g, lot, action)]
        elsewhere = there - sum(count for lot, count in lots if lot.kind == kind) + sum(count for _, count in usable)
        for lot, count in usable:
            elsewhere -= count
            shares = [
                n for n in range(count, -1, -1) if not g.positive(n - owed) and not g.positive(owed - n - elsewhere)
            ]
            share = g.choose(player, f"how much of some special {{{kind}}} to spend", "106.6", shares)
            taken.append((lot, share))
            owed -= share
    _hold(g, player, add_pools(pool, amounts, -1), _merged(*lots, *((lot, -share) for lot, share in taken)))
    return Holdings(amounts, _merged(*taken))


def may_have_riders_for(g: Game, action: Event | None) -> bool:
    """Whether some mana in the game might do something to what it is spent on."""
    return action is not None and action.kind == EventKind.CAST and t.IfSpent in g.vocabulary.kinds


def riders_for(g: Game, spent: Holdings, action: Event | None) -> list[tuple[t.IfSpent, Context, int]]:
    """The riders that spending this mana sets off, and how often: once for each mana (106.6a)."""
    if not spent.lots:
        return []
    counts = Counter[tuple[t.IfSpent, Context]]()
    for lot, count in spent.lots:
        for rider in lot.riders:
            context = lot.context._replace(event=action)
            if isinstance(rider, t.IfSpent) and action and patterns.matches(g, Scope.of(context), rider.use, action):
                counts[rider, context] += count
    return [(*key, count) for key, count in counts.items()]


def follow_riders(g: Game, riders: list[tuple[t.IfSpent, Context, int]]) -> None:
    for rider, context, count in riders:
        if rider.triggers:
            g.note(f"mana from {g.name_of(context.source)} triggers an ability as it is spent", "106.6")
            g.state.waiting += (Trigger(t.Triggered((rider.use,), rider.effect), context),) * count
            g.touch()
        for _ in range(0 if rider.triggers else count):
            run(g, Scope.of(context), rider.effect)


def _lingers(lot: Lot, step: TurnStep) -> bool:
    last = {Until.END_OF_TURN: (TurnStep.CLEANUP,), Until.END_OF_COMBAT: (TurnStep.END_COMBAT, TurnStep.CLEANUP)}
    return any(isinstance(rider, t.Lingers) and step not in last[rider.until] for rider in lot.riders)


def _empty(g: Game, player: Player) -> None:
    pool, lots = held(g, player)
    keepers = [
        each.effect
        for each in in_force.in_force(g, t.KeepsMana)
        if g.branch(fits(g, each.scope, player, each.effect.who))
    ]
    safe = "".join(each.types for each in keepers if each.becomes is None)
    kept = tuple((lot, count) for lot, count in lots if lot.kind in safe or _lingers(lot, g.state.step))
    lingering = pool_of((lot.kind, count) for lot, count in kept)
    left = tuple(whole if kind in safe else part for kind, whole, part in zip(MANA_TYPES, pool, lingering, strict=True))
    lost = total(add_pools(pool, left, -1))
    if (kinds := sorted({each.becomes for each in keepers if each.becomes})) and g.positive(lost):
        kind = g.choose(player, "what unspent mana becomes", "616.1", kinds)
        left = add_pools(left, pool_of([(kind, lost)]))
        kept = _merged(*kept, *((lot._replace(kind=kind), count) for lot, count in lots if (lot, count) not in kept))
    is_empty = all(isinstance(count, int) and count == 0 for count in left)
    _hold(g, player, NO_MANA if is_empty else left, kept)


def empty(g: Game) -> None:
    """As a step ends (500.5)."""
    for player, side in list(g.state.sides.items()):
        if side.pool is not NO_MANA:
            _empty(g, player)
