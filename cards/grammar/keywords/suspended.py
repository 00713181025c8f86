"""Suspend (702.62), what speaks of suspended cards, and time travel (701.56)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import UNNUMBERED, Mention, Subject, ThisIn
from apnap.cards.grammar.build import CREATURE, IS_THIS, THIS, YOU, Abilities, Costs, all_of, any_of
from apnap.cards.grammar.keywords.parts import HASTE, UPKEEP, YOUR_PERMANENT, keyword
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.model import tree as t
from apnap.model.enums import EventKind, Until, Zone

_EXILED = t.InZone(Zone.EXILE)
_TICK = t.Triggered(
    (UPKEEP,), t.RemoveCounters(THIS, "time"), t.Fits(THIS, all_of(_EXILED, t.HasCounter("time"))), zones=(Zone.EXILE,)
)
_HASTY = t.Apply(t.Modify(THIS, (HASTE,)), t.Duration(Until.IT_IS_FALSE_THAT, t.Fits(THIS, t.ControlledBy(YOU))))
_RELEASE = t.Triggered(
    (t.When(EventKind.REMOVE_COUNTERS, subject=IS_THIS, detail="time"),),
    t.CastFree(THIS, then=t.If(t.Fits(THIS, CREATURE), _HASTY)),
    t.Fits(THIS, _EXILED),
    provided=t.Compare(t.CountersOn(THIS, "time"), "==", 0),
    zones=(Zone.EXILE,),
)
_GAINED = t.Grant(t.Keyword("suspend", (_TICK, _RELEASE)))  # with no cost, since the card is in exile already
_WAITING = (t.HasCounter("time"), t.HasKeyword("suspend"))  # 702.62b
_SUSPENDED = all_of(_EXILED, t.Status("card"), *_WAITING)


@rule("keyword", "suspend <integer> <keyword_cost>")
def suspend(count: int | None, costs: Costs) -> Abilities:
    return keyword("suspend", t.Suspend(count, costs), _TICK, _RELEASE)


@rule("keyword", "suspend x <keyword_cost> . x can't be 0")
def suspend_x(costs: Costs) -> Abilities:
    return suspend(None, costs)


# Suspended cards

phrases("fact", {"~ is suspended": t.Fits(ThisIn(Zone.EXILE), _SUSPENDED)})
phrases(
    "described",
    {
        "suspended card": Noun("card", False, _WAITING, Zone.EXILE),
        "suspended cards": Noun("card", True, _WAITING, Zone.EXILE),
    },
)


@rule("either_kind", "<noun> or suspended card [<=you own>]")
def permanent_or_suspended(noun: Noun, own: str | None) -> t.Filter | None:
    test = noun.located() if noun.kind == "permanent" and not noun.plural else None
    return test and any_of(test, all_of(_SUSPENDED, t.OwnedBy(YOU) if own else None))


rule("object", "<@> target <either_kind>")(lambda at, test: Mention(t.Target(UNNUMBERED, test), at))
rule("some", "<@> (a|an) <either_kind>")(lambda at, test: Mention(t.Chosen(test, by=Subject()), at))

# Gaining it

phrases("action", {"gain(s) suspend": t.GainSuspend(Subject(), _GAINED)})


@rule("instruction", "if <object> doesn't have suspend , it gains suspend", penalty=-2)
def gains_if_lacking(card: t.Ref) -> t.Effect:
    """It is the card in exile that is asked, and not what it was before."""
    return t.GainSuspend(card, _GAINED, if_lacking=True)


_IN_TIME = any_of(all_of(YOUR_PERMANENT, t.HasCounter("time")), all_of(_SUSPENDED, t.OwnedBy(YOU)))
phrases("order", {"time travel": t.TimeTravel(_IN_TIME)})
rule("order", "time travel <repetition>")(lambda count: t.Repeat(count, t.TimeTravel(_IN_TIME)))
