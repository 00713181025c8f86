"""Setting a board. What is placed is simply there: nothing triggers, and no replacement effect applies."""

from __future__ import annotations

from functools import lru_cache
from itertools import compress, groupby, repeat
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from apnap.game.board import past
from apnap.game.core import aside, copiable, zones
from apnap.game.events import counters
from apnap.model.card import Card
from apnap.model.enums import Zone
from apnap.model.objects import Obj, Oid, Player, with_counters
from apnap.model.state import Pile

if TYPE_CHECKING:
    from apnap.game.game import Game

_COUNTERS = attrgetter("counters")


def place(g: Game, card: Card, zone: Zone, owner: Player, **fields: Any) -> Oid:
    """Adds an object, below those already placed if in a library. `fields` are those of `Obj`."""
    oid = g.new_id()
    if "stamp" not in fields and zone != Zone.LIBRARY:
        fields["stamp"] = g.new_stamp()
    controller = fields.pop("controller", owner)
    obj = Obj(card, zone, owner, controller if zone == Zone.BATTLEFIELD else owner, **fields)
    if obj.face is not None and (zone != Zone.BATTLEFIELD or not obj.face):
        obj = obj._replace(face=None)
    if zone == Zone.BATTLEFIELD and "counters" not in fields:
        face = copiable.copiable(obj)
        if face.loyalty is not None:
            kind = "defense" if "battle" in face.types else "loyalty"
            obj = obj._replace(counters=with_counters((), kind, face.loyalty))
    if zone == Zone.LIBRARY:
        _add_to_library(g, oid, obj)
    else:
        zones.add(g, oid, obj)
    if obj.alias is not None:
        g.state.aliases[obj.alias] = oid
    if obj.commander:
        g.update_side(owner, commanders=(*g.side(owner).commanders, card))
    return oid


@lru_cache(maxsize=1 << 14)
def _in_a_library(card: Card, owner: Player) -> Obj:
    return Obj(card, Zone.LIBRARY, owner, owner)


class Shelf:
    """Cards that lie one under another in a library, and of which nothing else is said. Every board of a scenario
    has the same ones, so they are made once."""

    def __init__(self, cards: tuple[Card, ...]) -> None:
        self.cards = cards
        self._made: dict[tuple[Player, int], tuple[dict[Oid, Obj], tuple[Pile, ...]]] = {}

    def put_under(self, g: Game, owner: Player) -> None:
        key = owner, g.state.clock
        if key not in self._made:
            objects = dict(zip(g.new_ids(len(self.cards)), map(_in_a_library, self.cards, repeat(owner)), strict=True))
            alike = groupby(objects, objects.__getitem__)
            self._made[key] = objects, tuple([Pile(tuple(oids)) for _, oids in alike])
        objects, piles = self._made[key]
        g.state.clock = key[1] + len(objects)
        g.state.objects.update(objects)
        g.update_side(owner, library=g.side(owner).library + piles)


def _add_to_library(g: Game, oid: Oid, obj: Obj) -> None:
    """Neighbours that are alike share a pile, since their order cannot matter."""
    objects, library = g.state.objects, g.side(obj.owner).library
    objects[oid] = obj
    if library and not obj.counters and objects[library[-1].cards[0]][:12] == obj[:12]:
        g.update_side(obj.owner, library=(*library[:-1], Pile((*library[-1].cards, oid))))
    else:
        g.update_side(obj.owner, library=(*library, Pile((oid,))))


def finish_board(g: Game) -> None:
    """Call once everything is placed and attached."""
    state = g.state
    state.clock = max([state.clock, *(state.objects[oid].stamp for oid in aside.present(g))])
    g.touch()
    for oid, obj in compress(state.objects.items(), map(_COUNTERS, state.objects.values())):
        for kind, count in obj.counters:
            if counters.keyword_for(kind) and g.positive(count):
                counters.grant_keyword(g, oid, kind, obj.stamp)
    past.fill_in(g)
    # Control effects on the board have been there all along, so they make nothing summoning sick.
    for oid, holder in g.layers().controllers.items():
        if g.in_zone(oid, Zone.BATTLEFIELD) and holder != state.objects[oid].controller:
            g.update(oid, holder=holder)
