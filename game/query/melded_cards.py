"""Finding the two cards that a melded permanent became (712.21c). A scope follows the permanent to the first of them,
and what is last known of the permanent leads to both."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope
from apnap.game.core.marks import ObjectMark
from apnap.model import tree as t
from apnap.model.errors import Unsupported
from apnap.model.objects import Entity, Oid

if TYPE_CHECKING:
    from apnap.game.game import Game

# For each card, an id that stands for it while it was melded, and what it became.
PARTS = ObjectMark[tuple[tuple[Oid, Oid], ...]]("melded of", default=())


def _parts(g: Game, scope: Scope, entity: Entity) -> dict[Oid, Oid]:
    known = g.state.last_known.get(entity) if isinstance(entity, Oid) and entity in scope.follows else None
    return {} if known is None else dict(PARTS.of(known.obj))


def taken_apart(g: Game, scope: Scope, entities: Sequence[Entity], but: Sequence[Entity] = ()) -> Sequence[Entity]:
    """With its two parts, which the scope can then follow, in place of each melded permanent that it has followed."""
    if not g.may_meet(t.Meld):
        return entities
    found: list[Entity] = []
    for entity in entities:
        parts = {} if entity in but else _parts(g, scope, entity)
        scope.follows.update(parts)
        found += parts or [entity]
    return found


def refuse_to_read(g: Game, scope: Scope, entities: Iterable[Entity]) -> None:
    """A tree does not say whether the text asked about "that creature", which was one, or "that card"."""
    for entity in entities if g.may_meet(t.Meld) else ():
        if _parts(g, scope, entity):
            raise Unsupported(
                f"telling whether an effect asks about {g.name_of(entity)} or its two cards is not modelled (712.21e)"
            )
