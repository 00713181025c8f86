"""Steps in which time passes in phase.rs: advancing, attacking and blocking."""

from __future__ import annotations

from typing import Any

from apnap.verify.oracle.phase import naming
from apnap.verify.oracle.phase.game import PeerGame, Rejected
from apnap.verify.oracle.phase.naming import BATTLEFIELD
from apnap.verify.oracle.phase.words import PASS, STEPS, action
from apnap.verify.oracle.states import Data

_ORDER = ("Untap", *STEPS.values(), "Cleanup")


def now(peer: PeerGame) -> tuple[int, int]:
    return peer.game.turn, _ORDER.index(peer.game.phase)


def _strikes_first(peer: PeerGame) -> bool:
    """The peer has one name for both combat damage steps (510.4)."""
    combat = peer.game.state()["state"]["combat"] if peer.game.phase == "CombatDamage" else None
    return bool(combat and combat["attackers"] and not combat["regular_damage_done"])


def _go_on(peer: PeerGame) -> None:
    peer.answer([PASS] if peer.prompt["type"] == "Priority" else None)


def advance(peer: PeerGame, to: str | Data) -> None:
    turn, step = now(peer)
    if (name := to if isinstance(to, str) else to["step"]) not in STEPS:
        peer.line.skip(f"the adapter cannot stop in `{name}`")
    wanted = _ORDER.index(STEPS[name])
    goal = (turn + (wanted < step) if isinstance(to, str) else to["turn"], wanted)
    while not peer.over and (now(peer) < goal or (now(peer) == goal and _strikes_first(peer))):
        _go_on(peer)
    if not peer.over and now(peer) != goal:
        peer.line.skip("the engine does not stop in that step of the turn")


def declare(peer: PeerGame, kind: str, pairs: str | list[list[str]]) -> None:
    prompt = "DeclareAttackers" if kind == "attack" else "DeclareBlockers"
    goal = (peer.game.turn, _ORDER.index(prompt))
    if isinstance(pairs, str) or now(peer) >= goal or (kind == "block" and len(peer.table.players) > 2):
        peer.line.skip("the adapter plays only listed declarations, in one combat a turn, and blocks in duels")
    while not peer.over and peer.prompt["type"] != prompt and now(peer) < goal:
        _go_on(peer)
    if peer.over:
        peer.line.refuse("the game is over")
    chosen: list[list[Any]] = []
    for first, second in pairs:
        is_alone = kind == "block" and len(naming.named(peer, first, BATTLEFIELD)) == 1  # and may block several
        creature = naming.one(peer, first, BATTLEFIELD, [] if is_alone else [each for each, _ in chosen])["id"]
        if second in peer.table.players:
            chosen.append([creature, {"type": "Player", "data": peer.table.players.index(second)}])
        else:
            other = naming.one(peer, second, BATTLEFIELD)
            defender = "Battle" if "Battle" in other["card_types"]["core_types"] else "Planeswalker"
            chosen.append([creature, other["id"] if kind == "block" else {"type": defender, "data": other["id"]}])
    if kind == "attack" and peer.table.mentions("[Bb]anding|[Bb]ands with"):
        peer.line.leave_out("the adapter declares no bands")
    if peer.prompt["type"] == prompt:
        try:
            peer.apply(action(prompt, **{"attacks" if kind == "attack" else "assignments": chosen}))
        except Rejected as error:
            peer.line.refuse(str(error))
    elif chosen:
        peer.line.refuse(f"it offers no {prompt}")
    if not peer.over and now(peer) != goal:
        peer.line.skip("the engine does not stop in that step of the turn")
