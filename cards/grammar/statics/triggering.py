"""Abilities that make others trigger again, or not at all (603.2d)."""

from __future__ import annotations

from apnap.cards.grammar.build import IS_YOU, YOU, Abilities, all_of, any_of, conjuncts, dying, entering
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.parties import PARTY, Party, involving, party_of
from apnap.cards.grammar.triggers.zone_changes import EXILED
from apnap.model import tree as t
from apnap.model.enums import EventKind

phrases("cause", {"entering [the battlefield]": (entering(PARTY),), "dying": (dying(PARTY),)})
phrases("cause", {"entering or dying": (entering(PARTY), dying(PARTY))})
phrases("cause", {"attacking": (t.When(EventKind.ATTACK, subject=PARTY),)})
phrases("cause", {"entering or leaving the battlefield": (entering(PARTY), EXILED.but(destination=None))})
_AGAIN = "(that ability|it) triggers an additional time"


def _causes(party: Party, events: tuple[t.When, ...]) -> list[t.When]:
    found = [cause for event in events if (cause := involving(party, event))]
    return found if len(found) == len(events) else []


@rule("statement", "<noun> <cause> don't cause abilities [of <permanent_group>] to trigger")
def no_triggers(noun: Noun, events: tuple[t.When, ...], holder: t.Filter | None) -> tuple[t.Continuous, ...] | None:
    return tuple(t.NoTriggers(cause, holder) for cause in _causes(party_of(noun), events)) or None


@rule("statement", f"if <party> <cause> causes a triggered ability of <party> to trigger , {_AGAIN}")
def triggers_again(party: Party, events: tuple[t.When, ...], holder: Party) -> tuple[t.Continuous, ...] | None:
    return tuple(t.TriggersAgain(cause, holder.test) for cause in _causes(party, events) if holder.test) or None


@rule("cause", "dealing <damage_kind> to <victim>")
def dealing_damage(damage: t.When, victim: t.Filter) -> tuple[t.When, ...]:
    return (damage.but(subject=victim, source=PARTY),)


@rule("deed_as_cause", "you casting or copying (a|an) <noun>")
def casting_or_copying(noun: Noun) -> tuple[t.When, ...] | None:
    spell = all_of(t.Status("spell"), noun.anywhere())
    return (
        tuple(t.When(kind, spell, IS_YOU) for kind in (EventKind.CAST, EventKind.COPY))
        if noun.kind == "spell"
        else None
    )


phrases(
    "deed_as_cause",
    {
        "a player drawing a card": (t.When(EventKind.DRAW),),
        "turning a face-down permanent face up": (t.When(EventKind.TURN_FACE_UP),),
    },
)


@rule("statement", f"if <deed_as_cause> causes a triggered ability of <party> to trigger , {_AGAIN}")
def deed_triggers_again(causes: tuple[t.When, ...], holder: Party) -> tuple[t.Continuous, ...] | None:
    return tuple(t.TriggersAgain(cause, holder.test) for cause in causes) if holder.test else None


@rule("statement", f"if (a triggered|an) ability of <party> or <party> triggers , {_AGAIN}", penalty=4)
def either_triggers_again(one: Party, other: Party) -> tuple[t.Continuous, ...] | None:
    """A last "you control" is said of both."""
    if one.test is None or other.test is None:
        return None
    yours = t.ControlledBy(YOU) if t.ControlledBy(YOU) in conjuncts(other.test) else None
    return (t.TriggersAgain(t.When(EventKind.ANY), any_of(all_of(one.test, yours), other.test)),)


@rule("ability", f"if (a triggered|an) ability of <party> triggers while <condition> , {_AGAIN}")
def triggers_again_while(holder: Party, condition: t.Condition) -> Abilities | None:
    return (t.Static(t.TriggersAgain(t.When(EventKind.ANY), holder.test), condition),) if holder.test else None


@rule("statement", f"if (a triggered|an) ability of <party> triggers , {_AGAIN}")
def always_triggers_again(holder: Party) -> tuple[t.Continuous, ...] | None:
    return (t.TriggersAgain(t.When(EventKind.ANY), holder.test),) if holder.test else None
