"""Abilities of other players that are on the stack any number of times.

A run of marked abilities stands for every run in which each of them is there once or more, in any order. So as the top
of it resolves, the others say which one that is, and whether more are left. They cannot say so for ever: a heap grows
only when one of them acts, and they must stop acting.

That holds while nothing tells how many there are, or one of them from another. Any text that could is refused.
"""

from __future__ import annotations

from collections.abc import Hashable
from itertools import groupby, takewhile
from typing import Any

from apnap.game.core import zones
from apnap.game.core.marks import ObjectMark
from apnap.game.game import Game
from apnap.game.query.state_key import has_links
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.errors import Undecided
from apnap.model.explorer import Note
from apnap.model.facets import Facet
from apnap.model.node import descendants
from apnap.model.objects import Oid, Player, Stamp
from apnap.model.terms import Term
from apnap.verify.forcing.growth.values import changed, leaves
from apnap.verify.forcing.pieces import REPEATS

HEAPED = ObjectMark[bool]("on the stack any number of times", default=False)
_OF_ABILITIES = tuple(map(t.Status, ("ability", "activated_ability", "triggered_ability")))


def is_there(g: Game) -> bool:
    return any(HEAPED.of(g.obj(oid)) for oid in g.zone(Zone.STACK))


def draw_the_top(g: Game) -> None:
    """Before the top of the stack resolves."""
    stack = g.state.zones[Zone.STACK]
    heap = list(takewhile(lambda oid: HEAPED.of(g.obj(oid)), reversed(stack)))
    if not heap:
        return
    item = heap[g.explorer.pick(g.controller(heap[0]), [True] * len(heap))]
    if g.explorer.pick(REPEATS, [True, True]):
        zones.add(g, g.new_id(), HEAPED.on(g.obj(item), False))
        text = f"{g.name_of(item)} is next, and more of the same wait below it"
    else:
        HEAPED.clear(g, item)
        g.state.zones[Zone.STACK] = (*(oid for oid in stack if oid != item), item)
        text = f"{g.name_of(item)} is next, for the last time"
    g.touch()
    g.explorer.note(Note(text, "732.2a", g.controller(item)))


def pile_up(g: Game, claimant: Player) -> None:
    """After another player has acted."""

    def is_theirs(oid: Oid) -> bool:
        return g.obj(oid).card is None and g.controller(oid) != claimant

    known = _known_apart(g)
    for run in [list(run) for theirs, run in groupby(g.zone(Zone.STACK), is_theirs) if theirs]:
        for oid in run:
            _forget_what_aimed(g, oid)
        kinds = [_kind(g, oid, known) for oid in run]
        repeated = [place for place, kind in enumerate(kinds) if kinds.count(kind) > 1]
        if not repeated:
            continue
        _refuse_what_could_count(g)
        ends = [*repeated, *(place for place, oid in enumerate(run) if HEAPED.of(g.obj(oid)))]
        for place in range(min(ends), max(ends) + 1):
            if kinds[place] in kinds[:place]:
                zones.remove(g, run[place], g.snapshot(run[place]))
            else:
                HEAPED.set(g, run[place], True)
        g.note(f"{g.name_of(run[kinds.index(kinds[repeated[0]])])} may be on the stack any number of times", "732.2a")
    runs = [(is_a_heap, list(run)) for is_a_heap, run in groupby(g.zone(Zone.STACK), lambda it: HEAPED.of(g.obj(it)))]
    g.state.zones[Zone.STACK] = tuple(
        oid for is_a_heap, run in runs for oid in (sorted(run, key=lambda it: _rank(g, it)) if is_a_heap else run)
    )
    g.touch()


def _rank(g: Game, item: Oid) -> tuple[Oid, str]:
    """A heap has no order, so any will do that makes like heaps equal."""
    context = g.obj(item).context
    assert context is not None
    return context.source or Oid(0), repr((context.targets, g.obj(item).ability))


def _forget_what_aimed(g: Game, item: Oid) -> None:
    """Each ability that targets is a new object, which would tell apart the triggers that it sets off."""
    ability, context = g.obj(item).ability, g.obj(item).context
    if not (ability and context and context.event and context.event.kind == EventKind.TARGET):
        return
    parts = (node for node in descendants(ability) if not isinstance(node, t.When | t.Triggered))
    if all(node is t.Role("subject") for node in parts if Facet.EVENT in node.own_reads()):
        g.update(item, context=context._replace(event=context.event._replace(source=None)))


def _refuse_what_could_count(g: Game) -> None:
    has_text = t.ChooseSource in g.vocabulary.kinds or any(each in g.vocabulary.nodes for each in _OF_ABILITIES)
    if has_text or "stack" in g.setting.words:
        raise Undecided("another player can put any number of abilities on the stack, and they could be told apart")


def _known_apart(g: Game) -> set[Oid]:
    """What anything but the stack refers to."""
    state = g.state
    linked = [obj for obj in state.objects.values() if obj.zone != Zone.STACK and has_links(obj)]
    held = (state.floating, state.delayed, state.history, state.combat, state.marks, *state.aliases.values())
    return {leaf for leaf in leaves((held, *linked, *state.sides.values())) if type(leaf) is Oid}


def _kind(g: Game, item: Oid, known: set[Oid]) -> Hashable:
    """Equal for two abilities that would do the same. An object that is gone counts only by what it was."""
    numbers = {item: 0}

    def written(leaf: Any) -> Any:
        if type(leaf) is Stamp or isinstance(leaf, Term):
            return repr(leaf) if isinstance(leaf, Term) else None
        if type(leaf) is not Oid:
            return leaf
        if leaf in numbers:
            return "again", numbers[leaf]
        if leaf in g.state.objects or leaf in known:
            return "this very one", leaf
        numbers[leaf] = len(numbers)
        return "gone", changed(g.state.last_known.get(leaf), written)

    kind: Hashable = changed(HEAPED.on(g.obj(item), False), written)
    return kind
