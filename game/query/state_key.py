"""When two states are the same: they differ only in the names of objects, and in what nothing can read.

That is how a loop is recognised (104.4b), and an outcome told from another. A likeness may be missed, which costs only
time. None may be claimed that is not there.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from itertools import compress
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from apnap.game.core import aside, phased_out
from apnap.game.query import history
from apnap.model.enums import Zone
from apnap.model.objects import Characteristics, Obj, Oid, Player, Stamp
from apnap.model.state import Pile

if TYPE_CHECKING:
    from apnap.game.game import Game


_STAMP = Obj._fields.index("stamp")
_BLANK = Obj(None, Zone.LIBRARY, "", "")
_LINKS = attrgetter("host", "context", "exiled_by", "marks", "chosen")
_NO_LINKS, _NO_STATUS = _LINKS(_BLANK), _BLANK[_STAMP + 1 :]
_AS_THEY_ARE = frozenset({type(None), bool, int, str})


def has_links(obj: Obj) -> bool:
    return bool(obj.host or obj.context or obj.exiled_by or obj.marks or obj.chosen)


def pile_number(g: Game, player: Player, oid: Oid) -> int:
    places = g.cache.get(("piles", player))
    if places is None:
        places = g.cache["piles", player] = g.engine.pile_numbers(player, g.side(player).library)
    return int(places.get(oid, -1))  # a token has no place


class _Renaming:
    """Numbers objects in the order in which they are first mentioned, and timestamps by their rank."""

    def __init__(self, g: Game) -> None:
        self.g = g
        self.codes = g.engine.codes
        self.numbers: dict[Oid, tuple[str, int]] = {}
        self.stamps: list[int] = []

    def code(self, value: Hashable) -> int:
        return self.codes.setdefault(value, len(self.codes))

    def shape(self, value: Any) -> Any:
        """With objects reduced to what they are. It only serves to put unordered things in a repeatable order."""
        if type(value) is Oid:
            known = value in self.g.state.objects or value in self.g.state.last_known
            return (self.g.obj(value).card, self.g.obj(value).alias) if known else None
        if isinstance(value, tuple):
            return tuple([self.shape(part) if type(part) is not Stamp else None for part in value])
        return value

    def in_order(self, values: Iterable[Any]) -> list[Any]:
        values = list(values)
        return values if len(values) < 2 else sorted(values, key=lambda value: self.code(self.shape(value)))

    def rename(self, value: Any) -> Any:
        if type(value) is Oid:
            return self.numbers.setdefault(value, ("#", len(self.numbers)))
        if not isinstance(value, tuple) or type(value) is Characteristics:
            return value
        if type(value) is Obj and not has_links(value):
            return self.of_plain(value)[0]
        return tuple([part if type(part) in _AS_THEY_ARE else self._renamed_part(part) for part in value])

    def _renamed_part(self, part: Any) -> Any:
        return None if type(part) is Stamp else self.rename(part)

    def of_plain(self, obj: Obj) -> tuple[int, bool]:
        """For an object that names no other: a code for all but its timestamp, and whether that matters."""
        return self.g.engine.object_key(obj, self._of_plain)

    def _of_plain(self, obj: Obj) -> tuple[int, bool]:
        return self.code(obj[:_STAMP] + obj[_STAMP + 1 :]), self.g.engine.stamp_matters(self.g, obj)

    def ranks(self) -> tuple[int, ...]:
        order = {stamp: rank for rank, stamp in enumerate(sorted(set(self.stamps)))}
        return tuple(map(order.__getitem__, self.stamps))


def _in_a_library(obj: Obj) -> Hashable:
    status = obj[_STAMP + 1 :]
    return obj.card if status == _NO_STATUS else (obj.card, status)


def _library_key(names: _Renaming, library: tuple[Pile, ...]) -> int:
    def work_out() -> int:
        objects = names.g.state.objects
        piles: list[Hashable] = []
        for pile in aside.with_ids(library):
            if len(pile.cards) == 1 and pile.arranger is None:
                piles.append(names.code(_in_a_library(objects[pile.cards[0]])))
                continue
            cards: list[int] = []
            for run in names.g.engine.copies(names.g, pile.cards):
                cards += [names.code(_in_a_library(objects[run[0]]))] * len(run)
            piles.append((tuple(sorted(cards)), pile.arranger))
        return names.code(tuple(piles))

    return names.g.engine.library_key(library, work_out)


def _stack_key(names: _Renaming) -> Hashable:
    objects = names.g.state.objects
    runs: list[list[Oid]] = []
    for oid in names.g.state.zones[Zone.STACK]:
        batch = objects[oid].batch
        if runs and batch is not None and objects[runs[-1][0]].batch == batch:
            runs[-1].append(oid)
        else:
            runs.append([oid])
    for run in runs:
        if len(run) > 1:
            run.sort(key=lambda oid: names.code(names.shape(objects[oid])))
    return tuple([names.rename(tuple(run)) for run in runs])


def _times_key(g: Game) -> Hashable:
    """No rule reads these counts, so they part two states only as far as a claim could tell."""
    enough = g.setting.timed
    return tuple(
        (kind, min(count, most) if isinstance(count, int) and (most := enough[kind]) is not None else count)
        for kind, count in g.state.times
    )


def state_key(g: Game) -> Hashable:
    """Equal for two states only if they differ in nothing but names of objects and orders that cannot matter.

    Who has priority is left out: a step of a scenario has it passed to whoever acts, so nothing later depends on it.
    """
    state, names = g.state, _Renaming(g)
    floating = names.in_order(state.floating)
    names.stamps += [each.stamp for each in floating if g.engine.effect_stamp_matters(each.effect)]
    recalled = tuple([each for each in state.history if history.can_be_asked_about(g, each.event)])
    parts = [
        _stack_key(names),
        names.rename(tuple(floating)),
        [names.rename(tuple(names.in_order(each))) for each in (state.waiting, state.delayed)],
        names.rename(recalled),  # in order, since a card may ask which spell was the second
        names.rename((state.combat, state.marks, tuple(sorted(state.aliases.items())))),
        [
            (player, _library_key(names, side.library), names.rename(side._replace(library=())))
            for player, side in sorted(state.sides.items())
        ],
    ]
    loose = [oid for name, zone in aside.zones(state).items() if name != Zone.STACK for oid in zone]
    objects = state.objects
    linked = compress(loose, map(_NO_LINKS.__ne__, map(_LINKS, map(objects.__getitem__, loose))))
    for oid in sorted(linked, key=lambda oid: names.code(names.shape(objects[oid]))):
        names.rename(oid)
    described, of_plain = _describe_numbered(names), names.of_plain
    plain = sorted([(*of_plain(obj := objects[oid]), obj.stamp) for oid in loose if oid not in names.numbers])
    names.stamps += [stamp for _, matters, stamp in plain if matters]
    return (
        (state.active, state.turn, state.step, state.over, state.drawn, state.trigger_counts, state.ways),
        _times_key(g) if state.times else (),
        (state.entering, state.foreseen),  # only in the midst of an event are there any
        tuple([tuple(part) if isinstance(part, list) else part for part in parts]),
        described,
        names.ranks(),
        tuple([code for code, _, _ in plain]),
    )


def _describe_numbered(names: _Renaming) -> Hashable:
    """Each numbered object, or what is last known of it. Describing one may number more."""
    g, state = names.g, names.g.state
    described: list[Hashable] = []
    while len(described) < len(names.numbers):
        for oid in list(names.numbers)[len(described) :]:
            obj = state.objects.get(oid)
            if obj is None:
                if state.marks and phased_out.is_out(g, oid) and g.engine.stamp_matters(g, g.obj(oid)):
                    names.stamps.append(g.obj(oid).stamp)
                described.append(names.code(names.rename(state.last_known.get(oid))))
                continue
            if g.engine.stamp_matters(g, obj):
                names.stamps.append(obj.stamp)
            place = pile_number(g, obj.owner, oid) if obj.zone == Zone.LIBRARY else None
            described.append(names.code((names.rename(obj), place)))
    return tuple(described)
