"""The order of a library, as far as the rules fix it: piles from the top down, each in any order within itself."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

Pile: TypeAlias = dict[str, int]  # how many cards of each name


def in_piles(given: Iterable[str | Mapping[str, int]]) -> list[Pile]:
    """A name is a pile of one card. Neighbours that hold the same one name are joined."""
    piles: list[Pile] = []
    for item in given:
        pile = {item: 1} if isinstance(item, str) else {name: count for name, count in sorted(item.items()) if count}
        if len(pile) == 1 and piles and piles[-1].keys() == pile.keys():
            pile = dict(Counter(piles.pop()) + Counter(pile))
        if pile:
            piles.append(pile)
    return piles


def allows(legal: Sequence[Pile], found: Sequence[Pile]) -> bool:
    """Whether each order that `found` stands for is one that `legal` stands for."""
    parts: list[Pile] = []
    for pile in reversed(found):
        parts += [dict.fromkeys(pile, 1)] * sum(pile.values()) if len(pile) == 1 else [pile]
    for pile in legal:
        taken: Counter[str] = Counter()
        size = sum(pile.values())
        while parts and size > 0:
            size -= sum(parts[-1].values())
            taken.update(parts.pop())
        if taken != Counter(pile):
            return False
    return not parts


def cards_in(piles: Iterable[Pile]) -> Counter[str]:
    return sum(map(Counter, piles), Counter())


def in_words(piles: Iterable[Pile]) -> str:
    def spelt(pile: Pile) -> str:
        names = ", ".join(name if count == 1 else f"{count} {name}" for name, count in pile.items())
        return names if len(pile) == 1 else f"[in any order: {names}]"

    return ", ".join(map(spelt, piles))
