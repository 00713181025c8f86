"""The colours and the mana cost of a card that stands for every card of some kind.

They take the place of a string and a tuple, but are neither, so a use that was not foreseen is an error and never a
wrong proof.
"""

from __future__ import annotations

import weakref
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, NoReturn

from apnap.model.errors import Unsupported
from apnap.model.terms import Num, Truth

if TYPE_CHECKING:
    from apnap.model.explorer import Explorer


class UnknownColors:
    """Play forks on a colour when it is first looked at. Nothing that is cached across lines may look."""

    def __init__(self, colors: Mapping[str, Truth], explorer: Explorer) -> None:
        self._colors = colors
        self._explorer: Explorer = weakref.proxy(explorer)  # a face lasts as long as the process, and a search must not

    def __contains__(self, color: str) -> bool:
        return self._explorer.branch(self._colors.get(color, False)) if len(color) == 1 else color in str(self)

    def __iter__(self) -> Iterator[str]:
        return (color for color in self._colors if color in self)

    def __str__(self) -> str:
        return "".join(iter(self))

    def __repr__(self) -> str:
        return "<any colours>"

    def __len__(self) -> int:
        return len(str(self))

    def __add__(self, other: str) -> str:
        return str(self) + other

    def __eq__(self, other: object) -> bool:
        return str(self) == other if isinstance(other, str) else self is other

    def __hash__(self) -> int:
        return id(self)


class UnknownCost:
    """Only its mana value can be read, in which an X counts as 0."""

    def __init__(self, owner: str, mana_value: Num) -> None:
        self._owner = owner
        self.mana_value = mana_value

    def __contains__(self, symbol: str) -> bool:
        return False if symbol == "X" else self.__iter__()

    def __iter__(self) -> NoReturn:
        raise Unsupported(f"the mana cost of {self._owner} is needed, and only its mana value is modelled")
