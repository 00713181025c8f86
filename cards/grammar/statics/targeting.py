"""What can't be targeted by abilities from some sources, and the kinds of target that lower a cost."""

from __future__ import annotations

from apnap.cards.grammar.build import ON_FIELD, OPPONENT, Effects, all_of
from apnap.cards.grammar.parser import rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.statics.predicates import IT
from apnap.cards.grammar.statics.restrictions import untargetable_by
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone


@rule("predicate", "can't be the target(s) of abilities from <noun>")
def untargetable_from(noun: Noun) -> Effects | None:
    sources = noun.located() if noun.kind == "source" and noun.plural else None
    ability = sources and all_of(t.Status("ability"), t.AbilityOf(sources))
    return (t.Forbid(t.When(EventKind.TARGET, IT, source=ability)),) if ability else None


@rule("predicate", "can't be the target(s) of <noun> or abilities from <noun>")
def untargetable_by_either(spells: Noun, sources: Noun) -> Effects | None:
    by_spells, by_abilities = untargetable_by(spells), untargetable_from(sources)
    return by_spells and by_abilities and by_spells + by_abilities


@rule("aim", "(a|an) <noun>", penalty=1)
def aim_at_a_card(noun: Noun) -> t.Filter | None:
    """A card that is called so is neither a permanent nor a spell (109.2)."""
    is_loose = noun.kind == "card" and not noun.zone and not noun.plural
    return all_of(noun.anywhere(), t.Not(ON_FIELD), t.Not(t.InZone(Zone.STACK))) if is_loose else None


rule("aim", "(a|an) <stacked>", penalty=2)(lambda test: test)


@rule(
    "statement",
    "while an opponent is choosing targets as part of casting a spell they control or activating an ability they"
    " control , that player must choose at least one <type> on the battlefield if able",
)
def must_be_targeted(name: str) -> Effects:
    return (t.MustBeTargeted(OPPONENT, all_of(ON_FIELD, t.IsType(name))),)
