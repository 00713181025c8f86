"""Instructions that start a continuous effect (611.2), and regeneration (701.19)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.combat import removal
from apnap.game.core.interpreter import Scope, effects
from apnap.game.events import continuous_effects, happening
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import EventKind, Until
from apnap.model.events import Event

if TYPE_CHECKING:
    from apnap.game.game import Game


@effects(t.Apply)
def _apply(node: t.Apply, g: Game, scope: Scope) -> None:
    continuous_effects.start(g, scope, node.effect, node.duration)


@effects(t.Regenerate)
def _regenerate(node: t.Regenerate, g: Game, scope: Scope) -> None:
    shield = t.Replace(t.When(EventKind.DESTROY, t.Is(t.This())), t.Instead(t.Regenerated(t.This())), once=True)
    for oid in references.permanents(g, scope, node.what):
        if (
            scope.event is not None
            and scope.event.kind == EventKind.DESTROY
            and scope.event.subject == oid
            and scope.applied
        ):
            _regenerated(t.Regenerated(t.Role("subject")), g, scope)  # a static ability regenerates at once (701.19b)
        else:
            continuous_effects.start(g, Scope(oid, scope.controller), shield, t.Duration(Until.END_OF_TURN))


@effects(t.Regenerated)
def _regenerated(node: t.Regenerated, g: Game, scope: Scope) -> None:
    for oid in references.permanents(g, scope, node.what):
        g.note(f"{g.name_of(oid)} is regenerated", "701.19a")
        g.update(oid, damage=0, deathtouched=False)
        removal.remove_if_fighting(g, oid)
        happening.happen(g, [] if g.tapped(oid) else [Event(EventKind.TAP, oid, g.controller(oid))])
        happening.announce(g, [Event(EventKind.REGENERATE, oid, g.controller(oid))])
