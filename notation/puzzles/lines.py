"""The two sections of a puzzle file, as keys and values that remember their lines."""

from __future__ import annotations

import re
from collections.abc import Collection
from typing import NamedTuple

from apnap.notation import limits
from apnap.notation.places import Misread, Place, quoted, suggestion
from apnap.notation.values import BOOLEANS, integer

SUFFIX = ".pzl"

_SEPARATORS = {"metadata": ":", "state": "="}
_OPENING = re.compile(r"(?:\s*#.*\n)*+\s*\[(?:metadata|state)\][ \t]*[\r\n]", re.IGNORECASE)
_INVISIBLE = str.maketrans({"\u00a0": " ", "\ufeff": None, "\u200b": None, "’": "'", "‘": "'"})


class Line(NamedTuple):
    key: str  # as it was typed
    value: str
    place: Place

    def number(self, text: str | None = None, least: int | None = 0) -> int:
        """The value, or a part of it."""
        text = (self.value if text is None else text).strip()
        number = integer(text, self.place)
        if number is None or (least is not None and number < least):
            wanted = "a whole number" if least is None else f"a whole number, {least} or more"
            raise Misread(self.place, f"in {quoted(self.key)}, {quoted(text)} must be {wanted}")
        return number

    def flag(self) -> bool:
        if self.value.casefold() not in BOOLEANS:
            raise Misread(self.place, f"{quoted(self.key)} is true or false, not {quoted(self.value)}")
        return BOOLEANS[self.value.casefold()]

    def items(self) -> list[str]:
        return [item.strip() for item in self.value.split(";") if item.strip()]


Section = dict[str, Line]  # by the key in lower case; a key with no value is left out


class Gaps(list[tuple[Place, str]]):
    """The parts of a puzzle that cannot be modelled, each with its place."""

    def add(self, place: Place, part: str, why: str) -> None:
        if (gap := (place, f"{quoted(part, 160)} ({why})")) not in self:
            self.append(gap)

    def add_unknown(self, place: Place, word: str, what: str, known: Collection[str]) -> None:
        """What is nearly a known word is a slip. Anything else may be from a newer Forge."""
        if hint := suggestion(word, known):
            raise Misread(place, f"unknown {what} {quoted(word)}{hint}")
        self.add(place, word, f"apnap does not know this {what}")


def is_a_puzzle(text: str, file: str) -> bool:
    return file.lower().endswith(SUFFIX) or _OPENING.match(text) is not None


def read_sections(text: str, file: str) -> tuple[Section, Section]:
    """The metadata and the state."""
    sections: dict[str, Section] = {}
    name = None
    for place, line in _lines(text, file):
        if heading := re.fullmatch(r"\[\s*(.*?)\s*\]", line):
            name = heading[1].casefold()
            if name not in _SEPARATORS:
                hint = suggestion(name, _SEPARATORS, "a puzzle has `[metadata]` and `[state]`")
                raise Misread(place, f"unknown section {quoted(line)}{hint}")
            if name in sections:
                raise Misread(place, f"a second {quoted(line)}; a file holds one puzzle")
            sections[name] = {}
        elif name is None:
            raise Misread(place, f"a puzzle begins with `[metadata]`, not {quoted(line)}")
        elif (prose := _last_description(sections[name])) and not re.match(r"\w+\s*:", line):
            sections[name]["description"] = prose._replace(value=f"{prose.value}\n{line}")
        else:
            _add(sections[name], name, line, place)
    for missing in (each for each in _SEPARATORS if each not in sections):
        raise Misread(Place(file), f"this puzzle has no `[{missing}]` section")
    return sections["metadata"], sections["state"]


def _last_description(section: Section) -> Line | None:
    """It may run on over several lines."""
    return section["description"] if list(section)[-1:] == ["description"] else None


def _lines(text: str, file: str) -> list[tuple[Place, str]]:
    """Without comments. A line that begins with a card's option, or with the next card, goes on from the one before."""
    if max(map(text.count, "\r\n")) + sum(map(text.count, ";|")) > limits.VALUES:
        raise Misread(Place(file), f"this puzzle has more than the limit of {limits.VALUES:,} lines, cards and options")
    found: list[tuple[Place, str]] = []
    for number, line in enumerate(map(str.strip, re.split(r"\r*\n|\r", text.translate(_INVISIBLE))), 1):
        if line.startswith(("|", ";")) and found:
            found[-1] = found[-1][0], found[-1][1] + line
        elif line and not line.startswith("#"):
            found.append((Place(file, number), line))
    return found


def _add(section: Section, name: str, line: str, place: Place) -> None:
    key, separator, value = (part.strip() for part in line.partition(_SEPARATORS[name]))
    if not separator or not re.fullmatch(r"\w+", key):
        raise Misread(place, f"a line of `[{name}]` is like `key{_SEPARATORS[name]}value`, unlike {quoted(line)}")
    if value and (first := section.setdefault(key.casefold(), Line(key, value, place))).value != value:
        raise Misread(place, f"duplicate key {quoted(key)} (first on line {first.place.line})")
