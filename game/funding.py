"""Which mana pays a bill (601.2g-h).

`tapping` finds the ways that have no activation to spare. Three things go beyond those. Permanents that a step names
are used before the pool. Where a card can tell ways apart by the mana spent, further abilities may be activated. So may
those without which the other costs could not be paid. A line with further abilities is kept only if it needs them all.
"""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from apnap.game import bills, entanglement, pools, receipts, references, tapping, trial
from apnap.game.interpreter import Scope
from apnap.model import tree as t
from apnap.model.errors import DeadEnd, Illegal, Undecided
from apnap.model.mana import MANA_TYPES, add_pools, pool_of
from apnap.model.node import descendants
from apnap.model.objects import Player
from apnap.model.terms import all_of, ge, total

if TYPE_CHECKING:
    from apnap.game.game import Game

NO_NEEDLESS_MANA = "no mana ability was activated during a payment unless that payment needed it"


def _parts(g: Game, mana: pools.Holdings, size: int) -> Iterator[pools.Holdings]:
    """Each way to take so many of the mana."""
    plain = add_pools(mana.pool, pool_of((lot.kind, count) for lot, count in mana.lots), -1)
    stock: dict[pools.Lot | str, int] = dict(mana.lots)
    stock.update((kind, references.count_up_to(g, count, size)) for kind, count in zip(MANA_TYPES, plain, strict=True))
    for taken in map(Counter, itertools.combinations_with_replacement([s for s in stock if stock[s]], size)):
        if all(count <= stock[sort] for sort, count in taken.items()):
            lots = tuple((sort, count) for sort, count in taken.items() if isinstance(sort, pools.Lot))
            kinds = ((sort if isinstance(sort, str) else sort.kind, count) for sort, count in taken.items())
            yield pools.Holdings(pool_of(kinds), lots)


def _contains(g: Game, whole: pools.Holdings, part: pools.Holdings) -> bool:
    rest = pools.less(whole, part)
    plain = add_pools(rest.pool, pool_of((lot.kind, count) for lot, count in rest.lots), -1)
    return all(count > 0 for _, count in rest.lots) and g.branch(all_of(ge(count, 0) for count in plain))


def _on_top_of(g: Game, bill: bills.Bill, kept: pools.Holdings, purse: tapping.Purse) -> bills.Bill:
    return bill.plus(bills.Bill(typed=pools.funds(g, kept, purse.action)[: bills.TYPES]))


def _kept_in_the_pool(g: Game, player: Player, bill: bills.Bill, purse: tapping.Purse) -> pools.Holdings:
    """As much of the pool as the permanents that the step names can spare."""
    held = pools.held(g, player)
    if not purse.only or not g.positive(total(held.pool)) or not tapping.usable(g, player, purse, []):
        return pools.Holdings()

    def attempt(game: Game, kept: pools.Holdings) -> None:
        tapping.gather(game, player, _on_top_of(game, bill, kept, purse), purse)
        if not _contains(game, pools.held(game, player), kept):
            raise DeadEnd

    for size in range(tapping.MOST_ACTIVATIONS):
        if not g.positive(total(held.pool) - size):
            return pools.Holdings()
        options = [pools.less(held, part) for part in _parts(g, held, size)]
        if options := [kept for kept in options if trial.feasible(g, partial(attempt, kept=kept))]:
            return g.choose(player, "what to leave in the pool", "601.2h", options, lambda kept: pools.spelt(kept.pool))
        if not g.positive(bill.size - size):
            return pools.Holdings()
    raise Undecided(f"the pool would add more than the limit of {tapping.MOST_ACTIVATIONS} mana to `pay`")


def _take(g: Game, player: Player, purse: tapping.Purse, move: tapping.Move) -> list[tapping.Activation]:
    try:
        return tapping.activate(g, player, move.source, purse, move.effect)
    except Illegal as error:
        raise DeadEnd from error


def _tap_for_variety(
    g: Game, player: Player, bill: bills.Bill, owed: bills.Bill, purse: tapping.Purse, done: list[tapping.Activation]
) -> None:
    """Adds to `done`. An ability that is needed gives at least one mana to the bill, or to the cost of another."""
    floor: tuple[int, ...] = ()
    while True:
        costly = sum(g.positive(each.cost.size) for each in done)
        room = {
            False: g.positive(bill.size + total(each.cost.size for each in done) - (len(done) - costly)),
            True: g.positive(bill.size - costly),
        }
        options: list[tapping.Move | None] = [
            move
            for move in tapping.moves(g, player, None, purse, tapping.sources_of(done))
            if room[any(isinstance(cost, t.ManaCost) for cost in move.source.ability.costs)]
            and (move.rank is None or move.rank >= floor)
        ]
        if g.branch(bills.covers(pools.funds(g, pools.held(g, player), purse.action), owed)):
            options.insert(0, None)
        if not options:
            raise DeadEnd
        label = lambda move: g.name_of(move and move.source.oid)  # noqa: E731
        move = g.choose(player, "a further source of mana", "601.2g", options, label)
        if move is None:
            return
        floor = move.rank or ()
        done += _take(g, player, purse, move)


def _tap_for_other_costs(
    g: Game,
    scope: Scope,
    others: Sequence[t.Cost],
    finish: Callable[[Game], object],
    purse: tapping.Purse,
    done: list[tapping.Activation],
) -> None:
    """Adds to `done`, for as long as the other costs can't be paid and an ability gives more to pay them with."""
    player = scope.controller
    untaps = any(isinstance(node, t.UntapSymbol | t.Untap) for cost in others for node in descendants(cost))
    if not others or not (untaps or entanglement.side_effects(g.vocabulary.nodes)):
        return

    def is_of_use(move: tapping.Move) -> bool:
        def attempt(game: Game) -> bool:
            _take(game, player, purse, move)
            return entanglement.has_grown(game, before, entanglement.supplies(game, scope, others))

        return (untaps or entanglement.does_more(move.source.ability)) and any(trial.lines(g, attempt))

    while (before := entanglement.supplies(g, scope, others)) and not trial.feasible(g, finish):
        options = list(filter(is_of_use, tapping.moves(g, player, None, purse, tapping.sources_of(done))))
        if not options:
            return
        if len(done) >= tapping.MOST_ACTIVATIONS:
            raise Undecided(f"paying a cost passed the limit of {tapping.MOST_ACTIVATIONS} mana abilities")
        move = g.choose(player, "a further mana ability", "601.2g", options, lambda each: g.name_of(each.source.oid))
        *payers, own = _take(g, player, purse, move)
        done += [*payers, own._replace(enabling=True)]


def _has_one_to_spare(
    g: Game,
    bill: bills.Bill,
    purse: tapping.Purse,
    done: list[tapping.Activation],
    at_hand: pools.Holdings,
    spent: pools.Holdings,
    read: Callable[[pools.Holdings], Hashable],
) -> bool:
    """Whether the bill could be paid without one of the activations, so that no card could tell."""
    reading = read(spent)
    for place, each in enumerate(done):
        gain = pools.less(pools.less(each.after, each.before), each.spent)
        later = [*(other.before for other in done[place + 1 :]), at_hand]
        if not each.enabling and all(_contains(g, mana, gain) for mana in later):
            for part in _parts(g, pools.less(at_hand, gain), g.concrete(bill.size)):
                if g.branch(bills.covers(pools.funds(g, part, purse.action), bill)) and read(part) == reading:
                    return True
    return False


def _name_the_convention(g: Game, player: Player, purse: tapping.Purse, done: list[tapping.Activation]) -> None:
    """If an ability was left unused, and a card could have noticed its use."""
    is_watched = entanglement.tapping_is_watched(g)
    if NO_NEEDLESS_MANA not in g.setting.conventions and (is_watched or entanglement.side_effects(g.vocabulary.nodes)):
        unused = tapping.usable(g, player, purse, tapping.sources_of(done)).values()
        if any(is_watched or entanglement.does_more(ability) for abilities in unused for ability in abilities):
            g.assume(NO_NEEDLESS_MANA)


def pay(
    g: Game,
    scope: Scope,
    bill: bills.Bill,
    purse: tapping.Purse,
    others: Sequence[t.Cost],
    finish: Callable[[Game], object],
) -> tuple[pools.Holdings, list[tapping.Activation]]:
    """Gives the mana spent and the abilities activated. `finish` pays the `others` of the costs."""
    player, action = scope.controller, purse.action
    is_free = isinstance(bill.size, int) and bill.size == 0
    kept = pools.Holdings() if is_free else _kept_in_the_pool(g, player, bill, purse)
    owed = _on_top_of(g, bill, kept, purse)
    done = tapping.gather(g, player, owed, purse)
    fewest = len(done)
    is_told = not is_free and (receipts.tells_mana_apart(g, action) or pools.may_have_riders_for(g, action))
    if is_told:
        _tap_for_variety(g, player, bill, owed, purse, done)
    if not purse.busy:
        _tap_for_other_costs(g, scope, others, finish, purse, done)
        _name_the_convention(g, player, purse, done)
    held = pools.held(g, player)
    if len(done) > fewest and not g.branch(bills.covers(pools.funds(g, held, action), owed)):
        raise DeadEnd
    spent = pools.Holdings() if is_free else bills.spend(g, player, bill, action)
    if purse.only and not _contains(g, pools.held(g, player), kept):
        raise DeadEnd

    def read(mana: pools.Holdings) -> Hashable:
        return (receipts.of_mana(g, mana), frozenset(pools.riders_for(g, mana, action))) if is_told else None

    if len(done) > fewest and _has_one_to_spare(g, bill, purse, done, pools.less(held, kept), spent, read):
        raise DeadEnd
    return spent, done
