"""Detain, suspect and harness (701.35, 701.60, 701.64)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Subject
from apnap.cards.grammar.build import THIS, Abilities, lasting, steps
from apnap.cards.grammar.keywords.parts import performing
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.statics.predicates import IT
from apnap.model import tree as t
from apnap.model.enums import EventKind, Until

_DETAINED = t.Role("detained")


@rule("order", "detain <objects>")
def detain(what: t.Ref) -> t.Effect:
    """It is done to those that are there now, and to none that come later."""
    bans = (t.Forbid(t.When(kind, t.Is(_DETAINED))) for kind in (EventKind.ATTACK, EventKind.BLOCK, EventKind.ACTIVATE))
    return steps(t.Select(t.Labelled(_DETAINED.name, what)), lasting(tuple(bans), t.Duration(Until.YOUR_NEXT_TURN)))


rule("order", "suspect <things>")(t.Suspect)
phrases("adjective", {"suspected": t.Status("suspected")})
phrases("action", {"(is|'s|are|become(s)) no longer suspected": t.Absolve(Subject())})
phrases("predicate", {"can't become suspected": (t.Forbid(performing("become suspected", IT)),)})

phrases("order", {"harness ~": t.Harness()})


@rule("ability", "∞ — <ability>")
def once_harnessed(abilities: Abilities) -> Abilities:
    """702.186b."""
    return (t.Static(t.Modify(THIS, tuple(map(t.Grant, abilities))), t.Fits(THIS, t.Status("harnessed"))),)
