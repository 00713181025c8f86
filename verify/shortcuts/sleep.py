"""The text of a card that stays in a library, a hand, a graveyard, exile or the command zone costs nothing.

What the engine skips, and which short cuts it dares, follows from the text that can be at work (`game/vocabulary`).
Most abilities work only on the battlefield or the stack (113.6), or as their card is cast. So a card that lies
elsewhere *sleeps*: the engine is told only of its other abilities. It is still the real card, which anything may read.

The rest of its text can come to work in four ways: the card is cast, it enters, it is copied, or something uses its
abilities. Each calls `waking.put_to_work` first, even in a look ahead. Until then, play is that of a game in which the
card does not have that text, and the engine knows all that such a game has. Then the search begins again with the card
awake. The lines that were reported before it woke are real lines, and to report one twice does no harm.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from apnap.game.core.waking import Sleeper, Woken
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import Zone
from apnap.notation.scenario import Scenario
from apnap.verify.budget import Budget
from apnap.verify.exploration.lines import Report
from apnap.verify.exploration.paths import Path
from apnap.verify.scenario.lookup import Lookup, names_in
from apnap.verify.search.depth_first import Search

_AT_WORK = frozenset({Zone.BATTLEFIELD, Zone.STACK})
_WHOLE_LAYOUTS = ("flip", "meld")  # their faces hold others
NAMED_STAY_AWAKE = True  # a card that has an alias, or that a step names, would most often wake at once
# Cards wake one at a time while little is lost by it, and then all together.
_MOST_WAKINGS, _MOST_STATES_LOST = 8, 200


def _works_elsewhere(ability: t.Ability) -> bool:
    if isinstance(ability, t.Static):
        return ability.defining or not _AT_WORK.issuperset(ability.zones)
    if isinstance(ability, t.Triggered):
        return not _AT_WORK.issuperset(ability.zones)
    if isinstance(ability, t.Activated):
        return ability.zone not in _AT_WORK
    if isinstance(ability, t.Keyword):
        return any(map(_works_elsewhere, ability.means))
    return isinstance(ability, t.Suspend) or not isinstance(ability, t.OfPlaying | t.StateTriggered)


def _is_native(ability: t.Ability) -> bool:
    return isinstance(ability, t.Keyword) and not ability.means


@lru_cache(maxsize=8192)
def left_of(card: Card) -> Card | None:
    """What is left of it, if anything. Its keywords bear on what those abilities do, as lifelink does."""
    if not any(_works_elsewhere(ability) for face in card.faces for ability in face.abilities):
        return None
    kept = [tuple(each for each in face.abilities if _works_elsewhere(each) or _is_native(each)) for face in card.faces]
    faces = tuple(face.but(abilities=abilities) for face, abilities in zip(card.faces, kept, strict=True))
    left = Sleeper(card.name, faces, card.layout, card.identity)
    left.whole = card
    return left


class Sleepers:
    def __init__(self, cards: Iterable[Card], budget: Budget) -> None:
        self.cards = frozenset(cards)
        self._budget = budget
        self._wakings = 0

    def reports(self, first: Search, anew: Callable[[], Search], domain: Path) -> Iterator[Report]:
        """Those of the first search, whose `focus` holds for any that takes its place."""
        search = first
        while True:
            start = self._budget.states
            try:
                search.focus = first.focus
                for report in search.reports(domain):
                    yield report
                    search.focus = first.focus
            except Woken as woken:
                self._wakings += 1
                is_cheap = self._wakings < _MOST_WAKINGS and self._budget.states - start < _MOST_STATES_LOST
                self.cards = self.cards - {woken.card} if is_cheap else frozenset()
                search = anew()
            else:
                return


def far_away(scenario: Scenario, lookup: Lookup) -> Iterable[Card]:
    far, near, named = set[Card](), {lookup.filler}, set[Card | None]()
    for _, zone, entry in scenario.entries():
        if not isinstance(entry.card, str):
            return ()  # any card might be set on the battlefield
        (near if zone in _AT_WORK else far).add(card := lookup.card(entry.card, entry.place))
        if entry.alias:
            named.add(card)
    if (far := far - near) and NAMED_STAY_AWAKE:
        far.difference_update(named, [lookup.find(name) for step in scenario.play for name in names_in(step)])
    return [card for card in far if card.layout not in _WHOLE_LAYOUTS and any(face.abilities for face in card.faces)]
