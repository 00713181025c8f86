"""How activating a mana ability can bear on other mana abilities, on other costs, and on the rest of the game."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, amount, holds
from apnap.game.query import ability_kinds, references
from apnap.model import footprints
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.facets import Facet
from apnap.model.node import Node, descendants
from apnap.model.terms import Num, total

if TYPE_CHECKING:
    from apnap.game.game import Game

_MAKING_MANA = Facet.MANA | Facet.CHOICE | Facet.CHOSEN
_EVENTS = (EventKind.TAP, EventKind.MANA, EventKind.ACTIVATE)
_WATCHING = frozenset((kind, event) for kind in (t.Triggered, t.Happened) for event in _EVENTS)
_ASKING = frozenset({t.UntapSymbol(), t.Status("tapped")})


@cache
def side_effects_of(ability: t.Activated | t.Triggered) -> Facet:
    """What a mana ability writes, beyond tapping its source and turning mana into mana."""
    costs = [cost for cost in ability.costs if cost is not t.TapSymbol()] if isinstance(ability, t.Activated) else []
    return footprints.union(map(footprints.writes, (*costs, ability.effect))) & ~_MAKING_MANA


def does_more(ability: t.Activated | t.Triggered) -> bool:
    return bool(side_effects_of(ability))


@lru_cache(maxsize=256)
def mana_abilities_among(nodes: frozenset[Node]) -> tuple[t.Activated | t.Triggered, ...]:
    return tuple(n for n in nodes if isinstance(n, t.Activated | t.Triggered) and ability_kinds.is_mana_ability(n))


@lru_cache(maxsize=256)
def side_effects(nodes: frozenset[Node]) -> Facet:
    return footprints.union(map(side_effects_of, mana_abilities_among(nodes)))


def tapping_is_watched(g: Game) -> bool:
    return not (_WATCHING.isdisjoint(g.vocabulary.watched) and _ASKING.isdisjoint(g.vocabulary.nodes))


def supplies(g: Game, scope: Scope, costs: Iterable[t.Cost]) -> list[Num]:
    """Numbers that grow as there comes to be more to pay these costs with."""
    found: list[Num] = []
    source, player = scope.source, scope.controller
    for node in (node for cost in costs for node in descendants(cost)):
        if isinstance(node, t.Chosen):
            with scope.naming("chooser", player), scope.naming("actor", player):
                found.append(len(references.select(g, scope, node.filter)))
        elif isinstance(node, t.UntapSymbol) and source is not None:
            found.append(int(g.tapped(source)))
        elif isinstance(node, t.RemoveCounters):
            counters = g.side(player).counters + (g.obj(source).counters if source else ())
            found.append(total(count for _, count in counters))
        elif isinstance(node, t.PayLife):
            found.append(g.life(player))
        elif isinstance(node, t.CollectEvidence):
            cards = (oid for oid in g.zone(Zone.GRAVEYARD, player) if not g.is_token(oid))
            found.append(total(g.chars(card).mana_value for card in cards))
    return found


def prospects(g: Game, scope: Scope, ability: t.Activated) -> list[Num]:
    """As `supplies`, and then numbers that grow with what the mana ability would make."""
    found = supplies(g, scope, ability.costs)
    for node in descendants(ability.effect, t.ManaRider):
        if isinstance(node, t.AddMana | t.AddManaOfType):
            found.append(amount(g, scope, node.times if isinstance(node, t.AddMana) else node.amount))
        elif isinstance(node, t.DoubleMana):
            found += g.side(scope.controller).pool
        elif isinstance(node, t.If):
            found.append(int(holds(g, scope, node.condition)))
    return found


def has_grown(g: Game, before: list[Num], after: list[Num]) -> bool:
    return any(g.positive(new - old) for old, new in zip(before, after, strict=True))
