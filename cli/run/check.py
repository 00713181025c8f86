"""The work of `apnap check`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import closing, nullcontext
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from apnap.cli.batch import exit_status, gather
from apnap.cli.outputs import JUNIT, PAGE, Output, check_distinct, is_mistyped, say_kept
from apnap.cli.reports import records, text
from apnap.cli.run.solve import questions
from apnap.cli.terminal import emit_json, say, with_progress
from apnap.notation.scenario import Scenario, Unreadable
from apnap.notation.writing import to_yaml
from apnap.verify.processes import in_order
from apnap.verify.results import Listing, Options, Result, Verdict

if TYPE_CHECKING:
    from apnap.verify.certificates.folder import Writer
    from apnap.verify.explanation.results import Explanation

Telling: TypeAlias = Literal[
    "surprises", "answers", "reasons"
]  # an answer where a verdict is not as expected, or to all
_SECONDS_FOR_PICTURES = 5.0
_LEAST_FOR_PICTURES = 0.25


class Judged(NamedTuple):
    document: Scenario | Unreadable
    result: Result
    seconds: float = 0.0
    listing: Listing | None = None  # for the pictures of a web page: of the counterexample, if there is one
    scripts: tuple[tuple[str, str], ...] = ()  # for a certificate
    told: Explanation | None = None


def judge(
    document: Scenario | Unreadable,
    options: Options,
    pictures: bool = False,
    why: bool = False,
    certified: bool = False,
    telling: Telling | None = None,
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
    if telling and (telling != "surprises" or not result.as_expected):
        judged = judged._replace(told=_answer(document, options, result, reasons=telling == "reasons"))
    if why:
        from apnap.verify.why import explained

        judged = judged._replace(result=explained(document, options, result))
    if not pictures or result.verdict not in (Verdict.PROVED, Verdict.REFUTED) or document.has_free_play:
        return judged
    from apnap.verify.outcomes import outcomes

    shown = result.counterexample.scenario if result.counterexample else document
    watched = shown.observe or tuple(claim.expression for claim in shown.claims if claim.kind == "exactly")
    shown = shown._replace(observe=watched)
    seconds = min(_SECONDS_FOR_PICTURES, max(_LEAST_FOR_PICTURES, time_left(options)))
    return judged._replace(listing=outcomes(shown, options._replace(timeout=seconds, began=None)))


def _answer(scenario: Scenario, options: Options, result: Result, *, reasons: bool) -> Explanation:
    """The answer of a proof is in its claims, so only its reasons take more play."""
    if result.verdict is Verdict.PROVED and not reasons:
        from apnap.verify.explanation.claimed import labelled, proved_answer

        return labelled(scenario, proved_answer(scenario))
    from apnap.verify.explanation.explain import of_verdict

    return of_verdict(scenario, options, result)


def _unjudged(document: Scenario | Unreadable, verdict: Verdict, reason: str) -> Judged:
    from apnap.verify.explanation.claimed import unanswered

    result = Result(verdict, reason, document.id, document.title, document.place)
    return Judged(document, result, told=unanswered(document, verdict, reason))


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
    log: bool = False,
    junit: Path | None = None,
    html: Path | None = None,
    why: bool = False,
    certificate: Path | None = None,
    everything: bool = False,
    is_solving: bool = False,
) -> int:
    """Prints each verdict as it comes, and gives the exit status. `is_solving` makes it `apnap solve`."""
    check_distinct(junit, html, certificate)
    report = Output(junit, JUNIT) if junit else None
    page = Output(html, PAGE) if html else None
    documents = questions(gather(paths, select)) if is_solving else gather(paths, select)
    if certificate and not paths:  # the bundled scenarios that a certificate can hold
        documents = [each for each in documents if not (isinstance(each, Scenario) and each.forces)]
    in_full = verbose or everything or is_solving or len(documents) <= text.FEW
    telling: Telling = "reasons" if as_json else "answers" if in_full else "surprises"
    work = partial(
        judge, telling=telling, options=options, pictures=html is not None, why=why, certified=certificate is not None
    )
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
            is_free = isinstance(judged.document, Scenario) and judged.document.has_free_play
            if not (as_json or is_solving or is_free or log):  # a script says most of what such a line would
                judged = judged._replace(result=judged.result._replace(examples=()))
            _tell(judged, as_json, in_full=in_full, log=log, everything=everything)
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

        shown = [(each.document, each.result, each.listing) for each in done]
        title = "apnap solve" if is_solving else "apnap check"
        page.write(check_page(shown, title, everything=everything).encode(), failed=failed)
    return exit_status(result.verdict for result in results if not result.as_expected)


def _tell(judged: Judged, as_json: bool, *, in_full: bool, log: bool, everything: bool) -> None:
    result, told = judged.result, judged.told
    if as_json:
        record = records.of_result(result) | records.of_lines(result, everything=everything)
        emit_json(record | _why_record(result) | (records.of_answer(told) if told else {}))
        return
    answer: list[text.Line] = []
    if told and result.verdict in (Verdict.PROVED, Verdict.REFUTED):
        answer += text.indented([told.answer], 1)
    if told and told.because and not result.defence:  # which is shown in full
        from apnap.cli.reports.answers import of_reasons

        answer += of_reasons(told.because)
    for line in (*text.of_result(result, in_full, answer, log, everything=everything), *_why(result)):
        say(*line)


def _finish_certificate(writer: Writer, results: Sequence[Result], as_json: bool) -> None:
    failed = not writer.proofs or any(result.verdict is Verdict.INVALID for result in results)
    if failed and writer.earlier_files():
        say_kept(writer.folder)
        return
    writer.finish()
    if not as_json:
        say(f"The certificate in {writer.folder} holds {text.counted(writer.proofs, 'proof')}.")
