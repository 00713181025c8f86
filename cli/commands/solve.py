"""`apnap solve`"""

from typing import Annotated

import typer

from apnap.cli.options import All, Files, Html, Jobs, Json, Junit, Log, NoReduce, Select, Timeout, Without

app = typer.Typer()


@app.command()
def solve(
    paths: Files,
    select: Select = None,
    everything: All = False,
    log: Log = False,
    as_json: Json = False,
    as_yaml: Annotated[bool, typer.Option("--yaml", help="Only print each question, as a scenario in YAML.")] = False,
    junit: Junit = None,
    html: Html = None,
    without: Without = None,
    no_reduce: NoReduce = False,
    timeout: Timeout = None,
    jobs: Jobs = None,
) -> None:
    """Find a forced win, or whatever else is claimed, and print the line. Takes Forge puzzles (.pzl) too.

    With no claim, the active player is to force a win. With no `play`, everyone may do anything legal this turn.
    """
    from apnap.cli.batch import gather, verify_options
    from apnap.cli.run.check import run_check
    from apnap.cli.run.solve import print_as_yaml, questions
    from apnap.model.errors import Invalid

    if as_yaml and (as_json or junit or html):
        raise Invalid("--yaml solves nothing, so it cannot go with --json, --junit or --html")
    if as_yaml:
        raise typer.Exit(print_as_yaml(questions(gather(paths, select))))
    raise typer.Exit(
        run_check(
            paths,
            options=verify_options(without, no_reduce, timeout),
            select=select,
            jobs=jobs,
            as_json=as_json,
            log=log,
            everything=everything,
            junit=junit,
            html=html,
            is_solving=True,
        )
    )
