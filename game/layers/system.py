"""The layer system (613): characteristics and control, worked out afresh whenever the state changes."""

from __future__ import annotations

import re
from collections.abc import Hashable
from functools import cache
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from apnap.constraints.layers import waits_for_none
from apnap.game.core import copiable, veiled
from apnap.game.core.dependencies import Dependencies, DependencyGraph, Edge
from apnap.game.core.interpreter import Scope, fixed, holds
from apnap.game.layers import bestowed
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.errors import Unsupported
from apnap.model.objects import Characteristics, Context, Obj, Oid, Player, index
from apnap.model.terms import Num, same

if TYPE_CHECKING:
    from apnap.game.core.semantics import Semantics
    from apnap.game.game import Game

LAYERS = ("2", "3", "4", "5", "6", "7a", "7b", "7c", "7d")
_SIZE_COUNTER = re.compile(r"([+-]\d+)/([+-]\d+)")
_LOSSES = (t.LoseAllAbilities, t.LoseCardTypes, t.LoseSubtypes)


class Layered:
    """The objects that effects have changed so far. While it is being built, the game reads these interim values."""

    __slots__ = ("chars", "controllers", "counted", "granted", "missed", "stripped")

    def __init__(self) -> None:
        self.chars: dict[Oid, Characteristics] = {}
        self.controllers: dict[Oid, Player] = {}
        self.granted: dict[Oid, int] = {}  # the latest timestamp at which each gained a static ability
        self.missed: dict[Oid, tuple[str, ...]] = {}  # subtypes that each could not gain (205.3d)
        self.stripped: frozenset[Oid] = frozenset()  # those that have lost all abilities, intrinsic ones too
        self.counted = False  # counters that change power and toughness have been applied

    def copy(self) -> Layered:
        twin = Layered()
        twin.chars, twin.controllers, twin.granted = dict(self.chars), dict(self.controllers), dict(self.granted)
        twin.missed, twin.stripped, twin.counted = dict(self.missed), self.stripped, self.counted
        return twin


class Effect(NamedTuple):
    key: Hashable
    stamp: int
    modify: t.Modify
    source: Oid | None
    static: t.Static | None  # None for one that a resolved spell or ability left
    context: Context | None = None

    @property
    def defining(self) -> bool:
        return self.static is not None and self.static.defining


class Turn(NamedTuple):
    """An effect's turn in a layer. `affected` is None if it does not exist, and `before` is what it found."""

    layer: str
    effect: Effect
    affected: tuple[Oid, ...] | None
    before: Layered


class Wait(NamedTuple):
    """An effect depends on another (613.8a), which does this to it."""

    layer: str
    effect: Effect
    cause: Effect
    how: str


Trace: TypeAlias = list[Turn | Wait] | None


def _layer(change: t.Change, defining: bool) -> str:
    layer = change.in_layer()
    if layer is None:
        raise Unsupported(f"the change {type(change).__name__} is not modelled")
    return "7a" if defining and isinstance(change, t.SetPT) else layer


def losses_first(wanted: tuple[t.Change, ...]) -> list[t.Change]:
    """An effect that takes away "all other" abilities or types spares those that it gives."""
    return sorted(wanted, key=lambda change: not isinstance(change, _LOSSES))


@cache
def by_layer(modify: t.Modify, defining: bool) -> dict[str, tuple[t.Change, ...]]:
    layers: dict[str, tuple[t.Change, ...]] = {}
    for change in losses_first(modify.changes):
        layer = _layer(change, defining)
        layers[layer] = (*layers.get(layer, ()), change)
    return layers


@veiled.scan
def modifiers(abilities: tuple[t.Ability, ...]) -> tuple[tuple[t.Static, t.Modify, int], ...]:
    """The static abilities that change characteristics, each with how many like it come before."""
    found = [each for each in index(abilities).static if isinstance(each.effect, t.Modify)]
    return tuple(
        (each, each.effect, found[:place].count(each))
        for place, each in enumerate(found)
        if isinstance(each.effect, t.Modify)
    )


@cache
def size_of_counter(kind: str) -> tuple[int, int] | None:
    size = _SIZE_COUNTER.fullmatch(kind)
    return (int(size[1]), int(size[2])) if size else None


def _with_counters(chars: Characteristics, counters: tuple[tuple[str, Num], ...]) -> Characteristics:
    for kind, count in counters:
        size = size_of_counter(kind)
        if size and chars.power is not None and chars.toughness is not None:
            chars = chars._replace(power=chars.power + size[0] * count, toughness=chars.toughness + size[1] * count)
    return chars


def untouched(g: Game, layered: Layered, oid: Oid) -> Characteristics:
    """The characteristics of an object that no effect has changed."""
    obj = g.state.objects.get(oid)
    if obj is None:
        return g.state.last_known[oid].characteristics
    chars = copiable.characteristics(obj)
    if layered.counted:
        chars = layered.chars[oid] = _sized(obj, _with_counters(chars, obj.counters) if obj.counters else chars)
    return chars


def _sized(obj: Obj, chars: Characteristics) -> Characteristics:
    """A permanent has power and toughness just when it is a creature (208.3)."""
    if obj.zone == Zone.BATTLEFIELD and chars.power is not None and "creature" not in chars.types:
        return chars._replace(power=None, toughness=None)
    return chars


def compute(g: Game, trace: Trace = None) -> Layered:
    """A `trace` is given every step of the work, for an explanation."""
    layered = g.layered = Layered()
    if not g.engine.statics_may_modify and not g.state.floating:
        layered.counted = True
        return layered
    outer_cache, g.cache = g.cache, {}
    try:
        _apply_layers(g, layered, trace)
    except BaseException:
        g.layered = None
        raise
    finally:
        g.cache = outer_cache
    g.layered = layered
    return layered


def _apply_layers(g: Game, layered: Layered, trace: Trace) -> None:
    # Which objects each effect applies to, from the first layer in which it applied (613.6).
    started: dict[Hashable, tuple[Oid, ...]] = {}
    known: list[Effect] = []
    for number, each in enumerate(g.state.floating):
        if isinstance(each.effect, t.Modify):
            known.append(Effect(number, each.stamp, each.effect, each.context.source, None, each.context))
            there = tuple(oid for oid in each.affected if oid in g.state.objects)
            started[number] = bestowed.among(g, there) if each.effect is t.BESTOWED else there
        elif isinstance(each.effect, t.Copying):  # it is what gives the copy its abilities (613.7a)
            layered.granted.update(dict.fromkeys(each.affected, each.stamp))
    if g.engine.statics_may_modify:
        foreseen = () if g.state.foreseen is None else (g.state.foreseen,)
        known += _static_effects(g, layered, g.engine.holders(g) + foreseen)
    if not known:
        layered.counted = True
        return
    for layer in LAYERS:
        if layer == "5" and layered.missed:
            _refuse_late_card_types(g, layered)
        if layer == "7a" and g.may_meet(t.CannotHave):
            _bar_abilities(g, layered, known, started)
        if layer == "7c":
            for oid, chars in layered.chars.items():
                layered.chars[oid] = _with_counters(chars, g.state.objects[oid].counters)
            layered.counted = True
        waiting = [effect for effect in known if layer in by_layer(effect.modify, effect.defining)]
        while waiting:
            effect = _next_effect(g, layered, layer, waiting, started, trace)
            waiting.remove(effect)
            affected = _affected(g, effect, started)
            if trace is not None:
                trace.append(Turn(layer, effect, affected, layered.copy()))
            if affected is not None:
                started[effect.key] = affected
                _apply(g, layered, layer, effect, affected)
                if g.engine.statics_may_be_gained and layer == "6":
                    keys = {each.key for each in known}
                    gained = [each for each in _static_effects(g, layered, affected) if each.key not in keys]
                    known += gained
                    waiting += [each for each in gained if layer in by_layer(each.modify, each.defining)]
    for oid, chars in layered.chars.items():
        layered.chars[oid] = _sized(g.state.objects[oid], chars)


def _refuse_late_card_types(g: Game, layered: Layered) -> None:
    """The rules leave open whether giving a subtype depends on a later effect that gives its card type (613.8a)."""
    for oid, names in layered.missed.items():
        chars = layered.chars[oid]
        if g.semantics.changes[t.AddTypes](t.AddTypes(names), chars).types != chars.types:
            raise Unsupported(
                f"{g.name_of(oid)} is given a subtype by one effect and the card type for it by a later one,"
                " which is not modelled (205.3d, 613.8a)"
            )


def has_lost_all_abilities(g: Game, oid: Oid) -> bool:
    return oid in (g.layered or compute(g)).stripped


def _bar_abilities(g: Game, layered: Layered, known: list[Effect], started: dict[Hashable, tuple[Oid, ...]]) -> None:
    """What an object can't have is gone at the end of layer 6, whatever the timestamps (113.11)."""
    for effect in known:
        for change in effect.modify.changes:
            for oid in started.get(effect.key, ()) if isinstance(change, t.CannotHave) else ():
                layered.chars[oid] = g.semantics.changes[type(change)](change, g.chars(oid))


def _static_effects(g: Game, layered: Layered, holders: tuple[Oid, ...]) -> list[Effect]:
    found = []
    for oid in holders:
        obj = g.state.objects[oid]
        chars = layered.chars.get(oid) or copiable.characteristics(obj)
        for static, modify, copy in modifiers(chars.abilities):
            if static.defining or obj.zone in static.zones:
                stamp = max(obj.stamp, layered.granted.get(oid, 0))
                found.append(Effect((oid, static, copy), stamp, modify, oid, static))
    return found


def _scope(g: Game, effect: Effect) -> Scope:
    if effect.context is not None:
        return Scope.of(effect.context)
    assert effect.source is not None
    return g.scope(effect.source)


def _affected(g: Game, effect: Effect, started: dict[Hashable, tuple[Oid, ...]]) -> tuple[Oid, ...] | None:
    """What the effect would apply to now, or None if it does not exist."""
    if effect.key in started:
        return started[effect.key]
    assert effect.source is not None and effect.static is not None
    if effect.static not in index(g.chars(effect.source).abilities).static:
        return None
    scope = g.scope(effect.source)
    if not holds(g, scope, effect.static.condition):
        return None
    found = g.engine.modified(g, scope, effect.modify)
    foreseen = g.state.foreseen
    if foreseen is None:
        return found
    # Effects apply to a permanent that is about to enter, but nothing counts it, and its own reach only it (614.12).
    others = () if effect.source == foreseen else tuple([oid for oid in found if oid != foreseen])
    return (*others, foreseen) if foreseen in found or _would_name(g, scope, effect.modify.what, foreseen) else others


def _would_name(g: Game, scope: Scope, ref: t.Ref, oid: Oid) -> bool:
    if isinstance(ref, t.Together):
        return any(_would_name(g, scope, part, oid) for part in ref.parts)
    return isinstance(ref, t.Each) and g.branch(g.fits(oid, ref.filter, scope))


def _values(g: Game, layer: str, effect: Effect, affected: tuple[Oid, ...]) -> list[tuple[object, ...]]:
    """What the effect would do to each object: changes with their amounts fixed, or the new controller."""
    wanted = by_layer(effect.modify, effect.defining)[layer]
    if layer != "2" and not _reads_the_game(wanted, g.semantics):
        return [wanted] * len(affected)
    scope, values = _scope(g, effect), list[tuple[object, ...]]()
    for oid in affected:
        scope.notes["candidate"] = (oid,)
        if isinstance(wanted[0], t.SetController):
            values.append(tuple(references.players(g, scope, wanted[0].to)))
        else:
            values.append(tuple([fixed(g, scope, change) for change in wanted]))
    return values


@cache
def _reads_the_game(wanted: tuple[t.Change, ...], semantics: Semantics) -> bool:
    amounts = any(isinstance(value, t.Quantity) for change in wanted for value in change.values)
    return amounts or any(type(change) in semantics.open_changes for change in wanted)


@cache
def _as_granted(grant: t.Grant) -> t.Grant:
    """An ability that comes in layer 6 is not characteristic-defining, whatever its words (604.3a)."""
    ability = grant.ability
    is_defining = isinstance(ability, t.Static) and ability.defining
    return t.Grant(ability.but(defining=False)) if is_defining else grant


def _note_missed(layered: Layered, oid: Oid, names: tuple[str, ...]) -> None:
    if missed := [name for name in names if name not in layered.chars[oid].types]:
        layered.missed[oid] = (*layered.missed.get(oid, ()), *missed)


def _apply(g: Game, layered: Layered, layer: str, effect: Effect, affected: tuple[Oid, ...]) -> None:
    changes = _values(g, layer, effect, affected)
    if effect.static is not None and effect.source is not None:
        changes = g.engine.stacked(g, effect.source, effect.modify.what, affected, changes)
    for oid, values in zip(affected, changes, strict=True):
        for value in values:
            if isinstance(value, str):
                layered.controllers[oid] = value
                continue
            value = _as_granted(value) if isinstance(value, t.Grant) else value
            layered.chars[oid] = g.semantics.changes[type(value)](value, g.chars(oid))
            if isinstance(value, t.Grant) and modifiers((value.ability,)):
                layered.granted[oid] = effect.stamp
            elif isinstance(value, t.LoseAllAbilities):
                layered.stripped |= {oid}
            elif isinstance(value, t.AddTypes | t.SetTypes) and not effect.defining:
                _note_missed(layered, oid, value.names)
    g.cache = {}


def _may_depend(g: Game, layer: str, effect: Effect, other: Effect) -> bool:
    if effect is other or effect.defining != other.defining:
        return False
    return g.engine.may_depend(layer, effect.static, by_layer(other.modify, other.defining)[layer])


def _dependencies(
    g: Game, layered: Layered, layer: str, waiting: list[Effect], started: dict[Hashable, tuple[Oid, ...]]
) -> list[Edge]:
    """Edges from an effect to one that depends on it (613.8a), found by applying it on trial."""

    def outlook(effect: Effect) -> dict[Oid, tuple[object, ...]] | None:
        affected = _affected(g, effect, started)
        return None if affected is None else dict(zip(affected, _values(g, layer, effect, affected), strict=True))

    edges = []
    now: dict[int, dict[Oid, tuple[object, ...]] | None] = {}
    for cause, other in enumerate(waiting):
        suspects = [place for place, effect in enumerate(waiting) if _may_depend(g, layer, effect, other)]
        affected = _affected(g, other, started) if suspects else None
        if not affected:
            continue
        now.update((place, outlook(waiting[place])) for place in suspects if place not in now)
        g.layered = layered.copy()
        _apply(g, g.layered, layer, other, affected)
        for place in suspects:
            before, after = now[place], outlook(waiting[place])
            if (before is None) != (after is None):
                edges.append(Edge(cause, place, "changes whether it exists"))
            elif before is not None and after is not None and before.keys() != after.keys():
                edges.append(Edge(cause, place, "changes what it applies to"))
            elif not same(before, after):
                edges.append(Edge(cause, place, "changes what it does"))
        g.layered, g.cache = layered, {}
    return edges


def _next_effect(
    g: Game, layered: Layered, layer: str, waiting: list[Effect], started: dict[Hashable, tuple[Oid, ...]], trace: Trace
) -> Effect:
    if len(waiting) == 1:
        return waiting[0]
    waiting.sort(key=lambda effect: (not effect.defining, effect.stamp))
    if g.engine.are_independent(layer, (effect.static for effect in waiting)):
        return waiting[0]
    edges = _dependencies(g, layered, layer, waiting, started)
    if not edges:
        return waiting[0]
    if trace is not None:
        trace += [Wait(layer, waiting[place], waiting[cause], how) for cause, place, how in edges]
    names = tuple(g.name_of(effect.source) for effect in waiting)
    graph = Dependencies(len(waiting), tuple(edges))
    g.setting.rules_used.add("613.8a")
    if g.setting.recording:
        g.explorer.observe("dependencies", DependencyGraph(f"layer {layer}", "613.8a", names, graph))
    causes = graph.causes()
    first = next(place for place in range(len(waiting)) if g.allows(waits_for_none(place, names, causes)))
    if loop := [place for place in causes[first] if first in causes[place]]:
        g.setting.rules_used.add("613.8b")
        g.explorer.observe("dependency_loop", tuple(names[place] for place in sorted([first, *loop])))
    return waiting[first]
