"""Outcomes as lines for a person to read, one outcome at a time.

The first is told in full, and each other by how it differs from the first. Of the rest only tallies are kept.
"""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from apnap.cli.reports import text
from apnap.cli.reports.text import Line, counted, indented
from apnap.cli.terminal import one_line
from apnap.model.enums import Zone
from apnap.verify.differences import LIFE, ORDERED, REMARKS, Difference, differences
from apnap.verify.forcing.telling.sentences import is_of_free_play, told
from apnap.verify.results import Listing, Outcome, SideView, Story

_MOST_GROUPS = 12  # shown for one thing that differs
_TOP = 6  # so many cards of a long library are named
_BETWEEN_CARDS = re.compile(r"(?<=[;,] )")


class Report:
    """`answer` goes under the heading. Without `log`, only the choices of a line of play are told."""

    def __init__(self, answer: str = "", *, log: bool = True) -> None:
        self._answer = answer
        self._log = log
        self._first: Outcome | None = None
        self._count = 0
        self._groups: defaultdict[str, Counter[str]] = defaultdict(Counter)  # how many outcomes have each variant

    def add(self, outcome: Outcome) -> tuple[Difference, ...]:
        """Counts the outcome, and says how its board differs from the first one's."""
        self._first = self._first or outcome
        self._count += 1
        return tuple(differences(self._first.board, outcome.board))

    def of_outcome(self, outcome: Outcome, listing: Listing) -> Iterator[Line]:
        first, found = self._first, self.add(outcome)
        self._group(outcome, found)
        if first is None:
            yield from self._heading(listing)
        yield ()
        seen, where = text.observations(outcome), text.circumstances(outcome)
        yield (f"Outcome {self._count}", "strong"), one_line(f": {seen}" if seen else "")
        yield from indented([f"where {where}"] if where else [], 1)
        if self._log:
            yield from _story(outcome.story, first.story if first else ())
        else:
            yield from _story(_in_brief(outcome), _in_brief(first) if first else ())
        if outcome.observed:
            return
        if first is None:
            yield from indented((line for side in outcome.board for line in _side(side)), 1)
        elif found:
            yield "  ", ("unlike outcome 1:", "faint")
            yield from indented(map(_difference, found), 2)

    def ending(self, listing: Listing) -> Iterator[Line]:
        count = counted(self._count, "outcome")
        yield from [()] if self._count else []
        if listing.verdict:
            yield (listing.verdict, "bad"), "  ", text.heading(listing)
            yield from indented([listing.reason, *([f"Found so far: {count}."] if self._count else [])], 1)
        else:
            yield ((count, "strong"),)
        yield from indented(self._summary(), 1)
        yield from text.of_remarks(listing)

    def _heading(self, listing: Listing) -> Iterator[Line]:
        yield ((text.heading(listing), "strong"),)
        yield from indented([self._answer] if self._answer else [], 1)

    def _group(self, outcome: Outcome, found: Sequence[Difference]) -> None:
        for expression, value in outcome.observed.items():
            self._groups[expression][text.value_of(value)] += 1
        for each in () if outcome.observed else found:
            self._groups[_place(each)].update(_variants(each))

    def _summary(self) -> Iterator[str]:
        """It would only repeat a short list."""
        if self._first is None or self._count <= text.FEW or not self._groups:
            return
        yield "how many have each value:" if self._first.observed else "how many differ from outcome 1, and in what:"
        for subject, variants in self._groups.items() if self._first.observed else sorted(self._groups.items()):
            shown = [f"{variant} ({count:,})" for variant, count in variants.most_common(_MOST_GROUPS)]
            rest = [f"and {len(variants) - len(shown):,} more"] * (len(variants) > len(shown))
            yield f"  {subject}: {'; '.join(shown + rest)}"


def _in_brief(outcome: Outcome) -> Story:
    return told([outcome.story]) if is_of_free_play(outcome.story) else outcome.choices


def _story(story: Story, first: Story) -> Iterator[Line]:
    unlike = (place for place, (one, other) in enumerate(zip(story, first, strict=False)) if one != other)
    shared = next(unlike, min(len(story), len(first)))
    if shared > 1:
        yield "  ", (f"1-{shared}. as in outcome 1", "faint")
    yield from text.of_story(story, 1, shared if shared > 1 else 0)


def _side(side: SideView) -> Iterator[str]:
    yield f"{side.player}: {', '.join([f'{side.life} life', *side.remarks])}"
    for zone, objects in side.zones:
        is_long = zone == Zone.LIBRARY and len(objects) > 2 * _TOP
        yield f"  {zone}: {'; '.join((*objects[:_TOP], '...') if is_long else objects)}"


def _place(difference: Difference) -> str:
    return difference.player + ("" if difference.part == REMARKS else f"'s {difference.part}")


def _variants(difference: Difference) -> Sequence[str]:
    if difference.part == LIFE:
        return difference.gained
    if difference.part in ORDERED:
        return ["other cards, or another order"]
    return [*(f"with {item}" for item in difference.gained), *(f"without {item}" for item in difference.lost)]


def _difference(difference: Difference) -> str:
    gained, lost = "; ".join(difference.gained), "; ".join(difference.lost)
    if difference.part == LIFE:
        return f"{_place(difference)}: {gained or 'none'}, not {lost or 'none'}"
    if difference.part in ORDERED:
        return f"{_place(difference)}: {_abridged(gained, lost) or 'empty'}"
    return f"{_place(difference)}: {'; '.join(_variants(difference))}"


def _abridged(cards: str, known: str) -> str:
    """Without the middle of each long run of cards that is as in the first outcome."""
    new, parts = _BETWEEN_CARDS.split(cards), []
    for kind, _, _, start, end in SequenceMatcher(None, _BETWEEN_CARDS.split(known), new, False).get_opcodes():
        run = new[start:end]
        parts += [run[0], "... ", run[-1]] if kind == "equal" and len(run) > _TOP else run
    return "".join(parts)
