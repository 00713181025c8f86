"""Choosing a number, a word, a type or an ability, for the instructions that follow."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention, Subject, is_single
from apnap.cards.grammar.build import YOU, Abilities, all_of, times
from apnap.cards.grammar.parser import phrases, rule, terminal
from apnap.model import tree as t
from apnap.model.types import ALL_TYPES, CARD_TYPES, PERMANENT_TYPES

_NUMBER = t.AmountThisWay("number")
_PARITY = t.AmountThisWay("parity")

# Numbers


def _number(least: int, most: int | None, by: t.Ref | None = Subject()) -> t.Effect:
    return t.NoteAmount(_NUMBER.what, t.ChosenNumber(least, most, by))


rule("order", "choose a number between <integer> and <integer>")(_number)
rule("order", "choose a number greater than <integer>")(lambda bound: _number(bound + 1, None))
rule("order", "choose a number")(lambda: _number(0, None))
rule("clause", "<player> chooses a number")(lambda who: _number(0, None, who))
phrases("amount", {"the chosen number": _NUMBER})


@rule("order", "choose <integer> , <integer> , or <integer> at random")
def one_of_three_numbers(first: int, second: int, third: int) -> t.Effect | None:
    return _number(first, third, None) if (second, third) == (first + 1, first + 2) else None


phrases("order", {"choose odd or even": t.OneOf(tuple(t.NoteAmount(_PARITY.what, n) for n in (1, 0)), always=True)})


@rule("qualifier", "with <stat> of (the chosen|that) quality")
def of_the_chosen_parity(stat: str) -> t.Filter:
    value = t.Stat(stat, t.Candidate())
    return t.Satisfies(t.Compare(t.Plus((value, times(-2, t.Half(value)))), "==", _PARITY))


# Words


@terminal("side")
def side(word: str) -> str | None:
    """Any word that could be neither a type nor the name of a role in an event."""
    return f"side {word}" if word.isalpha() and word not in ALL_TYPES else None


rule("sides", "<side> or <side>", "<side> , <side> , or <side>")(lambda *words: words)


@rule("clause", "<players> chooses <sides>", penalty=5)
def each_takes_a_side(who: t.Ref, words: tuple[str, ...]) -> t.Effect | None:
    return None if is_single(who) else t.TakeSides(who, words)


@rule("instruction", "for <players> , choose <sides>", penalty=5)
def sides_for_each(who: t.Ref, words: tuple[str, ...]) -> t.Effect | None:
    return None if is_single(who) else t.TakeSides(who, words, YOU)


@rule("players", "<@> each <player_noun> who chose <side>", penalty=5)
def those_who_chose(at: int, among: t.Filter, word: str) -> t.Ref:
    return Mention(t.Each(all_of(among, t.Is(t.Role(word)))), at, "each")


@rule("players", "<@> each <=friend|foe>")
def friends_or_foes(at: int, word: str) -> t.Ref:
    return those_who_chose(at, t.IsPlayer(), f"side {word}")


# Abilities


@rule("ability_options", "<keyword> or <keyword>", "<grant_list> or <keyword>")
def ability_options(first: Abilities, last: Abilities) -> Abilities | None:
    names = [getattr(each, "name", None) for each in first + last]
    return first + last if len(set(names)) == len(names) else None


@rule("instruction", "choose <ability_options> . <objects> gain(s) that ability <duration>")
def gain_the_chosen_ability(options: Abilities, what: t.Ref, duration: t.Duration) -> t.Effect:
    return t.OneOf(tuple(t.Apply(t.Modify(what, (t.Grant(each),)), duration) for each in options), always=True)


# Types

phrases("order", {"choose a card type": t.Choose("card type")})
phrases("order", {"choose a permanent type": t.Choose("card type", tuple(sorted(PERMANENT_TYPES)))})


@rule("order", "choose <type> or <type>", "choose <type> , <type> , or <type>")
def one_of_the_card_types(*names: str) -> t.Effect | None:
    return t.Choose("card type", names) if CARD_TYPES.issuperset(names) else None


@rule("order", "choose a creature type other than <type>")
def another_creature_type(barred: str) -> t.Effect:
    return t.Choose("creature type", barring=(barred,))


phrases("order", {"choose land or nonland": t.OneOf(tuple(t.NoteAmount("land", n) for n in (1, 0)), always=True)})
_IS_LAND = t.EitherAmount(t.Fits(t.Candidate(), t.IsType("land")), 1, 0)
phrases("qualifier", {"of the chosen kind": t.Satisfies(t.Compare(_IS_LAND, "==", t.AmountThisWay("land")))})


# Counting

rule("order", "count the number of <tally>")(lambda count: t.NoteAmount("count", count))
rule("amount", "that number", penalty=3)(lambda: t.AmountThisWay("count"))
