"""How far a write can reach through the continuous effects that some cards can make, for the short cuts of paying.

An effect changes only if something that it reads does, and then it changes only what it writes. So the least set that
is closed under that holds all that can differ afterwards. That an object takes its own abilities with it as it leaves
is no part of this: whoever asks must see to it.
"""

from __future__ import annotations

from functools import cache, lru_cache
from typing import NamedTuple

from apnap.model import footprints
from apnap.model import tree as t
from apnap.model.facets import NOTHING, Facet
from apnap.model.node import Node, descendants


class Standing(NamedTuple):
    """A continuous effect, and what could make it start, stop or apply otherwise."""

    effect: t.Continuous
    feels: Facet


def _felt_through(node: Node) -> Facet:
    if isinstance(node, t.Condition | t.Quantity):
        return footprints.reads(node)
    # A pattern only says which events are meant, and it is nothing to the other objects that one has gone.
    return NOTHING if isinstance(node, t.When | t.Ability) else node.own_reads() & ~Facet.OBJECTS


@cache
def _standing(node: t.Static | t.Apply) -> Standing:
    effect = node.effect
    parts = descendants(node, t.Ability)[1:]
    if isinstance(effect, t.Modify) and isinstance(node, t.Apply):  # all but its end is fixed (611.2c)
        parts = descendants(node.duration) if node.duration else ()
    elif isinstance(effect, t.Modify) and isinstance(effect.what, t.Each):  # it judges each object apart from the rest
        roots = (effect.what.filter, *effect.changes, *filter(None, [getattr(node, "condition", None)]))
        parts = tuple(part for root in roots for part in descendants(root, t.Ability))
    elif isinstance(effect, t.Replace):  # what it does is read only as it applies
        parts = tuple(part for part in parts if not isinstance(part, t.Replacement | t.Effect | t.Cost))
    return Standing(effect, footprints.union(map(_felt_through, parts)))


@lru_cache(maxsize=256)
def standing(nodes: frozenset[Node]) -> tuple[Standing, ...]:
    return tuple(_standing(node) for node in nodes if isinstance(node, t.Static | t.Apply))


def changed_by(effect: t.Continuous) -> Facet:
    return footprints.writes(effect) if isinstance(effect, t.Modify) else effect.own_writes()


@lru_cache(maxsize=1024)
def reach(nodes: frozenset[Node], written: Facet) -> Facet:
    further = written | footprints.union(changed_by(each.effect) for each in standing(nodes) if each.feels & written)
    if Facet.COUNTERS in written:  # 122.1a, 122.1b
        further |= Facet.SIZE | Facet.ABILITIES
    return written if further is written else reach(nodes, further)
