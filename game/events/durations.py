"""The end of a duration (611.2b)."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING

from apnap.game.core import phased_out
from apnap.game.core.interpreter import Scope, holds
from apnap.game.core.marks import ObjectMark
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import Until, Zone
from apnap.model.node import find
from apnap.model.objects import Oid
from apnap.model.state import DelayedTrigger, Floating

if TYPE_CHECKING:
    from apnap.game.game import Game

RETURNS_WITH = ObjectMark[tuple[Oid, Zone] | None]("returns when this leaves", default=None)
_BEGUN = ObjectMark[t.Duration | None]("duration that has begun", default=None)
_RUN_OUT = ObjectMark[t.Duration | None]("duration that is already over", default=None)
_FIXED_REFS = (t.This, t.Host, t.Role, t.Target, t.Targeted, t.ThisWay)


def end_effects(g: Game, ends: Callable[[Floating | DelayedTrigger], bool]) -> None:
    state = g.state
    floating = tuple([each for each in state.floating if not ends(each)])
    delayed = tuple([each for each in state.delayed if not ends(each)])
    if len(floating) + len(delayed) < len(state.floating) + len(state.delayed):
        state.floating, state.delayed = floating, delayed
        g.touch()


def _has_lapsed(g: Game, each: Floating | DelayedTrigger) -> bool:
    # While an event is under way, a permanent that is about to enter may be among those affected.
    if isinstance(each, Floating) and each.affected and not g.depth and all(is_gone(g, o) for o in each.affected):
        return True
    if each.duration is None or each.duration.condition is None:
        return False
    scope = Scope.of(each.context)
    if isinstance(each, Floating) and scope.follows:
        _follow_the_spell(g, scope, each.affected)
    return stops_tracking(g, scope, each.duration) or not holds(g, scope, each.duration.condition)


def end_lapsed_effects(g: Game) -> None:
    """Ends "for as long as" effects whose condition is false (611.2b), and forgets changes to objects that are gone."""
    if g.state.floating or g.state.delayed:
        end_effects(g, partial(_has_lapsed, g))
    if g.may_meet(t.Duration):
        _watch_durations_to_come(g)
    for follow_up in g.semantics.before_triggers:
        follow_up(g)


def _follow_the_spell(g: Game, scope: Scope, affected: tuple[Oid, ...]) -> None:
    """An effect that went over from a spell to its permanent (400.7a) tracks the permanent from then on."""
    if len(affected) == 2 and g.obj(affected[0]).zone == Zone.STACK and not g.exists(affected[0]):
        scope.follows[affected[0]] = affected[1]


@cache
def _durations_about_the_source(ability: t.Ability) -> tuple[t.Duration, ...]:
    """Those that can end and begin again, unless the ability might itself be what begins them."""
    if any(t.This() is getattr(part, "what", None) for part in find(ability, t.Tap) + find(ability, t.Move)):
        return ()
    durations = find(ability, t.Duration, t.Grant)
    return tuple(each for each in durations if isinstance(each.condition, t.Fits) and each.condition.ref is t.This())


def _watch_durations_to_come(g: Game) -> None:
    """A duration that ends while its ability waits on the stack is over, even if it is true again by then (611.2b)."""
    for oid in g.state.zones[Zone.STACK]:
        obj = g.obj(oid)
        if obj.ability is None or obj.context is None:
            continue
        for duration in _durations_about_the_source(obj.ability):
            is_true = holds(g, Scope.of(obj.context), duration.condition)
            # An activated ability is on the stack before its cost has tapped anything.
            has_begun = not isinstance(obj.ability, t.Activated) or _BEGUN.of(g.obj(oid)) is duration
            if is_true != has_begun and _RUN_OUT.of(g.obj(oid)) is not duration:
                (_BEGUN if is_true else _RUN_OUT).set(g, oid, duration)


def has_run_out(g: Game, duration: t.Duration) -> bool:
    """For the ability that is resolving."""
    stack = g.state.zones[Zone.STACK]
    return bool(stack) and _RUN_OUT.of(g.obj(stack[-1])) == duration


def is_gone(g: Game, oid: Oid) -> bool:
    return not g.exists(oid) and not phased_out.is_out(g, oid)


def stops_tracking(g: Game, scope: Scope, duration: t.Duration) -> bool:
    """Whether a "for as long as" tracks a permanent that it can no longer see (702.26f)."""
    if duration.until != Until.WHILE or duration.condition is None or not (absent := phased_out.absentees(g)):
        return False
    tracked = [ref for kind in _FIXED_REFS for ref in find(duration.condition, kind)]
    return any(entity in absent for ref in tracked for entity in references.read(g, scope, ref))
