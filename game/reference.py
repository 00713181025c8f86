"""The rulebook to the letter: the plain answer to each question by which work could be saved.

The rules ask these of `g.engine`. Each file of `shortcuts` is a subclass that answers some of them more boldly, and
`shortcuts.fast.Fast` has them all. `--no-reduce` plays with this class, which knows nothing of the scenario's cards.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING, TypeVar

from apnap.game.core.interpreter import Scope, fits
from apnap.game.layers import system
from apnap.game.query import references
from apnap.game.vocabulary import Vocabulary, own_creature_types
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import EventKind, Zone
from apnap.model.events import Event
from apnap.model.objects import Entity, Obj, Oid, Player, Stamp, index
from apnap.model.state import Pile, Trigger
from apnap.model.terms import Num
from apnap.model.types import CREATURE_TYPES

if TYPE_CHECKING:
    from apnap.constraints.combat import Pairs
    from apnap.game.core.semantics import Semantics
    from apnap.game.costs.bills import Bill
    from apnap.game.costs.cost_order import Order, Part
    from apnap.game.costs.mana_abilities import Activation, Move, Purse
    from apnap.game.costs.mana_pools import Holdings
    from apnap.game.events.replacing import Applied, Batch, Effect
    from apnap.game.events.triggers import Fired
    from apnap.game.game import Game
    from apnap.game.query.in_force import Active
    from apnap.game.turn.legal_actions import Action

_E = TypeVar("_E", bound=Entity)


class Reference:
    takes_like_triggers_for_one = False

    def __init__(self, cards: frozenset[Card], vocabulary: Vocabulary) -> None:
        # Whether play may come upon a node, a kind of node, a kind of event, or a kind of node about such a thing.
        self.may_meet: Callable[[Hashable], bool] = lambda what: True
        self.statics_may_modify = True  # some static ability may change characteristics or control
        self.statics_may_be_gained = True  # an object may come to have such an ability
        self.unseen_by_layers: frozenset[str] = frozenset()  # the layers need no working out after a change to these
        self.keeps_status_open = False  # a board need not fork on whether a permanent is tapped, or sick
        self.codes: dict[Hashable, int] = {}  # a number for each part of a state key, by which parts are also sorted

    @classmethod
    def suited_to(cls, vocabulary: Vocabulary) -> type[Reference]:
        """The engine that plays in place of this one, with such cards."""
        return cls

    # What is looked at and remembered

    def holders(self, g: Game) -> tuple[Oid, ...]:
        """Every object that may have an ability that works where it now is. The blanks of a library have none."""
        filler, objects = g.setting.filler, g.state.objects.items()
        seen = [(oid, obj.zone) for oid, obj in objects if obj.card is not filler or obj.zone != Zone.LIBRARY]
        others = [oid for oid, zone in seen if zone not in (Zone.BATTLEFIELD, Zone.NOWHERE)]
        return (*g.state.zones[Zone.BATTLEFIELD], *others)

    def defined_in_libraries(self, g: Game) -> Sequence[Oid]:
        """Those that `holders` has left out, since all that they do there is to define themselves (604.3)."""
        return ()

    def holders_of(self, g: Game, sorts: Iterable[Hashable]) -> Sequence[Oid]:
        """The same, for abilities of these sorts: a kind of node, or one with a kind of event that it is about."""
        return self.holders(g)

    def elsewhere(self, g: Game) -> Sequence[Oid]:
        """The objects that are not among the permanents. Cards that have their place in a library may be left out."""
        return sorted(set(g.state.objects).difference(g.state.zones[Zone.BATTLEFIELD]))

    def endangered_players(self, g: Game) -> Sequence[Player]:
        """Those whom a state-based action may make lose."""
        return g.named_players()

    def unsettled_permanents(self, g: Game) -> Sequence[Oid]:
        """Those to which a state-based action may apply."""
        return g.state.zones[Zone.BATTLEFIELD]

    def fitting(self, g: Game, scope: Scope, found: list[Entity], wanted: t.Filter) -> list[Entity]:
        """Those of the candidates that fit."""
        return [entity for entity in found if g.branch(fits(g, scope, entity, wanted))]

    def may_trigger_on(self, events: Iterable[Event], past: bool) -> bool:
        """Whether some object's ability may trigger on one of the events, by looking back in time or else not."""
        return True

    def remembers(self, g: Game, event: Event) -> bool:
        """Whether the event goes into the history of the turn."""
        return True

    def forgets_its_event(self, ability: t.Triggered) -> bool:
        return False

    def event_as_kept(self, ability: t.Triggered, event: Event) -> Event | None:
        """By a trigger that it has set off."""
        return event

    def object_key(self, obj: Obj, work_out: Callable[[Obj], tuple[int, bool]]) -> tuple[int, bool]:
        return work_out(obj)

    def library_key(self, library: tuple[Pile, ...], work_out: Callable[[], int]) -> int:
        return work_out()

    def copies(self, g: Game, pile: tuple[Oid, ...]) -> Sequence[Sequence[Oid]]:
        """The cards of a pile, in runs of equal objects. Each run, and their first cards, are in the pile's order."""
        return [(oid,) for oid in pile]

    def pile_numbers(self, owner: Player, library: tuple[Pile, ...]) -> dict[Oid, int]:
        return {card: number for number, pile in enumerate(library) for card in pile.cards}

    # Which options are tried

    def classes(self, g: Game, entities: Iterable[_E]) -> list[list[_E]]:
        """The entities, grouped so that swapping two of a group would change nothing."""
        return [[entity] for entity in entities]

    def shuffled_classes(self, g: Game, pile: Iterable[Oid]) -> list[list[Oid]]:
        """As `classes`, for cards that chance has ordered. It does not tell copies of one card apart."""
        copies: dict[Hashable, list[Oid]] = {}
        for oid in pile:
            copies.setdefault(g.obj(oid)._replace(stamp=Stamp(0)), []).append(oid)
        return list(copies.values())

    def actions_to_try(self, g: Game, player: Player, actions: list[Action]) -> list[Action]:
        """Of all that a free player might do with priority."""
        return actions

    def unlike_triggers(self, triggers: list[Trigger]) -> list[Trigger]:
        """Of one player's, those that must each be tried as the next to go on the stack (603.3b)."""
        return list(dict.fromkeys(triggers))

    def before_finding(self, g: Game, cards: Sequence[Oid]) -> None:
        """A player who searches is about to choose among these."""

    def repeating(self, g: Game, scope: Scope | None) -> Callable[[int, Iterable[Oid]], None]:
        """A loop begins. It calls the result after each round, with its number and the objects collected so far."""
        return lambda done, results: None

    def creature_types(self, g: Game) -> list[str]:
        return sorted(CREATURE_TYPES | own_creature_types((*g.vocabulary.nodes, *g.setting.faces_asleep())))

    # When choices are made

    def choose_at_last(self, g: Game) -> None:
        """Makes the choices that were left open, for a reader of the whole state. Whoever overrides it calls up."""

    def postpones_arranging(self) -> bool:
        """Whether cards that a player puts into a library together may lie there in no order yet (401.4)."""
        return False

    def postpones_ordering(self, g: Game, triggers: list[Trigger]) -> bool:
        """Whether these triggers of one player may go on the stack in no order yet (603.3b)."""
        return False

    def next_to_resolve(self, g: Game) -> Oid:
        return g.state.zones[Zone.STACK][-1]

    def leaves_target_open(self, g: Game, item: Oid, *, is_one_of_many: bool) -> bool:
        """Whether a trigger or a copy has gone on the stack with its target still to be chosen."""
        return False

    def ready_to_resolve(self, g: Game, item: Oid) -> bool:
        """Makes the choices that the top of the stack needs. False if that has resolved it too."""
        return True

    # Combat

    def planned_declarations(self, g: Game, kind: EventKind) -> Mapping[Player, Pairs] | None:
        """A free attack or block, for each player who has a choice. None has them choose in turn, among all."""
        return None

    def planned_shares(self, g: Game) -> Mapping[Oid, Mapping[Entity, int]]:
        """How attackers divide their damage in this step. One that is left out does so in every way."""
        return {}

    # Layers and timestamps

    def layers(self, g: Game) -> system.Layered:
        return system.compute(g)

    def may_depend(
        self, layer: str, static: t.Static | None, others: tuple[t.Change, ...], on_its_source: bool
    ) -> bool:
        """Whether an effect, of this ability if of any, must be tried for dependency on those changes (613.8a)."""
        return True

    def are_independent(self, layer: str, effects: tuple[tuple[t.Static | None, t.Modify], ...]) -> bool:
        """Whether it is known without a trial that none of the effects depends on another."""
        return False

    def stamp_matters(self, g: Game, obj: Obj) -> bool:
        """Whether two states can differ by just this object's timestamp."""
        return _is_dated(obj) or (obj.zone == Zone.GRAVEYARD and t.LiesAbove in g.vocabulary.kinds)

    def effect_stamp_matters(self, effect: t.Continuous) -> bool:
        return True

    def rivals_on_entering(self, g: Game, moves: list[Event]) -> list[int]:
        """The places of those simultaneous moves among which players order the timestamps (613.7m)."""
        return [place for place, move in enumerate(moves) if move.destination != Zone.GONE]

    def is_a_rival(self, g: Game, permanent: Oid) -> bool:
        """The same, for one of several permanents that get new timestamps."""
        return True

    # Replacement effects

    def replaces_as_listed(self) -> bool:
        """Whether simultaneous events that compete for nothing may be replaced in any one order (616.1)."""
        return False

    def unlike_effects(self, effects: list[Effect]) -> list[Effect]:
        """Those of the applicable effects that must each be tried as the next."""
        return effects

    def replaced_at_once(self, g: Game, event: Event, applied: Applied) -> tuple[Event, Applied] | None:
        """As `apply_several`, before the effects have been looked for."""
        return None

    def apply_several(
        self, g: Game, event: Event, applied: Applied, concerned: list[Effect], options: list[Effect], batch: Batch
    ) -> tuple[Event | None, Applied] | None:
        """The event after some effects, and all that have then been applied. None leaves them to go one by one."""
        return None

    def entering_order_may_matter(self, effects: Iterable[t.Replace]) -> bool:
        """Of permanents that enter together, and on which these effects act as they do."""
        return True

    # Costs

    def pay_openly(self, g: Game, scope: Scope, bill: Bill, purse: Purse, others: Sequence[t.Cost]) -> Holdings | None:
        """The mana spent, with no word on where it came from. None, with nothing done, has that chosen now."""
        return None

    def pay_at_will(
        self, g: Game, player: Player, bill: Bill, purse: Purse
    ) -> tuple[Holdings, list[Activation]] | None:
        """A free player's payment. None, with nothing done, has every sequence of mana abilities tried."""
        return None

    def is_worth_untapping(self, g: Game, oid: Oid) -> bool:
        return g.tapped(oid)

    def pay_by_plan(self, g: Game, player: Player, bill: Bill, purse: Purse) -> list[Activation] | None:
        """Activates mana abilities that meet the bill. None, with nothing done, leaves that to the search."""
        return None

    def narrowed(self, g: Game, player: Player, bill: Bill | None, purse: Purse, moves: list[Move]) -> list[Move]:
        """What must be tried of the mana abilities that could be activated next."""
        return moves

    def mana_may_enable_mana(self, g: Game) -> bool:
        """Whether one mana ability might be worth activating for what it does to another."""
        return True

    def mana_may_supply(self, g: Game, costs: Sequence[t.Cost], ability: t.Activated | None = None) -> bool:
        """Whether this mana ability, or else any, might give more to pay the costs with."""
        return True

    def mana_may_bring_helpers(self, g: Game, way: t.PaysWith) -> bool:
        return True

    def adds_only_riders(self, g: Game, purse: Purse, held: Holdings, done: list[Activation]) -> bool:
        """Whether, with the bill covered, only mana that has a rider could still be told from what is there."""
        return False

    def types_as_written(self, g: Game, oid: Oid, effect: t.Effect) -> str | None:
        """The types of mana that the effect would make (106.7). None leaves that to a trial."""
        return None

    def cost_order_may_matter(self, g: Game, parts: Sequence[Part]) -> bool:
        return True

    def unlike_orders(self, g: Game, scope: Scope, parts: Sequence[Part], orders: list[Order]) -> list[Order]:
        return orders

    # Any number of objects. Here each object is one, and a count that varies is tried value by value.

    def adapted(self, rules: Semantics) -> Semantics:
        return rules

    def keeps_together(self, g: Game, count: Num) -> bool:
        """Whether so many like objects go on the board as one herd."""
        return False

    def regroup(self, g: Game) -> None:
        """After each piece of work."""

    def singled_out(
        self, g: Game, entities: Sequence[_E], most: t.Amount | None, scope: Scope | None = None
    ) -> Sequence[_E]:
        """The options for a choice of at most so many of the entities."""
        return entities

    def possible_targets(self, g: Game, scope: Scope, wanted: t.Filter, found: list[Entity], most: int) -> list[Entity]:
        """The same, of entities that have yet to be tested."""
        return found

    def declaring(self, g: Game, kind: EventKind, *, is_open: bool) -> AbstractContextManager[None]:
        """Attackers or blockers are declared within this."""
        return nullcontext()

    def has_any_number_of_sources(self, g: Game, player: Player) -> bool:
        """Of mana."""
        return False

    def modified(self, g: Game, scope: Scope, modify: t.Modify) -> tuple[Oid, ...]:
        """What a static ability applies to."""
        return references.objects(g, scope, modify.what)

    def stacked(
        self, g: Game, source: Oid, what: t.Ref, oids: tuple[Oid, ...], values: list[tuple[object, ...]]
    ) -> list[tuple[object, ...]]:
        """What it does to each of those, given what one instance of it does."""
        return values

    def instances(self, g: Game, effect: Active[t.Continuous]) -> Num:
        """How many like effects this one stands for."""
        return 1

    def draw_together(self, g: Game, scope: Scope | None, player: Player, count: Num) -> list[Oid] | None:
        """The cards drawn. None, with nothing done, leaves them to be drawn one at a time."""
        return None

    def mill_together(self, g: Game, player: Player, count: Num) -> list[Oid] | None:
        return None

    def heard(
        self,
        g: Game,
        game: Game,
        source: Oid,
        ability: t.Triggered,
        done: list[Event],
        listen: Callable[[list[Event]], Fired],
    ) -> Fired:
        """What the events make an ability do, as judged in `game`."""
        return listen(done)

    def announces_later(self, g: Game, trigger: Oid) -> bool:
        return False


def _is_dated(obj: Obj) -> bool:
    """Off the battlefield, the only use that the rules have for a timestamp is to date a static ability (613.7a)."""
    if obj.zone == Zone.BATTLEFIELD:
        return True
    faces = obj.card.faces if obj.card else ()
    statics = [each for face in faces for each in index(face.abilities).static if isinstance(each.effect, t.Modify)]
    return any(obj.zone in static.zones and not static.defining for static in statics)
