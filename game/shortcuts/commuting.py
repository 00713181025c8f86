"""The dependency graph of the replacement effects on one event.

Two effects are joined unless it is proved that they commute and that neither can enable or disable the other. The
proof applies both, in both orders, to an event whose quantities are variables: equal normal forms are equal for every
value. Parts of the graph that are not joined can be ordered one after another, in any one order.
"""

from __future__ import annotations

import itertools
from collections.abc import Hashable
from functools import cache
from typing import TYPE_CHECKING, TypeAlias

from apnap.game.core.dependencies import DependencyGraph
from apnap.game.events import replacing
from apnap.game.query import in_force, patterns
from apnap.model import footprints
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.errors import Undecided
from apnap.model.events import Event
from apnap.model.facets import Facet
from apnap.model.terms import int_var, linear_parts, same, total

if TYPE_CHECKING:
    from apnap.game.game import Game

Lines: TypeAlias = dict[t.Replacement, tuple[int, int] | None]  # what each does to an amount
MOST_ORDERS = 2_000_000


@cache
def _is_about_itself(effect: t.Replace) -> bool:
    return Facet.SOURCE in footprints.reads(effect)


def likeness(each: replacing.Effect) -> Hashable:
    """Effects that are alike need not be tried in both orders."""
    if each.floating is not None or not replacing.is_pure(each.effect) or _is_about_itself(each.effect):
        return each.key
    return each.effect, each.scope.controller


@cache
def changes_quantity(effect: t.Replace, kind: EventKind) -> bool:
    """Whether all that the effect changes of such an event is how much it is for, and of what mana or tokens."""
    return footprints.writes(effect.how) is Facet.QUANTITY and effect.when.kind == kind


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


@cache
def _is_arithmetic(effect: t.Replace, kind: EventKind) -> bool:
    """Whether the effect can be applied to variables without asking anything of the game."""
    return changes_quantity(effect, kind) and replacing.is_pure(effect) and footprints.reads(effect.how) in Facet.EVENT


def edges(g: Game, event: Event, effects: list[replacing.Effect]) -> list[tuple[int, int, str]]:
    general = _generalised(event)
    after = [
        replacing.rewritten(g, each, general) if _is_arithmetic(each.effect, event.kind) else None for each in effects
    ]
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
        alike.setdefault(likeness(each), []).append(each)
    groups = list(alike.values())
    parts = _components(g, event, [group[0] for group in groups])
    return [[each for place in part for each in groups[place]] for part in parts]


def _components(g: Game, event: Event, effects: list[replacing.Effect]) -> list[list[int]]:
    if len(effects) < 3:  # nothing to gain
        return [list(range(len(effects)))]
    import networkx

    graph: networkx.Graph[int] = networkx.Graph()
    graph.add_nodes_from(range(len(effects)))
    graph.add_edges_from((i, j) for i, j, _ in edges(g, event, effects))
    return sorted(map(sorted, networkx.connected_components(graph)))


def _as_a_line(g: Game, event: Event, each: replacing.Effect, known: Lines) -> tuple[int, int] | None:
    """The factor and the addend of an effect that keeps any positive amount positive."""
    if each.effect.how not in known:
        after = replacing.rewritten(g, each, _generalised(event))
        line = None
        if after is not None and _stays_positive(after) and len(parts := linear_parts(after.amount)[1]) == 1:
            line = parts[0][0], linear_parts(after.amount)[0] - parts[0][0]
        known[each.effect.how] = line
    return known[each.effect.how]


def are_sums(g: Game, event: Event, effects: list[replacing.Effect], known: Lines) -> bool:
    """Whether every effect applies once in every order, and only multiplies or adds to a plain amount."""
    if not isinstance(event.amount, int) or event.parts or in_force.in_force(g, t.Forbid, event.kind):
        return False
    return all(_is_plain_arithmetic(each.effect, event.kind) and _as_a_line(g, event, each, known) for each in effects)


@cache
def _is_plain_arithmetic(effect: t.Replace, kind: EventKind) -> bool:
    return replacing.is_pure(effect) and not patterns.reads_quantity(effect.when) and _is_arithmetic(effect, kind)


def totals(g: Game, event: Event, effects: list[replacing.Effect], known: Lines) -> dict[int, tuple[int, ...]]:
    """For effects that `are_sums`: each total, with one order that gives it. Effects that do the same arithmetic are
    alike whatever they watch for, so a search state is a total and how many of each kind are left."""
    kinds: dict[tuple[int, int], list[int]] = {}
    for place, each in enumerate(effects):
        kinds.setdefault(_as_a_line(g, event, each, known) or (1, 0), []).append(place)
    lines, places = list(kinds), list(kinds.values())
    found: dict[int, tuple[int, ...]] = {g.concrete(event.amount): ()}
    for part in _components(g, event, [effects[group[0]] for group in places]):
        stock = tuple(len(places[kind]) if kind in part else 0 for kind in range(len(lines)))
        reached = {(amount, stock): order for amount, order in found.items()}
        for _ in range(sum(stock)):
            following: dict[tuple[int, tuple[int, ...]], tuple[int, ...]] = {}
            for (amount, left), order in reached.items():
                for kind in part:
                    if left[kind]:
                        rest = (*left[:kind], left[kind] - 1, *left[kind + 1 :])
                        step = (amount * lines[kind][0] + lines[kind][1], rest)
                        following.setdefault(step, (*order, places[kind][-left[kind]]))
            if len(following) > MOST_ORDERS:
                raise Undecided(f"ordering replacement effects passed the limit of {MOST_ORDERS:,} orders")
            reached = following
        found = {amount: order for (amount, _), order in reached.items()}
    return found


def report(g: Game, event: Event, effects: list[replacing.Effect]) -> None:
    title = f"replacement effects on {event.kind.replace('_', ' ')}"
    names = tuple(replacing.name_of(g, each) for each in effects)
    g.explorer.observe("dependencies", DependencyGraph(title, "616.1", names, tuple(edges(g, event, effects)), False))
