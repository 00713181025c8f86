"""The text that is at work while nobody acts: what listens for events, and what is judged all the time.

Spells and activated abilities do nothing unless a player uses them, and nor does a card in a zone where its abilities
do not work. What a card brings with it into another zone is asked for when it may go there (`of_text`).
"""

from __future__ import annotations

from collections import defaultdict
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from apnap.game.core import stowed, veiled
from apnap.game.shortcuts.triggers.happenings import Happening, Operand, Reader, may_match
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.facets import Facet, of_event
from apnap.model.node import Node, children, find
from apnap.model.objects import Oid, Player, index

if TYPE_CHECKING:
    from apnap.game.game import Game

_ACTIONS = (EventKind.CAST, EventKind.PLAY_LAND, EventKind.UNTAP)
HELD_OFF = (EventKind.LOSE_GAME, EventKind.LEGEND_RULE, EventKind.TRANSFORM)  # these follow once nothing forbids them
_OF_STAYING = (*HELD_OFF, EventKind.DESTROY, EventKind.ATTACH, EventKind.TARGET)


class Pattern(NamedTuple):
    when: t.When
    text: Node | None  # a triggered ability or a continuous effect; None for a question about the turn's history
    tests: tuple[Node, ...]  # the operands that are judged as such an event happens
    counts: bool = False  # it tells the first from the next


class Text(NamedTuple):
    patterns: tuple[Pattern, ...] = ()
    standing: tuple[Node, ...] = ()  # the operands that are judged all the time
    continuous: tuple[t.Continuous, ...] = ()  # apart from those that are only about what players do


class Listener(NamedTuple):
    pattern: Pattern
    reader: Reader


def _needs_a_player(kind: EventKind) -> bool:
    return kind in _ACTIONS or of_event(kind) in (Facet.COMBAT, Facet.TURN)


def is_about_staying(when: t.When) -> bool:
    """Whether an effect on such events may keep the rules from acting on a state, or a target illegal."""
    return when.kind in _OF_STAYING or (when.kind == EventKind.MOVE and when.destination != Zone.BATTLEFIELD)


def _judged_by(effect: t.Continuous) -> tuple[Node, ...]:
    if isinstance(effect, t.Modify):  # it judges each object apart from the rest
        what = effect.what.filter if isinstance(effect.what, t.Each) else effect.what
        return (*[what] * (not isinstance(what, t.This | t.Host)), *children(effect.changes))
    if isinstance(when := getattr(effect, "when", None), t.When):
        how = getattr(effect, "how", None)  # any other replacement is not foreseen at all
        rest = [part for part in children(effect) if part is not when and part is not how]
        return (*children(when), *rest, *(children(how) if isinstance(how, t.ChangeAmount) else ()))
    return (effect,)


@cache
def _of_effect(effect: t.Continuous, condition: t.Condition | None) -> Text:
    when = getattr(effect, "when", None)
    if isinstance(when, t.When) and _needs_a_player(when.kind):
        return Text()
    tests = (*_judged_by(effect), *filter(None, [condition]))
    if not isinstance(when, t.When):
        return Text((), tests, (effect,))
    is_standing = is_about_staying(when) or isinstance(effect, t.TriggersAgain)
    return Text((Pattern(when, effect, tests),), tests if is_standing else (), (effect,))


def _of_trigger(ability: t.Triggered, *, counts: bool = False) -> Text:
    counts = counts or bool(ability.per_turn or ability.ordinal)
    whens = [when for when in ability.when if not _needs_a_player(when.kind)]
    provided = [ability.provided] if ability.provided else []
    return Text(tuple(Pattern(when, ability, (*children(when), *provided), counts) for when in whens))


def _of_ability(ability: t.Ability, zone: Zone) -> Text:
    if isinstance(ability, t.Triggered) and zone in ability.zones:
        return _of_trigger(ability)
    if zone != Zone.BATTLEFIELD and stowed.own_changes(ability):
        return Text()
    if isinstance(ability, t.Static) and (zone == Zone.BATTLEFIELD if ability.defining else zone in ability.zones):
        return _of_effect(ability.effect, ability.condition)
    if isinstance(ability, t.StateTriggered) and zone == Zone.BATTLEFIELD:
        return Text(standing=(ability.state,))
    if isinstance(ability, t.Keyword) and ability.quality and zone == Zone.BATTLEFIELD:
        return Text() if ability.name == "landwalk" else Text(standing=(ability.quality,))  # that is for blocks
    return Text()


@veiled.scan
def _working(abilities: tuple[t.Ability, ...], zone: Zone) -> tuple[t.Ability, ...]:
    return tuple(each for each in abilities if any(of_text((each,), zone)))


@cache
def of_text(abilities: tuple[t.Ability, ...], zone: Zone) -> Text:
    """What of it works there. Off the battlefield, what defines characteristics is left to `AtWork.defining`."""
    parts = [_of_ability(ability, zone) for ability in index(abilities).unfolded]
    return Text._make(sum(column, ()) for column in zip(Text(), *parts, strict=True))


@lru_cache(maxsize=256)
def _of_all_cards(nodes: frozenset[Node]) -> tuple[tuple[Listener, ...], tuple[Operand, ...]]:
    in_order = {node.start.when for node in nodes if isinstance(node, t.Since)}
    in_order |= {node.among.when for node in nodes if isinstance(node, t.WasNth)}
    recalled = [node.when for node in nodes if isinstance(node, t.Happened)]
    defining = [node for node in nodes if isinstance(node, t.Static) and node.defining]
    patterns = [Pattern(when, None, tuple(children(when)), when in in_order) for when in recalled]
    parts = [part for each in defining for part in _of_effect(each.effect, each.condition).standing]
    return tuple(Listener(each, Reader()) for each in patterns), tuple(Operand(part, Reader()) for part in parts)


def reader_of(g: Game, source: Oid | None, controller: Player) -> Reader:
    obj = None if source is None else g.obj(source)
    return Reader(source, controller, obj.zone, obj.host) if obj else Reader(None, controller)


class AtWork:
    def __init__(self, g: Game) -> None:
        self._listeners: defaultdict[EventKind | None, list[Listener]] = defaultdict(list)
        self._heard: dict[Happening, list[Listener]] = {}
        self.standing: list[Operand] = []
        self.continuous: list[tuple[t.Continuous, Reader]] = []
        self.has_conditional_durations = False
        recalled, self.defining = _of_all_cards(g.vocabulary.nodes)
        for listener in recalled:
            self._listeners[listener.pattern.when.kind].append(listener)
        for oid in g.engine.holders(g):
            zone = g.obj(oid).zone
            if working := _working(g.chars(oid).abilities, zone):
                self._add(of_text(working, zone), reader_of(g, oid, g.controller(oid)))
        self._add_what_was_left_behind(g)

    def _add(self, text: Text, reader: Reader) -> None:
        for pattern in text.patterns:
            self._listeners[pattern.when.kind].append(Listener(pattern, reader))
        self.standing += [Operand(node, reader) for node in text.standing]
        self.continuous += [(effect, reader) for effect in text.continuous]

    def _add_what_was_left_behind(self, g: Game) -> None:
        state = g.state
        for each in state.floating:
            if not isinstance(each.effect, t.Modify):  # of which all but the end is fixed (611.2c)
                self._add(_of_effect(each.effect, None), Reader(None, each.context.controller))
        for delayed in state.delayed:
            self._add(_of_trigger(delayed.ability, counts=True), Reader(None, delayed.context.controller))
        durations = [each.duration for each in state.floating if each.duration]
        durations += [each.duration for each in state.delayed if each.duration]
        waiting = {ability for oid in state.zones[Zone.STACK] if (ability := g.obj(oid).ability)}
        durations += [each for ability in waiting for each in find(ability, t.Duration)]  # 611.2b
        conditions = [Operand(each.condition, Reader()) for each in durations if each.condition]
        self.standing += conditions
        self.has_conditional_durations = bool(conditions)

    def hearing(self, happening: Happening) -> list[Listener]:
        if happening not in self._heard:
            listeners = self._listeners.get(happening.kind, ())
            self._heard[happening] = [it for it in listeners if may_match(it.pattern.when, happening, it.reader)]
        return self._heard[happening]


def at_work(g: Game) -> AtWork:
    found: AtWork | None = g.cache.get("at work")
    if found is None:
        found = g.cache["at work"] = AtWork(g)
    return found
