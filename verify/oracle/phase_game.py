"""A running game of phase.rs, in which the audit answers each prompt."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import phase

from apnap.verify.oracle.adapter import Line
from apnap.verify.oracle.phase_table import Table, give_priority, name_of, read_state
from apnap.verify.oracle.states import Data

_T = TypeVar("_T")

PASS = {"type": "PassPriority"}
_MOST_ACTIONS = 1000
# The peer's list of actions is made for its own AI, and may be a sample. For these prompts it is known to be whole.
_LISTED_IN_FULL = {
    "ChooseLegend",
    "ChooseManaColor",
    "OptionalCostChoice",
    "OptionalEffectChoice",
    "ReplacementChoice",
    "TargetSelection",
    "TriggerTargetSelection",
}
_NOBODY = {"DeclareAttackers": "attacks", "DeclareBlockers": "assignments"}
_NO_MOVES = ("AndRemember", "CancelCast", "Concede", "BackToManaPayment", "UntapLandForMana", "UnspendPoolMana")


class Rejected(Exception):
    """The peer did not accept an action."""


def action(kind: str, **data: object) -> Data:
    return {"type": kind, "data": data}


class PeerGame:
    def __init__(self, table: Table, line: Line) -> None:
        self.table = table
        self.line = line
        self.game = table.engine.load_game(table.saved)
        self.prompt: Data = self.game.waiting_for()
        self._actions = 0

    @property
    def over(self) -> bool:
        return bool(self.prompt["type"] == "GameOver")

    @property
    def asked(self) -> int:
        """The seat that the prompt is for."""
        if "player" not in self.prompt["data"]:
            self.line.skip(f"the adapter cannot answer the prompt {self.prompt['type']}")
        return int(self.prompt["data"]["player"])

    def apply(self, move: Data, seat: int | None = None) -> None:
        self._actions += 1
        if self._actions > _MOST_ACTIONS:
            self.line.skip(f"a line passed {_MOST_ACTIONS:,} actions, and the adapter cannot tell a loop")
        seat = self.asked if seat is None else seat
        parsed = phase.GameAction.from_dict(move)  # apart, since a malformed action is our failure and no refusal
        try:
            self.game.apply(seat, parsed)
        except (ValueError, RuntimeError) as error:
            raise Rejected(str(error)) from None
        self.prompt = self.game.waiting_for()

    def edit(self, change: Callable[[Data], None]) -> None:
        saved = self.game.state()
        change(saved["state"])
        self.game = self.table.engine.load_game(saved)
        self.prompt = self.game.waiting_for()

    def check_state_based_actions(self) -> None:
        self.apply(action("Debug", type="RunStateBasedActions"))
        self.resolve_all()

    def pass_priority_to(self, seat: int) -> None:
        """Passing for real might resolve something or end the step, where a scenario lets the player act first."""
        if self.asked != seat:
            self.edit(lambda state: give_priority(state, seat))

    def pick(self, question: str, options: Sequence[_T], label: Callable[[_T], str] = str) -> _T:
        return options[self.line.choose(question, [label(option) for option in options])]

    def offered(self) -> list[Data]:
        listed = (each.to_dict() for each in self.game.actions())
        return sorted((move for move in listed if not move["type"].endswith(_NO_MOVES)), key=_text)

    def answer(self, moves: Sequence[Data] | None = None) -> None:
        """Answers a prompt other than priority, with one of `moves` if they are given."""
        kind, data = self.prompt["type"], self.prompt["data"]
        question = f"{self.table.players[self.asked]} answers {kind}"
        if moves is None and kind in _NOBODY:
            self._declare_nobody(kind)
            return
        if moves is None and kind == "OrderTriggers":
            moves = [action(kind, order=self._order(question, data["triggers"]))]
        elif moves is None:
            moves = self.offered()
            if kind not in _LISTED_IN_FULL:
                self.line.leave_out(f"the engine may not list every answer to {kind}")
        self.apply(self.pick(question, moves, self._label))

    def _declare_nobody(self, kind: str) -> None:
        try:
            self.apply(action(kind, **{_NOBODY[kind]: []}))
        except Rejected:
            self.line.skip("the adapter cannot declare what requirements force")

    def _order(self, question: str, triggers: list[Data]) -> list[int]:
        left, order = list(range(len(triggers))), []
        while left:
            order.append(self.pick(question, left, lambda number: f"{triggers[number]['source_name']} next"))
            left.remove(order[-1])
        return order

    def _label(self, move: Data) -> str:
        data: Any = move.get("data")
        if move["type"] == "ChooseReplacement":
            return f"{data['index'] + 1}, {self.prompt['data']['candidates'][data['index']]['source_name']}"
        if move["type"] == "ChooseManaColor":
            return str(data["choice"]["data"])
        if move["type"] == "ChooseTarget" and data["target"]:
            ((kind, number),) = data["target"].items()
            obj = self.game.object(number) if kind == "Object" else None
            return self.table.players[number] if kind == "Player" else name_of(obj) if obj else _text(data)
        return _text(data) if data else str(move["type"])

    def settle(self) -> None:
        """Answers prompts until someone has priority."""
        while self.prompt["type"] not in ("Priority", "GameOver"):
            self.answer()

    def resolve_top(self) -> None:
        top = self.game.stack()[-1]["id"]
        while not self.over and any(entry["id"] == top for entry in self.game.stack()):
            self.apply(PASS)
            self.settle()

    def resolve_all(self) -> None:
        self.settle()
        while not self.over and self.game.stack():
            self.apply(PASS)
            self.settle()

    def result(self) -> Data:
        state = self.game.state()["state"]
        if state["rng_word_pos"] != self.table.dice:
            self.line.leave_out("the engine shuffled or chose at random, which the adapter cannot steer")
        return read_state(self.table, state)


def _text(data: object) -> str:
    return json.dumps(data, sort_keys=True)
