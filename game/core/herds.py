"""A herd: one object, or one triggered ability, that stands for a number of like ones. The number may be a term.

Only `verify/shortcuts/herds` makes them. What reads a state, as a claim does, finds their sizes here.
"""

from __future__ import annotations

from apnap.game.core.marks import ObjectMark
from apnap.model.errors import Undecided
from apnap.model.objects import Context, Obj, with_entry
from apnap.model.terms import Num

_SIZE = ObjectMark["Num | None"]("herd", default=None)  # an ability has it among its notes, as it has no marks yet


class Scatter(Undecided):
    """Play has come to something that could tell the members of a herd apart."""


def is_herd(obj: Obj) -> bool:
    return _stated(obj) is not None


def size(obj: Obj) -> Num:
    """At least 1."""
    stated = _stated(obj)
    return 1 if stated is None else stated


def _stated(obj: Obj) -> Num | None:
    if obj.card is None:
        return dict(obj.context.notes).get(_SIZE.name) if obj.context else None
    return _SIZE.of(obj)


def _to_state(count: Num) -> Num | None:
    return None if isinstance(count, int) and count == 1 else count


def resized(obj: Obj, count: Num) -> Obj:
    if obj.card is None and obj.context:
        return obj._replace(context=repeated(obj.context, count))
    return _SIZE.on(obj, _to_state(count))


def repeated(context: Context, count: Num) -> Context:
    """The context of so many like abilities."""
    return context._replace(notes=with_entry(context.notes, _SIZE.name, _to_state(count)))


def is_repeated(context: Context) -> bool:
    return _SIZE.name in dict(context.notes)
