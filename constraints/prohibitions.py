"""Effects that say "can't" (101.2). Each is a conjunct of its own, which names its source."""

from __future__ import annotations

from apnap.constraints.registry import rule
from apnap.model.events import Event
from apnap.model.terms import Truth, all_of, not_
from apnap.model.view import Prohibition, View


def nothing_forbids(view: View, event: Event, among: tuple[Prohibition, ...] | None = None) -> Truth:
    """`among` are the prohibitions that bear on it, where those may not be all that are in force."""
    found = view.prohibitions(event) if among is None else among
    return not found or all_of([not_(view.forbids(each, event)) for each in found])  # a refusal names them all


@rule("101.2", "An action that some effect rules out is not taken, whatever allows it.", cited=("601.3", "602.5"))
def not_forbidden(view: View, event: Event, among: tuple[Prohibition, ...] | None = None) -> Truth:
    return nothing_forbids(view, event, among)
