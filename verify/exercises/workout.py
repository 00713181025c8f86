"""The search for a card's boards, and the play that decides whether each counts."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from apnap.cards.names import fold
from apnap.cards.source import Cards, open_cards
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.errors import Invalid, Undecided, Unsupported
from apnap.notation.scenario import PLAYER_ACTIONS, Scenario
from apnap.verify.budget import Exhausted, started, time_is_up, time_left
from apnap.verify.exercises.extras import extras_in
from apnap.verify.exercises.parts import Part, Trial, parts, playing, without
from apnap.verify.exercises.stage import NoBoard, Stage, Variant
from apnap.verify.exercises.staging import set_up
from apnap.verify.exercises.traits import is_permanent
from apnap.verify.exploration.lines import describe_fault
from apnap.verify.inquiry import Inquiry, failure_of
from apnap.verify.oracle.states import Data, key_of, normal
from apnap.verify.oracle.vectors import Ending, endings
from apnap.verify.results import Options

_MOST_BOARDS = 8  # played for one trial
_MOST_DRAFTS = 40  # put together for it, since many come to nothing or to the same
_MOST_TOO_WIDE = 2  # of those played, since each is dear and the next is much like it
_MOST_STATES = 400  # in one play. A count, unlike a clock, gives the same boards on every machine
_MOST_OUTCOMES = 48


class Exercise(NamedTuple):
    """`outcomes` are all the legal ones. There are none if the last step is `illegal`.

    A `contrast` differs from the board before it in one thing that the ability asks for.
    """

    ability: str
    scenario: Scenario
    outcomes: tuple[Ending, ...]
    rules: tuple[str, ...]
    tree: t.Ability | t.Effect | None = None  # of the ability, or of the mode
    contrast: bool = False
    also: tuple[str, ...] = ()  # other abilities for which the same board was made


class Missed(NamedTuple):
    ability: str
    reason: str


class Workout(NamedTuple):
    """Each ability of the card is among the `exercised` or the `missed`."""

    card: str
    exercises: tuple[Exercise, ...] = ()
    missed: tuple[Missed, ...] = ()
    exercised: tuple[str, ...] = ()
    faults: tuple[str, ...] = ()  # of apnap's own, on boards that were tried


class _Played(NamedTuple):
    outcomes: tuple[Ending, ...] = ()
    rules: tuple[str, ...] = ()
    trouble: str = ""  # why it has no outcomes
    is_refused: bool = False  # the rules allow all but the last step
    is_known: bool = True
    is_too_wide: bool = False


def exercises(card: Card, options: Options = Options()) -> Workout:
    """The card is one that `options.cards` or the store has, and is player A's. Its boards share the time limit."""
    if card.blockers:
        return Workout(card.name, missed=(Missed("all of its text", f"it is not modelled: {card.blockers[0].reason}"),))
    return _Coach(card, started(options)).workout()


class _Swapped(Cards):
    """The same cards, but for one."""

    def __init__(self, cards: Cards, card: Card) -> None:
        vars(self).update(vars(cards))
        self._usual, self._card = cards, card

    def find(self, name: str) -> Card | None:
        found = self._usual.find(name)
        return self._card if found is not None and found.name == self._card.name else found


class _Coach:
    def __init__(self, card: Card, options: Options) -> None:
        self._card = card
        self._cards = options.cards or open_cards()
        limits = options.limits._replace(states=min(options.limits.states, _MOST_STATES))
        self._options = options._replace(limits=limits)
        self._extras = extras_in(self._cards)
        self._played: dict[Scenario, _Played] = {}
        self._found: dict[Scenario, Exercise] = {}
        self._sides_played: set[int] = set()
        self._faults: dict[str, None] = {}

    def workout(self) -> Workout:
        exercised, missed = [], []
        for part in parts(self._card):
            reasons = [self._exercise(part, trial) for trial in part.trials]
            if all(reasons):
                missed.append(Missed(part.label, reasons[0]))
            else:
                exercised.append(part.label)
        for side, face in enumerate(self._card.faces):
            is_playable = side == 0 or self._card.layout in ("split", "adventure", "modal_dfc")
            if is_playable and side not in self._sides_played and (is_permanent(face) or not self._found):
                part = playing(self._card, side)
                if (reason := self._exercise(part, part.trials[0])) and not self._found and not missed:
                    missed.append(Missed(part.label, reason))
        return Workout(
            self._card.name, tuple(self._found.values()), tuple(missed), tuple(exercised), tuple(self._faults)
        )

    def _exercise(self, part: Part, trial: Trial) -> str:
        """Tries the likeliest board, then those that depart from it in one pick, then in two, and so on.

        Says why none was found, if none was.
        """
        reasons: list[str] = []
        tried: set[Scenario] = set()
        queue = deque([Variant()])
        while queue and len(tried) < _MOST_BOARDS and len(reasons) < _MOST_DRAFTS:
            if time_left(self._options) <= 0 or sum(self._play(each).is_too_wide for each in tried) == _MOST_TOO_WIDE:
                break
            stage = Stage(self._extras, self._card, part.side, variant := queue.popleft())
            if not (reason := self._lack(stage, trial)):
                scenario = self._lively(stage)
                reason = reasons[-1] if scenario in tried else self._objection(scenario, stage, trial)
                tried.add(scenario)
                if not reason:
                    self._keep(part, scenario)
                    self._add_companions(part, trial, stage)
                    return ""
                if self._play(scenario).is_too_wide and not variant.is_bare:
                    queue.appendleft(variant._replace(is_bare=True))
            reasons.append(reason)
            queue += _departures(variant, stage.widths)
        return time_is_up(self._options) if time_left(self._options) <= 0 else reasons[0]

    def _lack(self, stage: Stage, trial: Trial) -> str:
        """Sets the stage, or says why that cannot be done."""
        try:
            set_up(stage, trial)
        except NoBoard as lack:
            return str(lack)
        except Exception as error:  # one card's odd tree must not end a run over a pool
            self._faults[describe_fault(error)] = None
            return describe_fault(error)
        return ""

    def _add_companions(self, part: Part, trial: Trial, found: Stage) -> None:
        if found.star.is_played and not found.star.using and self._play(found.scenario()).outcomes:
            self._sides_played.add(part.side)
        if found.went_on:  # the play that shows one of its results may hide another
            stage = Stage(self._extras, self._card, part.side, found.variant._replace(stops_early=True))
            if not self._lack(stage, trial) and not self._objection(scenario := self._lively(stage), stage, trial):
                self._keep(part, scenario)
        if found.has_contrary:
            stage = Stage(self._extras, self._card, part.side, found.variant._replace(is_contrary=True))
            if not self._lack(stage, trial) and (scenario := self._lively(stage)) not in self._found:
                played = self._play(scenario)
                if played.outcomes or played.is_refused:
                    self._keep(part, scenario, contrast=True)

    def _lively(self, stage: Stage) -> Scenario:
        scenario = stage.scenario()
        if not any(step.kind in PLAYER_ACTIONS for step in scenario.play):
            at_first, at_last = self._play(scenario._replace(play=())), self._play(scenario)
            if _timeless(at_first.outcomes) == _timeless(at_last.outcomes):
                stage.stir()
                return stage.scenario()
        return scenario

    def _objection(self, scenario: Scenario, stage: Stage, trial: Trial) -> str:
        played = self._play(scenario)
        if not played.outcomes and not (played.is_refused and stage.may_be_refused):
            return played.trouble
        if trial.ability is None:
            return played.trouble
        otherwise = self._play_with(scenario, without(self._card, trial))
        if not otherwise.is_known:
            return f"the board could not be played without the ability: {otherwise.trouble}"
        # That a state lists a keyword does not show it at work.
        unseen = "keywords" if isinstance(trial.ability, t.Keyword) else ""
        if _keys(played.outcomes, unseen) == _keys(otherwise.outcomes, unseen):
            return played.trouble or "it made no difference on the boards that were tried"
        return ""

    def _keep(self, part: Part, scenario: Scenario, contrast: bool = False) -> None:
        if known := self._found.get(scenario):
            if part.label not in (known.ability, *known.also):
                self._found[scenario] = known._replace(also=(*known.also, part.label))
            return
        played, play = self._play(scenario), scenario.play
        if played.is_refused:
            play = (*play[:-1], play[-1]._replace(illegal=True))
        place = 1 + sum(each.ability == part.label for each in self._found.values())
        name = "-".join(re.findall(r"\w+", fold(self._card.name)))
        labelled = scenario._replace(
            id=f"{name}-{part.key}" + (f"-board-{place}" if place > 1 else ""),
            title=f"{self._card.name}, {part.label}" + " (for contrast)" * contrast,
            play=play,
        )
        self._found[scenario] = Exercise(part.label, labelled, played.outcomes, played.rules, part.tree, contrast)

    def _play(self, scenario: Scenario) -> _Played:
        if scenario not in self._played:
            self._played[scenario] = self._play_with(scenario, self._card)
        return self._played[scenario]

    def _play_with(self, scenario: Scenario, card: Card) -> _Played:
        inquiry = Inquiry(scenario, self._options._replace(cards=_Swapped(self._cards, card)))
        try:
            with inquiry.budget.enforced():
                outcomes = endings(inquiry)
        except Exception as error:
            trouble = failure_of(error)[1]
            if card is self._card and (
                inquiry.faults or not isinstance(error, Invalid | Unsupported | Undecided | Exhausted)
            ):
                self._faults[trouble] = None
            return _Played(trouble=trouble, is_known=False, is_too_wide=isinstance(error, Exhausted))
        if len(outcomes) > _MOST_OUTCOMES and card is self._card:
            return _Played(trouble=f"its board has more than {_MOST_OUTCOMES} outcomes", is_too_wide=True)
        rules = inquiry.summary()["rules"]
        if outcomes:
            return _Played(outcomes, rules)
        if not (dropped := inquiry.dropped()):
            return _Played(trouble="no line of play on its board comes to an end")
        is_last = dropped[-1].step == len(scenario.play) and scenario.play[-1].kind in PLAYER_ACTIONS
        return _Played((), rules, f"the play on its board was not legal: {dropped[-1].why}", is_last)


def _departures(variant: Variant, widths: list[int]) -> Iterator[Variant]:
    """In one more pick, which comes after those that it has made."""
    made = len(variant.picks)
    for option in range(1, max(widths, default=0)):
        for place in range(made, len(widths)):
            if option < widths[place]:
                yield variant._replace(picks=(*variant.picks, *[0] * (place - made), option))


def _timeless(outcomes: tuple[Ending, ...]) -> set[str]:
    """An adapter need not say whose turn it is."""
    return {key_of(normal(each.state, {"active", "step"})) for each in outcomes}


def _keys(outcomes: tuple[Ending, ...], unseen: str = "") -> set[str]:
    def seen(state: Data) -> Data:
        return {**state, "objects": [{**obj, unseen: None} for obj in state["objects"]]} if unseen else state

    return {key_of(seen(each.state)) for each in outcomes}
