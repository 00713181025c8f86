"""Of all the ways in which triggers that no claim can see may be ordered and may go, one is played.

Play ends with this stack, all that may come of it is foreseen (`outlook`), and nobody can lose. Those triggers are
`hidden` from the claims and from all else on the stack. So take any line, resolve them first, and answer their
questions in any legal way: the rest can go just as before, and the claims come out the same. The line that is played is
a real one, in which whoever is asked declines.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, cast

from apnap.game.core.marks import ObjectMark
from apnap.game.shortcuts.triggers import doings, hidden, likeness
from apnap.game.shortcuts.triggers.outlook import outlook
from apnap.game.shortcuts.triggers.prospects import Prospect, Unforeseeable
from apnap.game.stack import announcing, resolving
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.explorer import Chooser, Explorer, Rules
from apnap.model.objects import Oid
from apnap.model.terms import Truth

if TYPE_CHECKING:
    from apnap.game.game import Game

FEWEST = 4  # for a smaller batch, it is not worth finding out
UNSEEN = ObjectMark[bool]("unseen", default=False)


def _leaves_a_choice(g: Game, item: Oid) -> bool:
    obj = g.obj(item)
    plain = doings.of_ability(obj.ability) if isinstance(obj.ability, t.Triggered) else None
    return plain is not None and (plain.chooses or bool(announcing.OPEN_TARGET.of(obj)))


def among(g: Game, batch: list[list[Oid]]) -> list[Oid]:
    """`batch` has the groups of like triggers on top of the stack."""
    sight, members = hidden.final_sight(g), [item for group in batch for item in group]
    if sight is None or len(members) < FEWEST or (len(batch) == 1 and not _leaves_a_choice(g, members[0])):
        return []
    try:
        groups = likeness.grouped(g, g.zone(Zone.STACK))
        prospects = {Prospect(g).resolve(group[0]): group for group in groups}
        leaving = [Prospect(g).leave_the_stack(group[0]) for group in groups if g.obj(group[0]).card]
        whole = outlook(g, [each for each, group in prospects.items() for _ in group] + leaving)
    except Unforeseeable:
        return []
    unread = [each for each in prospects if hidden.is_unread(g, sight, whole, each)]
    others = [each for each in whole.prospects if each not in unread]
    if whole.mortal or not all(hidden.is_unfelt(each, others) for each in unread):
        return []
    return [item for each in unread for item in prospects[each] if item in members]


class _Declining:
    """An explorer that takes the last option wherever a choice is free."""

    def __init__(self, outer: Explorer) -> None:
        self._outer = outer

    def __getattr__(self, name: str) -> Any:
        return getattr(self._outer, name)

    def pick(self, chooser: Chooser | Rules, guards: Sequence[Truth]) -> int:
        free = [place for place, guard in enumerate(guards) if guard is True]
        return free[-1] if free else self._outer.pick(chooser, guards)


def resolve(g: Game, item: Oid) -> None:
    outer, g.explorer = g.explorer, cast("Explorer", _Declining(g.explorer))
    try:
        if options := announcing.OPEN_TARGET.of(g.obj(item)):
            announcing.set_sole_target(g, item, options[:1])
            g.note(f"{g.name_of(item)} targets {g.name_of(options[0])}", "115.1")
        resolving.resolve(g, item)
    finally:
        g.explorer = outer
