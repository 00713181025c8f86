"""Sagas (714)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.constraints.state_based import saga_goes_on
from apnap.game.core import aside
from apnap.game.core.interpreter import Scope, conditions
from apnap.game.events import happening, moving
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep, Zone
from apnap.model.events import Event
from apnap.model.node import find
from apnap.model.objects import Oid, index
from apnap.model.terms import Truth, and_, ge, lt

if TYPE_CHECKING:
    from apnap.game.game import Game


@conditions(t.ReachesChapter)
def _reaches(node: t.ReachesChapter, g: Game, scope: Scope) -> Truth:
    assert scope.source is not None and scope.event is not None
    lore = g.counters(scope.source, "lore")
    return and_(lt(lore - scope.event.amount, node.number), ge(lore, node.number))


def _sagas(g: Game) -> dict[Oid, dict[t.Ability, int]]:
    """Those that have chapter abilities, with the number of each ability."""
    if not g.may_meet(t.ReachesChapter):
        return {}
    sagas: dict[Oid, dict[t.Ability, int]] = {}
    for oid in aside.present(g):
        for ability in index(g.chars(oid).abilities).triggered if g.is_a(oid, "saga") else ():
            for chapter in find(ability.provided, t.ReachesChapter) if ability.provided else ():
                sagas.setdefault(oid, {})[ability] = chapter.number
    return sagas


def add_lore(g: Game) -> None:
    """714.3c. A turn-based action is not an effect."""
    if g.state.step == TurnStep.MAIN1:
        active = g.state.active
        own = [oid for oid in _sagas(g) if g.controls(active, oid)]
        happening.happen(g, [Event(EventKind.PUT_COUNTERS, oid, active, detail="lore") for oid in own])


def finished(g: Game) -> list[Event]:
    events = []
    for oid, chapters in _sagas(g).items():
        if not g.allows(saga_goes_on(oid, max(chapters.values()), tuple(chapters))):
            sacrifice = moving.move(g, oid, Zone.GRAVEYARD, "sacrifice")
            if moving.can_move(g, sacrifice):
                g.note(f"{g.name_of(oid)} is past its final chapter", "704.5s")
                events.append(sacrifice)
    return events
