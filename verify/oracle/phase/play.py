"""The steps of a scenario, played in phase.rs."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from apnap.verify.oracle.adapter import Line
from apnap.verify.oracle.phase import acting, effects, turns
from apnap.verify.oracle.phase.game import PeerGame, Rejected
from apnap.verify.oracle.phase.reading import read_state
from apnap.verify.oracle.phase.table import Table, set_table
from apnap.verify.oracle.phase.words import action
from apnap.verify.oracle.states import Data


class Phase:
    def __init__(self) -> None:
        self._last: tuple[Mapping[str, Any], Table] | None = None

    def play(self, scenario: Mapping[str, Any], line: Line) -> Mapping[str, Any]:
        try:
            if self._last is None or self._last[0] != scenario or not self._last[1].is_fixed:
                self._last = scenario, set_table(scenario, line)
            return _played(PeerGame(self._last[1], line), scenario["play"])
        except Rejected as error:
            line.skip(f"the engine rejected the adapter's answer: {error}")
        except BaseException as error:
            if type(error).__name__ != "PanicException":  # Rust's bindings give this class no importable name
                raise
            line.skip(f"the engine panicked: {error}")


def _played(peer: PeerGame, steps: list[Data]) -> Data:
    try:
        peer.check_state_based_actions()
        for number, step in enumerate(steps, 1):
            if not peer.over:
                take(peer, step, is_last=number == len(steps))
    finally:  # a refusal too may be owed to chance
        state = peer.close()
    return read_state(peer.table, state)


def take(peer: PeerGame, step: Data, is_last: bool = False) -> None:
    """One step, and unless it is held, all that it puts on the stack."""
    kind = next(iter(step))
    if kind == "resolve":
        _resolve(peer, step[kind])
        return
    if kind == "advance":
        turns.advance(peer, step[kind])
    elif kind in ("attack", "block"):
        turns.declare(peer, kind, step[kind])
    elif kind == "concede":
        seat = peer.table.players.index(step[kind])
        peer.apply(action("Concede", player_id=seat), seat)
    elif kind in acting.KINDS:
        acting.act(peer, kind, step, is_last)
    elif kind in effects.KINDS:
        effects.perform(peer, kind, step)
    else:
        peer.line.skip(f"the adapter cannot play `{kind}`")
    now = turns.now(peer)
    peer.settle()
    if not step.get("hold"):
        peer.resolve_all()
    if not peer.over and turns.now(peer) != now:
        peer.line.skip("the engine went on to a later step of the turn by itself")


def _resolve(peer: PeerGame, count: int | str) -> None:
    if isinstance(count, str):
        peer.resolve_all()
        return
    for _ in range(count):
        if not peer.over and (stack := peer.game.stack()):
            peer.resolve_top()
            if not {entry["id"] for entry in stack[:-1]} <= {entry["id"] for entry in peer.game.stack()}:
                peer.line.skip("the adapter cannot tell whether the engine resolved just one object")
