"""Converting and transforming (701.27, 701.28), and More Than Meets the Eye (702.162)."""

from __future__ import annotations

from apnap.cards.grammar.build import ON_FIELD, Abilities, Costs, all_of
from apnap.cards.grammar.keywords.parts import keyword
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.parties import PARTY
from apnap.cards.grammar.phrases.verbs import verb
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone

_TRANSFORMED = t.Status("transformed")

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
