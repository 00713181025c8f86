"""Where cards come from: whole zones, several zones at once, exile and the command zone."""

from __future__ import annotations

from typing import Any

from apnap.cards.grammar.binding.placeholders import (
    UNNUMBERED,
    Earlier,
    ExiledWith,
    Mention,
    Other,
    Pronoun,
    Subject,
    ThisIn,
    with_subject,
)
from apnap.cards.grammar.build import OPPONENT, YOU, Abilities, Costs, all_of, any_of, cards_in, steps, together
from apnap.cards.grammar.instructions.zone_changes import exile, shuffle_into
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.nouns import Noun, Place, in_a_zone
from apnap.cards.grammar.phrases.references import Span, chosen, some, target_objects
from apnap.cards.grammar.phrases.verbs import verb
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.node import find

Counted = tuple[Span, Noun]
_COMMANDER = t.Status("commander")
_OPPONENTS = t.Each(OPPONENT)


def is_loose_card(noun: Noun) -> bool:
    return noun.kind == "card" and not noun.zone


@rule("place", "<player's> <=hand and/or graveyard|graveyard and/or hand>")
def in_either_zone(owner: t.Ref, zones: str) -> Place:
    return Place(zones.replace("and/or", "or"), owner)


phrases("place", {"any graveyard": Place(Zone.GRAVEYARD), "the command zone": Place(Zone.COMMAND)})
rule("qualifier", "<they> own")(t.OwnedBy)
phrases("qualifier", {"your opponents own": t.OwnedBy(_OPPONENTS)})

# Whole zones. These follow only "all": one card from "each graveyard" would be one from each.

same("whole_place", "<place>")
phrases("all_their", {"(all opponents'|each opponent's|your opponents')": _OPPONENTS})
phrases("zones_of_all", {"hands": "hand", "graveyard(s)": "graveyard", "hands and graveyards": "hand or graveyard"})
rule("whole_place", "all <zones_of_all>")(Place)
rule("whole_place", "<all_their> <zones_of_all>")(lambda owners, zones: Place(zones, owners))


@rule("whole_place", "<player's> <=hand and graveyard|graveyard and hand>")
def both_zones(owner: t.Ref, zones: str) -> Place:
    return Place(zones.replace(" and ", " or "), owner)


@rule("objects", "<@> all [the] <noun> (from|in) <whole_place>", penalty=2)
def all_from(at: int, noun: Noun, place: Place) -> t.Ref | None:
    cards = in_a_zone(noun, place) if noun.plural else None
    test = cards and cards.located()
    return Mention(t.Each(test), at, "many") if test else None


@rule("objects", "<@> the cards (from|in) <player's> <=hand|library>")
def the_whole_zone(at: int, owner: t.Ref, zone: str) -> t.Ref:
    return Mention(t.Each(cards_in(Zone(zone), owner)), at, "many")


@rule("objects", "<@> all <noun> from the battlefield")
def all_from_the_battlefield(at: int, noun: Noun) -> t.Ref | None:
    test = noun.located()
    return Mention(t.Each(test), at, "many") if test and noun.plural and noun.kind == "permanent" else None


@rule("noun", "<noun> from the battlefield", penalty=3)
def from_the_battlefield(noun: Noun) -> Noun | None:
    return noun if _COMMANDER in noun.tests and noun.kind == "permanent" else None


@rule("order", "exile <@> <how_many> target players' graveyards")
def exile_their_graveyards(at: int, span: Span) -> t.Effect:
    owners = Mention(t.Target(UNNUMBERED, t.IsPlayer(), *span), at + 1, "many")
    return exile(Mention(t.Each(cards_in(Zone.GRAVEYARD, owners)), at, "many"))


@rule("order", "exile <objects> and <@> graveyards", penalty=4)
def exile_with_all_graveyards(what: t.Ref, at: int) -> t.Effect | None:
    cards = Mention(t.Each(Place(Zone.GRAVEYARD).cards()), at, "many")
    return exile(together(what, cards)) if isinstance(what, Mention) and isinstance(what.ref, t.Each) else None


@rule("order", "exchange your <=hand|graveyard> and <=graveyard|library>")
def exchange_zones(one: str, other: str) -> t.Effect | None:
    """701.12f. What comes into a library has no order that a rule gives it, so a shuffle must follow."""
    if Zone.LIBRARY in (one, other) or one == other:
        return None
    return _exchanging(Zone(one), Zone(other))


@rule("order", "exchange your <=hand|graveyard> and library (, then|. then) shuffle")
def exchange_with_the_library(zone: str) -> t.Effect:
    return steps(_exchanging(Zone(zone), Zone.LIBRARY), t.Shuffle(YOU))


def _exchanging(*zones: Zone) -> t.Effect:
    moves = [t.Move(t.Each(cards_in(old, YOU)), new) for old, new in (zones, zones[::-1])]
    return t.AtOnce(tuple(move.but(position="bottom_random") if move.to == Zone.LIBRARY else move for move in moves))


# Exile. "An exiled card" with nothing more said of it might be one that a linked ability exiled (607.2a).


@rule("noun", "face-up exiled <described>")
def face_up_in_exile(noun: Noun) -> Noun | None:
    return noun.that(t.Not(t.Status("face_down")))._replace(zone=Zone.EXILE) if is_loose_card(noun) else None


@rule("noun", "exiled <described> <qualifier>")
def in_exile(noun: Noun, test: t.Filter) -> Noun | None:
    is_public = isinstance(test, t.OwnedBy | t.HasCounter | t.HasKeyword)
    return noun.that(test)._replace(zone=Zone.EXILE) if is_loose_card(noun) and is_public else None


@rule("noun", "<noun> exiled with <@> it")
def exiled_with_it(noun: Noun, at: int) -> Noun | None:
    linked = t.Is(ExiledWith(Pronoun("object", at)))
    return noun.that(linked)._replace(zone=Zone.EXILE) if is_loose_card(noun) else None


@rule("objects", "<@> the <noun>", penalty=2)
def the_linked_cards(at: int, noun: Noun) -> t.Ref | None:
    test = noun.located()
    is_linked = test and noun.plural and any(find(test, kind) for kind in (ExiledWith, t.ExiledWithThis))
    return Mention(t.Each(test), at, "many") if test and is_linked else None


phrases("object", {"~ from exile": ThisIn(Zone.EXILE), "~ from the command zone": ThisIn(Zone.COMMAND)})


@rule("ability", "<costs> : return ~ from your graveyard or from exile <arrival>")
def back_from_either_zone(costs: Costs, move: t.Move) -> Abilities:
    return tuple(
        t.Activated(costs, with_subject(move.but(what=ThisIn(zone)), YOU)) for zone in (Zone.GRAVEYARD, Zone.EXILE)
    )


# The command zone


@rule("noun", "<noun> (from|in) the command zone")
def commander_at_home(noun: Noun) -> Noun | None:
    is_a_commander = noun.kind == "permanent" and _COMMANDER in noun.tests
    return noun._replace(kind="card", zone=Zone.COMMAND) if is_a_commander else None


@verb("put <@> your commander <destination> from the command zone")
def put_your_commander(at: int, move: t.Move) -> t.Effect:
    """One of the two, for a player who has two (702.124)."""
    return move.but(what=Mention(t.Chosen(all_of(cards_in(Zone.COMMAND, YOU), _COMMANDER)), at))


# The source named last

phrases("own_zone", {"your graveyard": Zone.GRAVEYARD, "exile": Zone.EXILE, "the command zone": Zone.COMMAND})


@verb("put ~ <destination> from <own_zone>")
def put_this_from(move: t.Move, zone: Zone) -> t.Effect:
    return move.but(what=ThisIn(zone))


@verb("shuffle ~ into your library from your graveyard")
def shuffle_this_back() -> t.Effect | None:
    return shuffle_into(ThisIn(Zone.GRAVEYARD), Zone.LIBRARY)


@verb("put <@> <counted_noun> <destination> from <place>")
def put_some_from(at: int, counted: Counted, move: t.Move, place: Place) -> t.Effect | None:
    noun = in_a_zone(counted[1], place)
    cards = noun and some(at, (counted[0], noun), None)
    return move.but(what=cards) if cards else None


@rule("objects", "<@> (them|those cards) from (your|their) graveyard")
def those_in_the_graveyard(at: int) -> t.Ref:
    there = t.Remaining(Pronoun("card", at, plural=True), Zone.GRAVEYARD)
    return Mention(t.Each(all_of(t.Status("card"), t.Is(there))), at, "many")


# Several targets in one zone


@rule("loose_target", "<@> [<how_many>] target <noun>")
def loose_target(at: int, span: Span | None, noun: Noun) -> tuple[int, Span | None, Noun] | None:
    return (at, span, noun) if is_loose_card(noun) else None


@rule("loose_targets", "[<loose_targets>] <loose_target> [,]")
def loose_targets(before: tuple[Any, ...] | None, last: Any) -> tuple[Any, ...]:
    return (*(before or ()), last)


@rule("objects", "<loose_targets> (and|and/or) <loose_target> (from|in) <place>")
def targets_in_one_zone(first: tuple[Any, ...], last: Any, place: Place) -> t.Ref | None:
    if place.owner is not YOU:
        return None
    targets = []
    for at, span, noun in (*first, last):
        cards = in_a_zone(noun, place)
        targets.append(cards and target_objects(at, span, None, cards))
    return together(*filter(None, targets)) if all(targets) else None


@rule("some", "<some> or <some>", penalty=5)
def from_here_or_there(one: t.Ref, other: t.Ref) -> t.Ref | None:
    """One choice, among the objects of two zones. Within one zone it is a `noun`, which knows what both share."""
    picks = [each.ref for each in (one, other) if isinstance(each, Mention) and isinstance(each.ref, t.Chosen)]
    if len(picks) != 2 or any(pick != t.Chosen(pick.filter, by=Subject()) for pick in picks):
        return None
    if set(find(picks[0].filter, t.InZone)) == set(find(picks[1].filter, t.InZone)):
        return None
    assert isinstance(one, Mention)
    either = picks[0].but(filter=any_of(*(pick.filter for pick in picks)))
    return None if find(either, Other) else one.but(ref=either)


@rule("some", "<@> one of (them|those cards) from your graveyard")
def one_of_them_in_the_graveyard(at: int) -> t.Ref:
    there = t.Remaining(Pronoun("card", at, plural=True), Zone.GRAVEYARD)
    return chosen(at, (1, 1), all_of(t.Status("card"), t.Is(there)))


# At random


@rule("some", "<@> <how_many> random <noun>")
def some_random_cards(at: int, span: Span, noun: Noun) -> t.Ref | None:
    fits = noun.kind == "card" and noun.plural == (span[1] != 1) and span[0] == span[1]
    return some(at, (span, noun), "at random") if fits else None


@rule("some", "<@> <counted_noun> at random in <place>")
def some_at_random_in(at: int, counted: Counted, place: Place) -> t.Ref | None:
    noun = in_a_zone(counted[1], place)
    return noun and some(at, (counted[0], noun), "at random")


@rule("some", "<@> a card at random [that was] exiled with ~")
def one_of_the_exiled(at: int) -> t.Ref | None:
    return some(at, ((1, 1), Noun("card", False, (t.Is(t.ExiledWithThis()),), Zone.EXILE)), "at random")


# Looking


@verb("look at <things>", penalty=1)
def look_at(what: t.Ref) -> t.Effect:
    return t.Reveal(what, only_to=Subject())


@rule("deed", "reveals <@> (all|each) <noun> in their hand", penalty=-1)
def reveals_some_of_their_hand(at: int, noun: Noun) -> t.Effect | None:
    cards = all_of(cards_in(Zone.HAND, Subject()), *noun.tests)
    return t.Reveal(Mention(t.Each(cards), at, "many")) if is_loose_card(noun) else None


@rule("statement", "you may look at <permanent_group> any time")
def may_look_at_permanents(permanents: t.Filter) -> tuple[t.Continuous, ...]:
    return (t.MayLook(t.Is(YOU), permanents),)


@rule("order", "turn <objects> face up", penalty=1)
def turn_up_in_exile(cards: t.Ref) -> t.Effect | None:
    is_exiled = isinstance(cards, Mention) and (cards.ref is Earlier("exiled") or find(cards, t.ExiledWithThis))
    return t.TurnUpInExile(cards) if is_exiled else None


@verb("exile <things> face down with <counters> on it")
def exile_face_down_with_counters(what: t.Ref, counters: tuple[str, t.Amount]) -> t.Effect:
    return t.Move(what, Zone.EXILE, counters=(counters,), who=Subject(), face_down=True)


phrases("each_graveyard", {"each [player's] graveyard": t.IsPlayer(), "each opponent's graveyard": OPPONENT})


@rule("some", "<@> (a|an) <noun> [<=at random>] from <each_graveyard>")
def one_from_each_graveyard(at: int, noun: Noun, at_random: str | None, owners: t.Filter) -> t.Ref | None:
    if not is_loose_card(noun) or noun.plural:
        return None
    cards = all_of(cards_in(Zone.GRAVEYARD, t.PlayerInQuestion()), *noun.tests, t.OneForEach(t.Each(owners), True))
    return chosen(at, (0, None), cards, bool(at_random))


# A graveyard that has been spoken of


@rule("object", "<@> that card from a graveyard")
def that_card_if_buried(at: int) -> t.Ref:
    return Mention(t.Each(all_of(t.Status("card"), t.Is(t.Remaining(Pronoun("card", at), Zone.GRAVEYARD)))), at)


@rule("instruction", "exile <object> . if no cards are in that graveyard , <clause>")
def exile_the_last_card(card: t.Ref, effect: t.Effect) -> t.Effect | None:
    if not isinstance(card, Mention) or t.InZone(Zone.GRAVEYARD) not in find(card, t.InZone):
        return None
    left = t.Exists(t.Each(cards_in(Zone.GRAVEYARD, t.OwnerOf(Pronoun("card", card.at + 1)))))
    return steps(t.Move(card, Zone.EXILE), t.If(t.Untrue(left), effect))
