"""Laws that the named constraints must keep among themselves, on states about which nothing is known.

Each law is a function that builds its claim from the constraints' own formulas. Every fact that a formula reads is a
free variable, so one unsatisfiable query settles the law for all states.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, TypeAlias, cast

from apnap.constraints import (
    attachment,
    combat,
    costs,
    layers,
    mana,
    replacement,
    state_based,
    targeting,
    timing,
    turn_order,
)
from apnap.constraints.registry import Guard
from apnap.game.costs.bills import Bill
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.events import Event
from apnap.model.mana import MANA_TYPES, NO_MANA, Pool, add_pools
from apnap.model.objects import Oid
from apnap.model.terms import (
    Num,
    Truth,
    all_of,
    and_,
    any_of,
    bool_var,
    eq,
    ge,
    greatest,
    iff,
    implies,
    int_var,
    ite,
    le,
    lt,
    ne,
    not_,
    or_,
    total,
)
from apnap.model.view import Prohibition, View

Judge: TypeAlias = Callable[..., Truth]  # what a guard comes to, on the unknown state or on a view that is given
_NUMBERS = {"seat", "active_seat", "life", "counters", "power", "toughness", "damage", "timestamp"}
_ONE, _OTHER = Oid(1), Oid(2)


class Unknown:
    """A view of any state at all. Each keyword that takes a quality has one, and each event one prohibition, about
    which nothing is known either."""

    def __getattr__(self, name: str) -> Callable[..., Any]:
        make = int_var if name in _NUMBERS else bool_var
        return lambda *about: make(f"{name}({', '.join(map(str, about))})")

    def qualities(self, entity: object, keyword: str) -> tuple[t.Filter, ...]:
        return (t.Named(f"the quality of {keyword}"),)

    def prohibitions(self, event: Event) -> tuple[Prohibition, ...]:
        return (Prohibition(None, 0, t.When(event.kind), None),)

    def verdict(self, guard: Guard) -> Truth:
        return guard.rule.formula(cast("View", self), *guard.args)

    def number(self, name: str, value: Num, *about: object) -> Num:
        return value

    def truth(self, name: str, value: Truth, *about: object) -> Truth:
        return value


class Claim(NamedTuple):
    given: Truth
    holds: Truth


class Law(NamedTuple):
    statement: str
    claim: Callable[[Judge], Claim]


LAWS: list[Law] = []
STATE = Unknown()


def law(statement: str) -> Callable[[Callable[[Judge], Claim]], None]:
    return lambda claim: LAWS.append(Law(statement, claim))


def _exactly_one(values: list[Truth]) -> Truth:
    return eq(total(ite(value, 1, 0) for value in values), 1)


# Turn order

_COUNT = int_var("player_count")


def _table(*players: str) -> Truth:
    seats = [STATE.seat(player) for player in players]
    seated = all_of(and_(ge(seat, 0), lt(seat, _COUNT)) for seat in (*seats, STATE.active_seat()))
    return and_(seated, all_of(ne(one, other) for one, other in itertools.combinations(seats, 2)))


@law("APNAP order is a strict total order, for any number of players")
def _total_order(judge: Judge) -> Claim:
    def before(one: str, other: str) -> Truth:
        return judge(turn_order.goes_next(one, (one, other)))

    one_way = iff(before("p", "q"), not_(before("q", "p")))
    transitive = implies(and_(before("p", "q"), before("q", "r")), before("p", "r"))
    return Claim(_table("p", "q", "r"), and_(one_way, transitive))


@law("APNAP order is the order of distance round the table from the active player")
def _distance(judge: Judge) -> Claim:
    def distance(player: str) -> Num:
        ahead = STATE.seat(player) - STATE.active_seat()
        return ite(ge(ahead, 0), ahead, ahead + _COUNT)

    return Claim(_table("p", "q"), iff(judge(turn_order.goes_next("p", ("p", "q"))), lt(distance("p"), distance("q"))))


@law("Of up to five waiting players at a table of any size, exactly one goes next")
def _one_goes_next(judge: Judge) -> Claim:
    groups = [tuple("pqrst"[:size]) for size in range(1, 6)]
    picks = (_exactly_one([judge(turn_order.goes_next(player, group)) for player in group]) for group in groups)
    return Claim(_table(*groups[-1]), all_of(picks))


# Replacement effects and layers


@law("Among up to eight replacement effects of any classes, one may always be applied next")
def _an_effect_is_left(judge: Judge) -> Claim:
    classes = cast("tuple[int, ...]", tuple(int_var(f"class of effect {place}") for place in range(8)))
    choices = (
        any_of(judge(replacement.may_apply_next(place, classes[:size])) for place in range(size))
        for size in range(1, 9)
    )
    return Claim(True, all_of(choices))


@law("However four continuous effects depend on each other, one may always be applied next")
def _a_layer_goes_on(judge: Judge) -> Claim:
    effects = tuple("abcd")

    class Tangled(Unknown):
        def truth(self, name: str, value: Truth, *about: object) -> Truth:
            return bool_var(f"{about[0]} depends on {about[1]}")

    view = Tangled()
    depends = partial(view.truth, "depends_on", True)
    chains = (
        implies(and_(depends(a, b), depends(b, c)), depends(a, c)) for a, b, c in itertools.permutations(effects, 3)
    )
    free = (judge(layers.waits_for_none(place, effects, (frozenset(),) * 4), view) for place in range(4))
    return Claim(all_of(chains), any_of(free))


# Mana

_LANDS = (Oid(1), Oid(2), Oid(3), Oid(4))
_Mana: TypeAlias = "dict[tuple[Oid, str], Truth]"


def _may_make(judge: Judge, palette: mana.Palette, option: str | None, view: object = STATE) -> Truth:
    guards = (mana.could_be_produced(palette, option), mana.undefined_makes_nothing(palette, option))
    return all_of(judge(guard, view) for guard in guards)


@law("A mirror of other lands always has an option, and makes no mana exactly when they offer no type")
def _mana_has_an_option(judge: Judge) -> Claim:
    palette = mana.Palette("could_produce", _LANDS, "WUBRGC")
    offered = any_of(STATE.offers("could_produce", land, kind) for land in _LANDS for kind in palette.types)
    some_type = any_of(_may_make(judge, palette, kind) for kind in palette.types)
    return Claim(True, and_(iff(some_type, offered), iff(_may_make(judge, palette, None), not_(offered))))


class _Mirrored(Unknown):
    """What one land sees: each land that it mirrors, as producing what a guess says."""

    def __init__(self, land: Oid, guess: _Mana) -> None:
        self._land, self._guess = land, guess

    def offers(self, how: str, source: Oid, kind: str) -> Truth:
        return and_(bool_var(f"land {self._land} mirrors land {source}"), self._guess[source, kind])


@law("Iterating from nothing gives the least fixpoint of could-produce, however four lands mirror each other")
def _least_fixpoint(judge: Judge) -> Claim:
    palette = mana.Palette("could_produce", _LANDS, "GC")
    keys = [(land, kind) for land in _LANDS for kind in palette.types]

    def step(guess: _Mana) -> _Mana:
        return {
            (land, kind): or_(
                bool_var(f"land {land} makes {kind}"), _may_make(judge, palette, kind, _Mirrored(land, guess))
            )
            for land, kind in keys
        }

    def is_fixed(guess: _Mana) -> Truth:
        following = step(guess)
        return all_of(iff(guess[key], following[key]) for key in keys)

    found: _Mana = dict.fromkeys(keys, False)
    for _ in _LANDS:
        found = step(found)
    rival: _Mana = {(land, kind): bool_var(f"rival: land {land} could produce {kind}") for land, kind in keys}
    is_least = implies(is_fixed(rival), all_of(implies(found[key], rival[key]) for key in keys))
    grounded = all_of(
        implies(found[land, kind], any_of(bool_var(f"land {other} makes {kind}") for other in _LANDS))
        for land, kind in keys
    )
    return Claim(True, and_(is_fixed(found), is_least, grounded))


@law("Mana that pays a cost is no less than the cost, and still pays it when more is added")
def _more_mana_still_pays(judge: Judge) -> Claim:
    def amounts(name: str) -> tuple[Num, ...]:
        return tuple(int_var(f"{name} {kind}") for kind in MANA_TYPES)

    class Holding(Unknown):
        def funds(self, mana: Pool, action: None) -> tuple[Num, ...]:
            return mana + NO_MANA

    pool, more, bill = amounts("held"), amounts("added"), Bill(int_var("generic"), amounts("owed"))
    pays, still = (judge(costs.mana_suffices(each, bill, None), Holding()) for each in (pool, add_pools(pool, more)))
    given = all_of(ge(count, 0) for count in (*pool, *more, *bill.typed, bill.generic))
    return Claim(given, implies(pays, and_(ge(total(pool), bill.size), still)))


# Combat


def _declaration_exists(judge: Judge, once: Any, others: list[Any], as_required: Any) -> Claim:
    """Three creatures and two things to attack or block. Any pair may be ruled out or required, and each creature."""
    creatures, aims = (Oid(1), Oid(2), Oid(3)), (Oid(4), Oid(5))
    pairs = [(creature, aim) for creature in creatures for aim in aims]
    of_creature = [frozenset(pair for pair in pairs if pair[0] == creature) for creature in creatures]
    quotas = [combat.Quota(once, tuple(frozenset([pair]) for pair in own), most=1) for own in of_creature]
    for rule, aim in zip(others, aims, strict=False):
        at_it = frozenset(pair for pair in pairs if pair[1] == aim)
        least, most = (cast("int", int_var(f"{bound} for {aim}")) for bound in ("least", "most"))
        quotas.append(combat.Quota(rule, tuple(frozenset([pair]) for pair in at_it), most, least, at_it))
    requirements = [*of_creature, *(frozenset([pair]) for pair in pairs)]
    weights: list[Num] = [int_var(f"requirements of kind {number}") for number in range(len(requirements))]
    options = []
    for choice in itertools.product((None, *aims), repeat=len(creatures)):
        declared: dict[Any, Truth] = {pair: True for pair in zip(creatures, choice, strict=True) if pair[1]}
        able = all_of(bool_var(f"{creature} may take on {aim}") for creature, aim in declared)
        restricted = and_(able, all_of(judge(quota.rule(quota, declared)) for quota in quotas))
        obeyed = total(weight for weight, each in zip(weights, requirements, strict=True) if each & declared.keys())
        options.append((restricted, obeyed))
    possible: Num = 0
    for restricted, obeyed in options:
        possible = greatest(possible, ite(restricted, obeyed, 0))
    bounds: list[Num] = [bound for quota in quotas if (bound := quota.most) is not None]
    given = all_of(ge(number, 0) for numbers in (weights, bounds) for number in numbers)
    return Claim(
        given, any_of(and_(restricted, judge(as_required(obeyed, possible))) for restricted, obeyed in options)
    )


@law("A legal block always exists, whatever restrictions and requirements three blockers and two attackers have")
def _a_block_exists(judge: Judge) -> Claim:
    others = [combat.outnumbers_menace, combat.blockers_in_number]
    return _declaration_exists(judge, combat.blocks_once, others, combat.blocks_as_required)


@law("A legal attack always exists, whatever restrictions and requirements three creatures have against two defenders")
def _an_attack_exists(judge: Judge) -> Claim:
    return _declaration_exists(judge, combat.attacks_once, [combat.attackers_in_number] * 2, combat.attacks_as_required)


@law("A blocker that damage tramples over does not survive it, unless something prevents it")
def _trample_is_lethal(judge: Judge) -> Claim:
    over, assigned = int_var("damage over"), int_var("damage to the blocker")
    shares = (combat.Share(_ONE, _OTHER, assigned), combat.Share(_ONE, "the defender", over))

    class Damaged(Unknown):
        def damage(self, oid: Oid) -> Num:
            return cast("Num", STATE.damage(oid) + assigned)

        def deathtouched(self, oid: Oid) -> Truth:
            return and_(STATE.has(_ONE, "deathtouch"), ge(assigned, 1))

    survives = and_(
        judge(state_based.survives_damage(_OTHER), Damaged()), judge(state_based.escaped_deathtouch(_OTHER), Damaged())
    )
    given = and_(ge(over, 1), ge(assigned, 0), ge(STATE.damage(_OTHER), 0), ge(STATE.toughness(_OTHER), 1))
    return Claim(given, implies(judge(combat.lethal_before_trample(shares[1], (_OTHER,), shares)), not_(survives)))


# Attachment, costs and timing


@law("An Aura that was legally moved, or that entered on a legal host, is not at once put into the graveyard")
def _auras_stay(judge: Judge) -> Claim:
    ways = (attachment.may_be_moved_onto, attachment.may_choose_host, attachment.may_enter_on)
    only_an_aura = and_(
        STATE.is_a(_ONE, "aura"), not_(STATE.is_a(_ONE, "equipment")), not_(STATE.is_a(_ONE, "fortification"))
    )
    stays = judge(attachment.aura_may_stay(_ONE, _OTHER))
    return Claim(only_an_aura, all_of(implies(judge(way(_ONE, _OTHER)), stays) for way in ways))


@law("Equipment that was legally moved does not at once fall off")
def _equipment_stays(judge: Judge) -> Claim:
    moved, stays = attachment.may_be_moved_onto(_ONE, _OTHER), attachment.may_stay_attached(_ONE, _OTHER)
    reconfigured = and_(STATE.is_a(_ONE, "creature"), STATE.has(_ONE, "reconfigure"))  # Moving it changes its types.
    return Claim(and_(not_(STATE.is_a(_ONE, "aura")), not_(reconfigured)), iff(judge(moved), judge(stays)))


@law("A permanent can pay exactly one of {T} and {Q}, as far as being tapped goes")
def _tap_or_untap(judge: Judge) -> Claim:
    ways = [judge(costs.can_be_tapped(_ONE)), judge(costs.can_be_untapped(_ONE))]
    return Claim(STATE.in_zone(_ONE, Zone.BATTLEFIELD), _exactly_one(ways))


@law("Paying life never takes a player below 0, and paying none is always possible")
def _life_is_paid_from_life(judge: Judge) -> Claim:
    paid = int_var("life paid")
    may_pay = judge(costs.can_pay_life("p", paid))
    return Claim(
        ge(paid, 0), and_(implies(le(paid, 0), may_pay), implies(and_(may_pay, ge(paid, 1)), ge(STATE.life("p"), paid)))
    )


@law("Whenever a land could be played, so could any spell or any ability with sorcery timing")
def _timing_agrees(judge: Judge) -> Claim:
    moment = timing.Moment(cast("bool", bool_var("main phase")), cast("bool", bool_var("stack empty")))
    others: tuple[Guard, ...] = (timing.spell_is_timely("p", _ONE, moment), timing.ability_is_timely("p", moment))
    return Claim(True, implies(judge(timing.land_is_timely("p", moment)), all_of(map(judge, others))))


# Targets and state-based actions


@law("A legal share for one of three targets leaves a legal share for the next, and something for the last")
def _a_division_can_be_finished(judge: Judge) -> Claim:
    whole, first = int_var("the whole"), int_var("the first share")
    begun = judge(targeting.each_gets_a_share("p", first, whole, 2))
    goes_on = judge(targeting.each_gets_a_share("q", 1, whole - first, 1))
    return Claim(True, implies(begun, and_(goes_on, ge(whole - first - 1, 1))))


@law("Of three world permanents at most one stays, and one does unless there is a tie")
def _one_world(judge: Judge) -> Claim:
    worlds = (_ONE, _OTHER, Oid(3))
    stay = [judge(state_based.is_the_newest_world(one, tuple(w for w in worlds if w != one))) for one in worlds]
    distinct = all_of(ne(STATE.timestamp(a), STATE.timestamp(b)) for a, b in itertools.combinations(worlds, 2))
    tie = any_of(map(STATE.entered_with_a_world, worlds))
    return Claim(distinct, or_(_exactly_one(stay), and_(tie, not_(any_of(stay)))))
