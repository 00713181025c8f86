"""Lays the site out: the front end, and beside it in `runtime/` all that is needed to run apnap."""

from __future__ import annotations

import json
import shutil
import subprocess
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from apnap.cards import rulings, store
from apnap.model.errors import Invalid
from apnap.web import UI
from apnap.web.policy import content_security_policy
from apnap.web.site import packages

_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")
_PACKAGES = "runtime/packages.zip"
_REHEARSAL = 15 * 60  # seconds, of which it needs about 15
_CHARSET = '<meta charset="utf-8">'
# A worker's address must come from a named policy, and a cancellation is signalled through a blob.
_POLICY = content_security_policy({"trusted-types": "worker", "connect-src": "'self' blob:"})


def build(folder: Path, pyodide: Path, cards: Path | None) -> None:
    """`cards` is a store or its folder. A build that fails leaves `folder` as it was."""
    if folder.exists() and any(folder.iterdir()) and not (folder / _PACKAGES).exists():
        raise Invalid(f"{folder} holds other files than an earlier site, and was left as it is")
    store_files = _store_files(cards) if cards else []
    if not (pyodide / _PYODIDE_FILES[0]).exists() or not shutil.which("node"):
        raise Invalid(f"the site needs Node.js, and Pyodide in {pyodide}; `npm install` in a checkout fetches that")
    with TemporaryDirectory(prefix="apnap-") as scratch:
        site, staged = Path(scratch, "site"), Path(scratch, "packages")
        _add_front_end(site)
        _add_pyodide(site / "runtime", pyodide)
        packages.gather(staged, json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"])
        _rehearse(site / "runtime", staged)
        _archive(site / _PACKAGES, {file: file.relative_to(staged) for file in staged.rglob("*") if file.is_file()})
        _archive(site / "runtime/cards.zip", {file: Path(file.name) for file in store_files})
        _replace(folder, site)


def _store_files(cards: Path) -> list[Path]:
    file = cards / store.FILE_NAME if cards.is_dir() else cards
    if file.name != store.FILE_NAME or not file.is_file():
        raise Invalid(f"{cards} is not a card store; `APNAP_HOME=FOLDER apnap cards import FILE` makes one in FOLDER")
    with closing(store.Store(file.parent)) as opened:
        opened.names()  # or the site's visitors would be the ones to find that it is damaged
    return [each for each in (file, file.with_name(rulings.FILE_NAME)) if each.exists()]


def _add_front_end(site: Path) -> None:
    shutil.copytree(UI, site, ignore=shutil.ignore_patterns("*.d.ts"))
    (site / "transport/host.js").write_text('export { host } from "./site/host.js";\n')
    before, charset, after = (site / "index.html").read_text(encoding="utf-8").partition(_CHARSET)
    assert charset, "the policy goes after this tag, ahead of all that it governs"
    policy = f'\n    <meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
    (site / "index.html").write_text(before + charset + policy + after, encoding="utf-8")


def _add_pyodide(runtime: Path, pyodide: Path) -> None:
    runtime.mkdir()
    for name in _PYODIDE_FILES:
        shutil.copyfile(pyodide / name, runtime / name)


def _rehearse(runtime: Path, staged: Path) -> None:
    """Runs `rehearsal.py` in the very Python that the site will have."""
    script = Path(__file__).with_name("rehearse.mjs")
    try:
        done = subprocess.run(["node", script, runtime, staged], capture_output=True, text=True, timeout=_REHEARSAL)
    except subprocess.TimeoutExpired:
        raise Invalid("apnap never finished under this Pyodide, so Z3 may not keep to its limit there") from None
    if done.returncode:
        raise Invalid(f"apnap does not run under this Pyodide:\n{done.stderr[-4000:]}")


def _archive(path: Path, names: dict[Path, Path]) -> None:
    with ZipFile(path, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in sorted(names):
            archive.write(file, names[file])


def _replace(folder: Path, site: Path) -> None:
    """Only what a build writes is removed, so a `.git` or a `CNAME` stays."""
    for part in site.iterdir():
        if (folder / part.name).is_dir():
            shutil.rmtree(folder / part.name)
    shutil.copytree(site, folder, dirs_exist_ok=True)
