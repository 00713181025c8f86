"""What the workbench asks of apnap: one function from a request to an answer, both of them JSON.

It reads no file that a request names and starts no thread or process, so it runs behind the server and in a browser.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping

from apnap.model.errors import Invalid, Undecided
from apnap.verify.budget import Exhausted
from apnap.web.service import actions, announcing, card_search, drafts, judging, library, menus, strategies
from apnap.web.service.requests import Json, Request

__all__ = ["answer", "warm"]

_JOBS: Mapping[str, Callable[[Request], Json]] = {
    "menus": menus.menus,
    "search": card_search.search,
    "examples": library.examples,
    "library": library.browse,
    "read": drafts.read,
    "write": drafts.write,
    "actions": actions.actions,
    "choices": announcing.choices,
    "explain": judging.answer,
    "outcomes": judging.list_outcomes,
    "line": judging.line,
    "spar": strategies.spar,
}


def answer(request: Json, progress: Callable[[Json], None]) -> Json:
    """`request["kind"]` names the job. One that cannot be done raises `Invalid`, `Unsupported` or `Undecided`."""
    asked = Request(request, progress)
    job = _JOBS.get(asked.text("kind"))
    if job is None:
        raise Invalid(f"`kind` must be one of {', '.join(_JOBS)}")
    try:
        return job(asked)
    except Exhausted as error:
        raise Undecided(str(error)) from None


def warm() -> None:
    """Does ahead of time what would keep the first search for a card waiting."""
    card_search.index()
