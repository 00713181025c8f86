"""`mana: enough`: a player is lent whatever mana a cost lacks, and what the cost does not take is given back.

The loan comes from no permanent and by no event, and lies in the pool only during the payment, which is otherwise the
usual one. Where a card can tell which mana was spent, every make-up of the loan is explored. No board says what the
sources of such mana would be, so a card that asks for those is refused.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope
from apnap.game.core.marks import PlayerMark
from apnap.game.costs import bills, mana_abilities, mana_pools
from apnap.game.costs.mana_pools import Holdings, Lot
from apnap.game.query import receipts
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.errors import Undecided, Unsupported
from apnap.model.events import Event
from apnap.model.mana import MANA_TYPES, NO_MANA, add_pools, pool_of
from apnap.model.node import descendants
from apnap.model.objects import Context, Player
from apnap.model.terms import Num, same, total

if TYPE_CHECKING:
    from apnap.game.game import Game

HAS_ENOUGH = PlayerMark[bool]("has enough mana", default=False)
CONVENTION = "`mana: enough` makes up just what each cost lacks, with mana from no permanent"
_MOST_TOLD_APART = 12  # generic mana in one cost; there are 6,188 ways to make up so much


def grant(g: Game, player: Player) -> None:
    HAS_ENOUGH.set(g, player, True)
    g.assume(CONVENTION)


def pays_any_x(g: Game, scope: Scope, parts: Sequence[t.Cost]) -> bool:
    """Whether nothing bounds an open X: it is paid in mana alone, and no card needs to know that mana one by one."""
    return (
        HAS_ENOUGH.of(g.side(scope.controller))
        and not any(t.X() in descendants(cost) for cost in parts if not isinstance(cost, t.ManaCost | t.Terms))
        and not receipts.tells_mana_apart(g, Event(EventKind.CAST, scope.source))
    )


@contextmanager
def lending(
    g: Game, player: Player, bill: bills.Bill, purse: mana_abilities.Purse, others: Sequence[t.Cost]
) -> Iterator[mana_abilities.Purse]:
    """Gives the purse to pay from."""
    if not HAS_ENOUGH.of(g.side(player)) or same(bill.size, 0):
        yield purse
        return
    if receipts.tells_mana_apart(g, purse.action):
        # The loan can be whatever a permanent could give, so only a rider or another cost could need one.
        if purse.only is None and not others and not mana_pools.may_have_riders_for(g, purse.action):
            purse = purse._replace(only=())
        loan = _any_make_up(g, player, bill, purse)
    else:
        loan = _lacking(g, player, bill, (0,) * 2 * bills.TYPES if purse.only else g.funds(player, purse.action))
    mana_pools.hold(g, player, mana_pools.together(mana_pools.held(g, player), loan))
    yield purse
    _give_back(g, player, loan)


def _above_zero(g: Game, amount: Num) -> Num:
    return amount if g.positive(amount) else 0


def _smaller(g: Game, one: Num, other: Num) -> Num:
    return one - _above_zero(g, one - other)


def _lacking(g: Game, player: Player, bill: bills.Bill, funds: mana_pools.Funds) -> Holdings:
    """No card can tell what stands for generic mana here, so that is colorless."""
    pool, snowy = funds[: bills.TYPES], funds[bills.TYPES :]
    typed = tuple(_above_zero(g, owed - held) for owed, held in zip(bill.typed, pool, strict=True))
    spare = add_pools(add_pools(pool, typed), bill.typed, -1)
    snow = 0
    if g.positive(bill.snow):
        snow = g.concrete(
            _above_zero(g, bill.snow - total(_smaller(g, *pair) for pair in zip(snowy, spare, strict=True)))
        )
    generic = _above_zero(g, bill.generic + bill.snow - snow - total(spare))
    lots = ((Lot("C", ("snow",), (), Context(None, player)), snow),) if snow else ()
    return Holdings(add_pools(typed, pool_of([("C", generic + snow)])), lots)


def _any_make_up(g: Game, player: Player, bill: bills.Bill, purse: mana_abilities.Purse) -> Holdings:
    assert purse.action is not None
    spell = g.name_of(purse.action.subject)
    if g.positive(bill.snow) or (receipts.asks_for_sources(g, purse.action) and not purse.only):
        raise Unsupported(
            f"`mana: enough` does not say where the mana for {spell} comes from, and a card asks;"
            " name its sources with `pay`, or list them in place of `enough`"
        )
    if g.positive(bill.generic - _MOST_TOLD_APART):
        raise Undecided(
            f"a card asks which mana pays for {spell}, and with `mana: enough` that may pass the limit of"
            f" {_MOST_TOLD_APART} generic mana; give `x`, or list the mana"
        )
    picks = itertools.combinations_with_replacement(MANA_TYPES, g.concrete(bill.generic))
    loans = [Holdings(add_pools(bill.typed, pool_of((kind, 1) for kind in pick))) for pick in picks]
    if purse.only == () and not g.positive(total(g.side(player).pool)):  # so the loan is just what is spent
        loans = list({receipts.as_cards_read_it(g, loan): loan for loan in loans}.values())
    return g.choose(player, f"the mana for {spell}", "601.2h", loans, lambda loan: mana_pools.spelt(loan.pool))


def _give_back(g: Game, player: Player, loan: Holdings) -> None:
    """The player's own mana counts as spent first."""
    held = mana_pools.held(g, player)
    lots = tuple((lot, min(count, dict(held.lots).get(lot, 0))) for lot, count in loan.lots)
    plain = tuple(_smaller(g, *pair) for pair in zip(_plain(loan), _plain(held), strict=True))
    left = mana_pools.less(held, Holdings(add_pools(plain, pool_of((lot.kind, count) for lot, count in lots)), lots))
    mana_pools.hold(g, player, Holdings() if same(left.pool, NO_MANA) else left)


def _plain(mana: Holdings) -> tuple[Num, ...]:
    return add_pools(mana.pool, pool_of((lot.kind, count) for lot, count in mana.lots), -1)
