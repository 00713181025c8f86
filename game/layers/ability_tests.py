"""Objects that are told apart by the kinds of ability that they have."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import statuses
from apnap.game.query import ability_kinds
from apnap.model import tree as t
from apnap.model.objects import Oid, index

if TYPE_CHECKING:
    from apnap.game.game import Game


def _activated(g: Game, oid: Oid) -> list[t.Activated]:
    abilities = index(g.chars(oid).abilities).unfolded
    return [each for each in abilities if isinstance(each, t.Activated) and t.AsSpecialAction() not in each.costs]


@statuses("with_a_mana_ability")
def _has_a_mana_ability(g: Game, oid: Oid) -> bool:
    return any(map(ability_kinds.is_mana_ability, index(g.chars(oid).abilities).unfolded))


@statuses("with_a_tap_ability")
def _has_a_tap_ability(g: Game, oid: Oid) -> bool:
    return any(t.TapSymbol() in each.costs for each in _activated(g, oid))


@statuses("with_a_nonmana_activated_ability")
def _has_another_ability(g: Game, oid: Oid) -> bool:
    return not all(map(ability_kinds.is_mana_ability, _activated(g, oid)))
