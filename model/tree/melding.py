"""Melding (701.42), and the order of cards in exile, which a melded permanent leaves open (712.21b)."""

from __future__ import annotations

from typing import ClassVar

from apnap.model.facets import EVERYTHING
from apnap.model.tree.base import Effect, Filter, Ref
from apnap.model.tree.faces import Face


class Meld(Effect):
    """`partner` names the other card of the pair. The grammar knows only the name of `into`: see `cards/melding.py`."""

    english: ClassVar[str] = "meld {what}, one of which is {partner}, into {into}[, tapped and attacking{attacking:?}]"
    what: Ref
    partner: str
    into: Face
    attacking: bool = False


class LastExiled(Ref, reads=EVERYTHING):
    """Of the cards that fit, the one that was exiled last."""

    english: ClassVar[str] = "the last to be exiled of {among:many}"
    among: Filter
