"""How long an effect lasts (611.2)."""

from __future__ import annotations

from apnap.cards.grammar.build import END_OF_TURN, ON_FIELD, THIS, YOU, all_of
from apnap.cards.grammar.parser import phrases
from apnap.model import tree as t
from apnap.model.enums import Until

phrases(
    "duration",
    {
        "(until end of turn|this turn)": END_OF_TURN,
        "(until end of combat|this combat)": t.Duration(Until.END_OF_COMBAT),
        "until your next turn": t.Duration(Until.YOUR_NEXT_TURN),
        "until the end of your next turn": t.Duration(Until.END_OF_YOUR_NEXT_TURN),
        "until [the beginning of] your next upkeep": t.Duration(Until.YOUR_NEXT_UPKEEP),
        "until [the beginning of] your next end step": t.Duration(Until.YOUR_NEXT_END_STEP),
        "until [the beginning of] the next end step": t.Duration(Until.NEXT_END_STEP),
        "for as long as you control ~": t.Duration(Until.WHILE, t.Fits(THIS, all_of(ON_FIELD, t.ControlledBy(YOU)))),
        "for as long as ~ remains on the battlefield": t.Duration(Until.WHILE, t.Fits(THIS, ON_FIELD)),
        "for as long as ~ remains tapped": t.Duration(Until.WHILE, t.Fits(THIS, all_of(ON_FIELD, t.Status("tapped")))),
    },
)

phrases("short_while", {"this turn": END_OF_TURN, "this combat": t.Duration(Until.END_OF_COMBAT)})
