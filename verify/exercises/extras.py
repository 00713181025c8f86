"""The supporting cast: the plainest real cards that fit a filter, or that do a thing.

They come from the starter set, which is always there. The store is asked only where that has nothing plain enough.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple

from apnap.cards.entry import Entry
from apnap.cards.source import Cards, open_cards
from apnap.cards.starter import starter_cards
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.mana import mana_value
from apnap.model.node import Node, descendants, find
from apnap.model.objects import index
from apnap.verify.exercises.traits import ARRIVAL, Tests, is_permanent, mentions, passes
from apnap.verify.scenario.lookup import FILLER

_PLAIN_ENOUGH = 3  # as `_meddling` counts
_STORED_TRIED = 60  # cards of the store that are compiled for one filter, shortest text first
# Instructions for which the starter set has no plain card, with words by which to find one without compiling all.
_WORDS: dict[type[Node], str] = {
    t.PutCounters: "counter on target",
    t.Sacrifice: "sacrifices a",
    t.Move: "exile target",
    t.Destroy: "destroy target permanent",
    t.Scry: "scry",
    t.Surveil: "surveil",
    t.Proliferate: "proliferate",
    t.Connive: "connive",
    t.RollDie: "roll a",
    t.ExtraTurn: "extra turn",
    t.Clash: "clash",
}
_ROUNDABOUT = (t.Modal, t.If, t.May, t.MayPay, t.Delayed, t.X, t.Count, t.OneOf, t.Grant, t.Emblem)


class Tool(NamedTuple):
    """A spell or an ability that a player can set going, for the sake of one of its instructions."""

    card: Card
    ability: t.SpellEffect | t.Activated | t.Triggered
    instruction: Node


def _meddling(face: t.Face) -> int:
    """How much a card could do to a board that is about another."""

    def weight(ability: t.Ability) -> int:
        size = len(descendants(ability))
        match ability:
            case t.Keyword():
                return 40 * (ability.name == "enchant") + 2 + sum(map(weight, ability.means))
            case t.SpellEffect(effect=t.GainLife() | t.Draw()):
                return size + isinstance(ability.effect, t.Draw)
            case t.SpellEffect():
                return 4 + size + 20 * mentions(ability, t.Apply) + 10 * mentions(ability, t.Filter)
            case t.Activated():
                return size + 10 * bool(face.cost and mentions(ability, t.AddMana, t.AddManaOfType))
        return 20 + size

    is_frail = face.toughness == 0 or "X" in (face.cost or ()) or (face.cost is None and "land" not in face.types)
    return sum(map(weight, face.abilities)) + 50 * is_frail + 4 * any("/" in symbol for symbol in face.cost or ())


@cache
def _plainness(card: Card) -> tuple[int, int, int, int, int, str]:
    """Among cards with no text, a creature of middling size comes first."""
    face = card.faces[0]
    size = abs((face.power or 0) - 2) + abs((face.toughness or 0) - 2)
    cost = abs(mana_value(face.cost or ()) - 2) + abs(len(face.colors) - 1)
    cost += "land" in face.types and "basic" not in face.supertypes
    return (
        _meddling(face),
        len(face.types + face.supertypes) - ("basic" in face.supertypes),
        size,
        cost,
        abs(len(face.subtypes) - 1),
        card.name,
    )


@cache
def _starters() -> list[Card]:
    return sorted((card for card in starter_cards().values() if card.layout == "normal"), key=_plainness)


def plainest(tests: Tests) -> Card:
    """Of the starter set, which must have one."""
    return next(_among(_starters(), tests))


def _bulk(tool: Tool) -> int:
    face = tool.card.faces[0]
    others = _meddling(face.but(abilities=tuple(each for each in face.abilities if each is not tool.ability)))
    slowness = 0 if "instant" in face.types else 8 if is_permanent(face) else 4
    size = (
        16 * len(find(tool.ability, t.Effect))
        + 4 * len(find(tool.ability, t.Change))
        + len(descendants(tool.ability)) // 4
    )
    size += 8 * sum((each.least, each.most) != (1, 1) for each in find(tool.ability, t.Target))
    return size + others + slowness + 8 * isinstance(tool.ability, t.Triggered)


def _tools_among(cards: Iterable[Card], kind: type[Node]) -> list[Tool]:
    found = [
        Tool(card, ability, node)
        for card in cards
        if "legendary" not in card.faces[0].supertypes
        for ability in index(card.faces[0].abilities).unfolded
        if isinstance(ability, t.SpellEffect | t.Activated | t.Triggered)
        if not isinstance(ability, t.Triggered) or (ability.when == (ARRIVAL,) and ability.condition is None)
        for node in find(ability, kind)
        if not any(isinstance(each, _ROUNDABOUT) and each is not node for each in descendants(ability))
    ]
    return sorted(found, key=_bulk)


class Extras:
    def __init__(self, cards: Cards) -> None:
        self._cards = cards
        self._fitting: dict[Tests, list[Card]] = {}
        self._tools: dict[type[Node], list[Tool]] = {}

    def fitting(self, tests: Tests) -> list[Card]:
        """A few, the plainest first."""
        if tests not in self._fitting:
            found = list(islice(filter(self._is_itself, _among(_starters(), tests)), 8))
            if not found or _plainness(found[0])[0] > _PLAIN_ENOUGH:
                found = sorted({each.name: each for each in (*self._stored(tests), *found)}.values(), key=_plainness)
            self._fitting[tests] = found[:8]
        return self._fitting[tests]

    def tools(self, kind: type[Node]) -> Iterator[Tool]:
        """Those with such an instruction or cost, the plainest first."""
        if kind not in self._tools:
            stored = self._saying(_WORDS[kind]) if kind in _WORDS else []
            self._tools[kind] = _tools_among([*_starters(), *stored], kind)
        return (tool for tool in self._tools[kind] if self._is_itself(tool.card))

    def _saying(self, words: str) -> list[Card]:
        names: list[str] = []
        for kind in ("instant", "sorcery", "creature"):
            entries = _by_type().get(kind, [])
            names += islice((entry.name for entry in entries if words in entry.text.lower()), _STORED_TRIED // 3)
        return self._compiled(name for name in names if name not in starter_cards())

    def _compiled(self, names: Iterable[str]) -> list[Card]:
        found = (self._cards.find(name) for name in names if not self._cards.is_custom(name))
        return [card for card in found if card is not None and not card.blockers]

    def listening(self) -> Iterator[tuple[Card, t.Triggered]]:
        """Permanents that have one triggered ability, and nothing else that matters."""
        for card in _starters():
            known = index(card.faces[0].abilities)
            if len(known.triggered) == 1 and not known.static and is_permanent(card.faces[0]) and self._is_itself(card):
                yield card, known.triggered[0]

    def _is_itself(self, card: Card) -> bool:
        """An import may have given a starter card's name to another."""
        found = self._cards.find(card.name)
        return found is not None and found.faces == card.faces and not found.blockers

    def _stored(self, tests: Tests) -> Iterator[Card]:
        names = [test.name for test in tests if isinstance(test, t.Named)]
        if not names:
            types = [test.name for test in tests if isinstance(test, t.IsType)] or ["creature"]
            words = [test.name for test in tests if isinstance(test, t.HasKeyword)]
            colors = {test.color for test in tests if isinstance(test, t.IsColor)}
            likely = (
                entry.name
                for entry in min((_by_type().get(each, []) for each in types), key=len)
                if all(each in entry.printed.faces[0].type_line.lower() for each in types)
                and all(word in entry.text.lower() for word in words)
                and colors.issubset(entry.printed.faces[0].colors or entry.printed.faces[0].mana_cost)
            )
            names = list(islice(likely, _STORED_TRIED))
        return _among(self._compiled(names), tests)


def _by_type() -> dict[str, list[Entry]]:
    return _stored_by_type(open_cards().find(FILLER))


@lru_cache(maxsize=1)
def _stored_by_type(_edition: Card | None) -> dict[str, list[Entry]]:
    """No custom card changes it, so it is kept for as long as the store."""
    listed = defaultdict(list)
    real = (entry for entry in open_cards().pool() if not entry.is_custom and len(entry.printed.faces) == 1)
    for entry in sorted(real, key=lambda entry: len(entry.text)):
        for word in entry.printed.faces[0].type_line.lower().split():
            listed[word].append(entry)
    return listed


def get_ready() -> None:
    """Loads what all cards share, so that the first need not do it within its time limit."""
    _starters()
    _by_type()


def extras_in(cards: Cards) -> Extras:
    """What has been found is kept for as long as the store, and the custom cards beside it, stay the same."""
    key = cards.find(FILLER), cards.custom  # each store has compiled cards of its own
    if key not in _KEPT:
        _KEPT.clear()
        _KEPT[key] = Extras(cards)
    return _KEPT[key]


_KEPT: dict[object, Extras] = {}


def _among(cards: list[Card], tests: Tests) -> Iterator[Card]:
    return (card for card in cards if passes(card.faces[0], tests))
