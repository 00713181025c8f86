"""Spells that come again each turn: epic (702.50) and paradigm (702.192)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core import copiable, zones
from apnap.game.core.interpreter import Scope, effects, run
from apnap.game.core.marks import PlayerMark
from apnap.game.effects import playing_cards
from apnap.game.stack import permissions
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.errors import Unsupported
from apnap.model.objects import Obj

if TYPE_CHECKING:
    from apnap.game.game import Game


_PARADIGMS = PlayerMark[tuple[str, ...]]("paradigm spells that have resolved", default=())


@effects(t.CopyWithoutEpic)
def _copy_without_epic(node: t.CopyWithoutEpic, g: Game, scope: Scope) -> None:
    """The copy is of the spell as it last was on the stack, but for that ability (707.9b)."""
    assert scope.source is not None
    known = g.state.last_known[scope.source]
    face = copiable.for_a_copy(known.obj)
    kept = tuple(each for each in face.abilities if not (isinstance(each, t.Keyword) and each.name == "epic"))
    g.state.last_known[scope.source] = known._replace(obj=known.obj._replace(copy=face.but(abilities=kept)))
    run(g, Scope(scope.source, scope.controller), t.CopyOnStack(t.This(), new_targets=True))


@effects(t.OnceForItsName)
def _once_for_its_name(node: t.OnceForItsName, g: Game, scope: Scope) -> None:
    assert scope.source is not None
    name, resolved = g.chars(scope.source).name, _PARADIGMS.of(g.side(scope.controller))
    if name not in resolved:
        _PARADIGMS.set(g, scope.controller, tuple(sorted((*resolved, name))))
        run(g, Scope(scope.source, scope.controller), node.effect)


@effects(t.CastCopyOfSpell)
def _cast_a_copy(node: t.CastCopyOfSpell, g: Game, scope: Scope) -> None:
    """One that is not cast ceases to exist (704.5e)."""
    assert scope.source is not None
    player, spell = scope.controller, g.obj(scope.source)
    if spell.card is None or len(spell.card.faces) > 1:
        raise Unsupported("paradigm on a card of several parts is not modelled")
    zones.add(g, copy := g.new_id(), Obj(spell.card, Zone.EXILE, player, player, token=True))
    g.note(f"{player} creates a copy of {g.name_of(scope.source)} in exile", "702.192a")
    playing_cards.offer(g, scope, player, [copy], permissions.Permit(costs=()), 1, False)
