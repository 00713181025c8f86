"""`any permanent`, `any creature` and `any land`: one card that stands for every card of the kind.

Its numbers are terms, and play forks on its colours and keywords as they are looked at. Types are plain values, so
the board forks on them as it is set, but only on those that can make a difference: the ones that some card or
expression of the scenario mentions, and the ones that the rules themselves ask about.
"""

from __future__ import annotations

import string
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any

from apnap.game.query import receipts
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.errors import Undecided, Unsupported
from apnap.model.explorer import Explorer
from apnap.model.facets import Facet
from apnap.model.mana import BASIC_LAND_TYPES, COLOR_NAMES
from apnap.model.node import Node
from apnap.model.terms import Num, Truth, and_, any_of, bool_var, ge, implies, int_var, ite, not_, total
from apnap.model.types import ALL_TYPES, CARD_TYPES, PERMANENT_TYPES, SUBTYPES, SUPERTYPES, family
from apnap.model.unknowns import UnknownColors, UnknownCost
from apnap.notation.scenario import CustomCard
from apnap.verify.smt.solver import Model, value_in

COLORS = "WUBRG"
PROTECTIONS = {f"protection from {COLOR_NAMES[color]}": color for color in COLORS}
KEYWORDS = (*sorted(t.NATIVE_KEYWORDS - {"enchant", "landwalk", "protection"}), *PROTECTIONS)
PERHAPS = "perhaps "  # begins the name of a keyword that the card has on some boards
ASSUMED = (
    "an `any` card has one plain face, a name of its own, no ability but plain keywords and protection from colours, "
    "no negative number, and no type with rules text of its own (battle, world, Aura, Saga and the like)"
)

# Types that come with rules text of their own, or that no permanent card has.
LEFT_OUT = frozenset({"aura", "battle", "case", "class", "role", "room", "saga", "world", "ongoing"}).union(
    ("instant", "sorcery"), SUBTYPES["instant"], SUBTYPES["battle"]
)
ALWAYS_READ = frozenset({"creature", "land", "planeswalker", "legendary"})
# Stands for the types of a card that has a size without being a creature (301.7a).
_SIZED, _SIZED_TYPES = "with a printed size", ("artifact", "vehicle")
# Types that the rules ask about only for the sake of some word. A kind of node has its own `asks_for_types`.
READ_FOR: Mapping[str, Collection[str]] = {
    "S": ("snow",),
    "basic land type": BASIC_LAND_TYPES.keys(),
    **dict.fromkeys(("could_produce", "with_a_mana_ability", "with_a_tap_ability"), BASIC_LAND_TYPES.keys()),
    **dict.fromkeys(("card type", "permanent type"), CARD_TYPES),
    **dict.fromkeys(("power", "toughness", "base_power", "base_toughness"), (_SIZED,)),
}
_ENDLESS = ("creature type", "land type")
_MOST_TYPES = 14
_NUMBERS = {"power": 0, "toughness": 0, "loyalty": 1, "mana_value": 0}  # with the least that each can be


def open_types(nodes: Iterable[Node], words: Iterable[str]) -> frozenset[str]:
    """The types on which it matters whether a card has them, given all the text of a scenario."""
    nodes = list(nodes)
    found = set(words)
    for node in nodes:
        if isinstance(node, t.Face):
            found.update(node.cost or ())
        else:
            found.update(node.spelled())
    found.update(origin.removesuffix(" source") for origin in receipts.asked_origins(frozenset(nodes)))
    chosen = [node.what for node in nodes if isinstance(node, t.Choose) and "name" in node.what]
    if endless := [*chosen, *(word for word in _ENDLESS if word in found)]:
        raise Unsupported(f"an `any` variable is not modelled beside a card that chooses or compares a {endless[0]}")
    made_up = {node.name for node in nodes if isinstance(node, t.IsType)}
    made_up.update(name for node in nodes if isinstance(node, t.Face) for name in node.subtypes)
    types = (found & (ALL_TYPES | made_up)).union(ALWAYS_READ, *(READ_FOR[word] for word in found & READ_FOR.keys()))
    if any(isinstance(node, t.Change) and Facet.TYPES in node.own_writes() for node in nodes):
        types.add(_SIZED)
    types -= LEFT_OUT
    return frozenset(types.union(*map(_bearers, types - {_SIZED})) - LEFT_OUT)


def _bearers(name: str) -> list[str]:
    """The card types that a subtype goes with (205.3d)."""
    if name in CARD_TYPES or name in SUPERTYPES:
        return []
    return [card_type for card_type, subtypes in SUBTYPES.items() if subtypes is family(name)]


REAL_KEYWORDS = {
    name: t.Keyword("protection", quality=t.IsColor(PROTECTIONS[name])) if name in PROTECTIONS else t.Keyword(name)
    for name in KEYWORDS
}
# For the vocabulary of a scenario, which must hold whatever can come into its games.
SAMPLE = Card("any card", (t.Face("", abilities=tuple(REAL_KEYWORDS.values())),))


def keyword_variable(variable: str, keyword: str) -> Truth:
    return bool_var(f"{variable}.has({keyword})")


class Unknown(str):
    """The value of an `any` variable. As text it is the name of the card, which no other card has."""

    variable: str
    _kind: str
    _open: list[str]
    _cards: dict[frozenset[str], Card]

    @staticmethod
    def of(name: str, variable: str, kind: str, types: frozenset[str]) -> Unknown:
        unknown = Unknown(name)
        unknown.variable, unknown._kind, unknown._cards = variable, kind, {}
        if _SIZED in types:
            types = (types - {_SIZED}).union(() if kind == "creature" else _SIZED_TYPES)
        unknown._open = sorted(types.union(BASIC_LAND_TYPES) if kind == "land" else types)
        if len(unknown._open) > _MOST_TYPES + len(BASIC_LAND_TYPES) * (kind == "land"):
            raise Undecided(f"the scenario tells more types apart than the limit of {_MOST_TYPES} for `any {kind}`")
        return unknown

    @cached_property
    def types(self) -> dict[str, Truth]:
        """Card types come first. One that nothing mentions stands in where it has none of the others."""
        ordered = sorted(self._open, key=lambda name: name not in CARD_TYPES)
        types: dict[str, Truth] = {
            name: name == self._kind or bool_var(f"{self.variable}.is_a({name})") for name in ordered
        }
        spare = next((name for name in ("artifact", "enchantment") if name not in types), None)
        return {**types, spare: not_(_is_permanent(types))} if spare else types

    @cached_property
    def colors(self) -> dict[str, Truth]:
        return {color: bool_var(f"{self.variable}.colors({color})") for color in COLORS}

    @cached_property
    def keywords(self) -> dict[str, Truth]:
        return {keyword: keyword_variable(self.variable, keyword) for keyword in KEYWORDS}

    def number(self, name: str) -> Num:
        """Its printed power, toughness, loyalty or mana value."""
        return int_var(f"{self.variable}.{name}")

    def ranges(self) -> Iterator[Truth]:
        yield _is_permanent(self.types)
        for name, present in self.types.items():
            if bearers := _bearers(name):
                yield implies(present, any_of(self.types.get(bearer, False) for bearer in bearers))
        yield and_(*(ge(self.number(name), floor) for name, floor in _NUMBERS.items()))

    def measures(self) -> list[tuple[Num, int]]:
        """What makes it a less plain card, for shrinking."""
        features = (*self.types.values(), *self.colors.values(), *self.keywords.values())
        count = total(ite(feature, 1, 0) for feature in features)
        return [(count, 1), *((self.number(name), floor) for name, floor in _NUMBERS.items())]

    def card(self, explorer: Explorer) -> Card:
        """Forks on its types. `explorer` must be the one that all its lines share."""
        types = frozenset(name for name, present in self.types.items() if explorer.branch(present))
        if types not in self._cards:
            # Neither is what its field declares, by design: see `model.unknowns`.
            colors: Any = UnknownColors(self.colors, explorer)
            cost: Any = UnknownCost(self, self.number("mana_value"))
            power, toughness, loyalty = self._sizes(types, self.number)
            abilities = tuple(t.Keyword(PERHAPS + keyword, quality=t.Named(self.variable)) for keyword in KEYWORDS)
            face = t.Face(str(self), cost, colors, *_type_line(types), power, toughness, loyalty, abilities)
            self._cards[types] = Card(str(self), (face,), identity=colors)
        return self._cards[types]

    def example(self, model: Model) -> CustomCard:
        """The one card that a model makes of it."""
        types, colors, keywords = (
            [name for name, present in features.items() if value_in(model, present)]
            for features in (self.types, self.colors, self.keywords)
        )

        def number(name: str) -> str:
            return str(max(value_in(model, self.number(name)), _NUMBERS[name]))

        supertypes, card_types, subtypes = (" ".join(map(string.capwords, part)) for part in _type_line(types))
        return CustomCard(
            str(self),
            "" if number("mana_value") == "0" else f"{{{number('mana_value')}}}",
            f"{supertypes} {card_types}".strip() + (f" — {subtypes}" if subtypes else ""),
            "\n".join(keyword.capitalize() for keyword in keywords),
            *self._sizes(types, number),
            colors="".join(colors) or None,
        )

    @staticmethod
    def _sizes(types: Collection[str], number: Callable[[str], object]) -> tuple[Any, Any, Any]:
        is_sized = "creature" in types or "vehicle" in types
        power, toughness = (number(name) if is_sized else None for name in ("power", "toughness"))
        return power, toughness, number("loyalty") if "planeswalker" in types else None


def _is_permanent(types: Mapping[str, Truth]) -> Truth:
    return any_of(present for name, present in types.items() if name in PERMANENT_TYPES)


def _type_line(types: Collection[str]) -> tuple[tuple[str, ...], tuple[str, ...], tuple[str, ...]]:
    names = sorted(types)
    return (
        tuple(name for name in names if name in SUPERTYPES),
        tuple(name for name in names if name in CARD_TYPES),
        tuple(name for name in names if name not in SUPERTYPES and name not in CARD_TYPES),
    )
