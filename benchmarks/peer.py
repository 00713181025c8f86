"""The peer's side of the benchmarks. The audit's adapter sets the board; what is timed is bare calls to the peer."""

from __future__ import annotations

import itertools
import json
import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NoReturn

import phase

from apnap.cards.source import open_cards
from apnap.notation.scenario import Scenario
from apnap.verify.oracle.phase import cards as peer_cards
from apnap.verify.oracle.phase.game import PeerGame, Rejected
from apnap.verify.oracle.phase.play import take
from apnap.verify.oracle.phase.table import Table, set_table
from apnap.verify.oracle.phase.words import PASS, action
from apnap.verify.oracle.vectors import spelt_out
from benchmarks.measuring import Mismatch, once

Answer = tuple[object, ...]
Reader = Callable[[phase.Game, Table], Answer]
_PLAIN_LEGENDS = ("Isamaru, Hound of Konda", "Yargle, Glutton of Urborg", "Marwyn, the Nurturer", "Jasmine Boreal")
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

    def edit(self, change: object) -> NoReturn:
        self.line.skip("a step is no move of a player's")


def _commander_table(written: Mapping[str, Any]) -> Table:
    """The adapter sets up only normal games, so the commanders are marked afterwards. One whose text the peer does not
    understand is replaced by another of its colours, which is all that a card in the command zone is asked for."""
    line, board = _FirstLine(), {}
    for player, side in written["board"].items():
        board[player] = {
            key: [_plain(each, key, line) for each in value] if isinstance(value, list) else value
            for key, value in side.items()
        }
    table = set_table({**written, "format": "normal", "board": board}, line)
    saved = json.loads(table.saved)
    commanders = {each["card"] for side in written["board"].values() for each in side.get("command", ())}
    for obj in saved["state"]["objects"].values():
        obj["is_commander"] = obj["zone"] == "Command" or obj["name"] in commanders
    return table._replace(saved=json.dumps(saved))


def _plain(entry: Mapping[str, Any], zone: str, line: _FirstLine) -> Mapping[str, Any]:
    kept = {key: value for key, value in entry.items() if key != "commander"}
    if zone == "command" and not peer_cards.read(line.card(entry["card"])):
        cards = open_cards()
        colors = cards.find(entry["card"]).identity
        alike = [name for name in _PLAIN_LEGENDS if cards.find(name).identity == colors]
        kept["card"] = alike[0] if alike else line.skip(f"it does not understand {entry['card']}")
    return kept


def commander_line(scenario: Scenario, read: Reader) -> tuple[Answer, float, float]:
    """One line, paid for as the peer likes, with the time to load its board and to play its moves again."""
    written = spelt_out(scenario)
    recorder = _Recorder(table := _commander_table(written))
    try:
        for step in written["play"]:
            take(recorder, {key: value for key, value in step.items() if key != "pay"})
    except Rejected as error:
        raise Mismatch(f"the peer cannot play this: {error}") from None
    game, loading = once(lambda: table.engine.load_game(table.saved))
    moving = once(lambda: [game.apply(*move) for move in recorder.moves]).seconds if recorder.moves else 0.0
    return read(game, table), loading, moving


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
