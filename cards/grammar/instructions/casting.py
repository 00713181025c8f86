"""Instructions that give leave to cast a card, for a while or at once (608.2g)."""

from __future__ import annotations

from typing import Any

from apnap.cards.grammar.binding.placeholders import Mention, Subject
from apnap.cards.grammar.build import Abilities, Costs, all_of
from apnap.cards.grammar.instructions.sentences import Link, Passage, Sentence, link
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.statics.permissions import ANY
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.node import Node, find, rewrite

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


def _amended(effect: Any, kinds: tuple[type[Node], ...], **changes: object) -> Any:
    """The effect with its one leave to cast changed, or None if it has not just one."""
    found = [node for kind in kinds for node in find(effect, kind)]
    return rewrite(effect, lambda node: node.but(**changes) if node is found[0] else node) if len(found) == 1 else None


_THAT_SPELL = "(it|them|that spell|those spells)"
same(
    "any_mana_for_it",
    f"(you|they) <any_mana> to cast {_THAT_SPELL}",
    f"mana of any <=type> can be spent to cast {_THAT_SPELL}",
)


@rule("instruction", "<instruction> , and <any_mana_for_it>")
def with_any_mana(effect: t.Effect, what: str) -> t.Effect | None:
    amended: t.Effect | None = _amended(effect, (t.MayPlay,), spend_as=what)
    return amended


rule("sentence", "[if you cast a spell this way ,] <any_mana_for_it>")(lambda what: Sentence("any mana", what))
_EXILED = "if (that spell|a spell cast this way) would be put into (a|your) graveyard [this turn] , exile it instead"
phrases("sentence", {_EXILED: Sentence("then exiled", True)})


def _amending(field: str, *kinds: type[Node]) -> Link:
    def amend(passage: Passage, sentence: Sentence) -> Passage | None:
        last = _amended(passage.parts[-1], kinds, **{field: sentence.effect})
        return last and passage.with_last(last, passage.open_branch)

    return amend


link("any mana")(_amending("spend_as", t.MayPlay))
link("then exiled")(_amending("exiled", t.MayPlay, t.MayCast))


@rule("ability", f"<ability> . {_EXILED}")
def static_then_exiled(abilities: Abilities) -> Abilities | None:
    amended = _amended(abilities[0], (t.MayPlay,), exiled=True) if isinstance(abilities[0], t.Static) else None
    return amended and (amended, *abilities[1:])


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


@rule("instruction", "copy <playable> . you may cast the (copy|copies) [<price>]")
@rule("instruction", "you may copy <playable> . if you do , you may cast the copy [<price>]")
def cast_a_copy(cards: t.Ref, costs: Costs | None) -> t.Effect:
    return t.May(t.MayCast(cards, costs=costs, copies=True))


@rule("order", "discover <number>")
def discover(most: t.Amount) -> t.Effect:
    return t.Cascade(most, keeps=True)
