"""What lets a player cast or play a card from where it is (601.3), and turn a permanent face up (116.2b)."""

from __future__ import annotations

from typing import NamedTuple, TypeAlias

from apnap.constraints.registry import rule
from apnap.model.enums import Zone
from apnap.model.objects import Oid, Player
from apnap.model.terms import Num, Truth, all_of, and_, any_of, gt, le
from apnap.model.tree import Condition, Filter, MayPlay
from apnap.model.view import View


class FromZone(NamedTuple):
    """By a rule, or by its own text, its owner may play it from there."""

    zone: Zone
    condition: Condition | None = None
    reader: object = None

    def covers(self, view: View, player: Player, card: Oid) -> Truth:
        is_there = and_(view.owns(player, card), view.in_zone(card, self.zone))
        if is_there is False or self.condition is None:
            return is_there
        return and_(is_there, view.holds(self.condition, self.reader))


class SetAside(NamedTuple):
    """Its owner exiled it on this turn, to cast on a later one."""

    turn: Num

    def covers(self, view: View, player: Player, card: Oid) -> Truth:
        is_later = gt(view.turn(), view.number("set_aside_on_turn", self.turn, card))
        return and_(view.owns(player, card), view.in_zone(card, Zone.EXILE), is_later)


class KeptInExile(NamedTuple):
    """For the player who sent it on an adventure (715.3d), or who controls what prepared it (722.3c)."""

    kept_for: Player

    def covers(self, view: View, player: Player, card: Oid) -> Truth:
        return player == self.kept_for and view.in_zone(card, Zone.EXILE)


class Granted(NamedTuple):
    """A continuous effect gives leave. `used` is how often it has been this turn, if it keeps count."""

    effect: MayPlay
    reader: object
    used: int

    def covers(self, view: View, player: Player, card: Oid) -> Truth:
        is_open = and_(view.fits(player, self.effect.who, self.reader), le(view.number("uses_of_leave", self.used), 0))
        return is_open is not False and and_(is_open, view.fits(card, self.effect.cards, self.reader))


class Instructed(NamedTuple):
    """A resolving effect tells the player to (608.2g)."""

    def covers(self, view: View, player: Player, card: Oid) -> Truth:
        return True


Leave: TypeAlias = FromZone | SetAside | KeptInExile | Granted | Instructed
FROM_HAND = FromZone(Zone.HAND)


@rule("601.3", "A card is cast or played only from where a rule or an effect lets that player do so.")
def has_permission(
    view: View, player: Player, card: Oid, leaves: tuple[Leave, ...], only_from: tuple[Zone, ...] = ()
) -> Truth:
    """`only_from` is where its own text says that it must be, whatever lets it be cast (702.127a)."""
    has_leave = any_of(leave.covers(view, player, card) for leave in leaves)
    return and_(has_leave, all_of(view.in_zone(card, zone) for zone in only_from)) if only_from else has_leave


@rule("601.3", "Leave to play only some kinds of spell or land is used only for those.", cited=("601.2e", "601.3e"))
def suits_the_permission(view: View, played: Oid, wanted: Filter, reader: object) -> Truth:
    return view.fits(played, wanted, reader)


@rule("116.2b", "A face-down permanent is turned face up for a cost only by its controller.", cited=("708.7",))
def may_turn_face_up(view: View, player: Player, permanent: Oid) -> Truth:
    return view.controls(player, permanent)
