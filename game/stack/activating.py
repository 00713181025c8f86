"""Activating abilities (602, 605.3, 606)."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from apnap.constraints import conditions, costs, targeting, timing
from apnap.constraints.prohibitions import not_forbidden
from apnap.constraints.registry import Guard
from apnap.game.core import aside
from apnap.game.core.interpreter import Scope, run
from apnap.game.costs import mana_abilities, mana_pools, options, payment, production, total_cost
from apnap.game.events import happening
from apnap.game.layers import givers, use_limits
from apnap.game.query import ability_kinds, history, modes
from apnap.game.stack import announcing, exhaust, resolving
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep, Zone
from apnap.model.events import Event
from apnap.model.node import descendants
from apnap.model.objects import Oid, Player, index

if TYPE_CHECKING:
    from apnap.game.game import Game

_ANY_LOYALTY_ABILITY = t.Keyword("loyalty")  # all of a permanent's loyalty abilities share one use a turn


def moment(g: Game) -> timing.Moment:
    return timing.Moment(g.state.step in (TurnStep.MAIN1, TurnStep.MAIN2), not g.state.zones[Zone.STACK])


@cache
def _is_loyalty_ability(ability: t.Activated) -> bool:
    return any(isinstance(cost, t.LoyaltyCost) for cost in ability.costs)


@cache
def _tags(abilities: tuple[t.Ability, ...], ability: t.Activated) -> tuple[str, ...]:
    keywords = [
        each.name for each in index(abilities).unfolded if isinstance(each, t.Keyword) and ability in each.means
    ]
    kinds = ("mana",) * ability_kinds.is_mana_ability(ability) + ("loyalty",) * _is_loyalty_ability(ability)
    return (*kinds, *keywords)


def _event(g: Game, player: Player, source: Oid, ability: t.Activated) -> Event:
    return Event(EventKind.ACTIVATE, source, player, tags=_tags(aside.but_for_keywords(g, source), ability))


def _limits(ability: t.Activated) -> list[tuple[int, bool]]:
    """How often each instance of it may be activated, and whether that is for good rather than for a turn."""
    return [(1, True)] * (t.OnlyOnce() in ability.costs) + [(ability.per_turn or 0, False)] * bool(ability.per_turn)


def _rounds(g: Game, source: Oid, ability: t.Activated) -> int:
    """How often a limit of once each turn lets it be activated."""
    if not g.may_meet(t.UsableTwice):
        return 1
    return 2 if total_cost.applying(g, t.UsableTwice, _event(g, g.controller(source), source, ability)) else 1


def _uses_left(g: Game, source: Oid, ability: t.Activated) -> dict[use_limits.Giver, Guard]:
    found, rounds = {}, _rounds(g, source, ability)
    for giver, instances in use_limits.givers(g, source, ability).items():
        counts = [
            (use_limits.used(g, source, ability, giver, ever), (most if ever else max(most, rounds)) * instances)
            for most, ever in _limits(ability)
        ]
        found[giver] = timing.has_uses_left(source, *max(counts, key=lambda count: count[0] - count[1]))
    return found


def _limit_guards(g: Game, source: Oid, ability: t.Activated) -> list[Guard]:
    if _is_loyalty_ability(ability):
        used = use_limits.used(g, source, _ANY_LOYALTY_ABILITY)
        return [timing.has_uses_left(source, used, _rounds(g, source, ability))]
    guards = list(_uses_left(g, source, ability).values()) if _limits(ability) else []
    return [guard for guard in guards if len(guards) > 1 and g.allows(guard)][:1] or guards[:1]


def _count_use(g: Game, player: Player, source: Oid, ability: t.Activated) -> None:
    if _is_loyalty_ability(ability):
        use_limits.count_use(g, source, _ANY_LOYALTY_ABILITY)
    elif _limits(ability):
        unspent = [giver for giver, guard in _uses_left(g, source, ability).items() if g.allows(guard)] or [None]
        place = g.choose(player, "which instance of the ability to use", "602.5c", range(1, len(unspent) + 1))
        for _, ever in _limits(ability):
            use_limits.count_use(g, source, ability, unspent[place - 1], ever)


def _right_to_activate(g: Game, player: Player, source: Oid, ability: t.Activated) -> Guard:
    for terms in ability.costs:
        if isinstance(terms, t.OpenTo):
            return timing.is_open_to(player, source, ability.zone, terms.players)
    return timing.may_activate(player, source, ability.zone)


def _may_tap_itself_for_the_cost(g: Game, source: Oid, ability: t.Activated) -> bool:
    """Mana abilities come before {Q} is paid (601.2g), so a permanent can tap for mana and then untap."""
    if t.UntapSymbol() not in ability.costs or not any(isinstance(cost, t.ManaCost) for cost in ability.costs):
        return False
    return any(map(production.mana_tags, index(aside.but_for_keywords(g, source)).activated))


def _guards(g: Game, player: Player, source: Oid, ability: t.Activated) -> list[Guard]:
    event = _event(g, player, source, ability)
    guards = [_right_to_activate(g, player, source, ability), *payment.guards(g, Scope(source, player), ability.costs)]
    if _may_tap_itself_for_the_cost(g, source, ability):
        guards = [guard for guard in guards if guard.rule is not costs.can_be_untapped]
    if (ability.as_sorcery or _is_loyalty_ability(ability)) and not total_cost.applying(g, t.AnyTime, event):
        guards.append(timing.ability_is_timely(player, moment(g)))
    if ability.only_if is not None:
        guards.append(conditions.may_be_activated_now(ability.only_if, _scope(g, player, source)))
    guards += [] if exhaust.is_renewed(g, event) else _limit_guards(g, source, ability)
    return guards if t.AsSpecialAction() in ability.costs else [*guards, not_forbidden(event)]


def _scope(g: Game, player: Player, source: Oid) -> Scope:
    scope = Scope(source, player)
    scope.paid = g.scope(source).paid
    return scope


def is_ready(g: Game, player: Player, source: Oid, ability: t.Activated) -> bool:
    """Whether nothing but paying for it stands in the way of activating the ability."""
    if g.obj(source).zone != ability.zone:
        return False
    return g.allows(*_guards(g, player, source, ability))


def _begin(g: Game, player: Player, source: Oid, ability: t.Activated) -> tuple[Scope, Event]:
    g.note(f"{player} activates an ability of {g.name_of(source)}", "602.2")
    g.pinned.add(source)
    event = _event(g, player, source, ability)
    if exhaust.is_watched(g, event):
        if not exhaust.is_renewed(g, event):  # a payment may have counted on the one leave twice
            g.require(f"that ability of {g.name_of(source)} is spent", *_limit_guards(g, source, ability))
        exhaust.begin(g, event)
    _count_use(g, player, source, ability)
    history.note_use(g, "activated", source, ability)
    scope = _scope(g, player, source)
    if g.may_meet(t.Giver):
        givers.note_granter(g, scope, ability, may_choose=True)
    return scope, event


def _pay(g: Game, scope: Scope, ability: t.Activated, event: Event, purse: mana_abilities.Purse) -> payment.Receipt:
    return payment.pay(g, scope, [_as_owed(g, scope, cost) for cost in ability.costs], purse, event)


def _as_owed(g: Game, scope: Scope, cost: t.Cost) -> t.Cost:
    """Paying the source's mana cost takes X as 0 (107.3h). Where it has none, the cost can't be paid (118.6)."""
    symbols = g.chars(scope.source).cost if cost is t.ItsManaCost() and scope.source else None
    return cost if symbols is None else t.ManaCost(tuple(symbol for symbol in symbols if symbol != "X"))


def activate_mana_ability(
    g: Game,
    player: Player,
    source: Oid,
    ability: t.Activated,
    purse: mana_abilities.Purse,
    effect: t.Effect | None = None,
    announce: announcing.Announce | None = None,
) -> list[mana_abilities.Activation]:
    """It resolves at once (605.3b). Gives the activations that paid for it, and then its own."""
    scope, event = _begin(g, player, source, ability)
    modes.choose_modes(g, scope, ability.effect, announce and announce.modes)
    given = None if announce is None else announce.x
    payment.announce_x(g, scope, ability.costs, given, lambda game, s: _pay(game, s, ability, event, purse))
    receipt = _pay(g, scope, ability, event, purse)
    before = mana_pools.held(g, player)
    happening.announce(g, [event])
    scope.tags = production.mana_tags(ability)
    run(g, scope, effect or ability.effect)
    own = mana_abilities.Activation(receipt.bill, before, mana_pools.held(g, player), event, receipt.spent, ability)
    return [*receipt.activations, own]


def activate(g: Game, player: Player, source: Oid, ability: t.Activated, announce: announcing.Announce) -> None:
    g.require(f"{player} cannot activate that ability of {g.name_of(source)}", *_guards(g, player, source, ability))
    pin(g, announce)
    purse = mana_abilities.Purse(announce.pay)
    if t.AsSpecialAction() in ability.costs:
        g.note(f"{player} takes a special action with {g.name_of(source)}", "116.2")
        g.pinned.add(source)
        how = ability.effect.how if isinstance(ability.effect, t.SetAside) else None
        action = Event(EventKind.KEYWORD_ACTION, source, player, detail=how) if how else None
        payment.pay(g, scope := Scope(source, player), ability.costs, purse, action)
        run(g, scope, ability.effect)
        return
    if ability_kinds.is_mana_ability(ability):
        if announce.targets:
            none = targeting.targets_in_number(source, len(announce.targets), (), 0, 0)
            g.require("a mana ability has no targets", none, citing=("605.1a",))
        busy = purse._replace(busy=(mana_abilities.Source(source, ability),))
        activate_mana_ability(g, player, source, ability, busy, announce=announce)
        return
    scope, event = _begin(g, player, source, ability)
    item = resolving.push_ability(g, ability, scope.frozen())
    event, effect = event._replace(source=item), resolving.instructions(g, item)
    modes.choose_modes(g, scope, effect, announce.modes)
    if g.may_meet((t.OtherCost, EventKind.ACTIVATE)):
        ability = ability.but(costs=options.of_activation(g, scope, ability.costs, event))
    payment.announce_x(g, scope, ability.costs, announce.x, lambda game, s: _pay(game, s, ability, event, purse))
    targeted = announcing.choose_targets(g, item, scope, effect, announce)
    g.update(item, context=scope.frozen())
    # Becoming a target triggers now, though a cost may take the target away (601.2c).
    happening.announce(g, targeted)
    _pay(g, scope, ability, event, purse)
    if "cycling" in event.tags:
        event = event._replace(result=scope.follows.get(source))
    if source in scope.follows and _moves_only_the_permanent(ability):
        scope.follows = {old: new for old, new in scope.follows.items() if old != source}
    if g.exists(item):
        g.update(item, context=after_payment(scope, ability.effect).frozen())
    happening.announce(g, [event])


def _moves_only_the_permanent(ability: t.Activated) -> bool:
    """Where no cost gives up the source by name, an instruction to move it means the permanent, and not the card that
    it becomes if it is picked to pay (400.7)."""

    def acts_on_it(node: object) -> bool:
        what = getattr(node, "what", None)
        return t.This() in (what.parts if isinstance(what, t.Together) else (what,))

    is_given_up = any(acts_on_it(node) for cost in ability.costs for node in descendants(cost))
    return not is_given_up and any(isinstance(n, t.Move) and acts_on_it(n) for n in descendants(ability.effect))


def after_payment(scope: Scope, effect: t.Effect | None) -> Scope:
    """The effect can find what the cost moved (400.7j), but a target that the cost moved is simply gone."""
    if scope.follows:
        targets = {entity for chosen in scope.targets.values() for entity in chosen}
        asks = effect is not None and any(
            isinstance(node, t.This | t.ThisWay | t.Host | t.EnterInItsPlace) for node in descendants(effect)
        )
        scope.follows = {old: new for old, new in scope.follows.items() if asks and old not in targets}
    scope.shortfalls = 0
    return scope


def pin(g: Game, announce: announcing.Announce) -> None:
    """What a step singles out is not interchangeable with what it leaves unnamed."""
    g.pinned.update(names[0] for names in (*announce.targets, *(announce.pay or ())) if len(names) == 1)
