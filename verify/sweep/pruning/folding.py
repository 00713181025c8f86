"""Amounts and conditions that are the same at every moment of a scene, since what they count is never there."""

from __future__ import annotations

from apnap.model import tree as t
from apnap.model.terms import COMPARISONS
from apnap.verify.sweep.pruning.scene import Scene, Stance


def folded(scene: Scene, amount: t.Amount, stance: Stance) -> t.Amount:
    """A plain number if it is always that, and otherwise the amount as it was."""
    match amount:
        case t.Count(of=ref) | t.Stat(of=ref) | t.CountersOn(of=ref) | t.Distinct(among=ref) | t.Greatest(among=ref):
            return 0 if scene.names_nothing(ref, stance) else amount
        case t.Plus(parts=parts):
            numbers = [each for part in parts if isinstance(each := folded(scene, part, stance), int)]
            return sum(numbers) if len(numbers) == len(parts) else amount
        case t.Times(left=left, right=right):
            one, other = folded(scene, left, stance), folded(scene, right, stance)
            return one * other if isinstance(one, int) and isinstance(other, int) else amount
    return amount


def with_sizes_folded(scene: Scene, change: t.Change, stance: Stance) -> t.Change:
    if not isinstance(change, t.AddPT | t.SetPT):
        return change
    sizes = {"power": change.power, "toughness": change.toughness}
    counted = {name: folded(scene, size, stance) for name, size in sizes.items() if isinstance(size, t.Quantity)}
    return change.but(**counted) if counted else change


def may_hold(scene: Scene, condition: t.Condition | None, stance: Stance) -> bool:
    match condition:
        case t.AllTrue(parts=parts):
            return all(may_hold(scene, part, stance) for part in parts)
        case t.AnyTrue(parts=parts):
            return any(may_hold(scene, part, stance) for part in parts)
        case t.Exists(ref=ref):
            return not scene.names_nothing(ref, stance)
        case t.Compare(left=left, op=op, right=right):
            one, other = folded(scene, left, stance), folded(scene, right, stance)
            return not (isinstance(one, int) and isinstance(other, int)) or COMPARISONS[op](one, other) is True
    return True
