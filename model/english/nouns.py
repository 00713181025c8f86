"""Wording for filters, references, quantities and conditions."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from apnap.model import tree as t
from apnap.model.english.wording import (
    FORMS,
    WORDINGS,
    capital,
    listed,
    number,
    phrase,
    possessive,
    stated,
    with_article,
    with_s,
    worded,
    wording,
)
from apnap.model.enums import Zone
from apnap.model.mana import COLOR_NAMES
from apnap.model.node import rewrite
from apnap.model.types import CARD_TYPES, SUPERTYPES

_NOUN_STATUSES = ("card", "token", "spell", "ability", "activated_ability", "triggered_ability", "commander")
_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_COMPARISONS = {
    "<": "less than {}",
    "<=": "{} or less",
    "==": "{}",
    "!=": "other than {}",
    ">=": "{} or more",
    ">": "greater than {}",
}
_ROLES = {
    "subject": "that object",
    "player": "that player",
    "source": "that source",
    "chooser": "the chooser",
    "actor": "the one who does so",
    "each": "that one",
}
# Where a word stands in a noun phrase: "other tapped green Elf creature card".
_OTHER, _ADJECTIVE, _SUBTYPE, _TYPE, _KIND = range(5)


def type_name(name: str) -> str:
    return name if name in CARD_TYPES or name in SUPERTYPES else capital(name)


def color_names(colors: Iterable[str]) -> str:
    return listed(COLOR_NAMES.get(color, "colorless") for color in colors) or "colorless"


def zone_name(zone: Zone) -> str:
    """As in "a graveyard", "the battlefield" and "exile"."""
    if zone in (Zone.BATTLEFIELD, Zone.STACK, Zone.COMMAND):
        return "the command zone" if zone == Zone.COMMAND else f"the {zone}"
    return zone if zone == Zone.EXILE else with_article(phrase(zone))


def _word(test: t.Filter) -> tuple[int, str] | None:
    """The filter as a word of the noun phrase itself, with its place there, if it can be one."""
    match test:
        case t.Not(part=t.Is(ref=t.This())):
            return _OTHER, "other"
        case t.Not(part=t.IsType() | t.IsColor() | t.Status() as part) if word := _word(part):
            return _ADJECTIVE, "untapped" if word[1] == "tapped" else f"non{'-' * word[1][0].isupper()}{word[1]}"
        case t.IsType(name=name):
            return _TYPE if name in CARD_TYPES else _ADJECTIVE if name in SUPERTYPES else _SUBTYPE, type_name(name)
        case t.IsColor(color=color):
            return _ADJECTIVE, color_names(color)
        case t.Status(name="permanent_card"):
            return _TYPE, "permanent"
        case t.Status(name=name):
            return (_KIND, phrase(name)) if name in _NOUN_STATUSES else (_ADJECTIVE, name.replace("_", "-"))
        case t.IsPlayer():
            return _KIND, "player"
        case t.Opponent(of=t.You()):
            return _KIND, "opponent"
        case t.AnyOf(parts=parts):
            words = [word for word in map(_word, parts) if word]
            if words and len(words) == len(parts):
                return min(place for place, _ in words), listed((word for _, word in words), "or")
    return None


def _conjuncts(test: t.Filter) -> list[t.Filter]:
    return [leaf for part in test.parts for leaf in _conjuncts(part)] if isinstance(test, t.AllOf) else [test]


def noun(test: t.Filter, many: bool = False, default: str = "object") -> str:
    """The filter as a noun with no article, as in "other creature you control with flying"."""
    if isinstance(test, t.AnyOf) and not _word(test):
        return listed((noun(part, many, default) for part in test.parts), "or")
    parts = [part for part in _conjuncts(test) if part is not t.IsObject()]
    placed = sorted((word for word in map(_word, parts) if word), key=lambda word: word[0])
    rest = [part for part in parts if not _word(part)]
    words, last = [word for _, word in placed], placed[-1][0] if placed else _OTHER
    if "opponent" in words and "player" in words:
        words.remove("player")
    zone = next((part.zone for part in rest if isinstance(part, t.InZone)), None)
    if zone == Zone.BATTLEFIELD or (zone == Zone.STACK and last == _KIND):
        rest.remove(t.InZone(zone))
    if zone not in (None, Zone.BATTLEFIELD, Zone.STACK) and last < _KIND:
        words.append("card")
    elif last < _SUBTYPE:
        is_player = any(isinstance(part, t.Opponent) for part in rest)
        words.append("permanent" if zone == Zone.BATTLEFIELD else "player" if is_player else default)
    after = [worded(part) for part in rest]
    owner = next((part for part in rest if isinstance(part, t.OwnedBy)), None)
    if owner and zone in (Zone.HAND, Zone.LIBRARY, Zone.GRAVEYARD):
        after = [worded(part) for part in rest if part not in (owner, t.InZone(zone))]
        after.append(f"in {possessive(owner.who)} {zone}")
    head = " ".join(words)
    return " ".join([with_s(head) if many else head, *after])


def one(test: t.Filter, default: str = "object") -> str:
    """The filter with its article, as in "a creature"."""
    if isinstance(test, t.Is):
        return phrase(test.ref)
    if isinstance(test, t.AnyOf) and not _word(test):
        return listed((one(part, default) for part in test.parts), "or")
    return with_article(noun(test, default=default))


def _some(least: object, most: object, test: t.Filter, before: str = "", default: str = "object") -> str:
    """As in "up to two target creatures"."""
    if least == most == 1:
        return f"{before}{noun(test)}".replace("target other ", "another target ") if before else one(test)
    if most is None:
        how_many = "any number of" if least == 0 else f"{number(least)} or more"
    elif least == most:
        how_many = number(most)
    else:
        how_many = f"up to {number(most)}" if least == 0 else f"{number(least)} to {number(most)}"
    return f"{how_many} {before}{noun(test, most != 1, default)}"


def _slot(slot: int) -> str:
    return f"the {_ORDINALS[slot]} target" if 0 <= slot < len(_ORDINALS) else f"target number {slot + 1}"


@wording("Target")
def _target(node: t.Target) -> str:
    others = listed(_slot(slot) for slot in node.other_than)
    _ = node.slot  # the order of reading gives it
    text = _some(node.least, node.most, node.filter, "target ")
    if noun(node.filter) == "creature, planeswalker, or battle or player":  # 115.4
        text = "any target" if text.startswith("target") else _some(node.least, node.most, t.IsObject(), "", "target")
    return text + (f" other than {others}" if others else "")


@wording("Chosen")
def _chosen(node: t.Chosen) -> str:
    if node.by is t.You():
        yours = rewrite(node.filter, lambda part: t.You() if part is t.Role("chooser") else part)
        text = _some(node.least, node.most, yours)
    else:
        text = f"{_some(node.least, node.most, node.filter)}, chosen by {phrase(node.by)}"
    return text + " at random" * node.at_random


def all_of(ref: t.Ref) -> str:
    """As in "creatures you control", where `phrase` gives "each creature you control"."""
    return noun(ref.filter, many=True) if isinstance(ref, t.Each) else phrase(ref)


def _any_of(ref: t.Ref) -> str:
    return one(ref.filter) if isinstance(ref, t.Each) else phrase(ref)


def _compared(op: str, amount: Any) -> str:
    return _COMPARISONS.get(op, op + " {}").format(phrase(amount))


def _stat(name: str) -> str:
    return {"colors": "number of colors", "life": "life total"}.get(name, phrase(name))


def _counter(kind: str | None) -> str:
    return f"{kind} counter" if kind else "counter"


FORMS.update(
    {
        "one": lambda test, _: one(test),
        "many": lambda test, _: all_of(test) if isinstance(test, t.Ref) else noun(test, many=True),
        "any": lambda ref, _: _any_of(ref),
        "colors": lambda colors, _: color_names(colors),
        "stat": lambda name, _: _stat(name),
        "types": lambda names, _: " ".join(map(type_name, names)),
        "zone": lambda zone, _: zone_name(zone),
    }
)
WORDINGS.update(
    {
        # Filters, as they follow a noun
        "AnyOf": lambda n: f"that is either {listed(map(one, n.parts), 'or')}",
        "Not": lambda n: f"without {n.part.name}" if isinstance(n.part, t.HasKeyword) else f"that is not {one(n.part)}",
        "InZone": lambda n: f"{'on' if n.zone in (Zone.BATTLEFIELD, Zone.STACK) else 'in'} {zone_name(n.zone)}",
        "Opponent": "who is an opponent of {of}",
        "Is": "that is {ref:any}",
        "Named": lambda n: f"named {n.name}",
        "HasKeyword": "with {name}",
        "HasCounter": lambda n: f"with {with_article(_counter(n.kind))} on it",
        "ControlledBy": lambda n: stated(_any_of(n.who), "control"),
        "OwnedBy": lambda n: stated(_any_of(n.who), "own"),
        "AttachedTo": "attached to {host:any}",
        "Measures": lambda n: f"with {_stat(n.stat)} {_compared(n.op, n.amount)}",
        "HasChosen": "of the chosen {what}",
        "Satisfies": "such that {condition}",
        # References
        "This": "this",
        "You": "you",
        "Targeted": lambda n: _slot(n.slot),
        "Each": lambda n: f"each {noun(n.filter)}",
        "Host": "what this is attached to",
        "ControllerOf": "{of:'s} controller",
        "OwnerOf": "{of:'s} owner",
        "Role": lambda n: _ROLES.get(n.name, f"that {phrase(n.name)}"),
        "Candidate": "the one in question",
        "ThisWay": "what was {verb} this way",
        "ExiledWithThis": "the cards exiled with this[ by its linked ability{by_one:?}]",
        "TopOfLibrary": lambda n: (
            f"the top {'card' if n.count == 1 else f'{number(n.count)} cards'} of {possessive(n.of)} library"
        ),
        "ActivePlayer": "the active player",
        "DefendingPlayer": "the defending player",
        "ChosenPlayer": "the chosen player",
        "Together": "{parts}",
        # Quantities
        "X": "X",
        "Count": "the number of {of:many}",
        "Stat": lambda n: (
            f"the total {_stat(n.name)} of {all_of(n.of)}"
            if isinstance(n.of, t.Each | t.This)
            else f"{possessive(n.of)} {_stat(n.name)}"
        ).replace("the total ", "the ", n.of is t.This()),
        "CountersOn": lambda n: f"the number of {_counter(n.kind)}s on {all_of(n.of)}",
        "Greatest": "the greatest value of {amount} among {among:many}",
        "Plus": lambda n: " plus ".join(map(phrase, n.parts)),
        "Times": lambda n: " times ".join(
            number(part) if isinstance(part, t.Plus) else phrase(part) for part in (n.left, n.right)
        ),
        "Half": lambda n: f"half of {number(n.of)}, rounded {'up' if n.round_up else 'down'}",
        "EventAmount": "that amount",
        "AmountThisWay": "the amount of {what} this way",
        "TimesPaid": "the number of times its {tag} cost was paid",
        "Happened": lambda n: (
            f"the {'total amount' if n.summed else 'number'} of times this turn that {phrase(n.when)}"
        ),
        # Conditions
        "Compare": lambda n: f"{phrase(n.left)} is {_compared(n.op, n.right)}",
        "Exists": "there is {ref:any}",
        "Fits": "{ref:states are} {filter}",
        "AllTrue": "{parts}",
        "AnyTrue": "either {parts:or}",
        "Untrue": "it is not so that {part}",
        "DuringStep": "the step is {steps:or}",
    }
)
