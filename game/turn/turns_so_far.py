"""How many turns a player has begun, whether this one is extra, and who sits where.

A board gives only the turn's number and whose it is. The rest follows from those while turns have gone round in order.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core import seating
from apnap.game.core.interpreter import Scope, conditions, quantities, refs
from apnap.game.core.marks import GameMark
from apnap.game.turn.starting_player import NO_ODD_TURNS
from apnap.model import tree as t
from apnap.model.errors import Unsupported
from apnap.model.objects import Entity, Player

if TYPE_CHECKING:
    from apnap.game.game import Game

_OUT_OF_ORDER = GameMark[bool]("a turn was added or skipped", default=False)
_IS_EXTRA = GameMark[bool]("this is an extra turn", default=False)


def note_turn(g: Game, *, is_extra: bool, after_a_gap: bool) -> None:
    if (is_extra or after_a_gap) and g.may_meet(t.TurnsBegun):
        _OUT_OF_ORDER.set(g, True)
    if g.may_meet(t.InExtraTurn):
        _IS_EXTRA.set(g, is_extra)


def _turns_of(g: Game, player: Player) -> range:
    """Their numbers, up to this one."""
    numbers = (g.state.turn, g.state.player_count, g.seat(player), g.seat(g.state.active))
    known = [each for each in numbers if isinstance(each, int)]
    if len(known) < len(numbers) or _OUT_OF_ORDER.of(g.state) or len(g.players()) < known[1]:
        raise Unsupported("whose the earlier turns were is modelled only while known turns go round a full table")
    g.assume(NO_ODD_TURNS)
    turn, count, seat, active = known
    return range((turn - 1 + seat - active) % count + 1, turn + 1, count)


@quantities(t.TurnsBegun)
def _turns_begun(node: t.TurnsBegun, g: Game, scope: Scope) -> int:
    return len(_turns_of(g, scope.controller))


@conditions(t.InExtraTurn)
def _in_an_extra_turn(node: t.InExtraTurn, g: Game, scope: Scope) -> bool:
    return _IS_EXTRA.of(g.state)


@refs(t.ToYourRight)
def _to_your_right(ref: t.ToYourRight, g: Game, scope: Scope) -> tuple[Entity, ...]:
    """Turns pass to the left (103.1)."""
    return tuple(each for each in g.players() if seating.next_player(g, each) == scope.controller)
