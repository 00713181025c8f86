"""Giving up a hand to draw as many cards, and the cards that were drawn this turn."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Earlier, Mention, Pool, Pronoun, Subject, is_single
from apnap.cards.grammar.build import IS_YOU, instructions, steps, times
from apnap.cards.grammar.instructions.clauses import you_do
from apnap.cards.grammar.instructions.piles import among, from_the_pool
from apnap.cards.grammar.instructions.zone_changes import whole_hand
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.history.objects import CANDIDATE, happened
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.this_way import became_yours
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.node import find

rule("hand", "<@> <own> hands")(whole_hand)
rule("fewer_or_more", "plus <number>")(lambda more: more)
rule("fewer_or_more", "minus <number>")(lambda fewer: times(-1, fewer))


def _share_given_up(effect: t.Effect) -> t.Amount | None:
    """How many of the cards that the effect took from hands were those of the player who now acts."""
    first, *rest = instructions(effect)
    if not isinstance(first, t.Discard | t.Move) or is_single(first.what) or rest not in ([], [t.Shuffle(Subject())]):
        return None
    if not any(test.zone == Zone.HAND for test in find(first.what, t.InZone)):
        return None
    done = "discarded" if isinstance(first, t.Discard) else "moved"
    return t.Count(t.Those(t.ThisWay(done), t.OwnedBy(t.Role("actor"))))


@rule("order", "<order> , then draw that many cards [<fewer_or_more>]", penalty=-1)
@rule("deed", "<deed> , then draws that many cards [<fewer_or_more>]", penalty=-1)
def draw_a_new_hand(effect: t.Effect, change: t.Amount | None) -> t.Effect | None:
    return None if find(effect, t.Chosen) else draw_as_many(effect, change)


@rule("deed", "<deed> , then creates that many <token>", penalty=-1)
def create_as_many(effect: t.Effect, token: t.Face) -> t.Effect | None:
    count = _share_given_up(effect)
    return None if count is None else steps(effect, t.CreateTokens(token, count, Subject()))


@rule("deed", "<deed> , then draws as many cards as they discarded this way [<fewer_or_more>]")
def draw_as_many(effect: t.Effect, change: t.Amount | None) -> t.Effect | None:
    count = _share_given_up(effect)
    if count is None:
        return None
    return steps(effect, t.Draw(count if change is None else t.NotNegative(t.Plus((count, change))), Subject()))


@rule("noun", "<noun> drawn this turn")
def drawn_this_turn(noun: Noun) -> Noun | None:
    drawn = t.Satisfies(happened(t.When(EventKind.DRAW, subject=CANDIDATE)))
    return noun.that(drawn) if noun.zone == Zone.HAND else None


@rule("instruction", "choose <some> . for each of <@> those cards , pay <payment> or put the card <destination>")
def pay_to_keep_each(cards: t.Ref, at: int, costs: tuple[t.Cost, ...], move: t.Move) -> t.Effect | None:
    keeping = t.MayPay(costs, otherwise=move.but(what=t.Role("each")))
    them = Mention(Pronoun("card", at, plural=True), at, "each", "card")
    return you_do(steps(t.Select(cards), t.ForEach(them, keeping)))


@rule("tally", "card(s) exiled from (their|your) hand this way")
def exiled_from_the_hand() -> t.Amount:
    return t.Count(t.Those(Earlier("exiled"), t.InZone(Zone.HAND)))


@rule("noun", "<noun> in <@> it", penalty=2)
def in_the_revealed_hand(noun: Noun, at: int) -> Noun | None:
    return from_the_pool(noun, among(at))


phrases("statement", {"play with your hand revealed": (t.HandsRevealed(IS_YOU),)})

rule("acted_on", "<noun> you put <put_with_you> this way")(became_yours)


@rule("order", "<order> <multiplier>", penalty=1)
@rule("deed", "<deed> <multiplier>", penalty=1)
def one_card_for_each(effect: t.Effect, count: t.Amount) -> t.Effect | None:
    """All are chosen before any of them moves. Nothing about a card may depend on what it is chosen for."""
    what = effect.what if isinstance(effect, t.Move | t.Select) else None
    if not isinstance(what, Mention) or not isinstance(one := what.ref, t.Chosen) or (one.least, one.most) != (1, 1):
        return None
    counts_what_was_done = isinstance(count, t.Quantity) and bool(find(count, Earlier))
    if find(effect, Pronoun, Pool) or not counts_what_was_done or t.Status("card") not in find(one, t.Status):
        return None
    return effect.but(what=what.but(ref=one.but(least=count, most=count), number="many"))


@rule("order", "may <order> or <order>", penalty=1)
def may_give_up_either(one: t.Effect, other: t.Effect) -> t.Effect | None:
    if {type(one), type(other)} != {t.Sacrifice, t.Discard}:
        return None
    return t.May(t.OneOf((one, other), Subject()), who=Subject())
