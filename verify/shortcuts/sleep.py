"""The text of a card that stays in a library, a hand, a graveyard, exile or the command zone costs nothing.

What the engine skips, and which short cuts it dares, follows from the text that can be at work (`game/vocabulary`).
Most abilities work only on the battlefield or the stack (113.6), or as their card is cast. So a card that lies
elsewhere *sleeps*: the engine is told only of its other abilities. It is still the real card, which anything may read.

The rest of its text can come to work in four ways: the card is cast, it enters, it is copied, or something uses its
abilities. Each calls `waking.put_to_work` first, even in a look ahead. Until then, play is that of a game in which the
card does not have that text, and the engine knows all that such a game has. Then the search begins again with the card
awake. The lines that were reported before it woke are real lines, and to report one twice does no harm.

A card that is in a library sleeps more deeply, with only the abilities that work there. If it has others that work off
the battlefield, its leaving the library begins the search again in the same way, with all cards in the lighter sleep.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Set
from functools import lru_cache
from itertools import chain, repeat
from typing import NamedTuple

from apnap.game.core.aside import DepthsNeeded, Needed
from apnap.game.core.waking import Sleeper, Woken
from apnap.game.shortcuts.bystanders.crowd import Bystander
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import EventKind, Zone
from apnap.model.state import ZONES
from apnap.notation.scenario import Scenario
from apnap.verify.budget import Budget
from apnap.verify.exploration.lines import Report
from apnap.verify.exploration.paths import Path
from apnap.verify.scenario.lookup import Lookup, names_in
from apnap.verify.search.depth_first import Search
from apnap.verify.shortcuts import bystanders, depths
from apnap.verify.shortcuts.depths import Cuts

_AT_WORK = frozenset({Zone.BATTLEFIELD, Zone.STACK})
_ELSEWHERE, _LIBRARY = frozenset(ZONES) - _AT_WORK, frozenset({Zone.LIBRARY})
_NEVER_ELSEWHERE = (t.OfPlaying, t.StateTriggered)
_ITSELF = t.Is(t.This())
_WHOLE_LAYOUTS = ("flip", "meld")  # their faces hold others
NAMED_STAY_AWAKE = True  # a card that has an alias, or that a step names, would most often wake at once
# Cards wake one at a time while little is lost by it, and then all together.
_MOST_WAKINGS, _MOST_STATES_LOST = 8, 200
_MOST_CALLS = 24  # for bystanders, after which all of them are put in their places


def _is_about_its_spell(when: object) -> bool:
    """As a lower cost is. Such an event needs the card to be cast, and so to be awake."""
    return isinstance(when, t.When) and when.kind in (EventKind.CAST, EventKind.COUNTER) and when.subject is _ITSELF


def _works_in(zones: frozenset[Zone], ability: t.Ability) -> bool:
    """In one of those zones, of which none is the battlefield or the stack."""
    if isinstance(ability, t.Static) and _is_about_its_spell(getattr(ability.effect, "when", None)):
        return False
    if isinstance(ability, t.Static | t.Triggered):
        return (isinstance(ability, t.Static) and ability.defining) or not zones.isdisjoint(ability.zones)
    if isinstance(ability, t.Activated):
        return ability.zone in zones
    if isinstance(ability, t.Keyword):
        return any(_works_in(zones, part) for part in ability.means)
    return Zone.HAND in zones and (isinstance(ability, t.Suspend) or not isinstance(ability, _NEVER_ELSEWHERE))


@lru_cache(maxsize=1 << 14)
def _left_of(card: Card, zones: frozenset[Zone]) -> Card | None:
    """What is left of it there, if anything. Its keywords bear on what those abilities do, as lifelink does."""
    working = {ability for face in card.faces for ability in face.abilities if _works_in(zones, ability)}
    if not working:
        return None
    working.update(each for face in card.faces for each in face.abilities if _is_native(each))
    faces = tuple(face.but(abilities=tuple(filter(working.__contains__, face.abilities))) for face in card.faces)
    left = Sleeper(card.name, faces, card.layout, card.identity)
    left.whole = card
    return left


def _is_native(ability: t.Ability) -> bool:
    return isinstance(ability, t.Keyword) and not ability.means


@lru_cache(maxsize=1 << 14)
def _does_more_outside_libraries(card: Card) -> bool:
    inside, outside = (_left_of(card, zones) for zones in (_LIBRARY, _ELSEWHERE))
    return outside is not None and (inside is None or inside.faces != outside.faces)


class Sleep(NamedTuple):
    cards: frozenset[Card] = frozenset()
    shelved: frozenset[Card] = frozenset()  # those of them that sleep more deeply
    bystanders: tuple[Bystander, ...] = ()  # permanents, of whose cards `cards` says nothing
    cuts: Cuts = ()  # nor of those in the depths of libraries

    def but_for(self, awake: Set[Card | None]) -> Sleep:
        return self._replace(cards=self.cards - awake, shelved=self.shelved - awake)

    def what_is_left(self) -> Iterator[Card]:
        deeply = map(_left_of, self.shelved, repeat(_LIBRARY))
        return filter(None, chain(deeply, map(_left_of, self.cards - self.shelved, repeat(_ELSEWHERE))))


class Sleepers:
    def __init__(self, now: Sleep, budget: Budget, uncut: Callable[[tuple[Bystander, ...], Cuts], Sleep]) -> None:
        """`uncut` gives the sleep to begin with, once more of the libraries is in the game."""
        self.now = now
        self._uncut = uncut
        self._budget = budget
        self._wakings = self._calls = 0
        self._has_dug = False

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
                if woken.card is None:
                    self.now = self.now._replace(shelved=frozenset())
                else:
                    self.now = self.now.but_for({woken.card} if is_cheap else self.now.cards)
                search = anew()
            except DepthsNeeded as needed:
                self._dig(needed.library)
                search = anew()
            except Needed as needed:
                self._call(needed.who)
                search = anew()
            else:
                return

    def _dig(self, library: int) -> None:
        """Play that reads two libraries will most often read them all."""
        if library in dict(self.now.cuts):
            left = () if self._has_dug else tuple([cut for cut in self.now.cuts if cut[0] != library])
            self.now, self._wakings, self._has_dug = self._uncut(self.now.bystanders, left), 0, True

    def _call(self, who: frozenset[Hashable] | None) -> None:
        self._calls += 1
        before = self.now.bystanders
        left = () if who is None or self._calls > _MOST_CALLS else tuple([each for each in before if each not in who])
        called = {each.card for each in before if not left or each in (who or ())}
        self.now = self.now.but_for(called)._replace(bystanders=left)


def far_away(scenario: Scenario, lookup: Lookup, idle: tuple[Bystander, ...] = (), cuts: Cuts = ()) -> Sleep:
    if not all(isinstance(entry.card, str) for _, _, entry in lookup.roster.detailed.entries()):
        return Sleep()  # any card might be set on the battlefield
    named = [name for step in scenario.play for name in names_in(step)]
    named += [str(entry.card) for _, _, entry in lookup.roster.detailed.entries() if entry.alias]
    listed: dict[str, list[Card | None]] = {}
    kept = dict(cuts)
    for number, each in enumerate(lookup.roster.zones):
        listed.setdefault(each.zone, []).extend(each.cards[: kept.get(number)])
    awake = {lookup.filler, *map(lookup.find, named if NAMED_STAY_AWAKE else ()), *listed.pop(Zone.STACK, ())}
    awake.update(bystanders.others(filter(None, listed.pop(Zone.BATTLEFIELD, ())), idle))
    in_libraries, outside = set(listed.pop(Zone.LIBRARY, ())), set[Card | None]().union(*listed.values())
    outside.update(*(lookup.roster.zones[number].cards for number in depths.searched(lookup)))  # any may soon leave
    far = frozenset([card for card in (in_libraries | outside) - awake if card and card.layout not in _WHOLE_LAYOUTS])
    return Sleep(far, frozenset(filter(_does_more_outside_libraries, far - outside)), idle, cuts)
