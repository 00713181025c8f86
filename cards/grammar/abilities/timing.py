"""When a spell may be cast or an ability activated: "only during combat", "only if"."""

from __future__ import annotations

from apnap.cards.grammar.abilities.activated import Settings
from apnap.cards.grammar.build import IS_YOU, Abilities
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.conditions import OPPONENTS_TURN, YOUR_TURN
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep
from apnap.model.state import STEPS

_COMBAT = STEPS[STEPS.index(TurnStep.BEGIN_COMBAT) : STEPS.index(TurnStep.MAIN2)]
_AFTER_UPKEEP = t.AnyTrue((t.DuringStep(STEPS[2:]), t.FirstCombatIsOver()))  # 503.2


def _only_if(condition: t.Condition) -> Settings:
    return (("only_if", condition),)


phrases(
    "timing",
    {
        "as a sorcery": (("as_sorcery", True),),
        "once each turn": (("per_turn", 1),),
        "during your turn": _only_if(YOUR_TURN),
        "during your upkeep": _only_if(t.AllTrue((YOUR_TURN, t.DuringStep((TurnStep.UPKEEP,))))),
    },
)
rule("timing", "if <condition>")(_only_if)
same("activation_rule", "activate [this ability] only <timing>")
phrases("activation_rule", {"activate no more than twice each turn": (("per_turn", 2),)})


@rule("activation_rule", "<activation_rule> and only <timing>")
def both_timings(first: Settings, second: Settings) -> Settings | None:
    return None if dict(first).keys() & dict(second).keys() else first + second


@rule("ability", "you can't cast ~ unless <condition>")
def cast_only_if(condition: t.Condition) -> tuple[t.Ability, ...]:
    return (t.CastOnlyIf(condition),)


def _steps(first: str, before: str) -> t.Condition:
    return t.DuringStep(STEPS[STEPS.index(first) : STEPS.index(before)])


def _before(step: TurnStep) -> t.Condition:
    """Without "during combat", the point is that of the turn's first combat (506.7d)."""
    return t.AllTrue((_steps(TurnStep.UPKEEP, step), t.Untrue(t.FirstCombatIsOver())))


_NAMED_STEPS = {
    "upkeep [step]": t.DuringStep((TurnStep.UPKEEP,)),
    "draw step": t.DuringStep((TurnStep.DRAW,)),
    "end step": t.DuringStep((TurnStep.END,)),
    "declare attackers step": t.DuringStep((TurnStep.ATTACKERS,)),
    "declare blockers step": t.DuringStep((TurnStep.BLOCKERS,)),
    "end of combat step": t.DuringStep((TurnStep.END_COMBAT,)),
}
for _name, _step in _NAMED_STEPS.items():
    phrases("window", {f"during (the|any) {_name}": _step, f"during your {_name}": t.AllTrue((YOUR_TURN, _step))})
    phrases("window", {f"during an opponent's {_name}": t.AllTrue((OPPONENTS_TURN, _step))})
phrases(
    "window",
    {
        "during your turn": YOUR_TURN,
        "during an opponent's turn": OPPONENTS_TURN,
        "during an opponent's turn , before attackers are declared": t.AllTrue(
            (OPPONENTS_TURN, _before(TurnStep.ATTACKERS))
        ),
        "during your turn , before attackers are declared": t.AllTrue((YOUR_TURN, _before(TurnStep.ATTACKERS))),
        "during an opponent's turn after their upkeep step": t.AllTrue((OPPONENTS_TURN, _AFTER_UPKEEP)),
        "during combat": t.DuringStep(_COMBAT),
        "during combat on an opponent's turn": t.AllTrue((OPPONENTS_TURN, t.DuringStep(_COMBAT))),
        "during combat on your turn": t.AllTrue((YOUR_TURN, t.DuringStep(_COMBAT))),
        "during combat before blockers are declared": _steps(TurnStep.BEGIN_COMBAT, TurnStep.BLOCKERS),
        "during combat after blockers are declared": t.AllTrue(
            (_steps(TurnStep.BLOCKERS, TurnStep.MAIN2), t.AttackersWereDeclared())
        ),
        "before attackers are declared": _before(TurnStep.ATTACKERS),
        "before blockers are declared": _before(TurnStep.BLOCKERS),
        "before the combat damage step": _before(TurnStep.FIRST_STRIKE_DAMAGE),
        "before the end of combat step": _before(TurnStep.END_COMBAT),
        "after combat": t.FirstCombatIsOver(),
    },
)
rule("timing", "<window>", penalty=1)(lambda condition: (("only_if", condition),))
same("casting_window", "<window>", "if <condition>")
phrases(
    "casting_window",
    {"if you've been attacked this step": t.Compare(t.this_combat(t.When(EventKind.ATTACK, source=IS_YOU)), ">=", 1)},
)


@rule("ability", "cast ~ only <casting_window> [and only <casting_window>]")
def cast_only(first: t.Condition, second: t.Condition | None) -> Abilities:
    return (t.CastOnlyIf(t.AllTrue((first, second)) if second else first),)


@rule("activation_rule", "activate only <window> and only if <condition>")
def during_and_if(window: t.Condition, condition: t.Condition) -> Settings:
    return (("only_if", t.AllTrue((window, condition))),)


@rule("activation_rule", "activate only if <condition> and only <window>")
def if_and_during(condition: t.Condition, window: t.Condition) -> Settings:
    return during_and_if(window, condition)


rule("activation_rule", "activate no more than <integer> times each turn")(lambda most: (("per_turn", most),))


phrases("activation_rule", {"you can't activate this ability during combat": _only_if(t.Untrue(t.DuringStep(_COMBAT)))})


_YOUR_MAIN_PHASE = t.AllTrue((YOUR_TURN, t.DuringStep((TurnStep.MAIN1, TurnStep.MAIN2))))
phrases("fact", {"it isn't your main phase": t.Untrue(_YOUR_MAIN_PHASE)})
