"""What trees and events mean, as one frozen object that a game is given."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from types import FunctionType, MappingProxyType, ModuleType
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from apnap.game.core.interpreter import INTERPRETS
from apnap.model.errors import Unsupported

if TYPE_CHECKING:
    from apnap.constraints.mana import Palette
    from apnap.game.costs.mana_abilities import Activation, Purse
    from apnap.game.game import Game
    from apnap.model import tree as t
    from apnap.model.events import Event
    from apnap.model.objects import Characteristics, Entity, Oid, Player
    from apnap.model.terms import Num, Truth

_R = TypeVar("_R")
Table: TypeAlias = Mapping[Any, Callable[..., _R]]
Overrides: TypeAlias = Mapping[str, Mapping[Any, Any]]

_ENTRY_OF = {  # each table, with what a refusal calls one of its keys
    "filters": "filter",
    "statuses": "status",
    "stats": "stat",
    "refs": "reference",
    "quantities": "amount",
    "conditions": "condition",
    "effects": "instruction",
    "costs": "cost",
    "palettes": "set of mana types",
    "changes": "change",
    "open_changes": "change",
    "replacements": "replacement",
    "expansions": "event",
    "performers": "event",
}
TABLES = tuple(_ENTRY_OF)


class _Refusing(dict[Any, Callable[..., Any]]):
    def __init__(self, name: str, entries: Table[Any]) -> None:
        super().__init__(entries)
        self._entry = _ENTRY_OF[name]

    def __missing__(self, key: Any) -> Callable[..., Any]:
        raise Unsupported(f"the {self._entry} {getattr(key, '__name__', key)} is not modelled")


def _table(name: str, entries: Table[Any]) -> Table[Any]:
    return MappingProxyType(_Refusing(name, entries))


def tables_of(modules: Iterable[ModuleType]) -> dict[str, Any]:
    """The functions that these modules mark with a `Sort`, in read-only tables."""
    found: dict[str, dict[Hashable, Callable[..., Any]]] = {name: {} for name in TABLES}
    for module in modules:
        for function in [each for each in vars(module).values() if type(each) is FunctionType]:
            for name, key in vars(function).get(INTERPRETS, ()):
                if found[name].setdefault(key, function) is not function:
                    raise TypeError(f"the {_ENTRY_OF[name]} {key} is interpreted twice")
    return {name: _table(name, entries) for name, entries in found.items()}


@dataclass(frozen=True, slots=True, eq=False)
class Semantics:
    # Functions by kind of node, or by name. Asking for one that is missing raises `Unsupported`.
    filters: Table[Truth]  # (node, game, scope, entity)
    statuses: Table[Truth]  # by name: (game, oid)
    stats: Table[Num]  # by name: (game, entity)
    refs: Table[tuple[Entity, ...]]  # (node, game, scope)
    quantities: Table[Num]  # (node, game, scope)
    conditions: Table[Truth]  # (node, game, scope)
    effects: Table[None]  # (node, game, scope)
    costs: Table[None]  # (node, game, scope): pays it, or raises Illegal
    palettes: Table[Palette | str]  # (node, game, scope)
    changes: Table[Characteristics]  # (node with its amounts fixed, characteristics)
    open_changes: Table[t.Change]  # (node, game, scope): the plain change that it now comes to
    replacements: Table[Any]  # (node, game, scope, event): a `Replaced`
    expansions: Table[list[Event]]  # by kind: (game, events), giving the events that they contain
    performers: Table[list[Event]]  # by kind: (game, simultaneous events), giving those that happened

    # Work for fixed moments, in order, so that a mechanic can live in a file of its own.
    state_based_actions: tuple[Callable[[Game], list[Event]], ...]  # each gives events for the one simultaneous batch
    step_actions: tuple[Callable[[Game], None], ...]  # turn-based actions, called as every step begins
    inherent_replacements: tuple[Callable[[Game, Event], list[Any]], ...]  # `Active` effects that no ability generates
    after_events: tuple[Callable[[Game, list[Event]], None], ...]  # called once triggers have seen a batch of events
    before_triggers: tuple[Callable[[Game], None], ...]  # called as durations end, before triggers see the state

    # Where the rules call on a later chapter: every event has its aftermath, and paying activates abilities (605.3a).
    review: Callable[[Game], None]
    is_ready: Callable[[Game, Player, Oid, t.Activated], bool]
    activate_mana_ability: Callable[[Game, Player, Oid, t.Activated, Purse, t.Effect | None], list[Activation]]

    def overridden_by(self, overrides: Overrides) -> Semantics:
        """A copy with other functions in front of some, by table and key. Each is given the usual one first."""
        tables: dict[str, Any] = {}
        for name, entries in overrides.items():
            usual = getattr(self, name)
            tables[name] = _table(name, {**usual, **{key: partial(new, usual[key]) for key, new in entries.items()}})
        return replace(self, **tables)
