"""Meld cards (712.4). Card data lists the combined back face of a pair as a card of its own, so the card whose ability
melds is compiled with only the name of that face, and is joined to it afterwards."""

from __future__ import annotations

from collections.abc import Callable

from apnap.model import tree as t
from apnap.model.card import Blocker, Card
from apnap.model.node import find, rewrite
from apnap.model.tree import Face

_MISSING = "the card data lacks this combined back face"
_NO_CARD = "this is the combined back face of two cards; list those, and let them meld"


def _melds(faces: tuple[Face, ...]) -> list[t.Meld]:
    return [node for face in faces for node in find(face, t.Meld)]


def until_joined(faces: tuple[Face, ...], layout: str) -> list[Blocker]:
    """What keeps a card from being used as it was compiled."""
    is_a_back = layout == "meld" and any(face.cost is None and "land" not in face.types for face in faces)
    return [Blocker(faces[0].name, _NO_CARD)] if is_a_back else [Blocker(n.into.name, _MISSING) for n in _melds(faces)]


def _with_back(faces: tuple[Face, ...], meld: t.Meld, back: Face) -> tuple[Face, ...]:
    return tuple(rewrite(faces, lambda node: meld.but(into=back) if node is meld else node))


def joined(card: Card, compiled: Callable[[str], Card | None]) -> Card:
    """With the face that it melds into, and whatever is not understood of that. `compiled` finds a card by name."""
    for node in _melds(card.faces) if card.layout == "meld" else ():
        back = compiled(node.into.name)
        if back is None or Blocker(back.name, _NO_CARD) not in back.blockers:
            continue
        faces = _with_back(card.faces, node, back.faces[0])
        done = (Blocker(node.into.name, _MISSING), Blocker(back.name, _NO_CARD))
        blockers = tuple(each for each in card.blockers + back.blockers if each not in done)
        card = Card(card.name, faces, card.layout, card.identity, blockers, card.wordings)
    return card
