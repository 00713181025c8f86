"""`precast`, `putonstack` and `ExecuteScript`, as the items of `earlier`.

These point into Forge's scripts of cards, which a puzzle does not hold. But a script's parts are named for what they
do, like `TrigToken` for the trigger that makes a token, and that picks out the instruction wherever only one fits.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from apnap.model.errors import Unsupported
from apnap.notation.puzzles import tokens

Item = dict[str, Any]

_CUSTOM = "CustomScript:"
_KEYWORDS: dict[str, list[Item]] = {"KW#AwakenOnly": [{"ability": "awaken"}], "KW#Awaken": [{}, {"ability": "awaken"}]}
_PART = re.compile(r"(?P<trigger>Trig)?(?P<rest>\w*?)(?P<nth>[1-9])?")
_INSTRUCTIONS = {word: word.lower() for word in ("Token", "Treasure", "Food", "Clue", "Copy", "Exile", "Pump")}
_INSTRUCTIONS |= {"Animate": "animate", "Energy": "energy", "GainControl": "control"}
_SHUFFLE = "Shuffle your library."


def precast(written: str) -> tuple[list[Item], str | None]:
    """From `Card`, `Card->target` or `Card:script->target`: the items, and the target."""
    head, target = _aimed(written)
    name, _, script = (part.strip() for part in head.partition(":"))
    card = {"card": name.replace("^", ":")}
    # A card that only carries a custom script has no part in it, and need not be modelled.
    return [item if "~" not in item.get("text", "~") else card | item for item in _items(script)], target


def executed(written: str) -> tuple[list[Item], str | None]:
    """From `script->target`, on a card of the board."""
    script, target = _aimed(written)
    if not script:
        raise Unsupported("it names no script")
    return _items(script), target


def _aimed(written: str) -> tuple[str, str | None]:
    head, arrow, target = written.rpartition("->")
    return (head.strip(), target.strip()) if arrow else (written.strip(), None)


def _items(script: str) -> list[Item]:
    if script in ("", "0"):
        return [{}]
    if script.isascii() and script.isdecimal():
        return [{"ability": script}]
    if script in _KEYWORDS:
        return _KEYWORDS[script]
    if script.startswith(_CUSTOM):
        return [{"text": _worded(script.removeprefix(_CUSTOM))}]
    if script in ("TrigShuffle", "DBShuffle"):
        return [{"text": _SHUFFLE}]
    if not (part := _PART.fullmatch(script)):
        raise Unsupported("apnap does not know this kind of script")
    known = next((kind for word, kind in _INSTRUCTIONS.items() if part["rest"].endswith(word)), None)
    item: Item = {"ability": "triggered"} if part["trigger"] else {}
    if known or not part["trigger"]:
        item["instruction"] = known or "any"
    return [item | {"nth": int(part["nth"])} if known and part["nth"] else item]


def _worded(script: str) -> str:
    """A custom script like `DB$ Token | TokenScript$ w_1_1_soldier`, in Oracle wording."""
    parts = (part.partition("$") for part in script.split("|"))
    parameters = {key.strip(): value.strip() for key, _, value in parts}
    effect = parameters.pop("DB", "")
    if effect not in _WORDINGS:
        raise Unsupported("apnap does not read this kind of custom script")
    text = _WORDINGS[effect](parameters)
    if parameters:
        raise Unsupported(f"apnap does not read its `{min(parameters)}`")
    return text


def _number(parameters: dict[str, str], key: str, otherwise: str = "1") -> str:
    if not re.fullmatch(r"[0-9]{1,3}", number := parameters.pop(key, otherwise)):
        raise Unsupported(f"its `{key}` is no plain number")
    return number


def _drop(parameters: dict[str, str], key: str, default: str) -> None:
    """A parameter that says what would be so without it."""
    if parameters.get(key) == default:
        del parameters[key]


def _tokens(parameters: dict[str, str]) -> str:
    _drop(parameters, "TokenOwner", "You")
    token = tokens.from_script(parameters.pop("TokenScript", ""))
    return f"Create {_number(parameters, 'TokenAmount')} {token}" + "." * (not token.endswith('."'))


def _copies(parameters: dict[str, str]) -> str:
    _drop(parameters, "Defined", "Self")
    text = f"Create {_number(parameters, 'NumCopies')} tokens that are copies of ~"
    if "SetPower" in parameters:
        text += f", except they're {_number(parameters, 'SetPower')}/{_number(parameters, 'SetToughness', '')}"
    return text + "."


_WORDINGS: dict[str, Callable[[dict[str, str]], str]] = {
    "Token": _tokens,
    "CopyPermanent": _copies,
    "Shuffle": lambda _: _SHUFFLE,
    "DayTime": lambda parameters: f"It becomes {parameters.pop('Value', '').lower()}.",
    "BecomeMonarch": lambda _: "You become the monarch.",
    "TakeInitiative": lambda _: "You take the initiative.",
    "Earthbend": lambda parameters: f"Earthbend {_number(parameters, 'Num')}.",
    "Endure": lambda parameters: f"~ endures {_number(parameters, 'Num')}.",
    "PeekAndReveal": lambda parameters: f"Reveal the top {_number(parameters, 'PeekAmount')} cards of your library.",
}
