"""One line of play: a state, the facts that follow from it, and the means to choose and to fork."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar, cast

from apnap.constraints.registry import Decision, Guard
from apnap.game.core import aside, copiable, deciding, offers, open_status, seating, veiled
from apnap.game.core.horizon import Horizon
from apnap.game.core.interpreter import Scope, amount, fits
from apnap.game.core.semantics import Semantics
from apnap.game.costs import mana_pools, production
from apnap.game.events import moving, triggers
from apnap.game.layers import system
from apnap.game.query import in_force, modes, patterns, protectors
from apnap.game.setting import Setting
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.errors import Illegal
from apnap.model.events import Event
from apnap.model.explorer import CHANCE, RULES_ALONE, Chooser, Explorer, Note, Rules
from apnap.model.objects import Characteristics, Entity, Obj, Oid, Player, Snapshot, Stamp, counters_of, index
from apnap.model.state import Side, State
from apnap.model.terms import IntTerm, Num, Term, Truth, all_of, gt
from apnap.model.view import Prohibition

_T = TypeVar("_T")
_PLACE_OF = {name: place for place, name in enumerate(Obj._fields)}


class Game:
    """It is the `View` that constraints read. Whoever changes `state` directly must then call `touch`."""

    def __init__(
        self,
        state: State,
        explorer: Explorer,
        setting: Setting,
        semantics: Semantics,
        findings: open_status.Findings | None = None,
    ) -> None:
        self.state = state
        self.explorer = explorer
        self.setting = setting
        self.semantics = semantics
        self.vocabulary = setting.vocabulary
        self.engine = setting.engine
        self.may_meet = setting.engine.may_meet
        self.findings = findings or open_status.Findings(explorer, state.ways)
        self.layered: system.Layered | None = None
        self.former: system.Layered | None = None  # the last that the engine kept a record of, perhaps out of date
        self.cache: dict[Any, Any] = {}  # whatever follows from the state as it now is
        self.pinned: set[Entity] = set()  # objects that the work in hand refers to, so not interchangeable
        self.producing: dict[Oid, str] | None = None  # the approximation in hand, while 106.7 is iterated
        self.following: Scope | None = None  # of the instruction that is being followed
        self.opening: Game | None = None  # the game before anything was done as the permanents in hand enter
        self.step_of_play: int | None = None  # the index of the scenario's step that is being taken; a copy has none
        self.depth = 0  # of events within events
        self.horizon = Horizon.NONE  # set by whoever knows what the players are going to do
        self.free: frozenset[Player] = frozenset()  # who may take any legal action; in a copy nobody may
        self.is_a_trial = False  # its choices are made by an explorer of its own
        self.objections: dict[Oid | None, Event] = {}  # what each source has forbidden since this was last cleared

    def fork(self, explorer: Explorer | None = None) -> Game:
        """A copy to look back at, or to try something on."""
        findings = open_status.Findings(explorer, outer=self.findings) if explorer else self.findings
        twin = type(self)(self.state.copy(), explorer or self.explorer, self.setting, self.semantics, findings)
        twin.layered, twin.producing, twin.depth = self.layered, self.producing, self.depth
        twin.following, twin.opening, twin.former = self.following, self.opening, self.former
        twin.pinned, twin.is_a_trial = set(self.pinned), self.is_a_trial or explorer is not None
        twin.horizon = self.horizon
        return twin

    # Changing the state

    def touch(self) -> None:
        self.layered = None
        if self.cache:
            self.cache = {}

    def update(self, oid: Oid, **fields: Any) -> None:
        values = list(self.state.objects[oid])  # `_replace` visits every field, and takes twice as long
        for name, value in fields.items():
            values[_PLACE_OF[name]] = value
        self.state.objects[oid] = tuple.__new__(Obj, values)
        self.touch_only(fields)

    def update_side(self, player: Player, **fields: Any) -> None:
        self.state.sides[player] = self.state.sides[player]._replace(**fields)
        self.touch_only(fields)

    def touch_only(self, fields: Iterable[str]) -> None:
        """The layers stand if only such things changed as no effect in them reads."""
        layered = self.layered if self.engine.unseen_by_layers.issuperset(fields) else None
        self.layered, self.cache = layered, {}

    def new_id(self) -> Oid:
        self.state.clock += 1
        return Oid(self.state.clock)

    def new_ids(self, count: int) -> tuple[Oid, ...]:
        first = self.state.clock + 1
        self.state.clock += count
        return tuple(map(Oid, range(first, first + count)))

    def new_stamp(self) -> Stamp:
        self.state.clock += 1
        return Stamp(self.state.clock)

    # Objects and players

    def exists(self, entity: Entity | None) -> bool:
        if isinstance(entity, str):
            return self.state.sides[entity].in_game
        return entity in self.state.objects

    def obj(self, oid: Oid) -> Obj:
        """The object, or what was last known of it. So too for `chars` and `controller`."""
        return self.state.objects.get(oid) or self.state.last_known[oid].obj

    def layers(self) -> system.Layered:
        return self.layered or system.work_out(self)

    def chars(self, oid: Oid) -> Characteristics:
        layered = self.layered or system.work_out(self)
        return layered.chars.get(oid) or system.untouched(self, layered, oid)

    def controller(self, oid: Oid) -> Player:
        """Its controller or, where it has none, its owner (108.4a)."""
        obj = self.state.objects.get(oid)
        if obj is None:
            return self.state.last_known[oid].controller
        return (self.layered or system.work_out(self)).controllers.get(oid, obj.controller)

    def snapshot(self, oid: Oid) -> Snapshot:
        return Snapshot(self.obj(oid), self.chars(oid), self.controller(oid))

    def scope(self, oid: Oid) -> Scope:
        """The scope of an ability of this object."""
        scope = Scope(oid, self.controller(oid))
        context = self.obj(oid).context
        if context is not None:
            scope.x, scope.paid = context.x, context.paid
        return scope

    def side(self, player: Player) -> Side:
        return self.state.sides[player]

    def zone(self, name: Zone, player: Player | None = None) -> Sequence[Oid]:
        """What is in a zone, or what of it a player owns. A library's cards are in no particular order."""
        if name == Zone.LIBRARY:
            owners = self.players() if player is None else (player,)
            return [oid for owner in owners for pile in self.side(owner).library for oid in pile.cards]
        found = self.state.zones[name]
        return found if player is None else [oid for oid in found if self.state.objects[oid].owner == player]

    def permanents(self, player: Player) -> list[Oid]:
        return [oid for oid in aside.including(self, of=player) if self.controller(oid) == player]

    def players(self) -> list[Player]:
        """Everyone still in the game. Players that had no name get one, which forks on how many there are."""
        seating.name_those_in_game(self)
        return self.named_players()

    def named_players(self) -> list[Player]:
        """Those still in the game whom anything has touched. `seating.OTHERS` may stand for the rest."""
        return [player for player, side in self.state.sides.items() if side.in_game]

    def is_free(self, player: Player) -> bool:
        """Whether whoever decides for this player may do all that is legal, and not just what a scenario lists."""
        return bool(self.free) and deciding.decider(self, player) in self.free

    def player_at(self, seat: Num) -> Player:
        return seating.player_at(self, seat)

    def name_of(self, entity: Entity | None) -> str:
        if entity is None or isinstance(entity, str):
            return entity or "nothing"
        obj = self.state.objects.get(entity)
        if obj is None:
            if entity not in self.state.last_known:
                return "an entering permanent"
            obj = self.state.last_known[entity].obj
        if type(obj.card) is veiled.VeiledCard:
            obj = veiled.as_shown(obj)
        if obj.card is None:
            return f"the ability of {self.name_of(obj.context.source if obj.context else None)}"
        name = copiable.copiable(obj).name or f"face-down {obj.card.name}"
        return f"{name} ({obj.alias})" if obj.alias else name

    def names(self, entities: Iterable[Entity]) -> str:
        return ", ".join(map(self.name_of, entities)) or "nothing"

    # The view

    def seat(self, player: Player) -> Num:
        return self.state.sides[player].seat

    def active_seat(self) -> Num:
        return self.seat(self.state.active)

    def turn(self) -> Num:
        return self.state.turn

    def in_game(self, player: Player) -> bool:
        return self.state.sides[player].in_game

    def life(self, player: Player) -> Num:
        return self.state.sides[player].life

    def lands_played(self, player: Player) -> int:
        return self.state.sides[player].lands_played

    def drew_from_nothing(self, player: Player) -> bool:
        return self.state.sides[player].drew_from_nothing

    def funds(self, mana: object, action: Event | None) -> mana_pools.Funds:
        held = mana if isinstance(mana, mana_pools.Holdings) else mana_pools.held(self, cast("Player", mana))
        return mana_pools.funds(self, held, action)

    def counters(self, entity: Entity, kind: str) -> Num:
        return counters_of((self.side(entity) if isinstance(entity, str) else self.obj(entity)).counters, kind)

    def in_zone(self, oid: Oid, zone: Zone) -> bool:
        obj = self.state.objects.get(oid)
        return obj is not None and obj.zone == zone

    def controls(self, player: Player, oid: Oid) -> bool:
        return self.controller(oid) == player

    def owns(self, player: Player, oid: Oid) -> bool:
        return self.obj(oid).owner == player

    def is_token(self, oid: Oid) -> bool:
        return self.obj(oid).token

    def timestamp(self, oid: Oid) -> int:
        return int(self.obj(oid).stamp)

    def attached_to(self, oid: Oid, host: Entity | None) -> bool:
        return self.obj(oid).host == host

    def share_a_name(self, oid: Oid, other: Oid) -> bool:
        return bool(name := self.chars(oid).name) and name == self.chars(other).name

    def has_mana_cost(self, oid: Oid) -> bool:
        return bool(self.chars(oid).cost)

    def is_a(self, oid: Oid, kind: str) -> bool:
        return kind in self.chars(oid).types

    def abilities(self, entity: Entity) -> tuple[t.Ability, ...]:
        return in_force.of_player(self, entity) if isinstance(entity, str) else self.chars(entity).abilities

    def has(self, entity: Entity, keyword: str) -> bool:
        abilities = self.abilities(entity)
        return keyword in index(abilities if type(abilities) is tuple else aside.as_to(abilities, keyword)).keywords

    def qualities(self, entity: Entity, keyword: str) -> tuple[t.Filter | None, ...]:
        abilities = self.abilities(entity)
        known = index(abilities if type(abilities) is tuple else aside.as_to(abilities, keyword))
        return known.qualities.get(keyword, ())

    def tapped(self, oid: Oid) -> bool:
        return self.branch(open_status.tapped(self, oid))

    def sick(self, oid: Oid) -> bool:
        return self.branch(self.obj(oid).sick)

    def power(self, oid: Oid) -> Num:
        power = self.chars(oid).power
        return 0 if power is None else power

    def toughness(self, oid: Oid) -> Num:
        toughness = self.chars(oid).toughness
        return 0 if toughness is None else toughness

    def damage(self, oid: Oid) -> Num:
        return self.obj(oid).damage

    def deathtouched(self, oid: Oid) -> bool:
        return self.obj(oid).deathtouched

    def entered_with_a_world(self, oid: Oid) -> bool:
        return moving.ENTERED_TOGETHER.of(self.obj(oid))

    def is_pending(self, oid: Oid, ability: t.Ability) -> bool:
        return triggers.is_pending(self, oid, ability)

    def has_triggered(self, oid: Oid) -> bool:
        return triggers.has_triggered(self, oid)

    def protects(self, player: Player, battle: Oid) -> bool:
        return protectors.PROTECTOR.of(self.obj(battle)) == player

    def times_chosen(self, oid: Oid, mode: t.Effect) -> int:
        return modes.spent_modes(self, oid).count(mode)

    def offers(self, how: str, entity: Entity, mana_type: str) -> bool:
        if isinstance(entity, str):
            return any(mana_type in card.identity for card in self.side(entity).commanders)
        return mana_type in (self.chars(entity).colors if how == "colors" else production.could_produce(self, entity))

    def prohibitions(self, event: Event) -> tuple[Prohibition, ...]:
        return in_force.prohibitions(self, event)

    def forbids(self, prohibition: Prohibition, event: Event) -> bool:
        if applies := self.matches(event, prohibition.when, prohibition.reader):
            self.objections[prohibition.source] = event
        return applies

    def _as_scope(self, reader: object) -> Scope:
        if isinstance(reader, Scope):
            return reader
        return self.scope(reader) if isinstance(reader, Oid) else Scope(None, str(reader))

    def matches(self, event: Event, when: t.When, reader: object) -> bool:
        return patterns.matches(self, self._as_scope(reader), when, event)

    def holds(self, condition: t.Condition, reader: object) -> Truth:
        return self.semantics.conditions[type(condition)](condition, self, self._as_scope(reader))

    def amount(self, value: t.Amount, reader: object) -> Num:
        return amount(self, self._as_scope(reader), value)

    def fits(self, entity: Entity, wanted: t.Filter, reader: object) -> Truth:
        if not self.exists(entity) and (isinstance(entity, str) or wanted_in_a_zone(wanted)):
            return False
        return fits(self, self._as_scope(reader), entity, wanted)

    def number(self, name: str, value: Num, *about: Entity) -> Num:
        return value

    def truth(self, name: str, value: Truth, *about: Entity) -> Truth:
        return value

    # Forks, rules and choices

    def branch(self, condition: Truth) -> bool:
        return self.explorer.branch(condition) if isinstance(condition, Term) else condition

    def positive(self, value: Num) -> bool:
        return value > 0 if isinstance(value, int) else self.branch(gt(value, 0))

    def concrete(self, value: Num) -> int:
        return value if isinstance(value, int) else self.explorer.concrete(value)

    def note(self, text: str, rule: str, chooser: Player | None = None) -> None:
        self.setting.rules_used.add(rule)
        if chooser is not None and (decider := deciding.decider(self, chooser)) != chooser:
            text, chooser = f"{text} (as {decider} decides)", decider
            self.setting.rules_used.add("723.5")
        self.explorer.note(Note(text, rule, chooser and str(chooser)))

    def assume(self, convention: str) -> None:
        """A convention of ours, and no rule, has borne on this line. The scope of the verdict will name it."""
        self.setting.conventions[convention] = None

    def verdict(self, guard: Guard) -> Truth:
        """What a rule says, without forking."""
        if guard.rule in self.setting.dropped:
            return True
        value = guard.rule.formula(self, *guard.args)
        if value is not True:
            self.setting.rules_used.add(guard.rule.number)
        return value

    def allows(self, *guards: Guard) -> bool:
        value = self.verdict(guards[0]) if len(guards) == 1 else all_of(map(self.verdict, guards))
        if value is True:
            return True
        if self.setting.recording:
            self._record(RULES_ALONE, "whether the rules allow it", ("it is allowed",), (guards,), (value,))
        return self.branch(value)

    def forbidden(self, event: Event) -> bool:
        return in_force.forbidden(self, event)

    def require(self, attempt: str, *guards: Guard, citing: Iterable[str] = ()) -> None:
        """Drops the line unless every guard holds, naming every rule and every prohibition that is in the way.
        `citing` are further rules that call on those here."""
        broken, sources = [], list[Oid | None]()
        for guard in guards:
            self.objections.clear()
            if not self.allows(guard):
                broken.append(guard.rule)
                sources += self.objections
        if broken:
            why = [rule.paraphrase for rule in dict.fromkeys(broken)]
            why += [f"It is forbidden by {in_force.in_words(self, sources)}."] if sources else []
            numbers = [number for rule in broken for number in (*rule.numbers, *rule.cited)]
            raise Illegal(f"{attempt}. {' '.join(why)}", *dict.fromkeys([*numbers, *citing]))

    def pick(self, chooser: Chooser | Rules, guards: Sequence[Truth]) -> int:
        """The explorer is told who really decides, which for a controlled player is another (723.5). So too `fresh`."""
        return self.explorer.pick(chooser if chooser is RULES_ALONE else deciding.decider(self, chooser), guards)

    def fresh(self, chooser: Chooser, name: str, allowed: Callable[[IntTerm], Truth]) -> Num:
        return self.explorer.fresh(deciding.decider(self, chooser), name, allowed)

    def shares(self, chooser: Player, names: Sequence[str], whole: int) -> Sequence[Num]:
        return self.explorer.shares(deciding.decider(self, chooser), names, whole)

    def choose(
        self,
        chooser: Chooser | Rules,
        question: str,
        rule: str,
        options: Sequence[_T],
        label: Callable[[_T], str] = str,
        guards: Callable[[_T], Iterable[Guard]] | None = None,
    ) -> _T:
        """One of the options that the guards allow; each is explored."""
        if guards is None:
            if len(options) == 1:
                return options[0]
            allowed: list[Truth] = [True] * len(options)
        else:
            named = tuple(map(tuple, map(guards, options)))
            allowed = [all_of(map(self.verdict, each)) for each in named]
            if self.setting.recording:
                self._record(chooser, question, tuple(map(label, options)), named, tuple(allowed))
        possible = [number for number, value in enumerate(allowed) if value is not False]
        if len(possible) == 1 and allowed[possible[0]] is True:
            return options[possible[0]]
        if self.free:
            offers.tell(self, offers.Options(question, rule, [options[number] for number in possible], label))
        option = options[self.pick(chooser, allowed)]
        if chooser is not RULES_ALONE:
            verb = "decides" if chooser is CHANCE else "chooses"
            self.note(f"{chooser} {verb} {question}: {label(option)}", rule, chooser)
        return option

    def agrees(self, chooser: Player, question: str, rule: str) -> bool:
        return self.choose(chooser, f"whether to {question}", rule, ("yes", "no")) == "yes"

    def _record(
        self,
        chooser: Chooser | Rules,
        question: str,
        options: tuple[str, ...],
        guards: tuple[tuple[Guard, ...], ...],
        allowed: tuple[Truth, ...],
    ) -> None:
        kept = tuple(tuple(guard for guard in each if guard.rule not in self.setting.dropped) for each in guards)
        decision = Decision(self.fork(), chooser, question, options, kept, allowed, self.setting.dropped)
        self.explorer.observe("decision", decision)


def wanted_in_a_zone(wanted: t.Filter) -> bool:
    """Whether only an object that still exists can fit. Others are tested by their last known information."""
    if isinstance(wanted, t.AllOf | t.AnyOf):
        return any(map(wanted_in_a_zone, wanted.parts))
    return isinstance(wanted, t.InZone)
