"""A spell's instructions (113.3a), and a card's own additional and alternative costs."""

from __future__ import annotations

from apnap.cards.grammar.build import Abilities, Costs
from apnap.cards.grammar.parser import phrases, rule
from apnap.model import tree as t


@rule("spell", "<effect>")
def spell(effect: t.Effect) -> Abilities:
    return (t.SpellEffect(effect),)


@rule("ability", "as an additional cost to cast ~ , <cost>")
def additional_cost(costs: Costs) -> Abilities:
    return (t.AdditionalCost(costs),)


@rule("ability", "[if <condition> ,] you may cast ~ without paying its mana cost")
def free(condition: t.Condition | None) -> Abilities:
    return alternative_cost(condition, ())


@rule("ability", "[if <condition> ,] you may <cost> rather than pay ~ 's mana cost")
def alternative_cost(condition: t.Condition | None, costs: Costs) -> Abilities:
    return (t.AlternativeCost(costs, "alternative", only_if=condition),)


@rule("ability", "as an additional cost to cast ~ , <compound_cost>")
def additional_costs(costs: Costs) -> Abilities:
    return (t.AdditionalCost(costs),)


@rule("ability", "as an additional cost to cast ~ , you may <cost>")
def optional_cost(costs: Costs) -> Abilities:
    return (t.AdditionalCost(costs, "additional"),)


@rule("ability", "[if <condition> ,] you may <compound_cost> rather than pay ~ 's mana cost")
def alternative_costs(condition: t.Condition | None, costs: Costs) -> Abilities:
    return (t.AlternativeCost(costs, "alternative", only_if=condition),)


@rule("ability", "you may <cost> rather than pay ~ 's mana cost if <condition>")
def alternative_cost_if(costs: Costs, condition: t.Condition) -> Abilities:
    return alternative_costs(condition, costs)


phrases("x_terms", {"x can't be 0": t.XAtLeast(1)})
rule("x_terms", "spend only <color> mana on x")(t.XPaidWith)
rule("ability", "<x_terms>")(lambda terms: (t.AdditionalCost((terms,)),))
