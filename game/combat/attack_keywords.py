"""The combat keywords that need more than a tree: exert, enlist, goad, melee and renown."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from typing import TYPE_CHECKING

from apnap.constraints.costs import not_summoning_sick
from apnap.game.combat import declaring
from apnap.game.core import picking
from apnap.game.core.interpreter import Scope, effects, quantities, statuses
from apnap.game.core.marks import GameMark, ObjectMark
from apnap.game.events import happening
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import EventKind, Until
from apnap.model.errors import Unsupported
from apnap.model.events import Event
from apnap.model.objects import Context, Oid, Player
from apnap.model.state import Floating
from apnap.model.terms import Num, total

if TYPE_CHECKING:
    from apnap.game.game import Game

_EXERTION = t.Duration(Until.YOUR_NEXT_UNTAP_STEP)
_STAYS_TAPPED = t.Forbid(t.When(EventKind.UNTAP, t.Is(t.This()), t.Is(t.You()), tags=("untap_step",)))
_RENOWNED = ObjectMark[bool]("renowned", default=False)
_AS_DECLARED: dict[type[t.Quantity], GameMark[Num]] = {
    t.OpponentsAttacked: GameMark("opponents attacked", default=0),
    t.PowerAttackedWith: GameMark("power attacked with", default=0),
}


def _exert(g: Game, player: Player, permanents: Sequence[Oid]) -> None:
    for oid in permanents:
        g.note(f"{player} exerts {g.name_of(oid)}", "701.43a")
        g.state.floating += (Floating(_STAYS_TAPPED, Context(oid, player), g.new_stamp(), _EXERTION),)
    if permanents:
        g.touch()
        happening.announce(g, [Event(EventKind.EXERT, oid, player) for oid in permanents])


@effects(t.Exert)
def _exert_as_told(node: t.Exert, g: Game, scope: Scope) -> None:
    found = references.permanents(g, scope, node.what)
    scope.shortfalls += not found  # 701.43c
    _exert(g, scope.controller, found)


def _offers(g: Game, kind: type[t.CombatRule], attacker: Oid) -> bool:
    instances = declaring.applying(g, kind, attacker)
    if len(instances) > 1:
        raise Unsupported(f"{g.name_of(attacker)} has one optional cost to attack twice, which is not modelled")
    return bool(instances)


def _enlist(g: Game, attacker: Oid, attackers: Sequence[Oid]) -> None:
    player = g.state.active
    idle = [oid for oid in g.permanents(player) if g.is_a(oid, "creature") and oid not in attackers]
    untapped = [oid for oid in idle if not g.tapped(oid) and not g.forbidden(Event(EventKind.TAP, oid, player))]
    able = [oid for oid in untapped if g.allows(not_summoning_sick(oid))]
    for oid in picking.choose_some(g, player, f"what {g.name_of(attacker)} enlists", "702.154a", able, 0, 1):
        happening.happen(g, [Event(EventKind.TAP, oid, player)])
        happening.announce(g, [Event(EventKind.ENLIST, oid, player, attacker)])


def pay_optional_costs(g: Game, attackers: Sequence[Oid]) -> list[Oid]:
    """508.1g. Gives the attackers that were exerted."""
    player = g.state.active
    exerted = [
        oid
        for oid in attackers
        if _offers(g, t.MayExert, oid) and g.agrees(player, f"exert {g.name_of(oid)}", "508.1g")
    ]
    _exert(g, player, exerted)
    for oid in attackers:
        if _offers(g, t.MayEnlist, oid):
            _enlist(g, oid, attackers)
    return exerted


@effects(t.Goad)
def _goad(node: t.Goad, g: Game, scope: Scope) -> None:
    """It is a designation, so creatures that come later are not goaded (701.15b)."""
    players, creatures = references.named(g, scope, node.by), references.permanents(g, scope, node.what)
    references.remember(g, scope, "goaded", creatures)
    for player, oid in itertools.product(players, creatures):
        g.note(f"{player} goads {g.name_of(oid)}", "701.15a")
        context = Context(oid, str(player))
        g.state.floating += (
            Floating(t.Goaded(t.Is(t.This())), context, g.new_stamp(), t.Duration(Until.YOUR_NEXT_TURN)),
        )
    g.touch()


def remember_attack(g: Game) -> None:
    """What was so as attackers were declared stays so for the whole combat. With no attackers, it is forgotten."""
    attackers = g.state.combat.attackers
    if g.may_meet(t.OpponentsAttacked):
        count = len({whom for _, whom, _ in attackers if isinstance(whom, str)})
        _AS_DECLARED[t.OpponentsAttacked].set(g, count)
    if g.may_meet(t.PowerAttackedWith):
        power = total(g.power(creature) for creature, _, _ in attackers) if attackers else 0
        _AS_DECLARED[t.PowerAttackedWith].set(g, power)
    g.touch()


@quantities(t.OpponentsAttacked, t.PowerAttackedWith)
def _as_declared(node: t.Quantity, g: Game, scope: Scope) -> Num:
    return _AS_DECLARED[type(node)].of(g.state) if scope.controller == g.state.active else 0


@effects(t.BecomeRenowned)
def _become_renowned(node: t.BecomeRenowned, g: Game, scope: Scope) -> None:
    for oid in references.permanents(g, scope, node.what):
        g.note(f"{g.name_of(oid)} becomes renowned", "702.112b")
        _RENOWNED.set(g, oid, True)
        if g.may_meet(EventKind.KEYWORD_ACTION):
            happening.announce(g, [Event(EventKind.KEYWORD_ACTION, oid, g.controller(oid), detail="become renowned")])


@statuses("renowned")
def _is_renowned(g: Game, oid: Oid) -> bool:
    return _RENOWNED.of(g.obj(oid))
