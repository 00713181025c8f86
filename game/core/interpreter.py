"""How trees are interpreted, and the scope that they are read in.

A kind of node is modelled by marking a function for it, in any module of the engine. A node that has no function is
`Unsupported`, and never skipped.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

from apnap.model import tree as t
from apnap.model.events import Event
from apnap.model.objects import Context, Entity, Oid, Player
from apnap.model.terms import Num, Truth

if TYPE_CHECKING:
    from apnap.game.game import Game

_F = TypeVar("_F", bound=Callable[..., Any])
INTERPRETS = "interprets"


class Scope:
    """A `Context` while it is in use: instructions add to it as they are followed."""

    __slots__ = (
        "applied",
        "behind",
        "controller",
        "event",
        "follows",
        "modes",
        "notes",
        "paid",
        "paying",
        "shortfalls",
        "source",
        "tags",
        "targets",
        "x",
    )

    def __init__(self, source: Oid | None, controller: Player, event: Event | None = None) -> None:
        self.source = source
        self.controller = controller
        self.event = event
        self.targets: dict[int, tuple[Entity, ...]] = {}
        self.modes: tuple[int, ...] = ()
        self.x: Num = 0
        self.paid: tuple[str, ...] = ()
        self.notes: dict[str, Any] = {}
        self.follows: dict[Oid, Oid] = {}
        self.applied: frozenset[Hashable] = frozenset()  # replacement effects that have had their chance (614.5)
        self.tags: tuple[str, ...] = ()  # for the mana that it adds
        self.behind: tuple[Scope | None, ...] = ()  # if it replaces a destruction, what caused that; None for a rule
        self.paying = False  # it is paying a cost, which is not an effect (614.16)
        self.shortfalls = 0  # instructions that could not be followed in full

    @staticmethod
    def of(context: Context) -> Scope:
        scope = Scope(context.source, context.controller, context.event)
        scope.targets, scope.notes, scope.follows = dict(context.targets), dict(context.notes), dict(context.follows)
        scope.modes, scope.x, scope.paid = context.modes, context.x, context.paid
        return scope

    def frozen(self) -> Context:
        targets = tuple(sorted(self.targets.items())) if self.targets else ()
        notes = tuple(sorted(self.notes.items())) if self.notes else ()
        follows = tuple(self.follows.items()) if self.follows else ()
        return Context(self.source, self.controller, targets, self.modes, self.x, self.paid, self.event, notes, follows)

    def copy(self) -> Scope:
        twin = Scope(self.source, self.controller, self.event)
        if self.targets or self.notes or self.follows:
            twin.targets, twin.notes = dict(sorted(self.targets.items())), dict(sorted(self.notes.items()))
            twin.follows = dict(self.follows)
        twin.modes, twin.x, twin.paid = self.modes, self.x, self.paid
        twin.applied, twin.tags, twin.paying = self.applied, self.tags, self.paying
        return twin

    def about(self, event: Event) -> Scope:
        """This scope, reading roles and "that much" from another event."""
        twin = self.copy()
        twin.event = event
        return twin

    @contextmanager
    def naming(self, role: str, entity: Entity) -> Iterator[None]:
        outer = self.notes.get(role)
        self.notes[role] = (entity,)
        try:
            yield
        finally:
            if outer is None:
                del self.notes[role]
            else:
                self.notes[role] = outer


class Sort:
    """A decorator that says which kinds of node, or which names, a function interprets. It only marks the function:
    `rulebook` gathers the marks into the table of `Semantics` that has this name."""

    def __init__(self, table: str) -> None:
        self._table = table

    def __call__(self, *keys: Hashable) -> Callable[[_F], _F]:
        def mark(function: _F) -> _F:
            vars(function).setdefault(INTERPRETS, []).extend((self._table, key) for key in keys)
            return function

        return mark


filters = Sort("filters")
statuses = Sort("statuses")
stats = Sort("stats")
refs = Sort("refs")
quantities = Sort("quantities")
conditions = Sort("conditions")
effects = Sort("effects")
costs = Sort("costs")
changes = Sort("changes")
open_changes = Sort("open_changes")
replacements = Sort("replacements")
expansions = Sort("expansions")
performers = Sort("performers")
palettes = Sort("palettes")


def fits(g: Game, scope: Scope, entity: Entity, wanted: t.Filter) -> Truth:
    return g.semantics.filters[type(wanted)](wanted, g, scope, entity)


def amount(g: Game, scope: Scope, value: t.Amount | Num) -> Num:
    return g.semantics.quantities[type(value)](value, g, scope) if isinstance(value, t.Quantity) else value


def natural(g: Game, scope: Scope, value: t.Amount) -> Num:
    """An amount of something that cannot be negative, so that a negative result counts as 0 (107.1b)."""
    result = amount(g, scope, value)
    return result if g.positive(result) else 0


def holds(g: Game, scope: Scope, condition: t.Condition | None) -> bool:
    """Whether the condition is true, forking if that depends on the board. No condition is a true one."""
    return condition is None or g.branch(g.semantics.conditions[type(condition)](condition, g, scope))


def run(g: Game, scope: Scope, effect: t.Effect | None) -> None:
    if effect is not None and not g.state.over:
        outer, g.following = g.following, scope
        try:
            g.semantics.effects[type(effect)](effect, g, scope)
        finally:
            g.following = outer


def fixed(g: Game, scope: Scope, change: t.Change) -> t.Change:
    """The change with its amounts worked out."""
    if type(change) in g.semantics.open_changes:
        return g.semantics.open_changes[type(change)](change, g, scope)
    if not any(isinstance(value, t.Quantity) for value in change.values):
        return change
    return type(change)(*[amount(g, scope, value) for value in change.values])
