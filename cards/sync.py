"""Downloads Scryfall's Oracle cards into the store, within Scryfall's terms: named, patient, at most once a day."""

from __future__ import annotations

import json
import tempfile
import time
from http.client import HTTPException, HTTPResponse
from importlib.metadata import version
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from apnap.cards import store
from apnap.cards.importers import entries_in
from apnap.cards.importers.files import Progress, open_text
from apnap.model.errors import Invalid

SCRYFALL = "https://api.scryfall.com/bulk-data/oracle-cards"
DAY = 24 * 60 * 60
ATTEMPTS = 4
LONGEST_WAIT = 60
TIMEOUT = 60
MAX_BYTES = 1 << 30


def sync(folder: Path, address: str, progress: Progress | None = None) -> store.Imported | None:
    """None if there was nothing to fetch: the last download is under a day old, or the data has not changed since."""
    old = store.Store(folder)
    fetched_key, edition_key = f"fetched {address}", f"edition {address}"
    fetched, edition = (old.note(key) if old.path.exists() else None for key in (fetched_key, edition_key))
    if fetched and 0 <= time.time() - float(fetched) < DAY:
        return None
    try:
        updated_at, file_address = _index(address)
        if updated_at and updated_at == edition:
            return None
        with tempfile.TemporaryDirectory(prefix="apnap-") as scratch:
            path = Path(scratch, "download")
            _download(file_address, path, progress)
            with open_text(path, progress, label=file_address) as text:
                notes = {fetched_key: str(time.time()), edition_key: updated_at}
                return store.add(folder, entries_in(text, file_address), notes)
    except (OSError, HTTPException, ValueError) as error:
        raise Invalid(
            f"could not download the cards from {address}: {getattr(error, 'reason', None) or error}. "
            "The store is as it was; `apnap cards import FILE` reads a file fetched by other means"
        ) from None


def _index(address: str) -> tuple[str, str]:
    """When the data last changed, and where it is."""
    with _get(address, "application/json") as reply:
        try:
            index = json.loads(reply.read(1 << 20))
        except ValueError:
            raise ValueError("the reply is not JSON") from None
    file_address = index.get("jsonl_download_uri") if isinstance(index, dict) else None
    if not isinstance(file_address, str):
        raise ValueError("the reply has no `jsonl_download_uri`")
    return str(index.get("updated_at") or ""), file_address


def _download(address: str, path: Path, progress: Progress | None) -> None:
    with _get(address, "application/gzip, */*;q=0.8") as reply, path.open("wb") as file:
        size = reply.length
        while chunk := reply.read(1 << 16):
            file.write(chunk)
            if file.tell() > MAX_BYTES:
                raise ValueError(f"the file is larger than {MAX_BYTES:,} bytes")
            if progress:
                progress(file.tell(), size)
        if size is not None and file.tell() != size:
            raise ValueError(f"the connection closed after {file.tell():,} of {size:,} bytes")


def _get(address: str, accept: str, attempt: int = 1) -> HTTPResponse:
    if not address.startswith(("https://", "http://")):
        raise ValueError(f"{address!r} is not a web address")
    request = Request(address, headers={"User-Agent": f"apnap/{version('apnap')}", "Accept": accept})
    try:
        reply: HTTPResponse = urlopen(request, timeout=TIMEOUT)
        return reply
    except HTTPError as error:
        error.close()
        asked = error.headers.get("Retry-After", "")
        wait = int(asked) if asked.isdecimal() else 5 * 2**attempt
        if error.code not in (429, 503) or attempt == ATTEMPTS or wait > LONGEST_WAIT:
            raise OSError(f"the server answered {error.code} {error.reason}") from None
    time.sleep(wait)
    return _get(address, accept, attempt + 1)
