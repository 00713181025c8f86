"""The functions of `import apnap`."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from apnap.notation.loading import from_mapping, read_scenarios, read_text
from apnap.notation.places import Misread
from apnap.notation.scenario import Scenario, Unreadable
from apnap.verify.results import Listing, Options, Result, Story, Verdict
from apnap.verify.threads import in_turn

if TYPE_CHECKING:
    from apnap.verify.explanation.results import Explanation
    from apnap.verify.forcing.telling.accounts import Variation
    from apnap.verify.outcomes import OutcomeStream
    from apnap.verify.sweep.running import Sweep

_TIMEOUT = Options().timeout


class Solution(NamedTuple):
    """What `solve` finds. Of a `forces` claim that is refuted, `line` is the best try and `variations` the defence."""

    verdict: Verdict
    line: Story
    variations: tuple[Variation, ...]  # each defence and its answer, with like ones together
    result: Result


@in_turn()
def load(path: str | os.PathLike[str]) -> list[Scenario]:
    """The scenarios of a file or a folder. Raises `Invalid`, with file, line and cause, at the first bad one."""
    return _all_good(read_scenarios(path))


@in_turn()
def loads(text: str) -> list[Scenario]:
    """As `load`, from YAML, JSON, JSON Lines or a Forge puzzle in a string."""
    return _all_good(read_text(text))


@in_turn()
def check(
    scenario: Scenario | Mapping[str, object],
    *,
    without: Iterable[str] = (),
    reduce: bool = True,
    timeout: float | None = _TIMEOUT,
) -> Result:
    """Judges the claims. Only a mapping that is no scenario raises `Invalid`: all else is a verdict."""
    from apnap.verify.check import check as judge

    return judge(as_scenario(scenario), as_options(without, reduce, timeout))


@in_turn()
def solve(
    scenario: Scenario | Mapping[str, object],
    *,
    without: Iterable[str] = (),
    reduce: bool = True,
    timeout: float | None = _TIMEOUT,
) -> Solution:
    """As `check`, with the line of the first claim in a judge's words.

    With no claim, the active player is to force a win. With no `play`, everyone is free for this turn.
    """
    from apnap.notation.posing import posed
    from apnap.verify.check import check as judge
    from apnap.verify.forcing.telling import accounts, sentences

    (question,) = _all_good([posed(as_scenario(scenario))])
    result = judge(question, as_options(without, reduce, timeout))
    if result.defence:
        account = accounts.of_a_defence(result.defence, most=None)
    elif result.strategies:
        account = accounts.of_a_proof(result.strategies[0], most=None)
    else:
        return Solution(result.verdict, sentences.told(each.story for each in result.examples[:1]), (), result)
    return Solution(result.verdict, account.line, account.variations, result)


@in_turn()
def explain(
    scenario: Scenario | Mapping[str, object],
    *,
    without: Iterable[str] = (),
    reduce: bool = True,
    timeout: float | None = _TIMEOUT,
) -> Explanation:
    """The answer in a judge's words, with its reasons. With no claim and no `observe`, it says what changed."""
    from apnap.verify.explanation.explain import explain as answer

    return answer(as_scenario(scenario), as_options(without, reduce, timeout))


@in_turn()
def outcomes(
    scenario: Scenario | Mapping[str, object],
    *,
    without: Iterable[str] = (),
    reduce: bool = True,
    timeout: float | None = _TIMEOUT,
) -> Listing:
    """Each legal outcome once. The list is complete only if its `verdict` is None."""
    from apnap.verify.outcomes import outcomes as explore

    return explore(as_scenario(scenario), as_options(without, reduce, timeout), graphs=False)


@in_turn()
def iter_outcomes(
    scenario: Scenario | Mapping[str, object],
    *,
    without: Iterable[str] = (),
    reduce: bool = True,
    timeout: float | None = _TIMEOUT,
) -> OutcomeStream:
    """As `outcomes`, but play goes only as far as the next outcome that is asked for."""
    from apnap.verify.outcomes import OutcomeStream

    return OutcomeStream(as_scenario(scenario), as_options(without, reduce, timeout))


@in_turn()
def sweep(
    scenarios: Scenario | Mapping[str, object] | Iterable[Scenario | Mapping[str, object]] = (),
    *,
    out: str | os.PathLike[str],
    pool: str | os.PathLike[str] | Iterable[str] | None = None,
    depth: int = 1,
    boards: int | None = None,
    without: Iterable[str] = (),
    reduce: bool = True,
    timeout: float | None = 10,
    jobs: int | None = None,
    scheduler: str | None = None,
    proofs: bool = True,
) -> Sweep:
    """Adds each card of the pool (a file, some names, or by default every card) to the scenarios, or to the probes.

    It runs in worker processes, and resumes the sweep that is in `out`. `timeout` is for each board or proof.
    """
    from apnap.verify.sweep.running import sweep as run

    if depth not in (0, 1, 2):
        raise ValueError("depth is 1 for single cards, 2 for pairs too, or 0 for conflicts alone")
    if any(number is not None and number < 1 for number in (boards, jobs)):
        raise ValueError("boards and jobs are at least 1, or None for the default")
    listed = [scenarios] if isinstance(scenarios, Scenario | Mapping | str) else scenarios
    return run(
        [as_scenario(each) for each in listed],
        Path(out),
        pool=pool,
        depth=depth,
        boards=boards,
        options=as_options(without, reduce, timeout),
        jobs=jobs,
        scheduler=scheduler,
        proofs=proofs,
    )


def _all_good(documents: Iterable[Scenario | Unreadable]) -> list[Scenario]:
    scenarios = []
    for document in documents:
        if isinstance(document, Unreadable):
            raise Misread(document.place, document.cause)
        scenarios.append(document)
    return scenarios


def as_scenario(scenario: object) -> Scenario:
    if isinstance(scenario, Scenario):
        return scenario
    if isinstance(scenario, Mapping):
        return from_mapping(scenario)
    raise TypeError(
        f"expected a mapping or one of the scenarios that apnap.load gives, not a {type(scenario).__name__}"
    )


def as_options(without: Iterable[str], reduce: bool, timeout: float | None) -> Options:
    if timeout is not None and not timeout > 0:
        raise ValueError("timeout is a positive number of seconds, or None for no limit")
    return Options(
        without=frozenset([without] if isinstance(without, str) else without), reduce=reduce, timeout=timeout
    )
