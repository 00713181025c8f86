"""Casts one made-up spell or permanent among made-up cards, and proves which values some expressions take."""

import json

from helpers import assert_proved

_CARDS = [
    {"name": "Otter", "cost": "{G}", "type": "Creature — Otter", "pt": "1/2"},
    {"name": "Yak", "cost": "{1}{G}{G/W}", "type": "Creature — Ox", "pt": "3/4"},
    {"name": "Newt", "cost": "{U}", "type": "Creature — Wizard Rogue", "pt": "2/1"},
    {"name": "Urn", "cost": "{2}", "type": "Artifact"},
    {"name": "Fizz", "cost": "{0}", "type": "Instant", "text": "You gain 5 life."},
    {"name": "Bog", "type": "Land"},
]


def n(name=None, zone="battlefield", **more):
    """The expression that counts such objects."""
    named = "" if name is None else f"name={name!r}, "
    return f"count({named}zone={zone!r}{''.join(f', {key}={value}' for key, value in more.items())})"


def an(name, alias, **more):
    return {"card": name, "as": alias, **more}


def _written(value):
    if isinstance(value, tuple):
        return f"({', '.join(map(_written, value))})"
    return value if value in ("A", "B") else repr(value)


class Trial:
    def __init__(self, scenario, expressions):
        self.scenario = scenario
        self.of = expressions[0] if len(expressions) == 1 else f"({', '.join(expressions)})"

    def gives(self, values):
        claim = {"of": self.of, "are": sorted(map(_written, values))}
        assert_proved(json.dumps({**self.scenario, "exactly": [claim]}))


def trial(text, *expressions, a=None, b=None, kind="Sorcery", before=(), then=(), cards=(), **cast):
    """A casts the card, which is `it`, with the options in `cast`. `a` and `b` are the two sides."""
    card = {"name": "Trial", "cost": "{0}", "type": kind, "text": text} | ({"pt": "2/2"} if "Creature" in kind else {})
    a = {**(a or {}), "hand": [an("Trial", "it"), *(a or {}).get("hand", ())]}
    scenario = {
        "cards": [card, *_CARDS, *cards],
        "board": {"A": a, "B": b or {}},
        "play": [*before, {"cast": "it", **cast}, *then],
    }
    return Trial(scenario, expressions)
