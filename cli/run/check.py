"""The work of `apnap check`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import closing, nullcontext
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import TYPE_CHECKING, NamedTuple

from apnap.cli.batch import exit_status, gather
from apnap.cli.outputs import JUNIT, PAGE, Output, check_distinct, is_mistyped, say_kept
from apnap.cli.reports import records, text
from apnap.cli.terminal import emit_json, say, with_progress
from apnap.notation.scenario import Scenario, Unreadable
from apnap.notation.writing import to_yaml
from apnap.verify.processes import in_order
from apnap.verify.results import Listing, Options, Result, Verdict

if TYPE_CHECKING:
    from apnap.verify.certificates.folder import Writer

_SECONDS_FOR_PICTURES = 5.0
_LEAST_FOR_PICTURES = 0.25


class Judged(NamedTuple):
    document: Scenario | Unreadable
    result: Result
    seconds: float = 0.0
    listing: Listing | None = None  # for the pictures of a web page: of the counterexample, if there is one
    scripts: tuple[tuple[str, str], ...] = ()  # for a certificate


def judge(
    document: Scenario | Unreadable,
    options: Options,
    pictures: bool = False,
    why: bool = False,
    certified: bool = False,
) -> Judged:
    if isinstance(document, Unreadable):
        return _unjudged(document, Verdict.INVALID, str(document))
    from apnap.verify.budget import started, time_left
    from apnap.verify.check import check

    start, options = perf_counter(), started(options)
    if certified:
        from apnap.verify.certificates.scripts import certify

    result, scripts = certify(document, options) if certified else (check(document, options), ())
    judged = Judged(document, result, perf_counter() - start, scripts=scripts)
    if why:
        from apnap.verify.why import explained

        judged = judged._replace(result=explained(document, options, result))
    if not pictures or result.verdict not in (Verdict.PROVED, Verdict.REFUTED):
        return judged
    from apnap.verify.outcomes import outcomes

    shown = result.counterexample.scenario if result.counterexample else document
    watched = shown.observe or tuple(claim.expression for claim in shown.claims if claim.kind == "exactly")
    shown = shown._replace(observe=watched)
    seconds = min(_SECONDS_FOR_PICTURES, max(_LEAST_FOR_PICTURES, time_left(options)))
    return judged._replace(listing=outcomes(shown, options._replace(timeout=seconds, began=None)))


def _unjudged(document: Scenario | Unreadable, verdict: Verdict, reason: str) -> Judged:
    return Judged(document, Result(verdict, reason, document.id, document.title, document.place))


def _why(result: Result) -> Iterator[text.Line]:
    if result.why == ():
        yield "  ", ("depends on: ", "faint"), "no one named constraint"
    for need in result.why or ():
        label = "depends on: " if need.certain else "has no verdict without: "
        yield "  ", (label, "faint"), f"{need.rule}  {need.paraphrase}"


def _why_record(result: Result) -> dict[str, list[str]]:
    if result.why is None:
        return {}
    return {
        key: list(dict.fromkeys(need.rule for need in result.why if need.certain is certain))
        for key, certain in (("why", True), ("why_undecided", False))
    }


def run_check(
    paths: Sequence[str] | None,
    *,
    options: Options = Options(),
    select: Sequence[str] | None = None,
    jobs: int | None = None,
    as_json: bool = False,
    verbose: bool = False,
    junit: Path | None = None,
    html: Path | None = None,
    why: bool = False,
    certificate: Path | None = None,
) -> int:
    """Prints each verdict as it comes, and gives the exit status."""
    check_distinct(junit, html, certificate)
    report = Output(junit, JUNIT) if junit else None
    page = Output(html, PAGE) if html else None
    documents = gather(paths, select)
    work = partial(judge, options=options, pictures=html is not None, why=why, certified=certificate is not None)
    lost = partial(_unjudged, verdict=Verdict.UNDECIDED, reason="its process died, perhaps at the limit of memory")
    done = []
    if certificate:
        from apnap.verify.certificates.folder import Entry, Writer
    with closing(Writer(certificate)) if certificate else nullcontext() as writer:
        for judged in with_progress(in_order(work, documents, jobs, lost), len(documents)):
            done.append(judged._replace(scripts=()))
            if writer and judged.scripts and isinstance(judged.document, Scenario):
                labels = Entry(judged.result.id, judged.result.title, judged.result.scope, ())
                writer.add(labels, to_yaml(judged.document), judged.scripts)
            _tell(judged.result, as_json, in_full=verbose or len(documents) <= text.FEW)
        results = [judged.result for judged in done]
        if not as_json and len(results) > 1:
            say("\n", text.summary(results))
        if writer:
            _finish_certificate(writer, results, as_json)
    failed = is_mistyped(paths, (result.verdict for result in results))
    if report:
        from apnap.cli.reports.junit import junit_report

        report.write(junit_report([(judged.result, judged.seconds) for judged in done]), failed=failed)
    if page:
        from apnap.cli.reports.pages import check_page

        page.write(check_page([(j.document, j.result, j.listing) for j in done]).encode(), failed=failed)
    return exit_status(result.verdict for result in results if not result.as_expected)


def _tell(result: Result, as_json: bool, *, in_full: bool) -> None:
    if as_json:
        emit_json(records.of_result(result) | _why_record(result))
        return
    for line in (*text.of_result(result, in_full=in_full), *_why(result)):
        say(*line)


def _finish_certificate(writer: Writer, results: Sequence[Result], as_json: bool) -> None:
    failed = not writer.proofs or any(result.verdict is Verdict.INVALID for result in results)
    if failed and writer.earlier_files():
        say_kept(writer.folder)
        return
    writer.finish()
    if not as_json:
        say(f"The certificate in {writer.folder} holds {text.counted(writer.proofs, 'proof')}.")
