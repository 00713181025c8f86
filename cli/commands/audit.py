"""`apnap audit`"""

from pathlib import Path
from typing import Annotated

import typer

from apnap.cli.commands.export import BOARDS, Boards, Paths, Pool, Select, Timeout, refuse_both
from apnap.cli.options import Jobs, Json
from apnap.model.errors import Invalid

app = typer.Typer()


@app.command()
def audit(
    paths: Paths = None,
    engine: Annotated[
        str | None, typer.Option("--engine", metavar="NAME", help="phase, or an adapter as module:attribute.")
    ] = None,
    pool: Pool = None,
    out: Annotated[
        Path | None, typer.Option("--out", metavar="FILE", help="Keep a pool's records here. A stopped run goes on.")
    ] = None,
    records: Annotated[
        Path | None, typer.Option("--records", metavar="FILE", help="Play nothing, but report on a pool's records.")
    ] = None,
    boards: Boards = BOARDS,
    select: Select = None,
    as_json: Json = False,
    timeout: Timeout = None,
    jobs: Jobs = None,
) -> None:
    """Play scenarios, or boards made for a pool of cards, in another engine, and report where it breaks the rules."""
    from apnap.cli.batch import gather, verify_options
    from apnap.cli.run.audit import run_audit
    from apnap.cli.run.pool_audit import report_on, run_pool_audit

    refuse_both(paths, pool)
    if records:
        if paths or pool is not None or engine or out:
            raise Invalid("--records plays nothing, so it takes no scenario, --engine, --pool or --out")
        raise typer.Exit(report_on(records, select or (), as_json))
    if engine is None:
        raise Invalid("say which engine to audit: --engine phase, or --engine module:attribute")
    options = verify_options(None, False, timeout)
    if pool is not None:
        raise typer.Exit(run_pool_audit(engine, pool, select or (), out, options, jobs, as_json))
    if out:
        raise Invalid("--out keeps the records of a pool; for scenarios, send the output of --json to a file")
    raise typer.Exit(run_audit(engine, gather(paths, select), options, boards, jobs, as_json))
