"""A family of boards with one more card on each, and the way back from one of those boards to the card's spot."""

from __future__ import annotations

import itertools
from collections.abc import Iterator

from apnap.model.enums import Zone
from apnap.notation import expressions as e
from apnap.notation.places import Place
from apnap.notation.printing import show
from apnap.notation.scenario import Entry, Number, PlayerCount, Scenario, Side, Variable, Who
from apnap.verify.sweep.pieces import (
    NEWEST,
    UNLISTED_LIBRARY,
    Placed,
    Spot,
    age_of,
    fresh_name,
    in_file_order,
    with_entries,
)
from apnap.verify.sweep.placing import CHOSEN, ENCHANTED, KEEPER

ADDED = "the added card"  # an alias that no scenario can spell


def extended(scenario: Scenario, placed: Placed) -> Scenario:
    """Where players have no names, the card's controller is a variable, and so may be anyone at the table."""
    piece, spot = placed
    is_nameless = isinstance(scenario.players, PlayerCount)
    roles = [each for each in (KEEPER, ENCHANTED, CHOSEN) if is_nameless and each in (*spot, piece.chosen)]
    # The keeper comes first, since a player is called after the first variable that stands for them.
    scenario = scenario._replace(variables=(*(Variable(role, "player") for role in roles), *scenario.variables))
    if CHOSEN in roles:
        scenario = _given(scenario, e.Compare("!=", e.Var(CHOSEN), e.Var(KEEPER)))

    def who(name: str) -> Who:
        return _written(e.Var(name)) if name in roles else name

    host: e.Alias | e.Player | e.Expression | None = None
    if isinstance(spot.host, int):
        scenario, host = _with_one_named(scenario, spot.host)
    elif spot.host is not None:
        host = _written(e.Var(spot.host)) if is_nameless else e.Player(spot.host)
    counters = piece.counters if spot.zone == Zone.BATTLEFIELD else ()
    chosen = piece.chosen and who(piece.chosen)
    entry = Entry(piece.listed_as, alias=ADDED, counters=counters or None, attached=host, chosen=chosen)
    beneath = [_unlisted_library(scenario, who(spot.player))] * (spot.zone == Zone.LIBRARY)
    side = Side(who(spot.player), zones=((spot.zone, (*beneath, entry)),))
    return _numbered(scenario._replace(board=(*scenario.board, side), name_lists=()), spot.before)


def _written(tree: e.Node) -> e.Expression:
    return e.Expression(show(tree), tree, Place())


def _tree(value: Number) -> e.Node:
    return value.tree if isinstance(value, e.Expression) else e.Const(value)


def _player(who: Who) -> e.Node:
    return who.tree if isinstance(who, e.Expression) else e.Player(who)


def _given(scenario: Scenario, condition: e.Node) -> Scenario:
    return scenario._replace(given=(*scenario.given, _written(condition)))


def _with_one_named(scenario: Scenario, order: int) -> tuple[Scenario, e.Alias]:
    """Keeps to the boards on which the entry has an object."""
    entry = next(entry for _, _, entry in scenario.entries() if entry.order == order)
    if isinstance(entry.copies, e.Expression):
        scenario = _given(scenario, e.Compare(">=", entry.copies.tree, e.Const(1)))
    if entry.alias:
        return scenario, e.Alias(entry.alias)
    alias, count = fresh_name("host", scenario), entry.copies
    rest = count - 1 if isinstance(count, int) else _written(e.Binary("-", count.tree, e.Const(1)))
    parts = [entry._replace(copies=1, alias=alias), *[entry._replace(copies=rest)] * (rest != 0)]
    return with_entries(scenario, {order: parts}), e.Alias(alias)


def _unlisted_library(scenario: Scenario, keeper: Who) -> Entry:
    """To list one card would take away the library that a player has by default."""
    listed = [_player(side.player) for side in scenario.board if Zone.LIBRARY in dict(side.zones)]
    has_one = e.Compare("in", _player(keeper), e.Items(tuple(listed)))
    count = _written(e.If(has_one, e.Const(0), _tree(UNLISTED_LIBRARY.copies)))
    return UNLISTED_LIBRARY._replace(copies=count) if listed else UNLISTED_LIBRARY


def _numbered(scenario: Scenario, before: int | None) -> Scenario:
    """Gives each entry an `order` of its own. The added card has an odd one, to break a tie of timestamps."""
    own = [entry for _, _, entry in scenario.entries() if entry.order]
    stamps = {id(entry): entry.order if entry.timestamp is None else entry.timestamp for entry in own}
    is_dated = bool(before) or any(entry.timestamp is not None for entry in own)
    orders = {id(entry): order for entry, order in zip(own, itertools.count(2, 2))}
    rival = next((entry for entry in own if entry.order == before), None)
    last = itertools.count(2 * len(own) + 1, 2)

    def numbered(entry: Entry) -> Entry:
        if entry.order:
            return entry._replace(order=orders[id(entry)], timestamp=stamps[id(entry)] if is_dated else None)
        if rival and entry.alias:
            return entry._replace(order=orders[id(rival)] - 1, timestamp=stamps[id(rival)])
        newest = _written(e.Call("max", (e.Const(0), *map(_tree, stamps.values())))) if is_dated else None
        return entry._replace(order=next(last), timestamp=newest)

    def zones(side: Side) -> tuple[tuple[str, tuple[Entry, ...]], ...]:
        return tuple((zone, tuple(map(numbered, entries))) for zone, entries in side.zones)

    return scenario._replace(board=tuple(side._replace(zones=zones(side)) for side in scenario.board))


def taken_off(board: Scenario) -> tuple[Scenario, str | None, Iterator[Spot]]:
    """From one board of an `extended` family: that board without the card, what was chosen for it, and its spot, first
    with the usual age and then with the one that it had."""
    absent = {each.order: () for _, _, each in board.entries() if each.copies == 0 and not each.alias}
    board = in_file_order(with_entries(board, absent))
    side, zone, added = next(each for each in board.entries() if each[2].alias == ADDED)
    others = [entry for _, _, entry in board.entries() if entry is not added]
    orders = {id(entry): order for order, entry in enumerate(others, 1)}
    host: str | int | None = added.attached.name if isinstance(added.attached, e.Player) else None
    if isinstance(added.attached, e.Alias):
        host = next(orders[id(entry)] for entry in others if entry.alias == added.attached.name)
    newer = sorted((entry for entry in others if age_of(entry) > age_of(added)), key=age_of)
    ages = (None, orders[id(newer[0])] if newer else NEWEST)
    spots = (Spot(str(side.player), Zone(zone), host, before) for before in ages)
    assert not isinstance(added.chosen, e.Expression)
    return in_file_order(with_entries(board, {added.order: ()})), added.chosen, spots
