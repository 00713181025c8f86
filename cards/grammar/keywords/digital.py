"""Intensity and double team, which are on digital cards alone."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Subject, with_subject
from apnap.cards.grammar.build import THIS, YOU, steps
from apnap.cards.grammar.keywords.parts import ATTACKS, keyword, triggered
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.model import tree as t

rule("keyword", "starting intensity <integer>")(lambda value: keyword("starting intensity", t.StartingIntensity(value)))
rule("amount", "<object's> intensity")(t.Intensity)


@rule("action", "(intensifies|intensify) by <number>")
def intensify(by: t.Amount) -> t.Effect:
    return t.Perpetually(t.Modify(Subject(), (t.Intensified(by),)))


@rule("clause", "[all] <noun> (intensifies|intensify) by <number>", penalty=1)
def all_intensify(noun: Noun, by: t.Amount) -> t.Effect | None:
    """Where no zone is named, it is wherever they are."""
    if noun.kind != "card" or noun.zone or not noun.plural or t.OwnedBy(YOU) not in noun.tests:
        return None
    return with_subject(intensify(by), t.Each(noun.anywhere()))


_BOTH = t.Together((THIS, t.ThisWay("conjured")))
_DOUBLING = steps(t.ConjureDuplicate(), t.Perpetually(t.Modify(_BOTH, (t.LoseKeyword("double team"),))))
phrases("keyword", {"double team": keyword("double team", triggered(ATTACKS, _DOUBLING))})
phrases("head", {"chorus cards": Noun("card", True, (t.IsType("chorus"),))})  # a type that the rules do not list
