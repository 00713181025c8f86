"""Intensity and double team, which are on digital cards alone.

The Comprehensive Rules define neither. Both rest on perpetual changes, and whatever those leave unclear is refused.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core import copiable, zones
from apnap.game.core.interpreter import Scope, changes, effects, natural, quantities
from apnap.game.events import happening, moving
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import Until, Zone
from apnap.model.errors import Unsupported
from apnap.model.node import find
from apnap.model.objects import Characteristics, Entity, Obj, Oid
from apnap.model.terms import Num, total

if TYPE_CHECKING:
    from apnap.game.game import Game


def _perpetual_changes(g: Game, card: Entity) -> list[t.Change]:
    lasting = [each for each in g.state.floating if each.duration is t.Duration(Until.PERPETUAL)]
    modifications = [each.effect for each in lasting if card in each.affected and isinstance(each.effect, t.Modify)]
    return [change for effect in modifications for change in effect.changes]


@changes(t.Intensified)
def _intensified(change: t.Intensified, chars: Characteristics) -> Characteristics:
    return chars


@quantities(t.Intensity)
def _intensity(node: t.Intensity, g: Game, scope: Scope) -> Num:
    parts: list[Num] = []
    for card in references.followed(g, scope, references.named(g, scope, node.of)):
        if not isinstance(card, Oid) or not g.exists(card) or g.is_token(card) or g.obj(card).copy:
            raise Unsupported("the intensity of a copy, or of a card that has since changed zones, is not modelled")
        parts += [each.value for each in find(copiable.face_up(g.obj(card)), t.StartingIntensity)]
        parts += [natural(g, scope, each.by) for each in _perpetual_changes(g, card) if isinstance(each, t.Intensified)]
    return total(parts)


@effects(t.ConjureDuplicate)
def _conjure_duplicate(node: t.ConjureDuplicate, g: Game, scope: Scope) -> None:
    assert scope.source is not None
    obj = g.obj(scope.source)
    if not g.exists(scope.source) or obj.token or obj.copy or _perpetual_changes(g, scope.source):
        raise Unsupported("a duplicate of a token, or of a card that has left or been changed, is not modelled")
    zones.add(g, card := g.new_id(), Obj(obj.card, Zone.NOWHERE, scope.controller, scope.controller))
    happening.happen(g, [moving.move(g, card, Zone.HAND)], scope)
    references.remember(g, scope, "conjured", [card])
