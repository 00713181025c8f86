"""Setting a result of an engine beside the legal outcome that is most like it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from apnap.verify.oracle import libraries
from apnap.verify.oracle.audit import Comparison, Played, Status
from apnap.verify.oracle.facts import facts
from apnap.verify.oracle.states import Data, key_but_for_order, normal
from apnap.verify.oracle.vectors import Ending

_MOST_PAIRS = 400  # that are looked at, for the one that is closest


class Kind(StrEnum):
    ALLOWED = "allowed"  # the rules forbid the play
    REFUSED = "refused"  # the engine forbids it
    WRONG = "wrong"  # a result is illegal, and an outcome was not reached
    EXTRA = "extra"  # a result is illegal, though every outcome was reached
    MISSING = "missing"  # an outcome is unreachable, though every result is legal


class Contrast(NamedTuple):
    kind: Kind
    engine: Data | None
    rules: Data | None
    unreported: tuple[str, ...] = ()  # the keys that the board needs, and that the adapter left out


def closest(comparison: Comparison) -> Contrast | None:
    """The plainest case of a difference, if there is one."""
    if comparison.status is not Status.DIFFERS or comparison.vector is None:
        return None
    outcomes, illegal, missed = comparison.vector.outcomes, comparison.illegal, comparison.missed
    if not outcomes:
        return Contrast(Kind.ALLOWED, illegal[0].state, None)
    if not comparison.results:
        return Contrast(Kind.REFUSED, None, outcomes[0].state)
    kind = Kind.MISSING if not illegal else Kind.WRONG if missed else Kind.EXTRA
    return Contrast(kind, *nearest(illegal or comparison.results, missed or outcomes), comparison.unreported)


def nearest(results: Sequence[Played], outcomes: Sequence[Ending]) -> tuple[Data, Data]:
    """The states of a result and of an outcome, with the fewest differences."""
    results = results[: max(1, _MOST_PAIRS // len(outcomes))]
    pairs = (_aligned(played, ending) for played in results for ending in outcomes[:_MOST_PAIRS])
    return min(pairs, key=lambda pair: _distance(*pair))


def _distance(engine: Data, rules: Data) -> tuple[bool, int]:
    """States that differ only in the order of a library are nearer than any others."""
    return key_but_for_order(engine) != key_but_for_order(rules), sum(each.total() for each in _apart(engine, rules))


def _aligned(played: Played, ending: Ending) -> tuple[Data, Data]:
    """Without what was not compared, and with the order of a library only if that alone is wrong with it."""
    theirs, ours = normal(played.state, played.unreported), normal(ending.state, played.unreported)
    for one, other in zip(theirs["players"], ours["players"], strict=False):
        found, legal = one.get("library", ()), other.get("library", ())
        if libraries.allows(legal, found) or libraries.cards_in(legal) != libraries.cards_in(found):
            one.pop("library", None)
            other.pop("library", None)
    return theirs, ours


def _apart(engine: Data, rules: Data) -> tuple[Counter[str], Counter[str]]:
    theirs, ours = facts(engine), facts(rules)
    return theirs - ours, ours - theirs


def in_words(engine: Data, rules: Data) -> Iterator[str]:
    """A line for each thing that only one of the two has."""
    for name, lines in zip(("engine:", "rules:"), _apart(engine, rules), strict=True):
        for text, count in lines.items():
            yield f"{name:<8}{f'{count} × ' if count > 1 else ''}{text}"
