"""`apnap recheck`"""

import math
import signal
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from apnap.cli.options import Json
from apnap.cli.terminal import emit_json, one_line, say

_T = TypeVar("_T")
app = typer.Typer()
_TONES = {"confirmed": "good", "undecided": "open", "rejected": "bad"}


@app.command()
def recheck(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="What `apnap check --certificate` wrote.")],
    as_json: Json = False,
    timeout: Annotated[
        float, typer.Option("--timeout", min=0, metavar="SECONDS", help="For each proof; 0 for no limit.")
    ] = 60,
) -> None:
    """Confirm the obligations of a certificate with cvc5."""
    from apnap.cli.reports.records import JSON_VERSION
    from apnap.cli.reports.text import counted
    from apnap.verify.certificates.rechecking import recheck as rechecked

    done = []
    for proof in _interruptible(rechecked(folder, timeout if 0 < timeout < math.inf else None)):
        done.append(proof)
        entry, faults = proof.entry, [*proof.wrong, *(f"{file}: cvc5 reached its limit" for file in proof.open)]
        if as_json:
            facts = {"verdict": proof.verdict, "obligations": proof.obligations, "reasons": faults}
            emit_json({"version": JSON_VERSION, "id": entry.id, "title": entry.title, "scope": entry.scope, **facts})
            continue
        size = f"  ({counted(proof.obligations, 'obligation')})"
        title = one_line(str(entry.title or entry.id or "scenario"))
        say((proof.verdict, _TONES[proof.verdict]), "  ", title, (size, "faint"))
        for fault in faults:
            say("  ", one_line(fault))
    verdicts = [proof.verdict for proof in done]
    if not as_json and len(done) > 1:
        say(f"\n{verdicts.count('confirmed'):,} of {counted(len(done), 'proof')} confirmed")
    raise typer.Exit(1 if "rejected" in verdicts else 3 if "undecided" in verdicts else 0)


def _interruptible(proofs: Iterator[_T]) -> Iterator[_T]:
    """Python would keep Ctrl-C until cvc5 returns. Nothing is being written, so the signal may just end the process."""
    is_usual = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    if not is_usual or threading.current_thread() is not threading.main_thread():
        yield from proofs
        return
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        yield from proofs
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
