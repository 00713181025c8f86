"""The peer's side of the benchmarks. The audit's adapter sets the board; what is timed is bare calls to the peer."""

from __future__ import annotations

import itertools
import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NoReturn

import phase

from apnap.cards.source import open_cards
from apnap.notation.scenario import Scenario
from apnap.verify.oracle.phase_game import PASS, PeerGame, action
from apnap.verify.oracle.phase_play import take
from apnap.verify.oracle.phase_table import Table, set_table
from apnap.verify.oracle.vectors import spelt_out
from benchmarks.measuring import Mismatch

Answer = tuple[object, ...]
Reader = Callable[[phase.Game, Table], Answer]
_PASS = phase.GameAction.from_dict(PASS)


class _FirstLine:
    """Takes the first option of each choice."""

    def card(self, name: str) -> Mapping[str, Any]:
        card = open_cards().printed(name) or self.skip(f"{name} is not in the card store")
        return {**card._asdict(), "faces": [face._asdict() for face in card.faces]}

    def choose(self, question: str, options: Sequence[str]) -> int:
        return 0

    def leave_out(self, reason: str) -> None:
        """Whether anything was missed shows when the answers are compared."""

    def refuse(self, reason: str) -> NoReturn:
        raise Mismatch(f"the peer refused the play: {reason}")

    def skip(self, reason: str) -> NoReturn:
        raise Mismatch(f"the peer cannot play this: {reason}")


class _Recorder(PeerGame):
    def __init__(self, table: Table) -> None:
        super().__init__(table, _FirstLine())
        self.moves: list[tuple[int, phase.GameAction]] = []

    def apply(self, move: dict[str, Any], seat: int | None = None) -> None:
        self.moves.append((self.asked if seat is None else seat, phase.GameAction.from_dict(move)))
        super().apply(move, seat)


class Baseline:
    """For a scenario whose one step is the active player's casting of a spell."""

    def __init__(self, scenario: Scenario, read: Reader) -> None:
        written = spelt_out(scenario)
        self._table = set_table(written, _FirstLine())
        self._read = read
        self.copying = 0.0  # seconds that searches have spent on it
        recorder = _Recorder(self._table)
        take(recorder, {**written["play"][0], "hold": True})
        self._casting = list(recorder.moves)
        recorder.resolve_all()
        self._line = recorder.moves

    def _after(self, moves: list[tuple[int, phase.GameAction]]) -> phase.Game:
        game = self._table.engine.load_game(self._table.saved)
        for seat, move in moves:
            game.apply(seat, move)
        return game

    def one_line(self) -> Answer:
        """Loads the state and plays moves that are known beforehand."""
        return self._read(self._after(self._line), self._table)

    def search(self) -> set[Answer]:
        return self._search(self._after(self._casting))

    def _search(self, game: phase.Game) -> set[Answer]:
        """Depth first. A state is saved once for each choice, and the last option needs no copy."""
        while (prompt := game.waiting_for())["type"] == "Priority":
            if not game.stack():
                return {self._read(game, self._table)}
            game.apply(prompt["data"]["player"], _PASS)
        moves: Sequence[object]
        if prompt["type"] == "OrderTriggers":
            orders = itertools.permutations(range(len(prompt["data"]["triggers"])))
            moves = [action("OrderTriggers", order=list(order)) for order in orders]
        else:
            moves = [move for move in game.actions() if not move.kind.endswith("AndRemember")]
        found: set[Answer] = set()
        saved = None
        for left, move in zip(reversed(range(len(moves))), moves, strict=True):
            start = time.process_time()
            saved = saved or (game.state() if left else None)
            branch = self._table.engine.load_game(saved) if left else game
            self.copying += time.process_time() - start
            branch.apply(prompt["data"]["player"], move)
            found |= self._search(branch)
        return found
