"""The server's addresses. A job's reply is a stream of its lines, and closing the connection ends the job."""

from __future__ import annotations

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from aiohttp import web

from apnap.web import UI
from apnap.web.server import guards
from apnap.web.server.lane import Lane
from apnap.web.server.limits import MEGABYTE, Limits

_LONGEST_NAME = 200


def application(limits: Limits, cards_address: str) -> web.Application:
    routes = _Routes(limits, cards_address)
    app = web.Application(middlewares=[guards.refuse_strangers], client_max_size=limits.size)
    app.on_response_prepare.append(guards.add_headers)
    app.cleanup_ctx.append(routes.lanes)
    app.add_routes(
        [
            web.post("/jobs/quick", routes.ask_quick),
            web.post("/jobs/long", routes.ask_long),
            web.post("/jobs/cards", routes.describe_cards),
            web.post("/jobs/sync", routes.sync_cards),
            web.post("/jobs/import", routes.import_cards),
            _file("/", UI / "index.html"),
            *(_file(f"/{file.relative_to(UI).as_posix()}", file) for file in UI.rglob("*") if file.is_file()),
        ]
    )
    return app


def _file(address: str, file: Path) -> web.RouteDef:
    """Each file has a route of its own, so no part of a request ever becomes a path."""

    async def send(request: web.Request) -> web.StreamResponse:
        return web.FileResponse(file)

    return web.get(address, send)


class _Routes:
    def __init__(self, limits: Limits, cards_address: str) -> None:
        self._limits = limits
        self._cards_address = cards_address
        self._uploading = asyncio.Lock()

    async def lanes(self, app: web.Application) -> AsyncIterator[None]:
        with (
            closing(Lane(self._limits, is_quick=True)) as self._quick,
            closing(Lane(self._limits, is_quick=False)) as self._long,
        ):
            yield

    async def ask_quick(self, request: web.Request) -> web.StreamResponse:
        return await _stream(request, self._quick, "ask", await self._body(request), self._limits.quick_seconds)

    async def ask_long(self, request: web.Request) -> web.StreamResponse:
        return await _stream(request, self._long, "ask", await self._body(request), self._limits.seconds)

    async def describe_cards(self, request: web.Request) -> web.StreamResponse:
        guards.require_type(request, "application/json")
        return await _stream(request, self._quick, "cards", _encoded(), self._limits.quick_seconds)

    async def sync_cards(self, request: web.Request) -> web.StreamResponse:
        guards.require_type(request, "application/json")
        order = _encoded(address=self._cards_address)
        return await _stream(request, self._long, "sync", order, self._limits.card_seconds)

    async def import_cards(self, request: web.Request) -> web.StreamResponse:
        guards.require_type(request, "application/octet-stream")
        if self._uploading.locked():
            raise web.HTTPConflict(text="Another card file is being imported.")
        async with self._uploading:
            with TemporaryDirectory(prefix="apnap-", ignore_cleanup_errors=True) as scratch:
                path = Path(scratch, "upload")
                await self._receive(request, path)
                order = _encoded(path=str(path), name=request.query.get("name", "the file")[:_LONGEST_NAME])
                return await _stream(request, self._long, "import", order, self._limits.card_seconds)

    async def _body(self, request: web.Request) -> bytes:
        guards.require_type(request, "application/json")
        try:
            return await asyncio.wait_for(request.read(), self._limits.sending_seconds)
        except web.HTTPRequestEntityTooLarge:
            raise _too_large("The request", self._limits.size) from None
        except TimeoutError:
            raise web.HTTPRequestTimeout(text="The request took too long to arrive.") from None

    async def _receive(self, request: web.Request, path: Path) -> None:
        try:
            async with asyncio.timeout(self._limits.card_seconds):
                with path.open("wb") as file:
                    async for piece in request.content.iter_any():
                        file.write(piece)
                        if max(file.tell(), request.content_length or 0) > self._limits.card_file_size:
                            raise _too_large("The file", self._limits.card_file_size)
        except TimeoutError:
            raise web.HTTPRequestTimeout(text="The file took too long to arrive.") from None


async def _stream(request: web.Request, lane: Lane, job: str, order: bytes, seconds: float) -> web.StreamResponse:
    response = web.StreamResponse(headers={"Content-Type": "application/x-ndjson"})

    async def send(line: str) -> None:
        await response.write(f"{line}\n".encode())

    with suppress(ConnectionError):  # the page has gone
        await response.prepare(request)
        await send(await lane.run(job, order, seconds, send))
    return response


def _encoded(**order: str) -> bytes:
    return json.dumps(order).encode()


def _too_large(what: str, most: int) -> web.HTTPException:
    return web.HTTPRequestEntityTooLarge(most, most, text=f"{what} is larger than {most / MEGABYTE:,g} MB.")
