"""Of the targets whose fate no claim can see, one is tried.

This holds only where play ends with this stack, and all that may come of it is foreseen (`outlook`). A target is
*unseen* if, for each item that may be aimed at it, all that may come of that is hidden: the claims read none of it, no
operand of anything else that may resolve notices it, it takes away no permanent that has a part in anything, and it
touches the life of no player who may lose. Take a line, and aim one item at another unseen target. Whatever is not
hidden reads nothing that is, so it can go just as before, and the claims come out the same.
"""

from __future__ import annotations

from collections import defaultdict
from typing import TYPE_CHECKING

from apnap.game.core.horizon import Horizon, Sight
from apnap.game.shortcuts.triggers import likeness, trigger_graph
from apnap.game.shortcuts.triggers.happenings import Happening
from apnap.game.shortcuts.triggers.outlook import Outlook, any_notices, outlook
from apnap.game.shortcuts.triggers.prospects import Prospect, Unforeseeable
from apnap.game.stack.announcing import OPEN_TARGET
from apnap.model.enums import TurnStep, Zone
from apnap.model.facets import Facet
from apnap.model.objects import Entity, Oid

if TYPE_CHECKING:
    from apnap.game.game import Game

_OF_A_LIBRARY = (Zone.LIBRARY, Zone.HAND, Zone.GRAVEYARD)  # taking a card changes which is drawn or milled next


def _is_seen(g: Game, sight: Sight, whole: Outlook, happening: Happening) -> bool:
    subject = happening.subject
    if not happening.writes:
        return False
    if happening.writes == Facet.LIFE:
        return happening.player in whole.mortal or sight.sees_life(happening.player)
    if isinstance(subject.entity, Oid):
        arrives = subject.zones and subject.zones[-1] != Zone.BATTLEFIELD
        lands = arrives and sight.sees_zone(g, Zone.GRAVEYARD, g.obj(subject.entity).owner)
        return bool(lands) or sight.sees_permanent(g, subject.entity)
    if happening.origin == Zone.LIBRARY:
        is_heard = any(map(trigger_graph.hears_of_a_library, whole.prospects))
        return is_heard or any(sight.sees_zone(g, zone, subject.controller) for zone in _OF_A_LIBRARY)
    if happening.origin is None or subject.zones is None:
        return True
    return any(sight.sees_zone(g, zone, subject.controller) for zone in subject.zones)


def _is_hidden(g: Game, sight: Sight, whole: Outlook, target: Entity, prospect: Prospect) -> bool:
    if prospect.upsets or any(prospect.leaving & each.helpers for each in whole.prospects):
        return False
    if any((prospect.leaving - {target}) & each.targets for each in whole.prospects):
        return False
    heard = [it.subject for each in whole.prospects for it in each.heard if it.origin == Zone.BATTLEFIELD]
    if any(it.entity in prospect.leaving and Zone.GRAVEYARD not in (it.zones or ()) for it in heard):
        return False  # had it lived, it might have left with a player who loses
    seen = any(_is_seen(g, sight, whole, each) for each in prospect.happenings)
    return not seen and not any_notices(whole.operands, prospect.happenings)


def _unseen(g: Game, sight: Sight, options: list[Entity]) -> list[Entity]:
    prospects, aimed_at = list[Prospect](), defaultdict[Entity, list[Prospect]](list)
    for item, *others in likeness.grouped(g, g.zone(Zone.STACK)):
        prospect, left_open = Prospect(g).resolve(item), OPEN_TARGET.of(g.obj(item))
        prospects += [prospect] * (1 + len(others)) + [Prospect(g).leave_the_stack(item)]
        for target in prospect.targets.intersection(options):
            aimed_at[target].append(Prospect(g).resolve(item, [target]) if left_open else prospect)
    whole = outlook(g, prospects)
    return [each for each in options if all(_is_hidden(g, sight, whole, each, it) for it in aimed_at[each])]


def narrowed(g: Game, options: list[Entity]) -> list[Entity]:
    """The options of the item on top of the stack, with one for all that are unseen. That comes last, and is a player
    if it can be, since nothing happens to a player who cannot lose."""
    sight = g.setting.sight
    if sight is None or len(options) < 2 or g.horizon < Horizon.END_OF_PLAY or g.state.step == TurnStep.CLEANUP:
        return options
    try:
        unseen = _unseen(g, sight, options)
    except Unforeseeable:
        return options
    return [each for each in options if each not in unseen] + sorted(unseen, key=lambda it: isinstance(it, Oid))[:1]
