"""Effects that change how many cards a player mills or scries (614.1a)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import fits, natural
from apnap.game.query import in_force
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.events import Event
from apnap.model.objects import Player
from apnap.model.terms import Num

if TYPE_CHECKING:
    from apnap.game.game import Game


def as_replaced(g: Game, action: str, player: Player, count: Num) -> Num:
    """Each applies once, in the order that the player chooses (616.1), and none to no cards at all (614.7a)."""
    waiting = [
        each
        for each in in_force.in_force(g, t.SoManyInstead)
        if each.effect.action == action and g.branch(fits(g, each.scope, player, each.effect.who))
    ]
    while waiting and g.positive(count):
        names = [g.name_of(each.scope.source) for each in waiting]
        place = g.choose(player, "the next replacement effect", "616.1", range(len(names)), names.__getitem__)
        g.note(f"{names[place]} replaces the event", "614.1")
        each = waiting.pop(place)
        count = natural(g, each.scope.about(Event(EventKind.ANY, player=player, amount=count)), each.effect.count)
    return count
