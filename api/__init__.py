"""A verifier for Magic: The Gathering rules. The names in `__all__` are stable; every submodule is private."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "Counterexample",
    "Explanation",
    "Finding",
    "Group",
    "Invalid",
    "Listing",
    "Outcome",
    "OutcomeStream",
    "Result",
    "Scenario",
    "Solution",
    "Sweep",
    "Verdict",
    "audit",
    "check",
    "explain",
    "export",
    "groups",
    "iter_outcomes",
    "load",
    "loads",
    "outcomes",
    "solve",
    "sweep",
]

# Importing any submodule runs this file, so each name is fetched from its home on first use.
_HOMES = {
    "apnap.engines": ("audit", "export", "groups"),
    "apnap.interface": ("Solution", "check", "explain", "iter_outcomes", "load", "loads", "outcomes", "solve", "sweep"),
    "apnap.model.errors": ("Invalid",),
    "apnap.notation.scenario": ("Scenario",),
    "apnap.verify.audits.groups": ("Group",),
    "apnap.verify.explanation.results": ("Explanation",),
    "apnap.verify.outcomes": ("OutcomeStream",),
    "apnap.verify.results": ("Counterexample", "Listing", "Outcome", "Result", "Verdict"),
    "apnap.verify.sweep.findings": ("Finding",),
    "apnap.verify.sweep.running": ("Sweep",),
}

if TYPE_CHECKING:
    from apnap.engines import audit, export, groups
    from apnap.interface import Solution, check, explain, iter_outcomes, load, loads, outcomes, solve, sweep
    from apnap.model.errors import Invalid
    from apnap.notation.scenario import Scenario
    from apnap.verify.audits.groups import Group
    from apnap.verify.explanation.results import Explanation
    from apnap.verify.outcomes import OutcomeStream
    from apnap.verify.results import Counterexample, Listing, Outcome, Result, Verdict
    from apnap.verify.sweep.findings import Finding
    from apnap.verify.sweep.running import Sweep

    __version__: str
else:

    def __getattr__(name: str) -> object:
        if name == "__version__":
            return import_module("importlib.metadata").version("apnap")
        for home, names in _HOMES.items():
            if name in names:
                return getattr(import_module(home), name)
        raise AttributeError(f"module 'apnap' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
