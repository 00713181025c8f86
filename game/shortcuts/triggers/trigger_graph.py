"""Of the triggers of one batch, only those in one part of their dependency graph are tried as the next to resolve.

A trigger is *quiet* if it only changes life totals, damages players, puts +1/+1 counters or adds to sizes, and nothing
could tell as it does: no card watches for those events, no standing effect or condition reads what it writes, and all
the triggers together can take nobody's last life. Then no ability triggers between quiet triggers, no effect starts,
ends or replaces anything, and the only state-based action is that counters cancel out. What they write adds up the
same in any order, so one bears on another only where the other's amounts, conditions or references read it. Neighbours
of different parts can therefore change places, and the batch ends as it could have with any one part first.

The states on the way do differ, so none may be seen. No step of the scenario may stop in the middle of the stack, and
no mandatory loop may pass through them, since each of its states is an outcome (104.4b). None does if all that is on
the stack is quiet, or a spell that nothing could cast again. In any other case the batch is one part.
"""

from __future__ import annotations

from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from apnap.game.core import herds
from apnap.game.core.dependencies import CHANGES, DISABLES, ENABLES, Dependencies, DependencyGraph, Edge
from apnap.game.shortcuts.paying import reach
from apnap.model import footprints
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep, Zone
from apnap.model.facets import EVERYTHING, NOTHING, Facet
from apnap.model.node import Node, children, descendants, find
from apnap.model.objects import Obj, Oid
from apnap.model.terms import Num, all_of, gt, same

if TYPE_CHECKING:
    from apnap.game.game import Game

_OF_DAMAGE = (EventKind.DAMAGE, EventKind.LOSE_LIFE, EventKind.GAIN_LIFE, EventKind.PREVENT, EventKind.EXCESS_DAMAGE)
_ON_THE_STACK = frozenset(map(t.Status, ("ability", "activated_ability", "triggered_ability")))


class Doings(NamedTuple):
    """Of an ability that might be quiet."""

    reads: Facet = NOTHING
    asks: Facet = NOTHING  # what is read to decide whether it does anything
    writes: Facet = NOTHING
    events: frozenset[EventKind] = frozenset()
    loss: int = 0  # the most life that any one player loses

    def and_(self, other: Doings) -> Doings:
        facets = (self.reads | other.reads, self.asks | other.asks, self.writes | other.writes)
        return Doings(*facets, self.events | other.events, self.loss + other.loss)


def _names_players(ref: t.Ref) -> bool:
    if isinstance(ref, t.Each | t.Target):
        return t.IsPlayer() in (ref.filter.parts if isinstance(ref.filter, t.AllOf) else (ref.filter,))
    return isinstance(ref, t.You | t.ControllerOf | t.OwnerOf) or ref is t.Role("player")


def _only_grows(effect: t.Continuous) -> bool:
    return isinstance(effect, t.Modify) and all(
        isinstance(change, t.AddPT) and all(isinstance(amount, int) and amount >= 0 for amount in change.values)
        for change in effect.changes
    )


def _by_itself(node: Node) -> Doings | None:
    match node:
        case t.Steps() | t.If() | t.May():
            return Doings()
        case t.GainLife():
            return Doings(writes=Facet.LIFE, events=frozenset({EventKind.GAIN_LIFE}))
        case t.LoseLife(amount=int(amount)):
            return Doings(writes=Facet.LIFE, events=frozenset({EventKind.LOSE_LIFE}), loss=max(amount, 0))
        case t.Damage(source=t.This(), amount=int(amount)) if _names_players(node.to):
            return Doings(writes=Facet.LIFE, events=frozenset(_OF_DAMAGE), loss=max(amount, 0))
        case t.PutCounters(kind="+1/+1", by=t.You()):
            events = frozenset({EventKind.PUT_COUNTERS, EventKind.REMOVE_COUNTERS})  # 704.5q
            return Doings(writes=Facet.COUNTERS | Facet.SIZE, events=events)
        case t.Apply() if _only_grows(node.effect) and not (node.duration and node.duration.condition):
            return Doings(writes=Facet.SIZE | Facet.EFFECTS)
    return None


def _of_part(node: Node) -> Doings | None:
    if not isinstance(node, t.Effect):
        operand = node.what if isinstance(node, t.Modify) else node
        reads = footprints.reads(operand)
        if footprints.writes(operand) or Facet.HISTORY in reads:  # which may hold that an ability resolved
            return None
        return Doings(reads, reads if isinstance(node, t.Condition) or find(node, t.Target) else NOTHING)
    whole = _by_itself(node)
    if isinstance(node, t.May) and not isinstance(node.who, t.You):  # it would be done once for each who agrees
        return None
    for child in children(node):
        if whole is None or (part := _of_part(child)) is None:
            return None
        whole = whole.and_(part)
    return whole


@cache
def _doings(ability: t.Ability | None) -> Doings | None:
    if not isinstance(ability, t.Triggered) or (whole := _of_part(ability.effect)) is None:
        return None
    condition = _of_part(ability.condition) if ability.condition else Doings()
    return condition and whole.and_(condition)


class _Watchers(NamedTuple):
    felt: Facet  # by all that is judged all the time, and not as something resolves
    may_cast: bool  # as something resolves


@lru_cache(maxsize=256)
def _watchers(nodes: frozenset[Node]) -> _Watchers:
    felt = footprints.union(each.feels for each in reach.standing(nodes))
    for node in nodes:
        if isinstance(node, t.StateTriggered):
            felt |= footprints.reads(node.state)
        elif isinstance(node, t.Duration | t.Keyword):
            felt |= footprints.union(
                footprints.reads(part) for part in children(node) if not isinstance(part, t.Ability)
            )
        elif node in _ON_THE_STACK or isinstance(node, t.StartsEngines):  # these see abilities leave, or life go
            felt = EVERYTHING
    doers = [node for node in nodes if isinstance(node, t.Effect | t.Replacement)]
    return _Watchers(felt, any(Facet.MANA in node.own_reads() and Facet.ACTIONS in node.own_writes() for node in doers))


def _unheard(g: Game, trigger: Obj) -> Doings | None:
    """What the trigger does, if it is quiet but for the life that it takes."""
    doings = _doings(trigger.ability)
    if doings is None or trigger.context is None or doings.writes & _watchers(g.vocabulary.nodes).felt:
        return None
    floating = [node.kind for each in g.state.floating for node in descendants(each.effect) if isinstance(node, t.When)]
    delayed = [when.kind for each in g.state.delayed for when in each.ability.when]
    if not all(map(doings.events.isdisjoint, (g.vocabulary.events, floating, delayed))):
        return None
    source = trigger.context.source
    if source is not None and (
        g.is_a(source, "saga") or (EventKind.DAMAGE in doings.events and g.has(source, "infect"))
    ):
        return None  # a Saga waits for its ability to leave the stack (714.4), and poison may kill
    return doings


def _goes_unseen(g: Game) -> bool:
    """Whether the whole stack is quiet, and nobody looks at it until it has resolved."""
    if g.setting.stops_midway or g.state.step == TurnStep.CLEANUP:  # which may repeat for ever (514.3a)
        return False
    stack = [g.obj(oid) for oid in reversed(g.state.zones[Zone.STACK])]
    loss: Num = 0
    for obj in stack:
        if obj.card is not None and not obj.token and not _watchers(g.vocabulary.nodes).may_cast:
            continue
        if (doings := _unheard(g, obj)) is None:
            return False
        loss += doings.loss * herds.size(obj)
    lives = [g.setting.starting_life, *map(g.life, g.named_players())]  # the first is of those who have no name yet
    return same(loss, 0) or g.explorer.valid(all_of(gt(life, loss) for life in lives))


@lru_cache(maxsize=1024)
def _of_quiet(abilities: tuple[t.Ability | None, ...]) -> Dependencies:
    doings = [each for each in map(_doings, abilities) if each]
    edges = []
    for cause, one in enumerate(doings):
        for affected, other in enumerate(doings):
            if cause != affected and one.writes & other.reads:
                reasons = (ENABLES, DISABLES) if one.writes & other.asks else (CHANGES,)
                edges += [Edge(cause, affected, reason) for reason in reasons]
    return Dependencies(len(abilities), tuple(edges))


def _report(g: Game, options: list[Oid], graph: Dependencies | None) -> None:
    places = range(len(options))
    edges = (Edge(cause, affected, CHANGES) for cause in places for affected in places if cause != affected)
    whole = graph or Dependencies(len(options), tuple(edges))
    names = tuple(map(g.name_of, options))
    g.explorer.observe("dependencies", DependencyGraph("simultaneous triggers", "603.3b", names, whole))


def one_part(g: Game, options: list[Oid]) -> list[Oid]:
    """`options` has one of each sort of trigger in the batch on top. Like triggers have the same edges."""
    graph = _of_quiet(tuple([g.obj(oid).ability for oid in options])) if _goes_unseen(g) else None
    if g.setting.recording:
        _report(g, options, graph)
    return options if graph is None else [options[place] for place in min(graph.parts(), key=len)]
