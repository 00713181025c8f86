"""`apnap export`"""

from pathlib import Path
from typing import Annotated

import typer

from apnap.cli.options import Jobs
from apnap.model.errors import Invalid

app = typer.Typer()

Paths = Annotated[
    list[str] | None, typer.Argument(metavar="[PATH...]", help="Scenario files or folders; by default, the bundled.")
]
Pool = Annotated[
    str | None,
    typer.Option(
        "--pool",
        metavar="FILE",
        help="Make boards for these cards: names, a decklist, a card file, or `all` for every supported card.",
    ),
]
Boards = Annotated[int, typer.Option("--boards", min=1, metavar="N", help="The most boards to take from one scenario.")]
Select = Annotated[
    list[str] | None,
    typer.Option(
        "-k",
        metavar="TEXT",
        help="Only scenarios with this in their id, title, source, tags or rules; of a pool, cards with this in "
        "their name, or the board with this id. Repeatable.",
    ),
]
Timeout = Annotated[
    float | None,
    typer.Option("--timeout", min=0, metavar="SECONDS", help="For each scenario or card; 60 by default, 0 for none."),
]
BOARDS = 25


def refuse_both(paths: list[str] | None, pool: str | None) -> None:
    if paths and pool is not None:
        raise Invalid("--pool makes its own boards, so give either it or scenario files")


@app.command()
def export(
    paths: Paths = None,
    pool: Pool = None,
    out: Annotated[Path | None, typer.Option("--out", metavar="FILE", help="By default, standard output.")] = None,
    boards: Boards = BOARDS,
    select: Select = None,
    timeout: Timeout = None,
    jobs: Jobs = None,
) -> None:
    """Write concrete boards with all their legal outcomes, as JSON test vectors."""
    from apnap.cli.batch import verify_options
    from apnap.cli.run.export import run_export, run_pool_export

    refuse_both(paths, pool)
    options = verify_options(None, False, timeout)
    if pool is not None:
        raise typer.Exit(run_pool_export(pool, select or (), out, options, jobs))
    raise typer.Exit(run_export(paths, select, out, options, boards, jobs))
