"""Sentences about whether an earlier instruction came off, where that is no plain option or cost."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import is_single
from apnap.cards.grammar.build import ON_FIELD, all_of
from apnap.cards.grammar.instructions.sentences import CLOSED, Passage, Sentence, link, whole_passage
from apnap.cards.grammar.parser import rule
from apnap.model import tree as t


def complied(passage: Passage, effect: t.Effect) -> Passage | None:
    """After "unless its controller pays", or a gift of control, "they do" has only one thing to stand for."""
    last = passage.parts[-1]
    if passage.open_branch:
        return None
    if isinstance(last, t.MayPay) and isinstance(last.otherwise, t.CounterSpell) and last.then is None:
        return passage.with_last(last.but(then=effect), "then") if last.who is not t.You() else None
    match last:
        case t.Apply(effect=t.Modify(what=what, changes=(t.SetController(to=who),)), duration=None) if is_single(what):
            has_it = t.Fits(what, all_of(ON_FIELD, t.ControlledBy(who)))
            return Passage((*passage.parts, t.If(has_it, effect)), "then") if is_single(who) else None
    return None


rule("sentence", "if they do , <statement_of_effect>", penalty=1)(lambda effect: Sentence("complied", effect))
link("complied")(lambda passage, sentence: complied(passage, sentence.effect))


@rule("passage", "<passage> . when they do , <^> <passage>", penalty=1)
@rule("paragraphs", "<paragraphs> . when they do , <^> <passage>", penalty=1)
def when_they_comply(passage: Passage, word: str, rest: Passage) -> Passage | None:
    effect = whole_passage(rest)
    joined = complied(passage, t.Reflexive(t.Triggered((), effect))) if effect and word != "if" else None
    return joined and joined._replace(open_branch=CLOSED)
