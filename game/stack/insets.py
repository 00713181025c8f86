"""The spells in inset frames: Adventures (715) and Omens (720)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core import copiable
from apnap.game.core.interpreter import Scope, replacements, statuses
from apnap.game.core.marks import ObjectMark
from apnap.game.events import replacing
from apnap.game.events.replacements import by_rule
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.events import Event
from apnap.model.objects import Oid, Player

if TYPE_CHECKING:
    from apnap.game.game import Game

ON_AN_ADVENTURE = ObjectMark[Player | None]("on an adventure", default=None)
_AFTER_RESOLVING: dict[str, tuple[str, t.Replacement]] = {
    "adventure": ("the Adventure rule (715.3d)", t.ExileOnAnAdventure()),
    "omen": ("the Omen rule (720.3d)", t.ChangeDestination(Zone.LIBRARY, position="shuffled")),
}


@statuses("has_an_adventure")
def _has_an_adventure(g: Game, oid: Oid) -> bool:
    """715.2a."""
    return copiable.copiable(g.obj(oid)).inset == "adventure"


def after_resolving(g: Game, event: Event) -> list[replacing.Effect]:
    if "resolved" not in event.tags or event.destination != Zone.GRAVEYARD or not isinstance(event.subject, Oid):
        return []
    return [
        by_rule(name, g.controller(event.subject), event, how)
        for kind, (name, how) in _AFTER_RESOLVING.items()
        if g.is_a(event.subject, kind)
    ]


@replacements(t.ExileOnAnAdventure)
def _exile_on_an_adventure(how: t.ExileOnAnAdventure, g: Game, scope: Scope, event: Event) -> replacing.Replaced:
    return replacing.Replaced(event._replace(destination=Zone.EXILE, tags=(*event.tags, "adventure")))


def mark_adventurers(g: Game, done: list[Event]) -> None:
    for event in done:
        if "adventure" in event.tags and event.result is not None and g.in_zone(event.result, Zone.EXILE):
            ON_AN_ADVENTURE.set(g, event.result, event.player)
