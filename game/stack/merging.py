"""Mutating creature spells (702.140), and merging with a permanent (730). Coming apart is in `melded_cards`."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from apnap.game.core import copiable, zones
from apnap.game.core.interpreter import Scope, quantities
from apnap.game.events import happening, moving
from apnap.game.layers.system import modifiers
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.card import Component, MergedCard
from apnap.model.enums import EventKind, Zone
from apnap.model.errors import Unsupported
from apnap.model.events import Event
from apnap.model.node import find
from apnap.model.objects import Obj, Oid, index

if TYPE_CHECKING:
    from apnap.game.game import Game

_merged_card = cache(MergedCard)  # objects are compared by the identity of their cards


def wanted_by(g: Game, spell: Oid) -> t.Filter | None:
    """What it targets, if it is a mutating creature spell."""
    obj = g.obj(spell)
    if obj.card is None or obj.context is None or "mutate" not in obj.context.paid:
        return None
    return next((each.onto for each in index(g.chars(spell).abilities).unfolded if isinstance(each, t.Merges)), None)


def _components(obj: Obj) -> tuple[Component, ...]:
    assert obj.card is not None
    own = Component(obj.card, obj.alias, obj.token, obj.commander)
    return obj.card.components if isinstance(obj.card, MergedCard) else (own,)


def _obstacle(g: Game, permanent: Oid, newcomer: Oid) -> str | None:
    """What would keep one face, worked out now, from standing for the pile from now on."""
    both = g.obj(permanent), g.obj(newcomer)
    old, new = faces = [copiable.for_a_copy(obj) for obj in both]
    if any(obj.face_down for obj in both):
        return "a face-down permanent (730.2e)"
    if any(obj.card is None or obj.card.layout in (*copiable.DOUBLE_FACED, "meld") for obj in both):
        return "a double-faced permanent (730.2i)"
    if any(face.flipped or face.doors for face in faces):
        return "a flip card or a Room (730.2h)"
    if any(isinstance(each.effect, t.Copying) and permanent in each.affected for each in g.state.floating):
        return "a permanent that has become a copy (730.2a)"
    if any(not static.defining for static, _, _ in modifiers(new.abilities)):
        return "a static ability that would need a timestamp of its own (730.2a)"
    if any(find(one, t.ExiledWithThis) and t.exilings(other) for one, other in ((old, new), (new, old))):
        return "abilities that are linked to what another exiles (607.2a)"
    if copiable.REWORDED.of(both[1]):
        return "a spell whose text was changed (702.140f)"
    if all(obj.commander for obj in both):
        return "two commanders (903.3c)"
    if both[1].alias in (g.setting.counted or ()):
        return "a card whose own triggers are counted"
    return None


def join(g: Game, permanent: Oid, newcomer: Oid, *, on_top: bool) -> None:
    """The permanent stays the same object (730.2c), with the top card's characteristics and all abilities."""
    if obstacle := _obstacle(g, permanent, newcomer):
        raise Unsupported(f"merging with {obstacle} is not modelled")
    old, new = g.obj(permanent), g.obj(newcomer)
    upper, lower = (new, old) if on_top else (old, new)
    top = copiable.for_a_copy(upper)
    face = top.but(abilities=top.abilities + copiable.for_a_copy(lower).abilities)
    card = _merged_card(face, _components(upper) + _components(lower))
    zones.remove(g, newcomer, g.snapshot(newcomer))
    g.update(permanent, card=card, copy=None, face=None, token=upper.token, commander=old.commander or new.commander)
    if new.alias is not None:
        g.state.aliases[new.alias] = permanent


def mutate(g: Game, spell: Oid, permanent: Oid) -> None:
    player = g.controller(spell)
    place = g.choose(player, f"where {g.name_of(spell)} goes", "702.140c", ("on top", "on the bottom"))
    g.note(f"{g.name_of(spell)} merges with {g.name_of(permanent)}, {place}", "730.2")
    join(g, permanent, spell, on_top=place == "on top")
    arrival = Event(EventKind.MOVE, spell, origin=Zone.STACK, destination=Zone.BATTLEFIELD, result=permanent)
    moving.carry_effects_over(g, arrival)  # 702.140f
    happening.announce(g, [Event(EventKind.MUTATE, permanent, g.controller(permanent))])


def times_mutated(g: Game, oid: Oid) -> int:
    card = g.obj(oid).card
    return len(card.components) - 1 if isinstance(card, MergedCard) else 0


@quantities(t.TimesMutated)
def _times_mutated(node: t.TimesMutated, g: Game, scope: Scope) -> int:
    return sum(times_mutated(g, oid) for oid in references.named(g, scope, node.of) if isinstance(oid, Oid))
