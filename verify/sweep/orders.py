"""Whether the order of triggers, or of replacement effects, changes what can come of a board.

The board is played again with every such order settled in one way, and all other choices left open. If some outcome
is then out of reach, it took another order. Where no order ever changes which outcomes are within reach, settling the
orders loses none; so a target or a "may" that merely stands beside an order is never blamed on it.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from apnap.game.game import Game
from apnap.game.setting import Setting
from apnap.model.errors import DeadEnd
from apnap.model.explorer import RULES_ALONE, Chooser, Explorer, Rules
from apnap.model.objects import Player
from apnap.model.state import State
from apnap.model.terms import Truth
from apnap.verify.inquiry import Inquiry
from apnap.verify.scenario.families import Family
from apnap.verify.scenario.script import Script
from apnap.verify.sweep.trial import Trial

ORDERED = {"616.1": "replacement effects", "603.3b": "triggered abilities"}


class _Habit(NamedTuple):
    """Of the options of each choice under this rule, the one at this place is taken."""

    rule: str
    place: int


def orders_that_matter(trial: Trial) -> frozenset[str]:
    """By rule. A game that is drawn by a loop may have been stopped anywhere, so its outcomes tell nothing."""
    if len(trial.endings) < 2 or trial.obstacle or trial.looped:
        return frozenset()
    chosen = ORDERED.keys() & trial.rules_of_choices()
    every = trial.outcomes() if chosen else set()
    return frozenset(
        rule for rule in chosen if len(every) > 1 and any(each.outcomes() < every for each in in_one_order(trial, rule))
    )


def in_one_order(trial: Trial, rule: str) -> Iterator[Trial]:
    """The same board, where each choice under this rule is of the first option, and where each is of the last."""
    for place in (0, -1):
        narrowed = Trial(trial.scenario, trial.options, inquiring=partial(_Habitual, _Habit(rule, place)))
        if narrowed.endings and not narrowed.obstacle:
            yield narrowed


class _HabitualGame(Game):
    """A choice is known by the note that follows its pick."""

    habit: _Habit | None = None
    _strayed = False

    def pick(self, chooser: Chooser | Rules, guards: Sequence[Truth]) -> int:
        taken = super().pick(chooser, guards)
        if self.habit and chooser is not RULES_ALONE:
            self._strayed = taken != [place for place, it in enumerate(guards) if it is not False][self.habit.place]
        return taken

    def note(self, text: str, rule: str, chooser: Player | None = None) -> None:
        if chooser and self.habit and rule == self.habit.rule and self._strayed:
            raise DeadEnd
        super().note(text, rule, chooser)


class _Habitual(Inquiry):
    def __init__(self, habit: _Habit, *inquiry: Any) -> None:
        super().__init__(*inquiry)
        self._habit = habit

    def script(self, family: Family, *short_cuts: Any, **more: Any) -> Script:
        habit = self._habit

        class HabitualFamily(Family):
            def game(self, state: State, explorer: Explorer, setting: Setting) -> Game:
                game = _HabitualGame(state, explorer, setting, family.game(state, explorer, setting).semantics)
                game.habit = habit
                return game

        return super().script(HabitualFamily(*family), *short_cuts, **more)
