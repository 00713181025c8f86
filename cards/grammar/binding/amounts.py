"""Amounts that only the rest of the ability explains: "the difference", "that damage", a half, another spell's X."""

from __future__ import annotations

from typing import TypeVar

from apnap.cards.grammar.binding.placeholders import Placeholder, substitute
from apnap.cards.grammar.binding.x import read_later, uses_x
from apnap.cards.grammar.build import NESTED, conjuncts, times
from apnap.cards.grammar.parser import Refusal
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.node import Node, descendants, find, rewrite

_N = TypeVar("_N", bound=Node)
_CAUSES = {EventKind.DAMAGE: t.Damage, EventKind.GAIN_LIFE: t.GainLife, EventKind.SCRY: t.Scry}


class Difference(Placeholder, t.Quantity):
    """Between the two amounts that a condition has just compared."""


class OfTheEvent(Placeholder, t.Quantity):
    """The amount of the event, of this kind, that triggered the ability."""

    kind: EventKind


class Unrounded(Placeholder, t.Quantity):
    """Half of an amount. The text must go on to say how it is rounded (107.1a)."""

    of: t.Amount


def rounded(tree: _N, way: str) -> _N | None:
    """None if there is nothing to round."""
    result: _N = rewrite(tree, lambda node: t.Half(node.of, way == "up") if isinstance(node, Unrounded) else node)
    return None if result is tree else result


def settle_amounts(ability: t.Ability) -> t.Ability:
    """Call once pronouns are settled. What cannot be explained is left as it is, and so refuses the line."""
    settled: t.Ability = rewrite(ability, _settled)
    return settled


def _settled(node: Node) -> Node:
    if isinstance(node, t.Triggered):
        node = _with_x_of_the_spell(_with_event_amounts(node))
    if isinstance(node, t.If | t.Triggered | t.Static) and node.condition and Difference() in descendants(node):
        field = "then" if isinstance(node, t.If) else "effect"
        governed = getattr(node, field)
        # Each instruction that came between could change the amounts.
        first = governed.steps[0] if isinstance(governed, t.Steps) else governed
        if (gap := _gap(node.condition)) is not None:
            return node.but(**{field: substitute(governed, first, substitute(first, Difference(), gap))})
    return node


def _gap(condition: t.Condition) -> t.Amount | None:
    match rewrite(condition, lambda part: t.Targeted(part.slot) if isinstance(part, t.Target) else part):
        case t.Fits(ref=what, filter=t.Measures(stat=stat, op=">", amount=amount)):
            return t.Plus((t.Stat(stat, what), times(-1, amount)))
        case t.Compare(left=more, op=">", right=less) | t.Compare(left=less, op="<", right=more):
            return t.Plus((more, times(-1, less)))
    return None


def _with_event_amounts(trigger: t.Triggered) -> t.Triggered:
    for asked in set(find(trigger, OfTheEvent, NESTED)):
        is_of_it = bool(trigger.when) and all(event.kind == asked.kind for event in trigger.when)
        rivals = [each for each in descendants(trigger.effect, NESTED) if isinstance(each, _CAUSES[asked.kind])]
        if not is_of_it or asked in read_later(trigger) or any(asked not in descendants(each) for each in rivals):
            raise Refusal("it is not clear which amount is meant")
        trigger = substitute(trigger, asked, t.EventAmount())
    return trigger


def _with_x_of_the_spell(trigger: t.Triggered) -> t.Triggered:
    """An ability that speaks of the X in a spell's mana cost uses that spell's X (107.3e)."""
    spells = [event.subject for event in trigger.when if event.kind == EventKind.CAST and event.subject]
    about_x = len(spells) == len(trigger.when) == 1 and t.Status("x_in_mana_cost") in conjuncts(spells[0])
    if not about_x or not uses_x(trigger.effect) or find(trigger.effect, t.Delayed) or t.X() in read_later(trigger):
        return trigger
    return substitute(trigger, t.X(), t.XOf(t.Role("subject")))
