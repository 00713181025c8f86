"""Which entries of a board are set aside at first. `game/shortcuts/bystanders` argues why any of them may be."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import chain

from apnap.game.core.aside import Needed
from apnap.game.core.copiable import token_card
from apnap.game.setting import Setting
from apnap.game.shortcuts.bystanders import engine
from apnap.game.shortcuts.bystanders.crowd import Bystander, Crowd
from apnap.game.shortcuts.bystanders.groups import Look
from apnap.game.shortcuts.bystanders.texts import traits_of
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import Zone
from apnap.model.node import find
from apnap.model.objects import printed
from apnap.notation.scenario import Scenario, Side, Step
from apnap.verify.scenario.lookup import Lookup, names_in

FEWEST = 100  # with fewer, to begin again costs about as much as is saved


def standing_by(scenario: Scenario, lookup: Lookup) -> tuple[Bystander, ...]:
    """Those that would surely be needed are not among them, which saves beginning again."""
    sides = lookup.roster.sides
    fields = {number: each for number, side in enumerate(sides) for each in side if each.zone == Zone.BATTLEFIELD}
    if sum(len(each.cards) for each in fields.values()) < FEWEST or lookup.has_computed_cards:
        return ()
    named = {lookup.find(name) for step in scenario.play for name in names_in(step)}
    payers, found, looks = _payers(scenario, lookup), list[Bystander](), set[Look]()
    for side, listed in fields.items():
        detailed = set(listed.detailed)
        for place, card in enumerate(filter(None, listed.cards)):
            traits = traits_of(card)
            if traits and place not in detailed and card not in named and not (traits.gives_mana and side in payers):
                found.append(Bystander(side, place, card))
            elif card.faces:
                looks.add(_as_printed(card, side))
    looks.update(_as_printed(card, side)._replace(token=True) for side, card in _tokens(scenario, lookup))
    found = _but_for_those_met(found, looks, len(sides))
    return tuple(found) if len(found) >= FEWEST else ()


def _cast(scenario: Scenario, lookup: Lookup, steps: Iterable[Step]) -> list[tuple[int, Card]]:
    """The cards that those steps cast, each with the side that holds it."""
    words = {getattr(ref, "name", None) for step in steps if step.kind == "cast" for ref in step.subjects}
    return [
        (number, lookup.card(str(entry.card), entry.place))
        for number, side in enumerate(scenario.board if words else ())
        for zone, entries in side.zones
        for entry in (entries if zone in (Zone.HAND, Zone.COMMAND) else ())
        if {entry.alias or "", entry.card} & words
    ]


def _payers(scenario: Scenario, lookup: Lookup) -> set[int]:
    """The sides that hold a card which is cast, with no word on what pays for it."""
    cast, sides = _cast(scenario, lookup, (step for step in scenario.play if step.pay is None)), scenario.board
    return {side for side, card in cast if _costs_mana(card) and not (sides[side].mana or sides[side].enough_mana)}


def _tokens(scenario: Scenario, lookup: Lookup) -> Iterator[tuple[int, Card]]:
    """Those that the cards which are cast may create."""
    for side, card in _cast(scenario, lookup, scenario.play):
        made = (each.token for face in card.faces for each in find(face, t.CreateTokens))
        yield from ((side, token_card(face)) for face in made if isinstance(face, t.Face))


def _costs_mana(card: Card) -> bool:
    return any(face.cost not in (None, ("0",)) for face in card.faces)


def _as_printed(card: Card, side: int) -> Look:
    return Look(str(side), printed(card.faces[0]).types, card.faces[0].colors, False, False, "")


def _but_for_those_met(found: list[Bystander], looks: set[Look], sides: int) -> list[Bystander]:
    eager = [each for each in found if _cannot_wait(each.card)]
    called = set[Bystander]()
    while eager:
        try:
            Crowd(eager, tuple(map(str, range(sides)))).meet(looks)
            break
        except Needed as needed:
            now = [each for each in eager if each in (needed.who or ())]
            called.update(now)
            looks, eager = {_as_printed(each.card, each.side) for each in now}, [it for it in eager if it not in now]
    return [each for each in found if each not in called] if called else found


@lru_cache(maxsize=1 << 14)
def _cannot_wait(card: Card) -> bool:
    return any(each.keywords is None for each in traits.favours) if (traits := traits_of(card)) else False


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


def others(cards: Iterable[Card], bystanders: Sequence[Bystander], deep: Sequence[Card] = ()) -> Iterable[Card]:
    """All text that may be at work. `cards` has one for each entry, and `deep` are left out of libraries."""
    if not bystanders and not deep:
        return cards
    standing = [each.card for each in bystanders]
    favours = (favour for traits in map(traits_of, standing) if traits for favour in traits.favours)
    given = _mentioning(frozenset([keyword for each in favours for keyword in each.keywords or ()]))
    aside = Counter(chain(standing, deep)).get
    return [given, *[card for card, count in Counter(cards).items() if count > aside(card, 0)]]


@lru_cache(maxsize=64)
def _mentioning(keywords: frozenset[t.Ability]) -> Card:
    return Card("", (t.Face("", abilities=tuple(keywords)),))


def set_aside(setting: Setting, bystanders: Sequence[Bystander], deep: Sequence[Card]) -> None:
    setting.bystanders = [*[each.card for each in bystanders], *deep]
    if bystanders:
        setting.set_aside = partial(engine.set_aside, bystanders)
