"""What can't be done, what must be done, and what costs more or less."""

from __future__ import annotations

from apnap.cards.grammar.build import CREATURE, END_OF_TURN, IS_THIS, IS_YOU, ON_FIELD, OPPONENT, all_of, times
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.statics.predicates import IT, Effects, lasting, said_of
from apnap.model import tree as t
from apnap.model.enums import EventKind

_ATTACK, _BLOCK, _BLOCKED = (
    t.When(kind, subject=IT) for kind in (EventKind.ATTACK, EventKind.BLOCKS, EventKind.BLOCKED)
)


def cannot_be_blocked(attacker: t.Filter, by: t.Filter | None = None) -> t.Continuous:
    return t.Forbid(t.When(EventKind.BLOCK, subject=by, source=attacker))


def cannot_block(blocker: t.Filter, attackers: t.Filter | None = None) -> t.Continuous:
    return t.Forbid(t.When(EventKind.BLOCK, subject=blocker, source=attackers))


phrases(
    "predicate",
    {
        "can't attack": (t.Forbid(_ATTACK),),
        "can't block": (cannot_block(IT),),
        "can't attack or block": (t.Forbid(_ATTACK), cannot_block(IT)),
        "can't be blocked": (cannot_be_blocked(IT),),
        "can't attack you": (t.Forbid(_ATTACK.but(source=IS_YOU)),),
        "can't attack alone": (t.Forbid(_ATTACK.but(tags=("alone",))),),
        "can't be countered": (t.Forbid(t.When(EventKind.COUNTER, subject=IT)),),
        "can't be regenerated": (t.Forbid(t.When(EventKind.REGENERATE, subject=IT)),),
        "attack(s) each combat if able": (t.Require(_ATTACK),),
        "block(s) each combat if able": (t.Require(t.When(EventKind.BLOCK, subject=IT)),),
        "must be blocked if able": (t.Require(_BLOCKED),),
        "(doesn't|don't) untap during (its controller's|their controllers') untap step(s)": (
            t.Forbid(t.When(EventKind.UNTAP, subject=IT, tags=("untap_step",))),
        ),
        "(doesn't|don't) untap during your untap step": (
            t.Forbid(t.When(EventKind.UNTAP, subject=IT, player=IS_YOU, tags=("untap_step",))),
        ),
    },
)
phrases(
    "action",
    {
        "attack(s) this turn if able": lasting((t.Require(_ATTACK),), END_OF_TURN),
        "block(s) this turn if able": lasting((t.Require(t.When(EventKind.BLOCK, subject=IT)),), END_OF_TURN),
        "must be blocked this turn if able": lasting((t.Require(_BLOCKED),), END_OF_TURN),
    },
)


@rule("permanent_group", "<noun>")
def group(noun: Noun) -> t.Filter | None:
    return noun.located() if noun.plural and noun.kind == "permanent" else None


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


@rule("statement", "all creatures able to block <object> do so")
def lure(attacker: t.Ref) -> Effects:
    return (
        t.Require(t.When(EventKind.BLOCK, subject=all_of(ON_FIELD, CREATURE), source=t.Is(attacker)), each_pair=True),
    )


@rule("clause", "all creatures able to block <object> this turn do so")
def lure_this_turn(attacker: t.Ref) -> t.Effect:
    return lasting(lure(attacker), END_OF_TURN)


@rule("statement", "no more than <integer> creature(s) can <=attack|block> each combat")
def limit(most: int, kind: EventKind) -> Effects:
    return (t.Limit(t.When(kind), most),)


@rule("statement", "<object's> activated abilities can't be activated")
def no_activating(of: t.Ref) -> Effects:
    return (t.Forbid(t.When(EventKind.ACTIVATE, subject=t.Is(of))),)


@rule("statement", "activated abilities of <permanent_group> can't be activated")
def no_activating_any(sources: t.Filter) -> Effects:
    return (t.Forbid(t.When(EventKind.ACTIVATE, subject=sources)),)


# Players

phrases(
    "player_group", {"you": IS_YOU, "(your opponents|each opponent)": OPPONENT, "(players|each player)": t.IsPlayer()}
)
phrases(
    "player_act",
    {"gain life": EventKind.GAIN_LIFE, "lose the game": EventKind.LOSE_GAME, "win the game": EventKind.WIN_GAME},
)
phrases("player_act", {"cast spells": EventKind.CAST, "play lands": EventKind.PLAY_LAND, "draw cards": EventKind.DRAW})
phrases(
    "statement",
    {
        "you don't lose the game for having 0 or less life": (
            t.Forbid(t.When(EventKind.LOSE_GAME, player=IS_YOU, tags=("life",))),
        ),
        "damage can't be prevented": (t.Forbid(t.When(EventKind.PREVENT)),),
    },
)


@rule("statement", "<player_group> can't <player_act>")
def players_cannot(players: t.Filter, kind: EventKind) -> Effects:
    return (t.Forbid(t.When(kind, player=players)),)


@rule("statement", "<player_group> (has|have) <keyword>")
def players_have(players: t.Filter, abilities: tuple[t.Keyword, ...]) -> Effects | None:
    if any(ability.name not in ("hexproof", "shroud", "protection") for ability in abilities):
        return None
    return tuple(t.PlayerHas(players, ability) for ability in abilities)


# Costs


@rule("cost_change", "cost(s) <symbol> <=more|less> to cast [<multiplier>]")
def cost_change(symbol: str, direction: str, count: t.Amount | None) -> t.Amount | None:
    if not symbol.isdigit():
        return None
    change = int(symbol) if direction == "more" else -int(symbol)
    return change if count is None else times(change, count)


@rule("statement", "~ <cost_change>")
def own_cost(change: t.Amount) -> Effects:
    return (t.CostChange(t.When(EventKind.CAST, subject=IS_THIS), change),)


phrases("caster", {"you cast": IS_YOU, "your opponents cast": OPPONENT, "a player casts": t.IsPlayer()})


@rule("statement", "[each] <noun> [<caster>] <cost_change>")
def spells_cost(noun: Noun, caster: t.Filter | None, change: t.Amount) -> Effects | None:
    if noun.kind != "spell":
        return None
    return (
        t.CostChange(t.When(EventKind.CAST, subject=noun.anywhere() if noun.tests else None, player=caster), change),
    )


@rule(
    "statement",
    "each spell a player casts costs <symbol> more to cast for each other spell that player has cast this turn",
)
def each_further_spell_costs(symbol: str) -> Effects | None:
    """The spell being paid for has not yet been cast (601.2i), so all those that were are other spells."""
    change = cost_change(symbol, "more", t.Happened(t.When(EventKind.CAST, player=t.Is(t.Role("player")))))
    return None if change is None else (t.CostChange(t.When(EventKind.CAST), change),)


@rule("statement", "<object> <predicates> , and its activated abilities can't be activated")
def restricted_and_silenced(what: t.Ref, effects: Effects) -> Effects:
    return said_of(what, effects) + no_activating(what)
