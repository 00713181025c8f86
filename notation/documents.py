"""From bytes to documents: trees of lists, maps and text that remember their lines.

No scalar is given a type here. Only its position can say whether `No` is a player or a boolean, and `106.10` a rule.
"""

from __future__ import annotations

import io
import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any, TypeAlias

import yaml

from apnap.cards.decoding import decoded
from apnap.notation import limits
from apnap.notation.places import Misread, Place, quoted


@dataclass(frozen=True, slots=True)
class Scalar:
    place: Place
    text: str
    plain: bool  # written without quotes
    size = 1


@dataclass(frozen=True, slots=True)
class List:
    place: Place
    items: tuple[Value, ...]
    inline: bool  # written in brackets, where a comma ends an item
    size: int  # the values in it, with YAML aliases expanded


@dataclass(frozen=True, slots=True)
class Map:
    place: Place
    pairs: tuple[tuple[Scalar, Value], ...]
    inline: bool
    size: int


Value: TypeAlias = Scalar | List | Map

_QUOTES = str.maketrans("‘’‚‛“”„‟", "''''\"\"\"\"")
_SPACES = str.maketrans({"\u00a0": " ", "\u2007": " ", "\u202f": " ", "\ufeff": None, "\u200b": None})
# A whole value in quotes. Straight ones are tried first, so that curly ones within them stay text.
_QUOTED_VALUE = r"""(?mx)
    (?<![^\s:,\[{])
    (?: "(?:\\.|[^"\\])*+" | ["“”„‟](?:\\.|[^"“”„‟\\])*+["“”„‟]
      | '(?:''|[^'])*+' | ['‘’‚‛](?:(?<=\w)’(?=\w)|[^'‘’‚‛])*+['‘’‚‛] )
    (?=[ \t]*+(?:$|[:,\]}\#]))
"""
_ESCAPE = r"(?i)\\u(d[89ab][\da-f]{2})\\u(d[c-f][\da-f]{2})|\\."  # of a surrogate pair, or any other
_DOCUMENT_MARK = re.compile(r"^(?:---(?=\s|\Z)|\.\.\.(?=\s|\Z).*)", re.MULTILINE)
# Lines that say nothing: a YAML directive, the fence of a block pasted from Markdown, and a comment.
_IDLE_LINE = re.compile(r"^(?:%YAML .*|```\w* *|(?://|#).*)$", re.MULTILINE)
_SURROGATE = re.compile("[\ud800-\udfff]")
_CORE_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "seq", "map")}
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TOO_DEEP = f"lists and maps are nested too deeply (the limit is {limits.NESTING})"


def is_empty(value: Value) -> bool:
    return isinstance(value, Scalar) and value.plain and value.text in ("", "~", "null")


def decode(data: bytes, file: str) -> str:
    with suppress(UnicodeError):
        if "\0" not in (text := decoded(io.BufferedReader(io.BytesIO(data))).read()):
            return text
    raise Misread(Place(file), "this is not a text file; save scenarios as UTF-8")


def read_documents(text: str, file: str) -> Iterator[Value | Misread]:
    """Each document that is not empty, or what is wrong with it. A list at the top is a list of documents."""
    try:
        yield from _documents(text, file)
    except Misread as error:  # a limit on the whole file
        yield error


def _documents(text: str, file: str) -> Iterator[Value | Misread]:
    _refuse_oversize_text(text, Place(file))
    text = _IDLE_LINE.sub("", text.replace("\r\n", "\n").replace("\r", "\n").translate(_SPACES))
    split, read = (_lines, _read_json) if _is_json_lines(text, file) else (_yaml_parts, _read_yaml)
    parts = list(islice(split(text), limits.SCENARIOS + 1))
    count = len(parts)
    _refuse_too_many(count, Place(file))
    for line, part in parts:
        try:
            document = read(part, Place(file, line))
        except Misread as error:
            yield error
            continue
        if isinstance(document, List) and all(isinstance(item, Map) for item in document.items):
            count += len(document.items) - 1
            _refuse_too_many(count, document.place)
            yield from document.items
        elif not is_empty(document):
            yield document


def _refuse_oversize_text(text: str, place: Place) -> None:
    if len(text) > limits.FILE_BYTES:
        raise Misread(place, f"this text is larger than the limit of {limits.FILE_BYTES >> 20} MB")
    if max(map(text.count, "\r\n")) + sum(map(text.count, ",[{")) > limits.FILE_MARKS:
        raise Misread(
            place, f"this file has more than the limit of {limits.FILE_MARKS:,} lines, commas and opening brackets"
        )


def _refuse_too_many(scenarios: int, place: Place) -> None:
    if scenarios > limits.SCENARIOS:
        raise Misread(place, f"this file holds more than the limit of {limits.SCENARIOS:,} scenarios")


def _refuse_oversize_document(values: int, is_list_of_maps: bool, place: Place) -> None:
    """While it is parsed, since an oversize one may not fit in memory."""
    if not is_list_of_maps:
        refuse_oversize(values, place)
    elif values > limits.LIST_VALUES:
        raise Misread(
            place,
            f"a list of scenarios may hold at most {limits.LIST_VALUES:,} values (a limit); "
            "write them as JSON Lines, or part them with `---`",
        )


def from_data(data: object, place: Place, depth: int = 0) -> Value:
    """Python's lists, dicts and scalars as a document."""
    if depth > limits.NESTING:
        raise Misread(place, _TOO_DEEP)
    if isinstance(data, Scalar | List | Map):
        return data
    if isinstance(data, Mapping | _Pairs):
        flat = [part for pair in (data.items() if isinstance(data, Mapping) else data) for part in pair]
        return _map(place, _parts_from_data(flat, place, depth), inline=False)
    if isinstance(data, list | tuple):
        return _list(place, _parts_from_data(data, place, depth), inline=False)
    if isinstance(data, str):
        return _scalar(place, data, plain=False)
    if isinstance(data, int) and abs(data) >= 10**limits.DIGITS:
        raise Misread(place, f"a number has more than the limit of {limits.DIGITS} digits")
    if data is None or isinstance(data, int | float):
        return Scalar(place, json.dumps(data), True)
    raise Misread(place, f"a scenario holds lists, maps, text, numbers and booleans, not a {type(data).__name__}")


def refuse_oversize(size: int, place: Place) -> None:
    if size > limits.VALUES:
        raise Misread(place, f"with aliases expanded, a scenario may hold at most {limits.VALUES:,} values (a limit)")


def _parts_from_data(parts: list[Any] | tuple[Any, ...], place: Place, depth: int) -> list[Value]:
    values, size = [], 0
    for part in parts:
        values.append(from_data(part, place, depth + 1))
        size += values[-1].size
        refuse_oversize(size, place)
    return values


def _scalar(place: Place, text: str, plain: bool) -> Scalar:
    if len(text) > limits.TEXT_LENGTH:
        raise Misread(place, f"a value is longer than the limit of {limits.TEXT_LENGTH:,} characters")
    if not text.isascii():
        if _SURROGATE.search(text):
            raise Misread(place, "a value holds half of a surrogate pair, which is no character")
        text = text.translate(_QUOTES).translate(_SPACES)
    return Scalar(place, text, plain)


def _list(place: Place, items: list[Value], inline: bool) -> List:
    return List(place, tuple(items), inline, 1 + sum(item.size for item in items))


def _map(place: Place, parts: list[Value], inline: bool) -> Map:
    """From keys and values in turn. A `<<` key brings in the keys of other maps, as in YAML."""
    pairs: list[tuple[Scalar, Value]] = []
    inherited: dict[str, tuple[Scalar, Value]] = {}
    for key, value in zip(parts[::2], parts[1::2], strict=True):
        if not isinstance(key, Scalar):
            raise Misread(key.place, "a key must be a word; put text that starts with { or [ in quotes")
        if not (key.plain and key.text == "<<"):
            pairs.append((key, value))
            continue
        refuse_oversize(value.size, key.place)
        for source in value.items if isinstance(value, List) else (value,):
            if not isinstance(source, Map):
                raise Misread(key.place, "`<<` merges maps, and nothing else")
            for pair in source.pairs:
                inherited.setdefault(pair[0].text, pair)
    own = {key.text for key, _ in pairs}
    pairs = [pair for name, pair in inherited.items() if name not in own] + pairs
    return Map(place, tuple(pairs), inline, 1 + sum(part.size for part in parts))


class _Pairs(list[tuple[str, Any]]):
    """A JSON object, with any duplicate keys still in it."""


def _is_json_lines(text: str, file: str) -> bool:
    if file.lower().endswith((".jsonl", ".ndjson")):
        return not text.lstrip().startswith("[")
    return re.match(r'\s*\{\s*".*\}[ \t]*\n\s*\{', text) is not None and not _DOCUMENT_MARK.search(text)


def _lines(text: str) -> Iterator[tuple[int, str]]:
    return ((number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip())


def _read_json(text: str, place: Place) -> Value:
    is_list_of_maps, values = re.match(r"\s*\[\s*\{", text) is not None, 0

    def count(more: int) -> None:
        nonlocal values
        values += more
        _refuse_oversize_document(values, is_list_of_maps, place)

    def number(digits: str) -> Scalar:
        count(1)
        return _scalar(place, digits, plain=True)

    def pairs(found: list[tuple[str, Any]]) -> _Pairs:
        count(1 + len(found))
        return _Pairs(found)

    try:
        data = json.loads(text, object_pairs_hook=pairs, parse_int=number, parse_float=number, parse_constant=number)
    except json.JSONDecodeError as error:
        at = place._replace(line=place.line + error.lineno - 1)
        raise Misread(at, f"this is not JSON: {error.msg.lower()} (column {error.colno})") from None
    except RecursionError:
        raise Misread(place, _TOO_DEEP) from None
    return from_data(data, place)


def _yaml_parts(text: str) -> Iterator[tuple[int, str]]:
    """Documents are parted before they are parsed, so that a syntax error in one spares the next."""
    line = 1
    for part in _DOCUMENT_MARK.split(text):
        yield line, part
        line += part.count("\n")


def _read_yaml(text: str, start: Place) -> Value:
    """JSON is read as YAML too, which gives each of its values a line."""
    if not text.isascii() or "\\u" in text:
        text = re.sub(_QUOTED_VALUE, _as_yaml_quotes, text)
    try:
        return _compose(text, start)
    except yaml.YAMLError as error:
        raise _syntax_error(error, text, start) from None


def _as_yaml_quotes(value: re.Match[str]) -> str:
    """YAML knows neither curly quotes nor JSON's way to escape a character in two halves."""
    quote, inside = value[0][0].translate(_QUOTES), value[0][1:-1]
    if quote == '"' and "\\u" in inside:
        inside = re.sub(
            _ESCAPE, lambda escape: json.loads(f'"{escape[0].lower()}"') if escape[1] else escape[0], inside
        )
    return quote + inside + quote


def _compose(text: str, start: Place) -> Value:
    anchors: dict[str, Value] = {}
    parts: list[Value] = []
    unfinished: list[tuple[Any, Place, list[Value]]] = []
    values, is_list_of_maps = 0, False
    for event in yaml.parse(text, Loader=_LOADER):
        place = Place(start.file, start.line + (event.start_mark.line if event.start_mark else 0))
        tag = getattr(event, "tag", None)
        if tag and tag not in _CORE_TAGS:
            raise Misread(place, f"the YAML tag {quoted(tag.replace('tag:yaml.org,2002:', '!!'))} is not allowed")
        if isinstance(event, yaml.NodeEvent):
            values += 1
            if values == 2:
                in_list = bool(unfinished) and isinstance(unfinished[0][0], yaml.SequenceStartEvent)
                is_list_of_maps = in_list and isinstance(event, yaml.MappingStartEvent)
            if values > limits.VALUES:
                _refuse_oversize_document(values, is_list_of_maps, start)
                _refuse_too_many(len(parts) if len(unfinished) == 1 else 0, start)
        value: Value
        if isinstance(event, yaml.ScalarEvent):
            value, anchor = _scalar(place, event.value, plain=not event.style), event.anchor
        elif isinstance(event, yaml.CollectionStartEvent):
            if len(unfinished) >= limits.NESTING:
                raise Misread(place, _TOO_DEEP)
            unfinished.append((event, place, parts))
            parts = []
            continue
        elif isinstance(event, yaml.CollectionEndEvent):
            opening, place, outer = unfinished.pop()
            build = _map if isinstance(event, yaml.MappingEndEvent) else _list
            value, anchor, parts = build(place, parts, bool(opening.flow_style)), opening.anchor, outer
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                raise Misread(place, f"the YAML alias {quoted(f'*{event.anchor}')} has no finished anchor before it")
            value, anchor = anchors[event.anchor], None
            refuse_oversize(value.size, place)
        else:
            continue
        if anchor:
            anchors[anchor] = value
        parts.append(value)
    return parts[0] if parts else Scalar(start, "", True)


def _syntax_error(error: yaml.YAMLError, text: str, start: Place) -> Misread:
    lines = text.split("\n")
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        at = next((n for n, line in enumerate(lines) if not line.replace("\t", " ").isprintable()), 0)
        return Misread(start._replace(line=start.line + at), "this line holds a control character")
    at = min(error.problem_mark.line, len(lines) - 1)
    line = lines[at]
    cause = f"this is not {'JSON' if start.file.lower().endswith('.json') else 'YAML'}: {error.problem}"
    if error.context and error.context_mark and error.context_mark.line != at:
        cause += f", {error.context} that starts on line {start.line + error.context_mark.line}"
    if "nesting depth" in cause:
        cause = _TOO_DEEP
    elif re.match(r"[ -]*\t", line):
        cause = "this line is indented with a tab; YAML needs spaces"
    elif re.match(r"""\s*(- |[\w ]+: )\s*(["'].*["']\s*\w|[{\[].*[}\]]\s*[^\s,#])""", line) or line.count(": ") > 1:
        cause += "; a value that holds `: ` or starts with a quote or a bracket must be put in quotes as a whole"
    return Misread(start._replace(line=start.line + at), cause)
