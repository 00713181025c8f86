"""A copy of a spell that is told what to target (707.10e)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import is_single
from apnap.cards.grammar.build import instructions, steps
from apnap.cards.grammar.instructions.sentences import LINKS, Passage, Sentence
from apnap.cards.grammar.parser import rule
from apnap.model import tree as t
from apnap.model.tree.casting import CopyOnStack


@rule("sentence", "the copy targets <object>")
def copy_targets(what: t.Ref) -> Sentence | None:
    return Sentence("aimed", what) if is_single(what) else None


def _aimed(passage: Passage, sentence: Sentence) -> Passage | None:
    *before, last = instructions(passage.parts[-1])
    if not isinstance(last, CopyOnStack) or last.new_targets or last.times != 1:
        return None
    return passage.with_last(steps(*before, last.but(aimed_at=sentence.effect)))


LINKS["aimed"] = _aimed
