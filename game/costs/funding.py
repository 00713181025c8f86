"""Which mana pays a bill (601.2g-h).

`mana_abilities` finds the ways that have no activation to spare. Three things go beyond those. Permanents that a step
names are used before the pool. Where a card can tell ways apart by the mana spent, further abilities may be activated.
So may those without which the other costs could not be paid. A line with further abilities is kept only if it needs
them all.
"""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from apnap.constraints.costs import covers, mana_suffices
from apnap.game.core import aside, lookahead
from apnap.game.core.interpreter import Scope
from apnap.game.costs import bills, entanglement, mana_abilities, mana_pools
from apnap.game.query import receipts, references
from apnap.model import tree as t
from apnap.model.errors import DeadEnd, Illegal, Undecided
from apnap.model.mana import MANA_TYPES, NO_MANA, add_pools, pool_of
from apnap.model.node import find
from apnap.model.objects import Player
from apnap.model.terms import Num, all_of, ge, same, total

if TYPE_CHECKING:
    from apnap.game.game import Game

NO_NEEDLESS_MANA = "no mana ability was activated during a payment unless that payment needed it"


def _sorts(mana: mana_pools.Holdings) -> dict[mana_pools.Lot | str, Num]:
    """How much there is of each lot, and of each type of plain mana."""
    plain = add_pools(mana.pool, pool_of((lot.kind, count) for lot, count in mana.lots), -1)
    sorts: list[tuple[mana_pools.Lot | str, Num]] = [*mana.lots, *zip(MANA_TYPES, plain, strict=True)]
    return {sort: n for sort, n in sorts if not same(n, 0)}


def _kind(sort: mana_pools.Lot | str) -> str:
    return sort if isinstance(sort, str) else sort.kind


def gain_of(activation: mana_abilities.Activation) -> mana_pools.Holdings:
    return mana_pools.less(mana_pools.less(activation.after, activation.before), activation.spent)


def _parts(g: Game, mana: mana_pools.Holdings, size: int) -> Iterator[mana_pools.Holdings]:
    """Each way to take so many of the mana."""
    stock = {sort: references.count_up_to(g, count, size) for sort, count in _sorts(mana).items()}
    for taken in map(Counter, itertools.combinations_with_replacement([s for s in stock if stock[s]], size)):
        if all(count <= stock[sort] for sort, count in taken.items()):
            lots = tuple((sort, count) for sort, count in taken.items() if isinstance(sort, mana_pools.Lot))
            yield mana_pools.Holdings(pool_of((_kind(sort), count) for sort, count in taken.items()), lots)


def _contains(g: Game, whole: mana_pools.Holdings, part: mana_pools.Holdings) -> bool:
    return g.branch(all_of(ge(count, 0) for count in _sorts(mana_pools.less(whole, part)).values()))


def _on_top_of(g: Game, bill: bills.Bill, kept: mana_pools.Holdings, purse: mana_abilities.Purse) -> bills.Bill:
    if kept.pool is NO_MANA:
        return bill
    return bill.plus(bills.Bill(typed=mana_pools.funds(g, kept, purse.action)[: bills.TYPES]))


def _kept_in_the_pool(g: Game, player: Player, bill: bills.Bill, purse: mana_abilities.Purse) -> mana_pools.Holdings:
    """As much of the pool as the permanents that the step names can spare."""
    held = mana_pools.held(g, player)
    if not purse.only or not g.positive(total(held.pool)) or not mana_abilities.usable(g, player, purse, []):
        return mana_pools.Holdings()

    def attempt(game: Game, kept: mana_pools.Holdings) -> None:
        mana_abilities.gather(game, player, _on_top_of(game, bill, kept, purse), purse)
        if not _contains(game, mana_pools.held(game, player), kept):
            raise DeadEnd

    for size in range(mana_abilities.MOST_ACTIVATIONS):
        if not g.positive(total(held.pool) - size):
            return mana_pools.Holdings()
        options = [mana_pools.less(held, part) for part in _parts(g, held, size)]
        if options := [kept for kept in options if lookahead.feasible(g, partial(attempt, kept=kept))]:
            return g.choose(
                player, "what to leave in the pool", "601.2h", options, lambda kept: mana_pools.spelt(kept.pool)
            )
        if not g.positive(bill.size - size):
            return mana_pools.Holdings()
    raise Undecided(f"the pool would add more than the limit of {mana_abilities.MOST_ACTIVATIONS} mana to `pay`")


def _split(g: Game, player: Player, bill: bills.Bill, purse: mana_abilities.Purse) -> tuple[bills.Bill, Num]:
    """Of an unknown amount, as much as the named permanents could pay, and the generic mana beyond that."""
    if isinstance(bill.generic, int) or not purse.only or not g.positive(total(mana_pools.held(g, player).pool)):
        return bill, 0
    most = 0
    for move in mana_abilities.moves(g, player, None, purse, []):
        ends = lookahead.lines(g, partial(_take, player=player, purse=purse, move=move))
        most = max([most, *(g.concrete(total(gain_of(done[-1]).pool)) for done in ends)])
    share = references.count_up_to(g, bill.generic, most * len(purse.only))
    return bill._replace(generic=share), bill.generic - share


def _earmarked(
    g: Game, bill: bills.Bill, at_hand: mana_pools.Holdings, done: list[mana_abilities.Activation]
) -> bills.Bill:
    """An activation that gave one sort of mana is needed only if more of that is spent than the others give."""
    if g.positive(bill.snow) or any(g.positive(each.cost.size) for each in done):
        return bill
    stock = _sorts(at_hand)
    for gain in (_sorts(gain_of(each)) for each in done if not each.enabling):
        for sort, count in gain.items() if len(gain) == 1 else ():
            more = stock.get(sort, 0) - count + 1 - bill.typed[MANA_TYPES.index(_kind(sort))]
            if g.positive(more):
                bill = bill.plus(bills.Bill(-more, pool_of([(_kind(sort), more)])))
    if g.positive(-bill.generic):
        raise DeadEnd
    return bill


def _costs_mana(move: mana_abilities.Move) -> bool:
    return any(isinstance(cost, t.ManaCost) for cost in move.source.ability.costs)


def _take(
    g: Game, player: Player, purse: mana_abilities.Purse, move: mana_abilities.Move
) -> list[mana_abilities.Activation]:
    try:
        return mana_abilities.activate(g, player, move.source, purse, move.effect)
    except Illegal as error:
        raise DeadEnd from error


def _tap_for_variety(
    g: Game,
    player: Player,
    bill: bills.Bill,
    kept: mana_pools.Holdings,
    purse: mana_abilities.Purse,
    done: list[mana_abilities.Activation],
) -> None:
    """Adds to `done`. An ability that is needed gives at least one mana to the bill, or to the cost of another."""
    floor: tuple[int, ...] = ()
    fewest, owed = len(done), _on_top_of(g, bill, kept, purse)
    while True:
        held, costly = mana_pools.held(g, player), sum(g.positive(each.cost.size) for each in done)
        is_covered = g.allows(mana_suffices(player, owed, purse.action))
        room = {
            False: g.positive(bill.size + total(each.cost.size for each in done) - (len(done) - costly)),
            True: g.positive(bill.size - costly),
        }
        # A cost that not just any one mana pays can call for a filter of its own. Filters that tap soon run out.
        links = total(each.cost.size for each in done if not same((each.cost.size, each.cost.generic), (1, 1)))
        can_link = g.positive(bill.size + links - costly)
        moves = [
            each
            for each in mana_abilities.moves(g, player, None, purse, mana_abilities.sources_of(done))
            if room[_costs_mana(each)]
            or (can_link and _costs_mana(each) and t.TapSymbol() in each.source.ability.costs)
        ]
        if is_covered and g.engine.adds_only_riders(g, purse, held, done):
            moves = [move for move in moves if find(move.source.ability, t.IfSpent)]
        if len(done) > fewest and not any(map(_costs_mana, moves)):
            _earmarked(g, bill, mana_pools.less(held, kept), done)
        options: list[mana_abilities.Move | None] = [None] * is_covered
        options += [move for move in moves if move.rank is None or move.rank >= floor]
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
    purse: mana_abilities.Purse,
    done: list[mana_abilities.Activation],
) -> None:
    """Adds to `done`, for as long as the other costs can't be paid and an ability gives more to pay them with."""
    player = scope.controller
    if not others or not (aside.has_sources(g, player) or g.engine.mana_may_supply(g, others)):
        return

    def is_of_use(move: mana_abilities.Move) -> bool:
        def attempt(game: Game) -> bool:
            _take(game, player, purse, move)
            return entanglement.has_grown(game, before, entanglement.supplies(game, scope, others))

        return g.engine.mana_may_supply(g, others, move.source.ability) and any(lookahead.lines(g, attempt))

    while (before := entanglement.supplies(g, scope, others)) and not lookahead.feasible(g, finish):
        options = list(filter(is_of_use, mana_abilities.moves(g, player, None, purse, mana_abilities.sources_of(done))))
        if not options:
            return
        if len(done) >= mana_abilities.MOST_ACTIVATIONS:
            raise Undecided(f"paying a cost passed the limit of {mana_abilities.MOST_ACTIVATIONS} mana abilities")
        move = g.choose(player, "a further mana ability", "601.2g", options, lambda each: g.name_of(each.source.oid))
        *payers, own = _take(g, player, purse, move)
        done += [*payers, own._replace(enabling=True)]


def _has_one_to_spare(
    g: Game,
    bill: bills.Bill,
    purse: mana_abilities.Purse,
    done: list[mana_abilities.Activation],
    at_hand: mana_pools.Holdings,
    spent: mana_pools.Holdings,
    read: Callable[[mana_pools.Holdings], Hashable],
) -> bool:
    """Whether the bill could be paid without one of the activations, so that no card could tell."""
    reading = read(spent)
    for place, each in enumerate(done):
        gain = gain_of(each)
        later = [*(other.before for other in done[place + 1 :]), at_hand]
        if not each.enabling and all(_contains(g, mana, gain) for mana in later):
            for part in _parts(g, mana_pools.less(at_hand, gain), g.concrete(bill.size)):
                if g.branch(covers(mana_pools.funds(g, part, purse.action), bill)) and read(part) == reading:
                    return True
    return False


def name_the_convention(g: Game, unused: Callable[[], Iterable[list[t.Activated]]]) -> None:
    """If an ability was left unused, and a card could have noticed its use."""
    is_watched = entanglement.tapping_is_watched(g)
    if NO_NEEDLESS_MANA in g.setting.conventions or not (is_watched or entanglement.side_effects(g.vocabulary.nodes)):
        return
    if any(is_watched or entanglement.does_more(ability) for abilities in unused() for ability in abilities):
        g.assume(NO_NEEDLESS_MANA)


def pay(
    g: Game,
    scope: Scope,
    bill: bills.Bill,
    purse: mana_abilities.Purse,
    others: Sequence[t.Cost],
    finish: Callable[[Game], object],
) -> tuple[mana_pools.Holdings, list[mana_abilities.Activation]]:
    """Gives the mana spent and the abilities activated. `finish` pays the `others` of the costs."""
    player, action = scope.controller, purse.action
    is_free = isinstance(bill.size, int) and bill.size == 0
    if not is_free and (spent := g.engine.pay_openly(g, scope, bill, purse, others)) is not None:
        return spent, []
    if purse.only is None and not is_free:
        aside.including(g, of=player, has_rider=True)  # such mana is worth taking even where the pool would do
    bill, beyond = _split(g, player, bill, purse)
    kept = mana_pools.Holdings() if is_free else _kept_in_the_pool(g, player, bill, purse)
    done = mana_abilities.gather(g, player, _on_top_of(g, bill, kept, purse), purse)
    fewest = len(done)
    is_told = not is_free and (receipts.tells_mana_apart(g, action) or mana_pools.may_have_riders_for(g, action))
    if is_told:
        _tap_for_variety(g, player, bill, kept, purse, done)
    if not purse.busy:
        _tap_for_other_costs(g, scope, others, finish, purse, done)
        if purse.only is None and aside.has_sources(g, player):
            g.assume(NO_NEEDLESS_MANA)
        name_the_convention(
            g, lambda: mana_abilities.usable(g, player, purse, mana_abilities.sources_of(done)).values()
        )
    held = mana_pools.held(g, player)
    due = bill
    if len(done) > fewest:
        due = _earmarked(g, bill, mana_pools.less(held, kept), done)
        if not g.branch(covers(mana_pools.funds(g, held, action), _on_top_of(g, due, kept, purse))):
            raise DeadEnd
    spent = mana_pools.Holdings() if is_free else bills.spend(g, player, due, action)
    if purse.only and not _contains(g, mana_pools.held(g, player), kept):
        raise DeadEnd

    def read(mana: mana_pools.Holdings) -> Hashable:
        if not is_told:
            return None
        return receipts.as_cards_read_it(g, mana), frozenset(mana_pools.riders_for(g, mana, action))

    if len(done) > fewest and _has_one_to_spare(g, bill, purse, done, mana_pools.less(held, kept), spent, read):
        raise DeadEnd
    if g.positive(beyond):
        mana_abilities.gather(g, player, bills.Bill(beyond), purse._replace(only=()))
        spent = mana_pools.together(spent, bills.spend(g, player, bills.Bill(beyond), action))
    return spent, done
