"""The greatest and the least: "with the lowest toughness among creatures"."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Earlier, Mention, Pronoun
from apnap.cards.grammar.build import (
    CREATURE,
    ON_FIELD,
    OPPONENT,
    YOU,
    all_of,
    any_of,
    times,
)
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.node import find

_EXTREME = "the <=greatest|highest|least|lowest> <stat>"


def _extreme(how: str, name: str, among: t.Ref) -> t.Amount:
    if how in ("greatest", "highest"):
        return t.Greatest(t.Stat(name, t.Candidate()), among)
    return times(-1, t.Greatest(times(-1, t.Stat(name, t.Candidate())), among))


@rule("qualifier", f"with {_EXTREME} among <group>")
def with_the_most(how: str, name: str, among: t.Ref) -> t.Filter:
    """It is one of them."""
    test = t.Measures(name, "==", _extreme(how, name, among))
    return all_of(test, among.filter) if isinstance(among, t.Each) and find(among, t.ControlledBy) else test


@rule("fact", f"you control the <noun> with {_EXTREME} or tied for {_EXTREME}")
def controls_the_most(noun: Noun, how: str, name: str, *again: str) -> t.Condition | None:
    test = noun.located()
    if test is None or again != (how, name):
        return None
    return t.Exists(t.Each(all_of(test, t.ControlledBy(YOU), with_the_most(how, name, t.Each(test)))))


@rule("amount", "the <=greatest|highest> <stat> among your commanders")
def among_your_commanders(how: str, name: str) -> t.Amount:
    """They count in every zone."""
    return _extreme(how, name, t.Each(all_of(t.Status("commander"), t.OwnedBy(YOU))))


# "The greatest number of cards a player discarded this way": each tally is of one player, who is the `Candidate`.

phrases("some_player", {"a player": t.IsPlayer(), "an opponent": OPPONENT})


@rule("amount", "the greatest number of <tally_of_some_player>")
def of_whoever_has_most(tally: tuple[t.Amount, t.Filter]) -> t.Amount:
    return t.Greatest(tally[0], t.Each(tally[1]))


@rule("tally_of_some_player", "<noun> <some_player> controls")
def controlled_by_one(noun: Noun, who: t.Filter) -> tuple[t.Amount, t.Filter] | None:
    test = noun.located()
    if test is None or not noun.plural or noun.kind != "permanent":
        return None
    return t.Count(t.Each(all_of(test, t.ControlledBy(t.Candidate())))), who


@rule("tally_of_some_player", "<noun> <some_player> <=discarded|milled> this way")
def lost_by_one(noun: Noun, who: t.Filter, verb: str) -> tuple[t.Amount, t.Filter] | None:
    """Whoever discards or mills a card owns it."""
    if noun.zone or not noun.plural or noun.kind != "card":
        return None
    return t.Count(t.Those(Earlier(verb), all_of(t.IsObject(), noun.anywhere(), t.OwnedBy(t.Candidate())))), who


@rule("tally_of_some_player", "cards <some_player> has drawn this turn")
def drawn_by_one(who: t.Filter) -> tuple[t.Amount, t.Filter]:
    return t.Happened(t.When(EventKind.DRAW, player=t.Is(t.Candidate()))), who


@rule("fact", "<object's> <=power|toughness> is greater than each other creature's <=power|toughness>")
def outdoes_all_others(what: t.Ref, stat: str, theirs: str) -> t.Condition:
    what = what.but(noun="creature") if isinstance(what, Pronoun) else what
    rivals = all_of(ON_FIELD, CREATURE, t.Not(any_of(t.Is(what), t.Measures(theirs, "<", t.Stat(stat, what)))))
    return t.Untrue(t.Exists(t.Each(rivals)))


@rule("objects", "<@> each <noun> with the greatest <stat>", penalty=4)
def each_of_the_greatest(at: int, noun: Noun, name: str) -> t.Ref | None:
    """Among those that the noun names."""
    test = noun.located() if noun.kind == "permanent" and not noun.plural else None
    return Mention(t.Each(all_of(test, with_the_most("greatest", name, t.Each(test)))), at, "each") if test else None
