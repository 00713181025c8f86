"""The examples for a first visit, and the bundled rulings.

The rulings are searched as text and only those that are shown are parsed: parsing them all takes seconds in a browser.
"""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from apnap import scenarios as bundled
from apnap.cards.names import fold
from apnap.model.card import DESCRIBED
from apnap.web.service.card_facts import names_on_board
from apnap.web.service.drafts import scenario_in
from apnap.web.service.requests import Json, Request

_PAGE = 20
_TITLE = re.compile(r"^title:(.*)", re.MULTILINE)


class _Document(NamedTuple):
    topic: str
    text: str
    folded: str
    folded_title: str


def examples(request: Request) -> Json:
    return {"examples": list(map(_listed, _documents_in(Path(__file__).with_name("examples.yaml"), "")))}


def browse(request: Request) -> Json:
    """A page of the rulings that hold each word of the query, those with more of them in the title first."""
    words, topic, start = fold(request.text("query", "")).split(), request.text("topic", ""), request.count("start")
    found = [each for each in _rulings() if topic in ("", each.topic) and all(word in each.folded for word in words)]
    found.sort(key=lambda each: -sum(word in each.folded_title for word in words))
    return {
        "rulings": list(map(_listed, found[start : start + _PAGE])),
        "total": len(found),
        "page": _PAGE,
        "topics": sorted({each.topic for each in _rulings()}),
    }


@cache
def _rulings() -> list[_Document]:
    folder = Path(bundled.__file__).parent
    names = {file: file.relative_to(folder).with_suffix("").parts for file in sorted(folder.rglob("*.yaml"))}
    topics = {file: ": ".join(parts).replace("-", " ").capitalize() for file, parts in names.items()}
    return [each for file, topic in topics.items() for each in _documents_in(file, topic)]


def _documents_in(file: Path, topic: str) -> list[_Document]:
    parts = re.split(r"^---.*\n", file.read_text(encoding="utf-8"), flags=re.MULTILINE)
    texts = [re.sub(r"\A(?:#.*\n)+\n", "", part).strip() + "\n" for part in parts]  # less the heading of the file
    titled = [(text, title[1]) for text in texts if (title := _TITLE.search(text))]
    return [_Document(topic, text, fold(f"{topic} {text}"), fold(title)) for text, title in titled]


def _listed(document: _Document) -> Json:
    scenario = scenario_in(document.text)
    return {
        "title": scenario.title,
        "topic": document.topic or ", ".join(scenario.tags),
        "rules": list(scenario.rules),
        "cards": [name.removeprefix(DESCRIBED) for name in names_on_board(scenario)],
        "text": document.text,
    }
