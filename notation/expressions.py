"""Expressions as trees. Every name in one is already resolved, and every field and call is known to exist.

`notation.parsing` makes them from text. Nothing here or there ever runs what the user wrote.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from apnap.notation.places import Place


@dataclass(frozen=True, slots=True)
class Const:
    value: int | bool | str | None


@dataclass(frozen=True, slots=True)
class Var:
    """A `for_all` variable, spelt as it was declared. One that ranges over cards has a card's name as its value."""

    name: str


@dataclass(frozen=True, slots=True)
class Player:
    """A player of the `players` list, spelt as there."""

    name: str


@dataclass(frozen=True, slots=True)
class Alias:
    """The object that the board calls so, spelt as there."""

    name: str


@dataclass(frozen=True, slots=True)
class Local:
    """A name that an enclosing generator binds."""

    name: str


@dataclass(frozen=True, slots=True)
class Global:
    """`player_count` or `game_drawn`."""

    name: str


@dataclass(frozen=True, slots=True)
class Field:
    """`of.name`"""

    of: Node
    name: str


@dataclass(frozen=True, slots=True)
class Method:
    """`of.name(args)`: one of OBJECT_METHODS or PLAYER_METHODS."""

    of: Node
    name: str
    args: tuple[Node, ...]


@dataclass(frozen=True, slots=True)
class Call:
    """min, max, len, implies, any, all, sum, seat or players with `args`; objects or count with `keywords` only.

    min and max take several numbers or one collection; len, any, all and sum take one collection.
    """

    name: str
    args: tuple[Node, ...] = ()
    keywords: tuple[tuple[str, Node], ...] = ()


@dataclass(frozen=True, slots=True)
class Unary:
    """`op` is `not` or `-`."""

    op: str
    operand: Node


@dataclass(frozen=True, slots=True)
class Binary:
    """`op` is one of `+ - * // %`."""

    op: str
    left: Node
    right: Node


@dataclass(frozen=True, slots=True)
class Compare:
    """`op` is one of `== != < <= > >=`, `in` and `not in`. A chain of comparisons is read as their conjunction."""

    op: str
    left: Node
    right: Node


@dataclass(frozen=True, slots=True)
class Logic:
    """`op` is `and` or `or`. Later operands are not looked at once the result is known."""

    op: str
    operands: tuple[Node, ...]


@dataclass(frozen=True, slots=True)
class If:
    test: Node
    then: Node
    otherwise: Node


@dataclass(frozen=True, slots=True)
class Items:
    """A tuple or a list: the two mean the same."""

    items: tuple[Node, ...]


@dataclass(frozen=True, slots=True)
class Loop:
    """`for name in source if condition ...`"""

    name: str
    source: Node
    conditions: tuple[Node, ...]


@dataclass(frozen=True, slots=True)
class Generator:
    """A generator or a list comprehension. The first loop is the outermost."""

    element: Node
    loops: tuple[Loop, ...]


Node: TypeAlias = (
    Const | Var | Player | Alias | Local | Global | Field | Method | Call
    | Unary | Binary | Compare | Logic | If | Items | Generator
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Expression:
    """A tree, with the text that it was read from."""

    text: str
    tree: Node
    place: Place

    def __str__(self) -> str:
        return self.text


class Signature(NamedTuple):
    least: int
    most: int
    result: str


# The kinds of value are number, boolean, text, player, object, list, and "" for one that may be any of those.
OBJECT_FIELDS = {
    "zone": "text",
    "name": "text",
    "controller": "player",
    "owner": "player",
    "tapped": "boolean",
    "token": "boolean",
    "face_down": "boolean",
    "power": "number",
    "toughness": "number",
    "mana_value": "number",
    "x": "number",
    "damage": "number",
    "attached_to": "",
    "attacking": "",
    "blocking": "list",
    "colors": "text",
    "could_produce": "text",
    "new_object": "boolean",
    "triggered": "number",
    "ring_bearer": "boolean",
    "solved": "boolean",
    "prepared": "boolean",
    "doors_unlocked": "number",
    "times_mutated": "number",
    "protector": "player",
}
OBJECT_METHODS = {
    "counters": Signature(1, 1, "number"),
    "is_a": Signature(1, 1, "boolean"),
    "has": Signature(1, 1, "boolean"),
    "visible_to": Signature(1, 1, "boolean"),
}
PRINTED = ("power", "toughness", "mana_value", "colors", "is_a", "has")  # what an `any` variable can be asked
PLAYER_FIELDS = {
    "life": "number",
    "poison": "number",
    "in_game": "boolean",
    "won": "boolean",
    "pool": "text",
    "monarch": "boolean",
    "initiative": "boolean",
}
PLAYER_METHODS = {
    "mana": Signature(0, 1, "number"),
    "counters": Signature(1, 1, "number"),
    "commander_damage": Signature(1, 1, "number"),
    "is_in": Signature(1, 1, "boolean"),
    "completed": Signature(1, 1, "boolean"),
}
GLOBALS = {"player_count": "number", "game_drawn": "boolean"}
FUNCTIONS = {
    "min": Signature(1, 100, "number"),
    "max": Signature(1, 100, "number"),
    "len": Signature(1, 1, "number"),
    "implies": Signature(2, 2, "boolean"),
    "any": Signature(1, 1, "boolean"),
    "all": Signature(1, 1, "boolean"),
    "sum": Signature(1, 1, "number"),
    "seat": Signature(1, 1, "number"),
    "players": Signature(0, 0, "list"),
    "objects": Signature(0, 0, "list"),
    "count": Signature(0, 0, "number"),
    "times": Signature(1, 1, "number"),
}
TIMED = {  # what `times` can count
    "enters": "creatures that have entered",
    "dies": "creatures that have died",
    "cast": "spells that have been cast",
    "draw": "cards that have been drawn",
    "untap": "permanents that have become untapped",
    "combat": "combat phases that have begun",
    "extra_turn": "extra turns that have begun",
}
FILTERS = {
    "zone": "text",
    "name": "text",
    "controller": "player",
    "owner": "player",
    "type": "text",
    "tapped": "boolean",
    "token": "boolean",
}


def map_children(node: Node, change: Callable[[Node], Node]) -> Node:
    """The node with `change` applied to each node directly below it."""

    def each(nodes: tuple[Node, ...]) -> tuple[Node, ...]:
        return tuple(map(change, nodes))

    match node:
        case Field(of, name):
            return Field(change(of), name)
        case Method(of, name, args):
            return Method(change(of), name, each(args))
        case Call(name, args, keywords):
            return Call(name, each(args), tuple((key, change(value)) for key, value in keywords))
        case Unary(op, operand):
            return Unary(op, change(operand))
        case Binary(op, left, right) | Compare(op, left, right):
            return type(node)(op, change(left), change(right))
        case Logic(op, operands):
            return Logic(op, each(operands))
        case If(test, then, otherwise):
            return If(change(test), change(then), change(otherwise))
        case Items(items):
            return Items(each(items))
        case Generator(element, loops):
            changed = tuple(Loop(loop.name, change(loop.source), each(loop.conditions)) for loop in loops)
            return Generator(change(element), changed)
    return node


def walk(node: Node) -> Iterator[Node]:
    """The node and all below it."""
    waiting = [node]

    def note(child: Node) -> Node:
        waiting.append(child)
        return child

    while waiting:
        current = waiting.pop()
        yield current
        if type(current) is Field:  # the commonest, and `map_children` would build it anew
            waiting.append(current.of)
        elif not isinstance(current, (Const, Var, Player, Alias)):
            map_children(current, note)
