"""Sentences whose condition leans on the one before: "if it entered ...", "if it doesn't"."""

from __future__ import annotations

from apnap.cards.grammar.build import YOU, all_of, entering, instructions, steps
from apnap.cards.grammar.instructions.sentences import CLOSED, Passage, Sentence, go_on, link
from apnap.cards.grammar.parser import rule
from apnap.cards.grammar.phrases.history.objects import happened
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.node import find


@rule("sentence", "if <object> entered under your control , <statement_of_effect>")
def if_it_is_yours(what: t.Ref, effect: t.Effect) -> Sentence:
    return Sentence("whose it is", effect, happened(entering(all_of(t.Is(what), t.ControlledBy(YOU)))))


@link("whose it is")
def _after_its_return(passage: Passage, sentence: Sentence) -> Passage | None:
    """If the return is delayed, so is this."""
    assert sentence.condition
    *before, last = instructions(passage.parts[-1])
    match last:
        case t.Move(to=Zone.BATTLEFIELD):
            return go_on(passage, sentence._replace(link="if"))
        case t.Delayed(ability=t.Triggered(effect=t.Move(to=Zone.BATTLEFIELD) as move) as later):
            whole = later.but(effect=steps(move, t.If(sentence.condition, sentence.effect)))
            return None if passage.open_branch else passage.with_last(steps(*before, last.but(ability=whole)), CLOSED)
    return None


@rule("sentence", "if it (doesn't|isn't) , <statement_of_effect>", penalty=1)
def if_it_is_not_so(effect: t.Effect) -> Sentence:
    return Sentence("not so", effect)


@link("not so")
def _when_it_is_not_so(passage: Passage, sentence: Sentence) -> Passage | None:
    last = passage.parts[-1]
    if not isinstance(last, t.If) or last.otherwise or find(last.then, t.May):
        return None
    if find(last.condition, t.Untrue):
        return None  # it is not clear which of the two is denied
    return passage.with_last(last.but(otherwise=sentence.effect), "otherwise")
