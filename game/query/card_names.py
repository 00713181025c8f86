"""Choosing a card name (201.4), from those that the scenario mentions and one that stands for all others."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from apnap.game.core import veiled
from apnap.model import tree as t
from apnap.model.errors import Unsupported
from apnap.model.node import Node, find
from apnap.model.objects import Player

if TYPE_CHECKING:
    from apnap.game.game import Game


def is_allowed(face: t.Face, kinds: tuple[str, ...]) -> bool:
    has = (*face.types, *face.supertypes)
    return all((kind.removeprefix("non") in has) != kind.startswith("non") for kind in kinds)


@lru_cache(maxsize=256)
def _defined_tokens(nodes: frozenset[Node]) -> frozenset[t.Face]:
    return frozenset(face for node in nodes if isinstance(node, t.Ability) for face in find(node, t.Face))


def choose(g: Game, player: Player, kinds: tuple[str, ...]) -> str:
    """The name of a card that has each of these types, or lacks those that begin with "non" (201.4a)."""
    nodes = g.vocabulary.nodes
    faces = {
        node
        for node in (*nodes, *g.setting.faces_asleep())
        if isinstance(node, t.Face) and node.name and is_allowed(node, kinds)
    }
    cards = {card for obj in g.state.objects.values() for card in veiled.possible(obj.card)}
    defined = _defined_tokens(nodes)
    printed = {face for card in cards if card.layout != "token" for face in card.faces}
    printed |= {node.into for node in nodes if isinstance(node, t.Meld)}  # 201.4e
    listed = {face for card in cards if card.layout == "token" for face in card.faces}
    of_cards = {face.name for face in faces - (defined - printed) - listed}
    # The card store is out of reach here, and a token's name may be chosen only if some card has it too.
    doubtful = {face.name for face in faces & defined if not face.name.endswith("Token")} - of_cards
    if doubtful:
        raise Unsupported(f"whether {min(doubtful)}, the name of a token, is also a card name is not modelled (201.4)")
    names = sorted(name for name in of_cards if not name.endswith("Token"))
    g.assume("one card name stands for all that the scenario does not mention")
    return g.choose(player, "a name", "607.2d", [*names, "a card that is not in this game"])
