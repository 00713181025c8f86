"""State-based actions are not tried on a player or a permanent to whom plainly none applies.

A player loses only by life, counters, a draw from nothing or a commander's damage (704.5a-c, 704.6c). A permanent with
no damage, at most one kind of counter and none of the types that have an action of their own can fail only by its
toughness or by what it is attached to. An Aura that asks for nothing but types or a player, and an Equipment, stay
on a host that is such, unless it has protection or an effect forbids attaching (303.4c, 301.5c).

Only plain numbers are judged here. Whatever is in doubt goes to the named constraints.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from apnap.game.events import damage
from apnap.game.query import references
from apnap.game.shortcuts.layers.ability_index import AbilityIndex
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.events import Event
from apnap.model.objects import Characteristics, Entity, Oid, Player, index

if TYPE_CHECKING:
    from apnap.game.game import Game

_JUDGED_TYPES = frozenset({"battle", "legendary", "planeswalker", "role", "world"})
_IS_A_PERMANENT = t.InZone(Zone.BATTLEFIELD)
_A_PLAYER, _A_CREATURE = frozenset({"a player"}), frozenset({"creature"})
_NO_DAMAGE = 0


@lru_cache(maxsize=4096)
def _enchants(abilities: tuple[t.Ability, ...]) -> frozenset[str] | None:
    """The types that a permanent must have, or `_A_PLAYER`. None if more is asked."""
    keywords = [each for each in index(abilities).unfolded if isinstance(each, t.Keyword) and each.name == "enchant"]
    parts = {part for each in keywords if each.quality for part in references.conjuncts(each.quality)}
    if parts == {t.IsPlayer()}:
        return _A_PLAYER
    types = {part for part in parts if type(part) is t.IsType}
    return frozenset(part.name for part in types) if parts - types == {_IS_A_PERMANENT} else None


def _stays_on(g: Game, oid: Oid, chars: Characteristics, host: Entity) -> bool:
    types = chars.types
    wanted = _enchants(chars.abilities) if "aura" in types else _A_CREATURE if "equipment" in types else None
    if wanted is None or host == oid or "creature" in types:
        return False
    if isinstance(host, str):
        suits = wanted is _A_PLAYER and g.in_game(host)
    else:
        suits = g.in_zone(host, Zone.BATTLEFIELD) and wanted <= g.chars(host).types
    return (
        suits and not g.qualities(host, "protection") and not g.prohibitions(Event(EventKind.ATTACH, oid, None, host))
    )


def _is_at_rest(g: Game, oid: Oid) -> bool:
    obj, chars = g.state.objects[oid], g.chars(oid)
    types = chars.types
    if obj.damage is not _NO_DAMAGE or obj.deathtouched or len(obj.counters) > 1 or not _JUDGED_TYPES.isdisjoint(types):
        return False
    if obj.host is not None:
        return _stays_on(g, oid, chars, obj.host)
    return "aura" not in types and ("creature" not in types or (type(chars.toughness) is int and chars.toughness > 0))


class AtRest(AbilityIndex):
    def endangered_players(self, g: Game) -> Sequence[Player]:
        return [
            player
            for player, side in g.state.sides.items()
            if side.in_game
            and (
                type(side.life) is not int
                or side.life <= 0
                or side.counters
                or side.drew_from_nothing
                or (side.marks and damage.FROM_COMMANDERS.of(side))
            )
        ]

    def unsettled_permanents(self, g: Game) -> Sequence[Oid]:
        return [oid for oid in super().unsettled_permanents(g) if not _is_at_rest(g, oid)]
