"""The replay of a whole strategy on the reference engine. Nothing is `proved` that has not passed it.

It knows nothing of the search, of its graph or of any short cut. It asks the strategy for each of the claimant's
choices, tries every option of everyone else and of chance, and demands that every line ends with the claim true.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import TypeAlias

import networkx as nx

from apnap.model.objects import Player
from apnap.verify.budget import Exhausted
from apnap.verify.exploration.lines import Halted, Reached
from apnap.verify.forcing import values
from apnap.verify.forcing.pieces import Answers, Pieces, Recalled, Run, must_stop
from apnap.verify.forcing.values import Value
from apnap.verify.results import Branch
from apnap.verify.scenario.script import Checkpoint

# The claimant's option at the question that has this place in a run, or None if none of them is legal. It may depend
# only on the answers before that place.
Choose: TypeAlias = Callable[[Checkpoint, Run, int], int | None]


class Flawed(RuntimeError):
    """The strategy does not do what the search said. That is a fault of ours."""


class Checker:
    def __init__(self, reference: Pieces, claimant: Player, choose: Choose) -> None:
        self._pieces = reference
        self._claimant = claimant
        self._choose = choose

    def replay(self, start: Checkpoint) -> tuple[tuple[Branch, ...], ...]:
        """The points of the strategy, as they were played."""
        numbers: dict[Hashable, int] = {self._pieces.key(start): 0}
        todo, points = [(0, start)], dict[int, tuple[Branch, ...]]()
        unprompted: nx.DiGraph[int] = nx.DiGraph()  # the moves in which no other player takes an optional action
        has_a_line = False
        while todo:
            number, at = todo.pop()
            branches = []
            for run in self._runs(at):
                following = None
                if isinstance(run.end, Checkpoint):
                    known = len(numbers)
                    if (following := numbers.setdefault(self._pieces.key(run.end), known)) == known:
                        todo.append((following, run.end._replace(live=None)))
                    if not must_stop(at, run.questions, run.answers, self._claimant):
                        unprompted.add_edge(number, following)
                elif not isinstance(run.end, Reached) or run.end.value is not True:
                    raise Flawed("a line of the strategy ends with the claim false")
                has_a_line = has_a_line or following is None
                branches.append(Branch(run.story, following, run.answers))
            points[number] = tuple(branches)
            if len(numbers) > (most := self._pieces.budget.limits.positions):
                raise Exhausted(f"the limit of {most:,} positions was reached{self._pieces.budget.tally.blame()}")
        if not has_a_line:
            raise Flawed("the strategy leaves no line of play")
        if not nx.is_directed_acyclic_graph(unprompted):
            raise Flawed("the strategy lets play go on for ever")
        return tuple(points[number] for number in range(len(points)))

    def _runs(self, at: Checkpoint) -> list[Run]:
        recalled: Recalled = {}
        found = self._below(at, self._pieces.run(at, recalled=recalled), 0, recalled)
        if not found:
            is_a_step = self._pieces.script.may_be_illegal(at.position)
            if not is_a_step or values.of_a_dropped_line(self._claimant, self._pieces.actors(at)) is not Value.EMPTY:
                raise Flawed("a line of the strategy cannot go on")
        return found

    def _below(self, at: Checkpoint, run: Run, place: int, recalled: Recalled) -> list[Run]:
        """The legal runs that the strategy allows, of those that share this one's answers before the place."""
        if place == len(run.questions):
            if isinstance(run.end, Halted):
                raise run.end.error
            return [run] if isinstance(run.end, Checkpoint | Reached) else []
        chooser, width, *_ = run.questions[place]
        chosen = self._choose(at, run, place) if chooser == self._claimant else None
        # A claim that no option is legal is not taken on trust, since it would excuse the other side's choice.
        options: Sequence[int] = range(width) if chosen is None else [chosen]
        found = [
            self._below(at, self._with(at, run, place, option, recalled), place + 1, recalled) for option in options
        ]
        if chosen is not None and not found[0]:
            raise Flawed("the strategy makes an illegal choice")
        if any(found) and not all(found):
            value = values.of_an_illegal_option(self._claimant, chooser, lambda: self._pieces.actors(at))
            if value is not Value.VOID:
                raise values.unclear(is_dropped=False)
        return [each for runs in found for each in runs]

    def _with(self, at: Checkpoint, run: Run, place: int, option: int, recalled: Recalled) -> Run:
        if run.answers[place] == option:
            return run
        answers: Answers = (*run.answers[:place], option)
        return self._pieces.run(at, answers, [each.width for each in run.questions[: place + 1]], recalled)
