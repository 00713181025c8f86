"""What a point of the game is worth to the claimant, and how that follows from what its options are worth."""

from __future__ import annotations

from collections.abc import Callable, Collection
from enum import Enum

from apnap.model.errors import Undecided
from apnap.model.explorer import CHANCE, RULES_ALONE, Chooser, Rules
from apnap.model.objects import Player


class Value(Enum):
    WIN = "every line ends with the claim true, and there is one"
    EMPTY = "every line is dropped at a step that is not the claimant's"
    LOSS = "the claim can be made to fail"
    UNKNOWN = "a line that matters was not followed to its end"
    VOID = "it is no legal option"


_FOR_THE_CLAIMANT = (Value.WIN, Value.UNKNOWN, Value.EMPTY, Value.LOSS, Value.VOID)
_FOR_THE_OTHERS = (Value.LOSS, Value.UNKNOWN, Value.WIN, Value.EMPTY, Value.VOID)


def combined(options: Collection[Value], *, is_mine: bool) -> Value:
    return next(value for value in (_FOR_THE_CLAIMANT if is_mine else _FOR_THE_OTHERS) if value in options)


def of_a_dropped_line(claimant: Player, actors: frozenset[Player]) -> Value:
    """No way to take a step of the scenario is legal."""
    return Value.EMPTY if claimant not in actors else Value.LOSS if len(actors) == 1 else Value.UNKNOWN


def of_an_illegal_option(claimant: Player, chooser: Chooser | Rules, actors: Callable[[], frozenset[Player]]) -> Value:
    """Of one whose siblings are not all illegal.

    A player's own illegal attempt is no option, and no escape. But where the other side or chance makes an action
    illegal after it was begun, as by refusing to assist, it is reversed (733.1): that is no win for whoever began it.
    """
    acting = actors()
    if chooser in (CHANCE, RULES_ALONE):
        return Value.VOID if acting and claimant not in acting else Value.UNKNOWN
    is_own = all((actor == claimant) == (chooser == claimant) for actor in acting)
    return Value.VOID if is_own else Value.UNKNOWN


def unclear(*, is_dropped: bool) -> Undecided:
    if is_dropped:
        return Undecided("a step that cannot be taken could be the claimant's or another player's; give `by`")
    return Undecided("whether an action can be completed depends on chance, or on another player, once it has begun")
