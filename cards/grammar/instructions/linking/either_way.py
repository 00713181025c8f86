"""Sentences about whether an earlier instruction came off, where that is no plain option or cost."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention, Pronoun, bare, is_single
from apnap.cards.grammar.build import ON_FIELD, all_of, instructions
from apnap.cards.grammar.instructions.sentences import CLOSED, Passage, Sentence, link, whole_passage
from apnap.cards.grammar.parser import rule
from apnap.model import tree as t
from apnap.model.node import find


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
            parts = (*passage.parts[:-1], t.Attempt(last), t.If(has_it, effect))
            return Passage(parts, "then") if is_single(who) else None
    return None


rule("sentence", "if they do , <statement_of_effect>", penalty=1)(lambda effect: Sentence("complied", effect))
link("complied")(lambda passage, sentence: complied(passage, sentence.effect))


@rule("passage", "<passage> . when they do , <^> <passage>", penalty=1)
@rule("paragraphs", "<paragraphs> . when they do , <^> <passage>", penalty=1)
def when_they_comply(passage: Passage, word: str, rest: Passage) -> Passage | None:
    effect = whole_passage(rest)
    joined = complied(passage, t.Reflexive(t.Triggered((), effect))) if effect and word != "if" else None
    return joined and joined._replace(open_branch=CLOSED)


def _places_it(effect: t.Effect) -> bool:
    """Whether it offers or says to put, somewhere, the one card that is being talked about."""
    move = effect.action if isinstance(effect, t.May) and not (effect.then or effect.otherwise) else effect
    what = getattr(move, "what" if isinstance(move, t.Move) else "cards", None)
    is_named = isinstance(what, Pronoun) or (isinstance(what, Mention) and not find(what, t.Filter))
    return isinstance(move, t.Move | t.MayCast) and is_named and isinstance(what, t.Ref) and is_single(what)


rule("sentence", "(otherwise|if you don't) , <statement_of_effect>", penalty=1)(lambda effect: Sentence("left", effect))


@link("left")
def _if_it_is_left(passage: Passage, sentence: Sentence) -> Passage | None:
    """A card that may go one way on a condition goes the other way if it does not, for either reason."""
    *before, last = instructions(passage.parts[-1])
    effect = sentence.effect
    if not isinstance(last, t.If) or last.otherwise or not isinstance(last.then, t.May) or before:
        return None
    is_one_of_several = any(isinstance(bare(part), t.If) for part in passage.parts[:-1])
    if is_one_of_several or not _places_it(last.then) or not _places_it(effect):
        return None
    return passage.with_last(last.but(then=last.then.but(otherwise=effect), otherwise=effect))
