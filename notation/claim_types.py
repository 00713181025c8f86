"""The types of expressions.

Python lets anything be compared with anything and stand as a condition, so a slip of the hand would make a `never`
true, or an `always`, for no reason. Here text is read as the sort of thing that it is compared with, and what still
cannot be equal, or is no condition, is refused.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NoReturn, TypeAlias

from apnap.model.mana import COLOR_NAMES, COLORS, MANA_TYPES
from apnap.notation import expressions as e
from apnap.notation.counter_kinds import read_counter_kind
from apnap.notation.parsing import Names
from apnap.notation.places import Misread, quoted, suggestion
from apnap.notation.printing import show
from apnap.notation.scenario import ZONES


@dataclass(frozen=True, slots=True)
class _Row:
    """A list that is written out."""

    items: tuple[Type, ...]


@dataclass(frozen=True, slots=True)
class _Many:
    item: Type


Sort: TypeAlias = str | _Row | _Many
Type: TypeAlias = frozenset[Sort]  # every sort of value that an expression can have
Locals: TypeAlias = Mapping[str, Type]


def _any_of(*sorts: Sort) -> Type:
    return frozenset(sorts)


_LETTERS = _any_of("colors", "mana types", "pool")
_TEXTS = _LETTERS | {"text", "zone", "name"}
_OBJECTS = _any_of("object", "card")  # a card is in a zone where nothing has a controller
_KIND = _any_of("kind of counter")
_MAY_BE_EMPTY = _LETTERS | {"boolean", "none"}
_ALL_ZONES = (*ZONES, "stack", "gone")
_FIELDS: Mapping[str, Type] = {
    **{name: _any_of(kind) for name, kind in (e.OBJECT_FIELDS | e.PLAYER_FIELDS).items()},
    **{name: _any_of(name) for name in ("zone", "name", "colors", "pool")},
    **dict.fromkeys(("power", "toughness"), _any_of("number", "none")),
    **dict.fromkeys(("attached_to", "attacking"), _any_of("object", "player", "none")),
    **dict.fromkeys(("controller", "protector"), _any_of("player", "none")),
    "blocking": _any_of(_Many(_any_of("object"))),
    "could_produce": _any_of("mana types"),
}
_WORDS = {
    "none": "None",
    "text": "text",
    "colors": "colours",
    "mana types": "types of mana",
    "pool": "a mana pool",
    "object": "an object",
    "card": "an object",
}
_MANA_WORDS = {name: letter for letter, name in COLOR_NAMES.items()} | {"colorless": "C", "colourless": "C"}


def typed(expression: e.Expression, names: Names) -> e.Expression:
    return _Checker(expression, names).finish(condition=False)


def as_condition(expression: e.Expression, names: Names) -> e.Expression:
    return _Checker(expression, names).finish(condition=True)


def as_value_of(value: e.Expression, of: e.Expression, names: Names) -> e.Expression:
    """A value of `exactly`, checked as if it were compared with its expression."""
    _, tree = _Checker(value, names).equals(of.tree, value.tree, {})
    return e.Expression(value.text, tree, value.place)


def _in_words(kind: Type) -> str:
    def word(sort: Sort) -> str:
        if isinstance(sort, _Row):
            return f"a list of ({', '.join(map(_in_words, sort.items))})"
        return "a list" if isinstance(sort, _Many) else _WORDS.get(sort, f"a {sort}")

    return " or ".join(sorted({word(sort) for sort in kind - {"none"} or kind})) or "nothing"


def _items(kind: Type) -> Type:
    """What a loop over such a value meets. A text is made of letters."""
    found: set[Sort] = set()
    for sort in kind:
        if isinstance(sort, str):
            found |= {"mana types" if sort == "pool" else sort if sort in _LETTERS else "text"}
        else:
            found.update(*(sort.items if isinstance(sort, _Row) else (sort.item,)))
    return frozenset(found)


def _can_be_equal(one: Type, other: Type) -> bool:
    return any(_meet(left, right) or _meet(right, left) for left in one for right in other)


def _meet(one: Sort, other: Sort) -> bool:
    match one, other:
        case _Row(left), _Row(right):
            return len(left) == len(right) and all(map(_can_be_equal, left, right))
        case _Row(items), _Many(item):
            return all(_can_be_equal(each, item) for each in items)
        case _Many(left), _Many(right):
            return _can_be_equal(left, right)
    return one == other or (one == "text" and other in _TEXTS) or {one, other} <= _LETTERS or {one, other} <= _OBJECTS


def _letters_in(text: str) -> str | None:
    """Those of a text like `GW`, `{G}{W}` or `green and white`, in the usual order."""
    words = [word for word in re.split(r"[\s{},/&+-]+", text.lower()) if word not in ("", "and")]
    letters = "".join(_MANA_WORDS.get(word, word.upper()) for word in words)
    return "".join(sorted(letters, key=MANA_TYPES.index)) if set(letters) <= set(MANA_TYPES) else None


def _texts_joined(node: e.Node) -> str:
    """The written parts of a sum of texts, from left to right."""
    match node:
        case e.Binary(_, left, right) | e.If(_, left, right):
            return _texts_joined(left) + _texts_joined(right)
        case e.Const(str(text)):
            return text
    return ""


class _Checker:
    def __init__(self, expression: e.Expression, names: Names) -> None:
        self._expression, self._names = expression, names

    def finish(self, condition: bool) -> e.Expression:
        whole = self._expression
        return e.Expression(whole.text, (self._condition if condition else self._read)(whole.tree, {}), whole.place)

    def _refuse(self, cause: str) -> NoReturn:
        raise Misread(self._expression.place, f"in the expression {quoted(self._expression.text)}: {cause}")

    def _type(self, node: e.Node, scope: Locals) -> Type:
        match node:
            case e.Const(value):
                return _any_of({bool: "boolean", int: "number", str: "text"}.get(type(value), "none"))
            case e.Var(name):
                declared = self._names.exact(name)
                return _any_of("name" if declared is None or declared[1] == "text" else declared[1])
            case e.Player() | e.Alias():
                return _any_of("player" if isinstance(node, e.Player) else "object")
            case e.Local(name):
                return scope[name]
            case e.Global(name):
                return _any_of(e.GLOBALS[name])
            case e.Field(of, name):
                return _any_of("none") if name == "controller" and self._type(of, scope) == {"card"} else _FIELDS[name]
            case e.Method(_, name):
                return _any_of((e.OBJECT_METHODS | e.PLAYER_METHODS)[name].result)
            case e.Call("players"):
                return _any_of(_Many(_any_of("player")))
            case e.Call("objects", _, filters):
                zone = dict(filters).get("zone")
                is_elsewhere = isinstance(zone, e.Const) and zone.value not in ("battlefield", "stack")
                return _any_of(_Many(_any_of("card" if is_elsewhere else "object")))
            case e.Call(name):
                return _any_of(e.FUNCTIONS[name].result)
            case e.Binary(op, left, right) if (self._type(left, scope) | self._type(right, scope)) & _TEXTS:
                return _any_of("pool" if op == "*" else "text")
            case e.Binary() | e.Unary("-"):
                return _any_of("number")
            case e.Logic("or", (value, e.Const(0) as default)) if type(default.value) is int:
                return self._type(value, scope) - {"none"} | {"number"}
            case e.If(_, then, otherwise):
                return self._type(then, scope) | self._type(otherwise, scope)
            case e.Items(items):
                return _any_of(_Row(tuple(self._type(item, scope) for item in items)))
            case e.Generator(element, loops):
                for loop in loops:
                    scope = {**scope, loop.name: _items(self._type(loop.source, scope))}
                return _any_of(_Many(self._type(element, scope)))
            case e.Logic(_, parts):
                return frozenset().union(*(self._type(part, scope) for part in parts))
        return _any_of("boolean")

    def _read(self, node: e.Node, scope: Locals) -> e.Node:
        match node:
            case e.Compare("==" | "!=" as op, left, right):
                return e.Compare(op, *self.equals(self._read(left, scope), self._read(right, scope), scope))
            case e.Compare("in" | "not in" as op, part, whole):
                return self._contains(op, self._read(part, scope), self._read(whole, scope), scope)
            case e.Logic("or", (e.Field(_, "power" | "toughness"), e.Const(0))):
                pass  # the usual way to count a missing size as 0
            case e.Unary("not", operand):
                return e.Unary("not", self._test(operand, scope))
            case e.Logic() | e.Call("implies"):
                return e.map_children(node, lambda part: self._condition(part, scope))
            case e.If(test, then, otherwise):
                return e.If(self._test(test, scope), self._read(then, scope), self._read(otherwise, scope))
            case e.Call("any" | "all" as name, (e.Generator() as source,)):
                return e.Call(name, (self._generator(source, scope, conditions=True),))
            case e.Call("any" | "all", (e.Items() as source,)):
                return e.Call(node.name, (e.map_children(source, lambda part: self._condition(part, scope)),))
            case e.Generator():
                return self._generator(node, scope, conditions=False)
            case e.Method(of, "counters", (kind,)):
                return e.Method(
                    self._read(of, scope), "counters", (self._read_as(self._read(kind, scope), _KIND, scope),)
                )
            case e.Call("objects" | "count", _, filters):
                self._check_filters(dict(filters))
        return e.map_children(node, lambda part: self._read(part, scope))

    def _check_filters(self, filters: Mapping[str, e.Node]) -> None:
        zone = filters.get("zone")
        if not isinstance(zone, e.Const) or zone.value == "battlefield":
            return
        if "controller" in filters and zone.value != "stack":
            self._refuse(f"nothing in the zone {quoted(str(zone.value))} has a controller; filter by `owner`")
        if filters.get("tapped", e.Const(False)) != e.Const(False):
            self._refuse("only a permanent can be tapped")

    def _generator(self, node: e.Generator, scope: Locals, conditions: bool) -> e.Generator:
        loops = []
        for loop in node.loops:
            source = self._read(loop.source, scope)
            scope = {**scope, loop.name: _items(self._type(source, scope))}
            loops.append(e.Loop(loop.name, source, tuple(self._test(each, scope) for each in loop.conditions)))
        return e.Generator((self._condition if conditions else self._read)(node.element, scope), tuple(loops))

    def _test(self, node: e.Node, scope: Locals) -> e.Node:
        """After `if` or `not`, a number that varies can only mean whether it is 0."""
        is_number = "number" in self._type(node, scope) and not isinstance(node, e.Const | e.Logic)
        return (self._read if is_number else self._condition)(node, scope)

    def _condition(self, node: e.Node, scope: Locals) -> e.Node:
        """Something that may be empty or None can stand for whether it is, as in `not bear.blocking`."""
        if isinstance(node, e.If):
            return e.If(
                self._test(node.test, scope), self._condition(node.then, scope), self._condition(node.otherwise, scope)
            )
        node, kind = self._read(node, scope), self._type(node, scope)
        if "number" in kind:
            hint = "write each comparison out" if isinstance(node, e.Const) else f"try {quoted(f'{show(node)} > 0')}"
            self._refuse(f"{quoted(show(node))} is a number, and no condition; {hint}")
        is_a_collection = any(isinstance(sort, _Many) for sort in kind) and not isinstance(node, e.Generator)
        if node == e.Const(None) or not (kind & _MAY_BE_EMPTY or is_a_collection):
            hint = "join conditions with `and`" if isinstance(node, e.Items) else "compare it with something"
            self._refuse(f"{quoted(show(node))} is no condition, and its truth never varies; {hint}")
        return node

    def equals(self, left: e.Node, right: e.Node, scope: Locals) -> tuple[e.Node, e.Node]:
        right = self._read_as(right, self._type(left, scope), scope)
        left = self._read_as(left, self._type(right, scope), scope)
        self._require_match(left, self._type(left, scope), quoted(show(right)), self._type(right, scope))
        return left, right

    def _require_match(self, left: e.Node, one: Type, shown: str, other: Type) -> None:
        if _can_be_equal(one, other):
            return
        hint = "compare like with like"
        if {"none"} in (one, other) and "controller" in self._expression.text:
            hint = "off the battlefield and the stack nothing has a controller, so ask for its `owner`"
        elif "number" in one | other and (one | other) & {"text", "boolean"}:
            hint = "write a number without quotes" if "text" in one | other else "compare a number with a number"
        unlike = f"{quoted(show(left))} is {_in_words(one)} and {shown} is {_in_words(other)}"
        self._refuse(f"{unlike}, which are never equal; {hint}")

    def _contains(self, op: str, part: e.Node, whole: e.Node, scope: Locals) -> e.Node:
        if isinstance(whole, e.Items):
            pairs = [self.equals(part, item, scope) for item in whole.items]
            return e.Compare(op, pairs[0][0] if pairs else part, e.Items(tuple(item for _, item in pairs)))
        kind = self._type(whole, scope)
        if not kind <= _TEXTS:
            if all(isinstance(sort, str) for sort in kind):
                self._refuse(f"`{op}` needs a list or text, but {quoted(show(whole))} is {_in_words(kind)}")
            part = self._read_as(part, _items(kind), scope)
            self._require_match(part, self._type(part, scope), f"each of {quoted(show(whole))}", _items(kind))
            return e.Compare(op, part, whole)
        part, whole = self.equals(part, whole, scope)
        if not (kind | self._type(part, scope)) & {"colors", "mana types"}:
            return e.Compare(op, part, whole)
        if part == e.Const(""):
            self._refuse('to say that there is no colour, compare with `== ""`')
        if isinstance(part, e.Const) and len(str(part.value)) == 1:
            return e.Compare(op, part, whole)
        # White and green are among WUG, though not side by side.
        each = e.Generator(e.Compare("in", e.Local("_letter"), whole), (e.Loop("_letter", part, ()),))
        return e.Call("all", (each,)) if op == "in" else e.Unary("not", e.Call("all", (each,)))

    def _read_as(self, node: e.Node, wanted: Type, scope: Locals) -> e.Node:
        """The node, with what is written out in it read as a value of that type."""
        match node:
            case e.Const(str(text)):
                return self._text_as(text, wanted)
            case e.Const(int(number)) if number in (0, 1) and wanted == {"boolean"}:
                return e.Const(bool(number))
            case e.If(test, then, otherwise):
                return e.If(test, self._read_as(then, wanted, scope), self._read_as(otherwise, wanted, scope))
            case e.Items(items) if not all(isinstance(sort, str) for sort in wanted):
                rows = [sort.items for sort in wanted if isinstance(sort, _Row) and len(sort.items) == len(items)]
                kinds = [frozenset().union(*column) for column in zip(*rows, strict=True)] if rows else None
                pairs = zip(items, kinds or [_items(wanted)] * len(items), strict=True)
                return e.Items(tuple(self._read_as(item, kind, scope) for item, kind in pairs))
            case e.Binary("+") if wanted & {"colors", "mana types"}:
                written = "".join(dict.fromkeys(_texts_joined(node).upper()))
                if _letters_in(written) != written:
                    self._refuse(f"join the letters in the order {MANA_TYPES}")
        return node

    def _text_as(self, text: str, wanted: Type) -> e.Node:
        if wanted == _KIND:
            return e.Const(read_counter_kind(text, self._expression.place))
        sorts = wanted & (_TEXTS | {"player"})
        if sorts == {"player"}:
            found = self._names.find(text)
            if not found or found[1] != "player":
                hint = suggestion(text, self._names.spellings("player"), "name an object by its alias, without quotes")
                self._refuse(f"the text {quoted(text)} names no player{hint}")
            return found[0]
        if sorts == {"zone"}:
            if text.casefold() not in _ALL_ZONES:
                hint = suggestion(text, _ALL_ZONES, f"there are {', '.join(_ALL_ZONES)}")
                self._refuse(f"unknown zone {quoted(text)}{hint}")
            return e.Const(text.casefold())
        return e.Const(self._letters(text, sorts) if sorts and sorts <= _LETTERS else text)

    def _letters(self, text: str, sorts: Type) -> str:
        letters = _letters_in(text)
        if sorts == {"colors"} and letters == "C":
            return ""
        allowed = COLORS if sorts == {"colors"} else MANA_TYPES
        is_repeated = letters is not None and len(set(letters)) < len(letters) and "pool" not in sorts
        if letters is None or is_repeated or not set(letters) <= set(allowed):
            self._refuse(f'{quoted(text)} is no way to write {_in_words(sorts)}; use the letters {allowed}, like "WG"')
        return letters
