"""Instructions that add mana, and the ways in which they name its type (106)."""

from __future__ import annotations

from apnap.model.node import Node
from apnap.model.tree.base import Amount, Effect, Ref
from apnap.model.tree.refs import You


class ManaTypes(Node):
    """A set of mana types to choose from. It may be empty (106.5)."""


class TheseTypes(ManaTypes):
    types: str


class ColorsAmong(ManaTypes):
    of: Ref


class CouldProduce(ManaTypes):
    """The types that any of these permanents could produce (106.7)."""

    of: Ref
    colors_only: bool = False


class CommanderIdentity(ManaTypes):
    """The colours in your commander's colour identity (903.4)."""


class ChosenColor(ManaTypes):
    """The colour chosen for this object or by an earlier instruction."""


class TypesProduced(ManaTypes):
    """The types of mana in the event that triggered."""


class AddMana(Effect):
    """Adds one of these strings of mana, as in ("GG",) or ("U", "R"), `times` over."""

    options: tuple[str, ...]
    times: Amount = 1
    who: Ref = You()


class AddManaOfType(Effect):
    """Adds mana all of one type from the set or, with `mixed`, in any combination."""

    types: ManaTypes
    amount: Amount = 1
    mixed: bool = False
    who: Ref = You()
