"""Reading the steps of a line of play."""

from __future__ import annotations

import re
from typing import Any

from apnap.notation import limits
from apnap.notation.counter_kinds import read_counter_kind
from apnap.notation.documents import List, Map, Scalar, Value
from apnap.notation.places import Misread, quoted, suggestion
from apnap.notation.scenario import DESTINATIONS, FREE_ENDS, PLAYER_ACTIONS, CardName, Number, Ref, Step
from apnap.notation.shapes import fields_of, items_of, keyword, pairs_of, required, text_of, word_of
from apnap.notation.values import Values, integer

ON_OBJECTS = ("destroy", "sacrifice", "exile", "bounce", "tap", "untap", "enter")
ON_A_PLAYER = ("gain_life", "lose_life", "draw", "mill", "concede")
ON_EITHER = ("damage", "add_counters")
TIME = ("advance", "resolve", "check")
# Each kind of step, and its own options.
OPTIONS: dict[str, tuple[str, ...]] = {
    "cast": ("by", "targets", "x", "modes", "using", "pay"),
    "land": ("by",),
    "activate": ("by", "ability", "targets", "x", "modes", "pay"),
    "turn_face_up": ("by", "x", "pay"),
    "suspend": ("by", "x", "pay"),
    "unlock": ("by", "door", "pay"),
    **dict.fromkeys(("attack", "block", "concede", "destroy", "sacrifice", "exile", "bounce", "tap", "untap"), ()),
    "enter": ("by",),
    "damage": ("amount", "from"),
    **dict.fromkeys(("gain_life", "lose_life", "draw", "mill"), ("amount",)),
    "add_counters": ("kind", "amount", "by"),
    "gain_control": ("by",),
    **dict.fromkeys(("together", *TIME), ()),
    "free": ("until", "or_when"),
}
RULE_NUMBER = re.compile(r"\d{3}(\.\d+[a-z]{0,2})?")


def options_of(kind: str) -> tuple[str, ...]:
    return (*OPTIONS[kind], "hold", *(("illegal",) if kind in PLAYER_ACTIONS else ()))


def read_play(play: Value | None, values: Values) -> tuple[Step, ...]:
    items = items_of(play)
    if len(items) > limits.STEPS:
        raise Misread(items[0].place, f"`play` has more than the limit of {limits.STEPS:,} steps")
    return tuple(_step(item, _kind(item), values) for item in items)


def _kind(item: Value) -> str:
    keys = pairs_of(item, "a step", keyword)
    kinds = [key for key in keys if key in OPTIONS]
    if len(kinds) > 1:
        raise Misread(item.place, f"a step does one thing, not `{kinds[0]}` and `{kinds[1]}`; start each with `- `")
    if not kinds:
        first = next(iter(keys), "")
        hint = suggestion(first, OPTIONS, f"choose from {', '.join(OPTIONS)}")
        raise Misread(item.place, f"unknown step {quoted(first)}{hint}")
    return kinds[0]


def _step(item: Value, kind: str, values: Values) -> Step:
    fields = fields_of(item, f"a `{kind}` step", (kind, *options_of(kind)))
    if kind == "add_counters":
        required(fields, "kind", item, "an `add_counters` step")
    parts = _subject(kind, fields.pop(kind), values)
    for key, value in fields.items():
        parts |= _option(key, value, values)
    return Step(kind, item.place, **parts)


def _subject(kind: str, value: Value, values: Values) -> dict[str, Any]:
    """The fields of a `Step` that its own key gives."""
    what = f"`{kind}`"
    match kind:
        case "attack" | "block":
            return {"pairs": _declaration(value, kind, values)}
        case "together":
            return {"steps": tuple(_part_of_one_event(item, values) for item in _some(value, what))}
        case "advance":
            return _destination(value, values, what)
        case "free":
            listed = () if _is_everyone(value, values) else _some(value, what)
            return {"subjects": tuple(values.player_ref(item, what) for item in listed), "until": FREE_ENDS[0]}
        case "resolve":
            return {"resolve": None if _is_word(value, "all") else values.number(value, what)}
        case "check":
            return {"checks": tuple(map(values.condition, _some(value, what)))}
    if kind in ON_OBJECTS:
        _some(value, what)
        return {"subjects": values.refs(value, what, players=False)}
    if isinstance(value, List) and len(value.items) == 1:
        value = value.items[0]
    if kind in ON_A_PLAYER:
        return {"subjects": (values.player_ref(value, what),)}
    return {"subjects": (values.ref(value, what, players=kind in ON_EITHER),)}


def _option(key: str, value: Value, values: Values) -> dict[str, Any]:
    what = f"`{key}`"
    match key:
        case "by":
            return {key: values.who(value, what)}
        case "targets":
            return _targets(value, values)
        case "pay":
            return {key: values.refs(value, what, players=False)}
        case "x" | "amount":
            return {key: values.number(value, what)}
        case "modes":
            return {key: tuple(values.number(item, "a mode", least=1) for item in items_of(value))}
        case "using":
            ways = (text_of(item, "a cost or method, like kicker").casefold() for item in items_of(value))
            return {key: tuple(way for way in ways if way != "none")}
        case "ability":
            return {key: _ability(value, values)}
        case "until":
            return _until(value, values)
        case "or_when":
            return {key: values.condition(value)}
        case "door":
            return {key: word_of(value, "a door", ("left", "right"))}
        case "from":
            return {"source": values.ref(value, what, players=False)}
        case "kind":
            return {"counter": read_counter_kind(text_of(value, "a kind of counter"), value.place)}
        case "illegal" if isinstance(value, Scalar) and RULE_NUMBER.fullmatch(rule := value.text.strip().lower()):
            return {key: True, "rule": rule}
    return {key: values.flag(value, what)}


def _targets(value: Value, values: Values) -> dict[str, Any]:
    """A player or an alias that is called `none` is still that."""
    refs = values.refs(value, "`targets`")
    ends = [isinstance(ref, CardName) and ref.name.casefold() == "none" for ref in refs]
    if any(ends[:-1]):
        raise Misread(value.place, "`none` ends a list of `targets`, so nothing may follow it")
    return {"targets": refs[:-1], "targets_complete": True} if any(ends) else {"targets": refs}


def _some(value: Value, what: str) -> tuple[Value, ...]:
    if not (items := items_of(value)):
        raise Misread(value.place, f"{what} lists nothing")
    return items


def _is_word(value: Value | None, word: str) -> bool:
    return isinstance(value, Scalar) and keyword(value.text) == word


def _part_of_one_event(item: Value, values: Values) -> Step:
    kind = _kind(item)
    if kind in (*PLAYER_ACTIONS, *TIME, "together", "free"):
        raise Misread(item.place, f"`together` holds effects such as `destroy` or `damage`, not `{kind}`")
    step = _step(item, kind, values)
    if step.hold is not False:
        raise Misread(item.place, "`hold` belongs to the `together` step itself, not to a part of it")
    return step


def _declaration(value: Value, kind: str, values: Values) -> tuple[tuple[Ref, Ref], ...] | None:
    if _is_word(value, "any"):
        return None
    items = items_of(value)
    if items and all(isinstance(item, Scalar) for item in items):
        items = (value,)
    pairs = []
    for item in items:
        pair = values.names_in(item)
        if len(pair) != 2:
            shape = "[ATTACKER, DEFENDER]" if kind == "attack" else "[BLOCKER, ATTACKER]"
            raise Misread(item.place, f"`{kind}` takes `any` or pairs {shape}; quote a name that holds a comma")
        what = f"`{kind}`"
        pairs.append((values.ref(pair[0], what, players=False), values.ref(pair[1], what, players=kind == "attack")))
    return tuple(pairs)


def _is_everyone(value: Value, values: Values) -> bool:
    """A player who is called `all` is still that player."""
    items = items_of(value)
    return len(items) == 1 and _is_word(items[0], "all") and not values.names.exact(text_of(items[0], "a player"))


def _until(value: Value, values: Values) -> dict[str, Any]:
    fields = fields_of(value, "`until`", ("turn", "step", "of")) if isinstance(value, Map) else {}
    if "of" in fields or _is_word(fields.get("step"), FREE_ENDS[0]):
        turn = values.number(required(fields, "turn", value, "this `until`"), "`turn`", least=1)
        if "of" not in fields:
            return {"until": FREE_ENDS[0], "turn": turn}
        if "step" in fields:
            raise Misread(value.place, "with `of`, free play ends as a turn begins, so `until` takes no `step`")
        return {"until": "never", "turn": turn, "turn_of": values.who(fields["of"], "`of`")}
    word = None if isinstance(value, Map) else word_of(value, "an end for free play", (*FREE_ENDS, *DESTINATIONS))
    return {"until": word} if word in FREE_ENDS else {"until": None, **_destination(value, values, "`until`")}


def _destination(value: Value, values: Values, what: str) -> dict[str, Any]:
    fields = fields_of(value, what, ("turn", "step")) if isinstance(value, Map) else {"step": value}
    if not fields:
        raise Misread(value.place, f"{what} needs a step or a turn")
    return {
        "step": word_of(fields["step"], "a step of the turn", DESTINATIONS) if "step" in fields else "main1",
        "turn": values.number(fields["turn"], "`turn`", least=1) if "turn" in fields else None,
    }


def _ability(value: Value, values: Values) -> Number | str:
    """A signed number, or 0, is the start of a loyalty ability's text."""
    text = text_of(value, "an ability's number or the start of its text")
    if text.isdecimal() and (number := integer(text, value.place)):
        return number
    variables = {*values.names.spellings("number"), *values.names.spellings("boolean")}
    if variables.intersection(re.findall(r"\w+", text)):
        try:
            return values.over_variables(value, "number", "`ability`")
        except Misread:
            return text  # a word of the ability's text happens to be a variable's name
    return text
