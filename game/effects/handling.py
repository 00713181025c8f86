"""Shares, the sources of abilities, and exchanging a life total with a power or toughness (701.12g)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, amount, effects, holds, natural, quantities, refs
from apnap.game.events import continuous_effects, happening
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.events import Event
from apnap.model.objects import Entity, Oid
from apnap.model.terms import Num, floor_div

if TYPE_CHECKING:
    from apnap.game.game import Game


@refs(t.SourceOf)
def _source_of(ref: t.SourceOf, g: Game, scope: Scope) -> tuple[Entity, ...]:
    items = [g.obj(oid) for oid in references.named(g, scope, ref.abilities) if isinstance(oid, Oid)]
    sources = [item.context.source for item in items if item.card is None and item.context]
    return tuple(dict.fromkeys(oid for oid in sources if oid and g.obj(oid).zone == Zone.BATTLEFIELD))


@quantities(t.EitherAmount)
def _either(node: t.EitherAmount, g: Game, scope: Scope) -> Num:
    return amount(g, scope, node.then if holds(g, scope, node.condition) else node.otherwise)


@quantities(t.Share)
def _share(node: t.Share, g: Game, scope: Scope) -> Num:
    return floor_div(natural(g, scope, node.whole), max(1, len(references.named(g, scope, node.among))))


@effects(t.ExchangeLifeWithStat)
def _exchange(node: t.ExchangeLifeWithStat, g: Game, scope: Scope) -> None:
    """Unless both halves are possible, neither happens (701.12a)."""
    players, creatures = references.players(g, scope, node.who), references.permanents(g, scope, node.of)
    if not players or not creatures or not g.is_a(creatures[0], "creature"):
        scope.shortfalls += 1
        return
    life = g.life(players[0])
    gain = g.semantics.stats[node.stat](g, creatures[0]) - life
    gains = g.positive(gain)
    event = Event(
        EventKind.GAIN_LIFE if gains else EventKind.LOSE_LIFE, player=players[0], amount=gain if gains else -gain
    )
    if g.positive(event.amount) and g.forbidden(event):
        scope.shortfalls += 1
        return
    former = t.Stat("life", node.who)
    size = t.SetPT(former, None) if node.stat == "power" else t.SetPT(None, former)
    continuous_effects.start(g, scope, t.Modify(node.of, (size,)), None)
    happening.happen(g, [event], scope)
