"""Constructors and constants that keep trees in one form, so that readings which mean the same are the same."""

from __future__ import annotations

from apnap.model import tree as t
from apnap.model.enums import EventKind, Until, Zone

Events = tuple[t.When, ...]
Effects = tuple[t.Continuous, ...]
Changes = tuple[t.Change, ...]
Costs = tuple[t.Cost, ...]
Abilities = tuple[t.Ability, ...]
YOU = t.You()
THIS = t.This()
IS_YOU = t.Is(YOU)
IS_THIS = t.Is(THIS)
ON_FIELD = t.InZone(Zone.BATTLEFIELD)
CREATURE = t.IsType("creature")
OPPONENT = t.AllOf((t.IsPlayer(), t.Opponent(YOU)))
YOUR_CREATURE = t.AllOf((ON_FIELD, CREATURE, t.ControlledBy(YOU)))
END_OF_TURN = t.Duration(Until.END_OF_TURN)
CAST = t.When(EventKind.CAST)
ACTIVATE = t.When(EventKind.ACTIVATE)
DAMAGED = t.ThisWay("damaged")
PREVENTED = t.AmountThisWay("prevented")
SOURCE = t.Role("source")
NESTED = (t.Grant, t.Face)  # what holds abilities of another object


def conjuncts(test: t.Filter) -> tuple[t.Filter, ...]:
    return test.parts if isinstance(test, t.AllOf) else (test,)


def all_of(*tests: t.Filter | None) -> t.Filter:
    parts = tuple(dict.fromkeys(part for test in tests if test is not None for part in conjuncts(test)))
    return t.IsObject() if not parts else parts[0] if len(parts) == 1 else t.AllOf(parts)


def any_of(*tests: t.Filter) -> t.Filter:
    parts = tuple(dict.fromkeys(p for test in tests for p in (test.parts if isinstance(test, t.AnyOf) else (test,))))
    return parts[0] if len(parts) == 1 else t.AnyOf(parts)


def instructions(effect: t.Effect) -> tuple[t.Effect, ...]:
    return effect.steps if isinstance(effect, t.Steps) else (effect,)


def steps(*effects: t.Effect) -> t.Effect:
    parts = tuple(part for effect in effects for part in instructions(effect))
    return parts[0] if len(parts) == 1 else t.Steps(parts)


def together(*refs: t.Ref) -> t.Ref:
    return t.Together(tuple(part for ref in refs for part in (ref.parts if isinstance(ref, t.Together) else (ref,))))


def times(left: t.Amount, right: t.Amount) -> t.Amount:
    if isinstance(left, int) and isinstance(right, int):
        return left * right
    return 0 if left == 0 else right if left == 1 else t.Times(left, right)


def cards_in(zone: Zone, owner: t.Ref) -> t.Filter:
    return all_of(t.InZone(zone), t.Status("card"), t.OwnedBy(owner))


def entering(subject: t.Filter = IS_THIS) -> t.When:
    return t.When(EventKind.MOVE, subject=subject, destination=Zone.BATTLEFIELD)


def dying(subject: t.Filter = IS_THIS) -> t.When:
    return t.When(EventKind.MOVE, subject=subject, origin=Zone.BATTLEFIELD, destination=Zone.GRAVEYARD)


def until_end_of_turn(what: t.Ref, *changes: t.Change) -> t.Effect:
    return t.Apply(t.Modify(what, changes), END_OF_TURN)


def lasting(effects: Effects, duration: t.Duration | None) -> t.Effect:
    return steps(*(t.Apply(effect, duration) for effect in effects))
