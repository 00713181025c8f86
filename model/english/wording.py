"""Chooses and fills in a node's wording, and holds the small rules of English that wordings share."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, TypeVar

from apnap.model import tree as t
from apnap.model.node import Node

_Say = TypeVar("_Say", bound=Callable[..., str])

WORDINGS: dict[str, str | Callable[[Any], str]] = {}  # by the name of the kind of node
FORMS: dict[str, Callable[[Any, str], str]] = {}  # by the word after the colon in a template's field

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_IRREGULAR_VERBS = {"have": "has", "are": "is", "may": "may", "can't": "can't", "must": "must", "would": "would"}


def wording(kind: str) -> Callable[[_Say], _Say]:
    def register(say: _Say) -> _Say:
        WORDINGS[kind] = say
        return say

    return register


def phrase(value: object) -> str:
    """Any value that a tree can hold, in words."""
    if isinstance(value, t.Filter):
        return FORMS["one"](value, "")
    if isinstance(value, Node):
        return worded(value)
    if isinstance(value, tuple):
        return listed(map(phrase, value)) or "nothing"
    return "none" if value is None else str(value).replace("_", " ")


class _Reading:
    """Stands for a node, and notes which of its fields are read."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._read: set[str] = set()

    def __getattr__(self, name: str) -> Any:
        self._read.add(name)
        return getattr(self._node, name)


@lru_cache(maxsize=8192)
def worded(node: Node) -> str:
    kind, reading = type(node), _Reading(node)
    own = vars(kind)
    template = own.get("english") or WORDINGS.get(kind.__name__) or _spelt_out(kind)
    if "say" in own:
        text: str = own["say"](reading, phrase)
    else:
        text = _fill(template, reading) if isinstance(template, str) else template(reading)
    unread = [name for name in node.fields if name not in reading._read and not is_default(node, name)]
    return f"{text} [{'; '.join(_field(node, name) for name in unread)}]" if unread else text


def is_default(node: Node, name: str) -> bool:
    value, default = getattr(node, name), node.defaults[name]
    return type(value) is type(default) and value == default


def _spelt_out(kind: type[Node]) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", kind.__name__).lower()


def _field(node: Node, name: str) -> str:
    value = getattr(node, name)
    if isinstance(value, bool):
        return phrase(name) if value else f"not {phrase(name)}"
    return f"{phrase(name)}: {phrase(value)}"


def _fill(template: str, node: Any) -> str:
    def optional(part: re.Match[str]) -> str:
        return "" if all(is_default(node, name) for name in re.findall(r"\{([a-z_]+)", part[1])) else part[1]

    def field(slot: re.Match[str]) -> str:
        form, _, word = (slot[2] or "").partition(" ")
        return FORMS[form](getattr(node, slot[1]), word)

    return re.sub(r"\{([a-z_]+)(?::([^{}]*))?\}", field, re.sub(r"\[([^][]*)\]", optional, template))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    return capital(text) + ("" if text.endswith((".", '."', ".)")) else ".")


def listed(parts: Iterable[str], joint: str = "and") -> str:
    words = list(parts)
    return f" {joint} ".join(words) if len(words) < 3 else f"{', '.join(words[:-1])}, {joint} {words[-1]}"


def with_article(noun: str) -> str:
    if noun.startswith("other "):
        return f"an{noun}"
    return f"an {noun}" if re.match(r"(?i)[aeio]|un[^i]|up|8|1[18]\b|X\b", noun) else f"a {noun}"


def with_s(word: str) -> str:
    """The plural of a noun, or the third person of a verb."""
    if re.search("[^aeiou]y$", word):
        return f"{word[:-1]}ies"
    if word.endswith(("lf", "arf")):
        return f"{word[:-1]}ves"
    if word.endswith(("Plains", "folk", "Equipment")):
        return word
    return word + ("es" if word.endswith(("s", "sh", "ch", "x")) else "s")


def third_person(predicate: str) -> str:
    verb, space, rest = predicate.partition(" ")
    return (_IRREGULAR_VERBS.get(verb) or with_s(verb)) + space + rest


def stated(subject: str, predicate: str) -> str:
    """As in "you gain life" and "an opponent gains life"."""
    return f"you {predicate}" if subject == "you" else f"{subject} {third_person(predicate)}"


def does(who: t.Ref, predicate: str) -> str:
    """A command if it is for you, and otherwise a statement."""
    return predicate if who is t.You() else stated(phrase(who), predicate)


def possessive(who: object) -> str:
    return "your" if who is t.You() else f"{phrase(who)}'s"


def number(amount: object) -> str:
    if isinstance(amount, int):
        return _NUMBERS[amount] if 0 <= amount < len(_NUMBERS) else str(amount)
    return "X" if amount is t.X() else f"({phrase(amount)})"


def counted(amount: object, noun: str) -> str:
    """As in "a card", "two cards", "3 life" and "cards equal to its power"."""
    uncountable = noun in ("life", "damage")
    nouns = noun if uncountable else with_s(noun)
    if amount is None:
        return f"all {nouns}"
    if amount is t.EventAmount():
        return f"that {'much' if uncountable else 'many'} {nouns}"
    if isinstance(amount, Node) and amount is not t.X():
        return f"{nouns} equal to {phrase(amount)}"
    if uncountable:
        return f"{phrase(amount)} {noun}"
    return with_article(noun) if amount == 1 else f"{number(amount)} {nouns}"


def signed(amount: object) -> str:
    if isinstance(amount, int):
        return f"{amount:+}"
    if isinstance(amount, t.Times) and -1 in (amount.left, amount.right):
        return f"-{number(amount.right if amount.left == -1 else amount.left)}"
    return f"+{number(amount)}"


def symbols(mana: Iterable[str]) -> str:
    return "".join(f"{{{symbol}}}" for symbol in mana)


FORMS.update(
    {
        "": lambda value, _: phrase(value),
        "?": lambda value, _: "",
        "'s": lambda value, _: possessive(value),
        "does": does,
        "of": counted,
        "or": lambda values, _: listed(map(phrase, values), "or"),
        "signed": lambda value, _: signed(value),
        "states": lambda who, predicate: stated(phrase(who), predicate),
        "symbols": lambda value, _: symbols(value),
    }
)
