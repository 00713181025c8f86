"""Reading `earlier`: the spells and abilities that shaped the board before play begins."""

from __future__ import annotations

from apnap.notation.documents import Scalar, Value
from apnap.notation.expressions import Alias, Player
from apnap.notation.places import Misread, quoted, suggestion
from apnap.notation.scenario import INSTRUCTIONS, Earlier
from apnap.notation.shapes import fields_of, items_of, required, text_of, word_of
from apnap.notation.values import BOOLEANS, Values, integer

EARLIER_KEYS = ("by", "card", "source", "text", "ability", "instruction", "nth", "targets", "on_stack")
_WHAT = "an item of `earlier`"


def read_earlier(value: Value | None, values: Values) -> tuple[Earlier, ...]:
    return tuple(_earlier(item, values) for item in items_of(value))


def _earlier(item: Value, values: Values) -> Earlier:
    fields = fields_of(item, _WHAT, EARLIER_KEYS)
    _refuse_clashes(fields, item)
    by = named(required(fields, "by", item, _WHAT), "`by`", values)
    source = named(fields["source"], "`source`", values) if "source" in fields else None
    if not isinstance(by, Player) or isinstance(source, Player):
        raise Misread(item.place, "`by` names a player, and `source` an object")
    return Earlier(
        by.name,
        item.place,
        card=text_of(fields["card"], "a card's name") if "card" in fields else None,
        source=source,
        text=text_of(fields["text"], "an instruction in Oracle wording") if "text" in fields else None,
        ability=_ability(fields["ability"]) if "ability" in fields else None,
        instruction=word_of(fields["instruction"], "an instruction", INSTRUCTIONS) if "instruction" in fields else None,
        nth=plain_number(fields["nth"], "`nth`") if "nth" in fields else None,
        targets=tuple(named(target, "`targets`", values) for target in items_of(fields.get("targets"))),
        on_stack="on_stack" in fields and plain_flag(fields["on_stack"], "`on_stack`"),
    )


def _refuse_clashes(fields: dict[str, Value], item: Value) -> None:
    if fields.keys().isdisjoint(("card", "source", "text")):
        raise Misread(item.place, f"{_WHAT} needs a `card`, a `source` or a `text`")
    picking = ("ability", "instruction", "nth")
    for key, rivals in (("card", ("source",)), ("text", picking), ("on_stack", ("source", "text", *picking))):
        for rival in rivals:
            if key in fields and rival in fields:
                raise Misread(item.place, f"{_WHAT} cannot have both `{key}` and `{rival}`")


def _ability(value: Value) -> int | str:
    text = text_of(value, "an ability's number, `triggered` or a keyword")
    return text.casefold() if integer(text, value.place) is None else plain_number(value, "`ability`")


def named(value: Value, what: str, values: Values) -> Alias | Player:
    """The same on every board: a player of `players`, or an alias."""
    text = text_of(value, f"a player or an alias for {what}")
    found = values.names.find(text)
    if found is None or not isinstance(found[0], Alias | Player):
        hint = suggestion(text, values.names.spellings(), "give the object one with `as`")
        raise Misread(value.place, f"{what} takes a named player or an alias, and {quoted(text)} is neither{hint}")
    return found[0]


def plain_number(value: Value, what: str) -> int:
    number = integer(text_of(value, f"a number for {what}"), value.place)
    if number is None or number < 1:
        raise Misread(value.place, f"{what} must be a whole number, 1 or more")
    return number


def plain_flag(value: Value, what: str) -> bool:
    if not isinstance(value, Scalar) or value.text.casefold() not in BOOLEANS:
        raise Misread(value.place, f"{what} must be true or false")
    return BOOLEANS[value.text.casefold()]
