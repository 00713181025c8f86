"""Activating mana abilities to meet a bill (601.2g): every way with no needless activation.

A search that really activates one ability after another is the reference. Where the sources cannot affect each
other, the ways are worked out beforehand from what each would yield, which skips the dead ends.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, NamedTuple, TypeAlias, cast

from apnap.game import activating, bills, production, symmetry, trial
from apnap.model import tree as t
from apnap.model.errors import DeadEnd, Illegal, Undecided
from apnap.model.mana import MANA_TYPES, Pool, add_pools, pool_of
from apnap.model.node import descendants
from apnap.model.objects import Oid, Player, index
from apnap.model.terms import Term, all_of, ge, same

if TYPE_CHECKING:
    from apnap.game.game import Game

Mana: TypeAlias = tuple[int, ...]
MOST_ACTIVATIONS = 200
_SACRIFICE_THIS = t.Perform(t.Sacrifice(t.This()))
_FIXED = (t.AddMana, t.AddManaOfType, t.TheseTypes, t.Steps, t.Damage, t.GainLife, t.LoseLife, t.This, t.You)


class Source(NamedTuple):
    oid: Oid
    ability: t.Activated


class Purse(NamedTuple):
    """Where the mana may come from."""

    only: tuple[tuple[Oid, ...], ...] | None = None  # as `Announce.pay`
    untouchable: Oid | None = None  # must stay untapped, to pay a {T} of the cost itself
    busy: tuple[Source, ...] = ()  # abilities whose own cost is being paid


class _Offer(NamedTuple):
    """One thing that a class of interchangeable permanents can yield. `effect` is the ability with its choice made."""

    group: int
    ability: t.Activated
    effect: t.Effect | None
    mana: Mana


@cache
def _mana_abilities(abilities: tuple[t.Ability, ...]) -> tuple[t.Activated, ...]:
    return tuple(dict.fromkeys(filter(production.is_mana_ability, index(abilities).activated)))


def _usable(g: Game, player: Player, purse: Purse, used: list[Oid]) -> dict[Oid, list[t.Activated]]:
    found: dict[Oid, list[t.Activated]] = {}
    for oid in (*g.state.zones["battlefield"], *g.state.zones["hand"], *g.state.zones["graveyard"]):
        abilities = _mana_abilities(g.chars(oid).abilities)
        if not abilities or g.controller(oid) != player or not _is_listed(purse, [*used, oid]):
            continue
        for ability in abilities:
            kept_back = oid == purse.untouchable and t.TapSymbol() in ability.costs
            if not kept_back and (oid, ability) not in purse.busy and activating.is_ready(g, player, oid, ability):
                found.setdefault(oid, []).append(ability)
    return found


def _is_listed(purse: Purse, used: list[Oid]) -> bool:
    """Whether each permanent can be given a mention of its own in `pay`, the narrowest mentions first."""
    if purse.only is None:
        return True
    mentions = sorted(purse.only, key=len)
    for oid in dict.fromkeys(used):
        mention = next((each for each in mentions if oid in each), None)
        if mention is None:
            return False
        mentions.remove(mention)
    return True


@cache
def _is_fixed(ability: t.Activated) -> bool:
    """Whether what it yields is written on it, and it can be used only once."""
    return _is_single_use(ability) and all(isinstance(node, _FIXED) for node in descendants(ability.effect))


def _is_single_use(ability: t.Activated) -> bool:
    costs = set(ability.costs)
    return bool(costs) and costs <= {t.TapSymbol(), _SACRIFICE_THIS} and ability.only_if is None


def _mana_is_watched(g: Game) -> bool:
    watched = g.vocabulary.watched
    return (t.Replace, "mana") in watched or (t.Triggered, "mana") in watched


def _are_independent(g: Game, usable: dict[Oid, list[t.Activated]]) -> bool:
    abilities = {ability for each in usable.values() for ability in each}
    if not all(map(_is_single_use, abilities)):
        return False
    if all(map(_is_fixed, abilities)) and not _mana_is_watched(g) and t.Modify not in g.vocabulary.kinds:
        return True
    reads_tapped = t.Status("tapped") in g.vocabulary.nodes
    return not reads_tapped and all(_SACRIFICE_THIS not in ability.costs for ability in abilities)


@cache
def _written_yields(effect: t.Effect) -> tuple[str, ...] | None:
    if isinstance(effect, t.AddMana) and isinstance(effect.times, int) and effect.who is t.You():
        return tuple(option * effect.times for option in effect.options)
    plain = isinstance(effect, t.AddManaOfType) and effect.who is t.You() and not effect.mixed
    if plain and isinstance(effect, t.AddManaOfType) and isinstance(effect.amount, int):
        return (
            tuple(kind * effect.amount for kind in effect.types.types)
            if isinstance(effect.types, t.TheseTypes)
            else None
        )
    return None


def _activate(g: Game, player: Player, source: Source, purse: Purse, effect: t.Effect | None = None) -> Pool:
    """Gives the mana that the ability, and those that it triggers, made."""
    inner = purse._replace(busy=(*purse.busy, source))
    before = activating.activate_mana_ability(g, player, source.oid, source.ability, inner, effect)
    return add_pools(g.side(player).pool, before, -1)


def _offers(g: Game, player: Player, group: int, source: Source, purse: Purse) -> list[_Offer]:
    written = None if _mana_is_watched(g) else _written_yields(source.ability.effect)
    if written is not None:
        pools = [cast("Mana", pool_of((kind, 1) for kind in mana)) for mana in written]
        return [
            _Offer(group, source.ability, t.AddMana((mana,)), pool) for mana, pool in zip(written, pools, strict=True)
        ]
    yields = dict.fromkeys(trial.lines(g, lambda game: _activate(game, player, source, purse)))
    return [_Offer(group, source.ability, None, cast("Mana", mana)) for mana in yields]


def _plans(pool: Mana, bill: bills.Bill, offers: list[_Offer], stock: list[int]) -> Iterator[tuple[_Offer, ...]]:
    generic, typed, size = cast("int", bill.generic), cast("Mana", bill.typed), cast("int", bill.size)
    # What the offers from each place on could still add at best, to cut off hopeless beginnings.
    reach = [[0] * len(MANA_TYPES) for _ in range(len(offers) + 1)]
    for place in reversed(range(len(offers))):
        offer = offers[place]
        reach[place] = [
            later + each * stock[offer.group] for later, each in zip(reach[place + 1], offer.mana, strict=True)
        ]

    def extend(start: int, have: Mana, plan: tuple[_Offer, ...]) -> Iterator[tuple[_Offer, ...]]:
        paid = bills.paid_so_far(have, generic, typed)
        if paid == size:
            spare = (cast("Mana", add_pools(have, offer.mana, -1)) for offer in set(plan))
            if all(bills.paid_so_far(rest, generic, typed) < size for rest in spare):
                yield plan
            return
        for place in range(start, len(offers)):
            if bills.paid_so_far(tuple(map(int.__add__, have, reach[place])), generic, typed) < size:
                return
            offer = offers[place]
            more = tuple(map(int.__add__, have, offer.mana))
            if stock[offer.group] and bills.paid_so_far(more, generic, typed) > paid:
                stock[offer.group] -= 1
                yield from extend(place, more, (*plan, offer))
                stock[offer.group] += 1

    return extend(0, pool, ())


def _is_plain(*values: object) -> bool:
    return not any(isinstance(value, Term) for value in values)


def _follow_a_plan(g: Game, player: Player, bill: bills.Bill, purse: Purse) -> bool:
    """Gives False, having done nothing, where planning does not apply."""
    pool, usable = g.side(player).pool, _usable(g, player, purse, [])
    if not g.setting.reduce or not _is_plain(*pool, bill.generic, *bill.typed) or not _are_independent(g, usable):
        return False
    groups = symmetry.classes(g, usable)
    offers = [
        offer
        for number, group in enumerate(groups)
        for ability in usable[group[0]]
        for offer in _offers(g, player, number, Source(group[0], ability), purse)
    ]
    if not _is_plain(*(count for offer in offers for count in offer.mana)):
        return False
    plans: dict[object, list[tuple[Oid, _Offer]]] = {}
    for plan in _plans(cast("Mana", pool), bill, offers, [len(group) for group in groups]):
        stock = [list(group) for group in groups]
        steps = [(stock[offer.group].pop(0), offer) for offer in plan]
        if _is_listed(purse, [oid for oid, _ in steps]):
            plans.setdefault(_result_of(g, plan, pool, bill), steps)
    if not plans:
        raise _too_little(player)
    label = lambda steps: g.names(oid for oid, _ in steps)  # noqa: E731
    for oid, offer in g.choose(player, "where to take mana from", "601.2g", list(plans.values()), label):
        if _activate(g, player, Source(oid, offer.ability), purse, offer.effect) != offer.mana:
            raise DeadEnd
    return True


def _result_of(g: Game, plan: tuple[_Offer, ...], pool: Pool, bill: bills.Bill) -> object:
    """Plans that use the same abilities and leave no mana over end alike, unless something looks at the types."""
    made = sum(sum(offer.mana) for offer in plan) + sum(cast("Mana", pool))
    if made != bill.size or _mana_is_watched(g) or g.vocabulary.kinds & READS_MANA_SPENT:
        return plan
    return frozenset(Counter((offer.group, offer.ability) for offer in plan).items())


READS_MANA_SPENT: set[type] = set()


def _too_little(player: Player) -> Illegal:
    return Illegal(f"{player} cannot find the mana to pay the cost", "601.2h", "118.3")


def _search(g: Game, player: Player, bill: bills.Bill, purse: Purse) -> None:
    used: list[Oid] = []
    gains: list[Pool] = []
    floor: tuple[int, int] = (0, 0)  # fixed sources commute, so a run of them is taken in one order
    while not g.branch(bills.covers(before := g.side(player).pool, bill)):
        if _is_plain(bill.size) and len(used) >= cast("int", bill.size):
            raise DeadEnd
        if len(used) >= MOST_ACTIVATIONS:
            raise Undecided(f"paying a cost passed the limit of {MOST_ACTIVATIONS} mana abilities")
        usable = _usable(g, player, purse, used)
        options = [
            (Source(oid, ability), rank)
            for oid in symmetry.distinct(g, usable)
            for number, ability in enumerate(usable[oid])
            if (rank := (_rank(g, oid), number)) >= floor or not _commutes(g, ability)
        ]
        if not options:
            raise _too_little(player)
        source, rank = g.choose(player, "a source of mana", "601.2g", options, lambda each: g.name_of(each[0].oid))
        floor = rank if _commutes(g, source.ability) else (0, 0)
        made = _activate(g, player, source, purse)
        after = g.side(player).pool
        if same(after, before) or not _helps(add_pools(after, made, -1), after, bill):
            raise DeadEnd
        used.append(source.oid)
        gains.append(add_pools(after, before, -1))
    for gain in gains:
        rest = add_pools(g.side(player).pool, gain, -1)
        if g.branch(all_of([*(ge(count, 0) for count in rest), bills.covers(rest, bill)])):
            raise DeadEnd  # that activation was needless


def _commutes(g: Game, ability: t.Activated) -> bool:
    return g.setting.reduce and _is_fixed(ability) and _SACRIFICE_THIS not in ability.costs


def _rank(g: Game, oid: Oid) -> int:
    """The same for interchangeable permanents, whichever of them have been used."""
    obj = g.obj(oid)
    return 1 + g.setting.codes.setdefault(("source", obj.card, obj.alias), len(g.setting.codes))


def _helps(before: Pool, after: Pool, bill: bills.Bill) -> bool:
    if not _is_plain(*before, *after, bill.generic, *bill.typed):
        return True
    owed = cast("int", bill.generic), cast("Mana", bill.typed)
    return bills.paid_so_far(cast("Mana", after), *owed) > bills.paid_so_far(cast("Mana", before), *owed)


def gather(g: Game, player: Player, bill: bills.Bill, purse: Purse) -> None:
    """Leaves the pool covering the bill, or drops the line."""
    if not g.branch(bills.covers(g.side(player).pool, bill)) and not _follow_a_plan(g, player, bill, purse):
        _search(g, player, bill, purse)
