"""Tests of what an Aura or Equipment is on, or could be on."""

from __future__ import annotations

from typing import ClassVar

from apnap.model.facets import EVERYTHING
from apnap.model.tree.base import Filter, Ref


class NewHostFor(Filter, reads=EVERYTHING):
    """Something that the attachment is not on and could legally be moved onto (303.4j), or enter on."""

    english: ClassVar[str] = "that {attachment} could newly be attached to"
    attachment: Ref


class SharesTypeWithHostOf(Filter, reads=EVERYTHING):
    """Has one of these types that the attachment's present host also has."""

    english: ClassVar[str] = "that shares one of the types {types:or} with what {attachment} is attached to"
    attachment: Ref
    types: tuple[str, ...]
