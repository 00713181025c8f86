"""Where in the turn a puzzle begins, and the steps that lead from there to where the players are free."""

from __future__ import annotations

from typing import Any, NamedTuple

from apnap.notation.places import Misread, quoted, suggestion
from apnap.notation.puzzles.lines import Gaps, Line, Section

_STEPS = {
    "UNTAP": "untap",
    "UPKEEP": "upkeep",
    "DRAW": "draw",
    "MAIN1": "main1",
    "COMBAT_BEGIN": "begin_combat",
    "COMBAT_DECLARE_ATTACKERS": "attackers",
    "COMBAT_DECLARE_BLOCKERS": "blockers",
    "COMBAT_FIRST_STRIKE_DAMAGE": "first_strike_damage",
    "COMBAT_DAMAGE": "combat_damage",
    "COMBAT_END": "end_combat",
    "MAIN2": "main2",
    "END_OF_TURN": "end",
    "CLEANUP": "cleanup",
}
_ORDER = list(_STEPS.values())
_DECLARATIONS = {"attackers": "attack", "blockers": "block"}


class Beginning(NamedTuple):
    step: str
    lead_in: list[dict[str, Any]]


def read_beginning(state: Section, has_attackers: bool, gaps: Gaps) -> Beginning:
    phase = state["activephase"]
    start = _step(phase)
    stop = _step(state["activephaseadvance"]) if "activephaseadvance" in state else start
    if start == "untap":
        stop = max(stop, "upkeep", key=_ORDER.index)  # nobody gets priority before it (502.4)
    if has_attackers and start not in _DECLARATIONS:
        gaps.add(phase.place, f"{phase.key}={phase.value}", "Forge has creatures attacking only in the declare steps")
    if has_attackers and start == "blockers":
        start = "attackers"  # a puzzle cannot list blockers, so they are still to be declared
    if start == "first_strike_damage":
        start = "combat_damage"
    # Forge does not advance into another turn.
    on_the_way = _ORDER[_ORDER.index(start) + 1 : _ORDER.index(stop) + 1]
    lead_in: list[dict[str, Any]] = [{_DECLARATIONS[step]: "any"} for step in on_the_way if step in _DECLARATIONS]
    if on_the_way and stop not in _DECLARATIONS:
        lead_in.append({"advance": stop})
    if lead_in:
        lead_in[-1]["hold"] = True  # what triggers as play arrives can be responded to
    return Beginning(start, lead_in)


def _step(line: Line) -> str:
    phase = "_".join(line.value.upper().split())
    if phase not in _STEPS:
        hint = suggestion(phase, _STEPS, f"choose from {', '.join(_STEPS)}")
        raise Misread(line.place, f"{quoted(line.value)} is no phase{hint}")
    return _STEPS[phase]
