"""Melding two cards into one permanent (701.42). Its coming apart is in `melded_cards`."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from apnap.game.combat import attacking
from apnap.game.core import zones
from apnap.game.core.interpreter import Scope, effects
from apnap.game.events import happening, moving
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.card import Component, MeldedCard
from apnap.model.enums import Zone
from apnap.model.errors import Unsupported
from apnap.model.events import Entry
from apnap.model.node import find
from apnap.model.objects import Obj, Oid

if TYPE_CHECKING:
    from apnap.game.game import Game

_melded_card = cache(MeldedCard)  # objects are compared by the identity of their cards


def _pair_among(g: Game, cards: list[Oid], node: t.Meld) -> tuple[Oid, Oid] | None:
    """It is the physical cards that count, whatever they were copies of (701.42b)."""
    real = {oid: card for oid in cards if (card := g.obj(oid).card) and card.layout == "meld" and not g.obj(oid).token}
    for one, card in real.items():
        for own in find(card.faces[0], t.Meld):
            for other in (oid for oid in real if real[oid].name == own.partner):
                if own.into is not node.into:
                    raise Unsupported("melding a pair by the ability of another pair is not modelled (701.42b)")
                return one, other
    return None


def _combined(g: Game, pair: tuple[Obj, Obj], back: t.Face) -> Obj:
    aliases = [each.alias for each in pair if each.alias]
    if any(each.commander for each in pair):
        raise Unsupported("melding a commander is not modelled (903.3b)")
    if not set(aliases).isdisjoint(g.setting.counted or ()):
        raise Unsupported("counting the triggers of a card that is melded is not modelled")
    fronts = tuple(Component(each.card, each.alias) for each in pair if each.card)
    return Obj(_melded_card(back, fronts), Zone.EXILE, pair[0].owner, pair[0].owner, alias=next(iter(aliases), None))


@effects(t.Meld)
def _meld(node: t.Meld, g: Game, scope: Scope) -> None:
    exiled = [oid for oid in references.objects(g, scope, node.what) if g.in_zone(oid, Zone.EXILE)]
    pair = _pair_among(g, exiled, node)
    if pair is None:
        g.note(f"there is no pair of cards to meld into {node.into.name}", "701.42c")
        return
    g.note(f"{g.names(pair)} meld into {node.into.name}", "701.42a")
    known = {oid: g.snapshot(oid) for oid in pair}
    # They are one object from here on, so that its entering is replaced, or forbidden, as that of the back face.
    zones.add(g, both := g.new_id(), _combined(g, (g.obj(pair[0]), g.obj(pair[1])), node.into))
    for oid in pair:
        zones.remove(g, oid, known[oid])
    event = moving.move(g, both, Zone.BATTLEFIELD, player=scope.controller, entry=Entry(tapped=node.attacking))
    done = happening.happen(g, [event] if moving.can_move(g, event) else [])
    if g.exists(both):
        zones.remove(g, both, g.snapshot(both))
        for oid in pair:
            zones.add(g, oid, g.state.last_known.pop(oid).obj)
    entered = [
        each.result for each in done if each.result and (each.subject, each.destination) == (both, Zone.BATTLEFIELD)
    ]
    for permanent in filter(g.exists, entered):
        g.state.aliases.update({each.obj.alias: permanent for each in known.values() if each.obj.alias})
        g.touch()
        if node.attacking:
            attacking.enter_attacking(g, [permanent])
