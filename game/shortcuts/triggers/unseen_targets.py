"""Of the targets whose fate no claim can see, one is tried.

Play ends with this stack, and all that may come of it is foreseen (`outlook`). A target is *unseen* if, for each item
that may be aimed at it, all that may come of that is `hidden`. Take a line, and aim one item at another unseen target.
Whatever is not hidden reads nothing that is, so it can go just as before, and the claims come out the same.
"""

from __future__ import annotations

from collections import defaultdict
from typing import TYPE_CHECKING

from apnap.game.core.horizon import Sight
from apnap.game.shortcuts.triggers import hidden, likeness
from apnap.game.shortcuts.triggers.outlook import outlook
from apnap.game.shortcuts.triggers.prospects import Prospect, Unforeseeable
from apnap.game.stack.announcing import OPEN_TARGET
from apnap.model.enums import Zone
from apnap.model.objects import Entity, Oid

if TYPE_CHECKING:
    from apnap.game.game import Game


def _unseen(g: Game, sight: Sight, options: list[Entity]) -> list[Entity]:
    prospects, aimed_at = list[Prospect](), defaultdict[Entity, list[Prospect]](list)
    for item, *others in likeness.grouped(g, g.zone(Zone.STACK)):
        prospect, left_open = Prospect(g).resolve(item), OPEN_TARGET.of(g.obj(item))
        prospects += [prospect] * (1 + len(others)) + [Prospect(g).leave_the_stack(item)]
        for target in prospect.targets.intersection(options):
            aimed_at[target].append(Prospect(g).resolve(item, [target]) if left_open else prospect)
    whole = outlook(g, prospects)

    def is_hidden(prospect: Prospect, target: Entity) -> bool:
        return hidden.is_unread(g, sight, whole, prospect) and hidden.is_unfelt(prospect, whole.prospects, target)

    return [each for each in options if all(is_hidden(prospect, each) for prospect in aimed_at[each])]


def narrowed(g: Game, options: list[Entity]) -> list[Entity]:
    """The options of the item on top of the stack, with one for all that are unseen. That comes last, and is a player
    if it can be, since nothing happens to a player who cannot lose."""
    sight = hidden.final_sight(g)
    if sight is None or len(options) < 2:
        return options
    try:
        unseen = _unseen(g, sight, options)
    except Unforeseeable:
        return options
    return [each for each in options if each not in unseen] + sorted(unseen, key=lambda it: isinstance(it, Oid))[:1]
