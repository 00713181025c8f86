"""Which costs can be paid (107.5, 107.6, 118, 119.4, 302.6, 606)."""

from __future__ import annotations

from apnap.constraints.registry import rule
from apnap.model.enums import EventKind, Zone
from apnap.model.events import Event
from apnap.model.objects import Oid, Player
from apnap.model.terms import Num, Truth, and_, ge, le, not_, or_
from apnap.model.view import View


@rule(
    "302.6",
    "Without haste, a creature attacks or pays {T} or {Q} only if held since its controller's latest turn began.",
    restated=("107.5", "602.5a"),
    cited=("107.6", "508.1a"),
)
def not_summoning_sick(view: View, permanent: Oid) -> Truth:
    return or_(not_(view.is_a(permanent, "creature")), not_(view.sick(permanent)), view.has(permanent, "haste"))


@rule("118.3", "Only an untapped permanent can pay {T}.", restated=("107.5",))
def can_be_tapped(view: View, permanent: Oid) -> Truth:
    return and_(view.in_zone(permanent, Zone.BATTLEFIELD), not_(view.tapped(permanent)))


@rule("107.6", "Only a tapped permanent can pay {Q}.", cited=("118.3",))
def can_be_untapped(view: View, permanent: Oid) -> Truth:
    return and_(view.in_zone(permanent, Zone.BATTLEFIELD), view.tapped(permanent))


@rule("119.4", "Life is paid only out of life that the player has and is able to lose.", cited=("118.3", "119.8"))
def can_pay_life(view: View, player: Player, amount: Num) -> Truth:
    can_lose = not_(view.forbidden(Event(EventKind.LOSE_LIFE, player=player)))
    return or_(le(amount, 0), and_(ge(view.life(player), amount), can_lose))


@rule("606.6", "A loyalty cost takes no more counters than the permanent has.", cited=("118.3",))
def can_pay_loyalty(view: View, permanent: Oid, change: Num) -> Truth:
    return ge(view.counters(permanent, "loyalty") + change, 0)
