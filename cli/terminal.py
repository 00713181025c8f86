"""Writing to the terminal. Text from a file can neither move the cursor nor fail to be encoded.

rich draws colours, bars and tables. It is loaded only to draw one, as that adds a fifth to the time of a small check.
"""

from __future__ import annotations

import json
import os
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, TextIO, TypeVar

if TYPE_CHECKING:
    from rich.console import JustifyMethod, RenderableType

    from apnap.verify.results import Progress

_T = TypeVar("_T")
# Control characters but the line feed, surrogates, non-characters, and the marks that reverse the direction of text.
_UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_STYLES = {"good": "green", "bad": "bold red", "open": "yellow", "strong": "bold", "faint": "dim", "": ""}
_BROKEN_PIPE = 141  # as a shell reports it, and unlike the status of any verdict
_REDRAWS = 500  # of a bar, from empty to full
_UNWRAPPED = 1 << 20  # columns


def printable(text: str) -> str:
    return _UNSAFE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def one_line(text: str) -> str:
    return printable(text.replace("\n", " "))


def _write(stream: TextIO, text: str) -> None:
    hide_progress()
    encoding = stream.encoding or "utf-8"
    try:
        stream.write(text.encode(encoding, "backslashreplace").decode(encoding))
        stream.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())  # or Python fails again as it flushes at exit
        sys.exit(_BROKEN_PIPE)


def say(*parts: str | tuple[str, str]) -> None:
    """A line on standard output. A part may be a pair of text and style: good, bad, open, strong or faint."""
    pieces = [
        (printable(part), "") if isinstance(part, str) else (printable(part[0]), _STYLES[part[1]]) for part in parts
    ]
    if sys.stdout.isatty():
        from rich.text import Text

        _write(sys.stdout, _drawn(Text.assemble(*pieces)))
    else:
        _write(sys.stdout, "".join(text for text, _ in pieces) + "\n")


def say_table(sides: Sequence[JustifyMethod], rows: Iterable[Sequence[str]]) -> None:
    """Indented columns, each flush with its side."""
    from rich.padding import Padding
    from rich.table import Column, Table

    table = Table.grid(*(Column(justify=side) for side in sides), padding=(0, 2))
    for row in rows:
        table.add_row(*map(one_line, row))
    for line in _drawn(Padding.indent(table, 2)).splitlines():
        _write(sys.stdout, line.rstrip() + "\n")


def _drawn(thing: RenderableType) -> str:
    from rich.console import Console

    console = Console(width=_UNWRAPPED, markup=False, emoji=False, highlight=False)
    with console.capture() as capture:
        console.print(thing)
    return capture.get()


def warn(text: str) -> None:
    _write(sys.stderr, f"apnap: {printable(text)}\n")


def emit_json(record: object) -> None:
    _write(sys.stdout, json.dumps(record) + "\n")


class Bar:
    """Progress, on a terminal and never in a pipe. Writing anything else hides it; `show` brings it back."""

    def __init__(self, *, counts: bool = True) -> None:
        self._drawn: tuple[str, int] | None = None
        self._count: tuple[int, int | None] = (0, None)
        self._bar = None
        if sys.stderr.isatty():
            from rich import progress
            from rich.console import Console

            counting = (*progress.Progress.get_default_columns(), progress.MofNCompleteColumn())
            self._bar = progress.Progress(
                *(counting if counts else (progress.SpinnerColumn(), "{task.description}")),
                console=Console(stderr=True),
                transient=True,
                auto_refresh=False,  # which would take a thread, and worker processes are forked while it shows
                redirect_stdout=False,
                redirect_stderr=False,
            )
            self._task = self._bar.add_task("", total=None)

    def __enter__(self) -> Bar:
        _bars.append(self)
        return self

    def __exit__(self, *_: object) -> None:
        _bars.remove(self)
        self.hide()

    def show(self, doing: str, done: int, total: int | None) -> None:
        self._count = done, total
        picture = doing, _REDRAWS * done // total if total else done.bit_length()
        if self._bar and picture != self._drawn:
            self._drawn = picture
            self._bar.update(self._task, description=doing, completed=done, total=total)
            self._bar.start()
            self._bar.refresh()

    def remark(self, doing: str) -> None:
        """Of the item in hand."""
        self.show(doing, *self._count)

    def hide(self) -> None:
        if self._bar and self._bar.live.is_started:
            self._bar.live.stop()
            self._drawn = None

    def note(self, text: str) -> None:
        """A line that stays. Like the bar, it is for a terminal alone."""
        if self._bar:
            self.hide()
            _write(sys.stderr, one_line(text) + "\n")


_bars: list[Bar] = []  # the last is the one that shows
_PATIENCE = 1.0  # seconds of work on one scenario before anything is said of it


def show_progress(progress: Progress) -> None:
    """For `Options.progress`. Worker processes leave the terminal to their parent."""
    if progress.seconds < _PATIENCE:
        return
    from multiprocessing import parent_process

    if parent_process() is None:
        if not _bars:
            _bars.append(Bar(counts=False))
        _bars[-1].remark(str(progress))


def hide_progress() -> None:
    for bar in _bars:
        bar.hide()


def with_progress(items: Iterable[_T], total: int) -> Iterator[_T]:
    """The items. While the next is awaited, a bar shows how many are done."""
    if total < 2:
        yield from items
        return
    with Bar() as bar:
        bar.show("", 0, total)
        for done, item in enumerate(items, 1):
            yield item
            bar.show("", done, total)
