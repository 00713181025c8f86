"""Interchangeable objects, and states that are equal up to renaming them.

Both notions may miss a likeness, which costs only time. Neither may claim one that is not there.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from apnap.game.core import copiable
from apnap.game.layers import system
from apnap.game.mechanics import phasing
from apnap.model.enums import Zone
from apnap.model.objects import Entity, Obj, Oid, Player, Stamp
from apnap.model.state import Pile

if TYPE_CHECKING:
    from apnap.game.game import Game

_E = TypeVar("_E", bound=Entity)
_STAMP = Obj._fields.index("stamp")


def _has_links(obj: Obj) -> bool:
    return bool(obj.host or obj.context or obj.exiled_by or obj.marks or obj.chosen)


def _collect(value: Any, found: set[Oid]) -> None:
    for part in value:
        if type(part) is Oid:
            found.add(part)
        elif isinstance(part, tuple):
            _collect(part, found)


def _referenced(g: Game) -> set[Oid]:
    found: set[Oid] | None = g.cache.get("referenced")
    if found is None:
        state = g.state
        found = g.cache["referenced"] = set()
        _collect((state.floating, state.waiting, state.delayed, state.history, state.combat, state.marks), found)
        _collect([side.marks for side in state.sides.values()], found)
        _collect([obj for zone in state.zones.values() for oid in zone if _has_links(obj := state.objects[oid])], found)
        _collect([known.obj for known in state.last_known.values() if _has_links(known.obj)], found)
    return found


def _stamp_matters(g: Game, obj: Obj) -> bool:
    if obj.zone == Zone.BATTLEFIELD:
        return system.stamp_matters(g, obj)
    if not g.vocabulary.contested or not (obj.zone == Zone.COMMAND or obj.card in g.setting.roaming):
        return False
    modifiers = system.modifiers(copiable.copiable(obj).abilities)
    return any(obj.zone in static.zones and not static.defining for static, _, _ in modifiers)


def _likeness(g: Game, obj: Obj) -> Hashable:
    if _stamp_matters(g, obj):
        return obj
    return obj[:_STAMP] + obj[_STAMP + 1 :]


def classes(g: Game, entities: Iterable[_E]) -> list[list[_E]]:
    """The entities, grouped so that swapping two of a group would change nothing."""
    entities = list(entities)
    if len(entities) < 2 or not g.setting.reduce:
        return [[entity] for entity in entities]
    referenced, groups = _referenced(g), dict[Hashable, list[_E]]()
    for entity in entities:
        obj = g.state.objects.get(entity) if isinstance(entity, Oid) else None
        if obj is None or entity in referenced or entity in g.pinned or obj.zone == Zone.STACK:
            groups[entity] = [entity]
        else:
            place = _pile_number(g, obj.owner, Oid(entity)) if obj.zone == Zone.LIBRARY else 0
            groups.setdefault((_likeness(g, obj), place), []).append(entity)
    return list(groups.values())


def _pile_number(g: Game, player: Player, oid: Oid) -> int:
    places = g.cache.get(("piles", player))
    if places is None:
        library = g.side(player).library
        places = g.cache["piles", player] = {card: n for n, pile in enumerate(library) for card in pile.cards}
    return int(places.get(oid, -1))  # a token has no place


def distinct(g: Game, entities: Iterable[_E]) -> list[_E]:
    """One of each class."""
    return [group[0] for group in classes(g, entities)]


def choose_one(g: Game, chooser: Player, question: str, rule: str, entities: Iterable[_E]) -> _E:
    chosen = g.choose(chooser, question, rule, distinct(g, entities), g.name_of)
    g.pinned.add(chosen)
    return chosen


def choose_some(
    g: Game, chooser: Player, question: str, rule: str, entities: Sequence[_E], least: int, most: int
) -> tuple[_E, ...]:
    """A set of between `least` and `most` of the entities, of which there must be enough."""
    chosen: list[_E] = []
    left, open_choice = len(entities), False
    groups = classes(g, entities) if least < left else [list(entities)]
    if not g.setting.reduce and chooser == "chance" and len({_likeness(g, g.obj(Oid(e))) for e in entities}) == 1:
        groups = [list(entities)]  # identical cards lying together have no order to explore
    for group in groups:
        left -= len(group)
        counts = range(min(len(group), most - len(chosen)), max(0, least - len(chosen) - left) - 1, -1)
        open_choice |= len(counts) > 1
        chosen += group[: counts[g.explorer.pick([True] * len(counts))] if len(counts) > 1 else counts[0]]
    if open_choice:
        verb = "decides" if chooser == "chance" else "chooses"
        g.note(f"{chooser} {verb} {question}: {g.names(chosen)}", rule, chooser)
    g.pinned.update(chosen)
    return tuple(chosen)


class _Renaming:
    """Numbers objects in the order in which they are first mentioned, and timestamps by their rank."""

    def __init__(self, g: Game) -> None:
        self.g = g
        self.codes = g.setting.codes
        self.numbers: dict[Oid, tuple[str, int]] = {}
        self.stamps: list[int] = []

    def code(self, value: Hashable) -> int:
        return self.codes.setdefault(value, len(self.codes))

    def shape(self, value: Any) -> Any:
        """With objects reduced to what they are. It only serves to put unordered things in a repeatable order."""
        if type(value) is Oid:
            known = value in self.g.state.objects or value in self.g.state.last_known
            return (self.g.obj(value).card, self.g.obj(value).alias) if known else None
        if isinstance(value, tuple):
            return tuple([self.shape(part) if type(part) is not Stamp else None for part in value])
        return value

    def in_order(self, values: Iterable[Any]) -> list[Any]:
        values = list(values)
        return values if len(values) < 2 else sorted(values, key=lambda value: self.code(self.shape(value)))

    def rename(self, value: Any) -> Any:
        if type(value) is Oid:
            return self.numbers.setdefault(value, ("#", len(self.numbers)))
        if isinstance(value, tuple):
            return tuple([self.rename(part) if part.__class__ is not Stamp else None for part in value])
        return value

    def ranks(self) -> tuple[int, ...]:
        order = sorted(set(self.stamps))
        return tuple([order.index(stamp) for stamp in self.stamps])


def _library_key(names: _Renaming, library: tuple[Pile, ...]) -> int:
    """Cards do not change while in a library, so the key is kept for as long as the library is the same tuple."""
    known = names.g.setting.library_keys.get(id(library))
    if known is None:
        objects = names.g.state.objects
        piles = []
        for pile in library:
            cards = sorted([names.code(objects[oid][:_STAMP] + objects[oid][_STAMP + 1 :]) for oid in pile.cards])
            piles.append((tuple(cards), pile.arranger))
        known = names.g.setting.library_keys[id(library)] = (library, names.code(tuple(piles)))
    return int(known[1])


def _stack_key(names: _Renaming) -> Hashable:
    objects = names.g.state.objects
    runs: list[list[Oid]] = []
    for oid in names.g.state.zones[Zone.STACK]:
        batch = objects[oid].batch
        if runs and batch is not None and objects[runs[-1][0]].batch == batch:
            runs[-1].append(oid)
        else:
            runs.append([oid])
    for run in runs:
        if len(run) > 1:
            run.sort(key=lambda oid: names.code(names.shape(objects[oid])))
    return tuple([names.rename(tuple(run)) for run in runs])


def state_key(g: Game) -> Hashable:
    """Equal for two states only if they differ in nothing but names of objects and orders that cannot matter."""
    state, names = g.state, _Renaming(g)
    floating = names.in_order(state.floating)
    names.stamps += [each.stamp for each in floating if system.order_matters(g, each.effect)]
    parts = [
        _stack_key(names),
        names.rename(tuple(floating)),
        [names.rename(tuple(names.in_order(each))) for each in (state.waiting, state.delayed)],
        names.rename(state.history),  # in order, since a card may ask which spell was the second
        names.rename((state.combat, state.marks, tuple(sorted(state.aliases.items())))),
        [
            (player, _library_key(names, side.library), names.rename(side._replace(library=())))
            for player, side in sorted(state.sides.items())
        ],
    ]
    loose = [oid for name, zone in state.zones.items() if name != Zone.STACK for oid in zone]
    special = [oid for oid in loose if _is_special(g, state.objects[oid])]
    for oid in sorted(special, key=lambda oid: names.code(names.shape(state.objects[oid]))):
        names.rename(oid)
    described = _describe_numbered(names)
    plain = [state.objects[oid] for oid in loose if oid not in names.numbers]
    return (
        (state.active, state.turn, state.step, state.over, state.drawn, state.trigger_counts),
        (state.entering, state.foreseen),  # only in the midst of an event are there any
        tuple([tuple(part) if isinstance(part, list) else part for part in parts]),
        described,
        names.ranks(),
        tuple(sorted([names.code(obj[:_STAMP] + obj[_STAMP + 1 :]) for obj in plain])),
    )


def _is_special(g: Game, obj: Obj) -> bool:
    return _has_links(obj) or _stamp_matters(g, obj)


def _describe_numbered(names: _Renaming) -> Hashable:
    """Each numbered object, or what is last known of it. Describing one may number more."""
    g, state = names.g, names.g.state
    described: list[Hashable] = []
    while len(described) < len(names.numbers):
        for oid in list(names.numbers)[len(described) :]:
            obj = state.objects.get(oid)
            if obj is None:
                if state.marks and phasing.is_out(g, oid) and _stamp_matters(g, g.obj(oid)):
                    names.stamps.append(g.obj(oid).stamp)
                described.append(names.code(names.rename(state.last_known.get(oid))))
                continue
            if _stamp_matters(g, obj):
                names.stamps.append(obj.stamp)
            place = _pile_number(g, obj.owner, oid) if obj.zone == Zone.LIBRARY else None
            described.append(names.code((names.rename(obj), place)))
    return tuple(described)
