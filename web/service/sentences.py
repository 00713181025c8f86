"""Claims in English, for those who do not read expressions. One that has no plain wording is left as it was written."""

from __future__ import annotations

from collections import Counter
from contextlib import suppress

from apnap.notation import expressions as e
from apnap.notation.scenario import Scenario

_LABELS = {
    "life": "life total",
    "poison": "poison count",
    "pool": "mana pool",
    "mana": "amount of mana",
    "x": "value of X",
    "damage": "marked damage",
    "colors": "colours",
    "could_produce": "mana it could produce",
    "triggered": "number of triggers",
    "new_object": "is a new object",
    "tapped": "is tapped",
    "token": "is a token",
    "face_down": "is face down",
    "in_game": "is still in the game",
    "won": "has won",
    "monarch": "is the monarch",
    "ring_bearer": "is a Ring-bearer",
    "is_a": "has the type",
    "has": "has the keyword",
    "visible_to": "is visible to",
    "attached_to": "is attached to",
    "attacking": "is attacking",
}
_COMPARISONS = {"==": "is", "!=": "is not", "<": "is less than", "<=": "is at most", ">": "is more than"}
_COMPARISONS |= {">=": "is at least"}
_ZONES = {"battlefield": "on the battlefield", "stack": "on the stack", "exile": "in exile", "gone": "gone"}
_ZONES |= {"command": "in the command zone"} | {zone: f"in a {zone}" for zone in ("hand", "library", "graveyard")}
_COUNTED = {
    "type": "of the type {}",
    "name": "named {}",
    "controller": "that {} controls",
    "owner": "that {} owns",
}


class _Unworded(Exception):
    """Words would be harder to read than the expression, or could be read in two ways."""


def label(field: str) -> str:
    return _LABELS.get(field, field.replace("_", " "))


def sentences_of(scenario: Scenario) -> dict[str, str]:
    """By the text of each expression that has one."""
    checks = (check for step in scenario.play for check in step.checks)
    words, found = _Words(scenario), {}
    for expression in (*(claim.expression for claim in scenario.claims), *scenario.observe, *scenario.given, *checks):
        with suppress(_Unworded):
            found[expression.text] = words.of(expression.tree)
    return found


def _negated(predicate: str) -> str:
    verb, _, rest = predicate.partition(" ")
    if verb not in ("is", "has"):
        raise _Unworded
    return f"does not have {rest}" if rest.startswith("the ") and verb == "has" else f"{verb} not {rest}"


class _Words:
    def __init__(self, scenario: Scenario) -> None:
        entries = [entry for _, _, entry in scenario.entries()]
        copies = Counter(entry.card for entry in entries)
        self._names = {
            entry.alias: entry.card if copies[entry.card] == 1 else f"{entry.card} ({entry.alias})"
            for entry in entries
            if isinstance(entry.card, str)
        }

    def of(self, node: e.Node) -> str:
        """A statement for a condition, and a noun for any other value."""
        match node:
            case e.Logic(op, operands) if not any(isinstance(each, e.Logic) for each in operands):
                return f", {op} ".join(map(self.of, operands))
            case e.Unary("not", e.Global("game_drawn")):
                return "the game is not a draw"
            case e.Global("game_drawn"):
                return "the game is a draw"
        is_denied = isinstance(node, e.Unary) and node.op == "not"
        if statement := self._statement(node.operand if isinstance(node, e.Unary) and is_denied else node):
            subject, predicate = statement
            return f"{subject} {_negated(predicate) if is_denied else predicate}"
        return self._noun(node)

    def _statement(self, node: e.Node) -> tuple[str, str] | None:
        match node:
            case e.Compare("==" | "!=" as op, e.Field(of, "zone"), e.Const(str(zone))) if zone in _ZONES:
                return self._noun(of), f"{_COMPARISONS[op]} {_ZONES[zone]}"
            case e.Compare("==" | "!=" as op, e.Field(of, "attached_to" | "attacking" as name), other):
                return self._noun(of), label(name).replace("is", _COMPARISONS[op], 1) + f" {self._noun(other)}"
            case e.Compare(op, left, right) if op in _COMPARISONS:
                return self._noun(left), f"{_COMPARISONS[op]} {self._noun(right)}"
            case e.Field(of, name) if (e.OBJECT_FIELDS | e.PLAYER_FIELDS)[name] == "boolean":
                return self._noun(of), label(name)
            case e.Method(of, "is_a" | "has" | "visible_to" as name, (argument,)):
                return self._noun(of), f"{label(name)} {self._noun(argument)}"
        return None

    def _noun(self, node: e.Node) -> str:
        match node:
            case e.Const(value):
                return "nothing" if value in (None, "") else str(value)
            case e.Alias(name):
                return self._names.get(name, name)
            case e.Var(name) | e.Player(name):
                return name
            case e.Global("player_count"):
                return "the number of players"
            case e.Field(of, "could_produce"):
                return f"the mana that {self._noun(of)} could produce"
            case e.Field(of, "attached_to" | "attacking" as name):
                return f"what {self._noun(of)} {label(name)}"
            case e.Field(of, name) | e.Method(of, name, ()) if not label(name).startswith(("is ", "has ")):
                return f"the {label(name)} of {self._noun(of)}"
            case e.Method(of, "counters", (kind,)):
                return f"the number of {self._noun(kind)} counters on {self._noun(of)}"
            case e.Call("seat", (player,)):
                return f"the seat of {self._noun(player)}"
            case e.Call("count", (), keywords):
                return self._count(dict(keywords))
            case e.Binary("+" | "-" | "*" as op, left, right) if _needs_no_brackets(node):
                return f"{self._noun(left)} {op.replace('*', '×')} {self._noun(right)}"
        raise _Unworded

    def _count(self, filters: dict[str, e.Node]) -> str:
        zone = filters.pop("zone", e.Const("battlefield"))
        if not (isinstance(zone, e.Const) and zone.value in _ZONES and filters.keys() <= _COUNTED.keys()):
            raise _Unworded
        narrowed = [words.format(self._noun(filters[key])) for key, words in _COUNTED.items() if key in filters]
        return " ".join(["the number of objects", *narrowed, _ZONES[str(zone.value)]])


def _needs_no_brackets(node: e.Binary) -> bool:
    parts = (node.left, node.right) if node.op == "*" else (node.right,)
    return not any(isinstance(part, e.Binary) and part.op != "*" for part in parts)
