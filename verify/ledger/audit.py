"""What can be amiss in the ledger: a rule with no entry or with two, and a refusal that does not refuse."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from apnap.cards.source import Cards
from apnap.model.card import PrintedCard
from apnap.notation.scenario import Scenario
from apnap.verify.check import check
from apnap.verify.ledger import Entry, example_of
from apnap.verify.results import Verdict
from apnap.verify.rules.edition import edition

_REMINDER = re.compile(r" ?\([^()]*\)")


def miscounted(entries: Iterable[Entry]) -> dict[str, int]:
    """The rules that have not just one entry, with how many they have."""
    times = Counter(rule for entry in entries for rule in entry.rules)
    return {rule: times[rule] for rule in edition().examples if times[rule] != 1}


def untested_examples(library: Iterable[Scenario]) -> list[tuple[str, int]]:
    tested = set(map(example_of, library))
    every = ((rule, number + 1) for rule, count in edition().examples.items() for number in range(count))
    return [example for example in every if example not in tested]


def _as_searched(card: PrintedCard) -> Iterator[str]:
    return (f"{card.layout}\n{face.type_line}\n{_REMINDER.sub('', face.text)}" for face in card.faces)


@cache
def _texts(cards: Cards) -> list[tuple[str, str]]:
    return [(entry.name, text) for entry in cards.pool() for text in _as_searched(entry.printed)]


def fault_in_cards(entry: Entry, cards: Cards) -> str | None:
    """Why the cards that an entry's pattern finds do not show a refusal, if they do not."""
    pattern = re.compile(entry.cards, re.IGNORECASE | re.MULTILINE)
    found = {name for name, text in _texts(cards) if pattern.search(text)}
    supported = sorted(name for name in found if (card := cards.find(name)) and not card.blockers)
    if supported:
        return f"these are supported: {', '.join(supported[:5])}"
    return None if found else "its pattern finds no card"


def fault_in_scenario(entry: Entry, refusals: Mapping[str | None, Scenario]) -> str | None:
    """Why an entry's scenario does not show a refusal, if it does not."""
    if entry.refusal not in refusals or not entry.says:
        return f"it needs the scenario {entry.refusal}, and `says`"
    result = check(refusals[entry.refusal])
    refuses = result.verdict is Verdict.UNSUPPORTED and entry.says.lower() in result.reason.lower()
    return None if refuses else f"{entry.refusal} is {result.verdict}: {result.reason}"
