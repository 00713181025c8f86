"""The work of `apnap audit`, on scenarios."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from apnap.cli.reports.audits import TONES, tally
from apnap.cli.reports.text import assignments, counted
from apnap.cli.run.export import label
from apnap.cli.terminal import emit_json, say, with_progress
from apnap.notation.scenario import Scenario, Unreadable
from apnap.verify.audits.records import of_comparison
from apnap.verify.audits.running import audit_scenarios
from apnap.verify.oracle import adapter
from apnap.verify.oracle.audit import Comparison, Status
from apnap.verify.oracle.contrasts import in_words, nearest
from apnap.verify.oracle.vectors import Suite
from apnap.verify.results import Options, Verdict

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
    answers = audit_scenarios(engine, documents, options, most, jobs)
    for made, comparisons in with_progress(answers, len(documents)):
        totals.update(each.status for each in comparisons)
        invalid |= any(omitted.verdict is Verdict.INVALID for omitted in made.omitted)
        if as_json:
            for each in comparisons:
                emit_json(of_comparison(made, each))
        else:
            _tell(made, comparisons)
    if not as_json:
        say((f"{counted(len(documents), 'scenario')}, {counted(totals.total(), 'play')}: {tally(totals)}", "strong"))
    nothing_played = totals.total() == totals[Status.SKIPPED]
    return 2 if invalid else 1 if totals[Status.DIFFERS] else 3 if nothing_played else 0


def _tell(made: Suite, comparisons: list[Comparison]) -> None:
    statuses = Counter(each.status for each in comparisons)
    status = next(each for each in TONES if statuses[each])
    bounded = "" if made.all_boards or not made.vectors else "; not all boards"
    say((f"{status:<8}", TONES[status]), f" {label(made.document)} ", (f"({tally(statuses)}{bounded})", "faint"))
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
    if comparison.unreported:
        yield comparison.reason
    for played in comparison.illegal[:_SHOWN]:
        yield "illegal result" + "".join(f"; {choice}" for choice in played.choices)
        yield from (f"  {line}" for line in in_words(*nearest([played], vector.outcomes)))
    # An illegal result has been shown beside the legal outcome that it stands in for.
    if len(comparison.unreachable) > len(comparison.illegal):
        for ending in comparison.unreachable[:_SHOWN]:
            yield "unreachable outcome" + "".join(f"; {note.text}" for note in ending.choices)
            yield from (f"  {line}" for line in in_words(*nearest(comparison.results, [ending])))
    yield f"in all: {counted(len(comparison.illegal), 'illegal result')}, {len(comparison.unreachable)} unreachable"
