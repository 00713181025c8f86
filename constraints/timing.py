"""When, and by whom, spells are cast, lands played and abilities activated (116, 117, 305, 601, 602, 606)."""

from __future__ import annotations

from typing import NamedTuple

from apnap.constraints.registry import rule
from apnap.model.enums import Zone
from apnap.model.objects import Oid, Player
from apnap.model.terms import Truth, and_, any_of, eq, ite, lt, or_, total
from apnap.model.tree import ExtraLands, Filter
from apnap.model.view import View


class Moment(NamedTuple):
    """The game just before an action is begun."""

    main_phase: bool
    stack_empty: bool


def sorcery_timing(view: View, player: Player, moment: Moment) -> Truth:
    return and_(
        eq(view.seat(player), view.active_seat()),
        view.truth("main_phase", moment.main_phase),
        view.truth("stack_empty", moment.stack_empty),
    )


@rule(
    "117.1a",
    "Other than instants and spells with flash, spells are cast in one's own main phase with the stack empty.",
    cited=("301.1", "302.1", "303.1", "306.1", "307.1", "116.2f"),
)
def spell_is_timely(view: View, player: Player, spell: Oid, moment: Moment) -> Truth:
    return or_(view.is_a(spell, "instant"), view.has(spell, "flash"), sorcery_timing(view, player, moment))


@rule("305.1", "Lands are played in one's own main phase with the stack empty.", restated=("116.2a",), cited=("305.3",))
def land_is_timely(view: View, player: Player, moment: Moment) -> Truth:
    return sorcery_timing(view, player, moment)


@rule(
    "709.5e",
    "A door is paid for by the Room's controller, in their main phase with the stack empty.",
    restated=("116.2m",),
)
def may_unlock(view: View, player: Player, room: Oid, moment: Moment) -> Truth:
    return and_(view.controls(player, room), sorcery_timing(view, player, moment))


@rule("305.2", "A player plays one land a turn, unless effects allow more.", cited=("305.2a", "305.2b"))
def has_land_play(view: View, player: Player, extras: tuple[tuple[ExtraLands, object], ...]) -> Truth:
    """`extras` are the effects that allow more, each with its reader."""
    given = [(view.fits(player, effect.who, reader), effect.count) for effect, reader in extras]
    allowed = 1 + total(ite(applies, count, 0) for applies, count in given if count is not None)
    return or_(lt(view.lands_played(player), allowed), any_of(applies for applies, count in given if count is None))


@rule("602.2", "An ability is activated by its object's controller, in the zone where it works.", cited=("113.6",))
def may_activate(view: View, player: Player, source: Oid, zone: Zone) -> Truth:
    return and_(view.controls(player, source), view.in_zone(source, zone))


@rule("602.1b", "An ability that says who may activate it is activated by those players.", cited=("602.2",))
def is_open_to(view: View, player: Player, source: Oid, zone: Zone, players: Filter) -> Truth:
    return and_(view.fits(player, players, source), view.in_zone(source, zone))


@rule("602.5d", "An ability limited to sorcery timing keeps to it.", cited=("702.6a", "606.3", "307.5"))
def ability_is_timely(view: View, player: Player, moment: Moment) -> Truth:
    return sorcery_timing(view, player, moment)


@rule("602.5b", "An ability limited to so many uses a turn gets no more.", cited=("606.3",))
def has_uses_left(view: View, source: Oid, used: int, limit: int) -> Truth:
    return lt(view.number("uses_this_turn", used, source), limit)
