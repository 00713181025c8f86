"""A real board with ten times its permanents, or ten times its libraries.

What is added is the most played cards that the board does not list, each once. Whether a permanent takes part in the
play is read from the cards and the steps, and never from what the engine does with them.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable
from functools import cache
from typing import Any

from apnap.cards.source import open_cards
from apnap.game.board.past import choices_on_entering
from apnap.game.query import ability_kinds, references
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import EventKind, Zone
from apnap.model.node import find
from apnap.model.objects import index
from apnap.model.types import PERMANENT_TYPES
from apnap.notation.loading import from_mapping
from apnap.notation.scenario import Scenario, Step
from apnap.notation.writing import to_mapping
from apnap.verify.scenario.lookup import names_in
from benchmarks.workloads import popular_cards

_MOST_PLAYED = 20_000  # cards, of which enough are idle on any board
_ITSELF = t.Is(t.This())
_NOT_LEFT_ALONE = frozenset({"aura", "saga", "planeswalker", "battle", "world"})
_PERMANENT, _YOURS = t.InZone(Zone.BATTLEFIELD), t.ControlledBy(t.You())
_OWN = (t.This(), t.Host())


class TooFew(Exception):
    """There are not enough real cards that would take no part in the play."""


@cache
def _popular() -> list[Card]:
    return list(itertools.islice(popular_cards(), _MOST_PLAYED))


def _keeps_to_itself(ability: t.Ability) -> bool:
    """It waits to be activated, or for something to happen to its own permanent, or it only changes characteristics."""
    if isinstance(ability, t.Triggered):
        return all(_ITSELF in (when.subject, when.source) and when.kind != EventKind.STEP for when in ability.when)
    if isinstance(ability, t.Static):
        when = getattr(ability.effect, "when", None)
        is_own = isinstance(when, t.When) and _ITSELF in (when.subject, when.source)
        is_own = is_own and not isinstance(ability.effect, t.Require)
        return is_own or (isinstance(ability.effect, t.Modify) and _takes_nothing(ability.effect))
    return not isinstance(ability, t.StateTriggered)


def _takes_nothing(effect: t.Modify) -> bool:
    """An effect on spells would take part in the play. So would all that is counted for a bonus to others."""
    tests = [references.conjuncts(each.filter) for each in find(effect.what, t.Each)]
    is_local = all(_PERMANENT in parts for parts in tests) and not find(effect, t.Quantity)
    return all(map(_only_adds, effect.changes)) and (effect.what in _OWN or is_local)


def _only_adds(change: t.Change) -> bool:
    """So it kills nothing, and takes from the play nothing that it needs."""
    if isinstance(change, t.AddPT):
        return not any(isinstance(each, int) and each < 0 for each in change.values)
    return isinstance(change, t.Grant) and all(map(_keeps_to_itself, index((change.ability,)).unfolded))


@cache
def _stands_by(card: Card) -> bool:
    """A permanent with text, which stays on the battlefield and does nothing unasked."""
    face = card.faces[0]
    if card.layout != "normal" or not face.abilities or PERMANENT_TYPES.isdisjoint(face.types):
        return False
    is_sturdy = "creature" not in face.types or (face.toughness or 0) > 0
    is_settled = _NOT_LEFT_ALONE.isdisjoint(_types(card)) and not choices_on_entering(face)
    return is_sturdy and is_settled and all(map(_keeps_to_itself, index(face.abilities).unfolded))


def _types(card: Card) -> set[str]:
    face = card.faces[0]
    return {*face.types, *face.subtypes, *face.supertypes}


def _has_one(types: set[str], wanted: t.AnyOf) -> bool:
    return any(not isinstance(part, t.IsType) or part.name in types for part in wanted.parts)


def _may_fit(card: Card, wanted: t.Filter) -> bool:
    """By its printed types."""
    if isinstance(wanted, t.AnyOf):
        return any(_may_fit(card, part) for part in wanted.parts)
    parts, types = references.conjuncts(wanted), _types(card)
    has = [part.name in types for part in parts if isinstance(part, t.IsType)]
    has += [_has_one(types, part) for part in parts if isinstance(part, t.AnyOf)]
    lacks = [p.part.name not in types for p in parts if isinstance(p, t.Not) and isinstance(p.part, t.IsType)]
    return _PERMANENT in parts and all(has) and all(lacks)


@cache
def _reach(card: Card) -> list[t.Filter]:
    """What its effects on other permanents apply to."""
    effects = [each.effect for each in index(card.faces[0].abilities).static if isinstance(each.effect, t.Modify)]
    return [each.filter for effect in effects for each in find(effect.what, t.Each)]


@cache
def _gives_mana(card: Card) -> bool:
    is_basic = not {"plains", "island", "swamp", "mountain", "forest"}.isdisjoint(_types(card))
    return is_basic or any(map(ability_kinds.is_mana_ability, find(card.faces[0], t.Activated)))


def _played(scenario: Scenario) -> list[tuple[object, Card]]:
    """The cards that have an alias, or that a step names, each with its player."""
    named = {name for step in scenario.play for name in names_in(step)}
    entries = [(side.player, each) for side, zone, each in scenario.entries() if zone != Zone.LIBRARY]
    found = [
        (player, open_cards().find(str(each.card))) for player, each in entries if each.alias or each.card in named
    ]
    return [(player, card) for player, card in found if card]


def _costs_mana(step: Step) -> bool:
    """A card that is known by an alias is taken to."""
    cards = [open_cards().find(name) for name in names_in(step)]
    return step.kind == "cast" and not (cards and cards[0] and cards[0].faces[0].cost == ("0",))


class _Play:
    """What takes part in it."""

    def __init__(self, scenario: Scenario, *, may_pay: bool) -> None:
        self._played = _played(scenario)
        in_hand = {each.card for _, zone, each in scenario.entries() if zone == Zone.HAND}
        held = [card for _, card in self._played if card.name in in_hand]
        self._swept = [each.filter for card in held for face in card.faces for each in find(face, t.Each)]
        triggered = [each for card in held for each in find(card.faces[0], t.Triggered)]
        self._swept += [each.filter for ability in triggered for each in find(ability, t.Target)]
        is_overloaded = any("overload" in (step.using or ()) for step in scenario.play)
        copied = [card.faces[0] for card in held if is_overloaded or find(card.faces[0], t.CopyOnStack)]
        self._swept += [each.filter for face in copied for each in find(face, t.Target)]
        attacks = [step.pairs for step in scenario.play if step.kind == "attack"]
        self._defenders = {getattr(whom, "name", whom) for pairs in attacks for _, whom in pairs or ()}
        self._is_open_combat = None in attacks
        standing = (
            open_cards().find(str(each.card)) for _, zone, each in scenario.entries() if zone == Zone.BATTLEFIELD
        )
        is_taxed = any(find(card.faces[0], t.MayPay) for card in standing if card and not _stands_by(card))
        self._pays = not may_pay and (is_taxed or any(_costs_mana(step) and not step.pay for step in scenario.play))

    def leaves_idle(self, card: Card, player: object) -> bool:
        """Not if the play counts it, sweeps it or may target it; nor if it could block, pay or change a played card."""
        fights = "creature" in _types(card) and (self._is_open_combat or player in self._defenders)
        if fights or (self._pays and _gives_mana(card)) or any(_may_fit(card, wanted) for wanted in self._swept):
            return False
        return not any(
            _may_fit(played, wanted) and (owner == player or _YOURS not in references.conjuncts(wanted))
            for wanted in _reach(card)
            for owner, played in self._played
        )


def _unlisted(scenario: Scenario) -> list[Card]:
    listed = {entry.card for _, _, entry in scenario.entries()}
    return [card for card in _popular() if card.name not in listed]


def _tenfold(scenario: Scenario, zone: str, stock: list[Card], suits: Callable[[Card, object], bool]) -> Scenario:
    """They are dealt round the table. A claim about the size of a library allows for them."""
    mapping: dict[str, Any] = to_mapping(scenario)
    piles = {player: side[zone] for player, side in mapping["board"].items() if side.get(zone)}
    wanted = {player: 10 * len(pile) for player, pile in piles.items()}
    offers, dealt = {player: iter(stock) for player in piles}, set[Card]()
    while short := [player for player in piles if len(piles[player]) < wanted[player]]:
        for player in short:
            card = next((each for each in offers[player] if each not in dealt and suits(each, player)), None)
            if card is None:
                raise TooFew
            dealt.add(card)
            piles[player].append({"card": card.name})
    for player in piles if zone == "library" else ():
        size = f'count(zone="library", owner={player})'
        added = 9 * wanted[player] // 10
        mapping["always"] = [claim.replace(size, f"({size} - {added})") for claim in mapping.get("always", ())]
    return from_mapping(mapping)


def permanents(scenario: Scenario, *, may_pay: bool = False) -> Scenario:
    """With `may_pay`, sources of mana are among them even where a payment could use those."""
    stock = list(filter(_stands_by, _unlisted(scenario)))
    return _tenfold(scenario, "battlefield", stock, _Play(scenario, may_pay=may_pay).leaves_idle)


@cache
def _lies_still(card: Card) -> bool:
    """Nothing triggers as it is drawn or milled."""
    abilities = (each for face in card.faces for each in index(face.abilities).triggered)
    return not any(
        when.kind == EventKind.DRAW or when.origin == Zone.LIBRARY
        for each in abilities
        if each.zones != t.ON_BATTLEFIELD
        for when in each.when
    )


def libraries(scenario: Scenario) -> Scenario:
    """The added cards lie under the others. Any may be drawn, but none is of a kind that the play searches for."""
    searches = [each for _, card in _played(scenario) for face in card.faces for each in find(face, t.Search)]
    sought = {each.name for search in searches for each in find(search, t.IsType)}
    stock = [card for card in _unlisted(scenario) if _lies_still(card) and sought.isdisjoint(_types(card))]
    return _tenfold(scenario, "library", stock, lambda card, player: True)
