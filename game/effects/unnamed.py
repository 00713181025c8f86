"""The effects that a scenario applies without naming a card. Each has no source, no target and no colour."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from apnap.game.core.interpreter import Scope
from apnap.game.effects import cards
from apnap.game.events import continuous_effects, happening, moving, replacements
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.events import Event
from apnap.model.objects import Entity, Oid, Player
from apnap.model.terms import Num

if TYPE_CHECKING:
    from apnap.game.game import Game


class Act(NamedTuple):
    """`verb` is the step's key in the scenario format."""

    verb: str
    subjects: tuple[Entity, ...]
    amount: Num = 1
    by: Player | None = None
    source: Oid | None = None
    kind: str = "+1/+1"


def _on_object(g: Game, act: Act, oid: Oid) -> Event | None:
    if act.verb in ("exile", "bounce"):
        return moving.move(g, oid, Zone.EXILE if act.verb == "exile" else Zone.HAND)
    if act.verb == "enter":
        return moving.move(g, oid, Zone.BATTLEFIELD, player=act.by or g.obj(oid).owner)
    if not g.in_zone(oid, Zone.BATTLEFIELD):
        return None
    if act.verb == "sacrifice":
        return moving.move(g, oid, Zone.GRAVEYARD, "sacrifice")
    if act.verb == "destroy":
        return Event(EventKind.DESTROY, oid, g.controller(oid), tags=("effect",))
    return Event(EventKind(act.verb), oid, g.controller(oid)) if g.tapped(oid) == (act.verb == "untap") else None


def _events(g: Game, act: Act, subject: Entity) -> list[Event]:
    if act.verb == "damage":
        hurt = replacements.can_be_damaged(g, subject)
        return [Event(EventKind.DAMAGE, subject, source=act.source, amount=act.amount)] if hurt else []
    if act.verb == "add_counters":
        by = act.by or (subject if isinstance(subject, str) else g.controller(subject))
        return [Event(EventKind.PUT_COUNTERS, subject, by, amount=act.amount, detail=act.kind, tags=("effect",))]
    if isinstance(subject, str):
        if act.verb == "mill":
            return cards.milling(g, subject, act.amount)
        return [Event(EventKind(act.verb), player=subject, amount=act.amount)]
    event = _on_object(g, act, subject)
    return [] if event is None else [event]


def perform(g: Game, acts: Sequence[Act]) -> None:
    """The acts are one event. An act on something that is not there to be acted on does nothing (609.3)."""
    present = [(act, subject) for act in acts for subject in act.subjects if g.exists(subject)]
    at_once = [(act, subject) for act, subject in present if act.verb not in ("draw", "gain_control")]
    happening.happen(g, [event for act, subject in at_once for event in _events(g, act, subject)])
    for act, subject in present:
        if act.verb == "draw" and isinstance(subject, str):
            cards.draw(g, None, subject, act.amount)
        elif act.verb == "gain_control" and isinstance(subject, Oid) and g.exists(subject):
            scope = Scope(None, act.by or g.controller(subject))
            scope.notes["subject"] = (subject,)
            continuous_effects.start(g, scope, t.Modify(t.Role("subject"), (t.SetController(t.You()),)), None)
