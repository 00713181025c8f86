"""Kinds of spell and of permanent that trigger conditions ask for: "a Yeti or Otter creature spell"."""

from __future__ import annotations

from apnap.cards.grammar.build import CREATURE, ON_FIELD, all_of, any_of
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.model import tree as t
from apnap.model.node import find
from apnap.model.types import CREATURE_TYPES


@rule("head", "<type_choice> creature <=spell|spells>", penalty=1)
def creature_spell_of_either_type(types: t.Filter, word: str) -> Noun | None:
    are_creature_types = CREATURE_TYPES.issuperset(each.name for each in find(types, t.IsType))
    return Noun("spell", word == "spells", (types, CREATURE)) if are_creature_types else None


@rule("head", "<type> creature or <type> creature spell", penalty=1)
def either_kind_of_creature_spell(*names: str) -> Noun:
    return Noun("spell", False, (any_of(*map(t.IsType, names)), CREATURE))


@rule("described", "noncreature or <type> spell", "<type> or noncreature spell", penalty=1)
def noncreature_or_typed_spell(name: str) -> Noun:
    return Noun("spell", False, (any_of(t.Not(CREATURE), t.IsType(name)),))


@rule("qualifier", "with (a|an) <described> attached to it", penalty=1)
def with_an_attachment(attachment: Noun) -> t.Filter | None:
    test = attachment.located() if attachment.kind == "permanent" else None
    return test and t.Satisfies(t.Exists(t.Each(all_of(test, t.AttachedTo(t.Candidate())))))


_EVEN = t.Compare(t.Stat("power", t.Candidate()), "==", t.Stat("toughness", t.Candidate()))
phrases("qualifier", {"with power equal to its toughness": t.Satisfies(_EVEN)})
phrases("aim", {"a creature or player": any_of(all_of(ON_FIELD, CREATURE), t.IsPlayer())})


_ADVENTURE = (t.IsType("adventure"), any_of(t.IsType("instant"), t.IsType("sorcery")))
phrases("head", {"adventure instant or sorcery spell": Noun("spell", False, _ADVENTURE)})
