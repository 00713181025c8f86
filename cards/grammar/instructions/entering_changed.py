"""A sentence that says what a permanent is, after one that puts it onto the battlefield (611.2e)."""

from __future__ import annotations

from apnap.cards.grammar.build import Changes, Effects, instructions, steps
from apnap.cards.grammar.instructions.sentences import Passage, Sentence, link
from apnap.cards.grammar.parser import rule
from apnap.cards.grammar.statics.characteristics import Form, Keeps, is_of_form
from apnap.cards.grammar.statics.predicates import changes_of
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.node import descendants
from apnap.model.types import CARD_TYPES, SUPERTYPES

_ENTER_DIFFERENTLY = frozenset({"aura", "battle", "planeswalker", "saga"})
_WHAT_ENTERED = "(it|they|that creature|that permanent|those creatures|each of those creatures)"


@rule("sentence", f"{_WHAT_ENTERED} <^> <predicates>")
def is_as_it_enters(first_verb: str, effects: Effects) -> Sentence | None:
    """What it "becomes" or "gains" comes later. An amount might be about the permanent, which is not yet there."""
    changes = changes_of(effects)
    if changes is None or first_verb not in ("is", "'s", "are", "has", "have"):
        return None
    reads = any(isinstance(node, t.Quantity | t.Ref) for each in changes for node in descendants(each, t.Ability))
    names = {name for each in changes if isinstance(each, t.AddTypes | t.SetTypes) for name in each.names}
    return None if reads or names & _ENTER_DIFFERENTLY else Sentence("as it enters", changes)


@rule("sentence", "they're <form> [<keeps>]")
def are_as_they_enter(what: Form, keeps: Keeps | None) -> Sentence | None:
    return is_as_it_enters("are", is_of_form(what, keeps))


def _listed(changes: Changes) -> Changes | None:
    """What is said of a face-down permanent is all that it is (708.2): types, and a size if it is a creature."""
    retypings = [each for each in changes if isinstance(each, t.AddTypes | t.SetTypes)]
    names = tuple(name for each in retypings for name in each.names)
    rest = tuple(each for each in changes if each not in retypings)
    is_whole = [type(each) for each in rest] == [t.SetPT] * ("creature" in names)
    return (t.SetTypes(names), *rest) if is_whole and CARD_TYPES & set(names) and SUPERTYPES.isdisjoint(names) else None


def _with_changes(effect: t.Effect, changes: Changes) -> t.Effect | None:
    """The effect whose last instruction, which must put something onto the battlefield, brings the changes."""
    *before, last = instructions(effect)
    if isinstance(last, t.Move):
        is_plain = last.to == Zone.BATTLEFIELD and last.attached_to is None  # "it" might be the host of an attachment
        every = _listed(last.changes + changes) if last.face_down else last.changes + changes
        return steps(*before, last.but(changes=every)) if is_plain and every else None
    if isinstance(last, t.If | t.May | t.MayPay | t.Attempt) and last.otherwise is None:
        field = "action" if isinstance(last, t.May) and last.then is None else "then"
        inner = getattr(last, field) and _with_changes(getattr(last, field), changes)
        return steps(*before, last.but(**{field: inner})) if inner else None
    return None


@link("as it enters")
def _as_it_enters(passage: Passage, sentence: Sentence) -> Passage | None:
    changed = _with_changes(passage.parts[-1], sentence.effect)
    return None if changed is None else passage.with_last(changed, passage.open_branch)
