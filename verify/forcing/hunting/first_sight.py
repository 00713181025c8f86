"""What the options of a fork are called, and how unlikely each is to be the right one before any has been tried.

A label means the same in any state, as the number of an option does not. Costs are on a scale of logarithms: an option
that costs 1 more is tried about a third as often.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from typing import Any

from apnap.constraints.combat import Pair
from apnap.game.core import offers
from apnap.game.costs.mana_abilities import Move
from apnap.game.game import Game
from apnap.game.query import ability_kinds
from apnap.game.turn.legal_actions import Action
from apnap.model import tree as t
from apnap.model.enums import TurnStep
from apnap.model.objects import Oid, Player
from apnap.verify.forcing.hunting import fights, mana
from apnap.verify.forcing.hunting.onlooker import Onlooker
from apnap.verify.forcing.pieces import Asking, Offer

PASSING, NEXT_PAGE = "pass", "the next page"
_ONLY_MANA = 4.0  # for a mana ability that does nothing else, since a payment can still activate it
_NEEDLESS_MANA = ("605.3a", "601.2h")  # rules whose first option, in a payment, is to take no more than is owed
_ANOTHER_PAYMENT = 2.0
_NOT_LETHAL = 3.0  # for combat damage to a blocker that is more or less than lethal


class Declaration(tuple[tuple[str, str], ...]):
    """The label of an attack or a block: the names in each of its pairs."""

    __slots__ = ()


def teach(explorer: Asking, only: Player | None = None) -> None:
    """From now on its questions come with an offer, or those of one player do."""
    onlooker = Onlooker(explorer)

    def describe(g: Game, told: Sequence[offers.Offered], chooser: Player, width: int) -> Offer | None:
        return (
            onlooker.read(g, lambda it: _offer_for(it, told, chooser, width), None) if only in (None, chooser) else None
        )

    explorer.describe = describe


def _offer_for(g: Game, told: Sequence[offers.Offered], chooser: Player, width: int) -> Offer | None:
    """`told` is what the rules have said of options since the last pick."""
    match told:
        case [*_, offers.Payments(sources), offers.Options()] if len(sources) == width:
            return _of_payments(g, chooser, sources)
        case [*_, offers.Options(options=[Move(), *_] as moves)] if len(moves) == width:
            return _of_payments(g, chooser, [[move.source.oid] for move in moves])
        case [*_, offers.Options() as last] if len(last.options) == width:
            return _of_options(g, last)
        case [*_, offers.Page(options)]:
            return _of_declarations(g, chooser, options, width)
        case [*_, offers.Division(creature, Oid() as recipient)]:
            return _of_damage(g, creature, recipient, width)
    return None


def unlabelled(width: int) -> Offer:
    return Offer(tuple((width, option) for option in range(width)), tuple(0.1 * option for option in range(width)))


def _offer(labels: Iterable[Hashable], costs: Sequence[float]) -> Offer:
    """Options that have one name are told apart by their order."""
    seen, least = Counter[Hashable](), min(costs)
    unlike = []
    for label in labels:
        unlike.append((label, seen[label]) if label in seen else label)
        seen[label] += 1
    return Offer(tuple(unlike), tuple(cost - least for cost in costs))


def _of_payments(g: Game, player: Player, sources: Sequence[Sequence[Oid]]) -> Offer:
    losses = mana.losses(g, player, sources)
    best = losses.index(min(losses))
    costs = [loss + _ANOTHER_PAYMENT * (place != best) for place, loss in enumerate(losses)]
    return _offer([("mana from", *sorted(map(g.name_of, each))) for each in sources], costs)


def _of_options(g: Game, told: offers.Options) -> Offer:
    if isinstance(told.options[-1], Action):
        labels = [(each.kind, g.name_of(each.subject), each.ability) if each else PASSING for each in told.options]
        return _offer(labels, [_cost_of_an_action(g, each) for each in told.options])
    labels = [(told.question, told.label(each), _controller(g, each)) for each in told.options]
    if told.rule in _NEEDLESS_MANA and not isinstance(told.options[0], int):
        return _offer(labels, [_ONLY_MANA * (place > 0) for place in range(len(labels))])
    step = 0.3 if all(type(each) is int for each in told.options) else 0.0  # the largest number comes first
    return _offer(labels, [step * place for place in range(len(labels))])


def _controller(g: Game, option: Any) -> Player | None:
    entity = getattr(option, "entity", option)
    return g.controller(entity) if isinstance(entity, Oid) and g.exists(entity) else None


def _cost_of_an_action(g: Game, action: Action | None) -> float:
    if action is None or action.kind == "land":
        return 0
    if action.ability is None or not ability_kinds.is_mana_ability(action.ability):
        return 0.5
    is_plain = all(isinstance(cost, t.TapSymbol | t.ManaCost | t.PayLife) for cost in action.ability.costs)
    return _ONLY_MANA if is_plain else 1.0


def _of_declarations(g: Game, chooser: Player, options: Sequence[frozenset[Pair]], width: int) -> Offer:
    """Everything attacks a player, and blocks keep out what they can."""
    names = {entity: g.name_of(entity) for entity in {entity for each in options for pair in each for entity in pair}}
    labels: list[Hashable] = [Declaration(sorted([(names[a], names[b]) for a, b in each])) for each in options]
    if g.state.step == TurnStep.ATTACKERS:
        costs = [-sum(1.2 if isinstance(whom, str) else -0.3 for _, whom in each) for each in options]
    else:
        fight = fights.Fight(g, chooser)
        costs = [0.5 * fight.through(each) - 0.1 * len(each) for each in options]
    if width > len(options):
        labels, costs = [*labels, NEXT_PAGE], [*costs, min(costs) + 1]
    return _offer(labels, costs)


def _of_damage(g: Game, creature: Oid, recipient: Oid, width: int) -> Offer:
    lethal = min(1 if g.has(creature, "deathtouch") else fights.lethal_damage(g, recipient), width - 1)
    labels = [("damage", g.name_of(recipient), amount - lethal) for amount in range(width)]
    return _offer(labels, [_NOT_LETHAL * (amount != lethal) for amount in range(width)])
