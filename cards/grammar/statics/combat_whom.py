"""Whom a creature can't or must attack, and what it can't block, with the verbs that share one "can't" (508.1c-d)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import is_this
from apnap.cards.grammar.build import (
    CREATURE,
    IS_THIS,
    IS_YOU,
    ON_FIELD,
    OPPONENT,
    YOU,
    Effects,
    Events,
    all_of,
    any_of,
    lasting,
)
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.statics.combat_restrictions import (
    ATTACK,
    BLOCK,
    cannot_be_blocked,
    cannot_block,
    evades_some_defenders,
)
from apnap.cards.grammar.statics.predicates import IT
from apnap.model import tree as t
from apnap.model.enums import EventKind

_PLANESWALKER = all_of(ON_FIELD, t.IsType("planeswalker"))


def _or_their_planeswalkers(player: t.Filter, controller: t.Ref) -> t.Filter:
    return any_of(player, all_of(_PLANESWALKER, t.ControlledBy(controller)))


same("attacked", "<your_side>")
rule("attacked", "<object>")(lambda what: IS_THIS if is_this(what) else None)
rule("attacked", "<player>", penalty=1)(t.Is)
phrases(
    "attacked",
    {
        "planeswalkers you control": all_of(_PLANESWALKER, t.ControlledBy(YOU)),
        "you or permanents you control": any_of(IS_YOU, all_of(ON_FIELD, t.ControlledBy(YOU))),
        "a player other than you": OPPONENT,
        "a player": t.IsPlayer(),
    },
)


@rule("attacked", "<player> or planeswalkers <player> controls")
def player_and_planeswalkers(player: t.Ref, controller: t.Ref) -> t.Filter:
    return _or_their_planeswalkers(t.Is(player), controller)


@rule("predicate", "can't attack <attacked>", penalty=1)
def cannot_attack(whom: t.Filter) -> Effects:
    return (t.Forbid(ATTACK.but(source=whom)),)


@rule("predicate", "can't attack <attacked> or block <permanent_group>")
def neither_attacks_nor_blocks(whom: t.Filter, attackers: t.Filter) -> Effects:
    return (*cannot_attack(whom), cannot_block(IT, attackers))


@rule("predicate", "can't block or be blocked by <permanent_group>")
def never_meets(others: t.Filter) -> Effects:
    return cannot_block(IT, others), cannot_be_blocked(IT, others)


@rule("statement", "<object> can't attack a player it has already attacked this turn")
def attacks_each_player_once(what: t.Ref) -> Effects:
    attacked = t.Compare(t.Happened(t.When(EventKind.ATTACK, t.Is(what), source=t.Is(t.Candidate()))), ">=", 1)
    return (t.Forbid(t.When(EventKind.ATTACK, t.Is(what), source=all_of(t.IsPlayer(), t.Satisfies(attacked)))),)


@rule("statement", "except for <permanent_group> and <permanent_group> , <permanent_group> can't attack")
def only_those_attack(one: t.Filter, other: t.Filter, creatures: t.Filter) -> Effects:
    return (t.Forbid(t.When(EventKind.ATTACK, all_of(creatures, t.Not(any_of(one, other))))),)


# Requirements


@rule("predicate", "attack(s) <attacked> each combat if able")
def must_attack(whom: t.Filter) -> Effects:
    return (t.Require(ATTACK.but(source=whom)),)


@rule("predicate", "attack(s) each combat if able and attack(s) <attacked> if able")
def must_attack_preferably(whom: t.Filter) -> Effects:
    return t.Require(ATTACK), *must_attack(whom)


phrases("duty", {"attack(s)": (ATTACK,), "block(s)": (BLOCK,), "attack(s) or block(s)": (ATTACK, BLOCK)})
phrases("duty", {"must be blocked [each combat]": (t.When(EventKind.BLOCKED, IT),)})


@rule("duty", "attack(s) <attacked>")
def attacking_them(whom: t.Filter) -> Events:
    return (ATTACK.but(source=whom),)


@rule("action", "<duty> <short_while> if able", penalty=1)
def duty_for_now(events: Events, duration: t.Duration) -> t.Effect:
    return lasting(tuple(map(t.Require, events)), duration)


@rule("action", "block(s) each attacking creature <short_while> if able")
def blocks_them_all(duration: t.Duration) -> t.Effect:
    return t.Apply(t.Require(BLOCK, each_pair=True), duration)


@rule("predicate", "must be blocked by (a|an) <noun> if able")
def must_be_blocked_by(blocker: Noun) -> Effects | None:
    fits = blocker.kind == "permanent" and not blocker.plural
    return (t.Require(t.When(EventKind.BLOCKED, IT, source=blocker.located())),) if fits else None


@rule("statement", "all <permanent_group> able to block <object> do so", penalty=1)
def lures_some(blockers: t.Filter, attacker: t.Ref) -> Effects:
    return (t.Require(t.When(EventKind.BLOCK, blockers, source=t.Is(attacker)), each_pair=True),)


# As said of players


@rule("player_acts", "<=attack|block> with <permanent_group>")
def fighting_with(kind: str, creatures: t.Filter) -> Events:
    return (t.When(EventKind(kind), creatures),)


@rule("player_acts", "attack <attacked>")
def attacking_as_a_player(whom: t.Filter) -> Events:
    return (t.When(EventKind.ATTACK, source=whom),)


@rule("statement", "<player_group> can't block with more than <integer> creature(s)")
def few_blockers(players: t.Filter, most: int) -> Effects:
    """Each defending player's blocks are judged by themselves (802.4b)."""
    return (t.Limit(t.When(EventKind.BLOCK, all_of(ON_FIELD, CREATURE), players), most),)


@rule("action", "can block up to <integer> additional creatures <short_while>")
def blocks_more_for_now(count: int, duration: t.Duration) -> t.Effect:
    return t.Apply(t.ExtraBlocks(IT, count), duration)


# Whom and what a creature is fighting

phrases(
    "qualifier",
    {
        "attacking your opponents and/or planeswalkers they control": t.Attacking(
            t.Each(_or_their_planeswalkers(OPPONENT, t.Each(OPPONENT)))
        )
    },
)


@rule("tally", "opponent(s) you're attacking", penalty=1)
def opponents_under_attack() -> t.Amount:
    yours = t.Each(all_of(ON_FIELD, t.ControlledBy(YOU), t.Attacking(t.Candidate())))
    return t.Count(t.Each(all_of(OPPONENT, t.Satisfies(t.Exists(yours)))))


@rule("ability", "<objects> can't be blocked unless <condition>", penalty=-1)
def evades_other_defenders(what: t.Ref, condition: t.Condition) -> tuple[t.Ability, ...] | None:
    return evades_some_defenders(what, t.Untrue(condition))
