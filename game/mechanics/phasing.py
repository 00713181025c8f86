"""Phasing (702.26).

Being phased out is a status. The permanent stays on the battlefield as the same object, but is treated as though it did
not exist, so it is kept apart from the state's objects, where no rule or effect comes upon it. Its abilities on the
stack read what was last known of it. The few rules that reach it go through `phased_out`.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeVar

from apnap.game.core import aside, phased_out, zones
from apnap.game.core.interpreter import Scope, effects
from apnap.game.core.marks import ObjectMark
from apnap.game.events import copying, happening, moving
from apnap.game.mechanics import soulbond
from apnap.game.query import in_force, last_known, references
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.errors import Unsupported
from apnap.model.events import Event
from apnap.model.objects import Oid, Player
from apnap.model.terms import same

if TYPE_CHECKING:
    from apnap.game.game import Game

_T = TypeVar("_T")


def is_anything_out(g: Game) -> bool:
    return bool(phased_out.OUT.of(g.state))


def set_flag(g: Game, oid: Oid, mark: ObjectMark[bool], value: bool) -> None:
    """Marks a permanent, phased in or out."""
    phased_out.amend(g, oid, marks=mark.on(phased_out.as_it_is(g, oid), value).marks)


def _with_attachments(g: Game, hosts: Sequence[Oid], among: Sequence[Oid]) -> list[Oid]:
    found = list(hosts)
    for host in found:
        found += [oid for oid in among if g.obj(oid).host == host and oid not in found]
    return found


def _cannot_phase_out(g: Game, oid: Oid) -> bool:
    return g.forbidden(Event(EventKind.PHASE_OUT, oid, g.controller(oid)))


def _phase(g: Game, out: Sequence[Oid], back: Sequence[Oid], held: phased_out.Held | None = None) -> None:
    absent = phased_out.absentees(g)
    bound = [oid for oid in aside.present(g) if out and _cannot_phase_out(g, oid)]
    leaving = _with_attachments(g, [oid for oid in out if oid not in bound], aside.present(g))
    if any(oid in bound for oid in leaving):
        raise Unsupported("an attachment that can't phase out, on a permanent that does, is not modelled")
    returning = _with_attachments(g, back, [oid for oid, absence in absent.items() if absence.wait is None])
    if not leaving and not returning:
        return
    before = g.fork()
    for oid in leaving:
        g.note(f"{g.name_of(oid)} phases out", "702.26b")
        obj = soulbond.unpaired(g.obj(oid))._replace(deathtouched=False)
        absent[oid] = phased_out.Absence(
            obj, None if obj.host in leaving else held or before.controller(oid)
        )  # 702.26h
        zones.remove(g, oid, last_known.as_it_stands(before, oid))
    for oid in returning:
        g.note(f"{g.name_of(oid)} phases in", "702.26c")
        obj, wait, _ = absent.pop(oid)
        del g.state.last_known[oid]
        # It is tapped already as it phases in, so it never becomes tapped (603.2e).
        zones.add(
            g, oid, obj._replace(tapped=True) if isinstance(wait, phased_out.Held) and wait.comes_back_tapped else obj
        )
    phased_out.keep(g, absent)
    events = [Event(EventKind.PHASE_OUT, oid, before.controller(oid)) for oid in leaving]
    happening.announce(g, events + [Event(EventKind.PHASE_IN, oid, g.controller(oid)) for oid in returning], before)


def _as_if_back(g: Game, oid: Oid, alone: bool = False) -> Game:
    """The game if the permanent phased in now: with what it is wearing, or `alone` on the battlefield."""
    absent, twin = phased_out.absentees(g), g.fork()
    worn = [] if alone else [other for other, absence in absent.items() if absence.wait is None]
    for other in g.zone(Zone.BATTLEFIELD) if alone else ():
        zones.remove(twin, other, g.snapshot(other))
    for each in _with_attachments(g, [oid], worn):
        zones.add(twin, each, absent[each].obj)
    copying.refresh(twin)
    return twin


def controller(g: Game, oid: Oid) -> Player:
    """An effect that gave control of it may have expired while it was phased out (702.26f)."""
    return (_as_if_back(g, oid) if phased_out.is_out(g, oid) else g).controller(oid)


def characteristic(g: Game, oid: Oid, read: Callable[[Game], _T]) -> _T:
    """For a claim. Effects on a phased-out permanent expire as usual, but no rule says what it is like meanwhile, so
    there is an answer only where other permanents make no difference to it."""
    if not phased_out.is_out(g, oid):
        return read(g)
    value = read(_as_if_back(g, oid))
    if not same(value, read(_as_if_back(g, oid, alone=True))):
        raise Unsupported(f"what other permanents make of {g.name_of(oid)} while it is phased out is not modelled")
    return value


def _part_with_leavers(g: Game) -> None:
    """It leaves with its owner, or is exiled for want of a controller, and nothing triggers (702.26k, 702.26n)."""
    for oid, (obj, _, _) in phased_out.absentees(g).items():
        if g.in_game(obj.owner) and (g.in_game(obj.controller) or g.in_game(controller(g, oid))):
            continue
        phased_out.keep(g, {other: absence for other, absence in phased_out.absentees(g).items() if other != oid})
        if g.in_game(obj.owner):
            g.note(f"{g.name_of(oid)} is phased out with no player left to control it, and is exiled", "702.26n")
            zones.add(g, card := g.new_id(), moving.successor(g, moving.move(g, oid, Zone.EXILE), g.new_stamp()))
            if obj.alias is not None:
                g.state.aliases[obj.alias] = card


def _hand_back(g: Game) -> None:
    """Control changes as an effect expires (702.26f), unseen by triggers, and not as it phases in (702.26d)."""
    for oid, (obj, _, _) in phased_out.absentees(g).items():
        if obj.holder is not None and (now := controller(g, oid)) != obj.holder:
            phased_out.amend(g, oid, holder=None if now == obj.controller else now, sick=True)


def review(g: Game) -> None:
    """What follows at once when an effect has ended, or a player or a permanent that holds others has left."""
    _part_with_leavers(g)
    _hand_back(g)
    waits = [(oid, wait) for oid, (_, wait, _) in phased_out.absentees(g).items() if isinstance(wait, phased_out.Held)]
    _phase(g, (), [oid for oid, wait in waits if not phased_out.is_on_battlefield(g, wait.by)])


def pass_over(g: Game, players: Sequence[Player]) -> None:
    """For those who have left, and whose turns would have begun by now (702.26n)."""
    if players and (absent := phased_out.absentees(g)):
        phased_out.keep(
            g, {oid: each._replace(overdue=each.overdue or each.wait in players) for oid, each in absent.items()}
        )


def at_untap(g: Game) -> None:
    """502.1."""
    active = g.state.active
    phasers = [each.scope.source for each in in_force.in_force(g, t.Phasing) if each.scope.controller == active]
    back = [oid for oid, each in phased_out.absentees(g).items() if each.wait == active or each.overdue]
    _phase(g, [oid for oid in dict.fromkeys(phasers) if oid], back)


def clean_up(g: Game) -> None:
    """514.2 reaches phased-out permanents, and so does the start of a new turn."""
    for oid in phased_out.absentees(g):
        phased_out.amend(g, oid, damage=0, uses=())


@effects(t.PhaseOut)
def _phase_out(node: t.PhaseOut, g: Game, scope: Scope) -> None:
    found = references.permanents(g, scope, node.what)
    if not node.until_this_leaves:
        _phase(g, found, ())
    elif scope.source is not None and phased_out.is_on_battlefield(g, scope.source):  # 610.4b
        _phase(g, found, (), phased_out.Held(scope.source, node.comes_back_tapped))
