"""Instructions that act on half of something, and the words that say how a half is rounded (107.1a)."""

from __future__ import annotations

from apnap.cards.grammar.binding.amounts import Unrounded, rounded
from apnap.cards.grammar.binding.placeholders import Subject
from apnap.cards.grammar.build import cards_in
from apnap.cards.grammar.instructions.sentences import Passage, Sentence, link
from apnap.cards.grammar.parser import rule
from apnap.cards.grammar.phrases.references import chosen
from apnap.cards.grammar.phrases.verbs import verb
from apnap.model import tree as t
from apnap.model.enums import Zone

for _category in ("order", "deed", "action", "damage"):
    rule(_category, f"<{_category}> , rounded <=up|down>")(rounded)


@rule("damage", "half <count> damage , rounded <=up|down> , to <recipients>")
def half_the_damage(amount: t.Amount, way: str, to: t.Ref) -> t.Effect:
    return t.Damage(Subject(), t.Half(amount, way == "up"), to)


@verb("discard <@> half the cards in (your|their) hand")
def discard_half(at: int) -> t.Effect:
    half = Unrounded(t.Count(t.Each(cards_in(Zone.HAND, t.Role("chooser")))))
    return t.Discard(chosen(at, (half, half), cards_in(Zone.HAND, Subject())))


@rule("sentence", "round <=up|down> each time")
def each_time(way: str) -> Sentence:
    return Sentence("rounding", way)


@link("rounding")
def _rounding(passage: Passage, sentence: Sentence) -> Passage | None:
    parts = tuple(rounded(part, sentence.effect) or part for part in passage.parts)
    return None if parts == passage.parts else passage._replace(parts=parts)
