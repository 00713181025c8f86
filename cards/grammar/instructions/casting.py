"""Instructions that give leave to cast a card, for a while or at once (608.2g)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention, Subject
from apnap.cards.grammar.build import Costs, all_of
from apnap.cards.grammar.parser import rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.statics.permissions import ANY
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.node import find

# Leave that lasts


@rule("clause", "you may <one_leave> <duration>")
def once_for_now(leave: t.MayPlay, duration: t.Duration) -> t.Effect:
    return t.Apply(leave, duration)


@rule("instruction", "<duration> , you may <one_leave>")
def for_now_once(duration: t.Duration, leave: t.MayPlay) -> t.Effect:
    return t.Apply(leave, duration)


@rule("clause", "<permission> <duration> <price>")
def for_now_at_a_price(leave: t.MayPlay, duration: t.Duration, costs: Costs) -> t.Effect:
    return t.Apply(leave.but(costs=costs), duration)


_WHILE_EXILED = "for as long as (it|they|that card|those cards) remain(s) exiled"


@rule("clause", f"<permission> {_WHILE_EXILED}", f"{_WHILE_EXILED} , <permission>")
def while_exiled(leave: t.MayPlay) -> t.Effect:
    """A card that leaves exile is a new object, of which the effect says nothing."""
    return t.Apply(leave.but(cards=all_of(t.InZone(Zone.EXILE), leave.cards)))


# Casting at once (608.2g)


@rule("casting_now", "<=cast|play> <playable> [<price>]")
def cast_those(verb: str, cards: t.Ref, costs: Costs | None) -> t.MayCast:
    described = cards.ref.filter if isinstance(cards, Mention) and isinstance(cards.ref, t.Target) else ANY
    limits = [test for test in find(described, t.Measures) if not find(test, Mention)]  # they bind the spell (601.3e)
    return t.MayCast(cards, all_of(*limits) if limits else None, costs, who=Subject(), lands=verb == "play")


@rule("casting_now", "cast <how_many> <noun> <supply> [<price>]")
def cast_some(
    span: tuple[t.Amount, t.Amount | None], noun: Noun, cards: t.Filter, costs: Costs | None
) -> t.MayCast | None:
    most = span[1]
    if noun.kind != "spell" or isinstance(most, t.Quantity) or span[0] not in (0, 1):
        return None
    return t.MayCast(t.Each(cards), noun.anywhere() if noun.tests else None, costs, most, Subject())


@rule("order", "may <casting_now>")
@rule("deed", "may <casting_now>")
def may_cast(casting: t.MayCast) -> t.Effect:
    return t.May(casting, who=Subject())


@rule("order", "discover <number>")
def discover(most: t.Amount) -> t.Effect:
    return t.Cascade(most, keeps=True)
