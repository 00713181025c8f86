"""Choosing among objects and players. The engine says which of them are interchangeable, and one of those is tried."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, TypeVar

from apnap.game.core import offers
from apnap.game.core.veiled import VeiledCard
from apnap.model.explorer import CHANCE, Chooser, Explorer
from apnap.model.objects import Entity

if TYPE_CHECKING:
    from apnap.game.game import Game

_E = TypeVar("_E", bound=Entity)


def classes(g: Game, entities: Iterable[_E]) -> list[list[_E]]:
    return g.engine.classes(g, entities)


def distinct(g: Game, entities: Iterable[_E]) -> list[_E]:
    """One of each class."""
    return [group[0] for group in classes(g, entities)]


def choose_one(g: Game, chooser: Chooser, question: str, rule: str, entities: Iterable[_E]) -> _E:
    chosen = g.choose(chooser, question, rule, distinct(g, entities), g.name_of)
    g.pinned.add(chosen)
    return chosen


def share_out(explorer: Explorer, chooser: Chooser, parts: int, whole: int) -> list[int]:
    """Plain counts that make up the whole. The first line has it all in the first part."""
    counts: list[int] = []
    for _ in range(parts - 1):
        left = whole - sum(counts)
        counts.append(left - explorer.pick(chooser, [True] * (left + 1)))
    return [*counts, whole - sum(counts)]


def choose_some(
    g: Game,
    chooser: Chooser,
    question: str,
    rule: str,
    entities: Sequence[_E],
    least: int,
    most: int,
    groups: list[list[_E]] | None = None,
) -> tuple[_E, ...]:
    """A set of between `least` and `most` of the entities, of which there must be enough. `groups` are their
    classes, if those are known."""
    chosen: list[_E] = []
    left, open_choice = len(entities), False
    groups = (groups or classes(g, entities)) if least < left else [list(entities)]
    for group in groups:
        left -= len(group)
        counts = range(min(len(group), most - len(chosen)), max(0, least - len(chosen) - left) - 1, -1)
        open_choice |= len(counts) > 1
        if g.free and len(counts) > 1:
            offers.tell(g, offers.Options(question, rule, [(g.name_of(group[0]), count) for count in counts]))
        chosen += group[: counts[g.pick(chooser, [True] * len(counts))] if len(counts) > 1 else counts[0]]
    if open_choice or (len(chosen) < len(entities) and _any_veiled(g, chosen)):
        verb = "decides" if chooser is CHANCE else "chooses"
        g.note(f"{chooser} {verb} {question}: {g.names(chosen)}", rule, chooser)
    g.pinned.update(chosen)
    return tuple(chosen)


def _any_veiled(g: Game, chosen: Iterable[Entity]) -> bool:
    """Such a card was one of several options, though only it is tried."""
    return any(not isinstance(each, str) and type(g.obj(each).card) is VeiledCard for each in chosen)
