"""What card data says of a card: its printed faces, and where it stands."""

from __future__ import annotations

from enum import IntEnum
from typing import NamedTuple

from apnap.model.card import Blocker, PrintedCard


class Standing(IntEnum):
    """Where several entries bear one name, it means the one that stands first. The store holds these numbers."""

    LEGAL = 0  # in Vintage or Commander
    UNRATED = 1  # the data says nothing of legality, as in a custom set
    NOT_LEGAL = 2  # joke cards, planes, schemes, ...
    TOKEN = 3


class Entry(NamedTuple):
    """`gaps` are facts that the data leaves out. They make the card unsupported, whatever its text.

    `secondhand` data may be a real card's, but has lost some of it or cannot show that it is. This is not stored.
    `aliases` are the names that one printing bears in place of the card's own: flavour names and translations.
    """

    printed: PrintedCard
    standing: Standing = Standing.UNRATED
    edhrec_rank: int | None = None
    oracle_id: str | None = None
    gaps: tuple[Blocker, ...] = ()
    secondhand: bool = False
    aliases: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return self.printed.name

    @property
    def text(self) -> str:
        """The rules text of all faces."""
        return "\n".join(face.text for face in self.printed.faces)

    @property
    def is_custom(self) -> bool:
        """Whether nothing in the data says that this is a real card."""
        return self.standing != Standing.LEGAL and self.oracle_id is None

    @property
    def in_pool(self) -> bool:
        """Whether coverage and sweeps take it in."""
        return self.standing <= Standing.UNRATED


class Ruling(NamedTuple):
    """An official ruling. The data names its card in one of the two ways, or in both."""

    name: str | None
    oracle_id: str | None
    date: str
    text: str
