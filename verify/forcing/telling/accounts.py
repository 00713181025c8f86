"""A strategy or a defence as it is shown: the main line, and then the answer to each thing that can be tried."""

from __future__ import annotations

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from apnap.verify.forcing.telling.lines import MANA, Reading
from apnap.verify.forcing.telling.sentences import Kind, sentences, told
from apnap.verify.forcing.telling.variations import Group, Variations
from apnap.verify.results import Branch, Story, Strategy

MOST_VARIATIONS = 8  # that are told, unless more are asked for
_NAMED = 3  # moves of a defence, in its summary
_SHORT = 5  # sentences, of an answer that is told in full
_TRIES = ("601.2", "602.2", "305.1", "508.1", "509.1")  # the condition has told those


class Variation(NamedTuple):
    """`answer` is how play goes on if nothing more is tried. It stands for `ways` branches that are like it."""

    condition: str
    answer: Story
    ways: int = 1

    def __str__(self) -> str:
        like = f" (and {self.ways - 1:,} like it)" if self.ways > 1 else ""
        answer = ". ".join(capital(note.text) for note in self.answer)
        return f"If {self.condition}{like}: {answer or 'That changes nothing'}."


class Account(NamedTuple):
    summary: str
    line: Story  # of a defence: the best try
    variations: tuple[Variation, ...]
    untold: int = 0  # how many more variations there are


def capital(text: str) -> str:
    """A player's or a card's name stays as it is written."""
    return text[0].upper() + text[1:] if text.startswith(("in ", "the ", "an ", "chance ")) else text


def main_line(strategy: Strategy) -> Story:
    """Of a proof."""
    reading = Reading(strategy, is_a_defence=False)
    return _told(reading.line(reading.main_choices()))


def of_a_proof(strategy: Strategy, most: int | None = MOST_VARIATIONS) -> Account:
    reading = Reading(strategy, is_a_defence=False)
    variations, main = Variations(reading), list(reading.line(reading.main_choices()))
    groups = variations.groups()
    shown = _variations(reading, variations, groups[:most])
    quiet = list(reading.line(variations.quiet))
    if _told(quiet) != _told(main):
        quiet = quiet[next((n for n, (a, b) in enumerate(zip(quiet, main, strict=False)) if a is not b), 0) :]
        choices = [gist.tried for branch in quiet if (gist := reading.gist(branch)).tried]
        condition = ", and ".join(choices) or "nobody else acts"
        shown.insert(0, Variation(condition, _answer(reading, quiet)))
    summary = f"{strategy.by} can force it" + (", whatever is tried" if groups else ", and nobody else has a choice")
    return Account(summary, _told(main), tuple(shown), len(groups) - len(groups[:most]))


def of_a_defence(defence: Strategy, most: int | None = MOST_VARIATIONS) -> Account:
    """Its variations are the tries that have to be answered. All others fail by themselves."""
    reading = Reading(defence, is_a_defence=True)
    variations, main = Variations(reading), list(reading.line(reading.main_choices()))
    groups = [group for group in variations.groups() if group.is_met and group.sort != MANA]
    is_needed = any(reading.gist(branch).answers for branches in defence.points for branch in branches)
    is_plain = not defence.has_variables
    harm = is_plain * sum(reading.gist(branch).tally.harm for branch in main)
    if is_needed:
        answers = [answer for branch in main for answer in reading.gist(branch).answers]
        shortened = [*answers[:_NAMED], *["so on"] * (len(answers) > _NAMED)]
        summary = f"every try fails, and against the best of them {', and '.join(shortened) or 'nothing need be done'}"
    else:
        summary = f"no defence is needed: all that {defence.by} can try fails without an action or a block against it"
        summary += f", and the best try takes {harm} life" * (harm > 0)
    shown = tuple(_variations(reading, variations, groups[:most]))
    return Account(summary, _told(main), shown, len(groups) - len(shown))


def _told(line: Iterable[Branch]) -> Story:
    return told(branch.story for branch in line)


def _variations(reading: Reading, variations: Variations, groups: Sequence[Group]) -> list[Variation]:
    """How a try is paid for is told only where that may be what makes the difference."""
    payments = defaultdict[tuple[str, ...], set[tuple[str, ...]]](set)
    for group in groups:
        payments[group.moves()].add(group.moves(as_paid=True))
    found, seen = [], set[tuple[str, ...]]()
    for group in groups:
        moves = group.moves(as_paid=len(payments[group.moves()]) > 1)
        said = (*moves[:-1], f"{moves[-1]}, at another moment") if moves in seen else moves
        found.append(_variation(reading, variations, group, said))
        seen.add(moves)
    return found


def _variation(reading: Reading, variations: Variations, group: Group, moves: tuple[str, ...]) -> Variation:
    *earlier, last = moves
    condition = f"{'; '.join(earlier)}; and then {last}" if earlier else last
    if group.sort == MANA:
        return Variation(last, (), group.ways)
    line = [group.branch, *reading.line(variations.quiet, group.branch.to)]
    return Variation(condition, _answer(reading, line), group.ways)


def _answer(reading: Reading, line: Iterable[Branch]) -> Story:
    """What the side that holds does, and how it ends."""
    notes = _told(line)
    if len(notes) <= _SHORT:
        return notes[1:] if notes and notes[0].rule in _TRIES and not reading.holds(notes[0].chooser) else notes
    ending = -2 if notes and notes[-1].rule.startswith("704.") else -1  # a player's loss comes with its cause
    return (*(note for note in notes[:ending] if reading.holds(note.chooser)), *notes[ending:])


def in_full(strategy: Strategy) -> Iterator[str]:
    """Every branch of a strategy or a defence, with nothing grouped. The positions at which play parts or joins are
    numbered, and each is told once."""
    points = strategy.points
    arrivals = Counter(branch.to for branches in points for branch in branches)

    @cache
    def goes_on(point: int) -> bool:
        """Whether it needs no number: there is no choice, and nothing would be told twice."""
        return len(points[point]) == 1 and (arrivals[point] == 1 or not _told(points[point]))

    numbers, todo = {0: 1}, deque([0])
    while todo:
        yield f"Position {numbers[point := todo.popleft()]}:"
        for branch in points[point]:
            line, passed = [branch], {point}
            while (to := line[-1].to) is not None and to not in passed and goes_on(to):
                passed.add(to)
                line.append(points[to][0])
            if to is not None and to not in numbers:
                numbers[to] = len(numbers) + 1
                todo.append(to)
            said = [capital(note.text) for note in _told(line)] or ["Nothing is done"]
            last = [each for branch in line for each in sentences(branch.story)][-1:]
            said += [capital(each.head) for each in last if each.kind is Kind.TIME and to is not None]
            yield f"  - {'. '.join(said)}. " + ("Play ends." if to is None else f"Go to position {numbers[to]}.")
