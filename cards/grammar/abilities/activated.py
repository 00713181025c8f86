"""Activated abilities (602), and the terms on which they are activated."""

from __future__ import annotations

from apnap.cards.grammar.build import OPPONENT, THIS, Abilities, Costs, steps
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.statics.cost_changes import Change
from apnap.model import tree as t
from apnap.model.node import descendants, find

Settings = tuple[tuple[str, object], ...]  # fields of an ability, with their values


@rule("ability", "<costs> : <effect> [. <activation_rule>]")
def activated(costs: Costs, effect: t.Effect, settings: Settings | None) -> Abilities:
    return (t.Activated(costs, effect).but(**dict(settings or ())),)


@rule("ability", "<loyalty_cost> : <effect>")
def loyalty_ability(cost: t.Cost, effect: t.Effect) -> Abilities:
    return (t.Activated((cost,), effect),)


@rule("ability", "<costs> : ~ deals damage equal to its power to <recipients> . <effect>", penalty=-1)
def hits_after_a_discard(costs: Costs, victims: t.Ref, rest: t.Effect) -> tuple[t.Ability, ...] | None:
    """A card that the cost discarded is never "it" here."""
    if not any(find(cost, t.Discard) for cost in costs):
        return None
    return (t.Activated(costs, steps(t.Damage(THIS, t.Stat("power", THIS), victims), rest)),)


# The terms of an activated ability

same("terms", "<x_terms>")
phrases(
    "terms",
    {
        "any player may activate this ability": t.OpenTo(t.IsPlayer()),
        "only your opponents may activate this ability": t.OpenTo(OPPONENT),
        "activate [this ability] only once": t.OnlyOnce(),
        "activate only as an instant": t.OnlyAsInstant(),
    },
)


@rule("terms", "this ability <change_to_activate> [if <condition>]")
def rebate(change: Change, condition: t.Condition | None) -> t.Cost | None:
    direction, mana = change
    if find(mana, t.TargetCount) or (direction == "more" and condition):
        return None
    return t.Rebate(mana, condition) if direction == "less" else mana


@rule("ability", "<costs> : <effect> . <terms> [(.|but only|and only) <further_rule>]")
def activated_on_terms(costs: Costs, effect: t.Effect, terms: t.Cost, settings: Settings | None) -> Abilities | None:
    if isinstance(terms, t.OpenTo) and any(isinstance(n, t.AddMana | t.AddManaOfType) for n in descendants(effect)):
        return None  # paying looks only at a player's own sources
    return (t.Activated((*costs, terms), effect).but(**dict(settings or ())),)


same("further_rule", "<activation_rule>", "<timing>")


@rule("ability", "<costs> : <effect> . <activation_rule> . <terms>")
def activated_with_rule(costs: Costs, effect: t.Effect, settings: Settings, terms: t.Cost) -> Abilities | None:
    return activated_on_terms(costs, effect, terms, settings)


@rule("ability", "<keyword> . <activation_rule>")
def keyword_with_rule(abilities: tuple[t.Keyword, ...], settings: Settings) -> Abilities | None:
    (ability, *others), changes = abilities[0].means or (None,), dict(settings)
    if others or not isinstance(ability, t.Activated) or ability.only_if is not None:
        return None
    return (abilities[0].but(means=(ability.but(**changes),)),)


@rule("ability", "<keyword> . <terms>")
def keyword_on_terms(abilities: tuple[t.Keyword, ...], terms: t.Cost) -> Abilities | None:
    ability, *others = abilities[0].means or (None,)
    if others or not isinstance(ability, t.Activated | t.AdditionalCost):
        return None
    if isinstance(ability, t.AdditionalCost) and not isinstance(terms, t.XAtLeast):
        return None
    return (abilities[0].but(means=(ability.but(costs=(*ability.costs, terms)),)),)


@rule("ability", "<costs> : <effect> . <activation_rule> and only once")
def activated_only_once(costs: Costs, effect: t.Effect, settings: Settings) -> Abilities | None:
    return activated_on_terms(costs, effect, t.OnlyOnce(), settings)


@rule("ability", "<costs> : <effect> . this ability <change_to_activate> if it targets <aim>", penalty=-1)
def cheaper_by_its_target(costs: Costs, effect: t.Effect, change: Change, aim: t.Filter) -> Abilities | None:
    match list(dict.fromkeys(find(effect, t.Target))):
        case [t.Target(least=1, most=1)] if change[0] == "less":
            return activated_on_terms(costs, effect, t.Rebate(change[1], t.Fits(t.Targeted(0), aim)), None)
    return None
