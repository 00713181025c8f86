"""Single words: numbers, symbols, types, colours, kinds of counter."""

from __future__ import annotations

import re

from apnap.cards.grammar.build import times
from apnap.cards.grammar.parser import phrases, rule, same, terminal
from apnap.cards.grammar.words import coined
from apnap.model import tree as t
from apnap.model.mana import COLOR_NAMES, in_order
from apnap.model.types import ALL_TYPES, SUPERTYPES

_MANA_SYMBOL = re.compile(r"[0-9]{1,9}|[WUBRGCXS]|[WUBRG2C]/[WUBRG]|(?:[WUBRG]/)?[WUBRG]/P")
_TYPES = ALL_TYPES - SUPERTYPES
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"

NUMBER_WORDS = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
    "twenty",
]

_TENS = {"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50}
_IRREGULAR_PLURALS = {
    "cyclops": "cyclopes",
    "fungus": "fungi",
    "hero": "heroes",
    "homunculus": "homunculi",
    "mouse": "mice",
    "ox": "oxen",
    "pegasus": "pegasi",
}
_SAME_IN_THE_PLURAL = frozenset(
    [
        "aetherborn",
        "aurochs",
        "djinn",
        "efreet",
        "eldrazi",
        "elk",
        "equipment",
        "fish",
        "jellyfish",
        "kavu",
        "kithkin",
        "kor",
        "merfolk",
        "moonfolk",
        "myr",
        "plains",
        "samurai",
        "sheep",
        "spacecraft",
        "starfish",
        "treefolk",
        "vedalken",
    ]
)
# Counters that have rules of their own (122.1), which the tree does not express.
UNMODELLED_COUNTERS = frozenset({"decayed", "exalted", "hone", "shadow", "strike"})
_NOT_KINDS = frozenset(
    [
        "a",
        "additional",
        "all",
        "an",
        "another",
        "any",
        "each",
        "fewer",
        "many",
        "more",
        "no",
        "of",
        "other",
        "that",
        "the",
        "those",
        "with",
        "x",
        "and",
        "or",
    ]
)


def is_mana_symbol(symbol: str) -> bool:
    return _MANA_SYMBOL.fullmatch(symbol) is not None


def plural_of(noun: str) -> str:
    if noun in _SAME_IN_THE_PLURAL or noun in _IRREGULAR_PLURALS:
        return _IRREGULAR_PLURALS.get(noun, noun)
    if noun.endswith(("lf", "rf")):
        return noun[:-1] + "ves"
    if noun.endswith("y") and noun[-2] not in "aeou":
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")


_BY_PLURAL = {plural_of(name): name for name in _TYPES} | {"djinns": "djinn", "efreets": "efreet", "spawn": "spawn"}


@terminal("integer")
def integer(word: str) -> int | None:
    if word in NUMBER_WORDS:
        return NUMBER_WORDS.index(word)
    tens, _, units = word.partition("-")
    if tens in _TENS and units in ("", *NUMBER_WORDS[1:10]):
        return _TENS[tens] + NUMBER_WORDS.index(units or "zero")
    return int(word) if re.fullmatch("[0-9]{1,9}", word) else None


same("number", "<integer>")
phrases("number", {"x": t.X(), "one hundred": 100})


@terminal("symbol")
def symbol(word: str) -> str | None:
    inner = word[1:-1].upper()
    return inner if word.startswith("{") and is_mana_symbol(inner) else None


@rule("symbols", "[<symbols>] <symbol>")
def symbols(before: tuple[str, ...] | None, last: str) -> tuple[str, ...]:
    return (*(before or ()), last)


def _signed(text: str) -> t.Amount:
    size = t.X() if text.endswith("x") else int(text.lstrip("+-"))
    return times(-1, size) if text.startswith("-") else size


@terminal("pt")
def power_and_toughness(word: str) -> tuple[t.Amount, ...] | None:
    return tuple(map(_signed, word.split("/"))) if re.fullmatch(r"([0-9]{1,9}|x)/([0-9]{1,9}|x)", word) else None


@terminal("pt_change")
def change_of_power_and_toughness(word: str) -> tuple[t.Amount, ...] | None:
    found = re.fullmatch(r"[+-]([0-9]{1,9}|x)/[+-]([0-9]{1,9}|x)", word)
    return tuple(map(_signed, word.split("/"))) if found else None


@terminal("type")
def type_name(word: str) -> str | None:
    """A card type or subtype."""
    own = coined(word, "singular creature type")
    return own.name if own else word if word in _TYPES else None


@terminal("types")
def type_in_the_plural(word: str) -> str | None:
    own = coined(word, "plural creature type")
    return own.name if own else _BY_PLURAL.get(word)


@terminal("supertype")
def supertype(word: str) -> str | None:
    return word if word in SUPERTYPES else None


@terminal("color")
def color(word: str) -> str | None:
    return next((letter for letter, name in COLOR_NAMES.items() if name == word), None)


@terminal("name")
def proper_name(word: str) -> str | None:
    return word[1:-1] or None if word.startswith("«") else None


@terminal("counter_word")
def counter_kind(word: str) -> str | None:
    if re.fullmatch(r"[+-][0-9]/[+-][0-9]", word):
        return word
    ordinary = word.isalpha() and integer(word) is None and word not in _NOT_KINDS | UNMODELLED_COUNTERS
    return word if ordinary else None


same("counter_kind", "<counter_word>", "<=first strike|double strike>")

phrases("stat", {"power": "power", "toughness": "toughness", "mana value": "mana_value"})

phrases("ordinal", {word: place for place, word in enumerate(_ORDINALS.split(), 1)})

phrases("colors", {"colorless": ""})


@rule("colors", "<color>", "<color> and <color>", "<color> , <color> , and <color>")
def colors(*letters: str) -> str:
    return in_order(letters)


@rule("type_names", "[<type_names>] <type>")
def type_names(before: tuple[str, ...] | None, name: str) -> tuple[str, ...]:
    return (*(before or ()), name)
