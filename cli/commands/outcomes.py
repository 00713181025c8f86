"""`apnap outcomes`"""

from pathlib import Path
from typing import Annotated

import typer

from apnap.cli.options import Files, Html, Jobs, Json, Log, NoReduce, Select, Timeout, Without

app = typer.Typer()


@app.command()
def outcomes(
    paths: Files,
    select: Select = None,
    log: Log = False,
    as_json: Json = False,
    graph: Annotated[
        Path | None,
        typer.Option("--graph", metavar="FILE", help="Also draw choices and dependencies: .dot, .gv, .mmd or .md."),
    ] = None,
    html: Html = None,
    without: Without = None,
    no_reduce: NoReduce = False,
    timeout: Timeout = None,
    jobs: Jobs = None,
) -> None:
    """List every legal outcome, with one way to reach each."""
    from apnap.cli.batch import verify_options
    from apnap.cli.run.outcomes import run_outcomes

    options = verify_options(without, no_reduce, timeout)
    raise typer.Exit(
        run_outcomes(paths, options=options, select=select, jobs=jobs, log=log, as_json=as_json, graph=graph, html=html)
    )
