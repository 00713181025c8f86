"""Opens a file as text, whatever its compression and encoding."""

from __future__ import annotations

import codecs
import gzip
import io
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from apnap.model.errors import Invalid

Progress = Callable[[int, int | None], None]  # bytes done, and of how many if that is known


def encoding_of(head: bytes) -> str:
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" in head[:2]:
        return "utf-16-be" if head[0] == 0 else "utf-16-le"
    return "utf-8-sig"


class Text:
    """A stream of text whose beginning can be looked at before it is read."""

    HEAD_SIZE = 1 << 16

    def __init__(self, stream: IO[str], on_read: Callable[[], None]) -> None:
        self._stream = stream
        self._on_read = on_read
        self.head = stream.read(self.HEAD_SIZE)
        self._unread = io.StringIO(self.head)
        self.watch: Callable[[str], None] = lambda piece: None  # is shown each piece that is read

    def read(self, size: int = HEAD_SIZE) -> str:
        self._on_read()
        piece = self._unread.read(size) or self._stream.read(size)
        self.watch(piece)
        return piece

    def readline(self, limit: int) -> str:
        self._on_read()
        line = self._unread.readline(limit)
        if not line.endswith("\n"):
            line += self._stream.readline(limit - len(line))
        self.watch(line)
        return line


@contextmanager
def open_text(
    path: Path, progress: Progress | None = None, *, encoding: str | None = None, label: str | None = None
) -> Iterator[Text]:
    """Failures to read, within the block too, become `Invalid`, and call the file `label`."""
    label = label or str(path)
    try:
        with path.open("rb") as raw:
            size = path.stat().st_size if raw.seekable() else None
            data: Any = gzip.GzipFile(fileobj=raw) if raw.peek(2).startswith(b"\x1f\x8b") else raw
            head = data.peek(8)
            if head.startswith((b"PK\x03\x04", b"\xfd7zXZ", b"BZh9")):
                raise Invalid(f"{label}: this archive must be unpacked first; only gzip is read as it is")
            with io.TextIOWrapper(data, encoding=encoding or encoding_of(head)) as stream:
                yield Text(stream, lambda: progress(raw.tell(), size) if progress and size else None)
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise Invalid(f"{label}: the gzip data is damaged or cut short ({error})") from None
    except OSError as error:
        raise Invalid(f"{label}: {error.strerror or error}") from None
    except UnicodeError as error:
        raise NotUnicode(f"{label}: this is not UTF-8 or UTF-16 text ({error})") from None


class NotUnicode(Invalid):
    """The file is binary, or in a legacy encoding."""
