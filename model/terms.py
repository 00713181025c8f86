"""Values that are plain or symbolic: booleans and integers.

Terms are interned, so identity is structural equality. Integers stay in affine normal form, and everything folds
to a plain `int` or `bool` whenever it can: a concrete board never builds a term. `if`, `==` and `<` on a term raise,
so a branch that rule code forgot to fork on is an error and never a wrong proof. Use `eq`, `lt`, ... and
`Explorer.branch`; use `same` to compare structure.
"""

from __future__ import annotations

import itertools
import math
import operator
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NoReturn, TypeAlias, TypeVar
from weakref import WeakValueDictionary


class MissedBranch(TypeError):
    """A symbolic value was used as if it were plain."""

    def __str__(self) -> str:  # only on demand: `same` catches these by the thousand, and a term can be huge in print
        return f"the symbolic value {self.args[0]!r} was used as a plain one"


class Term:
    """A node: `op` applied to `args`.

    Integer ops: `int` (name), `sum` (constant, then factor and atom in turn), `ite`, `mul`, and `div` (by a positive
    constant, rounding down). Boolean ops: `bool` (name), `le` and `eq` (of one integer, against 0), `not`, `and`, `or`.
    """

    __slots__ = ("__weakref__", "args", "op", "serial")
    op: str
    args: tuple[Any, ...]
    serial: int

    def _refuse(self, *_: object) -> NoReturn:
        raise MissedBranch(self)

    __bool__ = __index__ = __lt__ = __le__ = __gt__ = __ge__ = _refuse

    def __eq__(self, other: object) -> NoReturn:
        self._refuse()

    def __hash__(self) -> int:
        return id(self)

    def __repr__(self) -> str:
        return show(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuild, (self.op, self.args)


class IntTerm(Term):
    __slots__ = ()

    def __add__(self, other: Num) -> Num:
        return _affine(((1, self), (1, other)))

    __radd__ = __add__

    def __sub__(self, other: Num) -> Num:
        return _affine(((1, self), (-1, other)))

    def __rsub__(self, other: Num) -> Num:
        return _affine(((-1, self), (1, other)))

    def __neg__(self) -> Num:
        return _affine(((-1, self),))

    def __mul__(self, other: Num) -> Num:
        if isinstance(other, int):
            return _affine(((other, self),))
        return _intern(IntTerm, "mul", tuple(sorted((self, other), key=_serial)))

    __rmul__ = __mul__


class BoolTerm(Term):
    __slots__ = ()


Num: TypeAlias = "int | IntTerm"
Truth: TypeAlias = "bool | BoolTerm"
_T = TypeVar("_T", bound=Term)

_table: WeakValueDictionary[tuple[Any, ...], Any] = WeakValueDictionary()
_serials = itertools.count()
_serial = operator.attrgetter("serial")


def _intern(kind: type[_T], op: str, args: tuple[Any, ...]) -> _T:
    key = (op, *[(arg.serial,) if isinstance(arg, Term) else arg for arg in args])
    term: _T | None = _table.get(key)
    if term is None:
        term = kind()
        term.op, term.args, term.serial = op, args, next(_serials)
        _table[key] = term
    return term


def int_var(name: str) -> IntTerm:
    return _intern(IntTerm, "int", (name,))


def bool_var(name: str) -> BoolTerm:
    return _intern(BoolTerm, "bool", (name,))


def linear_parts(value: Num) -> tuple[int, list[tuple[int, IntTerm]]]:
    """The constant of an integer, and its (factor, atom) pairs."""
    if isinstance(value, int):
        return value, []
    if value.op != "sum":
        return 0, [(1, value)]
    return value.args[0], list(zip(value.args[1::2], value.args[2::2], strict=True))


def _affine(scaled: Iterable[tuple[int, Num]]) -> Num:
    constant = 0
    factors: dict[int, tuple[int, IntTerm]] = {}
    for scale, value in scaled:
        offset, parts = linear_parts(value)
        constant += scale * offset
        for factor, atom in parts:
            known = factors.get(atom.serial)
            factors[atom.serial] = (scale * factor + (known[0] if known else 0), atom)
    kept = [pair for _, pair in sorted(factors.items()) if pair[0]]
    if not kept:
        return constant
    if constant == 0 and len(kept) == 1 and kept[0][0] == 1:
        return kept[0][1]
    return _intern(IntTerm, "sum", (constant, *itertools.chain.from_iterable(kept)))


def total(values: Iterable[Num]) -> Num:
    return sum(values)


def floor_div(value: Num, divisor: int) -> Num:
    """Division by a constant, rounding down as Python does."""
    if isinstance(value, int):
        return value // divisor
    if divisor < 0:
        return floor_div(-value, -divisor)
    constant, parts = linear_parts(value)
    if all(factor % divisor == 0 for factor, _ in parts):
        return _affine([(1, constant // divisor), *((factor // divisor, atom) for factor, atom in parts)])
    return _intern(IntTerm, "div", (value, divisor))


def modulo(value: Num, divisor: int) -> Num:
    return value - floor_div(value, divisor) * divisor


def le(left: Num, right: Num) -> Truth:
    difference = left - right
    if isinstance(difference, int):
        return difference <= 0
    constant, parts = linear_parts(difference)
    # One form for a comparison and its opposite, so that a path condition recognises both without the solver.
    if parts[0][0] < 0:
        return not_(le(1, difference))
    common = math.gcd(*(factor for factor, _ in parts))
    if common > 1:
        difference = _affine([(1, -(-constant // common)), *((factor // common, atom) for factor, atom in parts)])
    return _intern(BoolTerm, "le", (difference,))


def lt(left: Num, right: Num) -> Truth:
    return le(left + 1, right)


def ge(left: Num, right: Num) -> Truth:
    if type(left) is int and type(right) is int:
        return left >= right
    return le(right, left)


def gt(left: Num, right: Num) -> Truth:
    if type(left) is int and type(right) is int:  # state-based actions ask this of every player and creature
        return left > right
    return le(right + 1, left)


def eq(left: Num, right: Num) -> Truth:
    difference = left - right
    if isinstance(difference, int):
        return difference == 0
    if linear_parts(difference)[1][0][0] < 0:
        difference = -difference
    return _intern(BoolTerm, "eq", (difference,))


def ne(left: Num, right: Num) -> Truth:
    return not_(eq(left, right))


COMPARISONS: Mapping[str, Callable[[Num, Num], Truth]] = {"<": lt, "<=": le, "==": eq, "!=": ne, ">=": ge, ">": gt}


def not_(value: Truth) -> Truth:
    if not isinstance(value, Term):
        return not value
    if value.op == "not":
        inner: BoolTerm = value.args[0]
        return inner
    return _intern(BoolTerm, "not", (value,))


def _connect(op: str, decisive: bool, values: Iterable[Truth]) -> Truth:
    parts: dict[int, BoolTerm] | None = None
    idle = not decisive
    for value in values:
        if value is idle:
            continue
        if value is decisive or not isinstance(value, Term):
            if bool(value) is decisive:
                return decisive
            continue
        if parts is None:
            parts = {}
        for part in value.args if value.op == op else (value,):
            parts[part.serial] = part
    if parts is None:
        return idle
    if any(part.op == "not" and part.args[0].serial in parts for part in parts.values()):
        return decisive
    ordered = tuple(part for _, part in sorted(parts.items()))
    return ordered[0] if len(ordered) == 1 else _intern(BoolTerm, op, ordered)


def all_of(values: Iterable[Truth]) -> Truth:
    """Conjunction. Like `all`, it stops reading at the first plain `False`."""
    return _connect("and", False, values)


def any_of(values: Iterable[Truth]) -> Truth:
    """Disjunction. Like `any`, it stops reading at the first plain `True`."""
    return _connect("or", True, values)


def and_(*values: Truth) -> Truth:
    return _connect("and", False, values)


def or_(*values: Truth) -> Truth:
    return _connect("or", True, values)


def implies(premise: Truth, conclusion: Truth) -> Truth:
    return or_(not_(premise), conclusion)


def either(condition: Truth, then: Truth, otherwise: Truth) -> Truth:
    """If-then-else over booleans."""
    if then is otherwise:
        return then
    return or_(and_(condition, then), and_(not_(condition), otherwise))


def iff(left: Truth, right: Truth) -> Truth:
    return True if left is right else either(left, right, not_(right))


def ite(condition: Truth, then: Num, otherwise: Num) -> Num:
    """If-then-else over integers."""
    if not isinstance(condition, Term):
        return then if condition else otherwise
    return then if same(then, otherwise) else _intern(IntTerm, "ite", (condition, then, otherwise))


def greatest(left: Num, right: Num) -> Num:
    return ite(ge(left, right), left, right)


def least(left: Num, right: Num) -> Num:
    return ite(le(left, right), left, right)


def same(left: object, right: object) -> bool:
    """Whether two values, or tuples of them, are written alike. `False` does not mean that they differ in value."""
    if left is right:
        return True
    try:
        return left == right
    except MissedBranch:
        return False


def _rebuild(op: str, args: tuple[Any, ...]) -> Num | Truth:
    if op == "sum":
        return _affine([(1, args[0]), *zip(args[1::2], args[2::2], strict=True)])
    return _BUILDERS[op](*args)


_BUILDERS: Mapping[str, Callable[..., Num | Truth]] = {
    "int": int_var,
    "bool": bool_var,
    "ite": ite,
    "mul": operator.mul,
    "div": floor_div,
    "le": lambda value: le(value, 0),
    "eq": lambda value: eq(value, 0),
    "not": not_,
    "and": and_,
    "or": or_,
}


def substitute(value: Any, bindings: Mapping[str, Num | Truth]) -> Any:
    """The value with the named variables replaced, folded as far as it goes."""
    done: dict[int, Any] = {}

    def visit(node: Any) -> Any:
        if not isinstance(node, Term):
            return node
        if node.op in ("int", "bool"):
            return bindings.get(node.args[0], node)
        if node.serial not in done:
            done[node.serial] = _rebuild(node.op, tuple(map(visit, node.args)))
        return done[node.serial]

    return visit(value)


def variables(*values: object) -> dict[str, Term]:
    """The variables that the values mention, by name."""
    found: dict[str, Term] = {}
    seen: set[int] = set()
    waiting = list(values)
    while waiting:
        node = waiting.pop()
        if isinstance(node, Term) and node.serial not in seen:
            seen.add(node.serial)
            if node.op in ("int", "bool"):
                found[node.args[0]] = node
            waiting.extend(node.args)
    return found


def _show_sum(constant: int, parts: list[tuple[int, IntTerm]]) -> str:
    words = [show(atom) if factor == 1 else f"{factor} * {show(atom)}" for factor, atom in parts]
    if constant or not words:
        words.append(str(constant))
    return " + ".join(words).replace("+ -", "- ").replace("- 1 * ", "- ")


def _show_comparison(difference: IntTerm, sign: str) -> str:
    constant, parts = linear_parts(difference)
    left = _show_sum(0, [part for part in parts if part[0] > 0])
    return f"{left} {sign} {_show_sum(-constant, [(-factor, atom) for factor, atom in parts if factor < 0])}"


def show(value: object) -> str:
    """The value in the syntax of claims."""
    if not isinstance(value, Term):
        return str(value)
    op, args = value.op, value.args
    if isinstance(value, IntTerm) and op == "sum":
        return _show_sum(*linear_parts(value))
    if op in ("le", "eq"):
        return _show_comparison(args[0], "<=" if op == "le" else "==")
    if op == "not" and args[0].op in ("le", "eq"):
        return _show_comparison(args[0].args[0], ">" if args[0].op == "le" else "!=")
    shown = [show(arg) for arg in args]
    if op in ("and", "or"):
        return "(" + f" {op} ".join(shown) + ")"
    forms = {"not": "not {0}", "ite": "({1} if {0} else {2})", "mul": "({0}) * ({1})", "div": "(({0}) // {1})"}
    return forms.get(op, "{0}").format(*shown)
