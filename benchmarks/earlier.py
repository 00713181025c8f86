"""An earlier commit of apnap, taken from git into `build/` and run in a process of its own."""

from __future__ import annotations

import io
import json
import os
import subprocess
import sys
import tarfile
from collections.abc import Mapping
from pathlib import Path

from benchmarks.measuring import require

COMMIT = "f552eff"
_ROOT = Path(__file__).parent.parent
_FOLDER = _ROOT / "build" / COMMIT
_PACKAGES = ("cards", "cli", "constraints", "game", "model", "notation", "scenarios", "verify")

# Written for the functions that the commit has. Its store and its compiled cards stay in the folder for the next run.
_SWEEP = """
import json, os, sys, tempfile
from pathlib import Path
from apnap.cards import store
from apnap.cards.importers import read_entries
from apnap.cards.source import open_cards
from apnap.notation.loading import from_mapping
from apnap.verify.sweep.running import sweep

if not open_cards().has_store:
    store.add(store.home(), read_entries(Path(sys.argv[1])))
cards = open_cards()
for name in cards.pool_names():
    cards.find(name)
with tempfile.TemporaryDirectory() as folder:
    start = sum(os.times()[:4])  # of this process and its workers
    swept = sweep([from_mapping(json.loads(sys.argv[2]))], Path(folder), jobs=1)
    print(json.dumps([sum(os.times()[:4]) - start, swept.cards, bool(swept.unfinished or swept.skipped)]))
"""


def is_at_hand() -> bool:
    """Takes the commit from git, unless an earlier run has."""
    package = _FOLDER / "apnap"
    if not package.exists():
        try:
            archive = subprocess.run(["git", "archive", COMMIT], cwd=_ROOT, capture_output=True, check=True).stdout
        except (OSError, subprocess.CalledProcessError):
            return False
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(_FOLDER / "source", filter="data")
        for name in _PACKAGES:
            (_FOLDER / "source" / name).rename(_FOLDER / "source" / "api" / name)
        (_FOLDER / "source" / "api").rename(package)
    return True


def sweep(scenario: Mapping[str, object], card_data: Path) -> tuple[float, int]:
    """The CPU time of a sweep over the whole pool, with the cards compiled and in memory, and how many it took in."""
    environment = {**os.environ, "PYTHONPATH": str(_FOLDER), "APNAP_HOME": str(_FOLDER / "home")}
    command = [sys.executable, "-c", _SWEEP, str(card_data.resolve()), json.dumps(scenario)]
    ended = subprocess.run(command, cwd=_FOLDER, env=environment, capture_output=True, text=True)
    require(ended.returncode == 0, f"{COMMIT} failed: {ended.stderr[-300:]}")
    seconds, cards, is_partial = json.loads(ended.stdout)
    require(not is_partial, f"{COMMIT} left work out")
    return seconds, cards
