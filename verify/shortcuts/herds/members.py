"""Splitting members off a herd, and gathering like objects into one."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterable
from typing import TYPE_CHECKING

from apnap.game.core import herds
from apnap.game.core.herds import Scatter
from apnap.game.query import references
from apnap.game.query.state_key import has_links
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.objects import Obj, Oid, Player, Stamp, index
from apnap.model.state import Pile
from apnap.model.terms import Num, and_, ge, le, total
from apnap.verify.abstraction.piling_tokens import forget_the_unreachable

if TYPE_CHECKING:
    from apnap.game.game import Game

MOST_SINGLED_OUT = 8


def is_herd(g: Game, entity: object) -> bool:
    """Or was one, when it was last known."""
    if type(entity) is not Oid:
        return False
    return (entity in g.state.objects or entity in g.state.last_known) and herds.is_herd(g.obj(entity))


def size(g: Game, entity: object) -> Num:
    return herds.size(g.obj(Oid(entity))) if isinstance(entity, Oid) and is_herd(g, entity) else 1


def every_herd(g: Game) -> list[Oid]:
    return [oid for oid, obj in g.state.objects.items() if herds.is_herd(obj)]


def faces_of_herds(g: Game) -> set[t.Face]:
    return {face for oid in every_herd(g) if (card := g.obj(oid).card) for face in card.faces}


def resize(g: Game, oid: Oid, count: Num) -> None:
    g.state.objects[oid] = herds.resized(g.obj(oid), count)
    g.touch()


def _named_singly(g: Game, but_by: Collection[Oid] = ()) -> set[Oid]:
    """All that the state refers to, but for what an effect applies to and what attacks, which are whole herds."""
    state = g.state
    combat = (*(each[1:] for each in state.combat.attackers), state.combat._replace(attackers=(), struck_first=()))
    floating = [each._replace(affected=()) for each in state.floating]
    marks = [state.marks, *(side.marks for side in state.sides.values())]
    known = [obj for oid, obj in state.objects.items() if oid not in but_by and has_links(obj)]
    known += [each.obj for each in state.last_known.values()]
    return set(references.mentioned((*floating, state.waiting, state.delayed, state.history, combat, *marks, *known)))


def _named(g: Game) -> set[Oid]:
    return _named_singly(g).union(references.mentioned((g.state.floating, g.state.combat)))


def _beside(oids: tuple[Oid, ...], herd: Oid, part: Oid) -> tuple[Oid, ...]:
    place = oids.index(herd) + 1 if herd in oids else 0
    return (*oids[:place], part, *oids[place:]) if place else oids


def split(g: Game, herd: Oid, count: Num, *, named_by: Collection[Oid] = ()) -> Oid:
    """So many members, at least one, as an object of their own; or the herd itself if it has no more. In a library
    they lie above the others, and so too on the stack. The caller sees to what `named_by` say of the herd."""
    obj, state = g.obj(herd), g.state
    if g.branch(le(herds.size(obj), count)):
        if isinstance(count, int) and count == 1:
            resize(g, herd, 1)
        return herd
    if herd in g.pinned or herd in _named_singly(g, named_by):
        raise Scatter(f"one {g.name_of(herd)} is picked out while something refers to the others")
    part = g.new_id()
    state.objects[part], state.objects[herd] = herds.resized(obj, count), herds.resized(obj, herds.size(obj) - count)
    if obj.zone == Zone.LIBRARY:
        library = g.side(obj.owner).library
        place = next(place for place, pile in enumerate(library) if herd in pile.cards)
        if len(library[place].cards) > 1:
            raise Scatter("any number of cards are shuffled in with others")
        g.update_side(obj.owner, library=(*library[:place], Pile((part,)), *library[place:]))
    else:
        state.zones[obj.zone] = _beside(state.zones[obj.zone], herd, part)
    state.floating = tuple(each._replace(affected=_beside(each.affected, herd, part)) for each in state.floating)
    attacks = [(part, *each[1:]) for each in state.combat.attackers if each[0] == herd]
    state.combat = state.combat._replace(
        attackers=(*state.combat.attackers, *attacks), struck_first=_beside(state.combat.struck_first, herd, part)
    )
    g.touch()
    return part


def single_out(g: Game, herd: Oid, most: int) -> list[Oid]:
    """As many members as there are, up to `most`, each on its own."""
    if most > MOST_SINGLED_OUT:
        raise Scatter(f"more than {MOST_SINGLED_OUT} of any number of {g.name_of(herd)} could be picked")
    found: list[Oid] = []
    while len(found) < most and herd not in found:
        found.append(split(g, herd, 1))
    return found


def some_of(g: Game, chooser: Player, what: str, most: Num) -> Num:
    """A number from 0 up."""
    if isinstance(most, int) and most <= MOST_SINGLED_OUT:
        return g.choose(chooser, f"the number of {what}", "608.2d", range(max(0, most) + 1))
    return g.fresh(chooser, what, lambda count: and_(ge(count, 0), le(count, most))) if g.positive(most) else 0


def likeness(obj: Obj) -> Hashable:
    return herds.resized(obj, 1)._replace(stamp=Stamp(0))


def free_to_join(g: Game, oids: Iterable[Oid]) -> list[Oid]:
    named = _named(g)
    return [
        oid
        for oid in oids
        if oid not in named and oid not in g.pinned
        if not (obj := g.obj(oid)).alias and not obj.commander and not g.engine.stamp_matters(g, obj)
    ]


def join(g: Game, alike: list[Oid]) -> Oid:
    """They become the first herd among them, or else the first of them."""
    state, count = g.state, total(size(g, oid) for oid in alike)
    kept = next((oid for oid in alike if is_herd(g, oid)), alike[0])
    obj, others = g.obj(kept), set(alike) - {kept}
    for oid in others:
        del state.objects[oid]
    if obj.zone == Zone.LIBRARY:
        piles = [p._replace(cards=tuple(o for o in p.cards if o not in others)) for p in g.side(obj.owner).library]
        g.update_side(obj.owner, library=tuple(pile for pile in piles if pile.cards))
    else:
        state.zones[obj.zone] = tuple(oid for oid in state.zones[obj.zone] if oid not in others)
    resize(g, kept, count)
    return kept


def _may_be_gathered(g: Game, oid: Oid) -> bool:
    """Other objects would only be refused more often as a herd."""
    known, obj = index(g.chars(oid).abilities), g.obj(oid)
    is_plain = not known.static and not known.triggered and obj.host is None
    return is_plain or (obj.card is not None and obj.card.faces[0] in faces_of_herds(g))


def gather(g: Game, owners: list[Player], *, afresh: bool) -> None:
    """Like objects join a herd of their kind. With `afresh`, they also form new herds."""
    forget_the_unreachable(g)
    loose = [oid for zone, held in g.state.zones.items() if zone != Zone.STACK for oid in held]
    groups: dict[Hashable, list[Oid]] = {}
    for oid in free_to_join(g, [oid for oid in loose if g.obj(oid).owner in owners]):
        groups.setdefault(likeness(g.obj(oid)), []).append(oid)
    for alike in groups.values():
        if len(alike) > 1 and (any(is_herd(g, oid) for oid in alike) or (afresh and _may_be_gathered(g, alike[0]))):
            join(g, alike)


def disband(g: Game, herd: Oid) -> None:
    """Into single objects, of which there must be few."""
    resize(g, herd, g.concrete(size(g, herd)))
    while is_herd(g, herd):
        split(g, herd, 1)


def disband_the_counted(g: Game) -> None:
    """A herd of a known size can do less than its members can, and saves no proof."""
    named = _named_singly(g)
    for herd in every_herd(g):
        if isinstance(size(g, herd), int) and herd not in named and g.obj(herd).card is not None:
            disband(g, herd)


def pass_over(g: Game, *kinds: EventKind) -> None:
    """Events of these kinds are not made just as they would be for each member. A witness must learn that any card
    which watches for them could matter."""
    for kind in kinds:
        for what in (kind, (t.Forbid, kind), (t.Replace, kind)):
            g.may_meet(what)
