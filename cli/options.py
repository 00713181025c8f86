"""The options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from apnap.cli.terminal import say

Files = Annotated[
    list[str], typer.Argument(metavar="FILE", help="Scenario files, Forge puzzles or folders; - is standard input.")
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a line, and nothing else.")]
Jobs = Annotated[
    int | None,
    typer.Option("--jobs", "-j", min=1, metavar="N", help="Processes; by default, all cores for a long run."),
]
Without = Annotated[
    list[str] | None, typer.Option("--without", metavar="RULE", help="Make this rule's constraint true. Repeatable.")
]
NoReduce = Annotated[bool, typer.Option("--no-reduce", help="Switch off every reduction of the search.")]
Timeout = Annotated[
    float | None,
    typer.Option("--timeout", min=0, metavar="SECONDS", help="For each scenario; 60 by default, and 0 for no limit."),
]
Select = Annotated[
    list[str] | None,
    typer.Option(
        "-k", metavar="TEXT", help="Only scenarios with this in their id, title, source, tags or rules. Repeatable."
    ),
]
Log = Annotated[bool, typer.Option("--log", help="Tell lines of play in full, event by event.")]
All = Annotated[bool, typer.Option("--all", help="Show every branch of a strategy or a defence.")]
Junit = Annotated[Path | None, typer.Option("--junit", metavar="FILE", help="Also write JUnit XML.")]
Html = Annotated[Path | None, typer.Option("--html", metavar="FILE", help="Also write a self-contained web page.")]


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        say(f"apnap {version('apnap')}")
        raise typer.Exit


def program_options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Prove Magic: The Gathering rulings, refute them, or list every legal outcome.

    Start with `apnap new first.yaml`, then `apnap check first.yaml`.
    """
