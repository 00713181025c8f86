"""What untaps during an untap step, and what does not (502.3)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention
from apnap.cards.grammar.build import IS_YOU, ON_FIELD, Effects, all_of
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.statics.predicates import IT
from apnap.model import tree as t
from apnap.model.enums import EventKind, Until

_STAYS_TAPPED = t.Forbid(t.When(EventKind.UNTAP, subject=IT, player=IS_YOU, tags=("untap_step",)))

phrases(
    "predicate",
    {
        "(doesn't|don't) untap during (its controller's|their controllers') untap step(s)": (
            t.Forbid(t.When(EventKind.UNTAP, subject=IT, tags=("untap_step",))),
        ),
        "(doesn't|don't) untap during your untap step": (
            t.Forbid(t.When(EventKind.UNTAP, subject=IT, player=IS_YOU, tags=("untap_step",))),
        ),
    },
)

phrases(
    "action",
    {
        "(doesn't|don't) untap during your next untap step": t.Apply(
            _STAYS_TAPPED, t.Duration(Until.YOUR_NEXT_UNTAP_STEP)
        )
    },
)


@rule(
    "clause",
    "<objects> (doesn't|don't) untap during (its controller's|their controller's|their controllers')"
    " next untap step(s)",
)
def misses_untap(what: t.Ref) -> t.Effect | None:
    """A description would take in what comes to fit it later, since no characteristic changes (611.2c)."""
    return None if isinstance(what, Mention) and isinstance(what.ref, t.Each) else t.MissUntap(what)


phrases("statement", {"you may choose not to untap ~ during your untap step": (t.MayStayTapped(t.Is(t.This())),)})


@rule("statement", "untap <objects> during each other player's untap step")
def untaps_with_others(what: t.Ref) -> Effects:
    return (t.UntapsWithOthers(t.Is(what)),)


@rule("statement", "<player_group> can't untap more than <integer> <noun> during (their|your) untap step(s)")
def untap_limit(players: t.Filter, most: int, noun: Noun) -> Effects | None:
    return (t.UntapLimit(players, all_of(ON_FIELD, noun.anywhere()), most),) if noun.kind == "permanent" else None
