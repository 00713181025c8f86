"""Offers that are made to several players, for several objects, or once each turn."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from apnap.game.core import lookahead, picking, seating
from apnap.game.core.interpreter import Scope, conditions, effects, run
from apnap.game.core.marks import ObjectMark
from apnap.game.effects import objects, sequencing
from apnap.game.effects.choosing import life_and_sacrifices
from apnap.game.events import moving
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.english import describe
from apnap.model.enums import Zone
from apnap.model.errors import Unsupported
from apnap.model.events import Event
from apnap.model.objects import Oid, Player
from apnap.model.terms import Num, Truth, eq, total

if TYPE_CHECKING:
    from apnap.game.game import Game

_TAKEN_UP = ObjectMark[tuple[tuple[Num, Player], ...]]("turns in which it was done, and by whom", default=())


def _asked(g: Game, scope: Scope, who: t.Ref) -> list[Player]:
    return seating.in_turn_order(g, references.players(g, scope, who), "choose")


def _note_answers(scope: Scope, asked: list[Player], willing: list[Player]) -> None:
    scope.notes["willing"] = tuple(willing)
    scope.notes["unwilling"] = tuple(player for player in asked if player not in willing)


@effects(t.EachMayPay)
def _each_may_pay(node: t.EachMayPay, g: Game, scope: Scope) -> None:
    asked, willing, own_x, paid = _asked(g, scope, node.who), [], scope.x, []
    for player in asked:
        if sequencing.agrees_to_pay(g, player, node.costs):
            sequencing.pay_as(g, scope, player, node.costs)
            willing.append(player)
            paid.append(scope.x)
            scope.x = own_x
    _note_answers(scope, asked, willing)
    references.remember_amount(g, scope, "paid", total(paid))


@effects(t.StartingWithYou)
def _starting_with_you(node: t.StartingWithYou, g: Game, scope: Scope) -> None:
    if scope.controller != g.state.active:
        raise Unsupported("choosing in an order that starts with a nonactive player is not modelled (101.4)")
    run(g, scope, node.effect)


def _giving_up(g: Game, scope: Scope, way: t.Effect) -> list[Event]:
    assert isinstance(way, t.Sacrifice | t.Discard)
    if isinstance(way, t.Discard):
        return [moving.move(g, oid, Zone.GRAVEYARD, "discard") for oid in references.objects(g, scope, way.what)]
    chosen = references.objects(g, scope, objects.able_to_be_sacrificed(g, way.what))
    return [moving.move(g, oid, Zone.GRAVEYARD, "sacrifice") for oid in chosen]


@effects(t.EachMayGiveUp)
def _each_may_give_up(node: t.EachMayGiveUp, g: Game, scope: Scope) -> None:
    def is_open(game: Game, way: t.Effect) -> bool:
        return sequencing.in_full(game, scope.copy(), way)

    asked, willing, events = _asked(g, scope, node.who), [], []
    for player in asked:
        with scope.naming("actor", player):
            ways = [way for way in node.ways if any(lookahead.lines(g, partial(is_open, way=way)))]
            way = g.choose(player, "what to do", "101.4", [*ways, None], lambda it: describe(it) if it else "neither")
            if way is not None:
                willing.append(player)
                events += _giving_up(g, scope, way)
    if len(willing) < len(asked):
        life_and_sacrifices.insist_on_no_bearing(
            g, [event.subject for event in events if event.origin == Zone.BATTLEFIELD]
        )
    objects.move_all(g, scope, events)
    _note_answers(scope, asked, willing)


@effects(t.Ransom)
def _ransom(node: t.Ransom, g: Game, scope: Scope) -> None:
    """A player settles which to pay for, and pays for all those at once."""
    held = {oid: g.controller(oid) for oid in references.objects(g, scope, node.of)}
    unpaid: list[Oid] = []
    payers = 0
    for player in seating.in_turn_order(g, held.values(), "choose"):
        own = [oid for oid in held if held[oid] == player]
        saved = picking.choose_some(g, player, "what to pay for", "118.12a", own, 0, len(own))
        if saved:
            sequencing.pay_as(g, scope, player, tuple(_times_over(cost, len(saved)) for cost in node.costs))
            payers += 1
        unpaid += [oid for oid in own if oid not in saved]
    if payers and any(isinstance(cost, t.PayLife) for cost in node.costs):
        life_and_sacrifices.insist_on_unseen_order(g, payers, unpaid)
    scope.notes["unpaid"] = tuple(unpaid)
    g.pinned.update(unpaid)


def _times_over(cost: t.Cost, times: int) -> t.Cost:
    field = "amount" if isinstance(cost, t.PayLife) else "times"
    return cost.but(**{field: t.Times(times, getattr(cost, field))})


def _done_this_turn(g: Game, source: Oid) -> tuple[tuple[Num, Player], ...]:
    return tuple(each for each in _TAKEN_UP.of(g.obj(source)) if g.branch(eq(each[0], g.state.turn)))


@conditions(t.NotYetDone)
def _not_yet_done(node: t.NotYetDone, g: Game, scope: Scope) -> Truth:
    is_done = scope.source and any(player == scope.controller for _, player in _done_this_turn(g, scope.source))
    if is_done and g.may_meet(t.BecomeCopy):
        raise Unsupported("whether it was this ability that was used, where one can be copied anew, is not modelled")
    return not is_done


@effects(t.OnceEachTurn)
def _once_each_turn(node: t.OnceEachTurn, g: Game, scope: Scope) -> None:
    """It is noted before it is done, so that doing it does not set the ability off again."""
    offer, player = node.offer, scope.controller
    assert isinstance(offer, t.May | t.MayPay) and scope.source is not None
    question = describe(offer.action) if isinstance(offer, t.May) else "pay"
    if not _not_yet_done(t.NotYetDone(), g, scope) or not g.agrees(player, question, "603.2h"):
        return
    _TAKEN_UP.set(g, scope.source, (*_done_this_turn(g, scope.source), (g.state.turn, player)))
    with scope.naming("actor", player):
        sequencing.take_up(g, scope, offer, player)
