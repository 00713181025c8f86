"""Registers verb phrases whose subject is a player.

An `order` has its verb in the base form ("draw a card") and a `deed` in the third person ("draws a card"). Both leave
`Subject()` for the clause to fill in.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from apnap.cards.grammar.parser import rule

_F = TypeVar("_F", bound=Callable[..., Any])


def verb(*patterns: str, penalty: int = 0) -> Callable[[_F], _F]:
    """Each pattern begins with a verb in its base form."""

    def register(build: _F) -> _F:
        for pattern in patterns:
            base, _, rest = pattern.partition(" ")
            rule("order", pattern, penalty=penalty)(build)
            rule("deed", f"{_third_person(base)} {rest}", penalty=penalty)(build)
        return build

    return register


def _third_person(base: str) -> str:
    if base.endswith("y") and base[-2] not in "aeou":
        return base[:-1] + "ies"
    return base + ("es" if base.endswith(("s", "ch", "sh")) else "s")
