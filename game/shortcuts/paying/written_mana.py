"""What an ability would make is read off its text, where that is all that it says and nothing can replace the mana.

106.7 asks what the ability would make if it resolved now. An effect that only adds a fixed amount of stated types makes
just those, unless a replacement effect changes them, and there is none if no card has one.
"""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from apnap.game.costs.production import types_in
from apnap.game.reference import Reference
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.objects import Oid

if TYPE_CHECKING:
    from apnap.game.game import Game


@cache
def written_yields(effect: t.Effect) -> tuple[str, ...] | None:
    """The strings of mana to choose from, if that is all that the effect does and its text says which."""
    if isinstance(effect, t.AddMana) and isinstance(effect.times, int) and effect.who is t.You():
        return tuple(option * effect.times for option in effect.options)
    if isinstance(effect, t.AddManaOfType) and effect.who is t.You() and not effect.mixed:
        types, amount = effect.types, effect.amount
        if isinstance(types, t.TheseTypes) and isinstance(amount, int):
            return tuple(kind * amount for kind in types.types)
    return None


def present_yields(g: Game, source: Oid, effect: t.Effect) -> tuple[str, ...] | None:
    """As `written_yields`, with a set of types that depends on the game read as it now is."""
    written = written_yields(effect)
    if written is not None or not isinstance(effect, t.AddManaOfType) or g.setting.dropped or g.setting.recording:
        return written
    if written_yields(effect.but(types=t.TheseTypes(""))) is None or isinstance(effect.types, t.TypesProduced):
        return None
    if isinstance(effect.types, t.CouldProduce):
        g.setting.rules_used.add("106.7")
    return written_yields(effect.but(types=t.TheseTypes(types_in(g, g.scope(source), effect.types)))) or None


def _plainly_made(g: Game, oid: Oid, effect: t.Effect) -> str | None:
    """The types of an effect that only adds a fixed amount, read off with no need to try it."""
    written = written_yields(effect)
    if written is not None:
        return "".join(written)
    if g.setting.dropped or not isinstance(effect, t.AddManaOfType) or not isinstance(effect.amount, int):
        return None
    return types_in(g, g.scope(oid), effect.types) if effect.amount > 0 and effect.who is t.You() else None


class WrittenMana(Reference):
    def types_as_written(self, g: Game, oid: Oid, effect: t.Effect) -> str | None:
        return None if (t.Replace, EventKind.MANA) in g.vocabulary.watched else _plainly_made(g, oid, effect)
