"""Characteristic-defining abilities (604.3)."""

from __future__ import annotations

from apnap.cards.grammar.build import THIS, Abilities, Effects
from apnap.cards.grammar.parser import rule
from apnap.cards.grammar.statics.predicates import changes_of
from apnap.model import tree as t
from apnap.model.types import CARD_TYPES, SUPERTYPES


def defining(*changes: t.Change) -> t.Ability:
    return t.Static(t.Modify(THIS, changes), zones=t.EVERYWHERE, defining=True)


@rule("ability", "~ 's <=power|toughness|power and toughness> (is|are each) equal to <amount>")
def defined_size(which: str, amount: t.Amount) -> Abilities:
    return (defining(t.SetPT(amount if "power" in which else None, amount if "toughness" in which else None)),)


def _defines(change: t.Change) -> bool:
    subtypes = isinstance(change, t.AddTypes) and (CARD_TYPES | SUPERTYPES).isdisjoint(change.names)
    return subtypes or isinstance(change, t.SetColors)


@rule("ability", "~ is also (a|an) <type_list> and <type>")
def is_also(names: tuple[str, ...], last: str) -> Abilities | None:
    change = t.AddTypes((*names, last))
    return (defining(change),) if _defines(change) else None


@rule("ability", "~ <predicates>", penalty=-1)
def defines_itself(effects: Effects) -> tuple[t.Ability, ...] | None:
    changes = changes_of(effects)
    return (defining(*changes),) if changes and all(map(_defines, changes)) else None


@rule("ability", "~ 's power is equal to <amount> and its toughness is equal to that number plus <number>")
def defines_both(amount: t.Amount, more: int) -> tuple[t.Ability, ...]:
    return (defining(t.SetPT(amount, t.Plus((amount, more)))),)
