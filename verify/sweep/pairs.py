"""Trying pairs of cards on one board. A pair is not played if the board and one card overlook the other.

That is so in two cases (see `pruning/bystanders.py`). Two bystanders that get along leave the board as it is alone. And
a card that was played makes, with the board, a new board on which the other may be a bystander; then the pair shows
just what that card shows. Each card is judged as if the other could be anything, so only what it may notice of the
other's deeds is left to ask. All other pairs are settled class by class, by play.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import NamedTuple, TypeAlias, TypeVar

from apnap.model.enums import Zone
from apnap.verify.sweep.pieces import FIRST_ADDED, Piece, Placed, Spot
from apnap.verify.sweep.placing import Group, Stock
from apnap.verify.sweep.pruning import bystanders, hearing
from apnap.verify.sweep.pruning.bystanders import Role
from apnap.verify.sweep.pruning.footprint import Footprint
from apnap.verify.sweep.pruning.relevance import Lens
from apnap.verify.sweep.searching import Pulse, Table, Verdicts, split

_Both: TypeAlias = tuple[Group, Group]  # every pair of a piece from each
_One = TypeVar("_One", bound=Hashable)
_Other = TypeVar("_Other", bound=Hashable)
_LARGEST_SHARE = 200  # of first cards, unless they all have one role


class _Carved(NamedTuple):
    spared: list[_Both]
    left: list[_Both]


class Pairs:
    """`stock` has the second cards. What is learnt of those is kept for the next task."""

    def __init__(self, table: Table, stock: Stock) -> None:
        self._table = table
        self._stock = stock
        self._singles: dict[tuple[str, bool], list[Verdicts]] = {}
        self._lenses: dict[Spot, Lens] = {}
        self._roles: dict[tuple[Spot, int, str | None], Role] = {}

    def shares(self, guesses: Sequence[Group]) -> list[Group]:
        """Most cards are in the one class of bystanders, whose pairs would be too much for one task."""
        return [
            part
            for guess in guesses
            for part in (self._by_role(guess).values() if len(guess.pieces) > _LARGEST_SHARE else [guess])
        ]

    def of(self, guess: Group, pulse: Pulse) -> Iterator[Verdicts]:
        """With these pieces first, showing only what neither card shows alone."""
        for first in self._alone(guess, pulse):
            for second in self._partners(guess.spot, pulse):
                spared, left = self._carve(first, second)
                yield from (Verdicts((), both, (), is_played=False) for both in spared)
                known = {symptom.topic for symptom in (*first.symptoms, *second.symptoms)}
                for each in (verdicts for both in left for verdicts in self._table.settle(both, pulse)):
                    yield each._replace(symptoms=tuple(found for found in each.symptoms if found.topic not in known))

    def _alone(self, guess: Group, pulse: Pulse) -> Iterator[Verdicts]:
        """One that is on the first card is never alone, and a bystander shows nothing."""
        table = self._table
        if guess.spot.host == FIRST_ADDED or (
            table.options.reduce and self._is_a_bystander(guess, table.base.footprint)
        ):
            yield Verdicts((), (guess,), (), is_played=False)
        else:
            yield from table.settle((guess,), pulse)

    def _is_a_bystander(self, group: Group, footprint: Footprint) -> bool:
        (lens,) = self._table.layout.lenses(footprint, [Placed(group.pieces[0], group.spot)])
        return lens.is_a_bystander(group.pieces[0])

    def _partners(self, spot: Spot, pulse: Pulse) -> Iterator[Verdicts]:
        """Two cards in one zone come in both orders, for their timestamps. Otherwise the board's layout orders them.

        An Aura that would fall off alone is a partner still, since the first card may make its host a legal one.
        """
        for player in self._table.layout.players:
            for each in self._seconds(player, False, pulse):
                if (player, each.groups[0].spot.zone) >= (spot.player, spot.zone):
                    yield each
            yield from self._seconds(player, True, pulse) if spot.zone == Zone.BATTLEFIELD else ()

    def _seconds(self, player: str, on_first: bool, pulse: Pulse) -> list[Verdicts]:
        if (player, on_first) not in self._singles:
            table = self._table
            groups = table.layout.spots(self._stock, player, on_first=on_first)
            guesses = groups if on_first and table.options.reduce else [e for g in groups for e in table.first_guess(g)]
            self._singles[player, on_first] = [each for guess in guesses for each in self._alone(guess, pulse)]
        return self._singles[player, on_first]

    # Which pairs need no play

    def _carve(self, first: Verdicts, second: Verdicts) -> _Carved:
        both = first.groups[0], second.groups[0]
        if not self._table.options.reduce or (audience := self._lens(both[0].spot).audience) is None:
            return _Carved([], [both])
        is_on_first = both[1].spot.host == FIRST_ADDED
        spared, left = _carved(
            self._by_role(both[0]),
            self._by_role(both[1]),
            lambda one, other: bystanders.get_along(one, other, audience, is_on_first),
        )
        for played, place in ((first, 0), (second, 1)):
            if played.footprint is None or played.obstacle or not left:
                continue
            if not self._is_a_bystander(played.groups[0], played.footprint):  # or the others' lines are not its own
                parts = [each for rest in left for each in self._beside(played.footprint, *_led_by(rest, place))]
                spared += [_led_by(each, place) for part in parts for each in part.spared]
                left = [_led_by(each, place) for part in parts for each in part.left]
        return _Carved(spared, left)

    def _beside(self, footprint: Footprint, played: Group, guests: Group) -> Iterator[_Carved]:
        """All of `played` make this footprint when they are alone."""
        waiting, always = [played], {hearing.MEDDLES, *[hearing.CARDS] * (played.spot.zone == Zone.LIBRARY)}
        while waiting:
            group = waiting.pop()
            spots = [group.spot, guests.spot]
            own, lens = self._table.layout.lenses(footprint, [Placed(group.pieces[0], group.spot)], spots)
            alike, *others = split(group, own)
            waiting += others
            if lens.audience is None:
                yield _Carved([], [(alike, guests)])
                continue
            hosts = _sorted(alike, lambda piece: hearing.public(bystanders.hears(piece, by_events=False) | always))
            yield _carved(
                hosts,
                _sorted(guests, lens.deeds),
                lambda hears, done: done is not None and hears.isdisjoint(done.words),
            )

    def _lens(self, spot: Spot) -> Lens:
        """On the board alone, beside a card of which nothing is known."""
        if spot not in self._lenses:
            table = self._table
            self._lenses[spot] = table.layout.lenses(table.base.footprint, (), [Spot(spot.player), spot])[1]
        return self._lenses[spot]

    def _by_role(self, group: Group) -> dict[Role, Group]:
        def role(piece: Piece) -> Role:
            key = group.spot, piece.number, piece.chosen
            if key not in self._roles:
                self._roles[key] = bystanders.role_of(piece, self._lens(group.spot).deeds(piece))
            return self._roles[key]

        return _sorted(group, role)


def _led_by(both: _Both, place: int) -> _Both:
    return both[place], both[1 - place]


def _sorted(group: Group, key: Callable[[Piece], _One]) -> dict[_One, Group]:
    found: defaultdict[_One, list[Piece]] = defaultdict(list)
    for piece in group.pieces:
        found[key(piece)].append(piece)
    return {each: Group(group.spot, pieces) for each, pieces in found.items()}


def _carved(ones: dict[_One, Group], others: dict[_Other, Group], spares: Callable[[_One, _Other], bool]) -> _Carved:
    """Into few blocks, since each that is left costs a play."""
    rows: defaultdict[tuple[bool, ...], list[Group]] = defaultdict(list)
    for one, group in ones.items():
        rows[tuple([spares(one, other) for other in others])].append(group)
    carved = _Carved([], [])
    for row, groups in rows.items():
        for blocks, wanted in ((carved.spared, True), (carved.left, False)):
            if partners := [
                group for group, is_spared in zip(others.values(), row, strict=True) if is_spared is wanted
            ]:
                blocks.append((_merged(groups), _merged(partners)))
    return carved


def _merged(groups: Sequence[Group]) -> Group:
    pieces = [piece for group in groups for piece in group.pieces]
    return Group(groups[0].spot, sorted(pieces, key=lambda piece: piece.number))
