"""Instructions that add mana, and the ways in which they name its type (106)."""

from __future__ import annotations

from typing import ClassVar

from apnap.model.enums import Until
from apnap.model.facets import EVERYTHING, NOTHING, ROUTINE, Facet
from apnap.model.node import Node
from apnap.model.tree.base import Amount, Condition, Continuous, Effect, Filter, Ref, Replacement
from apnap.model.tree.costs import Terms
from apnap.model.tree.events import When
from apnap.model.tree.refs import You

COST_WITH_X = "cost with X"  # a tag of a cast or an activation while it is paid for
_MAKER = Facet.SOURCE | Facet.OBJECTS | Facet.TYPES | Facet.PLAYERS | Facet.TURN  # mana remembers its source


class ManaTypes(Node):
    """A set of mana types to choose from. It may be empty (106.5)."""


class TheseTypes(ManaTypes, reads=NOTHING):
    types: str


class ColorsAmong(ManaTypes, reads=Facet.OBJECTS | Facet.COLORS):
    of: Ref


class CouldProduce(ManaTypes, reads=EVERYTHING):
    """The types that any of these permanents could produce (106.7)."""

    of: Ref
    colors_only: bool = False


class CommanderIdentity(ManaTypes, reads=Facet.PLAYERS):
    """The colours in your commander's colour identity (903.4)."""


class ChosenColor(ManaTypes, reads=Facet.SOURCE | Facet.OBJECTS | Facet.CHOSEN):
    """The colour chosen for this object or by an earlier instruction."""


class TypesProduced(ManaTypes, reads=Facet.EVENT):
    """The types of mana in the event that triggered."""


class AddMana(Effect, reads=_MAKER, writes=Facet.MANA | Facet.CHOICE):
    """Adds one of these strings of mana, as in ("GG",) or ("U", "R"), `times` over."""

    options: tuple[str, ...]
    times: Amount = 1
    who: Ref = You()


class AddManaOfType(Effect, reads=_MAKER, writes=Facet.MANA | Facet.CHOICE):
    """Adds mana all of one type from the set or, with `mixed`, in any combination."""

    types: ManaTypes
    amount: Amount = 1
    mixed: bool = False
    who: Ref = You()


class AddEachType(Effect, reads=_MAKER, writes=Facet.MANA):
    """Adds one mana of each type in the set."""

    english: ClassVar[str] = "add one mana of each of {types}"
    types: ManaTypes


class DoubleMana(Effect, reads=_MAKER | Facet.MANA, writes=Facet.MANA):
    """Adds as much of each type as is in your pool, with none of the riders of that (106.6, 701.10f)."""

    english: ClassVar[str] = "double each type of mana in your pool"


class OnlyManaOf(Terms, reads=NOTHING):
    english: ClassVar[str] = "with only mana of {types}"
    types: ManaTypes


class LifeForMana(Continuous):
    english: ClassVar[str] = "you may pay {life} life in place of each {color} mana in a cost"
    color: str
    life: int


class ManaRider(Node):
    """Something that goes with mana, and leaves its type as it is (106.6)."""


class SpendOnly(ManaRider, reads=NOTHING):
    """Only on such "cast" or "activate" events or, with `barred`, on anything but those."""

    english: ClassVar[str] = "it is spent only[ other than{barred:?}] when {uses:or}"
    uses: tuple[When, ...]
    barred: bool = False


class Lingers(ManaRider, reads=NOTHING):
    """It stays in the pool until the end_of_turn or the end_of_combat."""

    english: ClassVar[str] = "it is not lost until {until}"
    until: Until


class IfSpent(ManaRider):
    """For each mana spent on such an event, the effect happens at once or, with `triggers`, triggers (106.6a)."""

    english: ClassVar[str] = "if it is spent when {use}, [this triggers: {triggers:?}]{effect}"
    use: When
    effect: Effect
    triggers: bool = False


class WithRiders(Effect, reads=Facet.PLAYERS):
    """All the mana that the effect adds has these riders."""

    english: ClassVar[str] = "{effect} (of that mana: {riders})"
    effect: Effect
    riders: tuple[ManaRider, ...]


class KeepsMana(Continuous, reads=NOTHING, writes=Facet.RULES):
    """Unspent mana of these types is not lost as steps and phases end. With `becomes`, it turns into that type."""

    english: ClassVar[str] = "{who} keeps unspent mana of the types {types} as steps end[, as {becomes}]"
    who: Filter
    types: str
    becomes: str | None = None


class SpendAsAny(Continuous, reads=NOTHING, writes=Facet.RULES):
    """Mana may be spent as though it were of any "color" or "type" (609.4b): on anything, or on such events."""

    english: ClassVar[str] = "{who} may spend mana as though it were of any {what}[ when {uses:or}]"
    who: Filter
    what: str
    uses: tuple[When, ...] = ()


class Recolor(Replacement, reads=ROUTINE, writes=EVERYTHING):
    """Mana of the types in `old` is of one of the `new` types instead, as the effect's controller chooses. With
    `amount`, there is that much of it."""

    english: ClassVar[str] = "it produces[ {amount}] mana of {new} instead of the types {old}"
    new: ManaTypes
    old: str = "WUBRGC"
    amount: int | None = None


class Produces(Filter, reads=EVERYTHING):
    """Could produce one of these types (106.7)."""

    english: ClassVar[str] = "that could produce {types}"
    types: ManaTypes


class WasProduced(Condition, reads=Facet.EVENT):
    """The mana in the event that triggered includes one of these types."""

    english: ClassVar[str] = "the mana produced includes {types}"
    types: ManaTypes


class ColorNamedBy(Effect):
    """Another player than you chooses the colour that later instructions call "the chosen color"."""

    english: ClassVar[str] = "{who:does choose} a color"
    who: Ref


class ChooseColorBut(Effect):
    """As `Choose` for a colour, with one left out."""

    english: ClassVar[str] = "choose a color other than {color}"
    color: str
