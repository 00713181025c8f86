"""Only the workbench's own page may use the server.

Any site that the user visits can make their browser send requests to loopback. It may post a form, or point a name of
its own at 127.0.0.1 and so count as the same origin. The first shows in `Origin` and the second in `Host`.
"""

from __future__ import annotations

import re

from aiohttp import web
from aiohttp.typedefs import Handler

from apnap.web.policy import content_security_policy

# Any port will do, so that a tunnel works.
_LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:[0-9]{1,5})?", re.IGNORECASE)

HEADERS = {
    "Content-Security-Policy": content_security_policy({"frame-ancestors": "'none'"}),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",  # or modules of two releases could meet in one page
}


@web.middleware
async def refuse_strangers(request: web.Request, handler: Handler) -> web.StreamResponse:
    host = request.headers.get("Host", "")
    if not _LOOPBACK.fullmatch(host):
        raise web.HTTPForbidden(text="The workbench answers only as 127.0.0.1 or localhost.")
    if request.headers.get("Origin", f"http://{host}") != f"http://{host}" or _is_made_by_another_site(request):
        raise web.HTTPForbidden(text="The workbench answers only its own page.")
    return await handler(request)


def _is_made_by_another_site(request: web.Request) -> bool:
    """Following a link to the workbench is fine."""
    is_a_link = request.method == "GET" and request.headers.get("Sec-Fetch-Mode") == "navigate"
    return request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin") and not is_a_link


def require_type(request: web.Request, wanted: str) -> None:
    """No form can send our types, and a script of another site would need leave that we never give."""
    if "Content-Type" not in request.headers or request.content_type != wanted:
        raise web.HTTPUnsupportedMediaType(text=f"The request must be sent as {wanted}.")


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)
