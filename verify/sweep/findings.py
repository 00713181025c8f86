"""What a sweep finds, why, and how much it is likely to matter."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import IntEnum
from typing import Any, NamedTuple

from apnap.model import tree as t
from apnap.verify.sweep.mechanisms import mechanism, takes_abilities
from apnap.verify.sweep.orders import ORDERED, orders_that_matter
from apnap.verify.sweep.trial import Broken, Trial

BREAKING = ("exception", "loop")  # the kinds of finding beside which a ruling is not said to hold


class Rank(IntEnum):
    """The most interesting first. A sweep's folder holds these numbers."""

    STUCK = 0
    LOOP = 1
    DEPENDENCY_LOOP = 2
    CONFLICT = 3
    EXCEPTION = 4  # an event is replaced or forbidden, or triggers are added or stopped
    ORDER = 5
    LOOSE_CONFLICT = 6  # of scenarios that play differently, or that speak of different things
    OTHER_EVENTS = 7
    SHIFT = 9  # 8 is only in earlier folders: a choice other than an order
    ILLEGAL_STEP = 10


class Finding(NamedTuple):
    """All the cards that have one effect on one scenario."""

    kind: str  # exception, choice, loop, dependency_loop, conflict or stuck
    cause: str
    source: str  # the id or title of the scenario or probe that was swept
    rank: int  # of its cause, from 0 for the most interesting
    cards: tuple[str, ...]  # every card that has this effect, alone or in one of `pairs`
    added: tuple[str, ...]  # those of them that `scenario` adds
    pairs: tuple[tuple[str, str], ...]  # empty unless it takes two cards
    scenario: dict[str, Any]
    prevails: str | None = None  # in a conflict: the scenario whose claims hold, `neither`, or `either` by choice
    answer: str = ""  # what comes of `scenario`, in a sentence; it is made when the sweep ends
    because: Sequence[Mapping[str, str]] = ()  # the `text` and `rule` of each reason, the most decisive first
    earlier: bool = False  # it was made by other code or on other card text, and has not been found again


class Symptom(NamedTuple):
    """One way in which a board with added cards differs from the board without them."""

    kind: str
    rank: Rank
    how: str
    claim: Broken | None = None
    is_routine: bool = False  # the added card only does what it does anywhere, and changes no other's doing
    refused_at: int | None = None  # the step that becomes illegal

    @property
    def topic(self) -> tuple[str, str]:
        """A pair is reported for a topic only if neither of its cards is."""
        return self.kind, self.how if self.rank in (Rank.ORDER, Rank.STUCK) else ""


class Baseline:
    """The board as the scenario has it."""

    def __init__(self, trial: Trial) -> None:
        self.trial = trial
        self.orders = orders_that_matter(trial)
        self.footprint = trial.witness.footprint()

    def lacks_an_order_of(self, trial: Trial) -> bool:
        """Whether the trial has a kind of order that may yet be found to matter."""
        return len(trial.endings) > 1 and not trial.rules_of_choices().isdisjoint(ORDERED.keys() - self.orders)


def symptoms(base: Baseline, trial: Trial, at_work: Callable[[], Sequence[t.Ability]]) -> Iterator[Symptom]:
    """`at_work` gives the added abilities that were not dormant."""
    if trial.misplaced:
        return
    if trial.faults:
        yield Symptom("stuck", Rank.STUCK, trial.faults[0])
    if trial.dependency_loop and not base.trial.dependency_loop:
        yield Symptom(
            "dependency_loop", Rank.DEPENDENCY_LOOP, "effects depend on each other, so timestamps decide (613.8b)"
        )
    if trial.looped and not base.trial.looped:
        yield Symptom("loop", Rank.LOOP, "a mandatory loop draws the game (104.4b)")
        return
    if trial.obstacle:
        return
    if broken := trial.broken():
        yield _exception(base.trial, trial, broken[0], at_work)
    elif not trial.endings and trial.refused_at is not None and trial.scenario.has_claim:
        how = f"the `{trial.scenario.play[trial.refused_at].kind}` step becomes illegal"
        is_dearer = trial.refusal is not None and "601.2h" in trial.refusal.rules
        yield Symptom(
            "exception", Rank.ILLEGAL_STEP, how + ", for want of mana" * is_dearer, None, is_dearer, trial.refused_at
        )
    for rule in sorted(orders_that_matter(trial) - base.orders):
        yield Symptom("choice", Rank.ORDER, f"the order of {ORDERED[rule]} matters ({rule})")


def _exception(base: Trial, trial: Trial, claim: Broken, at_work: Callable[[], Sequence[t.Ability]]) -> Symptom:
    if found := mechanism(base, trial, at_work):
        rank, how = Rank.EXCEPTION, found.text
    elif trial.witness.course != base.witness.course:
        rank, how = Rank.OTHER_EVENTS, "events take another course"
    else:
        rank, how = Rank.SHIFT, "a total or a characteristic shifts"
    ways = " or ".join(sorted(trial.departures[claim]))
    meddles = found.meddles if found else rank is Rank.OTHER_EVENTS and takes_abilities(at_work())
    return Symptom("exception", rank, f"{how}, and {ways}" if ways else how, claim, not meddles)
