"""The functions of `import apnap` for testing another engine."""

from __future__ import annotations

import os
from collections.abc import Generator, Iterable, Iterator, Mapping
from contextlib import closing
from itertools import islice
from typing import Any, TypeAlias
from warnings import warn

from apnap import scenarios as bundled
from apnap.interface import as_options, as_scenario, load
from apnap.notation.scenario import Scenario
from apnap.verify.audits import groups as grouping
from apnap.verify.audits import records, running
from apnap.verify.audits.cards import Subject
from apnap.verify.oracle import adapter
from apnap.verify.threads import in_turn

_Scenarios: TypeAlias = Scenario | Mapping[str, object] | Iterable[Scenario | Mapping[str, object]]
_Pool: TypeAlias = str | os.PathLike[str] | Iterable[str]


@in_turn()
def export(
    scenarios: _Scenarios | None = None,
    *,
    pool: _Pool | None = None,
    boards: int = 25,
    timeout: float | None = 60,
    jobs: int | None = 1,
) -> Iterator[dict[str, Any]]:
    """The records that `apnap export` prints, as they are made. `pool` is a file, some names, or "all"."""
    _check(scenarios, pool, boards, jobs)
    options = as_options((), True, timeout)
    if pool is not None:
        return _by_turns(each for made in running.export_cards(_cards(pool), options, jobs) for each in made)
    return _by_turns(
        records.of_suite(made) for made in running.export_scenarios(_all(scenarios), options, boards, jobs)
    )


@in_turn()
def audit(
    engine: str | adapter.Adapter,
    scenarios: _Scenarios | None = None,
    *,
    pool: _Pool | None = None,
    boards: int = 25,
    timeout: float | None = 60,
    jobs: int | None = 1,
) -> Iterator[dict[str, Any]]:
    """The records that `apnap audit --json` prints, as they are made, and so without `group`: see `groups`.

    The engine is a name, or an adapter that can be pickled. It runs in a process of its own.
    """
    _check(scenarios, pool, boards, jobs)
    options = as_options((), True, timeout)
    if isinstance(engine, str):
        adapter.load(engine)  # a bad name is refused before any work
    elif isinstance(engine, type) or not isinstance(engine, adapter.Adapter):
        raise TypeError("an engine is a name, or an object that has a method `play`")
    if pool is not None:
        return _by_turns(each for made in running.audit_cards(engine, _cards(pool), options, jobs) for each in made)
    answers = running.audit_scenarios(engine, _all(scenarios), options, boards, jobs)
    return _by_turns(records.of_comparison(made, each) for made, comparisons in answers for each in comparisons)


def groups(audited: Iterable[dict[str, Any]]) -> list[grouping.Group]:
    """The differences among the records of a pool's audit, by their likely cause, largest first. It plays nothing."""
    return grouping.groups(audited)


def _check(scenarios: object, pool: object, boards: int, jobs: int | None) -> None:
    if scenarios is not None and pool is not None:
        raise ValueError("a pool makes its own boards, so give either it or scenarios")
    if boards < 1 or (jobs is not None and jobs < 1):
        raise ValueError("boards and jobs are at least 1")


def _cards(pool: _Pool) -> list[Subject]:
    subjects, skipped = running.cards_of(pool)
    for sentence in skipped:
        warn(f"skipped {sentence}", stacklevel=4)
    return subjects


def _all(scenarios: _Scenarios | None) -> list[Scenario]:
    if scenarios is None:
        return load(os.path.dirname(os.path.realpath(bundled.__file__)))
    return list(map(as_scenario, [scenarios] if isinstance(scenarios, Scenario | Mapping | str) else scenarios))


def _by_turns(work: Generator[records.Record, None, None]) -> Iterator[records.Record]:
    with closing(work):
        while True:
            with in_turn():
                made = list(islice(work, 1))
            if not made:
                return
            yield made[0]
