"""Proving a ruling for its whole family of boards beside each card of the pool, one card of each class for the rest.

A proof follows every line of every board, so what its witness hears takes in the footprint of each board. Cards that
are alike under that are alike on every board (`pruning/relevance.py`), and the proof of one is a proof of all. A search
that ends early has only part of the footprint. It can leave the others undecided too, but settles nothing for them.
"""

from __future__ import annotations

import zlib
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from typing import TypeVar

from apnap.cards.source import open_cards
from apnap.notation import expressions as e
from apnap.notation.places import Place
from apnap.notation.scenario import Claim, Scenario
from apnap.verify.check import verdict_of
from apnap.verify.inquiry import Boards, Inquiry, Reader
from apnap.verify.results import Options, Result, Verdict
from apnap.verify.sweep.boards import Board, Ruling
from apnap.verify.sweep.extending import ADDED, extended, taken_off
from apnap.verify.sweep.findings import BREAKING, Symptom
from apnap.verify.sweep.pieces import Dealt, Piece, Placed, Spot
from apnap.verify.sweep.placing import ENCHANTED, Group, Layout, Stock
from apnap.verify.sweep.pruning.footprint import Footprint, Witness
from apnap.verify.sweep.pruning.stand_ins import stand_in
from apnap.verify.sweep.searching import CRASHED, Pulse, Table, Verdicts, split
from apnap.verify.sweep.staying import stays
from apnap.verify.sweep.undecided import roomier

_SPARE_STATES, _STATES_FACTOR = 5_000, 200
_FOR_EXCEPTIONS_ALONE = 0.1  # of the time limit
_NO_CAUSE = "it seems to be an exception, but no cause was found"
_NEVER_DRAWN = Claim("never", e.Expression("game_drawn", e.Global("game_drawn"), Place()))
_T = TypeVar("_T")


class _Beside(Inquiry):
    """Of a family with an added card. No card sleeps or is veiled, so the witness hears what it would on a board."""

    is_hopeless = False

    def with_herds(self, work: Callable[[], _T]) -> _T | None:
        """Count by count, a family with no last board can still be refuted but never proved."""
        result = super().with_herds(work)
        if result is None and self.scattered and self.has_no_last_board():
            self.is_hopeless = True
            self.budget.allow_only(_FOR_EXCEPTIONS_ALONE)
        return result

    def boards(self, read: Reader, *, numbered: bool = False, **_: bool) -> Iterator[Boards]:
        is_attached = any(each.alias == ADDED and each.attached for _, _, each in self.scenario.entries())
        for boards in super().boards(read, numbered=numbered):
            is_legal = stays(self, boards) if is_attached else True
            if boards.domain.allows(is_legal):
                yield boards._replace(domain=boards.domain.assuming(is_legal))


class Proofs:
    """A proved ruling that has variables, ready to have cards added."""

    def __init__(self, ruling: Ruling, options: Options) -> None:
        self._family = ruling.family
        self._loops_alone = ruling.loops
        self._options = options
        states = _SPARE_STATES + _STATES_FACTOR * ruling.states
        self._limits = roomier(options.limits._replace(states=states), options.limits, options.timeout)
        self.layout = Layout(self._family.scenario, self._family.cards)
        self._usual: dict[Spot, Footprint] = {}  # that of some proof, by which to guess what text will be live

    def first_guesses(self, sample: Table, stock: Stock, player: str) -> Iterator[Group]:
        """The classes as one board shows them from each seat, which does not depend on how any search goes."""
        for group in self.layout.spots(stock, player):
            spots = [Spot(seat, group.spot.zone, group.spot.host and ENCHANTED) for seat in sample.layout.players]
            lenses = [sample.layout.lenses(sample.base.footprint, (), [spot])[0] for spot in spots]
            classes: defaultdict[Hashable, list[Piece]] = defaultdict(list)
            for place, piece in enumerate(group.pieces):
                key = tuple(lens.likeness(piece) for lens in lenses) if self._options.reduce else place
                classes[key].append(piece)
            yield from (Group(group.spot, pieces) for pieces in classes.values())

    def settle(self, group: Group, pulse: Pulse) -> Iterator[Verdicts]:
        """Each piece is covered by just one verdict."""
        waiting = [group]
        while waiting:
            group = waiting.pop()
            piece = group.pieces[0]
            if pulse(zlib.crc32(repr((piece.number, piece.chosen, group.spot)).encode()) + 1):
                verdicts, rest = self._settle_first(group, pulse)
            else:
                verdicts, rest = [_verdict(group, CRASHED)], []
            yield from verdicts
            waiting += rest

    def _settle_first(self, group: Group, pulse: Pulse) -> tuple[list[Verdicts], list[Group]]:
        """The verdicts on its first piece and on those that go with it, and the rest."""
        piece, spot = group.pieces[0], group.spot
        (lens,) = self.layout.lenses(self._usual.get(spot, Footprint()), [Placed(piece, spot)])
        tried = stand_in(piece, lens) if self._options.reduce else piece
        while True:
            result, footprint = self._check(Placed(tried, spot))
            (lens,) = self.layout.lenses(footprint, [Placed(tried, spot)])
            if result.verdict is Verdict.PROVED:
                self._usual.setdefault(spot, footprint)
            if result.counterexample:
                found = list(self._exceptions(result.counterexample.scenario, group, pulse))
                if found or tried is piece:
                    found = found or [_verdict(Group(spot, [piece]), f"{_NO_CAUSE}: {result.reason}")]
                    done = {each.number for verdicts in found for each in verdicts.groups[0].pieces}
                    rest = [each for each in group.pieces if each.number not in done]
                    return found, [group._replace(pieces=rest)] * bool(rest)
            elif tried is piece or lens.likeness(tried) == lens.likeness(piece):
                alike, *others = split(group, lens)
                return [_verdict(alike, "" if result.verdict is Verdict.PROVED else result.reason)], others
            tried = stand_in(piece, lens, tried)

    def _check(self, placed: Placed) -> tuple[Result, Footprint]:
        piece = placed.piece
        witness = Witness([] if piece.name in self.layout.names else [piece.card])
        cards = Dealt(self._family.cards, dict.fromkeys((piece.name, piece.listed_as), piece.card))
        options = self._options._replace(cards=cards, witness=witness, limits=self._limits)
        scenario = extended(self._family.scenario, placed)
        result = verdict_of(inquiry := _Beside(scenario, options))
        if result.verdict is Verdict.PROVED and result.mandatory_loop and not self._loops_alone:
            result = _where_it_loops(scenario, options)
        if inquiry.is_hopeless and result.verdict is Verdict.UNDECIDED:
            result = result._replace(reason=f"no exception was found{inquiry.scattered}")
        return result, witness.footprint()

    def _exceptions(self, counterexample: Scenario, group: Group, pulse: Pulse) -> Iterator[Verdicts]:
        """Those of the group that fail on the same board as its first."""
        start, chosen, spots = taken_off(counterexample)
        table = Table(board_in(self._family, start), self._options)
        first = group.pieces[0]
        pieces = [each._replace(chosen=chosen) for each in group.pieces if each.chosen == first.chosen]
        for spot in spots:
            settled = table.settle((Group(spot, pieces),), pulse)
            found = [each._replace(symptoms=breaking) for each in settled if (breaking := _breaking(each))]
            if any(piece.number == first.number for each in found for piece in each.groups[0].pieces):
                yield from (each._replace(start=start) for each in found)
                return


def _where_it_loops(scenario: Scenario, options: Options) -> Result:
    """A loop makes its card an exception even if every claim holds, and a board is needed to show that."""
    drawn = verdict_of(_Beside(scenario._replace(claims=(_NEVER_DRAWN,)), options)).counterexample
    shown = drawn and drawn._replace(scenario=drawn.scenario._replace(claims=()))
    return Result(Verdict.UNDECIDED, "on some board a mandatory loop draws the game", counterexample=shown)


def _breaking(verdicts: Verdicts) -> tuple[Symptom, ...]:
    return tuple(each for each in verdicts.symptoms if each.kind in BREAKING)


def _verdict(group: Group, obstacle: str) -> Verdicts:
    return Verdicts((Placed(group.pieces[0], group.spot),), (group,), (), obstacle)


def board_in(family: Board, scenario: Scenario) -> Board:
    """One of the family's boards, which may have a card that was made for an `any` variable."""
    made = [each.printed for each in scenario.cards if each not in family.scenario.cards]
    cards = {each.name: open_cards([each]).find(each.name) for each in made}
    return family._replace(scenario=scenario, cards=family.cards | cards)
