"""What an ability is made of, in words on which a fault of another engine could be blamed."""

from __future__ import annotations

from collections.abc import Iterator

from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import ClosedSet
from apnap.model.node import Node, descendants


def features_of(card: Card, tree: Node | None) -> list[str]:
    """The kinds of node in an ability, and their variants, in reading order. With none, the card is only played."""
    own = (each for node in descendants(tree) for each in _own(node)) if tree else _played(card)
    return list(dict.fromkeys([*own, *[f"Layout({card.layout})"] * (card.layout != "normal")]))


def _played(card: Card) -> Iterator[str]:
    return (f"Playing({kind})" for kind in card.faces[0].types)


def _own(node: Node) -> Iterator[str]:
    """Numbers, names and the like are left out, since they vary among the cards that share a fault."""
    kind = type(node).__name__
    if isinstance(node, t.Keyword):
        yield f"{kind}({node.name})"
        return
    yield kind
    for (name, default), value in zip(node.defaults.items(), node.values, strict=True):
        if value is default or (type(value) is type(default) and value == default):
            continue
        if isinstance(value, ClosedSet) or (isinstance(node, t.When) and isinstance(value, str)):
            yield f"{kind}({name}={value})"
        elif default in (None, False, ()):
            yield f"{kind}({name})"
