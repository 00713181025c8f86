"""Prepared permanents, and the copies of their prepare spells that wait in exile (722.3)."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from apnap.game.core import copiable, zones
from apnap.game.core.interpreter import statuses
from apnap.game.core.marks import ObjectMark
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import EventKind, Zone
from apnap.model.errors import Unsupported
from apnap.model.events import Event
from apnap.model.objects import Obj, Oid, Player

if TYPE_CHECKING:
    from apnap.game.game import Game

ON_ENTERING = "prepared"  # the tag of a move by which a permanent enters prepared
_PREPARED = ObjectMark[bool]("prepared", default=False)
PREPARER = ObjectMark[Oid | None]("the permanent whose prepare spell it is", default=None)


@statuses("prepared")
def is_prepared(g: Game, oid: Oid) -> bool:
    return _PREPARED.of(g.obj(oid))


@statuses("has_a_prepare_spell")
def _has_a_prepare_spell(g: Game, oid: Oid) -> bool:
    return copiable.copiable(g.obj(oid)).prepare_spell is not None


@cache
def _card_of(spell: t.Face) -> Card:
    return Card(spell.name, (spell,))


def _make_the_copy(g: Game, permanent: Oid) -> None:
    if (spell := copiable.copiable(g.obj(permanent)).prepare_spell) is not None:
        player = g.controller(permanent)
        copy = Obj(_card_of(spell), Zone.EXILE, player, player, g.new_stamp(), token=True)
        zones.add(g, g.new_id(), PREPARER.on(copy, permanent))


def prepare(g: Game, permanent: Oid) -> bool:
    """Says whether it could become so (722.3a)."""
    if is_prepared(g, permanent) or not _has_a_prepare_spell(g, permanent):
        return False
    g.note(f"{g.name_of(permanent)} becomes prepared", "722.3a")
    _PREPARED.set(g, permanent, True)
    _make_the_copy(g, permanent)
    return True


def unprepare(g: Game, permanent: Oid) -> None:
    g.note(f"{g.name_of(permanent)} is no longer prepared", "722.3b")
    _PREPARED.clear(g, permanent)


def spend(g: Game, card: Oid) -> None:
    """As the spell that this object became is cast (601.2i)."""
    if (permanent := PREPARER.of(g.obj(card))) and g.exists(permanent):
        unprepare(g, permanent)


def waiting_copy(g: Game, permanent: Oid) -> Oid | None:
    return next((oid for oid in g.zone(Zone.EXILE) if PREPARER.of(g.obj(oid)) == permanent), None)


def drop_copies(g: Game) -> None:
    """A copy lasts only while its permanent is there, and prepared (722.3c)."""
    for oid in g.state.zones[Zone.EXILE] if g.may_meet(t.Prepare) or g.may_meet(t.EntersPrepared) else ():
        if (permanent := PREPARER.of(g.obj(oid))) and not (g.exists(permanent) and is_prepared(g, permanent)):
            zones.remove(g, oid, g.snapshot(oid))


def refuse_to_part(g: Game, leavers: list[Player]) -> None:
    """By 800.4a a copy leaves the game with the player who made it, but by 722.3c it stays as its permanent does."""
    for copy in map(g.obj, g.state.zones[Zone.EXILE]):
        permanent = PREPARER.of(copy)
        if permanent and copy.owner in leavers and g.exists(permanent) and g.obj(permanent).owner not in leavers:
            raise Unsupported("a prepare spell whose maker leaves the game without its permanent is not modelled")


def renew_copies(g: Game, done: list[Event]) -> None:
    for event in done:
        oid = event.subject
        if event.kind == EventKind.PHASE_IN and isinstance(oid, Oid) and g.exists(oid) and is_prepared(g, oid):
            _make_the_copy(g, oid)
