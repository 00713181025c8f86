"""Keyword actions that abilities watch for, and those that are paid as costs (701.4, 701.59)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from apnap.game.core import picking
from apnap.game.core.interpreter import Scope, effects, natural, quantities, run
from apnap.game.events import happening, moving
from apnap.game.events.counters import putting
from apnap.game.query import references, revealing
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.errors import DeadEnd, Unsupported
from apnap.model.events import Event
from apnap.model.objects import Oid
from apnap.model.terms import Num, ge, total

if TYPE_CHECKING:
    from apnap.game.game import Game


@effects(t.KeywordAction)
def _perform(node: t.KeywordAction, g: Game, scope: Scope) -> None:
    run(g, scope, node.effect)
    happening.announce(g, [Event(EventKind.KEYWORD_ACTION, player=scope.controller, detail=node.name)])


@effects(t.CollectEvidence)
def _collect_evidence(node: t.CollectEvidence, g: Game, scope: Scope) -> None:
    player, least = scope.controller, natural(g, scope, node.least)
    events = {card: moving.move(g, card, Zone.EXILE) for card in g.zone(Zone.GRAVEYARD, player)}
    able = [card for card, event in events.items() if not g.is_token(card) and moving.can_move(g, event)]

    def is_enough(cards: Sequence[Oid]) -> bool:
        return g.branch(ge(total(g.chars(card).mana_value for card in cards), least))

    if not is_enough(able):  # 701.59b
        scope.shortfalls += 1
        return
    chosen = picking.choose_some(g, player, "the evidence to collect", "701.59a", able, 0, len(able))
    if not is_enough(chosen):
        raise DeadEnd
    happening.happen(g, [events[card] for card in chosen], scope)
    happening.announce(g, [Event(EventKind.KEYWORD_ACTION, player=player, detail="collect evidence")])


@effects(t.Behold)
def _behold(node: t.Behold, g: Game, scope: Scope) -> None:
    beheld = references.objects(g, scope, node.what)
    g.note(f"{scope.controller} beholds {g.names(beheld)}", "701.4a")
    if scope.paying:
        shown = [oid for oid in beheld if g.in_zone(oid, Zone.HAND)]
        scope.notes[revealing.AS_A_COST] = (*scope.notes.get(revealing.AS_A_COST, ()), *shown)


@quantities(t.ActivatedX)
def _activated_x(node: t.ActivatedX, g: Game, scope: Scope) -> Num:
    ability = scope.event.source if scope.event else None
    context = g.obj(ability).context if isinstance(ability, Oid) else None
    if context is None:
        raise Unsupported("the X of an ability that was not on the stack is not modelled")
    return context.x


@effects(t.Blight)
def _blight(node: t.Blight, g: Game, scope: Scope) -> None:
    events = [
        putting(scope, oid, "-1/-1", node.count)._replace(player=g.controller(oid))
        for oid in references.permanents(g, scope, node.what)
    ]
    scope.shortfalls += any(map(g.forbidden, events))
    happening.happen(g, events, scope)
