"""The row `tenfold`: what a proof costs once a real board has ten times its permanents, or its libraries."""

from __future__ import annotations

import gc
import math
import statistics
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from apnap.notation.scenario import Scenario
from apnap.verify.check import check
from apnap.verify.results import Options, Verdict
from benchmarks import tenfold
from benchmarks.measuring import Figure, once, peak_memory, require

_SECONDS = 10.0  # for one proof
_WORTH_REPEATING = 0.2  # seconds
_GROWN = {"permanents": tenfold.permanents, "libraries": tenfold.libraries}


class Cost(NamedTuple):
    time: float
    memory: float


def _cost(scenario: Scenario) -> Cost:
    """Endless if the proof is not finished. The first run reads the cards, and does not count."""
    prove = partial(check, scenario, Options(timeout=_SECONDS))
    check(scenario._replace(play=()), Options(timeout=None))
    gc.freeze()  # or each collection would go through the thousands of cards that the added ones are chosen from
    result = prove()
    if result.verdict is Verdict.UNDECIDED:
        return Cost(math.inf, math.inf)
    require(result.verdict is Verdict.PROVED, f"{scenario.id} is {result.verdict}: {result.reason}")
    prove = partial(check, scenario, Options(timeout=None))
    gc.collect()
    times = [once(prove).seconds]
    while sum(times) < _WORTH_REPEATING:
        times.append(once(prove).seconds)
    return Cost(statistics.mean(times), peak_memory(prove))


def figures(scenarios: Sequence[Scenario]) -> Iterator[Figure | str]:
    """For each measure, the boards with the median ratio and with the worst."""
    found: dict[str, list[tuple[str, Cost, Cost]]] = {what: [] for what in _GROWN}
    for scenario in scenarios:
        if (plain := _cost(scenario)).time == math.inf:
            yield f"tenfold: left out, since it is not finished as it is: {scenario.id}"
            continue
        for what, grown in _GROWN.items():
            try:
                found[what].append((str(scenario.id), _cost(grown(scenario)), plain))
            except tenfold.TooFew:
                yield f"tenfold: {scenario.id} is left out for {what}, since too few real cards take no part in it"
    gc.unfreeze()
    for what, costs in found.items():
        require(bool(costs), "no board is proved")
        for place, (measure, unit) in enumerate((("time", "s"), ("memory", "B"))):
            ranked = sorted(costs, key=lambda each: each[1][place] / each[2][place])
            for rank, (name, large, plain) in (("median", ranked[len(ranked) // 2]), ("worst", ranked[-1])):
                yield Figure(
                    f"{what}, {measure}: {rank}", large[place], f"{name} as it is", plain[place], 3, True, unit
                )
            over = [f"{name} {large[place] / plain[place]:.2g}" for name, large, plain in ranked]
            over = over[sum(large[place] <= 3 * plain[place] for _, large, plain in ranked) :]
            yield f"tenfold: of {len(ranked)} boards with more {what}, over 3 in {measure}: {', '.join(over) or 'none'}"
