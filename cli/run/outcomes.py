"""The work of `apnap outcomes`."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from apnap.cli.batch import exit_status, gather
from apnap.cli.outputs import GRAPH, PAGE, Output, check_distinct, is_mistyped
from apnap.cli.reports import diagrams, records, text
from apnap.cli.terminal import emit_json, say, warn, with_progress
from apnap.notation.scenario import Scenario, Unreadable
from apnap.verify.processes import in_order
from apnap.verify.results import Listing, Options, Verdict


def list_outcomes(document: Scenario | Unreadable, options: Options, graphs: bool) -> Listing:
    if isinstance(document, Unreadable):
        return _unlisted(document, Verdict.INVALID, str(document))
    from apnap.verify.outcomes import outcomes

    return outcomes(document, options, graphs=graphs)


def _unlisted(document: Scenario | Unreadable, verdict: Verdict, reason: str) -> Listing:
    return Listing((), verdict, reason, document.id, document.title, document.place)


def run_outcomes(
    paths: Sequence[str],
    *,
    options: Options,
    select: Sequence[str] | None,
    jobs: int | None,
    as_json: bool,
    graph: Path | None,
    html: Path | None,
) -> int:
    draw = diagrams.writer_for(graph) if graph else None
    check_distinct(graph, html)
    drawing = Output(graph, GRAPH) if graph else None
    page = Output(html, PAGE) if html else None
    documents = gather(paths, select)
    lost = partial(_unlisted, verdict=Verdict.UNDECIDED, reason="its process died, perhaps at the limit of memory")
    listings: list[Listing] = []
    answers = in_order(partial(list_outcomes, options=options, graphs=bool(graph or html)), documents, jobs, lost)
    for listing in with_progress(answers, len(documents)):
        if as_json:
            _emit(listing)
        else:
            for line in [*([()] if listings else []), *text.of_listing(listing)]:
                say(*line)
        listings.append(listing)
    failed = is_mistyped(paths, (listing.verdict for listing in listings))
    if drawing and draw:
        graphs = [drawn for listing in listings for drawn in diagrams.of(listing)]
        drawing.write(draw(graphs).encode(), failed=failed or not any(listing.outcomes for listing in listings))
    if page:
        from apnap.cli.reports.pages import outcomes_page

        page.write(outcomes_page(list(zip(documents, listings, strict=True))).encode(), failed=failed)
    return exit_status(listing.verdict for listing in listings if listing.verdict)


def _emit(listing: Listing) -> None:
    """Every line of standard output is an outcome, so what went wrong goes to standard error."""
    for outcome in listing.outcomes:
        emit_json(records.of_outcome(outcome, listing))
    if listing.verdict:
        warn(f"{listing.verdict}: {text.heading(listing)}: {listing.reason}")
