"""Putting triggered abilities on the stack (603.3)."""

from __future__ import annotations

from itertools import compress
from operator import not_
from typing import TYPE_CHECKING

from apnap.constraints.turn_order import Waiting, is_in_this_pass
from apnap.game.core import seating
from apnap.game.events import triggers
from apnap.game.query import references
from apnap.game.stack import announcing, resolving
from apnap.model import tree as t
from apnap.model.objects import Player, Stamp
from apnap.model.state import Trigger

if TYPE_CHECKING:
    from apnap.game.game import Game


def _push(g: Game, trigger: Trigger, batch: Stamp, *, is_one_of_many: bool = False) -> None:
    if isinstance(trigger.ability, t.StateTriggered):
        left = list(triggers.BEING_STACKED.of(g.state))
        del left[next(place for place, each in enumerate(left) if each is trigger)]
        triggers.BEING_STACKED.set(g, tuple(left))
    context = trigger.context
    reserved = dict(context.notes).get(triggers.RESERVED)
    if reserved:
        context = context._replace(notes=tuple(note for note in context.notes if note[0] != triggers.RESERVED))
    oid = resolving.push_ability(g, trigger.ability, context, batch, reserved)
    g.note(f"{context.controller} puts {g.name_of(oid)} on the stack", "603.3b")
    if not g.engine.announces_later(g, oid):
        announcing.announce_trigger(g, oid, is_one_of_many=is_one_of_many)


def _push_own(g: Game, player: Player, own: list[Trigger]) -> None:
    def label(trigger: Trigger) -> str:
        return f"the ability of {g.name_of(trigger.context.source)}"

    while len(own) > 1 and not g.engine.postpones_ordering(g, own):
        options = g.engine.unlike_triggers(own)
        trigger = g.choose(player, "which trigger goes on the stack next", "603.3b", options, label)
        del own[next(place for place, each in enumerate(own) if each is trigger)]  # `==` fails on a symbolic amount
        _push(g, trigger, g.new_stamp())
    batch = g.new_stamp()
    aimed = sum(bool(announcing.targets_of(trigger.ability.effect, ())) for trigger in own) if len(own) > 1 else 0
    for trigger in own:
        _push(g, trigger, batch, is_one_of_many=aimed > 1)


def put_on_stack(g: Game) -> None:
    """Those that triggered on another ability's triggering go on after all the rest (603.3b)."""
    waiting = [trigger for trigger in g.state.waiting if g.in_game(trigger.context.controller)]  # 800.4d
    g.pinned.update(references.mentioned([trigger.context for trigger in waiting]))
    g.state.waiting = ()
    triggers.BEING_STACKED.set(g, tuple([each for each in waiting if isinstance(each.ability, t.StateTriggered)]))
    g.touch()
    while waiting:
        every = tuple([Waiting(trigger.context.source, trigger.context.event) for trigger in waiting])
        is_due = [g.allows(is_in_this_pass(each, every)) for each in every]
        due, waiting = list(compress(waiting, is_due)), list(compress(waiting, map(not_, is_due)))
        controllers = [trigger.context.controller for trigger in due]
        for player in seating.in_turn_order(g, controllers, "put triggered abilities on the stack"):
            _push_own(g, player, [trigger for trigger in due if trigger.context.controller == player])
