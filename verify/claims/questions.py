"""What a reader will ask of the lines of play, cut into questions that different lines may answer."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from apnap.notation import expressions as e
from apnap.notation.scenario import Scenario


class Question(NamedTuple):
    """Expressions whose values are wanted together, before the step of this index or at the end of play."""

    step: int
    trees: tuple[e.Node, ...]


def of_claims(scenario: Scenario) -> list[Question]:
    """A claim holds or fails by itself, and so does each part of one that every outcome must bear out."""
    end = len(scenario.play)
    found = [
        Question(index, (part,))
        for index, step in enumerate(scenario.play)
        for check in step.checks
        for part in _parts(check.tree, "and")
    ]
    for claim in scenario.claims:
        joint = {"always": "and", "never": "or"}.get(claim.kind)
        values = tuple(value.tree for value in claim.values)
        found += [Question(end, (part, *values)) for part in _parts(claim.expression.tree, joint)]
    return found


def of_observations(scenario: Scenario) -> list[Question]:
    return [Question(len(scenario.play), tuple(each.tree for each in scenario.observe))]


def _parts(tree: e.Node, joint: str | None) -> Iterator[e.Node]:
    if isinstance(tree, e.Logic) and tree.op == joint:
        for operand in tree.operands:
            yield from _parts(operand, joint)
    else:
        yield tree
