"""Steps in which a player of phase.rs acts: casting, playing a land, activating, and the special actions."""

from __future__ import annotations

from apnap.verify.oracle.phase import abilities, naming, prompts
from apnap.verify.oracle.phase.announcing import Announcement
from apnap.verify.oracle.phase.cards import keyword_names
from apnap.verify.oracle.phase.game import PeerGame, Rejected
from apnap.verify.oracle.phase.naming import BATTLEFIELD, ELSEWHERE
from apnap.verify.oracle.phase.words import action
from apnap.verify.oracle.states import Data

_ZONES = {
    **dict.fromkeys(("cast", "land", "suspend"), ELSEWHERE),
    **dict.fromkeys(("turn_face_up", "unlock"), BATTLEFIELD),
    "activate": (*BATTLEFIELD, *ELSEWHERE),
}
KINDS = tuple(_ZONES)
_MINDS_PAYMENT = r"\{\w/\w|[Ss]pen[dt]|Sunburst"  # then the pool may not be the only way to pay, though it would do
_OTHER_CASTS = ("CastSpellForFree", "CastSpellAsSneak", "CastSpellAsWebSlinging")


def act(peer: PeerGame, kind: str, step: Data, is_last: bool) -> None:
    """A last step that is held may be one that the rules forbid."""
    obj = naming.one(peer, step[kind], _ZONES[kind])
    seat = naming.actor(peer, step, obj)
    if peer.game.player(seat)["is_eliminated"]:
        peer.line.refuse("the player has left the game")
    peer.pass_priority_to(seat)
    if "pay" in step:
        _float_mana(peer, step["pay"])
    if peer.table.mentions(_MINDS_PAYMENT) and any(map(abilities.mana_abilities, peer.game.battlefield())):
        peer.line.leave_out("the adapter lets the engine choose how to pay")
    back_face = _part_named(peer, step[kind], obj) if kind in ("cast", "land", "unlock") else None
    announcement = Announcement(peer, step, obj, None if kind == "unlock" else back_face)
    moves = _moves(peer, kind, step, obj, back_face)
    move = peer.pick(f"how to {kind.replace('_', ' ')} {obj['name']}", moves, lambda each: prompts.label(peer, each))
    peer.wants_mana = move in abilities.mana_abilities(obj) and bool(peer.pool(seat) or _is_free(obj, move))
    is_unlisted = is_last and step.get("hold") and not peer.wants_mana and not _is_listed(peer, move)
    try:
        peer.apply(move)
        while not peer.is_settled:
            peer.answer(announcement.answers())
    except Rejected as error:
        peer.line.refuse(str(error))
    peer.wants_mana = False
    if not peer.over:
        announcement.check()
    if is_unlisted:
        peer.line.skip("the engine accepts an action that it does not list, and so would not offer to a player")


def _is_listed(peer: PeerGame, move: Data) -> bool:
    if move["type"] not in ("CastSpell", "ActivateAbility", "PlayLand"):
        return True
    return any(each["type"] == move["type"] and move["data"].items() <= each["data"].items() for each in peer.offered())


def _is_free(obj: Data, move: Data) -> bool:
    return '"Mana"' not in prompts.as_text(obj["abilities"][move["data"]["ability_index"]]["cost"])


def _part_named(peer: PeerGame, name: str, obj: Data) -> bool | None:
    """Whether the step names the second part of a card, or None if it names no part."""
    names = [face["name"] for face in peer.table.cards.get(obj["id"], {"faces": ()})["faces"]]
    return bool(names.index(name.strip('"'))) if len(names) > 1 and name.strip('"') in names else None


def _moves(peer: PeerGame, kind: str, step: Data, obj: Data, back_face: bool | None) -> list[Data]:
    match kind:
        case "activate":
            return abilities.activations(peer, obj, step.get("ability"))
        case "suspend":
            return abilities.suspension(peer, obj)
        case "land":
            return [action("PlayLand", object_id=obj["id"], card_id=obj["card_id"])]
        case "unlock":
            side = step.get("door") or {None: None, False: "left", True: "right"}[back_face]
            doors = [side.title()] if side else ["Left", "Right"]
            return [action("UnlockRoomDoor", object_id=obj["id"], door=door) for door in doors]
        case "turn_face_up":
            if "x" not in step and "'X'" in str(obj.get("back_face", {}).get("keywords")):
                peer.line.skip("the adapter needs `x` for a special action")
            return [action("TurnFaceUp", object_id=obj["id"], x=step.get("x", 0))]
    return _casts(peer, step, obj)


def _casts(peer: PeerGame, step: Data, obj: Data) -> list[Data]:
    if obj["zone"] == "Battlefield" and obj.get("prepared") is not None:
        return [action("CastPreparedCopy", source=obj["id"])]
    usual = action("CastSpell", object_id=obj["id"], card_id=obj["card_id"], targets=[])
    free = peer.table.mentions("without paying")
    if step.get("using") == "none" or not (free or {"Sneak", "WebSlinging"}.intersection(keyword_names(obj))):
        return [usual]
    others = [move for move in peer.offered() if move["type"] in _OTHER_CASTS]
    return [usual, *(move for move in others if obj["id"] in map(move["data"].get, ("object_id", "hand_object")))]


def _float_mana(peer: PeerGame, names: list[str]) -> None:
    """The peer takes what is in the pool first, so `pay` is played by adding that mana beforehand."""
    seat, stack = peer.asked, len(peer.game.stack())
    if peer.pool(seat):
        peer.line.skip("the adapter cannot play `pay` beside mana in the pool")
    peer.wants_mana = True
    used: list[int] = []
    for name in names:
        source = naming.one(peer, name, BATTLEFIELD, used)
        used.append(source["id"])
        try:
            moves = abilities.mana_abilities(source)
            peer.apply(peer.pick(f"the ability of {source['name']}", moves, lambda each: prompts.label(peer, each)))
        except Rejected as error:
            peer.line.skip(f"the adapter cannot play that `pay`: {error}")
        peer.settle()
    others = [obj for obj in peer.game.battlefield() if obj["controller"] == seat and obj["id"] not in used]
    if len(peer.game.stack()) != stack or any(abilities.mana_abilities(obj) and not obj["tapped"] for obj in others):
        peer.line.skip("the adapter cannot play `pay` if it sets off a trigger, or the engine could tap more")
