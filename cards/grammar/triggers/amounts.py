"""Triggers that ask how much was dealt, lost, paid or put, and by or to how many at once."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Pronoun
from apnap.cards.grammar.build import IS_THIS, IS_YOU, ON_FIELD, OPPONENT, all_of, any_of
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.comparisons import Comparison
from apnap.cards.grammar.phrases.parties import PARTY, Party, involving
from apnap.cards.grammar.triggers.events import Trigger, happens_to
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone

phrases(
    "several_players",
    {
        "one or more players": t.IsPlayer(),
        "(one or more opponents|one or more of your opponents|your opponents)": OPPONENT,
    },
)
same("victims", "<several_players>")
phrases("victims", {"one or more permanents and/or players": any_of(ON_FIELD, t.IsPlayer())})


@rule("victims", "<party>")
def several_permanents(party: Party) -> t.Filter | None:
    return party.test if party.kind == "permanent" and party.number == "one or more" else None


def _within(event: t.When, bound: Comparison) -> t.When | None:
    op, number = bound
    return {">=": event.but(at_least=number), "==": event.but(at_least=number, at_most=number)}.get(op)


def _in_all(trigger: Trigger | None, bound: Comparison) -> Trigger | None:
    return trigger and trigger.only_while(t.Compare(t.EventAmount(), *bound))


# Damage


@rule("event", "<party> deal(s) <damage_kind> to <victims>")
def deals_to_several(party: Party, damage: t.When, victims: t.Filter) -> Trigger | None:
    event = involving(party, damage.but(subject=victims, source=PARTY))
    return Trigger((event,), batched=True, per=None if party.number == "one or more" else "source") if event else None


@rule("event", "<party> deals <bound> <damage_kind> [to <victim>]")
def deals_so_much(party: Party, bound: Comparison, damage: t.When, victim: t.Filter | None) -> Trigger | None:
    """With no recipient named, all that it deals at one time counts."""
    event = damage.but(subject=victim, source=PARTY)
    if victim is None:
        return _in_all(happens_to(party, event), bound)
    enough = _within(event, bound)
    return happens_to(party, enough) if enough else None


@rule("event", "<party> is dealt <bound> <damage_kind>")
def is_dealt_so_much(party: Party, bound: Comparison, damage: t.When) -> Trigger | None:
    return _in_all(happens_to(party, damage.but(subject=PARTY)), bound)


@rule("event", "<some_player> is dealt <bound> <damage_kind> by a single source")
def is_dealt_by_one_source(player: t.Filter, bound: Comparison, damage: t.When) -> Trigger | None:
    event = _within(damage.but(subject=player), bound)
    return Trigger((event,)) if event else None


@rule("event", "<damage_kind> is dealt to <victim>")
def damage_is_dealt(damage: t.When, victim: t.Filter) -> Trigger:
    return Trigger((damage.but(subject=victim),), per="subject")


@rule("event", "(you're|you are) dealt <damage_kind>", penalty=1)
def you_are_dealt(damage: t.When) -> Trigger:
    return damage_is_dealt(damage, IS_YOU)


@rule("event", "<some_player> is dealt <damage_kind> by <party> [or by <party>]")
def is_dealt_by(player: t.Filter, damage: t.When, *sources: Party | None) -> Trigger | None:
    tests = [each.test if each.number == "a" else None for each in sources if each]
    if not all(tests):
        return None
    return Trigger((damage.but(subject=player, source=any_of(*filter(None, tests))),))


@rule("event", "<several_players> are dealt <damage_kind>")
def players_are_dealt(players: t.Filter, damage: t.When) -> Trigger:
    return Trigger((damage.but(subject=players),), batched=True)


@rule("event", "<party> deals <damage_kind> to <=defending player|its owner>")
def deals_to_a_certain_player(party: Party, damage: t.When, whom: str) -> Trigger | None:
    trigger = happens_to(party, damage.but(subject=t.IsPlayer(), source=PARTY))
    player = t.DefendingPlayer() if whom == "defending player" else t.OwnerOf(t.Role("source"))
    return trigger and trigger.only_while(t.Fits(t.Role("subject"), t.Is(player)))


@rule("victim", "(a|an) <type> or <player_noun>")
def permanent_or_player(kind: str, player: t.Filter) -> t.Filter:
    return any_of(all_of(ON_FIELD, t.IsType(kind)), player)


@rule("tally", "<@> opponent(s) dealt damage [this way]", penalty=2)
def opponents_dealt_damage(at: int) -> t.Amount:
    return t.Count(t.Those(Pronoun("damaged", at, plural=True), OPPONENT))


# Life


@rule("event", "<several_players> [each] lose [<bound>] life")
def players_lose_life(players: t.Filter, bound: Comparison | None) -> Trigger | None:
    lost = t.When(EventKind.LOSE_LIFE, player=players)
    event = _within(lost, bound) if bound else lost
    return Trigger((event,), batched=True) if event else None


# Counters


@rule("event", "one or more [<counter_kind>] counters are put on <victims>")
@rule("event", "one or more [<counter_kind>] counters are put on <permanent_group>")
def counters_on_several(kind: str | None, holders: t.Filter) -> Trigger:
    return Trigger((t.When(EventKind.PUT_COUNTERS, holders, detail=kind),), batched=True)


@rule("event", "you put one or more [<counter_kind>] counters on <victims>")
def you_put_on_several(kind: str | None, holders: t.Filter) -> Trigger:
    return Trigger((t.When(EventKind.PUT_COUNTERS, holders, IS_YOU, detail=kind),), batched=True)


phrases(
    "event",
    {"you get one or more {e}": Trigger((t.When(EventKind.PUT_COUNTERS, IS_YOU, detail="energy"),), per="subject")},
)


@rule("event", "the last <counter_kind> counter is removed from ~ while it's exiled")
def last_counter_removed_in_exile(kind: str) -> Trigger:
    none_left = t.Compare(t.CountersOn(t.This(), kind), "==", 0)
    event = t.When(EventKind.REMOVE_COUNTERS, IS_THIS, detail=kind)
    return Trigger((event,), provided=none_left, zones=(Zone.EXILE,), per="subject")


phrases("doing", {"pay(s) life": t.When(EventKind.LOSE_LIFE, tags=("payment",))})
