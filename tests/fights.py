"""Short ways to write a fight between made-up creatures."""

import json
import re

from helpers import assert_proved, observed

_CREATURE = re.compile(r"(\w+) (-?\d+/\d+)(?: (.*))?", re.DOTALL)


def card(alias, text="", kind="Enchantment", zone="battlefield", cost="{0}", **state):
    """Any card, with what is so of it on the board."""
    printed = {key: state.pop(key) for key in ("pt", "loyalty") if key in state}
    return {"name": f"Mock {alias}", "cost": cost, "type": kind, "text": text, **printed}, zone, {"as": alias, **state}


def creature(words, **more):
    """From an alias, a size and any text: "hawk 1/1 Flying"."""
    alias, size, text = _CREATURE.fullmatch(words).groups()
    return card(alias, text or "", more.pop("kind", "Creature — Beast"), pt=size, **more)


def instant(alias, text):
    return card(alias, text, "Instant", "hand")


def walker(alias, loyalty=3):
    return card(alias, "", "Planeswalker", loyalty=loyalty)


def fight(*sides, play, **keys):
    """A scenario in which A, B, ... have these. A map among them is a part of that side, such as its mana."""
    cards, board = [], {}
    for player, things in zip("ABCD", sides, strict=False):
        side = board[player] = {}
        for thing in things:
            if isinstance(thing, dict):
                side.update(thing)
                continue
            printed, zone, state = creature(thing) if isinstance(thing, str) else thing
            cards.append(printed)
            side.setdefault(zone, []).append({"card": printed["name"], **state})
    return json.dumps({"players": list(board), "cards": cards, "board": board, "play": play, **keys})


def _pairs(words):
    return words if words == "any" else [pair.split() for pair in words.split(",") if pair]


def attack(words, **options):
    """From pairs such as "ox B, hawk C", or "any"."""
    return {"attack": _pairs(words), **options}


def block(words, **options):
    return {"block": _pairs(words), **options}


def advance(step, turn=None):
    return {"advance": step if turn is None else {"turn": turn, "step": step}}


AFTER = advance("main2")


def proves(*sides, play, always="True", **keys):
    assert_proved(fight(*sides, play=play, always=always, **keys))


def values(expression, *sides, play, **settings):
    return observed(fight(*sides, play=play, observe=expression), **settings)
