"""A player who searches their library may be controlled meanwhile (723.2), and may have to exile what they find."""

from __future__ import annotations

from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, TypeVar

from apnap.game.core import deciding
from apnap.game.core.interpreter import Scope, fits, run
from apnap.game.events import happening, moving
from apnap.game.query import in_force
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.errors import Unsupported
from apnap.model.node import descendants
from apnap.model.objects import Oid, Player

if TYPE_CHECKING:
    from apnap.game.game import Game

_E = TypeVar("_E", t.ControlsSearchers, t.ExilesWhatIsFound)
_FOUND = frozenset(map(t.ThisWay, ("chosen", "revealed", "moved", "exiled")))
_READERS = (t.Quantity, t.Condition, t.Shares, t.CreateTokens, t.MayCast, t.MayPlay, t.CastFree, t.PutCounters)


def _bearing_on(g: Game, kind: type[_E], player: Player) -> list[in_force.Active[_E]]:
    """The latest comes last."""
    found = [each for each in in_force.in_force(g, kind) if g.branch(fits(g, each.scope, player, each.effect.who))]
    return sorted(found, key=lambda each: g.obj(each.scope.source).stamp if each.scope.source else 0)


def while_searching(g: Game, searcher: Player | None) -> AbstractContextManager[None]:
    """`searcher` is None unless they search their own library."""
    effects = _bearing_on(g, t.ControlsSearchers, searcher) if searcher else []
    return deciding.for_a_while(g, [(searcher, each.scope.controller) for each in effects if searcher])


def _goes_on_to_read(g: Game, search: t.Search) -> bool:
    texts = [node for node in g.vocabulary.nodes if isinstance(node, t.Ability) and search in descendants(node)]
    readers = (part for text in texts for part in descendants(text) if isinstance(part, _READERS))
    return any(not _FOUND.isdisjoint(descendants(reader)) for reader in readers)


def kept(g: Game, search: t.Search, searcher: Player | None, found: list[Oid]) -> list[Oid]:
    """Those of the cards that are left for the rest of the instructions."""
    effects = _bearing_on(g, t.ExilesWhatIsFound, searcher) if searcher and found else []
    if not effects:
        return found
    if _goes_on_to_read(g, search):
        raise Unsupported("an effect that asks about a found card which was exiled in its place is not modelled")
    takers = [
        g.choose(g.obj(card).owner, "which effect exiles it", "616.1", effects, lambda e: g.name_of(e.scope.source))
        for card in found
    ]
    moves = [moving.move(g, card, Zone.EXILE) for card in found]
    happening.happen(g, moves)
    for move, taker in zip(moves, takers, strict=True):
        if move.result is not None and g.in_zone(move.result, Zone.EXILE):
            scope = Scope(taker.scope.source, taker.scope.controller)
            with scope.naming("each", move.result):
                run(g, scope, taker.effect.then)
    return []
