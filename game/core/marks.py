"""Marks: designations and other memory of an object, a player or the game, for which there is no field.

A mark is declared once, with its type and its default, in the file of its subject. Its holder keeps a sorted tuple of
names and values, in which a default is never written, so that like states stay equal. Values must be immutable.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from apnap.model.objects import Obj, Oid, Player, Snapshot, with_entry
from apnap.model.state import Side, State

if TYPE_CHECKING:
    from apnap.game.game import Game

_T = TypeVar("_T")
_Holder = TypeVar("_Holder", Obj, Side, State)


class _Mark(Generic[_Holder, _T]):
    _taken: ClassVar[set[str]] = set()

    def __init__(self, name: str, default: _T) -> None:
        if name in self._taken:
            raise TypeError(f"two marks are called {name!r}")
        self._taken.add(name)
        self.name = name
        self.default = default

    def of(self, holder: _Holder) -> _T:
        value: _T
        for name, value in holder.marks:
            if name == self.name:
                return value
        return self.default

    def _written(self, holder: _Holder, value: _T) -> tuple[tuple[str, Any], ...]:
        is_default = type(value) is type(self.default) and value == self.default  # a term must not be compared
        return with_entry(holder.marks, self.name, None if is_default else value)


class ObjectMark(_Mark[Obj, _T]):
    """It is lost with a change of zones (400.7), but is part of the last known information."""

    def on(self, obj: Obj, value: _T) -> Obj:
        return obj._replace(marks=self._written(obj, value))

    def on_snapshot(self, known: Snapshot, value: _T) -> Snapshot:
        return known._replace(obj=self.on(known.obj, value))

    def set(self, g: Game, oid: Oid, value: _T) -> None:
        """On the object or, if it is gone, on what was last known of it."""
        if g.exists(oid):
            g.update(oid, marks=self._written(g.obj(oid), value))
        else:
            g.state.last_known[oid] = self.on_snapshot(g.state.last_known[oid], value)
            g.touch()

    def clear(self, g: Game, oid: Oid) -> None:
        self.set(g, oid, self.default)


class PlayerMark(_Mark[Side, _T]):
    def set(self, g: Game, player: Player, value: _T) -> None:
        g.update_side(player, marks=self._written(g.side(player), value))

    def clear(self, g: Game, player: Player) -> None:
        self.set(g, player, self.default)


class GameMark(_Mark[State, _T]):
    def write(self, state: State, value: _T) -> None:
        """For a state on which no game goes on."""
        state.marks = self._written(state, value)

    def set(self, g: Game, value: _T) -> None:
        if value is not self.default or self.of(g.state) is not self.default:
            self.write(g.state, value)
            g.touch()

    def clear(self, g: Game) -> None:
        self.set(g, self.default)
