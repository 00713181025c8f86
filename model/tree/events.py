"""Patterns over events, shared by triggers, replacement effects, "can't" effects and the turn's history."""

from __future__ import annotations

from apnap.model.enums import EventKind, Zone
from apnap.model.facets import Facet, of_event
from apnap.model.node import Node
from apnap.model.tree.base import Amount, Filter


class When(Node, reads=lambda when: Facet.EVENT | of_event(when.kind)):
    """Matches an event of this kind if every field that is given fits.

    The subject of a move is tested as it was on the battlefield if it left there, as it is or would be on the
    battlefield if it goes there, and otherwise as the card: there, its filter should name no zone.
    """

    kind: EventKind
    subject: Filter | None = None
    player: Filter | None = None
    source: Filter | None = None
    origin: Zone | None = None
    destination: Zone | None = None
    detail: str | None = (
        None  # the step, the kind of counter, a type of mana produced, or types of which a token has one
    )
    tags: tuple[str, ...] = ()
    without: tuple[str, ...] = ()  # tags that the event must lack
    at_least: Amount | None = None
    at_most: Amount | None = None
