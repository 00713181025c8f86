"""The work of `apnap outcomes`."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from apnap.cli.batch import exit_status, gather
from apnap.cli.outputs import GRAPH, PAGE, Output, check_distinct, is_mistyped
from apnap.cli.reports import diagrams, records, text
from apnap.cli.reports.listings import Report
from apnap.cli.terminal import emit_json, say, warn, with_progress
from apnap.notation.scenario import Scenario, Unreadable
from apnap.verify.processes import in_order
from apnap.verify.results import Listing, Options, Outcome, Verdict

_SECONDS_FOR_AN_ANSWER = 2.0
_LISTED_HERE = 50  # so few scenarios are not worth worker processes


class _Search(NamedTuple):
    outcomes: Iterable[Outcome]
    listing: Callable[[tuple[Outcome, ...]], Listing]  # as it now stands, around the outcomes that were kept


def _search(document: Scenario | Unreadable, options: Options, graphs: bool) -> _Search:
    if isinstance(document, Unreadable):
        return _finished(_unlisted(document, Verdict.INVALID, str(document)))
    from apnap.verify.outcomes import OutcomeStream

    stream = OutcomeStream(document, options, graphs=graphs)
    return _Search(stream, stream.listing)


def _finished(listing: Listing) -> _Search:
    return _Search(listing.outcomes, lambda kept: listing._replace(outcomes=kept))


def _listing(document: Scenario | Unreadable, options: Options, graphs: bool) -> Listing:
    search = _search(document, options, graphs)
    return search.listing(tuple(search.outcomes))


def _unlisted(document: Scenario | Unreadable, verdict: Verdict, reason: str) -> Listing:
    return Listing((), verdict, reason, document.id, document.title, document.place)


def run_outcomes(
    paths: Sequence[str],
    *,
    options: Options,
    select: Sequence[str] | None,
    jobs: int | None,
    log: bool,
    as_json: bool,
    graph: Path | None,
    html: Path | None,
) -> int:
    draw = diagrams.writer_for(graph) if graph else None
    check_distinct(graph, html)
    drawing = Output(graph, GRAPH) if graph else None
    page = Output(html, PAGE) if html else None
    documents = gather(paths, select)
    listings: list[Listing] = []
    for search, document in zip(
        _searches(documents, options, jobs, graphs=bool(graph or html)), documents, strict=True
    ):
        if listings and not as_json:
            say()
        is_answered = not as_json and len(documents) <= _LISTED_HERE
        report = Report(_answer(document, options) if is_answered else "", log=log)
        listings.append(_print(search, report, as_json=as_json, keep=bool(graph or html)))
    failed = is_mistyped(paths, (listing.verdict for listing in listings))
    if drawing and draw:
        graphs = [drawn for listing in listings for drawn in diagrams.of(listing)]
        drawing.write(draw(graphs).encode(), failed=failed or not any(listing.outcomes for listing in listings))
    if page:
        from apnap.cli.reports.pages import outcomes_page

        page.write(outcomes_page(list(zip(documents, listings, strict=True))).encode(), failed=failed)
    return exit_status(listing.verdict for listing in listings if listing.verdict)


def _answer(document: Scenario | Unreadable, options: Options) -> str:
    """None is given if it would keep the first outcome waiting."""
    if isinstance(document, Unreadable):
        return ""
    from apnap.verify.explanation.explain import describe

    share = math.inf if options.timeout is None else options.timeout / 4  # the list's own time is running
    told = describe(document, options._replace(timeout=min(share, _SECONDS_FOR_AN_ANSWER)))
    return "" if told.verdict else told.answer


def _searches(
    documents: Sequence[Scenario | Unreadable], options: Options, jobs: int | None, *, graphs: bool
) -> Iterator[_Search]:
    """A worker process hands over a whole list, so outcomes come one by one only from this process."""
    if len(documents) == 1 or jobs == 1 or (jobs is None and len(documents) <= _LISTED_HERE):
        return (_search(document, options, graphs) for document in documents)
    lost = partial(_unlisted, verdict=Verdict.UNDECIDED, reason="its process died, perhaps at the limit of memory")
    answers = in_order(partial(_listing, options=options, graphs=graphs), documents, jobs, lost)
    return map(_finished, with_progress(answers, len(documents)))


def _print(search: _Search, report: Report, *, as_json: bool, keep: bool) -> Listing:
    """With `as_json` every line of standard output is an outcome, so what went wrong goes to standard error."""
    kept: list[Outcome] = []
    for outcome in search.outcomes:
        kept += [outcome] * keep
        if as_json:
            emit_json(records.of_outcome(outcome, search.listing(()), report.add(outcome)))
        else:
            for line in report.of_outcome(outcome, search.listing(())):
                say(*line)
    listing = search.listing(tuple(kept))
    if not as_json:
        for line in report.ending(listing):
            say(*line)
    elif listing.verdict:
        warn(f"{listing.verdict}: {text.heading(listing)}: {listing.reason}")
    return listing
