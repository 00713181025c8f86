"""Giving up the ability that is resolving, and leave to end its effect (116.2c)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import bare, substitute
from apnap.cards.grammar.build import Costs, instructions
from apnap.cards.grammar.instructions.sentences import Passage, Sentence, link
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.statics.predicates import changed
from apnap.model import tree as t

phrases("predicate", {"lose(s) this ability": changed(t.LoseThisAbility())})


@rule("sentence", "you may pay <mana_payment> to end this effect")
def may_end(costs: Costs) -> Sentence:
    return Sentence("may end", costs)


@link("may end")
def _may_end(passage: Passage, sentence: Sentence) -> Passage | None:
    """The effect must be the one that the ability begins with, on its own source."""
    start = instructions(passage.parts[0])[0]
    effect = start.effect if isinstance(start, t.Apply) and start.duration is None else None
    if not isinstance(effect, t.Modify) or bare(effect.what) is not t.This() or passage.open_branch:
        return None
    if t.LoseThisAbility() not in effect.changes:
        return None
    leave = t.Grant(t.Activated((*sentence.effect, t.AsSpecialAction()), t.EndThisEffect()))
    return Passage(substitute(passage.parts, effect, effect.but(changes=(*effect.changes, leave))))
