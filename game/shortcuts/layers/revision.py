"""After a change, the layers are worked out again only for the objects that it can reach.

An object's characteristics follow from the object, and from which effects do what to it in which order. So the layers
keep a record of each pass, and the next applies effects only to the *dirty* objects, at first those that differ from
the record. The others keep their values, which is right if they would be treated as before:

- A `FIXED` effect whose source and host are clean does what it did, and is left out.
- A `ONE_BY_ONE` effect does so if it still exists, for the same player and with the same choices. It tests only dirty
  objects.
- A `WIDE` effect is asked again about all objects, and any that it now treats otherwise is dirty too. It reads the
  final values of clean objects and not their interim ones, so it must read nothing that is still to be changed.
  So too a condition.
- Whether an effect exists, and whose it is, is read from its source. A source for which the layers change either is
  always dirty.
- The order is that of timestamps but for dependencies, and a dependency shows on some object (613.8a). Those objects
  are always dirty, so all dependencies are found again. They must be the same ones, and come and go at the same turns.

Where any of this fails, all is worked out afresh. So it is if a revision would fork, since a piece of work must ask
the same questions whatever was known when it began.

A card in a library that only defines its own characteristics is left out until someone asks for them, and they are then
taken from a whole pass. Should an effect in the layers ask, such cards are left out no more.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from itertools import compress
from operator import is_, is_not, itemgetter
from typing import TYPE_CHECKING, Any, NoReturn, TypeAlias, cast

from apnap.game.core import aside, copiable, zones
from apnap.game.core.dependencies import Edge
from apnap.game.core.interpreter import Scope, fits
from apnap.game.layers import system
from apnap.game.layers.system import Effect, Layered, Outlook, Working
from apnap.game.shortcuts.layers.effect_reach import OF_ONE_OBJECT, Reach, Sight, reach_of, tests_of
from apnap.game.shortcuts.roaming import Roaming
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import Zone
from apnap.model.errors import Unsupported
from apnap.model.explorer import Explorer
from apnap.model.facets import OF_FIELD, UNDER_THE_LAYERS, Facet
from apnap.model.objects import Characteristics, Obj, Oid
from apnap.model.state import Floating
from apnap.model.terms import Truth, not_, same

if TYPE_CHECKING:
    from apnap.game.game import Game

_TELLING = OF_ONE_OBJECT | UNDER_THE_LAYERS | Facet.ATTACHMENTS
_WHAT_TELLS = itemgetter(*(place for place, name in enumerate(Obj._fields) if OF_FIELD[name] & _TELLING))
_Name: TypeAlias = tuple[Hashable, int, t.Modify]  # of an effect, from one pass to the next


class Record:
    """Of one pass."""

    def __init__(
        self, objects: dict[Oid, Obj], floating: tuple[Floating, ...], effects: list[Effect], omitted: frozenset[Card]
    ) -> None:
        self.objects = objects  # all that an effect or an ability can reach, as they were
        self.floating = floating
        self.effects = effects  # before any was gained
        self.dirty: set[Oid] | None = None  # what the pass worked out, with those that were gone; None for all
        self.is_done = False
        self.omitted = omitted  # wherever they are in a library
        self.is_far = False  # it has the cards in libraries too
        self.is_sure = True  # a revision can be made of it
        self.sees_more = False  # some effect reads more than single objects
        self.sees_tapping = False
        self.pinned: set[Oid] = set()  # always dirty
        self.turns: dict[Hashable, Outlook] = {}  # of `WIDE` effects
        self.tests: dict[Hashable, object] = {}  # what the `ONE_BY_ONE` effects know of their sources
        self.tangle: list[object] = []  # each change in the dependencies, with the turn that brought it
        self.index: Any = None  # see `ability_index`
        self.pending: Any = None  # see `bystanders`

    def left_out(self, g: Game, oid: Oid) -> Characteristics | None:
        if g.state.objects[oid].card not in self.omitted:
            return None
        if not self.is_done:
            raise _LeftOut
        whole: Game | None = g.cache.get("whole layers")
        if whole is None:
            system.compute(whole := g.fork())
            g.cache["whole layers"] = whole
        return whole.chars(oid)


class _Afresh(Exception):
    pass


class _LeftOut(Exception):
    pass


class _Unforked:
    """Answers what the line has settled, and gives up at any other question."""

    def __init__(self, explorer: Explorer) -> None:
        self.valid = explorer.valid
        self.observe = explorer.observe

    def branch(self, condition: Truth) -> bool:
        if (is_true := self.valid(condition)) or self.valid(not_(condition)):
            return is_true
        raise _Afresh

    def __getattr__(self, name: str) -> NoReturn:
        raise _Afresh


class _Recording(Working):
    def __init__(self, g: Game, layered: Layered, record: Record) -> None:
        super().__init__(g, layered)
        self.record = record
        layered.omission = record.left_out if record.omitted else None
        self._blocked: tuple[str, _Name] | None = None  # the last effect that had to wait
        self._edges: set[tuple[_Name, _Name]] = set()
        self._last: _Name | None = None  # to take a turn

    def sight(self, effect: Effect) -> Sight:
        """Those of a permanent that is about to enter reach only it."""
        is_foreseen = effect.source is not None and effect.source == self.g.state.foreseen
        sight = reach_of(effect.static, effect.modify).sight
        return Sight.WIDE if is_foreseen and sight is Sight.ONE_BY_ONE else sight

    def take_turn(self, layer: str, effect: Effect, outlook: Outlook) -> None:
        name = self._last = _name(effect)
        if (sight := self.sight(effect)) is Sight.WIDE:
            self.record.turns[layer, name] = outlook
        elif sight is Sight.ONE_BY_ONE:
            self.record.tests[layer, name] = self._known_of(cast("Oid", effect.source))
        if outlook := self.among(outlook):
            super().take_turn(layer, effect, outlook)

    def _known_of(self, source: Oid) -> object:
        return self.g.controller(source), self.g.obj(source).chosen

    def among(self, outlook: Outlook) -> Outlook:
        return outlook

    def dependencies(self, layer: str, waiting: list[Effect]) -> list[Edge]:
        """If the earliest depends on none, it is next whatever the others depend on."""
        edges = self.trials(layer, waiting, waiting[:1]) and super().dependencies(layer, waiting)
        if not edges and self._blocked != (layer, _name(waiting[0])):
            return edges
        there = [_name(effect) for effect in waiting]
        now = {(there[cause], there[place]) for cause, place, _ in edges}
        if self._blocked != (layer, there[0]):
            self.record.tangle.append((layer, there[0], now))
        elif now != {edge for edge in self._edges if edge[0] in there and edge[1] in there}:
            self.record.tangle.append((self._last, now))
        self._blocked, self._edges = (layer, there[0]), now
        return edges

    def difference(self, effect: Effect, before: Outlook | None, after: Outlook | None) -> str | None:
        how = super().difference(effect, before, after)
        if how is not None:
            assert effect.source is not None
            reach = reach_of(effect.static, effect.modify)
            self.record.is_sure &= self.sight(effect) is not Sight.WIDE and not reach.is_conditional
            self.record.pinned.add(effect.source)
            self.record.tests[_name(effect)] = self._known_of(effect.source)  # it may never get a turn
            if before is not None and after is not None:
                self.record.pinned.update(before.keys() ^ after.keys())
        return how

    def recorded(self, effects: list[Effect], worked_out: Iterable[Oid]) -> Layered:
        g, record, layered = self.g, self.record, self.finish(effects)
        for oid in worked_out:
            if oid not in layered.chars:
                system.untouched(g, layered, oid)
        for effect in self.known:
            source, reach = effect.source, reach_of(effect.static, effect.modify)
            record.is_sure &= reach.is_settled
            record.sees_more |= reach.sight is Sight.WIDE or reach.is_conditional
            record.sees_tapping |= reach.sees_tapping
            if effect.static is not None and source is not None and self._is_unsteady(source):
                record.pinned.add(source)
        record.pinned.update(filter(None, [g.state.foreseen]))
        record.is_done, layered.record = True, record
        return layered

    def _is_unsteady(self, source: Oid) -> bool:
        layered = self.layered
        if source in layered.granted or source in layered.controllers:
            return True
        own = copiable.characteristics(self.g.state.objects[source]).abilities
        now = layered.chars[source].abilities
        return now is not own and system.modifiers(now) != system.modifiers(own)


class _Revising(_Recording):
    def __init__(self, g: Game, layered: Layered, record: Record, dirty: set[Oid]) -> None:
        super().__init__(g, layered, record)
        self.dirty = dirty
        objects = g.state.objects
        self._listed = sorted([oid for oid in dirty if oid in objects and _is_a_candidate(objects[oid])])

    def changed(self) -> Iterable[Oid]:
        return self.layered.chars.keys() & self.dirty

    def among(self, outlook: Outlook) -> Outlook:
        return {oid: outlook[oid] for oid in self.dirty.intersection(outlook)}

    def reached(self, effect: Effect, scope: Scope) -> tuple[Oid, ...]:
        if self.sight(effect) is not Sight.ONE_BY_ONE:
            return super().reached(effect, scope)
        g, tests = self.g, tests_of(effect.modify.what) or ()
        return tuple([oid for oid in self._listed if any(g.branch(fits(g, scope, oid, test)) for test in tests)])


def _is_a_candidate(obj: Obj) -> bool:
    return obj.zone != Zone.NOWHERE and (not obj.token or obj.zone not in zones.HIDDEN)


def _name(effect: Effect) -> _Name:
    return effect.key, effect.stamp, effect.modify


def _touches(g: Game, fixed: Effect, oids: set[Oid]) -> bool:
    return fixed.source in oids or g.state.objects[cast("Oid", fixed.source)].host in oids


def _treated_otherwise(old: Record, new: Record) -> set[Oid]:
    found: set[Oid] = set()
    if not same(old.turns, new.turns):
        for turn in old.turns.keys() | new.turns.keys():
            before, after = old.turns.get(turn, {}), new.turns.get(turn, {})
            found.update(oid for oid in before.keys() | after.keys() if not same(before.get(oid), after.get(oid)))
    return found


def _without(values: dict[Oid, Any], oids: Iterable[Oid]) -> dict[Oid, Any]:
    kept = values.copy()
    for oid in oids if kept else ():
        kept.pop(oid, None)
    return kept


def _pass_over(g: Game, former: Layered, record: Record, granted: dict[Oid, int], dirty: set[Oid]) -> Layered:
    layered, objects = Layered(), g.state.objects
    # Whatever else was looked up meanwhile is not kept, since nothing watches it for changes.
    unwatched = former.chars.keys() - former.record.objects if len(former.chars) > len(former.record.objects) else ()
    layered.chars = _without(former.chars, [*dirty, *unwatched])
    layered.controllers, layered.missed = _without(former.controllers, dirty), _without(former.missed, dirty)
    layered.stripped, layered.granted, record.dirty = former.stripped - dirty, dict(granted), dirty
    needed = [
        each
        for each in record.effects
        if reach_of(each.static, each.modify).sight is not Sight.FIXED or _touches(g, each, dirty)
    ]
    return _Revising(g, layered, record, dirty).recorded(needed, [oid for oid in dirty if oid in objects])


def _effects(g: Game, start: Layered, omitted: frozenset[Card]) -> list[Effect]:
    return system.effects_of(g, start, (*g.engine.holders(g), *(() if omitted else g.engine.defined_in_libraries(g))))


def _hosts(old: Record, g: Game, sources: set[Oid]) -> set[Oid]:
    """What those objects are or were attached to."""
    versions = (each for oid in sources for each in (old.objects.get(oid), g.state.objects.get(oid)))
    return {each.host for each in versions if each is not None and isinstance(each.host, Oid)}


def _revised(g: Game, former: Layered, now: dict[Oid, Obj]) -> Layered:
    old: Record = former.record
    differing = compress(now, map(is_not, now.values(), map(old.objects.get, now)))
    changed = {oid for oid in differing if oid not in old.objects or not _alike(now[oid], old.objects[oid])}
    changed.update(old.objects.keys() - now.keys())
    if not (changed or old.sees_more or old.floating or g.state.floating or len(former.chars) > len(now)):
        g.layered = former
        return former
    start, effects = Layered(), old.effects
    versions = [each for oid in changed for each in (old.objects.get(oid), now.get(oid)) if each is not None]
    if old.floating or g.state.floating or any(map(_has_modifiers, versions)):
        effects = _effects(g, start, old.omitted)
    if effects is not old.effects and any(_asks_for_more(old, reach_of(each.static, each.modify)) for each in effects):
        raise _Afresh
    dirty = changed.union(old.pinned, start.granted, filter(None, [g.state.foreseen]))
    while True:
        while hosts := _hosts(old, g, dirty) - dirty:
            dirty |= hosts
        if not now.keys() >= {oid for oid in dirty if oid in g.state.objects}:
            raise _Afresh
        record = Record(now, g.state.floating, effects, old.omitted)
        record.is_far = old.is_far
        layered = _pass_over(g, former, record, start.granted, dirty)
        if not (record.is_sure and same(record.tests, old.tests) and record.tangle == old.tangle):
            raise _Afresh
        if not (more := _treated_otherwise(old, record) - dirty):
            return layered
        dirty = dirty | more


def _alike(one: Obj, other: Obj) -> bool:
    return all(map(is_, _WHAT_TELLS(one), _WHAT_TELLS(other)))


def _has_modifiers(obj: Obj) -> bool:
    return bool(system.modifiers(copiable.characteristics(obj).abilities))


def _reach_libraries(effects: list[Effect]) -> bool:
    return any(reach_of(each.static, each.modify).into_libraries for each in effects)


def _asks_for_more(old: Record, reach: Reach) -> bool:
    return (reach.into_libraries and not old.is_far) or (reach.sees_tapping and not old.sees_tapping)


class Revision(Roaming):
    fewest_revised = 12  # objects; fewer are quicker done afresh

    def is_crowded(self, g: Game) -> bool:
        """A game that is recording is to hear of every dependency."""
        count = len(aside.present(g)) + (len(self.defined_in_libraries(g)) if self._defining else 0)
        return count >= self.fewest_revised and not g.setting.recording

    def layers(self, g: Game) -> Layered:
        if not self.is_crowded(g):
            return system.compute(g)
        omitted = g.former.record.omitted if g.former else self._defining
        try:
            g.former = self._revised(g) or self._afresh(g, omitted)
        except _LeftOut:
            g.former = self._afresh(g, frozenset())
        return g.former

    def _revised(self, g: Game) -> Layered | None:
        former, explorer = g.former, g.explorer
        # To read what a payment left open is a choice, which the explorer of the game does not hear of.
        if former is None or not former.record.is_sure or (former.record.sees_tapping and g.findings.known()):
            return None
        now = g.state.objects.copy() if former.record.is_far else self._near(g, former.record.omitted)
        g.explorer = cast("Explorer", _Unforked(explorer))
        try:
            return _revised(g, former, now)
        except (_Afresh, Unsupported):
            g.layered = None
            return None
        finally:
            g.explorer = explorer

    def _near(self, g: Game, omitted: frozenset[Card]) -> dict[Oid, Obj]:
        defined = () if omitted else self.defined_in_libraries(g)
        near = (*aside.present(g), *self.elsewhere(g), *self.at_work_in_libraries(g), *defined)
        return dict(zip(near, map(g.state.objects.__getitem__, near), strict=True))

    def _afresh(self, g: Game, omitted: frozenset[Card]) -> Layered:
        layered, objects = Layered(), g.state.objects
        layered.chars = {oid: copiable.characteristics(objects[oid]) for oid in aside.present(g)}
        effects = _effects(g, layered, omitted)
        if omitted and _reach_libraries(effects):
            raise _LeftOut
        record = Record({}, g.state.floating, effects, omitted)
        working = _Recording(g, layered, record)
        working.recorded(effects, [each.source for each in effects if each.static and each.source])
        record.objects = self._near(g, omitted)
        if _reach_libraries(working.known) or not record.objects.keys() >= {*layered.chars, *layered.controllers}:
            if omitted:
                raise _LeftOut
            record.objects, record.is_far = objects.copy(), True
        for oid in record.objects.keys() - layered.chars.keys():
            system.untouched(g, layered, oid)
        return layered
