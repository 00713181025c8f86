"""Finds cards by name: custom cards first, then the store, then the starter set."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from apnap.cards import conjuring, described_tokens, melding
from apnap.cards.cache import TreeCache, compile_afresh
from apnap.cards.entry import Entry, Ruling, Standing
from apnap.cards.names import fold, one_side, plain
from apnap.cards.namesakes import index, names_of, starter_card, starter_names
from apnap.cards.store import FILE_NAME, Store, home
from apnap.model.card import DESCRIBED, Card, PrintedCard

HOW_TO_GET_CARDS = "for the full pool, run `apnap cards sync` or `apnap cards import FILE`"
_NAMES_KEPT = 1 << 16  # enough for a whole pool
_SUGGESTIONS = 3
_LEAST_LIKENESS = 75  # out of 100


def open_cards(custom: Sequence[PrintedCard] = ()) -> Cards:
    """The cards that a scenario can name. This is cheap: calls share the store and all that was compiled from it."""
    folder = home()
    try:
        status = os.stat(os.path.join(folder, FILE_NAME))  # making a Path takes longer than the call
    except (FileNotFoundError, NotADirectoryError, PermissionError):
        return Cards(tuple(custom), None)
    return Cards(tuple(custom), _shelf(folder, (status.st_ino, status.st_mtime_ns, status.st_size)))


def with_gaps(card: Card, entry: Entry) -> Card:
    """The compiled card, made unsupported if its data was incomplete."""
    if not entry.gaps:
        return card
    return Card(card.name, card.faces, card.layout, card.identity, card.blockers + entry.gaps, card.wordings)


class _Shelf:
    """A store, with what this process has looked up and compiled from it."""

    def __init__(self, folder: Path) -> None:
        self.store = Store(folder)
        self.named = lru_cache(maxsize=_NAMES_KEPT)(self.store.named)
        self.trees = TreeCache(folder)
        self._cards: dict[Entry, Card] = {}
        self.found: dict[str, Card] = {}  # real cards that have been asked for by their very names

    def card(self, entry: Entry) -> Card:
        return self.at_hand(entry) or self._keep(entry, self.trees.compile(entry.printed))

    def at_hand(self, entry: Entry) -> Card | None:
        """Only if it has been compiled before."""
        card = self._cards.get(entry)
        if card is None and (tree := self.trees.kept(entry.printed)):
            return self._keep(entry, tree)
        return card

    def _keep(self, entry: Entry, tree: Card) -> Card:
        card = melding.joined(with_gaps(tree, entry), self._by_name)
        return self._cards.setdefault(entry, conjuring.joined(card, self._by_name))

    def _by_name(self, name: str) -> Card | None:
        entries = self.named(name)
        return with_gaps(self.trees.compile(entries[0].printed), entries[0]) if len(entries) == 1 else None


@lru_cache(maxsize=2)
def _shelf(folder: Path, edition: tuple[int, ...]) -> _Shelf:
    """`edition` tells the file from the one that the next import puts in its place."""
    return _Shelf(folder)


_compile_custom = lru_cache(maxsize=4096)(compile_afresh)


@lru_cache(maxsize=4096)
def _described(description: str, shelf: _Shelf | None) -> Card | None:
    return described_tokens.described(description, shelf.trees.compiled if shelf else compile_afresh)


class Cards:
    """Finds cards by name, and lists the pool. Unpickled, it reads the store of the process that it arrives in."""

    def __init__(self, custom: tuple[PrintedCard, ...], shelf: _Shelf | None) -> None:
        self.custom = custom
        self._shelf = shelf
        self._custom = {printed.name: printed for printed in custom}
        self._custom_names = index((printed.name, names_of(printed)) for printed in custom)
        self._compiled: dict[PrintedCard, Card] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return open_cards, (self.custom,)

    @property
    def has_store(self) -> bool:
        return self._shelf is not None

    def find(self, name: str) -> Card | None:
        if name.startswith(DESCRIBED):
            return _described(name.removeprefix(DESCRIBED), self._shelf)
        if printed := self._custom_card(name):
            if printed not in self._compiled:
                self._compiled[printed] = conjuring.joined(_compile_custom(printed), self._to_be_conjured)
            return self._compiled[printed]
        if self._shelf and (card := self._shelf.found.get(name)):
            return card
        if self._shelf and (entry := self._stored(name)):
            card = self._shelf.card(entry)
            if name == card.name and not entry.is_custom:
                self._shelf.found[name] = card
            return card
        return starter_card(name) or (self.find(meant) if (meant := self._meant_by(name)) else None)

    def _to_be_conjured(self, name: str) -> Card | None:
        printed = self._custom_card(name)
        return _compile_custom(printed) if printed else self.find(name)

    def at_hand(self, name: str) -> Card | None:
        """What `find` gives, if that takes no compiling."""
        if self._custom_card(name):
            return None
        entry = self._stored(name)
        return self._shelf.at_hand(entry) if self._shelf and entry else starter_card(name)

    def printed(self, name: str) -> PrintedCard | None:
        """The text of the card that `find` gives. Starter cards have none."""
        if printed := self._custom_card(name):
            return printed
        entry = self.entry(name)
        return entry.printed if entry else None

    def entry(self, name: str) -> Entry | None:
        """What the store has for the card that `find` gives, unless that is one of `custom`."""
        if entry := self._stored(name):
            return entry
        meant = None if fold(name) in starter_names() else self._meant_by(name)
        return self._stored(meant) if meant else None

    def full_name(self, name: str) -> str | None:
        """The name of the card that `find` would give, without compiling it."""
        printed = self.printed(name)
        return printed.name if printed else starter_names().get(fold(name)) or starter_names().get(one_side(name))

    def is_custom(self, name: str) -> bool:
        """Whether the card that `find` gives was defined by the user, or by data that is not a real card's."""
        entry = None if self._shelf and name in self._shelf.found else self.entry(name)
        return bool(self._custom_card(name) or (entry and entry.is_custom))

    def rulings(self, name: str) -> list[Ruling]:
        """The official rulings on the card that `find` gives, if they have been imported. A custom card has none."""
        from apnap.cards.rulings import on_card

        whole, entry = self.full_name(name), self.entry(name)
        if whole is None or self.is_custom(name):
            return []
        return on_card(home(), whole, entry and entry.oracle_id)

    def pool(self) -> Iterator[Entry]:
        """The store's legal and unrated cards, by name; nothing if there is no store."""
        return self._shelf.store.pool() if self._shelf else iter(())

    def pool_names(self) -> list[str]:
        """The names in `pool` or, with no store, those of the starter set."""
        return self._shelf.store.names(Standing.UNRATED) if self._shelf else sorted(set(starter_names().values()))

    def explain_missing(self, name: str) -> str:
        shown = plain(name[:200])
        if name.startswith(DESCRIBED):
            return f'"{shown.removeprefix(DESCRIBED)}" is no token that apnap can read; {described_tokens.USAGE}'
        if self._shelf and len(rivals := self._shelf.named(name)) > 1:
            kind = "tokens" if rivals[0].standing == Standing.TOKEN else "cards"
            return f'{len(rivals)} different {kind} are called "{shown}": define the one you mean under `cards:`'
        if self._shelf and len(bearers := self._shelf.store.known_as(name)) > 1:
            return f'"{shown}" is printed on several cards; did you mean {_either(bearers)}?'
        stored = self._shelf.store.names() if self._shelf else []
        known = [*self._custom, *stored, *starter_names().values()]
        hint = _hint(fold(name[:200]), [face for whole in known for face in whole.split(" // ")])
        if self._shelf:
            return f'no card is called "{shown}"{hint}'
        return f'the starter set has no card called "{shown}" ({HOW_TO_GET_CARDS}){hint}'

    def _custom_card(self, name: str) -> PrintedCard | None:
        known_as = self._custom_names.get(fold(name)) if self.custom else None
        return None if known_as is None else self._custom[known_as]

    def _meant_by(self, name: str) -> str | None:
        """The card's own name, for one that a printing of it goes by. A card that has the name comes first."""
        if self._shelf and self._shelf.named(name):
            return None
        single = one_side(name)
        bearers = self._shelf.store.known_as(single) if self._shelf and not self._shelf.named(single) else []
        if len(bearers) == 1 and self._stored(bearers[0]):
            return bearers[0]
        return single if single != fold(name) else None

    def _stored(self, name: str) -> Entry | None:
        entries = self._shelf.named(name) if self._shelf else []
        if len(entries) != 1:
            return None
        (entry,) = entries
        if entry.in_pool and (entry.name == name or fold(entry.name) == fold(name)):
            return entry
        # A partial store may hold a token, a joke card or another card's face that is named after a starter card.
        starter = starter_names().get(fold(name))
        return entry if starter is None or (entry.in_pool and fold(starter) == fold(entry.name)) else None


def _hint(folded: str, known: Sequence[str]) -> str:
    """What may have been meant, as the end of a sentence."""
    names = {fold(name): name for name in known}
    cut = [name for key, name in names.items() if key.startswith(f"{folded}, ") or key.endswith(f", {folded}")]
    if cut:
        return (
            f"; did you mean {_either(cut[:_SUGGESTIONS])}? "
            "A comma cuts a name in two in a [...] list or a {...} map, so put the name in quotes"
        )
    from rapidfuzz import fuzz, process

    close = process.extract(folded, list(names), scorer=fuzz.ratio, limit=_SUGGESTIONS, score_cutoff=_LEAST_LIKENESS)
    likely = [names[key] for key, score, _ in close if score >= close[0][1] - 5]
    return f"; did you mean {_either(likely)}?" if likely else ""


def _either(names: Sequence[str]) -> str:
    return " or ".join(f'"{plain(name)}"' for name in names)
