"""Requirements to attack and block (508.1d, 509.1c)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Subject
from apnap.cards.grammar.build import CREATURE, END_OF_TURN, IS_THIS, ON_FIELD, Effects, all_of, lasting
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.verbs import verb
from apnap.cards.grammar.statics.combat_restrictions import ATTACK, BLOCK
from apnap.cards.grammar.statics.predicates import IT
from apnap.model import tree as t
from apnap.model.enums import EventKind

_BLOCKED = t.When(EventKind.BLOCKED, subject=IT)

phrases(
    "action",
    {
        "attack(s) this turn if able": lasting((t.Require(ATTACK),), END_OF_TURN),
        "block(s) this turn if able": lasting((t.Require(t.When(EventKind.BLOCK, subject=IT)),), END_OF_TURN),
        "must be blocked this turn if able": lasting((t.Require(_BLOCKED),), END_OF_TURN),
    },
)


@rule("statement", "all creatures able to block <object> do so")
def lure(attacker: t.Ref) -> Effects:
    return (
        t.Require(t.When(EventKind.BLOCK, subject=all_of(ON_FIELD, CREATURE), source=t.Is(attacker)), each_pair=True),
    )


@rule("clause", "all creatures able to block <object> this turn do so")
def lure_this_turn(attacker: t.Ref) -> t.Effect:
    return lasting(lure(attacker), END_OF_TURN)


phrases(
    "predicate",
    {
        "attack(s) each combat if able": (t.Require(ATTACK),),
        "block(s) each combat if able": (t.Require(t.When(EventKind.BLOCK, subject=IT)),),
        "must be blocked if able": (t.Require(_BLOCKED),),
    },
)

phrases(
    "predicate",
    {
        "attack(s) each turn if able": (t.Require(ATTACK),),
        "attacks or blocks each combat if able": (t.Require(ATTACK), t.Require(BLOCK)),
        "(is|are) goaded": (t.Goaded(IT),),
    },
)


@rule("statement", "~ must be blocked if able , and ~ must be blocked by <integer> or more creatures if able")
def must_be_ganged_up_on(least: int) -> Effects:
    return t.Require(t.When(EventKind.BLOCKED, subject=IS_THIS)), t.MustBeBlockedBy(IS_THIS, least)


@rule("action", "block(s) <object> <short_while> if able")
def must_block_that(attacker: t.Ref, duration: t.Duration) -> t.Effect:
    return t.MustBlock(Subject(), attacker, duration)


@rule("action", "attack(s) <player> <short_while> if able")
def must_attack_that(player: t.Ref, duration: t.Duration) -> t.Effect:
    return t.Apply(t.Require(ATTACK.but(source=t.Is(player))), duration)


@verb("goad <objects>")
def goad(what: t.Ref) -> t.Effect:
    return t.Goad(what, Subject())
