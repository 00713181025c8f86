"""What can be dealt damage: objects, players, and phrases that may mean either."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import (
    Other,
    Pronoun,
    is_single,
)
from apnap.cards.grammar.build import CREATURE, ON_FIELD, all_of, any_of
from apnap.cards.grammar.parser import rule, same
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.references import ANY_TARGET, Span, targeted, they
from apnap.model import tree as t

_PLANESWALKER = all_of(ON_FIELD, t.IsType("planeswalker"))

same("recipients", "<objects>", "<players>")
rule("recipients", "<@> them", penalty=-1)(they)


@rule("recipients", "<@> any target")
def any_target(at: int) -> t.Ref:
    return targeted(at, ANY_TARGET)


@rule("recipients", "<@> (any other|another) target")
def any_other_target(at: int) -> t.Ref:
    return targeted(at, all_of(ANY_TARGET, Other()))


@rule("recipients", "<@> each of <how_many> other targets")
def several_other_targets(at: int, span: Span) -> t.Ref:
    return targeted(at, all_of(ANY_TARGET, Other()), span)


@rule("recipients", "<@> each of <how_many> targets")
def several_targets(at: int, span: Span) -> t.Ref:
    return targeted(at, ANY_TARGET, span)


@rule("recipients", "<@> target <player_noun> or planeswalker")
def player_or_planeswalker(at: int, player: t.Filter) -> t.Ref:
    return targeted(at, any_of(player, _PLANESWALKER))


@rule("recipients", "<@> target creature or player")
def creature_or_player(at: int) -> t.Ref:
    return targeted(at, any_of(all_of(ON_FIELD, CREATURE), t.IsPlayer()))


@rule("recipients", "<@> that (permanent|creature) or player")
def that_recipient(at: int) -> t.Ref:
    return Pronoun("recipient", at)


@rule("recipients", "<player> or (a|an) <noun>")
def player_or_permanent(player: t.Ref, noun: Noun) -> t.Ref | None:
    test = noun.located()
    return t.Chosen(any_of(all_of(t.IsPlayer(), t.Is(player)), test)) if test and is_single(player) else None
