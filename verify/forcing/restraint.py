"""A defence that holds back. The search stops at the first that it finds, which may act before there is any need.

Here the other side passes, or declares nothing, wherever that is found to do as well. The verdict is already known, so
this has only a small allowance of work.
"""

from __future__ import annotations

from collections import deque
from contextlib import suppress

import networkx as nx

from apnap.model.errors import Invalid, Undecided
from apnap.verify.budget import Exhausted
from apnap.verify.forcing import defences
from apnap.verify.forcing.deepening import Deepening
from apnap.verify.forcing.graph import Fork, Graph, Node
from apnap.verify.forcing.values import Value
from apnap.verify.scenario.free_play import PASS

_LEAST_STATES, _SHARE = 500, 0.25  # more than the search has had: at least so many, and otherwise this share
_MOST_POSITIONS = 20_000  # in a larger graph, the look for cycles would add much to the memory in use
_SECONDS_KEPT = 10  # of the time limit, for what is still to be done with the refutation


def restraints(graph: Graph, root: Node) -> set[Node]:
    """The forks at which the defence takes the first option, in place of the one that the search found."""
    if len(graph.spots) > _MOST_POSITIONS:
        return set()
    budget, search = graph.pieces.budget, Deepening(graph)
    most = budget.states + max(_LEAST_STATES, _SHARE * budget.states)

    def has_allowance() -> bool:
        return budget.states < most and budget.seconds_left() > _SECONDS_KEPT

    def can_hold_back(fork: Fork) -> bool:
        with suppress(Exhausted, Invalid, Undecided):
            if has_allowance() and (quiet := graph.play(fork, PASS).to).value is None:
                all(has_allowance() for _ in search.steps(quiet))
        return (edge := fork.options[PASS]) is not None and edge.to.value is Value.LOSS

    found, seen, todo = set[Node](), {root}, deque([root])
    moves: nx.DiGraph[Node] = nx.DiGraph()
    actions: list[tuple[Node, Node]] = []
    while todo:
        node = todo.popleft()
        theirs = node if isinstance(node, Fork) and not node.is_mine else None
        if theirs and theirs.best != PASS and can_hold_back(theirs):
            found.add(node)
        for option, edge in defences.edges(node, found):
            moves.add_edge(node, edge.to)
            actions += [(node, edge.to)] * bool(theirs and theirs.is_an_action(option))
            if edge.to not in seen:
                seen.add(edge.to)
                todo.append(edge.to)
    # What the search found leads to no cycle in which the other side acts for ever, but a mixture might.
    parts = {node: number for number, part in enumerate(nx.strongly_connected_components(moves)) for node in part}
    return set() if any(parts[before] == parts[after] for before, after in actions) else found
