"""From bytes to text, for every file that a user brings: scenarios, lists of cards and card data.

Detectors that go by statistics are no use here: they take a short file with one minus sign for another encoding.
"""

from __future__ import annotations

import codecs
import io
import json


def decoded(stream: io.BufferedReader) -> io.TextIOWrapper:
    """UTF-8, UTF-16 or UTF-32, told apart as JSON's are. Bytes that are not UTF-8 are those of Western Windows."""
    return io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)[:4]), errors=__name__)


def _as_windows(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeDecodeError) or error.encoding != "utf-8":
        raise error
    return error.object[error.start : error.end].decode("cp1252"), error.end


codecs.register_error(__name__, _as_windows)
