"""Keywords that an effect grants with a cost or a quality that it defines (702.1b, 702.1c)."""

from __future__ import annotations

from apnap.cards.grammar.build import (
    CREATURE,
    END_OF_TURN,
    ON_FIELD,
    THIS,
    YOU,
    Abilities,
    Costs,
    all_of,
    steps,
    until_end_of_turn,
)
from apnap.cards.grammar.keywords.activated import scavenge
from apnap.cards.grammar.keywords.alternative_costs import alternative, flashback
from apnap.cards.grammar.keywords.triggered import echo
from apnap.cards.grammar.parser import phrases, rule
from apnap.model import tree as t

_YOUR_CREATURES = t.Each(all_of(ON_FIELD, CREATURE, t.ControlledBy(YOU)))
Keywords = tuple[t.Keyword, ...]
_FLASHBACK = t.Grant(flashback((t.ItsManaCost(),))[0])
_SAME_COST = "the flashback cost is equal to (its|that card's) mana cost"


@rule("statement", "<objects> has scavenge . the scavenge cost is equal to its mana cost")
def has_scavenge(cards: t.Ref) -> tuple[t.Continuous, ...]:
    return (t.Modify(cards, (t.Grant(scavenge((t.ItsManaCost(),))[0]),)),)


@rule("ability", "~ has echo {x} , where x is <amount>", penalty=-1)
def has_echo(amount: t.Amount) -> Abilities:
    return (t.Static(t.Modify(THIS, (t.Grant(echo((t.ManaCost(("1",), amount),))[0]),))),)


phrases("shared_keyword", {name: (t.Keyword(name),) for name in ("landwalk", "protection")})


@rule("shared_keyword", "<keyword>")
def without_a_variable(abilities: Abilities) -> Keywords | None:
    found = tuple(each for each in abilities if isinstance(each, t.Keyword) and each.quality is None)
    return found if found == abilities else None


@rule("shared_keywords", "[<shared_keywords> ,] <shared_keyword>")
def listed(earlier: Keywords | None, last: Keywords) -> Keywords:
    return (earlier or ()) + last


@rule(
    "instruction",
    "creatures you control gain <shared_keyword> until end of turn if a creature you control has <shared_keyword> ."
    " the same is true for <shared_keywords> , and <shared_keyword>",
)
def shared_out(first: Keywords, same: Keywords, others: Keywords, last: Keywords) -> t.Effect | None:
    if first != same:
        return None
    gains = {each: until_end_of_turn(_YOUR_CREATURES, t.Grant(each)) for each in first + others + last}
    return steps(*(t.ForEachVariant(each, _YOUR_CREATURES, gain) for each, gain in gains.items()))


@rule("instruction", f"<objects> gains flashback until end of turn . {_SAME_COST}")
def gains_flashback(cards: t.Ref) -> t.Effect:
    return t.Apply(t.Modify(cards, (_FLASHBACK,)), END_OF_TURN)


@rule("statement", f"<objects> has flashback . {_SAME_COST}")
def has_flashback(cards: t.Ref) -> tuple[t.Continuous, ...]:
    return (t.Modify(cards, (_FLASHBACK,)),)


@rule("statement", "<objects> has escape . the escape cost is equal to the card's mana cost plus <cost>")
def has_escape(cards: t.Ref, costs: Costs) -> tuple[t.Continuous, ...]:
    return (t.Modify(cards, (t.Grant(alternative("escape", (t.ItsManaCost(), *costs))[0]),)),)
