"""The objects of phase.rs that a step means by an alias or a name."""

from __future__ import annotations

from collections.abc import Sequence

from apnap.verify.oracle.phase.game import PeerGame
from apnap.verify.oracle.phase.words import name_of
from apnap.verify.oracle.states import Data

BATTLEFIELD = ("Battlefield",)
ELSEWHERE = ("Hand", "Command", "Graveyard", "Exile", "Library")
PUBLIC = ("Battlefield", "Stack", "Graveyard", "Exile", "Command")


def named(peer: PeerGame, name: str, zones: Sequence[str]) -> list[Data]:
    """An alias means its object wherever that is."""
    if name in peer.table.aliases:
        return [obj for obj in [peer.game.object(peer.table.aliases[name])] if obj]
    wanted = name.strip('"').casefold()
    printed = {
        number
        for number, card in peer.table.cards.items()
        if any(wanted == part["name"].casefold() for part in (card, *card["faces"]))
    }
    found = {obj["id"]: obj for obj in map(peer.game.object, printed) if obj}
    if "Battlefield" in zones:
        found |= {obj["id"]: obj for obj in peer.game.battlefield() if name_of(obj).casefold() == wanted}
    return [obj for _, obj in sorted(found.items()) if obj["zone"] in zones]


def one(peer: PeerGame, name: str, zones: Sequence[str], besides: Sequence[int] = ()) -> Data:
    found = [obj for obj in named(peer, name, zones) if obj["id"] not in besides]
    if not found:
        peer.line.skip(f"the adapter finds no {name} for a step to name")
    return peer.pick(f"the step's {name}", found, lambda obj: f"object {obj['id']} ({obj['zone'].lower()})")


def actor(peer: PeerGame, step: Data, obj: Data) -> int:
    if "by" in step:
        return peer.table.players.index(step["by"])
    return int(obj["controller" if obj["zone"] in ("Battlefield", "Stack") else "owner"])


def targets(peer: PeerGame, name: str) -> list[Data]:
    if name in peer.table.players:
        return [{"Player": peer.table.players.index(name)}]
    ids = [obj["id"] for obj in named(peer, name, PUBLIC)]
    ids += [entry["id"] for entry in peer.game.stack() if entry["source_id"] in ids and entry["id"] not in ids]
    return [{"Object": number} for number in ids]
