"""What games are made of: real cards, the bundled scenarios and the parts of their trees, each found by its traits."""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

from apnap.cards.source import open_cards
from apnap.cards.starter import starter_cards
from apnap.cli.batch import gather
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.node import descendants

from . import rarities
from .games import Game, entries, play_of
from .trees import Parts

_MOST_OBJECTS = 16  # in a bundled scenario that serves as a seed
_THEMES = ("Replace on ", "Triggered on ", "Happened on ", "Static ", "AddMana", "CouldProduce", "EventAmount")
# Kinds of node that are on no card, by a kind that leads to them.
_MADE_IN_PLAY = {
    "BecomeCopy": "Copying",
    "GrantAbilitiesOf": "GrantEach",
    "PaidDiscount": "ColoredRebate",
    "ForNextSpell": "Awaiting",
    "Regenerate": "Regenerated",
    "RingTempts": "RingBearer",
    "StartsEngines": "GainSpeed",
}


@cache
def traits(tree):
    """The names of its kinds of node, its keywords, and what it does about which events."""
    found = {}
    for node in descendants(tree):
        found[type(node).__name__] = None
        found[_MADE_IN_PLAY.get(type(node).__name__, "Face")] = None
        if getattr(node, "inset", None):
            found["ExileOnAnAdventure"] = None
        if isinstance(node, t.Keyword):
            found[f"keyword {node.name}"] = None
        if isinstance(node, t.Static) and isinstance(node.effect, t.Modify):
            found |= dict.fromkeys(f"Static {type(change).__name__}" for change in node.effect.changes)
        for when in patterns(node):
            found[f"{type(node).__name__} on {when.kind}"] = None
    return tuple(found)


def patterns(node):
    when = getattr(node, "when", ())
    return when if isinstance(when, tuple) else (when,)


def traits_of(card):
    return [trait for face in card.faces for trait in traits(face)]


class Index(NamedTuple):
    everything: list
    by_trait: dict[str, list]

    @staticmethod
    def of(pairs):
        by_trait = defaultdict(list)
        for item, found in pairs:
            for trait in dict.fromkeys(found):
                by_trait[trait].append(item)
        return Index([item for item, _ in pairs], dict(by_trait))


class Stock(NamedTuple):
    cards: Index  # real ones, and the made-up ones of the bundled scenarios
    real: frozenset[Card]
    seeds: Index  # of games
    parts: Parts
    traits: list[str]
    themes: list[str]  # traits by which cards can bear on one another, the commoner ones several times over

    def __repr__(self):
        return f"<Stock of {len(self.real)} real cards>"


def _is_small(mapping):
    counts = [entry.get("count", 1) for _, _, entry in entries(mapping)]
    return all(isinstance(count, int) for count in counts) and sum(counts) <= _MOST_OBJECTS


def _seeds():
    """Each with its cards."""
    plain = [each for each in gather(None) if not each.variables and isinstance(each.players[0], str)]
    plain = [each for each in plain if not (each.forces or each.has_free_play)]  # `contests` has those
    for game, scenario in [*((Game(play_of(each)), each) for each in plain), *((g, None) for g in rarities.seeds())]:
        if _is_small(game.mapping):
            source = game.cards(scenario)
            cards = [source.find(entry["card"]) for _, _, entry in entries(game.mapping)]
            if all(card and not card.blockers for card in cards):
                yield game, cards, [card for card in cards if card in game.trees or source.is_custom(card.name)]


def _themes(index):
    shares = {trait: len(cards) / len(index.everything) for trait, cards in sorted(index.by_trait.items())}
    themes = [trait for trait in shares if trait.startswith(_THEMES)]
    return [trait for trait in themes for _ in range(min(4, int(30 * shares[trait] ** 0.5)))]


@cache
def stock(whole_store):
    """The real cards are those of the starter set, and with `whole_store` all others that are supported."""
    source, seeds = open_cards(), list(_seeds())
    names = [*starter_cards(), *(source.pool_names() if whole_store else ())]
    real = dict.fromkeys(card for name in names if (card := source.find(name)) and not card.blockers)
    cards = [*real, *dict.fromkeys(card for _, _, made_up in seeds for card in made_up)]
    index = Index.of([(card, traits_of(card)) for card in cards])
    games = Index.of([(game, [trait for card in used for trait in traits_of(card)]) for game, used, _ in seeds])
    return Stock(index, frozenset(real), games, Parts(cards), sorted(index.by_trait), _themes(index))
