"""What "that much" and "that many" can mean where no instruction or event has an amount of its own."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Pronoun
from apnap.cards.grammar.build import conjuncts
from apnap.model import tree as t
from apnap.model.node import Node, rewrite

AMOUNT = frozenset({"amount"})


def is_settled(bound: t.Compare) -> bool:
    """Whether what a condition measures, as in "if it had two or more counters", is the same when it is read again."""
    of = getattr(bound.left, "of", None)
    is_past = isinstance(of, Pronoun) and of.past and isinstance(bound.left, t.CountersOn | t.Stat)
    is_spent = isinstance(bound.left, t.Paid) and bound.left.entry == "mana"
    return bound.op != "==" and (is_past or is_spent or isinstance(bound.left, t.AmountThisWay | t.Happened))


def stated_by(alternative: Node | None) -> t.Stat | None:
    """An alternative that is not taken does nothing, so its amount can only be the one that it states."""
    amount = alternative.amount if isinstance(alternative, t.Damage | t.GainLife | t.LoseLife) else None
    return amount if isinstance(amount, t.Stat) and isinstance(amount.of, t.Targeted | t.ThisWay) else None


def measured_of_a_spell(test: t.Filter, spell: t.Ref) -> t.Quantity | None:
    """What "a spell with ..." measures of its mana cost, which does not change once it has been cast."""
    found: list[t.Quantity] = []
    for part in conjuncts(test):
        match part:
            case t.Measures(stat="mana_value"):
                found.append(t.Stat("mana_value", spell))
            case t.Satisfies(condition=t.Compare(left=t.ManaSymbols(of=t.Candidate()) as symbols)):
                found.append(rewrite(symbols, lambda node: spell if node is t.Candidate() else node))
    return found[0] if len(found) == 1 else None
