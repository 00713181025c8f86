"""Extra and skipped turns and phases (500.7-500.11), ending the turn, and controlling a player."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Subject, ThatMuch
from apnap.cards.grammar.build import YOU
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.verbs import verb
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep
from apnap.model.node import find


@verb("take (an extra turn|<integer> extra turns) after this one")
def extra_turns(count: int = 1) -> t.Effect:
    return t.ExtraTurn(Subject(), count)


@rule("instruction", "take an extra turn after this one . at the beginning of that turn's end step , you lose the game")
def last_turn() -> t.Effect:
    return t.ExtraTurn(YOU, during=t.Triggered((t.When(EventKind.STEP, detail=TurnStep.END),), t.LoseGame()))


phrases("skipped", {"turn": "turn", "untap step": "untap", "draw step": "draw", "combat phase": "begin_combat"})


@verb("skip (your|their) next <skipped>")
def skip_next(what: str) -> t.Effect:
    return t.SkipNext(Subject(), what)


phrases(
    "added_phases",
    {
        "there (is|'s) an additional combat phase": ("combat",),
        "there (is|'s) an additional combat phase followed by an additional main phase": ("combat", "main"),
    },
)
rule("added_phases", "there are <integer> additional combat phases")(
    lambda count: ("combat",) * count if count in range(2, 10) else None
)


@rule("clause", "after this [<=main>] phase , <added_phases>")
def extra_phases(main: str | None, phases: tuple[str, ...]) -> t.Effect:
    return t.ExtraPhases(phases, after_main=bool(main))


@rule(
    "clause", "there (is|'s) an additional combat phase after this phase [[,] followed by an additional <=main> phase]"
)
def extra_combat(main: str | None) -> t.Effect:
    return t.ExtraPhases(("combat", main) if main else ("combat",))


phrases("clause", {"end the turn": t.EndTurn()})
phrases("clause", {"the player whose turn it is may end the turn": t.May(t.EndTurn(), who=t.ActivePlayer())})


@rule("clause", "you get that many additional upkeep steps after this phase")
def extra_upkeeps() -> t.Effect:
    return t.ExtraUpkeeps(ThatMuch())


@rule("clause", "you (control|gain control of) <player> during (that player's|their) next turn")
def control_player(who: t.Ref) -> t.Effect | None:
    return t.ControlPlayer(who) if find(who, t.Target) else None


@rule("instruction", "<clause> . after that turn , that player takes an extra turn")
def control_and_repay(effect: t.Effect) -> t.Effect | None:
    return effect.but(then_extra=True) if isinstance(effect, t.ControlPlayer) else None
