"""The engine that plans a combat at its first choice, and has the rules play out the plan."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from apnap.constraints.combat import Pairs
from apnap.game.combat import damage_assignment
from apnap.game.core import picking
from apnap.game.core.marks import GameMark
from apnap.game.core.streams import Stream, unique
from apnap.game.shortcuts.fast import Fast
from apnap.model.enums import EventKind, TurnStep
from apnap.model.objects import Entity, Oid, Player
from apnap.notation.scenario import Step
from apnap.verify.claims.questions import Question
from apnap.verify.shortcuts.combat import covering, ways
from apnap.verify.shortcuts.combat.asking import sight_of
from apnap.verify.shortcuts.combat.covering import Plan
from apnap.verify.shortcuts.combat.front import Front, front
from apnap.verify.shortcuts.combat.onlookers import Onlookers
from apnap.verify.shortcuts.combat.sight import Sight, Unforeseeable

if TYPE_CHECKING:
    from apnap.game.game import Game


class _Made(NamedTuple):
    plan: Plan
    may_attack: bool
    defenders: tuple[Player, ...]  # those who have a choice of blocks


class _Outlook(NamedTuple):
    front: Front
    sights: list[Sight]
    twins: dict[Oid, Oid]


# A plan holds the choices of several players. That is fit only for questions about every line, or about some line.
_PLAN = GameMark[_Made | None]("plan for this combat", default=None)


def planning(play: Sequence[Step], questions: Sequence[Question]) -> type[Planning]:
    """The engine for one scenario, of which just these questions will be asked."""
    return type(Planning.__name__, (Planning,), {"play": play, "questions": questions})


class Planning(Fast):
    play: Sequence[Step] = ()
    questions: Sequence[Question] = ()
    few_ways = 60  # a combat with no more is played out, so that an ordinary ruling does not rest on a plan

    def planned_declarations(self, g: Game, kind: EventKind) -> Mapping[Player, Pairs] | None:
        made = _PLAN.of(g.state) or self._plan(g)
        if made is None:
            return None
        if kind == EventKind.ATTACK:
            return {g.state.active: covering.attack_of(made.plan)} if made.may_attack else {}
        attacked = {each.defender for each in made.plan}
        return {player: covering.blocks_of(made.plan, player) for player in made.defenders if player in attacked}

    def planned_shares(self, g: Game) -> Mapping[Oid, Mapping[Entity, int]]:
        made = _PLAN.of(g.state) or (self._plan(g) if _offers_a_division(g) else None)
        is_last = g.state.step == TurnStep.COMBAT_DAMAGE
        if is_last:
            _PLAN.clear(g)
        return {each.attacker: dict(each.shares[is_last]) for each in (made.plan if made else ()) if each.shares}

    def _plan(self, g: Game) -> _Made | None:
        if g.step_of_play is None:
            return None
        outlook = g.explorer.recall(lambda: self._outlook(g, g.step_of_play or 0))
        if outlook is None:
            return None
        defenders = tuple(each.player for each in outlook.front.blocks or () if each.problem.pairs)
        chooser = defenders[0] if defenders and not outlook.front.attack else g.state.active
        plan = g.explorer.recall(lambda: Stream(_plans(g, outlook))).pick(g, chooser)
        made = _Made(plan, bool(outlook.front.thrusts), defenders)
        _PLAN.set(g, made)
        return made

    def _outlook(self, g: Game, index: int) -> _Outlook | None:
        try:
            ahead = front(g, self.play[index:])
            if ways.are_at_most(ahead, self.few_ways):
                return None
            onlookers = Onlookers(g, ahead)
            sights = [onlookers.sight]
            for question in (each for each in self.questions if each.step > index):
                has_moved = any(step.kind == "advance" for step in self.play[index : question.step])
                sights.append(sight_of(g, ahead, onlookers, question.trees, is_after_damage=has_moved))
        except Unforeseeable:
            return None
        blockers = dict.fromkeys(blocker for blocker, _ in ahead.clashes())
        twins = {oid: group[0] for group in picking.classes(g, blockers) for oid in group}
        return _Outlook(ahead, _widest(sights), twins)


def _offers_a_division(g: Game) -> bool:
    blocked = g.state.combat.blocked
    return any(len(damage_assignment.blockers_of(g, each)) + g.has(each, "trample") > 1 for each in blocked)


def _widest(sights: list[Sight]) -> list[Sight]:
    kept: list[Sight] = []
    for sight in sights:
        if not any(each.holds(sight) for each in kept):
            kept = [*(each for each in kept if not sight.holds(each)), sight]
    return kept


def _plans(g: Game, outlook: _Outlook) -> Iterator[Plan]:
    """Each question has its own, so the lines of play add up over the questions where their values would multiply."""
    heed = g.setting.heed_the_clock
    return unique(plan for each in outlook.sights for plan in covering.plans(outlook.front, each, outlook.twins, heed))
