"""The adviser tries a run on the reference, and the checker then asks for that very run. It is played once."""

from __future__ import annotations

from collections.abc import Sequence

from apnap.verify.forcing.pieces import Answers, Guide, Pieces, Recalled, Run
from apnap.verify.scenario.script import Checkpoint

_MOST_KEPT = 2_000  # since each holds a game


class SharedRuns(Pieces):
    """Rule code is deterministic, so a run depends on nothing but its checkpoint and its answers."""

    def __init__(self, played: Pieces) -> None:
        super().__init__(played.script, played.that, played.explorer, played.budget)
        self.key, self.actors = played.key, played.actors  # type: ignore[method-assign]
        self._played = played
        self._at: Checkpoint | None = None
        self._runs: dict[Answers, Run] = {}

    def run(
        self,
        at: Checkpoint,
        answers: Answers = (),
        widths: Sequence[int] = (),
        recalled: Recalled | None = None,
        guide: Guide | None = None,
    ) -> Run:
        if at is not self._at or len(self._runs) >= _MOST_KEPT:
            self._at, self._runs = at, {}
        if answers not in self._runs:
            self._runs[answers] = self._played.run(at, answers, widths, recalled, guide)
        return self._runs[answers]
