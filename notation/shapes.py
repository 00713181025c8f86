"""Taking a document apart: each function reads one shape, or says what stood there instead."""

from __future__ import annotations

from collections.abc import Callable, Collection

from apnap.notation.documents import List, Map, Scalar, Value, is_empty
from apnap.notation.places import Misread, quoted, suggestion


def keyword(text: str) -> str:
    """One of the format's own words, however it was capitalised or joined."""
    return text.strip().casefold().replace(" ", "_").replace("-", "_")


def _found(value: Value) -> str:
    if isinstance(value, Scalar):
        return quoted(value.text) if value.text.strip() else "nothing"
    return "a list" if isinstance(value, List) else "a map"


def text_of(value: Value, what: str) -> str:
    if isinstance(value, Scalar) and (text := value.text.strip()):
        return text
    hint = "; put text that holds `: ` or starts with { in quotes" if isinstance(value, Map) else ""
    raise Misread(value.place, f"expected {what}, found {_found(value)}{hint}")


def word_of(value: Value, what: str, words: Collection[str]) -> str:
    text = text_of(value, what)
    if keyword(text) not in words:
        raise Misread(value.place, f"{quoted(text)} is not {what}{suggestion(text, words, _choose_from(words))}")
    return keyword(text)


def items_of(value: Value | None) -> tuple[Value, ...]:
    """A lone item stands for a list of one."""
    if value is None or is_empty(value):
        return ()
    return value.items if isinstance(value, List) else (value,)


def pairs_of(value: Value | None, what: str, fold: Callable[[str], str] = str) -> dict[str, tuple[Scalar, Value]]:
    """A map by its folded keys, none of which may come twice."""
    if value is None or is_empty(value):
        return {}
    if not isinstance(value, Map):
        raise Misread(value.place, f"expected {what} as `key: value` pairs, found {_found(value)}")
    pairs: dict[str, tuple[Scalar, Value]] = {}
    for key, item in value.pairs:
        name = fold(text_of(key, "a key"))
        if name in pairs:
            first = pairs[name][0].place.line
            where = f" (first on line {first})" if first != key.place.line else ""
            raise Misread(key.place, f"duplicate key {quoted(key.text)}{where}")
        pairs[name] = key, item
    return pairs


def fields_of(value: Value, what: str, keys: Collection[str]) -> dict[str, Value]:
    """A map whose keys the format fixes."""
    pairs = pairs_of(value, what, keyword)
    before: Value | None = None
    for name, (key, item) in pairs.items():
        if name not in keys:
            if isinstance(value, Map) and value.inline and is_empty(item) and isinstance(before, Scalar):
                whole = f"{before.text}, {key.text}"[:200]
                raise Misread(key.place, f'a value is cut at its comma in a {{...}} map; put it in quotes: "{whole}"')
            hint = suggestion(name, keys, _choose_from(keys))
            raise Misread(key.place, f"unknown key {quoted(key.text)} in {what}{hint}")
        before = item
    return {name: item for name, (_, item) in pairs.items()}


def required(fields: dict[str, Value], key: str, owner: Value, what: str) -> Value:
    if key not in fields:
        raise Misread(owner.place, f"{what} needs the key `{key}`")
    return fields[key]


def _choose_from(words: Collection[str]) -> str:
    return f"choose from {', '.join(words)}"
