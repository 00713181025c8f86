"""Of one source's triggers that differ only in an event which they never read, one is tried as the next on the stack.

They resolve alike (see `blind_triggers`), and each gets its modes and targets as it is put there, whichever it is. So
to swap two of them changes nothing that any player could choose or come to know.
"""

from __future__ import annotations

from apnap.game.shortcuts.triggers.blind_triggers import as_asked
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.state import Trigger


def unlike(triggers: list[Trigger]) -> list[Trigger]:
    found: dict[Trigger, Trigger] = {}
    for trigger in triggers:
        ability, context = trigger
        event = context.event
        is_kept = event is None or event.origin == Zone.BATTLEFIELD or event.kind == EventKind.TRIGGER  # for the rules
        event = event if is_kept or not isinstance(ability, t.Triggered) else as_asked(ability, event)
        found.setdefault(Trigger(ability, context._replace(event=event)), trigger)
    return list(found.values())
