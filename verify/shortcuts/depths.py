"""The depths of a very long library are left out of the game until something reads them.

They are one pile that knows only its size (`core.aside`), and any other read of it begins the search again with every
card in its place. No card of them has an id, so nothing happens to one, and none of them does anything in a library but
define itself or wait for something to happen to it. So play is that of the whole board, as with `bystanders`.
"""

from __future__ import annotations

from functools import lru_cache

from apnap.game.core import veiled
from apnap.game.shortcuts.bystanders.texts import is_about_itself
from apnap.model.card import Card
from apnap.model.enums import Zone
from apnap.verify.scenario.lookup import Lookup

KEPT = 100  # cards from the top: all of a Commander deck, which a game may well read

Cuts = tuple[tuple[int, int], ...]  # the place of a library among the roster's zones, and how many entries it keeps


@lru_cache(maxsize=1 << 14)
def _lies_still(card: Card | None) -> bool:
    return card is not None and all(map(is_about_itself, veiled.at_work(card, Zone.LIBRARY)))


def cuts(lookup: Lookup) -> Cuts:
    found = []
    for number, listed in enumerate(lookup.roster.zones):
        if listed.zone == Zone.LIBRARY and len(listed.cards) > KEPT:
            kept = max([KEPT, *(place + 1 for place in listed.detailed)])
            if kept < len(listed.cards) and all(map(_lies_still, listed.cards[kept:])):
                found.append((number, kept))
    return tuple(found)


def cards_in(lookup: Lookup, made: Cuts) -> list[Card]:
    return [card for number, kept in made for card in lookup.roster.zones[number].cards[kept:] if card]
