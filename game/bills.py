"""Amounts of mana that are owed, and paying them from a pool."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from apnap.model.errors import Unsupported
from apnap.model.mana import MANA_TYPES, NO_MANA, Pool, add_pools, pool_of
from apnap.model.objects import Player
from apnap.model.terms import Num, Truth, all_of, and_, ge, le, total

if TYPE_CHECKING:
    from apnap.game.game import Game


class Bill(NamedTuple):
    generic: Num = 0
    typed: Pool = NO_MANA
    life: Num = 0  # for Phyrexian symbols

    def plus(self, other: Bill) -> Bill:
        return Bill(self.generic + other.generic, add_pools(self.typed, other.typed), self.life + other.life)

    @property
    def size(self) -> Num:
        return self.generic + total(self.typed)


def _one_way(half: str, count: Num, x: Num) -> Bill:
    if half.isdigit() or half == "X":
        return Bill(generic=(x if half == "X" else int(half)) * count)
    if half == "P":
        return Bill(life=2 * count)
    if half not in tuple(MANA_TYPES):
        raise Unsupported(f"the mana symbol {{{half}}} is not modelled")
    return Bill(typed=pool_of([(half, count)]))


def announce(g: Game, player: Player, symbols: Iterable[str], x: Num, times: Num = 1) -> Bill:
    """The player says how each hybrid and Phyrexian symbol will be paid (601.2b)."""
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


def covers(pool: Pool, bill: Bill) -> Truth:
    enough_of_each = all_of(ge(held, owed) for held, owed in zip(pool, bill.typed, strict=True))
    return enough_of_each is not False and and_(enough_of_each, ge(total(pool), bill.size))


def paid_so_far(pool: tuple[int, ...], generic: int, typed: tuple[int, ...]) -> int:
    """How much of a bill the pool could pay."""
    matched = sum(map(min, pool, typed))
    return matched + min(generic, sum(pool) - matched)


def _share(g: Game, player: Player, kind: str, held: Num, owed: Num, elsewhere: Num) -> Num:
    """How much of the generic part is paid with one type, given how much the later types could pay."""
    low = owed - elsewhere if g.positive(owed - elsewhere) else 0
    high = owed if g.positive(held - owed) else held
    if not g.positive(high - low):
        return low
    if isinstance(low, int) and isinstance(high, int):
        return g.choose(player, f"how much {{{kind}}} to spend on generic mana", "601.2h", range(high, low - 1, -1))
    return g.explorer.fresh(f"spent {kind}", lambda share: and_(ge(share, low), le(share, high)))


def spend(g: Game, player: Player, bill: Bill) -> Pool:
    """Pays a bill that the pool covers, and gives what was spent."""
    before = g.side(player).pool
    pool = list(add_pools(before, bill.typed, -1))
    owed = bill.generic
    for place, kind in enumerate(MANA_TYPES):
        if not (isinstance(pool[place], int) and pool[place] == 0):
            share = _share(g, player, kind, pool[place], owed, total(pool[place + 1 :]))
            pool[place], owed = pool[place] - share, owed - share
    g.update_side(player, pool=tuple(pool))
    return add_pools(before, tuple(pool), -1)
