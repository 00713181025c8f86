"""A generated game: a scenario as plain data, and the cards in it that exist only as ability trees."""

import json
from typing import NamedTuple

from apnap.cards.source import Cards, open_cards
from apnap.cards.starter import read_tree
from apnap.model.card import DESCRIBED, Card
from apnap.notation.loading import from_mapping, read_text
from apnap.notation.writing import to_mapping, to_yaml
from apnap.verify.scenario.lookup import printed

ZONES = ("battlefield", "hand", "library", "graveyard", "exile", "command", "sideboard")
_TREE = "# tree: "


class Game(NamedTuple):
    """Nobody changes `mapping`. Its zones list maps, and never bare names."""

    mapping: dict
    trees: tuple[Card, ...] = ()

    def scenario(self):
        return from_mapping(self.mapping)

    def cards(self, scenario=None):
        custom = (scenario or self.scenario()).cards if "cards" in self.mapping else ()
        return _WithTrees(open_cards(tuple(map(printed, custom))), self.trees)

    def fingerprint(self):
        return json.dumps(self.mapping) + repr([card.faces for card in self.trees])

    def text(self):
        """A scenario file. The notation has no place for a tree, so each is in a comment that `read` understands."""
        trees = [f"{_TREE}{(card.name, card.faces, card.layout, card.identity)!r}\n" for card in self.trees]
        return "".join(trees) + to_yaml(self.scenario())


def read(text):
    (scenario,) = read_text(text)
    trees = [Card(*read_tree(line.removeprefix(_TREE))) for line in text.splitlines() if line.startswith(_TREE)]
    return Game(play_of(scenario), tuple(trees))


def play_of(scenario):
    """The board and the play of a scenario, without its labels and claims."""
    kept = ("players", "format", "active", "turn", "step", "for_all", "given", "cards", "board", "play")
    mapping = {"board": {}, "play": []} | {key: value for key, value in to_mapping(scenario).items() if key in kept}
    mapping["play"] = [step for step in mapping["play"] if "check" not in step]
    for side in mapping["board"].values():
        side |= {zone: list(map(_entry, side[zone])) for zone in ZONES if zone in side}
    return mapping


def _entry(item):
    if isinstance(item, dict):
        return item if "card" in item else {**item, "card": DESCRIBED + item["token"], "token": True}
    count, _, name = item.partition(" ")
    return {"card": name, "count": int(count)} if count.isdigit() else {"card": item}


def entries(mapping):
    """Each with its player and its zone."""
    sides = mapping["board"].items()
    return [(player, zone, entry) for player, side in sides for zone in ZONES for entry in side.get(zone, ())]


def copied(mapping):
    return json.loads(json.dumps(mapping))


class _WithTrees:
    """A card source in which a tree takes the place of any card of its name."""

    def __init__(self, source: Cards, trees):
        self._source = source
        self._trees = {card.name: card for card in trees}

    def __getattr__(self, name):
        return getattr(self._source, name)

    def find(self, name):
        card = self._trees.get(name) or self._source.find(name)
        return card and self._trees.get(card.name, card)

    def full_name(self, name):
        return name if name in self._trees else self._source.full_name(name)
