"""Spans of the past other than this turn: this combat, last turn, and the whole game."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Subject
from apnap.cards.grammar.build import IS_YOU, ON_FIELD, OPPONENT, YOU, all_of
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.comparisons import SOME
from apnap.cards.grammar.phrases.conditions import Quantified
from apnap.cards.grammar.phrases.history.players import Record
from apnap.model import tree as t
from apnap.model.enums import EventKind

# This combat. In one combat a creature attacks once, so to count the events is to count the creatures.

phrases(
    "fact",
    {
        "it's the first combat phase of the turn": t.InFirstCombat(),
        "it's the first combat phase of your turn": t.AllTrue((t.Fits(t.ActivePlayer(), IS_YOU), t.InFirstCombat())),
    },
)


def _attackers(test: t.Filter | None, player: t.Filter | None = None) -> t.Amount:
    return t.this_combat(t.When(EventKind.ATTACK, test, player))


@rule("fact", "<object> <=attacked|blocked|attacked or blocked> this combat")
def fought(what: t.Ref, how: str) -> t.Condition:
    kinds = [EventKind.ATTACK if word == "attacked" else EventKind.BLOCKS for word in how.split(" or ")]
    facts = tuple(t.Compare(t.this_combat(t.When(kind, t.Is(what))), *SOME) for kind in kinds)
    return facts[0] if len(facts) == 1 else t.AnyTrue(facts)


@rule("fact", "<past_quantified> attacked this combat")
def so_many_attacked(quantified: Quantified, player: t.Filter | None = None) -> t.Condition | None:
    bound, noun = quantified
    return t.Compare(_attackers(noun.located(), player), *bound) if noun.kind == "permanent" else None


rule("fact", "you attacked with <past_quantified> this combat")(lambda some: so_many_attacked(some, IS_YOU))


@rule("fact", "<attackers> and <past_quantified> attacked this combat")
def both_attacked(first: t.Condition, others: Quantified) -> t.Condition | None:
    second = so_many_attacked(others)
    return second and t.AllTrue((first, second))


rule("attackers", "<object>")(lambda what: fought(what, "attacked"))
rule("attackers", "<past_quantified>")(so_many_attacked)
phrases("tally", {"(player(s)|opponent(s)) you attacked this combat": t.OpponentsAttacked()})


@rule("tally", "<player_nouns> you attacked this turn")
def players_attacked(who: t.Filter) -> t.Amount:
    return t.Participants("source", t.Happened(t.When(EventKind.ATTACK, player=IS_YOU, source=who)))


@rule("tally", "<player_nouns> being attacked")
def players_being_attacked(who: t.Filter) -> t.Amount:
    attacker = t.Each(all_of(ON_FIELD, t.Attacking(t.Candidate())))
    return t.Count(t.Each(all_of(who, t.Satisfies(t.Exists(attacker)))))


# Last turn


@rule("fact", "<past_player> <past_deed> last turn")
def did_last_turn(who: t.Ref, record: Record) -> t.Condition | None:
    if not isinstance(record.amount, t.Happened):
        return None
    return record._replace(amount=t.LastTurn(record.amount)).holds(who)


@rule("fact", "an opponent <past_deed> last turn")
def an_opponent_did_last_turn(record: Record) -> t.Condition | None:
    """Whether any did at all is whether they did between them."""
    return did_last_turn(t.Each(OPPONENT), record) if record.bound == SOME else None


def _in_the_last_turn_of(player: t.Ref, event: t.When) -> t.Condition:
    return t.Compare(t.LastTurn(t.Happened(event), player), *SOME)


@rule("fact", "<object> attacked during <=your|its controller's> last turn")
def attacked_last_time(what: t.Ref, whose: str) -> t.Condition:
    player = YOU if whose == "your" else t.ControllerOf(what)
    return _in_the_last_turn_of(player, t.When(EventKind.ATTACK, t.Is(what)))


@rule("qualifier", "that attacked during their controller's last turn")
def that_attacked_last_time() -> t.Filter:
    return t.Satisfies(attacked_last_time(t.Candidate(), "its controller's"))


_ATTACKED_YOU = _in_the_last_turn_of(Subject(), t.When(EventKind.ATTACK, source=IS_YOU))
phrases("player_fact", {"attacked you during their last turn": _ATTACKED_YOU})


# This game

rule("tally", "time(s) <past_player> cast (your|their|a) commander from the command zone this game")(t.CommanderCasts)


@rule("fact", "<past_player> <past_deed> this game")
def did_this_game(who: t.Ref, record: Record) -> t.Condition | None:
    if not isinstance(record.amount, t.Happened):
        return None
    return record._replace(amount=t.ThisGame(record.amount)).holds(who)


@rule("player_who_did", "dealt <damage_kind> this game by <past_party>")
def ever_damaged_by(event: t.When, source: t.Filter) -> t.Filter:
    hurt = t.Happened(event.but(subject=t.Is(t.Candidate()), source=source))
    return t.Satisfies(t.Compare(t.ThisGame(hurt), *SOME))


@rule("fact", "<object> hasn't dealt damage yet")
def has_never_dealt_damage(what: t.Ref) -> t.Condition:
    return t.Compare(t.ThisGame(t.Happened(t.When(EventKind.DAMAGE, source=t.Is(what)))), "==", 0)


rule("tally", "time(s) <object> attacked this game")(
    lambda what: t.ThisGame(t.Happened(t.When(EventKind.ATTACK, t.Is(what))))
)


_YOUR_SPELLS = t.ThisGame(t.Happened(t.When(EventKind.CAST, t.Not(t.SpellOf(t.This())), IS_YOU)))
phrases("fact", {"~ is the first spell you've cast this game": t.Compare(_YOUR_SPELLS, "==", 0)})


@rule("fact", "the ring has tempted you <integer> or more times this game")
def tempted_so_often(least: int) -> t.Condition | None:
    return t.Compare(t.Temptations(), ">=", least) if least <= 4 else None
