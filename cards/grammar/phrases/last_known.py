"""What an object was, just before it left (608.2h)."""

from __future__ import annotations

from apnap.cards.grammar.binding.implied import Deceased
from apnap.cards.grammar.binding.placeholders import Pronoun
from apnap.cards.grammar.build import ON_FIELD, YOU, all_of
from apnap.cards.grammar.parser import rule
from apnap.cards.grammar.phrases.comparisons import Comparison
from apnap.cards.grammar.phrases.conditions import compare
from apnap.model import tree as t
from apnap.model.node import find


@rule("fact", "<object> <=has|had> <stat> <comparison>")
def measures(what: t.Ref, tense: str, name: str, comparison: Comparison) -> t.Condition:
    return t.Fits(what if tense == "has" else _formerly(what), t.Measures(name, *comparison))


def _formerly(what: t.Ref) -> t.Ref:
    return what.but(past=True) if isinstance(what, Pronoun) else what


@rule("fact", "<object> was <state>", penalty=1)
def was(what: t.Ref, test: t.Filter) -> t.Condition | None:
    return None if find(test, t.InZone) else t.Fits(_formerly(what), test)


@rule("fact", "<object> wasn't <state>", penalty=1)
def was_not(what: t.Ref, test: t.Filter) -> t.Condition | None:
    return was(what, all_of(t.IsObject(), t.Not(test)))


@rule("fact", "<object's> <stat> was <comparison>")
def measured(what: t.Ref, name: str, comparison: Comparison) -> t.Condition:
    return compare(t.Stat(name, _formerly(what)), comparison)


@rule("fact", "<object> had <bound> [<counter_kind>] counter(s) on it")
def had_counters(what: t.Ref, bound: Comparison, kind: str | None) -> t.Condition:
    return compare(t.CountersOn(_formerly(what), kind), bound)


@rule(
    "fact",
    "<object> had [a|an] [<counter_kind>] counters on it",
    "<object> had (a|an) [<counter_kind>] counter on it",
)
def had_some_counters(what: t.Ref, kind: str | None) -> t.Condition:
    return had_counters(what, (">=", 1), kind)


@rule("fact", "you <=control|controlled> <object>")
def you_control_it(tense: str, what: t.Ref) -> t.Condition:
    yours = t.ControlledBy(YOU)
    return t.Fits(what, all_of(ON_FIELD, yours)) if tense == "control" else t.Fits(_formerly(what), yours)


rule("tally", "[<counter_kind>] counters <object> had on it")(lambda kind, what: t.CountersOn(_formerly(what), kind))


@rule("fact", "<object> didn't have <having>")
def lacked(what: t.Ref, test: t.Filter) -> t.Condition:
    return t.Fits(_formerly(what), all_of(t.IsObject(), t.Not(test)))


rule("object", "the creature that died")(Deceased)
