"""The engines that have the short cuts of this package."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, TypeVar

from apnap.game.costs import enough, mana_abilities
from apnap.game.costs.bills import Bill
from apnap.game.costs.mana_abilities import Activation, Move, Purse, Source
from apnap.game.costs.mana_pools import Holdings
from apnap.game.reference import Reference
from apnap.game.setting import RunsShort
from apnap.game.shortcuts import symmetry
from apnap.game.shortcuts.free_play import (
    ample_mana,
    dominated_plans,
    hopeless_actions,
    idle_sources,
    like_triggers,
    spare_mana,
)
from apnap.game.shortcuts.layers.timestamps import is_ageless
from apnap.game.shortcuts.paying.payment_plans import PaymentPlans
from apnap.game.shortcuts.wary import is_needed
from apnap.game.turn.legal_actions import Action
from apnap.game.vocabulary import Vocabulary
from apnap.model.card import Card
from apnap.model.enums import Zone
from apnap.model.events import Event
from apnap.model.objects import Entity, Oid, Player, Stamp
from apnap.model.state import Trigger

if TYPE_CHECKING:
    from apnap.game.game import Game

_E = TypeVar("_E", bound=Entity)
FEW_SOURCES = 3
LEMMA = (
    "where an opponent has more than three sources of mana, the replay of the strategy leaves out those of their"
    " actions that are plainly illegal, and those uses of their mana that can gain nothing over another"
)


class FreePlay(PaymentPlans):
    def actions_to_try(self, g: Game, player: Player, actions: list[Action]) -> list[Action]:
        return idle_sources.without_the_idle(g, player, hopeless_actions.hopeful(g, player, actions))

    def pay_at_will(
        self, g: Game, player: Player, bill: Bill, purse: Purse
    ) -> tuple[Holdings, list[Activation]] | None:
        return spare_mana.pay(g, player, bill, purse, self._in_one_way)

    def _in_one_way(
        self, g: Game, player: Player, bill: Bill, purse: Purse, idle: set[Source]
    ) -> list[Activation] | None:
        is_an_opponent = g.setting.pays_in_one_way and player not in g.setting.claimants
        if not is_an_opponent or enough.HAS_ENOUGH.of(g.side(player)) or not _has_many_sources(g, player):
            return None
        return ample_mana.gather(g, player, bill, purse, idle)

    def plans_to_try(self, g: Game, player: Player, groups: list[list[Oid]], plans: list[list[int]]) -> Sequence[int]:
        if not g.is_free(player):
            return super().plans_to_try(g, player, groups, plans)
        return dominated_plans.undominated(g, player, groups, plans)


class LikeTriggers(Reference):
    def unlike_triggers(self, triggers: list[Trigger]) -> list[Trigger]:
        return like_triggers.unlike(triggers)


def _is_a_source(g: Game, entity: Entity) -> bool:
    return isinstance(entity, Oid) and bool(mana_abilities.among(g.chars(entity).abilities))


def _has_many_sources(g: Game, player: Player) -> bool:
    """Or had, when they paid in one way for all."""
    return ample_mana.has_stood_in(g, player) or sum(_is_a_source(g, oid) for oid in g.permanents(player)) > FEW_SOURCES


def _is_relieved(g: Game, player: Player) -> bool:
    """Fewer options for the claimant can only lose a proof, so that needs no trust."""
    if g.setting.claimants == {player}:
        return True
    if has_many := _has_many_sources(g, player):
        g.assume(LEMMA)
    return has_many


class Replaying(FreePlay):
    """The reference, as it replays a strategy.

    Eight untapped lands can be tapped in 6,561 ways at each moment of priority, and in 40,320 orders for one bill. So
    for a player with more than a few sources of mana it has the short cuts that concern those, and the verdict says so.
    Each option that is left is played by the rules to the letter.
    """

    def __init__(self, cards: frozenset[Card], vocabulary: Vocabulary) -> None:
        super().__init__(cards, vocabulary)
        self._lands = {
            card for card in cards if card.faces and "land" in card.faces[0].types and is_ageless(card, cards)
        }

    @classmethod
    def suited_to(cls, vocabulary: Vocabulary) -> type[Reference]:
        return Reference if is_needed(vocabulary) else cls

    def actions_to_try(self, g: Game, player: Player, actions: list[Action]) -> list[Action]:
        tried = super().actions_to_try(g, player, actions) if _is_relieved(g, player) else actions
        if not ample_mana.has_stood_in(g, player):
            return tried
        richer = ample_mana.of_the_richer(g, player, actions, super().actions_to_try)
        return [action for action in actions if action in tried or action in richer]

    def _in_one_way(
        self, g: Game, player: Player, bill: Bill, purse: Purse, idle: set[Source]
    ) -> list[Activation] | None:
        done = super()._in_one_way(g, player, bill, purse, idle)
        if done is None and ample_mana.has_stood_in(g, player) and not enough.HAS_ENOUGH.of(g.side(player)):
            raise RunsShort
        return done

    def pay_at_will(
        self, g: Game, player: Player, bill: Bill, purse: Purse
    ) -> tuple[Holdings, list[Activation]] | None:
        return super().pay_at_will(g, player, bill, purse) if _is_relieved(g, player) else None

    def pay_by_plan(self, g: Game, player: Player, bill: Bill, purse: Purse) -> list[Activation] | None:
        return super().pay_by_plan(g, player, bill, purse) if _is_relieved(g, player) else None

    def narrowed(self, g: Game, player: Player, bill: Bill | None, purse: Purse, moves: list[Move]) -> list[Move]:
        return super().narrowed(g, player, bill, purse, moves) if _is_relieved(g, player) else moves

    def rivals_on_entering(self, g: Game, moves: list[Event]) -> list[int]:
        """Cards that go to a graveyard are not ordered where the reference itself takes every order for one state."""

        def may_matter(move: Event) -> bool:
            if move.destination != Zone.GRAVEYARD or not isinstance(move.subject, Oid):
                return True
            return self.stamp_matters(g, g.obj(move.subject)._replace(zone=Zone.GRAVEYARD))

        return [place for place in super().rivals_on_entering(g, moves) if may_matter(moves[place])]

    def classes(self, g: Game, entities: Iterable[_E]) -> list[list[_E]]:
        """Among one such player's sources of mana, lands that differ only in age are alike: see `symmetry`."""
        entities = list(entities)
        sources = [Oid(each) for each in entities if _is_a_source(g, each) and g.in_zone(Oid(each), Zone.BATTLEFIELD)]
        players = set(map(g.controller, sources))
        if len(sources) < max(2, len(entities)) or len(players) > 1 or not _is_relieved(g, *players):
            return super().classes(g, entities)
        apart, groups = symmetry.referenced(g) | g.pinned, dict[object, list[_E]]()
        for entity, oid in zip(entities, sources, strict=True):
            is_alike = oid not in apart and g.obj(oid).card in self._lands and g.setting.counted is not None
            groups.setdefault(g.obj(oid)._replace(stamp=Stamp(0)) if is_alike else oid, []).append(entity)
        return list(groups.values())
