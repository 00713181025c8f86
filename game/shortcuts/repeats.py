"""The same choice made many times in one piece of work: ways that have come to the same are followed once.

Seven draws that can each go to either of two players are 128 sequences and eight results. After each round of such a
loop a run gives its key to the explorer, which drops it if another run from the same start of the loop had that key.

Two such runs agree in all that was done before the loop, so in all that the callers hold, and in the round. The key
has the rest: the state, the scope, the loop's results so far, and what was found out about open payments. Its objects
are renamed, but not those that the work in hand refers to or that the loop has changed. So all that could follow the
second run has followed the first. No effect need be known to commute: where the order shows, the keys differ.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope
from apnap.game.core.marks import GameMark
from apnap.game.query.state_key import state_key
from apnap.game.reference import Reference
from apnap.model.objects import Oid

if TYPE_CHECKING:
    from apnap.game.game import Game

_IN_HAND = GameMark[Hashable]("work in hand", default=None)


class Loop:
    def __init__(self, g: Game, scope: Scope | None) -> None:
        self._g, self._scope = g, scope
        self._before = g.state.objects.copy()
        self._pinned = [oid for oid in g.pinned if isinstance(oid, Oid)]

    def key(self, done: int, results: Iterable[Oid]) -> Hashable:
        g, now = self._g, self._g.state.objects
        named = tuple(sorted({*self._pinned, *(oid for oid, obj in self._before.items() if now.get(oid) is not obj)}))
        twin = g.fork()
        held = _held(self._scope, results) if self._scope else None  # only a spell or ability asks for the results
        _IN_HAND.write(twin.state, (named, held))
        return done, named, g.state.priority, g.findings.ways, state_key(twin)


class Repeats(Reference):
    def repeating(self, g: Game, scope: Scope | None) -> Callable[[int, Iterable[Oid]], None]:
        if g.is_a_trial:
            return super().repeating(g, scope)
        meet, loop = g.explorer.junction(), Loop(g, scope)
        return lambda done, results: meet(lambda: loop.key(done, results))


def _held(scope: Scope, results: Iterable[Oid]) -> Hashable:
    """New objects are listed by the old ones that they were, which does not depend on the order of the rounds."""
    follows = tuple(sorted(scope.follows.items()))
    places = {new: place for place, (_, new) in enumerate(follows)}
    ordered = tuple(sorted(results, key=lambda oid: (places.get(oid, -1), oid)))
    return scope.frozen()._replace(follows=follows), scope.shortfalls, ordered
