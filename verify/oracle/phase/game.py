"""A running game of phase.rs, in which the audit answers each prompt."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeVar

import phase

from apnap.verify.oracle.adapter import Line
from apnap.verify.oracle.phase import prompts
from apnap.verify.oracle.phase.table import Table, give_priority
from apnap.verify.oracle.phase.words import PASS, action
from apnap.verify.oracle.states import Data

_T = TypeVar("_T")

_MOST_ACTIONS = 250  # and two more for each card
_NO_MOVES = ("AndRemember", "CancelCast", "Concede", "BackToManaPayment", "UntapLandForMana", "UnspendPoolMana")


class Rejected(Exception):
    """The peer did not accept an action."""


class PeerGame:
    def __init__(self, table: Table, line: Line) -> None:
        self.table = table
        self.line = line
        self.game = table.engine.load_game(table.saved)
        self.prompt: Data = self.game.waiting_for()
        self.wants_mana = False  # a step is activating a mana ability, so mana that is added is not the peer's idea
        self._actions = 0
        self._passed_on: list[int] | None = None  # the stack, when priority was last passed to a player who acts

    @property
    def over(self) -> bool:
        return bool(self.prompt["type"] == "GameOver")

    @property
    def is_settled(self) -> bool:
        return self.prompt["type"] in ("Priority", "GameOver")

    @property
    def asked(self) -> int:
        """The seat that the prompt is for."""
        if "player" not in self.prompt["data"]:
            self.line.skip(f"the adapter cannot answer the prompt {self.prompt['type']}")
        return int(self.prompt["data"]["player"])

    def pool(self, seat: int) -> list[str]:
        return [unit["color"] for unit in self.game.player(seat)["mana_pool"]["mana"]]

    def apply(self, move: Data, seat: int | None = None) -> None:
        self._actions += 1
        if self._actions > _MOST_ACTIONS + 2 * len(self.table.cards):
            self.line.skip("a line took too many actions, and the adapter cannot tell a loop")
        seat = self.asked if seat is None else seat
        parsed = phase.GameAction.from_dict(move)  # apart, since a malformed action is our failure and no refusal
        may_pay = move["type"] != "Debug" and (move != PASS or self.prompt["type"] != "Priority")
        before = self.pool(seat)
        try:
            result = self.game.apply(seat, parsed)
        except (ValueError, RuntimeError) as error:
            if "not yet" in str(error) or "unhandled" in str(error):
                self.line.skip("the engine says that it cannot do this yet")
            raise Rejected(str(error)) from None
        self.prompt = self.game.waiting_for()
        had_a_choice = len(set(before)) > 1 and 0 < len(self.pool(seat)) < len(before)
        if had_a_choice or (may_pay and not self.wants_mana and any(e["type"] == "ManaAdded" for e in result.events)):
            self.line.leave_out("the adapter lets the engine choose how to pay")

    def edit(self, change: Callable[[Data], None]) -> None:
        saved = self.game.state()
        change(saved["state"])
        self.game = self.table.engine.load_game(saved)
        self.prompt = self.game.waiting_for()

    def check_state_based_actions(self) -> None:
        self.apply(action("Debug", type="RunStateBasedActions"))
        self.resolve_all()

    def pass_priority_to(self, seat: int) -> None:
        """Once someone has passed, a further pass might resolve something or end the step, where a scenario lets the
        player act first. So then priority is written into the state."""
        if self.asked == seat:
            return
        stack = [entry["id"] for entry in self.game.stack()]
        if stack == self._passed_on:
            self.edit(lambda state: give_priority(state, seat))
        self._passed_on = stack
        while self.asked != seat:
            self.apply(PASS)

    def pick(self, question: str, options: Sequence[_T], label: Callable[[_T], str] = str) -> _T:
        if len(options) == 1:
            return options[0]
        return options[self.line.choose(question, [label(option) for option in options])]

    def offered(self) -> list[Data]:
        listed = (each.to_dict() for each in self.game.actions() if not each.kind.endswith(_NO_MOVES))
        return sorted(listed, key=prompts.as_text)

    def answer(self, moves: Sequence[Data] | None = None) -> None:
        """Answers a prompt other than priority, with one of `moves` if they are given."""
        question = f"{self.table.players[self.asked]} answers {self.prompt['type']}"
        moves = prompts.answers(self) if moves is None else moves
        self.apply(self.pick(question, moves, lambda move: prompts.label(self, move)))

    def settle(self) -> None:
        """Answers prompts until someone has priority."""
        while not self.is_settled:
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

    def close(self) -> Data:
        """The last state, whether the line was played to its end or not."""
        state: Data = self.game.state()["state"]
        if state["rng_word_pos"] != self.table.dice:
            self.line.leave_out("the engine shuffled or chose at random, which the adapter cannot steer")
        return state
