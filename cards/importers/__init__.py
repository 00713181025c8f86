"""Reads card files, telling their format by content. Files are streamed, so their size does not matter."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import ParseError

import ijson

from apnap.cards.entry import Entry, Ruling, Standing
from apnap.cards.importers import cockatrice, mtgjson
from apnap.cards.importers.files import Progress, Text, open_text
from apnap.cards.importers.limits import CARD_CHARACTERS, SET_CHARACTERS, Stretch
from apnap.cards.importers.scryfall import BadRecord, contents_of
from apnap.cards.own_words.definitions import glossaries
from apnap.model.errors import Invalid

FORMATS = "Scryfall JSON or JSON Lines, MTGJSON or Cockatrice XML"


def is_card_data(head: str) -> bool:
    """Whether a file that begins so is JSON or a Cockatrice database, as opposed to a decklist."""
    return bool(re.match(r'\s*(\{\s*["}]|\[\s*[{\]])', head)) or "<cockatrice_carddatabase" in head


def read_entries(path: Path, progress: Progress | None = None) -> Iterator[Entry]:
    """Raises `Invalid`, with place and cause, at the first fault or if the file holds no card."""
    with open_text(path, progress) as text:
        yield from entries_in(text, str(path))


def entries_in(text: Text, label: str) -> Iterator[Entry]:
    found = False
    for each in contents_in(text, label):
        if isinstance(each, Entry):
            found = True
            yield each
    if not found:
        raise Invalid(f"{label}: it holds rulings, and no cards")


def contents_in(text: Text, label: str) -> Iterator[Entry | Ruling]:
    """Custom cards come last, since any of them may define a word that another uses."""
    custom = []
    for each in _contents_in(text, label):
        if isinstance(each, Entry) and each.is_custom and each.standing != Standing.NOT_LEGAL:
            custom.append(each)
        else:
            yield each
    for entry, glossary in zip(custom, glossaries([entry.printed for entry in custom]), strict=True):
        yield entry._replace(printed=entry.printed._replace(glossary=glossary))


def _contents_in(text: Text, label: str) -> Iterator[Entry | Ruling]:
    if not is_card_data(text.head):
        raise Invalid(f"{label}: this is not card data; expected {FORMATS}")
    place, found, stretch = "", False, Stretch()
    text.watch = stretch.add
    try:
        for place, record in _records(text, stretch):
            stretch.end()
            try:
                contents = contents_of(record)
            except BadRecord as error:
                raise Invalid(f"{label}, {place}: {error}") from None
            found = found or bool(contents)
            yield from contents
    except (BadRecord, ijson.JSONError, ParseError, RecursionError, ValueError) as error:
        cause = error.args[0].decode(errors="replace") if error.args and isinstance(error.args[0], bytes) else error
        first_line = str(cause).partition("\n")[0]
        raise Invalid(f"{label}{f', after {place}' if place else ''}: {first_line}") from None
    if not found:
        raise Invalid(f"{label}: there are no cards in it; expected {FORMATS}")


def _records(text: Text, stretch: Stretch) -> Iterator[tuple[str, object]]:
    """Each card in Scryfall's shape, with its place in the file."""
    head = text.head.lstrip()
    if head.startswith("<"):
        return _numbered(cockatrice.records(text, stretch))
    if head.startswith("["):
        return _numbered(ijson.items(_Utf8(text), "item", use_float=True))
    if re.search(r'"data"\s*:\s*\[', head):  # a page of search results
        return _numbered(ijson.items(_Utf8(text), "data.item", use_float=True))
    if re.search(r'"data"\s*:\s*\{', head):
        stretch.most_characters = SET_CHARACTERS
        # The parser starts a string again with each piece, so small pieces would make a huge string take minutes.
        parts = ijson.kvitems(_Utf8(text), "data", use_float=True, buf_size=1 << 21)
        return _numbered(record for key, value in parts for record in mtgjson.records_under(key, value))
    if head.partition("\n")[0].rstrip().endswith("}"):
        return _lines(text)
    return _numbered(ijson.items(_Utf8(text), "", multiple_values=True, use_float=True))


def _numbered(records: Iterator[Any]) -> Iterator[tuple[str, object]]:
    return ((f"card {number}", record) for number, record in enumerate(records, 1))


def _lines(text: Text) -> Iterator[tuple[str, object]]:
    for number in count(1):
        line = text.readline(CARD_CHARACTERS)
        if not line:
            return
        if len(line) == CARD_CHARACTERS:
            raise BadRecord(f"line {number} is longer than the limit of {CARD_CHARACTERS:,} characters")
        if line.strip():
            try:
                record = json.loads(line)
            except json.JSONDecodeError as error:
                raise BadRecord(f"line {number} is not JSON ({error.msg}, column {error.colno})") from None
            yield f"line {number}", record


class _Utf8:
    """Text as the bytes that ijson reads."""

    def __init__(self, text: Text) -> None:
        self._text = text

    def read(self, size: int) -> bytes:
        return self._text.read(size).encode()
