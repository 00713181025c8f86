"""What is asked of several objects together: of the targets of one "target", or of all that one choice picks."""

from __future__ import annotations

from typing import ClassVar

from apnap.model.facets import EVERYTHING, of_trait
from apnap.model.tree.base import Amount, Filter, Quantity, Ref


class OfTheGroup(Filter):
    """It rules out no one object, but some sets of them. So it stands only among the conjuncts of the filter of a
    `Target`, a `Chosen` or a `Search`, which pick a set that meets it."""


class Alike(OfTheGroup, reads=EVERYTHING):
    """All have something in common in this respect: one that `Shares` can compare, "owner" or "controller"."""

    english: ClassVar[str] = "that all have some {what} in common"
    what: str


class Unlike(OfTheGroup, reads=EVERYTHING):
    english: ClassVar[str] = "of which no two have any {what} in common"
    what: str


class Totalling(OfTheGroup, reads=EVERYTHING):
    english: ClassVar[str] = "with total {stat:stat} {op} {amount}"
    stat: str
    op: str
    amount: Amount


class Varied(OfTheGroup, reads=EVERYTHING):
    english: ClassVar[str] = "with at least {least} different {what}s among them"
    what: str
    least: int


class MostAlike(Quantity, reads=lambda node: of_trait(node.what)):
    never_negative = True
    english: ClassVar[str] = "the greatest number of {among:many} that have some {what} in common"
    what: str
    among: Ref
