"""The output of a long run over cards, kept as it is made, so that a run which was stopped can go on."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from filelock import FileLock, Timeout

from apnap.cli.outputs import Kind, Output
from apnap.cli.reports.text import counted
from apnap.cli.terminal import warn
from apnap.model.errors import Invalid

Record = dict[str, Any]


class Journal:
    """Records go to FILE.part, card by card. FILE is replaced only at the end, and the part is then removed."""

    def __init__(self, file: Path, kind: Kind, cards: Set[str], same: Mapping[str, object]) -> None:
        """A part that is there must be of these `cards`, and each of its records have the items of `same`."""
        self._output = Output(file, kind)
        self._scratch = TemporaryDirectory() if self._output.is_stream() else None
        self.part = Path(self._scratch.name if self._scratch else file.parent, f"{file.name}.part")
        self.done: set[str] = set()
        self.part.parent.mkdir(parents=True, exist_ok=True)
        self._wanted = kind, cards, same
        self._lock = FileLock(self.part.with_name(f".{self.part.name}.lock"))

    def __enter__(self) -> Journal:
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            raise Invalid(f"{self._output.file}: another run is writing this file") from None
        try:
            self.part.touch()
            self._resume(*self._wanted)
        except BaseException:
            self._unlock()
            raise
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        self._unlock()
        if self.part.exists() and not self.part.stat().st_size:
            self.part.unlink()
        elif kind and self.part.exists() and not self._scratch:
            warn(f"the run was stopped; what is done is in {self.part}, and the same command goes on from there")

    def _unlock(self) -> None:
        self._lock.release()
        Path(self._lock.lock_file).unlink(missing_ok=True)

    def _resume(self, kind: Kind, cards: Set[str], same: Mapping[str, object]) -> None:
        """The last card is done again, since the run may have stopped among its records."""
        foreign = Invalid(f"{self.part}: that is not from a run of this command; move it away, or choose another name")
        last, start, place = None, 0, 0
        with self.part.open("r+b") as stream:
            for line in stream:
                if not any(line[: len(opening)] == opening[: len(line)] for opening in kind.openings):
                    raise foreign
                if not line.endswith(b"\n"):
                    break
                try:
                    record = json.loads(line)
                except ValueError:
                    raise foreign from None
                if record.get("card") not in cards or any(record.get(key) != value for key, value in same.items()):
                    raise foreign
                if record["card"] != last:
                    self.done.update(filter(None, [last]))
                    last, start = record["card"], place
                place += len(line)
            stream.truncate(start)
        if self.done:
            warn(f"going on from {self.part}, which has {counted(len(self.done), 'card')}; delete it to begin again")

    def records(self) -> Iterator[Record]:
        with self.part.open("rb") as stream:
            yield from map(json.loads, stream)

    def add(self, records: Iterable[Record]) -> None:
        with self.part.open("ab") as stream:
            stream.write(b"".join(map(_line, records)))

    def finish(self, *, failed: bool, change: Callable[[Record], Record] | None = None) -> None:
        with self.part.open("rb") as stream:
            self._output.write((_line(change(json.loads(line))) if change else line for line in stream), failed=failed)
        self.part.unlink()


def _line(record: Record) -> bytes:
    return f"{json.dumps(record)}\n".encode()
