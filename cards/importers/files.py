"""Opens a file as text, whatever its compression and encoding."""

from __future__ import annotations

import io
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Any

from apnap.cards.decoding import decoded
from apnap.model.errors import Invalid

Progress = Callable[[int, int | None], None]  # bytes done, and of how many if that is known


class Text:
    """A stream of text whose beginning can be looked at before it is read."""

    HEAD_SIZE = 1 << 16

    def __init__(self, stream: IO[str], label: str, on_read: Callable[[], None]) -> None:
        self._label = label
        self._stream = stream
        self._on_read = on_read
        self.head = self._fetch(stream.read, self.HEAD_SIZE)
        self._unread = io.StringIO(self.head)
        self.watch: Callable[[str], None] = lambda piece: None  # is shown each piece that is read

    def read(self, size: int = HEAD_SIZE) -> str:
        self._on_read()
        piece = self._unread.read(size) or self._fetch(self._stream.read, size)
        self.watch(piece)
        return piece

    def readline(self, limit: int) -> str:
        self._on_read()
        line = self._unread.readline(limit)
        if not line.endswith("\n"):
            line += self._fetch(self._stream.readline, limit - len(line))
        self.watch(line)
        return line

    def _fetch(self, read: Callable[[int], str], size: int) -> str:
        with _failures(self._label):
            return read(size)


@contextmanager
def open_text(path: Path, progress: Progress | None = None, *, label: str | None = None) -> Iterator[Text]:
    """Failures to read become `Invalid`, and call the file `label`."""
    from xopen import xopen

    label = label or str(path)
    with ExitStack() as opened:
        with _failures(label):
            raw = opened.enter_context(path.open("rb"))
            size = path.stat().st_size if raw.seekable() else None
            nameless = opened.enter_context(open(raw.fileno(), "rb", closefd=False))  # so that content decides
            data: Any = opened.enter_context(xopen(nameless, "rb", threads=0))
            stream = opened.enter_context(decoded(data))
        text = Text(stream, label, lambda: progress(raw.raw.tell(), size) if progress and size else None)
        if text.head.startswith("PK\x03\x04"):
            raise Invalid(f"{label}: a zip archive must be unpacked first, and a spreadsheet saved as CSV")
        yield text


@contextmanager
def _failures(label: str) -> Iterator[None]:
    try:
        yield
    except UnicodeError as error:
        raise Invalid(f"{label}: this is not a text file; save it as UTF-8, or unpack it first ({error})") from None
    except Exception as error:  # each decompressor has errors of its own
        cause = getattr(error, "strerror", None) or f"the compressed data is damaged or cut short ({error})"
        raise Invalid(f"{label}: {cause}") from None
