"""Choosing the modes of a spell or ability (700.2)."""

from __future__ import annotations

import itertools
from functools import cache
from typing import TYPE_CHECKING

from apnap.constraints.announcing import modes_are_allowed
from apnap.constraints.registry import Guard
from apnap.game.core.interpreter import Scope
from apnap.game.core.marks import ObjectMark
from apnap.model import tree as t
from apnap.model.errors import Absent, Unsupported
from apnap.model.node import find
from apnap.model.objects import Oid

if TYPE_CHECKING:
    from apnap.game.game import Game

SPENT = ObjectMark[tuple[t.Effect, ...]]("modes chosen", default=())


@cache
def modal_part(effect: t.Effect | None) -> t.Modal | None:
    found = find(effect, t.Modal, t.Ability) if effect else []
    if len(found) > 1:
        raise Unsupported("a spell or ability with two sets of modes is not modelled")
    return found[0] if found else None


def _spent_modes(g: Game, scope: Scope) -> tuple[t.Effect, ...]:
    return SPENT.of(g.obj(scope.source)) if scope.source else ()


def _spend_modes(g: Game, source: Oid, spent: tuple[t.Effect, ...]) -> None:
    """A source that is gone may still have triggers waiting, which can't repeat a mode either."""
    SPENT.set(g, source, tuple(sorted(spent, key=repr)))


def keep_modes_apart(g: Game, oid: Oid, face: t.Face) -> None:
    """For a permanent that is about to become a copy. It knows the modes that it has used up only by their text."""
    spent = SPENT.of(g.obj(oid))
    if spent and any(mode in spent for modal in find(face, t.Modal) if modal.fresh for mode in modal.modes):
        raise Unsupported(f"copying modes that {g.name_of(oid)} has already used up is not modelled (607.5)")


def choose_modes(
    g: Game, scope: Scope, effect: t.Effect | None, given: tuple[int, ...] | None, span: tuple[int, int] | None = None
) -> None:
    """`span` is how many to choose, where an effect has changed that."""
    modal = modal_part(effect)
    if modal is None:
        if given:
            raise Absent("it has no modes to choose", "700.2")
        return
    least, most = span or (modal.least, modal.most)
    printed = len(modal.modes) // (modal.most if modal.repeat else 1)

    def guard(modes: tuple[int, ...]) -> Guard:
        return modes_are_allowed(scope.source, modal, modes, least, most)

    if given is None:
        combine = itertools.combinations_with_replacement if modal.repeat else itertools.combinations
        sizes = range((most if modal.repeat else printed) + 1)
        options = [modes for size in sizes for modes in combine(range(printed), size)]
    elif all(1 <= mode <= printed for mode in given):
        options = [tuple(sorted(mode - 1 for mode in given))]
    else:
        raise Absent("it has no such mode", "700.2", "601.2b")
    if not any(g.verdict(guard(modes)) for modes in options):
        g.require("those modes cannot be chosen", guard(options[-1]))
    label = lambda modes: ", ".join(str(mode + 1) for mode in modes) or "none"  # noqa: E731
    modes = g.choose(
        scope.controller, f"the modes of {g.name_of(scope.source)}", "700.2", options, label, lambda each: [guard(each)]
    )
    # Each repeat of a mode is a copy of it with targets of its own: see `stack.instructions`.
    copies = (mode + printed * modes[:place].count(mode) for place, mode in enumerate(modes))
    scope.modes = tuple(copy for copy in copies if copy < len(modal.modes))
    if modal.fresh and scope.source is not None:
        _spend_modes(g, scope.source, (*_spent_modes(g, scope), *(modal.modes[mode] for mode in modes)))
