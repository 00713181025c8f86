"""Putting triggered abilities on the stack (603.3).

One player's abilities go on as a batch, whose order is decided only as they come to resolve. That is sound as long as
the modes and targets of each are the same in every order. Where they might not be, the order is chosen now.
"""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from apnap.game.core import seating
from apnap.game.stack import announcing, resolving
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.node import descendants, find
from apnap.model.objects import Player, Stamp
from apnap.model.state import Trigger

if TYPE_CHECKING:
    from apnap.game.game import Game

RESERVED = "object to be"  # a note: the id by which other abilities already know this one
_ABILITIES = ("ability", "activated_ability", "triggered_ability")


@cache
def _may_target_an_ability(effect: t.Effect) -> bool:
    for target in find(effect, t.Target, t.Ability):
        tests = descendants(target.filter, t.Ref)
        if any(t.Status(name) in tests for name in _ABILITIES):
            return True
        if t.InZone(Zone.STACK) in tests and t.Status("spell") not in tests:
            return True
    return False


def _counts_targetings(g: Game) -> bool:
    """Whether some ability tells the first time that something becomes a target from the next."""
    if EventKind.TARGET not in g.vocabulary.events:
        return False
    limited = [node for node in g.vocabulary.nodes if isinstance(node, t.Triggered) and node.per_turn]
    patterns = [*g.setting.remembered, *(when for each in limited for when in each.when)]
    patterns += [when for each in g.state.delayed if not each.repeats for when in each.ability.when]
    return any(when.kind == EventKind.TARGET for when in patterns)


def _order_matters_now(g: Game, triggers: list[Trigger]) -> bool:
    if len(set(triggers)) < 2 and not _may_target_an_ability(triggers[0].ability.effect):
        return False
    effects = [each.ability.effect for each in triggers]
    use_up_modes = sum(modal.fresh for effect in effects for modal in find(effect, t.Modal, t.Ability))
    aimed = sum(bool(find(effect, t.Target, t.Ability)) for effect in effects)
    return any(map(_may_target_an_ability, effects)) or use_up_modes > 1 or (aimed > 1 and _counts_targetings(g))


def _push(g: Game, trigger: Trigger, batch: Stamp) -> None:
    context = trigger.context
    reserved = dict(context.notes).get(RESERVED)
    if reserved:
        context = context._replace(notes=tuple(note for note in context.notes if note[0] != RESERVED))
    oid = resolving.push_ability(g, trigger.ability, context, batch, reserved)
    g.note(f"{context.controller} puts {g.name_of(oid)} on the stack", "603.3b")
    announcing.announce_trigger(g, oid)


def _push_own(g: Game, player: Player, own: list[Trigger]) -> None:
    def label(trigger: Trigger) -> str:
        return f"the ability of {g.name_of(trigger.context.source)}"

    while len(own) > 1 and _order_matters_now(g, own):
        trigger = g.choose(player, "which trigger goes on the stack next", "603.3b", list(dict.fromkeys(own)), label)
        own.remove(trigger)
        _push(g, trigger, g.new_stamp())
    batch = g.new_stamp()
    for trigger in own:
        _push(g, trigger, batch)


def _is_of_the_second_pass(trigger: Trigger) -> bool:
    return trigger.context.event is not None and trigger.context.event.kind == EventKind.TRIGGER


def put_on_stack(g: Game) -> None:
    """Those that triggered on another ability's triggering go on after all the rest (603.3b)."""
    waiting = [trigger for trigger in g.state.waiting if g.in_game(trigger.context.controller)]  # 800.4d
    g.pinned.update(oid for trigger in waiting for oid in announcing.mentioned(trigger.context))
    g.state.waiting = ()
    g.touch()
    for second in (False, True):
        due = [trigger for trigger in waiting if _is_of_the_second_pass(trigger) == second]
        controllers = [trigger.context.controller for trigger in due]
        for player in seating.in_turn_order(g, controllers, "put triggered abilities on the stack") if due else ():
            _push_own(g, player, [trigger for trigger in due if trigger.context.controller == player])
