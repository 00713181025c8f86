"""The verdict on the scenario in hand. The last one with a strategy is kept, as each move against it is a request."""

from __future__ import annotations

from apnap.notation.scenario import Scenario
from apnap.verify.check import check
from apnap.verify.results import Options, Result

SECONDS = 45  # for each search; an answer may take two
_kept: dict[str, Result] = {}  # by the scenario's text; a host starts new workers when the cards change


def verdict_on(text: str, scenario: Scenario, options: Options) -> Result:
    if text in _kept:
        return _kept[text]
    _kept.clear()
    result = check(scenario, options)
    if result.strategies:
        _kept[text] = result
    return result
