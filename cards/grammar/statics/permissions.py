"""Leave to cast or play cards: from other zones, at other times, or for other costs (601.3)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Earlier, Mention, Pronoun, ThisIn
from apnap.cards.grammar.build import (
    CAST,
    END_OF_TURN,
    IS_THIS,
    IS_YOU,
    YOU,
    Abilities,
    Costs,
    Effects,
    Events,
    all_of,
    any_of,
    cards_in,
    lasting,
)
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.conditions import YOUR_TURN
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.spells import narrowed
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep, Zone
from apnap.model.node import find
from apnap.model.types import LAND_TYPES

ANY = t.IsObject()
_FREE = "without paying (its|their) mana cost(s)"
_FLASH = "as though (it|they) had flash"
phrases("price", {_FREE: ()})


# Where the cards are

phrases(
    "supply",
    {
        "from your hand": cards_in(Zone.HAND, YOU),
        "from your graveyard": cards_in(Zone.GRAVEYARD, YOU),
        "from the top of your library": all_of(cards_in(Zone.LIBRARY, YOU), t.Status("top_of_library")),
        "from among [the] cards exiled with ~": t.Is(t.ExiledWithThis()),
        "from among cards you own exiled with ~": all_of(t.OwnedBy(YOU), t.Is(t.ExiledWithThis())),
    },
)
same("supply", "<among>", penalty=1)


@rule("supply", "from among cards you exiled that have <counter_kind> counters on them")
def exiled_with_counters(kind: str) -> t.Filter:
    return all_of(t.InZone(Zone.EXILE), t.Status("card"), t.HasCounter(kind), t.ExiledBy(YOU))


def _is_of_lands(test: t.Filter) -> bool:
    return any(part.name == "land" or part.name in LAND_TYPES for part in find(test, t.IsType))


@rule("land_kind", "<noun>")
def land_kind(noun: Noun) -> t.Filter | None:
    lands = noun.plural and noun.kind == "permanent" and any(map(_is_of_lands, noun.tests))
    return noun.anywhere() if lands else None


@rule("all_spells", "<noun>", "<noun> and <noun>")
def all_spells(*nouns: Noun) -> t.Filter | None:
    fitting = all(noun.plural and noun.kind == "spell" for noun in nouns)
    return any_of(*(noun.anywhere() for noun in nouns)) if fitting else None


def _is_card(ref: t.Ref) -> bool:
    if isinstance(ref, Mention) and isinstance(ref.ref, t.Target | t.Each):
        return t.Status("card") in find(ref.ref, t.Status)
    return isinstance(ref, Pronoun | ThisIn) or (isinstance(ref, Mention) and isinstance(ref.ref, Earlier | t.This))


@rule("playable", "<objects>")
def playable(cards: t.Ref) -> t.Ref | None:
    return cards if _is_card(cards) else None


rule("playable", "cards exiled with ~", penalty=-1)(t.ExiledWithThis)


# Leave that lasts. A `leave` is for nobody yet, and `ANY` stands in for the player.


@rule("leave", "<=play|cast> <playable>")
def to_play_those(verb: str, cards: t.Ref) -> t.MayPlay | None:
    return None if isinstance(cards, ThisIn) else t.MayPlay(ANY, t.Is(cards), ANY if verb == "play" else None, ANY)


@rule("leave", "play <land_kind> [(and|or) cast <all_spells>] <supply>")
def to_play_from(lands: t.Filter | None, spells: t.Filter | None, cards: t.Filter) -> t.MayPlay:
    return t.MayPlay(ANY, cards, lands, spells)


@rule("leave", "cast <all_spells> <supply>")
def to_cast_from(spells: t.Filter, cards: t.Filter) -> t.MayPlay:
    return to_play_from(None, spells, cards)


@rule("leave", "play cards <supply>")
def to_play_any_from(cards: t.Filter) -> t.MayPlay:
    return to_play_from(ANY, ANY, cards)


@rule("leave", "<leave> <price>")
def at_a_price(leave: t.MayPlay, costs: Costs) -> t.MayPlay | None:
    return leave.but(costs=costs) if leave.costs is None else None


@rule("permission", "<actor> may <leave>")
def may_play(players: t.Filter, leave: t.MayPlay) -> t.MayPlay:
    return leave.but(who=players)


@rule("statement", "<permission>")
def permission(leave: t.MayPlay) -> Effects:
    return (leave,)


@rule("one_leave", "<=cast|play> (a|an) <noun> <supply> [<price>]")
def one_spell(verb: str, noun: Noun, cards: t.Filter, costs: Costs | None) -> t.MayPlay | None:
    if noun.plural or noun.kind != ("spell" if verb == "cast" else "permanent"):
        return None
    lands, spells = (None, noun.anywhere()) if verb == "cast" else (noun.anywhere(), None)
    return t.MayPlay(IS_YOU, cards, lands, spells, costs, once=True)


@rule("ability", "<=once during each of your turns|once each turn> , you may <one_leave>")
def once_a_turn(when: str, leave: t.MayPlay) -> Abilities:
    return (t.Static(leave, YOUR_TURN if "your" in when else None),)


@rule("statement", "<permission> [,] and <any_mana_for_it>")
def permission_with_any_mana(leave: t.MayPlay, what: str) -> Effects:
    return (leave.but(spend_as=what),)


# A card's own leave


@rule("own_leave", "you may cast ~ from <=your graveyard|exile>")
def from_there(zone: str) -> t.CastFrom:
    return t.CastFrom(Zone(zone.removeprefix("your ")))


@rule("own_leave", "<own_leave> (as long as|if) <condition>")
def from_there_if(leave: t.CastFrom, condition: t.Condition) -> t.CastFrom | None:
    return None if leave.only_if else leave.but(only_if=condition)


@rule("own_leave", "<own_leave> using its <=blitz|bestow> ability")
def from_there_using(leave: t.CastFrom, name: str) -> t.CastFrom:
    return leave.but(using=name)


@rule("own_leave", "<own_leave> <surcharge>")
def from_there_for_more(leave: t.CastFrom, costs: Costs) -> t.CastFrom:
    return leave.but(extra=leave.extra + costs)


same("paying", "paying <payment>")
rule("paying", "<paying> and <paying>", penalty=1)(lambda first, second: first + second)


@rule("paying", "<=discarding|sacrificing> <counted_noun>")
def giving_up(verb: str, counted: tuple[tuple[t.Amount, t.Amount | None], Noun]) -> Costs | None:
    span, noun = counted
    if verb == "discarding":
        cards = t.Chosen(all_of(cards_in(Zone.HAND, YOU), *noun.tests), *span)
        return (t.Perform(t.Discard(cards)),) if noun.kind == "card" and not noun.zone else None
    permanents = t.Chosen(all_of(noun.located(), t.ControlledBy(YOU)), *span)
    return (t.Perform(t.Sacrifice(permanents)),) if noun.kind == "permanent" else None


rule("ability", "<own_leave>")(lambda leave: (leave,))


@rule("ability", "you may cast ~ from your graveyard <price>")
def from_the_graveyard_for(costs: Costs) -> Abilities:
    return (t.AlternativeCost(costs, "alternative", Zone.GRAVEYARD),)


# Other times and costs


@rule("statement", f"<player_group> may cast <castings> {_FLASH}")
def with_flash(players: t.Filter, events: Events) -> Effects:
    return tuple(t.AnyTime(event.but(player=players)) for event in events)


@rule("clause", f"you may cast <castings> this turn {_FLASH}")
def with_flash_this_turn(events: Events) -> t.Effect:
    return lasting(with_flash(IS_YOU, events), END_OF_TURN)


@rule("ability", f"[if <condition> ,] you may cast ~ {_FLASH}")
def own_flash(condition: t.Condition | None) -> Abilities | None:
    unknown = condition is not None and find(condition, t.Targets)  # the timing is judged before targets are chosen
    return None if unknown else (t.Static(t.AnyTime(CAST.but(subject=IS_THIS)), condition),)


@rule("ability", f"you may cast ~ {_FLASH} if <condition>")
def own_flash_if(condition: t.Condition) -> Abilities | None:
    return own_flash(condition)


@rule("ability", f"you may cast ~ {_FLASH} if you pay <payment> more to cast it")
def flash_for_more(costs: Costs) -> Abilities:
    return (t.FlashFor(costs),)


@rule("statement", f"<player_group> may cast <all_spells> {_FREE}")
def for_free(players: t.Filter, test: t.Filter) -> Effects:
    return (t.OtherCost(narrowed(CAST, test).but(player=players), ()),)


@rule("statement", "you may <cost> rather than pay the mana cost for <castings_by>")
def for_another_cost(costs: Costs, events: Events) -> Effects:
    return tuple(t.OtherCost(event, costs) for event in events)


# Additional lands

phrases("more_lands", {"an additional land": 1, "any number of lands": -1})
same("more_lands", "[up to] <integer> additional lands")


@rule("statement", "<player_group> may play <more_lands> (on|during) each of (your|their) turns")
def extra_lands(players: t.Filter, count: int) -> Effects:
    return (t.ExtraLands(players, None if count < 0 else count),)


@rule("clause", "you may play <more_lands> this turn")
def extra_lands_this_turn(count: int) -> t.Effect:
    return lasting(extra_lands(IS_YOU, count), END_OF_TURN)


@rule(
    "ability",
    f"you may cast ~ {_FLASH} . if you cast it any time a sorcery couldn't have been cast ,"
    " the controller of the permanent it becomes sacrifices it at the beginning of the next cleanup step",
)
def flash_for_one_turn() -> Abilities:
    """Not if something else lets it be cast then."""
    cleanup = t.When(EventKind.STEP, detail=TurnStep.CLEANUP)
    sacrifice = t.Delayed(t.Triggered((cleanup,), t.Sacrifice(t.This(), t.ControllerOf(t.This()))))
    return t.FlashFor((t.ManaCost(("0",)),), "early"), t.Aftereffect("early", sacrifice)
