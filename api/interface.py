"""The functions of `import apnap`."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping

from apnap.notation.loading import from_mapping, read_scenarios, read_text
from apnap.notation.places import Misread
from apnap.notation.scenario import Scenario, Unreadable
from apnap.verify.results import Listing, Options, Result

_TIMEOUT = Options().timeout


def load(path: str | os.PathLike[str]) -> list[Scenario]:
    """The scenarios of a file or a folder. Raises `Invalid`, with file, line and cause, at the first bad one."""
    return _all_good(read_scenarios(path))


def loads(text: str) -> list[Scenario]:
    """As `load`, from YAML, JSON or JSON Lines in a string."""
    return _all_good(read_text(text))


def check(
    scenario: Scenario | Mapping[str, object],
    *,
    without: Iterable[str] = (),
    reduce: bool = True,
    timeout: float | None = _TIMEOUT,
) -> Result:
    """Judges the claims. Only a mapping that is no scenario raises `Invalid`: all else is a verdict."""
    from apnap.verify.check import check as judge

    return judge(_scenario(scenario), _options(without, reduce, timeout))


def outcomes(
    scenario: Scenario | Mapping[str, object],
    *,
    without: Iterable[str] = (),
    reduce: bool = True,
    timeout: float | None = _TIMEOUT,
) -> Listing:
    """Each legal outcome once. The list is complete only if its `verdict` is None."""
    from apnap.verify.outcomes import outcomes as explore

    return explore(_scenario(scenario), _options(without, reduce, timeout), graphs=False)


def _all_good(documents: Iterable[Scenario | Unreadable]) -> list[Scenario]:
    scenarios = []
    for document in documents:
        if isinstance(document, Unreadable):
            raise Misread(document.place, document.cause)
        scenarios.append(document)
    return scenarios


def _scenario(scenario: object) -> Scenario:
    if isinstance(scenario, Scenario):
        return scenario
    if isinstance(scenario, Mapping):
        return from_mapping(scenario)
    raise TypeError(
        f"expected a mapping or one of the scenarios that apnap.load gives, not a {type(scenario).__name__}"
    )


def _options(without: Iterable[str], reduce: bool, timeout: float | None) -> Options:
    if timeout is not None and not timeout > 0:
        raise ValueError("timeout is a positive number of seconds, or None for no limit")
    return Options(
        without=frozenset([without] if isinstance(without, str) else without), reduce=reduce, timeout=timeout
    )
