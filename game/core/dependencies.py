"""The dependency graph: which effects bear on which. It orders layers (613.8), replacement effects and triggers.

`Explorer.observe` reports one under the kind "dependencies". networkx takes longer to load than a small check takes to
run, so it is left out where the answer is plain to see.
"""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

if TYPE_CHECKING:
    import networkx

Parts: TypeAlias = tuple[tuple[int, ...], ...]

ENABLES, DISABLES, CHANGES = "may enable", "may disable", "may change the result"


class Edge(NamedTuple):
    """Applying the effect at `cause` can do this to the one at `affected`."""

    cause: int
    affected: int
    reason: str


class Dependencies(NamedTuple):
    """A directed graph of effects, which are known by their places in some list."""

    size: int
    edges: tuple[Edge, ...]

    def parts(self) -> Parts:
        """The connected parts, in the order of their earliest effects. No effect bears on one of another part."""
        if not self.edges:
            return tuple([(place,) for place in range(self.size)])
        return ((0, 1),) if self.size == 2 else _connected(self)

    def causes(self) -> tuple[frozenset[int], ...]:
        """For each effect, the others that bear on it, directly or through further ones."""
        return _causes(self)


class DependencyGraph(NamedTuple):
    """One that is reported, with the names of its effects and the rule by which they are ordered."""

    title: str
    rule: str
    effects: tuple[str, ...]
    dependencies: Dependencies


def _digraph(dependencies: Dependencies) -> networkx.DiGraph[int]:
    import networkx

    graph: networkx.DiGraph[int] = networkx.DiGraph()
    graph.add_nodes_from(range(dependencies.size))
    graph.add_edges_from((edge.cause, edge.affected) for edge in dependencies.edges)
    return graph


@lru_cache(maxsize=1024)
def _connected(dependencies: Dependencies) -> Parts:
    import networkx

    return tuple(sorted(tuple(sorted(part)) for part in networkx.weakly_connected_components(_digraph(dependencies))))


@lru_cache(maxsize=1024)
def _causes(dependencies: Dependencies) -> tuple[frozenset[int], ...]:
    places, edges = range(dependencies.size), dependencies.edges
    if {edge.affected for edge in edges}.isdisjoint(edge.cause for edge in edges):
        return tuple([frozenset(edge.cause for edge in edges if edge.affected == place) for place in places])
    import networkx

    graph = _digraph(dependencies)
    return tuple([frozenset(networkx.ancestors(graph, place)) for place in places])
