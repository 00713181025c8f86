"""The work of `apnap audit`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from apnap.cli.commands.export import label, of_ending
from apnap.cli.reports.text import assignments, counted
from apnap.cli.terminal import emit_json, say, with_progress
from apnap.notation.scenario import Scenario, Unreadable
from apnap.verify.budget import started
from apnap.verify.oracle import adapter
from apnap.verify.oracle.audit import Comparison, Status
from apnap.verify.oracle.facts import facts
from apnap.verify.oracle.isolation import compared_apart
from apnap.verify.oracle.states import Data
from apnap.verify.oracle.vectors import VERSION, Omitted, Suite, suite
from apnap.verify.processes import in_order
from apnap.verify.results import Options, Verdict

_TONES = {Status.DIFFERS: "bad", Status.PARTIAL: "open", Status.AGREES: "good", Status.SKIPPED: "faint"}
_SHOWN = 3  # illegal results, and unreachable outcomes, of a scenario's first board that differs


def run_audit(
    engine: str,
    documents: Sequence[Scenario | Unreadable],
    options: Options,
    most: int,
    jobs: int | None,
    as_json: bool,
) -> int:
    adapter.load(engine)  # a bad name is refused before any work
    totals: Counter[Status] = Counter()
    invalid = False
    answers = in_order(partial(_audit, engine=engine, options=options, most=most), documents, jobs, _lost)
    for made, comparisons in with_progress(answers, len(documents)):
        totals.update(each.status for each in comparisons)
        invalid |= any(omitted.verdict is Verdict.INVALID for omitted in made.omitted)
        if as_json:
            for each in comparisons:
                emit_json(_record(made, each))
        else:
            _tell(made, comparisons)
    if not as_json:
        say((f"{counted(len(documents), 'scenario')}, {counted(totals.total(), 'play')}: {_tally(totals)}", "strong"))
    nothing_played = totals.total() == totals[Status.SKIPPED]
    return 2 if invalid else 1 if totals[Status.DIFFERS] else 3 if nothing_played else 0


def _audit(document: Scenario | Unreadable, engine: str, options: Options, most: int) -> tuple[Suite, list[Comparison]]:
    options = started(options)
    made = suite(document, options, most)
    return made, [*compared_apart(engine, made.vectors, options), *map(_unknown, made.omitted)]


def _unknown(omitted: Omitted) -> Comparison:
    return Comparison(Status.SKIPPED, f"{omitted.verdict} in apnap: {omitted.reason}", omitted.bindings)


def _lost(document: Scenario | Unreadable) -> tuple[Suite, list[Comparison]]:
    return Suite(document), [Comparison(Status.SKIPPED, "its process died")]


def _record(made: Suite, comparison: Comparison) -> dict[str, Any]:
    vector = comparison.vector
    return {
        "version": VERSION,
        "id": made.document.id,
        "title": made.document.title,
        "scope": made.scope,
        "bindings": comparison.bindings,
        "attempt": vector and vector.attempt,
        "status": comparison.status,
        "reason": comparison.reason,
        "lines": comparison.lines,
        "scenario": vector and vector.scenario,
        "illegal": [{"state": played.state, "choices": played.choices} for played in comparison.illegal],
        "unreachable": [of_ending(ending) for ending in comparison.unreachable],
    }


def _tally(statuses: Counter[Status]) -> str:
    return ", ".join(f"{statuses[status]} {status}" for status in Status if statuses[status]) or "none"


def _tell(made: Suite, comparisons: list[Comparison]) -> None:
    statuses = Counter(each.status for each in comparisons)
    status = next(each for each in _TONES if statuses[each])
    bounded = "" if made.all_boards or not made.vectors else "; not all boards"
    say((f"{status:<8}", _TONES[status]), f" {label(made.document)} ", (f"({_tally(statuses)}{bounded})", "faint"))
    if status is Status.DIFFERS:
        for line in _difference(next(each for each in comparisons if each.status is status)):
            say(f"    {line}")
    for unfinished in (Status.PARTIAL, Status.SKIPPED):
        for reason in list(dict.fromkeys(each.reason for each in comparisons if each.status is unfinished))[:_SHOWN]:
            say((f"    {unfinished}: {reason}", "faint"))


def _difference(comparison: Comparison) -> Iterator[str]:
    vector = comparison.vector
    assert vector is not None
    if vector.bindings:
        yield f"with {counted(len(vector.scenario['players']), 'player')}, {assignments(vector.bindings)}"
    if not vector.outcomes:
        yield f"the engine allows {f'step {vector.attempt}' if vector.attempt else 'this play'}, which the rules forbid"
        return
    if not comparison.results:
        yield comparison.reason
        return
    for played in comparison.illegal[:_SHOWN]:
        yield "illegal result" + "".join(f"; {choice}" for choice in played.choices)
        yield from _contrast(played.state, [ending.state for ending in vector.outcomes], "engine", "rules")
    # An illegal result has been shown beside the legal outcome that it stands in for.
    if len(comparison.unreachable) > len(comparison.illegal):
        for ending in comparison.unreachable[:_SHOWN]:
            yield "unreachable outcome" + "".join(f"; {note.text}" for note in ending.choices)
            yield from _contrast(ending.state, [played.state for played in comparison.results], "rules", "engine")
    yield f"in all: {counted(len(comparison.illegal), 'illegal result')}, {len(comparison.unreachable)} unreachable"


def _contrast(state: Data, others: list[Data], whose: str, theirs: str) -> Iterator[str]:
    """How a state differs from the nearest of the others."""
    mine = facts(state)
    nearest = min(map(facts, others), key=lambda other: (mine - other).total() + (other - mine).total())
    for name, lines in ((whose, mine - nearest), (theirs, nearest - mine)):
        for text, count in lines.items():
            yield f"  {name + ':':<8}{f'{count} × ' if count > 1 else ''}{text}"
