"""Which sources of mana cannot affect one another, for `payment_plans`.

Using a source changes nothing for another if it takes only what is its own, yields what is written on it, and no
ability can come, go or become usable by what it changes. Then the two can be used in either order, with the same
result.
"""

from __future__ import annotations

from functools import cache, lru_cache
from typing import TYPE_CHECKING

from apnap.game.costs import entanglement, production
from apnap.game.costs.mana_abilities import SACRIFICE_THIS, Source, among, is_used_up
from apnap.game.shortcuts.written_mana import written_yields
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.node import Node, descendants
from apnap.model.objects import Oid, index
from apnap.model.tree.keywords import RenewsExhaust

if TYPE_CHECKING:
    from apnap.game.game import Game


_FIXED = (
    *(t.AddMana, t.AddManaOfType, t.TheseTypes, t.CommanderIdentity, t.ChosenColor, t.WithRiders, t.ManaRider),
    *(t.Steps, t.OneOf, t.Damage, t.GainLife, t.LoseLife, t.This, t.You),
)
_LASTING_TESTS = (
    *(t.AllOf, t.AnyOf, t.Not, t.Is, t.InZone, t.IsType, t.IsColor),
    *(t.ControlledBy, t.OwnedBy, t.IsPlayer, t.IsObject, t.Opponent),
)


def _grants_a_keyword(change: Node) -> bool:
    return isinstance(change, t.Grant) and isinstance(change.ability, t.Keyword) and change.ability.name != "haste"


def _is_fickle(node: Node) -> bool:
    if isinstance(node, t.Activated):
        return production.is_mana_ability(node) and (node.only_if is not None or t.UntapSymbol() in node.costs)
    if not isinstance(node, t.Static):
        return isinstance(node, RenewsExhaust)
    parts = descendants(node, t.Ability)
    return bears_on_abilities(node) and any(
        isinstance(part, t.Filter | t.Condition) and not isinstance(part, _LASTING_TESTS) for part in parts
    )


def bears_on_abilities(static: t.Static) -> bool:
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


@cache
def is_single_use(ability: t.Activated) -> bool:
    """Whether it can be used only once, and takes nothing that another source could need."""
    own = all(cost in (t.TapSymbol(), SACRIFICE_THIS) or isinstance(cost, t.PayLife) for cost in ability.costs)
    return own and is_used_up(ability)


@cache
def _is_fixed(ability: t.Activated) -> bool:
    """Whether, besides, what it yields is written on it."""
    written = all(isinstance(node, _FIXED) for node in descendants(ability.effect, t.ManaRider))
    return written and is_single_use(ability) and ability.only_if is None


def mana_is_watched(g: Game) -> bool:
    watched = g.vocabulary.watched
    return (
        (t.Replace, EventKind.MANA) in watched
        or (t.Triggered, EventKind.MANA) in watched
        or (t.Triggered, EventKind.ACTIVATE) in watched
    )


def commutes(g: Game, source: Source) -> bool:
    """Whether using it changes nothing for the other sources of which that is true."""
    if not _is_fixed(source.ability):
        return False
    only_taps = source.ability.costs == (t.TapSymbol(),) and written_yields(source.ability.effect) is not None
    if has_fickle_abilities(g.vocabulary.nodes) and (not only_taps or entanglement.reads_tapping(g.vocabulary.nodes)):
        return False
    if SACRIFICE_THIS not in source.ability.costs:
        return True
    known = index(g.chars(source.oid).abilities)
    taps_too = t.TapSymbol() in source.ability.costs or len(among(g.chars(source.oid).abilities)) == 1
    return taps_too and not known.static and not known.triggered and not mana_is_watched(g)


def are_independent(g: Game, ready: dict[Oid, list[t.Activated]]) -> bool:
    sources = [Source(oid, ability) for oid, abilities in ready.items() for ability in abilities]
    if has_fickle_abilities(g.vocabulary.nodes) and (
        entanglement.reads_tapping(g.vocabulary.nodes) or any(entanglement.does_more(each.ability) for each in sources)
    ):
        return False
    if all(commutes(g, source) for source in sources) and not mana_is_watched(g):
        return True
    only_tap = all(is_single_use(ability) and SACRIFICE_THIS not in ability.costs for _, ability in sources)
    return only_tap and t.Status("tapped") not in g.vocabulary.nodes and not _meddles(g, sources)


def _meddles(g: Game, sources: list[Source]) -> bool:
    """Whether one of them does more than add mana, in a way that another might read."""
    harmless = (*_FIXED, t.AddEachType, t.If, t.Choose)
    effects = {node for _, ability in sources for node in descendants(ability.effect, t.ManaRider)}
    return any(isinstance(node, t.Effect) and not isinstance(node, harmless) for node in effects)
