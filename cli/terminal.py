"""Writing to the terminal. Text from a file can neither move the cursor nor fail to be encoded."""

from __future__ import annotations

import json
import os
import re
import sys
from collections.abc import Iterable, Iterator
from typing import TextIO, TypeVar

_T = TypeVar("_T")
# Control characters but the line feed, surrogates, non-characters, and the marks that reverse the direction of text.
_UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_STYLES = {"good": "32", "bad": "1;31", "open": "33", "strong": "1", "faint": "2"}
_BROKEN_PIPE = 141  # as a shell reports it, and unlike the status of any verdict
_CLEAR_LINE = "\r\x1b[K"


def printable(text: str) -> str:
    return _UNSAFE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def one_line(text: str) -> str:
    return printable(text.replace("\n", " "))


def _is_terminal(stream: TextIO) -> bool:
    return stream.isatty() and os.environ.get("TERM") != "dumb"


def _write(stream: TextIO, text: str) -> None:
    encoding = stream.encoding or "utf-8"
    try:
        stream.write(text.encode(encoding, "backslashreplace").decode(encoding))
        stream.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())  # or Python fails again as it flushes at exit
        sys.exit(_BROKEN_PIPE)


def say(*parts: str | tuple[str, str]) -> None:
    """A line on standard output. A part may be a pair of text and style: good, bad, open, strong or faint."""
    coloured = _is_terminal(sys.stdout) and not os.environ.get("NO_COLOR")
    pieces = []
    for text, style in ((part, "") if isinstance(part, str) else part for part in parts):
        pieces.append(f"\x1b[{_STYLES[style]}m{printable(text)}\x1b[0m" if style and coloured else printable(text))
    _write(sys.stdout, "".join(pieces) + "\n")


def warn(text: str) -> None:
    _write(sys.stderr, f"apnap: {printable(text)}\n")


def emit_json(record: object) -> None:
    _write(sys.stdout, json.dumps(record) + "\n")


def with_progress(items: Iterable[_T], total: int) -> Iterator[_T]:
    """The items. While the next is awaited, a terminal (never a pipe) shows how many are done."""
    if total < 2 or not _is_terminal(sys.stderr):
        yield from items
        return
    try:
        _write(sys.stderr, f"0/{total}")
        for done, item in enumerate(items, 1):
            _write(sys.stderr, _CLEAR_LINE)
            yield item
            _write(sys.stderr, f"{done}/{total}")
    finally:
        _write(sys.stderr, _CLEAR_LINE)
