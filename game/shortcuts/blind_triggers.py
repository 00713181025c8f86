"""A trigger that never asks what set it off forgets the event, so that like triggers are equal.

The event in a trigger's context is read only by nodes of its effect and of its intervening "if". If it has no such
condition, and only nodes that are known not to read the event, it resolves the same with any event or with none.
"""

from __future__ import annotations

from functools import cache

from apnap.game.reference import Reference
from apnap.model import tree as t
from apnap.model.node import descendants

# An ability made only of these never asks what triggered it. It forgets the event, so that like triggers are equal.
BLIND_TO_THE_EVENT: set[type] = {
    *(t.Steps, t.May, t.GainLife, t.LoseLife, t.Draw, t.Mill, t.Scry, t.Damage, t.PutCounters, t.CreateTokens),
    *(t.Face, t.Keyword, t.Apply, t.Modify, t.AddPT, t.Grant, t.Duration, t.Tap, t.Untap),
    *(t.This, t.You, t.Each, t.Target, t.Targeted, t.AllOf, t.AnyOf, t.Not, t.Is, t.InZone, t.IsType, t.IsPlayer),
    *(t.Opponent, t.ControlledBy),
}


@cache
def _is_blind(ability: t.Triggered) -> bool:
    return ability.condition is None and all(type(node) in BLIND_TO_THE_EVENT for node in descendants(ability.effect))


class BlindTriggers(Reference):
    def forgets_its_event(self, ability: t.Triggered) -> bool:
        return _is_blind(ability)
