"""What a terminal shows of a long check."""

import io
import itertools
import sys

import pytest

from apnap.cli import terminal
from apnap.cli.main import main


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(("stream", "shows"), [(Terminal, True), (io.StringIO, False)])
@pytest.mark.parametrize("scenarios", [1, 2])
def test_progress_is_shown_on_a_terminal_alone(monkeypatch, tmp_path, capsys, stream, shows, scenarios):
    ticks = itertools.count()
    monkeypatch.setattr("apnap.verify.budget.monotonic", lambda: next(ticks))
    monkeypatch.setattr(terminal, "_bars", [])
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("COLUMNS", "120")
    (file := tmp_path / "it.yaml").write_text("---\nplay: [gain_life: A]\nalways: A.life == 21\n" * scenarios)
    with monkeypatch.context() as patch, pytest.raises(SystemExit) as ended:
        patch.setattr(sys, "stderr", errors := stream())
        main(["check", str(file), "--timeout", "0"])
    drawn = errors.getvalue()
    assert ended.value.code == 0 and ("states, at step 1" in drawn) == shows
    assert "states, at" not in capsys.readouterr().out
    assert drawn.count("\x1b[?25l") == drawn.count("\x1b[?25h"), "the cursor is left hidden"
