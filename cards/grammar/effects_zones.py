"""Instructions that move cards: draw, discard, exile, return, search."""

from __future__ import annotations

from apnap.cards.grammar.build import YOU, all_of, cards_in, steps
from apnap.cards.grammar.nouns import Noun, Place
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.placeholders import Mention, Subject, is_single, is_this
from apnap.cards.grammar.references import Span, chosen
from apnap.cards.grammar.verbs import verb
from apnap.model import tree as t

_MOVED = t.Candidate()  # stands for what is moved, in a destination
phrases("own", {"your": YOU, "their": Subject()})
same("cards", "<count> [additional] card(s)", "cards equal to <amount>")


@verb("draw <cards>")
def draw(count: t.Amount) -> t.Effect:
    return t.Draw(count, Subject())


@verb("mill <cards>")
def mill(count: t.Amount) -> t.Effect:
    return t.Mill(count, Subject())


@verb("scry <number>")
def scry(count: t.Amount) -> t.Effect:
    return t.Scry(count, Subject())


@verb("surveil <number>")
def surveil(count: t.Amount) -> t.Effect:
    return t.Surveil(count, Subject())


@verb("discard <@> <counted_noun> [<=at random>]")
def discard(at: int, counted: tuple[Span, Noun], at_random: str | None) -> t.Effect | None:
    span, noun = counted
    if noun.kind != "card" or noun.zone:
        return None
    return t.Discard(chosen(at, span, all_of(cards_in("hand", Subject()), *noun.tests), bool(at_random)))


@verb("discard <object>")
def discard_it(card: t.Ref) -> t.Effect | None:
    return t.Discard(card) if is_this(card) else None


@rule("hand", "<@> <own> hand", "<@> all the cards in <own> hand")
def whole_hand(at: int, owner: t.Ref) -> t.Ref:
    return Mention(t.Each(cards_in("hand", owner)), at, "many")


verb("discard <hand>")(t.Discard)
verb("reveal <hand>", "reveal <things>")(t.Reveal)


@rule("order", "look at <player's> hand")
def look_at_hand(owner: t.Ref) -> t.Effect:
    return t.Reveal(t.Each(cards_in("hand", owner)), only_to=Subject())


@rule(
    "instruction",
    "<player> reveals their hand . you choose <@> <counted_noun> from it . that player discards that card",
)
def choose_their_discard(who: t.Ref, at: int, counted: tuple[Span, Noun]) -> t.Effect | None:
    span, noun = counted
    if noun.kind != "card" or noun.zone or span != (1, 1):
        return None
    hand = cards_in("hand", who)
    return steps(t.Reveal(t.Each(hand)), t.Discard(Mention(t.Chosen(all_of(hand, *noun.tests)), at)))


# Where things go


@rule("owner's_zone", "(its owner's|their owner's|their owners') <=hand|hands|library|libraries|graveyard>")
def owners_zone(zone: str) -> str:
    return zone.replace("ies", "y").removesuffix("s")


# A card only ever goes to its owner's hand, library or graveyard (400.3), whoever's the text calls it.
same("owner's_zone", "(your|their) <=hand|library|graveyard>")


@rule("destination", "(to|into) <owner's_zone>")
def to_hand_or_graveyard(zone: str) -> t.Move | None:
    return None if zone == "library" else t.Move(_MOVED, zone)


@rule("destination", "on [the] <=top|bottom> of <owner's_zone> [<=in a random order>]")
def to_library(end: str, zone: str, at_random: str | None) -> t.Move | None:
    if zone != "library" or (at_random and end == "top"):
        return None
    return t.Move(_MOVED, "library", "bottom_random" if at_random else end)


same("destination", "<arrival>")
phrases("arrival", {"(to|onto) the battlefield": t.Move(_MOVED, "battlefield")})
same("arrival", "<arrival> under your control")


@rule("arrival", "<arrival> [and] <=tapped|transformed>")
def arrive_so(move: t.Move, state: str) -> t.Move:
    return move.but(**{state: True})


@rule("arrival", "<arrival> under (its owner's|their owner's|their owners') control")
def under_owners_control(move: t.Move) -> t.Move:
    return move.but(owners_control=True)


@rule("arrival", "<arrival> with <counters> on (it|them|each of them)")
def with_counters(move: t.Move, counters: tuple[str, t.Amount]) -> t.Move:
    return move.but(counters=(*move.counters, counters))


@rule("arrival", "<arrival> attached to <object>")
def attached(move: t.Move, host: t.Ref) -> t.Move:
    return move.but(attached_to=host)


@verb("return <things> <destination>", "put <things> <destination>")
def move_to(what: t.Ref, move: t.Move) -> t.Effect | None:
    if move.to == "library" and move.position in ("top", "bottom") and not is_single(what):
        return None  # someone would have to order them (401.4)
    return move.but(what=what)


@verb("return <destination> <things>")
def move_to_reversed(move: t.Move, what: t.Ref) -> t.Effect | None:
    return move_to(what, move)


@verb("shuffle <things> into <owner's_zone>")
def shuffle_into(what: t.Ref, zone: str) -> t.Effect | None:
    return t.Move(what, "library", "shuffled") if zone == "library" and is_single(what) else None


@verb("exile <things>")
def exile(what: t.Ref) -> t.Effect:
    return t.Move(what, "exile")


@verb("exile <objects> until ~ leaves the battlefield")
def exile_for_now(what: t.Ref) -> t.Effect:
    return t.Move(what, "exile", until_this_leaves=True)


@verb("exile <@> <place>")
def exile_zone(at: int, place: Place) -> t.Effect | None:
    return exile(Mention(t.Each(place.cards()), at, "many")) if place.owner and place.owner != _OPPONENTS else None


_OPPONENTS = t.Each(all_of(t.IsPlayer(), t.Opponent(YOU)))


@verb("exile <@> <=all graveyards|each opponent's graveyard>")
def exile_graveyards(at: int, whose: str) -> t.Effect:
    place = Place("graveyard", None if whose.startswith("all") else _OPPONENTS)
    return exile(Mention(t.Each(place.cards()), at, "many"))


# Libraries


@verb("search <own> library for <counted_noun>")
def search(owner: t.Ref, counted: tuple[Span, Noun]) -> t.Effect | None:
    (least, most), noun = counted
    if noun.kind != "card" or noun.zone or most is None:
        return None
    return t.Search(all_of(cards_in("library", owner), *noun.tests), most, Subject(), up_to=least != most)


@verb("shuffle", "shuffle their library")
def shuffle() -> t.Effect:
    return t.Shuffle(Subject())


@verb("shuffle and put <object> on top", penalty=-1)
def shuffle_around(card: t.Ref) -> t.Effect:
    return t.Shuffle(Subject(), keep_on_top=card)
