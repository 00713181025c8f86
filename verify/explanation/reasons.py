"""The reasons for a result: every point of the rules that its lines show, ranked by how much it had to do with it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from apnap.model import tree as t
from apnap.notation.scenario import Scenario
from apnap.verify.explanation.account import UNKNOWABLE, Account
from apnap.verify.explanation.bearing import Bearing
from apnap.verify.explanation.clauses import Clause, sentence
from apnap.verify.explanation.endings import End, Survey, deciding_choices
from apnap.verify.explanation.naming import proper_names
from apnap.verify.explanation.paraphrases import paraphrase
from apnap.verify.explanation.points import (
    combat,
    costs,
    definitions,
    happenings,
    layers,
    legality,
    replacing,
    resolving,
    triggers,
)
from apnap.verify.explanation.points.point import Finder, Point, Points
from apnap.verify.explanation.recording import mentioned
from apnap.verify.explanation.results import MOST_REASONS, Reason
from apnap.verify.explanation.sentences import Phrasing
from apnap.verify.explanation.telling import rendered
from apnap.verify.exploration.lines import describe_fault

_FINDERS: tuple[Finder, ...] = tuple(
    finder
    for part in (layers, triggers, resolving, legality, costs, replacing, combat, happenings, definitions)
    for finder in part.FINDERS
)
_ENDS_READ = 3
_ROUTINE = 3.3  # what weighs less is told only if there is little else
_NOTABLE = 7
_CERTAIN = 9.9  # what stops a step has to do with the result, whichever cards it names
_LAST_RESORT = 2
_ENOUGH = 3
_FACTS_IN_A_REASON = 2
# Choices that the rules give to a player whom one might not expect, or that one might not know to be there.
_NOTABLE_CHOICES = {
    "616.1": 9.8,
    "613.7m": 9.8,
    "603.3b": 9.3,
    "704.5j": 8,
    "510.1c": 7.5,
    "510.1d": 7.5,
    "702.19b": 7.5,
    "118.12": 6,
}


class Reasoner:
    """`without` says whether the results would be other ones if the constraint of this name were dropped."""

    def __init__(self, scenario: Scenario, found: Survey, without: Callable[[str], bool]) -> None:
        self._scenario = scenario
        self._found = found
        self._without = without
        self.faults: dict[str, None] = {}
        self.upshots: list[Clause] = []  # of the reasons that were last given

    def reasons(self, ends: list[End]) -> tuple[Reason, ...]:
        """`ends` are the results to be explained, the chief one first."""
        points = [*self._of_steps(), *self._of_choices(), *self._of_ends(ends[:_ENDS_READ])]
        proper = proper_names(self._scenario)
        groups = _ranked(points)
        self.upshots = list(
            dict.fromkeys(it.upshot for group in groups for it in group if it.upshot and it.weight >= _NOTABLE)
        )
        return tuple(
            Reason(
                " ".join(sentence(each.text, proper) for each in group),
                group[0].rule,
                paraphrase(group[0].rule, group[0].aspect),
            )
            for group in groups
        )

    def _of_steps(self) -> Points:
        say = Phrasing(self._scenario)
        for index, why, a, is_claimed in self._found.barred:
            actor, action = say.attempt(self._scenario.play[index])
            is_all = is_claimed or not self._found.ends
            attempt = f"{'in some lines ' * (not is_all)}{Clause(actor, f'cannot {action}')}"
            b = Bearing(
                a,
                [
                    *mentioned(why.why),
                    *(oid for _, note in a.notes(start=a.began(a.last + 1)) for oid in mentioned(note.text)),
                ],
            )
            refusal = partial(legality.barred, why=why, attempt=attempt, weight=10.1 if is_all else 3)
            yield from self._run(a, b, refusal)
            if "601.2h" in why.rules and t.SpendOnly in a.setting.vocabulary.kinds and self._without("may_be_spent_on"):
                yield Point("106.6", 10.2, f"{attempt}, since the mana that could pay for it may not be spent on that")
            if is_all:  # what made the attempt cost so much, or the object what it is
                finders = _FINDERS if not self._found.ends else (costs.billed,)
                yield from (point for finder in finders for point in self._run(a, b, finder))

    def _of_choices(self) -> Points:
        forks = [end.fork for end in self._found.ends if end.fork]
        for choice in {each[:2]: each for each in forks}.values():
            yield Point(
                choice.rule,
                _NOTABLE_CHOICES.get(choice.rule, 4.4 if self._scenario.claims else 6),
                f"{choice}, and the result depends on it",
                "choice",
            )

    def _of_ends(self, ends: list[End]) -> Iterator[Point]:
        found = []
        for end in ends:
            a, b = end.account, Bearing(end.account, end.changed)
            points = [point for finder in _FINDERS for point in self._run(a, b, finder)]
            points += [point for point in self._run(a, b, legality.ruled_out) if self._without(point.aspect)]
            found.append(points)
        texts = [{point.text for point in points} for points in found]
        for place, points in enumerate(found):
            for point in points:
                if all(point.text in each for each in texts):
                    yield point
                else:
                    which = self._condition(ends[place]) or ("in another outcome" if place else "in one outcome")
                    head, _, tail = point.text.partition("; ")
                    if not all(any(text.startswith(head) for text in each) for each in texts):
                        yield Point(
                            point.rule, point.weight - 0.3 * bool(place), f"{which}, {point.text}", point.aspect
                        )
                    elif not place:  # only what comes of it depends on the choice
                        yield point._replace(text=f"{head}; {which}, {tail}" if tail else head)

    def _condition(self, end: End) -> str | None:
        choices = deciding_choices(end, self._found)
        return choices[0].as_condition() if len(choices) == 1 else None

    def _run(self, a: Account, b: Bearing, finder: Finder) -> list[Point]:
        """What a line left open ends the search for one kind of point, and so does a fault of ours."""
        points = []
        try:
            for point in finder(a, b):
                upshot = point.upshot and Clause(*(rendered(a, part) for part in point.upshot))
                weight = point.weight if point.weight > _CERTAIN else point.weight * b.of(point.text)
                points.append(Point(point.rule, weight, rendered(a, point.text), point.aspect, upshot))
        except UNKNOWABLE:
            pass
        except Exception as error:
            self.faults[describe_fault(error)] = None
        return points


def _ranked(points: list[Point]) -> list[list[Point]]:
    """The heaviest first. Points of one rule share a reason, and no fact is told twice."""
    groups: dict[str, list[Point]] = {}
    told: set[str] = set()
    for point in sorted(points, key=lambda point: -point.weight):
        is_spare = point.weight < _ROUTINE and len(groups) >= _ENOUGH
        gist = point.text.partition(" resolves, ")[2] if point.weight < _NOTABLE - 1.5 else ""
        is_spare = is_spare or (point.weight < _LAST_RESORT and bool(groups))
        if any(point.text in text or (gist and gist in text) for text in told) or is_spare:
            continue
        group = groups.get(point.rule)
        if group is None and len(groups) < MOST_REASONS:
            groups[point.rule] = [point]
        elif group and len(group) < _FACTS_IN_A_REASON and _goes_with(point, group[0]):
            group.append(point)
        else:
            continue
        told.add(point.text)
    return list(groups.values())


def _goes_with(point: Point, first: Point) -> bool:
    is_alike = paraphrase(point.rule, point.aspect) == paraphrase(first.rule, first.aspect) and point.aspect != "quiet"
    return (
        is_alike
        and point.weight >= first.weight - 1.5
        and (point.rule.startswith("61") or not point.text.startswith("in another"))
    )
