"""Which costs can be paid (106.6, 107.5, 107.6, 118, 119.4, 302.6, 601.2h, 606)."""

from __future__ import annotations

from typing import NamedTuple, Protocol

from apnap.constraints.prohibitions import nothing_forbids
from apnap.constraints.registry import rule
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.events import Event
from apnap.model.mana import MANA_TYPES, Pool, add_pools
from apnap.model.objects import Entity, Oid, Player
from apnap.model.terms import Num, Truth, all_of, and_, any_of, ge, greatest, ite, le, least, not_, or_, total
from apnap.model.view import View

_TYPES = len(MANA_TYPES)


class Owed(Protocol):
    """Mana that is owed. `size` is all of it, the generic part included."""

    @property
    def typed(self) -> Pool: ...

    @property
    def snow(self) -> Num: ...

    @property
    def size(self) -> Num: ...


class _Named(NamedTuple):
    typed: Pool
    snow: Num
    size: Num


def covers(funds: tuple[Num, ...], owed: Owed) -> Truth:
    """`funds` are as `View.funds` gives them."""
    pool = funds[:_TYPES]
    enough_of_each = all_of(map(ge, pool, owed.typed))
    enough = enough_of_each is not False and and_(enough_of_each, ge(total(pool), owed.size))
    if enough is False or (isinstance(owed.snow, int) and owed.snow == 0):
        return enough
    return and_(enough, ge(total(map(least, funds[_TYPES:], add_pools(pool, owed.typed, -1))), owed.snow))


@rule("601.2h", "A cost in mana is paid in full, with mana of the types that it asks for.", cited=("118.3",))
def mana_suffices(view: View, mana: object, owed: Owed, action: Event | None) -> Truth:
    if not isinstance(owed.size, int):  # a certificate must see each open amount among the facts
        typed = tuple([view.number(f"owed_{kind}", due) for kind, due in zip(MANA_TYPES, owed.typed, strict=True)])
        owed = _Named(typed, view.number("owed_snow", owed.snow), view.number("owed", owed.size))
    return covers(view.funds(mana, action), owed)


@rule("106.6", "Mana with a restriction is spent only on what that allows.")
def may_be_spent_on(view: View, action: Event | None, restriction: t.SpendOnly, reader: object) -> Truth:
    is_named = action is not None and any_of(view.matches(action, use, reader) for use in restriction.uses)
    return not_(is_named) if restriction.barred else is_named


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
    can_lose = nothing_forbids(view, Event(EventKind.LOSE_LIFE, player=player))
    return or_(le(amount, 0), and_(ge(view.life(player), amount), can_lose))


@rule("606.6", "A loyalty cost takes no more counters than the permanent has.", cited=("118.3",))
def can_pay_loyalty(view: View, permanent: Oid, change: Num) -> Truth:
    return ge(view.counters(permanent, "loyalty") + change, 0)


@rule("118.3", "A cost that takes objects needs enough of them.", cited=("601.2h",))
def has_the_objects(view: View, among: tuple[Entity, ...], wanted: t.Filter, reader: object, count: int) -> Truth:
    return ge(total(ite(view.fits(each, wanted, reader), 1, 0) for each in among), count)


@rule("118.3", "A cost that is an action is carried out in full.", cited=("601.2h",))
def is_carried_out(view: View, payer: Player, shortfalls: int) -> Truth:
    """`shortfalls` counts the parts of the action that turned out to be impossible."""
    return le(view.number("parts_left_undone", shortfalls, payer), 0)


class Strength(NamedTuple):
    """A creature that is tapped for its power, and what effects make of that."""

    creature: Oid
    bonus: int = 0
    by_toughness: bool = False


@rule("702.122a", "Creatures that are tapped for their power have enough of it between them.", cited=("118.3",))
def has_the_power(view: View, creatures: tuple[Strength, ...], power: Num, optional: bool) -> Truth:
    """Where each is `optional`, one with a negative power is left out."""
    each = [view.toughness(oid) if by_toughness else view.power(oid) + bonus for oid, bonus, by_toughness in creatures]
    return ge(total(greatest(value, 0) if optional else value for value in each), power)


@rule("118.6", "The mana cost of an object that has none is never paid.")
def has_a_mana_cost(view: View, source: Oid | None) -> Truth:
    return source is not None and view.has_mana_cost(source)


@rule("614.17b", "A cost is not paid with an event that can't happen.")
def cost_can_happen(view: View, event: Event) -> Truth:
    return nothing_forbids(view, event)
