"""Printed characteristics."""

from __future__ import annotations

from apnap.model.facets import NOTHING
from apnap.model.node import Node
from apnap.model.tree.base import Ability


class Face(Node, reads=NOTHING):
    """One face, half or part of a card, or the definition of a token. These are the copiable values (707.2).

    A power or toughness of * is given as the number beside it, and a characteristic-defining ability sets it.
    """

    name: str
    cost: tuple[str, ...] | None = None  # mana symbols; None is no mana cost (202.1b)
    colors: str = ""  # in WUBRG order
    supertypes: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    subtypes: tuple[str, ...] = ()
    power: int | None = None
    toughness: int | None = None
    loyalty: int | None = None  # or a battle's defense
    abilities: tuple[Ability, ...] = ()
    flipped: Face | None = None  # the bottom half of a flip card (710)
    inset: str | None = None  # adventure or omen: the kind of spell in its inset frame (715.2b)
    doors: tuple[Face, ...] = ()  # both halves of a Room (709.5b)
    prepare_spell: Face | None = None  # 722.2b
