"""Creatures that are put onto the battlefield blocking (509.4)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from apnap.game.combat import banding
from apnap.game.events import happening
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep
from apnap.model.errors import Unsupported
from apnap.model.events import Event
from apnap.model.objects import Oid

if TYPE_CHECKING:
    from apnap.game.game import Game


def arrive_blocking(g: Game, creatures: Sequence[Oid], attacker: Oid) -> None:
    """Only the defending player's creatures can be blocking it (509.4a)."""
    defender = next((player for creature, _, player in g.state.combat.attackers if creature == attacker), None)
    blockers = [oid for oid in creatures if g.exists(oid) and g.is_a(oid, "creature") and g.controller(oid) == defender]
    if not blockers:
        return
    if g.state.step == TurnStep.ATTACKERS or any(map(_sees_a_new_blocker, g.vocabulary.nodes)):
        raise Unsupported("what else follows when a creature enters blocking is not modelled (509.3d)")
    now = g.state.combat
    blocked = tuple(banding.with_their_bands(g, [attacker]))
    newly = [oid for oid in blocked if oid not in now.blocked]
    g.note(f"{g.names(blockers)} enters blocking {g.name_of(attacker)}", "509.4")
    g.state.combat = now._replace(
        blockers=(*now.blockers, *((oid, blocked) for oid in blockers)), blocked=(*now.blocked, *newly)
    )
    g.touch()
    happening.announce(g, [Event(EventKind.BLOCKED, oid, g.controller(oid)) for oid in newly])


def _sees_a_new_blocker(node: object) -> bool:
    """Whether it is an ability that asks by what, or by how many, a creature is blocked."""
    match node:
        case t.Triggered(when=events, provided=provided):
            by_what = any(each.kind == EventKind.BLOCK and each.subject is not t.Is(t.This()) for each in events)
            return by_what or (provided is not None and any(each.kind == EventKind.BLOCKED for each in events))
        case t.Happened(when=event):
            return event.kind == EventKind.BLOCK
    return False
