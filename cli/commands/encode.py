"""`apnap encode`"""

import typer

from apnap.cli.options import Files, Select, Timeout, Without
from apnap.cli.terminal import say, warn

app = typer.Typer()


@app.command()
def encode(paths: Files, select: Select = None, without: Without = None, timeout: Timeout = None) -> None:
    """Print each decision as SMT-LIB, with the rules as named assertions."""
    from apnap.cli.batch import exit_status, gather, verify_options
    from apnap.notation.scenario import Unreadable
    from apnap.verify.encode import encode as encoded
    from apnap.verify.results import Verdict

    options = verify_options(without, False, timeout)
    failures, reset = [], ""
    for document in gather(paths, select):
        if isinstance(document, Unreadable):
            failures.append(Verdict.INVALID)
            warn(f"invalid: {document}")
            continue
        encoding = encoded(document, options)
        if encoding.text:
            say(reset, encoding.text.rstrip("\n"))
            reset = "(reset)\n\n"
        if encoding.verdict:
            failures.append(encoding.verdict)
            warn(f"{encoding.verdict}: {encoding.reason}")
    raise typer.Exit(exit_status(failures))
