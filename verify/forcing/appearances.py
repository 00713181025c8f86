"""What a position looks like on the table.

The reference remembers more than the search's engine does, so after one spell no state of the one is a state of the
other. To find the search's advice for a position, it is enough that the two look alike: the checker trusts no advice.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable

from apnap.game.costs import mana_abilities
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.mana import NO_MANA
from apnap.model.objects import Entity, Oid, Player
from apnap.model.state import Side, State
from apnap.verify.scenario.script import Checkpoint

_TOP_PILES = 8


def _bag(items: Iterable[Hashable]) -> Hashable:
    return frozenset(Counter(items).items())


class _Table:
    def __init__(self, state: State) -> None:
        self._state = state
        self._roles: defaultdict[Entity, list[Hashable]] = defaultdict(list)
        for each in state.floating:
            for oid in each.affected:
                self._roles[oid].append(each.effect)
        for obj in map(state.objects.__getitem__, state.zones[Zone.BATTLEFIELD]):
            if obj.host is not None:
                self._roles[obj.host].append(obj.card)
        for oid, whom, _ in state.combat.attackers:
            gang = [self.thing(blocker) for blocker, blocked in state.combat.blockers if oid in blocked]
            self._roles[oid].append((self.thing(whom), oid in state.combat.blocked, _bag(gang)))

    def thing(self, entity: Entity | None) -> Hashable:
        if not isinstance(entity, Oid) or (obj := self._state.objects.get(entity)) is None:
            return entity if isinstance(entity, str) else None
        status = obj.tapped, obj.sick, obj.face, obj.face_down, obj.counters, obj.damage
        chosen = tuple(each for each in obj.chosen if isinstance(each[1], str))
        roles = _bag(self._roles[entity]) if entity in self._roles else None
        return obj.card, obj.alias, obj.zone, obj.controller, obj.ability, obj.copy, status, chosen, roles

    def item(self, oid: Oid) -> Hashable:
        """On the stack."""
        if (context := self._state.objects[oid].context) is None:
            return self.thing(oid)
        targets = tuple(self.thing(each) for _, chosen in context.targets for each in chosen)
        cause = context.event and self.thing(context.event.subject)
        return self.thing(oid), self.thing(context.source), targets, context.modes, context.x, cause

    def side(self, side: Side) -> Hashable:
        piles, objects = side.library, self._state.objects
        top = tuple(
            (len(pile.cards), objects[pile.cards[0]].card if len(pile.cards) == 1 else None)
            for pile in piles[:_TOP_PILES]
        )
        return side.life, side.pool, side.counters, side.in_game, side.lands_played, len(piles), top


def _gives_mana(face: t.Face) -> bool:
    return "land" in face.types or bool(mana_abilities.among(face.abilities))


def with_mana_unmade(at: Checkpoint, claimant: Player) -> tuple[Checkpoint, tuple[int, int]]:
    """The position with the others' pools empty and their sources untapped; and how many of those really are untapped,
    and how much mana is in the pools."""
    if at.state is None:
        return at, (0, 0)
    state, untapped, pooled = at.state.copy(), 0, 0
    for player, side in at.state.sides.items():
        if player != claimant:
            pooled += sum(amount for amount in side.pool if isinstance(amount, int))
            state.sides[player] = side._replace(pool=NO_MANA)
    for oid in state.zones[Zone.BATTLEFIELD]:
        obj = state.objects[oid]
        if obj.controller != claimant and obj.card and _gives_mana(obj.card.faces[0]):
            untapped += obj.tapped is False
            state.objects[oid] = obj._replace(tapped=False)
    return at._replace(state=state), (untapped, pooled)


def appearance(at: Checkpoint) -> Hashable:
    if (state := at.state) is None:
        return at.position
    table = _Table(state)
    return (
        (at.position, at.line.path.key, state.turn, state.active, state.step, state.over),
        _bag(table.thing(oid) for zone, there in state.zones.items() if zone != Zone.STACK for oid in there),
        tuple(map(table.item, state.zones[Zone.STACK])),
        tuple((player, table.side(side)) for player, side in sorted(state.sides.items())),
        _bag([*(each.effect for each in state.floating), *(each.ability for each in state.delayed)]),
    )
