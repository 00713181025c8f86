"""The order and choice of instructions."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from apnap.game.core import lookahead, picking, seating
from apnap.game.core.interpreter import (
    Scope,
    amount,
    effects,
    holds,
    natural,
    run,
)
from apnap.game.costs import payment
from apnap.game.effects import counters, objects, tokens, transforming, unexpected_objects
from apnap.game.effects.choosing import life_and_sacrifices
from apnap.game.events.damage import damage_events, deal
from apnap.game.query import card_names, departed_players, lost_targets, references
from apnap.game.stack import permissions
from apnap.model import tree as t
from apnap.model import types
from apnap.model.english import describe
from apnap.model.enums import Zone
from apnap.model.errors import DeadEnd, Illegal, Unsupported
from apnap.model.events import Event
from apnap.model.explorer import CHANCE
from apnap.model.mana import BASIC_LAND_TYPES, COLORS
from apnap.model.node import find
from apnap.model.objects import Entity, Oid, Player, with_entry
from apnap.model.state import DelayedTrigger, Trigger

if TYPE_CHECKING:
    from apnap.game.game import Game


@effects(t.Steps)
def _steps(node: t.Steps, g: Game, scope: Scope) -> None:
    for step in node.steps:
        lost_targets.follow(g, scope, step)
        if g.setting.claimants and not scope.paying:
            permissions.show_top_cards(g)


@effects(t.If)
def _if(node: t.If, g: Game, scope: Scope) -> None:
    is_true = holds(g, scope, node.condition)
    if is_true:
        unexpected_objects.insist_on_a_card(g, scope, node.condition, node.then)
    branch = node.then if is_true else node.otherwise
    lost_targets.insist_on_knowing(g, scope, node.condition, branch)
    lost_targets.follow(g, scope, branch)


def in_full(g: Game, scope: Scope, effect: t.Effect) -> bool:
    """Follows the instruction as far as it can be followed, and says whether that was all the way."""
    before = scope.shortfalls
    begun = lost_targets.follow(g, scope, effect)
    complete, scope.shortfalls = begun and scope.shortfalls == before, before
    return complete


def _is_possible(g: Game, scope: Scope, effect: t.Effect) -> bool:
    return any(lookahead.lines(g, lambda game: in_full(game, scope.copy(), effect)))


def _follow_up(g: Game, scope: Scope, effect: t.Effect | None) -> None:
    """What comes of a choice is no part of whether an enclosing instruction was followed in full."""
    if effect is not None:
        in_full(g, scope, effect)


def _insist_all_can_turn(g: Game, scope: Scope, cost: t.Effect) -> None:
    """The rules do not say whether "all" is paid by turning those that can be, or cannot be paid (118.3)."""
    if isinstance(cost, t.Tap | t.Untap) and isinstance(cost.what, t.Each):
        found = references.permanents(g, scope.copy(), cost.what)
        if any(g.tapped(oid) == isinstance(cost, t.Tap) for oid in found):
            raise Unsupported("a cost of tapping or untapping all of a group, some already so, is not modelled (118.3)")


@effects(t.May)
def _may(node: t.May, g: Game, scope: Scope) -> None:
    departed_players.refuse_an_offer_to_them(g, scope, node)
    if not any(map(g.exists, references.named(g, scope, node.who))) and not isinstance(node.who, t.Each):
        _follow_up(g, scope, node.otherwise)
    for player in references.actors(g, scope, node.who):
        if g.agrees(player, describe(node.action), "608.2d"):
            take_up(g, scope, node, player)
        else:
            _follow_up(g, scope, node.otherwise)


def take_up(g: Game, scope: Scope, node: t.May | t.MayPay, player: Player) -> None:
    """For a player who has agreed. The line is dropped if they cannot do as they said."""
    if isinstance(node, t.MayPay):
        pay_as(g, scope, player, node.costs)
        _follow_up(g, scope, node.then)
        return
    # Where nothing hangs on it, the first instruction is the option and the rest go as far as they can.
    is_cost = (node.then or node.otherwise) is not None and not find(node.action, t.Search)
    first, *rest = node.action.steps if isinstance(node.action, t.Steps) and not is_cost else (node.action,)
    if is_cost:
        _insist_all_can_turn(g, scope, first)
    if not in_full(g, scope, first) and not (rest and isinstance(first, t.Tap | t.Untap)):
        raise DeadEnd
    for effect in (*rest, node.then):
        _follow_up(g, scope, effect)


@effects(t.EachMay)
def _each_may(node: t.EachMay, g: Game, scope: Scope) -> None:
    def is_able(game: Game, player: Player) -> bool:
        alone = scope.copy()
        alone.notes["willing"] = (player,)
        return in_full(game, alone, node.action.steps[0] if isinstance(node.action, t.Steps) else node.action)

    asked = seating.in_turn_order(g, references.players(g, scope, node.who), "choose")
    willing = scope.notes["willing"] = tuple(
        player
        for player in asked
        if any(lookahead.lines(g, partial(is_able, player=player))) and g.agrees(player, describe(node.action), "101.4")
    )
    scope.notes["unwilling"] = tuple(player for player in asked if player not in willing)
    before = tuple(g.zone(Zone.BATTLEFIELD)) if node.otherwise and len(willing) < len(asked) else ()
    _follow_up(g, scope, node.action)
    if gone := [oid for oid in before if not g.exists(oid)]:
        life_and_sacrifices.insist_on_no_bearing(g, gone)
    _follow_up(g, scope, node.otherwise)


@effects(t.Repeat)
def _repeat(node: t.Repeat, g: Game, scope: Scope) -> None:
    times = g.concrete(amount(g, scope, node.times))
    again = g.engine.repeating(g, scope)
    for done in range(times):
        run(g, scope, node.effect)
        again(done, ())


@effects(t.NoteAmount)
def _note_amount(node: t.NoteAmount, g: Game, scope: Scope) -> None:
    references.remember_amount(g, scope, node.name, natural(g, scope, node.amount))


@effects(t.AtOnce)
def _at_once(node: t.AtOnce, g: Game, scope: Scope) -> None:
    damage = [part for part in node.parts if isinstance(part, t.Damage)]
    creations = [part for part in node.parts if isinstance(part, t.CreateTokens)]
    placings = [part for part in node.parts if isinstance(part, t.PutCounters)]
    moves = [part for part in node.parts if isinstance(part, t.Move)]
    if len(moves) == len(node.parts):
        objects.move_together(g, scope, moves)
    elif len(placings) == len(node.parts):
        counters.put(g, scope, placings)
    elif len(damage) == len(node.parts):
        deal(g, scope, [event for part in damage for event in damage_events(g, scope, part)])
    elif len(creations) == len(node.parts):
        tokens.create(g, scope, [event for part in creations for event in tokens.token_events(g, scope, part)])
    else:
        raise Unsupported("only damage, tokens, counters and moves are modelled as simultaneous instructions")


def _could_be_done_in_part(action: t.Effect) -> bool:
    """Whether it asks one player for several things."""
    what = getattr(action, "what", None)
    if isinstance(what.by if isinstance(what, t.Chosen) else getattr(action, "who", None), t.Each | t.Together):
        return False
    if isinstance(action, t.Mill | t.RemoveCounters):
        return action.count not in (None, 1)
    return isinstance(what, t.Together) or (isinstance(what, t.Chosen) and what.least != 1)


def _insist_on_a_new_controller(g: Game, scope: Scope, action: t.Effect) -> None:
    match action:
        case t.Apply(effect=t.Modify(what=what, changes=(t.SetController(to=who),))):
            takers = references.players(g, scope.copy(), who)
            if any(g.controller(oid) in takers for oid in references.permanents(g, scope.copy(), what)):
                raise Unsupported("whether a player gains control of what they already control is not modelled")


@effects(t.Attempt)
def _attempt(node: t.Attempt, g: Game, scope: Scope) -> None:
    """The action is a cost (118.12), so it is not begun unless it can be finished (118.3). One that only a reflexive
    trigger waits for is no cost, and goes as far as it can (603.12, 609.3)."""
    _insist_all_can_turn(g, scope, node.action)
    _insist_on_a_new_controller(g, scope, node.action)
    is_cost = node.otherwise is not None or not isinstance(node.then, t.Reflexive)
    is_open = not (is_cost and _could_be_done_in_part(node.action)) or _is_possible(g, scope, node.action)
    _follow_up(g, scope, node.then if is_open and in_full(g, scope, node.action) else node.otherwise)


@effects(t.MayPay)
def _may_pay(node: t.MayPay, g: Game, scope: Scope) -> None:
    unexpected_objects.insist_on_one_token(g, scope, node)
    if not any(map(g.exists, references.named(g, scope, node.who))) and not isinstance(node.who, t.Each):
        _follow_up(g, scope, node.otherwise)  # 800.4f
    for player in references.actors(g, scope, node.who):
        if agrees_to_pay(g, player, node.costs):
            take_up(g, scope, node, player)
        else:
            _follow_up(g, scope, node.otherwise)


def agrees_to_pay(g: Game, player: Player, costs: tuple[t.Cost, ...]) -> bool:
    is_due = payment.cannot_be_declined(g, player, costs)
    return is_due or g.agrees(player, "pay " + ", ".join(map(describe, costs)), "118.12")


def pay_as(g: Game, scope: Scope, player: Player, costs: tuple[t.Cost, ...]) -> None:
    """The cost is read by the player who pays it, but for "you" in its size."""
    open_x = next((cost for cost in costs if isinstance(cost, t.ChosenX)), None)
    costs = tuple(_sized(g, scope, cost) for cost in costs if cost is not open_x)
    controller, scope.controller = scope.controller, player
    try:
        if open_x and open_x.most is not None:
            scope.x = g.choose(player, "how often to pay", "608.2d", range(open_x.least, open_x.most + 1))
        elif open_x:
            payment.announce_x(g, scope, costs, None, partial(payment.pay, parts=costs), open_x.least)
        payment.pay(g, scope, costs)
    except Illegal as error:
        raise DeadEnd from error
    finally:
        scope.controller = controller


def _sized(g: Game, scope: Scope, cost: t.Cost) -> t.Cost:
    field = {t.ManaCost: "times", t.PayLife: "amount"}.get(type(cost))
    if field is None or not references.mentions(cost, t.You()):
        return cost
    return cost.but(**{field: natural(g, scope, getattr(cost, field))})


@effects(t.Modal, t.QualifiedModal)
def _modal(node: t.Modal, g: Game, scope: Scope) -> None:
    for mode in scope.modes:
        notes = dict(scope.notes)
        lost_targets.follow(g, scope, node.modes[mode])
        scope.notes = notes  # "this way" in one mode says nothing of another


@effects(t.OneOf)
def _one_of(node: t.OneOf, g: Game, scope: Scope) -> None:
    for player in references.actors(g, scope, node.who):
        possible = [option for option in node.options if node.always or _is_possible(g, scope, option)]  # 608.2d
        run(g, scope, g.choose(player, "what to do", "608.2d", possible or node.options, describe))


@effects(t.ForEach)
def _for_each(node: t.ForEach, g: Game, scope: Scope) -> None:
    found = references.read(g, scope, node.of)
    g.pinned.update(found)
    if find(node.effect, t.TopOfLibrary) or any(move.to == Zone.LIBRARY for move in find(node.effect, t.Move)):
        _one_at_a_time(g, scope, list(found), node.effect)
        return
    players = seating.in_turn_order(g, [each for each in found if isinstance(each, str)])
    ordered: list[Entity] = [*players, *(each for each in found if isinstance(each, Oid))]
    creations: list[Event] = []
    for entity in ordered:
        with scope.naming("each", entity):
            if isinstance(node.effect, t.CreateTokens):
                creations += tokens.token_events(g, scope, node.effect)
            else:
                run(g, scope, node.effect)
    if isinstance(node.effect, t.CreateTokens):
        tokens.create(g, scope, creations, node.effect)


def _one_at_a_time(g: Game, scope: Scope, waiting: list[Entity], effect: t.Effect) -> None:
    """For what cannot be done for all at once: in APNAP order, and then as the controller chooses (608.2f)."""
    whose = {each: each if isinstance(each, str) else g.controller(each) for each in waiting}
    done: dict[str, list[Entity]] = {"moved": [], "exiled": []}
    for player in seating.in_turn_order(g, list(dict.fromkeys(whose.values()))):
        while own := [each for each in waiting if whose[each] == player]:
            entity = g.choose(scope.controller, "which is next", "608.2f", own, g.name_of)
            waiting.remove(entity)
            with scope.naming("each", entity):
                run(g, scope, effect)
            for verb, cards in done.items():
                cards += scope.notes.get(verb, ())
    for verb, cards in done.items():
        references.remember(g, scope, verb, cards)


@effects(t.Choose)
def _choose(node: t.Choose, g: Game, scope: Scope) -> None:
    player, what = scope.controller, node.what
    if what in ("player", "opponent"):
        options = [each for each in g.players() if what == "player" or each != player]
        what, value = (
            "player",
            picking.choose_one(g, CHANCE if node.at_random else player, f"a {what}", "607.2d", options),
        )
    elif what in ("creature type", "basic land type", "land type"):
        kinds = node.among or (g.engine.creature_types(g) if what == "creature type" else list(BASIC_LAND_TYPES))
        kinds = [kind for kind in kinds if kind not in node.barring]
        what, value = "type", g.choose(player, f"a {what}", "607.2d", kinds)
    elif what == "card type":
        what, value = "type", g.choose(player, "a card type", "607.2d", node.among or sorted(types.CARD_TYPES))
    elif what == "color":
        value = g.choose(player, "a color", "607.2d", node.among or list(COLORS))
    elif what == "number":
        value = g.choose(CHANCE if node.at_random else player, "a number", "607.2d", node.among)
    elif what == "name":
        value = card_names.choose(g, player, node.among)
    else:
        raise Unsupported(f"choosing a {what} is not modelled")
    scope.notes[f"chosen {what}"] = value
    event = scope.event
    if event is not None and _is_entering(g, scope, event):
        scope.event = event._replace(entry=event.entry._replace(chosen=with_entry(event.entry.chosen, what, value)))
    elif scope.source is not None and g.in_zone(scope.source, Zone.BATTLEFIELD):
        g.update(scope.source, chosen=with_entry(g.obj(scope.source).chosen, what, value))


def _is_entering(g: Game, scope: Scope, event: Event) -> bool:
    """Whether this is an "as it enters" instruction, which is followed before its source exists."""
    return event.destination == Zone.BATTLEFIELD and event.result == scope.source and event.subject != event.result


@effects(t.Select)
def _select(node: t.Select, g: Game, scope: Scope) -> None:
    references.take(scope, references.present(g, scope, node.what))


@effects(t.Delayed, t.Reflexive)
def _delayed(node: t.Delayed, g: Game, scope: Scope) -> None:
    assert isinstance(node.ability, t.Triggered)
    later = scope.copy()
    if scope.event is not None:
        references.remember_amount(g, later, "earlier_event", scope.event.amount)
    if references.mentions(node, t.DefendingPlayer()) and isinstance(node, t.Reflexive):
        later.notes["defending player"] = references.named(g, scope, t.DefendingPlayer())
    for role in ("subject", "player", "source"):
        if found := references.named(g, later, t.Role(role)):
            later.notes[f"earlier {role}"] = found
        later.notes.pop(role, None)
    later.event, later.modes = None, ()
    later.notes.pop(transforming.TRANSFORMED, None)  # only what happens from now on counts (701.27f)
    if not isinstance(node, t.Reflexive):
        unexpected_objects.insist_on_one_token_to_watch(g, later, node)
        unexpected_objects.note_what_stayed_out(g, later, node)
        g.state.delayed += (DelayedTrigger(node.ability, later.frozen(), node.duration, node.repeats),)
        g.note(f"{g.name_of(scope.source)} creates a delayed triggered ability", "603.7")
    elif holds(g, later, node.ability.condition):
        g.state.waiting += (Trigger(node.ability, later.frozen()),)
        g.note(f"a reflexive ability of {g.name_of(scope.source)} triggers", "603.12")
    g.touch()


@effects(t.PricedMode)
def _priced_mode(node: t.PricedMode, g: Game, scope: Scope) -> None:
    run(g, scope, node.effect)
