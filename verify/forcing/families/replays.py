"""What a search found on one plain board, played again with the variables in, to see for what else it holds."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import cast

from apnap.model.explorer import Chooser
from apnap.model.terms import Truth, substitute
from apnap.verify.forcing.advice import Advice
from apnap.verify.forcing.checker import Checker
from apnap.verify.forcing.families.guesses import Guesses
from apnap.verify.forcing.families.numbers import ANY_NAME, CHOSEN, Grounds, Numbers
from apnap.verify.forcing.families.plain import Rewriter
from apnap.verify.forcing.families.shadow import Proposals, Shadow
from apnap.verify.forcing.graph import Fork, Node, Spot
from apnap.verify.forcing.one_board import Contest
from apnap.verify.forcing.pieces import Answers, Pieces, Recalled, Run
from apnap.verify.forcing.values import Value
from apnap.verify.results import Branch
from apnap.verify.scenario.script import Checkpoint
from apnap.verify.smt.solver import Model

_DEFEATS = (Value.LOSS, Value.EMPTY, Value.VOID)


def of_a_win(contest: Contest, checked: Shadow, advice: PlainAdvice) -> tuple[tuple[Branch, ...], ...]:
    """Leaves in `checked` the grounds of every run of the checker's, but those that it put aside for the strategy's."""

    def choose(at: Checkpoint, run: Run, place: int) -> int | None:
        chosen = advice.choose(at, run, place)
        if chosen is not None and chosen != run.answers[place]:
            checked.grounds.pop(checked.name_of(at, run.answers), None)
        return chosen

    return Checker(checked, contest.claimant, choose).replay(checked.start(checked.domain))


def of_a_defence(root: Spot, played: Shadow) -> Iterator[Grounds]:
    """The grounds of the runs by which a graph was lost: every try of the claimant's, and the answer to it."""
    seen: set[Node] = {root}
    todo: list[Spot | Fork] = [root]
    while todo:
        node = todo.pop()
        is_settled = not node.is_mine and node.value is Value.LOSS and node.best is not None
        for option, edge in enumerate(node.options):
            if edge is None or edge.to.value not in _DEFEATS or (is_settled and option != node.best):
                if node.is_mine or isinstance(node, Spot):
                    raise RuntimeError("a defence leaves a try unanswered")
                continue
            if not isinstance(edge.to, Fork):
                spot, answers = (node, ()) if isinstance(node, Spot) else (node.spot, (*node.answers, option))
                yield played.grounds[played.name_of(spot.at, answers)]
            if isinstance(edge.to, Spot | Fork) and edge.to not in seen:
                seen.add(edge.to)
                todo.append(edge.to)


def _numbers_named(node: Node) -> Iterator[int]:
    """In the choices of a strategy, up to the end of one piece of work."""
    for option, edge in enumerate(node.options):
        if edge and not (node.is_mine and option != node.best):
            answers = (note.text.rpartition(": ")[2] for note in edge.story if note.chooser)
            yield from (int(answer) for answer in answers if answer.isdecimal())
            if isinstance(edge.to, Fork):
                yield from _numbers_named(edge.to)


class PlainAdvice:
    """The search knows only plain states, so it is shown each with its values put in. Nothing rests on this."""

    def __init__(
        self, contest: Contest, shadow: Callable[[Proposals], Shadow], numbers: Numbers, known: Model, guesses: Guesses
    ) -> None:
        """`known` are the variables of the board that the search has values for."""
        self._advice = Advice(contest.graph, contest.solve, cast("Pieces", self))
        self._shadow = shadow(self.offer)
        self._guesses = guesses
        self._line = contest.start.line
        self._numbers = numbers
        self._values = dict(known)
        self._rewriter = Rewriter(lambda term: substitute(term, self._values))
        self._at: Checkpoint | None = None

    def choose(self, at: Checkpoint, run: Run, place: int) -> int | None:
        """See `checker.Choose`."""
        return self._advice.choose(self._turn_to(at), self._plain_run(run), place)

    def offer(self, at: Checkpoint, chooser: Chooser, name: str, allowed: Truth) -> Sequence[int]:
        """See `shadow.Proposals`. First come the numbers that the strategy is told to choose there."""
        named = _numbers_named(self._advice.solved(self._turn_to(at)))
        likely = [value for value in named if substitute(allowed, {ANY_NAME: value})]
        return list(dict.fromkeys([*likely, *self._guesses.among(chooser, name, allowed)]))

    def _turn_to(self, at: Checkpoint) -> Checkpoint:
        if at is not self._at:
            self._at, self._plain_at = at, self._plain(at)
            self._shadow.grounds.clear()
        return self._plain_at

    def run(
        self, at: Checkpoint, answers: Answers = (), widths: Sequence[int] = (), recalled: Recalled | None = None
    ) -> Run:
        """As `Pieces.run`, for the advice to try an option."""
        assert at is self._plain_at and self._at is not None
        return self._plain_run(self._shadow.run(self._at, answers, widths, recalled))

    def _plain_run(self, run: Run) -> Run:
        model = self._numbers.model
        texts = (CHOSEN.sub(lambda it: f"{it[1] or ''}{model.get(it[2])}", note.text) for note in run.story)
        story = tuple(note._replace(text=text) for note, text in zip(run.story, texts, strict=True))
        return run._replace(story=story, end=self._plain(run.end) if isinstance(run.end, Checkpoint) else run.end)

    def _plain(self, at: Checkpoint) -> Checkpoint:
        self._values.update((name, self._numbers.model[name]) for name in self._numbers.named.keys() - self._values)
        return Checkpoint(at.state and self._rewriter.state(at.state), at.position, self._line)
