"""The depths of a very long library are left out of the game until something reads them.

They are one pile that knows only its size (`core.aside`), and any other read of it begins the search again with every
card of that library in its place. No card of them has an id, so nothing happens to one, and none of them does anything
in a library but define itself or wait for something to happen to it. So play is that of the whole board, as with
`bystanders`.
"""

from __future__ import annotations

from functools import lru_cache
from itertools import chain

from apnap.game.core import stowed
from apnap.game.shortcuts.bystanders.texts import is_about_itself
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import Zone
from apnap.model.node import find
from apnap.verify.scenario.lookup import Lookup

KEPT = 100  # cards from the top: all of a Commander deck, which a game may well read

Cuts = tuple[tuple[int, int], ...]  # the place of a library among the roster's zones, and how many entries it keeps


@lru_cache(maxsize=1 << 14)
def _lies_still(card: Card | None) -> bool:
    return card is not None and all(map(is_about_itself, stowed.at_work(card, Zone.LIBRARY)))


@lru_cache(maxsize=4096)
def _reads_a_library(card: Card | None) -> bool:
    return card is not None and any(find(face, t.Search) or find(face, t.Shuffle) for face in card.faces)


def searched(lookup: Lookup) -> list[int]:
    """The long libraries that a card which a step plays is likely to search or shuffle. This bears on speed alone."""
    roster = lookup.roster
    words = {getattr(ref, "name", "") for step in roster.detailed.play for ref in step.subjects}
    found = []
    for side in roster.sides if words else ():
        long = [each for each in side if each.zone == Zone.LIBRARY and len(each.cards) > KEPT]
        near = (zip(each.entries, each.cards, strict=True) for each in side if long and each.zone != Zone.LIBRARY)
        if any(_reads_a_library(card) for entry, card in chain(*near) if entry.alias in words or entry.card in words):
            found += [roster.number_of(each.entries) for each in long]
    return found


def cuts(lookup: Lookup) -> Cuts:
    found, whole = [], searched(lookup)
    for number, listed in enumerate(lookup.roster.zones):
        if listed.zone == Zone.LIBRARY and len(listed.cards) > KEPT and number not in whole:
            kept = max([KEPT, *(place + 1 for place in listed.detailed)])
            if kept < len(listed.cards) and all(map(_lies_still, listed.cards[kept:])):
                found.append((number, kept))
    return tuple(found)


def cards_in(lookup: Lookup, made: Cuts) -> list[Card]:
    return list(filter(None, chain.from_iterable(lookup.roster.zones[number].cards[kept:] for number, kept in made)))
