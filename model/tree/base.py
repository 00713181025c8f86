"""The sorts of node that ability trees are built from.

Names of types, keywords and counters are lower case. Colours and mana types are the letters WUBRG and C.
"""

from __future__ import annotations

from typing import ClassVar, TypeAlias

from apnap.model.node import Node


class Filter(Node):
    """A test of one object or player."""


class Ref(Node):
    """Some objects or players."""


class Quantity(Node):
    """A number that depends on the game."""

    never_negative: ClassVar[bool] = False


class Condition(Node):
    """A test of the game."""


class Cost(Node):
    """One part of a cost (118)."""


class Effect(Node):
    """A one-shot instruction (610)."""


class Continuous(Node):
    """A continuous effect (611), whether a static ability generates it or a resolving spell does."""


class Change(Node):
    """A change of characteristics or control, which belongs to one layer (613)."""

    layer: ClassVar[str | None] = None
    only_adds: ClassVar[bool] = False  # so that it commutes with the others of its layer that do

    def in_layer(self) -> str | None:
        return self.layer


class Replacement(Node):
    """What a replacement or prevention effect does to an event (614, 615)."""


class Ability(Node):
    """One ability of an object (113). Targets and references never reach into a nested ability's tree."""


class OfPlaying(Ability):
    """One that does nothing unless a player casts its card, or takes a special action with it (116.2)."""


Amount: TypeAlias = "int | Quantity"
