"""Single lines through the graph, in which the others put up one defence that is guessed.

Most pieces of work in a line are passes, and to play one the engine must list all that the player might do instead. A
block is one of thousands. So a walk leaps over both, straight to the spot that they lead to. A leap is no edge of the
graph: the real ones are played once the line has turned out to win.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from apnap.game.game import Game
from apnap.game.turn import flow
from apnap.model.enums import TurnStep, Zone
from apnap.model.explorer import Chooser, Rules
from apnap.model.state import State
from apnap.verify.forcing.graph import Fork, Graph, Node, Spot
from apnap.verify.forcing.hunting.first_sight import unlabelled
from apnap.verify.forcing.hunting.onlooker import Onlooker, plain
from apnap.verify.forcing.hunting.replies import Replies
from apnap.verify.forcing.pieces import Offer, Question
from apnap.verify.forcing.values import Value
from apnap.verify.scenario.script import Checkpoint, Stage

Taste: TypeAlias = Callable[[Offer], Sequence[int]]  # the options that the claimant would take, the best first
GOOD = (Value.WIN, Value.EMPTY)
LONGEST = 2_000  # links that are added to a line in one go
_RETRIES = 12  # illegal options of the claimant's, in one piece of work


class Link(NamedTuple):
    """The end of a line. `option` is the one that was taken at the node before, and None after a leap."""

    node: Node
    option: int | None = None
    before: Link | None = None
    replied: frozenset[Hashable] = frozenset()  # the moments at which the others have made their known reply

    def then(self, node: Node, option: int | None) -> Link:
        return Link(node, option, self, self.replied)

    def backwards(self, until: Link | None = None) -> Iterator[tuple[Link, Link]]:
        """Each two links that follow each other, the last two first."""
        link = self
        while link.before is not None and link is not until:
            yield link.before, link
            link = link.before


class Moment(NamedTuple):
    """When a piece of work is done, in terms that hold for other lines too."""

    stage: Stage
    turn: int = 0
    step: TurnStep | None = None
    top: str | None = None  # the name of the spell on top of the stack, or of the ability's source


def moment(spot: Spot) -> Moment:
    state, stage = spot.at.state, spot.at.position.stage
    return Moment(stage, plain(state.turn), state.step, _top(state)) if state else Moment(stage)


def _top(state: State) -> str | None:
    if not (stack := state.zones[Zone.STACK]):
        return None
    obj = state.objects[stack[-1]]
    if obj.card is None and obj.context and (source := obj.context.source):
        obj = state.objects.get(source) or (state.last_known[source].obj if source in state.last_known else obj)
    return obj.card.name if obj.card else ""


def offer_of(fork: Fork | Question) -> Offer:
    return fork.offer or unlabelled(len(fork.options) if isinstance(fork, Fork) else fork.width)


def spot_of(node: Node) -> Spot:
    assert isinstance(node, Spot | Fork)
    return node if isinstance(node, Spot) else node.spot


class Walker:
    def __init__(self, graph: Graph, replies: Replies, onlooker: Onlooker) -> None:
        self.graph, self.replies, self._onlooker = graph, replies, onlooker
        self.steps = 0
        self._leaps: dict[Spot, Spot | None] = {}

    def is_a_window(self, node: Node) -> bool:
        """Whether the claimant has priority there."""
        return isinstance(node, Spot) and node.at.position.holder == self.graph.claimant

    def onward(self, link: Link, taste: Taste) -> Link:
        """To the next spot or end. With priority the claimant passes, and so do the others if they know no reply."""
        spot = link.node
        if not isinstance(spot, Spot):
            return self.through(link, taste)
        if spot.at.position.holder is not None:
            when = moment(spot)
            if self.is_a_window(spot) or when in link.replied or not self.replies.has_one(when):
                return self._leap(link, spot, self._passed) or self.through(link, taste)
            link = link._replace(replied=link.replied | {when})
        elif self._is_before_their_blocks(spot.at):
            return self._leap(link, spot, self._blocked) or self.through(link, taste)
        return self.through(link, taste)

    def through(self, link: Link, taste: Taste, option: int | None = None) -> Link:
        """To the end of the piece of work, by legal options if any are found. The first may be given."""
        when, retries = moment(spot_of(link.node)), _RETRIES

        def order(chooser: Chooser | Rules, offer: Offer) -> Sequence[int]:
            return taste(offer) if chooser == self.graph.claimant else self.replies.order(when, offer)

        def guide(question: Question) -> int:
            return order(question.chooser, offer_of(question))[0]

        def below(link: Link, options: Sequence[int]) -> Link:
            nonlocal retries
            for option in options:
                self.steps += 1
                end = link.then(self.graph.play(link.node, option, guide).to, option)
                if isinstance(fork := end.node, Fork) and fork.value is None:
                    end = below(end, order(fork.chooser, offer_of(fork)))
                retries -= end.node.value is Value.VOID and link.node.is_mine
                if end.node.value is not Value.VOID or (retries < 0 and link.node.is_mine):
                    break
            return end

        if isinstance(link.node, Fork):
            return below(link, order(link.node.chooser, offer_of(link.node)) if option is None else [option])
        return below(link, [0])

    def _leap(self, link: Link, spot: Spot, find: Callable[[Checkpoint], Checkpoint | None]) -> Link | None:
        self.steps += 1
        if spot not in self._leaps:
            at = find(spot.at)
            self._leaps[spot] = None if at is None else self.graph.spot(at)
        to = self._leaps[spot]
        return None if to is None else link.then(to, None)

    def _passed(self, at: Checkpoint) -> Checkpoint:
        pieces = self.graph.pieces
        return at._replace(position=pieces.script.passing(pieces.look(at), at.position))

    def _is_before_their_blocks(self, at: Checkpoint) -> bool:
        state = at.state
        if state is None or at.position.stage is not Stage.PASSED or state.zones[Zone.STACK]:
            return False
        is_my_attack = state.step == TurnStep.ATTACKERS and state.active == self.graph.claimant
        return is_my_attack and flow.upcoming_step(self.graph.pieces.look(at)) == TurnStep.BLOCKERS

    def _blocked(self, at: Checkpoint) -> Checkpoint | None:
        """None if the block is not legal, or if anyone has a further choice, which a leap would hide."""
        pieces = self.graph.pieces

        def block(g: Game) -> Checkpoint | None:
            position = pieces.script.blocking(g, at.position, self.replies.block)
            return None if self._onlooker.has_chosen or g.state.over else Checkpoint(g.state, position, at.line)

        return self._onlooker.read(pieces.look(at), block, None)
