"""One board of a family: the scenario with its variables replaced by values."""

from __future__ import annotations

import operator
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

from apnap.model.mana import MANA_TYPES
from apnap.notation import expressions as e
from apnap.notation.places import Misread, quoted
from apnap.notation.printing import show
from apnap.notation.scenario import (
    SIDE_NUMBERS,
    SIDE_TALLIES,
    CardName,
    Claim,
    CustomCard,
    Entry,
    Forces,
    Ref,
    Scenario,
    Side,
    Step,
)

Binding: TypeAlias = int | bool | str | CustomCard

_OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": operator.floordiv,
    "%": operator.mod,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "in": lambda item, items: item in items,
    "not in": lambda item, items: item not in items,
}
_FUNCTIONS: dict[str, Callable[..., Any]] = {"min": min, "max": max, "len": len, "any": any, "all": all, "sum": sum}
_ENTRY_VALUES = (
    *("card", "copies", "owner", "tapped", "token", "commander", "sick", "damage", "chosen", "timestamp"),
    *("counters", "ignore_text", "casts", "ring_bearer", "solved", "prepared", "protector"),
)
_SIDE_VALUES = ("player", "mana", "monarch", "initiative", *SIDE_NUMBERS, *SIDE_TALLIES)
_STEP_VALUES = ("by", "x", "modes", "ability", "amount", "turn", "resolve", "hold", "illegal", "turn_of")
_STEP_REFS = ("subjects", "targets", "pay", "source", "pairs")
_UNSTAMPED = ("hand", "library")  # a card gets a new timestamp as it leaves these, and nothing reads the old one


def bind(scenario: Scenario, bindings: Mapping[str, Binding], seating: Sequence[str]) -> Scenario:
    """The scenario of the one board that `bindings` pick. It has no variables and no `given`.

    `seating` names every player, in turn order; the first is active unless the scenario says who is. A player variable
    is bound to one of those names, a card variable to a card's name, and an `any` variable to a `CustomCard`.
    """
    board = _Board(scenario, bindings, tuple(seating))
    made = {value.name: value for value in bindings.values() if isinstance(value, CustomCard)}
    return scenario._replace(
        players=board.seating,
        active=None if board.active == board.seating[0] else board.active,
        turn=board.value(scenario.turn),
        variables=(),
        given=(),
        cards=(*scenario.cards, *made.values()),
        board=_merged([board.side(side) for side in scenario.board]),
        play=tuple(map(board.step, scenario.play)),
        claims=tuple(
            Claim(claim.kind, board.rewritten(claim.expression), tuple(map(board.rewritten, claim.values)))
            for claim in scenario.claims
        ),
        forces=tuple(Forces(board.value(claim.by), board.rewritten(claim.that)) for claim in scenario.forces),
        observe=tuple(map(board.rewritten, scenario.observe)),
        name_lists=(),
    )


class _Board:
    def __init__(self, scenario: Scenario, bindings: Mapping[str, Binding], seating: tuple[str, ...]) -> None:
        self.seating = seating
        self.nodes: dict[str, e.Const | e.Player] = {}
        self.cards = {name: value for name, value in bindings.items() if isinstance(value, CustomCard)}
        for variable in scenario.variables:
            value = bindings[variable.name]
            value = value.name if isinstance(value, CustomCard) else value
            self.nodes[variable.name] = e.Player(str(value)) if variable.kind == "player" else e.Const(value)
        self.active = seating[0]
        self.active = self.value(scenario.active) or seating[0]

    def substituted(self, node: e.Node) -> e.Node:
        if isinstance(node, e.Field | e.Method) and isinstance(node.of, e.Var) and node.of.name in self.cards:
            asked = self.evaluate(self.substituted(node.args[0]), {}) if isinstance(node, e.Method) else ""
            return e.Const(_printed(self.cards[node.of.name], node.name, " ".join(asked.lower().split())))
        return self.nodes[node.name] if isinstance(node, e.Var) else e.map_children(node, self.substituted)

    def rewritten(self, expression: e.Expression) -> e.Expression:
        tree = self.substituted(expression.tree)
        return expression if tree == expression.tree else e.Expression(show(tree), tree, expression.place)

    def computed(self, expression: e.Expression) -> Any:
        try:
            return self.evaluate(self.substituted(expression.tree), {})
        except (ArithmeticError, TypeError, ValueError) as error:
            raise Misread(expression.place, f"{quoted(expression.text)} has no value on some board: {error}") from None

    def evaluate(self, node: e.Node, bound: Mapping[str, Any]) -> Any:
        """Players and aliases are their own values."""

        def value(child: e.Node) -> Any:
            return self.evaluate(child, bound)

        match node:
            case e.Const(constant):
                return constant
            case e.Player() | e.Alias():
                return node
            case e.Local(name):
                return bound[name]
            case e.Global("player_count"):
                return len(self.seating)
            case e.Call("seat", (player,)):
                return self.by_seat().index(value(player))
            case e.Call("players"):
                return self.by_seat()
            case e.Call("implies", (premise, conclusion)):
                return not value(premise) or bool(value(conclusion))
            case e.Call(name, args) if name in _FUNCTIONS:
                return _FUNCTIONS[name](*map(value, args))
            case e.Unary(op, operand):
                return not value(operand) if op == "not" else -value(operand)
            case e.Binary(op, left, right):
                return _OPERATORS[op](operator.index(value(left)), operator.index(value(right)))
            case e.Compare(op, left, right):
                return _OPERATORS[op](_folded(value(left)), _folded(value(right)))
            case e.Logic(op, operands):
                return (all if op == "and" else any)(map(value, operands))
            case e.If(test, then, otherwise):
                return value(then if value(test) else otherwise)
            case e.Items(items):
                return tuple(map(value, items))
            case e.Generator(element, loops):
                scopes = [bound]
                for loop in loops:
                    scopes = [{**old, loop.name: item} for old in scopes for item in self.evaluate(loop.source, old)]
                    scopes = [new for new in scopes if all(self.evaluate(test, new) for test in loop.conditions)]
                return tuple(self.evaluate(element, scope) for scope in scopes)
        raise ValueError("it depends on the game")

    def by_seat(self) -> tuple[e.Player, ...]:
        first = self.seating.index(self.active)
        return tuple(map(e.Player, self.seating[first:] + self.seating[:first]))

    def value(self, written: Any) -> Any:
        """A number, a flag, a name or a tuple of those, with no expression left in it."""
        if isinstance(written, tuple):
            return tuple(map(self.value, written))
        result = self.computed(written) if isinstance(written, e.Expression) else written
        return result.name if isinstance(result, e.Player) else result

    def ref(self, written: Ref | tuple[Any, ...] | None) -> Any:
        if isinstance(written, tuple):
            return tuple(map(self.ref, written))
        result = self.computed(written) if isinstance(written, e.Expression) else written
        return CardName(result) if isinstance(result, str) else result

    def side(self, side: Side) -> Side:
        return side._replace(
            **{field: self.value(getattr(side, field)) for field in _SIDE_VALUES},
            zones=tuple((zone, tuple(map(self.entry, entries))) for zone, entries in side.zones),
        )

    def entry(self, entry: Entry) -> Entry:
        values = {field: self.value(getattr(entry, field)) for field in _ENTRY_VALUES}
        refs = {field: self.ref(getattr(entry, field)) for field in ("attached", "exiled_with", "beneath")}
        return entry._replace(**values, **refs)

    def step(self, step: Step) -> Step:
        return step._replace(
            **{field: self.value(getattr(step, field)) for field in _STEP_VALUES},
            **{field: self.ref(getattr(step, field)) for field in _STEP_REFS},
            steps=tuple(map(self.step, step.steps)),
            checks=tuple(map(self.rewritten, step.checks)),
            or_when=step.or_when and self.rewritten(step.or_when),
        )


def _printed(card: CustomCard, member: str, asked: str) -> int | bool | str | None:
    """Of a card that was made for an `any` variable, whose cost is generic and whose text is one keyword a line."""
    if member == "is_a":
        return set(asked.split()) <= set(card.type.lower().split())
    if member == "has":
        return any(asked in (line, line.partition(" from ")[0]) for line in card.text.lower().splitlines())
    if member == "colors":
        return card.colors or ""
    number = card.cost.strip("{}") or "0" if member == "mana_value" else getattr(card, member)
    return None if number is None else int(number)


def _folded(value: Any) -> Any:
    """Names match in any letter case."""
    if isinstance(value, tuple):
        return tuple(map(_folded, value))
    return value.casefold() if isinstance(value, str) else value


def _merged(sides: list[Side]) -> tuple[Side, ...]:
    """One side a player. Where that moves an entry past another, timestamps are spelt out to keep their order."""
    by_player: dict[object, Side] = {}
    for side in sides:
        by_player[side.player] = _joined(by_player[side.player], side) if side.player in by_player else side
    listed = [(zone, entry) for side in by_player.values() for zone, entries in side.zones for entry in entries]
    stamped = [entry for zone, entry in listed if zone not in _UNSTAMPED]
    by_age = sorted(stamped, key=_age)
    stamps = {} if by_age == stamped else {entry.order: rank for rank, entry in enumerate(by_age, 1)}
    orders = {entry.order: order for order, (_, entry) in enumerate(listed, 1)}

    def renumbered(entries: tuple[Entry, ...]) -> tuple[Entry, ...]:
        return tuple(entry._replace(order=orders[entry.order], timestamp=stamps.get(entry.order)) for entry in entries)

    return tuple(
        side._replace(zones=tuple((zone, renumbered(entries)) for zone, entries in side.zones))
        for side in by_player.values()
    )


def _age(entry: Entry) -> tuple[int, int]:
    return entry.timestamp if isinstance(entry.timestamp, int) else entry.order, entry.order


def _joined(first: Side, second: Side) -> Side:
    def agreed(field: str, one: Any, other: Any) -> Any:
        if len({one, other} - {None}) > 1:
            raise Misread(second.place, f"two sides are one player's on some board, but differ in `{field}`")
        return other if one is None else one

    stated = {field: agreed(field, getattr(first, field), getattr(second, field)) for field in SIDE_NUMBERS}
    for field in SIDE_TALLIES:
        one, other = dict(getattr(first, field)), dict(getattr(second, field))
        stated[field] = tuple((key, agreed(field, one.get(key), other.get(key))) for key in one | other)
    is_enough = agreed("mana", *(side.enough_mana or (False if side.mana else None) for side in (first, second)))
    pool: dict[str, Any] = {}
    for kind, amount in (*first.mana, *second.mana):
        pool[kind] = pool.get(kind, 0) + amount
    zones = dict(first.zones)
    for zone, entries in second.zones:
        zones[zone] = zones.get(zone, ()) + entries
    return first._replace(
        **stated,
        enough_mana=bool(is_enough),
        monarch=first.monarch or second.monarch,
        initiative=first.initiative or second.initiative,
        room=agreed("room", first.room, second.room),
        completed=first.completed + second.completed,
        mana=tuple((kind, pool[kind]) for kind in MANA_TYPES if kind in pool),
        lasting_mana=tuple((Counter(dict(first.lasting_mana)) + Counter(dict(second.lasting_mana))).items()),
        zones=tuple(zones.items()),
    )
