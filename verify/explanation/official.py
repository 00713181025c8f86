"""The official rulings on the cards of a question. They are shown beside an answer, and have no part in it."""

from __future__ import annotations

import re
from collections.abc import Iterable

from apnap.cards.source import open_cards
from apnap.notation.scenario import Scenario
from apnap.verify.explanation.results import Ruling
from apnap.verify.results import Options
from apnap.verify.scenario.lookup import printed


def _words(text: str) -> set[str]:
    return {word[:6] for word in re.findall(r"[a-z]{5,}", text.lower())}


def rulings_on(scenario: Scenario, options: Options, said: Iterable[str]) -> tuple[Ruling, ...]:
    """On the cards that the explanation names. First come those that name another, and then those that share the most
    words with it."""
    cards, text = options.cards or open_cards([printed(card) for card in scenario.cards]), " ".join(said)
    names = dict.fromkeys(entry.card for _, _, entry in scenario.entries() if isinstance(entry.card, str))
    involved = [name for name in names if name.lower() in text.lower()]
    listed = [Ruling(each.name or name, each.date, each.text) for name in involved for each in cards.rulings(name)]
    found = {each.text: each for each in listed}  # a ruling on two cards is listed under both
    ours = _words(text) - _words(" ".join(involved))

    def pertinence(ruling: Ruling) -> tuple[int, float]:
        others = sum(
            name.lower() in ruling.text.lower() for name in involved if name.lower() not in ruling.card.lower()
        )
        return others, len(ours & (theirs := _words(ruling.text))) / (len(theirs) + 10) ** 0.5

    return tuple(sorted(found.values(), key=pertinence, reverse=True))
