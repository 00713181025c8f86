"""Choices of a number or of a word, which change nothing by themselves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core import seating
from apnap.game.core.interpreter import Scope, effects, quantities
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.explorer import CHANCE
from apnap.model.terms import Num, ge

if TYPE_CHECKING:
    from apnap.game.game import Game


@quantities(t.ChosenNumber)
def _chosen_number(node: t.ChosenNumber, g: Game, scope: Scope) -> Num:
    choosers = [CHANCE] if node.by is None else references.players(g, scope, node.by)
    if not choosers:
        return 0
    if node.most is None:
        return g.fresh(choosers[0], "the number", lambda number: ge(number, node.least))
    return g.choose(choosers[0], "a number", "608.2d", range(node.least, node.most + 1))


@effects(t.TakeSides)
def _take_sides(node: t.TakeSides, g: Game, scope: Scope) -> None:
    scope.notes.update(dict.fromkeys(node.words, ()))
    judges = [] if node.by is None else references.players(g, scope, node.by)
    for player in seating.in_turn_order(g, references.players(g, scope, node.who), "choose"):
        word = g.choose(judges[0] if judges else player, f"for {player}", "608.2d", node.words)
        scope.notes[word] += (player,)
