"""A strategy that was found with short cuts, put as answers to the reference engine's questions.

The two engines ask different questions on the way to the same states. So the claimant's answers are looked for: those
that tell the same story as the strategy, and end in a state to which it leads. A state that the search never met, such
as one that a short cut took for another, is solved when it comes up. The checker trusts none of this.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterator
from itertools import chain

from apnap.model.errors import Undecided
from apnap.model.explorer import Note
from apnap.verify.exploration.lines import Reached
from apnap.verify.forcing.appearances import appearance, with_mana_unmade
from apnap.verify.forcing.checker import Flawed
from apnap.verify.forcing.graph import End, Fork, Graph, Node, Spot
from apnap.verify.forcing.pieces import Answers, Pieces, Recalled, Run
from apnap.verify.forcing.values import Value
from apnap.verify.results import Story
from apnap.verify.scenario.script import Checkpoint

_GOOD = (Value.WIN, Value.EMPTY)
_PATIENCE = 400  # runs in which to find the very state that the strategy has, before any that wins will do


class Advice:
    def __init__(self, graph: Graph, solve: Callable[[Node], None], reference: Pieces) -> None:
        self.graph = graph
        self.solve = solve
        self.reference = reference
        self.habits: dict[Hashable, int] = {}  # the option that last served for the like of a question
        self._piece: _Piece | None = None

    def choose(self, at: Checkpoint, run: Run, place: int) -> int | None:
        """See `checker.Choose`."""
        if self._piece is None or self._piece.at is not at:
            self._piece = _Piece(self, at)
        return self._piece.choose(run, place)

    def is_one_of(self, at: Checkpoint, goals: Collection[Node]) -> bool:
        return self.graph.spots.get(self.graph.pieces.key(at)) in goals

    def solved(self, at: Checkpoint) -> Spot:
        spot = self.graph.spot(at)
        self.solve(spot)
        return spot


class BoldAdvice(Advice):
    """It takes a state for one of the strategy's that looks like it, or else for one in which the others have not yet
    tapped their sources and have no less mana at hand. That may be wrong."""

    def __init__(self, graph: Graph, solve: Callable[[Node], None], reference: Pieces) -> None:
        super().__init__(graph, solve, reference)
        self._alike: defaultdict[Hashable, list[Spot]] = defaultdict(list)
        self._but_for_mana: defaultdict[Hashable, list[tuple[tuple[int, int], Spot]]] = defaultdict(list)
        self._known: set[Node] = set()

    def is_one_of(self, at: Checkpoint, goals: Collection[Node]) -> bool:
        return any(spot in goals for spot in chain(self._alike.get(appearance(at), ()), self._no_poorer(at)))

    def _no_poorer(self, at: Checkpoint) -> Iterator[Spot]:
        unmade, at_hand = with_mana_unmade(at, self.graph.claimant)
        yield from (spot for most, spot in self._but_for_mana.get(appearance(unmade), ()) if most >= at_hand)

    def solved(self, at: Checkpoint) -> Spot:
        if alike := self._alike.get(appearance(at)):
            return alike[0]
        return next(self._no_poorer(at), None) or self.take_in(super().solved(at))

    def take_in(self, root: Spot) -> Spot:
        """The strategy from there, if it is won."""
        todo: list[Node] = [root] * (root.value in _GOOD)
        while todo:
            if isinstance(spot := todo.pop(), Spot) and spot not in self._known:
                self._known.add(spot)
                self._alike[appearance(spot.at)].append(spot)
                unmade, at_hand = with_mana_unmade(spot.at, self.graph.claimant)
                self._but_for_mana[appearance(unmade)].append((at_hand, spot))
                todo += [to for _, to in _lines(spot)]
        return root


def _lines(node: Node, story: Story = (), *, is_first: bool = True) -> Iterator[tuple[Story, Node]]:
    """Where the strategy leads within one piece of work."""
    if isinstance(node, End) or (isinstance(node, Spot) and not is_first):
        yield story, node
        return
    edges = [node.options[node.best]] if node.is_mine and node.best is not None else node.options
    for edge in edges:
        if edge and edge.to.value in _GOOD:
            yield from _lines(edge.to, story + edge.story, is_first=False)


def _labels(node: Node, *, is_first: bool = True) -> Iterator[Hashable]:
    """Of the claimant's choices on those lines."""
    if isinstance(node, Fork) and node.is_mine and node.offer and node.best is not None:
        yield node.offer.labels[node.best]
    for option, edge in enumerate(node.options if is_first or isinstance(node, Fork) else ()):
        if edge and edge.to.value in _GOOD and (option == node.best or not node.is_mine):
            yield from _labels(edge.to, is_first=False)


def _choice(note: Note) -> tuple[str, Hashable]:
    """The question, and the answer in whatever order it names things."""
    question, _, answer = note.text.rpartition(": ")
    return question, tuple(sorted(answer.split(", ")))


class _Impatient(Exception):
    pass


class _Piece:
    """The advice for the piece of work that begins at one checkpoint of the reference's."""

    def __init__(self, advice: Advice, at: Checkpoint) -> None:
        self.at = at
        self._advice = advice
        spot = advice.solved(at)
        if spot.value is Value.UNKNOWN and spot.obstacle:
            raise Undecided(spot.obstacle.reason)
        if spot.value not in _GOOD:
            raise Flawed("the reference engine gets to a position from which the claim cannot be forced")
        lines = list(_lines(spot))
        self._goals = {node for _, node in lines}
        self._notes: Counter[Note] = Counter()
        for story, _ in lines:
            self._notes |= Counter(story)
        self._choices = {_choice(note) for note in self._notes if note.chooser == advice.graph.claimant}
        self._asked = {question for question, _ in self._choices if question}
        self._labels = set(_labels(spot))
        self._theme = hash(lines[0][0]) if lines else 0
        self._recalled: Recalled = {}
        self._runs: dict[Answers, Run] = {}
        self._chosen: dict[Answers, int] = {}
        self._is_strict = self._is_literal = True

    def choose(self, run: Run, place: int) -> int | None:
        before = run.answers[:place]
        if before not in self._chosen:
            self._runs, self._is_strict = {}, True
            if self._leads_to_a_goal(run, place, literally=True) is False and (
                self._leads_to_a_goal(run, place, literally=False) is False
            ):
                self._is_strict = False
                if self._serves(run, place) is False:
                    raise Flawed("the reference engine has no choice that does what the strategy's does")
        return self._chosen.get(before)

    def _leads_to_a_goal(self, run: Run, place: int, *, literally: bool) -> bool | None:
        """Taken `literally`, a way is given up as soon as it answers one of the strategy's questions otherwise."""
        self._is_literal = literally
        try:
            return self._serves(run, place)
        except _Impatient:
            return False

    def _contradicts(self, story: Story) -> bool:
        choices = (_choice(note) for note in story if note.chooser == self._advice.graph.claimant)
        return any(choice[0] in self._asked and choice not in self._choices for choice in choices)

    def _serves(self, run: Run, place: int) -> bool | None:
        """Whether the claimant can get to a goal from there, whatever the others do. None if nothing is legal."""
        if place == len(run.questions):
            return self._is_a_goal(run)
        chooser, width, told, *_ = run.questions[place]
        if self._is_literal and self._contradicts(run.story[:told]):
            return False
        is_mine, result = chooser == self._advice.graph.claimant, None
        habit = (self._theme, run.answers[:place], width)
        for option in self._likely(run, place, self._advice.habits.get(habit)) if is_mine else range(width):
            serves = self._serves(self._with(run, place, option), place + 1)
            if serves is is_mine:
                if is_mine:
                    self._chosen[run.answers[:place]] = self._advice.habits[habit] = option
                return serves
            result = result if serves is None else serves
        return result

    def _is_a_goal(self, run: Run) -> bool | None:
        if isinstance(run.end, Checkpoint):
            if self._is_strict:
                return self._advice.is_one_of(run.end, self._goals)
            return self._advice.solved(run.end).value in _GOOD
        return run.end.value is True if isinstance(run.end, Reached) else None

    def _likely(self, run: Run, place: int, habit: int | None) -> Iterator[int]:
        """First those of the same name as the strategy's. Then those that tell nothing, up to the next question, which
        the strategy does not."""
        options, offer = range(run.questions[place].width), run.questions[place].offer
        named = [option for option in options if offer and offer.labels[option] in self._labels]
        yield from named
        later: list[tuple[int, int]] = []
        for option in dict.fromkeys(chain([habit] if habit is not None else [], options)):
            if option in named:
                continue
            tried = self._with(run, place, option)
            if strays := self._strays(tried, place):
                later.append((strays, option))
            else:
                yield option
        yield from (option for _, option in sorted(later))

    def _strays(self, run: Run, place: int) -> int:
        told = run.questions[place].told
        until = next((each.told for each in run.questions[place + 1 :]), len(run.story))
        return (Counter(run.story[:until]) - self._notes).total() - (Counter(run.story[:told]) - self._notes).total()

    def _with(self, run: Run, place: int, option: int) -> Run:
        answers = (*run.answers[:place], option)
        if run.answers[place] == option:
            return run
        if answers not in self._runs:
            if self._is_strict and len(self._runs) >= _PATIENCE:
                raise _Impatient
            widths = [each.width for each in run.questions[: place + 1]]
            self._runs[answers] = self._advice.reference.run(self.at, answers, widths, self._recalled)
        return self._runs[answers]
