"""Where cards go: another player's zones, the command zone, and a choice of two places."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention, Pronoun, Subject, bare, is_single, is_this
from apnap.cards.grammar.build import OPPONENT, YOU, steps
from apnap.cards.grammar.instructions.zone_changes import into_library, to_hand_or_graveyard, to_library
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.verbs import verb
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.node import find

Moves = tuple[t.Move, ...]


def _moving(zone: Zone, position: str = "top") -> t.Move:
    return t.Move(t.Candidate(), zone, position, who=Subject())


# A card only ever goes to its owner's (400.3), whoever's the text calls it.
for _zone, _plural in ((Zone.HAND, "hands"), (Zone.LIBRARY, "libraries"), (Zone.GRAVEYARD, "graveyards")):
    phrases("owner's_zone", {f"(that player's|that card's owner's|~ 's owner's) {_zone}": _zone})
    phrases("owner's_zone", {f"(their owners'|their owner's|their) {_plural}": _zone})

phrases("destination", {"(to|into) the command zone": _moving(Zone.COMMAND), "back": _moving(Zone.LIBRARY)})


@rule("destination", "into <owner's_zone> <ordinal> from the top")
def deep_in_a_library(zone: Zone, place: int) -> t.Move | None:
    return _moving(zone).but(beneath=place - 1) if zone == Zone.LIBRARY else None


@rule("destination", "into <owner's_zone> just beneath the top <number> cards of that library")
def just_beneath(zone: Zone, count: t.Amount) -> t.Move | None:
    return _moving(zone).but(beneath=count) if zone == Zone.LIBRARY else None


@rule("arrival", "<arrival> face down")
def arrive_face_down(move: t.Move) -> t.Move:
    """As a 2/2 creature with nothing else (708.2a)."""
    return move.but(face_down=True)


@rule("either_place", "<arrival> face up or face down")
def either_side_up(move: t.Move) -> Moves:
    return move, arrive_face_down(move)


@rule("arrival", "<arrival> under <player's> control", penalty=2)
def under_anothers_control(move: t.Move, player: t.Ref) -> t.Move | None:
    return move.but(who=player) if move.who is Subject() and not move.owners_control else None


rule("arrival", "<arrival> under (~ 's owner's control|the control of that card's owner)")(
    lambda move: move.but(owners_control=True)
)


@rule("arrival", "<arrival> under <@> an opponent's control")
def under_an_opponents_control(move: t.Move, at: int) -> t.Move:
    return move.but(who=Mention(t.Chosen(OPPONENT), at))


@rule("arrival", "<arrival> with <counters> and <counters> on (it|them|each of them)")
def with_two_kinds_of_counter(move: t.Move, *counters: tuple[str, t.Amount]) -> t.Move:
    return move.but(counters=(*move.counters, *counters))


@verb("return <object> <arrival> with <counters> on ~")
def return_this_with_counters(what: t.Ref, move: t.Move, counters: tuple[str, t.Amount]) -> t.Effect | None:
    is_this_card = is_this(what) or not isinstance(what, Mention | Pronoun)
    return move.but(what=what, counters=(*move.counters, counters)) if is_this_card else None


@rule("arrival", "<arrival> attached to <player>")
def attached_to_a_player(move: t.Move, host: t.Ref) -> t.Move:
    return move.but(attached_to=host)


@verb("put <destination> <things>", penalty=1)
def put_there(move: t.Move, what: t.Ref) -> t.Effect:
    return move.but(what=what)


# A choice of two places

_EITHER_END = (_moving(Zone.LIBRARY), _moving(Zone.LIBRARY, "bottom"))


@rule("either_place", "on [their choice of|your choice of] the top or bottom of <owner's_zone>")
def either_end(zone: Zone) -> Moves | None:
    return _EITHER_END if zone == Zone.LIBRARY else None


@rule("either_place", "into <owner's_zone> <=second|third> from the top or on the bottom")
def near_the_top_or_on_the_bottom(zone: Zone, place: str) -> Moves | None:
    near, bottom = into_library(zone, place), to_library("bottom", zone, None)
    return (near, bottom) if near and bottom else None


@rule("either_place", "into <owner's_zone> or <=hand|graveyard>")
def hand_or_graveyard(zone: Zone, other: str) -> Moves | None:
    move = to_hand_or_graveyard(zone)
    return (move, _moving(Zone(other))) if move else None


@verb("put <objects> <either_place>", "return <objects> <either_place>")
def put_in_either_place(what: t.Ref, moves: Moves) -> t.Effect | None:
    """The choice is made for one object, by whoever is told to put it."""
    if not is_single(what):
        return None
    return t.OneOf(tuple(move.but(what=what) for move in moves), Subject(), always=True)


# Shuffling into the libraries of several owners


def _is_definite(what: t.Ref) -> bool:
    """Whether it names the same objects after they have moved."""
    named = bare(what)
    parts = named.parts if isinstance(named, t.Together) else (named,)
    return all(isinstance(part, t.This | t.Target | Pronoun) for part in parts)


@rule("order", "shuffle <objects> into (their owners' libraries|their owner's library)")
@rule("clause", "(their owners|the owners of those cards) shuffle <objects> into their libraries")
def shuffle_into_their_libraries(what: t.Ref) -> t.Effect | None:
    if is_single(what) or not _is_definite(what):
        return None
    return steps(t.Move(what, Zone.LIBRARY, "bottom_random"), t.Shuffle(t.OwnerOf(what)))


@rule("order", "shuffle <object> and <zones> into their owner's library")
def shuffle_in_with_a_zone(what: t.Ref, cards: t.Ref) -> t.Effect | None:
    if not is_this(what) or [test.who for test in find(cards, t.OwnedBy)] != [YOU]:
        return None
    moves = tuple(t.Move(each, Zone.LIBRARY, "bottom_random") for each in (what, cards))
    return steps(t.AtOnce(moves), t.Shuffle(t.Together((t.OwnerOf(what), YOU))))


@rule("order", "shuffle (<things>|<zones>) into <@> that player's library")
def shuffle_into_that_library(what: t.Ref, at: int) -> t.Effect | None:
    """The library is shuffled even if nothing goes into it (701.24d)."""
    if is_single(what):
        return None
    return steps(t.Move(what, Zone.LIBRARY, "bottom_random"), t.Shuffle(Pronoun("player", at)))


@rule("instruction", "put <object> onto the battlefield or into your hand")
def one_way_or_the_other(card: t.Ref) -> t.Effect | None:
    ways = tuple(t.Move(card, zone) for zone in (Zone.BATTLEFIELD, Zone.HAND))
    return None if find(card, t.Target) else t.OneOf(ways)
