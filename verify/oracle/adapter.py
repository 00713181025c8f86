"""What an engine implements to be audited. docs/engines.md is the manual.

The protocols are structural and all data is plain, so an adapter needs no import from apnap.
"""

from __future__ import annotations

import importlib
import os
import sys
from collections.abc import Mapping, Sequence
from typing import Any, NoReturn, Protocol, runtime_checkable

from apnap.model.errors import Invalid
from apnap.notation.places import quoted

_BUILT_IN = {"phase": "apnap.verify.oracle.phase.play:Phase"}


class Line(Protocol):
    """One line of play, as the audit steers it."""

    def card(self, name: str) -> Mapping[str, Any]:
        """A card as printed: `name`, `layout` and `faces`. Skips the board if its text is not at hand."""

    def choose(self, question: str, options: Sequence[str]) -> int:
        """Which option to take in this line. The audit plays again until it has taken each."""

    def leave_out(self, reason: str) -> None:
        """The engine may have ways to go on that `choose` was not offered, so nothing is called unreachable."""

    def refuse(self, reason: str) -> NoReturn:
        """The engine does not allow a step in this line, which therefore has no result."""

    def skip(self, reason: str) -> NoReturn:
        """The adapter cannot set up or play this. That is no fault of the engine."""


@runtime_checkable
class Adapter(Protocol):
    def play(self, scenario: Mapping[str, Any], line: Line) -> Mapping[str, Any]:
        """Sets the board, plays one line and gives the final state. The same choices must give the same line."""


def load(name: str) -> Adapter:
    """A built-in adapter, or `module:attribute`: an adapter, or something that gives one when it is called."""
    module, _, attribute = _BUILT_IN.get(name.lower(), name).partition(":")
    if not module or not attribute:
        raise Invalid(f"no engine is called {quoted(name)}: say {', '.join(_BUILT_IN)}, or module:attribute")
    if name.lower() not in _BUILT_IN and os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())  # last, so that a file here cannot stand in for an installed module
    try:
        found = getattr(importlib.import_module(module), attribute)
        adapter = found if isinstance(found, Adapter) and not isinstance(found, type) else found()
    except Exception as error:
        hint = f"; install the extra `apnap[{name.lower()}]`" if name.lower() in _BUILT_IN else ""
        raise Invalid(f"the engine {quoted(name)} did not load ({type(error).__name__}: {error}){hint}") from None
    if not isinstance(adapter, Adapter):
        raise Invalid(f"{quoted(name)} is no adapter: it has no method `play`")
    return adapter
