"""The moments at which a card's whole text comes to work, for a search that has let some cards sleep.

Only `verify/shortcuts/sleep` does, and it argues why these moments are all.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core import veiled
from apnap.model.card import Card
from apnap.model.objects import Oid

if TYPE_CHECKING:
    from apnap.game.game import Game


class Woken(BaseException):
    """No rule or short cut may take it for a line that failed, so it is no `Exception`."""

    def __init__(self, card: Card | None) -> None:
        self.card = card  # None if a card has only left its library


class Sleeper(Card):
    """What an engine is told of a sleeping card: those of its abilities that work where it lies."""

    __slots__ = ("whole",)

    whole: Card


def take_off_the_shelf(g: Game, card: Card | None) -> None:
    """Before a card leaves a library."""
    if g.setting.shelved and not g.setting.shelved.isdisjoint(veiled.possible(card)):
        raise Woken(None)


def put_to_work(g: Game, oid: Oid) -> None:
    """Before the object's card is cast, enters the battlefield, or lends its text to anything."""
    if g.setting.asleep and (card := g.obj(oid).card) is not None:
        veiled.insist_on_knowing(card)
        if card in g.setting.asleep:
            raise Woken(card)
