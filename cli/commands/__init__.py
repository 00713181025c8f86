"""The command line of each command: one module, with a `typer.Typer` called `app`."""
