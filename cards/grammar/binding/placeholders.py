"""Nodes that stand in a parse for what only the whole ability can settle. None is left in a compiled card."""

from __future__ import annotations

from functools import cache
from typing import TypeVar, cast

from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.node import NODE_KINDS, Node, descendants, rewrite

_T = TypeVar("_T")
UNNUMBERED = -1  # the slot of a target until its ability is resolved


class Placeholder(Node):
    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        del NODE_KINDS[cls.__name__]  # they are no part of the notation


del NODE_KINDS["Placeholder"]


class Mention(Placeholder, t.Ref):
    """A noun phrase at a position in the line, which later pronouns may refer to.

    `number` is one, many or each. `noun` is what it was called, where no filter in `ref` says so.
    """

    ref: t.Ref
    at: int
    number: str = "one"
    noun: str | None = None


class Pronoun(Placeholder, t.Ref):
    """`noun` is "object" for "it" and "them", "player", or what follows "that" or "those". With `past`, a verb in
    the past tense asks what it was. With `chosen`, it can only mean what a player chose or targeted. A player
    is `personal` as "they", and not as "that player"."""

    noun: str
    at: int
    plural: bool = False
    past: bool = False
    chosen: bool = False
    personal: bool = False
    described: t.Filter | None = None  # a part of the phrase of the target that it means


class Subject(Placeholder, t.Ref):
    """The subject of the verb, which the clause supplies."""


class ThisIn(Placeholder, t.Ref):
    """This card, said to be in a zone, which is therefore where the ability works (113.6m)."""

    zone: Zone


class Earlier(Placeholder, t.Ref):
    """ "The sacrificed creature", "cards exiled this way": something must have done it."""

    verb: str


class Pool(Placeholder, t.Ref):
    """The cards that "from among them" draws on. If none were gathered, it means what the pronoun does."""

    pronoun: Pronoun


class ExiledWith(Placeholder, t.Ref):
    """The cards exiled with what a pronoun means, which must turn out to be this object (607.2a)."""

    of: t.Ref


class ThoseTokens(Placeholder, t.Ref):
    """Tokens like those that another instruction of the ability describes."""


class PaidAmount(Placeholder, t.Quantity):
    """How much was paid of a cost whose amount the player chose."""


class Other(Placeholder, t.Filter):
    """ "Other" or "another": than this object, or than an earlier target."""


class ThatMuch(Placeholder, t.Quantity):
    pass


class WhereX(Placeholder, t.Effect):
    """With `lasting`, later sentences use this X too."""

    effect: t.Effect
    amount: t.Amount
    lasting: bool = False


class TargetsApart(Placeholder, t.Effect):
    """Modes of which no two have the same target."""

    modal: t.Modal


class Sequel(Placeholder, t.Effect):
    """A later sentence that has been put in a branch. It must be about what only that branch brings about."""

    effect: t.Effect


def substitute(value: _T, old: Node, new: object) -> _T:
    """Does not enter nested abilities, which have a subject and an X of their own. Delayed ones are entered."""
    if value is old:
        return cast(_T, new)
    if isinstance(value, (t.Grant, t.Face)):
        return value
    if isinstance(value, Node):
        if old not in descendants(value):
            return value
        return cast(_T, type(value)(*[substitute(part, old, new) for part in value.values]))
    if isinstance(value, tuple):
        return cast(_T, tuple([substitute(part, old, new) for part in value]))
    return value


def with_subject(value: _T, subject: t.Ref) -> _T:
    return substitute(value, Subject(), subject)


def is_single(ref: t.Ref) -> bool:
    if isinstance(ref, Mention):
        return ref.number == "one"
    return not ref.plural if isinstance(ref, Pronoun) else not isinstance(ref, (t.Each, t.Together))


def is_this(ref: t.Ref) -> bool:
    return isinstance(ref, Mention) and ref.ref is t.This()


@cache
def bare(node: Node) -> Node:
    """The tree with each mention replaced by what it names, for comparing shapes."""
    return cast(Node, rewrite(node, lambda part: part.ref if isinstance(part, Mention) else part))
