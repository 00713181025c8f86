"""Restrictions on attacking and blocking (508.1c, 509.1b), and what lifts them."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import is_single, substitute
from apnap.cards.grammar.build import END_OF_TURN, IS_YOU, ON_FIELD, Effects, all_of, lasting
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.combat import YOUR_SIDE
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.statics.predicates import IT, said_of
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.mana import BASIC_LAND_TYPES
from apnap.model.node import descendants, find

ATTACK = t.When(EventKind.ATTACK, subject=IT)
BLOCK = t.When(EventKind.BLOCK, subject=IT)
_WALKS = "|".join(f"{land}walk" for land in BASIC_LAND_TYPES)


def cannot_be_blocked(attacker: t.Filter, by: t.Filter | None = None) -> t.Continuous:
    return t.Forbid(t.When(EventKind.BLOCK, subject=by, source=attacker))


def cannot_block(blocker: t.Filter, attackers: t.Filter | None = None) -> t.Continuous:
    return t.Forbid(t.When(EventKind.BLOCK, subject=blocker, source=attackers))


phrases(
    "predicate",
    {
        "can't attack": (t.Forbid(ATTACK),),
        "can't block": (cannot_block(IT),),
        "can't attack or block": (t.Forbid(ATTACK), cannot_block(IT)),
        "can't be blocked": (cannot_be_blocked(IT),),
        "can't attack you": (t.Forbid(ATTACK.but(source=IS_YOU)),),
        "can't attack alone": (t.Forbid(ATTACK.but(tags=("alone",))),),
    },
)


@rule("predicate", "can't be blocked [<=except>] by <permanent_group>")
def evasion(only: str | None, blockers: t.Filter) -> Effects:
    return (cannot_be_blocked(IT, all_of(ON_FIELD, t.Not(blockers)) if only else blockers),)


@rule(
    "action",
    "can't be blocked [<=except>] by <permanent_group> this turn",
    "can't be blocked this turn [<=except>] by <permanent_group>",
)
def evasion_this_turn(only: str | None, blockers: t.Filter) -> t.Effect:
    return lasting(evasion(only, blockers), END_OF_TURN)


@rule("predicate", "can't block <permanent_group>")
def cannot_block_those(attackers: t.Filter) -> Effects:
    return (cannot_block(IT, attackers),)


@rule("predicate", "can't block <object>")
def cannot_block_that(attacker: t.Ref) -> Effects:
    return cannot_block_those(t.Is(attacker))


@rule("predicate", "can block only <permanent_group>")
def can_block_only(attackers: t.Filter) -> Effects:
    return cannot_block_those(all_of(ON_FIELD, t.Not(attackers)))


@rule("statement", "no more than <integer> creature(s) can <=attack|block> each combat")
def limit(most: int, kind: str) -> Effects:
    return (t.Limit(t.When(EventKind(kind)), most),)


phrases("declaration", {"attack": (ATTACK,), "block": (BLOCK,), "attack or block": (ATTACK, BLOCK)})

phrases(
    "predicate",
    {
        "can't block alone": (t.Forbid(BLOCK.but(tags=("alone",))),),
        "can't attack or block alone": tuple(t.Forbid(when.but(tags=("alone",))) for when in (ATTACK, BLOCK)),
        "can't attack you or planeswalkers you control": (t.Forbid(ATTACK.but(source=YOUR_SIDE)),),
        "can't be blocked by more than one creature": (t.BlockerCount(IT, most=1),),
        "can block any number of creatures": (t.BlocksAnyNumber(IT),),
        "can block an additional creature each combat": (t.ExtraBlocks(IT),),
        "can attack as though (it|they) didn't have defender": (t.IgnoresDefender(IT),),
        "can attack as though (it|they) had haste": (t.AttacksAtOnce(IT),),
    },
)
phrases(
    "action",
    {
        "can attack this turn as though (it|they) didn't have defender": lasting((t.IgnoresDefender(IT),), END_OF_TURN),
        "can block an additional creature this turn": lasting((t.ExtraBlocks(IT),), END_OF_TURN),
        "assign(s) no combat damage this turn": lasting((t.AssignsNothing(IT),), END_OF_TURN),
    },
)


@rule("predicate", "can't be blocked except by <integer> or more creatures")
def needs_a_gang(least: int) -> Effects:
    return (t.BlockerCount(IT, least),)


@rule("predicate", "can block an additional <integer> creatures each combat")
def blocks_several_more(count: int) -> Effects:
    return (t.ExtraBlocks(IT, count),)


@rule("predicate", "can't <=attack|block> unless at least <integer> other creatures <=attack|block>")
def needs_others(kind: str, least: int, again: str) -> Effects | None:
    return (t.NeedsCompany(t.When(EventKind(kind), subject=IT), least),) if kind == again else None


@rule("predicate", "can't <=attack|block> unless (a|an) <noun> also <=attacks|blocks>")
def needs_an_escort(kind: str, escort: Noun, again: str) -> Effects | None:
    if again != f"{kind}s" or escort.kind != "permanent" or escort.plural:
        return None
    return (t.NeedsCompany(t.When(EventKind(kind), subject=IT), 1, escort.located()),)


@rule("statement", "no more than <integer> creature(s) can attack you each combat")
def few_attack_you(most: int) -> Effects:
    return (t.Limit(t.When(EventKind.ATTACK, source=IS_YOU), most),)


@rule("statement", "<objects> can't attack <=unless|if> <condition>")
def depends_on_the_defender(what: t.Ref, word: str, condition: t.Condition) -> Effects | None:
    """The condition is asked of each player who might be attacked (802.3a)."""
    rebinds_candidate = any(isinstance(node, t.Satisfies | t.Greatest) for node in descendants(condition))
    if rebinds_candidate or not find(condition, t.DefendingPlayer):
        return None
    asked = substitute(condition, t.DefendingPlayer(), t.WouldDefend(t.Candidate()))
    barred = t.Satisfies(t.Untrue(asked) if word == "unless" else asked)
    return said_of(what, (t.Forbid(ATTACK.but(source=barred)),))


@rule("ability", "<objects> can't be blocked as long as <condition>", penalty=-1)
def evades_some_defenders(what: t.Ref, condition: t.Condition) -> tuple[t.Ability, ...] | None:
    """Each attacker has its own defending player (508.5a), who is the controller of whatever could block it."""
    rebinds_candidate = any(isinstance(node, t.Satisfies | t.Greatest) for node in descendants(condition))
    if rebinds_candidate or not find(condition, t.DefendingPlayer):
        return None
    barred = t.Satisfies(substitute(condition, t.DefendingPlayer(), t.ControllerOf(t.Candidate())))
    return tuple(map(t.Static, said_of(what, (t.Forbid(t.When(EventKind.BLOCK, subject=barred, source=IT)),))))


@rule("ability", "<objects> can't <declaration> if <condition>")
def barred_if(what: t.Ref, events: tuple[t.When, ...], condition: t.Condition) -> tuple[t.Ability, ...] | None:
    if find(condition, t.DefendingPlayer) or not is_single(what):
        return None
    return tuple(t.Static(effect, condition) for effect in said_of(what, tuple(map(t.Forbid, events))))


@rule("statement", f"creatures with <={_WALKS}> can be blocked as though they didn't have <={_WALKS}>")
def no_landwalk(keyword: str, again: str) -> Effects | None:
    return (t.IgnoresLandwalk(ON_FIELD, t.IsType(keyword.removesuffix("walk"))),) if keyword == again else None
