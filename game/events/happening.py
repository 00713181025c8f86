"""How events happen: they are replaced, then performed all at once, and then abilities trigger on them."""

from __future__ import annotations

from collections.abc import Hashable
from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, performers, run
from apnap.game.events import (
    contradictions,
    copying,
    counters,
    durations,
    moving,
    replacing,
    simultaneity,
    times,
    triggers,
)
from apnap.game.query import history
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.errors import Undecided
from apnap.model.events import Event
from apnap.model.objects import Oid

if TYPE_CHECKING:
    from apnap.game.game import Game

MOST_DEPTH = 40


def _by_kind(events: list[Event]) -> dict[str, list[Event]]:
    """Moves come first, so that last known information is from before anything else in the batch."""
    if len(events) == 1:
        return {events[0].kind: events[:]}
    groups: dict[str, list[Event]] = {EventKind.MOVE: []}
    for event in events:
        groups.setdefault(event.kind, []).append(event)
    if not groups[EventKind.MOVE]:
        del groups[EventKind.MOVE]
    return groups


def happen(g: Game, events: list[Event], scope: Scope | None = None, replaceable: bool = True) -> list[Event]:
    """Makes simultaneous events happen. Gives those that did, as modified, with the events that they contained.

    `scope` is that of the spell or ability behind them, which can then find the objects that they moved.
    """
    if not events or g.state.over:
        return []
    if g.depth >= MOST_DEPTH:
        raise Undecided(f"events are nested more than {MOST_DEPTH} deep")
    g.depth += 1
    applied: frozenset[Hashable] = frozenset() if scope is None else scope.applied
    final: list[Event] = []
    sequels: list[replacing.Sequel] = []
    while events:
        events = counters.combined(events) if len(events) > 1 else events
        kept = replacing.replace_all(g, events, applied, sequels) if replaceable else events
        final += kept
        events = []
        for kind, group in _by_kind(kept).items():
            if kind in g.semantics.expansions:
                events += g.semantics.expansions[kind](g, group)
        if sequels:
            events += simultaneity.counters_for_damage(g, sequels)
    last: list[Event] = []
    if sequels:
        final, sequels = contradictions.settled(g, final, sequels)
        last = simultaneity.ending_the_game(g, final, sequels)
        final = [event for event in final if event not in last] if last else final
        sequels = simultaneity.one_after_another(g, final, sequels)
    done = perform(g, final, scope, sequels)
    for effect, inner in sequels:
        if inner.event is not None and inner.event.kind == EventKind.DESTROY:
            inner.behind = (g.following,)
        run(g, inner, effect)
    if last and not g.state.over:
        done += perform(g, last, scope, [])
    g.depth -= 1
    return done


def perform(g: Game, final: list[Event], scope: Scope | None, sequels: list[replacing.Sequel]) -> list[Event]:
    """For events that have been replaced and unfolded. The scope, and those of the sequels, can find what moved."""
    before = g.fork() if triggers.needs_the_past(g, final) else None
    done: list[Event] = []
    groups = _by_kind(final)
    for kind, group in groups.items():
        done += g.semantics.performers[kind](g, group)
    if EventKind.CREATE_TOKENS in groups:
        moving.forget_unborn(g)
    if scope is not None:
        _follow(scope, done)
    for _, inner in sequels:
        _follow(inner, done)
    announce(g, done, before)
    return done


def _follow(scope: Scope, done: list[Event]) -> None:
    for event in done:
        if event.result and isinstance(event.subject, Oid) and event.kind == EventKind.MOVE:
            scope.follows[event.subject] = event.result


def announce(g: Game, done: list[Event], before: Game | None = None) -> None:
    """For events that have happened: the turn's history, triggers, and all that must follow at once."""
    if g.may_meet(t.Happened):
        history.record(g, done)
    if g.setting.witness:
        g.setting.witness(g, "happened", done)
    durations.end_lapsed_effects(g)
    copying.refresh(g)
    if g.setting.timed:
        times.count(g, done)
    mana_abilities = triggers.notice(g, done, before)
    for follow_up in g.semantics.after_events:
        follow_up(g, done)
    g.semantics.review(g)
    for trigger in mana_abilities:
        triggers.resolve_at_once(g, trigger)


@performers(EventKind.PREVENTED)
@performers(EventKind.DESTROY, EventKind.CREATE_TOKENS, EventKind.SEARCH, EventKind.SCRY, EventKind.SURVEIL)
def _only_announced(g: Game, events: list[Event]) -> list[Event]:
    """Whatever these change, the events that they contain or the caller changes."""
    return events
