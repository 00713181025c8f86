"""The layer system (613): characteristics and control, as they follow from the state."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Iterable
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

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

    __slots__ = ("chars", "controllers", "counted", "granted", "missed", "omission", "record", "stripped")

    def __init__(self) -> None:
        self.chars: dict[Oid, Characteristics] = {}
        self.controllers: dict[Oid, Player] = {}
        self.granted: dict[Oid, int] = {}  # the latest timestamp at which each gained a static ability
        self.missed: dict[Oid, tuple[str, ...]] = {}  # subtypes that each could not gain (205.3d)
        self.stripped: frozenset[Oid] = frozenset()  # those that have lost all abilities, intrinsic ones too
        self.counted = False  # counters that change power and toughness have been applied
        self.record: Any = None  # whatever the engine keeps of how it got here; a copy has none
        # Gives the characteristics of a card in a library, if the engine has left them out.
        self.omission: Callable[[Game, Oid], Characteristics | None] | None = None

    def copy(self) -> Layered:
        twin = Layered()
        twin.chars, twin.controllers, twin.granted = dict(self.chars), dict(self.controllers), dict(self.granted)
        twin.missed, twin.stripped, twin.counted = dict(self.missed), self.stripped, self.counted
        twin.omission = self.omission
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
Outlook: TypeAlias = dict[Oid, tuple[object, ...]]  # what an effect would do to each object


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
            chars = chars.resized(chars.power + size[0] * count, chars.toughness + size[1] * count)
    return chars


def untouched(g: Game, layered: Layered, oid: Oid) -> Characteristics:
    """The characteristics of an object that no effect has changed."""
    obj = g.state.objects.get(oid)
    if obj is None:
        return g.state.last_known[oid].characteristics
    chars = copiable.characteristics(obj)
    if layered.omission and obj.zone == Zone.LIBRARY and (known := layered.omission(g, oid)):
        return known
    if layered.counted:
        chars = layered.chars[oid] = _sized(obj, _with_counters(chars, obj.counters) if obj.counters else chars)
    return chars


def _sized(obj: Obj, chars: Characteristics) -> Characteristics:
    """A permanent has power and toughness just when it is a creature (208.3)."""
    if obj.zone == Zone.BATTLEFIELD and chars.power is not None and "creature" not in chars.types:
        return chars._replace(power=None, toughness=None, base=None)
    return chars


def work_out(g: Game) -> Layered:
    """The layers of the game as it now is, by the engine's own means."""
    return g.engine.layers(g)


def compute(g: Game, trace: Trace = None) -> Layered:
    """From the beginning. A `trace` is given every step of the work, for an explanation."""
    layered = g.layered = Layered()
    holders = (*g.engine.holders(g), *g.engine.defined_in_libraries(g)) if g.engine.statics_may_modify else ()
    effects = effects_of(g, layered, holders) if holders or g.state.floating or g.state.foreseen else None
    if not effects:
        layered.counted = True
        return layered
    return Working(g, layered, trace).finish(effects)


def has_lost_all_abilities(g: Game, oid: Oid) -> bool:
    return oid in g.layers().stripped


def effects_of(g: Game, layered: Layered, holders: Iterable[Oid]) -> list[Effect]:
    """Those that there are before any has been applied to `layered`."""
    known: list[Effect] = []
    for number, each in enumerate(g.state.floating):
        if isinstance(each.effect, t.Modify):
            known.append(Effect(number, each.stamp, each.effect, each.context.source, None, each.context))
        elif isinstance(each.effect, t.Copying):  # it is what gives the copy its abilities (613.7a)
            layered.granted.update(dict.fromkeys(each.affected, each.stamp))
    if g.engine.statics_may_modify:
        foreseen = () if g.state.foreseen is None else (g.state.foreseen,)
        known += _static_effects(g, layered, (*holders, *foreseen))
    return known


def _static_effects(g: Game, layered: Layered, holders: Iterable[Oid]) -> list[Effect]:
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


def _would_name(g: Game, scope: Scope, ref: t.Ref, oid: Oid) -> bool:
    if isinstance(ref, t.Together):
        return any(_would_name(g, scope, part, oid) for part in ref.parts)
    return isinstance(ref, t.Each) and g.branch(g.fits(oid, ref.filter, scope))


def _outlook(g: Game, layer: str, effect: Effect, affected: tuple[Oid, ...]) -> Outlook:
    """For each object, the changes with their amounts fixed, or the new controller."""
    wanted = by_layer(effect.modify, effect.defining)[layer]
    if layer != "2" and not _reads_the_game(wanted, g.semantics):
        return dict.fromkeys(affected, wanted)
    scope, values = _scope(g, effect), Outlook()
    for oid in affected:
        scope.notes["candidate"] = (oid,)
        if isinstance(wanted[0], t.SetController):
            values[oid] = tuple(references.players(g, scope, wanted[0].to))
        else:
            values[oid] = tuple([fixed(g, scope, change) for change in wanted])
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
    types = layered.chars[oid].types
    if not types.issuperset(names):
        layered.missed[oid] = (*layered.missed.get(oid, ()), *[name for name in names if name not in types])


def _apply(g: Game, layered: Layered, effect: Effect, outlook: Outlook) -> None:
    affected, changes = tuple(outlook), list(outlook.values())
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


class Working:
    """One pass through the layers. Meanwhile the game reads the interim values in `layered`."""

    def __init__(self, g: Game, layered: Layered, trace: Trace = None) -> None:
        self.g = g
        self.layered = layered
        self.trace = trace
        self.known: list[Effect] = []
        # Which objects each effect applies to, from the first layer in which it applied (613.6).
        self.started: dict[Hashable, tuple[Oid, ...]] = {}

    def finish(self, effects: list[Effect]) -> Layered:
        g, self.known = self.g, list(effects)
        outer_cache, g.cache, g.layered = g.cache, {}, self.layered
        try:
            self._pass_through()
        except BaseException:
            g.layered = None
            raise
        finally:
            g.cache = outer_cache
        g.layered = self.layered
        return self.layered

    def changed(self) -> Iterable[Oid]:
        """The objects whose characteristics this pass has had a hand in."""
        return self.layered.chars

    def reached(self, effect: Effect, scope: Scope) -> tuple[Oid, ...]:
        """What a static ability applies to."""
        return self.g.engine.modified(self.g, scope, effect.modify)

    def take_turn(self, layer: str, effect: Effect, outlook: Outlook) -> None:
        _apply(self.g, self.layered, effect, outlook)
        if layer == "6" and self.g.engine.statics_may_be_gained:
            keys = {each.key for each in self.known}
            self.known += [each for each in _static_effects(self.g, self.layered, outlook) if each.key not in keys]

    def _pass_through(self) -> None:
        g, layered, objects = self.g, self.layered, self.g.state.objects
        layers: dict[str, list[Effect]] = {layer: [] for layer in LAYERS}
        for effect in self.known:
            for layer in by_layer(effect.modify, effect.defining):
                layers[layer].append(effect)
            if isinstance(effect.key, int):
                there = tuple([oid for oid in g.state.floating[effect.key].affected if oid in objects])
                self.started[effect.key] = bestowed.among(g, there) if effect.modify is t.BESTOWED else there
        for layer, waiting in layers.items():
            if layer == "5" and layered.missed:
                self._refuse_late_card_types()
            elif layer == "7a" and g.may_meet(t.CannotHave):
                self._bar_abilities()
            elif layer == "7c":
                for oid in self.changed():
                    if counters := objects[oid].counters:
                        layered.chars[oid] = _with_counters(layered.chars[oid], counters)
                layered.counted = True
            if waiting:
                self._apply_layer(layer, layers)
        for oid in self.changed():
            layered.chars[oid] = _sized(objects[oid], layered.chars[oid])

    def _apply_layer(self, layer: str, layers: dict[str, list[Effect]]) -> None:
        waiting, are_free = layers[layer], False
        while waiting:
            if not are_free and len(waiting) > 1:
                waiting.sort(key=lambda effect: (not effect.defining, effect.stamp))
                are_free = self.g.engine.are_independent(layer, tuple([(e.static, e.modify) for e in waiting]))
            effect = waiting.pop(0 if are_free else self._next(layer, waiting))
            affected = self._affected(effect)
            if self.trace is not None:
                self.trace.append(Turn(layer, effect, affected, self.layered.copy()))
            if affected is not None:
                self.started[effect.key], count = affected, len(self.known)
                self.take_turn(layer, effect, _outlook(self.g, layer, effect, affected))
                for gained in self.known[count:]:
                    are_free = False
                    for later in by_layer(gained.modify, gained.defining):
                        layers[later].append(gained)

    def _refuse_late_card_types(self) -> None:
        """The rules leave open whether giving a subtype depends on a later effect that gives its card type (613.8a)."""
        g, missed = self.g, self.layered.missed
        for oid in missed.keys() & self.changed():
            chars = self.layered.chars[oid]
            if g.semantics.changes[t.AddTypes](t.AddTypes(missed[oid]), chars).types != chars.types:
                raise Unsupported(
                    f"{g.name_of(oid)} is given a subtype by one effect and the card type for it by a later one,"
                    " which is not modelled (205.3d, 613.8a)"
                )

    def _bar_abilities(self) -> None:
        """What an object can't have is gone at the end of layer 6, whatever the timestamps (113.11)."""
        g, changed = self.g, set(self.changed())
        for effect in self.known:
            for change in effect.modify.changes:
                if isinstance(change, t.CannotHave):
                    for oid in changed.intersection(self.started.get(effect.key, ())):
                        self.layered.chars[oid] = g.semantics.changes[type(change)](change, g.chars(oid))

    def _affected(self, effect: Effect) -> tuple[Oid, ...] | None:
        """What the effect would apply to now, or None if it does not exist."""
        g = self.g
        if effect.key in self.started:
            return self.started[effect.key]
        assert effect.source is not None and effect.static is not None
        if effect.static not in index(g.chars(effect.source).abilities).static:
            return None
        scope = g.scope(effect.source)
        if not holds(g, scope, effect.static.condition):
            return None
        found, foreseen = self.reached(effect, scope), g.state.foreseen
        if foreseen is None:
            return found
        # Effects apply to a permanent that is about to enter, but nothing counts it; its own reach only it (614.12).
        others = () if effect.source == foreseen else tuple([oid for oid in found if oid != foreseen])
        is_named = foreseen in found or _would_name(g, scope, effect.modify.what, foreseen)
        return (*others, foreseen) if is_named else others

    def _outlook(self, layer: str, effect: Effect) -> Outlook | None:
        affected = self._affected(effect)
        return None if affected is None else _outlook(self.g, layer, effect, affected)

    def _suspects(self, layer: str, waiting: list[Effect], cause: Effect, holders: tuple[Oid, ...] | None) -> list[int]:
        """The places of those that may depend on the cause, if it applies to those objects or else to any."""
        changes, may_depend = by_layer(cause.modify, cause.defining)[layer], self.g.engine.may_depend
        return [
            place
            for place, each in enumerate(waiting)
            if may_depend(layer, each.static, changes, holders is None or each.source in holders)
            and each is not cause
            and each.defining == cause.defining
        ]

    def dependencies(self, layer: str, waiting: list[Effect]) -> list[Edge]:
        """Edges from an effect to one that depends on it (613.8a)."""
        return self.trials(layer, waiting, waiting)

    def trials(self, layer: str, waiting: list[Effect], first: list[Effect]) -> list[Edge]:
        """Applies each on trial, to see what that does to so many of the first."""
        g, edges = self.g, []
        now: dict[int, Outlook | None] = {}
        for cause, other in enumerate(waiting):
            affected = self._affected(other) if self._suspects(layer, first, other, None) else None
            if not affected or not (suspects := self._suspects(layer, first, other, affected)):
                continue
            now.update((place, self._outlook(layer, waiting[place])) for place in suspects if place not in now)
            g.layered = self.layered.copy()
            _apply(g, g.layered, other, _outlook(g, layer, other, affected))
            for place in suspects:
                if how := self.difference(waiting[place], now[place], self._outlook(layer, waiting[place])):
                    edges.append(Edge(cause, place, how))
            g.layered, g.cache = self.layered, {}
        return edges

    def difference(self, effect: Effect, before: Outlook | None, after: Outlook | None) -> str | None:
        """What another effect would do to this one."""
        if before is None or after is None:
            return None if before is after else "changes whether it exists"
        if before.keys() != after.keys():
            return "changes what it applies to"
        return None if same(before, after) else "changes what it does"

    def _next(self, layer: str, waiting: list[Effect]) -> int:
        g = self.g
        edges = self.dependencies(layer, waiting) if len(waiting) > 1 else ()
        if not edges:
            return 0
        if self.trace is not None:
            self.trace += [Wait(layer, waiting[place], waiting[cause], how) for cause, place, how in edges]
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
        return first
