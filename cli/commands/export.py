"""`apnap export`"""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from apnap.cli.options import Jobs, Select, Timeout
from apnap.cli.terminal import emit_json, warn, with_progress

if TYPE_CHECKING:
    from apnap.notation.scenario import Scenario, Unreadable
    from apnap.verify.oracle.vectors import Ending, Suite, Vector
    from apnap.verify.results import Options

app = typer.Typer()

Paths = Annotated[
    list[str] | None, typer.Argument(metavar="[PATH...]", help="Scenario files or folders; by default, the bundled.")
]
Boards = Annotated[int, typer.Option("--boards", min=1, metavar="N", help="The most boards to take from one scenario.")]
BOARDS = 25
_FORMAT = "apnap-vectors"


@app.command()
def export(
    paths: Paths = None,
    out: Annotated[Path | None, typer.Option("--out", metavar="FILE", help="By default, standard output.")] = None,
    boards: Boards = BOARDS,
    select: Select = None,
    timeout: Timeout = None,
    jobs: Jobs = None,
) -> None:
    """Write concrete boards with all their legal outcomes, as JSON test vectors."""
    from apnap.cli.batch import exit_status, gather, verify_options
    from apnap.cli.outputs import VECTORS, Output
    from apnap.verify.results import Verdict

    output = Output(out, VECTORS) if out else None
    documents = gather(paths, select)
    verdicts, lines, vectors = set(), [], 0
    for made in _suites(documents, verify_options(None, False, timeout), boards, jobs):
        vectors += len(made.vectors)
        if output:
            lines.append(json.dumps(_of_suite(made)) + "\n")
        else:
            emit_json(_of_suite(made))
        for verdict, reason in dict.fromkeys(omitted[:2] for omitted in made.omitted):
            verdicts.add(verdict)
            warn(f"left out of {label(made.document)}: {verdict}: {reason}")
    if output:
        output.write("".join(lines).encode(), failed=not vectors or Verdict.INVALID in verdicts)
    raise typer.Exit(exit_status(verdicts))


def _suites(
    documents: Sequence[Scenario | Unreadable], options: Options, most: int, jobs: int | None
) -> Iterator[Suite]:
    from apnap.verify.oracle.vectors import Omitted, Suite, suite
    from apnap.verify.processes import in_order
    from apnap.verify.results import Verdict

    lost = partial(Suite, omitted=(Omitted(Verdict.UNDECIDED, "its process died, perhaps at the limit of memory"),))
    return with_progress(in_order(partial(suite, options=options, most=most), documents, jobs, lost), len(documents))


def label(document: Scenario | Unreadable) -> str:
    return document.id or document.title or str(document.place)


def _of_suite(made: Suite) -> dict[str, Any]:
    from apnap.verify.oracle.vectors import VERSION

    return {
        "format": _FORMAT,
        "version": VERSION,
        "id": made.document.id,
        "title": made.document.title,
        "rules": getattr(made.document, "rules", ()),
        "source": getattr(made.document, "source", None),
        "scope": made.scope,
        "all_boards": made.all_boards,
        "vectors": [_of_vector(vector) for vector in made.vectors],
        "omitted": [omitted._asdict() for omitted in made.omitted],
    }


def _of_vector(vector: Vector) -> dict[str, Any]:
    outcomes = [of_ending(ending) for ending in vector.outcomes]
    return {"bindings": vector.bindings, "attempt": vector.attempt, "scenario": vector.scenario, "outcomes": outcomes}


def of_ending(ending: Ending) -> dict[str, Any]:
    choices = [{"text": note.text, "rule": note.rule, "chooser": note.chooser} for note in ending.choices]
    return {"state": ending.state, "observed": ending.observed, "choices": choices, "needs": ending.needs}
