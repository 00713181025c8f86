"""Keywords that offer an additional cost (118.8)."""

from __future__ import annotations

from apnap.cards.grammar.build import CREATURE, THIS, Abilities, Costs, all_of, any_of, entering
from apnap.cards.grammar.instructions.tokens import predefined
from apnap.cards.grammar.keywords.parts import READY_CREATURE, RESOLVING, YOUR_PERMANENT, keyword, when_cast
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.how_cast import kicker_tag, was_paid
from apnap.model import tree as t
from apnap.model.enums import Zone

_SHARES_A_COLOR = t.Shares("color", THIS)
_FISH = t.Face("Fish Token", None, "U", (), ("creature",), ("fish",), 1, 1)


@rule("keyword", "<=kicker|multikicker> <keyword_cost>")
def kicker(name: str, costs: Costs) -> Abilities:
    return keyword("kicker", t.AdditionalCost(costs, "kicker", repeatable=name == "multikicker"))


@rule("keyword", "kicker <symbols> and/or <symbols>")
def two_kickers(*costs: tuple[str, ...]) -> Abilities:
    return keyword("kicker", *(t.AdditionalCost((t.ManaCost(each),), kicker_tag(each)) for each in costs))


def _sacrifice(test: t.Filter) -> t.Cost:
    return t.Perform(t.Sacrifice(t.Chosen(all_of(YOUR_PERMANENT, test))))


def _copied_for(name: str, costs: Costs, repeatable: bool = False) -> tuple[t.Ability, ...]:
    copies = t.CopyOnStack(THIS, t.TimesPaid(name), new_targets=True)
    return t.AdditionalCost(costs, name, repeatable), when_cast(copies, was_paid(name))


@rule("keyword", "buyback <keyword_cost>")
def buyback(costs: Costs) -> Abilities:
    back = t.Static(t.Replace(RESOLVING, t.ChangeDestination(Zone.HAND)), was_paid("buyback"), (Zone.STACK,))
    return keyword("buyback", t.AdditionalCost(costs, "buyback"), back)


@rule("keyword", "entwine <keyword_cost>")
def entwine(costs: Costs) -> Abilities:
    return keyword("entwine", t.AdditionalCost(costs, "entwine"), t.MoreModes(was_paid("entwine"), None, None))


@rule("keyword", "escalate <keyword_cost>")
def escalate(costs: Costs) -> Abilities:
    return keyword("escalate", t.Escalate(costs))


@rule("keyword", "replicate <keyword_cost>")
def replicate(costs: Costs) -> Abilities:
    return keyword("replicate", *_copied_for("replicate", costs, repeatable=True))


@rule("keyword", "casualty <integer>")
def casualty(power: int) -> Abilities:
    victim = all_of(CREATURE, t.Measures("power", ">=", power))
    return keyword("casualty", *_copied_for("casualty", (_sacrifice(victim),)))


@rule("keyword", "offspring <keyword_cost>")
def offspring(costs: Costs) -> Abilities:
    child = t.Triggered((entering(),), t.CreateTokens(THIS, exceptions=(t.SetPT(1, 1),)), was_paid("offspring"))
    return keyword("offspring", t.AdditionalCost(costs, "offspring"), child)


@rule("keyword", "squad <keyword_cost>")
def squad(costs: Costs) -> Abilities:
    others = t.Triggered((entering(),), t.CreateTokens(THIS, t.TimesPaid("squad")), was_paid("squad"))
    return keyword("squad", t.AdditionalCost(costs, "squad", repeatable=True), others)


@rule("keyword", "splice onto <=arcane|instant or sorcery> <keyword_cost>")
def splice(onto: str, costs: Costs) -> Abilities:
    return keyword("splice", t.Splice(any_of(*map(t.IsType, onto.split(" or "))), costs))


_OCTOPUS = t.Face("Octopus Token", None, "U", (), ("creature",), ("octopus",), 8, 8)
phrases(
    "present",
    {
        "a card": t.Draw(1, t.ChosenPlayer()),
        "a food": t.CreateTokens(predefined("food"), 1, t.ChosenPlayer()),
        "a treasure": t.CreateTokens(predefined("treasure"), 1, t.ChosenPlayer()),
        "a tapped fish": t.CreateTokens(_FISH, 1, t.ChosenPlayer(), tapped=True),
        "an octopus": t.CreateTokens(_OCTOPUS, 1, t.ChosenPlayer()),
        "an extra turn": t.ExtraTurn(t.ChosenPlayer()),
    },
)


@rule("keyword", "gift <present>")
def gift(present: t.Effect) -> Abilities:
    """As on an instant or sorcery. `cards.keyword_forms` makes a trigger of it on a permanent."""
    promise = t.AdditionalCost((t.Perform(t.Choose("opponent")),), "gift")
    return keyword("gift", promise, t.SpellEffect(t.If(was_paid("gift"), t.KeywordAction("give a gift", present))))


_WITH_A_SET_COST: dict[str, Abilities] = {
    "bargain": (
        t.AdditionalCost(
            (_sacrifice(any_of(t.IsType("artifact"), t.IsType("enchantment"), t.Status("token"))),), "bargain"
        ),
    ),
    "conspire": _copied_for("conspire", (t.Perform(t.Tap(t.Chosen(all_of(READY_CREATURE, _SHARES_A_COLOR), 2, 2))),)),
}
phrases("keyword", {name: keyword(name, *means) for name, means in _WITH_A_SET_COST.items()})
