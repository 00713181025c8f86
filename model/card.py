"""Cards, as printed and as compiled."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from apnap.model.tree import Face

DESCRIBED = "token: "  # a name that begins so is no card's, but describes a token in Oracle wording


class PrintedFace(NamedTuple):
    """One face as card data gives it. `colors` is None where the data leaves them to the mana cost."""

    name: str
    mana_cost: str = ""
    type_line: str = ""
    text: str = ""
    power: str | None = None
    toughness: str | None = None
    loyalty: str | None = None  # or a battle's defense
    colors: str | None = None


class Coinage(StrEnum):
    """What a custom set can make up a word for."""

    ABILITY = "keyword ability"
    ACTION = "keyword action"
    TYPE = "creature type"
    GROUP = "group of types"
    REMINDER = "reminder"  # of a real keyword, which defines nothing but must not say something else


class Definition(NamedTuple):
    """What a made-up word means with one `argument`: none, a number, a cost, or the parameter `N` or `COST`.

    `name` is in lower case, and `text` in Oracle wording. A `fault` says why the word cannot be used.
    """

    kind: Coinage
    name: str
    argument: str = ""
    text: str = ""
    fault: str = ""


class PrintedCard(NamedTuple):
    """`layout` is Scryfall's word: normal, split, adventure, transform, modal_dfc, saga, token, ..."""

    name: str
    faces: tuple[PrintedFace, ...]
    layout: str = "normal"
    glossary: tuple[Definition, ...] = ()  # of the words that its set made up and it uses


class Blocker(NamedTuple):
    """A clause that is not modelled, and why."""

    clause: str
    reason: str


class Card:
    """A compiled card. It is supported only if it has no `blockers`; else `faces` hold what was understood.

    `wordings` gives, for each face, the printed text of each activated ability in order (those that keywords stand
    for included), so that a step can name one. It is empty where the text is not at hand.
    """

    __slots__ = ("blockers", "faces", "identity", "layout", "name", "wordings")

    def __init__(
        self,
        name: str,
        faces: tuple[Face, ...],
        layout: str = "normal",
        identity: str = "",
        blockers: tuple[Blocker, ...] = (),
        wordings: tuple[tuple[str, ...], ...] = (),
    ) -> None:
        self.name = name
        self.faces = faces
        self.layout = layout
        self.identity = identity  # colour identity (903.4), in WUBRG order
        self.blockers = blockers
        self.wordings = wordings

    def __repr__(self) -> str:
        return f"<Card {self.name}>"


class Component(NamedTuple):
    """One of the cards or tokens that represent a permanent together."""

    card: Card
    alias: str | None = None
    token: bool = False
    commander: bool = False


class MeldedCard(Card):
    """What stands in for the cards of a melded permanent."""

    __slots__ = ("components",)

    def __init__(self, face: Face, components: tuple[Component, ...]) -> None:
        super().__init__(face.name, (face,), "meld")
        self.components = components


class MergedCard(MeldedCard):
    """The same for a merged permanent (730), topmost first. A commander's damage is counted under its own name."""

    __slots__ = ()

    def __init__(self, face: Face, components: tuple[Component, ...]) -> None:
        super().__init__(face, components)
        self.layout = "merged"
        self.name = next((each.card.name for each in components if each.commander), face.name)
