"""A certificate on disk: a manifest, and for each proof its scenario and one SMT-LIB file for each obligation."""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from apnap.model.errors import Invalid

VERSION = 1
MANIFEST = "manifest.json"
_FORMAT = "apnap certificate"
_FILE = re.compile(r"\d{4,}/(scenario\.yaml|\d{4,}-[a-z]+\.smt2)")


class Filed(NamedTuple):
    file: str
    kind: str  # `scenario`, or the kind of an obligation
    sha256: str


class Entry(NamedTuple):
    """One proof. `seal` is a digest of all else in it, so that an obligation cannot quietly go missing."""

    id: str | None
    title: str | None
    scope: str
    files: tuple[Filed, ...]
    seal: str = ""

    def sealed(self) -> Entry:
        return self._replace(seal=digest(json.dumps(self[:-1]).encode()))


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def files_in(folder: Path) -> list[str]:
    found = (file.relative_to(folder).as_posix() for file in folder.rglob("*") if not file.is_dir())
    return sorted(name for name in found if name != MANIFEST)


class Writer:
    """The manifest comes last, so a run that is cut short leaves nothing that can pass for a certificate."""

    def __init__(self, folder: Path) -> None:
        """Replaces an earlier certificate, and refuses a folder that holds anything else."""
        folder.mkdir(parents=True, exist_ok=True)
        old = files_in(folder)
        has_manifest = (folder / MANIFEST).exists()
        if not all(map(_FILE.fullmatch, old)) or (has_manifest and _FORMAT.encode() not in _bytes(folder / MANIFEST)):
            raise Invalid(f"{folder}: this folder holds other files; give the certificate one of its own")
        for name in [MANIFEST] * has_manifest + old:
            (folder / name).unlink()
        for name in {name.partition("/")[0] for name in old}:
            (folder / name).rmdir()
        self._folder = folder
        self._entries: list[Entry] = []

    def add(self, labels: Entry, scenario: str, scripts: Iterable[tuple[str, str]]) -> None:
        """`scripts` are the kind and the text of each obligation."""
        own = f"{len(self._entries) + 1:04}"
        (self._folder / own).mkdir(exist_ok=True)
        texts = [("scenario.yaml", "scenario", scenario)]
        texts += [(f"{number:04}-{kind}.smt2", kind, text) for number, (kind, text) in enumerate(scripts, 1)]
        for name, _, text in texts:
            (self._folder / own / name).write_bytes(text.encode())
        files = tuple(Filed(f"{own}/{name}", kind, digest(text.encode())) for name, kind, text in texts)
        self._entries.append(labels._replace(files=files).sealed())

    def finish(self) -> int:
        """Gives the number of proofs."""
        proofs = [{**each._asdict(), "files": [filed._asdict() for filed in each.files]} for each in self._entries]
        manifest = {"format": _FORMAT, "version": VERSION, "count": len(proofs), "proofs": proofs}
        (self._folder / MANIFEST).write_text(json.dumps(manifest, indent=1) + "\n", encoding="utf-8")
        return len(proofs)


def _bytes(file: Path) -> bytes:
    return file.read_bytes() if file.is_file() else b""


def read_manifest(folder: Path) -> list[Entry]:
    file = folder / MANIFEST
    if not file.is_file():
        raise Invalid(f"{folder}: there is no {MANIFEST} here; `apnap check --certificate DIR` writes one")
    try:
        manifest = json.loads(file.read_bytes())
        if manifest["format"] != _FORMAT:
            raise ValueError("it is of another format")
        if manifest["version"] != VERSION:
            raise Invalid(f"{file}: this is version {manifest['version']}, and this apnap reads version {VERSION}")
        entries = list(_entries(manifest["proofs"]))
        if len(entries) != manifest["count"]:
            raise ValueError(f"it lists {len(entries)} of {manifest['count']} proofs")
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else error
        raise Invalid(f"{file}: this is no manifest of a certificate: {cause}") from None
    return entries


def _entries(proofs: Any) -> Iterator[Entry]:
    for proof in proofs:
        files = tuple(Filed(each["file"], each["kind"], each["sha256"]) for each in proof["files"])
        if stray := [filed.file for filed in files if not _FILE.fullmatch(filed.file)]:
            raise ValueError(f"{stray[0]!r} is no name for one of its files")
        yield Entry(proof["id"], proof["title"], proof["scope"], files, proof["seal"])
