"""Which action of phase.rs is the activated ability that a step names.

A scenario counts abilities in their printed order, after those of basic land types. The peer lists first those that it
read from a line of their own, and then those that it made from keywords, with no text. Some keywords are actions of
another kind.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from apnap.verify.oracle.phase import cards
from apnap.verify.oracle.phase.game import PeerGame
from apnap.verify.oracle.phase.words import action
from apnap.verify.oracle.states import Data

# The keywords that are activated abilities, by the zone in which they work.
_KEYWORDS = {
    "Battlefield": "aura swap|craft|crew|equip|fortify|level up|outlast|reconfigure|saddle|station|transfigure",
    "Hand": r"(?:basic )?\w*cycling|foretell|(?:commander )?ninjutsu|plot|reinforce|transmute",
    "Graveyard": "embalm|encore|eternalize|scavenge|unearth",
}
_KEYWORD = re.compile(rf"(?:{'|'.join(_KEYWORDS.values())})\b", re.IGNORECASE)
_OWN_ACTIONS = {"crew": "CrewVehicle", "saddle": "SaddleMount", "station": "ActivateStation"}
_OWN_ACTIONS |= {"foretell": "Foretell", "ninjutsu": "ActivateNinjutsu", "commander ninjutsu": "ActivateNinjutsu"}
_BASIC_LAND_TYPES = {"Plains": "White", "Island": "Blue", "Swamp": "Black", "Mountain": "Red", "Forest": "Green"}
_SOURCE_KEYS = ("source_id", "vehicle_id", "mount_id", "spacecraft_id", "object_id", "ninjutsu_object_id")
_IN_PARTS = re.compile(r"^(LEVEL \d|\d+\+ \||Max speed|Solved)", re.MULTILINE)  # it has some abilities only at times


class _Ability(NamedTuple):
    text: str
    moves: list[Data]
    zone: str = "Battlefield"


def activations(peer: PeerGame, obj: Data, which: int | str | None) -> list[Data]:
    printed, others = _abilities(peer, obj)
    everything = [*printed, *others]
    if not everything:
        peer.line.refuse(f"{obj['name']} has no activated ability")
    if which is None:
        meant = everything
    elif isinstance(which, str):
        meant = [each for each in everything if each.text.casefold().startswith(which.casefold())]
    elif len(everything) > 1 and _IN_PARTS.search(_text(peer, obj)) and which > 1:
        meant = []
    else:  # no rule gives an order to several that are not printed
        meant = (everything if len(others) < 2 else printed)[which - 1 : which]
    if not meant:
        peer.line.skip(f"the adapter cannot tell which ability of {obj['name']} is meant")
    return [move for each in meant for move in each.moves] or peer.line.refuse("it does not offer that ability")


def suspension(peer: PeerGame, obj: Data) -> list[Data]:
    moves = [_activation(obj, number) for number, each in enumerate(obj["abilities"]) if _suspends(each)]
    return moves or peer.line.skip("the adapter finds no way to suspend")


def _suspends(ability: Data) -> bool:
    """To the peer, that special action is an activated ability."""
    is_made = ability.get("activation_zone") == "Hand" and not ability["description"]
    return is_made and any(part.get("counter_type") == "time" for part in cards.parts(ability))


def mana_abilities(obj: Data) -> list[Data]:
    return [_activation(obj, number) for number, each in _listed(obj).items() if each.get("is_mana_ability")]


def _listed(obj: Data) -> dict[int, Data]:
    """The peer's list of actions leaves out the mana abilities of lands, so the object's own list is read."""
    activated = {number: each for number, each in enumerate(obj["abilities"]) if each["kind"] == "Activated"}
    return {
        number: each
        for number, each in activated.items()
        if (each["cost"] or {}).get("type") != "NinjutsuFamily" and not _suspends(each)
    }


def _activation(obj: Data, number: int) -> Data:
    return action("ActivateAbility", source_id=obj["id"], ability_index=number)


def _text(peer: PeerGame, obj: Data) -> str:
    faces = (face for card in peer.table.cards.values() for face in card["faces"] if face["name"] == obj["name"])
    return str(next(faces, {"text": ""})["text"])


def _abilities(peer: PeerGame, obj: Data) -> tuple[list[_Ability], list[_Ability]]:
    """Those that are printed, in order, and the rest. If the two lists do not tally, none counts as printed."""
    listed = {number: _ability(obj, number) for number in _listed(obj)}
    intrinsic = _intrinsic(obj)
    printed = [listed[number] for number in intrinsic]
    left = [each for number, each in listed.items() if number not in intrinsic]
    for line in cards.lines_of(_text(peer, obj)):
        keyword = start[0].lower() if (start := _KEYWORD.match(line)) and cards.keywords(line) else ""
        if keyword in _OWN_ACTIONS:
            printed.append(_Ability(line, _own_actions(peer, obj, _OWN_ACTIONS[keyword])))
        elif keyword or ":" in re.sub('".*?"', "", line.replace(obj["name"], "")):
            fitting = [each for each in left if _is_for(each, keyword)]
            if not fitting:
                return [], list(listed.values())
            for each in fitting[: 2 if keyword == "reconfigure" else 1]:  # 702.151a
                printed.append(each._replace(text=line))
                left.remove(each)
    return printed, [*left, *_granted_actions(peer, obj, printed)]


def _granted_actions(peer: PeerGame, obj: Data, printed: list[_Ability]) -> list[_Ability]:
    """Outside the battlefield, the peer's objects do not show the keywords that they are given."""
    names = [name for name in _OWN_ACTIONS if not any(each.text.lower().startswith(name) for each in printed)]
    granted = [_own_actions(peer, obj, _OWN_ACTIONS[name]) for name in names if peer.table.mentions(f" {name}")]
    if obj["zone"] != "Battlefield":
        offered = _own_actions(peer, obj, "ActivateAbility")
        granted += [[move] for move in offered if move["data"]["ability_index"] >= len(obj["abilities"])]
    known = [move for each in printed for move in each.moves]
    return [_Ability("", moves) for moves in granted if moves and moves[0] not in known]


def _ability(obj: Data, number: int) -> _Ability:
    data = obj["abilities"][number]
    text = data["description"] or (": choose" if "modal" in data else "")
    return _Ability(
        text.replace("~", obj["name"]), [_activation(obj, number)], data.get("activation_zone") or "Battlefield"
    )


def _intrinsic(obj: Data) -> list[int]:
    """The abilities that basic land types give (305.6)."""
    untold = {number: each["effect"] for number, each in _listed(obj).items() if not each["description"]}
    colors = [color for kind, color in _BASIC_LAND_TYPES.items() if kind in obj["card_types"]["subtypes"]]
    found = (
        [n for n, effect in untold.items() if effect.get("produced", {}).get("colors") == [each]] for each in colors
    )
    return [numbers[0] for numbers in found if numbers]


def _is_for(ability: _Ability, keyword: str) -> bool:
    """Whether it could stand for that keyword or, with none, for an ability that is written out."""
    is_made = not ability.text or ability.text.startswith("CR ")
    if not keyword:
        return ":" in ability.text and not is_made
    is_in_place = bool(re.fullmatch(_KEYWORDS.get(ability.zone, ""), keyword))
    return is_in_place and (is_made or ability.text.lower().startswith(keyword))


def _own_actions(peer: PeerGame, obj: Data, kind: str) -> list[Data]:
    offered = (move for move in peer.offered() if move["type"] == kind)
    return [move for move in offered if obj["id"] in map(move["data"].get, _SOURCE_KEYS)]
