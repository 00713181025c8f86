"""Durations that last "for as long as" a permanent stays in some state (611.2b)."""

from __future__ import annotations

from apnap.cards.grammar.binding.implied import Implied
from apnap.cards.grammar.binding.placeholders import Pronoun, bare
from apnap.cards.grammar.build import ON_FIELD, YOU, all_of
from apnap.cards.grammar.parser import rule
from apnap.model import tree as t
from apnap.model.enums import Until
from apnap.model.node import find


@rule("abiding", "<object> (remains|is) <state>", "<object> has <having>")
def stays(what: t.Ref, test: t.Filter) -> t.Fits | None:
    """Once it has left the battlefield it is in no state, whatever was last known of it."""
    elsewhere = set(find(test, t.InZone, t.Ref)) - {ON_FIELD}
    is_vague = isinstance(what, Pronoun) and what.noun == "object"
    return None if elsewhere else t.Fits(Implied(what) if is_vague else what, all_of(ON_FIELD, test))


rule("abiding", "you control <object>")(lambda what: stays(what, t.ControlledBy(YOU)))


@rule("abiding", "<abiding> and <abiding>")
def stays_both(one: t.Fits, other: t.Fits) -> t.Fits | None:
    return one.but(filter=all_of(one.filter, other.filter)) if bare(one.ref) is bare(other.ref) else None


rule("duration", "for as long as <abiding>", penalty=1)(lambda fact: t.Duration(Until.WHILE, fact))
