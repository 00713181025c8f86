"""Phasing (702.26). A phased-out permanent is treated as though it did not exist, so it is kept out of the state's
objects, as last known information to which a mark of the game points."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from apnap.game import combat, happening, references, statics, zones
from apnap.game.interpreter import Scope, effects
from apnap.model import tree as t
from apnap.model.events import Event
from apnap.model.objects import Oid, Player, with_entry
from apnap.model.tree.turns import PhaseOut, Phasing

if TYPE_CHECKING:
    from apnap.game.game import Game

_OUT = "phased out"


class Held(NamedTuple):
    """It phases in when this permanent leaves the battlefield (610.4)."""

    by: Oid
    comes_back_tapped: bool


# What a permanent waits for: a player's untap step, its holder's leaving or, if None, its host's phasing in.
Wait: TypeAlias = Player | Held | None


def _absent(g: Game) -> dict[Oid, Wait]:
    return dict(dict(g.state.marks).get(_OUT, ())) if g.state.marks else {}


def is_out(g: Game, oid: Oid) -> bool:
    return oid in _absent(g) and g.in_game(g.obj(oid).owner)


def _with_attachments(g: Game, hosts: Sequence[Oid], among: Sequence[Oid]) -> list[Oid]:
    found = list(hosts)
    for host in found:
        found += [oid for oid in among if g.obj(oid).host == host and oid not in found]
    return found


def _phase(g: Game, out: Sequence[Oid], back: Sequence[Oid], held: Held | None = None) -> None:
    absent = _absent(g)
    leaving = _with_attachments(g, out, g.zone("battlefield"))
    returning = _with_attachments(g, back, [oid for oid, player in absent.items() if player is None])
    if not leaving and not returning:
        return
    before = g.fork()
    for oid, known in [(oid, g.snapshot(oid)) for oid in leaving]:
        g.note(f"{g.name_of(oid)} phases out", "702.26b")
        combat.remove(g, oid)
        absent[oid] = None if known.obj.host in leaving else held or known.controller  # 702.26h
        zones.remove(g, oid, known)
    tapping = [oid for oid in back if isinstance(wait := absent[oid], tuple) and wait.comes_back_tapped]
    absent = {oid: player for oid, player in absent.items() if oid not in returning}
    returning = [oid for oid in returning if g.in_game(g.obj(oid).owner)]  # 702.26k
    for oid in returning:
        g.note(f"{g.name_of(oid)} phases in", "702.26c")
        zones.add(g, oid, g.state.last_known.pop(oid).obj)
    g.state.marks = with_entry(g.state.marks, _OUT, tuple(absent.items()) or None)
    g.touch()
    events = [Event("phase_out", oid, before.controller(oid)) for oid in leaving]
    happening.announce(g, events + [Event("phase_in", oid, g.controller(oid)) for oid in returning], before)
    happening.happen(
        g, [Event("tap", oid, g.controller(oid)) for oid in tapping if g.exists(oid) and not g.tapped(oid)]
    )


def release(g: Game) -> None:
    """Phases in what was held by a permanent that has left."""
    waits = [(oid, wait) for oid, wait in _absent(g).items() if isinstance(wait, Held)]
    if back := [oid for oid, wait in waits if not g.exists(wait.by) and not is_out(g, wait.by)]:
        _phase(g, (), back)


def at_untap(g: Game, passed_over: Sequence[Player]) -> None:
    """502.1. `passed_over` are the players who have left and whose turns would have begun by now (702.26n)."""
    active = g.state.active
    phasers = [each.scope.source for each in statics.in_force(g, Phasing) if each.scope.controller == active]
    back = [oid for oid, player in _absent(g).items() if player in (active, *passed_over)]
    _phase(g, [oid for oid in dict.fromkeys(phasers) if oid], back)


def clean_up(g: Game) -> None:
    """514.2 reaches phased-out permanents, and so does the start of a new turn."""
    for oid in _absent(g):
        known = g.state.last_known[oid]
        g.state.last_known[oid] = known._replace(obj=known.obj._replace(damage=0, uses=()))


@effects(PhaseOut)
def _phase_out(node: PhaseOut, g: Game, scope: Scope) -> None:
    found = references.permanents(g, scope, node.what)
    if not node.until_this_leaves:
        _phase(g, found, ())
    elif scope.source is not None and (g.in_zone(scope.source, "battlefield") or is_out(g, scope.source)):  # 610.4b
        _phase(g, found, (), Held(scope.source, node.comes_back_tapped))


def stop_tracking(g: Game, condition: t.Condition, source: Oid | None) -> bool:
    """Whether a duration tracks a permanent that it can no longer see (702.26f)."""
    return source is not None and is_out(g, source) and references.mentions(condition, t.This())
