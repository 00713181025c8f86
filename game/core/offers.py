"""What the options of a pick are. In free play the explorer is told just before the pick, so that a search can guess
which to try first. Nothing that it is told affects play."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from apnap.model.objects import Entity, Oid

if TYPE_CHECKING:
    from apnap.game.game import Game


class Options(NamedTuple):
    question: str
    rule: str
    options: Sequence[Any]
    label: Callable[[Any], str] = str


class Page(NamedTuple):
    """Of a `Stream`. One option more than these turns the page."""

    options: Sequence[Any]


class Payments(NamedTuple):
    """The sources of mana that each of the `Options` that follow would use."""

    sources: Sequence[Sequence[Oid]]


class Division(NamedTuple):
    """Of combat damage. Each option is that much for the recipient."""

    creature: Oid
    recipient: Entity


Offered = Options | Page | Payments | Division
KIND = "offer"


def tell(g: Game, offered: Offered) -> None:
    g.explorer.observe(KIND, (g, offered))
