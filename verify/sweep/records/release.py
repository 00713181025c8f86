"""Telling whether two copies of apnap are the same code. A version number does not: anyone can edit a rule."""

from __future__ import annotations

import hashlib
import os
from pathlib import Path

_PACKAGE = Path(os.path.abspath(__file__)).parents[3]  # with no link followed, as an editable install is made of them
_SOURCE = (".py", ".cards")


def code_digest(package: Path = _PACKAGE) -> str:
    """Of the source as it is on disk now, whatever its line ends."""
    files = [
        Path(folder, name)
        for folder, _, names in os.walk(package, followlinks=True)
        for name in names
        if name.endswith(_SOURCE) and not name.startswith(".")  # as an editor's lock files do
    ]
    digest = hashlib.blake2b(digest_size=16)
    for name in sorted(file.relative_to(package).as_posix() for file in files):
        digest.update(b"%b\0%b\0" % (name.encode(), (package / name).read_bytes().replace(b"\r\n", b"\n")))
    return digest.hexdigest()
