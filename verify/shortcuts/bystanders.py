"""Which entries of a board are set aside at first. `game/shortcuts/bystanders` argues why any of them may be."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache, partial

from apnap.game.setting import Setting
from apnap.game.shortcuts.bystanders import engine
from apnap.game.shortcuts.bystanders.crowd import Bystander
from apnap.game.shortcuts.bystanders.texts import traits_of
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import Zone
from apnap.notation.scenario import Scenario, Side
from apnap.verify.scenario.lookup import Lookup, names_in

FEWEST = 100  # with fewer, to begin again costs about as much as is saved


def standing_by(scenario: Scenario, lookup: Lookup) -> tuple[Bystander, ...]:
    """One that a step names would be needed at once."""
    listed = [entries for side in scenario.board for zone, entries in side.zones if zone == Zone.BATTLEFIELD]
    if sum(map(len, listed)) < FEWEST or lookup.has_computed_cards:
        return ()
    named = {lookup.find(name) for step in scenario.play for name in names_in(step)}
    found = [
        Bystander(number, place, card)
        for number, side in enumerate(scenario.board)
        for place, entry in enumerate(dict(side.zones).get(Zone.BATTLEFIELD, ()))
        if entry.is_plain and (card := lookup.card(str(entry.card), entry.place)) not in named and traits_of(card)
    ]
    return tuple(found) if len(found) >= FEWEST else ()


def without(scenario: Scenario, bystanders: Sequence[Bystander]) -> Scenario:
    if not bystanders:
        return scenario
    gone: list[set[int]] = [set() for _ in scenario.board]
    for side, place, _ in bystanders:
        gone[side].add(place)
    return scenario._replace(board=tuple(map(_without, scenario.board, gone)))


def _without(side: Side, gone: set[int]) -> Side:
    zones = dict(side.zones)
    if gone:
        zones[Zone.BATTLEFIELD] = tuple(
            [each for place, each in enumerate(zones[Zone.BATTLEFIELD]) if place not in gone]
        )
    return side._replace(zones=tuple(zones.items()))


def others(cards: Iterable[Card], bystanders: Sequence[Bystander]) -> Iterable[Card]:
    """All text that may be at work. `cards` has one for each entry."""
    if not bystanders:
        return cards
    aside = Counter([each.card for each in bystanders])
    favours = (favour for card in aside if (traits := traits_of(card)) for favour in traits.favours)
    given = _mentioning(frozenset([keyword for each in favours for keyword in each.keywords or ()]))
    return [given, *(card for card, count in Counter(cards).items() if count > aside.get(card, 0))]


@lru_cache(maxsize=64)
def _mentioning(keywords: frozenset[t.Ability]) -> Card:
    return Card("", (t.Face("", abilities=tuple(keywords)),))


def set_aside(setting: Setting, bystanders: Sequence[Bystander]) -> None:
    if bystanders:
        setting.bystanders = [each.card for each in bystanders]
        setting.set_aside = partial(engine.set_aside, bystanders)
