"""Sharing a keyword in all its forms (702.1c)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core import waking
from apnap.game.core.interpreter import Scope, effects, open_changes, run
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.errors import Unsupported
from apnap.model.node import descendants, rewrite

if TYPE_CHECKING:
    from apnap.game.game import Game


@effects(t.ForEachVariant)
def _for_each_variant(node: t.ForEachVariant, g: Game, scope: Scope) -> None:
    for variant in _variants(g, scope, node.keyword, node.among):
        run(g, scope, rewrite(node.effect, lambda part, new=variant: new if part is node.keyword else part))  # type: ignore[misc]


@open_changes(t.GrantVariants)
def _grant_variants(change: t.GrantVariants, g: Game, scope: Scope) -> t.Change:
    return t.GrantEach(tuple(each for keyword in change.keywords for each in _variants(g, scope, keyword, change.of)))


def _variants(g: Game, scope: Scope, keyword: t.Keyword, among: t.Ref) -> list[t.Keyword]:
    name = keyword.name
    holders = [oid for oid in references.objects(g, scope, among) if g.has(oid, name)]
    for oid in holders:
        waking.put_to_work(g, oid)
    variants = dict.fromkeys(keyword.but(quality=each) for oid in holders for each in g.qualities(oid, name))
    for variant in variants:
        if variant.quality and any(
            isinstance(part, t.Ref | t.HasChosen | t.Satisfies) for part in descendants(variant.quality)
        ):
            raise Unsupported(f"passing on {variant.name} whose quality is not fixed is not modelled (702.1c)")
    return list(variants)
