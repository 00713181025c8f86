"""Where the short cuts for many triggers and copies come in. Most games need none, so each is loaded on demand."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.marks import ObjectMark
from apnap.game.reference import Reference
from apnap.model.enums import Zone
from apnap.model.objects import Oid

if TYPE_CHECKING:
    from apnap.game.game import Game

FEWEST = 4  # on the stack, for any of them to resolve in bulk
RECURS = ObjectMark[bool]("may set itself off again", default=False)  # a hint for `rounds`


class ManyTriggers(Reference):
    resolves_in_bulk = True

    def leaves_target_open(self, g: Game, item: Oid, *, is_one_of_many: bool) -> bool:
        if not is_one_of_many and len(g.state.sides) < 3:  # between two, the rounds of a loop do not multiply by much
            return False
        from apnap.game.shortcuts.triggers import open_targets

        return open_targets.leave_open(g, item, is_one_of_many=is_one_of_many)

    def ready_to_resolve(self, g: Game, item: Oid) -> bool:
        stack = g.zone(Zone.STACK)
        if not self.resolves_in_bulk or (len(stack) < FEWEST and not any(g.obj(oid).marks for oid in stack)):
            return True
        from apnap.game.shortcuts.triggers import life_races, open_targets, unseen_triggers

        if race := life_races.of(g):
            life_races.play(g, race)
        elif unseen_triggers.UNSEEN.of(g.obj(item)):
            unseen_triggers.resolve(g, item)
        else:
            return open_targets.ready_to_resolve(g, item)
        return False
