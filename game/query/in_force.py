"""The continuous effects now in force that change the rules rather than characteristics (613.10, 613.11)."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from apnap.constraints.prohibitions import not_forbidden
from apnap.game.core import veiled
from apnap.game.core.interpreter import Scope, fits, holds
from apnap.game.query import filters, patterns, references
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.events import Event
from apnap.model.node import find, rewrite
from apnap.model.objects import Oid, Player, index
from apnap.model.state import Floating
from apnap.model.view import Prohibition

if TYPE_CHECKING:
    from apnap.game.game import Game

_C = TypeVar("_C", bound=t.Continuous, covariant=True)


class Active(NamedTuple, Generic[_C]):
    """`key` tells it apart from every other effect, and `scope` is shared: copy it before changing it."""

    effect: _C
    scope: Scope
    key: Hashable
    floating: Floating | None = None


def _is_wanted(effect: t.Continuous, kind: type, event_kind: EventKind | None) -> bool:
    return type(effect) is kind and (event_kind is None or getattr(effect, "when").kind == event_kind)  # noqa: B009


@veiled.scan
def _wanted(
    abilities: tuple[t.Ability, ...], kind: type, event_kind: EventKind | None
) -> tuple[tuple[t.Static, int], ...]:
    found = [each for each in index(abilities).static if _is_wanted(each.effect, kind, event_kind)]
    return tuple((each, found[:place].count(each)) for place, each in enumerate(found))


def of_object(g: Game, oid: Oid, kind: type[_C], event_kind: EventKind | None = None) -> list[Active[_C]]:
    found: list[Active[_C]] = []
    sort: type = kind
    for static, copy in _wanted(g.chars(oid).abilities, sort, event_kind):
        if g.obj(oid).zone in static.zones:
            scope = g.scope(oid)
            if static.condition is None or holds(g, scope, static.condition):
                found.append(tuple.__new__(Active, (static.effect, scope, (oid, static, copy), None)))
    return found


def in_force(g: Game, kind: type[_C], event_kind: EventKind | None = None) -> list[Active[_C]]:
    """The effects of one kind; given `event_kind`, those whose `when` is about such events."""
    sort: type = kind
    sought = sort if event_kind is None else (sort, event_kind)
    mentioned = g.may_meet(sought)
    if not mentioned and not g.state.floating:
        return []
    found: list[Active[_C]] | None = g.cache.get((kind, event_kind))
    if found is None:
        holders = g.engine.holders_of(g, (sought,)) if mentioned else ()
        found = [active for oid in holders for active in of_object(g, oid, kind, event_kind)]
        for each in g.state.floating:
            if isinstance(each.effect, kind) and _is_wanted(each.effect, kind, event_kind):
                found.append(Active(each.effect, Scope.of(each.context), each.stamp, each))
        g.cache[kind, event_kind] = found
    return found


def as_prohibitions(effects: Iterable[Active[t.Forbid]], event: Event) -> tuple[Prohibition, ...]:
    """Those that are about events of this sort."""
    found: list[Prohibition] = []
    for each in effects:
        if patterns.could_match(each.effect.when, event):
            place = sum(other.source == each.scope.source for other in found)
            found.append(Prohibition(each.scope.source, place, each.effect.when, each.scope))
    return tuple(found)


def prohibitions(g: Game, event: Event) -> tuple[Prohibition, ...]:
    if g.setting.witness:
        g.setting.witness(g, "attempted", event)
    effects = in_force(g, t.Forbid, event.kind)
    return as_prohibitions(effects, event) if effects else ()


def forbidden(g: Game, event: Event) -> bool:
    found = prohibitions(g, event)
    return bool(found) and not g.allows(not_forbidden(event, found))


def in_words(g: Game, sources: Iterable[Oid | None]) -> str:
    return " and ".join("an effect" if source is None else g.name_of(source) for source in dict.fromkeys(sources))


def of_player(g: Game, player: Player) -> tuple[t.Ability, ...]:
    given = in_force(g, t.PlayerHas)
    own = [each for each in given if g.branch(fits(g, each.scope, player, each.effect.who))]
    return tuple(ability for each in own for ability in spelt_out(g, each.scope, each.effect.ability))


# The qualities that an effect gives protection or hexproof from, where they depend on its source (702.16g-i)


def _having(what: str, value: str | int) -> t.Filter:
    if isinstance(value, int):
        return t.Measures("mana_value", "==", value)
    return t.IsColor(value) if what == "color" else t.Named(value) if what == "name" else t.IsType(value)


def _values(g: Game, scope: Scope, part: t.HasChosen | t.Shares) -> list[str | int]:
    if isinstance(part, t.HasChosen):
        value = references.chosen_for(g, scope, part.what)
        return [] if value is None else [value]
    others = references.read(g, scope, part.others)
    return sorted({value for other in others for value in filters.traits(g, other, part.what)}, key=str)


def spelt_out(g: Game, scope: Scope, ability: t.Ability) -> tuple[t.Ability, ...]:
    """One ability for each quality. Where nothing was chosen there is none (607.5a)."""
    open_parts: list[t.HasChosen | t.Shares] = [*find(ability, t.HasChosen), *find(ability, t.Shares)]
    if not open_parts:
        return (ability,)
    (part,) = open_parts

    def against(value: str | int) -> t.Ability:
        one: t.Ability = rewrite(ability, lambda node: _having(part.what, value) if node is part else node)
        return one

    return tuple(map(against, _values(g, scope, part)))
