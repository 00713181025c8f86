"""Cases: "to solve" and "solved" (719.3, 702.169)."""

from __future__ import annotations

from apnap.cards.grammar.build import IS_YOU, THIS, Abilities
from apnap.cards.grammar.parser import phrases, rule
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep

_SOLVED = t.Fits(THIS, t.Status("solved"))
_YOUR_END_STEP = t.When(EventKind.STEP, player=IS_YOU, detail=TurnStep.END)
_GUARDED_BY = {t.Static: "condition", t.Triggered: "provided", t.Activated: "only_if"}

phrases("doing", {"solve(s) a case": t.When(EventKind.SOLVE, t.IsType("case"))})


@rule("ability", "to solve — <condition>")
def to_solve(condition: t.Condition) -> Abilities:
    return (t.Triggered((_YOUR_END_STEP,), t.Solve(), t.AllTrue((condition, t.Untrue(_SOLVED)))),)


def _once_solved(ability: t.Ability) -> t.Ability:
    field = _GUARDED_BY[type(ability)]
    own = getattr(ability, field)
    return ability.but(**{field: _SOLVED if own is None else t.AllTrue((_SOLVED, own))})


@rule("ability", "solved — <ability>")
def solved(abilities: Abilities) -> Abilities | None:
    """One that has a condition defines no characteristic (604.3a)."""
    can_be_guarded = all(type(each) in _GUARDED_BY and not getattr(each, "defining", False) for each in abilities)
    return tuple(map(_once_solved, abilities)) if can_be_guarded else None
