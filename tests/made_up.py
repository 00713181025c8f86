"""Short scenarios about made-up cards, which cost nothing to cast."""

import json

from helpers import assert_proved, observed


def card(name, kind, text="", pt=None):
    return {"name": name, "cost": "{0}", "type": kind, "text": text, **({"pt": pt} if pt else {})}


def creature(name, text="", pt="2/2"):
    return card(name, "Creature — Bear", text, pt)


def relic(name, text):
    return card(name, "Enchantment", text)


def spell(name, text):
    return card(name, "Instant", text)


def named(name, alias, **fields):
    return {"card": name, "as": alias, **fields}


def cast(name, *targets, **options):
    return {"cast": name, **({"targets": list(targets)} if targets else {}), **options}


def until(turn, step="main1"):
    return {"advance": {"turn": turn, "step": step}}


def check(*claims):
    return {"check": list(claims)}


def _side(side):
    return {"battlefield": side} if isinstance(side, list) else side


def _text(cards, a, b, play, **keys):
    """A side that is a list is its battlefield. Every scenario knows a plain 2/2 called Cub."""
    board = {"A": _side(a), "B": _side(b or [])}
    return json.dumps({"cards": [creature("Cub"), *cards], "board": board, "play": play, **keys})


def proves(cards, a, play, *claims, b=None, **keys):
    assert_proved(_text(cards, a, b, play, always=list(claims), **keys))


def values(cards, a, play, *expressions, b=None, **keys):
    """What the expressions come to over all outcomes. The verifier must also prove that there is nothing else."""
    found = observed(_text(cards, a, b, play, observe=list(expressions), **keys))
    claim = {"of": f"({', '.join(expressions)})", "are": sorted(map(repr, found))}
    assert_proved(_text(cards, a, b, play, exactly=[claim], **keys))
    return found
