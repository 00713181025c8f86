"""The defence that a line is first tried against: what has beaten other lines, or else to pass and to block well."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterable
from itertools import count

from apnap.constraints.combat import Pair
from apnap.game.combat import blocking, declaring
from apnap.game.game import Game
from apnap.model.objects import Player
from apnap.verify.forcing.hunting import fights
from apnap.verify.forcing.hunting.first_sight import PASSING, Declaration
from apnap.verify.forcing.hunting.onlooker import Onlooker
from apnap.verify.forcing.pieces import Offer


class Replies:
    def __init__(self, onlooker: Onlooker) -> None:
        self._onlooker = onlooker
        self._known: dict[Hashable, Collection[Hashable]] = {}  # the labels of the options, by the moment
        self._blocks: dict[tuple[str, ...], Declaration] = {}  # by the names of the creatures that could fight
        self._times = count(1)
        self.strong: dict[Hashable, int] = {}  # each label that has been in a reply, with when it last was

    def learn(self, when: Hashable, labels: Iterable[Hashable]) -> None:
        self._known[when] = labels = list(labels)
        self.strong.update(dict.fromkeys(labels, next(self._times)))

    def learn_a_block(self, g: Game, block: Declaration) -> None:
        self._blocks[self._onlooker.read(g, _fighters, ())] = block

    def has_one(self, when: Hashable) -> bool:
        return PASSING not in self._known.get(when, [PASSING])

    def order(self, when: Hashable, offer: Offer) -> list[int]:
        known, labels = self._known.get(when, ()), offer.labels
        return sorted(range(len(labels)), key=lambda option: (labels[option] not in known, offer.costs[option]))

    def block(self, g: Game) -> declaring.Listed:
        """For the attack that has been declared."""
        defenders = [player for player in g.players() if player != g.state.active and g.is_free(player)]
        pairs = [pair for each in defenders for pair in self._block(g, each)]
        return [([blocker], [attacker]) for blocker, attacker in pairs]

    def _block(self, g: Game, defender: Player) -> list[Pair]:
        known = self._blocks.get(_fighters(g)) if self._blocks else None
        if known is None:
            return fights.Fight(g, defender).best_block()
        wanted, found = list(known), dict[Hashable, Pair]()
        for pair in blocking.legal_pairs(g, defender):
            if pair[0] not in found and (names := (g.name_of(pair[0]), g.name_of(pair[1]))) in wanted:
                wanted.remove(names)
                found[pair[0]] = pair
        return fights.Fight(g, defender).best_block() if wanted else list(found.values())


def _fighters(g: Game) -> tuple[str, ...]:
    attackers = [oid for oid, _, _ in g.state.combat.attackers]
    others = [oid for player in g.players() if player != g.state.active for oid in g.permanents(player)]
    blockers = [oid for oid in others if g.is_a(oid, "creature") and not g.tapped(oid)]
    return tuple(sorted(map(g.name_of, [*attackers, *blockers])))
