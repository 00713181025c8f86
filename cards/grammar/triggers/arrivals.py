"""Triggers on a card's arriving in a zone from some others: "is put into exile from your hand or library"."""

from __future__ import annotations

from apnap.cards.grammar.build import IS_THIS, IS_YOU, YOU, all_of, dying, entering
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.parties import PARTY, Party, involving
from apnap.cards.grammar.triggers.events import Trigger, happens_to
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.state import ZONES

Whither = tuple[Zone, t.Filter]  # with what its owner makes of the party
Whence = tuple[tuple[Zone | None, ...], bool]  # and whether those zones are yours

_YOURS = all_of(PARTY, t.OwnedBy(YOU))
_A_PLAYERS = all_of(PARTY, t.OwnedBy(t.Each(t.IsPlayer())))

phrases("graveyard_of", {"a player's graveyard": _A_PLAYERS})
rule("whither", "<graveyard_of>")(lambda subject: (Zone.GRAVEYARD, subject))
phrases(
    "whither",
    {
        "graveyards": (Zone.GRAVEYARD, PARTY),
        "exile": (Zone.EXILE, PARTY),
        "a library": (Zone.LIBRARY, PARTY),
        "the command zone": (Zone.COMMAND, PARTY),
        "your hand": (Zone.HAND, _YOURS),
        "(hand|its owner's hand|their owners' hands)": (Zone.HAND, PARTY),
        "a player's hand": (Zone.HAND, _A_PLAYERS),
    },
)

_OWN = "<=hand|library|graveyard>"


@rule("origins", f"your {_OWN}", f"your {_OWN} (or|and/or) [your] {_OWN}")
def your_zones(*zones: str) -> Whence:
    return tuple(map(Zone, zones)), True


phrases(
    "origins",
    {
        "anywhere": ((None,), False),
        "anywhere other than the battlefield": (tuple(zone for zone in ZONES if zone != Zone.BATTLEFIELD), False),
    },
)


@rule("event", "<party> (is|are) put into <whither> [from <origins>]", penalty=2)
def is_put_into(party: Party, whither: Whither, whence: Whence | None) -> Trigger | None:
    """A card that goes to a hand or a library is hidden there, so only cards as such can be asked for (603.6)."""
    (zone, subject), (origins, are_yours) = whither, whence or ((None,), False)
    is_hidden = zone in (Zone.HAND, Zone.LIBRARY)
    if party.kind != "card" or (is_hidden and party.moving is not t.Status("card")):
        return None
    subject = all_of(subject, t.OwnedBy(YOU) if are_yours else None)
    moves = [t.When(EventKind.MOVE, subject, origin=origin, destination=zone) for origin in origins if origin != zone]
    return happens_to(party, *moves)


@rule("event", "<party> (is|are) returned to <whither>")
def is_returned(party: Party, whither: Whither) -> Trigger | None:
    zone, subject = whither
    fits = party.kind == "permanent" and zone == Zone.HAND
    return happens_to(party, dying(subject).but(destination=zone)) if fits else None


@rule("event", "<party> die(s) or (is|are) put into the command zone")
def dies_or_goes_to_command(party: Party) -> Trigger | None:
    return happens_to(party, dying(PARTY), dying(PARTY).but(destination=Zone.COMMAND))


phrases(
    "happening",
    {
        "enter(s) from your hand": entering(_YOURS).but(origin=Zone.HAND),
        "enter(s) under an opponent's control without being played": entering(
            all_of(PARTY, t.Not(t.ControlledBy(YOU)))
        ).but(without=("play",)),
        "die(s) under your control": dying(all_of(PARTY, t.ControlledBy(YOU))),
    },
)


# Playing cards (701.18b)


def _played(player: t.Filter, test: t.Filter, where: t.When | None) -> t.When:
    origin = where.origin if where else None
    return t.When(EventKind.PLAY_LAND, all_of(test, where.subject if where else None), player, origin=origin)


@rule("event", "<some_player> play(s) <party> [<cast_from>]", penalty=1)
def plays(player: t.Filter, party: Party, places: tuple[t.When, ...] | None) -> Trigger | None:
    """To play a card is to play it as a land or to cast it. A land that is played is a permanent by then."""
    (where, *others), test = places or (None,), party.moving
    if party.number != "a" or others or (where and not where.origin):
        return None
    if party.kind == "permanent":
        return Trigger((_played(player, test, where),))
    if party.kind != "card" or party.test is not None:
        return None
    played = _played(player, test, where)
    return Trigger((played, played.but(kind=EventKind.CAST)))


@rule("event", "<some_player> play(s) a land from exile or cast(s) a spell from exile", penalty=-1)
def plays_from_exile(player: t.Filter) -> Trigger:
    land = t.When(EventKind.PLAY_LAND, t.IsType("land"), player, origin=Zone.EXILE)
    return Trigger((land, land.but(kind=EventKind.CAST, subject=t.IsObject())))


@rule("event", "you play a land or cast a spell from anywhere other than your hand")
def plays_from_elsewhere() -> Trigger:
    """The zones belong to both verbs."""
    land = t.When(EventKind.PLAY_LAND, t.IsType("land"), IS_YOU)
    lands = [land.but(origin=zone) for zone in (Zone.LIBRARY, Zone.GRAVEYARD, Zone.EXILE, Zone.COMMAND)]
    from_a_hand = land.but(subject=all_of(t.IsType("land"), t.Not(t.OwnedBy(YOU))), origin=Zone.HAND)
    return Trigger((*lands, from_a_hand, t.When(EventKind.CAST, t.IsObject(), IS_YOU, without=("from own hand",))))


@rule("doing", "cast ~ <cast_from>")
def casts_this_from(places: tuple[t.When, ...]) -> t.When | None:
    return places[0].but(subject=all_of(IS_THIS, places[0].subject)) if len(places) == 1 else None


@rule("doing", "cast(s) <party>", penalty=1)
def casts_a_card(party: Party) -> t.When | None:
    is_commander = party.moving is all_of(t.Status("commander"), t.OwnedBy(YOU))
    fits = is_commander or (party.kind == "card" and party.test is None and party.number == "a")
    return t.When(EventKind.CAST, party.moving) if fits else None


@rule("event", "<party> is sacrificed or destroyed")
def is_sacrificed_or_destroyed(party: Party) -> Trigger | None:
    leaves = involving(party, dying(PARTY).but(destination=None))
    if leaves is None or party.number != "a":
        return None
    return Trigger((leaves.but(tags=("sacrifice",)), leaves.but(tags=("destroy",))))


phrases("public_origin", {"graveyards": Zone.GRAVEYARD, "the battlefield": Zone.BATTLEFIELD})


@rule("event", "one or more cards are put into exile from <public_origin> and/or <public_origin>")
def exiled_from_either(one: Zone, other: Zone) -> Trigger | None:
    exiled = t.When(EventKind.MOVE, t.Status("card"), destination=Zone.EXILE)
    return Trigger((exiled.but(origin=one), exiled.but(origin=other)), batched=True) if one != other else None


@rule("doing", "cast ~ from anywhere other than exile")
def casts_this_from_outside_exile() -> t.When:
    return t.When(EventKind.CAST, all_of(IS_THIS, t.Satisfies(t.Compare(t.Paid("cast from exile"), "==", 0))))


@rule("event", "a spell or ability causes <some_player> to shuffle their library")
def is_made_to_shuffle(player: t.Filter) -> Trigger:
    """Once the game has begun, nothing else does."""
    return Trigger((t.When(EventKind.SHUFFLE, player=player),))
