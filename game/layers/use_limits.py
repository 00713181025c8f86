"""Abilities that may be used only so often (602.5b-c).

Each instance of an ability has a limit of its own (113.2c). So the uses of one that was acquired are counted with its
giver: the permanent whose static ability grants it, or the effect that granted or copied it.
"""

from __future__ import annotations

from collections import Counter
from functools import cache
from typing import TYPE_CHECKING, TypeAlias

from apnap.game.core import copiable
from apnap.game.core.interpreter import holds
from apnap.game.core.marks import ObjectMark
from apnap.game.layers import system
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.objects import Oid, Stamp, index
from apnap.model.state import Floating
from apnap.model.terms import Num, eq

if TYPE_CHECKING:
    from apnap.game.game import Game

Giver: TypeAlias = "Oid | Stamp | None"  # a permanent, an effect, or None for the object's own text
_Record: TypeAlias = "tuple[tuple[Oid, t.Ability, Num | None], ...]"  # the object, the ability, and the turn or None
_USES = ObjectMark["_Record"]("uses of limited abilities", default=())


@cache
def _granted(effect: t.Modify, ability: t.Ability) -> int:
    given = tuple(change.ability for change in effect.changes if isinstance(change, t.Grant))
    return index(given).unfolded.count(ability)


def grants(g: Game, oid: Oid, ability: t.Ability) -> list[Giver]:
    """In timestamp order."""
    found: list[tuple[Stamp, Giver]] = []
    for each in g.state.floating:
        if oid in each.affected and isinstance(each.effect, t.Modify):
            found += [(each.stamp, each.stamp)] * _granted(each.effect, ability)
    for holder in g.engine.holders(g):
        obj = g.obj(holder)
        for static, effect, _ in system.modifiers(g.chars(holder).abilities):
            if (times := _granted(effect, ability)) and obj.zone in static.zones:
                scope = g.scope(holder)
                if holds(g, scope, static.condition) and oid in references.objects(g, scope, effect.what):
                    found += [(obj.stamp, holder)] * times
    return [giver for _, giver in sorted(found, key=lambda pair: pair[0])]


def copy_effect(g: Game, oid: Oid) -> Stamp | None:
    """The effect from which the object now has its text."""
    copies = [each for each in g.state.floating if oid in each.affected and isinstance(each.effect, t.Copying)]
    return copies[-1].stamp if copies else None


def givers(g: Game, oid: Oid, ability: t.Ability) -> Counter[Giver]:
    """How many instances of the ability the object has from each."""
    count = index(g.chars(oid).abilities).unfolded.count(ability)
    known: list[Giver] = []
    if g.may_meet((t.Grant, ability)):
        own = index(copiable.copiable(g.obj(oid)).abilities).unfolded.count(ability)
        known = [*[copy_effect(g, oid)] * own, *grants(g, oid, ability)]
    # Where abilities were lost, those given last are the ones that are left.
    return Counter([*[copy_effect(g, oid)] * count, *known][-count:] if count else ())


def _effect(g: Game, stamp: Stamp, oid: Oid) -> Floating | None:
    return next((each for each in g.state.floating if each.stamp == stamp and oid in each.affected), None)


def _record(g: Game, oid: Oid, giver: Giver) -> _Record:
    if isinstance(giver, Stamp):
        effect = _effect(g, giver, oid)
        return tuple(dict(effect.context.notes).get(_USES.name, ())) if effect else ()
    return _USES.of(g.obj(giver or oid))


def used(g: Game, oid: Oid, ability: t.Ability, giver: Giver = None, ever: bool = False) -> int:
    """How often this turn, or `ever`."""
    if giver is None and not ever:
        return dict(g.obj(oid).uses).get(ability, 0)
    turns = [turn for user, each, turn in _record(g, oid, giver) if user == oid and each is ability]
    return sum(ever if turn is None else not ever and g.branch(eq(turn, g.state.turn)) for turn in turns)


def count_use(g: Game, oid: Oid, ability: t.Ability, giver: Giver = None, ever: bool = False) -> None:
    if not g.exists(oid):
        return
    if giver is None and not ever:
        g.update(oid, uses=tuple({**dict(g.obj(oid).uses), ability: used(g, oid, ability) + 1}.items()))
        return
    record = (*_record(g, oid, giver), (oid, ability, None if ever else g.state.turn))
    if not isinstance(giver, Stamp):
        if g.exists(keeper := giver or oid):
            _USES.set(g, keeper, record)
    elif effect := _effect(g, giver, oid):
        context = effect.context._replace(
            notes=(*(n for n in effect.context.notes if n[0] != _USES.name), (_USES.name, record))
        )
        g.state.floating = tuple(
            each._replace(context=context) if each is effect else each for each in g.state.floating
        )
        g.touch()
