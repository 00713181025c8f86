"""Doing something else in place of an event, or more or less of the same (614.1a)."""

from __future__ import annotations

from apnap.cards.grammar.build import Abilities, Effects
from apnap.cards.grammar.instructions.sentences import Passage, Sentence, go_on, whole_passage
from apnap.cards.grammar.parser import rule, same
from apnap.model import tree as t
from apnap.model.enums import EventKind


def replacing(event: t.When, how: t.Replacement) -> Effects:
    return (t.Replace(event, how),)


same("instead", "instead <instruction>", "<instruction> instead")
same("instead", "instead that player skips that draw and <instruction>")


@rule("statement", "if <would> , <instead>")
def something_else(event: t.When, effect: t.Effect) -> Effects | None:
    return None if isinstance(effect, t.May) else replacing(event, t.Instead(effect))


@rule("statement", "if <would> , <instead> . <sentence>")
def something_else_and_more(event: t.When, effect: t.Effect, more: Sentence) -> Effects | None:
    passage = go_on(Passage((effect,)), more) if more.link == "could not" else None
    whole = passage and whole_passage(passage)
    return something_else(event, whole) if whole else None


@rule("replacing", "if <would> , <instead>")
def begin_replacing(event: t.When, effect: t.Effect) -> tuple[t.When, Passage] | None:
    return None if isinstance(effect, t.May) or event.kind == EventKind.DAMAGE else (event, Passage((effect,)))


@rule("replacing", "<replacing> . <sentence>")
def go_on_replacing(so_far: tuple[t.When, Passage], sentence: Sentence) -> tuple[t.When, Passage] | None:
    passage = go_on(so_far[1], sentence)
    return (so_far[0], passage) if passage else None


@rule("ability", "<replacing> . <sentence>", penalty=1)
def replaced_by_several_sentences(so_far: tuple[t.When, Passage], last: Sentence) -> Abilities | None:
    """In a static ability, all that follows "instead" is part of the replacement."""
    passage = go_on(so_far[1], last)
    effect = whole_passage(passage) if passage else None
    return (t.Static(t.Replace(so_far[0], t.Instead(effect))),) if effect else None


# More or less of the same


@rule("adjusted", "<factor> that (many|much)")
@rule("adjusted_damage", "<factor> that damage", "<factor> that much damage")
@rule("adjusted_life", "<factor> that much life")
def scaled(factor: int) -> t.Replacement:
    return t.Scale(factor)


@rule("adjusted", "that many <=plus|minus> <integer>")
@rule("adjusted_damage", "that much damage <=plus|minus> <integer>")
@rule("adjusted_life", "that much life <=plus|minus> <integer>")
def shifted(sign: str, by: int) -> t.Replacement:
    return t.ChangeAmount(t.Plus((t.EventAmount(), by if sign == "plus" else -by)))
