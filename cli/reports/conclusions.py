"""The statement in which a sweep ends: beside which cards each ruling holds."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from apnap.cli.reports.text import some
from apnap.verify.sweep.conclusions import Conclusion
from apnap.verify.sweep.folder import SUMMARY
from apnap.verify.sweep.running import Sweep

_NAMES = 12


def lines(result: Sweep) -> Iterator[str]:
    for source, why in result.refuted.items():
        yield f"{source}: no exception was sought, since it is refuted with no card added: {why}"
    yield from (_sentence(each, result.cards) for each in result.conclusions)
    if any(len(names) > _NAMES for each in result.conclusions for names in (each.exceptions, each.undecided)):
        yield f"{result.folder / SUMMARY} has these lists in full"


def _sentence(conclusion: Conclusion, cards: int) -> str:
    source, scope, exceptions, undecided, is_complete = conclusion
    fails = [f"it fails beside {_listed(exceptions)}"] * bool(exceptions)
    unknown = [f"it is undecided beside {_listed(undecided)}"] * bool(undecided)
    if not is_complete:
        return "; ".join([f"{source}: nothing is proved, since work is left for another run", *fails])
    if len(exceptions) + len(undecided) == cards:
        return "; ".join([f"{source}: it is proved beside no card of the pool", *fails, *unknown])
    pool = f"any one of the {cards:,} supported cards" if cards > 1 else "the one supported card"
    but = f"except that {' and '.join(fails + unknown)}" if fails or unknown else "with no exception"
    return f"{source} ({scope}): holds beside {pool}, {but}"


def _listed(names: Sequence[str]) -> str:
    return f"{len(names):,} ({some(names, _NAMES)})"
