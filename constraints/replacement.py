"""Which replacement effect may apply next, and who chooses (614.5, 616)."""

from __future__ import annotations

from collections.abc import Hashable
from typing import NamedTuple

from apnap.constraints.registry import rule
from apnap.model.enums import EventKind
from apnap.model.events import Event
from apnap.model.objects import Oid, Player
from apnap.model.terms import Truth, all_of, and_, implies, le, not_
from apnap.model.view import View

CONTROL, COPY, BACK_FACE, OTHER = range(4)


class Proposal(NamedTuple):
    """That this player chooses among the effects on this event, in the turn of the `active` one."""

    player: Player
    event: Event
    active: Player


def _is_affected(view: View, player: Player, event: Event, active: Player) -> Truth:
    if isinstance(event.subject, Oid) and event.kind != EventKind.MANA:
        return view.controls(player, event.subject)
    return view.truth(
        "is_affected", player == (event.subject if isinstance(event.subject, str) else event.player or active), player
    )


@rule(
    "616.1",
    "The affected player chooses the next effect: one on control first, then a copy effect, then any other.",
    restated=("616.1b", "616.1c", "616.1d"),
)
def may_apply_next(view: View, place: int, classes: tuple[int, ...], by: Proposal | None = None) -> Truth:
    """Which effects may come next does not depend on who chooses, so the two may be asked apart."""
    ranks = [view.number(f"class_of_effect_{number}", rank) for number, rank in enumerate(classes)]
    return and_(by is None or _is_affected(view, *by), all_of(le(ranks[place], rank) for rank in ranks))


@rule("616.1g", "An effect on an event that another contains waits for those on the outer event.")
def outer_event_first(view: View, place: int, event: Event, watched: tuple[EventKind, ...]) -> Truth:
    """`watched` is the kind of event that each effect replaces."""
    inner = [view.truth(f"effect_{n}_is_on_an_inner_event", kind != event.kind) for n, kind in enumerate(watched)]
    return implies(inner[place], all_of(inner))


@rule("614.5", "A replacement effect applies only once to an event and to what takes its place.")
def has_not_applied(view: View, source: Oid | None, effect: Hashable, applied: frozenset[Hashable]) -> Truth:
    """`applied` is what the event carries: the effects that have had their chance."""
    return not_(view.truth("has_applied", effect in applied, *(() if source is None else (source,))))
