"""The files that options name. Each replaces only an earlier one of its own kind, and only after a sound run."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from apnap.cli.terminal import warn
from apnap.model.errors import Invalid
from apnap.notation.loading import SUFFIXES
from apnap.verify.results import Verdict
from apnap.verify.saving import save


class Kind(NamedTuple):
    """`shape` matches the whole of such a file, as any release wrote it, and none with a user's lines added."""

    name: str
    openings: tuple[bytes, ...]  # so that a large file of another kind need not be read
    shape: bytes


_MERMAID = rb'flowchart LR\n(?:  subgraph g\d+ \["[^"]*"\]\n(?:    g\d+n\d+[^\n]*\n)*+  end\n)*+'
PAGE = Kind(
    "page",
    (b"<!doctype html>",),
    rb'<!doctype html>\n<html lang="en"><head>(?:<meta [^<>]*>)*<title>apnap \w+</title>.*</script></body></html>\n',
)
JUNIT = Kind(
    "JUnit report",
    (b"<?xml",),
    rb"""<\?xml version='1.0' encoding='utf-8'\?>\n<testsuites name="apnap" tests=.*</testsuites>""",
)
GRAPH = Kind(
    "graph",
    (b"digraph apnap", b"flowchart LR", b"```mermaid"),
    rb"digraph apnap \{\n  rankdir=LR;\n  node [^\n]*\n"
    rb"(?:  subgraph cluster_\d+ \{\n(?:    (?:label=|edge \[|g\d+n\d+ )[^\n]*;\n)*+  \}\n)*+\}\n"
    rb"|%b|```mermaid\n%b```\n" % (_MERMAID, _MERMAID),
)
VECTORS = Kind("set of vectors", (b'{"format": "apnap-vectors"',), rb'(?:\{"format": "apnap-vectors"[^\n]*\}\n)++')
AUDIT = Kind("audit", (b'{"version": 1, "id": ',), rb'(?:\{"version": 1, "id": [^\n]*"contrast": [^\n]*\}\n)++')


class Output:
    """Making one refuses, before a long run, a name that could not or must not be written. It writes nothing."""

    def __init__(self, file: Path, kind: Kind) -> None:
        self.file = file
        self._kind = kind
        if kind not in (VECTORS, AUDIT) and file.suffix.lower() in SUFFIXES:
            raise Invalid(f"{file}: that is the name of a scenario file; give the {kind.name} a name of its own")
        self._check()

    def write(self, content: bytes | Iterable[bytes], *, failed: bool = False) -> None:
        """The output of a run that `failed` is written only where it replaces nothing."""
        self._check()  # again, since the run may have been long
        parts = [content] if isinstance(content, bytes) else content
        if failed and self._holds_something():
            say_kept(self.file)
        elif self.is_stream():
            with self.file.open("wb") as stream:
                stream.writelines(parts)
        else:
            self.file.parent.mkdir(parents=True, exist_ok=True)
            save(self.file, parts)

    def _check(self) -> None:
        file, name = self.file, self._kind.name
        if file.is_dir():
            raise Invalid(f"{file}: that is a folder; name a file for the {name}")
        if self._holds_something() and not self._is_of_its_kind():
            raise Invalid(f"{file}: that is no {name} as apnap wrote it, so it was left as it is; choose another name")
        if self.is_stream():
            return
        folder = next(parent for parent in file.resolve().parents if parent.exists())
        if not folder.is_dir():
            raise Invalid(f"{file}: {folder} is a file, where a folder is needed")
        if not all(os.access(each, os.W_OK) for each in (folder, file) if each.exists()):
            raise Invalid(f"{file}: there is no permission to write this file")

    def is_stream(self) -> bool:
        """As /dev/stdout is, which must not be renamed over."""
        return self.file.is_char_device() or self.file.is_fifo()

    def _holds_something(self) -> bool:
        file = self.file
        return file.exists() and not self.is_stream() and not (file.is_file() and file.stat().st_size == 0)

    def _is_of_its_kind(self) -> bool:
        with self.file.open("rb") as stream:
            if not (opening := stream.read(100)).startswith(self._kind.openings):
                return False
            content = (opening + stream.read()).replace(b"\r\n", b"\n")
        return re.fullmatch(self._kind.shape, content, re.DOTALL) is not None


def check_distinct(*paths: Path | None) -> None:
    named = [path.resolve() for path in paths if path]
    if twice := next((path for path in named if named.count(path) > 1), None):
        raise Invalid(f"{twice}: two outputs have this name; give each its own")


def is_missing(paths: Sequence[str] | None) -> bool:
    return any(path != "-" and not os.path.exists(path) for path in paths or ())


def is_mistyped(paths: Sequence[str] | None, verdicts: Iterable[Verdict | None]) -> bool:
    """Whether a path is not there or all input is invalid. Other faults are what a report is for."""
    return is_missing(paths) or all(verdict is Verdict.INVALID for verdict in verdicts)


def say_kept(path: Path) -> None:
    warn(f"{path} is from an earlier run, and was left as it is because this run failed")
