"""The parties to an event, as trigger conditions and replacement effects name them."""

from __future__ import annotations

from typing import NamedTuple

from apnap.cards.grammar.binding.placeholders import Mention, Subject, substitute
from apnap.cards.grammar.build import IS_THIS, IS_YOU, ON_FIELD, OPPONENT, YOU, all_of, any_of
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone

PARTY = t.Is(Subject())
_COMMANDER = all_of(t.Status("commander"), t.OwnedBy(YOU))


class Party(NamedTuple):
    """Who or what takes part. `moving` is the filter without a zone; `number` is "the", "a" or "one or more"."""

    test: t.Filter | None
    moving: t.Filter
    kind: str = "permanent"
    number: str = "a"


@rule("party", "<object>")
def the_object(what: t.Ref) -> Party | None:
    fixed = isinstance(what, Mention) and what.ref in (t.This(), t.Host())
    return Party(t.Is(what), t.Is(what), "any", "the") if fixed else None


def party_of(noun: Noun, number: str = "a") -> Party:
    return Party(noun.located(), noun.anywhere(), noun.kind, number)


@rule("party", "(a|an) <noun>")
def an_object(noun: Noun) -> Party | None:
    return None if noun.plural or noun.joined else party_of(noun)


@rule("party", "another <noun>")
def another_object(noun: Noun) -> Party | None:
    return an_object(noun.that(t.Not(IS_THIS)))


@rule("party", "one or more <noun>")
def several_objects(noun: Noun) -> Party | None:
    return party_of(noun, "one or more") if noun.plural else None


@rule("party", "~ or <party>")
def this_or_another(other: Party) -> Party | None:
    if other.kind != "permanent" or other.test is None:
        return None
    return other._replace(test=any_of(IS_THIS, other.test), moving=any_of(IS_THIS, other.moving))


@rule("party", "(enchanted|equipped) creature or another <noun>")
def host_or_another(noun: Noun) -> Party | None:
    host, other = t.Is(t.Host()), an_object(noun)
    if other is None or other.kind != "permanent" or other.test is None:
        return None
    return other._replace(test=any_of(host, other.test), moving=any_of(host, other.moving))


phrases("some_player", {"you": IS_YOU, "an opponent": OPPONENT, "a player": t.IsPlayer()})
phrases("some_player", {"enchanted (player|opponent)": t.AllOf((t.IsPlayer(), t.Is(t.Host())))})
same("victim", "<some_player>")
phrases("victim", {"one of your opponents": OPPONENT})
phrases("victim", {"a permanent or player": any_of(t.InZone(Zone.BATTLEFIELD), t.IsPlayer())})


@rule("victim", "<party>")
def permanent_as_victim(party: Party) -> t.Filter | None:
    return party.test if party.kind in ("permanent", "any") and party.number != "one or more" else None


@rule("victim", "<some_player> or <party>")
def player_or_permanent(player: t.Filter, party: Party) -> t.Filter | None:
    permanent = permanent_as_victim(party)
    return permanent and any_of(player, permanent)


@rule("victim", "<some_player> or planeswalker")
def player_or_planeswalker(player: t.Filter) -> t.Filter | None:
    return (
        any_of(player, all_of(t.InZone(Zone.BATTLEFIELD), t.IsType("planeswalker"))) if player is t.IsPlayer() else None
    )


def involving(party: Party, event: t.When) -> t.When | None:
    """The event with the party in its place, if the party is the sort of thing that it can happen to."""
    if event.kind == EventKind.TURN_FACE_UP and isinstance(party.test, t.AllOf):  # it is face down only until the event
        party = party._replace(test=all_of(*(part for part in party.test.parts if part is not t.Status("face_down"))))
    if event.kind != EventKind.MOVE:
        fits = party.kind in ("permanent", "any") or event.kind == EventKind.DAMAGE
        return substitute(event, PARTY, party.test) if party.test and fits else None
    on_battlefield = Zone.BATTLEFIELD in (event.origin, event.destination)
    if party.kind != "any" and (party.kind != ("permanent" if on_battlefield else "card")):
        return None
    if party.kind == "card" and party.test is not None:
        return None  # its zone is for the event to name
    return substitute(event, PARTY, party.moving)


@rule("party", "~ and/or one or more other <noun>")
def this_and_others(noun: Noun) -> Party | None:
    others = party_of(noun, "one or more")
    if others.test is None or noun.kind != "permanent":
        return None
    return others._replace(test=any_of(IS_THIS, others.test), moving=any_of(IS_THIS, others.moving))


@rule("party", "an <=enchanted|equipped> <noun>", penalty=1)
def with_an_attachment(status: str, noun: Noun) -> Party | None:
    return None if noun.plural or noun.kind != "permanent" else party_of(noun.that(t.Status(status)))


phrases("party", {"your commander": Party(all_of(ON_FIELD, _COMMANDER), _COMMANDER)})
phrases("some_player", {"the chosen player": all_of(t.IsPlayer(), t.Is(t.ChosenPlayer()))})


@rule("victim", "a player or battle")
def player_or_battle() -> t.Filter:
    return any_of(t.IsPlayer(), all_of(ON_FIELD, t.IsType("battle")))


# Graveyards and kinds of damage

phrases("graveyard_of", {"a graveyard": PARTY, "your graveyard": all_of(PARTY, t.OwnedBy(t.You()))})
phrases("graveyard_of", {"an opponent's graveyard": all_of(PARTY, t.OwnedBy(t.Each(OPPONENT)))})
phrases(
    "damage_kind", {"damage": t.When(EventKind.DAMAGE), "combat damage": t.When(EventKind.DAMAGE, tags=("combat",))}
)
phrases("damage_kind", {"noncombat damage": t.When(EventKind.DAMAGE, without=("combat",))})

phrases("graveyard_of", {"enchanted player's graveyard": all_of(PARTY, t.OwnedBy(t.Host()))})
