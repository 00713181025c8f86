"""One recorded line of play, arranged for questions. A moment is the index of a fact."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from apnap.game.core import copiable
from apnap.game.core.interpreter import Scope
from apnap.game.events.triggers import Hit
from apnap.game.game import Game
from apnap.game.layers.system import modifiers
from apnap.game.rulebook import RULES
from apnap.game.setting import Setting
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.errors import DeadEnd, Illegal, Stuck, Undecided, Unsupported
from apnap.model.events import Event
from apnap.model.explorer import Chooser, Note, Rules
from apnap.model.objects import Context, Entity, Obj, Oid, Stamp
from apnap.model.terms import IntTerm, Num, Truth
from apnap.notation.scenario import Scenario, Step
from apnap.verify.explanation.clauses import ordinal
from apnap.verify.explanation.naming import names_of_aliases
from apnap.verify.explanation.recording import facts_of, mention, mentioned
from apnap.verify.results import Story

_T = TypeVar("_T")
_ENDINGS_OF_A_RESOLUTION = {"608.2": "resolved", "608.2b": "no target", "603.4": "no condition"}
_FEW_NAMESAKES = 3


class _Onlooker:
    """The explorer of a game that is only looked at. What would take a choice cannot be known."""

    def pick(self, chooser: Chooser | Rules, guards: Sequence[Truth]) -> int:
        allowed = [place for place, guard in enumerate(guards) if guard is not False]
        if len(allowed) != 1:
            raise Undecided("this was left open")
        return allowed[0]

    def branch(self, condition: Truth) -> bool:
        if not isinstance(condition, bool):
            raise Undecided("this was left open")
        return condition

    def concrete(self, value: Num) -> int:
        if not isinstance(value, int):
            raise Undecided("this was left open")
        return value

    def valid(self, condition: Truth) -> bool:
        return condition is True

    def fresh(self, chooser: Chooser, name: str, allowed: Callable[[IntTerm], Truth]) -> Num:
        raise Undecided("this was left open")

    def shares(self, chooser: Chooser, names: Sequence[str], whole: int) -> Sequence[Num]:
        raise Undecided("this was left open")

    def recall(self, work_out: Callable[[], _T]) -> _T:
        return work_out()

    def junction(self) -> Callable[[Callable[[], Hashable]], None]:
        return lambda key: None

    def note(self, note: Note) -> None:
        """Looking is no part of the story."""

    def observe(self, kind: str, detail: Any) -> None:
        """Nor is it reported."""


UNKNOWABLE = (Undecided, Unsupported, Illegal, DeadEnd, Stuck)


def if_known(ask: Callable[..., _T], *arguments: Any) -> _T | None:
    """None where the game cannot say: the line left it open, or it is about an object that did not yet exist."""
    try:
        return ask(*arguments)
    except (*UNKNOWABLE, KeyError):
        return None


def _but_for_repeats(things: list[_T], likeness: Callable[[_T], Hashable]) -> list[_T]:
    alike: dict[Hashable, list[int]] = {}
    for place, each in enumerate(things):
        alike.setdefault(likeness(each), []).append(place)
    return [things[place] for place in sorted({place for group in alike.values() for place in (*group[:3], group[-1])})]


class Firing(NamedTuple):
    at: int
    ability: t.Triggered
    context: Context
    hits: list[Hit]
    times: int


class Resolution(NamedTuple):
    """`how` is "resolved", "no target" or "no condition". It lasts until a player has priority again."""

    at: int
    end: int
    item: Oid
    obj: Obj
    context: Context
    how: str

    @property
    def source(self) -> Oid | None:
        return self.item if self.obj.card else self.context.source


class Instruction(NamedTuple):
    at: int
    end: int
    node: t.Effect
    scope: Scope  # as it was begun
    fell_short: bool
    within: Resolution | None


class Account:
    def __init__(self, story: Story, scenario: Scenario, setting: Setting) -> None:
        self.facts = facts_of(story)
        self.scenario = scenario
        self.setting = setting
        self.last = len(self.facts) - 1
        self.bearers: dict[str, Entity] = {}  # see `telling.first_mention`
        self.layerings: dict[int, list[Any]] = {}  # see `layering.layering`
        self._games: dict[int, Game] = {}

    def game(self, at: int) -> Game:
        if at not in self._games:
            self._games[at] = Game(self.facts[at].state.copy(), _Onlooker(), self.setting, RULES)
        return self._games[at]

    def of_kind(self, kind: str, start: int = 0, end: int | None = None) -> Iterator[tuple[int, Any]]:
        moments = self._moments.get(kind, ())
        return ((at, self.facts[at].detail) for at in moments if start <= at and (end is None or at <= end))

    @cached_property
    def _moments(self) -> dict[str, list[int]]:
        found: dict[str, list[int]] = {}
        for at, fact in enumerate(self.facts):
            found.setdefault(fact.kind, []).append(at)
        return found

    def notes(self, *rules: str, start: int = 0, end: int | None = None) -> Iterator[tuple[int, Note]]:
        return ((at, note) for at, note in self.of_kind("note", start, end) if not rules or note.rule in rules)

    def events(self, *kinds: EventKind, start: int = 0, end: int | None = None) -> Iterator[tuple[int, Event]]:
        batches = self.of_kind("happened", start, end)
        return ((at, event) for at, batch in batches for event in batch if not kinds or event.kind in kinds)

    def before(self, at: int) -> int:
        """The moment just before the events that happened at this one."""
        for earlier in range(at - 1, -1, -1):
            if self.facts[earlier].kind not in ("note", "refused"):
                return earlier
        return 0

    def settled(self, at: int) -> int:
        """The end of the piece of work that a moment is in."""
        return next((later for later, _ in self.of_kind("position", at)), self.last)

    def began(self, at: int) -> int:
        """Its beginning."""
        return max((earlier for earlier, _ in self.of_kind("position", 0, at - 1)), default=0)

    def step_at(self, at: int) -> Step | None:
        """The step of play that a moment belongs to."""
        index, play = self.facts[self.settled(at)].detail, self.scenario.play
        return play[index] if isinstance(index, int) and 0 <= index < len(play) else None

    @cached_property
    def checks(self) -> list[int]:
        """The moments at which `check` steps were judged."""
        return [at for at, _ in self.of_kind("position") if (step := self.step_at(at)) and step.checks]

    @cached_property
    def firings(self) -> list[Firing]:
        return [Firing(at, *detail) for at, detail in self.of_kind("fired")]

    @cached_property
    def resolutions(self) -> list[Resolution]:
        found = []
        for at, note in self.notes(*_ENDINGS_OF_A_RESOLUTION):
            item = mentioned(note.text)[0]
            obj = self.game(at).obj(item)
            assert obj.context is not None
            found.append(Resolution(at, self.settled(at), item, obj, obj.context, _ENDINGS_OF_A_RESOLUTION[note.rule]))
        return found

    def resolution_at(self, at: int) -> Resolution | None:
        return next((each for each in self.resolutions if each.at <= at <= each.end), None)

    @cached_property
    def instructions(self) -> list[Instruction]:
        found, begun = [], list[int]()
        for at, fact in enumerate(self.facts):
            if fact.kind == "begun":
                begun.append(at)
            elif fact.kind == "done":
                node, scope = self.facts[start := begun.pop()].detail
                within = self.resolution_at(start)
                within = within if within and within.source == scope.source else None
                found.append(Instruction(start, at, node, scope, fact.detail[1].shortfalls > scope.shortfalls, within))
        return sorted(found, key=lambda each: each.at)

    @cached_property
    def chief_instructions(self) -> list[Instruction]:
        """Without the many repeats of one instruction."""
        return _but_for_repeats(self.instructions, lambda each: each.node)

    @cached_property
    def chief_resolutions(self) -> list[Resolution]:
        return _but_for_repeats(self.resolutions, lambda each: (each.obj.ability, each.obj.card, each.how))

    def instruction_at(self, at: int) -> Instruction | None:
        """The innermost."""
        return next((each for each in reversed(self.instructions) if each.at <= at <= each.end), None)

    def stacked(self, item: Oid) -> int:
        """When the spell or ability had just been put on the stack."""
        on_stack = (at for at, fact in enumerate(self.facts) if item in fact.state.zones[Zone.STACK])
        return next(on_stack, 0)

    @cached_property
    def makers(self) -> dict[Stamp, Oid | None]:
        """The source of each continuous effect that an instruction left behind, by its timestamp."""
        found: dict[Stamp, Oid | None] = {}
        for each in reversed(self.instructions):
            had = {effect.stamp for effect in self.facts[each.at].state.floating}
            for effect in self.facts[each.end].state.floating:
                if effect.stamp not in had:
                    found.setdefault(effect.stamp, each.scope.source)
        return found

    # A card, through all the objects that it has been

    @cached_property
    def _came_of(self) -> dict[Oid, Oid]:
        tried = (event for _, event in self.of_kind("attempted"))
        moves = [event for event in (*tried, *(event for _, event in self.events())) if event.kind == EventKind.MOVE]
        return {event.result: event.subject for event in moves if event.result and isinstance(event.subject, Oid)}

    def card(self, entity: Entity) -> Entity:
        """The first object that it was, or for an ability that of its source. A player is themselves."""
        while isinstance(entity, Oid):
            obj = self.obj(entity)
            source = obj.context.source if obj and obj.card is None and obj.context else None
            if (earlier := self._came_of.get(entity) or source) is None:
                break
            entity = earlier
        return entity

    def obj(self, oid: Oid) -> Obj | None:
        """As it last was."""
        return self._objects.get(oid)

    @cached_property
    def _objects(self) -> dict[Oid, Obj]:
        """The game forgets what has gone once nothing can ask about it, so each piece of work is looked at."""
        found: dict[Oid, Obj] = {}
        for at in (*(at for at, _ in self.of_kind("position")), self.last):
            state = self.facts[at].state
            found |= {oid: known.obj for oid, known in state.last_known.items()} | state.objects
        return found

    def name(self, entity: Entity | None) -> str:
        """A mention, for `telling.rendered`."""
        return mention(entity) if isinstance(entity, Oid) else entity or "an effect"

    def card_name(self, oid: Oid) -> str:
        first = Oid(self.card(oid))
        obj = self.facts[0].state.objects.get(first) or self.obj(first)
        if obj is None or obj.card is None:
            return "an effect"
        if obj.alias in self._aliases:
            return self._aliases[obj.alias]
        face = obj.copy or obj.card.faces[obj.face or 0]
        name = obj.card.name if obj.card.layout == "split" and obj.face is None else face.name
        if obj.token and obj.zone == Zone.STACK:
            return f"the copy of {name}"
        if obj.token:
            return f"the {name.removesuffix(' Token')} token"
        return self._namesakes.get(first, name)

    @cached_property
    def _aliases(self) -> dict[str, str]:
        return names_of_aliases(self.scenario)

    @cached_property
    def _namesakes(self) -> dict[Oid, str]:
        """Nonland permanents that have no alias are told apart by their owner, or by age if that may matter."""
        state = self.facts[0].state
        groups: dict[str, list[tuple[Oid, Obj]]] = {}
        for oid in state.zones[Zone.BATTLEFIELD]:
            if (obj := state.objects[oid]).card and "land" not in obj.card.faces[0].types:
                groups.setdefault(obj.card.faces[0].name, []).append((oid, obj))
        names = {}
        for name, group in groups.items():
            owners = Counter(obj.owner for _, obj in group)
            for place, (oid, obj) in enumerate(sorted(group, key=lambda each: each[1].stamp)):
                if len(group) > 1 and owners[obj.owner] == 1:
                    names[oid] = f"{obj.owner}'s {name}"
                elif 1 < len(group) <= _FEW_NAMESAKES and modifiers(copiable.copiable(obj).abilities):
                    names[oid] = f"the {('older', 'newer')[place] if len(group) == 2 else ordinal(place)} {name}"
        return names
