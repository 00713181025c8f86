"""Which lines of a strategy are worth telling. The work is linear in the size of the strategy.

One side *holds* a strategy, and has one choice at each point. The other side *tries* every branch. In a proof the
claimant holds it, and in a defence the claimant tries.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cached_property
from operator import add
from typing import NamedTuple, TypeAlias

from apnap.model.explorer import CHANCE
from apnap.model.objects import Player
from apnap.verify.forcing.telling.sentences import LIFE, Kind, Sentence, plainly, sentences
from apnap.verify.results import Branch, Story, Strategy


class Tally(NamedTuple):
    """What a line holds."""

    idle: int = 0  # mana abilities of the side that tries, which do nothing else
    tries: int = 0  # its other actions
    fighters: int = 0  # the creatures that it declares
    answers: int = 0  # the actions, declarations and consents of the side that holds
    harm: int = 0  # the life that the claimant's opponents lose, less what they gain; a term counts as 1
    notes: int = 0


class Gist(NamedTuple):
    """Of one branch."""

    tally: Tally
    tried: str  # what the side that tries does there; empty if it passes
    as_paid: str  # the same, with the mana that it takes
    sort: str  # the same for tries of one sort, such as all blocks, or all ways to cast one card
    answers: tuple[str, ...]


MANA, DECLARATION = "mana", "declaration"  # two sorts
Taste: TypeAlias = Callable[[Tally], tuple[int, ...]]


def quietest(line: Tally) -> tuple[int, ...]:
    return -line.idle, -line.tries, -line.fighters, line.answers, -line.notes


def _best_fight(line: Tally) -> tuple[int, ...]:
    """The claimant needs the most answers, and the opponent wastes nothing."""
    return -line.idle, line.answers, -line.tries, -line.harm, line.fighters, -line.notes


def _best_try(line: Tally) -> tuple[int, ...]:
    """It takes some defence, if any try does, and comes the nearest."""
    return (
        -line.idle,
        min(line.answers, 1),
        line.harm,
        line.answers,
        min(line.tries, 1),
        -line.tries,
        -line.fighters,
        -line.notes,
    )


class Reading:
    def __init__(self, strategy: Strategy, *, is_a_defence: bool) -> None:
        self.points = strategy.points
        self.claimant = strategy.by
        self.is_a_defence = is_a_defence
        self._gists: dict[Story, Gist] = {}

    @cached_property
    def order(self) -> list[int]:
        """Each point comes after those that it leads to, cycles apart."""
        found, seen, stack = [], {0}, [(0, iter(self.points[0]))]
        while stack:
            to = next((each.to for each in stack[-1][1] if each.to is not None and each.to not in seen), None)
            if to is None:
                found.append(stack.pop()[0])
            else:
                seen.add(to)
                stack.append((to, iter(self.points[to])))
        return found

    def holds(self, chooser: Player | None) -> bool:
        return chooser is not None and (chooser == self.claimant) != self.is_a_defence

    def gist(self, branch: Branch) -> Gist:
        if (found := self._gists.get(branch.story)) is None:
            found = self._gists[branch.story] = self._gist(branch.story)
        return found

    def _gist(self, story: Story) -> Gist:
        said = sentences(story)
        own = [each for each in said if each.player and not self.holds(each.player)]
        others = [note for each in said for note in each.rest if note.chooser]
        answers = [each.deed for each in said if self.holds(each.player) and _is_a_move(each)]
        answers += [
            plainly(note)
            for note in others
            if self.holds(note.chooser) and (note.text.endswith(": yes") or note.chooser == CHANCE)
        ]
        lives = [life for note in story if (life := LIFE.fullmatch(note.text)) and life[1] != self.claimant]
        tally = Tally(
            idle=sum(each.is_idle for each in own),
            tries=sum(_is_a_move(each) and not each.size for each in own),
            fighters=sum(each.size for each in own),
            answers=len(answers),
            harm=sum(_size(life[3]) * (1 if life[2] == "loses" else -1) for life in lives),
            notes=len(story),
        )
        choices = [plainly(note) for note in others if not self.holds(note.chooser)]
        tried = ", and ".join([*(each.deed for each in own), *choices])
        as_paid = ", and ".join([*(each.deed_as_paid for each in own), *choices])
        return Gist(tally, tried, as_paid, _sort(own[0]) if own else tried, tuple(answers))

    def choices(self, taste: Taste) -> dict[int, int]:
        """For each point with a branch, the place of the one that begins the line which is most to that taste."""
        totals: dict[int | None, Tally] = {None: Tally()}
        chosen: dict[int, int] = {}
        for point in self.order:
            lines = {
                place: Tally(*map(add, self.gist(branch).tally, totals[branch.to]))
                for place, branch in enumerate(self.points[point])
                if branch.to in totals
            }
            if lines:
                chosen[point] = max(lines, key=lambda place: taste(lines[place]))
                totals[point] = lines[chosen[point]]
            elif self.points[point]:
                chosen[point] = 0  # it only leads back, so a line that ends is to be preferred
        return chosen

    def main_choices(self) -> dict[int, int]:
        return self.choices(_best_try if self.is_a_defence else _best_fight)

    def line(self, chosen: dict[int, int], point: int | None = 0) -> Iterator[Branch]:
        seen = set()
        while point is not None and point in chosen and point not in seen:
            seen.add(point)
            yield (branch := self.points[point][chosen[point]])
            point = branch.to


def _size(amount: str) -> int:
    return int(amount) if amount.isdecimal() else 1


def _is_a_move(sentence: Sentence) -> bool:
    return bool(sentence.size) or (sentence.kind in (Kind.ACTION, Kind.MANA) and not sentence.is_idle)


def _sort(sentence: Sentence) -> str:
    return MANA if sentence.is_idle else DECLARATION if sentence.kind in (Kind.ATTACK, Kind.BLOCK) else sentence.head


def main_line_first(strategy: Strategy, *, is_a_defence: bool) -> Strategy:
    """The same strategy, with the most instructive branch of each point in front."""
    chosen = Reading(strategy, is_a_defence=is_a_defence).main_choices()
    points = (
        (branches[place], *branches[:place], *branches[place + 1 :]) if (place := chosen.get(point)) else branches
        for point, branches in enumerate(strategy.points)
    )
    return strategy._replace(points=tuple(points))
