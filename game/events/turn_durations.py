"""Effects that wait for a point in some player's next turn, to end or to begin (500.4, 611.2a)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeVar

from apnap.game.core.interpreter import performers
from apnap.game.events import durations
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep, Until
from apnap.model.events import Event
from apnap.model.objects import Player
from apnap.model.state import DelayedTrigger, Floating

if TYPE_CHECKING:
    from apnap.game.game import Game

_Lasting = TypeVar("_Lasting", Floating, DelayedTrigger)

AWAITED = "awaited player"  # the note of an effect whose duration is about another player than its controller
_AS_A_STEP_BEGINS = {Until.YOUR_NEXT_UPKEEP: TurnStep.UPKEEP, Until.YOUR_NEXT_END_STEP: TurnStep.END}
_OF_ONE_PLAYER = (Until.YOUR_NEXT_TURN, Until.END_OF_YOUR_NEXT_TURN, Until.YOUR_NEXT_UNTAP_STEP, *_AS_A_STEP_BEGINS)


def awaited(each: Floating | DelayedTrigger) -> Player:
    player: Player = dict(each.context.notes).get(AWAITED, (each.context.controller,))[0]
    return player


def waits_for(each: Floating | DelayedTrigger, until: Until, player: Player) -> bool:
    return each.duration is not None and each.duration.until == until and awaited(each) == player


def as_a_turn_begins(g: Game, gone: Sequence[Player]) -> None:
    """What waits for the turn of a player who has left ends when that turn would have begun (800.4m)."""
    state, active = g.state, g.state.active
    if not state.floating and not state.delayed:
        return
    endings = [(Until.YOUR_NEXT_TURN, active), *((until, player) for until in _OF_ONE_PLAYER for player in gone)]
    durations.end_effects(g, lambda each: any(waits_for(each, *ending) for ending in endings))

    def begun(each: _Lasting) -> _Lasting:
        return each._replace(next_turn_begun=True) if waits_for(each, Until.END_OF_YOUR_NEXT_TURN, active) else each

    state.floating = tuple(_awoken(begun(each)) for each in state.floating)
    state.delayed = tuple(begun(each) for each in state.delayed)


def _awoken(each: Floating) -> Floating:
    effect = each.effect
    return each._replace(effect=effect.rule) if each.next_turn_begun and isinstance(effect, t.InThatTurn) else each


@performers(EventKind.STEP)
def _begin_step(g: Game, events: list[Event]) -> list[Event]:
    """These end before any ability triggers on the step, and outlast a step that is skipped (500.4, 614.10a)."""

    def ends(each: Floating | DelayedTrigger) -> bool:
        until = each.duration.until if each.duration else None
        if until == Until.NEXT_END_STEP:
            return g.state.step == TurnStep.END
        return until is not None and _AS_A_STEP_BEGINS.get(until) == g.state.step and awaited(each) == g.state.active

    if g.state.floating or g.state.delayed:
        durations.end_effects(g, ends)
    return events
