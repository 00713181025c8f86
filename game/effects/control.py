"""The order and choice of instructions."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game import payment, references, seating, symmetry, trial
from apnap.game.interpreter import Scope, effects, holds, run
from apnap.model import tree as t
from apnap.model import types
from apnap.model.english import describe
from apnap.model.errors import DeadEnd, Illegal, Unsupported
from apnap.model.events import Event
from apnap.model.mana import BASIC_LAND_TYPES, COLORS
from apnap.model.objects import Entity, Oid, with_entry
from apnap.model.state import DelayedTrigger

if TYPE_CHECKING:
    from apnap.game.game import Game


@effects(t.Steps)
def _steps(node: t.Steps, g: Game, scope: Scope) -> None:
    for step in node.steps:
        run(g, scope, step)


@effects(t.If)
def _if(node: t.If, g: Game, scope: Scope) -> None:
    run(g, scope, node.then if holds(g, scope, node.condition) else node.otherwise)


def in_full(g: Game, scope: Scope, effect: t.Effect) -> bool:
    """Follows the instruction as far as it can be followed, and says whether that was all the way."""
    before = scope.shortfalls
    run(g, scope, effect)
    complete, scope.shortfalls = scope.shortfalls == before, before
    return complete


def _follow_up(g: Game, scope: Scope, effect: t.Effect | None) -> None:
    """What comes of a choice is no part of whether an enclosing instruction was followed in full."""
    if effect is not None:
        in_full(g, scope, effect)


@effects(t.May)
def _may(node: t.May, g: Game, scope: Scope) -> None:
    if not any(map(g.exists, references.named(g, scope, node.who))) and not isinstance(node.who, t.Each):
        _follow_up(g, scope, node.otherwise)
    for player in references.actors(g, scope, node.who):
        if not g.agrees(player, describe(node.action), "608.2d"):
            _follow_up(g, scope, node.otherwise)
            continue
        # Where nothing hangs on it, the first instruction is the option and the rest go as far as they can.
        is_cost = node.then is not None or node.otherwise is not None
        first, *rest = node.action.steps if isinstance(node.action, t.Steps) and not is_cost else (node.action,)
        if not in_full(g, scope, first):
            raise DeadEnd
        for effect in (*rest, node.then):
            _follow_up(g, scope, effect)


@effects(t.Attempt)
def _attempt(node: t.Attempt, g: Game, scope: Scope) -> None:
    _follow_up(g, scope, node.then if in_full(g, scope, node.action) else node.otherwise)


@effects(t.MayPay)
def _may_pay(node: t.MayPay, g: Game, scope: Scope) -> None:
    if not any(map(g.exists, references.named(g, scope, node.who))) and not isinstance(node.who, t.Each):
        _follow_up(g, scope, node.otherwise)  # 800.4f
    for player in references.actors(g, scope, node.who):
        if not g.agrees(player, "pay " + ", ".join(map(describe, node.costs)), "118.12"):
            _follow_up(g, scope, node.otherwise)
            continue
        # The cost is read by the player who pays it.
        controller, scope.controller = scope.controller, player
        try:
            if not g.positive(scope.x) and payment.has_x(node.costs) and _defines_x(g, scope):
                payment.announce_x(g, scope, node.costs, None, lambda game, s: payment.pay(game, s, node.costs))
            payment.pay(g, scope, node.costs)
        except Illegal as error:
            raise DeadEnd from error
        finally:
            scope.controller = controller
        _follow_up(g, scope, node.then)


def _defines_x(g: Game, scope: Scope) -> bool:
    """Whether "pay {X}" is where X gets its value, because the spell or ability had none to announce (107.3f)."""
    stack = g.state.zones["stack"]
    if not stack:
        return True
    obj = g.obj(stack[-1])
    if isinstance(obj.ability, t.Activated):
        return not payment.has_x(obj.ability.costs)
    return "X" not in (g.chars(scope.source).cost or ()) if scope.source else True


@effects(t.Modal)
def _modal(node: t.Modal, g: Game, scope: Scope) -> None:
    for mode in scope.modes:
        run(g, scope, node.modes[mode])


@effects(t.OneOf)
def _one_of(node: t.OneOf, g: Game, scope: Scope) -> None:
    def is_possible(option: t.Effect) -> bool:
        return any(trial.lines(g, lambda game: in_full(game, scope.copy(), option)))

    for player in references.actors(g, scope, node.who):
        possible = [option for option in node.options if is_possible(option)]  # 608.2d
        run(g, scope, g.choose(player, "what to do", "608.2d", possible or node.options, describe))


@effects(t.ForEach)
def _for_each(node: t.ForEach, g: Game, scope: Scope) -> None:
    found = references.read(g, scope, node.of)
    g.pinned.update(found)
    players = seating.in_turn_order(g, [each for each in found if isinstance(each, str)])
    ordered: list[Entity] = [*players, *(each for each in found if isinstance(each, Oid))]
    for entity in ordered:
        with scope.naming("each", entity):
            run(g, scope, node.effect)


@effects(t.FlipCoin)
def _flip(node: t.FlipCoin, g: Game, scope: Scope) -> None:
    won = g.choose("chance", f"the coin flip of {scope.controller}", "705.2", ("won", "lost")) == "won"
    run(g, scope, node.win if won else node.lose)


def _creature_types(g: Game) -> list[str]:
    """Those that some card of the scenario or some claim mentions, and one to stand for all the rest."""
    if not g.setting.reduce:
        return sorted(types.CREATURE_TYPES)
    named = set(g.setting.words)
    for node in g.vocabulary.nodes:
        for value in node.values:
            named.update(word for word in (value if isinstance(value, tuple) else (value,)) if isinstance(word, str))
    named.update(value for oid in g.state.zones["battlefield"] for _, value in g.obj(oid).chosen)
    return [*sorted(named & types.CREATURE_TYPES), min(types.CREATURE_TYPES - named)]


def _names(g: Game) -> list[str]:
    faces = sorted({node.name for node in g.vocabulary.nodes if isinstance(node, t.Face | t.Named) and node.name})
    return [*faces, "a card that is not in this game"]


@effects(t.Choose)
def _choose(node: t.Choose, g: Game, scope: Scope) -> None:
    player, what = scope.controller, node.what
    if what in ("player", "opponent"):
        options = [each for each in g.players() if what == "player" or each != player]
        what, value = "player", symmetry.choose_one(g, player, f"a {what}", "607.2d", options)
    elif what in ("creature type", "basic land type"):
        kinds = _creature_types(g) if what == "creature type" else list(BASIC_LAND_TYPES)
        what, value = "type", g.choose(player, f"a {what}", "607.2d", kinds)
    elif what in ("color", "name"):
        value = g.choose(player, f"a {what}", "607.2d", list(COLORS) if what == "color" else _names(g))
    else:
        raise Unsupported(f"choosing a {what} is not modelled")
    scope.notes[f"chosen {what}"] = value
    event = scope.event
    if event is not None and _is_entering(g, scope, event):
        scope.event = event._replace(entry=event.entry._replace(chosen=with_entry(event.entry.chosen, what, value)))
    elif scope.source is not None and g.in_zone(scope.source, "battlefield"):
        g.update(scope.source, chosen=with_entry(g.obj(scope.source).chosen, what, value))


def _is_entering(g: Game, scope: Scope, event: Event) -> bool:
    """Whether this is an "as it enters" instruction, which is followed before its source exists."""
    return event.destination == "battlefield" and event.result == scope.source and event.subject != event.result


@effects(t.Select)
def _select(node: t.Select, g: Game, scope: Scope) -> None:
    references.present(g, scope, node.what)


@effects(t.Delayed)
def _delayed(node: t.Delayed, g: Game, scope: Scope) -> None:
    assert isinstance(node.ability, t.Triggered)
    later = scope.copy()
    for role in ("subject", "player", "source"):
        if found := references.named(g, later, t.Role(role)):
            later.notes[f"earlier {role}"] = found
        later.notes.pop(role, None)
    later.event, later.modes = None, ()
    g.state.delayed += (DelayedTrigger(node.ability, later.frozen(), node.duration, node.repeats),)
    g.touch()
    g.note(f"{g.name_of(scope.source)} creates a delayed triggered ability", "603.7")
