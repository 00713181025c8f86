"""Converting and transforming (701.27, 701.28), and More Than Meets the Eye (702.162)."""

from __future__ import annotations

from apnap.cards.grammar.build import IS_THIS, ON_FIELD, THIS, Abilities, Costs, all_of, steps
from apnap.cards.grammar.keywords.parts import keyword
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.parties import PARTY
from apnap.cards.grammar.phrases.verbs import verb
from apnap.cards.grammar.statics.predicates import IT
from apnap.cards.grammar.triggers.events import Trigger
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.node import find

_TRANSFORMED = t.Status("transformed")
_CAN_BE_ITS_HOST = t.Satisfies(t.Fits(t.Candidate(), t.NewHostFor(THIS)))

verb("convert <objects>", "transform <some>")(t.Transform)
rule("arrival", "<arrival> converted")(lambda move: move.but(transformed=True))
phrases("adjective", {"transformed": _TRANSFORMED, "double-faced": t.Status("double_faced")})
phrases(
    "happening",
    {"enter(s) transformed": t.When(EventKind.MOVE, all_of(PARTY, _TRANSFORMED), destination=Zone.BATTLEFIELD)},
)


@rule("keyword", "more than meets the eye <keyword_cost>")
def more_than_meets_the_eye(costs: Costs) -> Abilities:
    return keyword(t.CONVERTED, t.AlternativeCost(costs, t.CONVERTED))


@rule("happening", "transforms into (a|an) <described>")
def transforms_into(noun: Noun) -> t.When | None:
    """It is judged by what it is just afterwards (701.27e)."""
    is_a_kind = noun.kind == "permanent" and not noun.plural
    return t.When(EventKind.TRANSFORM, all_of(PARTY, ON_FIELD, *noun.tests)) if is_a_kind else None


@rule("ability", "as ~ transforms into ~ , <clauses>")
def as_it_transforms(effect: t.Effect) -> Abilities | None:
    """712.20. It does not use the stack, so it can have no target."""
    return None if find(effect, t.Target, t.Ability) else (t.Static(t.AsTransforms(effect)),)


@rule("ability", "as ~ transforms into ~ , attach it to a player", penalty=-1)
def attaches_as_it_transforms() -> Abilities | None:
    return as_it_transforms(t.Attach(THIS, t.Chosen(all_of(t.IsPlayer(), _CAN_BE_ITS_HOST))))


@rule("event", "~ transforms into ~ or dies")
def transforms_or_dies() -> Trigger:
    dies = t.When(EventKind.MOVE, IS_THIS, origin=Zone.BATTLEFIELD, destination=Zone.GRAVEYARD)
    return Trigger((t.When(EventKind.TRANSFORM, IS_THIS), dies))


@rule("instruction", "<clause> <moment> , then return it to the battlefield transformed under your control")
def away_and_back_later(effect: t.Effect, moment: t.When) -> t.Effect | None:
    if not isinstance(effect, t.Move) or effect.to != Zone.EXILE or find(effect, t.Target):
        return None
    back = t.Move(t.ThisWay("exiled"), Zone.BATTLEFIELD, transformed=True)
    return t.Delayed(t.Triggered((moment,), steps(effect, back)))


rule("order", "return <object> to the battlefield flipped")(t.ReturnFlipped)
_STUCK = tuple(t.Forbid(t.When(kind, IT)) for kind in (EventKind.ATTACK, EventKind.BLOCK, EventKind.TRANSFORM))
phrases("predicate", {"can't attack , block , or transform": _STUCK})
