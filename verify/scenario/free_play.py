"""A `free` step: priority goes round, and the players whom the step names do whatever is legal (117)."""

from __future__ import annotations

from collections.abc import Sequence

from apnap.game.core import seating
from apnap.game.game import Game
from apnap.game.turn import extra_turns, flow, legal_actions, priority
from apnap.model.enums import TurnStep, Zone
from apnap.model.errors import Absent
from apnap.model.objects import Player
from apnap.model.state import STEPS
from apnap.model.terms import Num, eq, gt
from apnap.notation.scenario import PLAYER_ACTIONS, Step
from apnap.verify.claims.evaluation import Evaluator
from apnap.verify.results import PRIORITY_RULE
from apnap.verify.scenario.mentions import Mentions

PASS = 0  # the first option of a player who has priority


def players(g: Game, read: Evaluator, step: Step) -> frozenset[Player]:
    mentions = Mentions(g, read, step.place)
    return frozenset(map(mentions.player, step.subjects) if step.subjects else g.players())


def begin(g: Game, read: Evaluator, earlier: Sequence[Step], step: Step) -> None:
    """A player who held priority after their step still has it (117.3c). Otherwise the active player has."""
    g.free = players(g, read, step)
    if step.turn is not None and step.turn_of is None:
        _refuse_a_past_end(g, read, step, read.number(step.turn))
    last = next((each for each in reversed(earlier) if each.kind != "check" and not read.flag(each.illegal)), None)
    is_held = last is not None and last.kind in PLAYER_ACTIONS and read.flag(last.hold)
    priority.give(g, (is_held and g.state.priority) or g.state.active)


def _refuse_a_past_end(g: Game, read: Evaluator, step: Step, turn: Num) -> None:
    if step.step is None:
        if g.branch(gt(g.state.turn, turn)):
            raise Absent(f"turn {turn} is already past", "500.1")
    elif not (_is_the_step(g, step) and g.branch(eq(g.state.turn, turn))) and _is_past(g, read, step):
        raise Absent(f"the {step.step} step of turn {turn} is already past", "500.1")


def next_to_act(g: Game, passes: int) -> tuple[Player, int] | None:
    """Those who are not free pass. Gives the next who is, with the passes so far, or None once all have passed."""
    player = None if flow.NO_PRIORITY.of(g.state) else priority.holder(g)
    while player is not None and passes < len(g.players()):
        if g.is_free(player):
            return player, passes
        player, passes = _pass(g, player), passes + 1
    return None


def _pass(g: Game, player: Player) -> Player:
    following = seating.next_player(g, player)
    g.state.priority, g.state.passes = following, g.state.passes + 1
    return following


def acts(g: Game, player: Player) -> bool:
    """Whether the player, who has priority, takes an action and does not pass."""
    options = [None, *g.explorer.recall(lambda: legal_actions.open_to(g, player))]
    action = g.choose(player, "what to do", PRIORITY_RULE, options, lambda it: it.in_words(g) if it else "pass")
    if action is None:
        _pass(g, player)
        return False
    priority.give(g, player)
    legal_actions.take(g, player, action)
    with flow.stopping_in_cleanup(g):
        flow.settle(g)
    return True


def go_on(g: Game) -> None:
    """All have passed (117.4)."""
    with flow.stopping_in_cleanup(g):
        if g.zone(Zone.STACK):
            flow.resolve_top(g)
        else:
            flow.next_step(g)
        flow.settle(g)


def has_ended(g: Game, read: Evaluator, step: Step) -> bool:
    """Asked whenever a player is about to get priority anew, and in a cleanup step in which nobody gets it."""
    if step.or_when and g.branch(read.truth(step.or_when)):
        return True
    if step.until and step.turn is not None and g.branch(gt(read.number(step.turn), g.state.turn)):
        return False
    if step.turn_of is not None:
        return g.state.active == read.player(step.turn_of)
    if step.until == "end_of_turn":
        return flow.NO_PRIORITY.of(g.state)
    if step.until == "never" or g.zone(Zone.STACK):
        return False
    if step.until == "resolved":
        return not flow.NO_PRIORITY.of(g.state)  # as after a spell that ends the turn
    if step.turn is None:
        return _is_the_step(g, step)
    # Where that turn has no such step, play stops in the one that comes in its place.
    return _is_past(g, read, step) or (_is_the_step(g, step) and g.branch(eq(g.state.turn, read.number(step.turn))))


def _is_the_step(g: Game, step: Step) -> bool:
    if step.step == TurnStep.FIRST_STRIKE_DAMAGE and g.state.step == TurnStep.COMBAT_DAMAGE:
        return not g.state.combat.struck_first
    return g.state.step == step.step


def _is_past(g: Game, read: Evaluator, step: Step) -> bool:
    assert step.turn is not None and step.step is not None
    turn, now = read.number(step.turn), TurnStep.END_COMBAT if extra_turns.is_an_added_upkeep(g) else g.state.step
    is_later = STEPS.index(now) > STEPS.index(TurnStep(step.step))
    return g.branch(gt(g.state.turn, turn)) or (is_later and g.branch(eq(g.state.turn, turn)))
