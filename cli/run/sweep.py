"""Running a sweep from the command line, and telling of it."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from apnap.cli.batch import exit_status, gather
from apnap.cli.outputs import PAGE, Output, check_distinct, is_missing
from apnap.cli.reports import conclusions, left_out
from apnap.cli.reports.text import counted, some
from apnap.cli.terminal import Bar, emit_json, one_line, say, warn
from apnap.model.errors import Invalid
from apnap.notation.loading import from_mapping
from apnap.notation.scenario import Scenario, Unreadable
from apnap.verify.outcomes import outcomes
from apnap.verify.results import Options, Verdict
from apnap.verify.sweep.findings import Finding, Rank
from apnap.verify.sweep.folder import FINDINGS, STATE, record_of
from apnap.verify.sweep.running import Sweep, sweep
from apnap.verify.sweep.tasks import Cause, Hits

_ROWS, _NAMES = 20, 4
_ROWS_WITH_PICTURES = 100


class Request(NamedTuple):
    pool: Path | None
    depth: int
    boards: int | None
    options: Options
    jobs: int | None
    scheduler: str | None
    proofs: bool = True


def run_sweep(
    paths: Sequence[str] | None,
    select: Sequence[str] | None,
    out: Path,
    request: Request,
    *,
    as_json: bool,
    html: Path | None,
) -> int:
    check_distinct(html, out, out / STATE)
    page = Output(html, PAGE) if html else None
    if request.pool and not request.depth:
        raise Invalid("--depth 0 adds no cards, so it takes no --pool")
    if select and request.depth and not paths:
        raise Invalid("-k selects among scenarios, so name their files too")
    documents = gather(paths, select) if paths or not request.depth else []
    scenarios = [each for each in documents if isinstance(each, Scenario)]
    if not paths:
        scenarios = [each for each in scenarios if not (each.has_free_play or each.forces)]
    unreadable = [each for each in documents if isinstance(each, Unreadable)]
    for document in unreadable:
        warn(str(document))
    if documents and not scenarios:
        return exit_status([Verdict.INVALID])
    try:
        with Bar() as bar:
            progress, found = partial(_progress, bar), partial(_announce, bar)
            result = sweep(scenarios, out, **request._asdict(), progress=progress, found=found, tell=warn)
    except KeyboardInterrupt:
        warn("the sweep was interrupted; the same command resumes it")
        raise
    for sentence in result.skipped:
        warn(f"skipped {sentence}")
    for name, reason in result.unsupported.items() if request.pool else ():
        warn(one_line(f"skipped {name}, which is not supported: {reason}"))
    _report(result, as_json, names_unsupported=not request.pool)
    if page:
        failed = not result.scenarios or is_missing(paths)
        page.write(_page(result, request.options).encode(), failed=failed)
    is_unproved = not all(each.is_complete for each in result.conclusions)
    undecided = [Verdict.UNDECIDED] * bool(
        is_unproved or result.unfinished or result.undecided or result.undecided_cards
    )
    return exit_status([*result.surprises, *undecided, *[Verdict.INVALID] * bool(unreadable)])


def _progress(bar: Bar, stage: str, done: int, total: int) -> None:
    doing = {
        "cards": "compiling cards",
        "scenarios": "judging scenarios",
        "boards": "making boards for the cards",
        "findings": "shrinking findings",
        "earlier": "replaying earlier findings",
    }
    bar.show(doing.get(stage, "sweeping"), done, total)


def _announce(bar: Bar, cause: Cause, hits: Hits) -> None:
    """The rare kinds are worth seeing at once."""
    if cause.rank < Rank.CONFLICT:
        bar.note(f"found: {cause.kind}, {' + '.join(hits.added)} in {cause.source}")


def _report(result: Sweep, as_json: bool, *, names_unsupported: bool) -> None:
    closing = [*_summary(result), *left_out.lines(result, names_unsupported=names_unsupported)]
    closing += conclusions.lines(result)
    if as_json:
        for finding in result.findings():
            emit_json(record_of(finding))
        for line in closing:
            warn(one_line(line))
        return
    for finding in itertools.islice(result.findings(), _ROWS):
        say((finding.kind, "bad" if finding.kind == "stuck" else "open"), "  ", (one_line(_names(finding)), "strong"))
        say("    ", one_line(_caption(finding)))
        if finding.answer:
            say("    ", "For example: " * (len(_additions(finding)) > 1), one_line(finding.answer))
    if result.kinds:
        say()
    for line in closing:
        say(one_line(line))


def _additions(finding: Finding) -> list[str]:
    """Each card or pair that has the effect, beginning with that of the finding's scenario."""
    shown: Sequence[str] = sorted(finding.added)
    if finding.pairs and len(shown) == 1:  # the other card is played, and the title says which
        title = finding.scenario["title"]
        shown = next((pair for pair in finding.pairs if all(card in title for card in pair)), finding.pairs[0])
    others = [] if finding.kind == "conflict" else finding.pairs or [(name,) for name in finding.cards]
    return list(dict.fromkeys(" + ".join(each) for each in (shown, *others)))


def _caption(finding: Finding) -> str:
    remarks = (
        " (it takes both cards)" * (bool(finding.pairs) and len(finding.added) == 2)
        + " (from an earlier sweep)" * finding.earlier
    )
    return f"{finding.source}: {finding.cause}{remarks}"


def _names(finding: Finding) -> str:
    return some(_additions(finding), _NAMES)


def _summary(result: Sweep) -> Iterator[str]:
    total = sum(result.kinds.values())
    kinds = ", ".join(f"{count:,} {kind}" for kind, count in result.kinds.items())
    shown = f"; the first {_ROWS} are shown" if total > _ROWS else ""
    yield f"{counted(total, 'finding')}{f' ({kinds})' if kinds else ''} in {result.folder / FINDINGS}{shown}"
    start = f"{counted(result.scenario_boards, 'board')} of {counted(result.scenarios, 'scenario')}"
    covered = f"{counted(result.boards, 'board')} covered by playing {result.played:,}"
    if result.played_cards:
        start += f" and of {counted(result.played_cards, 'card')} being played"
    if result.cards or result.unsupported_cards:
        yield f"{counted(result.cards, 'card')} added to {start}: {covered}"
    else:
        yield f"{start} checked against each other, with no card added"
    yield (
        f"skipped: {counted(result.unsupported_cards, 'unsupported card')}, {len(result.skipped):,} other; "
        f"undecided: {counted(sum(result.undecided.values()), 'board')}"
    )


def _page(result: Sweep, options: Options) -> str:
    from apnap.cli.reports.pages import findings_page

    best = itertools.islice(result.findings(), _ROWS_WITH_PICTURES)
    options = options._replace(reduce=True)
    listings = {index: outcomes(from_mapping(finding.scenario), options) for index, finding in enumerate(best)}
    rows = ({**each._asdict(), "cause": _caption(each), "additions": _additions(each)} for each in result.findings())
    summary = ". ".join([*_summary(result), *left_out.advice(result), *conclusions.lines(result)]).replace(
        f"; the first {_ROWS} are shown", ""
    )
    return findings_page(rows, summary, listings, left_out.rows(result))
