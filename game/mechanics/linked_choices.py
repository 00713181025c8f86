"""Abilities that are linked to a choice made as the permanent entered (607.2d, 614.12c)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, conditions, quantities, replacements
from apnap.game.events import replacing
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.errors import Unsupported
from apnap.model.events import Event
from apnap.model.objects import with_entry

if TYPE_CHECKING:
    from apnap.game.game import Game

_PARITIES = ("even", "odd")


@conditions(t.ChosenColorIs)
def _chosen_color_is(node: t.ChosenColorIs, g: Game, scope: Scope) -> bool:
    return references.chosen_for(g, scope, "color") == node.color


@replacements(t.EntersWithAnchor)
def _enters_with_anchor(how: t.EntersWithAnchor, g: Game, scope: Scope, event: Event) -> replacing.Replaced:
    chosen = with_entry(event.entry.chosen, references.ANCHOR, how.word)
    return replacing.Replaced(event._replace(entry=event.entry._replace(chosen=chosen)))


@conditions(t.AnchorIs)
def _anchor_is(node: t.AnchorIs, g: Game, scope: Scope) -> bool:
    return references.chosen_for(g, scope, references.ANCHOR) == node.word


@quantities(t.NumberChosenForThis)
def _number_chosen(node: t.NumberChosenForThis, g: Game, scope: Scope) -> int:
    number = references.chosen_for(g, scope, "number")
    if number is None and scope.source == g.state.foreseen:
        return -1  # It is about to be chosen, and the look ahead is then taken again.
    if number is None:
        raise Unsupported("reading a number that was never chosen is not modelled (607.5a)")
    return _PARITIES.index(number) if number in _PARITIES else int(number)
