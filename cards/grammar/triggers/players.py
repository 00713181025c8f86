"""Triggers on what a player does: drawing, cycling, scrying, gaining life, losing the game."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import substitute
from apnap.cards.grammar.build import IS_THIS, IS_YOU, all_of
from apnap.cards.grammar.parser import phrases
from apnap.cards.grammar.phrases.parties import PARTY
from apnap.cards.grammar.triggers.events import Trigger
from apnap.cards.grammar.triggers.zone_changes import DISCARDED
from apnap.model import tree as t
from apnap.model.enums import EventKind

_CYCLES = t.When(EventKind.ACTIVATE, tags=("cycling",))

phrases(
    "doing",
    {
        "gain(s) life": t.When(EventKind.GAIN_LIFE),
        "lose(s) life": t.When(EventKind.LOSE_LIFE),
        "draw(s) a card": t.When(EventKind.DRAW),
        "play(s) a land": t.When(EventKind.PLAY_LAND),
        "(scry|scries)": t.When(EventKind.SCRY),
        "surveil(s)": t.When(EventKind.SURVEIL),
    },
)

phrases("doing", {"commit(s) a crime": t.When(EventKind.CRIME)})

phrases(
    "doing",
    {
        "cycle(s) a card": _CYCLES.but(subject=t.Status("card")),
        "cycle ~": _CYCLES.but(subject=IS_THIS),
        "cycle another card": _CYCLES.but(subject=all_of(t.Status("card"), t.Not(IS_THIS))),
        # To cycle a card is to discard it, and the ability triggers once (702.29d).
        "cycle(s) or discard(s) (a|another) card": substitute(DISCARDED, PARTY, t.Status("card")),
        "discard ~": substitute(DISCARDED, PARTY, IS_THIS),
        "draw(s) a card except the first one (they|you) draw in each of (their|your) draw steps": t.When(
            EventKind.DRAW, without=("first_in_draw_step",)
        ),
        "shuffle(s) (their|your) library": t.When(EventKind.SHUFFLE),
        "loses the game": t.When(EventKind.LOSE_GAME),
        "become(s) the monarch": t.When(EventKind.BECOME_MONARCH),
    },
)

phrases(
    "event",
    {
        "you (gain or lose|lose or gain) life": Trigger(
            tuple(t.When(k, player=IS_YOU) for k in (EventKind.GAIN_LIFE, EventKind.LOSE_LIFE))
        ),
        "you scry or surveil": Trigger(
            tuple(t.When(kind, player=IS_YOU) for kind in (EventKind.SCRY, EventKind.SURVEIL))
        ),
        "day becomes night or night becomes day": Trigger((t.When(EventKind.DAY_OR_NIGHT),)),
    },
)

phrases("doing", {"(search|searches) (their|your) library": t.When(EventKind.SEARCH, without=("another's library",))})
