"""The starter set: the cards of the bundled scenarios, as ability trees, for use without any card data.

`starter.cards` has a header and then a line for each card: its name, a tab, and (layout, identity, faces) in the
notation of `Node.__repr__`.
"""

from __future__ import annotations

import ast
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from apnap.model.card import Card
from apnap.model.node import NODE_KINDS

HEADER = "apnap starter cards, version 1"
STARTER_FILE = Path(__file__).with_name("starter.cards")


def read_tree(notation: str) -> Any:
    """The inverse of `repr` for nodes, tuples and plain values. Nothing in the text is run."""
    return _value(ast.parse(notation, mode="eval").body)


def _value(syntax: ast.expr) -> Any:
    match syntax:
        case ast.Call(func=ast.Name(id=kind), args=parts, keywords=named) if kind in NODE_KINDS:
            return NODE_KINDS[kind](*map(_value, parts), **{str(field.arg): _value(field.value) for field in named})
        case ast.Tuple(elts=parts):
            return tuple(map(_value, parts))
    return ast.literal_eval(syntax)


def write_cards(cards: Iterable[Card]) -> str:
    lines = sorted(f"{card.name}\t{(card.layout, card.identity, card.faces)!r}" for card in cards)
    return "\n".join([HEADER, *lines, ""])


class _StarterCards(Mapping[str, Card]):
    def __init__(self, text: str) -> None:
        header, *lines = text.splitlines()
        if header != HEADER:
            raise ValueError(f"{STARTER_FILE} does not begin with {HEADER!r}")
        self._notation = {name: notation for name, _, notation in (line.partition("\t") for line in lines)}
        self._decoded: dict[str, Card] = {}

    def __getitem__(self, name: str) -> Card:
        if name not in self._decoded:
            layout, identity, faces = read_tree(self._notation[name])
            self._decoded[name] = Card(name, faces, layout, identity)
        return self._decoded[name]

    def __contains__(self, name: object) -> bool:
        return name in self._notation

    def __iter__(self) -> Iterator[str]:
        return iter(self._notation)

    def __len__(self) -> int:
        return len(self._notation)


@cache
def starter_cards() -> Mapping[str, Card]:
    """By exact name. A card is decoded when it is first asked for."""
    return _StarterCards(STARTER_FILE.read_text(encoding="utf-8"))
