"""Targeting, blocking and assigning combat damage as though something were otherwise (609.4)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import is_this
from apnap.cards.grammar.build import (
    CREATURE,
    IS_THIS,
    IS_YOU,
    ON_FIELD,
    OPPONENT,
    Abilities,
    Effects,
    all_of,
    any_of,
)
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.statics.predicates import IT
from apnap.model import tree as t
from apnap.model.enums import EventKind

same("shielded", "<permanent_group>")
rule("shielded", "<object>")(t.Is)
rule("shielded", "your opponents and <permanent_group>")(lambda permanents: any_of(OPPONENT, permanents))
phrases("targeter", {"spells and abilities": t.IsPlayer(), "spells and abilities you control": IS_YOU})
rule("targeter", "spells and abilities controlled by <player>")(t.Is)


@rule("statement", "<shielded> can be the target(s) of <targeter> as though (it|they) didn't have <=hexproof|shroud>")
def can_be_targeted(subject: t.Filter, player: t.Filter, keyword: str) -> Effects:
    return (t.AsThoughWithout(t.When(EventKind.TARGET, subject, player), keyword),)


_AS_UNBLOCKED = "as though (it|~) weren't blocked"


@rule("ability", f"you may have <object> assign ~ 's combat damage {_AS_UNBLOCKED}")
def may_slip_past(what: t.Ref) -> Abilities | None:
    return (t.Static(t.MayAssignAsUnblocked(IS_THIS)),) if is_this(what) else None


@rule("statement", f"enchanted creature's controller may have it assign its combat damage {_AS_UNBLOCKED}")
def host_may_slip_past() -> Effects:
    return (t.MayAssignAsUnblocked(t.Is(t.Host())),)


@rule("statement", f"for each <noun> , you may have that creature assign its combat damage {_AS_UNBLOCKED}")
def each_may_slip_past(noun: Noun) -> Effects | None:
    test = noun.located()
    return (t.MayAssignAsUnblocked(test),) if test and t.ControlledBy(t.You()) in noun.tests else None


@rule("predicate", "can block <permanent_group> as though (it had|they didn't have) <=shadow|reach>")
def blocks_regardless(attackers: t.Filter, keyword: str) -> Effects:
    return (t.BlocksInSpiteOf(IT, "flying" if keyword == "reach" else keyword, attackers),)


phrases(
    "predicate",
    {"can block as though (it|they) were untapped": (t.BlocksInSpiteOf(all_of(IT, CREATURE), "tapped", ON_FIELD),)},
)
