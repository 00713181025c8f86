"""Whole abilities. An `ability` is a paragraph, and its value is a tuple, since one paragraph may hold several."""

from __future__ import annotations

from apnap.cards.grammar.abilities.costs import Costs
from apnap.cards.grammar.binding.placeholders import Other, substitute
from apnap.cards.grammar.binding.zones import zone_of
from apnap.cards.grammar.build import THIS
from apnap.cards.grammar.parser import Refusal, phrases, rule, same
from apnap.cards.grammar.phrases.conditions import YOUR_TURN
from apnap.cards.grammar.phrases.variables import as_x, uses_x
from apnap.cards.grammar.statics.predicates import Effects
from apnap.cards.grammar.triggers.events import Trigger
from apnap.model import tree as t
from apnap.model.enums import TurnStep
from apnap.model.node import descendants, find

Abilities = tuple[t.Ability, ...]
Settings = tuple[tuple[str, object], ...]  # fields of an ability, with their values


@rule("spell", "<effect>")
def spell(effect: t.Effect) -> Abilities:
    return (t.SpellEffect(effect),)


# Activated abilities


@rule("ability", "<costs> : <effect> [. <activation_rule>]")
def activated(costs: Costs, effect: t.Effect, settings: Settings | None) -> Abilities:
    return (t.Activated(costs, effect).but(**dict(settings or ())),)


@rule("ability", "<loyalty_cost> : <effect>")
def loyalty_ability(cost: t.Cost, effect: t.Effect) -> Abilities:
    return (t.Activated((cost,), effect),)


def _only_if(condition: t.Condition) -> Settings:
    return (("only_if", condition),)


phrases(
    "timing",
    {
        "as a sorcery": (("as_sorcery", True),),
        "once each turn": (("per_turn", 1),),
        "during your turn": _only_if(YOUR_TURN),
        "during your upkeep": _only_if(t.AllTrue((YOUR_TURN, t.DuringStep((TurnStep.UPKEEP,))))),
    },
)
rule("timing", "if <condition>")(_only_if)
same("activation_rule", "activate [this ability] only <timing>")
phrases("activation_rule", {"activate no more than twice each turn": (("per_turn", 2),)})


@rule("activation_rule", "<activation_rule> and only <timing>")
def both_timings(first: Settings, second: Settings) -> Settings | None:
    return None if dict(first).keys() & dict(second).keys() else first + second


# Triggered abilities

Triggers = tuple[Trigger, ...]
phrases("trigger_rule", {"this ability triggers only once each turn": 1})
phrases("trigger_rule", {"this ability triggers only twice each turn": 2})
rule("triggers", "<trigger>")(lambda trigger: (trigger,))


def _could_coincide(one: t.When, other: t.When) -> bool:
    fields = [(getattr(one, name), getattr(other, name)) for name in ("kind", "origin", "destination", "detail")]
    apart = any(
        own.subject is t.Is(THIS)
        and rest.subject
        and not {Other(), t.Not(t.Is(THIS))}.isdisjoint(descendants(rest.subject, t.AnyOf))
        for own, rest in ((one, other), (other, one))
    )
    return not apart and all(None in pair or pair[0] == pair[1] for pair in fields)


@rule("triggers", "<trigger> and <trigger>")
def both_triggers(one: Trigger, other: Trigger) -> Triggers:
    """The rules do not say whether one event that meets both conditions triggers the ability once or twice."""
    triggers = either_trigger(one, other)
    if len(triggers) == 1 and any(_could_coincide(first, second) for first in one.events for second in other.events):
        raise Refusal("it is not clear how often an event that meets both trigger conditions counts")
    return triggers


def either_trigger(one: Trigger, other: Trigger) -> Triggers:
    """Conditions that one node can't hold, or that work in different zones, are kept as abilities with one effect."""
    alike = one._replace(events=()) == other._replace(events=()) == Trigger(())
    if alike and len({zone_of(event) for event in one.events + other.events}) == 1:
        return (Trigger(one.events + other.events),)
    return one, other


@rule("triggers", "(when|whenever) <event> or <event>", penalty=2)
def either_event(one: Trigger, other: Trigger) -> Triggers | None:
    """One event that fits both would trigger the ability once, so they can't then be kept apart."""
    triggers = either_trigger(one, other)
    overlap = {event.kind for event in one.events} & {event.kind for event in other.events}
    return None if len(triggers) > 1 and overlap else triggers


@rule("ability", "<triggers> , if <condition> , <effect> [. <trigger_rule>]")
def triggered(
    triggers: Triggers, condition: t.Condition | None, effect: t.Effect, per_turn: int | None
) -> Abilities | None:
    if len(triggers) > 1 and (per_turn or any(modal.fresh for modal in find(effect, t.Modal))):
        return None  # each would keep its own count
    return tuple(trigger.doing(effect, condition, per_turn) for trigger in triggers)


@rule("ability", "<triggers> , <^> <effect> [. <trigger_rule>]")
def triggered_without_condition(
    triggers: Triggers, word: str, effect: t.Effect, per_turn: int | None
) -> Abilities | None:
    """An "if" straight after the trigger condition is an intervening one (603.4), not the start of the effect."""
    return None if word == "if" else triggered(triggers, None, effect, per_turn)


_ABOUT_THE_PRESENT = (t.Compare, t.Exists, t.Fits, t.AllTrue, t.AnyTrue, t.Untrue, t.Count, t.Stat, t.CountersOn)


@rule("ability", "when <condition> , if <condition> , <effect>")
def state_triggered_if(state: t.Condition, condition: t.Condition, effect: t.Effect) -> Abilities | None:
    """An intervening "if" must hold for it to trigger, and again as it resolves (603.4)."""
    return state_triggered(t.AllTrue((state, condition)), "", t.If(condition, effect))


@rule("ability", "when <condition> , <^> <effect>")
def state_triggered(state: t.Condition, word: str, effect: t.Effect) -> Abilities | None:
    """Some facts are worded like events ("you cast it"), so only those known to be about the present count."""
    parts = [part for part in descendants(state) if isinstance(part, t.Condition | t.Quantity)]
    is_state = all(isinstance(part, _ABOUT_THE_PRESENT) for part in parts)
    return (t.StateTriggered(state, effect),) if is_state and word != "if" else None


# Static abilities


@rule("static", "<statements>")
def static(effects: Effects) -> Abilities:
    return tuple(map(t.Static, effects))


@rule("static", "<statements> , where x is <amount>")
def static_with_x(effects: Effects, amount: t.Amount) -> Abilities | None:
    return static(substitute(effects, t.X(), as_x(amount, effects))) if any(map(uses_x, effects)) else None


same("ability", "<static>")


@rule("ability", "as long as <condition> , <static>")
def as_long_as(condition: t.Condition, abilities: tuple[t.Static, ...]) -> Abilities:
    return tuple(ability.but(condition=condition) for ability in abilities)


@rule("ability", "<static> as long as <condition>")
def so_long_as(abilities: tuple[t.Static, ...], condition: t.Condition) -> Abilities:
    return as_long_as(condition, abilities)


@rule("ability", "<static> unless <condition>")
def unless(abilities: tuple[t.Static, ...], condition: t.Condition) -> Abilities | None:
    # Which player is defending depends on the attack that is being declared.
    return None if find(condition, t.DefendingPlayer) else as_long_as(t.Untrue(condition), abilities)


@rule("ability", "during your turn , <static>", "<static> during your turn")
def during_your_turn(abilities: tuple[t.Static, ...]) -> Abilities:
    return as_long_as(YOUR_TURN, abilities)


@rule("ability", "<static> if <condition>")
def cheaper_if(abilities: tuple[t.Static, ...], condition: t.Condition) -> Abilities | None:
    return as_long_as(condition, abilities) if all(isinstance(a.effect, t.CostChange) for a in abilities) else None


def defining(*changes: t.Change) -> t.Ability:
    return t.Static(t.Modify(THIS, changes), zones=t.EVERYWHERE, defining=True)


@rule("ability", "~ 's <=power|toughness|power and toughness> (is|are each) equal to <amount>")
def defined_size(which: str, amount: t.Amount) -> Abilities:
    return (defining(t.SetPT(amount if "power" in which else None, amount if "toughness" in which else None)),)


# Casting


@rule("ability", "as an additional cost to cast ~ , <cost>")
def additional_cost(costs: Costs) -> Abilities:
    return (t.AdditionalCost(costs),)


@rule("ability", "[if <condition> ,] you may cast ~ without paying its mana cost")
def free(condition: t.Condition | None) -> Abilities:
    return alternative_cost(condition, ())


@rule("ability", "[if <condition> ,] you may <cost> rather than pay ~ 's mana cost")
def alternative_cost(condition: t.Condition | None, costs: Costs) -> Abilities:
    return (t.AlternativeCost(costs, "alternative", only_if=condition),)


phrases(
    "ability",
    {
        "if ~ is in your opening hand , you may begin the game with it on the battlefield": (
            t.BeforeTheGame("begins on the battlefield"),
        ),
        "~ can be your commander": (t.BeforeTheGame("can be your commander"),),
    },
)
rule("ability", "a deck can have any number of cards named <name>")(lambda _: (t.BeforeTheGame("any number"),))
