"""Time travel (701.56), and giving suspend to a card in exile (702.62)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core import waking
from apnap.game.core.interpreter import Scope, effects
from apnap.game.events import happening
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.events import Event
from apnap.model.objects import Context
from apnap.model.state import Floating

if TYPE_CHECKING:
    from apnap.game.game import Game


_CHANGES = {"add one": EventKind.PUT_COUNTERS, "remove one": EventKind.REMOVE_COUNTERS, "leave them": None}


@effects(t.TimeTravel)
def _time_travel(node: t.TimeTravel, g: Game, scope: Scope) -> None:
    player, events = scope.controller, []
    for oid in references.select(g, scope, node.among):
        question = f"what to do with the time counters on {g.name_of(oid)}"
        if kind := _CHANGES[g.choose(player, question, "701.56a", list(_CHANGES))]:
            events.append(Event(kind, oid, player, detail="time", tags=("effect",)))
    happening.happen(g, events, scope)


@effects(t.GainSuspend)
def _gain_suspend(node: t.GainSuspend, g: Game, scope: Scope) -> None:
    exiled = [oid for oid in references.objects(g, scope, node.what) if g.in_zone(oid, Zone.EXILE)]
    for card in exiled:
        waking.put_to_work(g, card)
    if cards := tuple(card for card in exiled if not (node.if_lacking and g.has(card, "suspend"))):
        g.note(f"{g.names(cards)} gains suspend", "702.62b")
        effect = t.Modify(t.Candidate(), (node.grant,))
        g.state.floating += (Floating(effect, Context(None, scope.controller), g.new_stamp(), None, cards),)
        g.touch()
