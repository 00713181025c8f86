"""The reasons for a result: the points of the rules that its lines show, weighed by how much they had to do with it."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from apnap.model import tree as t
from apnap.notation.scenario import Scenario
from apnap.verify.explanation.account import UNKNOWABLE, Account
from apnap.verify.explanation.bearing import Bearing
from apnap.verify.explanation.clauses import Clause, folded, sentence
from apnap.verify.explanation.endings import Barred, End, Survey, deciding_choices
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
    targeting,
    triggers,
    wording,
)
from apnap.verify.explanation.points.point import Finder, Point, Points
from apnap.verify.explanation.ranking import ELSEWHERE, ranked
from apnap.verify.explanation.recording import mentioned
from apnap.verify.explanation.results import Reason
from apnap.verify.explanation.sentences import Phrasing
from apnap.verify.explanation.telling import rendered, told, triggerer
from apnap.verify.exploration.lines import describe_fault

_SUBJECTS = (
    layers,
    triggers,
    resolving,
    legality,
    costs,
    replacing,
    combat,
    happenings,
    definitions,
    targeting,
    wording,
)
_FINDERS: tuple[Finder, ...] = tuple(finder for subject in _SUBJECTS for finder in subject.FINDERS)
_ENDS_READ, _ENDS_READ_FOR_A_VERDICT = 8, 3
_NOTABLE = 7  # so heavy a point puts its upshot into the answer
_WORTH_AN_OUTCOME = 4.7  # a lighter point is not worth an "in one outcome"
_STOPPING = 10.1  # the weight of what stops a step
# Choices that the rules give to a player whom one might not expect, or that one might not know to be there.
_NOTABLE_CHOICES = {
    **dict.fromkeys(("616.1", "613.7m"), 9.8),
    **dict.fromkeys(("510.1c", "510.1d", "702.19b"), 7.5),
    **{"603.3b": 9.3, "704.5j": 8, "118.12": 6},
}


class Reasoning(NamedTuple):
    because: tuple[Reason, ...]
    upshots: list[Clause]  # what the reasons say did not happen, in any outcome
    faults: tuple[str, ...]


def reasoning(scenario: Scenario, found: Survey, ends: list[End], without: Callable[[str], bool]) -> Reasoning:
    """`ends` are the results to be explained, the chief one first.

    `without` says whether the results would be other ones if the constraint of this name were dropped.
    """
    reasoner, read = (
        _Reasoner(scenario, found, without),
        ends[: _ENDS_READ_FOR_A_VERDICT if scenario.claims else _ENDS_READ],
    )
    steps = [point for each in found.barred for point in reasoner.of_step(each)]
    groups, proper = ranked([*steps, *reasoner.of_choices(), *reasoner.of_ends(read)]), proper_names(scenario)
    because = tuple(_as_a_reason(group, proper) for group in groups)
    upshots = [point.upshot for group in groups for point in group if point.upshot and point.weight >= _NOTABLE]
    return Reasoning(because, list(dict.fromkeys(upshots)) if read == ends else [], tuple(reasoner.faults))


def _as_a_reason(group: list[Point], proper: frozenset[str]) -> Reason:
    texts = [point.text for point in group]
    text = " ".join(sentence(each, proper) for each in (folded(*texts) if len(texts) == 2 else texts))
    return Reason(text, group[0].rule, paraphrase(group[0].rule, group[0].aspect))


class _Reasoner:
    def __init__(self, scenario: Scenario, found: Survey, without: Callable[[str], bool]) -> None:
        self._scenario = scenario
        self._found = found
        self._without = without
        self.faults: dict[str, None] = {}

    def of_step(self, barred: Barred) -> Points:
        a, why, has_ends = barred.account, barred.why, bool(self._found.ends)
        actor, action = Phrasing(self._scenario).attempt(self._scenario.play[barred.step])
        attempt = str(Clause(actor, f"cannot {action}"))
        said = [why.why, *(note.text for _, note in a.notes(start=a.began(a.last + 1)))]
        b = Bearing(a, [oid for text in said for oid in mentioned(text)])
        if has_ends and not barred.is_claimed:
            yield from self._run(a, b, partial(legality.barred, why=why, attempt=f"in some lines {attempt}", weight=3))
            return
        yield from self._run(a, b, partial(legality.barred, why=why, attempt=attempt, weight=_STOPPING), is_sure=True)
        if "601.2h" in why.rules and t.SpendOnly in a.setting.vocabulary.kinds and self._without("may_be_spent_on"):
            yield Point("106.6", _STOPPING + 0.1, f"{attempt}, since the mana at hand may not be spent on that")
        for finder in (
            (costs.billed,) if has_ends else _FINDERS
        ):  # what made it cost so much, or the cards what they are
            yield from self._run(a, b, finder)

    def of_choices(self) -> Points:
        usual = 4.4 if self._scenario.claims else 6
        for choice in {end.fork[:2]: end.fork for end in self._found.ends if end.fork}.values():
            weight = _NOTABLE_CHOICES.get(choice.rule, usual)
            yield Point(choice.rule, weight, f"{choice}, and the result depends on it", "choice")

    def of_ends(self, ends: list[End]) -> Points:
        """A point that is not so in all of them says in which it is."""
        found = [self._of_line(end) for end in ends]
        texts = [{point.text for point in points} for points in found]
        for place, (end, points) in enumerate(zip(ends, found, strict=True)):
            choices = deciding_choices(end, self._found)
            condition = choices[0].as_condition() if len(choices) == 1 else None
            which = condition or (ELSEWHERE if place else "in one outcome")
            for point in points:
                head, _, tail = point.text.partition("; ")
                if all(point.text in each for each in texts):
                    yield point
                elif not all(any(text.startswith(head) for text in each) for each in texts):
                    is_filler = point.weight < _WORTH_AN_OUTCOME and not condition
                    weight = point.weight - 0.3 * bool(place) - 2 * is_filler
                    yield Point(point.rule, weight, f"{which}, {point.text}", point.aspect)
                elif not place:  # only what comes of it depends on the choice
                    yield point._replace(text=f"{head}; {which}, {tail}" if tail else head)

    def _of_line(self, end: End) -> list[Point]:
        a, b = end.account, Bearing(end.account, end.changed)
        points = [point for finder in _FINDERS for point in self._run(a, b, finder)]
        points += [point for point in self._run(a, b, legality.ruled_out, is_sure=True) if self._without(point.aspect)]
        happened = _denials(a) if any(point.upshot for point in points) else set()
        return [point._replace(upshot=None) if point.upshot in happened else point for point in points]

    def _run(self, a: Account, b: Bearing, finder: Finder, *, is_sure: bool = False) -> list[Point]:
        """What a line left open ends the search for one kind of point, and so does a fault of ours.

        A point that `is_sure` to bear on the result does so whichever cards it names.
        """
        points = []
        try:
            for point in finder(a, b):
                weight = point.weight * (1 if is_sure else b.of(point.text))
                upshot = point.upshot and _named(a, point.upshot)
                points.append(Point(point.rule, weight, rendered(a, point.text), point.aspect, upshot))
        except UNKNOWABLE:
            pass
        except Exception as error:
            self.faults[describe_fault(error)] = None
        return points


def _named(a: Account, clause: Clause) -> Clause:
    return Clause(*(rendered(a, part) for part in clause))


def _denials(a: Account) -> set[Clause]:
    """Of all that did happen at some point of the line, which an answer must not say that it did not."""
    done = [clause for _, event in a.events() if (clause := told(a, event))]
    done += [Clause(subject, re.sub(r"^deal \S+ ", "deal ", predicate)) for subject, predicate in done]
    done += [Clause(triggerer(a, each.context.source, each.ability), "trigger") for each in a.firings]
    done += [Clause(a.name(each.item), "resolve") for each in a.resolutions if each.how == "resolved"]
    return {_named(a, Clause(subject, f"not {predicate}")) for subject, predicate in done}
