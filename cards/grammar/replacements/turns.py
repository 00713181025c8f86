"""Skipping steps and turns (614.10)."""

from __future__ import annotations

from apnap.cards.grammar.build import IS_YOU, Abilities, Effects
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.parties import PARTY, Party, involving
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep

phrases("skipped_always", {f"{step} step(s)": step for step in (TurnStep.UNTAP, TurnStep.UPKEEP, TurnStep.DRAW)})


@rule("statement", "<player_group> skip(s) (your|their) <skipped_always>")
def always_skip(players: t.Filter, step: TurnStep) -> Effects:
    return (t.Replace(t.When(EventKind.STEP, player=players, detail=step), t.Skip()),)


@rule("statement", "skip your <skipped_always>")
def you_always_skip(step: str) -> Effects:
    return always_skip(IS_YOU, TurnStep(step))


@rule("statement", "if <some_player> would begin an extra turn , that player skips that turn instead")
def no_extra_turns(player: t.Filter) -> Effects:
    return (t.Replace(t.When(EventKind.TURN, player=player, tags=("extra",)), t.Skip()),)


@rule(
    "ability", "if you would begin your turn while <condition> , you may skip that turn instead . if you do , <effect>"
)
def may_skip_turn(condition: t.Condition, effect: t.Effect) -> Abilities:
    return (t.Static(t.Replace(t.When(EventKind.TURN, player=IS_YOU), t.Instead(effect), optional=True), condition),)


@rule("would", "<party> would untap during <=its controller's|your> untap step")
def would_untap(party: Party, whose: str) -> t.When | None:
    return involving(party, t.When(EventKind.UNTAP, PARTY, IS_YOU if whose == "your" else None, tags=("untap_step",)))
