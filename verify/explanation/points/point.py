"""A reason before it is ranked."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

from apnap.verify.explanation.account import Account
from apnap.verify.explanation.bearing import Bearing
from apnap.verify.explanation.clauses import Clause


class Point(NamedTuple):
    """`weight` says how far the rule overturns what one would expect without knowing it:

    | weight | the rule |
    | --- | --- |
    | 9 to 10 | stopped or undid something, or settled an order on which the result hangs |
    | 7 to 8 | gave another result than the obvious reading would |
    | 5 to 6 | is particular to this kind of play, and applied |
    | 1 to 4 | applies in most games |

    `aspect` picks one of several paraphrases of the rule. `upshot` is what did not happen, or is still so, which a list
    of changes would not show.
    """

    rule: str
    weight: float
    text: str
    aspect: str = ""
    upshot: Clause | None = None


Points: TypeAlias = Iterator[Point]
Finder: TypeAlias = Callable[[Account, Bearing], Points]
