"""Wordings about attacking, blocking and combat damage, beyond the plain "can't" and "must" of `restrictions`."""

from __future__ import annotations

from apnap.cards.grammar.abilities.costs import Costs
from apnap.cards.grammar.binding.consistency import CHECKS
from apnap.cards.grammar.binding.placeholders import Subject, is_single, is_this, substitute
from apnap.cards.grammar.build import END_OF_TURN, IS_THIS, IS_YOU, ON_FIELD, YOU, all_of, any_of, times
from apnap.cards.grammar.instructions.verbs import verb
from apnap.cards.grammar.parser import Refusal, phrases, rule, same
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.statics.predicates import IT, Effects, lasting, said_of
from apnap.model import tree as t
from apnap.model.enums import EventKind, Until
from apnap.model.mana import BASIC_LAND_TYPES
from apnap.model.node import descendants, find
from apnap.model.tree import combat as c

_ATTACK, _BLOCK = (t.When(kind, subject=IT) for kind in (EventKind.ATTACK, EventKind.BLOCK))
_WALKS = "|".join(f"{land}walk" for land in BASIC_LAND_TYPES)
_YOUR_SIDE = any_of(IS_YOU, all_of(ON_FIELD, t.IsType("planeswalker"), t.ControlledBy(YOU)))

phrases("declaration", {"attack": (_ATTACK,), "block": (_BLOCK,), "attack or block": (_ATTACK, _BLOCK)})
phrases("your_side", {"you": IS_YOU, "you or (planeswalkers|a planeswalker) you control": _YOUR_SIDE})
phrases("short_while", {"this turn": END_OF_TURN, "this combat": t.Duration(Until.END_OF_COMBAT)})


# Restrictions

phrases(
    "predicate",
    {
        "can't block alone": (t.Forbid(_BLOCK.but(tags=("alone",))),),
        "can't attack or block alone": tuple(t.Forbid(when.but(tags=("alone",))) for when in (_ATTACK, _BLOCK)),
        "can't attack you or planeswalkers you control": (t.Forbid(_ATTACK.but(source=_YOUR_SIDE)),),
        "can't be blocked by more than one creature": (c.BlockerCount(IT, most=1),),
        "can block any number of creatures": (c.BlocksAnyNumber(IT),),
        "can block an additional creature each combat": (c.ExtraBlocks(IT),),
        "can attack as though (it|they) didn't have defender": (c.IgnoresDefender(IT),),
        "can attack as though (it|they) had haste": (c.AttacksAtOnce(IT),),
    },
)
phrases(
    "action",
    {
        "can attack this turn as though (it|they) didn't have defender": lasting((c.IgnoresDefender(IT),), END_OF_TURN),
        "can block an additional creature this turn": lasting((c.ExtraBlocks(IT),), END_OF_TURN),
        "assign(s) no combat damage this turn": lasting((c.AssignsNothing(IT),), END_OF_TURN),
    },
)


@rule("predicate", "can't be blocked except by <integer> or more creatures")
def needs_a_gang(least: int) -> Effects:
    return (c.BlockerCount(IT, least),)


@rule("predicate", "can block an additional <integer> creatures each combat")
def blocks_several_more(count: int) -> Effects:
    return (c.ExtraBlocks(IT, count),)


@rule("predicate", "can't <=attack|block> unless at least <integer> other creatures <=attack|block>")
def needs_others(kind: EventKind, least: int, again: str) -> Effects | None:
    return (c.NeedsCompany(t.When(kind, subject=IT), least),) if kind == again else None


@rule("predicate", "can't <=attack|block> unless (a|an) <noun> also <=attacks|blocks>")
def needs_an_escort(kind: EventKind, escort: Noun, again: str) -> Effects | None:
    if again != f"{kind}s" or escort.kind != "permanent" or escort.plural:
        return None
    return (c.NeedsCompany(t.When(kind, subject=IT), 1, escort.located()),)


@rule("statement", "no more than <integer> creature(s) can attack you each combat")
def few_attack_you(most: int) -> Effects:
    return (t.Limit(t.When(EventKind.ATTACK, source=IS_YOU), most),)


@rule("statement", "<objects> can't attack <=unless|if> <condition>")
def depends_on_the_defender(what: t.Ref, word: str, condition: t.Condition) -> Effects | None:
    """The condition is asked of each player who might be attacked (802.3a)."""
    rebinds_candidate = any(isinstance(node, t.Satisfies | t.Greatest) for node in descendants(condition))
    if rebinds_candidate or not find(condition, t.DefendingPlayer):
        return None
    asked = substitute(condition, t.DefendingPlayer(), c.WouldDefend(t.Candidate()))
    barred = t.Satisfies(t.Untrue(asked) if word == "unless" else asked)
    return said_of(what, (t.Forbid(_ATTACK.but(source=barred)),))


@rule("ability", "<objects> can't be blocked as long as <condition>", penalty=-1)
def evades_some_defenders(what: t.Ref, condition: t.Condition) -> tuple[t.Ability, ...] | None:
    """Each attacker has its own defending player (508.5a), who is the controller of whatever could block it."""
    rebinds_candidate = any(isinstance(node, t.Satisfies | t.Greatest) for node in descendants(condition))
    if rebinds_candidate or not find(condition, t.DefendingPlayer):
        return None
    barred = t.Satisfies(substitute(condition, t.DefendingPlayer(), t.ControllerOf(t.Candidate())))
    return tuple(map(t.Static, said_of(what, (t.Forbid(t.When(EventKind.BLOCK, subject=barred, source=IT)),))))


def _one_attacker_has_the_defender(ability: t.Ability, face: t.Face) -> None:
    """A static ability's condition is asked once, and not for each attacker that it affects."""
    for static in find(ability, t.Static):
        asks = static.condition is not None and find(static.condition, t.DefendingPlayer)
        if asks and not (find(static.effect, t.This) or find(static.effect, t.Host)):
            raise Refusal("each attacker may have another defending player")


CHECKS.append(_one_attacker_has_the_defender)


@rule("ability", "<objects> can't <declaration> if <condition>")
def barred_if(what: t.Ref, events: tuple[t.When, ...], condition: t.Condition) -> tuple[t.Ability, ...] | None:
    if find(condition, t.DefendingPlayer) or not is_single(what):
        return None
    return tuple(t.Static(effect, condition) for effect in said_of(what, tuple(map(t.Forbid, events))))


@rule("statement", f"creatures with <={_WALKS}> can be blocked as though they didn't have <={_WALKS}>")
def no_landwalk(keyword: str, again: str) -> Effects | None:
    return (c.IgnoresLandwalk(ON_FIELD, t.IsType(keyword.removesuffix("walk"))),) if keyword == again else None


# Costs to attack and block

same("toll", "<mana_payment>")
_FOR_EACH = "for each (of those creatures|creature they control that's attacking you)"


@rule("toll", "<integer> life")
def life_toll(life: int) -> Costs:
    return (t.PayLife(life),)


def _tolls(events: tuple[t.When, ...], costs: Costs) -> Effects | None:
    """The payer is not the ability's controller, so a cost may not ask anything of "you"."""
    plain = all(
        isinstance(cost, t.PayLife) or (isinstance(cost, t.ManaCost) and "X" not in cost.symbols) for cost in costs
    )
    return tuple(c.Toll(event, costs) for event in events) if plain else None


@rule("predicate", f"can't attack <your_side> unless their controller pays <toll> {_FOR_EACH}")
def toll_to_attack_you(side: t.Filter, costs: Costs) -> Effects | None:
    return _tolls((_ATTACK.but(source=side),), costs)


@rule(
    "predicate",
    "can't <declaration> unless their controller pays <toll> for each of those creatures",
    "can't <declaration> unless its controller pays <toll>",
)
def toll(events: tuple[t.When, ...], costs: Costs) -> Effects | None:
    return _tolls(events, costs)


@rule("statement", "<object> can't <declaration> unless you pay <toll> [<multiplier>]")
def own_toll(what: t.Ref, events: tuple[t.When, ...], costs: Costs, count: t.Amount | None) -> Effects | None:
    if count is not None:
        if len(costs) > 1 or not isinstance(cost := costs[0], t.ManaCost):
            return None
        costs = (cost.but(times=times(cost.times, count)),)
    effects = _tolls(events, costs)
    return said_of(what, effects) if effects and is_this(what) else None


@rule("statement", "<object> can't <declaration> unless you <order>")
def own_sacrifice(what: t.Ref, events: tuple[t.When, ...], action: t.Effect) -> Effects | None:
    if not is_this(what) or not isinstance(action, t.Sacrifice) or t.This() in descendants(action):
        return None
    cost = t.Perform(substitute(action, Subject(), YOU))
    return said_of(what, tuple(c.Toll(event, (cost,)) for event in events))


# Requirements

phrases(
    "predicate",
    {
        "attack(s) each turn if able": (t.Require(_ATTACK),),
        "attacks or blocks each combat if able": (t.Require(_ATTACK), t.Require(_BLOCK)),
        "(is|are) goaded": (c.Goaded(IT),),
    },
)


@rule("statement", "~ must be blocked if able , and ~ must be blocked by <integer> or more creatures if able")
def must_be_ganged_up_on(least: int) -> Effects:
    return t.Require(t.When(EventKind.BLOCKED, subject=IS_THIS)), c.MustBeBlockedBy(IS_THIS, least)


@rule("action", "block(s) <object> <short_while> if able")
def must_block_that(attacker: t.Ref, duration: t.Duration) -> t.Effect:
    return c.MustBlock(Subject(), attacker, duration)


@rule("action", "attack(s) <player> <short_while> if able")
def must_attack_that(player: t.Ref, duration: t.Duration) -> t.Effect:
    return t.Apply(t.Require(_ATTACK.but(source=t.Is(player))), duration)


@verb("goad <objects>")
def goad(what: t.Ref) -> t.Effect:
    return c.Goad(what, Subject())


def _nothing_blocks_itself(ability: t.Ability, face: t.Face) -> None:
    """In "target creature can't block it", the latest thing named is not what the pronoun means."""
    for when in find(ability, t.When):
        if when.kind == EventKind.BLOCK and isinstance(when.subject, t.Is) and isinstance(when.source, t.Is):
            blocker = when.subject.ref
            if when.source.ref is (t.Targeted(blocker.slot) if isinstance(blocker, t.Target) else blocker):
                raise Refusal("it is not clear what is blocked")


CHECKS.append(_nothing_blocks_itself)


# Combat damage

phrases(
    "predicate",
    {
        "assign(s) combat damage equal to (its|their) toughness rather than (its|their) power": (
            c.AssignsToughness(IT),
        ),
    },
)


@rule("ability", "you may have ~ assign its combat damage as though it weren't blocked")
def as_though_unblocked() -> tuple[t.Ability, ...]:
    return (t.Static(c.MayAssignAsUnblocked(t.Is(t.This()))),)


# Joining and leaving the fight


@verb("remove <objects> from combat")
def remove_from_combat(what: t.Ref) -> t.Effect:
    return c.RemoveFromCombat(what)


phrases("action", {"become(s) blocked": c.BecomeBlocked(Subject())})


@rule("qualifier", "[that's|that are] blocking <object>")
def blocking(attacker: t.Ref) -> t.Filter | None:
    return c.Blocking(attacker) if _is_named(attacker) else None


@rule("qualifier", "<object> (is|'s) blocking", "blocked by <object>")
def blocked_by(blocker: t.Ref) -> t.Filter | None:
    return c.BlockedBy(blocker) if _is_named(blocker) else None


@rule("qualifier", "blocking or blocked by <object>")
def fighting(creature: t.Ref) -> t.Filter | None:
    return any_of(c.Blocking(creature), c.BlockedBy(creature)) if _is_named(creature) else None


def _is_named(ref: t.Ref) -> bool:
    """A target inside a filter would be announced after what it describes."""
    return is_single(ref) and not find(ref, t.Target)


@rule("qualifier", "[that's|that are] attacking <your_side>")
def attacking_you(side: t.Filter) -> t.Filter:
    return c.Attacking(YOU if side is IS_YOU else t.Each(side))


phrases("qualifier", {"attacking enchanted player": c.Attacking(t.Host())})


@rule("recipients", "the player or planeswalker <object> (is|'s) attacking")
def whom_it_attacks(attacker: t.Ref) -> t.Ref | None:
    return c.AttackedBy(attacker) if _is_named(attacker) else None


@rule("fact", "<object> (is|'s|was) <=attacking|blocking|attacking or blocking> alone")
def fights_alone(creature: t.Ref, how: str) -> t.Condition:
    return t.Fits(creature, any_of(*map(c.FightingAlone, how.split(" or "))))


@rule("fact", "you attacked with creatures with total power <integer> or greater this combat")
def attacked_in_force(least: int) -> t.Condition:
    return t.Compare(c.PowerAttackedWith(), ">=", least)
