"""How to go through the permanents, where a search may have set some aside.

Only `shortcuts/bystanders` does, and it argues why that is sound. One that is set aside is a card just as a board lists
it by name: untapped, its owner's, and with no counter, damage, mark, host or attachment. None of its text is at work.

The battlefield's list is then a `Partial`, and to read that in any ordinary way begins the search again with every
permanent in its place. So code that does not know of this module is only slower. Code that does says which it needs.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, Any, NamedTuple, NoReturn, Protocol

from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import Zone
from apnap.model.objects import Oid, Player
from apnap.model.state import Pile, State

if TYPE_CHECKING:
    from apnap.game.game import Game

_BATTLEFIELD, _CARDS, _NAME = Zone.BATTLEFIELD, attrgetter("cards"), attrgetter("name")


class Needed(BaseException):
    """No rule or short cut may take it for a line that failed, so it is no `Exception`."""

    def __init__(self, who: frozenset[Hashable] | None = None) -> None:
        self.who = who  # None for all the permanents


class DepthsNeeded(Needed):
    def __init__(self, library: int) -> None:
        self.library = library


class Sought(NamedTuple):
    """The permanents of which all this is true."""

    of: Player | None = None
    kind: str | None = None  # a type
    called: Callable[[str], bool] | None = None
    gives_mana: bool = False
    has_rider: bool = False  # on the mana that it gives


class Absentees(Protocol):
    def has(self, sought: Sought) -> bool: ...

    def call(self, sought: Sought) -> None:
        """Raises `Needed` if there are any."""

    def call_fitting(self, wanted: t.Filter, you: Player | None) -> None:
        """The same, for those that might fit."""

    def count(self, sought: Sought) -> int:
        """Raises `Needed` for any of which it is not sure."""

    def count_fitting(self, wanted: t.Filter, you: Player) -> int | None:
        """The same. None unless the filter is one that is just tried on each permanent."""

    def foresee(self, player: Player, types: frozenset[str], colors: str) -> None:
        """Raises `Needed` for any that might give such a token more than a bonus or a plain keyword."""


class Incomplete:
    """The abilities of a permanent to which one that is set aside may give keywords. Any other read needs that one."""

    known: tuple[t.Ability, ...]

    def scanned(self, find: Callable[[tuple[t.Ability, ...]], tuple[Any, ...]]) -> tuple[Any, ...]:
        raise NotImplementedError

    def as_to(self, keyword: str) -> tuple[t.Ability, ...]:
        """For a reader that asks only about this keyword."""
        raise NotImplementedError


class Partial:
    __slots__ = ("absentees", "present")

    def __init__(self, present: tuple[Oid, ...], absentees: Absentees) -> None:
        self.present = present
        self.absentees = absentees

    def __iadd__(self, more: tuple[Oid, ...]) -> Partial:  # type: ignore[misc]
        return Partial(self.present + more, self.absentees)

    def without(self, oid: Oid) -> Partial:
        place = self.present.index(oid)
        return Partial(self.present[:place] + self.present[place + 1 :], self.absentees)

    def __contains__(self, oid: object) -> bool:
        return oid in self.present  # the others have no ids

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Partial) and other.present == self.present

    def __hash__(self) -> int:
        return hash(self.present)

    def _need_all(self, *_: object) -> NoReturn:
        raise Needed

    __iter__ = __len__ = __getitem__ = __add__ = __radd__ = __getattr__ = _need_all


class Depths:
    """What stands for the cards of a pile that is left out of a library (`verify/shortcuts/depths`)."""

    __slots__ = ("_cards", "_library")

    def __init__(self, cards: Sequence[Card], library: int) -> None:
        self._cards = cards
        self._library = library  # by which the search knows it

    def __len__(self) -> int:
        return len(self._cards)

    def __contains__(self, oid: object) -> bool:
        return False  # they have no ids

    def call(self, called: Callable[[str], bool]) -> None:
        if any(map(called, map(_NAME, self._cards))):
            self._need_them()

    def _need_them(self, *_: object) -> NoReturn:
        raise DepthsNeeded(self._library)

    __iter__ = __getitem__ = __add__ = __radd__ = __getattr__ = _need_them


def with_ids(library: tuple[Pile, ...]) -> tuple[Pile, ...]:
    """With an empty pile in place of any that is left out."""
    if Depths not in map(type, map(_CARDS, library)):
        return library
    return tuple([pile if type(pile.cards) is tuple else Pile(()) for pile in library])


def in_library(g: Game, player: Player, called: Callable[[str], bool]) -> list[Oid]:
    """Cards of that library, among which are all that have such a name."""
    library = g.side(player).library
    for cards in map(_CARDS, library):
        if type(cards) is Depths:
            cards.call(called)
    return [oid for pile in with_ids(library) for oid in pile.cards]


def absentees(g: Game) -> Absentees | None:
    listed: Any = g.state.zones[_BATTLEFIELD]
    return listed.absentees if type(listed) is Partial else None


def present(g: Game) -> tuple[Oid, ...]:
    """The permanents, for work that would pass over any that is set aside."""
    listed: Any = g.state.zones[_BATTLEFIELD]
    return listed.present if type(listed) is Partial else listed


def zones(state: State) -> dict[Zone, tuple[Oid, ...]]:
    """The same, with the other zones."""
    listed: Any = state.zones[_BATTLEFIELD]
    return state.zones | {_BATTLEFIELD: listed.present} if type(listed) is Partial else state.zones


def including(g: Game, **sought: Any) -> tuple[Oid, ...]:
    """Permanents among which are all those that are `Sought`."""
    listed: Any = g.state.zones[_BATTLEFIELD]
    if type(listed) is not Partial:
        return listed  # type: ignore[no-any-return]
    listed.absentees.call(Sought(**sought))
    return listed.present


def fitting(g: Game, wanted: t.Filter, you: Player | None) -> tuple[Oid, ...]:
    """Permanents among which are all that fit."""
    listed: Any = g.state.zones[_BATTLEFIELD]
    if type(listed) is not Partial:
        return listed  # type: ignore[no-any-return]
    listed.absentees.call_fitting(wanted, you)
    return listed.present


def sources(g: Game, player: Player) -> list[Oid]:
    """Permanents of that player's, among which are all that have a mana ability."""
    return [oid for oid in including(g, of=player, gives_mana=True) if g.controller(oid) == player]


def of_kind(g: Game, player: Player, kind: str) -> list[Oid]:
    return [oid for oid in including(g, of=player, kind=kind) if g.controller(oid) == player and g.is_a(oid, kind)]


def but_for_keywords(g: Game, oid: Oid) -> tuple[t.Ability, ...]:
    """For a reader that passes over the keywords which the engine knows by name, and which stand for nothing else."""
    abilities: Any = g.chars(oid).abilities
    return abilities.known if isinstance(abilities, Incomplete) else abilities


def as_to(abilities: Any, keyword: str) -> tuple[t.Ability, ...]:
    return abilities.as_to(keyword) if isinstance(abilities, Incomplete) else abilities


def has_sources(g: Game, player: Player) -> bool:
    """Whether a source of mana of that player's is set aside."""
    return (away := absentees(g)) is not None and away.has(Sought(player, gives_mana=True))
