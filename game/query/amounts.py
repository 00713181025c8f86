"""The values of amounts and conditions."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, reduce
from math import isqrt
from typing import TYPE_CHECKING

from apnap.game.core import aside, copiable
from apnap.game.core.interpreter import Scope, amount, conditions, fits, quantities, stats
from apnap.game.query import departed_players, history, melded_cards, references
from apnap.game.query.filters import traits
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.mana import COLORS
from apnap.model.node import descendants
from apnap.model.objects import Entity, Oid
from apnap.model.terms import COMPARISONS, Num, Truth, all_of, any_of, floor_div, greatest, not_, total

if TYPE_CHECKING:
    from apnap.game.game import Game

_PARTY = frozenset({"cleric", "rogue", "warrior", "wizard"})


@stats("power")
def _power(g: Game, entity: Entity) -> Num:
    return g.power(entity) if isinstance(entity, Oid) else 0


@stats("toughness")
def _toughness(g: Game, entity: Entity) -> Num:
    return g.toughness(entity) if isinstance(entity, Oid) else 0


def _base_size(g: Game, entity: Entity) -> tuple[Num, Num]:
    """208.4b."""
    chars = g.chars(entity) if isinstance(entity, Oid) else None
    if chars is None or chars.power is None or chars.toughness is None:
        return 0, 0
    return chars.base or (chars.power, chars.toughness)


@stats("base_power")
def _base_power(g: Game, entity: Entity) -> Num:
    return _base_size(g, entity)[0]


@stats("base_toughness")
def _base_toughness(g: Game, entity: Entity) -> Num:
    return _base_size(g, entity)[1]


@stats("mana_value")
def _mana_value(g: Game, entity: Entity) -> Num:
    return copiable.known_mana_value(g.obj(entity), g.chars(entity)) if isinstance(entity, Oid) else 0


@stats("colors")
def _colors(g: Game, entity: Entity) -> Num:
    return len(g.chars(entity).colors) if isinstance(entity, Oid) else 0


@stats("life")
def _life(g: Game, entity: Entity) -> Num:
    return g.life(entity) if isinstance(entity, str) else 0


@quantities(t.X)
def _x(node: t.X, g: Game, scope: Scope) -> Num:
    return scope.x


@quantities(t.Count)
def _count(node: t.Count, g: Game, scope: Scope) -> Num:
    departed_players.refuse_what_they_had(g, scope, node.of)
    found, others = _with_those_aside(g, scope, node.of)
    if not isinstance(node.of, t.Those):  # which says whether it means cards
        melded_cards.refuse_to_read(g, scope, found)
    return len(found) + others


def _with_those_aside(g: Game, scope: Scope, ref: t.Ref) -> tuple[Sequence[Entity], int]:
    """What it names, but for permanents that are set aside and need only be counted; and how many those are."""
    if isinstance(ref, t.Each) and (away := aside.absentees(g)):
        others = away.count_fitting(ref.filter, scope.controller)
        if others:
            return g.engine.fitting(g, scope, list(aside.present(g)), ref.filter), others
    return references.named(g, scope, ref), 0


@quantities(t.Stat)
def _stat(node: t.Stat, g: Game, scope: Scope) -> Num:
    read = references.read if node.or_its_cards else references.read_whole
    known = references.read_as_cards(g, scope, node.of) if node.as_card else read(g, scope, node.of)
    if node.name != "mana_value" and not node.as_card:
        references.insist_on_arrival(scope, known)
    return total(g.semantics.stats[node.name](g, entity) for entity in known)


@quantities(t.CountersOn)
def _counters(node: t.CountersOn, g: Game, scope: Scope) -> Num:
    found = references.read_for_counters(g, scope, node.of)
    holders = [g.side(each) if isinstance(each, str) else g.obj(each) for each in found]
    return total(count for holder in holders for kind, count in holder.counters if node.kind in (None, kind))


@quantities(t.Greatest)
def _greatest(node: t.Greatest, g: Game, scope: Scope) -> Num:
    values = []
    for entity in references.read(g, scope, node.among):
        with scope.naming("candidate", entity):
            values.append(amount(g, scope, node.amount))
    return reduce(greatest, values) if values else 0


@quantities(t.Distinct)
def _distinct(node: t.Distinct, g: Game, scope: Scope) -> Num:
    return len({each for entity in references.read(g, scope, node.among) for each in traits(g, entity, node.what)})


def _permanents_of(g: Game, scope: Scope, who: t.Ref) -> list[Oid]:
    return [oid for player in references.read(g, scope, who) if isinstance(player, str) for oid in g.permanents(player)]


@quantities(t.Devotion)
def _devotion(node: t.Devotion, g: Game, scope: Scope) -> Num:
    """A hybrid symbol counts once, whichever of the colours it has (700.5)."""
    colors = set(references.chosen_for(g, scope, "color") or "" if node.colors == "the chosen color" else node.colors)
    permanents = _permanents_of(g, scope, node.of)
    symbols = [symbol for oid in permanents for symbol in g.chars(oid).cost or ()]
    added = sum(copiable.copiable(g.obj(oid)).abilities.count(t.MoreDevotion()) for oid in permanents) if colors else 0
    return added + sum(not colors.isdisjoint(symbol.split("/")) for symbol in symbols)


@quantities(t.ManaSymbols)
def _mana_symbols(node: t.ManaSymbols, g: Game, scope: Scope) -> Num:
    costs = [g.chars(oid).cost or () for oid in references.read(g, scope, node.of) if isinstance(oid, Oid)]
    return sum(not set(node.colors).isdisjoint(symbol.split("/")) for cost in costs for symbol in cost)


@quantities(t.XOf)
def _x_of(node: t.XOf, g: Game, scope: Scope) -> Num:
    spells = [g.obj(oid).context for oid in references.named(g, scope, node.spell) if isinstance(oid, Oid)]
    return total(context.x for context in spells if context)


@quantities(t.IdentitySize)
def _identity_size(node: t.IdentitySize, g: Game, scope: Scope) -> Num:
    return sum(g.offers("identity", scope.controller, color) for color in COLORS)


@conditions(t.HasACommander)
def _has_a_commander(node: t.HasACommander, g: Game, scope: Scope) -> Truth:
    return bool(g.side(scope.controller).commanders)


@quantities(t.PartySize)
def _party(node: t.PartySize, g: Game, scope: Scope) -> Num:
    """Each creature fills one place at most, in the way that fills the most (700.8b)."""
    filled: set[frozenset[str]] = {frozenset()}
    for oid in _permanents_of(g, scope, node.of):
        places = _PARTY & g.chars(oid).types if g.is_a(oid, "creature") else ()
        filled |= {party | {place} for party in filled for place in places}
    return max(map(len, filled))


@quantities(t.StartingLife)
def _starting_life(node: t.StartingLife, g: Game, scope: Scope) -> Num:
    return g.setting.starting_life


@quantities(t.Plus)
def _plus(node: t.Plus, g: Game, scope: Scope) -> Num:
    return total(amount(g, scope, part) for part in node.parts)


@quantities(t.Times)
def _times(node: t.Times, g: Game, scope: Scope) -> Num:
    return amount(g, scope, node.left) * amount(g, scope, node.right)


@quantities(t.NotNegative)
def _not_negative(node: t.NotNegative, g: Game, scope: Scope) -> Num:
    return greatest(amount(g, scope, node.of), 0)


@quantities(t.Half)
def _half(node: t.Half, g: Game, scope: Scope) -> Num:
    return floor_div(amount(g, scope, node.of) + int(node.round_up), 2)


@quantities(t.EventAmount)
def _event_amount(node: t.EventAmount, g: Game, scope: Scope) -> Num:
    return 0 if scope.event is None else scope.event.amount


@quantities(t.AmountThisWay)
def _amount_this_way(node: t.AmountThisWay, g: Game, scope: Scope) -> Num:
    value: Num = scope.notes.get(f"amount of {node.what}", scope.notes.get("supposed amount", 0))
    return value


@quantities(t.TimesPaid)
def _times_paid(node: t.TimesPaid, g: Game, scope: Scope) -> Num:
    return scope.paid.count(node.tag)


@quantities(t.Happened)
def _happened(node: t.Happened, g: Game, scope: Scope) -> Num:
    events = history.this_turn(g, scope, node.when)
    return total(event.amount for event in events) if node.summed else len(events)


def _value(g: Game, scope: Scope, condition: t.Condition) -> Truth:
    return g.semantics.conditions[type(condition)](condition, g, scope)


@conditions(t.Compare)
def _compare(node: t.Compare, g: Game, scope: Scope) -> Truth:
    return COMPARISONS[node.op](amount(g, scope, node.left), amount(g, scope, node.right))


@conditions(t.Exists)
def _exists(node: t.Exists, g: Game, scope: Scope) -> Truth:
    return any(_with_those_aside(g, scope, node.ref))


def _has_left_play(g: Game, entity: Entity) -> bool:
    return isinstance(entity, Oid) and not g.exists(entity) and g.obj(entity).zone == Zone.BATTLEFIELD


@cache
def _is_about_cards(wanted: t.Filter) -> bool:
    return any(isinstance(part, t.InZone) or part == t.Status("card") for part in descendants(wanted))


@conditions(t.Fits)
def _fits(node: t.Fits, g: Game, scope: Scope) -> Truth:
    """A question about where an object is goes to the object as it is now, and any other to what is last known."""
    if isinstance(node.filter, t.InZone):
        found = [references.latest(scope, entity) for entity in references.named(g, scope, node.ref)]
        return bool(found) and all(isinstance(oid, Oid) and g.in_zone(oid, node.filter.zone) for oid in found)
    read = references.read if node.or_its_cards or _is_about_cards(node.filter) else references.read_whole
    known = read(g, scope, node.ref)
    if isinstance(node.filter, t.AllOf) and t.Status("card") in node.filter.parts:  # what died is now a card
        known = tuple([references.latest(scope, each) if _has_left_play(g, each) else each for each in known])
    if isinstance(node.filter, t.AllOf) and any(isinstance(part, t.InZone) for part in node.filter.parts):
        known = tuple([references.latest(scope, entity) for entity in known])
        if not all(map(g.exists, known)):
            return False
    elif not _is_about_cards(node.filter):
        references.insist_on_arrival(scope, known)
    return bool(known) and all_of(fits(g, scope, entity, node.filter) for entity in known)


@conditions(t.IsPrime)
def _is_prime(node: t.IsPrime, g: Game, scope: Scope) -> Truth:
    number = g.concrete(amount(g, scope, node.number))
    return number > 1 and all(number % factor for factor in range(2, isqrt(number) + 1))


@conditions(t.AllTrue)
def _all_true(node: t.AllTrue, g: Game, scope: Scope) -> Truth:
    return all_of(_value(g, scope, part) for part in node.parts)


@conditions(t.AnyTrue)
def _any_true(node: t.AnyTrue, g: Game, scope: Scope) -> Truth:
    return any_of(_value(g, scope, part) for part in node.parts)


@conditions(t.Untrue)
def _untrue(node: t.Untrue, g: Game, scope: Scope) -> Truth:
    return not_(_value(g, scope, node.part))


@conditions(t.DuringStep)
def _during(node: t.DuringStep, g: Game, scope: Scope) -> Truth:
    return g.state.step in node.steps
