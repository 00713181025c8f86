"""Extra and skipped turns and phases (500.7, 500.8, 614.10), and the maximum hand size (402.2)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core import phased_out, seating
from apnap.game.core.interpreter import Scope, conditions, effects, fits, natural, performers, statuses
from apnap.game.core.marks import GameMark, ObjectMark
from apnap.game.events import happening, moving
from apnap.game.mechanics import phasing
from apnap.game.query import in_force, references
from apnap.game.turn import turns_so_far
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep, Until, Zone
from apnap.model.errors import Undecided, Unsupported
from apnap.model.events import Event
from apnap.model.node import Node
from apnap.model.objects import Context, Oid, Player
from apnap.model.state import DelayedTrigger, Floating

if TYPE_CHECKING:
    from apnap.game.game import Game

HAND_SIZE = 7
MOST_SKIPPED = 100
ENDED = GameMark[bool]("the turn is ended", default=False)
# Whose they are, with their delayed abilities; the next first.
_EXTRA_TURNS = GameMark[tuple[tuple[Player, tuple[DelayedTrigger, ...]], ...]]("extra turns", default=())
# Whose it was, while an extra turn is being taken.
_REGULAR = GameMark[Player | None]("latest regular turn", default=None)
# The step that begins each, where they are not the usual ones.
_PHASES = GameMark[tuple[TurnStep, ...]]("phases to come", default=())
_LATER_MAIN = GameMark[bool]("the second main phase is over", default=False)
_LATER_COMBAT = GameMark[bool]("the first combat phase is over", default=False)
_NEW = ObjectMark[bool]("new at its controller's upkeep", default=False)
_EARLY = ObjectMark[bool]("changed control in its new controller's untap step", default=False)
_FIRST_STEP = {"combat": TurnStep.BEGIN_COMBAT, "main": TurnStep.MAIN2}
_COMBAT = (
    TurnStep.BEGIN_COMBAT,
    TurnStep.ATTACKERS,
    TurnStep.BLOCKERS,
    TurnStep.FIRST_STRIKE_DAMAGE,
    TurnStep.COMBAT_DAMAGE,
    TurnStep.END_COMBAT,
)
_USUAL_PHASES = {
    TurnStep.MAIN1: (TurnStep.BEGIN_COMBAT, TurnStep.MAIN2, TurnStep.END),
    TurnStep.MAIN2: (TurnStep.END,),
    **dict.fromkeys(_COMBAT, (TurnStep.MAIN2, TurnStep.END)),
}


# Turns


@effects(t.ExtraTurn)
def _extra_turn(node: t.ExtraTurn, g: Game, scope: Scope) -> None:
    for player in references.actors(g, scope, node.who):
        g.note(f"{player} will take an extra turn", "500.7")
        count = g.concrete(natural(g, scope, node.count))
        context, lasts = Context(scope.source, scope.controller), t.Duration(Until.END_OF_TURN)
        delayed = (DelayedTrigger(node.during, context, lasts),) if isinstance(node.during, t.Triggered) else ()
        _EXTRA_TURNS.set(g, ((player, delayed),) * count + _EXTRA_TURNS.of(g.state))


def add_turns(g: Game, players: list[Player]) -> None:
    """After this turn."""
    if players:
        _EXTRA_TURNS.set(g, (*((player, ()) for player in players), *_EXTRA_TURNS.of(g.state)))


@effects(t.SkipNext)
def _skip_next(node: t.SkipNext, g: Game, scope: Scope) -> None:
    kind, step = (EventKind.TURN, None) if node.what == "turn" else (EventKind.STEP, node.what)
    skip = t.Replace(t.When(kind, player=t.Is(t.You()), detail=step), t.Skip(), once=True)
    for player in references.players(g, scope, node.who):
        g.state.floating += (Floating(skip, Context(None, player, notes=(("name", "a skip"),)), g.new_stamp()),)
        g.touch()


@performers(EventKind.TURN)
def _begin_turn(g: Game, events: list[Event]) -> list[Event]:
    return events


def next_turn(g: Game) -> tuple[Player, list[Player]]:
    """Who takes the next turn, and those who have left and whose turns would have come first (800.4m)."""
    regular = _REGULAR.of(g.state) or g.state.active
    passed: list[Player] = []
    _PHASES.clear(g)
    _LATER_MAIN.clear(g)
    _LATER_COMBAT.clear(g)
    for skipped in range(MOST_SKIPPED):
        extra = _EXTRA_TURNS.of(g.state)
        if extra:
            player, delayed = extra[0]
            _EXTRA_TURNS.set(g, extra[1:])
        else:
            player, delayed = seating.next_player(g, regular), ()
            passed += seating.passed_over(g, regular, player)
            regular = player
        if not g.in_game(player):
            passed.append(player)
        elif (
            happening.happen(g, [Event(EventKind.TURN, player=player, tags=("extra",) if extra else ())])
            or g.state.over
        ):
            _REGULAR.set(g, None if regular == player else regular)
            turns_so_far.note_turn(g, is_extra=bool(extra), after_a_gap=bool(skipped))
            g.state.delayed += delayed
            return player, passed
    raise Undecided(f"more than {MOST_SKIPPED} turns in a row are skipped")


@effects(t.EndTurn)
def _end_turn(node: t.EndTurn, g: Game, scope: Scope) -> None:
    """724.1a and 724.1b. The rest follows before anyone gets priority."""
    g.note("the turn is ended", "724.1")
    g.state.waiting = ()
    stacked = [moving.move(g, oid, Zone.EXILE if g.obj(oid).card else Zone.GONE) for oid in g.zone(Zone.STACK)]
    happening.happen(g, stacked)
    ENDED.set(g, True)


# Phases


@effects(t.ExtraPhases)
def _extra_phases(node: t.ExtraPhases, g: Game, scope: Scope) -> None:
    if not node.after_main or g.state.step in (TurnStep.MAIN1, TurnStep.MAIN2):
        _add_phases(g, [_FIRST_STEP[phase] for phase in node.phases])


@effects(t.ExtraUpkeeps)
def _extra_upkeeps(node: t.ExtraUpkeeps, g: Game, scope: Scope) -> None:
    if scope.controller == g.state.active and (count := g.concrete(natural(g, scope, node.count))):
        _add_phases(g, [TurnStep.UPKEEP] * count)


def _refuse_what_expects_one_upkeep(g: Game) -> None:
    """The trees do not tell the next upkeep from the next turn's, nor when a permanent's last upkeep began."""
    waits = any(when.detail == TurnStep.UPKEEP for each in g.state.delayed for when in each.ability.when)
    if waits or t.Status("new_to_its_controller") in g.vocabulary.nodes:
        raise Unsupported("an additional upkeep is not modelled with echo, or with an ability that waits for an upkeep")


def _add_phases(g: Game, first_steps: list[TurnStep]) -> None:
    step = g.state.step
    if step not in _USUAL_PHASES:
        raise Unsupported("adding a phase after the beginning or the ending phase is not modelled (500.8)")
    g.note("phases are added to the turn", "500.8")
    _PHASES.set(g, (*first_steps, *(_PHASES.of(g.state) or _USUAL_PHASES[step])))


def has_phases_to_come(g: Game) -> bool:
    return bool(_PHASES.of(g.state))


def next_phase(g: Game) -> TurnStep | None:
    """The step that comes next, if this one ends a phase and the turn has extra phases."""
    phases = _PHASES.of(g.state)
    return (
        phases[0]
        if phases and g.state.step in (TurnStep.UPKEEP, TurnStep.MAIN1, TurnStep.END_COMBAT, TurnStep.MAIN2)
        else None
    )


def step_tags(g: Game) -> tuple[str, ...]:
    """Only the first main phase after combat is the second main phase (505.1b)."""
    return ("after_the_second",) if g.state.step == TurnStep.MAIN2 and _LATER_MAIN.of(g.state) else ()


def leave_step(g: Game) -> None:
    if following := next_phase(g):
        if following == TurnStep.UPKEEP:
            _refuse_what_expects_one_upkeep(g)
        _LATER_COMBAT.set(g, _LATER_COMBAT.of(g.state) or g.state.step in (TurnStep.END_COMBAT, TurnStep.MAIN2))
        _LATER_MAIN.set(g, _LATER_MAIN.of(g.state) or g.state.step == TurnStep.MAIN2)
        _PHASES.set(g, _PHASES.of(g.state)[1:])


def is_an_added_upkeep(g: Game) -> bool:
    return g.state.step == TurnStep.UPKEEP and bool(_PHASES.of(g.state))


@conditions(t.FirstCombatIsOver)
def _first_combat_is_over(node: t.FirstCombatIsOver, g: Game, scope: Scope) -> bool:
    return g.state.step in (TurnStep.MAIN2, TurnStep.END, TurnStep.CLEANUP) or bool(_LATER_COMBAT.of(g.state))


@conditions(t.InFirstCombat)
def _in_first_combat(node: t.InFirstCombat, g: Game, scope: Scope) -> bool:
    if g.state.step not in _COMBAT:
        return False
    is_later = _LATER_COMBAT.of(g.state)
    if is_later and any(map(_skips_combat, g.vocabulary.nodes)):
        raise Unsupported("which combat phase is the first is not modelled where one can be skipped (500.11)")
    return not is_later


def _skips_combat(node: Node) -> bool:
    match node:
        case t.SkipNext(what=TurnStep.BEGIN_COMBAT) | t.Replace(when=t.When(detail=TurnStep.BEGIN_COMBAT)):
            return True
    return False


# Permanents that came under a player's control since their last upkeep began (702.30a)


@statuses("new_to_its_controller")
def _is_new(g: Game, oid: Oid) -> bool:
    return g.obj(oid).sick or _NEW.of(g.obj(oid))


def stop_being_sick(g: Game, oid: Oid) -> None:
    if _EARLY.of(phased_out.as_it_is(g, oid)):
        phasing.set_flag(g, oid, _EARLY, False)
    elif g.may_meet(t.Status("new_to_its_controller")):
        phasing.set_flag(g, oid, _NEW, True)
    phased_out.amend(g, oid, sick=False)


def notice_early_arrivals(g: Game, done: list[Event]) -> None:
    """What a player gains in their untap step is summoning sick until their next turn, but new only at this upkeep."""
    for event in done:
        if event.kind == EventKind.GAIN_CONTROL and isinstance(oid := event.subject, Oid) and g.exists(oid):
            asked = g.may_meet(t.Status("new_to_its_controller"))
            early = asked and (g.state.step, g.state.active) == (TurnStep.UNTAP, event.player)
            if early or _EARLY.of(g.obj(oid)):
                _EARLY.set(g, oid, early)
                _NEW.set(g, oid, early)


def end_upkeep(g: Game) -> None:
    for oid in phased_out.all_permanents(g):
        if _NEW.of(phased_out.as_it_is(g, oid)) and g.controls(g.state.active, oid):
            phasing.set_flag(g, oid, _NEW, False)


def maximum_hand_size(g: Game, player: Player) -> int | None:
    rules = [
        each.effect
        for each in in_force.in_force(g, t.HandSize)
        if g.branch(fits(g, each.scope, player, each.effect.who))
    ]
    sizes = {rule.size for rule in rules if rule.size is not None}
    unlimited = g.forbidden(Event(EventKind.DISCARD_TO_HAND_SIZE, player=player))
    if sizes and (len(sizes) > 1 or unlimited or any(rule.by for rule in rules)):
        raise Unsupported("effects on one maximum hand size whose order matters are not modelled (613.11)")
    return None if unlimited else max(0, min(sizes, default=HAND_SIZE) + sum(rule.by for rule in rules))


@statuses("controlled_since_the_turn_began")
def _is_settled(g: Game, oid: Oid) -> bool:
    """Of a permanent of the active player."""
    return not g.sick(oid)
