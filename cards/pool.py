"""Reads the cards that a user wants measured or swept: a card file, or a list of names (see `card_lists`)."""

from __future__ import annotations

import io
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from apnap.cards.card_lists import BadList, listed_in
from apnap.cards.entry import Entry, Standing
from apnap.cards.importers import entries_in, is_card_data
from apnap.cards.importers.files import Text, open_text
from apnap.cards.names import fold, plain
from apnap.cards.namesakes import is_same_card
from apnap.cards.source import Cards, open_cards
from apnap.model.card import PrintedCard
from apnap.model.errors import Invalid

MAX_CHARACTERS = 1 << 23
MOST_NAMED = 500  # of those that are left out for one reason, which bulk data has by the thousand
_EXPLAINED = 10  # looking for what was meant takes a while, so only the first few unknown names get it


class Pool(NamedTuple):
    """`names` holds each card once, by its full name, in the file's order; `open_cards(custom)` finds them all.

    `skipped` has sentences that name what was left out, with its place and the cause. Show them to the user.
    """

    names: tuple[str, ...]
    custom: tuple[PrintedCard, ...] = ()
    skipped: tuple[str, ...] = ()


def read_pool(path: Path, cards: Cards | None = None) -> Pool:
    """Raises `Invalid` if the file cannot be read or no card in it is known."""
    found = read_cards(path, cards)
    if isinstance(found, Pool):
        return found
    whole = tuple(entry.printed for entry in found.entries if not entry.gaps)
    gaps = [f"{path}: {plain(entry.name)}: {entry.gaps[0].reason}" for entry in found.entries if entry.gaps]
    return _not_empty(Pool(tuple(printed.name for printed in whole), whole, (*gaps, *found.skipped)), path)


class CardFile(NamedTuple):
    entries: list[Entry]
    skipped: tuple[str, ...]


def read_cards(path: Path, cards: Cards | None = None) -> CardFile | Pool:
    """A card file brings its cards, and a list only names them."""
    with open_text(path) as text:
        if is_card_data(text.head):
            return _of_card_file(list(entries_in(text, str(path))), path)
        whole = _whole(text, path)
    try:
        return _not_empty(_of_list(whole, cards or open_cards(), path), path)
    except BadList as error:
        raise Invalid(f"{path}{error}") from None


def _not_empty(pool: Pool, path: Path) -> Pool:
    if not pool.names:
        raise Invalid(pool.skipped[0] if pool.skipped else f"{path}: there are no cards in it")
    return pool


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


def left_out(path: Path, reason: str, names: Sequence[str]) -> str:
    distinct = list(dict.fromkeys(names))
    more = f" and {len(distinct) - MOST_NAMED:,} more" if len(distinct) > MOST_NAMED else ""
    return f"{path}: {reason}: {plain('; '.join(distinct[:MOST_NAMED]))}{more}"


def _of_card_file(entries: list[Entry], path: Path) -> CardFile:
    kept = {fold(entry.name): entry for entry in playable(entries)}
    others = defaultdict(list)
    for entry in entries:
        if entry.standing == Standing.TOKEN:
            others["these are tokens, emblems or reminders, not cards"].append(entry.name)
        elif not is_same_card(entry, kept[fold(entry.name)]):
            others["another card in the file has the same name"].append(entry.name)
    return CardFile(list(kept.values()), tuple(left_out(path, *each) for each in others.items()))


def _of_list(text: str, cards: Cards, path: Path) -> Pool:
    full_name = cache(cards.full_name)
    names: dict[str, None] = {}
    unknown: dict[str, str] = {}
    headings = []
    for place, readings, is_heading in listed_in(text, lambda name: full_name(name) is not None):
        if is_heading:
            headings.append(f'{path}, {place}: "{plain(readings[0])}" is taken for a heading; give a card a count')
        elif name := next(filter(None, map(full_name, readings)), None):
            names[name] = None
        else:
            unknown.setdefault(readings[-1], place)
    skipped = [
        f"{path}, {place}: "
        + (cards.explain_missing(name) if index < _EXPLAINED else f'no card is called "{plain(name)}"')
        for index, (name, place) in enumerate(unknown.items())
    ]
    return Pool(tuple(names), (), (*skipped, *headings))
