"""Dividing an amount among targets, as a spell or ability is announced (601.2d)."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from apnap.constraints.targeting import each_gets_a_share
from apnap.game.core.interpreter import Scope
from apnap.model.errors import DeadEnd
from apnap.model.objects import Entity
from apnap.model.terms import Num, Truth, and_, ge, le, total

if TYPE_CHECKING:
    from apnap.game.game import Game

_MOST_LISTED = 100  # a share of more is a number that is chosen, and no list of options


def shares(g: Game, scope: Scope, whole: Num, targets: tuple[Entity, ...], *, are_given: bool) -> tuple[Num, ...]:
    if targets and not isinstance(whole, int):
        is_enough = each_gets_a_share(targets[0], 1, whole, len(targets) - 1)
        if are_given:
            g.require(f"{whole} cannot be divided among so many targets", is_enough)
        elif not g.allows(is_enough):
            raise DeadEnd
    found: list[Num] = []
    for place, target in enumerate(targets):
        found.append(_share(g, scope, target, whole - total(found), len(targets) - place - 1))
    return tuple(found)


def _share(g: Game, scope: Scope, target: Entity, left: Num, later: int) -> Num:
    question = f"the share of {g.name_of(target)}"
    if later and not g.is_a_trial and not (isinstance(left, int) and left <= _MOST_LISTED):
        return g.fresh(scope.controller, question, partial(_is_a_share, g, target, left, later))
    options: list[Num] = [*range(g.concrete(left), -1, -1)] if later else [left]
    return g.choose(
        scope.controller,
        question,
        "601.2d",
        options,
        guards=lambda share: [each_gets_a_share(target, share, left, later)],
    )


def _is_a_share(g: Game, target: Entity, left: Num, later: int, share: Num) -> Truth:
    return and_(ge(share, 0), le(share, left), g.verdict(each_gets_a_share(target, share, left, later)))
