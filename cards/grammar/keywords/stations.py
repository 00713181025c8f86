"""The station keyword (702.184)."""

from __future__ import annotations

from apnap.cards.grammar.build import CREATURE, IS_THIS, ON_FIELD, THIS, YOU, all_of
from apnap.cards.grammar.keywords.general import keyword
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.model import tree as t
from apnap.model.tree.keywords import StationsByToughness, StationValue

_CREW = all_of(ON_FIELD, CREATURE, t.ControlledBy(YOU), t.Not(t.Status("tapped")), t.Not(IS_THIS))
_CHARGE = t.PutCounters(THIS, "charge", StationValue(t.ThisWay("tapped")))
_STURDY = t.Compare(t.Stat("toughness", t.Candidate()), ">", t.Stat("power", t.Candidate()))

phrases(
    "keyword",
    {"station": keyword("station", t.Activated((t.Perform(t.Tap(t.Chosen(_CREW))),), _CHARGE, as_sorcery=True))},
)
phrases("qualifier", {"with toughness greater than its power": t.Satisfies(_STURDY)})


@rule("statement", "each <noun> stations permanents using its toughness rather than its power")
def stations_by_toughness(noun: Noun) -> tuple[t.Continuous, ...] | None:
    who = noun.located()
    return (StationsByToughness(who),) if who and noun.kind == "permanent" else None
