"""Parts of keyword abilities that no other wording needs."""

from __future__ import annotations

from typing import ClassVar

from apnap.model.tree.base import Condition


class ChoosesToReveal(Condition):
    """If the condition holds, you are asked whether to reveal this card (702.94a). It is for `Triggered.provided`,
    which is read only once."""

    english: ClassVar[str] = "{condition} and you choose to reveal this"
    condition: Condition
