"""Which abilities are mana abilities (605.1)."""

from __future__ import annotations

from functools import cache

from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.node import descendants

ADDS_MANA: set[type] = {t.AddMana, t.AddManaOfType, t.AddEachType, t.DoubleMana}
_MOVES_LIBRARY_CARDS = (t.Draw, t.Mill, t.Surveil, t.Explore, t.Connive, t.Cascade, t.Hideaway)
_MOVES_CARDS = (t.Move, t.Manifest, t.CastFree, t.MayCast)
_IN_A_LIBRARY = (t.TopOfLibrary, t.BottomOfLibrary, t.DigUntil)


@cache
def adds_mana(effect: t.Effect) -> bool:
    return any(type(node) in ADDS_MANA for node in descendants(effect, t.Ability))


@cache
def is_mana_ability(ability: t.Ability) -> bool:
    """605.1."""
    if not isinstance(ability, t.Activated | t.Triggered) or not adds_mana(ability.effect):
        return False
    if any(isinstance(node, t.Target) for node in descendants(ability.effect, t.Ability)):
        return False
    if isinstance(ability, t.Triggered):
        return all(
            when.kind == EventKind.MANA or (when.kind == EventKind.ACTIVATE and "mana" in when.tags)
            for when in ability.when
        )
    return not any(isinstance(cost, t.LoyaltyCost) for cost in ability.costs) and not uses_a_library(ability)


@cache
def uses_a_library(whole: t.Activated | t.Cost) -> bool:
    """Whether it says to move a card to or from a library. What it leaves for later does not count."""
    nodes = descendants(whole, t.Ability)
    looks_there = any(isinstance(node, _IN_A_LIBRARY) or node is t.InZone(Zone.LIBRARY) for node in nodes)
    return any(
        isinstance(node, _MOVES_LIBRARY_CARDS)
        or (isinstance(node, t.Move) and node.to == Zone.LIBRARY)
        or (looks_there and isinstance(node, _MOVES_CARDS) and getattr(node, "what", None) is not t.This())
        or (isinstance(node, t.DigUntil) and node.exile)
        for node in nodes
    )
