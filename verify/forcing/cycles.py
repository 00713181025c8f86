"""The values that rest on cycles, which no node can have from its own options.

Play that never ends fails the claim, unless another player takes optional actions all the while: that player must stop
in the end. So the claimant wins from the largest set of nodes within which every line can be led to a win, or to one
more such action. That is worked out twice. Taking all that is unknown for a loss gives sure wins. Taking it for a win,
and every choice of another player for such an action, gives sure losses.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection

from apnap.model.errors import Undecided
from apnap.model.explorer import CHANCE
from apnap.verify.exploration.lines import Halted
from apnap.verify.forcing.graph import Fork, Graph, Node, Spot
from apnap.verify.forcing.values import Value
from apnap.verify.search.depth_first import has_an_unless

_WHO_STOPS = "play can go round for ever by choices that are not actions, and no rule says who must stop"


def open_from(root: Node) -> list[Node]:
    """The nodes without a value on which the root's may depend."""
    found, todo = {root: None}, [root]
    while todo:
        for child in todo.pop().children():
            if child.value is None and child not in found:
                found[child] = None
                todo.append(child)
    return list(found)


def settle(graph: Graph, root: Node) -> None:
    """Gives a value to each node whose value is sure, and to all if every option has been played."""
    if root.value is not None:
        return
    nodes = open_from(root)
    wins = _region(graph, nodes, is_hopeful=False)
    hopes = _region(graph, nodes, is_hopeful=True)
    is_complete = all(None not in node.options for node in nodes)
    # All at once, since each choice that is kept counts on the others.
    decided = [node for node in nodes if node in wins or node not in hopes]
    for node in decided:
        node.value, node.best = (Value.WIN, wins[node]) if node in wins else (Value.LOSS, None)
    for node in decided:
        assert node.value is not None
        graph.settle(node, node.value, node.best)
    if is_complete and root.value is None and decided:
        settle(graph, root)
    elif is_complete and root.value is None:
        at = next(node.at for node in nodes if isinstance(node, Spot))
        halts = [child.obstacle for node in nodes for child in node.children() if child.obstacle]
        graph.settle(
            root, Value.UNKNOWN, None, (halts or [Halted(at.line, at.position.step, Undecided(_WHO_STOPS))])[0]
        )


def _region(graph: Graph, nodes: Collection[Node], *, is_hopeful: bool) -> dict[Node, int | None]:
    """Where the claimant wins, with the option to take at each of their own nodes."""

    def is_good(node: Node, child: Node | None) -> bool:
        if child is None:
            return is_hopeful
        value = graph.value_for(node, child)
        if value is Value.VOID:
            return not node.is_mine
        return value is Value.WIN or (is_hopeful and value is not Value.LOSS)

    def must_stop(node: Node, option: int) -> bool:
        if isinstance(node, Spot):
            return is_hopeful and has_an_unless(node.at)  # the loop may be a draw that nobody must pay to end (732.6)
        if node.is_mine or not isinstance(node, Fork) or node.chooser == CHANCE:
            return False
        return node.is_an_action(option) or (is_hopeful and not node.is_priority)

    within: Collection[Node] = set(nodes)
    while len(found := _attracted(nodes, within, is_good, must_stop)) < len(within):
        within = found
        graph.pieces.budget.seconds_left()
    return found


def _attracted(
    nodes: Collection[Node],
    within: Collection[Node],
    is_good: Callable[[Node, Node | None], bool],
    must_stop: Callable[[Node, int], bool],
) -> dict[Node, int | None]:
    """From where the claimant can force a good end, or an action of another player's that leads into `within`."""
    needed = {node: 1 if node.is_mine else len(node.options) for node in nodes}
    waiting: defaultdict[Node, list[tuple[Node, int]]] = defaultdict(list)
    todo: list[tuple[Node, int]] = []
    for node in nodes:
        for option, edge in enumerate(node.options):
            if edge is None or edge.to.value is not None:
                todo += [(node, option)] * is_good(node, edge and edge.to)
            elif must_stop(node, option):
                todo += [(node, option)] * (edge.to in within)
            else:
                waiting[edge.to].append((node, option))
    found: dict[Node, int | None] = {}
    while todo:
        node, option = todo.pop()
        needed[node] -= 1
        if not needed[node]:
            found[node] = option if node.is_mine else None
            todo += waiting[node]
    return found
