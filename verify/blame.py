"""Why a search ran out of time or states: a tally of the choices that it met, and how a scenario can settle each."""

from __future__ import annotations

import sys
from dataclasses import dataclass
from typing import NamedTuple

from apnap.model.explorer import CHANCE, Note
from apnap.verify.alarm import callers

_MANY = 10  # lines; with fewer tried, the time went on something else than trying them
_NAMED = 2  # choices at most

_PAY = "name the sources with `pay`, or give `mana: enough`"
_FEWER = "leave out of the board what the question does not need"
_LIBRARY = "list a short `library`, with just the cards that matter"
# By the rule under which a choice is made. The first are choices that a step can make, if they are part of the step.
_OF_A_STEP = {
    ("601.2g", "601.2h", "106."): _PAY,
    ("601.2c", "601.2d"): "give `targets`, and end the list with `none`",
    ("107.3",): "give `x`",
    ("700.2",): "give `modes`",
    ("601.2b", "118.9"): "give `modes` and `using`, which may be `none`",
    ("602.2",): "give `ability`",
    ("508.1",): "list the attackers in place of `attack: any`",
    ("509.1",): "list the blocks in place of `block: any`",
}
_OF_THE_GAME = {
    ("601.2g", "601.2h", "106."): "list fewer kinds of mana source, or give `mana: enough`",
    ("601.2c", "601.2d", "115.", "603.3d", "707.10"): "no step can name these targets, so list fewer that are legal",
    ("603.3b", "405.3"): "list fewer different permanents that trigger together",
    ("616.1", "614."): "list fewer replacement effects that meet one event",
    ("508.1", "509.1"): "list the declaration in an `attack` or `block` step",
    ("510.1",): "list fewer blockers for each attacker",
    ("401.", "701.22", "701.23", "701.24", "701.25"): _LIBRARY,
    ("514.1", "701.9"): "list fewer different cards in that hand",
    ("607.2d", "614.12"): "give `chosen` for a listed permanent",
    ("201.2",): "give the object an alias with `as`, and use that",
}
# By the package whose code was running, the innermost first.
_WORK = {
    ("apnap.verify.smt.",): "Z3 was working on a condition: give the variables bounds, and multiply none by another",
    ("apnap.cards.",): "the cards were being read",
    ("apnap.game.costs.", "apnap.game.shortcuts.paying."): f"the ways to pay were being worked out: {_PAY}",
    ("apnap.game.combat.", "apnap.game.shortcuts.combat."): (
        "attacks, blocks or their damage were being worked out: list them in place of `any`, or list fewer creatures"
    ),
    ("apnap.verify.claims.",): "a claim was being evaluated",
    ("apnap.verify.scenario.setup",): f"the board was being set: {_FEWER}",
}


class Moment(NamedTuple):
    step: int = -1  # the index of a step of play, or -1 before the first
    is_announced: bool = False  # the step itself is being taken, and not what follows from it

    def __str__(self) -> str:
        return f"at step {self.step + 1}" if self.step >= 0 else "before the first step"


@dataclass(slots=True)
class _Choice:
    """All that one chooser chooses under one rule at one moment. `what` are the words of the widest."""

    what: str
    widest: int = 0
    times: int = 0
    lines: int = 0  # that it has added


class Tally:
    """A pick is known by the note that follows it, so rule code needs to tell nothing but the story."""

    def __init__(self) -> None:
        self.moment = Moment()
        self.lines = 0  # that were begun by going back to a fork
        self._choices: dict[tuple[Moment, str, str], _Choice] = {}
        self._ways = 1  # of the picks since the last note of a choice
        self._added = 0  # lines, by those of them that no earlier run had met

    def begin(self, *, again: bool) -> None:
        self.lines += again
        self._ways, self._added = 1, 0

    def pick(self, ways: int, *, is_new: bool) -> None:
        self._ways *= ways
        self._added += (ways - 1) * is_new

    def tell(self, note: Note) -> None:
        if self._added:
            what = note.text.rpartition(": ")[0] or note.text
            self._count((self.moment, str(note.chooser), note.rule), what, self._ways, self._added)
        self._ways, self._added = 1, 0

    def split(self) -> None:
        """A line forks on a condition."""
        self._count((self.moment, "", ""), "", 2, 1)

    def _count(self, key: tuple[Moment, str, str], what: str, ways: int, added: int) -> None:
        choice = self._choices.setdefault(key, _Choice(what))
        choice.times += 1
        choice.lines += added
        if ways > choice.widest:
            choice.widest, choice.what = ways, what

    def blame(self) -> str:
        """The rest of a sentence that names a limit. Call it from within the work that is to end."""
        if self.lines < _MANY or not self._choices:
            running = callers(sys._getframe())
            work = next((what for module in running for key, what in _WORK.items() if module.startswith(key)), None)
            return f" {self.moment}" + (f", while {work}" if work else "")
        worst = sorted(self._choices.items(), key=lambda item: -item[1].lines)[:_NAMED]
        named = [_in_words(*key, choice) for key, choice in worst if _MANY * choice.lines >= worst[0][1].lines]
        return f"; {'; and '.join(named)}"


def _in_words(moment: Moment, chooser: str, rule: str, choice: _Choice) -> str:
    if not chooser:
        cases = f"{choice.times:,} times into cases of the variables or of a chosen number"
        return f"{moment}, play split {cases}: give `x`, or narrow the ranges in `for_all`"
    often = f", and was met {choice.times:,} times" if choice.times > 1 else ""
    tables = (_OF_A_STEP, _OF_THE_GAME) if moment.is_announced else (_OF_THE_GAME,)
    advice = next((how for table in tables for rules, how in table.items() if rule.startswith(rules)), None)
    advice = advice or (_LIBRARY if chooser == CHANCE and not rule.startswith(("705", "706")) else _FEWER)
    return f'{moment}, "{choice.what}" ({rule}) has {choice.widest:,} ways or more{often}: {advice}'
