"""The dependency graph of the replacement effects on one event.

Its nodes are the effects that apply, and those that they could bring to apply. An edge says that one may enable
another, disable it, or change what comes of it. For a permanent that enters these come from footprints
(`entering_touches`), and for quantities from formulas (`commuting`). An effect of which neither can say all is *wild*:
it has an edge to every other, so its graph is one part. Such is one that changes a destination or a recipient, is used
up, or puts instructions in the place of the event.

Effects on the counters that a permanent enters with wait for those on its entering (616.1g), and none can come before
an effect that applies now. So they have a graph of their own, once those are done. In that, an effect on the entering
which they could enable is wild, since they would all have to wait for it.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from apnap.game.core import copiable
from apnap.game.core.dependencies import CHANGES, DISABLES, ENABLES, Dependencies, DependencyGraph, Edge
from apnap.game.events import entering, moving, replacing
from apnap.game.events.replacing import Applied, Effect
from apnap.game.query import in_force, patterns
from apnap.game.shortcuts.replacing import commuting
from apnap.game.shortcuts.replacing import entering_touches as touches
from apnap.model import footprints
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.events import Event
from apnap.model.facets import Facet
from apnap.model.objects import Stamp, index

if TYPE_CHECKING:
    from apnap.game.game import Game


class Member(NamedTuple):
    """All of an effect that its edges depend on."""

    effect: t.Replace
    applies: bool
    is_wild: bool
    formula: commuting.Formula | None = None
    touch: touches.Touch | None = None  # on a permanent that enters
    may_read_it: bool = False  # its amounts and conditions may be about that permanent


class Graph(NamedTuple):
    effects: list[Effect]
    members: list[Member]
    dependencies: Dependencies
    counted: Event | None  # the event whose quantity they change, which for a permanent is the putting of counters
    lines: tuple[commuting.Line, ...] = ()  # if each applies once in every order, and only multiplies and adds

    def is_wild(self) -> bool:
        return any(member.is_wild for member in self.members)


_NONE = Dependencies(0, ())


def is_entering(event: Event) -> bool:
    return event.kind == EventKind.MOVE and event.destination == Zone.BATTLEFIELD


# The members


def _idle(g: Game, event: Event, kind: EventKind, known: Applied) -> list[Effect]:
    """The other effects that are in force, but for those that watch for another sort of move."""
    games = (g,) if g.opening is None else (g, g.opening)
    found = {each.key: each for game in games for each in in_force.in_force(game, t.Replace, kind)}
    is_fixed = is_entering(event) and kind == EventKind.MOVE
    return [
        each
        for key, each in found.items()
        if key not in known and (not is_fixed or patterns.could_match(each.effect.when, event))
    ]


def _own_effects(g: Game, event: Event) -> tuple[t.Static, ...]:
    assert event.result is not None
    return tuple(
        static
        for static in index(entering.future(g, event).chars(event.result).abilities).static
        if isinstance(static.effect, t.Replace) and static.effect.when.kind in (EventKind.MOVE, EventKind.PUT_COUNTERS)
    )


def _on_entering(
    g: Game, event: Event, counted: Event | None, known: commuting.Formulas
) -> Callable[[Effect, bool], Member]:
    own = _own_effects(g, event)
    around = touches.onlookers(g.vocabulary.nodes, copiable.copiable(moving.successor(g, event, Stamp(0))), own)
    # Those of its own that are not yet for enough are not among the members.
    has_thresholds = any(
        isinstance(each.effect, t.Replace) and patterns.reads_quantity(each.effect.when) for each in own
    )

    def member(each: Effect, applies: bool) -> Member:
        effect, is_own, formula = each.effect, each.scope.source == event.result, None
        if counted is None:
            written = touches.written_by(effect.how, is_own) if effect.when.kind == event.kind else None
        elif effect.when.kind == counted.kind and isinstance(effect.how, t.Scale | t.ChangeAmount):
            # With several kinds of counter, a threshold may be met by one and not yet by another.
            is_split = len(event.entry.counters) > 1 and patterns.reads_quantity(effect.when)
            is_tame = commuting.changes_quantity(effect) and not (has_thresholds or is_split)
            written = touches.ON_COUNTERS if is_tame else None
            formula = commuting.formula(g, each, counted, known) if is_tame else None
        else:
            written = None
        touch = None if written is None else touches.reach(written, around)
        return Member(effect, applies, touch is None, formula, touch, is_own or each.floating is not None)

    return member


# The edges


def _wildly(event: Event, one: Member, other: Member, is_idle: bool) -> list[str]:
    """There is an edge to each effect that the event concerns. To the idle ones, edges only serve to tell."""
    how, when = one.effect.how, other.effect.when
    if isinstance(how, t.ChangeDestination) and when.destination is not None:
        leads_there = when.destination == how.zone
        return [ENABLES] * leads_there if is_idle else [CHANGES if leads_there else DISABLES]
    moves_it = isinstance(how, t.Redirect | t.RedirectPart) and when.subject is not None
    if is_idle:
        return [ENABLES] * (moves_it or is_entering(event))
    is_replaced = isinstance(how, t.Instead | t.Prevent | t.Skip) or event.kind == EventKind.DRAW
    return [DISABLES if moves_it or is_replaced or type(how) in replacing.CLASS_OF else CHANGES]


def _by_touch(one: Member, other: Member, adds: bool) -> list[str]:
    assert one.touch is not None
    when, reasons = other.effect.when, []
    if touches.feels(when, one.touch):
        helps = adds and touches.only_helps(one.touch, when.subject)
        helps = helps and not touches.feels(when.but(subject=None), one.touch)
        reasons = [ENABLES] if helps else [ENABLES, DISABLES]
    is_read = any(
        touches.feels(operand, one.touch) and (other.may_read_it or Facet.EVENT in footprints.reads(operand))
        for operand in touches.operands(other.effect.how)
    )
    return reasons + [CHANGES] * (is_read or (other.touch is not None and touches.overwrite(one.touch, other.touch)))


def _by_quantity(g: Game, graph: Graph, cause: int, affected: int, solves: bool) -> list[str]:
    one, other = graph.members[cause], graph.members[affected]
    if one.formula and other.formula:
        return commuting.bearing(g, one.formula, other.formula, solves)
    assert graph.counted is not None
    pair = graph.effects[cause], graph.effects[affected]
    if not other.is_wild and commuting.parts_commute(g, graph.counted, *pair):
        return []
    return [ENABLES, DISABLES, CHANGES] if patterns.reads_quantity(other.effect.when) else [CHANGES]


def _reasons(g: Game, event: Event, graph: Graph, concerned: int, cause: int, affected: int) -> list[str]:
    """The first so many of the effects are `concerned` with the event, and the others are idle."""
    one, other = graph.members[cause], graph.members[affected]
    if one.is_wild:
        return _wildly(event, one, other, affected >= concerned)
    reasons = [] if one.touch is None else _by_touch(one, other, adds=graph.counted is None)
    may_apply = affected < concerned or one.touch is not None  # no quantity changes whom an event concerns
    if graph.counted is not None and may_apply and other.effect.when.kind == graph.counted.kind:
        reasons += _by_quantity(g, graph, cause, affected, solves=concerned > 2)  # two orders cost less than Z3
    return reasons


def _shape(graph: Graph, concerned: int, reasons: Callable[[int, int], list[str]]) -> tuple[list[int], Dependencies]:
    """The places of the effects that could come to apply, and their graph."""
    members, places = graph.members, list(range(concerned))
    for cause in places:  # which grows
        places += [n for n in range(concerned, len(members)) if n not in places and ENABLES in reasons(cause, n)]
    edges: dict[Edge, None] = {}
    for tail, cause in enumerate(places):
        for head, affected in enumerate(places):
            if cause != affected:
                found = reasons(cause, affected) or [CHANGES] * members[cause].is_wild
                edges.update(dict.fromkeys(Edge(tail, head, reason) for reason in found))
    # An effect that applies, and that nothing can disable, has no need to be enabled.
    unsure = {edge.affected for edge in edges if edge.reason == DISABLES}
    idle = [head in unsure or not members[place].applies for head, place in enumerate(places)]
    kept = [edge for edge in edges if edge.reason != ENABLES or idle[edge.affected]]
    return places, Dependencies(len(places), tuple(kept))


def _lines(members: list[Member], dependencies: Dependencies) -> tuple[commuting.Line, ...]:
    formulas = [each.formula for each in members if each.formula and replacing.is_pure(each.effect)]
    lines = tuple([each.line for each in formulas if each.line])
    return lines if len(lines) == len(members) and all(edge.reason == CHANGES for edge in dependencies.edges) else ()


def _drops_a_rule(g: Game) -> bool:
    """One on which the argument rests."""
    return any(rule.number.startswith(("614", "616")) for rule in g.setting.dropped)


class Builder:
    """It keeps what it has worked out, since an event is met again on every line of play that parts within it."""

    def __init__(self) -> None:
        self._formulas: commuting.Formulas = {}
        self._members: dict[Hashable, list[Member]] = {}
        self._shapes: dict[Hashable, tuple[list[int], Graph]] = {}

    def graph(self, g: Game, event: Event, applied: Applied, concerned: list[Effect], options: list[Effect]) -> Graph:
        if is_entering(event):
            return self._of_entering(g, event, applied, concerned, options)
        # Then any change of the amount could end the event, or any effect could bring in others (614.16).
        bans = in_force.in_force(g, t.Forbid, event.kind)
        is_touchy = any(patterns.reads_quantity(each.effect.when) for each in bans)
        is_touchy = is_touchy or replacing.is_no_effect_yet(g, event) or _drops_a_rule(g)
        effects, offered = tuple([each.effect for each in concerned]), tuple([each.key for each in options])
        may_be_barred = bool(in_force.in_force(g, t.Forbid, EventKind.PREVENT))
        places = None if len(options) == len(concerned) else tuple([each.key in offered for each in concerned])
        key = (
            event.kind,
            event.tags,
            tuple([kind for kind, _ in event.parts]),
            is_touchy,
            may_be_barred,
            effects,
            places,
        )
        if key not in self._members:
            self._members[key] = [self._member(g, event, each, each.key in offered, is_touchy) for each in concerned]
        members = self._members[key]
        if not any(each.is_wild for each in members):
            return self._joined(g, event, key, Graph(concerned, members, _NONE, event), len(concerned))
        idle = _idle(g, event, event.kind, applied.union([each.key for each in concerned]))
        whole = Graph(concerned + idle, members + [Member(each.effect, False, True) for each in idle], _NONE, event)
        return self._joined(g, event, (key, *[each.effect for each in idle]), whole, len(concerned))

    def _member(self, g: Game, event: Event, each: Effect, is_offered: bool, is_touchy: bool) -> Member:
        applies = is_offered or not patterns.reads_quantity(each.effect.when)
        if is_touchy or not commuting.changes_quantity(each.effect):
            return Member(each.effect, applies, True)
        return Member(each.effect, applies, False, commuting.formula(g, each, event, self._formulas))

    def _of_entering(
        self, g: Game, event: Event, applied: Applied, concerned: list[Effect], options: list[Effect]
    ) -> Graph:
        known, kinds = applied.union([each.key for each in concerned]), {each.effect.when.kind for each in options}
        first = [each for each in concerned if each.effect.when.kind in kinds]
        counted = None if event.kind in kinds else entering.counter_events(event)[0]
        idle = _idle(g, event, event.kind, known) + (_idle(g, event, counted.kind, known) if counted else [])
        member = _on_entering(g, event, counted, self._formulas)
        members = [member(each, True) for each in first] + [member(each, False) for each in idle]
        if _drops_a_rule(g):
            members = [each._replace(is_wild=True) for each in members]
        key = (counted is None, *[each._replace(formula=None) for each in members])  # which follows from the rest
        return self._joined(g, event, key, Graph(first + idle, members, _NONE, counted), len(first))

    def _joined(self, g: Game, event: Event, key: Hashable, whole: Graph, concerned: int) -> Graph:
        if key not in self._shapes:
            places, dependencies = _shape(whole, concerned, partial(_reasons, g, event, whole, concerned))
            members = [whole.members[place] for place in places]
            self._shapes[key] = places, Graph([], members, dependencies, None, _lines(members, dependencies))
        places, (_, members, dependencies, _, lines) = self._shapes[key]
        return Graph([whole.effects[place] for place in places], members, dependencies, whole.counted, lines)


def report(g: Game, event: Event, graph: Graph) -> None:
    what = event.kind.replace("_", " ")
    if is_entering(event):
        what = "entering" if graph.counted is None else "the counters that a permanent enters with"
    names = tuple(replacing.name_of(g, each) for each in graph.effects)
    g.explorer.observe(
        "dependencies", DependencyGraph(f"replacement effects on {what}", "616.1", names, graph.dependencies)
    )
