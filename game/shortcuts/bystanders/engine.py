"""The layers of a game that has bystanders."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, cast

from apnap.game.core import aside
from apnap.game.layers.system import Layered
from apnap.game.shortcuts.at_rest import AtRest
from apnap.game.shortcuts.bystanders import favours, texts
from apnap.game.shortcuts.bystanders.crowd import Bystander, Crowd
from apnap.game.shortcuts.bystanders.groups import Look
from apnap.game.shortcuts.layers.layer_cache import modifying
from apnap.game.vocabulary import Vocabulary
from apnap.model import footprints
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import Zone
from apnap.model.facets import Facet
from apnap.model.objects import Characteristics, Entity, Oid, Player

if TYPE_CHECKING:
    from apnap.game.core.interpreter import Scope
    from apnap.game.game import Game


def _look(g: Game, oid: Oid) -> Look:
    chars, obj = g.chars(oid), g.state.objects[oid]
    name = chars.name if "legendary" in chars.types else ""
    return Look(g.controller(oid), chars.types, chars.colors, obj.token, obj.commander, name)


@lru_cache(maxsize=4096)
def _read_in_the_layers(faces: tuple[t.Face, ...]) -> Facet:
    return footprints.union(map(footprints.reads, modifying(faces)))


class Bystanders(AtRest):
    def __init__(self, cards: frozenset[Card], vocabulary: Vocabulary) -> None:
        super().__init__(cards, vocabulary)
        self._in_the_game = cards
        self._crowds: dict[tuple[Player, ...], Crowd] = {}

    @cached_property
    def _read(self) -> Facet:
        return footprints.union({_read_in_the_layers(card.faces) for card in self._in_the_game})

    def crowd(self, members: Sequence[Bystander], players: tuple[Player, ...]) -> Crowd:
        if players not in self._crowds:
            additions = [each for card in self._in_the_game for each in texts.additions_by(card.faces)]
            crowd = Crowd(members, players, additions, self._read)
            crowd.call_rival_legends()
            self._crowds[players], self.fewest_revised = crowd, 0
        return self._crowds[players]

    def modified(self, g: Game, scope: Scope, modify: t.Modify) -> tuple[Oid, ...]:
        if not self._crowds or not texts.is_mild(modify):
            return super().modified(g, scope, modify)
        present, tests = list[Entity](aside.present(g)), texts.among_permanents(modify.what)
        found = [oid for test in tests for oid in self.fitting(g, scope, present, test)]
        return cast("tuple[Oid, ...]", tuple(dict.fromkeys(found)))

    def layers(self, g: Game) -> Layered:
        former, layered = g.former, super().layers(g)
        if not self._crowds:
            return layered
        record = layered.record
        if record.pending is None:
            try:
                record.pending = _with_holes(g, former.record.pending if former else None, record.dirty)
            except BaseException:
                g.layered = None  # or it would pass for the whole truth
                raise
        if record.pending:
            layered = g.layered = layered.copy()
            layered.record = record
            layered.chars.update(record.pending)
        return layered


def _with_holes(
    g: Game, before: dict[Oid, Characteristics] | None, dirty: set[Oid] | None
) -> dict[Oid, Characteristics]:
    """The permanents that have any. One that a revision of the layers has passed over has those that it had."""
    asked = {*aside.present(g), *filter(None, [g.state.foreseen])}
    found = {}
    if before is not None and dirty is not None:
        found = {oid: chars for oid, chars in before.items() if oid not in dirty}
        asked &= dirty
    looks = {oid: _look(g, oid) for oid in asked}
    known = cast("Crowd", aside.absentees(g)).meet(set(looks.values()))
    return found | {oid: favours.with_holes(g.chars(oid), each) for oid, look in looks.items() if (each := known[look])}


def set_aside(members: Sequence[Bystander], g: Game, players: tuple[Player, ...]) -> None:
    """On an empty battlefield. `players` are those of the board's sides."""
    if not isinstance(g.engine, Bystanders):
        raise aside.Needed
    g.state.zones[Zone.BATTLEFIELD] = cast("Any", aside.Partial((), g.engine.crowd(members, players)))
    g.touch()
