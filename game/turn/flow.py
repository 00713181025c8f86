"""The course of a game: getting to priority (117.5), and the steps of a turn (500-514)."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from apnap.game.combat import attacking, blocking, damage_assignment, removal
from apnap.game.core import aside, phased_out, picking
from apnap.game.core.marks import GameMark
from apnap.game.costs import mana_pools
from apnap.game.effects import cards
from apnap.game.events import durations, happening, moving, turn_durations
from apnap.game.mechanics import day_and_night, phasing, text_changes
from apnap.game.query import earlier, in_force
from apnap.game.stack import permissions, resolving, stacking
from apnap.game.turn import at_once, extra_turns, priority, state_based, untapping
from apnap.game.turn.step_names import step_name
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep, Until, Zone
from apnap.model.errors import Undecided
from apnap.model.events import Event
from apnap.model.objects import Oid
from apnap.model.state import STEPS
from apnap.model.terms import and_, eq

if TYPE_CHECKING:
    from apnap.game.game import Game


MOST_ROUNDS = 200
NO_PRIORITY = GameMark[bool]("in a cleanup step in which nothing has happened", default=False)  # 514.3
_STOPS_IN_CLEANUP = GameMark[bool]("play is to stop in the cleanup step", default=False)


def settle(g: Game) -> None:
    """State-based actions and triggered abilities, until a player gets priority (117.5)."""
    for _ in range(MOST_ROUNDS):
        g.pinned.clear()
        if g.state.over:
            return
        durations.end_lapsed_effects(g)
        at_once.review(g)
        if g.setting.claimants:
            permissions.show_top_cards(g)
        if state_based.check(g):
            continue
        if extra_turns.ENDED.of(g.state):
            _skip_to_cleanup(g)
            continue
        if not g.state.waiting:
            priority.give(g, g.state.priority or g.state.active)  # 117.3a-c
            return
        stacking.put_on_stack(g)
    raise Undecided(f"state-based actions and triggers did not settle within the limit of {MOST_ROUNDS} rounds")


def resolve_top(g: Game) -> None:
    priority.pass_all(g)
    resolving.resolve_top(g)


def _skip_to_cleanup(g: Game) -> None:
    """724.1d."""
    extra_turns.ENDED.clear(g)
    _end_step(g)
    removal.end(g)
    _end_until(g, Until.END_OF_COMBAT)
    g.state.step = TurnStep.END
    next_step(g)


def upcoming_step(g: Game) -> TurnStep:
    """The next step in which players get priority, unless an effect skips it or something triggers in cleanup."""
    step = g.state.step
    if step in (TurnStep.END, TurnStep.CLEANUP):
        return TurnStep.UPKEEP
    if added := extra_turns.next_phase(g):
        return added
    if step == TurnStep.ATTACKERS and not g.state.combat.declared:
        return TurnStep.END_COMBAT  # 508.8
    if step == TurnStep.BLOCKERS and not damage_assignment.has_first_strike_step(g):
        return TurnStep.COMBAT_DAMAGE
    return STEPS[STEPS.index(step) + 1]


def _end_until(g: Game, until: Until) -> None:
    durations.end_effects(g, lambda each: each.duration is not None and each.duration.until == until)


def _end_step(g: Game) -> None:
    mana_pools.empty(g)
    if g.state.step == TurnStep.UPKEEP:
        extra_turns.end_upkeep(g)
    if g.state.step == TurnStep.DRAW:
        active = g.state.active
        cards.DREW_THIS_STEP.clear(g, active)
    if g.state.step == TurnStep.END_COMBAT:
        removal.end(g)
        _end_until(g, Until.END_OF_COMBAT)


def _begin(g: Game, step: TurnStep) -> bool:
    """Whether the step takes place. Abilities that trigger as it begins then wait for `settle`."""
    g.state.step = step
    g.touch_only(("step",))
    if not happening.happen(
        g, [Event(EventKind.STEP, player=g.state.active, detail=step, tags=extra_turns.step_tags(g))]
    ):
        return False
    if step != TurnStep.CLEANUP:
        _announce(g, step)
    for action in g.semantics.step_actions:
        action(g)
    return True


def _announce(g: Game, step: TurnStep) -> None:
    """In free play no step of the scenario says when something happens, so the story does."""
    if g.free:
        g.note(f"the {step_name(step)} begins", "500.1")


def _keeps_damage(g: Game, oid: Oid) -> bool:
    rules = in_force.in_force(g, t.KeepsDamage)
    return any(g.branch(g.fits(oid, each.effect.permanents, each.scope)) for each in rules)


def _clean_up(g: Game) -> bool:
    """Whether anything happened that gives players priority (514.3a)."""
    g.state.step = TurnStep.CLEANUP
    _announce(g, TurnStep.CLEANUP)
    active = g.state.active
    hand = g.zone(Zone.HAND, active)
    most = extra_turns.maximum_hand_size(g, active) if hand else None
    if most is not None and (excess := len(hand) - most) > 0:
        chosen = picking.choose_some(g, active, "what to discard", "514.1", hand, excess, excess)
        happening.happen(g, [moving.move(g, oid, Zone.GRAVEYARD, "discard") for oid in chosen])
    for oid in aside.present(g):
        damage = g.obj(oid).damage
        if (not isinstance(damage, int) or damage) and not _keeps_damage(g, oid):
            g.update(oid, damage=0)
    phasing.clean_up(g)
    text_changes.end_turn(g)
    _end_until(g, Until.END_OF_TURN)
    durations.end_effects(g, lambda each: each.next_turn_begun)
    _begin(g, TurnStep.CLEANUP)
    acted = not g.state.over and state_based.check(g)
    return acted or bool(g.state.waiting)


def _pass_the_turn(g: Game) -> None:
    state = g.state
    mana_pools.empty(g)
    spells = day_and_night.close_the_count(g)
    previous = state.active
    state.active, gone = extra_turns.next_turn(g)
    state.turn += 1
    earlier.close_the_history(g, previous)
    active = state.active
    g.note(f"turn {state.turn} begins, for {active}", "500.1")
    turn_durations.as_a_turn_begins(g, gone)
    for player, side in state.sides.items():
        if side.lands_played:
            g.update_side(player, lands_played=0)
    for oid in (oid for zone in aside.zones(state).values() for oid in zone if state.objects[oid].uses):
        g.update(oid, uses=())
    g.state.step = TurnStep.UNTAP
    g.touch()
    at_once.review(g)
    _stop_being_sick(g)
    phasing.pass_over(g, gone)
    if _begin(g, TurnStep.UNTAP):
        phasing.at_untap(g)
        day_and_night.check_time(g, spells)
        untapping.untap(g)


def _stop_being_sick(g: Game) -> None:
    for oid in phased_out.all_permanents(g, g.state.active):  # phasing is no break in control (702.26d)
        if g.branch(phased_out.as_it_is(g, oid).sick):
            extra_turns.stop_being_sick(g, oid)


@contextmanager
def stopping_in_cleanup(g: Game) -> Iterator[None]:
    """Within this, a turn does not end after a cleanup step, even if nobody gets priority in it."""
    _STOPS_IN_CLEANUP.set(g, True)
    yield
    _STOPS_IN_CLEANUP.clear(g)
    if g.zone(Zone.STACK):
        NO_PRIORITY.clear(g)


def next_step(g: Game, attacks: Any = None, blocks: Any = None) -> None:
    """Ends this step, whose stack must be empty, and begins the next with its turn-based actions."""
    priority.pass_all(g)
    _end_step(g)
    _go_on(g, attacks, blocks)


def _go_on(g: Game, attacks: Any, blocks: Any) -> None:
    if g.state.step in (TurnStep.END, TurnStep.CLEANUP):
        if NO_PRIORITY.of(g.state):
            NO_PRIORITY.clear(g)
        elif _clean_up(g) or g.state.over:
            return
        elif _STOPS_IN_CLEANUP.of(g.state):
            NO_PRIORITY.set(g, True)
            return
        _pass_the_turn(g)
    step = TurnStep.UPKEEP if g.state.step == TurnStep.UNTAP else upcoming_step(g)
    extra_turns.leave_step(g)
    is_skipped = step == TurnStep.DRAW and g.branch(and_(eq(g.state.turn, 1), eq(g.state.player_count, 2)))  # 103.8a
    if not is_skipped and _begin(g, step):
        _turn_based_action(g, step, attacks, blocks)
    elif not g.state.over:
        g.state.step = TurnStep.END_COMBAT if step == TurnStep.BEGIN_COMBAT else step
        _go_on(g, attacks, blocks)


def _turn_based_action(g: Game, step: TurnStep, attacks: Any, blocks: Any) -> None:
    if step == TurnStep.DRAW and g.in_game(g.state.active):
        cards.draw(g, None, g.state.active, 1)
    elif step == TurnStep.ATTACKERS:
        attacking.declare_attackers(g, attacks)
    elif step == TurnStep.BLOCKERS:
        blocking.declare_blockers(g, blocks)
    elif step in (TurnStep.FIRST_STRIKE_DAMAGE, TurnStep.COMBAT_DAMAGE):
        damage_assignment.deal_damage(g, step == TurnStep.FIRST_STRIKE_DAMAGE)
