"""What aura swap and scavenge need, and the sharing of a keyword in all its forms."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.constraints import attachment
from apnap.game.core.interpreter import Scope, effects, quantities, run
from apnap.game.events import happening, moving
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.errors import Unsupported
from apnap.model.events import Entry
from apnap.model.node import descendants, rewrite
from apnap.model.terms import Num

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


@effects(t.SwapAura)
def _swap_aura(node: t.SwapAura, g: Game, scope: Scope) -> None:
    """Both halves happen or neither does (702.65b), and the cards must have one owner (701.12d)."""
    for aura in references.permanents(g, scope, t.This()):
        for card in references.objects(g, scope, node.card):
            host = g.obj(aura).host
            if host is None or g.obj(aura).owner != g.obj(card).owner:
                continue
            entry = Entry(host=host, host_named=True)
            moves = [moving.move(g, aura, Zone.HAND), moving.move(g, card, Zone.BATTLEFIELD, entry=entry)]
            if g.allows(attachment.may_enter_on(card, host)) and all(moving.can_move(g, each) for each in moves):
                happening.happen(g, moves, scope)


@quantities(t.PowerAsActivated)
def _power_as_activated(node: t.PowerAsActivated, g: Game, scope: Scope) -> Num:
    assert scope.source is not None
    return g.power(scope.source)
