"""Keyword actions (701), dice (706) and exchanges."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from apnap.game.core import picking, seating, zones
from apnap.game.core.interpreter import Scope, amount, conditions, effects, natural, performers, run, statuses
from apnap.game.core.marks import ObjectMark
from apnap.game.effects import cards, counters, objects
from apnap.game.events import continuous_effects, happening, moving
from apnap.game.events.counters import holders, putting
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.errors import Unsupported
from apnap.model.events import Event
from apnap.model.explorer import CHANCE
from apnap.model.objects import Context, Entity, Oid, Player
from apnap.model.state import Floating
from apnap.model.terms import Num

if TYPE_CHECKING:
    from apnap.game.game import Game

_MONSTROUS = ObjectMark[bool]("monstrous", default=False)


@performers(EventKind.KEYWORD_ACTION)
def _begun(g: Game, events: list[Event]) -> list[Event]:
    return events


def _is_replaced(g: Game, scope: Scope, name: str, player: Player, subject: Oid | None = None) -> bool:
    """Replacement effects see a keyword action as it would begin, and triggers once it is complete."""
    if not g.may_meet(sought := (t.Replace, EventKind.KEYWORD_ACTION)) or sought not in g.vocabulary.watched:
        return False
    event = Event(EventKind.KEYWORD_ACTION, subject, player, detail=f"begin to {name}")
    return not any(each.kind == event.kind for each in happening.happen(g, [event], scope))


@effects(t.Proliferate)
def _proliferate(node: t.Proliferate, g: Game, scope: Scope) -> None:
    for player in references.actors(g, scope, node.who):
        if _is_replaced(g, scope, "proliferate", player):
            continue
        everyone: list[Entity] = [*g.named_players(), *g.state.zones[Zone.BATTLEFIELD]]
        holders = [each for each in everyone if counters.held(g, each, None)]
        chosen = picking.choose_some(g, player, "what to proliferate", "701.34a", holders, 0, len(holders))
        events = [putting(scope, each, kind, 1) for each in chosen for kind in counters.held(g, each, None)]
        happening.happen(g, [event._replace(player=player) for event in events], scope)
        happening.announce(g, [Event(EventKind.PROLIFERATE, player=player)])


def _one_by_one(g: Game, scope: Scope, what: t.Ref, verb: str, rule: str) -> Iterator[tuple[Oid, Player]]:
    """In APNAP order and then as their controllers choose. One that has left still acts, as it last was."""
    waiting = [oid for oid in references.read(g, scope, what) if isinstance(oid, Oid)]
    while waiting:
        player = seating.in_turn_order(g, map(g.controller, waiting))[0]
        own = [oid for oid in waiting if g.controller(oid) == player]
        oid = picking.choose_one(g, player, f"which is next to {verb}", rule, own)
        waiting.remove(oid)
        if g.in_game(player) and not _is_replaced(g, scope, verb, player, oid):
            g.note(f"{g.name_of(oid)} {verb}s", rule)
            yield oid, player


def _grow(g: Game, scope: Scope, oid: Oid, player: Player, count: Num) -> None:
    if g.in_zone(oid, Zone.BATTLEFIELD) and g.positive(count):
        happening.happen(g, [putting(scope, oid, "+1/+1", count)._replace(player=player)], scope)


@effects(t.Explore)
def _explore(node: t.Explore, g: Game, scope: Scope) -> None:
    for oid, player in _one_by_one(g, scope, node.what, "explore", "701.44a"):
        top = zones.top_cards(g, player, 1)
        found = tuple("land" if g.is_a(card, "land") else "nonland" for card in top)
        if "land" in found:
            happening.happen(g, [moving.move(g, top[0], Zone.HAND)], scope)
        else:
            _grow(g, scope, oid, player, 1)
            if top and g.exists(top[0]) and g.agrees(player, "put the revealed card into the graveyard", "701.44a"):
                happening.happen(g, [moving.move(g, top[0], Zone.GRAVEYARD)], scope)
        happening.announce(g, [Event(EventKind.EXPLORE, oid, player, tags=found)])


@effects(t.Connive)
def _connive(node: t.Connive, g: Game, scope: Scope) -> None:
    count = natural(g, scope, node.count)
    for oid, player in _one_by_one(g, scope, node.what, "connive", "701.50a") if g.positive(count) else ():
        cards.draw(g, scope, player, count)
        hand = g.zone(Zone.HAND, player)
        size = references.count_up_to(g, count, len(hand))
        chosen = picking.choose_some(g, player, "what to discard", "701.50a", hand, size, size)
        done = happening.happen(g, [moving.move(g, card, Zone.GRAVEYARD, "discard") for card in chosen], scope)
        _grow(g, scope, oid, player, sum(not g.is_a(card, "land") for card in objects.moved_by(done, "discard")))
        happening.announce(g, [Event(EventKind.CONNIVE, oid, player)])


@statuses("monstrous")
def _is_monstrous(g: Game, oid: Oid) -> bool:
    return _MONSTROUS.of(g.obj(oid))


@effects(t.BecomeMonstrous)
def _monstrosity(node: t.BecomeMonstrous, g: Game, scope: Scope) -> None:
    for oid in references.permanents(g, scope, t.This()):
        if not _is_monstrous(g, oid):
            count = natural(g, scope, node.count)
            _grow(g, scope, oid, scope.controller, count)
            _MONSTROUS.set(g, oid, True)
            g.note(f"{g.name_of(oid)} becomes monstrous", "701.37a")
            happening.announce(g, [Event(EventKind.MONSTROUS, oid, g.controller(oid), amount=count)])


@effects(t.Double)
def _double(node: t.Double, g: Game, scope: Scope) -> None:
    events = [
        putting(scope, holder, kind, count)
        for holder in holders(g, scope, node.on)
        for kind, count in counters.held(g, holder, node.kind).items()
    ]
    scope.shortfalls += bool(events) and all(map(g.forbidden, events))
    happening.happen(g, events, scope)


@effects(t.CopyCounters)
def _copy_counters(node: t.CopyCounters, g: Game, scope: Scope) -> None:
    had = [each for giver in references.read(g, scope, node.of) for each in counters.held(g, giver, None).items()]
    takers = holders(g, scope, node.on)
    happening.happen(g, [putting(scope, taker, kind, n) for taker in takers for kind, n in had], scope)


@effects(t.ExchangeControl)
def _exchange_control(node: t.ExchangeControl, g: Game, scope: Scope) -> None:
    """Both change hands at once, or neither does (701.12a-b)."""
    pair = [oid for oid in references.objects(g, scope, node.what) if g.obj(oid).zone in (Zone.BATTLEFIELD, Zone.STACK)]
    takers = [g.controller(oid) for oid in reversed(pair)]
    if len(pair) != 2 or takers[0] == takers[1]:
        scope.shortfalls += 1
        return
    g.note(f"control of {g.names(pair)} is exchanged", "701.12b")
    effect, stamp = t.Modify(t.Candidate(), (t.SetController(t.You()),)), g.new_stamp()
    for oid, taker in zip(pair, takers, strict=True):
        continuous_effects.insist_on_no_casters_effect(g, oid)
        g.state.floating += (Floating(effect, Context(None, taker), stamp, None, (oid,)),)
    g.touch()
    happening.announce(g, [])


@effects(t.ExchangeLife)
def _exchange_life(node: t.ExchangeLife, g: Game, scope: Scope) -> None:
    """Unless both can gain or lose what it takes, neither does (119.7, 701.12c)."""
    pair = references.players(g, scope, node.who)
    if len(pair) == 2:
        low, high = pair if g.positive(g.life(pair[1]) - g.life(pair[0])) else pair[::-1]
        gap = g.life(high) - g.life(low)
        events = [
            Event(EventKind.GAIN_LIFE, player=low, amount=gap),
            Event(EventKind.LOSE_LIFE, player=high, amount=gap),
        ]
        if not any(map(g.forbidden, events)):
            happening.happen(g, events, scope)
            return
    scope.shortfalls += 1


@effects(t.RollDie)
def _roll(node: t.RollDie, g: Game, scope: Scope) -> None:
    faces = list(range(1, node.sides + 1))
    is_read = g.may_meet(t.AmountThisWay("roll")) or g.may_meet(EventKind.ROLL)
    if node.table and not is_read and node.modifier == 0:
        faces = [low for low, _, _ in node.table]  # one result stands for its row
    result = g.choose(CHANCE, f"the roll of a d{node.sides}", "706.2", faces)
    result = max(0, result + g.concrete(amount(g, scope, node.modifier)))
    references.remember_amount(g, scope, "roll", result)
    happening.announce(g, [Event(EventKind.ROLL, player=scope.controller, amount=result)])
    for low, high, effect in node.table:
        if low <= result <= high:
            run(g, scope, effect)


@effects(t.Clash)
def _clash(node: t.Clash, g: Game, scope: Scope) -> None:
    for player in references.players(g, scope, node.who):
        others = [each for each in g.players() if each != player]
        others = others if node.rival is None else references.players(g, scope, node.rival)
        if not others:
            raise Unsupported("a clash with a player who has left the game is not modelled")
        rival = picking.choose_one(g, player, "an opponent to clash with", "701.30b", others)
        tops = {each: zones.top_cards(g, each, 1) for each in seating.in_turn_order(g, (player, rival), "choose")}
        mine, theirs = ([g.chars(card).mana_value for card in tops[each]] for each in (player, rival))
        won = bool(mine) and all(g.positive(mine[0] - value) for value in theirs)
        for each, top in tops.items():
            if top and g.agrees(each, f"put {g.names(top)} on the bottom", "701.30a"):
                zones.rearrange(g, each, top, "bottom")
        references.remember_amount(g, scope, "clashes_won", int(won))
        if g.may_meet(EventKind.KEYWORD_ACTION):
            wins = {player: won, rival: bool(theirs) and all(g.positive(theirs[0] - value) for value in mine)}
            clash = Event(EventKind.KEYWORD_ACTION, detail="clash")
            happening.announce(g, [clash._replace(player=each, tags=("won",) * wins[each]) for each in tops])


@conditions(t.WonTheClash)
def _won_the_clash(node: t.WonTheClash, g: Game, scope: Scope) -> bool:
    if scope.event is None or scope.event.detail != "clash":
        raise Unsupported("it is not clear what was won")
    return "won" in scope.event.tags
