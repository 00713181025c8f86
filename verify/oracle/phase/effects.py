"""Steps that are effects with no source. Each goes on the peer's stack as an ability and resolves at once, since its
debug actions would skip replacements."""

from __future__ import annotations

from apnap.verify.oracle.phase import naming
from apnap.verify.oracle.phase.game import PeerGame
from apnap.verify.oracle.phase.naming import BATTLEFIELD, ELSEWHERE, PUBLIC
from apnap.verify.oracle.phase.table import give_priority
from apnap.verify.oracle.phase.words import action, counter_for_peer
from apnap.verify.oracle.states import Data

_ON_PLAYERS = {"gain_life": "GainLife", "lose_life": "LoseLife", "draw": "Draw", "mill": "Mill"}
_THEM = {"type": "ParentTarget"}  # the objects that come with the effect, with no check that they can be targeted
_ON_OBJECTS: dict[str, Data] = {
    "destroy": {"type": "Destroy"},
    "sacrifice": {"type": "Sacrifice", "count": {"type": "Fixed", "value": 1}},
    "exile": {"type": "ChangeZone", "destination": "Exile"},
    "bounce": {"type": "Bounce"},
    "enter": {"type": "ChangeZone", "destination": "Battlefield", "enters_under": "You"},
    "tap": {"type": "SetTapState", "scope": {"type": "Single"}, "state": {"type": "Tap"}},
    "untap": {"type": "SetTapState", "scope": {"type": "Single"}, "state": {"type": "Untap"}},
    "gain_control": {"type": "GainControl"},
    "damage": {"type": "DealDamage"},
    "add_counters": {"type": "PutCounter"},
}
KINDS = (*_ON_PLAYERS, *_ON_OBJECTS)


def perform(peer: PeerGame, kind: str, step: Data) -> None:
    amount = {"type": "Fixed", "value": step.get("amount", 1)}
    players, named = peer.table.players, step[kind] if isinstance(step[kind], list) else [step[kind]]
    if len(named) > 1 and kind not in ("destroy", "tap", "untap"):
        peer.line.skip(f"the adapter cannot make one event of `{kind}` on several objects")
    source = naming.one(peer, step["from"], PUBLIC) if "from" in step else None
    targets: list[Data] = []
    effect: Data
    if kind in _ON_PLAYERS:
        seat = players.index(named[0])
        effect = {"type": _ON_PLAYERS[kind], "amount" if "life" in kind else "count": amount}
        effect |= {} if kind == "gain_life" else {"target": {"type": "Controller"}}
    else:
        effect = {**_ON_OBJECTS[kind], "target": _THEM}
        if kind == "damage":
            effect["amount"] = amount
        if kind == "add_counters":
            counter = step.get("kind", "+1/+1")
            effect |= {"counter_type": counter_for_peer(counter), "count": amount}
        seat, targets = _affected(peer, kind, step, named)
    if peer.game.player(seat)["is_eliminated"]:
        peer.line.skip("the adapter cannot play an effect for a player who has left")
    _resolve_at_once(peer, effect, targets, *((source["controller"], source["id"]) if source else (seat, None)))


def _affected(peer: PeerGame, kind: str, step: Data, named: list[str]) -> tuple[int, list[Data]]:
    """Who controls the effect, and what it acts on."""
    players = peer.table.players
    if named[0] in players:
        if kind != "damage":
            peer.line.skip(f"the adapter cannot play `{kind}` on a player")
        return players.index(named[0]), [{"Player": players.index(named[0])}]
    zones = ELSEWHERE if kind == "enter" else BATTLEFIELD
    objects: list[Data] = []
    for name in named:
        if kind in ("exile", "bounce") and len(naming.named(peer, name, (*PUBLIC, "Hand"))) > len(
            naming.named(peer, name, zones)
        ):
            peer.line.leave_out(f"the adapter plays `{kind}` only on permanents")
        objects.append(naming.one(peer, name, zones, [obj["id"] for obj in objects]))
        if objects[-1]["zone"] not in zones:
            peer.line.skip(f"the adapter cannot play `{kind}` on an object in that zone")
    return naming.actor(peer, step, objects[0]), [{"Object": obj["id"]} for obj in objects]


def _resolve_at_once(peer: PeerGame, effect: Data, targets: list[Data], seat: int, source: int | None) -> None:
    def push(state: Data) -> None:
        number = state["next_object_id"]
        origin = {"source_id": source or number, "controller": seat}
        ability = {"effect": effect, "targets": targets, "kind": "Activated", **origin}
        entry = action("ActivatedAbility", source_id=origin["source_id"], ability=ability)
        state["stack"].append({"id": number, "kind": entry, **origin})
        state["next_object_id"] += 1
        give_priority(state, peer.asked)

    peer.edit(push)
    peer.resolve_top()
