"""The workbench's cards: which it has, and how it gets more."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any

from apnap.cards import store
from apnap.cards.namesakes import starter_names
from apnap.cards.source import open_cards
from apnap.model.errors import Invalid

Record = dict[str, Any]
Progress = Callable[[Record], None]

_BYTES_BETWEEN_REPORTS = 1 << 17


def describe(request: Record, progress: Progress) -> Record:
    cards = open_cards()
    return {"starter": not cards.has_store, "count": len({*cards.pool_names(), *starter_names().values()})}


def download(request: Record, progress: Progress) -> Record:
    from apnap.cards.sync import rulings_beside, sync, sync_rulings

    def waiting(seconds: float) -> None:
        progress({"doing": f"The server is busy; asking again in {seconds:.0f} seconds", "done": 0, "total": None})

    cards = sync(store.home(), request["address"], _meter("Fetching the cards", progress), waiting)
    rulings, remark = 0, ""
    if beside := rulings_beside(request["address"]):
        try:
            rulings = sync_rulings(store.home(), beside, _meter("Fetching the rulings", progress), waiting)
        except Invalid as error:  # no verdict needs them, and a mirror may have none
            remark = str(error)
    return _report(cards, rulings, remark)


def take_file(request: Record, progress: Progress) -> Record:
    """`path` is where the host has put the user's file, and `name` is what to call it in messages."""
    from apnap.cards.importers import contents_in
    from apnap.cards.importers.files import open_text
    from apnap.cards.stocking import stock

    with open_text(Path(request["path"]), _meter("Reading the file", progress), label=request["name"]) as text:
        return _report(*stock(store.home(), contents_in(text, request["name"])))


def _meter(doing: str, progress: Progress) -> Callable[[int, int | None], None]:
    """The importers tell of every line, which is more than a page can draw."""
    reported = -_BYTES_BETWEEN_REPORTS

    def tell(done: int, total: int | None) -> None:
        nonlocal reported
        if abs(done - reported) >= _BYTES_BETWEEN_REPORTS:
            reported = done
            progress({"doing": doing, "done": done, "total": total})

    return tell


def _report(cards: store.Imported | None, rulings: int, remark: str = "") -> Record:
    stored, clashes = (cards.stored, cards.clashes) if cards else (0, ())
    return {"stored": stored, "clashes": clashes, "rulings": rulings, "remark": remark}
