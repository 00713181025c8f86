"""Abilities that one object gets from another, and what the names in them mean (201.5a, 201.5b)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core import waking
from apnap.game.core.interpreter import Scope, effects, refs, run
from apnap.game.core.marks import GameMark
from apnap.game.layers import use_limits
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.errors import Unsupported
from apnap.model.node import descendants, rewrite
from apnap.model.objects import Entity, Oid, index

if TYPE_CHECKING:
    from apnap.game.game import Game

# A tree holds only a place in this list, so that the objects are in the state, where they can be renamed.
_GIVERS = GameMark[tuple[Oid | None, ...]]("permanents that tokens refer to", default=())
_GRANTER = "granter"
_LINKED = (t.ExiledWithThis, t.Choose, t.HasChosen, t.ChosenColor, t.ChosenPlayer, t.TimesPaid, t.Adopted, t.Giver)


def bound(g: Game, scope: Scope, token: t.Face) -> t.Face:
    """The definition of a token, in which the name of its creator means the one object that is creating it."""
    if t.Giver() not in descendants(token):
        return token
    givers = _GIVERS.of(g.state)
    if scope.source not in givers:
        givers += (scope.source,)
        _GIVERS.set(g, givers)
    face: t.Face = rewrite(token, lambda node: t.Giver(givers.index(scope.source)) if node is t.Giver() else node)
    return face


def note_granter(g: Game, scope: Scope, ability: t.Ability, may_choose: bool) -> None:
    """An ability that names what grants it means the one that granted this instance of it, whatever then becomes of
    that. A player who activates it chooses the instance."""
    if scope.source is None or _GRANTER in scope.notes or t.Giver() not in descendants(ability, t.Face):
        return
    granters = use_limits.givers(g, scope.source, ability) if g.exists(scope.source) else ()
    permanents = [each for each in granters if isinstance(each, Oid)]
    if not permanents or (len(permanents) > 1 and not may_choose):
        raise Unsupported("which permanent a granted ability names is not modelled here (201.5a)")
    granter = g.choose(scope.controller, "whose grant of the ability to use", "201.5a", permanents, g.name_of)
    scope.notes[_GRANTER] = (granter,)
    g.pinned.add(granter)


@refs(t.Giver)
def _giver(ref: t.Giver, g: Game, scope: Scope) -> tuple[Entity, ...]:
    """In a token only static abilities name one, and those never use last known information."""
    if ref.number is None and _GRANTER in scope.notes:
        return tuple(scope.notes[_GRANTER])
    if ref.number is None:
        raise Unsupported("a name in the text of a token that is created in this way is not modelled (201.5a)")
    giver = _GIVERS.of(g.state)[ref.number]
    return (giver,) if giver and g.exists(giver) else ()


def _activated(ability: t.Ability) -> list[t.Ability]:
    """A keyword that stands for activated abilities alone is gained whole."""
    parts = index((ability,)).activated
    is_whole = isinstance(ability, t.Keyword) and parts and parts == ability.means
    return [ability] if is_whole else list(parts)


def _stands_alone(g: Game, ability: t.Ability) -> bool:
    may_be_linked = t.exilings(ability) and g.may_meet(t.ExiledWithThis)
    limited = any(each.per_turn for each in index((ability,)).activated)
    return not (limited or may_be_linked or any(isinstance(node, _LINKED) for node in descendants(ability)))


def insist_on_standing_alone(g: Game, gained: list[t.Ability]) -> None:
    if not all(_stands_alone(g, each) for each in gained):
        raise Unsupported("gaining an activated ability that is linked to another, or has a limit, is not modelled")


def activated_abilities_of(g: Game, scope: Scope, others: t.Ref) -> list[t.Ability]:
    givers = [oid for oid in references.read(g, scope, others) if isinstance(oid, Oid)]
    for oid in givers:
        waking.put_to_work(g, oid)
    return [each for oid in givers for ability in g.chars(oid).abilities for each in _activated(ability)]


@effects(t.GainActivated)
def _gain_activated(node: t.GainActivated, g: Game, scope: Scope) -> None:
    gained = activated_abilities_of(g, scope, node.of)
    insist_on_standing_alone(g, gained)
    if gained:
        run(g, scope, t.Apply(t.Modify(node.what, tuple(map(t.Grant, gained))), node.duration))
