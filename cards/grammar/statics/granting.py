"""Abilities that one object gets from another, and the names in them (201.5a, 201.5b)."""

from __future__ import annotations

from apnap.cards.grammar.binding.antecedents import READING_ORDER
from apnap.cards.grammar.binding.consistency import CHECKS
from apnap.cards.grammar.binding.placeholders import Subject, is_single
from apnap.cards.grammar.parser import Refusal, phrases, rule
from apnap.model import tree as t
from apnap.model.node import Node, children, descendants
from apnap.model.tree.identity import GainActivated, Giver

# How `words` writes a card's own name inside quotation marks.
phrases("object", {"«»": Giver()})


def _strays(node: Node) -> bool:
    """Whether a `Giver` is anywhere but in a count that a static ability of a created token makes of its counters."""
    if isinstance(node, t.CreateTokens) and isinstance(node.token, t.Face):
        statics = [each for each in node.token.abilities if isinstance(each, t.Static)]
        counts = [part for each in statics if isinstance(each.effect, t.Modify) for part in descendants(each, t.Grant)]
        users = [part for part in descendants(node.token) if Giver() in children(part)]
        if all(isinstance(part, t.CountersOn) and part in counts for part in users):
            return any(_strays(part) for part in children(node) if part is not node.token)
    return node is Giver() or any(map(_strays, children(node)))


def _givers_are_creators(ability: t.Ability, face: t.Face) -> None:
    if Giver() in descendants(ability) and _strays(ability):
        raise Refusal("a granted ability that names the card that grants it is not modelled")


CHECKS.append(_givers_are_creators)


@rule("action", "gain(s) all activated abilities of <objects> <duration>")
def gains_activated(giver: t.Ref, duration: t.Duration) -> t.Effect | None:
    return GainActivated(Subject(), giver, duration) if is_single(giver) else None


READING_ORDER[GainActivated] = ("what", "of")
