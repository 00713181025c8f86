"""Costs that a player may take on to pay less, or in place of another cost."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import bare, substitute
from apnap.cards.grammar.binding.x import uses_x
from apnap.cards.grammar.build import ACTIVATE, CAST, IS_THIS, IS_YOU, Abilities, Costs, Effects, Events
from apnap.cards.grammar.parser import rule
from apnap.cards.grammar.phrases.spells import narrowed
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.mana import COLORS
from apnap.model.node import descendants

_KEYWORD = "<=equip|cycling|power-up|unearth|crew>"
_GIVEN_UP = {t.Sacrifice: "sacrificed", t.Tap: "tapped", t.Move: "exiled", t.Discard: "discarded"}


@rule(
    "ability",
    "as an additional cost to cast ~ , you may <cost> . ~ costs <symbols> less to cast"
    " for each <=card|creature|permanent|artifact> <=sacrificed|tapped|exiled|discarded> this way",
)
def cheaper_for_each(costs: Costs, symbols: tuple[str, ...], noun: str, verb: str) -> Abilities | None:
    match costs:
        case [t.Perform(action=action)] if _GIVEN_UP.get(type(action)) == verb and "X" not in symbols:
            pick = bare(getattr(action, "what"))  # noqa: B009
            if not isinstance(pick, t.Chosen) or (pick.least, pick.most) != (0, None):
                return None
            counts_all = noun in ("card", "permanent") or t.IsType(noun) in getattr(pick.filter, "parts", ())
            if counts_all and getattr(action, "to", Zone.EXILE) == Zone.EXILE:
                return (t.AdditionalCost((t.GiveUpAnyNumber(action, t.ManaCost(symbols)),), "additional"),)
    return None


@rule(
    "ability",
    "as an additional cost to cast <spell_kinds> , you may pay <integer> life . those spells cost <symbol> less to cast"
    " if you paid life this way . this effect reduces only the amount of <color> mana you pay",
)
def life_for_a_discount(test: t.Filter, life: int, symbol: str, color: str) -> Abilities | None:
    offer = t.PaidDiscount(narrowed(CAST, test).but(player=IS_YOU), (t.PayLife(life),), t.ManaCost((symbol,)))
    return (t.Static(offer),) if symbol == color else None


@rule("statement", "for each <symbol> in a cost , you may pay <integer> life rather than pay that mana")
def life_for_mana(symbol: str, life: int) -> Effects | None:
    return (t.LifeForMana(symbol, life),) if symbol in tuple(COLORS) else None


def _stands_alone(costs: Costs) -> bool:
    """It will be read as a cost of the spell or ability, so it can't name the object that offers it."""
    return not any(uses_x(cost) or t.This() in descendants(cost) for cost in costs)


# In place of the mana cost


@rule(
    "ability",
    "once each turn , you may <cost> rather than pay the mana cost for <castings_by> [, where x is <amount>]",
    penalty=2,
)
def once_for_another_cost(costs: Costs, events: Events, x: t.Amount | None) -> Abilities | None:
    if x is not None:
        if not any(map(uses_x, events)):
            return None
        events = substitute(events, t.X(), x)
    is_yours = len(events) == 1 and events[0].player is IS_YOU
    return (t.Static(t.OtherCostOnce(events[0], costs)),) if is_yours and _stands_alone(costs) else None


@rule("ability", "the first <castings_by> <each_turn> (may|can) be cast without paying its mana cost")
def first_spell_is_free(events: Events, when: tuple[t.Condition, ...]) -> Abilities | None:
    """The spell being paid for has not yet been cast (601.2i)."""
    is_yours = len(events) == 1 and events[0].player is IS_YOU
    return _the_first(events[0], (), when) if is_yours else None


def _the_first(event: t.When, costs: Costs, when: tuple[t.Condition, ...]) -> Abilities:
    is_first = t.Compare(t.Happened(event), "==", 0)
    return (t.Static(t.OtherCost(event, costs), t.AllTrue((*when, is_first)) if when else is_first),)


@rule("ability", "[if <condition> ,] rather than pay ~ 's mana cost , you may <cost>")
def alternative_cost(condition: t.Condition | None, costs: Costs) -> Abilities:
    return (t.AlternativeCost(costs, "alternative", only_if=condition),)


# In place of a keyword's cost


def _activating(keyword: str) -> t.When:
    return ACTIVATE.but(player=IS_YOU, tags=(keyword,))


@rule("statement", f"you may <cost> rather than pay {_KEYWORD} costs")
def for_a_keyword(costs: Costs, keyword: str) -> Effects | None:
    return (t.OtherCost(_activating(keyword), costs),) if _stands_alone(costs) else None


@rule("statement", f"you may <cost> rather than pay ~ 's {_KEYWORD} cost")
def for_its_keyword(costs: Costs, keyword: str) -> Effects | None:
    return (t.OtherCost(_activating(keyword).but(subject=IS_THIS), costs),) if _stands_alone(costs) else None


rule("keyword_use", f"{_KEYWORD} ability you activate")(lambda keyword: keyword)
rule("keyword_use", "card you cycle")(lambda: "cycling")


@rule("ability", f"you may <cost> rather than pay the {_KEYWORD} cost of the first <keyword_use> <each_turn>")
def for_the_first_use(costs: Costs, keyword: str, used: str, when: tuple[t.Condition, ...]) -> Abilities | None:
    return _the_first(_activating(keyword), costs, when) if keyword == used and _stands_alone(costs) else None
