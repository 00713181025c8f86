"""From a winning line to a strategy: each other option of the other side's gets a line of its own.

A line is put on trial from its end backwards. Most defences fall to the rest of the same plan, or to one that has just
served, and only the others are hunted for. A defence that holds out becomes the one that later lines meet first. Its
trial is not given up, but shares the work with the hunt for other lines. All of it shares the work with the search that
leaves nothing out, which alone can refute a claim. Work is counted in steps and never in seconds, so results repeat.
"""

from __future__ import annotations

import heapq
import math
from collections.abc import Generator, Hashable, Iterator
from itertools import chain, count
from typing import TypeAlias

from apnap.game.core.streams import unique
from apnap.model.enums import TurnStep
from apnap.verify.forcing import cycles
from apnap.verify.forcing.deepening import Deepening
from apnap.verify.forcing.graph import Fork, Graph, Node, Spot
from apnap.verify.forcing.hunting import first_sight, plans
from apnap.verify.forcing.hunting.experience import Experience
from apnap.verify.forcing.hunting.first_sight import NEXT_PAGE, Declaration
from apnap.verify.forcing.hunting.hunt import Hunt
from apnap.verify.forcing.hunting.onlooker import Onlooker
from apnap.verify.forcing.hunting.outlook import Appraiser
from apnap.verify.forcing.hunting.plans import Plan
from apnap.verify.forcing.hunting.replies import Replies
from apnap.verify.forcing.hunting.walking import GOOD, Link, Walker, moment, offer_of, spot_of
from apnap.verify.forcing.values import Value
from apnap.verify.scenario.free_play import PASS

# It yields whether it has just made headway, and returns whether it has succeeded.
_Work: TypeAlias = Generator[bool, None, bool]
_PATIENCE = 40  # steps without headway, after which a trial is stuck
_DEEPEST = 40  # defences in one line
_EVEN_START = 300  # runs, until which the exhaustive search has its larger share
_SHARES = (0.4, 0.04)  # its runs for each run of the guesses, until then and after
_IDLE_GUESS, _IDLE_VISIT = 0.2, 0.02  # what a step of either counts for if it needs no run


class _Trial:
    """`at` is the spot whose defence is being answered, by the `labels` of its options."""

    def __init__(self, line: Link, idle: int = 0) -> None:
        self.line, self.idle = line, idle
        self.work: _Work | None = None
        self.at: Spot | None = None
        self.labels: tuple[Hashable, ...] = ()


class Hunter:
    def __init__(self, graph: Graph) -> None:
        self._graph, self._deepening = graph, Deepening(graph)
        onlooker = Onlooker(graph.pieces.explorer)
        first_sight.teach(graph.pieces.explorer)
        self._replies = Replies(onlooker)
        self._walker = Walker(graph, self._replies, onlooker)
        self._appraiser = Appraiser(graph.pieces, graph.claimant, onlooker)
        self._experience = Experience()
        self._book = plans.Book(graph.claimant)
        self._held: set[Node] = set()  # won, unless a cycle spoils it
        self._barred: set[Node] = set()  # where a defence has held out

    def solve(self, root: Node) -> None:
        """Gives the node a value, unless a limit is reached."""
        if root.value is not None:
            return
        budget, exhaustive = self._graph.pieces.budget, self._deepening.steps(root)
        began = last = budget.states
        owed = 0.0
        for _ in self._guesses(root):
            owed += max(budget.states - last, _IDLE_GUESS) * _SHARES[budget.states - began > _EVEN_START]
            while owed > 1 and root.value is None:
                last = budget.states
                next(exhaustive, None)
                owed -= max(budget.states - last, _IDLE_VISIT)
            last = budget.states
            budget.seconds_left()
            if root.value is not None:
                return
        for _ in exhaustive:
            pass

    def _guesses(self, root: Node) -> Iterator[bool]:
        if (yield from self._win(root, (), ())):
            cycles.settle(self._graph, root)

    def _is_won(self, node: Node) -> bool:
        return node.value in GOOD or (node.value is None and node in self._held)

    def _win(self, node: Node, plan: Plan, pending: tuple[Node, ...]) -> _Work:
        """`pending` are the nodes whose defences have led here. A line may come back to one of them."""
        if node.value is not None or node in self._held or len(pending) > _DEEPEST:
            return self._is_won(node)
        start, avoids = Link(node), self._barred.__contains__
        known = (
            plans.follow(self._walker, start, each, avoids)
            for each in unique(chain([plan] * bool(pending), self._book.plans(node), [()]))
        )
        hunt: Hunt | None = None
        trials: list[_Trial] = []
        for steps in count():  # a trial that is stuck gets every other step, as long as it has had few of them
            if node.value is not None:
                break
            trial = min(trials, key=lambda each: each.idle, default=None)
            if trial and (trial.idle < _PATIENCE or (steps % 2 and trial.idle < _PATIENCE + steps / 8)):
                if (yield from self._go_on(trial, trials, start, pending)):
                    return True
                continue
            if hunt is None and (line := next(filter(None, known), None)):
                trials.append(new := _Trial(line))
                new.work = self._hold(new, pending)
                continue
            hunt = hunt or Hunt(self._walker, self._appraiser, self._experience, start, avoids)
            found = hunt.step()
            if isinstance(found, Link):
                trials.append(_Trial(found))
            elif not found and trial is None:
                return False
            elif not found and trial and (yield from self._go_on(trial, trials, start, pending)):
                return True
            yield False
        return self._is_won(node)

    def _go_on(self, trial: _Trial, trials: list[_Trial], start: Link, pending: tuple[Node, ...]) -> _Work:
        """One step of a trial. A line that was hunted for is shortened first, and kept in case that was too bold."""
        if trial.work is None:
            whole, trial.line = trial.line, plans.shortened(self._walker, trial.line, start, self._barred.__contains__)
            trials += [_Trial(whole, _PATIENCE)] * (trial.line is not whole)
            trial.work, trial.idle = self._hold(trial, pending), 0
        try:
            has_advanced = next(trial.work)
        except StopIteration as done:
            trials.remove(trial)
            if not done.value:
                self._bar(trial)
            return bool(done.value)
        trial.idle += not has_advanced
        if trial.idle == _PATIENCE:
            self._bar(trial)
        yield has_advanced
        return False

    def _bar(self, trial: _Trial) -> None:
        """Other lines keep away from where the defence holds out, and meet the like of it first elsewhere."""
        if trial.at is None:
            return
        self._barred.add(trial.at)
        self._replies.learn(moment(trial.at), trial.labels)
        for label in trial.labels:
            if isinstance(label, Declaration) and moment(trial.at).step == TurnStep.ATTACKERS:
                self._replies.learn_a_block(self._graph.pieces.look(trial.at.at), label)

    def _hold(self, trial: _Trial, pending: tuple[Node, ...]) -> _Work:
        """Whether every way for the others to leave the line is answered."""
        for before, link in trial.line.backwards():
            node = before.node
            if node.value is not None and node.value not in GOOD:
                return False
            has_others = link.option is None or (isinstance(node, Fork) and not node.is_mine)
            if has_others and node.value is None and node not in pending and node not in self._held:
                trial.at, rest = spot_of(node), None
                for trial.labels, defended in self._defences(node, link):
                    if not self._is_won(defended):
                        rest = plans.plan_of(trial.line, before) if rest is None else rest
                        if not (yield from self._win(defended, rest, (*pending, node))):
                            return False
                        trial.idle = 0
                        yield True
                self._barred.discard(trial.at)
            if node not in pending:
                self._held.add(node)
                self._book.note(trial.line, before)
        return True

    def _defences(self, node: Node, onward: Link) -> Iterator[tuple[tuple[Hashable, ...], Node]]:
        """Where the others' choices can take one piece of work, with the labels of those: the strongest first."""
        numbers, strong = count(), self._replies.strong
        todo: list[tuple[float, int, Node, int, tuple[Hashable, ...]]] = [(0, next(numbers), node, -1, ())]
        while todo:
            *_, node, option, labels = heapq.heappop(todo)
            node = node if option < 0 else self._graph.play(node, option).to
            if isinstance(node, Spot) and option < 0:
                node = self._graph.play(node).to
            if isinstance(node, Fork) and node.is_mine and node.is_priority and onward.option is None:
                node = self._graph.play(node, PASS).to
            if node.value is None and isinstance(node, Fork) and not node.is_mine:
                for option, (label, cost) in enumerate(zip(*offer_of(node), strict=True)):
                    urge = -math.inf if label == NEXT_PAGE else cost - 100 * strong.get(label, 0)
                    heapq.heappush(todo, (urge, next(numbers), node, option, (*labels, label)))
            elif node.value is not Value.VOID:
                yield labels, node
