"""What a tree can read and write, derived from what its nodes declare.

A kind of node declares its footprint where it is defined: `class Tap(Effect, reads=..., writes=...)`. Each is a set of
`Facet`s, or a function from the node to one, and leaves out what the nodes inside it do. A kind that says only what it
reads writes nothing. One that says nothing reads and writes everything, so no short cut passes over it. Nothing is
inherited.

Causing an event writes `facets.of_event`, and a `When` reads the same. What the rules then do about the event, by
replacing it or triggering on it, belongs to the text that watches for it. The tests hold every declaration against the
running game (tests/auditing.py).
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, reduce
from operator import or_

from apnap.model import tree as t
from apnap.model.facets import NOTHING, Facet
from apnap.model.node import Node, children


def union(facets: Iterable[Facet]) -> Facet:
    return reduce(or_, facets, NOTHING)


def _parts(tree: Node) -> list[Node]:
    """An ability inside a tree does nothing until an object has it, nor a rider until its mana is spent."""
    return [child for child in children(tree) if not isinstance(child, t.Ability | t.ManaRider)]


@cache
def reads(tree: Node) -> Facet:
    return tree.own_reads() | union(map(reads, _parts(tree)))


@cache
def writes(tree: Node) -> Facet:
    return tree.own_writes() | union(map(writes, _parts(tree)))
