"""Encore (702.141)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, effects, run
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.errors import Unsupported
from apnap.model.objects import Oid

if TYPE_CHECKING:
    from apnap.game.game import Game


@effects(t.CopiesForOpponents)
def _encore(node: t.CopiesForOpponents, g: Game, scope: Scope) -> None:
    """The tokens enter together. Those that an effect multiplies are for the opponent that the first was for."""
    opponents = [player for player in g.players() if player != scope.controller]
    run(g, scope, node.creation.but(count=len(opponents)))
    tokens = [oid for oid in references.named(g, scope, t.ThisWay("created")) if g.exists(oid)]
    unlike = len({g.chars(Oid(token)).name for token in tokens}) > 1
    if len(opponents) > 1 and (len(tokens) % len(opponents) or unlike):
        raise Unsupported("encore with an effect that adds further tokens is not modelled")
    for number, token in enumerate(tokens):
        with scope.naming("each", token), scope.naming("opponent", opponents[number % len(opponents)]):
            run(g, scope, node.each)
