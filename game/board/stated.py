"""What a board states outright about the time before play begins. Call these once everything is placed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core import copiable
from apnap.game.core.interpreter import run
from apnap.game.events import durations
from apnap.game.mechanics import day_and_night, hideaway, ring
from apnap.game.query import history, unlisted_past
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.errors import Unsupported
from apnap.model.node import descendants, find
from apnap.model.objects import Oid, Player, index

if TYPE_CHECKING:
    from apnap.game.game import Game

TEMPTED_ONCE = "the Ring has tempted the controller of a listed Ring-bearer just once"


def spells_cast(g: Game, player: Player, count: int) -> None:
    casts = [unlisted_past.event(EventKind.CAST, player)] * count
    history.record(g, casts)
    day_and_night.count_spells(g, casts)


def lands_played(g: Game, player: Player, count: int) -> None:
    """The lands that the board shows to have entered this turn are taken to be among them."""
    g.update_side(player, lands_played=count)
    if count and g.may_meet(t.Happened):
        shown = sum(g.is_a(oid, "land") and g.owns(player, oid) and g.sick(oid) for oid in g.permanents(player))
        kinds = [EventKind.PLAY_LAND] * count + [EventKind.MOVE] * (count - shown)
        history.record(g, [unlisted_past.event(kind, player) for kind in kinds])


def ring_bearer(g: Game, oid: Oid, *, is_counted: bool) -> None:
    """`is_counted` if the board says how often the Ring has tempted its controller."""
    player = g.controller(oid)
    if not is_counted:
        g.assume(TEMPTED_ONCE)
    ring.begin_tempted(g, player, 1)
    ring.set_bearer(g, player, oid)


def has_exile_links(g: Game, permanent: Oid) -> bool:
    face = copiable.copiable(g.obj(permanent))
    return bool(t.exilings(face) or find(face, t.ExiledWithThis))


def exiled_with(g: Game, card: Oid, permanent: Oid) -> None:
    """As if the permanent's ability had exiled the card: face down if it says so, and for as long as it says."""
    abilities = index(copiable.copiable(g.obj(permanent)).abilities).unfolded
    exilings = [(each, how) for each in abilities if not isinstance(each, t.Keyword) for how in t.exilings(each)]
    what = f"`exiled_with` {g.name_of(permanent)}"
    leave = _leave_to_play(*exilings[0]) if len(exilings) == 1 else None
    if not leave and any(find(ability, t.Delayed) or find(ability, t.Apply) for ability, _ in exilings):
        raise Unsupported(f"{what} is not modelled, since that ability has further effects; play it as a step")
    terms = {(_hiding(how), _way_back(ability, how, what)) for ability, how in exilings} or {(None, None)}
    if len(terms) > 1:
        raise Unsupported(f"{what} does not say which of its abilities exiled the card; play it as a step")
    ((hiding, origin),) = terms
    g.update(card, exiled_by=permanent, face_down=hiding or g.obj(card).face_down)
    hideaway.show_hidden_cards(g, [])
    if origin:
        durations.RETURNS_WITH.set(g, card, (permanent, origin))
    if leave:
        scope = g.scope(permanent)
        scope.targets[0] = (card,)
        run(g, scope, leave)


def _leave_to_play(ability: t.Ability, how: object) -> t.Apply | None:
    """Of an ability that just exiles its target, and lets it be played for as long as it stays there."""
    match getattr(ability, "effect", None):
        case t.Steps(
            steps=[t.Move(what=t.Target(slot=0)) as move, t.Apply(effect=t.MayPlay(), duration=None) as leave]
        ):
            return leave if move is how and t.Targeted(0) in descendants(leave) else None
    return None


def _hiding(how: object) -> str | None:
    return "hideaway" if isinstance(how, t.Hideaway) else "exiled" if getattr(how, "face_down", False) else None


def _way_back(ability: t.Ability, how: object, what: str) -> Zone | None:
    """Where the card returns to when the permanent leaves, which is where it came from (610.3)."""
    if not isinstance(how, t.Move) or not how.until_this_leaves:
        return None
    named = find(how.what, t.InZone) or find(getattr(ability, "effect", ability), t.InZone)
    if len(zones := {each.zone for each in named}) != 1:
        raise Unsupported(f"{what} does not say which zone the card came from; play it as a step")
    return zones.pop()
