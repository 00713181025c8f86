"""Amounts of mana that are owed, and paying them from a pool."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache, reduce
from typing import TYPE_CHECKING, NamedTuple

from apnap.constraints.costs import covers
from apnap.game.costs import mana_pools
from apnap.model.errors import DeadEnd, Unsupported
from apnap.model.events import Event
from apnap.model.mana import MANA_TYPES, NO_MANA, Pool, add_pools, pool_of
from apnap.model.objects import Player
from apnap.model.terms import Num, and_, ge, le, same, total

if TYPE_CHECKING:
    from apnap.game.game import Game


TYPES = len(MANA_TYPES)


class Bill(NamedTuple):
    generic: Num = 0
    typed: Pool = NO_MANA
    life: Num = 0  # for Phyrexian symbols
    snow: Num = 0

    def plus(self, other: Bill) -> Bill:
        typed = add_pools(self.typed, other.typed)
        return Bill(self.generic + other.generic, typed, self.life + other.life, self.snow + other.snow)

    @property
    def size(self) -> Num:
        return sum(self.typed, self.generic) + self.snow


def spelt(bill: Bill) -> str:
    return f"{bill.generic} generic and {mana_pools.spelt(bill.typed)}"


def _one_way(half: str, count: Num, x: Num) -> Bill:
    if half.isdigit() or half == "X":
        return Bill(generic=(x if half == "X" else int(half)) * count)
    if half == "P":
        return Bill(life=2 * count)
    if half == "S":
        return Bill(snow=count)
    if half not in tuple(MANA_TYPES):
        raise Unsupported(f"the mana symbol {{{half}}} is not modelled")
    return Bill(typed=pool_of([(half, count)]))


@lru_cache(maxsize=4096)
def _without_a_choice(symbols: tuple[str, ...]) -> Bill | None:
    if any("/" in symbol or symbol == "X" for symbol in symbols):
        return None
    return reduce(Bill.plus, (_one_way(symbol, 1, 0) for symbol in symbols), Bill())


def announce(g: Game, player: Player, symbols: tuple[str, ...], x: Num, times: Num = 1) -> Bill:
    """The player says how each hybrid and Phyrexian symbol will be paid (601.2b)."""
    if same(times, 1) and (fixed := _without_a_choice(symbols)):
        return fixed
    bill = Bill()
    for symbol, count in Counter(symbols).items():
        *halves, last = symbol.split("/")
        left = count * times
        for half in halves:
            shares = range(g.concrete(left), -1, -1)
            share = g.choose(player, f"how many {{{symbol}}} to pay as {{{half}}}", "601.2b", shares)
            bill, left = bill.plus(_one_way(half, share, x)), left - share
        bill = bill.plus(_one_way(last, left, x))
    return bill


def paid_so_far(funds: tuple[int, ...], generic: int, typed: tuple[int, ...], snow: int) -> int:
    """How much of a bill the funds could pay."""
    matched = sum(map(min, funds, typed))
    if snow:
        matched += min(snow, sum(max(0, min(funds[TYPES + n], funds[n] - typed[n])) for n in range(TYPES)))
    return matched + min(generic, sum(funds[:TYPES]) - matched)


def _share(g: Game, player: Player, kind: str, held: Num, owed: Num, elsewhere: Num) -> Num:
    """How much of the generic part is paid with one type, given how much the later types could pay."""
    low = owed - elsewhere if g.positive(owed - elsewhere) else 0
    high = owed if g.positive(held - owed) else held
    if not g.positive(high - low):
        return low
    if isinstance(low, int) and isinstance(high, int):
        return g.choose(player, f"how much {{{kind}}} to spend on generic mana", "601.2h", range(high, low - 1, -1))
    return g.fresh(player, f"spent {kind}", lambda share: and_(ge(share, low), le(share, high)))


def spend(g: Game, player: Player, bill: Bill, action: Event | None) -> mana_pools.Holdings:
    """Pays a bill that the pool covers, and gives what was spent. Only a dropped rule lets any other come so far."""
    funds = g.funds(player, action)
    if g.setting.dropped and not g.branch(covers(funds, bill)):
        return mana_pools.Holdings()
    spare = add_pools(funds[:TYPES], bill.typed, -1)
    amounts, owed = list(bill.typed), bill.generic + bill.snow
    for place, kind in enumerate(MANA_TYPES):
        if not (isinstance(spare[place], int) and spare[place] == 0):
            share = _share(g, player, kind, spare[place], owed, total(spare[place + 1 :]))
            amounts[place], owed = amounts[place] + share, owed - share
    spent = mana_pools.take(g, player, tuple(amounts), action)
    if g.positive(bill.snow) and not g.branch(covers(mana_pools.funds(g, spent, action), bill)):
        raise DeadEnd
    return spent
