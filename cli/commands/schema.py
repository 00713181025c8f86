"""`apnap schema`"""

import json

import typer

from apnap.cli.terminal import say

app = typer.Typer()


@app.command()
def schema() -> None:
    """Print the JSON Schema of a scenario, for completion in editors."""
    from apnap.notation.schema import scenario_schema

    say(json.dumps(scenario_schema(), indent=2))
