"""All that a player with priority might do (117.1, 116.2), conceding apart.

The list holds every legal action, and may hold some that turn out not to be: taking one of those raises `Illegal`.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from apnap.game.core import picking, zones
from apnap.game.mechanics.frames import rooms
from apnap.game.query import in_force
from apnap.game.stack import actions, activating, casting, permissions
from apnap.model import tree as t
from apnap.model.english import describe
from apnap.model.enums import Zone
from apnap.model.objects import Oid, Player, index
from apnap.model.state import LISTED

if TYPE_CHECKING:
    from apnap.game.game import Game

_WORDS = {
    "land": "play {}",
    "cast": "cast {}",
    "activate": "activate an ability of {}",
    "turn_face_up": "turn {} face up",
    "suspend": "suspend {}",
    "unlock": "unlock a door of {}",
}


class Action(NamedTuple):
    """`kind` is as for a step of a scenario. Targets, modes and costs are chosen as it is taken."""

    kind: str
    subject: Oid
    ability: t.Activated | None = None

    def in_words(self, g: Game) -> str:
        which = f" ({describe(self.ability)})" if self.ability else ""
        return _WORDS[self.kind].format(g.name_of(self.subject)) + which


def open_to(g: Game, player: Player) -> list[Action]:
    return g.engine.actions_to_try(g, player, all_of(g, player))


def all_of(g: Game, player: Player) -> list[Action]:
    """With none left out by the engine."""
    objects = [*(oid for zone in LISTED for oid in g.zone(zone)), *_tops_in_sight(g, player)]
    return [action for oid in picking.distinct(g, objects) for action in _with(g, player, oid)]


def _tops_in_sight(g: Game, player: Player) -> list[Oid]:
    """No other card of a library may be asked about, since that would settle a shuffle before anyone has looked."""
    if not in_force.in_force(g, t.MayPlay):
        return []
    seen = [owner for owner in g.players() if permissions.shows_top_card(g, owner, player)]
    return [oid for owner in seen for oid in zones.top_cards(g, owner, 1)]


def _with(g: Game, player: Player, oid: Oid) -> Iterator[Action]:
    obj, abilities = g.obj(oid), index(g.chars(oid).abilities)
    if obj.card is None:
        return
    if obj.zone not in (Zone.BATTLEFIELD, Zone.STACK):
        yield from _plays(g, player, oid)
    for ability in dict.fromkeys(abilities.activated):
        if activating.is_ready(g, player, oid, ability):
            yield Action("activate", oid, ability)
    if g.controller(oid) != player:
        return
    if obj.zone == Zone.BATTLEFIELD and obj.face_down is not None:
        yield Action("turn_face_up", oid)
    if obj.zone == Zone.BATTLEFIELD and rooms.doors(g, oid, unlocked=False):
        yield Action("unlock", oid)
    if obj.zone == Zone.HAND and any(isinstance(each, t.Suspend) for each in abilities.unfolded):
        yield Action("suspend", oid)


def _plays(g: Game, player: Player, card: Oid) -> Iterator[Action]:
    kinds: dict[str, None] = {}
    for face in casting.castable_faces(g, card):
        is_land, abilities = "land" in casting.face_of(g, card, face).types, permissions.abilities_of(g, card, face)
        if is_land and permissions.open_to(g, player, card, permissions.for_land(g, card, face)):
            kinds["land"] = None
        may_be_a_spell = not is_land or any(isinstance(each, t.Morph | t.Disguise) for each in abilities)
        if may_be_a_spell and permissions.open_to(
            g, player, card, permissions.for_spell(g, player, card, face, abilities)
        ):
            kinds["cast"] = None
    return (Action(kind, card) for kind in kinds)


def take(g: Game, player: Player, action: Action) -> None:
    g.pinned.add(action.subject)
    announce = actions.Announce()
    match action.kind:
        case "activate":
            assert action.ability is not None
            actions.activate(g, player, action.subject, action.ability, announce)
        case "cast":
            actions.cast(g, player, action.subject, announce)
        case "land":
            actions.play_land(g, player, action.subject, announce)
        case "turn_face_up":
            actions.turn_face_up(g, player, action.subject, announce)
        case "suspend":
            actions.suspend(g, player, action.subject, announce)
        case _:
            rooms.pay_to_unlock(g, player, action.subject, announce)
