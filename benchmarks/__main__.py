"""Runs the rows that are named, or all, and prints the table."""

from __future__ import annotations

import argparse
import os
import platform
import re
import sys
import tempfile
from contextlib import ExitStack
from importlib.metadata import version
from pathlib import Path

from apnap.cards import store
from apnap.cards.importers import read_entries
from apnap.cards.source import HOW_TO_GET_CARDS, open_cards
from benchmarks.measuring import Figure, Mismatch
from benchmarks.rows import ROWS, Data


def main() -> int:
    """Only answers that differ are a failure. A missed target is a figure like any other."""
    parser = argparse.ArgumentParser("python -m benchmarks", description="Measure apnap beside its baselines.")
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of: {', '.join(ROWS)}")
    parser.add_argument("--cards", type=Path, metavar="FILE", help="card data to import if there is no card store")
    parser.add_argument("--boards", type=Path, metavar="FILE", help="Commander scenarios for `real` and `tenfold`")
    asked = parser.parse_args()
    if unknown := [row for row in asked.rows if row not in ROWS]:
        parser.error(f"there is no row {unknown[0]}; there are {', '.join(ROWS)}")
    with ExitStack() as stack:
        if not open_cards().has_store:
            if not (asked.cards and asked.cards.is_file()):
                parser.error(f"the benchmarks need real cards ({HOW_TO_GET_CARDS})")
            os.environ["APNAP_HOME"] = stack.enter_context(tempfile.TemporaryDirectory())
            store.add(store.home(), read_entries(asked.cards))
        return _run(asked.rows or list(ROWS), Data(asked.cards, asked.boards))


def _run(names: list[str], data: Data) -> int:
    print(f"{_hardware()}\n\n| row | work | apnap | baseline | its cost | ratio | target | |\n{'| --- ' * 8}|")
    remarks, status = [], 0
    for name in names:
        try:
            for item in ROWS[name](data):
                if isinstance(item, Figure):
                    print(_row(name, item), flush=True)
                else:
                    remarks.append(item)
        except Mismatch as error:
            print(f"| {name} | no figure: {error} |{' |' * 6}", flush=True)
            status = 1
    print("", *(f"- {remark}" for remark in remarks), sep="\n")
    return status


def _hardware() -> str:
    described = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", described.read_text()) if described.exists() else None
    return (
        f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f}; "
        f"{platform.system()}, Python {platform.python_version()}, phase-python {version('phase-python')}"
    )


def _row(name: str, figure: Figure) -> str:
    ours, baseline = (_amount(value, figure.unit) for value in (figure.ours, figure.baseline))
    ratio = f"{figure.ratio:,.0f}" if figure.ratio >= 100 else f"{figure.ratio:.3g}"
    sense, bound = ("as much", "at most") if figure.ceiling else ("as fast", "at least")
    cells = (name, figure.work, ours, figure.against, baseline, f"{ratio}× {sense}", f"{bound} {figure.target:,g}")
    return f"| {' | '.join(cells)} | {'met' if figure.is_met else 'MISSED'} |"


def _amount(value: float, unit: str) -> str:
    if unit == "B":
        return f"{value / 1000:,.0f} kB"
    return f"{value * 1000:.3g} ms" if value < 0.999 else f"{value:,.1f} s"


if __name__ == "__main__":
    sys.exit(main())
