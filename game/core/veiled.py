"""A veiled card: one of a pool of cards, and nothing may know which.

It answers a question only if every card of its pool gives the same answer, and otherwise raises `ToldApart`. So play
that raises nothing would have gone the same way with any of those cards. Only `verify/shortcuts/veils` makes them.

What a card says of its own size, colours or types is not applied under a veil. Instead, a question whose answer that
could change tells the card apart. Nor is text looked for that waits for the card to be played, since to cast a card or
to activate one of its abilities is to read which card it is. One that replaces its own going to a graveyard is told
apart only when it might go there.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Set
from functools import cache, lru_cache, wraps
from operator import attrgetter
from typing import Any, NamedTuple, NoReturn, TypeAlias, TypeVar, cast

from apnap.game.core import aside, stowed
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import Zone
from apnap.model.errors import Forgotten
from apnap.model.objects import Characteristics, Obj

_T = TypeVar("_T")
_Subject = TypeVar("_Subject", Card, Characteristics)
_Scan = TypeVar("_Scan", bound=Callable[..., tuple[Any, ...]])
Question: TypeAlias = Callable[[Card], Hashable]
Printed: TypeAlias = Callable[[Card], Characteristics]


class Pool(NamedTuple):
    cards: frozenset[Card]
    places: frozenset[Hashable]  # in play, at which they were taken for one another

    def answer(self, question: Callable[[Card], _T]) -> _T:
        answers = set(map(question, self.cards))
        if len(answers) > 1:
            raise ToldApart(self, question)
        return answers.pop()


class ToldApart(Forgotten):
    """Play has asked what the cards of a pool do not agree on. The question can be put to any card, at any time."""

    def __init__(self, pool: Pool, question: Question) -> None:
        super().__init__("something asks which card a veiled card is")
        self.pool = pool
        self.question = question


def _itself(card: Card) -> Card:
    return card


class VeiledCard(Card):
    """Those of one pool are equal. `shown` is the card that the story names, and play must never read it."""

    __slots__ = ("pool", "shown")

    def __init__(self, pool: Pool, shown: Card) -> None:
        self.pool = pool
        self.shown = shown

    def __getattr__(self, name: str) -> Any:
        """For every field of a `Card`, since none is set."""
        return self.pool.answer(attrgetter(name))

    def __eq__(self, other: object) -> bool:
        return type(other) is VeiledCard and other.pool == self.pool

    def __hash__(self) -> int:
        return hash(self.pool)

    def __repr__(self) -> str:
        return f"<one of {len(self.pool.cards)} cards>"


class _Types(Set[str]):
    """To ask for one type tells less than to list them."""

    def __init__(self, chars: _Characteristics) -> None:
        self._chars = chars
        self._known: dict[object, bool] = {}

    def __contains__(self, name: object) -> bool:
        if name not in self._known:
            self._known[name] = self._chars.answer(lambda chars: name in chars.types)
        return self._known[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._chars.answer(lambda chars: chars.types))

    def __len__(self) -> int:
        return len(self._chars.answer(attrgetter("types")))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._chars.answer(attrgetter("types")), name)

    @classmethod
    def _from_iterable(cls, names: Any) -> Any:
        return frozenset(names)


class _Abilities:
    """Only a `scan` can look through them."""

    def __init__(self, pool: Pool, zone: Zone) -> None:
        self._pool = pool
        self._zone = zone

    def rule_out(self, find: Callable[[tuple[t.Ability, ...]], object]) -> None:
        """Tells apart from all others each card of which something is found among the abilities that work here."""
        self._pool.answer(lambda card: card if find(stowed.felt(card, self._zone)) else None)

    def _refuse(self, *_: object) -> NoReturn:
        self.rule_out(bool)  # after which the others may not be asked again
        raise ToldApart(self._pool, _itself)

    __iter__ = __len__ = __getitem__ = __add__ = __radd__ = __getattr__ = __eq__ = _refuse
    __hash__ = object.__hash__


class _Characteristics:
    def __init__(self, pool: Pool, zone: Zone, printed: Printed) -> None:
        self._pool = pool
        self._printed = printed
        self.types = _Types(self)
        self.abilities = _Abilities(pool, zone)

    def answer(self, question: Callable[[Characteristics], _T]) -> _T:
        def of_card(card: Card) -> Any:
            given = question(printed := self._printed(card))
            changes = stowed.all_own_changes(card)
            return card if changes and question(stowed.at_most_changed(printed, changes)) != given else given

        return cast("_T", self._pool.answer(of_card))

    def __getattr__(self, name: str) -> Any:
        """What they agree on is kept. An effect that changes them gets no further than this."""
        if name not in Characteristics._fields:
            raise ToldApart(self._pool, _itself)
        value = vars(self)[name] = self.answer(attrgetter(name))
        return value

    def __iter__(self) -> NoReturn:
        raise ToldApart(self._pool, _itself)


@lru_cache(maxsize=4096)
def characteristics(pool: Pool, zone: Zone, printed: Printed) -> Characteristics:
    """Of a veiled card that is neither a spell nor a permanent."""
    return cast("Characteristics", _Characteristics(pool, zone, printed))


def ask(subject: _Subject, question: Callable[[_Subject], _T]) -> _T:
    """For a question whose answer tells less than the fields that it reads. It must read nothing but its subject.
    Of characteristics it may read the name, the cost, or whether there is one of certain types."""
    asked: Any = question
    if isinstance(subject, VeiledCard):
        return cast("_T", subject.pool.answer(asked))
    hidden: object = subject
    return cast("_T", hidden.answer(asked)) if isinstance(hidden, _Characteristics) else question(subject)


def scan(find: _Scan) -> _Scan:
    """Caches a function that picks from an object's abilities, for a caller that passes over those which do not work
    where the object is. So of a veiled card it is enough to know that there is nothing else to pick."""

    @cache
    @wraps(find)
    def scanned(abilities: Any, *args: Hashable) -> tuple[Any, ...]:
        if isinstance(abilities, aside.Incomplete):
            return abilities.scanned(lambda listed: find(listed, *args))
        if type(abilities) is not _Abilities:
            return find(abilities, *args)
        abilities.rule_out(lambda working: find(working, *args))
        return ()

    return cast("_Scan", scanned)


def possible(card: Card | None) -> frozenset[Card]:
    """What it may be, for whoever needs only all the cards that could be in the game."""
    return card.pool.cards if isinstance(card, VeiledCard) else frozenset([card] if card else [])


def as_shown(obj: Obj) -> Obj:
    """For the story alone."""
    return obj._replace(card=obj.card.shown) if type(obj.card) is VeiledCard else obj


def before_burial(card: Card | None) -> None:
    """Before the effects are listed that could replace a move which may end in a graveyard."""
    if isinstance(card, VeiledCard):
        card.pool.answer(lambda each: each if stowed.avoids_graveyards(each) else None)


def insist_on_knowing(card: Card | None) -> None:
    """Before a card's name goes into an answer."""
    if isinstance(card, VeiledCard):
        raise ToldApart(card.pool, _itself)
