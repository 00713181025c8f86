"""An amount or a state must be one that can be worked out when the ability needs it."""

from __future__ import annotations

from apnap.cards.grammar.binding.x import check_x, read_later
from apnap.cards.grammar.build import NESTED
from apnap.cards.grammar.parser import Refusal
from apnap.model import tree as t
from apnap.model.node import descendants, find


def x_is_announced(ability: t.Ability, face: t.Face) -> None:
    """An X in an optional or alternative cost is announced as the spell is cast, like one in its mana cost."""
    ways = (t.AdditionalCost, t.AlternativeCost, t.MayCast, t.SetAside)
    costs = [node for node in descendants(face, NESTED) if isinstance(node, ways)]
    if any("X" in mana.symbols for cost in costs for mana in find(cost, t.ManaCost)):
        face = face.but(cost=(*(face.cost or ()), "X"))
    if not (isinstance(ability, t.Keyword) and ability.name in ("kicker", "madness", "miracle", "foretell")):
        check_x(ability, face)


def lasting_bounds_are_fixed(ability: t.Ability, face: t.Face) -> None:
    """With no X, the wording does not say whether a lasting rule counts once or whenever it applies (608.2h)."""
    for test in read_later(ability):
        if isinstance(test, t.Measures) and isinstance(test.amount, t.Quantity) and find(test.amount, t.Ref):
            raise Refusal("it is not clear when an amount in a lasting effect is worked out")


def states_are_states(ability: t.Ability, face: t.Face) -> None:
    if any(find(each.state, t.Paid) for each in find(ability, t.StateTriggered)):
        raise Refusal("the trigger condition is not understood")
