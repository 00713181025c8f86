"""Which scenarios are tried with `herds` first. The others are played count by count."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from apnap.game.vocabulary import of_faces
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.notation.scenario import Scenario, Step

FEW = 6  # so many values of a count, or open statuses, are tried one by one, and then with the whole of the rules


def _amounts(steps: Iterable[Step]) -> Iterator[object]:
    for step in steps:
        yield from [step.amount] if step.kind in ("draw", "mill") else _amounts(step.steps)


def is_too_wide(scenario: Scenario, cards: Iterable[Card]) -> bool:
    flags = sum(each.kind == "bool" for each in scenario.variables)
    is_wide = any(each.kind == "int" and (each.high is None or each.high > FEW) for each in scenario.variables)
    if flags > FEW or not is_wide:
        return flags > FEW
    counts = [entry.copies for _, _, entry in scenario.entries()] + list(_amounts(scenario.play))
    nodes = [node for card in cards for node in of_faces(card.faces).nodes]
    counts += [node.count for node in nodes if isinstance(node, t.CreateTokens | t.Draw | t.Mill)]
    return not all(isinstance(count, int) for count in counts)
