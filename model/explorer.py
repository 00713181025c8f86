"""How rule code forks. The game reads straight down; an explorer runs it again for every other answer."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from enum import Enum, StrEnum
from typing import Any, Final, NamedTuple, Protocol, TypeAlias, TypeVar

from apnap.model.objects import Player
from apnap.model.terms import IntTerm, Num, Truth

_T = TypeVar("_T")


class Chance(StrEnum):
    """Makes the choices that no player makes: coins, dice and shuffles."""

    CHANCE = "chance"


class Rules(Enum):
    """Stands where there is no choice: the rules allow one option, though which may depend on the board."""

    RULES = "the rules"


CHANCE: Final = Chance.CHANCE
RULES_ALONE: Final = Rules.RULES
Chooser: TypeAlias = Player | Chance


class Note(NamedTuple):
    """One line in the story of a line of play. A choice has a `chooser`, who is "chance" for a random one."""

    text: str
    rule: str
    chooser: Player | None = None


class Explorer(Protocol):
    """Rule code must be deterministic: given the same answers, it asks the same questions."""

    def pick(self, chooser: Chooser | Rules, guards: Sequence[Truth]) -> int:
        """The index of one option whose guard can hold, which is assumed from then on. Every such option is
        explored. Raises `Stuck` if some board that gets here has none."""

    def branch(self, condition: Truth) -> bool:
        """The value of a condition. If it depends on the board, both are explored."""

    def concrete(self, value: Num) -> int:
        """The value of a number. If it depends on the board, each is explored, up to a limit."""

    def valid(self, condition: Truth) -> bool:
        """Whether the condition holds on every board that gets here. It never forks."""

    def fresh(self, chooser: Chooser, name: str, allowed: Callable[[IntTerm], Truth]) -> Num:
        """A number that is chosen among those allowed, as a choice variable. Raises `DeadEnd` if none is."""

    def shares(self, chooser: Chooser, names: Sequence[str], whole: int) -> Sequence[Num]:
        """A count for each name, which together make up the whole. They may be choice variables."""

    def recall(self, work_out: Callable[[], _T]) -> _T:
        """The result of costly work that changes nothing. A run that repeats an earlier one may be spared it."""

    def junction(self) -> Callable[[Callable[[], Hashable]], None]:
        """Runs that part after this point may meet again. Each calls the result with a way to work out a key, which
        must hold all that it has come to. That raises `DeadEnd` if another has gone on from an equal key."""

    def note(self, note: Note) -> None:
        """Adds to the story."""

    def observe(self, kind: str, detail: Any) -> None:
        """Reports something that does not affect play, for encodings, graphs and sweeps."""
