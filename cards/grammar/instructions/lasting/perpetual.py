"""Perpetual changes, and boons: wordings of digital cards, which the Comprehensive Rules do not define."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Subject, bare
from apnap.cards.grammar.build import THIS, Abilities, Effects
from apnap.cards.grammar.parser import rule
from apnap.cards.grammar.statics.predicates import changes_of, joined
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.node import descendants, find


@rule("action", "perpetually <predicates>")
def perpetually(effects: Effects) -> t.Effect | None:
    changes = changes_of(effects)
    if changes is None or any(isinstance(each, t.SetController) for each in changes):
        return None
    return t.Perpetually(t.Modify(Subject(), changes))


@rule("action", "perpetually <predicates> and perpetually <predicates>", penalty=-1)
def perpetually_both(first: Effects, second: Effects) -> t.Effect | None:
    return perpetually(joined(first, second))


@rule("clause", "<object's> base power perpetually becomes [equal to] <amount>")
def perpetual_power(what: t.Ref, amount: t.Amount) -> t.Effect:
    return t.Perpetually(t.Modify(what, (t.SetPT(amount, None),)))


@rule("order", "get a one-time boon with <quoted>")
def boon(abilities: Abilities) -> t.Effect | None:
    """It triggers once, whenever that may be, as a delayed ability does. Only the two sources would tell them apart."""
    ability = abilities[0]
    if len(abilities) > 1 or not isinstance(ability, t.Triggered) or ability.zones != (Zone.BATTLEFIELD,):
        return None
    has_a_source = THIS in descendants(bare(ability), t.Grant) or find(ability, t.Target, t.Grant)
    return None if has_a_source or ability.condition else t.Delayed(ability)
