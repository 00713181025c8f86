"""Writing a file so that a reader, or a run that fails, finds the old one or the new one and never a part."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path


def save(file: Path, content: Iterable[bytes]) -> None:
    """The draft is beside the file, under a name that nothing else has. A link stays, and its target is replaced."""
    from boltons.fileutils import atomic_save

    with atomic_save(str(file.resolve()), part_file=f".apnap-{os.urandom(8).hex()}.part") as draft:
        draft.writelines(content)
