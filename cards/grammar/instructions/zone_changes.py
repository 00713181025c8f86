"""Instructions that move cards: draw, discard, exile, return, search."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention, Pronoun, Subject, bare, is_single, is_this
from apnap.cards.grammar.build import YOU, all_of, any_of, cards_in, steps
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.nouns import Noun, Place
from apnap.cards.grammar.phrases.references import Span, chosen
from apnap.cards.grammar.phrases.verbs import verb
from apnap.model import tree as t
from apnap.model.enums import Zone

_MOVED = t.Candidate()  # stands for what is moved, in a destination
phrases("own", {"your": YOU, "their": Subject()})
same("cards", "<count> [additional] card(s)", "cards equal to <amount>")
phrases("cards", {"another card": 1})
rule("cards", "<count> cards plus <number>")(lambda count, more: t.Plus((count, more)))


def _moving(zone: Zone) -> t.Move:
    return t.Move(_MOVED, zone, who=Subject())


@verb("draw up to <number> cards")
def draw_up_to(most: t.Amount) -> t.Effect | None:
    if not isinstance(most, int):
        return None
    return t.OneOf(tuple(t.Draw(count, t.Role("actor")) for count in range(most + 1)), Subject())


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
    return t.Discard(chosen(at, span, all_of(cards_in(Zone.HAND, Subject()), *noun.tests), bool(at_random)))


@verb("discard <@> all <noun>")
def discard_all(at: int, noun: Noun) -> t.Effect | None:
    if noun.kind != "card" or noun.zone or not noun.plural:
        return None
    return t.Discard(Mention(t.Each(all_of(cards_in(Zone.HAND, Subject()), *noun.tests)), at, "many"))


@verb("discard <@> [a number of] cards equal to <amount>")
def discard_a_number(at: int, count: t.Amount) -> t.Effect:
    return t.Discard(chosen(at, (count, count), cards_in(Zone.HAND, Subject())))


@verb("mill half <own> library , rounded <=up|down>")
def mill_half(owner: t.Ref, rounding: str) -> t.Effect:
    return mill(t.Half(t.Count(t.Each(cards_in(Zone.LIBRARY, t.Role("actor")))), rounding == "up"))


@verb("discard <objects>")
def discard_it(cards: t.Ref) -> t.Effect | None:
    return t.Discard(cards) if is_this(cards) or isinstance(cards, Pronoun) else None


@rule("hand", "<@> <own> hand", "<@> all the cards in <own> hand")
def whole_hand(at: int, owner: t.Ref) -> t.Ref:
    return Mention(t.Each(cards_in(Zone.HAND, owner)), at, "many")


verb("discard <hand>")(t.Discard)
verb("reveal <hand>", "reveal <things>")(t.Reveal)


@rule("order", "look at <player's> hand")
def look_at_hand(owner: t.Ref) -> t.Effect:
    return t.Reveal(t.Each(cards_in(Zone.HAND, owner)), only_to=Subject())


@verb("look at <objects>")
def look_at_cards(cards: t.Ref) -> t.Effect | None:
    return t.Reveal(cards, only_to=Subject()) if isinstance(bare(cards), t.TopOfLibrary) else None


# Where things go


@rule("owner's_zone", "(its owner's|their owner's|their owners') <=hand|hands|library|libraries|graveyard>")
def owners_zone(zone: str) -> Zone:
    return Zone(zone.replace("ies", "y").removesuffix("s"))


# A card only ever goes to its owner's hand, library or graveyard (400.3), whoever's the text calls it.
phrases("owner's_zone", {f"(your|their) {zone}": zone for zone in (Zone.HAND, Zone.LIBRARY, Zone.GRAVEYARD)})


@rule("destination", "(to|into) <owner's_zone>")
def to_hand_or_graveyard(zone: Zone) -> t.Move | None:
    return None if zone == Zone.LIBRARY else _moving(zone)


phrases("owner's_zone", {"(that|the) library": Zone.LIBRARY})
phrases("in_an_order", {"in a random order": "random", "in any order": "any"})


@rule("destination", "[back] on [the] <=top|bottom> [of <owner's_zone>] [<in_an_order>]")
def to_library(end: str, zone: Zone | None, order: str | None) -> t.Move | None:
    if zone not in (None, Zone.LIBRARY) or (order == "random" and end == "top"):
        return None
    return _moving(Zone.LIBRARY).but(
        position="bottom_random" if order == "random" else end, in_any_order=order == "any"
    )


phrases("destination", {"back in any order": _moving(Zone.LIBRARY)})


@rule("destination", "into <owner's_zone> <=second|third|fourth|fifth> from the top")
def into_library(zone: Zone, place: str) -> t.Move | None:
    beneath = ("second", "third", "fourth", "fifth").index(place) + 1
    return _moving(zone).but(beneath=beneath) if zone == Zone.LIBRARY else None


same("destination", "<arrival>")
phrases("arrival", {"(to|onto) the battlefield": _moving(Zone.BATTLEFIELD)})
same("arrival", "<arrival> under their control")


@rule("arrival", "<arrival> under your control")
def under_your_control(move: t.Move) -> t.Move:
    return move.but(who=YOU)


@rule("arrival", "<arrival> [and] <=tapped|transformed|attacking>")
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
    return move.but(what=what)


@verb("return <destination> <things>")
def move_to_reversed(move: t.Move, what: t.Ref) -> t.Effect | None:
    return move_to(what, move)


@verb("shuffle <things> into <owner's_zone>")
def shuffle_into(what: t.Ref, zone: Zone) -> t.Effect | None:
    return t.Move(what, Zone.LIBRARY, "shuffled", who=Subject()) if zone == Zone.LIBRARY and is_single(what) else None


@verb("shuffle (<things>|<zones>) into <own> library")
def shuffle_several_into(what: t.Ref, owner: t.Ref) -> t.Effect | None:
    """A player told to shuffle a set of cards in shuffles even if it is empty (701.24d)."""
    if is_single(what):
        return None
    return steps(t.Move(what, Zone.LIBRARY, "bottom_random", who=Subject()), t.Shuffle(Subject()))


@rule("zones", "<@> <player's> <=graveyard|hand|hand and graveyard|graveyard and hand>")
def whole_zones(at: int, owner: t.Ref, zones: str) -> t.Ref:
    places = any_of(*(t.InZone(Zone(word)) for word in zones.split(" and ")))
    return Mention(t.Each(all_of(places, t.Status("card"), t.OwnedBy(owner))), at, "many")


@verb("exile <things> [<=face down>]")
def exile(what: t.Ref, face_down: str | None = None) -> t.Effect:
    return t.Move(what, Zone.EXILE, who=Subject(), face_down=bool(face_down))


@verb("exile <things> with <counters> on (it|them)")
def exile_with_counters(what: t.Ref, counters: tuple[str, t.Amount]) -> t.Effect:
    return exile(what).but(counters=(counters,))


@verb("exile <things> until ~ leaves the battlefield")
def exile_for_now(what: t.Ref) -> t.Effect:
    return t.Move(what, Zone.EXILE, until_this_leaves=True)


_OPPONENTS = t.Each(all_of(t.IsPlayer(), t.Opponent(YOU)))


@verb("exile <@> <place>")
def exile_zone(at: int, place: Place) -> t.Effect | None:
    return exile(Mention(t.Each(place.cards()), at, "many")) if place.owner and place.owner != _OPPONENTS else None


@verb("exile <@> <=all graveyards|each opponent's graveyard|all opponents' graveyards>")
def exile_graveyards(at: int, whose: str) -> t.Effect:
    place = Place(Zone.GRAVEYARD, None if whose == "all graveyards" else _OPPONENTS)
    return exile(Mention(t.Each(place.cards()), at, "many"))


@verb("shuffle", "shuffle their library")
def shuffle() -> t.Effect:
    return t.Shuffle(Subject())


@verb("shuffle and put <objects> on top [in any order]", penalty=-1)
def shuffle_around(cards: t.Ref) -> t.Effect:
    return t.Shuffle(Subject(), keep_on_top=cards)
