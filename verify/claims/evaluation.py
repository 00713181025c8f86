"""Expressions evaluated in a game, as part of a run: reading the game may fork."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial, reduce
from typing import TypeAlias, TypeVar

from apnap.cards.names import fold
from apnap.game.core import herds, seating
from apnap.game.game import Game
from apnap.model import terms
from apnap.model.objects import counters_of
from apnap.model.terms import BoolTerm, IntTerm, Num, Term, Truth
from apnap.notation import expressions as e
from apnap.notation.places import Misread, quoted
from apnap.verify.budget import Budget
from apnap.verify.claims import fields
from apnap.verify.claims.values import (
    Bag,
    Fails,
    PoolText,
    Thing,
    Value,
    amounts_in,
    equal,
    items,
    kind_of,
    number,
    player,
    truth,
)

Scope: TypeAlias = "Mapping[str, Value]"
_T = TypeVar("_T")


class Evaluator:
    """Its public methods take a part of a scenario, which may be a plain value, and raise `Invalid` if it fails."""

    def __init__(self, game: Game, variables: Scope, budget: Budget) -> None:
        self._game = game
        self._explorer = game.explorer
        self._variables = variables
        self._budget = budget

    def frozen(self) -> Evaluator:
        """One that reads the game as it is now, whatever then happens."""
        return self.of(self._game.fork())

    def of(self, game: Game) -> Evaluator:
        return Evaluator(game, self._variables, self._budget)

    def read(self, expression: e.Expression, convert: Callable[[Value], _T]) -> _T:
        try:
            return convert(self._value(expression.tree, {}))
        except Fails as failure:
            raise Misread(expression.place, f"{quoted(expression.text)} fails: {failure}") from None

    def value(self, expression: e.Expression) -> Value:
        return self.read(expression, lambda value: value)

    def truth(self, written: bool | e.Expression) -> Truth:
        return self.read(written, truth) if isinstance(written, e.Expression) else written

    def flag(self, written: bool | e.Expression) -> bool:
        return self._explorer.branch(self.truth(written))

    def number(self, written: int | e.Expression) -> Num:
        return self.read(written, number) if isinstance(written, e.Expression) else written

    def plain_number(self, written: int | e.Expression) -> int:
        return self._explorer.concrete(self.number(written))

    def amount(self, written: int | e.Expression) -> Num:
        """A number that may not be negative."""
        amount = self.number(written)
        if isinstance(written, e.Expression) and self._explorer.branch(terms.lt(amount, 0)):
            raise Misread(written.place, f"{quoted(written.text)} is negative on some board, and may not be")
        return amount

    def player(self, written: str | e.Expression) -> str:
        return self.read(written, player) if isinstance(written, e.Expression) else written

    def text(self, written: str | e.Expression) -> str:
        return self.read(written, self._text) if isinstance(written, e.Expression) else written

    def _text(self, value: Value) -> str:
        if isinstance(value, PoolText):
            return value.spelt(self._explorer.concrete)
        if not isinstance(value, str):
            raise Fails(f"text is needed, not {kind_of(value)}")
        return value

    def _items(self, value: Value) -> tuple[Value, ...]:
        return tuple(self._text(value)) if isinstance(value, str | PoolText) else items(value)

    def _value(self, node: e.Node, scope: Scope) -> Value:
        match node:
            case e.Compare("==" | "!=" as op, e.Field(of, "name"), e.Const(str(name))):
                is_named = fields.is_named(self._game, self._value(of, scope), name)
                return is_named if op == "==" else terms.not_(is_named)
            case e.Compare(op, left, right):
                return self._compare(op, self._value(left, scope), self._value(right, scope))
            case e.Const(constant):
                return constant
            case e.Field(of, name):
                return fields.field(self._game, self._value(of, scope), name)
            case e.Alias(name):
                return fields.aliased(self._game, name)
            case e.Player():
                return node
            case e.Var(name):
                return self._variables[name]
            case e.Local(name):
                return scope[name]
            case e.Global(name):
                return self._game.state.player_count if name == "player_count" else self._game.state.drawn
            case e.Method(of, name, args):
                return fields.method(self._game, self._value(of, scope), name, [self._value(a, scope) for a in args])
            case e.Call():
                return self._call(node, scope)
            case e.Unary(op, operand):
                value = self._value(operand, scope)
                return terms.not_(truth(value)) if op == "not" else -number(value)
            case e.Binary(op, left, right):
                return self._arithmetic(op, self._value(left, scope), self._value(right, scope))
            case e.Logic(op, operands):
                return self._logic(op == "or", [partial(self._value, operand, scope) for operand in operands])
            case e.If():
                return self._conditional(node, scope)
            case e.Items(parts):
                return tuple([self._value(part, scope) for part in parts])
            case e.Generator(element, loops):
                unordered: list[bool] = []
                found = [self._value(element, inner) for inner in self._scopes(loops, scope, self._value, unordered)]
                return Bag(found) if any(unordered) else tuple(found)

    def _in_any_order(self, node: e.Node, scope: Scope) -> Value:
        """For a reader that ignores order: putting players in theirs would fork on every seating."""
        match node:
            case e.Call("players"):
                return Bag(map(e.Player, fields.everyone(self._game)))
            case e.Generator(element, loops):
                return Bag(self._value(element, inner) for inner in self._scopes(loops, scope, self._in_any_order, []))
        return self._value(node, scope)

    def _treats_alike(self, source: e.Generator) -> bool:
        """Whether it cannot tell apart the members of a herd, or the players who have no name, as it runs over them."""
        first, *others = source.loops
        nodes = [node for part in (source.element, *first.conditions) for node in e.walk(part)]
        if not others and isinstance(first.source, e.Call) and first.source.name == "objects":
            return not any(isinstance(node, e.Call) and node.name == "objects" for node in nodes)
        if others or first.source != e.Call("players") or not seating.are_many(self._game):
            return False
        return all(map(_is_blind, nodes))

    def _with_others(self, node: e.Node, scope: Scope) -> Value:
        if isinstance(node, e.Call) and node.name == "objects":
            return fields.objects(self._game, self._filters(node, scope), as_kinds=True)
        return Bag(map(e.Player, seating.with_others(self._game)))

    def _filters(self, call: e.Call, scope: Scope) -> dict[str, Value]:
        return {key: self._value(node, scope) for key, node in call.keywords}

    def _weight(self, member: Value) -> Num:
        if isinstance(member, Thing) and not isinstance(member.oid, str):
            return herds.size(self._game.obj(member.oid))
        return seating.unnamed(self._game) if player(member) == seating.OTHERS else 1

    def _scopes(
        self, loops: tuple[e.Loop, ...], scope: Scope, read: Callable[[e.Node, Scope], Value], unordered: list[bool]
    ) -> Iterator[Scope]:
        """`unordered` learns, of each source, whether its order means nothing."""
        if not loops:
            yield scope
            return
        source = self._items(read(loops[0].source, scope))
        unordered.append(isinstance(source, Bag))
        for item in source:
            self._budget.seconds_left()
            inner = {**scope, loops[0].name: item}
            if all(self._explorer.branch(truth(self._value(test, inner))) for test in loops[0].conditions):
                yield from self._scopes(loops[1:], inner, read, unordered)

    def _logic(self, decisive: bool, operands: Iterable[Callable[[], Value]]) -> Value:
        """`or` if `decisive`, else `and`. An operand fails only on the boards on which it would be looked at."""
        pending: list[Truth] = []
        connect = terms.any_of if decisive else terms.all_of
        value: Value = not decisive
        for operand in operands:
            try:
                value = operand()
            except Fails:
                if self._explorer.branch(connect(pending)) == decisive:
                    return decisive
                raise
            if isinstance(value, BoolTerm):
                pending.append(value)
            elif self._explorer.branch(truth(value)) == decisive:
                break
        if isinstance(value, bool | BoolTerm):
            return connect([*pending, value])
        return decisive if self._explorer.branch(connect(pending)) == decisive else value

    def _conditional(self, node: e.If, scope: Scope) -> Value:
        test = truth(self._value(node.test, scope))
        if isinstance(test, Term):
            try:
                then, otherwise = self._value(node.then, scope), self._value(node.otherwise, scope)
            except Fails:
                then = otherwise = None  # whether it matters is for the fork below to tell
            if isinstance(then, bool | BoolTerm) and isinstance(otherwise, bool | BoolTerm):
                return terms.either(test, then, otherwise)
            if isinstance(then, int | IntTerm) and isinstance(otherwise, int | IntTerm):
                return terms.ite(test, number(then), number(otherwise))
        return self._value(node.then if self._explorer.branch(test) else node.otherwise, scope)

    def _arithmetic(self, op: str, one: Value, other: Value) -> Value:
        if op == "*" and isinstance(other, str):
            one, other = other, one
        if op == "*" and isinstance(one, str) and (mana := amounts_in(one)) and len(set(one)) == 1:
            return PoolText(tuple(amount * terms.greatest(number(other), 0) for amount in mana))
        if op == "+" and isinstance(one, str | PoolText):
            return self._text(one) + self._text(other)
        left, right = number(one), number(other)
        if op in ("+", "-", "*"):
            return left + right if op == "+" else left - right if op == "-" else left * right
        divisor = self._explorer.concrete(right)
        if divisor == 0:
            raise Fails("it divides by zero")
        return terms.floor_div(left, divisor) if op == "//" else terms.modulo(left, divisor)

    def _compare(self, op: str, left: Value, right: Value) -> Truth:
        if op in ("==", "!="):
            return equal(left, right) if op == "==" else terms.not_(equal(left, right))
        if op in ("in", "not in"):
            return self._contains(right, left) if op == "in" else terms.not_(self._contains(right, left))
        return terms.COMPARISONS[op](number(left), number(right))

    def _contains(self, whole: Value, part: Value) -> Truth:
        if isinstance(whole, PoolText) and isinstance(part, str | PoolText) and (wanted := amounts_in(part)):
            return terms.all_of(map(terms.ge, whole.amounts, wanted))
        if isinstance(whole, str | PoolText):
            return fold(self._text(part)) in fold(self._text(whole))
        return terms.any_of(equal(part, item) for item in items(whole))

    def _call(self, call: e.Call, scope: Scope) -> Value:
        game, name = self._game, call.name
        if name in ("objects", "count"):
            return (fields.objects if name == "objects" else fields.count)(game, self._filters(call, scope))
        if name == "len" and isinstance(listed := call.args[0], e.Call) and listed.name == "objects":
            return fields.count(game, self._filters(listed, scope))
        if name == "implies":
            premise, conclusion = call.args
            return truth(self._value(e.Logic("or", (e.Unary("not", premise), conclusion)), scope))
        if name in ("any", "all") and isinstance(source := call.args[0], e.Generator):
            return self._quantified(name == "any", source, scope)
        if name == "len" and call.args[0] == e.Call("players"):
            return game.state.player_count
        if name == "sum" and isinstance(source := call.args[0], e.Generator) and self._treats_alike(source):
            return terms.total(
                number(self._value(source.element, inner)) * self._weight(inner[source.loops[0].name])
                for inner in self._scopes(source.loops, scope, self._with_others, [])
            )
        args = [self._in_any_order(arg, scope) for arg in call.args]
        match name:
            case "players":
                return tuple(e.Player(game.player_at(seat)) for seat in range(len(fields.everyone(game))))
            case "times":
                return counters_of(game.state.times, self._text(args[0]))
            case "seat":
                return game.side(player(args[0])).seat
            case "len":
                return terms.total(args[0].amounts) if isinstance(args[0], PoolText) else len(self._items(args[0]))
            case "sum":
                return terms.total(map(number, items(args[0])))
            case "any" | "all":
                return (terms.any_of if name == "any" else terms.all_of)(map(truth, items(args[0])))
        numbers = [number(value) for value in (items(args[0]) if len(args) == 1 else args)]
        if not numbers:
            raise Fails(f"it takes the {name} of nothing")
        return reduce(terms.least if name == "min" else terms.greatest, numbers)

    def _quantified(self, decisive: bool, source: e.Generator, scope: Scope) -> Truth:
        """`any` or `all`. Objects have no order, so an element that fails matters only if no other one decides."""
        connect = terms.any_of if decisive else terms.all_of
        found: list[Truth] = []
        failure = None
        read = self._with_others if self._treats_alike(source) else self._in_any_order
        for inner in self._scopes(source.loops, scope, read, []):
            try:
                found.append(truth(self._value(source.element, inner)))
            except Fails as error:
                failure = error
            if found and found[-1] is decisive:
                return decisive
        if failure and self._explorer.branch(connect(found)) != decisive:
            raise failure
        return connect(found)


def _is_blind(node: e.Node) -> bool:
    """Whether this part of an expression needs no seat of, and no list of, the players who have no name."""
    if not isinstance(node, e.Call):
        return True
    if node.name in ("objects", "count"):
        filters = dict(node.keywords)
        zone = filters.get("zone", e.Const("battlefield"))
        is_open = isinstance(zone, e.Const) and str(zone.value).lower() not in ("hand", "library", "graveyard")
        return is_open or isinstance(filters.get("owner"), e.Local | e.Var)
    return node.name != "players" and (node.name != "seat" or isinstance(node.args[0], e.Var))
