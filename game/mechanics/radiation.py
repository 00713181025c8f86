"""Rad counters (728)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, effects
from apnap.game.effects import cards, objects
from apnap.game.events import happening
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep
from apnap.model.events import Event
from apnap.model.objects import Context, Oid
from apnap.model.state import Trigger

if TYPE_CHECKING:
    from apnap.game.game import Game

_RADIATION = t.Triggered(
    (t.When(EventKind.STEP, player=t.Is(t.You()), detail=TurnStep.MAIN1),),
    t.Irradiate(),
    t.Compare(t.CountersOn(t.You(), "rad"), ">=", 1),
)


def irradiate(g: Game, done: list[Event]) -> None:
    """The inherent ability has no source, and the active player controls it (728.1)."""
    for event in done:
        player = event.player if (event.kind, event.detail) == (EventKind.STEP, TurnStep.MAIN1) else None
        if player and g.positive(g.counters(player, "rad")):
            g.state.waiting += (Trigger(_RADIATION, Context(None, player)),)


@effects(t.Irradiate)
def _irradiate(node: t.Irradiate, g: Game, scope: Scope) -> None:
    player = scope.controller
    done = happening.happen(g, cards.milling(g, player, g.counters(player, "rad")), scope)
    milled = [references.latest(scope, card) for card in objects.moved_by(done, "mill")]
    count = sum(isinstance(card, Oid) and not g.is_a(card, "land") for card in milled)
    g.note(f"{player} has milled {count} nonland card(s) to radiation", "728.1")
    happening.happen(g, [Event(EventKind.LOSE_LIFE, player=player, amount=count)], scope)
    happening.happen(g, [Event(EventKind.REMOVE_COUNTERS, player, player, amount=count, detail="rad")], scope)
