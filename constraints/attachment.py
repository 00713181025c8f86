"""What Auras and Equipment may be attached to (301.5, 303.4, 701.3)."""

from __future__ import annotations

from apnap.constraints.prohibitions import nothing_forbids
from apnap.constraints.registry import rule
from apnap.constraints.targeting import shielded
from apnap.model.enums import EventKind, Zone
from apnap.model.events import Event
from apnap.model.objects import Entity, Oid
from apnap.model.terms import Truth, all_of, and_, any_of, not_, or_
from apnap.model.view import View


def _may_hold(view: View, host: Entity, attachment: Oid, staying: bool = False) -> Truth:
    if host == attachment:
        return False
    repelled = shielded(view, host, "protection", attachment)
    if staying and repelled is not False:  # 702.16n
        repelled = and_(repelled, nothing_forbids(view, Event(EventKind.FALL_OFF, attachment, source=host)))
    able = not_(view.is_a(attachment, "battle"))  # 310.10
    return and_(able, not_(repelled), nothing_forbids(view, Event(EventKind.ATTACH, attachment, source=host)))


def could_enchant(view: View, aura: Oid, host: Entity, staying: bool = False) -> Truth:
    wanted = [quality for quality in view.qualities(aura, "enchant") if quality is not None]
    suits = bool(wanted) and all_of(view.fits(host, quality, aura) for quality in wanted)
    return and_(suits, not_(view.is_a(aura, "creature")), _may_hold(view, host, aura, staying))


def could_equip(view: View, attachment: Oid, host: Entity) -> Truth:
    if isinstance(host, str):
        return False
    suits = or_(
        and_(view.is_a(attachment, "equipment"), view.is_a(host, "creature")),
        and_(view.is_a(attachment, "fortification"), view.is_a(host, "land")),
    )
    able = or_(not_(view.is_a(attachment, "creature")), view.has(attachment, "reconfigure"))  # 301.5c
    return and_(view.in_zone(host, Zone.BATTLEFIELD), suits, able, _may_hold(view, host, attachment))


@rule("303.4j", "An effect moves an Aura or Equipment only onto a legal host.", restated=("701.3b",))
def may_be_moved_onto(view: View, attachment: Oid, host: Entity) -> Truth:
    enchants = and_(view.is_a(attachment, "aura"), could_enchant(view, attachment, host))
    return or_(enchants, could_equip(view, attachment, host))


@rule("303.4f", "An Aura that enters uncast is given a host that it could enchant.")
def may_choose_host(view: View, aura: Oid, host: Entity) -> Truth:
    return could_enchant(view, aura, host)


@rule("303.4g", "An Aura that enters uncast does so only if there is something that it could enchant.")
def has_something_to_enchant(view: View, aura: Oid, hosts: tuple[Entity, ...]) -> Truth:
    return any_of(view.verdict(may_choose_host(aura, host)) for host in hosts)


@rule("303.4i", "An Aura sent onto the battlefield to a host that it could not enchant does not enter.")
def may_enter_on(view: View, aura: Oid, host: Entity) -> Truth:
    return could_enchant(view, aura, host)


@rule("704.5m", "An Aura stays on the battlefield only while it is on a legal host.", restated=("303.4c",))
def aura_may_stay(view: View, aura: Oid, host: Entity | None) -> Truth:
    return host is not None and could_enchant(view, aura, host, staying=True)


@rule("704.5n", "Anything but an Aura stays attached only as Equipment or the like on a legal host.", cited=("704.5p",))
def may_stay_attached(view: View, attachment: Oid, host: Entity) -> Truth:
    return and_(could_equip(view, attachment, host), not_(view.is_a(attachment, "creature")))
