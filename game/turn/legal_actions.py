"""All that a player with priority might do (117.1, 116.2), conceding apart.

The list holds every legal action, and may hold some that turn out not to be: taking one of those raises `Illegal`.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from apnap.game.core import copiable, picking, zones
from apnap.game.mechanics.frames import rooms
from apnap.game.query import in_force, references
from apnap.game.stack import actions, activating, casting, permissions
from apnap.model import tree as t
from apnap.model.english import describe
from apnap.model.enums import Zone
from apnap.model.errors import Unsupported
from apnap.model.node import descendants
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
_WAYS_TO_CAST = (t.CastFrom, t.AlternativeCost)  # from other zones than the hand
_FACE_DOWN = (t.Morph, t.Disguise)


class Action(NamedTuple):
    """`kind` is as for a step of a scenario. Targets, modes and costs are chosen as it is taken."""

    kind: str
    subject: Oid
    ability: t.Activated | None = None

    def in_words(self, g: Game) -> str:
        which = f" ({describe(self.ability)})" if self.ability else ""
        return _WORDS[self.kind].format(g.name_of(self.subject)) + which


def open_to(g: Game, player: Player) -> list[Action]:
    return _unlike_and_open(g, player, g.engine.actions_to_try(g, player, _thinkable(g, player)))


def all_of(g: Game, player: Player) -> list[Action]:
    """With none left out by the engine."""
    return _unlike_and_open(g, player, _thinkable(g, player))


def _thinkable(g: Game, player: Player) -> list[Action]:
    """What the objects have to offer, before any rule is asked. Most moments of priority get no further."""
    _refuse_a_companion(g, player)
    grants, found = in_force.in_force(g, t.MayPlay), list[Action]()
    for oid in (*chain.from_iterable(map(g.zone, LISTED)), *_in_libraries(g, player, grants)):
        obj = g.state.objects[oid]
        if obj.card is None:
            continue
        abilities, is_theirs = index(g.chars(oid).abilities), g.controller(oid) == player
        if obj.zone not in (Zone.BATTLEFIELD, Zone.STACK):
            has_a_way = obj.zone == Zone.HAND or obj.commander or not abilities.kinds.isdisjoint(_WAYS_TO_CAST)
            if grants or obj.marks or (is_theirs and (has_a_way or obj.face_down or len(obj.card.faces) > 1)):
                found += [Action("land", oid), Action("cast", oid)]
        for ability in abilities.activated and dict.fromkeys(abilities.activated):
            if ability.zone == obj.zone and (is_theirs or _is_open_to_others(ability)):
                found.append(Action("activate", oid, ability))
        if is_theirs and obj.zone == Zone.BATTLEFIELD:
            found += [Action("turn_face_up", oid)] if obj.face_down is not None else []
            found += [Action("unlock", oid)] if copiable.copiable(obj).doors else []
        elif is_theirs and obj.zone == Zone.HAND and t.Suspend in abilities.kinds:
            found.append(Action("suspend", oid))
    return found


@cache
def _is_open_to_others(ability: t.Activated) -> bool:
    return any(isinstance(cost, t.OpenTo) for cost in ability.costs)


def _refuse_a_companion(g: Game, player: Player) -> None:
    for oid in g.zone(Zone.SIDEBOARD, player):
        if g.has(oid, "companion") and g.state.active == player and all(activating.moment(g)):
            raise Unsupported(f"{g.name_of(oid)} may be a companion, and to pay for one is not modelled (116.2g)")


def _in_libraries(g: Game, player: Player, grants: Sequence[in_force.Active[t.MayPlay]]) -> list[Oid]:
    """Those that the player sees on top (401.5), that an effect names, or whose place on top is settled. To ask about
    any other would settle a shuffle before anyone has looked."""
    found: list[Oid] = []
    for owner in g.players() if grants else ():
        library = g.side(owner).library
        if permissions.shows_top_card(g, owner, player) or (library and len(library[0].cards) == 1):
            found += zones.top_cards(g, owner, 1)
        elif library and any(_may_play_unseen(g, player, owner, each) for each in grants):
            raise Unsupported("playing the top card of a shuffled library without seeing it is not modelled")
    named = references.mentioned([each.floating.context for each in grants if each.floating])
    return list(dict.fromkeys([*found, *(oid for oid in named if g.in_zone(oid, Zone.LIBRARY))]))


def _may_play_unseen(g: Game, player: Player, owner: Player, grant: in_force.Active[t.MayPlay]) -> bool:
    asked = descendants(grant.effect.cards)
    is_about_a_top = t.Status("top_of_library") in asked or any(isinstance(node, t.TopOfLibrary) for node in asked)
    is_anothers = owner != grant.scope.controller and t.OwnedBy(t.You()) in asked
    return is_about_a_top and not is_anothers and g.branch(g.fits(player, grant.effect.who, grant.scope))


def _unlike_and_open(g: Game, player: Player, actions: list[Action]) -> list[Action]:
    unlike = set(picking.distinct(g, dict.fromkeys(action.subject for action in actions)))
    return [action for action in actions if action.subject in unlike and _is_open(g, player, action)]


def _is_open(g: Game, player: Player, action: Action) -> bool:
    kind, oid, ability = action
    if ability is not None:
        return activating.is_ready(g, player, oid, ability)
    if kind in ("land", "cast"):
        is_open = _may_play_as_a_land if kind == "land" else _may_cast
        return any(is_open(g, player, oid, face) for face in casting.castable_faces(g, oid))
    return kind != "unlock" or bool(rooms.doors(g, oid, unlocked=False))


def _may_play_as_a_land(g: Game, player: Player, card: Oid, face: int) -> bool:
    is_land = "land" in casting.face_of(g, card, face).types
    return is_land and bool(permissions.open_to(g, player, card, permissions.for_land(g, card, face)))


def _may_cast(g: Game, player: Player, card: Oid, face: int) -> bool:
    abilities = permissions.abilities_of(g, card, face)
    if "land" in casting.face_of(g, card, face).types and not any(isinstance(it, _FACE_DOWN) for it in abilities):
        return False
    return bool(permissions.open_to(g, player, card, permissions.for_spell(g, player, card, face, abilities)))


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
