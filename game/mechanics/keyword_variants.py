"""Sharing a keyword in all its forms (702.1c)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, effects, run
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.errors import Unsupported
from apnap.model.node import descendants, rewrite

if TYPE_CHECKING:
    from apnap.game.game import Game


@effects(t.ForEachVariant)
def _for_each_variant(node: t.ForEachVariant, g: Game, scope: Scope) -> None:
    """702.1c."""
    name = node.keyword.name
    holders = [oid for oid in references.objects(g, scope, node.among) if g.has(oid, name)]
    variants = dict.fromkeys(node.keyword.but(quality=each) for oid in holders for each in g.qualities(oid, name))
    for variant in variants:
        if variant.quality and any(
            isinstance(part, t.Ref | t.HasChosen | t.Satisfies) for part in descendants(variant.quality)
        ):
            raise Unsupported(f"passing on {variant.name} whose quality is not fixed is not modelled (702.1c)")
        run(g, scope, rewrite(node.effect, lambda part, new=variant: new if part is node.keyword else part))  # type: ignore[misc]
