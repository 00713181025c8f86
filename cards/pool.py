"""Reads the pool of a sweep: a list of names, a decklist (Arena, Moxfield, Forge, MTGO, ...), or a card file."""

from __future__ import annotations

import io
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import ParseError

from defusedxml import ElementTree

from apnap.cards.entry import Entry, Standing
from apnap.cards.importers import entries_in, is_card_data
from apnap.cards.importers.files import Text, open_text
from apnap.cards.names import fold, plain
from apnap.cards.source import Cards, open_cards
from apnap.model.card import PrintedCard
from apnap.model.errors import Invalid

MAX_CHARACTERS = 1 << 23
MAX_LINE = 500
_EXPLAINED = 10  # looking for what was meant takes a while, so only the first few unknown names get it

_HEADING = re.compile(
    r"(?:(?:main|side|maybe) ?(?:board|deck)?|deck(?: ?list)?|commanders?|companions?|considering|tokens|spells|other"
    r"|(?:land|creature|instant|artifact|enchantment|planeswalker|battle)s?|sorcery|sorceries)"
    r"\s*:?\s*(?:\(\d+\)|\d+)?\s*:?",
    re.IGNORECASE,
)
_COUNT = re.compile(r"(?:SB:\s*)?(?:[-*•]\s+)?(?:(\d+)\s*[x×]?[\s,;]+)?(?:\[[^][]*\]\s*)?", re.IGNORECASE)
# What sites write after a name, from the end inwards: tags, finish, printing, and a count such as "x4".
_TRAILER = re.compile(
    r"\s+#.*|\s*\^[^^]*\^|\s*\[[^][]*\]|\s*<[^<>]*>|\s+\*\w+\*|\s*\([\w-]*\)(?:\s+[\w★†-]+)?|\+?\s*\|.*|\s+[x×]\s?\d+|[\s,;]+",
    re.IGNORECASE,
)


class Pool(NamedTuple):
    """`names` holds each card once, by its full name, in the file's order; `open_cards(custom)` finds them all.

    `skipped` has a sentence for each card that was left out, with its place and the cause. Show them to the user.
    """

    names: tuple[str, ...]
    custom: tuple[PrintedCard, ...] = ()
    skipped: tuple[str, ...] = ()


def read_pool(path: Path, cards: Cards | None = None) -> Pool:
    """Raises `Invalid` if the file cannot be read or no card in it is known."""
    found = _read(path)
    if isinstance(found, str):
        listed = _xml_names(found, path) if found.lstrip().startswith("<") else _lines(found, path)
        found = _of_list(listed, cards or open_cards(), path)
    if not found.names:
        raise Invalid(found.skipped[0] if found.skipped else f"{path}: there are no cards in it")
    return found


def _read(path: Path) -> Pool | str:
    """The pool of a card file, or the text of a list."""
    with open_text(path) as text:
        return _of_card_file(entries_in(text, str(path)), path) if is_card_data(text.head) else _whole(text, path)


def _whole(text: Text, path: Path) -> str:
    whole = io.StringIO()
    while chunk := text.read(1 << 16):
        whole.write(chunk)
        if whole.tell() > MAX_CHARACTERS:
            raise Invalid(f"{path}: a list of cards may have at most {MAX_CHARACTERS:,} characters")
    if "\0" in whole.getvalue():
        raise Invalid(f"{path}: this is not a text file")
    return whole.getvalue()


def playable(entries: Iterable[Entry]) -> list[Entry]:
    """A card file's cards, one for each name, without its tokens. Legality is no test here: the user chose the file."""
    best: dict[str, Entry] = {}
    for entry in entries:
        key = fold(entry.name)
        if entry.standing != Standing.TOKEN and (key not in best or _rank(entry) < _rank(best[key])):
            best[key] = entry
    return list(best.values())


def _rank(entry: Entry) -> tuple[Standing, bool]:
    return entry.standing, entry.secondhand


def _of_card_file(entries: Iterable[Entry], path: Path) -> Pool:
    cards = playable(entries)
    whole = tuple(entry.printed for entry in cards if not entry.gaps)
    skipped = tuple(f"{path}: {plain(entry.name)}: {entry.gaps[0].reason}" for entry in cards if entry.gaps)
    return Pool(tuple(printed.name for printed in whole), whole, skipped)


def _of_list(listed: Iterable[tuple[str, list[str]]], cards: Cards, path: Path) -> Pool:
    names: dict[str, None] = {}
    unknown: dict[str, str] = {}
    for place, readings in listed:
        if name := next(filter(None, map(cards.full_name, readings)), None):
            names[name] = None
        else:
            unknown.setdefault(readings[-1], place)
    skipped = [
        f"{path}, {place}: "
        + (cards.explain_missing(name) if index < _EXPLAINED else f'no card is called "{plain(name)}"')
        for index, (name, place) in enumerate(unknown.items())
    ]
    return Pool(tuple(names), (), tuple(skipped))


def _xml_names(text: str, path: Path) -> Iterator[tuple[str, list[str]]]:
    """MTGO's .dek has `<Cards Name=...>`, and Cockatrice's .cod has `<card name=...>`."""
    try:
        root = ElementTree.fromstring(text.lstrip())
    except (ParseError, ValueError) as error:
        raise Invalid(f"{path}: this XML cannot be read: {error}") from None
    cards = (element for element in root.iter() if element.tag.rpartition("}")[2].lower() in ("card", "cards"))
    for number, element in enumerate(cards, 1):
        if name := element.get("Name") or element.get("name"):
            yield f"card {number}", [name]


def _lines(text: str, path: Path) -> Iterator[tuple[str, list[str]]]:
    in_metadata = False
    for number, raw in enumerate(text.split("\n"), 1):
        line = " ".join(raw.replace("\ufeff", "").split()).rstrip(",;")
        if len(line) > MAX_LINE:
            raise Invalid(f"{path}, line {number}: this is too long to name a card; write one card on each line")
        if section := re.fullmatch(r"\[([^][]*)\]|(about)", line.lower()):
            in_metadata = section[1] == "metadata" or bool(section[2])
        elif _HEADING.fullmatch(line):
            in_metadata = False
        elif in_metadata and ("=" in line or line.lower().startswith("name ")):
            continue
        elif fold(line) and not line.startswith(("#", "//")):
            yield f"line {number}", _readings(line)


def _readings(line: str) -> list[str]:
    """The names that a line may give, longest first, since a name can itself begin with a number or end in brackets."""
    line = _unquoted(line)
    opening = _COUNT.match(line)
    readings = [line, line[opening.end() if opening else 0 :]]
    for _ in range(8):
        name = readings[-1]
        cut = next((at for at in range(1, len(name)) if name[at] in " ([<^+|,;" and _TRAILER.fullmatch(name, at)), 0)
        if not cut:
            break
        readings.append(name[:cut])
    return [*readings, _unquoted(readings[-1])]


def _unquoted(text: str) -> str:
    """A spreadsheet quotes a name that has a comma."""
    return text[1:-1].replace('""', '"') if re.fullmatch(r'"(?:[^"]|"")+"', text) else text
