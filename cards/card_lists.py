"""Finds the names in a list of cards as sites, programs and spreadsheets write it: as lines, a table or XML."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple
from xml.etree.ElementTree import ParseError

from defusedxml import ElementTree

from apnap.cards.names import fold

MAX_LINE = 500
_DELIMITERS = ",;\t|"
_ROWS_SAMPLED = 200
_LOWEST_HEADER = 20  # a title and notes may stand above it
_NAME_COLUMNS = ("simplename", "cardname", "englishname", "name", "card", "cards", "cardtitle", "productname")

_SECTION = re.compile(
    r"(?:(?:main|side|maybe) ?(?:board|deck)?|deck(?: ?list)?|commanders?|companions?|considering|tokens|spells|other"
    r"|(?:land|creature|instant|artifact|enchantment|planeswalker|battle)s?|sorcery|sorceries)"
    r"\s*:?\s*(?:\(\d+\)|\d+)?\s*:?|\d+ (?:cards|lands|creatures|other spells|instants and sorc\.)(?: .*)?",
    re.IGNORECASE,
)
_MARKED_HEADING = re.compile(r".*(?::|\(\d+\))")
_NOT_A_CARD = re.compile(r"#|//|(?:NAME|AUTHOR|LAYOUT \w+):|sep=|[-=_*~|: ]*$")  # comments, XMage's notes, rules
_BULLET = r"(?:(?:SB|CM):\s*)?(?:[-*•]\s+)?"
_OPENING = re.compile(
    rf"{_BULLET}(?:(?:[x×]\s?)?\d+\s*[x×.)]?[\s,;]+)?(?:\[(?!\[)[^][]*\](?![(\]]|$)\s*)?", re.IGNORECASE
)
_COUNTED = re.compile(rf"{_BULLET}[x×]?\d+\s*[x×]?[\s,;].+|.+\s[x×]\s?\d+", re.IGNORECASE)
_LINK = re.compile(r"\[\[([^][|]+)(?:\|[^][]*)?\]\]|\[([^][]+)\]\((?:https?:)?/\S*\)|\[card\](.+?)\[/card\]")
# What sites write after a name, from the end inwards: tags, finish, printing, and a count such as "x4".
_TRAILER = re.compile(
    r"\s+#.*|\s*\^[^^]*\^|\s*\[[^][]*\]|\s*<[^<>]*>|\s+\*[^*]+\*|\s*\([^()]*\)(?:\s+[\w★†-]+)?|\+?\s*\|.*|\s+[x×]\s?\d+"
    r"|\s+-\s+(?:Full Art|Foil|\[.*)|[\s,;]+",
    re.IGNORECASE,
)

IsCard = Callable[[str], bool]


class BadList(Exception):
    """The message follows the file's name."""


class Listed(NamedTuple):
    """`readings` are the names that it may give, longest first, for a name can begin with a number or end in brackets.

    `is_heading` marks a line that reads as a card's name, but stands where only headings do.
    """

    place: str
    readings: Sequence[str]
    is_heading: bool = False


def listed_in(text: str, is_card: IsCard) -> list[Listed]:
    """With no header to say so, the text is a table only if more cards are found in it that way."""
    text = text.replace("\ufeff", "")
    if text.lstrip().startswith("<"):
        return list(_of_xml(text))
    tables = [_Table(text, delimiter, is_card) for delimiter in _DELIMITERS if delimiter in text]
    if headed := [table for table in tables if table.header]:
        return list(max(headed, key=_Table.cards_found).listed())
    lines = islice(filter(str.strip, text.split("\n")), _ROWS_SAMPLED)
    as_lines = sum(any(map(is_card, _readings(line[:MAX_LINE]))) for line in lines)
    table = max(tables, key=_Table.cards_found, default=None)
    return list(table.listed() if table and table.cards_found() > as_lines else _of_lines(text, is_card))


def _of_xml(text: str) -> Iterator[Listed]:
    """MTGO's .dek has `<Cards Name=...>`, Cockatrice's .cod `<card name=...>`, and OCTGN's .o8d `<card>NAME</card>`."""
    try:
        root = ElementTree.fromstring(text.lstrip())
    except (ParseError, ValueError) as error:
        raise BadList(f": this XML cannot be read: {error}") from None
    cards = (element for element in root.iter() if element.tag.rpartition("}")[2].lower() in ("card", "cards"))
    for number, card in enumerate(cards, 1):
        if name := (card.get("Name") or card.get("name") or card.findtext("name") or card.text or "").strip():
            yield Listed(f"card {number}", _readings(name[:MAX_LINE]))


class _Table:
    """The text as rows of cells, and the columns that hold names."""

    def __init__(self, text: str, delimiter: str, is_card: IsCard) -> None:
        self._text, self._delimiter, self._is_card = text, delimiter, is_card
        try:
            self._sample = list(islice(self._rows(), _ROWS_SAMPLED))
        except BadList:
            self._sample = []
        self.header, self._columns = self._named_columns() or (0, self._likely_columns())

    def _rows(self) -> Iterator[tuple[int, list[str]]]:
        """Each that is not blank, with the line on which it begins."""
        reader, line = csv.reader(io.StringIO(self._text), delimiter=self._delimiter, skipinitialspace=True), 1
        try:
            for row in reader:
                if any(map(str.strip, row)):
                    yield line, [cell.strip()[:MAX_LINE] for cell in row]
                line = reader.line_num + 1
        except csv.Error as error:
            raise BadList(f", line {line}: this table cannot be read: {error}") from None

    def _named_columns(self) -> tuple[int, list[int]] | None:
        for line, row in self._sample[:_LOWEST_HEADER]:
            titles = [re.sub(r"[\W_]", "", cell.casefold()) for cell in row]
            title = next((title for title in _NAME_COLUMNS if title in titles), None)
            if title and len(row) > 1:
                return line, [column for column, each in enumerate(titles) if each == title]
            if any(map(self._is_card, row)) and len(row) > 1:
                break
        return None

    def _likely_columns(self) -> list[int]:
        """That with the most cards, and any other that is nearly all different cards, as in a cube laid out by colour.

        Some sets and some tags are named like cards, but they repeat, or share a column with others that are not.
        """
        width = min(max((len(row) for _, row in self._sample), default=0), MAX_LINE)
        cells = [[row[at] for _, row in self._sample if at < len(row) and row[at]] for at in range(width)]
        cards = [len(set(filter(self._names_a_card, column))) for column in cells]
        best = max(range(width), key=cards.__getitem__, default=None)
        if best is None or cards[best] < min(len(self._sample) / 2, 3):
            return []  # a column called "Foil" is no reason to think so
        return [at for at in range(width) if at == best or (cards[at] > 1 and cards[at] >= 0.6 * len(cells[at]))]

    def _names_a_card(self, cell: str) -> bool:
        return any(map(self._is_card, _readings(cell)))

    def cards_found(self) -> int:
        return sum(self._names_a_card(row[at]) for _, row in self._sample for at in self._columns if at < len(row))

    def listed(self) -> Iterator[Listed]:
        titles = next((row for line, row in self._sample if line == self.header), [])
        for line, row in self._rows():
            if line <= self.header or row == titles:
                continue
            # A name with a comma that nobody quoted makes its row too long.
            extra = len(row) - len(titles) if titles and self._delimiter == "," else 0
            for at in self._columns:
                if at < len(row) and not _NOT_A_CARD.match(row[at]) and not _SECTION.fullmatch(row[at]):
                    whole = [", ".join(row[at : at + 1 + extra])] if extra > 0 else []
                    yield Listed(f"line {line}", [*whole, *_readings(row[at])])


def _of_lines(text: str, is_card: IsCard) -> Iterator[Listed]:
    lines = list(_lines(text))
    headings = _headings([line for _, line in lines], is_card)
    for at, (number, line) in enumerate(lines):
        if at not in headings or is_card(line):
            yield Listed(f"line {number}", _readings(line), at in headings)


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Those that may name a card."""
    in_metadata = False
    for number, raw in enumerate(text.split("\n"), 1):
        line = " ".join(raw.split()).strip(",;")
        if _NOT_A_CARD.match(line):
            continue
        if len(line) > MAX_LINE:
            raise BadList(f", line {number}: this is too long to name a card; write one card on each line")
        if section := re.fullmatch(r"\[([^][]*)\]|(about)", line.lower()):
            in_metadata = section[1] == "metadata" or bool(section[2])
        elif _SECTION.fullmatch(line.strip("*=- ")) or (_unquoted(line).casefold().replace(" ", "") in _NAME_COLUMNS):
            in_metadata = False
        elif fold(line) and not (in_metadata and ("=" in line or line.lower().startswith("name "))):
            yield number, line


def _headings(lines: Sequence[str], is_card: IsCard) -> set[int]:
    """People name their own categories, and "Burn" and "Sacrifice" are cards too. A heading has no count, and the line
    after it has. One that names a card needs more to show for it: a mark, or that it is one word, among other
    headings."""
    counted = [_COUNTED.fullmatch(line) is not None for line in lines]
    bare = {at for at in range(len(lines)) if not counted[at]}
    above = {at for at in bare if any(counted[at + 1 : at + 2])}
    marked = {at for at in above if _MARKED_HEADING.fullmatch(lines[at])}
    cards = {at for at in bare - marked if any(map(is_card, _readings(lines[at])))}
    if cards - above or 0 not in bare:
        return marked
    return above - {at for at in cards if len(above) < 2 or not lines[at].isalpha()}


def _readings(line: str) -> list[str]:
    line = _unquoted(" ".join(line.split()))
    unlinked = _LINK.sub(lambda link: link[link.lastindex or 0], line)
    opening = _OPENING.match(unlinked)
    readings = [line, unlinked, unlinked[opening.end() if opening else 0 :]]
    for _ in range(8):
        name = readings[-1]
        cut = next((at for at in range(1, len(name)) if name[at] in " ([<^+|,;" and _TRAILER.fullmatch(name, at)), 0)
        if not cut:
            break
        readings.append(name[:cut])
    return list(dict.fromkeys([*readings, _unquoted(readings[-1])]))


def _unquoted(text: str) -> str:
    """A spreadsheet quotes a name that has a comma."""
    return text[1:-1].replace('""', '"') if re.fullmatch(r'"(?:[^"]|"")+"', text) else text
