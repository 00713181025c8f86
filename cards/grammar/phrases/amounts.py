"""Amounts. A `count` stands before a noun ("three", "that many"); an `amount` is a phrase ("its power")."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import ThatMuch
from apnap.cards.grammar.build import IS_YOU, YOU, all_of, times
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.mana import in_order
from apnap.model.node import find

same("count", "<number>")
phrases("count", {"(a|an)": 1, "that (many|much)": ThatMuch()})
phrases("factor", {"(twice|double)": 2, "(three times|triple)": 3})
rule("count", "<factor> <count>")(times)
same("amount", "<number>")
rule("amount", "<factor> <amount>")(times)


@rule("amount", "<amount> plus <amount>")
def plus(left: t.Amount, right: t.Amount) -> t.Amount:
    return t.Plus((left, right))


@rule("amount", "<amount> minus <amount>")
def minus(left: t.Amount, right: t.Amount) -> t.Amount:
    return t.Plus((left, times(-1, right)))


@rule("amount", "half <amount> , rounded <=up|down>")
def half(of: t.Amount, rounding: str) -> t.Amount:
    return t.Half(of, rounding == "up")


@rule("amount", "<object's> <stat>")
def stat_of(of: t.Ref, name: str) -> t.Amount:
    return t.Stat(name, of)


rule("amount", "the <stat> of <object>")(t.Stat)


@rule("amount", "<player's> life total")
def life_total(of: t.Ref) -> t.Amount:
    return t.Stat("life", of)


phrases(
    "amount",
    {
        "the [total] [amount of] life lost this way": t.AmountThisWay("life_lost"),
        "the [amount of] damage dealt this way": t.AmountThisWay("damage"),
        "the [amount of] damage prevented this way": t.AmountThisWay("prevented"),
        "the amount of life you gained this turn": t.Happened(t.When(EventKind.GAIN_LIFE, player=IS_YOU), summed=True),
    },
)


# What can be counted, after "for each" or "the number of".

same("amount", "the number of <tally>")
same("multiplier", "for each <tally>")


@rule("tally", "<noun>")
def number_of(noun: Noun) -> t.Amount | None:
    test = noun.located()
    return t.Count(t.Each(test)) if test else None


@rule("tally", "<tally> and [for] each <tally>")
def both_tallies(one: t.Amount, other: t.Amount) -> t.Amount | None:
    """Only where nothing could be counted twice."""
    zones = [
        {part.zone for part in find(count, t.InZone)} if isinstance(count, t.Count) else set() for count in (one, other)
    ]
    return t.Plus((one, other)) if all(zones) and zones[0].isdisjoint(zones[1]) else None


@rule("tally", "[<counter_kind>] counter(s) (on|among) <group>")
@rule("tally", "[<counter_kind>] counter(s) on <object>")
def counters_on(kind: str | None, of: t.Ref) -> t.Amount:
    return t.CountersOn(of, kind)


@rule("tally", "<counter_kind> counter(s) you have")
def your_counters(kind: str) -> t.Amount:
    return t.CountersOn(YOU, kind)


@rule("tally", "<noun> that died this turn")
def deaths(noun: Noun) -> t.Amount | None:
    event = t.When(EventKind.MOVE, subject=noun.anywhere(), origin=Zone.BATTLEFIELD, destination=Zone.GRAVEYARD)
    return t.Happened(event) if noun.kind == "permanent" else None


phrases(
    "tally",
    {
        "[+1/+1] counter(s) removed this way": t.AmountThisWay("counters_removed"),
        "1 life lost this way": t.AmountThisWay("life_lost"),
        "1 life you (lost|gained)": ThatMuch(),
        "1 damage prevented this way": t.AmountThisWay("prevented"),
        "time(s) (it|~) was kicked": t.TimesPaid("kicker"),
        "opponent(s) [you have]": t.Count(t.Each(all_of(t.IsPlayer(), t.Opponent(YOU)))),
        "card(s) you've drawn this turn": t.Happened(t.When(EventKind.DRAW, player=IS_YOU)),
    },
)


@rule("tally", "<noun> in each graveyard")
def in_all_graveyards(noun: Noun) -> t.Amount | None:
    return (
        t.Count(t.Each(all_of(t.InZone(Zone.GRAVEYARD), noun.anywhere())))
        if noun.kind == "card" and not noun.zone
        else None
    )


# Devotion (700.5), parties (700.8) and starting life


@rule("amount", "<player's> devotion to <color> [and <color>]")
def devotion(of: t.Ref, color: str, other: str | None) -> t.Amount:
    return t.Devotion(in_order(color + (other or "")), of)


phrases("amount", {"your devotion to (that|the chosen) color": t.Devotion("the chosen color", YOU)})

phrases("amount", {"(your|their) starting life total": t.StartingLife()})
phrases("tally", {"creature(s) in your party": t.PartySize(YOU)})


rule("amount", "<object's> loyalty")(lambda of: t.CountersOn(of, "loyalty"))  # 306.5c
