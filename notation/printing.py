"""From the tree of an expression back to text that reads as the same tree."""

from __future__ import annotations

import json
import keyword
import unicodedata

from apnap.notation import expressions as e

_IF, _OR, _AND, _NOT, _COMPARE, _SUM, _PRODUCT, _SIGN, _ATOM = range(9)


def show(node: e.Node, bound: frozenset[str] = frozenset()) -> str:
    """`bound` holds the names that enclosing generators have taken."""
    return _show(node, bound)[0]


def _show(node: e.Node, bound: frozenset[str]) -> tuple[str, int]:
    """The text, and how tightly it binds."""

    def part(child: e.Node, least: int = _IF) -> str:
        text, tightness = _show(child, bound)
        return text if tightness >= least else f"({text})"

    def arguments(args: tuple[e.Node, ...]) -> list[str]:
        lone_generator = len(args) == 1 and isinstance(args[0], e.Generator)
        return [part(args[0])[1:-1]] if lone_generator else [part(arg) for arg in args]

    match node:
        case e.Const(value):
            if isinstance(value, str):
                return json.dumps(value, ensure_ascii=False), _ATOM
            return str(value), _ATOM if value is None or isinstance(value, bool) else _SIGN
        case e.Player(name) if not name.isidentifier() or keyword.iskeyword(name) or _is_taken(name, bound):
            return f"player({show(e.Const(name))})", _ATOM
        case e.Var(name) | e.Player(name) | e.Alias(name) | e.Local(name) | e.Global(name):
            return name, _ATOM
        case e.Field(of, name):
            return f"{part(of, _ATOM)}.{name}", _ATOM
        case e.Method(of, name, args):
            return f"{part(of, _ATOM)}.{name}({', '.join(arguments(args))})", _ATOM
        case e.Call(name, args, keywords):
            return f"{name}({', '.join([*arguments(args), *(f'{k}={part(v)}' for k, v in keywords)])})", _ATOM
        case e.Unary(op, operand):
            return (f"not {part(operand, _NOT)}", _NOT) if op == "not" else (f"-{part(operand, _SIGN)}", _SIGN)
        case e.Binary(op, left, right):
            level = _SUM if op in "+-" else _PRODUCT
            return f"{part(left, level)} {op} {part(right, level + 1)}", level
        case e.Compare(op, left, right):
            return f"{part(left, _SUM)} {op} {part(right, _SUM)}", _COMPARE
        case e.Logic(op, operands):
            level = _AND if op == "and" else _OR
            return f" {op} ".join(part(operand, level + 1) for operand in operands), level
        case e.If(test, then, otherwise):
            return f"{part(then, _OR)} if {part(test, _OR)} else {part(otherwise)}", _IF
        case e.Items(items):
            return f"({', '.join(map(part, items))}{',' if len(items) == 1 else ''})", _ATOM
        case e.Generator(element, loops):
            bound |= {loop.name for loop in loops}
            clauses = [
                " if ".join([f"for {loop.name} in {part(loop.source, _OR)}", *(part(c, _OR) for c in loop.conditions)])
                for loop in loops
            ]
            return f"[{part(element)} {' '.join(clauses)}]", _ATOM


def _is_taken(name: str, bound: frozenset[str]) -> bool:
    return unicodedata.normalize("NFKC", name) in bound


def conjuncts(condition: e.Expression) -> list[e.Expression]:
    """The parts that `and` joins, each with a text of its own."""
    tree = condition.tree
    if not isinstance(tree, e.Logic) or tree.op != "and":
        return [condition]
    return [each for part in tree.operands for each in conjuncts(e.Expression(show(part), part, condition.place))]
