"""Triggers on the beginning of a step or phase (603.2b)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention
from apnap.cards.grammar.build import IS_YOU, OPPONENT, all_of
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.triggers.events import Trigger
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep

phrases(
    "step",
    {
        "upkeep": TurnStep.UPKEEP,
        "draw step": TurnStep.DRAW,
        "end step": TurnStep.END,
        "(first|precombat) main phase": TurnStep.MAIN1,
    },
)
phrases("step", {"postcombat main phase": TurnStep.MAIN2})
phrases(
    "whose_turn",
    {
        "your": IS_YOU,
        "(each|the|each player's)": t.IsPlayer(),
        "(each opponent's|each other player's)": OPPONENT,
        "the chosen player's": t.AllOf((t.IsPlayer(), t.Is(t.ChosenPlayer()))),
        "enchanted (player's|opponent's)": t.AllOf((t.IsPlayer(), t.Is(t.Host()))),
    },
)


@rule("trigger", "at the beginning of <whose_turn> <step>")
def at_step(player: t.Filter, step: TurnStep) -> Trigger:
    return Trigger((t.When(EventKind.STEP, player=player, detail=step),))


@rule("trigger", "at the beginning of <whose_turn> second main phase")
def at_second_main_phase(player: t.Filter) -> Trigger:
    return Trigger((t.When(EventKind.STEP, player=player, detail=TurnStep.MAIN2, without=("after_the_second",)),))


@rule("trigger", "at the beginning of combat on <whose_turn> turn")
def at_combat(player: t.Filter) -> Trigger:
    return at_step(player, TurnStep.BEGIN_COMBAT)


@rule("trigger", "at the beginning of the <step> of <object> 's controller")
def at_step_of_hosts_controller(step: TurnStep, host: t.Ref) -> Trigger | None:
    if not isinstance(host, Mention) or host.ref is not t.Host():
        return None
    # The host is named again after the event, so that "that creature" can mean it.
    return at_step(all_of(t.IsPlayer(), t.Is(t.ControllerOf(t.Host()))), step).only_while(t.Exists(host))


phrases("trigger", {"at the beginning of each combat": at_combat(t.IsPlayer())})
phrases("trigger", {"at end of combat": at_step(t.IsPlayer(), TurnStep.END_COMBAT)})

phrases("whose_turn", {"the monarch's": all_of(t.IsPlayer(), t.Is(t.Monarch()))})
phrases(
    "trigger",
    {
        "at the beginning of each of your postcombat main phases": at_step(IS_YOU, TurnStep.MAIN2),
        "at the beginning of each of your main phases": Trigger(
            at_step(IS_YOU, TurnStep.MAIN1).events + at_step(IS_YOU, TurnStep.MAIN2).events
        ),
        "at [the] end of combat on your turn": at_step(IS_YOU, TurnStep.END_COMBAT),
    },
)
