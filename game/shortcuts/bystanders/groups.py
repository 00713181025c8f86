"""Which of some permanents surely fit a filter, and which might, where little is known of them."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from operator import attrgetter
from typing import NamedTuple

from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.objects import Player

Some = frozenset[int]  # by their places in a list
NONE: Some = frozenset()
_OPPONENTS = (t.Each(t.Opponent(t.You())), t.Each(t.AllOf((t.IsPlayer(), t.Opponent(t.You())))))


class Look(NamedTuple):
    """Of a permanent that is in the game. It has a name only if the legend rule could ask for it."""

    player: Player
    types: frozenset[str]
    colors: str
    token: bool
    commander: bool
    name: str


class Bounds(NamedTuple):
    surely: Some
    perhaps: Some


class Group:
    def __init__(self, players: Sequence[Player], types: Sequence[frozenset[str]]) -> None:
        self._players = players
        self._types = types
        self.everyone = frozenset(range(len(players)))
        self._known: dict[Hashable, Some] = {}

    def _those(self, key: Hashable, answers: Callable[[], Iterable[object]]) -> Some:
        if key not in self._known:
            self._known[key] = frozenset([place for place, answer in enumerate(answers()) if answer])
        return self._known[key]

    def of(self, player: Player) -> Some:
        return self._those(("of", player), lambda: map(player.__eq__, self._players))

    def typed(self, name: str) -> Bounds:
        found = self._those(name, lambda: [name in types for types in self._types])
        return Bounds(found, found)

    def bounds(self, wanted: t.Filter, you: Player | None) -> Bounds:
        match wanted:
            case t.AllOf() | t.AnyOf() if wanted.parts:
                join = frozenset.intersection if isinstance(wanted, t.AllOf) else frozenset.union
                parts = [self.bounds(part, you) for part in wanted.parts]
                return Bounds(join(*[each.surely for each in parts]), join(*[each.perhaps for each in parts]))
            case t.Not():
                inner = self.bounds(wanted.part, you)
                return Bounds(self.everyone - inner.perhaps, self.everyone - inner.surely)
            case t.IsType():
                return self.typed(wanted.name)
        found = self._exactly(wanted, you)
        return Bounds(NONE, self.everyone) if found is None else Bounds(found, found)

    def _exactly(self, wanted: t.Filter, you: Player | None) -> Some | None:
        if isinstance(wanted, t.InZone):
            return self.everyone if wanted.zone == Zone.BATTLEFIELD else NONE
        if isinstance(wanted, t.ControlledBy) and you is not None and wanted.who in (t.You(), *_OPPONENTS):
            return self.of(you) if wanted.who is t.You() else self.everyone - self.of(you)
        return NONE if isinstance(wanted, t.IsPlayer | t.Opponent) else None


class InTheGame(Group):
    def __init__(self, looks: Sequence[Look]) -> None:
        super().__init__([each.player for each in looks], [each.types for each in looks])
        self._looks = looks

    def _exactly(self, wanted: t.Filter, you: Player | None) -> Some | None:
        if isinstance(wanted, t.IsColor):
            return self._those(wanted, lambda: [wanted.color in each.colors for each in self._looks])
        if isinstance(wanted, t.Status) and wanted.name in ("token", "commander"):
            return self._those(wanted, lambda: map(attrgetter(wanted.name), self._looks))
        return super()._exactly(wanted, you)
