"""Leaving combat (506.4), and the end of combat (511.3)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.combat import attack_keywords, banding, damage_assignment, last_in_combat
from apnap.game.query import defending
from apnap.model.enums import Zone
from apnap.model.objects import Oid
from apnap.model.state import Combat

if TYPE_CHECKING:
    from apnap.game.game import Game


def end(g: Game) -> None:
    """511.3."""
    g.state.combat = Combat()
    g.touch_only(("combat",))
    attack_keywords.remember_attack(g)
    banding.disband(g)
    defending.forget(g)


def _set(g: Game, combat: Combat, oid: Oid) -> None:
    if combat != g.state.combat:
        g.state.combat = combat
        g.touch()
        if g.exists(oid):
            g.note(f"{g.name_of(oid)} is removed from combat", "506.4")


def _stop_fighting(g: Game, oid: Oid) -> None:
    """What it blocked stays blocked (509.1h), and what blocked it stays a blocking creature (509.1g)."""

    def without(creatures: tuple[Oid, ...]) -> tuple[Oid, ...]:
        return tuple(creature for creature in creatures if creature != oid)

    defending.remember(g, oid)
    banding.leave(g, oid)
    combat = g.state.combat
    combat = combat._replace(
        attackers=tuple(each for each in combat.attackers if each[0] != oid),
        blockers=tuple((blocker, without(blocked)) for blocker, blocked in combat.blockers if blocker != oid),
        blocked=without(combat.blocked),
        struck_first=without(combat.struck_first),
    )
    _set(g, combat, oid)


def _stop_being_attacked(g: Game, oid: Oid) -> None:
    """Its attackers go on attacking, though nothing (506.4c)."""
    combat = g.state.combat
    attackers = tuple((creature, None if whom == oid else whom, player) for creature, whom, player in combat.attackers)
    _set(g, combat._replace(attackers=attackers), oid)


def remove(g: Game, oid: Oid) -> None:
    _stop_fighting(g, oid)
    _stop_being_attacked(g, oid)


def remove_if_fighting(g: Game, oid: Oid) -> None:
    """Regenerating takes only an attacking or blocking creature out of combat (701.19a)."""
    if oid in damage_assignment.fighters(g):
        remove(g, oid)


def _is_still(g: Game, oid: Oid, kind: str) -> bool:
    return g.in_zone(oid, Zone.BATTLEFIELD) and g.is_a(oid, kind)


def review(g: Game) -> None:
    """Removes what can no longer play its part. A permanent's two parts end separately (506.4d)."""
    combat = g.state.combat
    unfit = [oid for oid in damage_assignment.fighters(g) if not _is_still(g, oid, "creature") or g.is_a(oid, "battle")]
    last_in_combat.remember(g, unfit)
    for oid in unfit:
        _stop_fighting(g, oid)
    for _, whom, _ in combat.attackers:
        if isinstance(whom, Oid) and not (_is_still(g, whom, "planeswalker") or _is_still(g, whom, "battle")):
            _stop_being_attacked(g, whom)
    if g.state.combat is not combat:
        review(g)  # being a creature can depend on attacking or blocking
