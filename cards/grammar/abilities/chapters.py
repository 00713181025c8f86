"""The chapter abilities of Sagas (714.2)."""

from __future__ import annotations

from apnap.cards.grammar.build import IS_THIS, Abilities
from apnap.cards.grammar.parser import rule
from apnap.cards.grammar.triggers.events import Trigger
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.node import find

_NUMERALS = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")


@rule("chapters", f"[<chapters> ,] <={'|'.join(_NUMERALS)}>")
def chapters(before: tuple[int, ...] | None, numeral: str) -> tuple[int, ...]:
    return (*(before or ()), _NUMERALS.index(numeral) + 1)


@rule("ability", "<chapters> — <effect>")
def chapter_abilities(numbers: tuple[int, ...], effect: t.Effect) -> Abilities | None:
    if len(numbers) > 1 and any(modal.fresh for modal in find(effect, t.Modal)):
        return None
    lore = Trigger((t.When(EventKind.PUT_COUNTERS, IS_THIS, detail="lore"),), per="subject")
    return tuple(lore.only_while(t.ReachesChapter(number)).doing(effect) for number in numbers)
