"""The boards of a scenario, split into families within which only numbers, booleans and seats vary.

Players and cards are always plain values, so there is one family for each choice of cards and each way in which the
`player` variables coincide.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from apnap.game.core.semantics import Semantics
from apnap.game.game import Game
from apnap.game.rulebook import RULES
from apnap.game.setting import Setting
from apnap.model.explorer import Explorer
from apnap.model.objects import Player
from apnap.model.state import State
from apnap.model.terms import Num, Truth, bool_var, ge, int_var, le, lt, ne
from apnap.notation import expressions as e
from apnap.notation.scenario import PlayerCount, Scenario, Variable
from apnap.verify.abstraction import any_card_game, any_players
from apnap.verify.abstraction.any_card import Unknown
from apnap.verify.abstraction.any_card_game import OpenGame
from apnap.verify.claims.values import Value

PLAYER_COUNT = "player_count"


class Family(NamedTuple):
    values: dict[str, Value]  # of every variable
    seats: dict[Player, Num]  # of the players that have a name
    first: Player  # who sits in seat 0
    player_count: Num
    ranges: tuple[Truth, ...]  # on the numbers and the seats; they can always hold together

    def game(self, state: State, explorer: Explorer, setting: Setting) -> Game:
        is_open = any(isinstance(value, Unknown) for value in self.values.values())
        semantics = _abstracted(RULES, is_open, not isinstance(self.player_count, int))
        return (OpenGame if is_open else Game)(state, explorer, setting, setting.engine.adapted(semantics))


@lru_cache
def _abstracted(semantics: Semantics, has_any_card: bool, has_any_players: bool) -> Semantics:
    if has_any_card:
        semantics = semantics.overridden_by(any_card_game.OVERRIDES)
    return semantics.overridden_by(any_players.OVERRIDES) if has_any_players else semantics


def families(scenario: Scenario, unknowns: Sequence[Unknown] = (), *, numbered: bool = False) -> Iterator[Family]:
    """Those with the fewest different players come first.

    With `numbered`, the variables for seats are not called after their players, and so are the same in all families
    of as many players, which can then share what the solver has said about them.
    """
    terms: dict[str, Value] = {unknown.variable: unknown for unknown in unknowns}
    ranges = [condition for unknown in unknowns for condition in unknown.ranges()]
    for variable in scenario.variables:
        if variable.kind == "bool":
            terms[variable.name] = bool_var(variable.name)
        elif variable.kind == "int":
            terms[variable.name] = _ranging(variable.name, variable.low, variable.high, ranges)
    cards = [variable for variable in scenario.variables if variable.kind == "card"]
    for table in _tables(scenario, numbered):
        for names in itertools.product(*(variable.cards for variable in cards)):
            picked = {variable.name: name for variable, name in zip(cards, names, strict=True)}
            yield table._replace(values={**terms, **picked, **table.values}, ranges=(*ranges, *table.ranges))


def _ranging(name: str, low: int, high: int | None, ranges: list[Truth]) -> Num:
    if low == high:
        return low
    value = int_var(name)
    ranges += [ge(value, low), True if high is None else le(value, high)]
    return value


def _tables(scenario: Scenario, numbered: bool) -> Iterator[Family]:
    names = [variable.name for variable in scenario.variables if variable.kind == "player"]
    if isinstance(scenario.players, PlayerCount):
        return _unnamed_tables(scenario.players, names, _active_variable(scenario), numbered)
    return _named_tables(scenario, scenario.players, names)


def _active_variable(scenario: Scenario) -> str | None:
    active = scenario.active
    return active.tree.name if isinstance(active, e.Expression) and isinstance(active.tree, e.Var) else None


def _named_tables(scenario: Scenario, players: Sequence[str], names: Sequence[str]) -> Iterator[Family]:
    active, variable = scenario.active, _active_variable(scenario)
    for picked in itertools.product(players, repeat=len(names)):
        values: dict[str, Value] = {name: e.Player(player) for name, player in zip(names, picked, strict=True)}
        if variable is not None:
            firsts: Sequence[str] = [picked[names.index(variable)]]
        else:  # of an expression, each player is tried; the domain then keeps the boards on which it is that one
            firsts = players if isinstance(active, e.Expression) else [active or players[0]]
        for first in firsts:
            seats: dict[Player, Num] = {
                player: (place - players.index(first)) % len(players) for place, player in enumerate(players)
            }
            yield Family(values, seats, first, len(players), ())


def _unnamed_tables(count: PlayerCount, names: list[str], active: str | None, numbered: bool) -> Iterator[Family]:
    """A player is called after the first variable that stands for them."""
    first = active or next(name for number in itertools.count(1) if (name := f"P{number}") not in names)
    members = names if active else [*names, first]
    for size in range(1, min(len(members), count.high or len(members)) + 1):
        for blocks in _partitions(len(members), size):
            called = {member: members[blocks.index(block)] for member, block in zip(members, blocks, strict=True)}
            ranges: list[Truth] = []
            player_count = _ranging(PLAYER_COUNT, max(count.low, size), count.high, ranges)
            others = [player for player in dict.fromkeys(called.values()) if player != called[first]]
            labels = [f"player {number}" for number in range(2, size + 1)] if numbered else others
            places = tuple(1 if count.high == 2 else int_var(f"seat({label})") for label in labels)
            seats = dict(zip(others, places, strict=True))
            ranges += _seated(places, player_count)
            values: dict[str, Value] = {name: e.Player(called[name]) for name in names}
            yield Family(values, {called[first]: 0, **seats}, called[first], player_count, tuple(ranges))


@lru_cache(maxsize=256)
def _seated(seats: tuple[Num, ...], player_count: Num) -> tuple[Truth, ...]:
    bounds = (bound for seat in seats for bound in (ge(seat, 1), lt(seat, player_count)))
    return (*bounds, *itertools.starmap(ne, itertools.combinations(seats, 2)))


def _partitions(members: int, blocks: int, begun: tuple[int, ...] = ()) -> Iterator[tuple[int, ...]]:
    """Each way to put the members in just so many blocks, as the number of each member's block."""
    used = max(begun, default=-1) + 1
    if len(begun) == members:
        yield begun
        return
    for block in range(used if blocks - used == members - len(begun) else 0, min(used + 1, blocks)):
        yield from _partitions(members, blocks, (*begun, block))


def describe_range(variable: Variable) -> str:
    if variable.kind == "int":
        bounds = f"{variable.low} or more" if variable.high is None else f"from {variable.low} to {variable.high}"
        return f"{variable.name} {bounds}"
    words = {"player": "any player", "bool": "true or false", "any": f"any {variable.card_type}"}
    return f"{variable.name} {words.get(variable.kind) or f'any of {len(variable.cards)} cards'}"


def describe_boards(scenario: Scenario) -> str:
    players = scenario.players
    low, high = players if isinstance(players, PlayerCount) else (len(players), len(players))
    table = (
        f"{low} or more players" if high is None else f"{low} players" if low == high else f"{low} to {high} players"
    )
    if scenario.format != "normal":
        table += f" of {scenario.format.title()}"
    if not scenario.variables and low == high:
        return f"one board, with {table}"
    given = f", given {' and '.join(map(str, scenario.given))}" if scenario.given else ""
    return ", ".join([f"every board with {table}", *map(describe_range, scenario.variables)]) + given
