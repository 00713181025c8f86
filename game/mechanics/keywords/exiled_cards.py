"""Keywords that tie a card in exile to a creature: haunt (702.55) and cipher (702.99)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, effects, refs
from apnap.game.core.marks import ObjectMark
from apnap.game.events import happening, moving
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import Until, Zone
from apnap.model.errors import Unsupported
from apnap.model.node import rewrite
from apnap.model.objects import Context, Entity, Oid
from apnap.model.state import Floating

if TYPE_CHECKING:
    from apnap.game.game import Game


_TIED_TO = ObjectMark[Oid | None]("creature that it haunts or is encoded on", default=None)


def _exile_onto(g: Game, scope: Scope, card: Oid, creature: Oid) -> Oid | None:
    """Gives the card in exile, if it gets there."""
    for event in happening.happen(g, [moving.move(g, card, Zone.EXILE)], scope):
        if event.subject == card and event.result is not None and g.in_zone(event.result, Zone.EXILE):
            _TIED_TO.set(g, event.result, creature)
            return event.result
    return None


@effects(t.Haunt)
def _haunt(node: t.Haunt, g: Game, scope: Scope) -> None:
    for creature in references.permanents(g, scope, node.creature):
        for card in references.objects(g, scope, t.This()):
            if g.in_zone(card, Zone.GRAVEYARD) and (ghost := _exile_onto(g, scope, card, creature)):
                g.note(f"{g.name_of(ghost)} haunts {g.name_of(creature)}", "702.55a")


@refs(t.Haunted)
def _haunted(ref: t.Haunted, g: Game, scope: Scope) -> tuple[Entity, ...]:
    creature = _TIED_TO.of(g.obj(scope.source)) if scope.source else None
    return () if creature is None else (creature,)


@effects(t.Encode)
def _encode(node: t.Encode, g: Game, scope: Scope) -> None:
    """The ability that the creature gains knows its card by name, since two of one name are copied alike."""
    spell = scope.source
    for creature in references.permanents(g, scope, node.creature):
        if spell is None or not g.in_zone(spell, Zone.STACK) or not (card := _exile_onto(g, scope, spell, creature)):
            continue
        g.note(f"{g.name_of(card)} is encoded on {g.name_of(creature)}", "702.99a")
        named = t.Encoded(g.chars(card).name)
        grant = rewrite(node.grant, lambda part, named=named: named if part is t.Encoded() else part)  # type: ignore[misc]
        while_exiled = t.Duration(Until.IT_IS_FALSE_THAT, t.Fits(t.This(), t.InZone(Zone.EXILE)))
        effect, context = t.Modify(t.Candidate(), (grant,)), Context(card, scope.controller)
        g.state.floating += (Floating(effect, context, g.new_stamp(), while_exiled, (creature,)),)
        g.touch()


@refs(t.Encoded)
def _encoded(ref: t.Encoded, g: Game, scope: Scope) -> tuple[Entity, ...]:
    cards = [card for card in g.zone(Zone.EXILE) if _TIED_TO.of(g.obj(card)) == scope.source]
    found = [card for card in cards if g.chars(card).name == ref.name]
    if not found:
        raise Unsupported("copying an encoded card that has left exile is not modelled (702.99c)")
    return (found[0],)
