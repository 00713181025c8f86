"""Paying with any number of like sources of mana.

Where each source only taps to add fixed mana, and nothing watches that, a way to pay is told by how many of each class
make each yield. It is one of those that the reference finds just if it meets the bill, and would not with one fewer.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from apnap.constraints.costs import covers
from apnap.game.core.herds import Scatter
from apnap.game.costs import bills, entanglement, mana_abilities, mana_pools
from apnap.game.events import happening
from apnap.game.query import receipts
from apnap.game.shortcuts.paying.written_mana import written_yields
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.errors import DeadEnd
from apnap.model.events import Event
from apnap.model.mana import Pool, add_pools, pool_of
from apnap.model.objects import Oid, Player
from apnap.model.terms import Num, all_of, le, not_, or_, same, total
from apnap.verify.shortcuts.herds import members

if TYPE_CHECKING:
    from apnap.game.game import Game

_PAYING = frozenset({EventKind.TAP, EventKind.MANA, EventKind.ACTIVATE})


def _yields(g: Game, oid: Oid, abilities: list[t.Activated]) -> list[Pool]:
    found: list[str] = []
    for ability in abilities:
        written = written_yields(ability.effect)
        is_plain = ability == t.Activated((t.TapSymbol(),), ability.effect) and g.in_zone(oid, Zone.BATTLEFIELD)
        if not written or not is_plain or mana_pools.origins_of(g, oid):
            raise Scatter(f"{g.name_of(oid)} is no plain source of mana, and there may be any number of sources")
        found += written
    return [pool_of((kind, 1) for kind in mana) for mana in dict.fromkeys(found)]


def _is_noticed(g: Game, player: Player, bill: bills.Bill, purse: mana_abilities.Purse) -> bool:
    is_watched = entanglement.tapping_is_watched(g) or not _PAYING.isdisjoint(g.vocabulary.events)
    is_special = mana_pools.held(g, player).lots or receipts.reads_mana(g) or g.positive(bill.snow)
    return bool(is_watched or is_special or purse.only is not None or g.setting.dropped)


def _with(pool: Pool, mana: Pool, count: Num) -> Pool:
    return add_pools(pool, tuple(each * count for each in mana))


def _require_enough(
    g: Game, player: Player, bill: bills.Bill, purse: mana_abilities.Purse, ways: list[tuple[Oid, Pool]]
) -> None:
    """So that the refusal names its rule. No way to pay has more of a type, or more in all, than is tried here."""
    richest, held = g.fork(), g.side(player).pool
    for oid, mana in ways:
        richest.update_side(player, pool=_with(richest.side(player).pool, mana, members.size(g, oid)))
    mana_abilities.require_enough(richest, player, bill, purse)
    largest = dict(sorted(ways, key=lambda way: cast("int", total(way[1]))))
    for oid, mana in largest.items():
        held = _with(held, mana, members.size(g, oid))
    richest.update_side(player, pool=held)
    mana_abilities.require_enough(richest, player, bills.Bill(bill.size), purse)


def _shortfall(g: Game, pool: Pool, bill: bills.Bill, mana: Pool) -> Num:
    """The only number of these single mana of which none is needless, if they complete the payment."""
    of_its_type = total((due - held) * each for due, held, each in zip(bill.typed, pool, mana, strict=True))
    most = of_its_type if g.positive(of_its_type - (bill.size - total(pool))) else bill.size - total(pool)
    return most if g.positive(most) else 0


def pay(
    g: Game, player: Player, bill: bills.Bill, purse: mana_abilities.Purse, ready: dict[Oid, list[t.Activated]]
) -> None:
    """Leaves the pool covering the bill, or drops the line."""
    if _is_noticed(g, player, bill, purse):
        raise Scatter("a card could tell which of any number of sources of mana are used")
    members.pass_over(g, *_PAYING)
    ways = [(oid, mana) for oid, abilities in ready.items() for mana in _yields(g, oid, abilities)]
    _require_enough(g, player, bill, purse, ways)
    pool, tapping, made = g.side(player).pool, dict[Oid, Num](), list[tuple[Pool, Num]]()
    for way in ways:
        oid, mana = way
        if way is ways[-1] and same(total(mana), 1):
            count = _shortfall(g, pool, bill, mana)
        else:
            left = members.size(g, oid) - tapping.get(oid, 0)
            count = members.some_of(g, player, "sources", bill.size if isinstance(bill.size, int) else left)
        tapping[oid] = tapping.get(oid, 0) + count
        if not g.branch(le(tapping[oid], members.size(g, oid))):
            raise DeadEnd
        made.append((mana, count))
        pool = _with(pool, mana, count)
    needed = (or_(le(count, 0), not_(covers(add_pools(pool, mana, -1), bill))) for mana, count in made)
    if not g.branch(all_of([covers(pool, bill), *needed])):
        raise DeadEnd
    tapped = [members.split(g, oid, count) for oid, count in tapping.items() if g.positive(count)]
    happening.happen(g, [Event(EventKind.TAP, oid, player) for oid in tapped])
    g.update_side(player, pool=pool)
    g.note(f"{player} taps sources of mana", "601.2g")
