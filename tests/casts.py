"""Boards for tests of casting and paying. Every card is made up, and is known by its alias."""

import json
import re

from helpers import assert_proved, observed

_CARD = re.compile(r"(\w+)(\*\d+)?(?: ((?:\{[^}]+\})+)(?= |$))?(?: \[([^\]]+)\])?(?: (\d+/\d+))?(?: (.*))?", re.DOTALL)
_ZONES = {"A": "battlefield", "hand": "hand", "yard": "graveyard", "deck": "library", "exile": "exile"}


def _card(spec):
    """`alias[*count] [cost] [[type]] [p/t] [text]`. With a size it is a creature; with only a cost, an instant."""
    alias, count, cost, kind, size, text = _CARD.fullmatch(spec).groups()
    kind = kind or ("Creature — Otter" if size else "Instant" if cost else "Land")
    card = {"name": f"The {alias.title()}", "cost": cost, "type": kind, "pt": size, "text": text}
    place = {"card": card["name"], **({"count": int(count[1:])} if count else {"as": alias})}
    return {key: value for key, value in card.items() if value}, place


def board(*play, mana=None, their_mana=None, **parts):
    """Zones of A are `A`, `hand`, `yard`, `deck` and `exile`; those of B are `B`, `their_hand` and so on."""
    cards, sides = [], {"A": {"mana": mana} if mana else {}, "B": {"mana": their_mana} if their_mana else {}}
    for key in list(parts):
        player, zone = ("B", key.removeprefix("their_")) if key.startswith("their_") else ("A", key)
        player, zone = ("B", "A") if key == "B" else (player, zone)
        if zone in _ZONES:
            specs = parts.pop(key)
            for spec in [specs] if isinstance(specs, str) else specs:
                spec, more = spec if isinstance(spec, tuple) else (spec, {})
                card, place = _card(spec)
                cards += [card] * (card not in cards)
                sides[player].setdefault(_ZONES[zone], []).append({**place, **more})
    return {"cards": cards, "board": sides, "play": list(play), **parts}


def holds(claim, *play, **parts):
    assert_proved(json.dumps(board(*play, **parts, **({"always": [claim]} if claim else {}))))


def exactly(expected, expression, *play, **parts):
    claim = {"of": expression, "are": sorted(map(repr, expected))}
    assert_proved(json.dumps(board(*play, **parts, exactly=[claim])))


def values(expression, *play, reduce=True, **parts):
    return observed(json.dumps(board(*play, **parts, observe=[expression])), reduce=reduce)


def cast(alias, *targets, **options):
    return {"cast": alias, **({"targets": list(targets)} if targets else {}), **options}


def use(alias, *targets, **options):
    return {"activate": alias, **({"targets": list(targets)} if targets else {}), **options}


def cannot(step):
    return {**step, "illegal": True}


def until(step, turn=None):
    return {"advance": step if turn is None else {"turn": turn, "step": step}}
