"""Runs under Pyodide as the site is built: shows that apnap works there, and compiles what a visitor would wait for.

Bytecode belongs to one version of Python, so only that version can write it.
"""

import compileall
import py_compile
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

_UNCHECKED = py_compile.PycInvalidationMode.UNCHECKED_HASH  # unpacking does not keep the times of files
_NEEDS_Z3 = {
    "cards": [{"name": "Rehearsal Mite", "cost": "{1}", "type": "Creature", "pt": "1/1"}],
    "players": ["Ann", "Bob"],
    "for_all": {"j": "0..", "k": "0.."},
    "board": {"Ann": {"battlefield": [{"card": "Rehearsal Mite", "as": "mite", "counters": {"+1/+1": "k"}}]}},
    "always": ["j > 3 or k > 3 or j + mite.power < 8"],
}
_BEYOND_Z3 = {"players": 2, "for_all": dict.fromkeys("ijk", "1.."), "always": ["i * i * i + j * j * j != k * k * k"]}


def rehearse() -> None:
    import networkx  # noqa: F401
    import rapidfuzz  # noqa: F401

    import apnap
    from apnap.web import jobs

    jobs.warm()
    result = apnap.check(_NEEDS_Z3)
    assert result.verdict == "proved", result.reason
    assert "z3" in sys.modules, "the proof was meant to need Z3"
    assert apnap.check(_BEYOND_Z3, timeout=0.5).verdict == "undecided"  # without a limit, Z3 would never return


def compile_loaded(packages: str, standard_library: str, copy_to_ship: str) -> None:
    files = {getattr(module, "__file__", None) or "" for module in sys.modules.values()}
    with ZipFile(standard_library) as sources, ZipFile(copy_to_ship, "a", ZIP_DEFLATED) as shipped:
        for file in sorted(files):
            if file.startswith(packages):
                compileall.compile_file(file, quiet=1, invalidation_mode=_UNCHECKED)
            elif file.startswith(standard_library):
                name = Path(file).relative_to(standard_library).as_posix()
                source = sources.extract(name, "/tmp")
                py_compile.compile(source, f"{source}c", file, doraise=True, invalidation_mode=_UNCHECKED)
                shipped.write(f"{source}c", f"{name}c")


if __name__ == "__main__":
    sys.path.append("/packages")
    compileall.compile_dir("/packages/apnap", quiet=1, invalidation_mode=_UNCHECKED)
    rehearse()
    compile_loaded("/packages/", next(path for path in sys.path if path.endswith(".zip")), "/runtime/python_stdlib.zip")
