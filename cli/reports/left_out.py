"""What a sweep says nothing about, by name, and what can be done about it."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element

from apnap.cli.reports.frame import row
from apnap.cli.reports.markup import Content, tag
from apnap.cli.reports.text import counted, some
from apnap.verify.sweep.folder import SUMMARY, WITHDRAWN
from apnap.verify.sweep.running import Sweep
from apnap.verify.sweep.undecided import SECONDS_A_BOARD, UndecidedCards, time_may_help

_ROWS, _NAMES = 20, 12
_LONGER = 6  # times, for the timeout that is suggested


def lines(result: Sweep, *, names_unsupported: bool) -> Iterator[str]:
    """The first few of each sort."""
    if names_unsupported and result.unsupported:
        yield f"    unsupported: {some(list(result.unsupported), _NAMES)}"
    for each in result.undecided_cards[:_ROWS]:
        yield f"    undecided in {each.source}: {_who(each)}: {_why(each)}"
    is_cut = any(len(names) > _NAMES for each in result.undecided_cards for names in (each.cards, each.partners))
    if is_cut or len(result.undecided_cards) > _ROWS or (names_unsupported and len(result.unsupported) > _NAMES):
        yield f"    {result.folder / SUMMARY} names them all"
    yield from (f"    {sentence}" for sentence in advice(result))


def advice(result: Sweep) -> Iterator[str]:
    if result.timeout and any(map(time_may_help, (*result.undecided, *result.skipped))):
        longer = math.ceil(_LONGER * max(result.timeout, SECONDS_A_BOARD))
        yield f"to retry only what is undecided, with higher limits, run this again with --timeout {longer}, or 0"
    for reason, count in result.unfinished.items():
        yield f"{counted(count, 'task')} unfinished, to be tried again by the same command: {reason}"
    if result.earlier:
        yield f"{counted(result.earlier, 'finding')} kept from an earlier sweep, and not found again"
    if result.withdrawn:
        yield f"{counted(result.withdrawn, 'earlier finding')} withdrawn; {result.folder / WITHDRAWN} says why"


def rows(result: Sweep) -> Iterator[Element]:
    """For the page, which names them all."""
    for each in result.undecided_cards:
        partners = [tag("p", "each together with each of:"), _listed(each.partners)] if each.partners else []
        heading: list[Content] = [tag("strong", _who(each, 1)), f": {each.source}: {_why(each)}"]
        yield row("undecided", "open", heading, _listed(each.cards), partners)
    for sentence in result.skipped:
        yield row("skipped", "open", sentence)
    by_reason = defaultdict(list)
    for name, reason in result.unsupported.items():
        by_reason[reason].append(name)
    if by_reason:
        reasons = (tag("li", tag("strong", "; ".join(names)), f": {reason}") for reason, names in by_reason.items())
        yield row("unsupported", "open", tag("strong", some(list(result.unsupported), 1)), tag("ul", reasons))


def _who(each: UndecidedCards, most: int = _NAMES) -> str:
    if each.partners:
        return f"pairs of {some(each.cards, most)} with {some(each.partners, most)}"
    return some(each.cards, most) or "its conflicts with other scenarios"


def _why(each: UndecidedCards) -> str:
    return each.reason + ("" if time_may_help(each.reason) else " (more time will not help)")


def _listed(names: Sequence[str]) -> Element:
    return tag("p", (tag("span", name, class_="object") for name in names))
