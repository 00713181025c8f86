"""Trying the pool on one board: each class of like cards once, and classes split whenever play shows that they must."""

from __future__ import annotations

import itertools
import zlib
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple, TypeAlias

from apnap.cards.names import fold
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.mana import BASIC_LAND_TYPES, COLORS
from apnap.model.types import CREATURE_TYPES
from apnap.verify.results import Options
from apnap.verify.scenario.lookup import FILLER
from apnap.verify.sweep.boards import Board
from apnap.verify.sweep.findings import Baseline, Symptom, symptoms
from apnap.verify.sweep.pieces import FIRST_ADDED, Dealt, Need, Piece, Placed, Spot, with_pieces
from apnap.verify.sweep.pruning.footprint import Appearance, Footprint, Thing
from apnap.verify.sweep.pruning.reading import EVERYTHING, SIZE, words_of, words_of_scenario
from apnap.verify.sweep.pruning.relevance import Lens
from apnap.verify.sweep.pruning.scene import NO_HOST, Scene, Stance
from apnap.verify.sweep.trial import Trial

# Called with a number that stands for the next board to be played. It says whether to go ahead.
Pulse: TypeAlias = Callable[[int], bool]
Stock: TypeAlias = Mapping[Need, Sequence[Piece]]
CRASHED = "its worker died, or stopped answering"
_SPARE_STATES, _STATES_FACTOR, _RESOLUTIONS = 2_000, 30, 300


class Group(NamedTuple):
    """Pieces that are taken to be alike in one spot."""

    spot: Spot
    pieces: Sequence[Piece]
    under: Hashable = None  # the key of the lens that showed them to be alike


class Verdicts(NamedTuple):
    """What came of playing `placed`, and so of any pieces from `groups` in their place."""

    placed: tuple[Placed, ...]
    groups: tuple[Group, ...]
    symptoms: tuple[Symptom, ...]
    obstacle: str = ""
    misplaced: bool = False


class Table:
    """A board, ready to have cards added."""

    def __init__(self, board: Board, options: Options) -> None:
        self.board = board
        self.scenario = board.scenario
        self.base = Baseline(Trial(board.scenario, options._replace(cards=Dealt(board.cards))))
        # Limits that count work give the same answer on every machine, so these should bite before the clock does.
        states = _SPARE_STATES + _STATES_FACTOR * self.base.trial.states
        resolutions = _RESOLUTIONS + self.base.trial.states
        self.options = options._replace(limits=options.limits._replace(states=states, resolutions=resolutions))
        self._singles: dict[Spot, list[Verdicts]] = {}

    def play(self, placed: Sequence[Placed]) -> tuple[Trial, tuple[Symptom, ...]]:
        cards = [each.piece.card for each in placed]
        names = {name: piece.card for piece, _ in placed for name in (piece.name, piece.listed_as)}
        options = self.options._replace(cards=Dealt(self.board.cards, names))
        own = [card for card in cards if card.name not in self._names]
        trial = Trial(with_pieces(self.scenario, placed), options, cards if own == cards else ())

        def at_work() -> list[t.Ability]:
            lenses = self._lenses(trial, placed)
            return [each for lens, (piece, _) in zip(lenses, placed, strict=True) for each in lens.abilities(piece)]

        return trial, tuple(symptoms(self.base, trial, at_work))

    # Where cards can go

    def spots(self, stock: Stock, player: str, *, on_first: bool = False) -> list[Group]:
        """With `on_first`, those in which a piece is attached to the first card of a pair."""
        found: defaultdict[Spot, list[Piece]] = defaultdict(list)
        for need, pieces in stock.items():
            hosts = ([FIRST_ADDED] if need.host else []) if on_first else self._hosts(need.host, player)
            for host in hosts:
                for chosen in self._choices(need.choice, player):
                    found[Spot(player, need.zone, host)] += (
                        [piece._replace(chosen=chosen) for piece in pieces] if chosen else pieces
                    )
        return [Group(spot, sorted(pieces, key=lambda piece: piece.number)) for spot, pieces in found.items()]

    def _hosts(self, wanted: t.Filter | None, player: str) -> list[str | int | None]:
        """Perhaps too many: an Aura that falls off at once is not counted."""
        if wanted is None:
            return [None]
        # A piece may itself change what its host is, but it must have been able to get there.
        scene, stance = Scene(Footprint(appearances=self._appearances), self._words, 0), Stance(None, player)
        return [host for host, thing in self._things.items() if scene.may_fit(thing, wanted, stance)]

    def _choices(self, what: str | None, player: str) -> Sequence[str | None]:
        if what is None:
            return [None]
        faces = [face for each in self._appearances | self.base.footprint.appearances for face in each.faces]
        options: Mapping[str | None, Iterable[str]] = {
            "color": COLORS,
            "basic land type": BASIC_LAND_TYPES,
            "player": self.players,
            "opponent": [each for each in self.players if each != player],
            "creature type": {name for face in faces for name in face.subtypes} & CREATURE_TYPES,
            "name": {each.faces[0].name for each in self._appearances if each.zone != Zone.LIBRARY},
        }
        return sorted(options.get(what, ())) or [None]

    @cached_property
    def players(self) -> list[str]:
        return [player for player in self.scenario.players if isinstance(player, str)]

    @cached_property
    def _names(self) -> frozenset[str]:
        return frozenset(card.name for card in self.board.cards.values() if card)

    def _listed(self) -> Iterator[tuple[int, Appearance]]:
        for side, zone, entry in self.scenario.entries():
            if entry.copies and (card := self.board.cards.get(str(entry.card))):
                hidden, player, owner = entry.face_down is not None, str(side.player), str(entry.owner or side.player)
                yield (
                    entry.order,
                    Appearance(card.name, card.faces, Zone(zone), player, entry.token is True, hidden, owner),
                )

    @cached_property
    def _appearances(self) -> frozenset[Appearance]:
        filler = self.board.cards[FILLER]
        assert filler is not None
        libraries = [
            Appearance(filler.name, filler.faces, Zone.LIBRARY, player, owner=player) for player in self.players
        ]
        return frozenset([*libraries, *(each for _, each in self._listed())])

    @cached_property
    def _things(self) -> dict[str | int | None, Thing]:
        """What can be a host."""
        things: dict[str | int | None, Thing] = {player: Thing("player", player) for player in self.players}
        hosts = ((order, each) for order, each in self._listed() if each.zone in (Zone.BATTLEFIELD, Zone.GRAVEYARD))
        return things | {order: Thing("object", each.name) for order, each in hosts}

    # Which cards are alike

    @cached_property
    def _words(self) -> frozenset[str]:
        faces = (face for card in self.board.cards.values() if card for face in card.faces)
        names = (f"name {fold(name)}" for name in self._names)
        return frozenset(words_of_scenario(self.scenario)).union(names, *map(words_of, faces))

    def _lenses(self, trial: Trial, placed: Sequence[Placed], spots: Sequence[Spot] = ()) -> list[Lens]:
        """What an added card's live abilities read can bring more of them, or of its partner's, to life."""
        footprint = trial.witness.footprint()
        footprint = footprint._replace(appearances=footprint.appearances | self._appearances)
        spots, words = spots or [spot for _, spot in placed], self._words
        if any(piece.name in self._names for piece, _ in placed):
            words |= {EVERYTHING}  # the witness could not tell the added card from the board's own
        if len(trial.endings) > 1 and not (self.scenario.observe or self.base.has_choice):
            words |= SIZE  # the endings are told apart by the look of the board, which shows sizes
        while True:
            scene = Scene(footprint, words, len(spots))
            lenses = [Lens(scene, slot, spot.player, spot.zone, self._host(spot)) for slot, spot in enumerate(spots)]
            more = words.union(*(lens.words(piece) for lens, (piece, _) in zip(lenses, placed, strict=False)))
            if more == words:
                return lenses
            words = more

    def _host(self, spot: Spot) -> Thing:
        return Thing("added", 0) if spot.host == FIRST_ADDED else self._things.get(spot.host, NO_HOST)

    def first_guess(self, group: Group) -> list[Group]:
        """The classes as they would be if no added card changed anything."""
        if not self.options.reduce:
            return [Group(group.spot, [piece]) for piece in group.pieces]
        spots = [group.spot] if group.spot.host != FIRST_ADDED else [Spot(group.spot.player), group.spot]
        return _split(group, self._lenses(self.base.trial, (), spots)[-1])

    def settle(self, groups: tuple[Group, ...], pulse: Pulse) -> Iterator[Verdicts]:
        """Every way to take one piece from each group, but for two of one card, is covered by just one verdict."""
        waiting = [groups]
        while waiting:
            groups = waiting.pop()
            placed = _representatives(groups)
            if placed is None:
                continue
            if not pulse(zlib.crc32(repr([(piece.number, piece.chosen, spot) for piece, spot in placed]).encode()) + 1):
                yield Verdicts(placed, groups, (), CRASHED)
                continue
            trial, found = self.play(placed)
            if any(len(group.pieces) > 1 for group in groups):
                settled = list(groups)
                for slot, lens in enumerate(self._lenses(trial, placed)):
                    for part in _split(groups[slot], lens):
                        if any(piece is placed[slot].piece for piece in part.pieces):
                            settled[slot] = part
                        else:
                            waiting.append((*settled[:slot], part, *groups[slot + 1 :]))
                groups = tuple(settled)
            unjudged = "a claim has no value in some outcome" if trial.valueless and not found else ""
            verdicts = Verdicts(placed, groups, found, trial.obstacle or unjudged, trial.witness.misplaced)
            del trial  # so that its games are garbage by the next pulse
            yield verdicts

    # Pairs

    def singles(self, group: Group, pulse: Pulse) -> list[Verdicts]:
        """Kept for the next task, since pairs are made of them."""
        if group.spot not in self._singles:
            settled = [each for guess in self.first_guess(group) for each in self.settle((guess,), pulse)]
            self._singles[group.spot] = settled
        return self._singles[group.spot]

    def pairs(self, first: Verdicts, stock: Stock, pulse: Pulse) -> Iterator[Verdicts]:
        """With the first's pieces and a second, showing only what neither shows alone."""
        (group,) = first.groups
        for second in self._partners(group.spot, stock, pulse):
            known = {symptom.topic for symptom in (*first.symptoms, *second.symptoms)}
            for both in self.settle((group, *second.groups), pulse):
                yield both._replace(symptoms=tuple(each for each in both.symptoms if each.topic not in known))

    def _partners(self, spot: Spot, stock: Stock, pulse: Pulse) -> Iterator[Verdicts]:
        """Two cards in one zone come in both orders, for their timestamps. Otherwise the board's layout orders them.

        An Aura that would fall off alone is a partner still, since the first card may make its host a legal one.
        """
        for player in self.players:
            for group in self.spots(stock, player):
                if (player, group.spot.zone) >= (spot.player, spot.zone):
                    yield from self.singles(group, pulse)
            for group in self.spots(stock, player, on_first=True) if spot.zone == Zone.BATTLEFIELD else ():
                yield from (Verdicts((), (guess,), ()) for guess in self.first_guess(group))


def _split(group: Group, lens: Lens) -> list[Group]:
    if len(group.pieces) < 2 or group.under == lens.key:
        return [group]
    classes: defaultdict[Hashable, list[Piece]] = defaultdict(list)
    for piece in group.pieces:
        classes[lens.likeness(piece)].append(piece)
    return [Group(group.spot, pieces, lens.key) for pieces in classes.values()]


def _representatives(groups: tuple[Group, ...]) -> tuple[Placed, ...] | None:
    """The first pieces that are of different cards."""
    for pieces in itertools.product(*(group.pieces for group in groups)):
        if len({piece.name for piece in pieces}) == len(pieces):
            return tuple(Placed(piece, group.spot) for piece, group in zip(pieces, groups, strict=True))
    return None
