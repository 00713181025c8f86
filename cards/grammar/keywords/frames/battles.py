"""Battles (310): their protectors, attacking them, and dealing damage to them."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import UNNUMBERED, Mention
from apnap.cards.grammar.build import ON_FIELD, OPPONENT, all_of, any_of
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.node import find

_BATTLE = all_of(ON_FIELD, t.IsType("battle"))

rule("qualifier", "<player> protect(s)")(t.ProtectedBy)
phrases("qualifier", {"an opponent protects": t.ProtectedBy(t.Each(OPPONENT))})
phrases("defender", {"a battle": _BATTLE})
phrases("victim", {"an opponent or battle": any_of(OPPONENT, _BATTLE)})
phrases("state", {"attacking a battle": t.Attacking(t.Each(_BATTLE))})


@rule("recipients", "<@> target <player_noun> or battle")
def player_or_battle(at: int, player: t.Filter) -> t.Ref:
    return Mention(t.Target(UNNUMBERED, any_of(player, _BATTLE)), at)


@rule("recipients", "<@> target <noun> or battle <qualifier>", penalty=-1)
def permanent_or_battle(at: int, noun: Noun, protected: t.Filter) -> t.Ref | None:
    """Where each alternative has a clause of its own."""
    first = noun.located() if noun.kind == "permanent" and not noun.plural else None
    if first is None or not find(first, t.ControlledBy) or not isinstance(protected, t.ProtectedBy):
        return None
    return Mention(t.Target(UNNUMBERED, any_of(first, all_of(_BATTLE, protected))), at)


@rule("fact", "<object> attacked a battle this turn")
def attacked_a_battle(what: t.Ref) -> t.Condition:
    return t.Compare(t.Happened(t.When(EventKind.ATTACK, t.Is(what), source=_BATTLE)), ">=", 1)
