"""Why a search ran out of time or states: a tally of the choices that it met, and how a scenario can settle each."""

from __future__ import annotations

import math
import sys
from dataclasses import dataclass
from typing import NamedTuple

from apnap.model.explorer import CHANCE, Note
from apnap.verify.alarm import callers
from apnap.verify.results import PRIORITY_RULE

_MANY = 10  # lines; with fewer tried, the time went on something else than trying them
_NAMED = 2  # choices at most

_PAY = "name the sources with `pay`, or give `mana: enough`"
_FEWER = "leave out of the board what the question does not need"
_NO_CHOICE = f"though few choices were open: {_FEWER}, or ask about fewer boards or turns"
_LIBRARY = "list a short `library`, with just the cards that matter"
_FREE_PLAY = f"give `free` an earlier `until` or fewer players, list the first actions as steps, or {_FEWER}"
# By the rule under which a choice is made. The first are choices that a step can make, if they are part of the step.
_OF_A_STEP = {
    ("601.2c", "601.2d"): "give `targets`, and end the list with `none`",
    ("107.3",): "give `x`",
    ("700.2",): "give `modes`",
    ("601.2b", "118.9"): "give `modes` and `using`, which may be `none`",
    ("602.2",): "give `ability`",
    ("508.1",): "list the attackers in place of `attack: any`",
    ("509.1",): "list the blocks in place of `block: any`",
}
_OF_THE_GAME = {
    ("601.2g", "601.2h", "106."): _PAY,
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
    widest: int = 0  # of a choice that is made in several picks, the product of their widths in one line
    is_estimate: bool = False
    times: int = 0
    lines: int = 0  # that it has added

    @property
    def weight(self) -> int:
        return max(self.lines, self.widest)

    def in_words(self, rule: str) -> str:
        if not self.what:
            return f"play split {self.times:,} times into cases of the variables or of a chosen number"
        ways = f"{self.widest:,}"
        if self.is_estimate:
            digits = int(math.log10(self.widest)) + 1
            ways = f"about 10^{digits - 1}" if digits > 9 else f"about {round(self.widest, 2 - digits):,}"
        return f'"{self.what}" ({rule}) has {ways} ways' + (f", and came up {self.times:,} times" * (self.times > 1))


class Tally:
    """A pick is known by the note that follows it, so rule code needs to tell nothing but the story."""

    def __init__(self) -> None:
        self.moment = Moment()
        self.runs = 0
        self.lines = 0  # that were begun by going back to a fork
        self.free_steps: set[int] = set()  # those of free play that have been reached
        self._choices: dict[tuple[Moment, str, str], _Choice] = {}
        self._widths: list[int] = []  # of the picks since the last note of a choice
        self._added = 0  # lines, by those of them that no earlier run had met

    def begin(self, *, again: bool) -> None:
        self.runs += 1
        self.lines += again
        self._widths, self._added = [], 0

    def pick(self, ways: int, *, is_new: bool) -> None:
        self._widths.append(ways)
        self._added += (ways - 1) * is_new

    def tell(self, note: Note) -> None:
        if self._added:
            what = (note.text.partition if note.rule == PRIORITY_RULE else note.text.rpartition)(": ")[0] or note.text
            self._count((self.moment, str(note.chooser), note.rule), what, self._widths, self._added)
        self._widths, self._added = [], 0

    def split(self) -> None:
        """A line forks on a condition."""
        self._count((self.moment, "", ""), "", [2], 1)

    def _count(self, key: tuple[Moment, str, str], what: str, widths: list[int], added: int) -> None:
        choice = self._choices.setdefault(key, _Choice(what))
        choice.times += 1
        choice.lines += added
        if (ways := math.prod(widths)) > choice.widest:
            choice.widest, choice.what, choice.is_estimate = ways, what, len(widths) > 1

    def blame(self, *, is_stalled: bool = False) -> str:
        """The rest of a sentence that names a limit. Call it from within the work that is to end, which `is_stalled`
        if much of the time has gone on one run."""
        if is_stalled or self.lines < _MANY or not self._choices:
            running = callers(sys._getframe())
            work = next((what for module in running for key, what in _WORK.items() if module.startswith(key)), None)
            if self.moment.step in self.free_steps:
                return f" {self.moment}, in free play: {_FREE_PLAY}"
            if work is None and self.moment.step < 0 and self.runs < _MANY:
                return " before play had begun"
            return f" {self.moment}, {f'while {work}' if work else _NO_CHOICE}"
        ranked = sorted(self._choices.items(), key=lambda item: -item[1].weight)
        named: dict[str, str] = {}  # the worst that each piece of advice is for
        for (moment, chooser, rule), choice in ranked[:_NAMED]:
            if _MANY * choice.weight >= ranked[0][1].weight:
                advice = _FREE_PLAY if chooser and moment.step in self.free_steps else _advice(moment, chooser, rule)
                named.setdefault(advice, f"{moment}, {choice.in_words(rule)}")
        return "; " + "; and ".join(f"{choice}: {advice}" for advice, choice in named.items())


def _advice(moment: Moment, chooser: str, rule: str) -> str:
    if not chooser:
        return "give `x`, or narrow the ranges in `for_all`"
    tables = (_OF_A_STEP, _OF_THE_GAME) if moment.is_announced else (_OF_THE_GAME,)
    advice = next((how for table in tables for rules, how in table.items() if rule.startswith(rules)), None)
    return advice or (_LIBRARY if chooser == CHANCE and not rule.startswith(("705", "706")) else _FEWER)
