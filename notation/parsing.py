"""From the text of an expression to its tree.

Python's parser reads the syntax. Only what is listed here gets through, and nothing is ever compiled or run.
"""

from __future__ import annotations

import ast
import keyword
import unicodedata
import warnings
from collections.abc import Mapping
from typing import NoReturn, TypeAlias

from apnap.notation import expressions as e
from apnap.notation import limits
from apnap.notation.places import Misread, Place, quoted, suggestion
from apnap.notation.scenario import ZONES

Named: TypeAlias = e.Var | e.Player | e.Alias
Typed: TypeAlias = tuple[e.Node, str]  # a tree and the kind of its value, as in `expressions`

_ARITHMETIC = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.FloorDiv: "//", ast.Mod: "%"}
_COMPARISONS = {
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.In: "in",
    ast.NotIn: "not in",
    ast.Is: "==",
    ast.IsNot: "!=",
}
_CONSTANTS = {"true": True, "false": False, "none": None, "null": None}
_ALL_ZONES = (*ZONES, "stack", "gone")
_FIELDS = {"object": e.OBJECT_FIELDS, "player": e.PLAYER_FIELDS, "": e.OBJECT_FIELDS | e.PLAYER_FIELDS}
_METHODS = {"object": e.OBJECT_METHODS, "player": e.PLAYER_METHODS, "": e.OBJECT_METHODS | e.PLAYER_METHODS}
_ARGUMENT_KINDS = {
    "counters": "text",
    "is_a": "text",
    "has": "text",
    "mana": "text",
    "is_in": "text",
    "completed": "text",
    "visible_to": "player",
    "commander_damage": "object",
    "seat": "player",
    "any": "list",
    "all": "list",
    "sum": "list",
}
_KIND_NAMES = {"text": "text", "object": "an object"}


def a_kind(kind: str) -> str:
    return _KIND_NAMES.get(kind, f"a {kind}")


def _identifier(name: str) -> str:
    """Python's parser hands names over in this form."""
    return unicodedata.normalize("NFKC", name)


class Names:
    """The players, variables and aliases of one scenario. The exact spelling wins; else letter case is ignored."""

    def __init__(self) -> None:
        self._known: dict[str, tuple[Named, str]] = {}
        self.unknowns: set[e.Node] = set()  # the `any` variables

    def declare(self, node: Named, kind: str, place: Place) -> None:
        name = _identifier(node.name)
        if name in e.GLOBALS:
            raise Misread(place, f"the name {quoted(name)} is reserved")
        if name in self._known:
            roles = {e.Var: "a variable", e.Player: "a player", e.Alias: "an alias"}
            raise Misread(place, f"duplicate name: {quoted(name)} is already {roles[type(self._known[name][0])]}")
        self._known[name] = node, kind

    def exact(self, name: str) -> tuple[Named, str] | None:
        return self._known.get(_identifier(name))

    def find(self, name: str) -> tuple[Named, str] | None:
        if found := self.exact(name):
            return found
        folded = _identifier(name).casefold()
        alike = [meaning for known, meaning in self._known.items() if known.casefold() == folded]
        return alike[0] if len(alike) == 1 else None

    def spellings(self, kind: str | None = None) -> list[str]:
        return [name for name, (_, its_kind) in self._known.items() if kind in (None, its_kind)]


def parse(text: str, place: Place, names: Names) -> tuple[e.Expression, str]:
    """The expression, and the kind of its value as far as that can be told without a board."""
    text = text.strip()
    if len(text) > limits.EXPRESSION_LENGTH:
        raise Misread(place, f"an expression is longer than the limit of {limits.EXPRESSION_LENGTH:,} characters")
    reader = _Reader(text, place, names)
    tree, kind = reader.read(reader.syntax(), {}, 0)
    return e.Expression(text, tree, place), kind


class _Reader:
    def __init__(self, text: str, place: Place, names: Names) -> None:
        self.text, self.place, self.names = text, place, names
        self.nodes = 0

    def refuse(self, cause: str) -> NoReturn:
        raise Misread(self.place, f"in the expression {quoted(self.text)}: {cause}")

    def refuse_size(self) -> NoReturn:
        self.refuse(f"it is too large, or nested more deeply than the limit of {limits.EXPRESSION_DEPTH}")

    def syntax(self) -> ast.expr:
        try:
            with warnings.catch_warnings(action="ignore"):
                return ast.parse(f"({self.text}\n)" if "\n" in self.text else self.text, mode="eval").body
        except (RecursionError, MemoryError):
            self.refuse_size()
        except (SyntaxError, ValueError) as error:
            if self.text.count("(") != self.text.count(")"):
                self.refuse("its brackets do not match; in a [...] list, quote an expression that holds a comma")
            if " = " in self.text:
                self.refuse("compare with `==`, not `=`")
            for name in self.names.spellings():
                if name in self.text and (keyword.iskeyword(name) or not name.isidentifier()):
                    self.refuse(f'{quoted(name)} cannot stand here; rename it, or for a player write player("...")')
            self.refuse(f"it cannot be read ({getattr(error, 'msg', error)})")

    def read(self, node: ast.expr, bound: Mapping[str, str], depth: int) -> Typed:
        """`bound` gives the kind of each name that a generator binds here."""
        self.nodes += 1
        if depth > limits.EXPRESSION_DEPTH or self.nodes > limits.EXPRESSION_LENGTH:
            self.refuse_size()

        def part(child: ast.expr) -> Typed:
            return self.read(child, bound, depth + 1)

        match node:
            case ast.Constant(value):
                return self.constant(value)
            case ast.Name(name):
                return (e.Local(name), bound[name]) if name in bound else self.name(name)
            case ast.Attribute(owner, name):
                return self.field(part(owner), name)
            case ast.Call(ast.Attribute(owner, name), args, []):
                return self.method(part(owner), name, [part(arg) for arg in args])
            case ast.Call(ast.Name(name), args, keywords):
                return self.call(name, [part(arg) for arg in args], [(key.arg, part(key.value)) for key in keywords])
            case ast.UnaryOp(ast.Not(), operand):
                return e.Unary("not", part(operand)[0]), "boolean"
            case ast.UnaryOp(ast.USub(), operand):
                return e.Unary("-", self.expect(part(operand), "number", "`-`")), "number"
            case ast.UnaryOp(ast.UAdd(), operand):
                return self.expect(part(operand), "number", "`+`"), "number"
            case ast.BinOp(left, op, right) if type(op) in _ARITHMETIC:
                return self.arithmetic(_ARITHMETIC[type(op)], part(left), part(right))
            case ast.BinOp(_, ast.Div(), _):
                self.refuse("divide with `//`, which rounds down")
            case ast.BoolOp(op, values):
                trees, kinds = zip(*map(part, values), strict=True)
                return e.Logic("and" if isinstance(op, ast.And) else "or", trees), _common(*kinds)
            case ast.Compare(left, ops, rest):
                links = zip(ops, [left, *rest], rest, strict=False)
                chain = tuple(
                    e.Compare(_COMPARISONS[type(op)], part(one)[0], part(other)[0]) for op, one, other in links
                )
                return chain[0] if len(chain) == 1 else e.Logic("and", chain), "boolean"
            case ast.IfExp(test, body, orelse):
                then, otherwise = part(body), part(orelse)
                return e.If(part(test)[0], then[0], otherwise[0]), _common(then[1], otherwise[1])
            case ast.Tuple(items) | ast.List(items):
                return e.Items(tuple(part(item)[0] for item in items)), "list"
            case ast.GeneratorExp(element, loops) | ast.ListComp(element, loops):
                return self.generator(element, loops, bound, depth + len(loops))
        shown = ast.get_source_segment(self.text, node) if "\n" not in self.text else None
        self.refuse(f"{quoted(shown) if shown else 'part of it'} is not in the language of claims")

    def constant(self, value: object) -> Typed:
        if value is None or isinstance(value, bool | str):
            if isinstance(value, str) and not value.isprintable():
                self.refuse("text in it holds a character that cannot be printed")
            return e.Const(value), "" if value is None else "boolean" if isinstance(value, bool) else "text"
        if not isinstance(value, int):
            self.refuse("numbers are whole, and text is plain")
        if value >= 10**limits.DIGITS:
            self.refuse(f"a number has more than the limit of {limits.DIGITS} digits")
        return e.Const(value), "number"

    def name(self, name: str) -> Typed:
        if found := self.names.find(name):
            return found
        word = name.casefold()
        if word in e.GLOBALS:
            return e.Global(word), e.GLOBALS[word]
        if word in _CONSTANTS:
            return self.constant(_CONSTANTS[word])
        as_text = f"if it is text, write '\"{name}\"'" if name == self.text else "it is no alias, player or variable"
        self.refuse(f"unknown name {quoted(name)}{suggestion(name, [*self.names.spellings(), *e.GLOBALS], as_text)}")

    def owner(self, owner: Typed, member: str) -> Typed:
        """An `any` variable is a card's name, but can be asked what is printed on the card."""
        if not isinstance(owner[0], e.Var) or owner[0] not in self.names.unknowns:
            return owner
        if member.casefold() not in e.PRINTED:
            self.refuse(f"`{owner[0].name}` is a card and has only {', '.join(e.PRINTED)}; give its entry an alias")
        return owner[0], "object"

    def field(self, owner: Typed, name: str) -> Typed:
        word, owner = name.casefold(), self.owner(owner, name)
        if word in _METHODS.get(owner[1], {}):
            self.refuse(f"`{word}` needs brackets, like `{word}(...)`")
        if word not in _FIELDS.get(owner[1], {}):
            self.refuse_member(owner[1], name)
        return e.Field(owner[0], word), _FIELDS[owner[1]][word]

    def method(self, owner: Typed, name: str, args: list[Typed]) -> Typed:
        word, owner = name.casefold(), self.owner(owner, name)
        if word in _FIELDS.get(owner[1], {}):
            self.refuse(f"`{word}` takes no brackets")
        if word not in _METHODS.get(owner[1], {}):
            self.refuse_member(owner[1], name)
        signature = _METHODS[owner[1]][word]
        return e.Method(owner[0], word, self.arguments(word, signature, args)), signature.result

    def refuse_member(self, kind: str, name: str) -> NoReturn:
        known = [*_FIELDS.get(kind, {}), *_METHODS.get(kind, {})]
        hint = suggestion(name, known, f"there are {', '.join(known)}" if known else "")
        self.refuse(f"unknown field {quoted(name)}{f' of {a_kind(kind)}' if kind else ''}{hint}")

    def call(self, name: str, args: list[Typed], keywords: list[tuple[str | None, Typed]]) -> Typed:
        word = name.casefold()
        if word == "player" and len(args) == 1 and not keywords and _is_text(args[0][0]):
            return self.expect(args[0], "player", "`player`"), "player"
        if word not in e.FUNCTIONS:
            self.refuse(f"unknown function {quoted(name)}{suggestion(name, e.FUNCTIONS)}")
        filtered = word in ("objects", "count")
        if filtered and args:
            self.refuse(f'`{word}` takes filters by name, like `{word}(name="Forest")`')
        if keywords and not filtered:
            self.refuse(f"`{word}` takes no argument by name")
        signature = e.FUNCTIONS[word]
        trees = self.arguments(word, signature, args)
        trees = (self.timed(trees[0]),) if word == "times" else trees
        return e.Call(word, trees, self.filters(keywords)), signature.result

    def timed(self, tree: e.Node) -> e.Node:
        kinds = f"there are {', '.join(e.TIMED)}"
        if not isinstance(tree, e.Const) or not isinstance(tree.value, str):
            self.refuse(f'`times` needs a kind written out in quotes, like `times("dies")`; {kinds}')
        if (kind := tree.value.casefold()) not in e.TIMED:
            self.refuse(f"`times` cannot count {quoted(tree.value)}{suggestion(tree.value, e.TIMED, kinds)}")
        return e.Const(kind)

    def arguments(self, name: str, signature: e.Signature, args: list[Typed]) -> tuple[e.Node, ...]:
        least, most, _ = signature
        if not least <= len(args) <= most:
            wanted = str(least) if least == most else f"{least} to {most}"
            self.refuse(f"`{name}` takes {wanted} argument{'' if wanted == '1' else 's'}, not {len(args)}")
        kind = "list" if name in ("min", "max") and len(args) == 1 else _ARGUMENT_KINDS.get(name, "")
        return tuple(self.expect(arg, kind, f"`{name}`") for arg in args)

    def filters(self, keywords: list[tuple[str | None, Typed]]) -> tuple[tuple[str, e.Node], ...]:
        filters: dict[str, e.Node] = {}
        for name, value in keywords:
            word = (name or "**").casefold()
            if word not in e.FILTERS:
                hint = suggestion(word, e.FILTERS, f"there are {', '.join(e.FILTERS)}")
                self.refuse(f"unknown filter {quoted(word)}{hint}")
            if word in filters:
                self.refuse(f"the filter `{word}` is given twice")
            tree = self.expect(value, e.FILTERS[word], f"`{word}`")
            filters[word] = self.zones(tree) if word == "zone" else tree
        return tuple(filters.items())

    def expect(self, value: Typed, kind: str, user: str) -> e.Node:
        tree, found = value
        if kind == "player" and found == "text":
            return self.players(tree)
        if kind and found not in (kind, "") and (kind, found) != ("number", "boolean"):
            self.refuse(f"{user} needs {a_kind(kind)}, not {a_kind(found)}")
        return tree

    def arithmetic(self, op: str, left: Typed, right: Typed) -> Typed:
        kinds = {left[1], right[1]}
        if wrong := kinds & {"player", "object"}:
            self.refuse(f"`{op}` needs a number, not {a_kind(min(wrong))}")
        return e.Binary(op, left[0], right[0]), "number" if kinds <= {"number", "boolean"} else ""

    def zones(self, tree: e.Node) -> e.Node:
        if isinstance(tree, e.Const) and isinstance(tree.value, str):
            if tree.value.casefold() not in _ALL_ZONES:
                hint = suggestion(tree.value, _ALL_ZONES, f"there are {', '.join(_ALL_ZONES)}")
                self.refuse(f"unknown zone {quoted(tree.value)}{hint}")
            return e.Const(tree.value.casefold())
        if isinstance(tree, e.If):
            return e.If(tree.test, self.zones(tree.then), self.zones(tree.otherwise))
        return e.map_children(tree, self.zones) if isinstance(tree, e.Items) else tree

    def players(self, tree: e.Node) -> e.Node:
        if isinstance(tree, e.Const) and isinstance(tree.value, str):
            found = self.names.find(tree.value)
            if not found or found[1] != "player":
                hint = suggestion(tree.value, self.names.spellings("player"))
                self.refuse(f"the text {quoted(tree.value)} names no player{hint}")
            return found[0]
        if isinstance(tree, e.If):
            return e.If(tree.test, self.players(tree.then), self.players(tree.otherwise))
        return e.map_children(tree, self.players) if isinstance(tree, e.Items) else tree

    def generator(
        self, element: ast.expr, clauses: list[ast.comprehension], bound: Mapping[str, str], depth: int
    ) -> Typed:
        loops = []
        for clause in clauses:
            if not isinstance(clause.target, ast.Name) or clause.is_async:
                self.refuse("a generator binds one plain name, like `for o in objects()`")
            source = self.expect(self.read(clause.iter, bound, depth), "", "`for`")
            kind = {"objects": "object", "players": "player"}.get(source.name, "") if isinstance(source, e.Call) else ""
            bound = {**bound, clause.target.id: kind}
            conditions = tuple(self.read(condition, bound, depth)[0] for condition in clause.ifs)
            loops.append(e.Loop(clause.target.id, source, conditions))
        return e.Generator(self.read(element, bound, depth)[0], tuple(loops)), "list"


def _is_text(tree: e.Node) -> bool:
    return isinstance(tree, e.Const) and isinstance(tree.value, str)


def _common(*kinds: str) -> str:
    return kinds[0] if len(set(kinds)) == 1 else ""
