"""Where phased-out permanents are kept, and the few ways in which rules reach them (702.26)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from apnap.game.core import aside
from apnap.game.core.marks import GameMark
from apnap.model.enums import Zone
from apnap.model.objects import Obj, Oid, Player

if TYPE_CHECKING:
    from apnap.game.game import Game

OUT = GameMark[tuple[tuple[Oid, "Absence"], ...]]("phased out", default=())


class Held(NamedTuple):
    """It phases in when this permanent leaves the battlefield (610.4)."""

    by: Oid
    comes_back_tapped: bool


# What a permanent waits for: a player's untap step, its holder's leaving or, if None, its host's phasing in.
Wait: TypeAlias = Player | Held | None


class Absence(NamedTuple):
    obj: Obj
    wait: Wait
    overdue: bool = False  # its player has left and their turn has gone by, so any untap step will do (702.26n)


def absentees(g: Game) -> dict[Oid, Absence]:
    return dict(OUT.of(g.state))


def keep(g: Game, absent: dict[Oid, Absence]) -> None:
    OUT.write(g.state, tuple(absent.items()))
    g.touch()


def is_out(g: Game, oid: Oid) -> bool:
    return oid in absentees(g)


def is_on_battlefield(g: Game, oid: Oid) -> bool:
    """For whatever asks if a permanent has left, which phasing out is not (702.26d)."""
    return g.in_zone(oid, Zone.BATTLEFIELD) or is_out(g, oid)


def all_permanents(g: Game, player: Player | None = None) -> list[Oid]:
    """Phased in or out: everyone's, or those of one controller. It is for what they remember, or for untapping, so
    none that is set aside is among them."""
    return [oid for oid in (*aside.present(g), *absentees(g)) if player is None or _is_theirs(g, player, oid)]


def _is_theirs(g: Game, player: Player, oid: Oid) -> bool:
    if g.exists(oid):
        return g.controls(player, oid)
    obj = as_it_is(g, oid)
    return (obj.holder or obj.controller) == player


def as_it_is(g: Game, oid: Oid) -> Obj:
    absence = None if g.exists(oid) else absentees(g).get(oid)
    return g.obj(oid) if absence is None else absence.obj


def amend(g: Game, oid: Oid, **fields: Any) -> None:
    """Changes what the game remembers of a permanent, phased in or out."""
    if g.exists(oid):
        g.update(oid, **fields)
    else:
        absent = absentees(g)
        keep(g, {**absent, oid: absent[oid]._replace(obj=absent[oid].obj._replace(**fields))})
