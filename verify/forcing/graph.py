"""The game between a claimant and everyone else, as a graph that is built only as far as a search asks.

A `Spot` is a state between two pieces of work, and equal states are one spot. Within a piece, each choice is a `Fork`
of its chooser's, in the order in which the rules make them, so nobody sees the future. The graph itself draws every
conclusion: a search only says which option to play next, and so cannot make a value wrong.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from apnap.model.errors import Stuck
from apnap.model.objects import Player
from apnap.verify.budget import Exhausted
from apnap.verify.exploration.lines import Halted, Reached, Refused
from apnap.verify.forcing import values
from apnap.verify.forcing.pieces import REPEATS, Guide, Pieces, Recalled, Run, is_priority
from apnap.verify.forcing.values import Value
from apnap.verify.results import Story
from apnap.verify.scenario.free_play import PASS
from apnap.verify.scenario.script import Checkpoint


class Edge(NamedTuple):
    """`story` is what happens between two nodes. That of an option begins with the choice, or leads up to it."""

    story: Story
    to: Node


class Node:
    """`value` is None until it is known, and never changes after that. An option is None until it has been played."""

    __slots__ = ("best", "is_mine", "obstacle", "options", "parents", "value")

    def __init__(self, width: int, *, is_mine: bool = False) -> None:
        self.is_mine = is_mine  # the claimant chooses
        self.options: list[Edge | None] = [None] * width
        self.parents: list[Node] = []
        self.value: Value | None = None
        self.best: int | None = None  # the option that settled the value, which thus leads to no cycle
        self.obstacle: Halted | None = None  # why the value is UNKNOWN

    def children(self) -> Iterator[Node]:
        return (edge.to for edge in self.options if edge)


class End(Node):
    __slots__ = ("refusal",)

    def __init__(self, value: Value, obstacle: Halted | None = None, refusal: Refused | None = None) -> None:
        super().__init__(0)
        self.value, self.obstacle, self.refusal = value, obstacle, refusal


class Spot(Node):
    """Its one option is the piece of work that begins there."""

    __slots__ = ("at", "recalled")

    def __init__(self, at: Checkpoint) -> None:
        super().__init__(1)
        self.at = at
        self.recalled: Recalled = {}


class Fork(Node):
    __slots__ = ("answers", "chooser", "is_priority", "offer", "spot", "widths")

    def __init__(self, spot: Spot, run: Run, place: int, claimant: Player) -> None:
        """For the question that has this place in a run from the spot."""
        question = run.questions[place]
        super().__init__(question.width, is_mine=question.chooser == claimant)
        self.spot, self.chooser, self.offer = spot, question.chooser, question.offer
        self.answers = run.answers[:place]  # which lead here
        self.widths = tuple(each.width for each in run.questions[: place + 1])
        self.is_priority = is_priority(spot.at, run.questions, place)

    def is_an_action(self, option: int) -> bool:
        return option != PASS and (self.is_priority or self.chooser == REPEATS)


class Graph:
    def __init__(self, pieces: Pieces, claimant: Player) -> None:
        self.pieces = pieces
        self.claimant = claimant
        self.spots: dict[Hashable, Spot] = {}

    def spot(self, at: Checkpoint) -> Spot:
        """The checkpoint may come from another engine, if that remembers no less."""
        key = self.pieces.key(at)
        if (found := self.spots.get(key)) is None:
            if len(self.spots) >= (most := self.pieces.budget.limits.positions):
                raise Exhausted(f"the limit of {most:,} positions was reached{self.pieces.budget.tally.blame()}")
            is_own = at.live is not None and at.live.setting is self.pieces.script.setting
            found = self.spots[key] = Spot(at._replace(live=None, layered=at.layered if is_own else None))
        return found

    def play(self, node: Node, option: int = 0, guide: Guide | None = None) -> Edge:
        """Where the option leads. The first time, that takes a run of the engine, and any value that follows is set."""
        if edge := node.options[option]:
            return edge
        if isinstance(node, Spot):
            spot, depth, run = node, 0, self.pieces.run(node.at, recalled=node.recalled, guide=guide)
        else:
            assert isinstance(node, Fork)
            spot, depth = node.spot, len(node.widths)
            run = self.pieces.run(spot.at, (*node.answers, option), node.widths, spot.recalled, guide)
        # The run went on by first options, or the guide's, and all that it met is kept. The far end comes first, so
        # that an interruption leaves nothing half built.
        below, until = self._end_of(run), len(run.story)
        for place in reversed(range(depth, len(run.questions))):
            fork, told = Fork(spot, run, place, self.claimant), run.questions[place].told
            self._link(fork, run.answers[place], Edge(run.story[told:until], below))
            below, until = fork, told
        edge = Edge(run.story[run.questions[depth - 1].told if depth else 0 : until], below)
        self._link(node, option, edge)
        return edge

    def _end_of(self, run: Run) -> Node:
        match run.end:
            case Checkpoint():
                return self.spot(run.end)
            case Reached():
                assert isinstance(run.end.value, bool)
                return End(Value.WIN if run.end.value else Value.LOSS)
            case Halted():
                return End(Value.UNKNOWN, run.end)
        return End(Value.VOID, refusal=run.end)

    def _link(self, node: Node, option: int, edge: Edge) -> None:
        node.options[option] = edge
        if edge.to.value is None:
            edge.to.parents.append(node)
        elif node.value is None:
            self._review([node])

    def settle(self, node: Node, value: Value, best: int | None = None, obstacle: Halted | None = None) -> None:
        """For a value that rests on more than a node's own options, such as one on a cycle."""
        node.value, node.best, node.obstacle = value, best, obstacle
        self._review(node.parents)

    def _review(self, nodes: list[Node]) -> None:
        while nodes:
            node = nodes.pop()
            if node.value is None and self._judge(node):
                nodes += node.parents
                node.parents = []
                if isinstance(node, Spot):  # what only spared work is not worth its memory any more
                    node.at, node.recalled = node.at._replace(layered=None), {}

    def _judge(self, node: Node) -> bool:
        """Whether the value now follows from those of the options."""
        found = [edge and edge.to.value for edge in node.options]
        decisive = Value.WIN if node.is_mine else Value.LOSS
        if decisive in found:
            node.value, node.best = decisive, found.index(decisive)
            return True
        if None in found:
            return False
        known = [self.value_for(node, child) for child in node.children()]
        if all(value is Value.VOID for value in found) and isinstance(node, Fork):
            known = [Value.VOID]
        node.value = values.combined(known, is_mine=node.is_mine)
        node.best = known.index(node.value)
        if node.value is Value.UNKNOWN:
            node.obstacle = self._obstacle(node)
        return True

    def value_for(self, node: Node, child: Node) -> Value:
        """What a settled option is worth to the node, which has others that are legal unless it is a spot."""
        assert child.value is not None
        if child.value is not Value.VOID:
            return child.value
        if isinstance(node, Spot):
            is_a_step = self.pieces.script.may_be_illegal(node.at.position)
            return values.of_a_dropped_line(self.claimant, self.pieces.actors(node.at)) if is_a_step else Value.UNKNOWN
        assert isinstance(node, Fork)
        return values.of_an_illegal_option(self.claimant, node.chooser, lambda: self.pieces.actors(node.spot.at))

    def _obstacle(self, node: Node) -> Halted:
        """What is not modelled is the more useful thing to be told."""
        halts = [child.obstacle for child in node.children() if child.obstacle]
        if halts:
            return max(halts, key=lambda halt: halt.verdict == "unsupported")
        at = node.at if isinstance(node, Spot) else node.spot.at if isinstance(node, Fork) else None
        assert at is not None
        if isinstance(node, Spot) and not self.pieces.script.may_be_illegal(at.position):
            return Halted(at.line, at.position.step, Stuck("every way to go on came to nothing"))
        return Halted(at.line, at.position.step, values.unclear(is_dropped=isinstance(node, Spot)))
