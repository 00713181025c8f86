"""Which mana may pay a cost."""

from __future__ import annotations

from apnap.cards.grammar.build import Abilities
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.model import tree as t

phrases("terms", {"spend only mana of the chosen color to activate this ability": t.OnlyManaOf(t.ChosenColor())})
same("mana_maker", "<types>", "<=basic> lands")  # only a land is basic
rule("only_from", "spend only mana produced by <mana_maker>")(lambda name: t.OnlyManaFrom(t.Paid(f"mana from {name}")))
rule("ability", "<only_from> to cast ~")(lambda terms: (t.AdditionalCost((terms,)),))


@rule("ability", "<ability> . <only_from> to cast it this way")
def alternative_on_terms(abilities: Abilities, terms: t.Cost) -> Abilities | None:
    match abilities:
        case [t.AlternativeCost() as way]:
            return (way.but(costs=(*way.costs, terms)),)
    return None
