"""A line of play with the board at each point.

The search keeps nothing of a line but its story. So a watcher slips a note into the story after each piece of work, and
that note carries a copy of the game: it lasts as long as the line does, and only those that are shown are ever drawn.
"""

from __future__ import annotations

from itertools import groupby
from typing import Any

from apnap.game.game import Game
from apnap.model.errors import DeadEnd, Undecided
from apnap.model.explorer import Note
from apnap.verify.budget import Budget, Exhausted
from apnap.verify.exploration.paths import Path
from apnap.verify.exploration.replay import Replayer, Trail
from apnap.verify.results import Options, Story
from apnap.web.service.boards import board_of, unveiled
from apnap.web.service.requests import Json

_MOST_FRAMES = 400


class _Snapshot(Note):
    game: Game
    path: Path
    choices: int
    step_of_play: int

    def board(self) -> Json | None:
        """What the line has still left open goes the first way that it can. None if a limit is met in finding that."""
        aside, trail = Replayer(Budget(Options()), self.path), Trail()
        while True:
            aside.begin(trail, self.path, self.choices)
            try:
                return board_of(unveiled(self.game.fork(aside)))
            except (DeadEnd, Exhausted, Undecided):
                if not trail.turn():
                    return None


def take_snapshots(kind: str, detail: Any) -> None:
    """The watcher."""
    if kind == "position":
        g, step = detail
        snapshot = _Snapshot("", "")
        snapshot.game, snapshot.step_of_play = g.fork(), step
        snapshot.path, snapshot.choices = g.explorer.path, g.explorer.choices
        g.explorer.note(snapshot)


def last_board(story: Story) -> Json | None:
    return next((note.board() for note in reversed(story) if isinstance(note, _Snapshot)), None)


def told(note: Note) -> Json:
    return {"text": note.text, "rule": note.rule, "chooser": note.chooser}


def frames(story: Story) -> Json:
    """Each point at which something had happened. `step` is that of `play`, from 0; it is -1 before play begins."""
    found: list[Json] = []
    notes: list[Note] = []
    for note in story:
        if not isinstance(note, _Snapshot):
            notes.append(note)
        elif len(found) == _MOST_FRAMES:
            return {"frames": found, "cut": True}
        else:
            board = note.board()
            if notes or not found or board != found[-1]["board"]:
                found.append({"step": note.step_of_play, "notes": _folded(notes), "board": board})
            notes = []
    if notes:
        found.append({**(found[-1] if found else {"step": -1, "board": None}), "notes": _folded(notes)})
    return {"frames": found, "cut": False}


def _folded(notes: list[Note]) -> list[Json]:
    runs = [(note, len(list(run))) for note, run in groupby(notes)]
    return [told(note if times == 1 else note._replace(text=f"{note.text} ({times} times)")) for note, times in runs]
