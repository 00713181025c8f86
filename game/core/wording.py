"""A face with one colour word, land type or creature type put for another (612.2).

A tree does not always show whether a word was printed, or comes from a rule that the text only names. So a word is
changed where it must have been printed, is left where it stands for a mana symbol or a name, and is otherwise refused.
"""

from __future__ import annotations

import re
from functools import cache
from typing import Any, NamedTuple, NoReturn

from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.errors import Unsupported
from apnap.model.mana import BASIC_LAND_TYPES, COLOR_NAMES, in_order
from apnap.model.node import Node, children, descendants, find

# The fields that hold words of the text. A colour is its letter.
_COLOR_FIELDS: dict[type, str] = {
    t.IsColor: "color",
    t.SetColors: "colors",
    t.AddColors: "colors",
    t.Devotion: "colors",
    t.Face: "colors",
}
_TYPE_FIELDS: dict[type, str] = {
    t.IsType: "name",
    t.SetTypes: "names",
    t.AddTypes: "names",
    t.RemoveTypes: "names",
    t.Face: "subtypes",
}
_WORDLESS = (t.ManaCost, t.AddMana, t.Named)
_RULES_TOKENS = frozenset({"army", "fish", "incubator", "octopus", "role", "spirit"})  # a keyword may define these
_A_FAMILY = 5  # so many colours or types in a row may stand for one word, such as "outlaw"


class Rewording(NamedTuple):
    old: str
    new: str
    for_this_turn: bool = False


def _refuse(word: str) -> NoReturn:
    raise Unsupported(f'whether this text has the word "{COLOR_NAMES.get(word, word)}" is not modelled (612.2)')


def _swapped(value: Any, old: str, new: str) -> Any:
    if old in COLOR_NAMES:
        return in_order(value.replace(old, new)) if value.isupper() else value  # not "the chosen color"
    if isinstance(value, tuple):
        return tuple(dict.fromkeys(new if word == old else word for word in value))
    return new if value == old else value


def _spells(value: object, word: str) -> bool:
    if isinstance(value, tuple):
        return any(_spells(part, word) for part in value)
    if not isinstance(value, str):
        return False
    if word in COLOR_NAMES:
        return bool(re.search(rf"\b([WUBRGC]*{word}[WUBRGC]*|{COLOR_NAMES[word]})\b", value))
    return bool(re.search(rf"\b{re.escape(word)}(s|walk|cycling)?\b", value))


def _is_of_the_rules(node: Node, field: str | None) -> bool:
    """Whether the words in it may be a rule's."""
    if isinstance(node, t.Face):
        return not _RULES_TOKENS.isdisjoint(node.subtypes) or node.name != _token_name(node)
    if isinstance(node, t.AnyOf | t.AllOf):
        words = [part.part if isinstance(part, t.Not) else part for part in children(node)]
        return any(sum(isinstance(each, kind) for each in words) >= _A_FAMILY for kind in (t.IsColor, t.IsType))
    if isinstance(node, t.SetColors | t.AddColors | t.SetTypes | t.AddTypes) and field is not None:
        return len(getattr(node, field)) >= _A_FAMILY
    return isinstance(node, t.KeywordAction)


def _token_name(face: t.Face) -> str:
    return " ".join([*map(str.title, face.subtypes), "Token"])


def _within(value: Any, old: str, new: str) -> Any:
    if isinstance(value, tuple):
        return tuple([_within(part, old, new) for part in value])
    if not isinstance(value, Node):
        return value
    if isinstance(value, t.Keyword) and value.name == "fear":
        return value
    if isinstance(value, t.HelpsWith) and old == "mount":
        _refuse(old)
    field = (_COLOR_FIELDS if old in COLOR_NAMES else _TYPE_FIELDS).get(type(value))
    parts = {name: _within(part, old, new) for name, part in zip(value.fields, value.values, strict=True)}
    if field is not None:
        parts[field] = _swapped(parts[field], old, new)
    elif not isinstance(value, _WORDLESS) and _spells(value.values, old):
        _refuse(old)
    changed = type(value)(**parts)
    if changed is value:
        return value
    if _is_of_the_rules(value, field) or (isinstance(value, t.Keyword) and parts["means"] != value.means):
        _refuse(old)
    if isinstance(value, t.Activated | t.Triggered) and _has_a_limit(value):
        raise Unsupported("changing the text of an ability whose uses are counted is not modelled")
    return changed.but(name=_token_name(changed)) if isinstance(changed, t.Face) else changed  # 612.2a


def _has_a_limit(ability: t.Activated | t.Triggered) -> bool:
    return ability.per_turn is not None or any(when.kind == EventKind.USE for when in find(ability, t.When))


def _names_all_five(abilities: tuple[t.Ability, ...], word: str) -> bool:
    """As a phrase like "each color" or "the color of your choice" does, in a tree, without printing any."""
    family, fields = ("WUBRG", _COLOR_FIELDS) if word in COLOR_NAMES else (BASIC_LAND_TYPES, _TYPE_FIELDS)
    nodes = [node for ability in abilities for node in descendants(ability) if type(node) in fields]
    words = tuple(getattr(node, fields[type(node)]) for node in nodes)
    return word in family and all(_spells(words, each) for each in family)


@cache
def reworded(face: t.Face, changes: tuple[Rewording, ...]) -> t.Face:
    """Its name and its own colour are not words that can change."""
    for old, new, _ in changes:
        if _names_all_five(face.abilities, old):
            _refuse(old)
        subtypes = face.subtypes if old in COLOR_NAMES else _swapped(face.subtypes, old, new)
        face = face.but(subtypes=subtypes, abilities=_within(face.abilities, old, new))
    return face
