"""The keywords that a state shows, and how an engine's spelling of one is read.

Engines differ in which keywords they keep by name and which they expand into other abilities. So a state shows only
those that bear on a permanent and that effects commonly give or take away, each once and without its parameter.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache

SHOWN = frozenset(
    name.replace("_", " ")
    for name in """
        banding deathtouch defender double_strike exalted fear first_strike flanking flying haste hexproof
        hexproof_from horsemanship indestructible infect intimidate landwalk lifelink menace persist protection prowess
        reach shadow shroud skulk toxic trample undying vigilance ward wither
    """.split()  # noqa: SIM905
)


def shown(spellings: Iterable[str]) -> list[str]:
    return sorted({name for name in map(_name, spellings) if name})


@lru_cache(maxsize=1024)
def _name(spelling: str) -> str | None:
    words = re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", spelling).lower())
    for name in (" ".join(words[:2]), *words[:1]):
        if name in SHOWN:
            return name
    return "landwalk" if words and words[-1].endswith("walk") else None
