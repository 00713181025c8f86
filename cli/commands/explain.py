"""`apnap explain`"""

from typing import Annotated

import typer

from apnap.cli.options import Files, Jobs, Json, NoReduce, Select, Timeout, Without

app = typer.Typer()


@app.command()
def explain(
    paths: Files,
    select: Select = None,
    verbose: Annotated[
        bool, typer.Option("--verbose", "-v", help="Show the layers, every outcome and every official ruling.")
    ] = False,
    as_json: Json = False,
    without: Without = None,
    no_reduce: NoReduce = False,
    timeout: Timeout = None,
    jobs: Jobs = None,
) -> None:
    """Answer each question as a judge would: the result, and the rules behind it. No claim is needed."""
    from apnap.cli.batch import verify_options
    from apnap.cli.run.explain import run_explain

    options = verify_options(without, no_reduce, timeout)
    raise typer.Exit(run_explain(paths, options=options, select=select, jobs=jobs, as_json=as_json, verbose=verbose))
