"""Digital cards that conjure another by name. Each is compiled with only that name, and is joined to the card
afterwards, as a meld card is to its back face."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable

from apnap.model import tree as t
from apnap.model.card import Blocker, Card, PrintedCard
from apnap.model.node import descendants, find, rewrite

_MISSING = "the card that it conjures is not in the card data, or can't be conjured"
_NAMED = re.compile(r"[Cc]onjures? \w+ cards? named (.+?) (?:onto|into|on top) ")


def names_in(cards: Iterable[PrintedCard]) -> set[str]:
    return {name for card in cards for face in card.faces for name in _NAMED.findall(face.text)}


def _conjurings(faces: tuple[t.Face, ...]) -> list[t.Conjure]:
    return [node for face in faces for node in find(face, t.Conjure)]


def until_joined(faces: tuple[t.Face, ...]) -> list[Blocker]:
    return [Blocker(node.card.name, _MISSING) for node in _conjurings(faces)]


def _can_be_conjured(card: Card) -> bool:
    """The engine looks for abilities off the battlefield only on the cards that a scenario lists."""
    working = (node for node in descendants(card.faces[0]) if isinstance(node, t.Static | t.Triggered))
    stays_put = all(node.zones == t.ON_BATTLEFIELD for node in working)
    return card.layout == "normal" and not card.blockers and stays_put


def _with_card(faces: tuple[t.Face, ...], conjure: t.Conjure, face: t.Face) -> tuple[t.Face, ...]:
    return tuple(rewrite(faces, lambda node: conjure.but(card=face) if node is conjure else node))


def joined(card: Card, compiled: Callable[[str], Card | None]) -> Card:
    """With the cards that it conjures. `compiled` finds one by name."""
    is_waiting = any(blocker.reason == _MISSING for blocker in card.blockers)
    for node in _conjurings(card.faces) if is_waiting else ():
        other = compiled(node.card.name)
        if other is not None and other.faces and _can_be_conjured(other):
            blockers = tuple(each for each in card.blockers if each != Blocker(node.card.name, _MISSING))
            faces = _with_card(card.faces, node, other.faces[0])
            card = Card(card.name, faces, card.layout, card.identity, blockers, card.wordings)
    return card
