"""The static abilities of a herd, in the layers.

No timestamp of a herd can matter, so its members' effects commute with all others of their layers, and apply one after
another. Those that add to power and toughness then add up, and any other change does nothing the second time.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from apnap.game.core.herds import Scatter
from apnap.game.core.interpreter import Scope
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.objects import Oid
from apnap.model.terms import Num
from apnap.verify.shortcuts.herds import members, readings

if TYPE_CHECKING:
    from apnap.game.game import Game

_ONCE_IS_ENOUGH = (t.AddTypes, t.AddColors, t.SetTypes, t.SetColors, t.SetPT, t.LoseKeyword, t.LoseAllAbilities)


def _givers(g: Game, scope: Scope, what: t.Ref, oid: Oid) -> Num:
    """How many members of the source have their effect on the object, or on any one member of it."""
    if what is t.This():
        return 1
    if oid == scope.source and isinstance(what, t.Each):
        return readings.how_many(g, scope, oid, what.filter)
    return members.size(g, scope.source)


def _may_outlast_its_test(modify: t.Modify) -> bool:
    """`_givers` tests the herd anew in each layer, though an effect keeps what it first applied to (613.6). From layer
    6 on, a test that could come out otherwise would make the timestamp matter."""
    layers = {change.in_layer() or "" for change in modify.changes}
    return len(layers) > 1 and min(layers) < "6"


def affected(g: Game, scope: Scope, modify: t.Modify) -> tuple[Oid, ...]:
    what, source = modify.what, scope.source
    if source is not None and members.is_herd(g, source):
        if what is t.This():
            return (source,)
        if isinstance(what, t.Each) and readings.lists_objects(what):
            with readings.reading(g, what):
                found = references.candidates(g, scope, what.filter)
            reached = tuple(Oid(oid) for oid in found if g.positive(readings.how_many(g, scope, oid, what.filter)))
            if source not in reached or not _may_outlast_its_test(modify):
                return reached
        if not isinstance(what, t.Host):
            raise Scatter(f"an ability of {g.name_of(source)} is not modelled for any number of them")
    with readings.reading(g, modify):
        return references.objects(g, scope, what)


def _stacked(g: Game, herd: Oid, change: object, times: Num) -> object:
    if isinstance(change, t.AddPT):
        power, toughness = cast("tuple[Num, Num]", (change.power, change.toughness))
        return t.AddPT(cast("t.Amount", power * times), cast("t.Amount", toughness * times))
    ability = change.ability if isinstance(change, t.Grant) else None
    is_redundant = isinstance(ability, t.Keyword) and not ability.means
    if not (is_redundant or isinstance(change, _ONCE_IS_ENOUGH) or (isinstance(times, int) and times == 1)):
        raise Scatter(f"an ability of {g.name_of(herd)} is not modelled for any number of them")
    return change


def stacked(
    g: Game, source: Oid, what: t.Ref, oids: tuple[Oid, ...], values: list[tuple[object, ...]]
) -> list[tuple[object, ...]]:
    if not members.is_herd(g, source):
        return values
    givers = [_givers(g, g.scope(source), what, oid) for oid in oids]
    return [tuple(_stacked(g, source, each, n) for each in own) for n, own in zip(givers, values, strict=True)]
