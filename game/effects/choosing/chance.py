"""Flipping coins (705) and rolling several dice (706)."""

from __future__ import annotations

from itertools import combinations_with_replacement
from typing import TYPE_CHECKING

from apnap.game.core import picking
from apnap.game.core.interpreter import Scope, effects, natural, quantities, run
from apnap.game.events import happening
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.errors import Undecided, Unsupported
from apnap.model.events import Event
from apnap.model.explorer import CHANCE
from apnap.model.node import Node, find
from apnap.model.objects import Player
from apnap.model.terms import Num, ge

if TYPE_CHECKING:
    from apnap.game.game import Game

MOST_DICE = 12
_TALLIES = ("flips won", "flips lost", "odd results", "even results")


def _note(scope: Scope, **luck: Num) -> None:
    scope.notes.update({f"luck: {what.replace('_', ' ')}": value for what, value in luck.items()})


@quantities(t.Luck)
def _luck(node: t.Luck, g: Game, scope: Scope) -> Num:
    value: Num = scope.notes.get(f"luck: {node.what}", 0)
    return value


def insist_on_one_event(g: Game, scope: Scope, count: t.Amount, kind: EventKind) -> None:
    """The rules do not say whether what is done for each of several flips or results is one event (608.2f)."""
    tallies = [each for each in find(count, t.Luck) if each.what in _TALLIES] if isinstance(count, Node) else []
    if kind in g.vocabulary.events and any(g.branch(ge(_luck(each, g, scope), 2)) for each in tallies):
        raise Unsupported("whether it is one event for each flip or result, or one for all, is not modelled (608.2f)")


def _announce_flips(g: Game, player: Player, won: Num, lost: Num) -> None:
    if g.may_meet(EventKind.FLIP):
        for result in ["won"] * g.concrete(won) + ["lost"] * g.concrete(lost):
            happening.announce(g, [Event(EventKind.FLIP, player=player, tags=(result,))])


@effects(t.FlipCoin)
def _flip(node: t.FlipCoin, g: Game, scope: Scope) -> None:
    won = g.choose(CHANCE, f"the coin flip of {scope.controller}", "705.2", ("won", "lost")) == "won"
    _announce_flips(g, scope.controller, int(won), int(not won))
    run(g, scope, node.win if won else node.lose)


@effects(t.FlipCoins)
def _flip_several(node: t.FlipCoins, g: Game, scope: Scope) -> None:
    for player in references.players(g, scope, node.who):
        if node.count is None:
            won, lost = g.fresh(CHANCE, "flips won", lambda wins: ge(wins, 0)), 1
        else:
            count = g.concrete(natural(g, scope, node.count))
            lost = g.choose(CHANCE, f"how many of {count} flips {player} loses", "705.2", range(count + 1))
            won = count - lost
        _note(scope, flips_won=won, flips_lost=lost)
        _announce_flips(g, player, won, lost)


@effects(t.CoinForEach)
def _coin_for_each(node: t.CoinForEach, g: Game, scope: Scope) -> None:
    each = references.present(g, scope, node.of)
    scope.notes["tails"] = picking.choose_some(g, CHANCE, "whose coins come up tails", "705.2", each, 0, len(each))


@effects(t.RollDice)
def _roll_several(node: t.RollDice, g: Game, scope: Scope) -> None:
    count = g.concrete(natural(g, scope, node.count))
    if count > MOST_DICE:
        raise Undecided(f"more than the limit of {MOST_DICE} dice would be rolled at once")
    rolls = list(combinations_with_replacement(range(1, node.sides + 1), count))
    results = g.choose(CHANCE, f"the roll of {count} d{node.sides}", "706.2", rolls)
    happening.announce(g, [Event(EventKind.ROLL, player=scope.controller, amount=result) for result in results])
    odd = sum(result % 2 for result in results)
    _note(scope, total=sum(results), odd_results=odd, even_results=count - odd, different_results=len(set(results)))
    if node.one_is_chosen:
        chosen = g.choose(scope.controller, "a result", "608.2d", sorted(set(results)))
        _note(scope, chosen_result=chosen, other_result=sum(results) - chosen)
