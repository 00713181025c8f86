"""Playing the opponent against a strategy, one choice at a time.

The branches of a point are all that the other side can do there. They are narrowed down by the choices in their
stories, so that thousands of blocks come as one short question for each creature.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, takewhile
from typing import NamedTuple, TypeAlias, TypeVar

from apnap.model.errors import Invalid
from apnap.model.explorer import CHANCE, Note
from apnap.verify.forcing.telling.lines import MANA, Reading
from apnap.verify.forcing.telling.sentences import DECLARES, is_noise, sentences, told
from apnap.verify.results import PRIORITY_RULE, Branch, Story, Strategy

_PASS, _NOTHING = "pass", "nothing"
_LONGEST = 20_000  # pieces of work in one game
_LOOK_AHEAD = 60  # pieces of work, by which branches that are told alike are told apart
_T = TypeVar("_T")
_Pairs: TypeAlias = list[tuple[str, str]]


class Move(NamedTuple):
    """The option that is taken at the question of that number. Those that no move names are passes."""

    number: int
    option: str


class Question(NamedTuple):
    number: int
    text: str
    options: tuple[str, ...]
    for_mana: frozenset[str]  # the options that make mana and do nothing else


class Bout(NamedTuple):
    """A game so far. `story` is of the piece of work that the question interrupts."""

    played: tuple[Branch, ...]
    story: Story = ()
    question: Question | None = None  # None once play has ended
    is_dropped: bool = False  # it ended at a step that cannot be taken
    answered: int = 0  # how many of the branches were played before the last move


class Partner:
    """It keeps what it has read of the strategy from one game to the next."""

    def __init__(self, strategy: Strategy) -> None:
        self._reading = Reading(strategy, is_a_defence=False)
        self._choices: dict[int, list[list[_Choice]]] = {}

    def bout(self, moves: Sequence[Move], *, stops_for_mana: bool = False) -> Bout:
        """Raises `Invalid` if the moves are not among the options."""
        reading, todo = self._reading, list(reversed(moves))
        played, number, answered = list[Branch](), 0, 0
        point: int | None = 0
        while point is not None and reading.points[point]:
            if point not in self._choices:
                self._choices[point] = _choices(reading, reading.points[point])
            left = _Narrowing(reading, reading.points[point], self._choices[point])
            while asked := left.question():
                text, options = asked
                idle = frozenset(label for label, some in options.items() if left.only_makes_mana(some))
                if todo and todo[-1].number == number and todo[-1].option in options:
                    left.keep(options[todo.pop().option])
                    answered = len(played)
                elif _PASS in options and (todo or (not stops_for_mana and len(options) == len(idle) + 1)):
                    left.keep(options[_PASS])
                elif todo:
                    raise Invalid("these moves are not among the opponent's options; start again")
                else:
                    return Bout(
                        tuple(played), left.so_far(), Question(number, text, tuple(options), idle), False, answered
                    )
                number += 1
            played.append(left.branch())
            point = played[-1].to
            if len(played) > _LONGEST:
                raise Invalid("this line is too long to be shown")
        if todo:
            raise Invalid("play has ended before the last of these moves; start again")
        return Bout(tuple(played), is_dropped=point is not None, answered=answered)


class _Choice(NamedTuple):
    """One thing that the other side settles. `question` is empty if it must be read from how the options differ."""

    question: str
    option: str


class _Narrowing:
    """The branches of one point that agree with the answers so far. Each goes by its place."""

    def __init__(self, reading: Reading, branches: Sequence[Branch], choices: list[list[_Choice]]) -> None:
        self._reading, self._branches, self._choices = reading, branches, choices
        self._left = list(range(len(branches)))

    def keep(self, places: list[int]) -> None:
        self._left = places

    def branch(self) -> Branch:
        return self._branches[self._left[0]]

    def only_makes_mana(self, places: list[int]) -> bool:
        return all(self._reading.gist(self._branches[place]).sort == MANA for place in places)

    def so_far(self) -> Story:
        return _shared(self._branches[place].story for place in self._left)

    def question(self) -> tuple[str, dict[str, list[int]]] | None:
        """The first choice in which they differ, with the branches of each option."""
        for depth in range(max(len(self._choices[place]) for place in self._left)):
            options = defaultdict[_Choice | None, list[int]](list)
            for place in self._left:
                options[next(iter(self._choices[place][depth:]), None)].append(place)
            if len(options) > 1:
                return _worded(options)
        return self._by_what_follows() if len(self._left) > 1 else None

    def _by_what_follows(self) -> tuple[str, dict[str, list[int]]] | None:
        """For a choice that leaves no note, or that is among namesakes."""
        lines = {place: told(self._pieces_from(self._branches[place])) for place in self._left}
        shared = len(_shared(lines.values()))
        options = defaultdict[str, list[int]](list)
        for place, line in lines.items():
            options[line[shared].text if len(line) > shared else "nothing more happens"].append(place)
        return ("Choose the way in which", options) if len(options) > 1 else None

    def _pieces_from(self, branch: Branch) -> Iterator[Story]:
        def onward(branch: Branch) -> Iterator[Story]:
            yield branch.story
            while branch.to is not None and (following := self._reading.points[branch.to]):
                branch = next((each for each in following if not self._reading.gist(each).tried), following[0])
                yield branch.story

        return islice(onward(branch), _LOOK_AHEAD)


def _shared(sequences: Iterable[Sequence[_T]]) -> tuple[_T, ...]:
    """What they all begin with."""
    columns = takewhile(lambda column: len(set(column)) == 1, zip(*sequences, strict=False))
    return tuple(column[0] for column in columns)


def _worded(options: dict[_Choice | None, list[int]]) -> tuple[str, dict[str, list[int]]]:
    choices = [choice for choice in options if choice]
    question, shared = choices[0].question, ""
    if not question or any(choice.question != question for choice in choices):
        shared = "".join("".join(_shared(choice.option for choice in choices)).rpartition(": ")[:2])
        question = shared.removesuffix(": ") or "Choose what happens"
    labelled = defaultdict[str, list[int]](list)
    for choice, places in options.items():
        labelled[choice.option.removeprefix(shared) if choice else "nothing more"] += places
    return question, dict(sorted(labelled.items(), key=lambda item: (item[0] not in (_PASS, _NOTHING), item[0])))


def _choices(reading: Reading, branches: Sequence[Branch]) -> list[list[_Choice]]:
    """Those of each branch, in order. How a cost is paid comes last."""
    notes = [[note for note in each.story if note.chooser and not reading.holds(note.chooser)] for each in branches]
    declarations = _Declarations({note for each in notes for note in each})
    found = []
    for branch, own in zip(branches, notes, strict=True):
        choices = []
        for note in own:
            if note.rule == PRIORITY_RULE:
                choices.append(_Choice(f"{note.chooser} has priority", note.text.partition(": ")[2]))
            elif DECLARES.fullmatch(note.text):
                choices += declarations.creature_by_creature(note)
            elif note.chooser == CHANCE or not is_noise(note):
                choices.append(_Choice("", note.text))
        paid = [each.payment() for each in sentences(branch.story) if each.sources and not reading.holds(each.player)]
        found.append([*choices, *(_Choice("Choose the mana", payment) for payment in paid)])
    return found


class _Declarations:
    """The attacks or the blocks that can be declared at one point."""

    def __init__(self, notes: Iterable[Note]) -> None:
        said = {note: found for note in notes if (found := DECLARES.fullmatch(note.text))}
        parts = {note: found[2].split(f" {found[1]}s ") for note, found in said.items()}
        self._verbs = {note: found[1] for note, found in said.items()}
        self._others = {each[-1] for each in parts.values()}
        self._pairs = {note: self._paired(each) for note, each in parts.items()}
        self._creatures: defaultdict[str | None, Counter[str]] = defaultdict(Counter)
        for note, pairs in self._pairs.items():
            self._creatures[note.chooser] |= Counter(creature for creature, _ in pairs)

    def _paired(self, parts: list[str]) -> _Pairs:
        """Each middle part is what one creature attacks or blocks, a comma, and the next. Names have commas too."""
        names = parts[:1]
        for part in parts[1:-1]:
            known = [other for other in self._others if part.startswith(f"{other}, ")]
            other = max(known, key=len, default=part.partition(", ")[0])
            names += [other, part.removeprefix(f"{other}, ")]
        return sorted(zip(names[::2], [*names[1::2], *parts[1:][-1:]], strict=False))

    def creature_by_creature(self, note: Note) -> Iterator[_Choice]:
        for creature, count in sorted(self._creatures[note.chooser].items()):
            others = [other for each, other in self._pairs[note] if each == creature]
            for place in range(count):
                which = f"{creature} ({place + 1} of {count})" if count > 1 else creature
                question = f"{note.chooser} chooses what {which} {self._verbs[note]}s"
                yield _Choice(question, others[place] if place < len(others) else _NOTHING)
