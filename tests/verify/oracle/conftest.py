"""Running the program in this process, in a folder of the test's own."""

import json
import sys
from pathlib import Path
from textwrap import dedent
from types import SimpleNamespace

import pytest

from apnap.cli.main import main


@pytest.fixture
def command(capfd, tmp_path, monkeypatch):
    """`command(name, text, *options)` runs on a file with that text. The toy engines can be named."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path, str(Path(__file__).parent)])

    def run(name, text, *options):
        Path("case.yaml").write_text(dedent(text), encoding="utf-8")
        with pytest.raises(SystemExit) as ended:
            main([name, "case.yaml", *map(str, options)])
        out, err = capfd.readouterr()
        records = [json.loads(line) for line in out.splitlines()] if name == "export" or "--json" in options else None
        return SimpleNamespace(status=ended.value.code or 0, out=out, err=err, records=records)

    return run
