"""Finding cards by name, as it is typed."""

from __future__ import annotations

import math
from functools import cache

from apnap.cards.names import fold
from apnap.cards.namesakes import starter_names
from apnap.cards.source import open_cards
from apnap.model.card import DESCRIBED
from apnap.web.service.card_facts import facts
from apnap.web.service.requests import Json, Request

_SHOWN = 10
_LONGEST = 200
_LEAST_LIKENESS = 70  # out of 100


def search(request: Request) -> Json:
    """A query that describes a token finds just that."""
    cards, names = open_cards(), index()
    query = request.text("query")[:_LONGEST].strip()
    if "token" in fold(query).split() and cards.find(DESCRIBED + query):
        found = [{**facts(cards, DESCRIBED + query), "description": query}]
    else:
        found = [facts(cards, names[key]) for key in _matches(fold(query), list(names))]
    return {"cards": found, "pool": len(names), "starter": not cards.has_store}


@cache
def index() -> dict[str, str]:
    """Every name by its folded form, the most played first. Whoever changes the store starts the service anew."""
    ranks = dict.fromkeys(starter_names().values(), math.inf)
    ranks |= {entry.name: entry.edhrec_rank or math.inf for entry in open_cards().pool()}
    return {fold(name): name for name in sorted(ranks, key=lambda name: (ranks[name], len(name)))}


def _matches(query: str, names: list[str]) -> list[str]:
    """Names that hold each word, first those that have it at the start; or else what is close."""
    words = query.split()
    if not words:
        return []
    found = [name for name in names if all(word in name for word in words)]
    if found:
        return sorted(found, key=lambda name: _rank(name, query, words))[:_SHOWN]
    from rapidfuzz import fuzz, process

    close = process.extract(query, names, scorer=fuzz.ratio, limit=_SHOWN, score_cutoff=_LEAST_LIKENESS)
    return [name for name, _, _ in close]


def _rank(name: str, query: str, words: list[str]) -> tuple[bool, bool, int, bool]:
    in_mid_word = sum(f" {word}" not in f" {name}" for word in words)
    return name != query, not name.startswith(query), in_mid_word, not name.startswith(words[0])
