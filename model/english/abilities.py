"""Wording for abilities and costs. An activated ability begins as Oracle would begin it, since steps name it so."""

from __future__ import annotations

from apnap.model import tree as t
from apnap.model.english.nouns import color_names, noun, zone_name
from apnap.model.english.wording import (
    WORDINGS,
    capital,
    counted,
    listed,
    phrase,
    possessive,
    sentence,
    signed,
    symbols,
    wording,
)
from apnap.model.enums import EventKind, TurnStep, Zone

_STEP_NAMES: dict[str, str] = {
    TurnStep.UPKEEP: TurnStep.UPKEEP,
    TurnStep.MAIN1: "first main phase",
    TurnStep.BEGIN_COMBAT: "combat",
    TurnStep.END_COMBAT: "end of combat step",
    TurnStep.MAIN2: "second main phase",
}


def _costs(costs: tuple[t.Cost, ...]) -> str:
    return ", ".join(capital(phrase(cost)) for cost in costs) or "{0}"


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def _where(zones: tuple[Zone, ...]) -> str:
    if zones == t.ON_BATTLEFIELD:
        return ""
    return f" (This works in {'every zone' if zones == t.EVERYWHERE else listed(map(zone_name, zones))}.)"


@wording("Activated")
def _activated(node: t.Activated) -> str:
    limits = [
        *([] if node.zone == Zone.BATTLEFIELD else [f"from {zone_name(node.zone)}"]),
        *(["as a sorcery"] if node.as_sorcery else []),
        *([f"if {phrase(node.only_if)}"] if node.only_if else []),
        *([] if node.per_turn is None else [f"{_times(node.per_turn)} each turn"]),
    ]
    text = f"{_costs(node.costs)}: {sentence(phrase(node.effect))}"
    return f"{text} Activate only {' and only '.join(limits)}." if limits else text


def _trigger(when: t.When) -> str:
    if when.detail and when is t.When(EventKind.STEP, player=when.player, detail=when.detail):
        player = when.player
        whose = possessive(player.ref) if isinstance(player, t.Is) else f"each {noun(player or t.IsPlayer())}'s"
        return f"at the beginning of {whose} {_STEP_NAMES.get(when.detail, f'{phrase(when.detail)} step')}"
    return f"whenever {phrase(when)}"


@wording("Triggered")
def _triggered(node: t.Triggered) -> str:
    effect = phrase(node.effect)
    if all(isinstance(when.subject, t.IsPlayer | t.Opponent) for when in node.when) and '"' not in effect:
        effect = effect.replace("that object", "that player").replace("That object", "That player")
    return "".join(
        [
            " or ".join(map(_trigger, node.when)),
            " (once for all that do so together)" * node.batched,
            f" while {phrase(node.provided)}" if node.provided else "",
            f", if {phrase(node.condition)}" if node.condition else "",
            f", {effect}",
            "" if node.per_turn is None else f". This triggers only {_times(node.per_turn)} each turn",
            f".{_where(node.zones)}" if _where(node.zones) else "",
        ]
    )


@wording("Static")
def _static(node: t.Static) -> str:
    text = (f"as long as {phrase(node.condition)}, " if node.condition else "") + phrase(node.effect)
    notes = _where(node.zones) + " (This defines a characteristic.)" * node.defining
    return f"{text}.{notes}" if notes else text


@wording("Keyword")
def _keyword(node: t.Keyword) -> str:
    text = node.name
    if isinstance(node.quality, t.IsColor):
        text += f" from {color_names(node.quality.color)}"
    elif node.quality and node.name == "enchant":
        text += f" {noun(node.quality)}"
    elif node.quality:
        text += f" {'of' if node.name == 'landwalk' else 'from'} {noun(node.quality, many=True)}"
    costs = next((getattr(part, "costs", ()) for part in node.means), ())
    if costs and isinstance(costs[0], t.ManaCost):
        text += f" {phrase(costs[0])}"
    return f"{text} ({' '.join(sentence(phrase(part)) for part in node.means)})" if node.means else text


@wording("Perform")
def _perform(node: t.Perform) -> str:
    """Oracle leaves it unsaid that you sacrifice only what you control, and discard only from your hand."""
    unsaid: dict[type, str] = {t.Sacrifice: " you control", t.Discard: " in your hand"}
    return phrase(node.action).replace(unsaid.get(type(node.action), ""), "", 1)


@wording("AdditionalCost")
def _additional_cost(node: t.AdditionalCost) -> str:
    kind = f"an optional additional cost ({node.tag})" if node.tag else "an additional cost"
    return f"as {kind} to cast this{', any number of times' * node.repeatable}: {_costs(node.costs)}"


@wording("AlternativeCost")
def _alternative_cost(node: t.AlternativeCost) -> str:
    return "".join(
        [
            f"if {phrase(node.only_if)}, " if node.only_if else "",
            f"you may cast this{f' from {zone_name(node.zone)}' if node.zone else ''}",
            f" for its {node.tag} cost instead of its mana cost: {_costs(node.costs)}",
            ". Then exile it" * node.exile_after,
        ]
    )


WORDINGS.update(
    {
        "SpellEffect": "{effect}",
        "StateTriggered": "when {state}, {effect}",
        "Morph": lambda n: f"{'mega' * n.counter}morph {_costs(n.costs)}",
        "Suspend": lambda n: f"suspend {'X' if n.count is None else n.count}—{_costs(n.costs)}",
        "BeforeTheGame": "before the game only: {what}",
        "ManaCost": lambda n: (symbols(n.symbols) or "{0}") + ("" if n.times == 1 else f" times {phrase(n.times)}"),
        "TapSymbol": lambda n: "{T}",
        "UntapSymbol": lambda n: "{Q}",
        "PayLife": lambda n: f"pay {counted(n.amount, 'life')}",
        "LoyaltyCost": lambda n: "0" if n.change == 0 else signed(n.change).replace("-", "−", 1),
    }
)
