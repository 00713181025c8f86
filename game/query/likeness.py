"""What several objects have in common, and what they come to together."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, amount, filters, quantities
from apnap.game.query import references
from apnap.game.query.filters import traits
from apnap.game.query.groups import GROUP
from apnap.model import tree as t
from apnap.model.objects import Entity
from apnap.model.terms import COMPARISONS, Num, Truth, total

if TYPE_CHECKING:
    from apnap.game.game import Game


def _most_alike(g: Game, entities: Sequence[Entity], what: str) -> int:
    return max(Counter(trait for entity in entities for trait in traits(g, entity, what)).values(), default=0)


@quantities(t.MostAlike)
def _greatest_likeness(node: t.MostAlike, g: Game, scope: Scope) -> Num:
    return _most_alike(g, references.read(g, scope, node.among), node.what)


# Until there is a group to ask about, these rule nothing out.


@filters(t.Alike)
def _alike(wanted: t.Alike, g: Game, scope: Scope, entity: Entity) -> Truth:
    group = scope.notes.get(GROUP, ())
    return len(group) < 2 or _most_alike(g, group, wanted.what) == len(group)


@filters(t.Unlike)
def _unlike(wanted: t.Unlike, g: Game, scope: Scope, entity: Entity) -> Truth:
    """An object with no name has no different name from another (201.2b)."""
    group = scope.notes.get(GROUP, ())
    if len(group) < 2:
        return True
    are_named = wanted.what != "name" or all(traits(g, each, "name") for each in group)
    return are_named and _most_alike(g, group, wanted.what) < 2


@filters(t.Totalling)
def _totalling(wanted: t.Totalling, g: Game, scope: Scope, entity: Entity) -> Truth:
    if GROUP not in scope.notes:
        return True
    whole = total(g.semantics.stats[wanted.stat](g, each) for each in scope.notes[GROUP])
    outside = scope.copy()
    del outside.notes[GROUP]
    return COMPARISONS[wanted.op](whole, amount(g, outside, wanted.amount))


@filters(t.Varied)
def _varied(wanted: t.Varied, g: Game, scope: Scope, entity: Entity) -> Truth:
    if GROUP not in scope.notes:
        return True
    return len({trait for each in scope.notes[GROUP] for trait in traits(g, each, wanted.what)}) >= wanted.least
