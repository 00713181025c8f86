"""Vectors and the results of audits, as the plain data that is printed and stored. docs/engines.md lists the keys."""

from __future__ import annotations

import json
from typing import Any, TypeAlias

from apnap.notation.scenario import Scenario
from apnap.verify.oracle.audit import Comparison
from apnap.verify.oracle.contrasts import closest
from apnap.verify.oracle.vectors import VERSION, Ending, Suite, Vector

Record: TypeAlias = dict[str, Any]

FORMAT = "apnap-vectors"


def of_suite(made: Suite, **more: object) -> Record:
    cited = _cited(made)
    return _plain(
        {
            "format": FORMAT,
            **_labels(made),
            **more,
            "all_boards": made.all_boards,
            "vectors": [_of_vector(vector) | cited for vector in made.vectors],
            "omitted": [omitted._asdict() for omitted in made.omitted],
        }
    )


def of_comparison(made: Suite, comparison: Comparison, **more: object) -> Record:
    vector, contrast = comparison.vector, closest(comparison)
    return _plain(
        {
            **_labels(made),
            **more,
            "bindings": comparison.bindings,
            "attempt": vector and vector.attempt,
            "status": comparison.status,
            "reason": comparison.reason,
            "lines": comparison.lines,
            "scenario": vector and vector.scenario,
            "illegal": [{"state": each.state, "choices": each.choices} for each in comparison.illegal],
            "unreachable": [_of_ending(ending) for ending in comparison.unreachable],
            "contrast": contrast and contrast._asdict(),
        }
    )


def _plain(record: Record) -> Record:
    """Just as it would be read back from a file."""
    plain: Record = json.loads(json.dumps(record))
    return plain


def _labels(made: Suite) -> Record:
    document = made.document
    return {"version": VERSION, "id": document.id, "title": document.title, **_cited(made), "scope": made.scope}


def _cited(made: Suite) -> Record:
    document = made.document
    if isinstance(document, Scenario):
        return {"rules": document.rules, "source": document.source}
    return {"rules": (), "source": None}


def _of_vector(vector: Vector) -> Record:
    outcomes = [_of_ending(ending) for ending in vector.outcomes]
    return {"bindings": vector.bindings, "attempt": vector.attempt, "scenario": vector.scenario, "outcomes": outcomes}


def _of_ending(ending: Ending) -> Record:
    choices = [{"text": note.text, "rule": note.rule, "chooser": note.chooser} for note in ending.choices]
    return {"state": ending.state, "observed": ending.observed, "choices": choices, "needs": ending.needs}
