"""Which points become reasons, and in what order."""

from __future__ import annotations

from apnap.verify.explanation.paraphrases import paraphrase
from apnap.verify.explanation.points.point import Point
from apnap.verify.explanation.results import MOST_REASONS

# A point of less than each weight is told only while there are fewer reasons than this.
_ROOM_FOR = ((2.9, 1), (3.3, 3))
_REPEATS_RESULTS = 5.5  # a lighter point is left out if what it says of a resolution has been said
_FACTS_IN_A_REASON = 2
_NEARLY_AS_HEAVY = 1.5
ELSEWHERE = "in another outcome"


def ranked(points: list[Point]) -> list[list[Point]]:
    """The heaviest first. Points of one rule share a reason, and no fact is told twice."""
    groups: dict[str, list[Point]] = {}
    for point in sorted(points, key=lambda point: -point.weight):
        room = next((most for weight, most in _ROOM_FOR if point.weight < weight), MOST_REASONS)
        if _is_told(point, [each.text for group in groups.values() for each in group]):
            continue
        if point.rule not in groups:
            if len(groups) < room:
                groups[point.rule] = [point]
        elif len(group := groups[point.rule]) < _FACTS_IN_A_REASON and _goes_with(point, group[0]):
            group.append(point)
    return list(groups.values())


def _is_told(point: Point, texts: list[str]) -> bool:
    results = point.text.partition(" resolves, ")[2] if point.weight < _REPEATS_RESULTS else ""
    return any(point.text in text or (results and results in text) for text in texts)


def _goes_with(point: Point, first: Point) -> bool:
    """Another outcome is worth a word only for how replacement effects work out in it."""
    is_alike = paraphrase(point.rule, point.aspect) == paraphrase(first.rule, first.aspect)
    is_idle = point.rule == "616.1" or (point.text.startswith(ELSEWHERE) and not point.rule.startswith(("614", "615")))
    return is_alike and not is_idle and point.weight >= first.weight - _NEARLY_AS_HEAVY
