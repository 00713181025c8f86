"""The monarch, the city's blessing, day and night, the Ring and speed."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Subject, ThisIn
from apnap.cards.grammar.build import IS_YOU, YOU, Abilities, entering
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.verbs import verb
from apnap.cards.grammar.triggers.events import Trigger
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.node import descendants, find

# The monarch, the city's blessing, day and night

verb("become the monarch")(lambda: t.BecomeMonarch(Subject()))
phrases("player", {"the monarch": t.Monarch()})
_NEITHER = t.Untrue(t.AnyTrue((t.TimeIs("day"), t.TimeIs("night"))))
phrases(
    "fact",
    {
        "(you're|you are) the monarch": t.Fits(t.Monarch(), IS_YOU),
        "(you're not|you aren't) the monarch": t.Untrue(t.Fits(t.Monarch(), IS_YOU)),
        "an opponent is the monarch": t.Fits(t.Monarch(), t.Opponent(YOU)),
        "there is no monarch": t.Untrue(t.Exists(t.Monarch())),
        "you have the city's blessing": t.Blessed(),
        "it's day": t.TimeIs("day"),
        "it's night": t.TimeIs("night"),
        "it's neither day nor night": _NEITHER,
        "no spells were cast last turn": t.Compare(t.MostSpellsLastTurn(), "==", 0),
        "a player cast two or more spells last turn": t.Compare(t.MostSpellsLastTurn(), ">=", 2),
    },
)
rule("clause", "it becomes <=day|night>")(t.SetTime)


@rule("ability", "if it's neither day nor night , it becomes day as ~ enters")
def day_begins() -> Abilities:
    return (t.Static(t.Replace(entering(), t.AsEnters(t.SetTime("day"))), _NEITHER),)


# The Ring and speed

_MAX_SPEED = t.Compare(t.Speed(), "==", 4)
phrases("clause", {"the ring tempts you": t.RingTempts()})
phrases("event", {"the ring tempts you": Trigger((t.When(EventKind.TEMPT, player=IS_YOU),))})
phrases("keyword", {"start your engines !": (t.Keyword("start your engines!", (t.Static(t.StartsEngines()),)),)})
phrases("amount", {"your speed": t.Speed()})
phrases("fact", {"you have max speed": _MAX_SPEED})


@rule("ability", "max speed — <ability>")
def at_max_speed(abilities: Abilities) -> Abilities | None:
    """One that works off the battlefield is given a condition instead (702.178b)."""
    if not any(find(ability, ThisIn) for ability in abilities):
        about_casting = any(isinstance(part, t.CostChange) for ability in abilities for part in descendants(ability))
        return None if about_casting else (t.Static(t.Modify(t.This(), tuple(map(t.Grant, abilities))), _MAX_SPEED),)
    only = abilities[0]
    is_plain = len(abilities) == 1 and isinstance(only, t.Activated) and only.only_if is None
    return (only.but(only_if=_MAX_SPEED),) if is_plain else None
