"""Results as lines for a person to read."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypeAlias

from apnap.cli.reports.records import plain_bindings
from apnap.cli.reports.solutions import Solution, in_brief, solutions
from apnap.cli.terminal import one_line
from apnap.model.explorer import Note
from apnap.notation.writing import to_yaml
from apnap.verify.results import (
    Binding,
    Counterexample,
    Listing,
    Observed,
    Outcome,
    Result,
    Story,
    Verdict,
    with_custom,
)

Line: TypeAlias = tuple[str | tuple[str, str], ...]  # the arguments of `terminal.say`

FEW = 3  # up to this many scenarios are explained in full, whatever their verdicts
_INDENT = "  "


def heading(answer: Result | Listing) -> str:
    return one_line(answer.title or answer.id or str(answer.place) or "scenario")


def some(names: Sequence[str], most: int) -> str:
    """Of cards, whose names may have commas."""
    return "; ".join(names[:most]) + (f" and {len(names) - most:,} more" if len(names) > most else "")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def tone(result: Result) -> str:
    if result.as_expected:
        return "good"
    return "open" if result.verdict in (Verdict.UNSUPPORTED, Verdict.UNDECIDED) else "bad"


def expectation(result: Result) -> str:
    """A remark for a scenario that expects to be refuted."""
    if result.expect != Verdict.REFUTED or tone(result) == "open":
        return ""
    if result.as_expected:
        return "as expected"
    return "by an illegal step, not by a claim as expected" if result.refuted_by else "expected to be refuted"


def summary(results: Sequence[Result]) -> str:
    counts = Counter(result.verdict for result in results)
    surprises = sum(not result.as_expected for result in results)
    verdicts = ", ".join(f"{counts[verdict]:,} {verdict}" for verdict in Verdict if counts[verdict])
    ending = f"{surprises:,} not as expected" if surprises else "all as expected"
    return f"{counted(len(results), 'scenario')}: {verdicts}; {ending}"


def of_result(
    result: Result, in_full: bool = True, answer: Iterable[Line] = (), log: bool = True, *, everything: bool = False
) -> Iterator[Line]:
    remark = expectation(result)
    yield (result.verdict, tone(result)), "  ", heading(result), *([(f"  ({remark})", "faint")] if remark else [])
    if result.as_expected and not in_full:
        yield from indented((f"but {warning}" for warning in result.warnings), 1)
        yield from indented([with_custom(result.custom_cards)] if result.custom_cards else [], 1)
        return
    if result.description:
        yield _INDENT, ("description (not read): ", "faint"), one_line(" ".join(result.description.split()))
    yield from answer
    if not result.as_expected and (result.title or result.id) and str(result.place) not in result.reason:
        yield _INDENT, (one_line(f"{result.place}  {result.id or ''}".rstrip()), "faint")
    yield from indented([result.reason] if result.reason else [], 1)
    if result.counterexample:
        yield from _counterexample(result.counterexample, log, has_defence=result.defence is not None)
    for solution in solutions(result, everything=everything, log=log):
        yield from _solution(solution)
    yield from of_remarks(result)


def as_plain(lines: Iterable[Line]) -> str:
    return "\n".join("".join(part if isinstance(part, str) else part[0] for part in line) for line in lines)


def observations(outcome: Outcome) -> str:
    seen = [f"{expression} = {value_of(value)}" for expression, value in outcome.observed.items()]
    return ", ".join([*seen, *(["the game is a draw"] if outcome.drawn else [])])


def value_of(value: Observed) -> str:
    if isinstance(value, tuple):
        return f"({', '.join(map(value_of, value))})"
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else str(value)


def assignments(bindings: Mapping[str, Binding]) -> str:
    return ", ".join(f"{name} = {value}" for name, value in plain_bindings(bindings).items())


def circumstances(outcome: Outcome) -> str:
    """The boards of a family on which the outcome is reached."""
    return "; ".join(filter(None, (assignments(outcome.bindings or {}), outcome.condition)))


def told(note: Note) -> str:
    """The note's text, which says who chose if it is a choice."""
    return (
        note.text
        if note.chooser is None or note.text.startswith(note.chooser) or f", {note.chooser} " in note.text
        else f"{note.chooser}: {note.text}"
    )


def remarks_on(answer: Result | Listing) -> Iterator[tuple[str, str]]:
    """What a verdict rests on, each with a label."""
    if answer.scope and answer.verdict != Verdict.INVALID:
        yield "scope", answer.scope
    for dropped in answer.dropped:
        yield "dropped", f"{counted(dropped.lines, 'line')} at {dropped}"
    for fault in answer.faults:
        if fault not in answer.reason:
            yield "fault in apnap", fault
    if answer.rules:
        yield "rules", ", ".join(answer.rules)


def of_remarks(answer: Result | Listing) -> Iterator[Line]:
    return ((_INDENT, (f"{label}: ", "faint"), one_line(remark)) for label, remark in remarks_on(answer))


def indented(lines: Iterable[str], depth: int) -> Iterator[Line]:
    return ((_INDENT * depth, one_line(line)) for line in lines)


def _solution(solution: Solution) -> Iterator[Line]:
    yield _INDENT, (one_line(solution.heading), "strong")
    if solution.line:
        yield _INDENT, (f"{solution.label}:", "strong")
        yield from of_story(solution.line, 2)
    if solution.variations:
        yield _INDENT, ("variations:", "strong")
        yield from indented((f"- {each}" for each in solution.variations), 2)
    yield from indented([solution.remark] if solution.remark else [], 2)
    if solution.tree:
        yield _INDENT, ("every branch:", "strong")
        yield from indented(solution.tree, 2)


def _counterexample(example: Counterexample, log: bool, *, has_defence: bool) -> Iterator[Line]:
    if example.bindings:
        yield _INDENT, ("counterexample: ", "strong"), one_line(assignments(example.bindings))
        board = example.scenario._replace(id=None, title=None, source=None, rules=(), tags=(), expect="proved")
        yield from indented(to_yaml(board._replace(play=(), claims=(), forces=(), observe=())).splitlines(), 2)
    if example.story and not has_defence and (log or example.scenario.has_free_play):
        yield _INDENT, ("line of play:", "strong")
        yield from of_story(example.story if log else in_brief(example.story), 2)


def of_story(story: Story, depth: int, skipped: int = 0) -> Iterator[Line]:
    for number, note in enumerate(story[skipped:], skipped + 1):
        rule = [(one_line(f"  ({note.rule})"), "faint")] if note.rule else []
        yield f"{_INDENT * depth}{number:>{len(str(len(story)))}}. ", one_line(told(note)), *rule
