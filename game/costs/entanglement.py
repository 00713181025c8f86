"""How activating a mana ability can bear on other mana abilities, on other costs, and on the rest of the game."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, amount, holds
from apnap.game.costs import production
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.node import Node, descendants, find
from apnap.model.terms import Num, total
from apnap.model.tree.keywords import RenewsExhaust

if TYPE_CHECKING:
    from apnap.game.game import Game

_ONLY_ADDS_MANA = (t.AddMana, t.AddManaOfType, t.AddEachType, t.WithRiders, t.Steps, t.OneOf, t.If, t.Choose)
_LASTING_TESTS = (
    *(t.AllOf, t.AnyOf, t.Not, t.Is, t.InZone, t.IsType, t.IsColor),
    *(t.ControlledBy, t.OwnedBy, t.IsPlayer, t.IsObject, t.Opponent),
)
_EVENTS = (EventKind.TAP, EventKind.MANA, EventKind.ACTIVATE)


@cache
def does_more(ability: t.Activated | t.Triggered) -> bool:
    """Whether a mana ability does more than tap its source and turn mana into mana."""
    costs = ability.costs if isinstance(ability, t.Activated) else ()
    effects = find(ability.effect, t.Effect, t.ManaRider)
    return any(not isinstance(cost, t.TapSymbol | t.ManaCost | t.Terms) for cost in costs) or any(
        not isinstance(effect, _ONLY_ADDS_MANA) for effect in effects
    )


@lru_cache(maxsize=256)
def _mana_abilities(nodes: frozenset[Node]) -> tuple[t.Activated | t.Triggered, ...]:
    return tuple(n for n in nodes if isinstance(n, t.Activated | t.Triggered) and production.is_mana_ability(n))


@lru_cache(maxsize=256)
def side_effects(nodes: frozenset[Node]) -> frozenset[type]:
    """The kinds of node in those mana abilities that do more."""
    return frozenset(type(part) for each in _mana_abilities(nodes) if does_more(each) for part in descendants(each))


@lru_cache(maxsize=256)
def reads_tapping(nodes: frozenset[Node]) -> bool:
    return t.UntapSymbol() in nodes or t.Status("tapped") in nodes


def _grants_a_keyword(change: Node) -> bool:
    return isinstance(change, t.Grant) and isinstance(change.ability, t.Keyword) and change.ability.name != "haste"


def _is_fickle(node: Node) -> bool:
    if isinstance(node, t.Activated):
        return production.is_mana_ability(node) and (node.only_if is not None or t.UntapSymbol() in node.costs)
    if not isinstance(node, t.Static):
        return isinstance(node, RenewsExhaust)
    parts = descendants(node, t.Ability)
    return _bears_on_abilities(node) and any(
        isinstance(part, t.Filter | t.Condition) and not isinstance(part, _LASTING_TESTS) for part in parts
    )


def _bears_on_abilities(static: t.Static) -> bool:
    changes = [part for part in descendants(static, t.Ability) if isinstance(part, t.Change) or _bans_activating(part)]
    return not all(isinstance(change, t.AddPT | t.SetPT) or _grants_a_keyword(change) for change in changes)


def _bans_activating(node: Node) -> bool:
    return isinstance(node, t.Forbid) and node.when.kind in (
        EventKind.ACTIVATE,
        EventKind.TAP,
        EventKind.MOVE,
        EventKind.LOSE_LIFE,
    )


@lru_cache(maxsize=256)
def has_fickle_abilities(nodes: frozenset[Node]) -> bool:
    """Whether a mana ability could come or go, or become usable, while a cost is being paid."""
    return any(map(_is_fickle, nodes))


@lru_cache(maxsize=256)
def may_enable(nodes: frozenset[Node]) -> bool:
    """Whether one mana ability might be worth activating for what it does to another."""
    if not reads_tapping(nodes) and not side_effects(nodes):
        return False
    if t.Sacrifice in side_effects(nodes) and any(isinstance(n, t.Static) and _bears_on_abilities(n) for n in nodes):
        return True  # what is sacrificed takes its static abilities with it
    reading = (t.Quantity, t.Condition, t.Chosen, t.Untap, t.DoubleMana)
    return has_fickle_abilities(nodes) or any(
        isinstance(part, reading) for each in _mana_abilities(nodes) for part in descendants(each, t.ManaRider)
    )


def tapping_is_watched(g: Game) -> bool:
    vocabulary = g.vocabulary
    watched = any((kind, event) in vocabulary.watched for kind in (t.Triggered, t.Happened) for event in _EVENTS)
    return watched or reads_tapping(vocabulary.nodes)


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
