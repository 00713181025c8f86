"""Removing the counters that a condition has just counted."""

from __future__ import annotations

from apnap.cards.grammar.build import steps
from apnap.cards.grammar.instructions.sentences import Sentence
from apnap.cards.grammar.parser import phrases, rule
from apnap.model import tree as t

phrases("those_counters", {"(all of them [from it]|them all|those counters|them)": True})
rule("and_more", "(and|,|, and|, then) <clauses>")(lambda effect: effect)


def removal(condition: t.Condition, more: t.Effect | None) -> t.Effect | None:
    match condition:
        case t.Compare(left=t.CountersOn(of=of, kind=str(kind)), op=">="):
            return steps(t.RemoveCounters(of, kind, None), *filter(None, [more]))
    return None


@rule("sentence", "[then] if <condition> , remove <those_counters> [<and_more>]", penalty=1)
def remove_them_if(condition: t.Condition, _: bool, more: t.Effect | None) -> Sentence | None:
    effect = removal(condition, more)
    return Sentence("if", effect, condition) if effect else None
