"""Mutate (702.140)."""

from __future__ import annotations

from apnap.cards.grammar.build import CREATURE, IS_YOU, ON_FIELD, THIS, Abilities, Costs, Effects, all_of
from apnap.cards.grammar.keywords.parts import keyword
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.parties import PARTY
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone

_HOST = all_of(ON_FIELD, CREATURE, t.Not(t.IsType("human")), t.OwnedBy(t.OwnerOf(THIS)))

phrases("keyword_name", {"mutate": "mutate"})
phrases("happening", {"mutate(s)": t.When(EventKind.MUTATE, PARTY)})
phrases(
    "ability",
    {"you may cast ~ from your graveyard using its mutate ability": (t.CastFrom(Zone.GRAVEYARD, using="mutate"),)},
)
rule("tally", "times <object> has mutated")(t.TimesMutated)


@rule("keyword", "mutate <keyword_cost>")
def mutate(costs: Costs) -> Abilities:
    return keyword("mutate", t.AlternativeCost(costs, "mutate"), t.Merges(_HOST))


@rule("statement", "each <noun> you cast costs <symbol> less to cast if it has <keyword_name>", penalty=-3)
def cheaper_with_a_keyword(noun: Noun, symbol: str, name: str) -> Effects | None:
    casting = t.When(EventKind.CAST, all_of(noun.anywhere(), t.HasKeyword(name)), player=IS_YOU)
    return (t.CostChange(casting, -int(symbol)),) if noun.kind == "spell" and symbol.isdigit() else None
