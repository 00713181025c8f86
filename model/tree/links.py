"""What an ability knows about the cause of an event, and about the other abilities of its object (607)."""

from __future__ import annotations

from typing import ClassVar

from apnap.model.enums import Zone
from apnap.model.facets import EVERYTHING, Facet
from apnap.model.node import Node, descendants
from apnap.model.tree.base import Condition, Effect, Filter, Quantity, Ref, Replacement
from apnap.model.tree.casting import Hideaway
from apnap.model.tree.continuous import Grant
from apnap.model.tree.effects import DigUntil, Move
from apnap.model.tree.events import When
from apnap.model.tree.refs import Role
from apnap.model.tree.replacements import ChangeDestination

EXILE_TOP_CARD = Move(Role("top card"), Zone.EXILE)  # what a `DigUntil` that exiles does to each card


def exilings(tree: Node) -> list[Node]:
    """The instructions and replacements to which cards "exiled with" an object can be linked (607.2a, 607.2b), other
    than those in abilities that the tree grants."""
    found: list[Node] = []
    for node in descendants(tree, Grant):
        match node:
            case Move(to=Zone.EXILE) | ChangeDestination(zone=Zone.EXILE) | Hideaway():
                found.append(node)
            case DigUntil(exile=True):
                found.append(EXILE_TOP_CARD)
    return found


class CausedBy(Condition, reads=EVERYTHING):
    """A spell or ability that such a player controls is causing what now happens. With `effects_only`, not by
    having a cost paid."""

    player: Filter
    effects_only: bool = False
    english: ClassVar[str] = "a spell or ability of {player} is the cause[, other than by a cost{effects_only:?}]"


class ChosenColorIs(Condition, reads=Facet.SOURCE | Facet.OBJECTS | Facet.CHOSEN):
    color: str
    english: ClassVar[str] = "the chosen color is {color:colors}"


class OnlyItsOwnProtection(Condition, reads=EVERYTHING):
    english: ClassVar[str] = "the only protection that its host has from this is what this gives it"


class Adopt(Effect):
    """From now on these are `Adopted` for this permanent."""

    what: Ref
    english: ClassVar[str] = "note that {what} was put onto the battlefield with this"


class Adopted(Ref, reads=EVERYTHING):
    english: ClassVar[str] = "what was put onto the battlefield with this"


class EntersWithAnchor(Replacement):
    word: str
    english: ClassVar[str] = "it enters with {word} chosen"


class AnchorIs(Condition, reads=Facet.SOURCE | Facet.OBJECTS | Facet.CHOSEN):
    """614.12c."""

    word: str
    english: ClassVar[str] = "{word} was chosen as this entered"


class NumberChosenForThis(Quantity, reads=Facet.SOURCE | Facet.OBJECTS | Facet.CHOSEN):
    """Odd is 1 and even is 0."""

    english: ClassVar[str] = "the number that was chosen for this"


class PayingFor(Condition, reads=EVERYTHING):
    """What now happens is the payment of the cost of such a cast or activation."""

    english: ClassVar[str] = "that is a cost paid when {uses:or}"
    uses: tuple[When, ...]
