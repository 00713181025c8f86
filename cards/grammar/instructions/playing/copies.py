"""Copying a card and casting the copy (707.12). A copy that is not cast comes to nothing, so the two are one step."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Earlier, Mention, substitute
from apnap.cards.grammar.build import YOU, Abilities, Costs, instructions
from apnap.cards.grammar.instructions.sentences import Passage, Sentence, link
from apnap.cards.grammar.parser import rule
from apnap.cards.grammar.statics.permissions import playable
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.node import find

_THE_COPY = "you may cast (the copy|the copies|any number of the copies) [<price>]"


def _is_chosen_card(cards: t.Ref) -> bool:
    return isinstance(cards, Mention) and isinstance(cards.ref, t.Chosen) and t.Status("card") in find(cards, t.Status)


@rule("order", "copy <some>", penalty=1)
def copy_a_card(cards: t.Ref) -> t.Effect | None:
    """Unless the copy is then cast, the check that only spells and abilities are copied will refuse it."""
    return t.CopyOnStack(cards) if _is_chosen_card(cards) else None


def _casting(cards: t.Ref, costs: Costs | None) -> t.Effect:
    return t.May(t.MayCast(cards, costs=costs, copies=True))


def _last_done(effect: t.Effect) -> t.Effect:
    last = instructions(effect)[-1]
    if isinstance(last, t.If | t.May | t.MayPay | t.Attempt) and last.otherwise is None and last.then is not None:
        return _last_done(last.then)
    return last


def _with_casting(effect: t.Effect, costs: Costs | None) -> t.Effect | None:
    last = _last_done(effect)
    copy = last.action if isinstance(last, t.May) and last == t.May(last.action) else last
    if not isinstance(copy, t.CopyOnStack) or copy != t.CopyOnStack(copy.what, copy.times, who=YOU):
        return None
    if not (playable(copy.what) or _is_chosen_card(copy.what)) or (copy.times != 1 and find(copy, t.Target)):
        return None
    casting = _casting(copy.what, costs)
    return substitute(effect, last, casting if copy.times == 1 else t.Repeat(copy.times, casting))


rule("instruction", f"<clauses> (and|, and|, then) {_THE_COPY}")(_with_casting)
rule("sentence", _THE_COPY)(lambda costs: Sentence("cast the copy", costs))
rule("sentence", f"if you do , {_THE_COPY}")(lambda costs: Sentence("cast the copy if made", costs))


@rule("ability", "you may reveal the first card you draw each turn as you draw it <on_revealing>")
def may_reveal_the_first_draw(abilities: Abilities) -> Abilities | None:
    """To reveal any other card does nothing, so the choice is offered only for one that fits."""
    agrees = t.ChoosesToReveal(t.Compare(t.Happened(t.When(EventKind.DRAW, player=t.Is(YOU))), "==", 1))
    return (abilities[0].but(provided=agrees),) if len(abilities) == 1 else None


@link("cast the copy", "cast the copy if made")
def _cast_the_copy(passage: Passage, sentence: Sentence) -> Passage | None:
    if sentence.link == "cast the copy if made" and not isinstance(_last_done(passage.parts[-1]), t.May):
        return None
    last = _with_casting(passage.parts[-1], sentence.effect)
    return passage.with_last(last, passage.open_branch) if last else None


@rule("instruction", f"for each <@> card exiled this way , copy it , and {_THE_COPY}", penalty=-1)
def cast_a_copy_of_each(at: int, costs: Costs | None) -> t.Effect:
    return _casting(Mention(Earlier("exiled"), at, "many", "card"), costs)
