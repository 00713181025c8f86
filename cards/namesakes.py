"""Which of two cards a name means. No import may change what the name of a real card means, unless it is asked to."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache

from apnap.cards.cache import compile_afresh
from apnap.cards.entry import Entry, Standing
from apnap.cards.names import fold, spellings
from apnap.model.card import Card, PrintedCard, PrintedFace
from apnap.model.mana import COLORS


def names_of(printed: PrintedCard) -> list[str]:
    """The folded names that mean this card, the whole one first. A prepared spell may borrow another card's name."""
    names = spellings(printed.name)
    return names[:2] if printed.layout == "prepare" else names


def index(cards: Iterable[tuple[str, list[str]]]) -> dict[str, str]:
    """From each card's name and spellings, the card that a spelling means. A whole name beats another card's face."""
    cards = list(cards)
    return {each: name for name, spelt in cards for each in spelt} | {fold(name): name for name, _ in cards}


@cache
def starter_names() -> dict[str, str]:
    from apnap.cards.starter import starter_cards

    return index((name, spellings(name)) for name in starter_cards())


def starter_card(name: str) -> Card | None:
    from apnap.cards.starter import starter_cards

    known_as = name if name in starter_cards() else starter_names().get(fold(name))
    return None if known_as is None else starter_cards()[known_as]


def is_starter(name: str) -> bool:
    return fold(name) in starter_names()


def needs_leave(entry: Entry) -> bool:
    """Whether it would be taken for a card of the pool, and its data is no authority on a real one."""
    return entry.in_pool and not _is_authority(entry)


def _is_authority(entry: Entry) -> bool:
    return entry.standing != Standing.UNRATED and not entry.secondhand and not entry.gaps


def is_protected(old: Entry, new: Entry) -> bool:
    """Whether a stored card is a real one, which a later entry of the same whole name has no right to replace."""
    if old.standing == Standing.NOT_LEGAL:  # several may share a name, and one may have been released since
        return new.standing != Standing.LEGAL and (new.standing == Standing.UNRATED or new.secondhand)
    if old.standing != Standing.LEGAL:
        return False
    is_another = new.in_pool and old.oracle_id is not None and old.oracle_id != new.oracle_id
    is_poorer = new.standing == Standing.UNRATED or new.secondhand or bool(new.gaps and not old.gaps)
    return is_another or (is_poorer and (new.in_pool or old.oracle_id == new.oracle_id))


def is_same_card(entry: Entry, real: Entry) -> bool:
    """Whether leaving the entry out is nothing to tell of."""
    if entry.oracle_id is not None and entry.oracle_id == real.oracle_id:
        return True
    return list(map(_gist, entry.printed.faces)) == list(map(_gist, real.printed.faces))


def _gist(face: PrintedFace) -> PrintedFace:
    """Without what differs from one format, or one printing, to the next."""
    colors = face.mana_cost if face.colors is None else face.colors
    text = " ".join(re.sub(r"\([^()]*\)", "", face.text).split())
    return face._replace(text=text, colors="".join(color for color in COLORS if color in colors))


def differs_from_starter(entry: Entry) -> bool:
    """The starter set has no text, so meanings are compared."""
    starter = starter_card(entry.name)
    if starter is None:
        return False
    card = compile_afresh(entry.printed)
    return bool(entry.gaps or card.blockers) or card.faces != starter.faces
