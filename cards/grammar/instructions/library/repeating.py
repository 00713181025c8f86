"""Repeating a process, which is all that the paragraph has said so far."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Pronoun, bare
from apnap.cards.grammar.build import YOU, instructions, steps
from apnap.cards.grammar.instructions.sentences import CLOSED, Passage, Sentence, link, whole_passage
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.node import Node, find, rewrite

phrases("order", {"repeat this process": t.Again()})
phrases("more_rounds", {"once": 1})
same("more_rounds", "<number> more times")


def _ends_in_again(effect: t.Effect) -> bool:
    last = instructions(effect)[-1]
    if isinstance(last, t.If | t.May | t.MayPay | t.Attempt):
        return any(_ends_in_again(branch) for branch in (last.then, last.otherwise) if branch)
    return isinstance(last, t.Again)


@rule("effect", "<paragraphs>", penalty=-1)
def process(passage: Passage) -> t.Effect | None:
    effect = whole_passage(passage)
    if effect is None or len(find(effect, t.Again)) != 1 or find(effect, t.Process):
        return None
    return t.Process(effect) if _ends_in_again(effect) else None


@rule("sentence", "[then] [if <condition> ,] repeat this process <more_rounds>")
def repeat_so_often(condition: t.Condition | None, more: t.Amount) -> Sentence:
    return Sentence("repeated", more + 1 if isinstance(more, int) else t.Plus((more, 1)), condition)


phrases("sentence", {"you may repeat this process any number of times": Sentence("repeated at will", YOU)})
rule("sentence", "<player> may repeat this process as many times as they choose")(
    lambda who: Sentence("repeated at will", who)
)


@link("repeated")
def _repeated(passage: Passage, sentence: Sentence) -> Passage | None:
    body = whole_passage(passage)
    again = t.If(sentence.condition, t.Again()) if sentence.condition else t.Again()
    return Passage((t.Process(steps(body, again), sentence.effect),), CLOSED) if body else None


@link("repeated at will")
def _repeated_at_will(passage: Passage, sentence: Sentence) -> Passage | None:
    body = whole_passage(passage)
    return Passage((t.Process(steps(body, t.Again(sentence.effect))),), CLOSED) if body else None


def _is_they(node: Node) -> bool:
    return isinstance(node, Pronoun) and node.personal


@rule("effect", "starting with you , <clause> . repeat this process until no one puts a card onto the battlefield")
def round_after_round(clause: t.Effect) -> t.Effect | None:
    """Each player acts before the next decides, and whoever passes may act in a later round."""
    offer = bare(clause)
    if not isinstance(offer, t.EachMay) or not isinstance(offer.action, t.Move) or offer.action.to != Zone.BATTLEFIELD:
        return None
    each = t.Role("each")
    move = rewrite(offer.action, lambda part: each if part is t.Role("willing") or _is_they(part) else part)
    turn = t.May(move, t.Again(), who=each)
    return t.StartingWithYou(t.Process(t.ForEach(offer.who, turn)))
