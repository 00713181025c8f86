"""`apnap check`"""

from pathlib import Path
from typing import Annotated

import typer

from apnap.cli.options import All, Html, Jobs, Json, Junit, Log, NoReduce, Select, Timeout, Without

app = typer.Typer()


@app.command()
def check(
    paths: Annotated[
        list[str] | None,
        typer.Argument(metavar="PATH", help="Files or folders; - is standard input. By default, the bundled ones."),
    ] = None,
    select: Select = None,
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="Explain the expected verdicts too.")] = False,
    log: Log = False,
    everything: All = False,
    as_json: Json = False,
    junit: Junit = None,
    html: Html = None,
    why: Annotated[bool, typer.Option("--why", help="Find the rules that each proof depends on.")] = False,
    certificate: Annotated[
        Path | None, typer.Option("--certificate", metavar="DIR", help="Also write each proof as SMT-LIB.")
    ] = None,
    without: Without = None,
    no_reduce: NoReduce = False,
    timeout: Timeout = None,
    jobs: Jobs = None,
) -> None:
    """Prove or refute the claims of each scenario."""
    from apnap.cli.batch import verify_options
    from apnap.cli.run.check import run_check

    options = verify_options(without, no_reduce, timeout)
    raise typer.Exit(
        run_check(
            paths,
            options=options,
            select=select,
            jobs=jobs,
            as_json=as_json,
            verbose=verbose,
            log=log,
            everything=everything,
            junit=junit,
            html=html,
            why=why,
            certificate=certificate,
        )
    )
