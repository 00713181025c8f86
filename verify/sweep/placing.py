"""Where cards can be added to a board, or to every board of a family, and how they are seen there."""

from __future__ import annotations

import itertools
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple, TypeAlias

from apnap.cards.names import fold
from apnap.game.shortcuts.layers.timestamps import Ages
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import Zone
from apnap.notation import expressions as e
from apnap.notation.scenario import Entry, PlayerCount, Scenario, Step
from apnap.verify.scenario.lookup import FILLER, expressions_in
from apnap.verify.sweep.chosen import Answers
from apnap.verify.sweep.pieces import FIRST_ADDED, NEWEST, Need, Piece, Placed, Spot
from apnap.verify.sweep.pruning.footprint import Appearance, Footprint, Thing
from apnap.verify.sweep.pruning.reading import EVERYTHING, words_of, words_of_scenario
from apnap.verify.sweep.pruning.relevance import Lens
from apnap.verify.sweep.pruning.scene import NO_HOST, Scene, Stance

Stock: TypeAlias = Mapping[Need, Sequence[Piece]]
# Where players have no names, these are further `player` variables. No scenario can spell them.
KEEPER, ENCHANTED, CHOSEN = "its controller", "the enchanted player", "the chosen player"
_UNDATED = (Zone.HAND, Zone.LIBRARY)


class Group(NamedTuple):
    """Pieces that are taken to be alike in one spot."""

    spot: Spot
    pieces: Sequence[Piece]
    under: object = None  # the key of the lens that showed them to be alike


def keepers(scenario: Scenario) -> list[str]:
    """The players to whom a card can be given."""
    return [KEEPER] if isinstance(scenario.players, PlayerCount) else list(scenario.players)


class Layout:
    """`cards` are all that the scenario looks up.

    Whatever depends on a variable is taken to be each thing that it could be.
    """

    def __init__(self, scenario: Scenario, cards: Mapping[str, Card | None]) -> None:
        self._scenario = scenario
        self._cards = cards
        self._is_nameless = isinstance(scenario.players, PlayerCount)
        self.players = keepers(scenario)
        self.names = frozenset(card.name for card in cards.values() if card)

    # Where cards can go

    def spots(self, stock: Stock, player: str, *, on_first: bool = False) -> list[Group]:
        """With `on_first`, those in which a piece is attached to the first card of a pair."""
        found: defaultdict[Spot, list[Piece]] = defaultdict(list)
        for need, pieces in stock.items():
            hosts = ([FIRST_ADDED] if need.host else []) if on_first else self._hosts(need.host, player)
            for before, dated in self._by_age(pieces, need.zone).items() if hosts else ():
                for host, chosen in itertools.product(hosts, self._answers.to(need.choice, player)):
                    found[Spot(player, need.zone, host, before)] += (
                        [piece._replace(chosen=chosen) for piece in dated] if chosen else dated
                    )
        return [Group(spot, sorted(pieces, key=lambda piece: piece.number)) for spot, pieces in found.items()]

    def _hosts(self, wanted: t.Filter | None, player: str) -> list[str | int | None]:
        """Perhaps too many: an Aura that falls off at once is not counted."""
        if wanted is None:
            return [None]
        # A piece may itself change what its host is, but it must have been able to get there.
        scene, stance = Scene(Footprint(appearances=self.appearances), self.words, 0), Stance(None, player)
        return [host for host, thing in self._things.items() if self._may_be_a_host(scene, thing, wanted, stance)]

    def _may_be_a_host(self, scene: Scene, thing: Thing, wanted: t.Filter, stance: Stance) -> bool:
        things = [thing, Thing("player", KEEPER)] if thing.name == ENCHANTED else [thing]
        return any(scene.may_fit(each, wanted, stance) for each in things)

    @cached_property
    def _answers(self) -> Answers:
        asked = (word.removeprefix("type ") for word in self.words if word.startswith("type "))
        players = [KEEPER, CHOSEN] if self._is_nameless else self.players
        return Answers(filter(None, self._cards.values()), asked, players)

    def _by_age(self, pieces: Sequence[Piece], zone: Zone) -> Mapping[int | None, Sequence[Piece]]:
        """Besides its usual place, a piece is made just older than each object whose timestamp could count against
        its own (613.7), and newer than all."""
        found: dict[int | None, list[Piece]] = {None: list(pieces)}
        if zone in _UNDATED or not (rivals := self._in_graveyards if zone == Zone.GRAVEYARD else self._dated):
            return found
        for piece in pieces:
            ages = self._ages.beside(piece.card)
            if own := ages.contests(piece.card, zone):
                older = [rival[0] for rival in rivals if own & ages.contests(*rival[1:])]
                # A family's usual place is the newest.
                for before in dict.fromkeys([*older, *[NEWEST] * bool(older and not self._scenario.is_a_family)]):
                    found.setdefault(before, []).append(piece)
        return found

    @cached_property
    def _ages(self) -> Ages:
        return Ages().beside(*filter(None, self._cards.values()))

    def _stamped(self) -> Iterator[tuple[int, Card, Zone, bool]]:
        for _, zone, entry in self._scenario.entries():
            for card in self._cards_of(entry) if zone not in _UNDATED else ():
                yield entry.order, card, Zone(zone), bool(entry.counters)

    @cached_property
    def _dated(self) -> list[tuple[int, Card, Zone, bool]]:
        """The objects whose timestamps some added card could make count."""
        return [each for each in self._stamped() if self._ages.at_worst().contests(*each[1:])]

    @cached_property
    def _in_graveyards(self) -> list[tuple[int, Card, Zone, bool]]:
        return list(dict.fromkeys([*self._dated, *(each for each in self._stamped() if each[2] == Zone.GRAVEYARD)]))

    # What is on the board

    def _cards_of(self, entry: Entry) -> list[Card]:
        cards = [self._cards.get(entry.card)] if isinstance(entry.card, str) else self._cards.values()
        return [card for card in cards if card] if entry.copies else []

    @cached_property
    def _anyone(self) -> list[str]:
        """A lens asks of a player only whether they are the keeper."""
        return [KEEPER, "another player"] if self._is_nameless else self.players

    @cached_property
    def appearances(self) -> frozenset[Appearance]:
        filler = self._cards[FILLER]
        assert filler is not None
        found = [Appearance(filler.name, filler.faces, Zone.LIBRARY, player, owner=player) for player in self._anyone]
        for side, zone, entry in self._scenario.entries():
            players = [side.player] if isinstance(side.player, str) else self._anyone
            tokens = [entry.token] if isinstance(entry.token, bool) else [False, True]
            for card, player, token in itertools.product(self._cards_of(entry), players, tokens):
                owner = None if isinstance(entry.owner, e.Expression) else entry.owner or player
                found.append(
                    Appearance(card.name, card.faces, Zone(zone), player, token, entry.face_down is not None, owner)
                )
        return frozenset(found)

    @cached_property
    def _things(self) -> dict[str | int | None, Thing]:
        """What can be a host. A card that a variable names may be any object."""
        players = [ENCHANTED] if self._is_nameless else self.players
        things: dict[str | int | None, Thing] = {player: Thing("player", player) for player in players}
        for _, zone, entry in self._scenario.entries():
            if zone in (Zone.BATTLEFIELD, Zone.GRAVEYARD) and (cards := self._cards_of(entry)):
                things[entry.order] = Thing("object", cards[0].name if isinstance(entry.card, str) else None)
        return things

    # How an added card is seen

    @cached_property
    def words(self) -> frozenset[str]:
        faces = (face for card in self._cards.values() if card for face in card.faces)
        names = (f"name {fold(name)}" for name in self.names)
        own = (*words_of_scenario(self._scenario), *_words_of_variables(self._scenario))
        return frozenset(own).union(names, *map(words_of, faces))

    def lenses(
        self, footprint: Footprint, placed: Sequence[Placed], spots: Sequence[Spot] = (), more: Iterable[str] = ()
    ) -> list[Lens]:
        """What an added card's live abilities read can bring more of them, or of its partner's, to life."""
        footprint = footprint._replace(appearances=footprint.appearances | self.appearances)
        spots, words = spots or [spot for _, spot in placed], self.words.union(more)
        if any(piece.name in self.names for piece, _ in placed):
            words |= {EVERYTHING}  # the witness could not tell the added card from the board's own
        while True:
            scene = Scene(footprint, words, len(spots))
            lenses = [Lens(scene, slot, spot.player, spot.zone, self._host(spot)) for slot, spot in enumerate(spots)]
            further = words.union(*(lens.words(piece) for lens, (piece, _) in zip(lenses, placed, strict=False)))
            if further == words:
                return lenses
            words = further

    def _host(self, spot: Spot) -> Thing | None:
        """None if it is not the same on every board."""
        host = Thing("added", 0) if spot.host == FIRST_ADDED else self._things.get(spot.host, NO_HOST)
        return None if spot.host == ENCHANTED or host.name is None else host


def _words_of_variables(scenario: Scenario) -> Iterator[str]:
    """What `words_of_scenario` would find on some board of the family, and cannot see in the expressions."""
    if any(each.kind == "any" for each in scenario.variables):
        yield EVERYTHING
    computed = [each for _, _, entry in scenario.entries() for each in expressions_in(entry.chosen)]
    computed += [each for step in scenario.play for each in _refs_of(step)]
    nodes = [node for each in computed for node in e.walk(each.tree)]
    texts = [node.value for node in nodes if isinstance(node, e.Const) and isinstance(node.value, str)]
    texts += [name for each in scenario.variables if e.Var(each.name) in nodes for name in each.cards]
    yield from (word for text in texts for word in ("illegal", f"name {fold(text)}"))


def _refs_of(step: Step) -> Iterator[e.Expression]:
    yield from expressions_in((step.subjects, step.targets, step.pay, step.source, step.pairs))
    for inner in step.steps:
        yield from _refs_of(inner)
