"""`apnap sweep`"""

from pathlib import Path
from typing import Annotated

import typer

from apnap.cli.options import Html, Json, NoReduce, Select, Without

app = typer.Typer()


@app.command()
def sweep(
    out: Annotated[Path, typer.Option("--out", metavar="DIR", help="Where findings go. The same command resumes.")],
    paths: Annotated[
        list[str] | None, typer.Argument(metavar="[PATH]...", help="Scenario files or folders; by default, probes.")
    ] = None,
    pool: Annotated[
        Path | None, typer.Option("--pool", metavar="FILE", help="Only these cards: names, a decklist or a card file.")
    ] = None,
    depth: Annotated[
        int,
        typer.Option(
            "--depth", min=0, max=2, metavar="N", help="2 adds pairs of cards too; 0 only looks for conflicts."
        ),
    ] = 1,
    boards: Annotated[
        int | None,
        typer.Option("--boards", min=1, metavar="N", help="Samples of a scenario with variables; by default 1 to 12."),
    ] = None,
    no_proofs: Annotated[
        bool, typer.Option("--no-proofs", help="Stop after the samples, and leave the proofs for another run.")
    ] = False,
    select: Select = None,
    as_json: Json = False,
    html: Html = None,
    without: Without = None,
    no_reduce: NoReduce = False,
    timeout: Annotated[
        float,
        typer.Option(
            "--timeout", min=0, metavar="SECONDS", help="For each board or proof; 0 for no limit. A longer one retries."
        ),
    ] = 10,
    jobs: Annotated[
        int | None, typer.Option("--jobs", "-j", min=1, metavar="N", help="Processes; by default, all cores.")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option("--scheduler", metavar="ADDRESS", help="Run the tasks on this Dask cluster.")
    ] = None,
) -> None:
    """Add each card of the pool to scenarios, and report exceptions, loops and orders that matter."""
    from apnap.cli.batch import verify_options
    from apnap.cli.run.sweep import Request, run_sweep

    request = Request(pool, depth, boards, verify_options(without, no_reduce, timeout), jobs, scheduler, not no_proofs)
    raise typer.Exit(run_sweep(paths, select, out, request, as_json=as_json, html=html))
