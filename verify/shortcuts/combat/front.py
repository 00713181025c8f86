"""A combat that is yet to be decided: who may fight whom, and how far play then goes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from apnap.constraints.combat import Pair
from apnap.game.combat import attacking, banding, blocking, damage_assignment, declaring
from apnap.game.combat.obeying import Problem
from apnap.game.core import aside
from apnap.game.events import preparing
from apnap.game.mechanics.frames import initiative
from apnap.game.query import in_force
from apnap.game.turn import extra_turns
from apnap.model import tree as t
from apnap.model.enums import TurnStep, Until, Zone
from apnap.model.objects import Entity, Oid, Player, index
from apnap.model.state import STEPS, Combat
from apnap.notation.scenario import Step
from apnap.verify.shortcuts.combat.sight import Unforeseeable

if TYPE_CHECKING:
    from apnap.game.game import Game

_MOST_DAMAGE = 100  # a division of more is left to the solver


class Fighter(NamedTuple):
    controller: Player
    strength: int
    lethal: int  # how much more damage is lethal to it
    strikes: tuple[bool, bool]  # whether it deals damage in the first-strike step, and in the regular one
    tramples: bool
    deathtouch: bool
    lifelink: bool
    indestructible: bool
    is_plain: bool  # the above say all about the damage that it deals


class Thrust(NamedTuple):
    """One attack that a creature may make, or is making. `whom` is None if that is no longer there."""

    attacker: Oid
    whom: Entity | None
    defender: Player
    blockers: tuple[Oid, ...]  # those that may block it or, once blocks are declared, those that do
    is_blocked: bool = False  # it is already


class Demand(NamedTuple):
    """One player's declaration must keep the quotas of this problem, and obey so many requirements."""

    player: Player
    problem: Problem
    obeys: int


class Front(NamedTuple):
    thrusts: tuple[Thrust, ...]
    fighters: dict[Oid, Fighter]
    attack: Demand | None  # if the attack is yet to be declared
    blocks: tuple[Demand, ...] | None  # if blocks are yet to be declared, and freely
    steps: tuple[TurnStep, ...]  # those that are yet to begin
    deals_damage: bool

    @property
    def has_two_steps(self) -> bool:
        return self.deals_damage and any(each.strikes[0] for each in self.fighters.values())

    def attacks(self) -> Iterator[Pair]:
        return ((each.attacker, each.whom) for each in self.thrusts if each.whom is not None)

    def clashes(self) -> Iterator[Pair]:
        """Each blocker, with an attacker that it may come to block."""
        return ((blocker, each.attacker) for each in self.thrusts for blocker in each.blockers)


def front(g: Game, play: Sequence[Step]) -> Front:
    """`play` begins with the step in hand, which declares freely or passes through a damage step."""
    state = g.state
    if state.waiting or g.zone(Zone.STACK) or g.setting.dropped or extra_turns.has_phases_to_come(g):
        raise Unforeseeable
    later_block, last = _horizon(state.step, play)
    if _may_change_unprompted(g, last):
        raise Unforeseeable
    steps = STEPS[STEPS.index(state.step) + 1 : STEPS.index(last) + 1]
    attack, blocks = None, None
    if state.step == TurnStep.ATTACKERS:
        attack = _demand(g, attacking.declaration(g, attacking.legal_pairs(g)))
        attacks = [(one, whom, attacking.defending_player(g, whom)) for one, whom in attack.problem.pairs]
        blocks = _blocks_to_come(g, attacks, is_free=later_block) if TurnStep.BLOCKERS in steps else None
    else:
        attacks = list(state.combat.attackers)  # type: ignore[arg-type]
        blocks = _blocks(g) if state.step == TurnStep.BLOCKERS else None
    thrusts = tuple(_thrust(g, *each, blocks) for each in attacks)
    deals_damage = STEPS.index(last) >= STEPS.index(TurnStep.COMBAT_DAMAGE)
    everyone = dict.fromkeys(oid for each in thrusts for oid in (each.attacker, *each.blockers))
    if any(len(blocked) > 1 for _, blocked in state.combat.blockers):
        raise Unforeseeable
    return Front(thrusts, {oid: _fighter(g, oid) for oid in everyone}, attack, blocks, steps, deals_damage)


def _may_change_unprompted(g: Game, last: TurnStep) -> bool:
    """By a rule that no text shows: for battles, prepared permanents and the initiative, or as an effect runs out."""
    if any(g.is_a(oid, "battle") or preparing.is_prepared(g, oid) for oid in aside.present(g)):
        return True
    lasting = {each.duration.until for each in g.state.floating if each.duration}
    runs_out = last == TurnStep.END and not lasting.isdisjoint((Until.NEXT_END_STEP, Until.YOUR_NEXT_END_STEP))
    return runs_out or initiative.HOLDER.of(g.state) is not None


def _horizon(now: TurnStep, play: Sequence[Step]) -> tuple[bool, TurnStep]:
    """Whether a free block follows a free attack, and the step of this turn in which play ends."""
    if play[0].kind not in (now.removesuffix("ers"), "advance"):
        raise Unforeseeable
    last, blocks = now, False
    for step in play[play[0].kind != "advance" :]:
        if step.illegal is not False:
            raise Unforeseeable
        if step.kind == "block" and last == TurnStep.ATTACKERS and not step.pairs:
            last, blocks = TurnStep.BLOCKERS, step.pairs is None
        elif step.kind == "advance" and step.turn is None and _is_ahead(last, TurnStep(step.step or TurnStep.MAIN1)):
            last = TurnStep(step.step or TurnStep.MAIN1)
        elif step.kind not in ("check", "resolve"):
            raise Unforeseeable
    return blocks, last


def _is_ahead(now: TurnStep, step: TurnStep) -> bool:
    """Whether there is a first-strike step depends on who fights, so play must not stop there."""
    return STEPS.index(now) <= STEPS.index(step) <= STEPS.index(TurnStep.END) and step != TurnStep.FIRST_STRIKE_DAMAGE


def _demand(g: Game, declaration: declaring.Declaration) -> Demand:
    problem = declaration.problem
    if problem.tolled:
        raise Unforeseeable
    g.setting.rules_used.update(quota.rule.number for quota in problem.quotas)
    return Demand(declaration.player, problem, declaring.possible(g, declaration))


def _blocks(g: Game) -> tuple[Demand, ...]:
    defenders = dict.fromkeys(player for _, _, player in g.state.combat.attackers if g.in_game(player))
    demands = tuple(_demand(g, blocking.declaration(g, each, blocking.legal_pairs(g, each))) for each in defenders)
    if any(blocking.capacity(g, blocker) != 1 for each in demands for blocker, _ in each.problem.pairs):
        raise Unforeseeable
    return demands


def _blocks_to_come(g: Game, attacks: list[tuple[Oid, Entity, Player]], *, is_free: bool) -> tuple[Demand, ...] | None:
    """As if every creature attacked each player. `onlookers` makes sure that nothing here turns on who does."""
    if blocking.any_requirement(g):
        raise Unforeseeable
    if not is_free:
        return None
    demands: list[Demand] = []
    for defender in dict.fromkeys(player for _, _, player in attacks):
        for oid in aside.of_kind(g, defender, "creature"):
            g.tapped(oid)  # if that is open it is settled in the game itself, and not just in the copy
        attackers = dict.fromkeys((one, player, player) for one, _, player in attacks if player == defender)
        trial = g.fork()
        trial.state.combat = Combat(tuple(attackers), declared=True)
        trial.touch()
        demands += _blocks(trial)
    return tuple(demands)


def _thrust(g: Game, attacker: Oid, whom: Entity | None, defender: Player, blocks: tuple[Demand, ...] | None) -> Thrust:
    whom = whom if g.exists(whom) else None
    if blocks is None:
        blockers = damage_assignment.blockers_of(g, attacker)
        return Thrust(attacker, whom, defender, blockers, attacker in g.state.combat.blocked)
    pairs = [pair for each in blocks if each.player == defender for pair in each.problem.pairs]
    return Thrust(attacker, whom, defender, tuple(blocker for blocker, other in pairs if other == attacker))


def _fighter(g: Game, oid: Oid) -> Fighter:
    strength, lethal = damage_assignment.strength(g, oid), g.toughness(oid) - g.damage(oid)
    if not isinstance(strength, int) or not isinstance(lethal, int) or strength > _MOST_DAMAGE:
        raise Unforeseeable
    costs_more = g.state.step == TurnStep.ATTACKERS and _is_under(g, oid, t.MayExert, t.MayEnlist)
    if costs_more or banding.has_banding(g, oid) or g.is_a(oid, "planeswalker") or g.is_a(oid, "battle"):
        raise Unforeseeable
    first, twice = g.has(oid, "first strike"), g.has(oid, "double strike")
    if g.state.step == TurnStep.COMBAT_DAMAGE:
        strikes = (False, twice or oid not in g.state.combat.struck_first)
    else:
        strikes = (first or twice, twice or not first)
    poisons = any(isinstance(each, t.Toxic) for each in index(g.abilities(oid)).unfolded)
    is_odd = poisons or g.has(oid, "infect") or g.has(oid, "wither")
    is_odd = is_odd or _is_under(g, oid, t.MayAssignAsUnblocked, t.TramplesOverPlaneswalkers)
    keywords = (g.has(oid, each) for each in ("trample", "deathtouch", "lifelink", "indestructible"))
    return Fighter._make((g.controller(oid), max(strength, 0), max(lethal, 0), strikes, *keywords, not is_odd))


def _is_under(g: Game, oid: Oid, *kinds: type[t.CombatRule]) -> bool:
    return any(in_force.in_force(g, kind) and declaring.applying(g, kind, oid) for kind in kinds)
