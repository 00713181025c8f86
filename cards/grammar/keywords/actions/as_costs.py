"""Keyword actions that are most often costs: behold, collect evidence and forage (701.4, 701.59, 701.61)."""

from __future__ import annotations

from apnap.cards.grammar.build import YOU, all_of, any_of, cards_in
from apnap.cards.grammar.keywords.parts import YOUR_PERMANENT, performing
from apnap.cards.grammar.parser import Refusal, phrases, rule, same
from apnap.cards.grammar.phrases.how_cast import was_paid
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.model import tree as t
from apnap.model.enums import Zone

_FROM_THE_GRAVEYARD = t.Move(t.Chosen(cards_in(Zone.GRAVEYARD, YOU), 3, 3), Zone.EXILE)
_FOOD = t.Sacrifice(t.Chosen(all_of(YOUR_PERMANENT, t.IsType("food"))))

phrases("paid_action", {"forage": t.KeywordAction("forage", t.OneOf((_FROM_THE_GRAVEYARD, _FOOD)))})
rule("paid_action", "collect evidence <number>")(t.CollectEvidence)


@rule("paid_action", "behold <count> <described>")
def behold(count: t.Amount, noun: Noun) -> t.Behold | None:
    if noun.kind != "permanent" or noun.plural == (count == 1):
        return None
    at_hand = any_of(all_of(cards_in(Zone.HAND, YOU), *noun.tests), all_of(YOUR_PERMANENT, *noun.tests))
    return t.Behold(t.Chosen(at_hand, count, count))


same("order", "<paid_action>")
rule("cost", "<paid_action>")(lambda action: (t.Perform(action),))

# Each is linked to the spell's one optional cost (701.4b, 701.59c).
phrases("fact", {"evidence was collected": was_paid("additional")})
rule("fact", "(a|an) <described> was beheld")(lambda _: was_paid("additional"))

phrases("doing", {f"{name}(s)": performing(name) for name in ("forage", "earthbend", "airbend")})
phrases("doing", {"collect(s) evidence": performing("collect evidence")})


@rule("cost", "behold (a|an) <described> and exile it", penalty=-2)
def behold_and_exile(noun: Noun) -> tuple[t.Cost, ...] | None:
    """Exile shows the card anyway."""
    beholding = behold(1, noun)
    return (t.Perform(t.Move(beholding.what, Zone.EXILE)),) if beholding else None


@rule("sentence", "if (a|an) <described> was beheld , it")
def what_was_beheld(_: Noun) -> None:
    raise Refusal("naming what was beheld is not modelled")
