"""Less common wordings on lands, and on other cards that make mana or pay {Q}."""

from __future__ import annotations

from apnap.cards.grammar.abilities.costs import Costs
from apnap.cards.grammar.binding.placeholders import Subject, WhereX
from apnap.cards.grammar.build import CREATURE, ON_FIELD, THIS, YOU, all_of, entering, steps
from apnap.cards.grammar.instructions.damage_riders import excess_was_dealt
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.statics.predicates import changed, lasting
from apnap.model import tree as t
from apnap.model.mana import COLORS
from apnap.model.node import find

# They count in every zone.
_YOUR_COMMANDERS = t.Each(all_of(t.Status("commander"), t.OwnedBy(YOU)))
phrases(
    "amount",
    {
        "the greatest mana value among your commanders": t.Greatest(
            t.Stat("mana_value", t.Candidate()), _YOUR_COMMANDERS
        )
    },
)
phrases(
    "fact", {"excess damage was dealt to a creature this way": excess_was_dealt(t.Each(all_of(ON_FIELD, CREATURE)))}
)


@rule(
    "instruction", "<duration> , <objects> become(s) <creature_form> , where x is <amount> <besides_after>", penalty=-1
)
def animate_by_x(
    duration: t.Duration, what: t.Ref, changes: tuple[t.Change, ...], amount: t.Amount, _: bool
) -> t.Effect:
    return WhereX(t.Apply(t.Modify(what, changes), duration), amount)


@rule("action", "gains protection from the color of its controller's choice <duration>")
def protection_of_its_choice(duration: t.Duration) -> t.Effect:
    grants = (t.Grant(t.Keyword("protection", quality=t.IsColor(color))) for color in COLORS)
    return t.OneOf(tuple(lasting(changed(grant), duration) for grant in grants), t.ControllerOf(Subject()))


same("type", "<=urza's>")  # a land type that is two words


@rule("tally", "<counter_kind> counter(s) removed this way", penalty=1)
def counters_removed(kind: str) -> t.Amount:
    return t.AmountThisWay("counters_removed")


@rule("ability", "~ enters tapped . as it enters , <order>")
def tapped_and_choosing(choice: t.Effect) -> tuple[t.Ability, ...] | None:
    if not isinstance(choice, t.Choose | t.ChooseColorBut):
        return None
    return tuple(t.Static(t.Replace(entering(), how)) for how in (t.EntersTapped(), t.AsEnters(choice)))


@rule("ability", "<costs> : ~ deals damage equal to its power to <recipients> . <effect>", penalty=-1)
def hits_after_a_discard(costs: Costs, victims: t.Ref, rest: t.Effect) -> tuple[t.Ability, ...] | None:
    """A card that the cost discarded is never "it" here."""
    if not any(find(cost, t.Discard) for cost in costs):
        return None
    return (t.Activated(costs, steps(t.Damage(THIS, t.Stat("power", THIS), victims), rest)),)
