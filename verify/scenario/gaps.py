"""Everything on a board that is not modelled, named at once."""

from __future__ import annotations

from collections.abc import Callable

from apnap.model.card import Card
from apnap.model.errors import Unsupported
from apnap.notation.places import Place, quoted
from apnap.notation.scenario import Scenario


def of_card(card: Card) -> str:
    clause, reason = card.blockers[0]
    return f"{card.name} is not modelled: {quoted(clause, 300)} ({reason})"


def refuse(scenario: Scenario, find: Callable[[str], Card | None]) -> None:
    """Raises `Unsupported` for the cards that are, and for what the scenario lists as `unmodelled`."""
    gaps = {f"this is not modelled: {text}": place for place, text in scenario.unmodelled}
    entries = [entry for _, _, entry in scenario.entries() if entry.ignore_text is False]
    for name, place in [*(each[:2] for each in entries), *((item.card, item.place) for item in scenario.earlier)]:
        if isinstance(name, str) and (card := find(name)) and card.blockers:
            gaps.setdefault(of_card(card), place)
    if gaps:
        raise Unsupported("; ".join(placed(gaps[gap], gap) for gap in sorted(gaps, key=gaps.__getitem__)))


def placed(place: Place, text: str) -> str:
    return f"{place}: {text}" if place.file else text
