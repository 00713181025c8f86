"""The search for components, against networkx."""

import random

import networkx as nx

from apnap.verify.loops.cycles import Components
from apnap.verify.shortcuts.merging import Merging


def cycles_without_exit(graph, remember):
    components, found = Merging() if remember else Components(), set()

    def visit(node, parent):
        if entered := components.enter(node, node, "path", parent):
            for following in graph[node]:
                visit(following, entered)
            cycle = components.leave(entered, "path", parent)
            if cycle and not cycle.exits:
                found.add(frozenset(cycle.members))

    visit(0, None)
    return found


def test_mandatory_loops_are_the_cycles_that_cannot_be_left():
    rng, seen = random.Random(3), 0
    for _ in range(300):
        graph = nx.DiGraph([(rng.randrange(7), rng.randrange(7)) for _ in range(rng.randint(4, 12))])
        graph.add_node(0)
        reached = graph.subgraph({0} | nx.descendants(graph, 0))
        expected = {frozenset(part) for part in nx.attracting_components(reached) if graph.subgraph(part).edges}
        assert cycles_without_exit(graph, True) == cycles_without_exit(graph, False) == expected
        seen += len(expected)
    assert seen > 50
