"""The one way in which tests make up cards, lay out a board, play on it and ask for a verdict.

    proves("ox.zone == 'graveyard'", cast("zap", "ox"), hand="zap {0} Destroy target creature.", B=["ox 2/2"])

A scenario that is written out in YAML, which may be indented, goes to the verdicts at the end, as does a `board`.
"""

import json
import re
from textwrap import dedent

from apnap.notation.loading import read_text
from apnap.notation.scenario import Unreadable
from apnap.verify import check as checking
from apnap.verify.outcomes import outcomes
from apnap.verify.results import Options

# Cards. One whose name is in lower case is known on the board by that alias, and is printed as "The Alias".

_LINE = re.compile(
    r"([a-z]\w+)(?:\*(\d+))?(?: ((?:\{[^}]+\})+)(?= |$))?(?: \[([^\]]+)\])?(?: (-?\d+/\d+))?(?: (.*))?", re.DOTALL
)


def card(name, kind, text="", pt=None, *, cost="{0}", loyalty=None):
    printed = {"name": name, "cost": cost, "type": kind, "text": text, "pt": pt, "loyalty": loyalty}
    return {key: value for key, value in printed.items() if value not in (None, "")}


def creature(name, text="", pt="2/2", **more):
    return card(name, "Creature — Bear", text, pt, **more)


def enchantment(name, text):
    return card(name, "Enchantment", text)


def instant(name, text):
    return card(name, "Instant", text)


def sorcery(name, text):
    return card(name, "Sorcery", text)


def planeswalker(name, loyalty=3):
    return card(name, "Planeswalker", loyalty=loyalty)


# Any board may name these.
STOCK = [
    creature("Cub"),
    card("Otter", "Creature — Otter", pt="1/2", cost="{G}"),
    card("Yak", "Creature — Ox", pt="3/4", cost="{1}{G}{G/W}"),
    card("Newt", "Creature — Wizard Rogue", pt="2/1", cost="{U}"),
    card("Urn", "Artifact", cost="{2}"),
    instant("Fizz", "You gain 5 life."),
    card("Bog", "Land", cost=None),
]


def placed(thing, **state):
    """A card on the board, with what is so of it there, such as `tapped=True` or `zone="hand"`.

    The card is a name, a `card`, or a line: `alias[*count] [cost] [[type]] [p/t] [text]`. Where a line gives no type,
    a size makes it an Otter, a cost alone an instant, and neither a land.
    """
    if isinstance(thing, str) and (line := _LINE.fullmatch(thing)):
        alias, copies, cost, kind, size, text = line.groups()
        kind = kind or ("Creature — Otter" if size else "Instant" if cost else "Land")
        thing = card(alias, kind, text, size, cost=cost)
        state = {"count": int(copies), **state} if copies else state
    if isinstance(thing, dict) and (alias := thing["name"]).islower():
        thing = {**thing, "name": f"The {alias.title()}"}
        state = state if "count" in state else {"as": alias, **state}
    return {"card": thing, **state}


def named(thing, alias, **state):
    return placed(thing, **{"as": alias}, **state)


# Boards

_ZONES = ("battlefield", "hand", "graveyard", "library", "exile")


def _listed(things):
    return [things] if isinstance(things, str | dict) else list(things)


def _put(side, zone, things, cards):
    """Adds the things to a zone of the side, and the made-up ones among them to the cards."""
    side.setdefault(zone, [])
    for thing in _listed(things):
        if isinstance(thing, str) and not _LINE.fullmatch(thing):
            side[zone].append(thing)
        elif isinstance(thing, dict) and not {"card", "name"} & thing.keys():
            _lay_out(side, thing, cards)
        else:
            entry = dict(thing if isinstance(thing, dict) and "card" in thing else placed(thing))
            where = entry.pop("zone", zone)
            if isinstance(printed := entry["card"], dict):
                entry["card"] = printed["name"]
                if printed not in cards:
                    cards.append(printed)
                if where == "battlefield" and printed["type"] == "Instant":
                    where = "hand"
            side.setdefault(where, []).append(entry)


def _lay_out(side, parts, cards):
    for key, value in parts.items():
        if key in _ZONES:
            _put(side, key, value, cards)
        elif value is not None:
            side[key] = value


def board(*play, cards=(), **keys):
    """The text of a scenario in which these steps are played.

    `A` to `D` are the sides: each a map as in a scenario, or just what is on its battlefield (where an instant goes to
    the hand). The zones and `mana` of A, and as `their_hand` and so on those of B, may also be given on their own.
    `cards` are those that the board calls by name. Any other key is the scenario's.
    """
    cards, sides = list(cards), {}
    for player in ["A", "B", *(player for player in "CD" if player in keys)]:
        side = sides[player] = {}
        prefix = {"A": "", "B": "their_"}.get(player, player)
        _lay_out(side, {part: keys.pop(prefix + part) for part in (*_ZONES, "mana") if prefix + part in keys}, cards)
        if things := keys.pop(player, None):
            _put(side, "battlefield", things, cards)
    words = set(re.findall(r"\w+", json.dumps([sides, play, keys]))) - {each["name"] for each in cards}
    cards += [each for each in STOCK if each["name"] in words]
    seats = {"players": list(sides)} if len(sides) > 2 else {}
    return json.dumps({**seats, "cards": cards, "board": sides, "play": play, **keys})


def written(cards, **parts):
    """The text of a scenario with these cards, whose other parts are each given in YAML, or as a list."""
    texts = {
        key: part if isinstance(part, str) else json.dumps(part) for key, part in {"cards": cards, **parts}.items()
    }
    return "\n".join(f"{key}: {text}" for key, text in texts.items())


# Steps


def _aimed(targets):
    return {"targets": list(targets)} if targets else {}


def cast(spell, *targets, **options):
    return {"cast": spell, **_aimed(targets), **options}


def activate(source, *targets, **options):
    return {"activate": source, **_aimed(targets), **options}


def _pairs(words):
    return words if words == "any" else [pair.split() for pair in words.split(",") if pair]


def attack(words, **options):
    """From pairs such as "ox B, hawk C", or "any"."""
    return {"attack": _pairs(words), **options}


def block(words, **options):
    return {"block": _pairs(words), **options}


def advance(step, turn=None):
    return {"advance": step if turn is None else {"turn": turn, "step": step}}


def check(*claims):
    return {"check": list(claims)}


def cannot(step):
    return {**step, "illegal": True}


AFTER_COMBAT = advance("main2")


# Claims about a board. Each takes the steps and keys of `board`, and one expression or a list of them.


def count(name=None, zone="battlefield", **more):
    """The expression that counts such objects."""
    tests = {**({} if name is None else {"name": repr(name)}), "zone": repr(zone), **more}
    return f"count({', '.join(f'{key}={value}' for key, value in tests.items())})"


def proves(claims, *play, **keys):
    """The claims always hold. With none, the steps can be played."""
    assert_proved(board(*play, always=_listed(claims or "True"), **keys))


def exactly(expected, expressions, *play, **keys):
    """The expressions take these values and no others."""
    claim = {"of": f"({', '.join(_listed(expressions))})", "are": sorted(map(repr, expected))}
    assert_proved(board(*play, exactly=[claim], **keys))


def values(expressions, *play, **keys):
    """What the expressions come to over all outcomes. The verifier must also prove that there is nothing else."""
    found = observed(board(*play, observe=_listed(expressions), **keys))
    exactly(found, expressions, *play, **keys)
    return found


# Verdicts on the text of a scenario


def scenario(text):
    (read,) = read_text(dedent(text))
    assert not isinstance(read, Unreadable), str(read)
    return read


def options(without=(), **others):
    return Options(without=frozenset([without] if isinstance(without, str) else without), **others)


def result(text, **settings):
    """`settings` are the fields of `Options`, like `without="603.3b"` or `reduce=False`."""
    return checking.check(scenario(text), options(**settings))


def verdict(text, **settings):
    return result(text, **settings).verdict


def assert_proved(text, **settings):
    found = result(text, **settings)
    assert (found.verdict, found.faults) == ("proved", ()), f"{found.verdict}: {found.reason}"
    return found


def assert_refuted(text, by="claim", **settings):
    found = result(text, **settings)
    assert (found.verdict, found.refuted_by) == ("refuted", by), f"{found.verdict}: {found.reason}"
    return found


def listing(text, **settings):
    """Every outcome, which must be the full list."""
    found = outcomes(scenario(text), options(**settings))
    assert found.verdict is None, f"{found.verdict}: {found.reason}"
    return found


def observed(text, **settings):
    """The set of values of `observe` over all outcomes: tuples, unless there is just one expression."""
    rows = [tuple(outcome.observed.values()) for outcome in listing(text, **settings).outcomes]
    return {row[0] if len(row) == 1 else row for row in rows}
