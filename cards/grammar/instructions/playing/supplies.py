"""Which cards a player is given leave to play, and what a spell that is cast in this way must be."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import (
    Earlier,
    Mention,
    Other,
    Placeholder,
    Pronoun,
    Subject,
    is_single,
    is_this,
)
from apnap.cards.grammar.build import (
    IS_THIS,
    IS_YOU,
    YOU,
    Abilities,
    Costs,
    all_of,
    any_of,
    cards_in,
    steps,
)
from apnap.cards.grammar.parser import Refusal, rule
from apnap.cards.grammar.phrases.comparisons import Comparison
from apnap.cards.grammar.phrases.conditions import YOUR_TURN
from apnap.cards.grammar.phrases.history.players import Record
from apnap.cards.grammar.phrases.nouns import Noun, Place
from apnap.cards.grammar.phrases.qualifiers import with_parity
from apnap.cards.grammar.phrases.references import Span
from apnap.cards.grammar.statics.permissions import ANY
from apnap.model import tree as t
from apnap.model.enums import EventKind, Until, Zone
from apnap.model.node import find
from apnap.model.types import PERMANENT_TYPES

_ON_TOP = t.Status("top_of_library")
_WHERE_IT_LIES = (t.Is, t.OwnedBy, t.HasCounter, t.ResultOf)  # what is said of the card, and not of the spell

# Where the cards are

rule("supply", "from <place>", penalty=1)(Place.cards)
rule("supply", "from the top of <player's> library")(lambda owner: all_of(cards_in(Zone.LIBRARY, owner), _ON_TOP))
rule("supply", "<supply> or <supply>", "<supply> , <supply> , or <supply>", penalty=1)(any_of)


@rule("supply", "<supply> or the top of your library")
def there_or_on_top(cards: t.Filter) -> t.Filter:
    return any_of(cards, all_of(cards_in(Zone.LIBRARY, YOU), _ON_TOP))


@rule("supply", "from among [the] <noun>", penalty=3)
def among_such_cards(noun: Noun) -> t.Filter | None:
    """ "Other" might mean other than some card, and not than this object."""
    return noun.located() if noun.kind == "card" and noun.plural and Other() not in noun.tests else None


rule("playable", "<@> cards exiled this way")(lambda at: Mention(Earlier("exiled"), at, "many", "card"))
rule("playable", "<@> (the|those) exiled nonland card")(lambda at: Pronoun("card", at))


@rule("leave", "<=play|cast> <playable> from exile")
def to_play_those_from_exile(verb: str, cards: t.Ref) -> t.MayPlay | None:
    if is_this(cards):
        return None
    return t.MayPlay(ANY, all_of(t.InZone(Zone.EXILE), t.Is(cards)), ANY if verb == "play" else None, ANY)


@rule("leave", "play the top card of <player's> library")
def to_play_the_top_card(owner: t.Ref) -> t.MayPlay:
    return t.MayPlay(ANY, all_of(cards_in(Zone.LIBRARY, owner), _ON_TOP), ANY, ANY)


@rule("leave", "cast <@> it from your graveyard [<=as an adventure>]")
def to_cast_it_from_there(at: int, inset: str | None) -> t.MayPlay:
    cards = all_of(t.Is(Pronoun("object", at)), cards_in(Zone.GRAVEYARD, YOU))
    return t.MayPlay(ANY, cards, None, t.IsType("adventure") if inset else ANY)


@rule("leave", "cast <all_spells> <supply> <qualifier>", penalty=2)
def to_cast_such_from(spells: t.Filter, cards: t.Filter, test: t.Filter) -> t.MayPlay | None:
    return t.MayPlay(ANY, cards, None, all_of(spells, test)) if isinstance(test, t.Measures) else None


# What the spell must be, which is judged as it would be cast (601.3e)


@rule("of_the_spell", "if it's (a|an) <noun>")
def being_such_a_spell(noun: Noun) -> t.Filter | None:
    if noun.kind != "spell" or not noun.tests or noun.plural:
        return None
    if any(not isinstance(part, Mention) for part in find(noun.anywhere(), Placeholder)):
        raise Refusal("it is not clear what the spell is compared with")
    return noun.anywhere()


@rule("of_the_spell", "if (that|the) spell's mana value is <comparison>")
def having_such_a_value(comparison: Comparison) -> t.Filter:
    return t.Measures("mana_value", *comparison)


@rule("of_the_spell", "if its mana value is <=odd|even>")
def having_such_a_parity(parity: str) -> t.Filter:
    return with_parity(parity)


@rule("of_the_spell", "if it shares a <trait> with <any_one>")
def sharing_something(what: str, others: t.Ref) -> t.Filter:
    return t.Shares(what, others)


@rule("leave", "<leave> <of_the_spell>", penalty=-1)
@rule("one_leave", "<one_leave> <of_the_spell>", penalty=-1)
def only_such_a_spell(leave: t.MayPlay, test: t.Filter) -> t.MayPlay | None:
    if leave.lands is not None or leave.spells is None:
        return None
    return leave.but(spells=test if leave.spells is ANY else all_of(leave.spells, test))


@rule("order", "may <casting_now> <of_the_spell>", penalty=-1)
@rule("deed", "may <casting_now> <of_the_spell>", penalty=-1)
def may_cast_if_such(casting: t.MayCast, test: t.Filter) -> t.Effect | None:
    return None if casting.lands else t.May(casting.but(spell=all_of(casting.spell, test)), who=Subject())


# Some of the cards. The value of `offered` is where the cards are, and what the spell must be.

Offered = tuple[t.Filter, t.Filter | None]


@rule("offered_spell", "<noun> <supply> [<qualifier>]")
def spell_on_offer(noun: Noun, cards: t.Filter, test: t.Filter | None) -> Offered | None:
    if noun.kind != "spell" or not isinstance(test, t.Measures | None):
        return None
    return cards, all_of(*noun.tests, test) if noun.tests or test else None


@rule("offered_card", "<noun>", "<turned_up>")
def card_on_offer(noun: Noun) -> Offered | None:
    """What is asked of its characteristics is asked of the part that is cast (601.3e)."""
    qualities = tuple(test for test in noun.tests if not isinstance(test, _WHERE_IT_LIES))
    cards = noun._replace(tests=tuple(test for test in noun.tests if test not in qualities)).located()
    return (
        (cards, all_of(*qualities) if qualities else None)
        if cards and noun.kind == "card" and Other() not in noun.tests
        else None
    )


@rule("casting_now", "cast <how_many> (<offered_spell>|<offered_card>) [<price>]", penalty=1)
def cast_some_on_offer(span: Span, offered: Offered, costs: Costs | None) -> t.MayCast | None:
    if isinstance(span[1], t.Quantity) or span[0] not in (0, 1):
        return None
    return t.MayCast(t.Each(offered[0]), offered[1], costs, span[1], Subject())


@rule("casting_now", "cast <all_spells> <among> [<price>]", penalty=1)
def cast_any_among(spells: t.Filter, cards: t.Filter, costs: Costs | None) -> t.MayCast:
    return t.MayCast(t.Each(cards), None if spells is ANY else spells, costs, who=Subject())


@rule("casting_now", "play lands and cast spells <among> [<price>]", penalty=1)
def play_any_among(cards: t.Filter, costs: Costs | None) -> t.MayCast:
    return t.MayCast(t.Each(cards), None, costs, who=Subject(), lands=True)


@rule("casting_now", "cast your commander from the command zone [<price>]")
def cast_your_commander(costs: Costs | None) -> t.MayCast:
    return t.MayCast(t.Each(all_of(cards_in(Zone.COMMAND, YOU), t.Status("commander"))), None, costs, 1, Subject())


@rule("order", "cast any number of <offered_card> <price>")
def cast_any_number(offered: Offered, costs: Costs) -> t.Effect:
    return t.May(t.MayCast(t.Each(offered[0]), offered[1], costs, who=Subject()), who=Subject())


# Leave for one card


def _for_one(cards: t.Filter, lands: t.Filter | None, spells: t.Filter | None, costs: Costs | None) -> t.MayPlay:
    return t.MayPlay(IS_YOU, cards, lands, spells, costs, once=True)


@rule("one_leave", "<=play|cast> one of <playable> [<price>]")
def one_of_those(verb: str, cards: t.Ref, costs: Costs | None) -> t.MayPlay | None:
    return None if is_single(cards) else _for_one(t.Is(cards), ANY if verb == "play" else None, ANY, costs)


@rule("one_leave", "cast (a|an) (<offered_spell>|<offered_card>) [<price>]", penalty=1)
def one_on_offer(offered: Offered, costs: Costs | None) -> t.MayPlay:
    return _for_one(offered[0], None, offered[1] or ANY, costs)


@rule("one_leave", "play a <offered_card> [<price>]", penalty=1)
def one_card_on_offer(offered: Offered, costs: Costs | None) -> t.MayPlay | None:
    return _for_one(offered[0], ANY, ANY, costs) if offered[1] is None else None


@rule("one_land", "(a|an) <described>")
def one_land(noun: Noun) -> t.Filter | None:
    return noun.anywhere() if noun.kind == "permanent" and not noun.plural and t.IsType("land") in noun.tests else None


@rule("one_leave", "play <one_land> [<supply>] or cast (a|an) <offered_spell> [<price>]")
def a_land_or_a_spell(
    land: t.Filter, source: t.Filter | None, offered: Offered, costs: Costs | None
) -> t.MayPlay | None:
    return _for_one(offered[0], land, offered[1] or ANY, costs) if source in (None, offered[0]) else None


_EACH_TURN = "during each of your turns , you may play <one_land> and cast"


@rule("ability", f"{_EACH_TURN} (a|an) <offered_spell>")
def a_land_and_a_spell(land: t.Filter, offered: Offered) -> Abilities:
    return _each_once(offered[0], land, offered[1] or ANY)


@rule("ability", f"{_EACH_TURN} a permanent spell of each permanent type <supply>")
def a_permanent_of_each_type(land: t.Filter, cards: t.Filter) -> Abilities:
    return _each_once(cards, land, *map(t.IsType, sorted(PERMANENT_TYPES - {"land"})))


def _each_once(cards: t.Filter, land: t.Filter, *spells: t.Filter) -> Abilities:
    leaves = (_for_one(cards, land, None, None), *(_for_one(cards, None, spell, None) for spell in spells))
    return tuple(t.Static(leave, YOUR_TURN) for leave in leaves)


@rule("clause", "you may play up to <integer> of <playable> <duration>")
def some_of_those(count: int, cards: t.Ref, duration: t.Duration) -> t.Effect:
    return steps(*[t.Apply(_for_one(t.Is(cards), ANY, ANY, None), duration)] * count)


@rule("clause", "for as long as (it|they|that card|those cards) remain(s) exiled , you may <one_leave>")
def one_while_exiled(leave: t.MayPlay) -> t.Effect:
    return t.Apply(leave.but(cards=all_of(t.InZone(Zone.EXILE), leave.cards)))


# When the leave holds


@rule("clause", "<permission> until you exile another card with ~")
def until_another_is_exiled(leave: t.MayPlay) -> t.Effect | None:
    if not isinstance(leave.cards, t.Is) or not isinstance(card := leave.cards.ref, Pronoun) or card.plural:
        return None
    is_the_last = t.Fits(card, t.Is(t.LastExiled(t.Is(t.ExiledWithThis()))))
    return t.Apply(leave, t.Duration(Until.IT_IS_FALSE_THAT, is_the_last))


@rule("instruction", "during any turn you <past_deed> , <permission>")
def in_any_such_turn(record: Record, leave: t.MayPlay) -> t.Effect | None:
    is_for_one_card = isinstance(leave.cards, t.Is) and record.needs_a_deed()
    return t.Apply(leave.but(who=all_of(leave.who, t.Satisfies(record.holds(YOU))))) if is_for_one_card else None


@rule("instruction", "during any turn you attacked with ~ , <permission>")
def in_any_turn_it_attacked(leave: t.MayPlay) -> t.Effect | None:
    return in_any_such_turn(Record(t.Happened(t.When(EventKind.ATTACK, IS_THIS, IS_YOU))), leave)


@rule("ability", "during your turn , if <condition> , <permission>")
def in_your_turn_if(condition: t.Condition, leave: t.MayPlay) -> Abilities:
    return (t.Static(leave, t.AllTrue((YOUR_TURN, condition))),)


# A card's own leave


@rule("ability", "you may cast ~ from your graveyard or from exile")
def from_either_zone() -> Abilities:
    return t.CastFrom(Zone.GRAVEYARD), t.CastFrom(Zone.EXILE)


@rule("ability", "<ability> , but not from anywhere else")
def only_from_there(abilities: Abilities) -> Abilities | None:
    match abilities:
        case (t.CastFrom() as leave,) if leave == t.CastFrom(leave.zone):
            zones = (Zone.HAND, Zone.LIBRARY, Zone.GRAVEYARD, Zone.EXILE, Zone.COMMAND)
            casts = (t.When(EventKind.CAST, IS_THIS, origin=zone) for zone in zones if zone != leave.zone)
            return leave, *(t.Static(t.Forbid(cast)) for cast in casts)
    return None


@rule("quoted", "“ you may play ~ from your graveyard ”", penalty=-1)
def given_leave_to_play() -> Abilities:
    """The card that is given it may be a land."""
    return (t.Static(t.MayPlay(IS_YOU, IS_THIS, ANY, ANY), zones=(Zone.GRAVEYARD,)),)


@rule("own_leave", "<own_leave> if you pay <symbols> more to cast it [<multiplier>]")
def for_more_mana(leave: t.CastFrom, symbols: tuple[str, ...], count: t.Amount | None) -> t.CastFrom:
    return leave.but(extra=(*leave.extra, t.ManaCost(symbols, 1 if count is None else count)))


@rule("ability", "as long as <condition> , you may cast ~ from your graveyard <price>")
def from_the_graveyard_while(condition: t.Condition, costs: Costs) -> Abilities:
    return (t.AlternativeCost(costs, "alternative", Zone.GRAVEYARD, condition),)
