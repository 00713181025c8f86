"""Makes pytest collect each scenario of a `*.apnap.yaml` file as a test, which passes on its expected verdict.

pytest loads this in every run where apnap is installed, so the rest of apnap is imported only for such a file.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from apnap.notation.scenario import Scenario, Unreadable

_ENDINGS = (".apnap.yaml", ".apnap.yml", ".apnap.json", ".apnap.jsonl")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    return ScenarioFile.from_parent(parent, path=file_path) if file_path.name.endswith(_ENDINGS) else None


class ScenarioFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        from apnap.cli.terminal import one_line
        from apnap.notation.loading import read_scenarios

        seen: Counter[str] = Counter()
        for number, document in enumerate(read_scenarios(self.path), 1):
            name = one_line(document.id or document.title or f"scenario-{number}")
            seen[name] += 1
            yield ScenarioTest.from_parent(
                self, name=f"{name}-{seen[name]}" if seen[name] > 1 else name, document=document
            )


class ScenarioTest(pytest.Item):
    def __init__(self, *, document: Scenario | Unreadable, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.document = document
        self.extra_keyword_matches.update(getattr(document, "tags", ()))

    def runtest(self) -> None:
        from apnap.cli.reports import text
        from apnap.cli.run.check import judge
        from apnap.verify.results import Options
        from apnap.verify.threads import in_turn

        with in_turn():
            result = judge(self.document, Options()).result
        if not result.as_expected:
            pytest.fail(text.as_plain(text.of_result(result, log=result.defence is None)), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, max(self.document.place.line - 1, 0), self.name
