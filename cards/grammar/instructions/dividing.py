"""Dividing damage or counters among targets (601.2d)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import UNNUMBERED, Mention, Subject
from apnap.cards.grammar.instructions.sentences import Passage, Sentence, link
from apnap.cards.grammar.parser import rule
from apnap.cards.grammar.phrases.references import ANY_TARGET, Span
from apnap.model import tree as t
from apnap.model.node import descendants


@rule("sharers", "<@> <how_many> targets")
def any_targets(at: int, span: Span) -> t.Ref:
    return Mention(t.Target(UNNUMBERED, ANY_TARGET, *span), at, "many")


@rule("sharers", "<objects>")
def target_objects(what: t.Ref) -> t.Ref | None:
    return what if isinstance(what, Mention) and isinstance(what.ref, t.Target) else None


@rule("action", "deal(s) <count> damage divided as you choose among <sharers>")
@rule("action", "deal(s) damage equal to <amount> divided as you choose among <sharers>")
def divide_damage(total: t.Amount, among: t.Ref) -> t.Effect:
    return t.Divided(total, among, source=Subject())


@rule("order", "distribute <counters> among <sharers>")
def distribute(counters: tuple[str, t.Amount], among: t.Ref) -> t.Effect:
    return t.Divided(counters[1], among, counter=counters[0])


@rule(
    "sentence",
    "if <condition> , (~|it) deals <count> damage divided as you choose among (them|those permanents and/or players)"
    " instead",
)
def more_to_divide(condition: t.Condition, total: t.Amount) -> Sentence | None:
    """The division is announced with the targets, so the condition must be known by then (601.2d)."""
    known = all(isinstance(part, t.X | t.TimesPaid | t.Compare) for part in descendants(condition))
    return Sentence("more to divide", total, condition) if known else None


@link("more to divide")
def _more_to_divide(passage: Passage, sentence: Sentence) -> Passage | None:
    last = passage.parts[-1]
    if type(last) is not t.Divided or last.source is None or sentence.condition is None:
        return None
    return passage.with_last(last.but(total=t.EitherAmount(sentence.condition, sentence.effect, last.total)))
