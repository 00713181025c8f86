"""A number of another player's that has grown a little stands for every number from there on.

Between two pieces of work it is written as a sign, `n or more`. As a piece begins, each sign becomes a variable of its
own, so that nothing is known of it but its floor; as the piece ends, each term becomes a sign or a plain number again.
"""

from __future__ import annotations

from collections.abc import Hashable
from functools import cache
from itertools import count
from typing import Any, TypeAlias

from apnap.game.game import Game
from apnap.model.errors import Undecided
from apnap.model.node import Node, descendants
from apnap.model.objects import Oid, Player
from apnap.model.state import Floating
from apnap.model.terms import BoolTerm, IntTerm, Num, Term, ge, int_var
from apnap.verify.exploration.replay import Replayer
from apnap.verify.forcing.growth import bonuses
from apnap.verify.forcing.growth.values import change_all, leaves
from apnap.verify.loops.numbers import Where, numbers, with_numbers

Sizes: TypeAlias = dict[Hashable, int]  # the largest number of each kind that the others have
BELONGINGS = "belongings"
MARGIN = 3  # above the largest of its kind on the board as it was set
_LARGE_BONUS = 4  # more than most spells give
_OR_MORE = " or more"


def is_theirs(g: Game, claimant: Player, where: Where) -> bool:
    holder = where[0]
    return (g.controller(holder) if isinstance(holder, Oid) else holder) != claimant


def belongings(g: Game, claimant: Player) -> int:
    """How many objects and effects the others have."""
    state = g.state
    effects = [each.context.controller for each in state.floating] + [each.context.controller for each in state.delayed]
    return sum(player != claimant for player in (*effects, *(obj.owner for obj in state.objects.values())))


def sizes(g: Game, claimant: Player) -> Sizes:
    largest: Sizes = {BELONGINGS: belongings(g, claimant)}
    for where, value in numbers(g.state).items():
        if is_theirs(g, claimant, where) and isinstance(value, int):
            largest[where[1:]] = max(value, largest.get(where[1:], 0))
    return largest


def unfold(g: Game, explorer: Replayer) -> None:
    names = count(1)

    def variable(value: Any) -> Any:
        if not isinstance(value, IntTerm):
            return value
        explorer.require(ge(unknown := int_var(f"n{next(names)}"), int(value.args[0].removesuffix(_OR_MORE))))
        return unknown

    change_all(g.state, variable)
    bonuses.change_amounts(g.state, lambda _, amount: variable(amount))
    g.touch()


def fold(g: Game, claimant: Player, start: Sizes) -> None:
    signs: set[int] = set()

    def sign(value: Num, floor: int) -> Num:
        if not g.branch(ge(value, floor)):
            return g.concrete(value)
        signs.add(id(written := int_var(f"{floor}{_OR_MORE}")))
        return written

    def listed(where: Where, value: Num) -> Num:
        is_plain = isinstance(value, int) and not is_theirs(g, claimant, where)
        return value if is_plain else sign(value, start.get(where[1:], 0) + MARGIN)

    def given(effect: Floating, amount: Num) -> Num:
        is_plain = isinstance(amount, int) and effect.context.controller == claimant
        return amount if is_plain else sign(amount, _LARGE_BONUS)

    def elsewhere(value: Any) -> Any:
        if isinstance(value, Node) and _holds_a_term(value) and value not in signed:
            raise Undecided("an effect has kept a number that another player can make as large as they like")
        if isinstance(value, BoolTerm):
            return g.branch(value)
        return sign(value, MARGIN) if isinstance(value, IntTerm) and id(value) not in signs else value

    folded = with_numbers(g.state, listed)
    bonuses.add_up(folded, claimant)
    bonuses.change_amounts(folded, given)
    signed = [each.effect for each in folded.floating if bonuses.size_of(each)]
    change_all(folded, elsewhere)
    g.state = folded
    # The rules keep no entry for counters of which there are none.
    for oid, obj in folded.objects.items():
        if obj.counters:
            folded.objects[oid] = obj._replace(counters=_without_zeros(obj.counters))
    g.touch()


def _without_zeros(counters: tuple[tuple[str, Num], ...]) -> tuple[tuple[str, Num], ...]:
    return tuple((kind, number) for kind, number in counters if isinstance(number, Term) or number)


@cache
def _holds_a_term(node: Node) -> bool:
    return any(isinstance(leaf, Term) for each in descendants(node) for leaf in leaves(each.values))
