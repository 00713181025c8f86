"""Instructions that need to know something about a target that has become illegal, and so cannot (608.2b).

Such a target names nothing, so what is read of it is 0. That is right wherever 0 means that nothing is done.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, run
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.errors import Unsupported
from apnap.model.node import Node, children, descendants

if TYPE_CHECKING:
    from apnap.game.game import Game

_NESTED = (t.Effect, t.Ability, t.Target)
_ACT_ON_ZERO = (t.Measures, t.SetLife, t.SetPT, t.Plus)
_ASKING = (t.Stat, t.CountersOn, t.Fits, t.Shares, t.ControlledBy, t.OwnedBy)


def _lost(g: Game, scope: Scope) -> set[int]:
    """The slots that had targets, all of which have become illegal."""
    if () in scope.targets.values():
        for item in map(g.obj, reversed(g.state.zones[Zone.STACK])):
            if item.context is not None and item.context.source == scope.source:
                return {slot for slot, chosen in item.context.targets if chosen and not scope.targets.get(slot)}
    return set()


def _names(node: Node, slots: set[int]) -> bool:
    return any(isinstance(part, t.Target | t.Targeted) and part.slot in slots for part in children(node))


def _asks(node: Node, slots: set[int]) -> bool:
    return any(isinstance(part, _ASKING) and _names(part, slots) for part in descendants(node, _NESTED))


def _is_void(g: Game, scope: Scope, step: t.Effect) -> bool:
    """Whether it would do something with the 0 that stands for what cannot be known."""
    slots = _lost(g, scope)
    return bool(slots) and any(
        isinstance(part, _ACT_ON_ZERO) and _asks(part, slots) for part in descendants(step, _NESTED)
    )


def follow(g: Game, scope: Scope, effect: t.Effect | None) -> bool:
    """Runs the instruction unless it is void, and says whether it did."""
    if effect is not None and _is_void(g, scope, effect):
        return False
    run(g, scope, effect)
    return True


def insist_on_knowing(g: Game, scope: Scope, condition: t.Condition, branch: t.Effect | None) -> None:
    """A condition about such a target is neither true nor false. That is no matter if the branch that it would lead
    to acts only on the target itself."""
    slots = _lost(g, scope)
    if slots and branch is not None and _asks(condition, slots):
        for step in branch.steps if isinstance(branch, t.Steps) else (branch,):
            if not _names(step.effect if isinstance(step, t.Apply) else step, slots):
                raise Unsupported("what follows from a condition about an illegal target is not modelled (608.2b)")
