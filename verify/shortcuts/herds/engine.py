"""The engine that plays with herds."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, TypeVar, cast

from apnap.game.combat import attacking
from apnap.game.core import herds, seating, zones
from apnap.game.core.herds import Scatter
from apnap.game.core.interpreter import Scope, amount, fits
from apnap.game.costs import mana_abilities
from apnap.game.query import in_force
from apnap.game.reference import Reference
from apnap.game.shortcuts.fast import Fast
from apnap.game.shortcuts.triggers.lazy_triggers import LazyTriggers
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.objects import Entity, Oid, Player
from apnap.model.terms import Num, le
from apnap.verify.shortcuts import wide_families
from apnap.verify.shortcuts.herds import admission, events, libraries, members, paying, readings, statics, triggering

if TYPE_CHECKING:
    from apnap.game.core.semantics import Semantics
    from apnap.game.costs.bills import Bill
    from apnap.game.events.replacing import Applied, Batch, Effect
    from apnap.game.events.triggers import Fired
    from apnap.game.game import Game
    from apnap.game.vocabulary import Vocabulary
    from apnap.model.card import Card
    from apnap.model.events import Event
    from apnap.model.state import Pile, Trigger

_E = TypeVar("_E", bound=Entity)


@lru_cache
def _adapted(rules: Semantics) -> Semantics:
    def is_ready(g: Game, player: Player, oid: Oid, ability: t.Activated) -> bool:
        ready = rules.is_ready(g, player, oid, ability)
        if ready and members.is_herd(g, oid) and not cast("Herding", g.engine).is_herding:
            raise Scatter(f"any number of {g.name_of(oid)} could be used in a way that is not modelled")
        return ready

    adapted = rules.overridden_by(readings.OVERRIDES).overridden_by(events.OVERRIDES)
    return replace(adapted, after_events=(*rules.after_events, events.review), is_ready=is_ready)


class Herding(Fast):
    resolves_in_bulk = False  # an object on the stack may be any number

    def __init__(self, cards: frozenset[Card], vocabulary: Vocabulary) -> None:
        super().__init__(cards, vocabulary)
        admission.insist_on_the_text(vocabulary)
        self.keeps_status_open = True
        self.fewest_revised = self.fewest_winnowed = zones.MOST_OBJECTS  # neither knows that one object may be many
        self.reader = readings.Reader(None)
        self.is_herding = False  # the work in hand takes the size of each herd into account

    @contextmanager
    def _herding(self) -> Iterator[None]:
        outer, self.is_herding = self.is_herding, True
        try:
            yield
        finally:
            self.is_herding = outer

    def adapted(self, rules: Semantics) -> Semantics:
        return _adapted(rules)

    pay_openly = Reference.pay_openly  # a status is a term here, and sources are counted

    def keeps_together(self, g: Game, count: Num) -> bool:
        return not isinstance(count, int) and not g.explorer.valid(le(count, wide_families.FEW))

    def regroup(self, g: Game) -> None:
        g.pinned.clear()
        is_repeating = any(members.is_herd(g, oid) for oid in g.zone(Zone.STACK))
        players = [player for player in g.named_players() if player != seating.OTHERS]
        if not is_repeating:
            members.disband_the_counted(g)
        members.gather(g, players, afresh=is_repeating)
        if is_repeating and not g.vocabulary.kinds.isdisjoint((t.Draw, t.Mill, t.TopOfLibrary)):
            for pile in [pile for player in players for pile in g.side(player).library[:1]]:
                libraries.fused(g, pile)
        admission.insist_on_the_herds(g)

    def library_key(self, library: tuple[Pile, ...], work_out: Callable[[], int]) -> int:
        """A herd changes its size where it lies."""
        return work_out()

    # Choices

    def classes(self, g: Game, entities: Iterable[_E]) -> list[list[_E]]:
        entities = list(entities)
        if not self.is_herding and (met := [each for each in entities if members.is_herd(g, each)]):
            raise Scatter(f"a choice among any number of {g.name_of(met[0])} is not modelled")
        return super().classes(g, entities)

    def singled_out(
        self, g: Game, entities: Sequence[_E], most: t.Amount | None, scope: Scope | None = None
    ) -> Sequence[_E]:
        found: list[_E] = []
        for entity in entities:
            if not members.is_herd(g, entity):
                found.append(entity)
            elif most is None or g.obj(Oid(entity)).zone in (Zone.LIBRARY, Zone.STACK):
                raise Scatter(f"a choice among any number of {g.name_of(entity)} is not modelled")
            else:
                count = g.concrete(amount(g, scope, most) if scope else cast("int", most))
                found += cast("list[_E]", members.single_out(g, Oid(entity), count))
        return found

    def possible_targets(self, g: Game, scope: Scope, wanted: t.Filter, found: list[Entity], most: int) -> list[Entity]:
        fitting = [each for each in found if not members.is_herd(g, each) or g.branch(fits(g, scope, each, wanted))]
        return list(self.singled_out(g, fitting, most))

    @contextmanager
    def declaring(self, g: Game, kind: EventKind, *, is_open: bool) -> Iterator[None]:
        """An open attack parts each herd by whom its members attack, and then takes a part as one creature."""
        active = g.state.active
        creatures = [oid for oid in g.zone(Zone.BATTLEFIELD) if g.is_a(oid, "creature")]
        own = [oid for oid in creatures if g.controls(active, oid) and members.is_herd(g, oid)]
        if is_open and kind == EventKind.ATTACK:
            for herd in own:
                for _ in attacking.attackable(g):
                    if g.positive(count := members.some_of(g, active, "attackers", members.size(g, herd) - 1)):
                        members.split(g, herd, count)
        elif is_open:
            blockers = [oid for oid in creatures if not g.controls(active, oid)]
            self.classes(g, blockers)
            for herd in [each[0] for each in g.state.combat.attackers if each[0] in own]:
                members.single_out(g, herd, len(blockers))
        with self._herding():
            yield

    def _sources(self, g: Game, player: Player, purse: mana_abilities.Purse) -> dict[Oid, list[t.Activated]]:
        """Those of mana that are ready, if a herd is among them."""
        with self._herding():
            ready = mana_abilities.usable(g, player, purse, [])
        return ready if any(members.is_herd(g, oid) for oid in ready) else {}

    def has_any_number_of_sources(self, g: Game, player: Player) -> bool:
        return bool(self._sources(g, player, mana_abilities.Purse()))

    def pay_by_plan(
        self, g: Game, player: Player, bill: Bill, purse: mana_abilities.Purse
    ) -> list[mana_abilities.Activation] | None:
        if not (ready := self._sources(g, player, purse)):
            return super().pay_by_plan(g, player, bill, purse)
        paying.pay(g, player, bill, purse, ready)
        return []

    # Effects and events

    def modified(self, g: Game, scope: Scope, modify: t.Modify) -> tuple[Oid, ...]:
        return statics.affected(g, scope, modify)

    def stacked(
        self, g: Game, source: Oid, what: t.Ref, oids: tuple[Oid, ...], values: list[tuple[object, ...]]
    ) -> list[tuple[object, ...]]:
        return statics.stacked(g, source, what, oids, values)

    def instances(self, g: Game, effect: in_force.Active[t.Continuous]) -> Num:
        """What a resolved ability set up is the work of one member."""
        return 1 if effect.floating else members.size(g, effect.scope.source)

    def replaced_at_once(self, g: Game, event: Event, applied: Applied) -> None:
        """The usual short cut would apply the effect of a herd just once."""

    def apply_several(
        self, g: Game, event: Event, applied: Applied, concerned: list[Effect], options: list[Effect], batch: Batch
    ) -> tuple[Event | None, Applied] | None:
        with self._herding():
            replaced = events.replaced(g, event, applied, concerned)
        # Going ahead, the usual short cut could come to the effect of a herd, and would apply it just once.
        if replaced or any(members.is_herd(g, each.scope.source) for each in in_force.in_force(g, t.Replace)):
            return replaced
        return super().apply_several(g, event, applied, concerned, options, batch)

    def draw_together(self, g: Game, scope: Scope | None, player: Player, count: Num) -> list[Oid] | None:
        return libraries.drawn(g, scope, player, count)

    def mill_together(self, g: Game, player: Player, count: Num) -> list[Oid] | None:
        return libraries.milled(g, player, count)

    # Triggers

    def heard(
        self,
        g: Game,
        game: Game,
        source: Oid,
        ability: t.Triggered,
        done: list[Event],
        listen: Callable[[list[Event]], Fired],
    ) -> Fired:
        return triggering.heard(g, game, source, ability, done, listen)

    def postpones_ordering(self, g: Game, triggers: list[Trigger]) -> bool:
        postpones = super().postpones_ordering(g, triggers)
        if not postpones and any(herds.is_repeated(trigger.context) for trigger in triggers):
            raise Scatter("any number of triggers have to be put in order at once")
        return postpones

    def announces_later(self, g: Game, trigger: Oid) -> bool:
        if is_herd := members.is_herd(g, trigger):
            triggering.keep_ways_to_announce(g, trigger)
        return is_herd

    def leaves_target_open(self, g: Game, item: Oid, *, is_one_of_many: bool) -> bool:
        return False

    def next_to_resolve(self, g: Game) -> Oid:
        return triggering.next_of(g, LazyTriggers.next_to_resolve(self, g))
