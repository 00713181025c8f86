"""The rulebook's hooks are called only where they could do something.

Each hook below first asks whether play may meet one of some things, or looks among the events for some kinds or tags,
and does nothing otherwise. The tables repeat just that, so that it is asked once for a game, or once for a batch of
events. A hook that is in neither table is always called.

The crown and the initiative are marks of the game. A batch after which the game has no mark is no concern of theirs,
unless a player has lost in it: leaving is an earlier hook, and makes further events.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any, TypeAlias

from apnap.game.combat import last_in_combat
from apnap.game.core.semantics import Semantics
from apnap.game.events import players_leaving, preparing
from apnap.game.layers import bestowed
from apnap.game.mechanics import (
    citys_blessing,
    crimes,
    day_and_night,
    hideaway,
    monarch,
    radiation,
    ring,
    sagas,
    soulbond,
    speed,
)
from apnap.game.mechanics.frames import dungeons, initiative
from apnap.game.query import discarding, exile_order
from apnap.game.reference import Reference
from apnap.game.stack import insets
from apnap.game.turn import controlling_players, extra_turns
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.events import Event

if TYPE_CHECKING:
    from apnap.game.game import Game

Hook: TypeAlias = Callable[..., Any]

_MARKED = "the game has a mark"
NEEDS: dict[Hook, tuple[Hashable, ...]] = {
    bestowed.begin: (t.TimesPaid("bestow"),),
    bestowed.review_bestowed: (t.TimesPaid("bestow"),),
    citys_blessing.ascend: (t.Ascends,),
    controlling_players.hand_over: (t.ControlPlayer,),
    crimes.notice_crimes: (EventKind.CRIME,),
    dungeons.finished: (EventKind.VENTURE,),
    exile_order.number_the_exiled: (t.LastExiled,),
    hideaway.show_hidden_cards: (t.MayLook, t.Hideaway),
    last_in_combat.remember_attachments: (t.LastAttachedTo,),
    preparing.drop_copies: (t.Prepare, t.EntersPrepared),
    sagas.finished: (t.ReachesChapter,),
    soulbond.review_pairs: (t.Pair,),
    speed.speed_up: (t.StartsEngines,),
}
CUES: dict[Hook, tuple[str, ...]] = {
    day_and_night.count_spells: (EventKind.CAST,),
    discarding.refuse_the_undefined: ("discard",),
    extra_turns.notice_early_arrivals: (EventKind.GAIN_CONTROL,),
    initiative.keep_the_initiative: (_MARKED, EventKind.LOSE_GAME),
    insets.mark_adventurers: ("adventure",),
    monarch.serve_the_monarch: (_MARKED, EventKind.LOSE_GAME),
    players_leaving.leave: (EventKind.LOSE_GAME,),
    preparing.renew_copies: (EventKind.PHASE_IN,),
    radiation.irradiate: (EventKind.STEP,),
    ring.lose_the_ring: (EventKind.GAIN_CONTROL,),
}
_ALL_NEEDS = frozenset[Hashable]().union(*NEEDS.values())
_ALL_CUES = frozenset[str]().union(*CUES.values())


def _has_a_cue(g: Game, done: list[Event]) -> bool:
    for event in done:
        if event.kind in _ALL_CUES or not _ALL_CUES.isdisjoint(event.tags):
            return True
    return bool(g.state.marks)


def _on_cue(hooks: tuple[Hook, ...]) -> Hook:
    constant = [hook for hook in hooks if hook not in CUES]

    def follow_up(g: Game, done: list[Event]) -> None:
        for hook in hooks if _has_a_cue(g, done) else constant:
            hook(g, done)

    return follow_up


@lru_cache(maxsize=512)
def _with_only(rules: Semantics, met: frozenset[Hashable]) -> Semantics:
    def needed(hooks: tuple[Hook, ...]) -> tuple[Hook, ...]:
        return tuple(hook for hook in hooks if hook not in NEEDS or not met.isdisjoint(NEEDS[hook]))

    return replace(
        rules,
        state_based_actions=needed(rules.state_based_actions),
        before_triggers=needed(rules.before_triggers),
        after_events=(_on_cue(needed(rules.after_events)),),
    )


class IdleHooks(Reference):
    _met: frozenset[Hashable] | None = None  # asked late, so that a witness hears what is sought

    def adapted(self, rules: Semantics) -> Semantics:
        if self._met is None:
            self._met = frozenset(filter(self.may_meet, _ALL_NEEDS))
        return _with_only(rules, self._met)
