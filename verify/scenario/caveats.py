"""What a reader of a verdict must be told, lest it seem to say more than it does."""

from __future__ import annotations

from itertools import chain, repeat
from operator import attrgetter, is_

from apnap.game.game import Game
from apnap.model.enums import Zone
from apnap.notation.scenario import Scenario

_NO_COMMANDER_RULES = "`commander: true` is given without `format: commander`, so most of rule 903 does not apply"


class Caveats:
    """Gathered over all lines of play of a scenario. Steps count from 0 here, and from 1 in the text."""

    def __init__(self, scenario: Scenario) -> None:
        self._steps = len(scenario.play)
        entries = chain.from_iterable(entries for side in scenario.board for _, entries in side.zones)
        has_commander = not all(map(is_, map(attrgetter("commander"), entries), repeat(False)))
        self._of_the_board = [_NO_COMMANDER_RULES] * (has_commander and scenario.format != "commander")
        self._begun = 0  # the most steps that a line has begun
        self._first_skipped: int | None = None
        self._waiting: dict[str, None] = {}

    def begin(self, step: int) -> None:
        self._begun = max(self._begun, step + 1)

    def game_ends(self, step: int) -> None:
        if step + 1 < (self._steps if self._first_skipped is None else self._first_skipped):
            self._first_skipped = step + 1

    def play_ends(self, g: Game) -> None:
        if not g.state.over:
            self._waiting.update(dict.fromkeys(map(g.name_of, g.zone(Zone.STACK))))

    def warnings(self) -> tuple[str, ...]:
        """Signs that the claims were judged on another game or moment than their author had in mind."""
        found = [*self._of_the_board]
        if self._first_skipped is not None and self._begun < self._steps:
            found.append(f"no line of play got to step {self._begun + 1}, which was skipped as the game was over")
        if self._waiting:
            names = list(self._waiting)
            listed = ", ".join(names[:3]) + (f" and {len(names) - 3} more" if len(names) > 3 else "")
            found.append(f"{listed} {'is' if len(names) == 1 else 'are'} still on the stack when play ends")
        return tuple(found)

    def for_scope(self) -> tuple[str, ...]:
        if self._first_skipped is None or self._first_skipped == self._begun:
            return self.warnings()
        skipped = f"in some lines the game ended, and steps from step {self._first_skipped + 1} on were skipped"
        return (skipped, *self.warnings())
