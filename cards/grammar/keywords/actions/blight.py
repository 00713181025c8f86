"""Blight (701.68)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention, substitute
from apnap.cards.grammar.build import CREATURE, ON_FIELD, YOUR_CREATURE, all_of
from apnap.cards.grammar.instructions.sentences import Passage, whole_passage
from apnap.cards.grammar.parser import rule
from apnap.model import tree as t
from apnap.model.node import descendants, find

_BLIGHTED = t.Role("blighted creature")


@rule("order", "blight <number>")
def blight(count: t.Amount) -> t.Effect:
    return t.PutCounters(t.Chosen(YOUR_CREATURE), "-1/-1", count)


@rule("clause", "<players> blights <integer>")
def others_blight(who: t.Ref, count: int) -> t.Effect:
    own = all_of(ON_FIELD, CREATURE, t.ControlledBy(t.Role("chooser")))
    return t.Blight(t.Chosen(own, by=who), count)


rule("object", "<@> the blighted creature")(lambda at: Mention(_BLIGHTED, at, noun="creature"))


@rule("effect", "<paragraphs>", penalty=-1)
def naming_the_blighted(passage: Passage) -> t.Effect | None:
    """The creature is labelled only where something asks for it (701.68c)."""
    effect = whole_passage(passage)
    if effect is None or _BLIGHTED not in descendants(effect):
        return None
    found = [each for each in find(effect, t.PutCounters) if each is blight(each.count)]
    return (
        substitute(effect, found[0], found[0].but(on=t.Labelled(_BLIGHTED.name, found[0].on)))
        if len(found) == 1
        else None
    )
