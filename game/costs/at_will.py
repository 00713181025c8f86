"""How a free player finds the mana for a bill: by any mana abilities, needed or not, in any order (601.2g, 605.3a)."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING

from apnap.constraints.costs import mana_suffices
from apnap.game.costs import bills, mana_abilities, mana_pools
from apnap.game.costs.mana_abilities import Activation, Move, Purse
from apnap.game.query.state_key import state_key
from apnap.model.errors import DeadEnd, Illegal, Undecided
from apnap.model.objects import Player

if TYPE_CHECKING:
    from apnap.game.game import Game

MOST_REPEATS = 12  # of abilities that do not use their source up, in one payment


def activate(
    g: Game, player: Player, purse: Purse, offered: Callable[[list[Move]], list[Move]], may_stop: Callable[[], bool]
) -> list[Activation]:
    """For as long as the player likes. To come back to an earlier state is no further way to pay."""
    done: list[Activation] = []
    floor: tuple[int, ...] = ()
    met: set[Hashable] = set()
    while moves := offered(mana_abilities.moves(g, player, None, purse, mana_abilities.sources_of(done))):
        options: list[Move | None] = [None] * may_stop()
        options += [move for move in moves if move.rank is None or move.rank >= floor]
        if not options:
            raise DeadEnd
        label = lambda move: g.name_of(move and move.source.oid)  # noqa: E731
        if (move := g.choose(player, "a mana ability to activate", "605.3a", options, label)) is None:
            break
        if not mana_abilities.is_used_up(move.source.ability):
            if (key := state_key(g)) in met:
                raise DeadEnd
            met.add(key)
            if len(met) > MOST_REPEATS:
                raise Undecided(f"a payment passed the limit of {MOST_REPEATS} mana abilities that can be repeated")
        floor = move.rank or ()
        try:
            done += mana_abilities.activate(g, player, move.source, purse, move.effect)
        except Illegal as error:
            raise DeadEnd from error
    return done


def pay(g: Game, player: Player, bill: bills.Bill, purse: Purse) -> tuple[mana_pools.Holdings, list[Activation]]:
    """Gives the mana spent and the abilities activated."""
    if (paid := g.engine.pay_at_will(g, player, bill, purse)) is not None:
        return paid
    done = activate(g, player, purse, list, lambda: g.allows(mana_suffices(player, bill, purse.action)))
    mana_abilities.require_enough(g, player, bill, purse)
    return bills.spend(g, player, bill, purse.action), done
