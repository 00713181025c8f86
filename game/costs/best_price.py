"""A bound on what a player can announce (601.2b), before the rest of the proposal is known.

The price may turn on targets that are still to be chosen, or on the very number that is announced, and then a larger
number can be cheaper than a smaller one. So the bound is found at the best price: every such reduction applies, no such
increase does, and mana with such a restriction can be spent. That price never falls as the number grows, and is never
above the real one, which is what is then paid.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from apnap.game.core import lookahead
from apnap.game.core.interpreter import Scope
from apnap.game.query import in_force
from apnap.model import tree as t
from apnap.model.errors import Unsupported
from apnap.model.events import Event
from apnap.model.node import Node, descendants, rewrite
from apnap.model.objects import index

if TYPE_CHECKING:
    from apnap.game.game import Game

TAG = "at the best price"  # a note in the scope, and a tag of the action
_ABOUT_TARGETS = (t.Targets, t.Target, t.Targeted)
_ABOUT_THE_PROPOSAL = (*_ABOUT_TARGETS, t.TargetCount, t.TimesPaid, t.Paid, t.X)


def is_affordable(g: Game, scope: Scope, pay_for: Callable[[Game, Scope], object]) -> bool:
    def attempt(game: Game) -> None:
        supposed = scope.copy()
        supposed.notes[TAG] = True
        pay_for(game, supposed)

    return lookahead.feasible(g, attempt)


@cache
def _reads_the_proposal(node: Node) -> bool:
    return any(
        isinstance(part, _ABOUT_THE_PROPOSAL)
        or getattr(part, "stat", None) == "mana_value"
        or (isinstance(part, t.When) and "kicker" in (*part.tags, *part.without))
        for part in descendants(node)
    )


def is_undecided(node: Node | None, action: Event | None) -> bool:
    """Whether the node is to be taken in the payer's favour."""
    return node is not None and action is not None and TAG in action.tags and _reads_the_proposal(node)


def discounts(g: Game, scope: Scope, action: Event) -> list[in_force.Active[t.Discount]]:
    """Those that may come to apply, with the source's own whose condition is not met yet."""
    if TAG not in action.tags or scope.source is None:
        return []
    found = [each for each in in_force.in_force(g, t.Discount, action.kind) if is_undecided(each.effect.when, action)]
    for static in index(g.chars(scope.source).abilities).static:
        if isinstance(static.effect, t.Discount) and is_undecided(static.condition, action):
            found.append(in_force.Active(static.effect, scope, static))
    return found


def saving(g: Game, mana: t.ManaCost, action: Event) -> t.ManaCost:
    """A reduction at its largest."""
    if not is_undecided(mana, action):
        return mana
    most = sum(map(len, g.state.zones.values())) + len(g.players())
    largest: t.ManaCost = rewrite(mana, lambda node: most if isinstance(node, t.TargetCount) else node)
    if any(isinstance(node, _ABOUT_TARGETS) for node in descendants(largest)):
        raise Unsupported("an open X in a cost that is reduced by a measure of a target is not modelled; give `x`")
    return largest
