"""Sentences that hang on the one before with a further twist: "if you do and ...", "you may instead ..."."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Earlier, Mention, Pronoun
from apnap.cards.grammar.build import instructions, steps
from apnap.cards.grammar.instructions.clauses import for_each, you_do
from apnap.cards.grammar.instructions.sentences import Passage, Sentence, link
from apnap.cards.grammar.parser import rule
from apnap.model import tree as t
from apnap.model.node import find


@rule("sentence", "if you do and <condition> , <statement_of_effect>", penalty=1)
def if_you_do_and(condition: t.Condition, effect: t.Effect) -> Sentence:
    return Sentence("did", t.If(condition, effect))


@rule("sentence", "if <condition> , you may instead <order>", penalty=1)
def may_instead(condition: t.Condition, order: t.Effect) -> Sentence | None:
    effect = you_do(order)
    return Sentence("other counters", effect, condition) if isinstance(effect, t.PutCounters) else None


@link("other counters")
def _other_counters(passage: Passage, sentence: Sentence) -> Passage | None:
    """Whoever declines is left with the first instruction, whose target is chosen either way (601.2c)."""
    old, new = passage.parts[-1], sentence.effect
    if passage.open_branch or not isinstance(old, t.PutCounters) or find(new, t.Target) or sentence.condition is None:
        return None
    either = t.If(sentence.condition, t.May(new, otherwise=old), old)
    is_aimed = isinstance(old.on, Mention) and isinstance(old.on.ref, t.Target)
    return passage.with_last(steps(t.Select(old.on), either)) if is_aimed else None


@rule("instruction", "for each <tally> , <clause> and <clause>", penalty=2)
def both_for_each(count: t.Amount, first: t.Effect, second: t.Effect) -> t.Effect | None:
    """Only of what was done earlier, whose number the first of the two cannot change."""
    both = steps(first, second)
    names_objects = any(each.noun != "player" for each in find(both, Pronoun)) or find(both, t.Target)
    is_settled = isinstance(count, t.Count) and bool(find(count, Earlier))
    scaled = [
        for_each(each, count) for each in instructions(both) if isinstance(each, t.GainLife | t.LoseLife | t.AddMana)
    ]
    if names_objects or not is_settled or len(scaled) != 2 or None in scaled:
        return None
    return steps(*filter(None, scaled))
