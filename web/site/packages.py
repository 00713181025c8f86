"""Gathers the Python packages that the site runs."""

from __future__ import annotations

import shutil
import subprocess
import sys
from importlib import import_module
from importlib.metadata import distribution
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import apnap
from apnap.model.errors import Invalid

# These are copied as they are installed, less their compiled parts: each falls back on plain Python.
LIBRARIES = ("defusedxml", "filelock", "ijson", "networkx", "pyyaml", "rapidfuzz", "xopen")
Z3 = "z3-solver==5.3.3.0"  # not every release has a wheel for WebAssembly

_FOLDERS = ("cards", "constraints", "game", "model", "notation", "scenarios", "verify", "web")
_UNUSED = shutil.ignore_patterns("__pycache__", ".*", "ui", "server", "site")


def gather(folder: Path, pyodide: dict[str, str]) -> None:
    """`pyodide` is the `info` of Pyodide's lock file."""
    _copy_apnap(folder / "apnap")
    for name in LIBRARIES:
        _copy_library(name, folder)
    _fetch_z3(folder, pyodide["python"], f"pyemscripten_{pyodide['abi_version']}_{pyodide['arch']}")


def _copy_apnap(target: Path) -> None:
    """Folder by folder, since in a checkout they do not lie inside the package."""
    for name in _FOLDERS:
        shutil.copytree(import_module(f"apnap.{name}").__path__[0], target / name, ignore=_UNUSED)
    for file in Path(apnap.__file__).parent.glob("*.py"):
        shutil.copyfile(file, target / file.name)


def _copy_library(name: str, folder: Path) -> None:
    for file in filter(_is_needed, distribution(name).files or ()):
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file.locate(), folder / file)


def _is_needed(file: PurePath) -> bool:
    if file.parts[0].endswith(".dist-info"):
        return file.name == "METADATA" or any(part.lower().startswith("licen") for part in file.parts)
    return file.suffix == ".py" and not {"tests", ".."} & set(file.parts)


def _fetch_z3(folder: Path, python: str, platform: str) -> None:
    with TemporaryDirectory(prefix="apnap-") as scratch:
        wanted = ["--no-deps", "--only-binary", ":all:", "--python-version", python, "--platform", platform, Z3]
        command = [sys.executable, "-m", "pip", "download", "--quiet", "--dest", scratch, *wanted]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        if done.returncode:
            raise Invalid(f"pip could not fetch {Z3} for {platform}:\n{done.stderr}")
        with ZipFile(next(Path(scratch).glob("*.whl"))) as wheel:
            # The wheel also has C headers, and its library a second time under a versioned name.
            wheel.extractall(folder, [name for name in wheel.namelist() if name.endswith((".py", ".so", "METADATA"))])
