"""Downloads Scryfall's Oracle cards and rulings, within Scryfall's terms: named, patient, at most once a day."""

from __future__ import annotations

import json
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from email.utils import mktime_tz, parsedate_tz
from http.client import HTTPException, HTTPResponse
from importlib.metadata import version
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import tenacity

from apnap.cards import rulings, store
from apnap.cards.entry import Entry, Ruling
from apnap.cards.importers import contents_in, entries_in
from apnap.cards.importers.files import Progress, Text, open_text
from apnap.cards.stocking import Stocked, stock
from apnap.model.errors import Invalid

SCRYFALL = "https://api.scryfall.com/bulk-data/oracle-cards"
DAY = 24 * 60 * 60
ATTEMPTS = 4
USUAL_WAIT = 60  # what Scryfall asks for after a 429 that names no time
LONGEST_WAIT = 15 * 60
TIMEOUT = 60
MAX_BYTES = 1 << 30

Waiting = Callable[[float], None]  # is told the seconds before each wait


def sync(
    folder: Path, address: str, progress: Progress | None = None, waiting: Waiting = lambda seconds: None
) -> store.Imported | None:
    """None if there was nothing to fetch: the last download is under a day old, or the data has not changed since."""
    return _sync(store.Store(folder), "cards", entries_in, address, progress, waiting).cards


def sync_rulings(
    folder: Path, address: str, progress: Progress | None = None, waiting: Waiting = lambda seconds: None
) -> int:
    """How many were fetched."""
    return _sync(store.Store(folder, rulings.FILE_NAME), "rulings", _rulings_in, address, progress, waiting).rulings


def rulings_beside(address: str) -> str | None:
    """The bulk-data entry for rulings, if the address is laid out as Scryfall's entry for Oracle cards is."""
    root, _, last = address.rstrip("/").rpartition("/")
    return f"{root}/rulings" if last in ("oracle-cards", "oracle_cards") else None


def _rulings_in(text: Text, label: str) -> Iterator[Ruling]:
    for each in contents_in(text, label):
        if not isinstance(each, Ruling):
            raise Invalid(f"{label}: it holds cards, where rulings were expected")
        yield each


def _sync(
    old: store.Store,
    what: str,
    read: Callable[[Text, str], Iterator[Entry | Ruling]],
    address: str,
    progress: Progress | None,
    waiting: Waiting,
) -> Stocked:
    fetched_key, edition_key = f"fetched {address}", f"edition {address}"
    with closing(old):  # Windows cannot replace a file that is open
        fetched, edition = (old.note(key) if old.path.exists() else None for key in (fetched_key, edition_key))
    if fetched and 0 <= time.time() - float(fetched) < DAY:
        return Stocked(None, 0)
    try:
        updated_at, file_address = _index(address, waiting)
        if updated_at and updated_at == edition:
            return Stocked(None, 0)
        with tempfile.TemporaryDirectory(prefix="apnap-") as scratch:
            path = Path(scratch, "download")
            _download(file_address, path, progress, waiting)
            with open_text(path, progress, label=file_address) as text:
                notes = {fetched_key: str(time.time()), edition_key: updated_at}
                return stock(old.folder, read(text, file_address), notes)
    except (OSError, HTTPException, ValueError) as error:
        raise Invalid(
            f"could not download the {what} from {address}: {getattr(error, 'reason', None) or error}. "
            f"The stored {what} are as they were; `apnap cards import FILE` reads a file fetched by other means"
        ) from None


def _index(address: str, waiting: Waiting) -> tuple[str, str]:
    """When the data last changed, and where it is."""
    with _get(address, "application/json", waiting) as reply:
        try:
            index = json.loads(reply.read(1 << 20))
        except ValueError:
            raise ValueError("the reply is not JSON") from None
    file_address = index.get("jsonl_download_uri") if isinstance(index, dict) else None
    if not isinstance(file_address, str):
        raise ValueError("the reply has no `jsonl_download_uri`")
    return str(index.get("updated_at") or ""), file_address


def _download(address: str, path: Path, progress: Progress | None, waiting: Waiting) -> None:
    with _get(address, "application/gzip, */*;q=0.8", waiting) as reply, path.open("wb") as file:
        size = reply.length
        while chunk := reply.read(1 << 16):
            file.write(chunk)
            if file.tell() > MAX_BYTES:
                raise ValueError(f"the file is larger than {MAX_BYTES:,} bytes")
            if progress:
                progress(file.tell(), size)
        if size is not None and file.tell() != size:
            raise ValueError(f"the connection closed after {file.tell():,} of {size:,} bytes")


def _get(address: str, accept: str, waiting: Waiting) -> HTTPResponse:
    if not address.startswith(("https://", "http://")):
        raise ValueError(f"{address!r} is not a web address")
    request = Request(address, headers={"User-Agent": f"apnap/{version('apnap')}", "Accept": accept})
    retrying = tenacity.Retrying(
        retry=tenacity.retry_if_exception(lambda error: isinstance(error, _Busy) and error.seconds <= LONGEST_WAIT),
        wait=_wait_asked_for,
        stop=tenacity.stop_after_attempt(ATTEMPTS),
        before_sleep=lambda attempt: waiting(_wait_asked_for(attempt)),
        reraise=True,
    )
    return retrying(_ask, request)


class _Busy(OSError):
    def __init__(self, answer: str, seconds: float) -> None:
        super().__init__(f"{answer}; try again in {seconds:,.0f} seconds")
        self.seconds = seconds


def _wait_asked_for(attempt: tenacity.RetryCallState) -> float:
    error = attempt.outcome.exception() if attempt.outcome else None
    return error.seconds if isinstance(error, _Busy) else 0


def _ask(request: Request) -> HTTPResponse:
    try:
        reply: HTTPResponse = urlopen(request, timeout=TIMEOUT)
        return reply
    except HTTPError as error:
        error.close()
        answer = f"the server answered {error.code} {error.reason}"
        if error.code in (429, 503):
            raise _Busy(answer, _seconds(error.headers.get("Retry-After", "").strip())) from None
        raise OSError(answer) from None


def _seconds(retry_after: str) -> float:
    """The header gives seconds or a date."""
    if date := parsedate_tz(retry_after):
        return max(0, mktime_tz(date) - time.time())
    return float(retry_after) if retry_after.isdecimal() else USUAL_WAIT
