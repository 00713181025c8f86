"""A certificate on disk: a manifest, and for each proof its scenario and one SMT-LIB file for each obligation."""

from __future__ import annotations

import hashlib
import json
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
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
    """Writes a draft beside the folder, which is not touched before `finish`. It must be closed."""

    def __init__(self, folder: Path) -> None:
        """Refuses a folder that holds anything but an earlier certificate."""
        from tempfile import TemporaryDirectory

        self.folder = folder
        self.earlier_files()
        beside = next((parent for parent in folder.resolve().parents if parent.exists()), folder)
        self._scratch = TemporaryDirectory(prefix=".apnap-", dir=beside if os.access(beside, os.W_OK) else None)
        self._draft, self._displaced = Path(self._scratch.name, "new"), Path(self._scratch.name, "old")
        self._draft.mkdir()
        self._displaced.mkdir()
        self._entries: list[Entry] = []

    @property
    def proofs(self) -> int:
        return len(self._entries)

    def earlier_files(self) -> list[Path]:
        """All that is in the folder. Raises `Invalid` unless its manifest vouches for each, to the byte."""
        folder = self.folder
        if folder.exists() and not folder.is_dir():
            raise Invalid(f"{folder}: that is a file; a certificate needs a folder")
        found, digests = sorted(folder.rglob("*")), _vouched_for(folder)
        folders = {name.partition("/")[0] for name in digests} - {MANIFEST}
        for path in found:
            name = path.relative_to(folder).as_posix()
            is_listed = name in digests and path.is_file() and digest(path.read_bytes()) == digests[name]
            if path.is_symlink() or not (is_listed or (name in folders and path.is_dir())):
                raise Invalid(
                    f"{folder}: this folder holds other files ({name} is no part of a certificate as apnap wrote it), "
                    "so it was left as it is; give the certificate one of its own"
                )
        return found

    def add(self, labels: Entry, scenario: str, scripts: Iterable[tuple[str, str]]) -> None:
        """`scripts` are the kind and the text of each obligation."""
        own = f"{len(self._entries) + 1:04}"
        (self._draft / own).mkdir()
        texts = [("scenario.yaml", "scenario", scenario)]
        texts += [(f"{number:04}-{kind}.smt2", kind, text) for number, (kind, text) in enumerate(scripts, 1)]
        for name, _, text in texts:
            (self._draft / own / name).write_bytes(text.encode())
        files = tuple(Filed(f"{own}/{name}", kind, digest(text.encode())) for name, kind, text in texts)
        self._entries.append(labels._replace(files=files).sealed())

    def finish(self) -> None:
        """Puts the draft in the place of the earlier certificate, or puts that one back.

        The folder itself stays, as it may be a link, a mount or where the user stands. The manifest goes first and
        comes last, so a mixture never passes for a certificate.
        """
        import shutil

        proofs = [{**each._asdict(), "files": [filed._asdict() for filed in each.files]} for each in self._entries]
        manifest = {"format": _FORMAT, "version": VERSION, "count": len(proofs), "proofs": proofs}
        (self._draft / MANIFEST).write_text(json.dumps(manifest, indent=1) + "\n", encoding="utf-8")
        earlier = [path for path in self.earlier_files() if path.parent == self.folder]
        self.folder.mkdir(parents=True, exist_ok=True)
        moves = [(path, self._displaced / path.name) for path in reversed(earlier)]
        moves += [(path, self.folder / path.name) for path in sorted(self._draft.iterdir())]
        with ExitStack() as undoing:
            for source, target in moves:
                shutil.move(source, target)
                undoing.callback(shutil.move, target, source)
            undoing.pop_all()

    def close(self) -> None:
        self._scratch.cleanup()


def _vouched_for(folder: Path) -> dict[str, str]:
    """The digest of each file of the certificate in this folder, if there is one."""
    try:
        entries = read_manifest(folder)
    except Invalid:
        return {}
    listed = {filed.file: filed.sha256 for entry in entries for filed in entry.files}
    return listed | {MANIFEST: digest((folder / MANIFEST).read_bytes())}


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
