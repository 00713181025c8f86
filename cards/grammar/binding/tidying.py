"""Puts a node into its final form, once its parts have been resolved."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import (
    ExiledWith,
    TargetsApart,
    WhereX,
    substitute,
)
from apnap.cards.grammar.binding.x import define_x
from apnap.cards.grammar.build import THIS, all_of, any_of, steps
from apnap.model import tree as t
from apnap.model.node import Node, find, rewrite


def tidy(node: Node) -> Node:
    match node:
        case t.Is(ref=t.Each(filter=test)):
            return test
        case t.Is(ref=t.Together(parts=refs)):
            return any_of(*(ref.filter if isinstance(ref, t.Each) else t.Is(ref) for ref in refs))
        case ExiledWith(of=t.This()):
            return t.ExiledWithThis()
        case t.AllOf(parts=parts):
            return all_of(*parts)
        case t.AnyOf(parts=parts):
            return any_of(*parts)
        case t.Steps(steps=parts):
            return steps(*parts)
        case t.Modify(what=t.This()) | t.BecomeCopy(what=t.This()) | t.EntersAsCopyExcept() if not find(node, t.Face):
            given: Node = rewrite(node, _given_to_itself)
            return given
        case WhereX(effect=effect, amount=amount, lasting=lasting):
            return define_x(effect, amount, lasting)
        case TargetsApart(modal=modal):
            return _with_different_targets(modal)
    return node


def _with_different_targets(modal: t.Modal) -> t.Modal:
    targets = find(modal, t.Target, t.Ability)
    for target in targets:
        earlier = sorted({each.slot for each in targets if each.slot < target.slot})
        modal = substitute(modal, target, target.but(other_than=tuple(earlier)))
    return modal


def _given_to_itself(node: Node) -> Node:
    """In an ability that an object gives itself, its name is itself (201.5a)."""
    return rewrite(node, lambda part: THIS if part is t.Giver() else part) if isinstance(node, t.Grant) else node
