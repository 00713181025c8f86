"""Nouns with their adjectives, controllers and zones, but no determiner: "tapped artifact you control"."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from apnap.cards.grammar.binding.placeholders import Other
from apnap.cards.grammar.build import CREATURE, OPPONENT, YOU, all_of, any_of
from apnap.cards.grammar.parser import phrases, rule, same, terminal
from apnap.cards.grammar.phrases.lexicon import color
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.node import descendants, find
from apnap.model.types import ALL_TYPES, CREATURE_TYPES, SPELL_TYPES


def _within(zones: str) -> t.Filter | None:
    return None if zones == "anywhere" else any_of(*(t.InZone(Zone(word)) for word in zones.split(" or ")))


class Noun(NamedTuple):
    """`kind` is permanent, card, spell or source. `joined` marks "artifact and creature", which needs "each"."""

    kind: str
    plural: bool
    tests: tuple[t.Filter, ...] = ()
    zone: str | None = None  # of a card, if the text names it: a zone, several joined by " or ", or "anywhere"
    joined: bool = False
    phrases: tuple[t.Filter, ...] = ()  # alternatives with an article each, the last of which may yet be qualified
    is_ambiguous: bool = False  # it has alternatives, and a quality that follows might be of the last or of all

    def that(self, *tests: t.Filter) -> Noun:
        return self._replace(tests=self.tests + tests, phrases=(), is_ambiguous=self.is_ambiguous or bool(self.phrases))

    def anywhere(self) -> t.Filter:
        """The filter without a zone, for an object that is moving or being cast."""
        return all_of(t.Status("card") if self.kind == "card" else None, *self.tests)

    def located(self) -> t.Filter | None:
        """The whole filter, or None for a card whose zone has not been named."""
        if self.kind == "source":
            return all_of(t.IsObject(), *self.tests)
        if self.kind == "spell":
            return all_of(t.InZone(Zone.STACK), t.Status("spell"), *self.tests)
        if self.kind == "permanent":
            return all_of(t.InZone(Zone.BATTLEFIELD), *self.tests)
        return all_of(_within(self.zone), self.anywhere()) if self.zone else None


class Place(NamedTuple):
    zone: str  # as that of a `Noun`
    owner: t.Ref | None = None
    is_one_of_several: bool = False  # cards in it must have one owner, which a filter cannot say

    def cards(self) -> t.Filter:
        return all_of(_within(self.zone), t.Status("card"), t.OwnedBy(self.owner) if self.owner else None)


# Adjectives

_OUTLAW = any_of(*map(t.IsType, ("assassin", "mercenary", "pirate", "rogue", "warlock")))  # 700.12
_KINDS = {"outlaw": _OUTLAW, "commander": t.Status("commander")}
_COLOR_COUNTS = {"colorless": ("==", 0), "monocolored": ("==", 1), "multicolored": (">", 1)}
phrases("color_quality", {word: t.Measures("colors", *test) for word, test in _COLOR_COUNTS.items()})
rule("color_quality", "<color>")(t.IsColor)
same("adjective", "<color_quality>")
rule("adjective", "<supertype>")(t.IsType)
rule("adjective", "<=tapped|attacking|blocking|blocked|unblocked>")(t.Status)
same("adjective", "<negation>")
phrases(
    "adjective",
    {
        "urza 's": t.IsType("urza's"),
        "face-up": t.Not(t.Status("face_down")),
        "modified": t.Status("modified"),
        "outlaw": _OUTLAW,
        "untapped": t.Not(t.Status("tapped")),
        "face-down": t.Status("face_down"),
        "historic": any_of(t.IsType("artifact"), t.IsType("legendary"), t.IsType("saga")),
    },
)


@terminal("negation")
def negation(word: str) -> t.Filter | None:
    if not word.startswith("non"):
        return None
    rest = word[3:].removeprefix("-")
    if rest in ("token", "attacking", "blocking"):
        return t.Not(t.Status(rest))
    if rest in _KINDS:
        return t.Not(_KINDS[rest])
    if letter := color(rest):
        return t.Not(t.IsColor(letter))
    return t.Not(t.IsType(rest)) if rest in ALL_TYPES else None


same("adjectives", "<adjective>")
rule("adjectives", "<adjective> (or|and/or) <adjective>")(any_of)
rule("adjectives", "<adjective> , <adjective> , or <adjective>")(any_of)
rule("adjectives", "<negation> , <negation>", "<negation> , <negation> , <negation> [, <negation>]")(all_of)


# Types: "Elf Warrior", "artifact, creature, or land"

rule("type_run", "<type>")(t.IsType)
phrases("type_run", {"time lord": t.IsType("time lord")})


@rule("type_run", "<type_run> <type>")
def several_types(before: t.Filter, name: str) -> t.Filter:
    return all_of(before, t.IsType(name))


@rule("type_list", "[<type_list>] <type> ,")
@rule("plural_list", "[<plural_list>] <types> ,")
def listed_types(before: tuple[str, ...] | None, name: str) -> tuple[str, ...]:
    return (*(before or ()), name)


@rule("type_choice", "<type> (or|and/or) <type>", "<type_list> (or|and/or) <type>")
@rule("type_union", "<type> and <type>", "<type_list> and <type>")
@rule("plural_union", "<types> (and|or|and/or) <types>", "<plural_list> (and|or|and/or) <types>")
def either_type(before: str | tuple[str, ...], last: str) -> t.Filter | None:
    if isinstance(before, tuple) and len(before) < 2:
        return None
    return any_of(*map(t.IsType, (before, last) if isinstance(before, str) else (*before, last)))


def _permanents(test: t.Filter, plural: bool, joined: bool = False) -> Noun | None:
    """A type alone means a permanent (109.2), which an instant or sorcery never is."""
    if any(part.name in SPELL_TYPES | {"instant", "sorcery"} for part in find(test, t.IsType)):
        return None
    return Noun("permanent", plural, (test,), joined=joined)


@rule("head", "<type_run>", "<type_choice>")
def one_permanent(test: t.Filter) -> Noun | None:
    return _permanents(test, False)


@rule("head", "<type_union>")
def each_of_the_types(test: t.Filter) -> Noun | None:
    return _permanents(test, False, joined=True)


@rule("head", "<plural_union>")
def permanents_of_the_types(test: t.Filter) -> Noun | None:
    return _permanents(test, True)


@rule("head", "[<type_run>] <types>")
def permanents(before: t.Filter | None, name: str) -> Noun | None:
    return _permanents(all_of(before, t.IsType(name)), True)


@rule("head", "commander <=creature|creatures>")
def commander_creatures(word: str) -> Noun:
    return Noun("permanent", word.endswith("s"), (t.Status("commander"), CREATURE))


@rule("head", "<type> or <supertype> <type> <general_noun>")
def type_or_narrower_type(one: str, supertype: str, other: str, noun: Noun) -> Noun:
    return typed(any_of(t.IsType(one), all_of(t.IsType(supertype), t.IsType(other))), noun)


@rule("head", "<type_choice> <=creature|creatures>")
@rule("head", "<type_union> <=creatures>")
def creatures_of_either_type(test: t.Filter, word: str) -> Noun:
    return Noun("permanent", word.endswith("s"), (test, CREATURE))


@rule("head", "<type> or <type> creature card")
def creature_card_of_either_type(*names: str) -> Noun | None:
    either = any_of(*map(t.IsType, names))
    return Noun("card", False, (either, CREATURE)) if CREATURE_TYPES.issuperset(names) else None


for _ending in ("", "s"):
    phrases(
        "general_noun",
        {
            f"permanent{_ending}": Noun("permanent", bool(_ending)),
            f"token{_ending}": Noun("permanent", bool(_ending), (t.Status("token"),)),
            f"card{_ending}": Noun("card", bool(_ending)),
            f"permanent card{_ending}": Noun("card", bool(_ending), (t.Status("permanent_card"),)),
            f"permanent spell{_ending}": Noun("spell", bool(_ending), (t.Status("permanent_card"),)),
            f"commander{_ending}": Noun("permanent", bool(_ending), (t.Status("commander"),)),
            f"outlaw{_ending}": Noun("permanent", bool(_ending), (_OUTLAW,)),
            f"spell{_ending}": Noun("spell", bool(_ending)),
            f"source{_ending}": Noun("source", bool(_ending)),
        },
    )
same("head", "<general_noun>")


@rule("head", "<type_run> <general_noun>", "<type_choice> <general_noun>")
def typed(test: t.Filter, noun: Noun) -> Noun:
    return noun._replace(tests=(test, *noun.tests))


@rule("head", "<type_union> <general_noun>")
def typed_either_way(test: t.Filter, noun: Noun) -> Noun:
    return typed(test, noun)._replace(joined=not noun.plural)


same("described", "<head>")


@rule("described", "<adjectives> <described>")
def described(test: t.Filter, noun: Noun) -> Noun | None:
    # In "basic land or Gate card" the adjective belongs to the first type alone.
    if test is t.IsType("basic") and any(t.IsType("land") in choice.parts for choice in _choices(noun)):
        return None
    if noun.kind != "permanent" and t.Status("prepared") in find(test, t.Status):  # of a spell it means more (722.3d)
        return None
    return typed(test, noun)


def _choices(noun: Noun) -> list[t.AnyOf]:
    return [test for test in noun.tests if isinstance(test, t.AnyOf) and find(test, t.IsType)]


same("noun", "<described>")


def either_noun(*nouns: Noun) -> Noun | None:
    if len({(noun.kind, noun.plural, noun.joined) for noun in nouns}) > 1:
        return None
    return nouns[0]._replace(tests=(any_of(*(all_of(*noun.tests) for noun in nouns)),))


@rule(
    "noun", "<described> or (a|an) <described>", "<described> , (a|an) <described> , or (a|an) <described>", penalty=2
)
def either_phrase(*nouns: Noun) -> Noun | None:
    either = either_noun(*nouns)
    return either and either._replace(phrases=tuple(all_of(*noun.tests) for noun in nouns))


@rule("noun", "<described> (or|and/or) <described>", "<described> , <described> , (or|and/or) <described>", penalty=2)
def either_noun_of_one_phrase(first: Noun, *others: Noun) -> Noun | None:
    """In "nontoken artifact creature or Vehicle", the adjective may be about both."""
    is_plain = all(isinstance(test, t.IsType) for noun in others for test in noun.tests)
    has_adjective = bool(first.tests) and not isinstance(first.tests[0], t.IsType | t.AllOf | t.AnyOf)
    either = None if first.kind == "permanent" and has_adjective and is_plain else either_noun(first, *others)
    return either and either._replace(is_ambiguous=True)


@rule("type_run", "urza 's <type>")
def urzas(name: str) -> t.Filter:
    return all_of(t.IsType("urza's"), t.IsType(name))


# Qualifiers

_Extend = Callable[[Noun, Any], Noun | None]

same("controller", "<player> control(s)")
phrases("controller", {"(an opponent controls|your opponents control)": t.Each(OPPONENT)})
rule("control", "<controller>")(t.ControlledBy)
phrases(
    "control",
    {
        "you don't control": t.Not(t.ControlledBy(YOU)),
        "you control but don't own": all_of(t.ControlledBy(YOU), t.Not(t.OwnedBy(YOU))),
        "you [both] own and control": all_of(t.ControlledBy(YOU), t.OwnedBy(YOU)),
    },
)


def _extending(pattern: str) -> Callable[[_Extend], _Extend]:
    """What could go with either of two nouns goes with the nearer, as in "less than the number of Elves you own"."""

    def register(extend: _Extend) -> _Extend:
        rule("noun", pattern)(lambda noun, more: None if _ends_in_a_noun(noun) else extend(noun, more))
        rule("noun", pattern, penalty=1)(lambda noun, more: extend(noun, more) if _ends_in_a_noun(noun) else None)
        return extend

    return register


def _ends_in_a_noun(noun: Noun) -> bool:
    return bool(noun.tests and find(noun.tests[-1], t.InZone))


@_extending("<noun> <control>")
def controlled(noun: Noun, test: t.Filter) -> Noun | None:
    return None if noun.kind == "card" else noun.that(test)


@rule("noun", "<noun> (in|from) <place>")
def in_a_zone(noun: Noun, place: Place) -> Noun | None:
    if noun.kind != "card" or noun.zone or (noun.plural and place.is_one_of_several):
        return None
    return (noun.that(t.OwnedBy(place.owner)) if place.owner else noun.that())._replace(zone=place.zone)


@rule("noun", "<noun> on the battlefield")
def on_the_battlefield(noun: Noun) -> Noun | None:
    return noun if noun.kind == "permanent" else None


@_extending("<noun> <qualifier>")
def qualified(noun: Noun, test: t.Filter) -> Noun | None:
    """In "artifact or creature with flying", what only creatures have qualifies the last type alone. In "a land
    card or a creature card with mana value 6", any quality does. Whose they are is said of all."""
    is_a_quality = not isinstance(test.part if isinstance(test, t.Not) else test, t.OwnedBy | t.Is | t.AttachedTo)
    if is_a_quality and noun.is_ambiguous:
        return None
    if is_a_quality and noun.phrases:
        phrases = (*noun.phrases[:-1], all_of(noun.phrases[-1], test))
        tests = tuple(any_of(*phrases) if old is any_of(*noun.phrases) else old for old in noun.tests)
        return noun._replace(tests=tests, phrases=phrases)
    of_creatures = any(
        isinstance(part, t.HasKeyword) or (isinstance(part, t.Measures) and part.stat.endswith(("power", "toughness")))
        for part in descendants(test)
    )
    choices = _choices(noun)
    if not of_creatures or not choices or CREATURE in noun.tests:
        return noun.that(test)
    *others, last = choices[0].parts
    if len(choices) > 1 or last is not CREATURE:
        return None
    narrowed = any_of(*others, all_of(last, test))
    return noun._replace(tests=tuple(narrowed if old is choices[0] else old for old in noun.tests))


@rule("noun", "<noun> other than (a|an) <described>")
def except_for(noun: Noun, kind: Noun) -> Noun | None:
    if not (noun.kind == kind.kind == "card") or kind.plural or not kind.tests or noun.phrases:
        return None
    return noun.that(t.Not(all_of(*kind.tests)))


@rule("noun", "other <noun>")
def other(noun: Noun) -> Noun | None:
    return None if Other() in noun.tests else typed(Other(), noun)


phrases("control", {"your team controls": t.ControlledBy(YOU)})  # no team variant is modelled


@rule("noun", "<noun> other than <types> and <types>")
def of_neither_type(noun: Noun, *names: str) -> Noun:
    return noun.that(*(t.Not(t.IsType(name)) for name in names))


@rule("described", "<color> or <type> <general_noun>")
def of_a_color_or_a_type(color: str, name: str, noun: Noun) -> Noun | None:
    return noun.that(any_of(t.IsColor(color), t.IsType(name))) if noun.kind == "source" else None


# Zones

_ZONES = "<=graveyard|hand|library>"
phrases(
    "place",
    {
        "(a graveyard|graveyards|all graveyards)": Place(Zone.GRAVEYARD),
        "an opponent's graveyard": Place(Zone.GRAVEYARD, t.Each(OPPONENT), is_one_of_several=True),
        "your opponents' graveyards": Place(Zone.GRAVEYARD, t.Each(OPPONENT)),
    },
)

phrases("place", {"all players' graveyards": Place(Zone.GRAVEYARD), "exile": Place(Zone.EXILE)})


@rule("place", "<player's> <=hand or graveyard|graveyard or hand>")
@rule("place", f"<player's> {_ZONES}")
def zone_of_player(owner: t.Ref, zone: str) -> Place:
    return Place(zone, owner)


@rule("noun", "<noun> exiled with ~")
def exiled_with_this(noun: Noun) -> Noun | None:
    return (
        noun.that(t.Is(t.ExiledWithThis()))._replace(zone=Zone.EXILE) if noun.kind == "card" and not noun.zone else None
    )
