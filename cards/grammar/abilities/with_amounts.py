"""Whole abilities that are built around an amount or a price."""

from __future__ import annotations

from apnap.cards.grammar.abilities.defining import defined_size
from apnap.cards.grammar.abilities.triggered import Triggers, triggered
from apnap.cards.grammar.binding.placeholders import Mention, WhereX
from apnap.cards.grammar.build import Abilities, Costs
from apnap.cards.grammar.parser import rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.node import find


@rule("ability", "as long as <condition> , you may pay <mana_payment> to cast ~")
def only_way_to_pay(condition: t.Condition, costs: Costs) -> Abilities:
    return (t.AlternativeCost(costs, "alternative", only_if=condition),)


@rule("ability", "~ has power and toughness each equal to <amount>")
def of_a_defined_size(amount: t.Amount) -> Abilities:
    return defined_size("power and toughness", amount)


@rule("ability", "<triggers> , you may tap <@> x <noun> . if you do , <instruction>", penalty=-1)
def as_many_as_are_tapped(triggers: Triggers, at: int, noun: Noun, effect: t.Effect) -> Abilities | None:
    """Nothing else could define X as a creature attacks, so its controller chooses it (107.3f)."""
    test = noun.located()
    on_attacking = all(event.kind == EventKind.ATTACK for each in triggers for event in each.events)
    if test is None or not on_attacking or find(effect, t.Target):
        return None
    tapping = t.Tap(Mention(t.Chosen(test, 0, None), at, "many"))
    return triggered(triggers, None, t.May(tapping, WhereX(effect, t.Count(t.ThisWay("chosen")))), None)
