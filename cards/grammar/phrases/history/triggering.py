"""What an intervening "if" asks of the event that triggered, and of how an object came to be where it is."""

from __future__ import annotations

from apnap.cards.grammar.binding.implied import OfTheTrigger
from apnap.cards.grammar.binding.placeholders import Pronoun
from apnap.cards.grammar.build import IS_THIS, IS_YOU, YOU, all_of, entering
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.history.objects import CANDIDATE, happened
from apnap.cards.grammar.phrases.how_cast import is_recorded
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone

_THAT_ONE = t.Is(t.Role("subject"))
_LANDS_PLAYED = t.Happened(t.When(EventKind.PLAY_LAND, player=IS_YOU))
_ANOTHER_BEARS_THE_RING = t.Fits(t.RingBearer(), t.Not(IS_THIS))

phrases(
    "fact",
    {
        "it isn't a mana ability": OfTheTrigger(EventKind.ACTIVATE, without=("mana",)),
        "it isn't being declared as an attacker": OfTheTrigger(EventKind.TAP, without=("to_attack",)),
        "it wasn't sacrificed": OfTheTrigger(EventKind.MOVE, without=("sacrifice",)),
        "it wasn't the first land you played this turn": OfTheTrigger(
            EventKind.PLAY_LAND, t.Compare(_LANDS_PLAYED, ">", 1)
        ),
        "you chose a creature other than ~ as your ring-bearer": OfTheTrigger(EventKind.TEMPT, _ANOTHER_BEARS_THE_RING),
        "you're the defending player": OfTheTrigger(EventKind.ATTACK, t.Fits(t.DefendingPlayer(), IS_YOU)),
        "it's the first time that creature has become tapped this turn": OfTheTrigger(
            EventKind.TAP, first=t.When(EventKind.TAP, _THAT_ONE)
        ),
    },
)


@rule("fact", "it's the first time [<counter_kind>] counters have been put on that (creature|permanent) this turn")
def first_counters(kind: str | None) -> t.Condition:
    return OfTheTrigger(EventKind.PUT_COUNTERS, first=t.When(EventKind.PUT_COUNTERS, _THAT_ONE, detail=kind))


# How it entered


@rule("fact", "<object> wasn't put onto the battlefield with this ability")
def not_by_this_ability(what: t.Ref) -> t.Condition:
    return t.Untrue(happened(t.OWN_ENTRY.but(subject=t.Is(what))))


phrases(
    "origin",
    {"a graveyard": (Zone.GRAVEYARD, False), "exile": (Zone.EXILE, False), "your library": (Zone.LIBRARY, True)},
)


@rule("came_from", "entered [from <origin>] or (was|were) cast from <origin>")
def came_from(said_first: tuple[Zone, bool] | None, origin: tuple[Zone, bool], by_you: bool = False) -> t.Filter | None:
    zone, is_yours = origin
    entered = entering(all_of(CANDIDATE, t.OwnedBy(YOU) if is_yours else None)).but(origin=zone)
    was_cast = is_recorded(f"cast from {zone}", t.Candidate(), by_you, is_yours)
    return t.Satisfies(t.AnyTrue((happened(entered), was_cast))) if said_first in (None, origin) else None


@rule("came_from", "entered from <origin> or you cast it from <origin>")
def came_or_was_cast_by_you(said_first: tuple[Zone, bool], origin: tuple[Zone, bool]) -> t.Filter | None:
    return came_from(said_first, origin, by_you=True)


rule("fact", "<object> <came_from>")(t.Fits)


@rule("fact", "<@> (they|one or more of them) <came_from>", penalty=-1)
def any_came_from(at: int, test: t.Filter) -> t.Condition:
    return t.Exists(t.Those(Pronoun("object", at, plural=True), test))


@rule("fact", "<@> none of them were cast or no mana was spent to cast them")
def came_for_nothing(at: int) -> t.Condition:
    paid_for = t.Satisfies(is_recorded("mana", t.Candidate()))
    return t.Untrue(t.Exists(t.Those(Pronoun("object", at, plural=True), paid_for)))


_OWN_MANA = t.When(EventKind.MANA, IS_THIS, IS_YOU, tags=t.OWN_ENTRY.tags)
phrases("fact", {"you haven't added mana with this ability this turn": t.Untrue(happened(_OWN_MANA))})
