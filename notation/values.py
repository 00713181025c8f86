"""Reading the values of a board or a step: each is plain, or an expression over the variables."""

from __future__ import annotations

import re

from apnap.notation import expressions as e
from apnap.notation import limits
from apnap.notation.claim_types import as_condition, typed
from apnap.notation.documents import List, Scalar, Value
from apnap.notation.parsing import Names, a_kind, parse
from apnap.notation.places import Misread, Place, quoted, suggestion
from apnap.notation.scenario import CardName, Flag, Number, Ref, Text, Who
from apnap.notation.shapes import items_of, text_of

BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}

_INTEGER = re.compile(r"([+-]?\d+(?:_\d+)*)(?:\.0+)?")
# Where a name is expected, only these forms are expressions. No card's name has one of them.
_NAME_EXPRESSION = re.compile(r"""\bif\b.*\belse\b|^player\(|^"[^"]*"$|^\(\w+\)$""", re.DOTALL)
_OF_THE_GAME = ("objects", "count", "times", "game_drawn")


def integer(text: str, place: Place) -> int | None:
    """The number that the text spells, if it is one."""
    match = _INTEGER.fullmatch(text)
    if match and len(match[1]) > limits.DIGITS:
        raise Misread(place, f"a number has more than the limit of {limits.DIGITS} digits")
    return int(match[1]) if match else None


class Values:
    """Reads values against the names that one scenario declares."""

    def __init__(self) -> None:
        self.names = Names()
        self.card_names: set[str] = set()  # on the board, case folded
        self.name_lists: list[tuple[Place, tuple[str, ...]]] = []
        self.counted_players = False

    def claim(self, value: Value) -> e.Expression:
        return typed(self._parsed(value), self.names)

    def condition(self, value: Value) -> e.Expression:
        """A claim that is true or false."""
        return as_condition(self._parsed(value), self.names)

    def _parsed(self, value: Value) -> e.Expression:
        return parse(text_of(value, "an expression"), value.place, self.names)[0]

    def over_variables(self, value: Value, kind: str, what: str, objects: bool = False) -> e.Expression:
        """An expression whose value is known before play begins."""
        expression, found = parse(text_of(value, what), value.place, self.names)
        for node in e.walk(expression.tree):
            of_the_game = isinstance(node, e.Call | e.Global) and node.name in _OF_THE_GAME
            reads = isinstance(node, e.Field | e.Method) and not (
                isinstance(node.of, e.Var) and node.of in self.names.unknowns
            )
            if of_the_game or reads or (isinstance(node, e.Alias) and not objects):
                cause = f"{what} may use only variables, `seat` and `player_count`, unlike {quoted(expression.text)}"
                raise Misread(value.place, cause)
        if kind and found not in (kind, ""):
            raise Misread(
                value.place, f"{what} must be {a_kind(kind)}, but {quoted(expression.text)} is {a_kind(found)}"
            )
        return (as_condition if kind == "boolean" else typed)(expression, self.names)

    def number(self, value: Value, what: str, least: int | None = 0) -> Number:
        number = integer(text_of(value, f"a number for {what}"), value.place)
        if number is None:
            return self.over_variables(value, "number", what)
        if least is not None and number < least:
            bound = "may not be negative" if least == 0 else f"must be at least {least}"
            raise Misread(value.place, f"{what} {bound}, but is {number}")
        return number

    def flag(self, value: Value, what: str) -> Flag:
        text = text_of(value, f"true or false for {what}")
        found = self.names.exact(text)
        if text.casefold() in BOOLEANS and not (found and found[1] == "boolean"):
            return BOOLEANS[text.casefold()]
        return self.over_variables(value, "boolean", what)

    def who(self, value: Value, what: str) -> Who:
        text = text_of(value, f"a player for {what}")
        found = self.names.find(text)
        if found and found[1] == "player":
            return found[0].name if isinstance(found[0], e.Player) else e.Expression(text, found[0], value.place)
        if _NAME_EXPRESSION.search(text):
            return self.over_variables(value, "player", what)
        known = self.names.spellings("player")
        otherwise = f"the players are {', '.join(known)}"
        if self.counted_players:
            otherwise = "where `players` is a count, declare players under `for_all`, like {p: player}"
        raise Misread(value.place, f"unknown player {quoted(text)}{suggestion(text, known, otherwise)}")

    def card(self, value: Value) -> Text:
        text = text_of(value, "a card's name")
        found = self.names.exact(text)
        if found and found[1] == "text":
            return e.Expression(text, found[0], value.place)
        return self.over_variables(value, "text", "a card") if _NAME_EXPRESSION.search(text) else text

    def chosen(self, value: Value) -> Text:
        text = text_of(value, "what was chosen")
        found = self.names.exact(text)
        if found and isinstance(found[0], e.Var):
            return e.Expression(text, found[0], value.place)
        return self.over_variables(value, "", "`chosen`") if _NAME_EXPRESSION.search(text) else text

    def ref(self, value: Value, what: str, players: bool = True) -> Ref:
        wanted = "an object or a player" if players else "an object"
        text = text_of(value, f"{wanted} for {what}")
        # `Forest` is any Forest, even beside an alias `forest`.
        found = self.names.exact(text) if text.casefold() in self.card_names else self.names.find(text)
        if found is None:
            if not _NAME_EXPRESSION.search(text):
                return CardName(text)
            expression = self.over_variables(value, "", what, objects=True)
            if isinstance(expression.tree, e.Const):
                return CardName(str(expression.tree.value))
            return expression
        node, kind = found
        if kind in ("number", "boolean") or (kind == "player" and not players):
            raise Misread(value.place, f"{what} needs {wanted}, but {quoted(text)} is {a_kind(kind)}")
        return e.Expression(text, node, value.place) if isinstance(node, e.Var) else node

    def refs(self, value: Value, what: str, players: bool = True) -> tuple[Ref, ...]:
        return tuple(self.ref(item, what, players) for item in self.names_in(value))

    def player_ref(self, value: Value, what: str) -> Ref:
        who = self.who(value, what)
        return e.Player(who) if isinstance(who, str) else who

    def names_in(self, value: Value) -> tuple[Value, ...]:
        """The items of a list of names, noting the runs in which a comma may have cut one."""
        if isinstance(value, List) and value.inline:
            runs: list[list[Scalar]] = [[]]
            for item in value.items:
                if isinstance(item, Scalar) and item.plain and not self.names.exact(item.text):
                    runs[-1].append(item)
                else:
                    runs.append([])
            self.name_lists += [(run[0].place, tuple(item.text for item in run)) for run in runs if len(run) > 1]
        return items_of(value)
