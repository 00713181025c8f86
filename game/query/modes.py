"""Choosing the modes of a spell or ability (700.2)."""

from __future__ import annotations

import itertools
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from apnap.constraints.announcing import modes_are_allowed
from apnap.constraints.registry import Guard
from apnap.game.core import picking
from apnap.game.core.interpreter import Scope, amount, holds
from apnap.game.core.marks import ObjectMark
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.errors import Absent, Unsupported
from apnap.model.explorer import CHANCE, Chooser
from apnap.model.node import find
from apnap.model.objects import Oid
from apnap.model.terms import Num, eq

if TYPE_CHECKING:
    from apnap.game.game import Game

SPENT = ObjectMark[tuple[t.Effect, ...]]("modes chosen", default=())
_SPENT_IN_TURN = ObjectMark[tuple[tuple[Num, t.Effect], ...]]("modes chosen in a turn", default=())


@cache
def modal_part(effect: t.Effect | None) -> t.Modal | None:
    found = find(effect, t.Modal, t.Ability) if effect else []
    if len(found) > 1:
        raise Unsupported("a spell or ability with two sets of modes is not modelled")
    return found[0] if found else None


def _spent_this_turn(g: Game, source: Oid) -> tuple[t.Effect, ...]:
    return tuple(mode for turn, mode in _SPENT_IN_TURN.of(g.obj(source)) if g.branch(eq(turn, g.state.turn)))


def spent_modes(g: Game, source: Oid) -> tuple[t.Effect, ...]:
    return (*SPENT.of(g.obj(source)), *_spent_this_turn(g, source))


def _spend_modes(g: Game, source: Oid, modal: t.Modal, chosen: list[t.Effect]) -> None:
    """A source that is gone may still have triggers waiting, which can't repeat a mode either."""
    if isinstance(modal, t.QualifiedModal) and modal.each_turn:
        spent = sorted([*_spent_this_turn(g, source), *chosen], key=repr)
        _SPENT_IN_TURN.set(g, source, tuple((g.state.turn, mode) for mode in spent))
    else:
        SPENT.set(g, source, tuple(sorted([*SPENT.of(g.obj(source)), *chosen], key=repr)))


def _most_modes(g: Game, scope: Scope, modal: t.Modal) -> int:
    if not isinstance(modal, t.QualifiedModal):
        return modal.most
    most = modal.most if holds(g, scope, modal.only_one_unless) else 1
    return most if modal.limit is None else references.count_up_to(g, amount(g, scope, modal.limit), most)


def _chooser(g: Game, scope: Scope, modal: t.Modal) -> Chooser:
    if isinstance(modal, t.QualifiedModal) and modal.by_opponent:
        others = [player for player in g.players() if player != scope.controller]
        opponent = picking.choose_one(g, scope.controller, "who chooses the mode", "700.2e", others)
        scope.notes["chooser of modes"] = (opponent,)
        return opponent
    return CHANCE if isinstance(modal, t.QualifiedModal) and modal.at_random else scope.controller


def keep_modes_apart(g: Game, oid: Oid, face: t.Face) -> None:
    """For a permanent that is about to become a copy. It knows the modes that it has used up only by their text."""
    spent = spent_modes(g, oid)
    if spent and any(mode in spent for modal in find(face, t.Modal) if modal.fresh for mode in modal.modes):
        raise Unsupported(f"copying modes that {g.name_of(oid)} has already used up is not modelled (607.5)")


def choose_modes(
    g: Game,
    scope: Scope,
    effect: t.Effect | None,
    given: tuple[int, ...] | None,
    span: tuple[int, int] | None = None,
    is_possible: Callable[[tuple[int, ...]], bool] | None = None,
) -> None:
    """`span` is how many to choose, where an effect has changed that. `is_possible` is asked of modes as if given."""
    modal = modal_part(effect)
    if modal is None:
        if given:
            raise Absent("it has no modes to choose", "700.2")
        return
    least, most = span or (modal.least, _most_modes(g, scope, modal))
    printed = len(modal.modes) // (modal.most if modal.repeat else 1)

    def guard(modes: tuple[int, ...]) -> Guard:
        return modes_are_allowed(scope.source, modal, modes, least, most)

    if given is None:
        combine = itertools.combinations_with_replacement if modal.repeat else itertools.combinations
        sizes = range((most if modal.repeat else printed) + 1)
        options = [modes for size in sizes for modes in combine(range(printed), size)]
        if is_possible:
            options = [modes for modes in options if is_possible(tuple(mode + 1 for mode in modes))]
    elif all(1 <= mode <= printed for mode in given):
        options = [tuple(sorted(mode - 1 for mode in given))]
    else:
        raise Absent("it has no such mode", "700.2", "601.2b")
    if not any(g.verdict(guard(modes)) for modes in options):
        g.require("those modes cannot be chosen", guard(options[-1]))
    label = lambda modes: ", ".join(str(mode + 1) for mode in modes) or "none"  # noqa: E731
    question = f"the modes of {g.name_of(scope.source)}"
    modes = g.choose(_chooser(g, scope, modal), question, "700.2", options, label, lambda each: [guard(each)])
    # Each repeat of a mode is a copy of it with targets of its own: see `stack.instructions`.
    copies = (mode + printed * modes[:place].count(mode) for place, mode in enumerate(modes))
    scope.modes = tuple(copy for copy in copies if copy < len(modal.modes))
    if modal.fresh and scope.source is not None:
        _spend_modes(g, scope.source, modal, [modal.modes[mode] for mode in modes])
