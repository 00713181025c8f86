"""The work of `apnap explain`."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from apnap.cli.batch import exit_status, gather
from apnap.cli.reports import answers, records
from apnap.cli.terminal import emit_json, say, with_progress
from apnap.notation.scenario import Scenario, Unreadable
from apnap.verify.explanation.claimed import unanswered
from apnap.verify.explanation.explain import explain
from apnap.verify.explanation.results import Explanation
from apnap.verify.processes import in_order
from apnap.verify.results import Options, Verdict


def _explained(document: Scenario | Unreadable, options: Options) -> Explanation:
    if isinstance(document, Unreadable):
        return unanswered(document, Verdict.INVALID, str(document))
    return explain(document, options)


def run_explain(
    paths: Sequence[str],
    *,
    options: Options,
    select: Sequence[str] | None,
    jobs: int | None,
    as_json: bool,
    verbose: bool,
) -> int:
    documents = gather(paths, select)
    lost = partial(unanswered, verdict=Verdict.UNDECIDED, reason="its process died, perhaps at the limit of memory")
    found = with_progress(in_order(partial(_explained, options=options), documents, jobs, lost), len(documents))
    surprises = []
    for place, (told, document) in enumerate(zip(found, documents, strict=True)):
        if as_json:
            emit_json(records.of_explanation(told))
        else:
            for line in (*[()] * bool(place), *answers.of_explanation(told, in_full=verbose)):
                say(*line)
        if told.verdict and told.verdict != getattr(document, "expect", None):
            surprises.append(told.verdict)
    return exit_status(surprises)
