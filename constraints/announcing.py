"""What may be announced for a spell or ability besides its targets: its modes (700.2) and X (107.3)."""

from __future__ import annotations

from apnap.constraints.registry import rule
from apnap.model.objects import Oid
from apnap.model.terms import Num, Truth, all_of, and_, ge, le, total
from apnap.model.tree import Modal, QualifiedModal
from apnap.model.view import View


def _is_unspent(view: View, source: Oid | None, modal: Modal, mode: int) -> Truth:
    """Modes with the same text are used up from the first."""
    text = modal.modes[mode]
    return source is None or not modal.fresh or le(view.times_chosen(source, text), modal.modes[:mode].count(text))


@rule(
    "700.2",
    "As many modes are chosen as the text says, none twice unless it allows that, and none that is used up.",
    cited=("601.2b", "700.2d"),
)
def modes_are_allowed(
    view: View, source: Oid | None, modal: Modal, chosen: tuple[int, ...], least: int, most: int
) -> Truth:
    times = {mode: view.number(f"picks_of_mode_{mode + 1}", chosen.count(mode)) for mode in dict.fromkeys(chosen)}
    prices = modal.prices if isinstance(modal, QualifiedModal) else ()  # 700.2i
    count = (
        total(n * prices[mode] if prices else n for mode, n in times.items())
        if times
        else view.number("modes_picked", 0)
    )
    each_is_free = all_of(
        and_(modal.repeat or le(n, 1), _is_unspent(view, source, modal, mode)) for mode, n in times.items()
    )
    if isinstance(modal, QualifiedModal) and modal.or_none and not chosen:
        least = 0
    return and_(ge(count, least), le(count, most), each_is_free)


@rule(
    "107.3",
    "X is announced only for a cost that has one, and is neither negative nor below what the text demands.",
    restated=("107.3a",),
)
def x_is_allowed(view: View, x: Num, least: int | None) -> Truth:
    """`least` is None where no cost has an X."""
    announced = view.number("X", x)
    return le(announced, 0) if least is None else ge(announced, least)
