"""Instructions about damage, life, winning and losing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, amount, effects, natural
from apnap.game.effects import unexpected_objects
from apnap.game.effects.choosing import chance
from apnap.game.events import damage, happening
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.events import Event
from apnap.model.objects import Oid
from apnap.model.terms import total

if TYPE_CHECKING:
    from apnap.game.game import Game


@effects(t.Damage)
def _deal(node: t.Damage, g: Game, scope: Scope) -> None:
    unexpected_objects.insist_on_a_permanent(g, scope, node.source)
    unexpected_objects.insist_on_one_token(g, scope, node)
    chance.insist_on_one_event(g, scope, node.amount, EventKind.DAMAGE)
    damage.deal(g, scope, damage.damage_events(g, scope, node))


@effects(t.Fight)
def _fight(node: t.Fight, g: Game, scope: Scope) -> None:
    """Unless both are still creatures on the battlefield, neither fights (701.14b)."""
    unexpected_objects.insist_on_one_token(g, scope, node)
    fighters: list[Oid] = [*references.permanents(g, scope, node.one), *references.permanents(g, scope, node.other)]
    if len(fighters) != 2 or not all(g.is_a(oid, "creature") for oid in fighters):
        scope.shortfalls += 1
        return
    one, other = fighters
    if g.may_meet(EventKind.KEYWORD_ACTION):
        fights = [Event(EventKind.KEYWORD_ACTION, oid, g.controller(oid), detail="fight") for oid in fighters]
        happening.announce(g, list(dict.fromkeys(fights)))
    damage.deal(
        g,
        scope,
        [Event(EventKind.DAMAGE, to, source=by, amount=g.power(by)) for by, to in ((one, other), (other, one))],
    )


@effects(t.GainLife, t.LoseLife)
def _life(node: t.GainLife | t.LoseLife, g: Game, scope: Scope) -> None:
    kind, what = (
        (EventKind.GAIN_LIFE, "life_gained") if isinstance(node, t.GainLife) else (EventKind.LOSE_LIFE, "life_lost")
    )
    actors = references.actors(g, scope, node.who, ordered=False)
    events = [Event(kind, player=player, amount=natural(g, scope, node.amount)) for player in actors]
    scope.shortfalls += sum(map(g.forbidden, events))
    done = happening.happen(g, events, scope)
    references.remember_amount(g, scope, what, total(event.amount for event in done if event.kind == kind))


@effects(t.SetLife)
def _set_life(node: t.SetLife, g: Game, scope: Scope) -> None:
    """The player gains or loses the difference (119.5)."""
    events = []
    for player in references.actors(g, scope, node.who, ordered=False):
        gain = amount(g, scope, node.amount) - g.life(player)
        gains = g.positive(gain)
        events.append(
            Event(EventKind.GAIN_LIFE if gains else EventKind.LOSE_LIFE, player=player, amount=gain if gains else -gain)
        )
    scope.shortfalls += sum(g.positive(event.amount) and g.forbidden(event) for event in events)
    happening.happen(g, events, scope)


@effects(t.WinGame, t.LoseGame)
def _end(node: t.WinGame | t.LoseGame, g: Game, scope: Scope) -> None:
    kind = EventKind.WIN_GAME if isinstance(node, t.WinGame) else EventKind.LOSE_GAME
    players = references.players(g, scope, node.who)
    events = [Event(kind, player=player, tags=("effect",)) for player in players]
    scope.shortfalls += sum(map(g.forbidden, events))
    happening.happen(g, events, scope)
