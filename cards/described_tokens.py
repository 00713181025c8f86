"""Tokens that a board describes in Oracle wording. The grammar reads each as part of a spell that would create it."""

from __future__ import annotations

import re
from collections.abc import Callable

from apnap.model import tree as t
from apnap.model.card import Blocker, Card, PrintedCard, PrintedFace
from apnap.model.node import find

USAGE = 'describe it as a card would, like "1/1 white Soldier creature token with flying" or "Treasure token"'
_NAME_FIRST = re.compile(r"[^\"]+, an? ")
_HEAD = re.compile(r".*?\btoken\b", re.IGNORECASE)


def described(description: str, compiled: Callable[[PrintedCard], Card]) -> Card | None:
    """None if it is no token at all. If only its abilities could not be read, it has blockers."""
    if face := _created(description, compiled):
        return Card(face.name, (face,), "token")
    head = _HEAD.match(description)
    if face := head and _created(head[0], compiled):
        return Card(face.name, (face,), "token", blockers=(Blocker(description, "its abilities are not understood"),))
    return None


def _created(description: str, compiled: Callable[[PrintedCard], Card]) -> t.Face | None:
    phrase = re.sub(r"^an? ", "", description.removesuffix("."), flags=re.IGNORECASE)
    phrase = phrase if _NAME_FIRST.match(phrase) else f"a {phrase}"
    # A Role is only ever created attached to something.
    for ending in ("" if phrase.endswith('."') else ".", " attached to target creature."):
        face = PrintedFace("Its Creator", type_line="Sorcery", text=f"Create {phrase}{ending}")
        spell = compiled(PrintedCard(face.name, (face,)))
        match () if spell.blockers else spell.faces[0].abilities:
            case [t.SpellEffect(effect=t.CreateTokens(token=t.Face() as token) as creation)]:
                is_plain = creation.but(attached_to=None) is t.CreateTokens(token)
                if is_plain and (creation.attached_to is None or "role" in token.subtypes) and not find(token, t.Giver):
                    return token
    return None
