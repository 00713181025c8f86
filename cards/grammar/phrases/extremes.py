"""The greatest and the least: "with the lowest toughness among creatures"."""

from __future__ import annotations

from apnap.cards.grammar.build import YOU, all_of, times
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.model import tree as t

_EXTREME = "the <=greatest|highest|least|lowest> <stat>"

phrases(
    "amount",
    {"the highest life total among [all] players": t.Greatest(t.Stat("life", t.Candidate()), t.Each(t.IsPlayer()))},
)


def _extreme(how: str, name: str, among: t.Ref) -> t.Amount:
    if how in ("greatest", "highest"):
        return t.Greatest(t.Stat(name, t.Candidate()), among)
    return times(-1, t.Greatest(times(-1, t.Stat(name, t.Candidate())), among))


@rule("qualifier", f"with {_EXTREME} among <group>")
def with_the_most(how: str, name: str, among: t.Ref) -> t.Filter:
    return t.Measures(name, "==", _extreme(how, name, among))


@rule("fact", f"you control the <noun> with {_EXTREME} or tied for {_EXTREME}")
def controls_the_most(noun: Noun, how: str, name: str, *again: str) -> t.Condition | None:
    test = noun.located()
    if test is None or again != (how, name):
        return None
    return t.Exists(t.Each(all_of(test, t.ControlledBy(YOU), with_the_most(how, name, t.Each(test)))))


@rule("amount", "the <=greatest|highest> <stat> among your commanders")
def among_your_commanders(how: str, name: str) -> t.Amount:
    """They count in every zone."""
    return _extreme(how, name, t.Each(all_of(t.Status("commander"), t.OwnedBy(YOU))))
