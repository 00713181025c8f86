"""The scenarios that are swept when the user gives none: one common event each, and no claim."""

from __future__ import annotations

from typing import Any

from apnap.notation.loading import from_mapping
from apnap.notation.scenario import Scenario

_BEAR = {"card": "Grizzly Bears", "as": "bear"}
_MUSTER = {
    "name": "Probe Muster",
    "cost": "{0}",
    "type": "Sorcery",
    "text": "Create a 1/1 white Soldier creature token.",
}
_BLESSING = {
    "name": "Probe Blessing",
    "cost": "{0}",
    "type": "Sorcery",
    "text": "Put a +1/+1 counter on target creature.",
}
_WITH_BEAR = {"A": {"battlefield": [_BEAR]}}
_WITH_FOE = {**_WITH_BEAR, "B": {"battlefield": [{"card": "Hill Giant", "as": "giant"}]}}

_PROBES: dict[str, dict[str, Any]] = {
    "a creature enters": {"board": {"A": {"hand": [_BEAR]}}, "play": {"enter": "bear"}},
    "a creature dies": {"board": _WITH_BEAR, "play": {"destroy": "bear"}},
    "a creature is dealt damage": {"board": _WITH_FOE, "play": {"damage": "giant", "amount": 2, "from": "bear"}},
    "a player is dealt damage": {"board": _WITH_BEAR, "play": {"damage": "B", "amount": 2, "from": "bear"}},
    "a land is tapped for mana": {
        "board": {"A": {"battlefield": [{"card": "Forest", "as": "forest"}]}},
        "play": {"activate": "forest", "ability": "{T}: Add {G}"},
    },
    "a card is drawn": {"play": {"draw": "A", "amount": 1}},
    "a token is created": {
        "cards": [_MUSTER],
        "board": {"A": {"hand": [_MUSTER["name"]]}},
        "play": {"cast": _MUSTER["name"]},
    },
    "a counter is put on a creature": {
        "cards": [_BLESSING],
        "board": {"A": {"battlefield": [_BEAR], "hand": [_BLESSING["name"]]}},
        "play": {"cast": _BLESSING["name"], "targets": ["bear"]},
    },
    "a player gains life": {"play": {"gain_life": "A", "amount": 2}},
    "a player loses life": {"play": {"lose_life": "A", "amount": 2}},
}


def probes() -> list[Scenario]:
    return [from_mapping({"title": title, **probe}) for title, probe in _PROBES.items()]
