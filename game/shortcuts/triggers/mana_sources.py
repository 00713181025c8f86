"""What may come of activating a mana ability, for a payment that is foreseen (`prospects`)."""

from __future__ import annotations

from functools import cache, lru_cache
from typing import NamedTuple

from apnap.game.query.ability_kinds import is_mana_ability
from apnap.game.shortcuts.triggers import doings
from apnap.model import footprints
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.facets import Facet
from apnap.model.node import Node, find

_SACRIFICE = t.Perform(t.Sacrifice(t.This()))
_ADDING = t.AddMana(())


class Use(NamedTuple):
    """It taps or sacrifices its source, so it is used at most once in a payment."""

    acts: tuple[t.Effect, ...]
    sacrifices: bool


def _acts(effect: t.Effect) -> tuple[t.Effect, ...] | None:
    if not footprints.writes(effect) & ~(Facet.MANA | Facet.CHOICE):
        return (_ADDING,)
    plain = doings.of(effect)
    return None if plain is None or find(effect, t.MayPay) else plain.acts


@cache
def use_of(ability: t.Activated) -> Use | None:
    acts, costs = _acts(ability.effect), [cost for cost in ability.costs if not doings.is_plain_mana(cost)]
    life = tuple(t.LoseLife(cost.amount) for cost in costs if isinstance(cost, t.PayLife))
    others = {cost for cost in costs if not isinstance(cost, t.PayLife)}
    if acts is None or not others or not others <= {t.TapSymbol(), _SACRIFICE}:
        return None
    return Use(acts + life, _SACRIFICE in others)


@lru_cache(maxsize=256)
def may_be_elsewhere(nodes: frozenset[Node]) -> bool:
    """Than among the payer's own permanents."""
    abilities = [node for node in nodes if isinstance(node, t.Activated) and is_mana_ability(node)]
    return any(each.zone != Zone.BATTLEFIELD or find(each, t.OpenTo) for each in abilities)
