"""Checks of an ability against the rest of its card: what it relies on must be there."""

from __future__ import annotations

from collections.abc import Callable

from apnap.cards.grammar.parser import Refusal
from apnap.cards.grammar.variables import check_x
from apnap.model import tree as t
from apnap.model.node import descendants, find

_NESTED = (t.Grant, t.Face)
_CHOICES = {"color": {"color"}, "type": {"creature type", "basic land type"}, "name": {"name"}}


def _keywords_are_known(ability: t.Ability, face: t.Face) -> None:
    for keyword in find(ability, t.Keyword):
        if not keyword.means and keyword.name not in t.NATIVE_KEYWORDS:
            raise Refusal(f"{keyword.name} is not modelled")


def _links_are_made(ability: t.Ability, face: t.Face) -> None:
    """Linked abilities (607): a choice, an exiled card or a paid cost needs the ability that provides it."""
    own = descendants(ability, _NESTED)
    chosen = {choice.what for choice in find(face, t.Choose, _NESTED)}
    tags = [cost.tag for cost in descendants(face, _NESTED) if isinstance(cost, (t.AdditionalCost, t.AlternativeCost))]
    for node in descendants(ability):
        match node:
            case t.HasChosen(what=what):
                linked = bool(chosen & _CHOICES[what])
            case t.ChosenColor():
                linked = "color" in chosen
            case t.ChosenPlayer():
                linked = bool(chosen & {"player", "opponent"})
            case t.ExiledWithThis():
                linked = any(move.to == "exile" for move in find(face, t.Move, _NESTED))
            case t.TimesPaid(tag=tag):
                linked = tags.count(tag) == 1
            case _:
                continue
        if not linked or (node not in own and not isinstance(node, t.TimesPaid)):
            raise Refusal("it is linked to an ability that is missing or not understood")


def _targets_are_announced(ability: t.Ability, face: t.Face) -> None:
    for static in find(ability, t.Static):
        if find(static, t.Target, (*_NESTED, t.Delayed)):
            raise Refusal("a static ability has no targets")
    for branch in find(ability, t.If, _NESTED):
        targets = find(branch.then, t.Target, _NESTED)
        paid = find(branch.condition, t.TimesPaid)
        if targets and paid:
            raise Refusal("a target that is chosen only if a cost was paid is not modelled")
    for cost in find(ability, t.Perform):
        if find(cost, t.Target):
            raise Refusal("a cost has no targets")


def _auras_enchant(ability: t.Ability, face: t.Face) -> None:
    if t.Host() in descendants(ability, _NESTED) and not {"aura", "equipment"}.intersection(face.subtypes):
        raise Refusal("only an Aura or Equipment is attached to something")


CHECKS: list[Callable[[t.Ability, t.Face], None]] = [
    check_x,
    _keywords_are_known,
    _links_are_made,
    _targets_are_announced,
    _auras_enchant,
]


def check_ability(ability: t.Ability, face: t.Face) -> None:
    for check in CHECKS:
        check(ability, face)
