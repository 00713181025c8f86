"""A bonus or a plain keyword that a bystander may give to a permanent in the game is left out until it is read.

The layers are worked out without it. The game is then shown that permanent with a hole where its size is, or its list
of abilities, and to look into the hole needs the bystanders that might fill it. Only a `veiled.scan` gets through the
list, and only if it would pick out nothing more were all the keywords there.

Two things read past the holes. The layers do themselves, so a favour is not left out if any static ability at work
reads what it changes. And `ability_index` does, which finds no plain keyword of interest, and passes over a creature
for state-based actions only if it would live without the bonus.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple, NoReturn, cast

from apnap.game.core.aside import Incomplete, Needed
from apnap.model import tree as t
from apnap.model.objects import Characteristics

Who = frozenset[Hashable]
Gift = tuple[t.Keyword, Hashable]  # with its giver
_SHIELDS = ("hexproof", "shroud", "protection")  # whoever asks about one goes on to ask about the others
_POWER = Characteristics._fields.index("power")


class Pending(NamedTuple):
    """The bystanders that might favour one permanent."""

    in_size: Who
    keywords: tuple[Gift, ...]


@dataclass(frozen=True)
class _Hole:
    """States that have equal ones are the same, for as long as nothing looks into them."""

    who: Who
    without: tuple[object, ...]  # the size with no favour


class _Unsized(Characteristics):
    __slots__ = ()

    def _look(self) -> NoReturn:
        raise Needed(cast("_Hole", self[_POWER]).who)

    power = toughness = base = property(_look)


class _Abilities(Incomplete):
    def __init__(self, known: tuple[t.Ability, ...], given: tuple[Gift, ...]) -> None:
        self.known = known
        self._given = given

    def _need(self, matters: Callable[[t.Keyword], bool]) -> None:
        if who := frozenset([giver for keyword, giver in self._given if matters(keyword)]):
            raise Needed(who)

    def scanned(self, find: Callable[[tuple[t.Ability, ...]], tuple[Any, ...]]) -> tuple[Any, ...]:
        found = find(self.known)
        if found != find((*self.known, *(keyword for keyword, _ in self._given))):
            self._need(lambda keyword: found != find((*self.known, keyword)))
            self._look()
        return found

    def as_to(self, keyword: str) -> tuple[t.Ability, ...]:
        if any(each.name == keyword for each, _ in self._given):
            asked = _SHIELDS if keyword in _SHIELDS else (keyword,)
            self._need(lambda each: each.name in asked)
        return self.known

    def _look(self, *_: object) -> NoReturn:
        raise Needed(frozenset([giver for _, giver in self._given]))

    __iter__ = __len__ = __getitem__ = __add__ = __radd__ = __getattr__ = __eq__ = _look
    __hash__ = object.__hash__


_abilities = lru_cache(maxsize=4096)(_Abilities)  # a scan is cached by its list


def toughness_unfavoured(chars: Characteristics) -> object:
    """For a guess on which no answer rests."""
    return cast("_Hole", chars[_POWER]).without[1] if isinstance(chars, _Unsized) else chars.toughness


def with_holes(chars: Characteristics, pending: Pending) -> Characteristics:
    values = list[Any](chars)
    if pending.keywords:
        values[Characteristics._fields.index("abilities")] = _abilities(chars.abilities, pending.keywords)
    if not pending.in_size or chars.power is None:
        return Characteristics._make(values)
    return _Unsized._make([*values[:_POWER], *[_Hole(pending.in_size, chars[_POWER:])] * (len(values) - _POWER)])
