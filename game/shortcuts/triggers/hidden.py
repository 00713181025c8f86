"""Whether all that may come of a spell or ability is hidden from the claims, where play ends with this stack.

It is if the claims read none of it, and nothing that is not hidden could go otherwise for it: no operand notices it,
it takes away no permanent that has a part in anything, and it touches the life of no player who may lose.
"""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

from apnap.game.core.horizon import Horizon, Sight
from apnap.game.shortcuts.triggers.happenings import Happening
from apnap.game.shortcuts.triggers.outlook import Outlook, any_notices
from apnap.game.shortcuts.triggers.prospects import Prospect
from apnap.model.enums import TurnStep, Zone
from apnap.model.facets import NOTHING, Facet
from apnap.model.objects import Entity, Oid

if TYPE_CHECKING:
    from apnap.game.game import Game

_OF_A_LIBRARY = (Zone.LIBRARY, Zone.HAND, Zone.GRAVEYARD)  # taking a card changes which is drawn or milled next


def final_sight(g: Game) -> Sight | None:
    """What is read, if that is read only once this stack is empty. A cleanup step may repeat for ever (514.3a)."""
    return g.setting.sight if g.horizon == Horizon.END_OF_PLAY and g.state.step != TurnStep.CLEANUP else None


def _is_seen(g: Game, sight: Sight, whole: Outlook, happening: Happening) -> bool:
    subject = happening.subject
    if happening.writes in (NOTHING, Facet.MANA) or (happening.writes == Facet.TAPPED and not sight.sees_tapping()):
        return False
    if happening.writes == Facet.LIFE:
        return happening.player in whole.mortal or sight.sees_life(happening.player)
    if isinstance(subject.entity, Oid):
        dies = happening.origin is not None and sight.sees_zone(g, Zone.GRAVEYARD, g.obj(subject.entity).owner)
        return dies or sight.sees_permanent(g, subject.entity)
    if happening.origin == Zone.LIBRARY:
        is_heard = any(each.hears_of_a_library() for each in whole.prospects)
        return is_heard or any(sight.sees_zone(g, zone, subject.controller) for zone in _OF_A_LIBRARY)
    if happening.origin is None or subject.zones is None:
        return True
    return any(sight.sees_zone(g, zone, subject.controller) for zone in subject.zones)


def is_unread(g: Game, sight: Sight, whole: Outlook, prospect: Prospect) -> bool:
    return not prospect.upsets and not any(_is_seen(g, sight, whole, each) for each in prospect.happenings)


def is_unfelt(prospect: Prospect, others: Collection[Prospect], but_for: Entity | None = None) -> bool:
    """`but_for` is a target of theirs whose fate is seen to elsewhere."""
    gone = prospect.leaving
    for other in others:
        if other.payers or gone & other.helpers or (gone - {but_for}) & other.targets:
            return False
        heard = [each.subject for each in other.heard if each.origin == Zone.BATTLEFIELD]
        if any(each.entity in gone and Zone.GRAVEYARD not in (each.zones or ()) for each in heard):
            return False  # had it lived, it might have left with a player who loses
    return not any_notices({operand for other in others for operand in other.operands}, prospect.happenings)
