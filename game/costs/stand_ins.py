"""Objects that pay in place of mana: convoke, delve, improvise and waterbending (702.51, 702.66, 702.126, 701.67).

They pay after mana abilities are activated (601.2g-h). Those at hand are picked first all the same, since that says how
much mana is wanted. A share may be left for those that the mana abilities will bring.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from apnap.constraints import costs as rules
from apnap.game.core import aside, picking
from apnap.game.core.interpreter import Scope, amount, refs
from apnap.game.costs import bills
from apnap.game.events import happening, moving
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.errors import DeadEnd, Unsupported
from apnap.model.events import Event
from apnap.model.mana import COLORS, MANA_TYPES, add_pools, pool_of
from apnap.model.objects import Entity, Oid, index
from apnap.model.terms import Num

if TYPE_CHECKING:
    from apnap.game.game import Game

CONVOKERS = "convoked by"  # a note of the spell, and then among what was chosen for the permanent
_BENDERS = t.AllOf(
    (
        t.InZone(Zone.BATTLEFIELD),
        t.ControlledBy(t.You()),
        t.AnyOf((t.IsType("artifact"), t.IsType("creature"))),
        t.Not(t.Status("tapped")),
    )
)


class Share(NamedTuple):
    """So many objects that are none of those `known` are to bring the bill from `whole` to `left`."""

    way: t.PaysWith
    known: tuple[Oid, ...]
    number: int
    whole: bills.Bill
    left: bills.Bill


class Help(NamedTuple):
    chosen: tuple[Oid, ...] = ()
    awaited: tuple[Share, ...] = ()


def _less_one(g: Game, bill: bills.Bill, colors: str) -> list[bills.Bill]:
    ways = [bill._replace(generic=bill.generic - 1)] if g.positive(bill.generic) else []
    for color in colors:
        if g.positive(bill.typed[MANA_TYPES.index(color)]):
            ways.append(bill._replace(typed=add_pools(bill.typed, pool_of([(color, 1)]), -1)))
    return ways


def _left_by(g: Game, bill: bills.Bill, way: t.PaysWith, colors: Iterable[str]) -> list[bills.Bill]:
    """What is left of the bill after helpers of these colours, in each way."""
    ways = [bill]
    for each in colors:
        ways = list({repr(left): left for owed in ways for left in _less_one(g, owed, each * way.colored)}.values())
    return ways


def _choose_rest(g: Game, scope: Scope, ways: list[bills.Bill]) -> bills.Bill:
    if not ways:
        raise DeadEnd
    return g.choose(scope.controller, "what is left to pay in mana", "601.2h", ways, bills.spelt)


def _ways(g: Game, scope: Scope, parts: Sequence[t.Cost], action: Event | None) -> list[tuple[t.PaysWith, Num | None]]:
    """Each with the most that it can pay, if it has a limit."""
    found: list[tuple[t.PaysWith, Num | None]] = [
        (t.PaysWith(_BENDERS), amount(g, scope, cost.most)) for cost in parts if isinstance(cost, t.Waterbending)
    ]
    if action is not None and action.kind == EventKind.CAST and scope.source is not None:
        abilities = dict.fromkeys(index(g.chars(scope.source).abilities).unfolded)
        found += [(ability, None) for ability in abilities if isinstance(ability, t.PaysWith)]
    return found


def enlist(
    g: Game, scope: Scope, bill: bills.Bill, parts: Sequence[t.Cost], action: Event | None
) -> tuple[bills.Bill, Help]:
    """Gives what is left to pay in mana, and what pays the rest."""
    helpers: tuple[Oid, ...] = ()
    awaited: tuple[Share, ...] = ()
    for way, limit in _ways(g, scope, parts, action):
        aside.sources(g, scope.controller)  # which might bring helpers
        known = tuple(map(Oid, references.select(g, scope, way.helpers)))
        able = [oid for oid in known if oid not in helpers and not (oid == scope.source and t.TapSymbol() in parts)]
        # No more objects can come than there are now, unless mana abilities make tokens.
        room = len(g.state.objects) if g.engine.mana_may_bring_helpers(g, way) else len(able)
        most = references.count_up_to(g, bill.size if way.colored else bill.generic, room)
        most = most if limit is None else references.count_up_to(g, limit, most)
        chosen = picking.choose_some(g, scope.controller, "what helps to pay", "601.2h", able, 0, min(most, len(able)))
        bill = _choose_rest(g, scope, _left_by(g, bill, way, (g.chars(oid).colors for oid in chosen)))
        helpers += chosen
        counts = range(most - len(chosen) + 1 if g.engine.mana_may_bring_helpers(g, way) else 1)
        if number := g.choose(scope.controller, "how many helpers mana abilities will bring", "601.2g", counts):
            whole, bill = bill, _choose_rest(g, scope, _left_by(g, bill, way, [COLORS] * number))
            awaited += (Share(way, known, number, whole, bill),)
    return bill, Help(helpers, awaited)


def use(helpers: Help, g: Game, scope: Scope) -> None:
    """Taps those that are permanents, and exiles the others."""
    chosen = helpers.chosen
    for way, known, number, whole, left in helpers.awaited:
        new = [Oid(each) for each in references.select(g, scope, way.helpers) if each not in known + chosen]
        if len(new) < number:
            raise DeadEnd
        late = picking.choose_some(g, scope.controller, "what else helps to pay", "601.2h", new, number, number)
        if repr(left) not in map(repr, _left_by(g, whole, way, (g.chars(oid).colors for oid in late))):
            raise DeadEnd
        chosen += late
    if g.may_meet(t.Convokers) and scope.source is not None and g.has(scope.source, "convoke"):
        if any(g.has(scope.source, other) for other in ("delve", "improvise")):
            raise Unsupported("telling what convoked a spell from what else helped to pay is not modelled (702.51c)")
        scope.notes[CONVOKERS] = chosen
    events = []
    for oid in chosen:
        taps = g.obj(oid).zone == Zone.BATTLEFIELD
        event = Event(EventKind.TAP, oid, scope.controller) if taps else moving.move(g, oid, Zone.EXILE)
        is_ready = (
            rules.can_be_tapped(oid)
            if taps
            else rules.has_the_objects((oid,), t.InZone(g.obj(oid).zone), scope.controller, 1)
        )
        g.require(
            f"{g.name_of(oid)} cannot help to pay the cost", is_ready, rules.cost_can_happen(event), citing=("118.3",)
        )
        events.append(event)
    happening.happen(g, events)


@refs(t.Convokers)
def _convokers(ref: t.Convokers, g: Game, scope: Scope) -> tuple[Entity, ...]:
    remembered = dict(g.obj(scope.source).chosen) if scope.source else {}
    return tuple(scope.notes.get(CONVOKERS) or remembered.get(CONVOKERS, ()))
