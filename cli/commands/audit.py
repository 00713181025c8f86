"""`apnap audit`"""

from typing import Annotated

import typer

from apnap.cli.commands.export import BOARDS, Boards, Paths
from apnap.cli.options import Jobs, Json, Select, Timeout

app = typer.Typer()


@app.command()
def audit(
    engine: Annotated[str, typer.Option("--engine", metavar="NAME", help="phase, or an adapter as module:attribute.")],
    paths: Paths = None,
    boards: Boards = BOARDS,
    select: Select = None,
    as_json: Json = False,
    timeout: Timeout = None,
    jobs: Jobs = None,
) -> None:
    """Play scenarios in another engine, and report its illegal results and the outcomes that it cannot reach."""
    from apnap.cli.batch import gather, verify_options
    from apnap.cli.run.audit import run_audit

    options = verify_options(None, False, timeout)
    raise typer.Exit(run_audit(engine, gather(paths, select), options, boards, jobs, as_json))
