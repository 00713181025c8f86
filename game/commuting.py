"""The dependency graph of the replacement effects on one event.

Two effects are joined unless it is proved that they commute and that neither can enable or disable the other. The
proof applies both, in both orders, to an event whose quantities are variables: equal normal forms are equal for every
value. Parts of the graph that are not joined can be ordered one after another, in any one order.
"""

from __future__ import annotations

import itertools
from collections.abc import Hashable
from typing import TYPE_CHECKING

from apnap.game import patterns, replacing
from apnap.game.dependencies import DependencyGraph
from apnap.model import tree as t
from apnap.model.events import Event
from apnap.model.node import descendants
from apnap.model.terms import int_var, linear_parts, same, total

if TYPE_CHECKING:
    from apnap.game.game import Game

_QUANTITY_ONLY = (t.Scale, t.ChangeAmount, t.ChangeMana, t.AlsoCreate, t.Prevent)
_ARITHMETIC = (t.Replacement, t.EventAmount, t.Plus, t.Times, t.Face)


def changes_quantity(each: replacing.Effect, event: Event) -> bool:
    """Whether all that the effect changes is how much the event is for, and of what mana or tokens."""
    return isinstance(each.effect.how, _QUANTITY_ONLY) and each.effect.when.kind == event.kind


def _generalised(event: Event) -> Event:
    """The event for any positive quantity, with room for a kind of mana or token that an earlier effect may add."""
    if not event.parts:
        return event._replace(amount=int_var("~amount") + 1)
    kinds = [*(kind for kind, _ in event.parts), None]
    parts = tuple((kind, int_var(f"~part {number}") + 1) for number, kind in enumerate(kinds))
    return event._replace(parts=parts, amount=total(count for _, count in parts))


def _stays_positive(event: Event | None) -> bool:
    if event is None:
        return False
    constant, parts = linear_parts(event.amount)
    return constant > 0 and all(factor > 0 and atom.op == "int" for factor, atom in parts)


def _is_arithmetic(each: replacing.Effect, event: Event) -> bool:
    """Whether the effect can be applied to variables without asking anything of the game."""
    if not changes_quantity(each, event) or isinstance(each.effect.how, t.Prevent) or each.effect.optional:
        return False
    return event.kind != "draw" and all(isinstance(node, _ARITHMETIC) for node in descendants(each.effect.how, t.Face))


def edges(g: Game, event: Event, effects: list[replacing.Effect]) -> list[tuple[int, int, str]]:
    general = _generalised(event)
    after = [replacing.rewritten(g, each, general) if _is_arithmetic(each, event) else None for each in effects]
    safe = [_stays_positive(result) for result in after]
    found = []
    for (i, one), (j, other) in itertools.combinations(enumerate(effects), 2):
        first, second = after[i], after[j]
        if first is None or second is None or not (safe[i] and safe[j]):
            found.append((i, j, "one may change the event so that the other no longer applies"))
        elif patterns.reads_quantity(one.effect.when) or patterns.reads_quantity(other.effect.when):
            found.append((i, j, "one may enable or disable the other"))
        elif not same(_contents(replacing.rewritten(g, other, first)), _contents(replacing.rewritten(g, one, second))):
            found.append((i, j, "the two orders give different results"))
    return found


def _contents(event: Event | None) -> object:
    return event and (event.amount, dict(event.parts))


def independent_parts(g: Game, event: Event, effects: list[replacing.Effect]) -> list[list[replacing.Effect]]:
    alike: dict[Hashable, list[replacing.Effect]] = {}
    for each in effects:
        alike.setdefault(replacing.likeness(g, each), []).append(each)
    groups = list(alike.values())
    if len(groups) < 3:  # nothing to gain
        return [effects]
    import networkx

    graph: networkx.Graph[int] = networkx.Graph()
    graph.add_nodes_from(range(len(groups)))
    graph.add_edges_from((i, j) for i, j, _ in edges(g, event, [group[0] for group in groups]))
    parts = sorted(map(sorted, networkx.connected_components(graph)))
    return [[each for place in part for each in groups[place]] for part in parts]


def report(g: Game, event: Event, effects: list[replacing.Effect]) -> None:
    title = f"replacement effects on {event.kind.replace('_', ' ')}"
    names = tuple(replacing.name_of(g, each) for each in effects)
    g.explorer.observe("dependencies", DependencyGraph(title, "616.1", names, tuple(edges(g, event, effects)), False))
