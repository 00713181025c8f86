"""Card names that a `[...]` list has cut at their comma."""

from __future__ import annotations

import re
from collections.abc import Callable

from apnap.notation.places import Misread
from apnap.notation.scenario import Scenario

_COUNT = re.compile(r"\d+\s*[x×]?\s+", re.IGNORECASE)
_MOST_PIECES = 4


def refuse_cut_names(scenario: Scenario, is_card: Callable[[str], bool]) -> None:
    """Raise `Invalid` if neighbours in an unquoted list make up one card's name.

    Call it before looking up the pieces, which may be cards themselves: both readings would then be playable.
    """
    for place, pieces in scenario.name_lists:
        for start, first in enumerate(pieces):
            counted = _COUNT.match(first)
            for end in range(start + 2, min(start + _MOST_PIECES, len(pieces)) + 1):
                typed = ", ".join(pieces[start:end])
                if is_card(typed[counted.end() :] if counted else typed):
                    raise Misread(
                        place, f'a card name is cut at its comma in a [...] list; put it in quotes: "{typed}"'
                    )
