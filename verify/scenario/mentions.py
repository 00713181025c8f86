"""The objects and players that a step names. A name that fits several objects means each of them in turn."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import TypeVar

from apnap.cards.names import fold, spellings
from apnap.game.core import aside, picking, seating, veiled
from apnap.game.game import Game
from apnap.model.card import Card
from apnap.model.enums import Zone
from apnap.model.errors import Absent
from apnap.model.explorer import CHANCE, Chooser, Note
from apnap.model.objects import Entity, Oid, Player
from apnap.notation import expressions as e
from apnap.notation.places import Misread, Place
from apnap.notation.scenario import CardName, Ref
from apnap.verify.claims.evaluation import Evaluator
from apnap.verify.claims.fields import aliased, bears_name, is_spelling
from apnap.verify.claims.values import Fails, Thing, Value, kind_of

_E = TypeVar("_E", bound=Entity)

BATTLEFIELD = (Zone.BATTLEFIELD,)
ELSEWHERE = (Zone.HAND, Zone.COMMAND, Zone.GRAVEYARD, Zone.EXILE, Zone.LIBRARY)
PUBLIC = (Zone.BATTLEFIELD, Zone.STACK, Zone.GRAVEYARD, Zone.EXILE, Zone.COMMAND)


def meaning(g: Game, read: Evaluator, ref: Ref) -> e.Player | Thing | str:
    """A player, an object, or the name of any of several objects."""
    if isinstance(ref, e.Expression):
        return read.read(ref, _nameable)
    if isinstance(ref, e.Alias):
        return aliased(g, ref.name)
    return ref.name if isinstance(ref, CardName) else ref


def _nameable(value: Value) -> e.Player | Thing | str:
    if not isinstance(value, e.Player | Thing | str):
        raise Fails(f"an object or a player is needed, not {kind_of(value)}")
    return value


def _oid(thing: Thing) -> Oid:
    if isinstance(thing.oid, str):
        raise Absent(f"{thing.oid} has a count of 0, so there is no such object")
    return thing.oid


@lru_cache(maxsize=1 << 14)
def _may_be_called(card: Card | None, name: str) -> bool:
    return any(is_spelling(name, each.name) for each in veiled.possible(card))


_spellings = lru_cache(maxsize=1 << 14)(spellings)


def _is_called(folded: str, name: str) -> bool:
    return folded in _spellings(name)


class Mentions:
    """Reads the references of one step, in order."""

    def __init__(self, g: Game, read: Evaluator, place: Place, *, everywhere: bool = False) -> None:
        """With `everywhere`, a name may mean a card in the library of a player who has no name yet."""
        self._everywhere = everywhere
        self._g = g
        self._read = read
        self._place = place

    def entity(
        self, ref: Ref, zones: Sequence[Zone], *, failing: Sequence[Zone] = (), besides: Sequence[Entity] = ()
    ) -> Entity:
        """A name is looked for in `zones`, and in `failing` if it fits nothing there. An alias means its object even
        if that is gone, or is among `besides`."""
        meant = meaning(self._g, self._read, ref)
        if isinstance(meant, e.Player):
            return meant.name
        if isinstance(meant, Thing):
            return _oid(meant)
        # Where no player acts, what the scenario's words leave open is up to none of them.
        options = self._options(meant, zones, failing, besides)
        return self.one_of(options, CHANCE, is_open=len(options) > 1)

    def subjects(self, ref: Ref, zones: Sequence[Zone]) -> list[Oid]:
        """All that the object of a player's step could be."""
        name = self.name(ref)
        return [self.object(ref, zones)] if name is None else self._options(name, zones, (), ())

    def _options(
        self, name: str, zones: Sequence[Zone], failing: Sequence[Zone], besides: Sequence[Entity]
    ) -> list[Oid]:
        found = self._called(name, zones) or self._called(name, failing)
        if options := picking.distinct(self._g, [oid for oid in found if oid not in besides]):
            return options
        raise Absent(f"there is no {'further ' if found else ''}{name} for this step to name")

    def one_of(self, options: Sequence[Oid], chooser: Chooser, *, is_open: bool) -> Oid:
        """The story says which, if the name was open to several."""
        g = self._g
        oid = options[g.pick(chooser, [True] * len(options))] if len(options) > 1 else options[0]
        if is_open:
            whose = g.controller(oid)
            g.explorer.note(Note(f"the step means {whose}'s {g.name_of(oid)} ({g.obj(oid).zone})", "201.2", whose))
        g.pinned.add(oid)
        return oid

    def object(
        self, ref: Ref, zones: Sequence[Zone], *, failing: Sequence[Zone] = (), besides: Sequence[Entity] = ()
    ) -> Oid:
        entity = self.entity(ref, zones, failing=failing, besides=besides)
        if isinstance(entity, str):
            raise Misread(self._place, "this step needs an object, and names a player")
        return entity

    def present(self, entity: _E) -> _E:
        if not self._g.exists(entity):
            raise Absent(f"{self._g.name_of(entity)} is no longer in the game", "400.7", "800.4a")
        return entity

    def fighters(self, ref: Ref, *, creature: bool = False) -> tuple[Entity, ...]:
        """All that one side of an attack or block could be. The declaration picks those that make it legal."""
        meant = meaning(self._g, self._read, ref)
        if isinstance(meant, str) and (found := self._called(meant, BATTLEFIELD)):
            return tuple(found)
        return (self.present((self.object if creature else self.entity)(ref, BATTLEFIELD)),)

    def targets(self, ref: Ref) -> tuple[Entity, ...]:
        """All that a target could be. An object stands for its abilities on the stack too."""
        g, meant = self._g, meaning(self._g, self._read, ref)
        if isinstance(meant, e.Player):
            return (meant.name,)
        found = self._called(meant, PUBLIC) if isinstance(meant, str) else [_oid(meant)]
        return (*found, *(oid for oid in g.zone(Zone.STACK) if self._is_ability_of(oid, meant)))

    def permanents(self, ref: Ref) -> tuple[Oid, ...]:
        name = self.name(ref)
        return (self.object(ref, BATTLEFIELD),) if name is None else tuple(self._called(name, BATTLEFIELD))

    def player(self, ref: Ref) -> Player:
        meant = meaning(self._g, self._read, ref)
        if not isinstance(meant, e.Player):
            raise Misread(self._place, "this step needs a player, and names an object")
        return meant.name

    def anywhere(self, ref: Ref) -> list[Oid]:
        """The objects that the reference could mean, wherever they are; or those that it did, if all are gone."""
        g, meant = self._g, meaning(self._g, self._read, ref)
        if not isinstance(meant, str):
            return [meant.oid] if isinstance(meant, Thing) and not isinstance(meant.oid, str) else []
        found = [oid for oid in g.state.objects if self._answers_to(oid, meant)]
        return found or [oid for oid in g.state.last_known if self._answers_to(oid, meant)]

    def name(self, ref: Ref) -> str | None:
        meant = meaning(self._g, self._read, ref)
        return meant if isinstance(meant, str) else None

    def _called(self, name: str, zones: Sequence[Zone]) -> list[Oid]:
        found = [oid for zone in zones for oid in self._contents(zone, name) if self._answers_to(oid, name)]
        return list(self._g.engine.singled_out(self._g, found, 1))

    def _contents(self, zone: Zone, name: str) -> Sequence[Oid]:
        g = self._g
        if (
            seating.OTHERS in g.state.sides
            and zone in (Zone.HAND, Zone.LIBRARY, Zone.GRAVEYARD)
            and is_spelling(name, g.setting.filler.name)
        ):
            seating.name_those_in_game(g)
        if zone == Zone.LIBRARY and not (self._everywhere and is_spelling(name, g.setting.filler.name)):
            objects, called = g.state.objects, partial(_is_called, fold(name))
            cards = [oid for player in g.named_players() for oid in aside.in_library(g, player, called)]
            return [oid for oid in cards if _may_be_called(objects[oid].card, name)]
        return aside.including(g, called=partial(is_spelling, name)) if zone == Zone.BATTLEFIELD else g.zone(zone)

    def _answers_to(self, oid: Oid, name: str) -> bool:
        """By its name as it is now, or by a name on its card."""
        obj = self._g.obj(oid)
        if obj.card is None:
            return False
        is_printed = veiled.ask(obj.card, lambda card: is_spelling(name, card.name))
        return is_printed or (obj.zone != Zone.LIBRARY and bears_name(self._g, oid, name))

    def _is_ability_of(self, oid: Oid, meant: Thing | str) -> bool:
        g, obj = self._g, self._g.obj(oid)
        source = obj.context.source if obj.card is None and obj.context else None
        if source is None:
            return False
        if isinstance(meant, str):
            return self._answers_to(source, meant)
        return not isinstance(meant.oid, str) and g.obj(source).alias == g.obj(meant.oid).alias
