"""Which permanents untap in the untap step (502.3)."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from apnap.constraints.untapping import Limit, untaps_within_limits
from apnap.game.core import aside, phased_out, picking
from apnap.game.core.interpreter import Scope, effects, fits
from apnap.game.core.marks import ObjectMark
from apnap.game.events import durations, happening, turn_durations
from apnap.game.mechanics import phasing
from apnap.game.query import in_force, references
from apnap.model import tree as t
from apnap.model.enums import EventKind, Until
from apnap.model.errors import DeadEnd
from apnap.model.events import Event
from apnap.model.objects import Oid

if TYPE_CHECKING:
    from apnap.game.game import Game

_MISSES = ObjectMark[bool]("misses its next untap", default=False)


@effects(t.MissUntap)
def _miss(node: t.MissUntap, g: Game, scope: Scope) -> None:
    for oid in references.permanents(g, scope, node.what):
        _MISSES.set(g, oid, True)


def _untapping(g: Game, oid: Oid) -> Event:
    """Its source is the player whose untap step it is. It has the tag only if that is the permanent's controller."""
    controller, active = g.controller(oid), g.state.active
    return Event(EventKind.UNTAP, oid, controller, source=active, tags=("untap_step",) * (controller == active))


def _is_among(g: Game, oid: Oid, each: in_force.Active[t.MayStayTapped | t.UntapLimit | t.UntapsWithOthers]) -> bool:
    return g.branch(fits(g, each.scope, oid, each.effect.permanents))


def _stays_by_choice(g: Game, oid: Oid) -> bool:
    may = any(_is_among(g, oid, each) for each in in_force.in_force(g, t.MayStayTapped))
    return may and not g.agrees(g.state.active, f"untap {g.name_of(oid)}", "502.3")


def _within_limits(g: Game, able: list[Oid]) -> list[Oid]:
    """The active player untaps a set to which no limit lets another permanent be added."""
    active, in_effect = g.state.active, in_force.in_force(g, t.UntapLimit)

    def allowed(permanents: Iterable[Oid]) -> bool:
        every = tuple(Limit(each.effect, each.scope) for each in in_effect)
        return g.allows(untaps_within_limits(active, tuple(sorted(permanents)), every))

    if not in_effect or allowed(able):
        return able
    limits = [
        (group, each.effect.most)
        for each in in_effect
        if g.branch(fits(g, each.scope, active, each.effect.who))
        and len(group := {oid for oid in able if _is_among(g, oid, each)}) > each.effect.most
    ]
    limited = [oid for oid in able if any(oid in group for group, _ in limits)]
    sizes = [most for _, most in limits]
    chosen = set(picking.choose_some(g, active, "what to untap", "502.3", limited, min(sizes), sum(sizes)))
    if not allowed(chosen) or any(allowed(chosen | {oid}) for oid in limited if oid not in chosen):
        raise DeadEnd
    return [oid for oid in able if oid in chosen or oid not in limited]


def untap(g: Game) -> None:
    active = g.state.active
    able = []
    for oid in phased_out.all_permanents(g, active):  # an effect on the next untap step expires in any case (702.26f)
        if _MISSES.of(phased_out.as_it_is(g, oid)):
            phasing.set_flag(g, oid, _MISSES, False)
        elif (
            g.exists(oid)
            and g.engine.is_worth_untapping(g, oid)
            and not g.forbidden(_untapping(g, oid))
            and not _stays_by_choice(g, oid)
        ):
            able.append(oid)
    events = [_untapping(g, oid) for oid in _within_limits(g, able)]
    guests = [each for each in in_force.in_force(g, t.UntapsWithOthers) if each.scope.controller != active]
    for oid in aside.present(g) if guests else ():
        is_invited = g.controller(oid) != active and any(_is_among(g, oid, each) for each in guests)
        if is_invited and g.engine.is_worth_untapping(g, oid) and not g.forbidden(_untapping(g, oid)):
            events.append(_untapping(g, oid))
    happening.happen(g, events)
    durations.end_effects(g, lambda each: turn_durations.waits_for(each, Until.YOUR_NEXT_UNTAP_STEP, active))
