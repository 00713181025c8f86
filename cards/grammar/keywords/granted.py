"""Keywords that an effect grants with a cost or a quality that it defines (702.1b, 702.1c)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention, bare, substitute
from apnap.cards.grammar.build import (
    CREATURE,
    END_OF_TURN,
    IS_YOU,
    ON_FIELD,
    THIS,
    YOU,
    Abilities,
    Costs,
    Effects,
    Events,
    all_of,
    any_of,
    steps,
    together,
    until_end_of_turn,
)
from apnap.cards.grammar.keywords.activated import encore, scavenge
from apnap.cards.grammar.keywords.alternative_costs import alternative, flashback
from apnap.cards.grammar.keywords.casting import foretell
from apnap.cards.grammar.keywords.triggered import echo
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.how_cast import was_cast
from apnap.cards.grammar.phrases.nouns import Noun, Place
from apnap.cards.grammar.statics.casting import is_for_spells, spells_cast_by
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.node import find

_YOUR_CREATURES = t.Each(all_of(ON_FIELD, CREATURE, t.ControlledBy(YOU)))
Keywords = tuple[t.Keyword, ...]
_FLASHBACK = t.Grant(flashback((t.ItsManaCost(),))[0])
_SAME_COST = "the flashback cost is equal to (its|that card's) mana cost"


@rule("statement", "<objects> has scavenge . the scavenge cost is equal to its mana cost")
def has_scavenge(cards: t.Ref) -> tuple[t.Continuous, ...]:
    return (t.Modify(cards, (t.Grant(scavenge((t.ItsManaCost(),))[0]),)),)


@rule("ability", "~ has echo {x} , where x is <amount>", penalty=-1)
def has_echo(amount: t.Amount) -> Abilities:
    return (t.Static(t.Modify(THIS, (t.Grant(echo((t.ManaCost(("1",), amount),))[0]),))),)


phrases("shared_keyword", {name: (t.Keyword(name),) for name in ("landwalk", "protection")})


@rule("shared_keyword", "<keyword>")
def without_a_variable(abilities: Abilities) -> Keywords | None:
    found = tuple(each for each in abilities if isinstance(each, t.Keyword) and each.quality is None)
    return found if found == abilities else None


@rule("shared_keywords", "[<shared_keywords> ,] <shared_keyword>")
def listed(earlier: Keywords | None, last: Keywords) -> Keywords:
    return (earlier or ()) + last


@rule(
    "instruction",
    "creatures you control gain <shared_keyword> until end of turn if a creature you control has <shared_keyword> ."
    " the same is true for <shared_keywords> , and <shared_keyword>",
)
def shared_out(first: Keywords, same: Keywords, others: Keywords, last: Keywords) -> t.Effect | None:
    if first != same:
        return None
    gains = {each: until_end_of_turn(_YOUR_CREATURES, t.Grant(each)) for each in first + others + last}
    return steps(*(t.ForEachVariant(each, _YOUR_CREATURES, gain) for each, gain in gains.items()))


@rule("ability", "<ability> . the same is true for <shared_keywords> , and <shared_keyword>")
def shared_by_cards(abilities: Abilities, others: Keywords, last: Keywords) -> Abilities | None:
    match abilities:
        case [t.Static(effect=t.Modify(changes=(t.Grant(ability=t.Keyword() as first),)) as modify) as static]:
            asked = find(static.condition, t.HasKeyword) if isinstance(static.condition, t.Exists) else []
            zones = {each.zone for each in find(static, t.InZone)}
            if asked == [t.HasKeyword(first.name)] and zones and zones <= {Zone.GRAVEYARD, Zone.EXILE}:
                cards = substitute(find(static, t.Exists)[0].values[0], asked[0], t.Status("card"))
                gains = t.GrantVariants((first, *others, *last), cards)
                return (static.but(effect=modify.but(changes=(gains,)), condition=None),)
    return None


@rule("instruction", f"<objects> gains flashback until end of turn . {_SAME_COST}")
def gains_flashback(cards: t.Ref) -> t.Effect:
    return t.Apply(t.Modify(cards, (_FLASHBACK,)), END_OF_TURN)


@rule("statement", f"<objects> has flashback . {_SAME_COST}")
def has_flashback(cards: t.Ref) -> tuple[t.Continuous, ...]:
    return (t.Modify(cards, (_FLASHBACK,)),)


@rule("statement", "<objects> has escape . the escape cost is equal to the card's mana cost plus <cost>")
def has_escape(cards: t.Ref, costs: Costs) -> tuple[t.Continuous, ...]:
    return (t.Modify(cards, (t.Grant(alternative("escape", (t.ItsManaCost(), *costs))[0]),)),)


_ITS_COST = (t.ItsManaCost(),)
phrases(
    "priced_grant",
    {
        "encore . its encore cost is equal to its mana cost": encore(_ITS_COST),
        "encore {x} , where x is its mana value": encore((t.ManaCost(("1",), t.Stat("mana_value", THIS)),)),
        "mayhem . the mayhem cost is equal to its mana cost": alternative("mayhem", _ITS_COST),
    },
)


@rule("priced_grant", "foretell . its foretell cost is equal to its mana cost reduced by <symbols>")
def foretell_for_less(symbols: tuple[str, ...]) -> Abilities:
    return foretell((*_ITS_COST, t.Rebate(t.ManaCost(symbols))))


@rule("statement", "<objects> (has|have) <priced_grant>", penalty=-2)
def has_for_its_cost(cards: t.Ref, abilities: Abilities) -> Effects:
    return (t.Modify(cards, tuple(map(t.Grant, abilities))),)


# Keywords that trigger as a spell is cast, by when it is known how that was done

_ON_CASTING = frozenset({"cascade", "demonstrate", "ripple", "storm"})
same("casting_keywords", "<keyword>", "“ <keywords> ”")


def _spells_have(spells: t.Filter, abilities: tuple[t.Keyword, ...]) -> Effects | None:
    is_in_time = _ON_CASTING.issuperset(each.name for each in abilities)
    return (t.Modify(t.Each(spells), tuple(map(t.Grant, abilities))),) if is_in_time else None


@rule("statement", "<spell_kinds> you cast from <=your hand|exile> [<spell_detail>] have <casting_keywords>")
def cast_from_there_have(
    test: t.Filter, origin: str, detail: t.Filter | None, abilities: tuple[t.Keyword, ...]
) -> Effects | None:
    return _spells_have(
        spells_cast_by(all_of(test, detail, t.Satisfies(was_cast(t.Candidate(), origin))), IS_YOU), abilities
    )


@rule("statement", "the <ordinal> spell you cast <cast_from> each turn has <casting_keywords>")
def nth_from_there_has(place: int, origins: Events, abilities: tuple[t.Keyword, ...]) -> Effects | None:
    nth = t.WasNth(place, t.Happened(origins[0].but(player=IS_YOU)))
    return _spells_have(all_of(t.InZone(Zone.STACK), nth), abilities) if len(origins) == 1 else None


@rule("clause", "the next <spell_kind> and the next <spell_kind> you cast this turn each have <keyword>")
def next_two_have(one: t.Filter, other: t.Filter, abilities: tuple[t.Keyword, ...]) -> t.Effect | None:
    boost = t.Modify(t.Role("spell"), tuple(map(t.Grant, abilities)))
    return steps(t.ForNextSpell(one, boost), t.ForNextSpell(other, boost)) if is_for_spells(abilities) else None


@rule("objects", "<@> <described> and <described> in <place>", penalty=3)
def both_kinds_of_card(at: int, one: Noun, other: Noun, place: Place) -> t.Ref | None:
    """A card must be somewhere, so the zone is that of both."""
    if (
        not all(noun.kind == "card" and noun.plural and not noun.zone for noun in (one, other))
        or place.is_one_of_several
    ):
        return None
    return Mention(t.Each(all_of(place.cards(), any_of(all_of(*one.tests), all_of(*other.tests)))), at, "many")


rule("bearers", "<any_one>")(lambda others: others)
rule("bearers", "<any_one> or <any_one>", penalty=1)(together)


@rule(
    "instruction",
    "<objects> gain(s) <shared_keyword> until end of turn if <bearers> has <shared_keyword> ."
    " the same is true for <shared_keywords> , and <shared_keyword>",
    penalty=1,
)
def borrowed(
    what: t.Ref, first: Keywords, among: t.Ref, same: Keywords, others: Keywords, last: Keywords
) -> t.Effect | None:
    if first != same or find(what, t.Target) or not isinstance(those := bare(what), t.Each | t.This):
        return None
    gains = {each: until_end_of_turn(those, t.Grant(each)) for each in first + others + last}
    return steps(*(t.ForEachVariant(each, among, gain) for each, gain in gains.items()))
