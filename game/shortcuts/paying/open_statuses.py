"""A status that a payment left open is forgotten once nothing holds it, and is not read just to be undone.

To untap a permanent that is untapped already changes nothing, so where nothing can watch, replace, limit or decline an
untapping, all ways to have paid end alike in the untap step. And what no object, present or past, refers to any more
cannot be read: the ways that differ only in that are one.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from apnap.game.core import aside, open_status, phased_out
from apnap.game.reference import Reference
from apnap.game.shortcuts.paying.nearby import nearby
from apnap.game.vocabulary import Vocabulary
from apnap.model import tree as t
from apnap.model.diagrams import Variable
from apnap.model.enums import EventKind
from apnap.model.objects import Characteristics, Obj, Oid
from apnap.model.state import Ways

if TYPE_CHECKING:
    from apnap.game.game import Game


@lru_cache(maxsize=256)
def _untapping_is_noticed(words: Vocabulary) -> bool:
    """A prohibition is no matter: a permanent that it applies to keeps its status, whichever that is."""
    watchers = {kind for kind, event in words.watched if event == EventKind.UNTAP} - {t.Forbid}
    is_recalled = any(when.kind == EventKind.UNTAP for when in words.recalled)
    return bool(watchers) or is_recalled or not words.kinds.isdisjoint((t.MayStayTapped, t.UntapLimit))


def _statuses_in(values: Iterable[Any]) -> Iterator[Any]:
    for value in values:
        if isinstance(value, Obj):
            yield value.tapped
        elif isinstance(value, tuple) and not isinstance(value, Characteristics):
            yield from _statuses_in(value)


def _held(g: Game) -> frozenset[Variable]:
    """One that was missed here would be refused when read."""
    state = g.state
    present = [state.objects[oid].tapped for oid in aside.present(g)]
    past = _statuses_in([*state.last_known.values(), *(each.objects for each in state.history), state.marks])
    return frozenset(each.variable for each in (*present, *past) if isinstance(each, open_status.Open))


def _write_back(g: Game) -> None:
    findings, state = g.findings, g.state
    if not findings.start or findings.ways is not findings.start.diagram:
        forced = findings.ways.forced()
        for oid in open_status.on_battlefield(g):
            if (variable := open_status.variable_of(g, oid)) in forced:
                g.update(oid, tapped=forced[variable])
    held = _held(g) & findings.variables
    ways = findings.ways if held == findings.variables else findings.ways.forgetting(findings.variables - held)
    state.ways = Ways(ways, held) if held else None


def _read_the_absent(g: Game) -> None:
    absent = phased_out.absentees(g)
    for oid, each in absent.items():
        if open_status.is_open(each.obj.tapped):
            absent[oid] = each._replace(obj=each.obj._replace(tapped=g.tapped(oid)))
            known = g.state.last_known[oid]
            g.state.last_known[oid] = known._replace(obj=known.obj._replace(tapped=absent[oid].obj.tapped))
            phased_out.keep(g, absent)


class OpenStatuses(Reference):
    def regroup(self, g: Game) -> None:
        if g.findings.variables:
            _write_back(g)
        super().regroup(g)

    def is_worth_untapping(self, g: Game, oid: Oid) -> bool:
        obj = g.obj(oid)  # a counter may take the place of untapping (122.1d)
        is_idle = open_status.is_open(obj.tapped) and not obj.counters and not _untapping_is_noticed(nearby(g))
        return is_idle or g.tapped(oid)

    def choose_at_last(self, g: Game) -> None:
        if g.findings.variables:
            for oid in open_status.on_battlefield(g):
                open_status.tapped(g, oid)
            _read_the_absent(g)
            _write_back(g)
        super().choose_at_last(g)
