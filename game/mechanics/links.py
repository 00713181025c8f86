"""The causes of events, and what a permanent's abilities know of each other."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, conditions, effects, fits, holds, refs, replacements
from apnap.game.core.marks import ObjectMark
from apnap.game.events import replacing
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.events import Event
from apnap.model.node import find
from apnap.model.objects import Entity, Oid, index, with_entry
from apnap.model.terms import Truth

if TYPE_CHECKING:
    from apnap.game.game import Game

_ADOPTED = ObjectMark[tuple[Oid, ...]]("put onto the battlefield with it", default=())


@conditions(t.CausedBy)
def _caused_by(node: t.CausedBy, g: Game, scope: Scope) -> Truth:
    cause = g.following
    while cause is not None and cause.behind:  # umbra armor only changes what a destruction does (614.6, 702.89a)
        (cause,) = cause.behind
    if cause is None or (node.effects_only and cause.paying):
        return False
    if cause.source is None:  # an unnamed effect, which no player controls
        return isinstance(node.player, t.IsPlayer)
    # A cost is read by the player who pays it, who may not be the one whose ability asks for it.
    return fits(g, scope, g.controller(cause.source) if cause.paying else cause.controller, node.player)


@conditions(t.ChosenColorIs)
def _chosen_color_is(node: t.ChosenColorIs, g: Game, scope: Scope) -> bool:
    return references.chosen_for(g, scope, "color") == node.color


@replacements(t.EntersWithAnchor)
def _enters_with_anchor(how: t.EntersWithAnchor, g: Game, scope: Scope, event: Event) -> replacing.Replaced:
    chosen = with_entry(event.entry.chosen, references.ANCHOR, how.word)
    return replacing.Replaced(event._replace(entry=event.entry._replace(chosen=chosen)))


@conditions(t.AnchorIs)
def _anchor_is(node: t.AnchorIs, g: Game, scope: Scope) -> bool:
    return references.chosen_for(g, scope, references.ANCHOR) == node.word


@conditions(t.OnlyItsOwnProtection)
def _only_its_own(node: t.OnlyItsOwnProtection, g: Game, scope: Scope) -> bool:
    """Another instance of the same protection still makes the Aura fall off (702.16n)."""
    aura = scope.source
    assert aura is not None
    host = g.obj(aura).host
    if not isinstance(host, Oid):
        return False
    giving = [each for each in index(g.chars(aura).abilities).static if isinstance(each.effect, t.Modify)]
    given = [one for each in giving if holds(g, scope, each.condition) for one in find(each.effect, t.Keyword)]
    others = list(g.qualities(host, "protection"))
    for keyword in given:
        if keyword.name == "protection" and keyword.quality in others:
            others.remove(keyword.quality)
    return not any(quality is None or g.branch(g.fits(aura, quality, host)) for quality in others)


@effects(t.Adopt)
def _adopt(node: t.Adopt, g: Game, scope: Scope) -> None:
    adopted = tuple(references.permanents(g, scope, node.what))
    for oid in references.permanents(g, scope, t.This()):
        _ADOPTED.set(g, oid, adopted)


@refs(t.Adopted)
def _adopted(ref: t.Adopted, g: Game, scope: Scope) -> tuple[Entity, ...]:
    return () if scope.source is None else _ADOPTED.of(g.obj(scope.source))


# What an object exiled (607.2a, 607.2b)
