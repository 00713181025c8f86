"""What a sweep finds, why, and how much it is likely to matter."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
from typing import Any, NamedTuple

from apnap.model import tree as t
from apnap.model.node import descendants
from apnap.verify.sweep.trial import Broken, Trial

_ORDERS = {
    "616.1": "the order of replacement effects matters (616.1)",
    "615.7": "the order of replacement effects matters (616.1)",
    "603.3b": "the order of triggered abilities matters (603.3b)",
}
_EVENT_WORDS = {"move": "a zone change", "put_counters": "putting counters", "lose_game": "losing the game"}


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
    OTHER_CHOICE = 8
    SHIFT = 9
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


class Symptom(NamedTuple):
    """One way in which a board with added cards differs from the board without them."""

    kind: str
    rank: Rank
    how: str
    claim: Broken | None = None

    @property
    def topic(self) -> tuple[str, str]:
        """A pair is reported for a topic only if neither of its cards is."""
        return self.kind, self.how if self.rank in (Rank.ORDER, Rank.STUCK) else ""


class Baseline:
    """The board as the scenario has it."""

    def __init__(self, trial: Trial) -> None:
        self.trial = trial
        self.has_choice = bool(trial.partings())
        self.triggers = trial.most_triggers()
        self.footprint = trial.witness.footprint()


def symptoms(base: Baseline, trial: Trial, at_work: Callable[[], Sequence[t.Ability]]) -> Iterator[Symptom]:
    """`at_work` gives the added abilities that were not dormant."""
    if trial.witness.misplaced:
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
        yield Symptom("exception", *_mechanism(base, trial, at_work), broken[0])
    elif not trial.endings and trial.refused_at is not None and trial.scenario.has_claim:
        yield Symptom(
            "exception", Rank.ILLEGAL_STEP, f"the `{trial.scenario.play[trial.refused_at].kind}` step becomes illegal"
        )
    if not base.has_choice and (partings := trial.partings()):
        orders = sorted({_ORDERS[rule] for rule in partings if rule in _ORDERS})
        yield from (Symptom("choice", Rank.ORDER, order) for order in orders)
        if not orders:
            yield Symptom("choice", Rank.OTHER_CHOICE, "a choice other than an order leads to several outcomes")


def _mechanism(base: Baseline, trial: Trial, at_work: Callable[[], Sequence[t.Ability]]) -> tuple[Rank, str]:
    before, now = base.trial.witness, trial.witness
    if replaced := sorted({effect.when.kind for effect in now.replacing - before.replacing}):
        return Rank.EXCEPTION, f"{_in_words(replaced)} is replaced"
    happened, triggers = now.course, trial.most_triggers()
    missing = {sight.kind for sight in before.course - happened}
    nodes = (
        [node for ability in at_work() for node in descendants(ability)] if missing or triggers < base.triggers else []
    )
    if forbidden := sorted({node.when.kind for node in nodes if isinstance(node, t.Forbid)} & missing):
        return Rank.EXCEPTION, f"{_in_words(forbidden)} is forbidden"
    if triggers < base.triggers and any(isinstance(node, t.NoTriggers) for node in nodes):
        return Rank.EXCEPTION, "an ability is kept from triggering"
    if now.sources - before.sources:
        return Rank.EXCEPTION, "a trigger is added"
    if triggers > base.triggers:
        return Rank.EXCEPTION, "an ability triggers more often"
    if happened != before.course:
        return Rank.OTHER_EVENTS, "events take another course"
    return Rank.SHIFT, "a total or a characteristic shifts"


def _in_words(kinds: Sequence[str]) -> str:
    return " or ".join(_EVENT_WORDS.get(kind, f"the `{kind}` event") for kind in kinds)
