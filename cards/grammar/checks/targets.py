"""Targets must be such as can be announced (115.1, 601.2c)."""

from __future__ import annotations

from apnap.cards.grammar.build import NESTED, conjuncts
from apnap.cards.grammar.parser import Refusal
from apnap.model import tree as t
from apnap.model.node import Node, children, descendants, find


def targets_need_no_cost(ability: t.Ability, face: t.Face) -> None:
    """601.5."""
    for each in descendants(ability):
        if isinstance(each, t.Activated | t.SpellEffect):
            totals = [one.total for one in find(each.effect, t.Divided, t.Ability) if isinstance(one.total, Node)]
            asked = [*find(each.effect, t.Target, t.Ability), *totals]
            if any(find(one, t.ThisWay) or find(one, t.AmountThisWay) for one in asked):
                raise Refusal("targets that depend on what is done later are not modelled")


def targets_are_announced(ability: t.Ability, face: t.Face) -> None:
    for static in find(ability, t.Static):
        if find(static, t.Target, (*NESTED, t.Delayed, t.Emblem)):
            raise Refusal("a static ability has no targets")
    for cost in find(ability, t.Perform):
        if find(cost, t.Target):
            raise Refusal("a cost has no targets")
    for target in find(ability, t.Target):
        if any(isinstance(each, t.Target | t.Targeted) and each.slot > target.slot for each in descendants(target)):
            raise Refusal("a target that is described by a later one is not modelled")


def _has_a_stray_demand(node: Node) -> bool:
    inner = list(children(node))
    if isinstance(node, t.Target | t.Chosen | t.Search):
        inner.remove(node.filter)
        for test in conjuncts(node.filter):
            inner += children(test) if isinstance(test, t.OfTheGroup) else [test]
    return isinstance(node, t.OfTheGroup) or any(map(_has_a_stray_demand, inner))


def groups_are_picked(ability: t.Ability, face: t.Face) -> None:
    """Anywhere else, what is asked of the objects together would go unheeded."""
    if find(ability, t.OfTheGroup) and _has_a_stray_demand(ability):
        raise Refusal("what is asked of several objects together is not modelled here")
    for node in descendants(ability):
        is_open = isinstance(node, t.Search) or (isinstance(node, t.Target | t.Chosen) and node.least == 0)
        if is_open and {t.Alike("name"), t.Alike("mana value")}.intersection(descendants(node)):
            raise Refusal('"the same" could be as each other or as something else')
