"""Play that leaves a record. Each fact goes into the story of its line, with the state as it then was.

Recording reads nothing through the game, so it never forks and the lines are just those of plain play. What the facts
mean is worked out afterwards, for the few lines that are explained.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from copy import copy
from functools import cache
from typing import Any, NamedTuple, cast

from apnap.constraints.registry import Guard
from apnap.game.core.interpreter import Scope
from apnap.game.core.semantics import Semantics
from apnap.game.game import Game
from apnap.game.setting import Setting
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.events import Event
from apnap.model.explorer import Explorer, Note
from apnap.model.objects import Entity, Oid, Player
from apnap.model.state import State
from apnap.model.terms import Truth
from apnap.notation.scenario import Scenario
from apnap.verify.inquiry import Inquiry
from apnap.verify.results import Options, Story
from apnap.verify.scenario.families import Family
from apnap.verify.scenario.script import Script

_OPEN, _BETWEEN, _CLOSE = "\ue000", "\ue001", "\ue002"
MENTION = re.compile(f"{_OPEN}(\\d+){_BETWEEN}([^{_CLOSE}]*){_CLOSE}")
_FOR_A_NOTE = "the state for the next note"
_HEARD = ("attempted", "replaced", "rewritten", "happened", "fired", "billed")


def mention(oid: Oid, name: str = "") -> str:
    """Stands for an object in a text. Which name tells it from the others is known only when the line is complete."""
    return f"{_OPEN}{int(oid)}{_BETWEEN}{unmarked(name)}{_CLOSE}"


def unmarked(text: str) -> str:
    return MENTION.sub(r"\2", text)


def mentioned(text: str) -> list[Oid]:
    return [Oid(int(found[1])) for found in MENTION.finditer(text)]


class Fact(NamedTuple):
    """`kind` is one of what `Setting.witness` is told, or else:

    | kind | detail |
    | --- | --- |
    | note | a `Note` |
    | position | the index of the step of play, after a piece of work |
    | begun, done | an instruction and a copy of its scope |
    | refused | a guard that did not hold |
    | moving | nothing: the state is that just before objects change zones |
    """

    kind: str
    detail: Any
    state: State


class Record(Note):
    """A fact, as a part of a story."""

    fact: Fact


def facts_of(story: Story) -> list[Fact]:
    """From when the board was set. A note that has no state of its own gets the latest."""
    facts: list[Fact] = []
    state = None
    for note in story:
        if isinstance(note, Record):
            state = note.fact.state
            facts += [note.fact] * (note.fact.kind != _FOR_A_NOTE)
        elif state:
            facts.append(Fact("note", note, state))
    return facts[next(at for at, fact in enumerate(facts) if fact.kind == "position") :]


def _record(g: Game, kind: str, detail: Any) -> None:
    if isinstance(g, _Recording) and not g.is_a_trial:
        record = Record("", "")
        record.fact = Fact(kind, detail, g.state.copy())
        g.explorer.note(record)


class _Recording(Game):
    def name_of(self, entity: Entity | None) -> str:
        name = super().name_of(entity)
        return mention(entity, name) if isinstance(entity, Oid) else name

    def note(self, text: str, rule: str, chooser: Player | None = None) -> None:
        _record(self, _FOR_A_NOTE, None)
        super().note(text, rule, chooser)

    def verdict(self, guard: Guard) -> Truth:
        value = super().verdict(guard)
        if value is False:
            _record(self, "refused", guard)
        return value


def _follow(usual: Callable[..., None], node: t.Effect, g: Game, scope: Scope) -> None:
    if g.is_a_trial:
        return usual(node, g, scope)
    _record(g, "begun", (node, _as_it_is(scope)))
    usual(node, g, scope)
    _record(g, "done", (node, _as_it_is(scope)))


def _as_it_is(scope: Scope) -> Scope:
    twin = scope.copy()
    twin.shortfalls = scope.shortfalls
    return twin


def _move(usual: Callable[..., list[Event]], g: Game, events: list[Event]) -> list[Event]:
    _record(g, "moving", None)
    return usual(g, events)


@cache
def _recorded(rules: Semantics) -> Semantics:
    effects = dict.fromkeys(rules.effects, _follow)
    return rules.overridden_by({"effects": effects, "performers": {EventKind.MOVE: _move}})


class _RecordedFamily(Family):
    def game(self, state: State, explorer: Explorer, setting: Setting) -> Game:
        return _Recording(state, explorer, setting, _recorded(super().game(state, explorer, setting).semantics))


def _witness(g: Game, what: str, detail: Any) -> None:
    if what in _HEARD and (what != "attempted" or detail.kind not in (EventKind.ACTIVATE, EventKind.MANA)):
        _record(g, what, detail)


def _watch(kind: str, detail: Any) -> None:
    if kind == "position":
        _record(detail[0], kind, detail[1])


class _TakesTheFirst:
    def pick(self, chooser: object, guards: Sequence[Truth]) -> int:
        return 0


class RecordedInquiry(Inquiry):
    """Of a scenario that has no variables."""

    for_looking: Setting  # that of the search in hand, for the games that its facts are read in

    def __init__(self, scenario: Scenario, options: Options) -> None:
        super().__init__(scenario, options._replace(witness=_witness), _watch)

    def choose_at_last(self, g: Game) -> None:
        """An answer does not say what paid. So once the layers have read what they need of that, one way will do."""
        g.layers()
        explorer, g.findings.explorer = g.findings.explorer, cast("Explorer", _TakesTheFirst())
        super().choose_at_last(g)
        g.findings.explorer = explorer

    def script(self, family: Family, *short_cuts: Any, **more: Any) -> Script:
        script = super().script(_RecordedFamily(*family), *short_cuts, **more)
        script.setting.witnesses_mana = False
        self.for_looking = copy(script.setting)
        self.for_looking.asleep = self.for_looking.shelved = frozenset()  # a look at a line begins no search again
        self.for_looking.heed_the_clock = lambda: None  # the lines that were found in time can still be looked at
        return script
