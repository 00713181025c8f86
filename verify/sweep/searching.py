"""Trying the pool on one board: each class of like cards once, and classes split whenever play shows that they must."""

from __future__ import annotations

import itertools
import zlib
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from apnap.model import tree as t
from apnap.notation.scenario import Scenario
from apnap.verify.results import Options
from apnap.verify.sweep.boards import Board
from apnap.verify.sweep.findings import BREAKING, Baseline, Symptom, symptoms
from apnap.verify.sweep.pieces import Dealt, Piece, Placed, Spot, cards_of, with_pieces
from apnap.verify.sweep.placing import Group, Layout
from apnap.verify.sweep.pruning.footprint import Footprint
from apnap.verify.sweep.pruning.reading import SIZE
from apnap.verify.sweep.pruning.relevance import Lens
from apnap.verify.sweep.staying import is_misplaced
from apnap.verify.sweep.trial import Trial
from apnap.verify.sweep.undecided import roomier

# Called with a number that stands for the next board to be played. It says whether to go ahead.
Pulse: TypeAlias = Callable[[int], bool]
CRASHED = "its worker died, or stopped answering"
_SPARE_STATES, _STATES_FACTOR, _RESOLUTIONS = 2_000, 30, 300


class Verdicts(NamedTuple):
    """What came of playing `placed`, and so of any pieces from `groups` in their place."""

    placed: tuple[Placed, ...]
    groups: tuple[Group, ...]
    symptoms: tuple[Symptom, ...]
    obstacle: str = ""
    misplaced: bool = False
    footprint: Footprint | None = None  # of a single card
    is_played: bool = True  # else nothing was placed, and the groups are known to show nothing
    start: Scenario | None = None  # the board, where it is one of a family that a proof came upon


class Table:
    """A board, ready to have cards added.

    If its cards are `shared` out among tasks, the board alone is played with no clock: it is known to end, and the
    shares are cut by its record, which must not depend on the timeout or on how busy a machine is.
    """

    def __init__(self, board: Board, options: Options, *, shared: bool = False) -> None:
        self.board = board
        self.scenario = board.scenario
        alone = options._replace(cards=Dealt(board.cards), timeout=None if shared else options.timeout)
        self.base = Baseline(Trial(board.scenario, alone))
        # Limits that count work give the same answer on every machine, so these should bite before the clock does.
        states = _SPARE_STATES + _STATES_FACTOR * self.base.trial.states
        resolutions = _RESOLUTIONS + self.base.trial.states
        usual = options.limits._replace(states=states, resolutions=resolutions)
        self.options = options._replace(limits=roomier(usual, options.limits, options.timeout))
        self.layout = Layout(board.scenario, board.cards)

    def play(self, placed: Sequence[Placed]) -> tuple[Trial, tuple[Symptom, ...]]:
        cards = [each.piece.card for each in placed]
        options = self.options._replace(cards=Dealt(self.board.cards, cards_of(placed)))
        own = [card for card in cards if card.name not in self.layout.names]
        trial = Trial(with_pieces(self.scenario, placed), options, cards if own == cards else ())
        if any("aura" in piece.face.subtypes for piece, _ in placed):
            trial.misplaced = trial.has_a_fallen_aura and is_misplaced(self.scenario, placed, options)

        def at_work() -> list[t.Ability]:
            lenses = self._lenses(trial, placed)
            return [each for lens, (piece, _) in zip(lenses, placed, strict=True) for each in lens.abilities(piece)]

        return trial, tuple(symptoms(self.base, trial, at_work))

    # Which cards are alike

    def _lenses(self, trial: Trial, placed: Sequence[Placed], spots: Sequence[Spot] = ()) -> list[Lens]:
        # Endings may be told apart by the look of the board, which shows sizes.
        shows_sizes = not self.scenario.observe and self.base.lacks_an_order_of(trial)
        return self.layout.lenses(trial.witness.footprint(), placed, spots, SIZE if shows_sizes else ())

    def first_guess(self, group: Group) -> list[Group]:
        """The classes as they would be if no added card changed anything."""
        if not self.options.reduce:
            return [Group(group.spot, [piece]) for piece in group.pieces]
        return split(group, self._lenses(self.base.trial, (), [group.spot])[0])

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
                    for part in split(groups[slot], lens):
                        if any(piece is placed[slot].piece for piece in part.pieces):
                            settled[slot] = part
                        else:
                            waiting.append((*settled[:slot], part, *groups[slot + 1 :]))
                groups = tuple(settled)
            is_broken = any(each.kind in BREAKING for each in found)
            unjudged = "" if is_broken else _why_unjudged(trial)
            verdicts = Verdicts(placed, groups, found, trial.obstacle or unjudged, trial.misplaced)
            verdicts = verdicts._replace(footprint=trial.witness.footprint() if len(placed) == 1 else None)
            del trial  # so that its games are garbage by the next pulse
            yield verdicts


def _why_unjudged(trial: Trial) -> str:
    """What keeps `check` from proving a board on which no claim was seen to fail."""
    if trial.valueless:
        return "a claim has no value in some outcome"
    return "no line of play comes to an end" if not trial.endings and trial.refused_at is None else ""


def split(group: Group, lens: Lens) -> list[Group]:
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
