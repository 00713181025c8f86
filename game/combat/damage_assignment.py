"""Assigning and dealing combat damage (510). Damage is divided freely: blockers have no order."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from apnap.constraints.combat import Share, lethal_before_trample, loyalty_before_trample
from apnap.game.combat import declaring
from apnap.game.combat.banding import has_banding
from apnap.game.core import offers, seating
from apnap.game.events import happening
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.errors import DeadEnd, Stuck, Unsupported
from apnap.model.events import Event
from apnap.model.objects import Entity, Oid, Player
from apnap.model.terms import Num, Truth, and_, ge, le, same

if TYPE_CHECKING:
    from apnap.game.game import Game


def fighters(g: Game) -> list[Oid]:
    combat = g.state.combat
    return [each[0] for each in combat.attackers] + [each[0] for each in combat.blockers]


def _strikes_first(g: Game, creature: Oid) -> bool:
    return g.has(creature, "first strike") or g.has(creature, "double strike")


def has_first_strike_step(g: Game) -> bool:
    return any(_strikes_first(g, creature) for creature in fighters(g))


def _strikers(g: Game, first_strike_step: bool) -> list[Oid]:
    """Those that assign damage in this step (510.4)."""
    if not first_strike_step:
        done = g.state.combat.struck_first
        return [creature for creature in fighters(g) if creature not in done or g.has(creature, "double strike")]
    first = [creature for creature in fighters(g) if _strikes_first(g, creature)]
    g.state.combat = g.state.combat._replace(struck_first=tuple(first))
    g.touch()
    g.setting.rules_used.add("510.4")
    return first


def strength(g: Game, creature: Oid) -> Num:
    if declaring.applying(g, t.AssignsNothing, creature):
        return 0
    return g.toughness(creature) if declaring.applying(g, t.AssignsToughness, creature) else g.power(creature)


def blockers_of(g: Game, attacker: Oid) -> tuple[Oid, ...]:
    return tuple(blocker for blocker, blocked in g.state.combat.blockers if attacker in blocked)


def _is_a_part(whole: Num, part: Num) -> Truth:
    return and_(ge(part, 0), le(part, whole))


def _divide(
    g: Game,
    creature: Oid,
    recipients: list[Entity],
    rule: str,
    divider: Player | None = None,
    planned: Mapping[Entity, int] | None = None,
) -> list[Share]:
    left, shares = strength(g, creature), []
    player = divider or g.controller(creature)
    if planned and len(recipients) > 1 and not same(left, sum(planned[each] for each in recipients)):
        raise Stuck(f"the damage of {g.name_of(creature)} cannot be divided as was planned")
    for recipient in recipients[:-1]:
        name = f"damage from {g.name_of(creature)} to {g.name_of(recipient)}"
        if g.free:
            offers.tell(g, offers.Division(creature, recipient))
        share = planned[recipient] if planned else g.fresh(player, name, partial(_is_a_part, left))
        shares.append(Share(creature, recipient, share))
        left = left - share
    shares += [Share(creature, recipient, left) for recipient in recipients[-1:]]
    if len(shares) > 1:
        parts = ", ".join(f"{share.amount} to {g.name_of(share.recipient)}" for share in shares)
        g.note(f"{player} divides the combat damage of {g.name_of(creature)}: {parts}", rule, player)
    return shares


def _slips_past(g: Game, attacker: Oid) -> bool:
    question = f"have {g.name_of(attacker)} assign its damage as though it were not blocked"
    may = declaring.applying(g, t.MayAssignAsUnblocked, attacker)
    return bool(may) and g.agrees(g.controller(attacker), question, "510.1c")


def _in_reach(g: Game, attacker: Oid, whom: Entity | None, defender: Player) -> list[Entity]:
    """What it can assign damage to apart from its blockers (510.1b, 702.19c-f, 800.4e)."""
    goes_over = not isinstance(whom, str) and declaring.applying(g, t.TramplesOverPlaneswalkers, attacker)
    return [each for each in (whom, defender if goes_over else None) if each is not None and g.exists(each)]


def _tramples(g: Game, attacker: Oid) -> bool:
    if not g.has(attacker, "trample"):
        if declaring.applying(g, t.TramplesOverPlaneswalkers, attacker):
            raise Unsupported("a blocked creature that tramples only over planeswalkers is not modelled (702.19c)")
        return False
    if any(has_banding(g, blocker) for blocker in blockers_of(g, attacker)):
        raise Unsupported("trample against a blocker with banding is not modelled (702.22j)")
    return True


def _assign_attackers(g: Game, strikers: list[Oid], plan: Mapping[Oid, Mapping[Entity, int]]) -> list[Share]:
    waiting = [each for each in g.state.combat.attackers if each[0] in strikers]
    shares: list[Share] = []
    unchecked: list[Share] = []
    passed: list[tuple[Share, Entity]] = []
    while waiting:
        attacker, whom, defender = waiting.pop(0)
        beyond, blockers = _in_reach(g, attacker, whom, defender), blockers_of(g, attacker)
        if attacker not in g.state.combat.blocked or _slips_past(g, attacker):
            shares += _divide(g, attacker, beyond, "510.1b")
        elif beyond and _tramples(g, attacker):
            shares += _divide(g, attacker, [*blockers, *beyond], "702.19b", planned=plan.get(attacker))
            unchecked += shares[-len(beyond) :]
        elif any(has_banding(g, blocker) for blocker in blockers):
            shares += _divide(g, attacker, list(blockers), "702.22j", defender)
        else:
            shares += _divide(g, attacker, list(blockers), "510.1c", planned=plan.get(attacker))
        if len(beyond) > 1 and shares and shares[-1][:2] == (attacker, defender):
            passed.append((shares[-1], beyond[0]))
        # It is the whole assignment that must be legal (510.1e), so a trampler waits for all who share its blockers.
        contested = {blocker for other, _, _ in waiting for blocker in blockers_of(g, other)}
        for over in [over for over in unchecked if contested.isdisjoint(blockers_of(g, over.source))]:
            unchecked = [each for each in unchecked if each is not over]
            if not g.allows(lethal_before_trample(over, blockers_of(g, over.source), tuple(shares))):
                raise Stuck("damage cannot trample over as was planned") if over.source in plan else DeadEnd
    if not all(g.allows(loyalty_before_trample(over, Oid(walker), tuple(shares))) for over, walker in passed):
        raise DeadEnd
    return shares


def _assign_blockers(g: Game, strikers: list[Oid]) -> list[Share]:
    blockers = [each for each in g.state.combat.blockers if each[0] in strikers]
    dividing = [g.controller(blocker) for blocker, blocked in blockers if len(blocked) > 1]
    order = {player: place for place, player in enumerate(seating.in_turn_order(g, dividing, "assign damage"))}
    blockers.sort(key=lambda each: order.get(g.controller(each[0]), -1))  # 802.5
    shares = []
    for blocker, blocked in blockers:
        if any(has_banding(g, attacker) for attacker in blocked):
            shares += _divide(g, blocker, list(blocked), "702.22k", g.state.active)
        else:
            shares += _divide(g, blocker, list(blocked), "510.1d")
    return shares


def deal_damage(g: Game, first_strike_step: bool) -> None:
    plan = g.engine.planned_shares(g)
    strikers = [creature for creature in _strikers(g, first_strike_step) if g.positive(strength(g, creature))]
    shares = [*_assign_attackers(g, strikers, plan), *_assign_blockers(g, strikers)]
    events = [
        Event(EventKind.DAMAGE, subject=share.recipient, source=share.source, amount=share.amount, tags=("combat",))
        for share in shares
        if g.positive(share.amount)
    ]
    if events:
        g.setting.rules_used.add("510.2")
        happening.happen(g, events)
