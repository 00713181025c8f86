"""The search that leaves nothing out: depth first, with one more action allowed to each side in each round.

So a strategy has few idle actions, and endless ways to act hide no short one. A round passes quickly over what earlier
rounds have played. An option is tried early if the like of it has settled other forks.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Generator, Hashable, Iterator
from itertools import count
from typing import TypeAlias

from apnap.verify.forcing import cycles
from apnap.verify.forcing.graph import Fork, Graph, Node
from apnap.verify.forcing.values import Value

_Visit: TypeAlias = Generator[tuple[Node, int, int], bool, bool]
_HEAD_START = 8  # actions more for the others, all of whose lines must be followed for a win


class Deepening:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._credit: Counter[Hashable] = Counter()

    def solve(self, root: Node) -> None:
        """Gives the node a value, unless a limit is reached."""
        for _ in self.steps(root):
            pass

    def steps(self, root: Node) -> Iterator[None]:
        """The same, a node at a time. Another search may play on the graph in between."""
        is_thorough = False
        for depth in count():
            if root.value is not None:
                return
            self._seen: dict[Node, tuple[int, int, bool]] = {}
            self._path: dict[Node, int] = {}
            self._is_cut = self._has_cycle = False
            yield from self._round(root, depth, is_thorough=is_thorough)
            if self._has_cycle:
                cycles.settle(self._graph, root)
            is_thorough = not self._is_cut

    def _round(self, root: Node, depth: int, *, is_thorough: bool) -> Iterator[None]:
        visits, hope = [self._visit(root, depth, depth + _HEAD_START, is_thorough)], None
        while visits and root.value is None:
            try:
                node, mine, theirs = visits[-1].send(hope)  # type: ignore[arg-type]
                visits.append(self._visit(node, mine, theirs, is_thorough))
                hope = None
                yield
            except StopIteration as done:
                visits.pop()
                hope = done.value

    def _visit(self, node: Node, mine: int, theirs: int, is_thorough: bool) -> _Visit:
        """Whether the node looks like a win with so many more actions for each side. That only steers the search."""
        if node in self._path:
            self._has_cycle = True
            return theirs < self._path[node]  # another player has acted since, and must stop
        if (seen := self._seen.get(node)) and seen[0] >= mine and seen[1] >= theirs:
            return seen[2]
        self._path[node], hope = theirs, not node.is_mine
        for option in self._order(node):
            acts = isinstance(node, Fork) and node.is_an_action(option)
            left = (mine - (acts and node.is_mine), theirs - (acts and not node.is_mine))
            if min(left) < 0:
                self._is_cut, hope = True, False
                continue
            child = self._graph.play(node, option).to
            looks_won = (yield child, *left) if child.value is None else False
            if node.value is not None:
                break
            if child.value is None and looks_won == node.is_mine and not is_thorough:
                hope = looks_won
                break
        del self._path[node]
        if node.value is not None:
            self._reward(node)
            return node.value is Value.WIN
        self._seen[node] = mine, theirs, hope
        return hope

    def _order(self, node: Node) -> list[int]:
        options = range(len(node.options))
        if not isinstance(node, Fork):
            return list(options)
        costs = node.offer.costs if node.offer else options
        return sorted(options, key=lambda option: (-self._credit[_likeness(node, option)], costs[option]))

    def _reward(self, node: Node) -> None:
        if (
            isinstance(node, Fork)
            and node.best is not None
            and node.value is (Value.WIN if node.is_mine else Value.LOSS)
        ):
            self._credit[_likeness(node, node.best)] += 1


def _likeness(fork: Fork, option: int) -> Hashable:
    state = fork.spot.at.state
    return state and state.step, fork.spot.at.position, fork.answers, fork.widths, option
