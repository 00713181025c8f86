"""The triggers of one batch are put in one order, but for those within a connected part of their dependency graph.

A trigger resolves together with all that it sets off, since those abilities go on the stack above the rest. If all of
that is foreseen (`outlook`) and nobody can lose on the way, then no effect starts, ends or changes but as foreseen.
Life, counters, sizes, mana, tokens and cards add up the same in any order. So one trigger bears on another only where
the other's operands notice what it does, where it takes away a permanent that has a part in the other, where both take
cards from one library to different ends, or where the timestamps of their tokens could be told. Neighbours of different
parts can therefore change places, and the batch ends as it could have with the parts one after another.

The states on the way do differ, so none may be seen. No step of the scenario may stop in the middle of the stack, and
no mandatory loop may pass through them, since each of its states is an outcome (104.4b). None does if all is foreseen
down to the bottom of the stack, or to a spell that nothing could cast again. In any other case the batch is one part.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from itertools import permutations
from typing import TYPE_CHECKING, NamedTuple

from apnap.game.core import copiable
from apnap.game.core.dependencies import CHANGES, DISABLES, ENABLES, Dependencies, DependencyGraph, Edge
from apnap.game.core.horizon import Horizon
from apnap.game.core.marks import ObjectMark
from apnap.game.shortcuts.triggers.happenings import Happening
from apnap.game.shortcuts.triggers.outlook import any_notices, outlook
from apnap.game.shortcuts.triggers.prospects import Prospect, Unforeseeable
from apnap.game.stack import resolving
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep, Zone
from apnap.model.facets import Facet
from apnap.model.node import Node, find
from apnap.model.objects import Obj, Oid

if TYPE_CHECKING:
    from apnap.game.game import Game

BEARS_ON = ObjectMark[frozenset[t.Effect | None] | None]("bears on", default=None)  # triggers with these effects


def may_cast(node: Node) -> bool:
    """Or pay, as it is followed."""
    acts = Facet.MANA in node.own_reads() and Facet.ACTIONS in node.own_writes()
    return acts and isinstance(node, t.Effect | t.Replacement)


@lru_cache(maxsize=256)
def _may_be_cast_again(nodes: frozenset[Node]) -> bool:
    return any(may_cast(node) and not isinstance(node, t.MayPay) for node in nodes)


def ends_play(g: Game) -> bool:
    """Whether nothing follows what is foreseen. A spell that lies beneath is not, and may do or read anything."""
    stack = map(g.obj, g.zone(Zone.STACK))
    return g.horizon == Horizon.END_OF_PLAY and all(obj.card is None or obj.token for obj in stack)


def _beneath(g: Game, top: list[Oid]) -> list[Prospect]:
    """What would have to resolve before the stack could be as it is again."""
    found = []
    for oid in reversed(g.zone(Zone.STACK)[: -len(top)]):
        obj = g.obj(oid)
        if obj.card is not None and not obj.token and not _may_be_cast_again(g.vocabulary.nodes):
            break
        found.append(Prospect(g).resolve(oid).leave_the_stack(oid))
    return found


def unseen_prospects(g: Game, groups: list[list[Oid]]) -> list[Prospect] | None:
    """One for each group of like items, which are the top of the stack. None if the states on the way may be seen, or
    a player may lose in one of them."""
    if g.horizon < Horizon.EMPTY_STACK or g.state.step == TurnStep.CLEANUP:  # which may repeat for ever (514.3a)
        return None
    try:
        prospects = [Prospect(g).resolve(group[0]) for group in groups]
        each_one = [prospect for prospect, group in zip(prospects, groups, strict=True) for _ in group]
        leaving = [Prospect(g).leave_the_stack(group[0]) for group in groups if g.obj(group[0]).card]
        whole = outlook(g, each_one + leaving + _beneath(g, [item for group in groups for item in group]))
    except Unforeseeable:
        return None
    return None if whole.mortal else prospects


def _from_libraries(prospect: Prospect) -> list[Happening]:
    return [each for each in prospect.happenings if each.kind == EventKind.MOVE and each.origin == Zone.LIBRARY]


def _vie_for_cards(one: Prospect, other: Prospect) -> bool:
    pairs = [(it, its) for it in _from_libraries(one) for its in _from_libraries(other) if it.player == its.player]
    return any(it.subject != its.subject or other.hears_of_a_library() for it, its in pairs)


def _vie_for_timestamps(g: Game, one: Prospect, other: Prospect) -> bool:
    """A token that is foreseen has no static ability, and only what comes later could give it one."""
    first, second = ({each.subject for each in it.happenings if each.subject.token} for it in (one, other))
    if not first or not second or (len(first | second) == 1 and next(iter(first)).controller) or ends_play(g):
        return False
    cards = [copiable.token_card(party.token) for party in first | second if party.token]
    anyone = g.state.active
    return any(g.engine.stamp_matters(g, Obj(card, Zone.BATTLEFIELD, anyone, anyone, token=True)) for card in cards)


def bearing(g: Game, one: Prospect, other: Prospect) -> tuple[str, ...]:
    """How resolving the one may bear on the other. Like items that are aimed at one permanent do the same to it."""
    noticing = [each.node for each in other.operands if any_notices([each], one.happenings)]
    needed = other.helpers if one is other else other.helpers | other.targets
    may_stop = one.upsets or one.payers or other.payers or one.leaving & needed
    if may_stop or any(isinstance(node, t.Condition | t.Filter) or find(node, t.Target) for node in noticing):
        return ENABLES, DISABLES
    return (CHANGES,) if noticing or _vie_for_cards(one, other) or _vie_for_timestamps(g, one, other) else ()


def _report(g: Game, groups: list[list[Oid]], graph: Dependencies) -> None:
    names = tuple(g.name_of(group[0]) for group in groups)
    g.explorer.observe("dependencies", DependencyGraph("simultaneous triggers", "603.3b", names, graph))


class Parts(NamedTuple):
    """Of the groups of like triggers in a batch, in the order in which they are to resolve."""

    groups: list[list[list[Oid]]]
    bears_on: Mapping[Oid, frozenset[t.Effect | None]]  # what `BEARS_ON` may be set to


def _effect(g: Game, trigger: Oid) -> t.Effect | None:
    """Like triggers have the same, though they may come of different abilities."""
    return resolving.instructions(g, trigger)


def _from_marks(g: Game, groups: list[list[Oid]]) -> Dependencies | None:
    """The graph holds for every order, so it still holds for what is left of a part."""
    known = [marked for group in groups if (marked := BEARS_ON.of(g.obj(group[0]))) is not None]
    effects = [_effect(g, group[0]) for group in groups]
    pairs = permutations(range(len(groups)), 2)
    if len(known) < len(groups):
        return None
    return Dependencies(len(groups), tuple(Edge(a, b, CHANGES) for a, b in pairs if effects[b] in known[a]))


def parts(g: Game, groups: list[list[Oid]]) -> Parts:
    """`groups` are the like triggers of the batch on top. Parts that leave a choice come last, so that the others are
    played once and not once for each answer."""
    if graph := _from_marks(g, groups):
        return Parts([[groups[place] for place in part] for part in sorted(graph.parts(), key=len)], {})
    prospects, pairs = unseen_prospects(g, groups), permutations(range(len(groups)), 2)
    if prospects is None:
        if g.setting.recording:
            _report(g, groups, Dependencies(len(groups), tuple(Edge(*pair, CHANGES) for pair in pairs)))
        return Parts([groups], {})
    edges = tuple(Edge(a, b, reason) for a, b in pairs for reason in bearing(g, prospects[a], prospects[b]))
    graph = Dependencies(len(groups), edges)
    if g.setting.recording:
        _report(g, groups, graph)
    in_order = sorted(graph.parts(), key=lambda part: len(part) > 1 or bool(prospects[part[0]].choosers))
    bears_on = {
        item: frozenset(_effect(g, groups[edge.affected][0]) for edge in edges if edge.cause == place)
        for part in in_order
        for place in (part if len(part) > 2 else ())
        for item in groups[place]
    }
    return Parts([[groups[place] for place in part] for part in in_order], bears_on)
