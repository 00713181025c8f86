"""The tables through which trees are interpreted, and the scope that they are read in.

A kind of node is modelled by registering a function for it, in any module of this package. A node that no function
is registered for is `Unsupported`, and never skipped.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from apnap.model import tree as t
from apnap.model.errors import Unsupported
from apnap.model.events import Event
from apnap.model.objects import Characteristics, Context, Entity, Oid, Player
from apnap.model.terms import Num, Truth

if TYPE_CHECKING:
    from apnap.game.game import Game

_F = TypeVar("_F", bound=Callable[..., Any])
_R = TypeVar("_R")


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
        return Context(
            self.source,
            self.controller,
            tuple(sorted(self.targets.items())),
            self.modes,
            self.x,
            self.paid,
            self.event,
            tuple(sorted(self.notes.items())),
            tuple(self.follows.items()),
        )

    def copy(self) -> Scope:
        twin = Scope.of(self.frozen())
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


class Table(dict[Any, Callable[..., _R]], Generic[_R]):
    """Functions by kind of node, or by name. Calling the table gives a decorator that registers one."""

    def __init__(self, sort: str) -> None:
        super().__init__()
        self.sort = sort

    def __call__(self, *keys: Hashable) -> Callable[[_F], _F]:
        def register(function: _F) -> _F:
            for key in keys:
                if self.setdefault(key, function) is not function:
                    raise TypeError(f"the {self.sort} {key} is interpreted twice")
            return function

        return register

    def __missing__(self, key: Any) -> Callable[..., _R]:
        raise Unsupported(f"the {self.sort} {getattr(key, '__name__', key)} is not modelled")


filters: Table[Truth] = Table("filter")  # (node, game, scope, entity)
statuses: Table[Truth] = Table("status")  # by name: (game, oid)
stats: Table[Num] = Table("stat")  # by name: (game, entity)
refs: Table[tuple[Entity, ...]] = Table("reference")  # (node, game, scope)
quantities: Table[Num] = Table("amount")  # (node, game, scope)
conditions: Table[Truth] = Table("condition")  # (node, game, scope)
effects: Table[None] = Table("instruction")  # (node, game, scope)
costs: Table[None] = Table("cost")  # (node, game, scope): pays it, or raises Illegal
changes: Table[Characteristics] = Table("change")  # (node with its amounts fixed, characteristics)
open_changes: Table[t.Change] = Table("change")  # (node, game, scope): the plain change that it now comes to
replacements: Table[Any] = Table("replacement")  # (node, game, scope, event): a `Replaced`
expansions: Table[list[Event]] = Table("event")  # by kind: (game, events), giving the events that they contain
performers: Table[list[Event]] = Table("event")  # by kind: (game, simultaneous events), giving those that happened

# Further work for fixed moments, so that a mechanic can live in a file of its own.
state_based_actions: list[Callable[[Game], list[Event]]] = []  # each gives events for the one simultaneous batch
step_actions: list[Callable[[Game], None]] = []  # turn-based actions, called as every step begins
inherent_replacements: list[Callable[[Game, Event], list[Any]]] = []  # `Active` effects that no ability generates
after_events: list[Callable[[Game, list[Event]], None]] = []  # called once triggers have seen a batch of events


def fits(g: Game, scope: Scope, entity: Entity, wanted: t.Filter) -> Truth:
    return filters[type(wanted)](wanted, g, scope, entity)


def amount(g: Game, scope: Scope, value: t.Amount | Num) -> Num:
    return quantities[type(value)](value, g, scope) if isinstance(value, t.Quantity) else value


def natural(g: Game, scope: Scope, value: t.Amount) -> Num:
    """An amount of something that cannot be negative, so that a negative result counts as 0 (107.1b)."""
    result = amount(g, scope, value)
    return result if g.positive(result) else 0


def holds(g: Game, scope: Scope, condition: t.Condition | None) -> bool:
    """Whether the condition is true, forking if that depends on the board. No condition is a true one."""
    return condition is None or g.branch(conditions[type(condition)](condition, g, scope))


def run(g: Game, scope: Scope, effect: t.Effect | None) -> None:
    if effect is not None and not g.state.over:
        outer, g.following = g.following, scope
        try:
            effects[type(effect)](effect, g, scope)
        finally:
            g.following = outer


def fixed(g: Game, scope: Scope, change: t.Change) -> t.Change:
    """The change with its amounts worked out."""
    if type(change) in open_changes:
        return open_changes[type(change)](change, g, scope)
    if not any(isinstance(value, t.Quantity) for value in change.values):
        return change
    return type(change)(*[amount(g, scope, value) for value in change.values])
