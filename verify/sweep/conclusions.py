"""What a sweep has shown of each ruling: beside which cards it holds."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from apnap.verify.sweep.findings import BREAKING, Finding
from apnap.verify.sweep.undecided import UndecidedCards


class Conclusion(NamedTuple):
    """The ruling is proved for all of `scope` beside any one supported card of the pool that is in neither list.

    That is so only if it `is_complete`. Otherwise some task is still to be done, and there may be further exceptions.
    """

    source: str
    scope: str
    exceptions: tuple[str, ...]  # beside these a claim fails, a step is illegal, or a mandatory loop draws the game
    undecided: tuple[str, ...]
    is_complete: bool = True


def exceptions_in(findings: Iterable[Finding]) -> Mapping[str, frozenset[str]]:
    """By scenario, the cards that break it by themselves."""
    found: defaultdict[str, frozenset[str]] = defaultdict(frozenset)
    for finding in findings:
        if finding.kind in BREAKING and not finding.pairs:
            found[finding.source] |= frozenset(finding.cards)
    return found


def conclusions(
    scopes: Mapping[str, str], findings: Iterable[Finding], left: Iterable[UndecidedCards], unfinished: Iterable[str]
) -> Iterator[Conclusion]:
    """One for each ruling in `scopes`. One failing board makes an exception, however many others are undecided."""
    exceptions, incomplete = exceptions_in(findings), frozenset(unfinished)
    undecided: defaultdict[str, set[str]] = defaultdict(set)
    for each in left:
        undecided[each.source].update(() if each.partners else each.cards)
    for source, scope in scopes.items():
        open_ones = tuple(sorted(undecided[source] - exceptions[source]))
        yield Conclusion(source, scope, tuple(sorted(exceptions[source])), open_ones, source not in incomplete)
