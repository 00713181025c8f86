"""An action that plainly cannot be completed is not offered. In doubt, it is.

An attempt that turns out illegal is reversed (733.1), so it is no option, and to leave it out changes no game. Each
test here is a necessary condition for the action. A spell or a land must be timely. There must be a land play left. The
cheapest price that is printed must be within the most mana that the player could make. A required target must have an
object of its zone and type. No test is made where some text could change its answer as the action is being taken.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache
from operator import add, le
from typing import TYPE_CHECKING, NamedTuple

from apnap.game.costs import enough, mana_abilities
from apnap.game.query import in_force
from apnap.game.shortcuts.free_play.outlines import ITSELF, Outline, may_fit
from apnap.game.shortcuts.paying.idle_mana import may_enable
from apnap.game.shortcuts.paying.independent_sources import mana_is_watched, unsettles
from apnap.game.shortcuts.paying.nearby import nearby
from apnap.game.shortcuts.paying.written_mana import written_yields
from apnap.game.stack import activating
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.facets import Facet
from apnap.model.mana import MANA_TYPES
from apnap.model.node import Node, descendants, find
from apnap.model.objects import Oid, Player

if TYPE_CHECKING:
    from apnap.game.game import Game
    from apnap.game.turn.legal_actions import Action

Mana = tuple[int, ...]  # of each type, and then in all
_NONE: Mana = (0,) * (len(MANA_TYPES) + 1)
_BARGAINS = (
    *(t.Discount, t.OtherCost, t.OtherCostOnce, t.PaidDiscount, t.LifeForMana, t.SpendAsAny, t.Awaiting),
    *(t.PaysWith, t.Assist, t.Offering, t.Rebate, t.LessItsManaCost, t.GiveUpAnyNumber, t.Waterbending),
)


def _saves(node: Node) -> bool:
    if isinstance(node, t.CostChange):
        return not isinstance(node.amount, int) or node.amount < 0
    if isinstance(node, t.MayPlay):
        return node.costs is not None or node.spend_as is not None
    return isinstance(node, _BARGAINS)


def _hastens(node: Node) -> bool:
    if isinstance(node, t.Keyword | t.AlternativeCost | t.CastFrom):
        return not {"flash", "sneak"}.isdisjoint(node.spelled())
    return isinstance(node, t.AnyTime | t.FlashFor | t.Awaiting) or (isinstance(node, t.MayPlay) and node.flash)


class _Leeway(NamedTuple):
    """What effects may do for other objects' actions."""

    saves: bool
    hastens: bool


@lru_cache(maxsize=256)
def _leeway(nodes: frozenset[Node]) -> _Leeway:
    def is_for_its_spell(effect: t.Continuous) -> bool:
        when = getattr(effect, "when", None)
        return isinstance(when, t.When) and when.kind == EventKind.CAST and when.subject is ITSELF

    effects = [node for node in nodes if isinstance(node, t.Continuous) and not is_for_its_spell(node)]
    parts = [part for effect in effects for part in descendants(effect)]
    gives_a_price = any(isinstance(part, t.AlternativeCost | t.Morph | t.Disguise) for part in parts)
    return _Leeway(gives_a_price or any(map(_saves, parts)), any(map(_hastens, parts)))


def _least(symbols: Iterable[str]) -> Mana:
    """A hybrid symbol takes one mana at least, of no certain type. A Phyrexian one may take none."""
    symbols = [symbol for symbol in symbols if symbol != "X" and not symbol.endswith("P")]
    return (*map(symbols.count, MANA_TYPES), sum(int(symbol) if symbol.isdigit() else 1 for symbol in symbols))


@cache
def _price(costs: tuple[t.Cost, ...]) -> Mana:
    if any(_saves(node) for cost in costs for node in descendants(cost)):
        return _NONE
    prices = [cost for cost in costs if isinstance(cost, t.ManaCost) and cost.times == 1]
    return _least(symbol for price in prices for symbol in price.symbols)


@cache
def _required_targets(effect: t.Effect) -> tuple[t.Filter, ...]:
    """Of objects. A mode, or a part that depends on what was paid, may be left out as the targets are chosen."""
    targets = find(effect, t.Target, (t.Ability, t.Modal, t.If)) if not isinstance(effect, t.Modal | t.If) else []
    required = [each.filter for each in targets if isinstance(each.least, int) and each.least > 0]
    plain = (t.AllOf, t.AnyOf, t.Not, t.InZone, t.IsType, t.IsColor, t.Status, t.ControlledBy, t.OwnedBy, t.You)
    is_divided = find(effect, t.Divided, t.Ability)
    return () if is_divided else tuple(f for f in required if all(isinstance(n, plain) for n in descendants(f)))


def _zone_of(wanted: t.Filter) -> Zone | None:
    parts = wanted.parts if isinstance(wanted, t.AllOf) else (wanted,)
    return next((part.zone for part in parts if isinstance(part, t.InZone) and part.zone != Zone.LIBRARY), None)


class _Needs(NamedTuple):
    """What it takes to cast a card in any of its own ways."""

    is_quick: bool
    prices: tuple[Mana, ...]
    targets: tuple[t.Filter, ...]


@lru_cache(maxsize=4096)
def _needs(faces: tuple[t.Face, ...]) -> _Needs:
    nodes = [node for face in faces for node in descendants(face, (t.Activated, t.Triggered))]
    if any(not isinstance(face.cost, tuple | None) for face in faces):
        return _Needs(True, (_NONE,), ())
    prices = [_least(face.cost) for face in faces if face.cost is not None]
    prices += [_price(node.costs) for node in nodes if isinstance(node, t.AlternativeCost)]
    prices += [_price((node.cost,)) for node in nodes if isinstance(node, t.Prototype)]
    prices += [_least("3") for node in nodes if isinstance(node, t.Morph | t.Disguise)]
    has_one_text = len(faces) == 1 and not any(isinstance(n, t.AlternativeCost | t.Morph | t.Disguise) for n in nodes)
    effects = [each.effect for each in faces[0].abilities if isinstance(each, t.SpellEffect) and has_one_text]
    return _Needs(
        any("instant" in face.types for face in faces) or any(map(_hastens, nodes)),
        (_NONE,) if any(map(_saves, nodes)) else tuple(prices),
        tuple(wanted for effect in effects for wanted in _required_targets(effect)),
    )


@cache
def _best_yield(abilities: tuple[t.Activated, ...], is_tapped: bool) -> Mana | None:
    """Of a permanent whose mana abilities all tap it, less what they cost. None if there is no telling."""
    best = _NONE
    for ability in abilities:
        effect = ability.effect.effect if isinstance(ability.effect, t.WithRiders) else ability.effect
        parts = [node for node in descendants(effect, t.Ability) if Facet.MANA in node.own_writes()]
        if t.TapSymbol() not in ability.costs or len(parts) != 1:
            return None
        (part,) = parts
        if isinstance(part, t.AddManaOfType):
            part = part.but(types=t.TheseTypes("".join(MANA_TYPES)), mixed=False)
        is_once = effect in parts or (isinstance(effect, t.Steps) and parts[0] in effect.steps)
        if not is_once or not isinstance(part, t.Effect) or (yields := written_yields(part)) is None:
            return None
        for mana in () if is_tapped else map(_least, yields):
            best = tuple(map(max, best, (*mana[:-1], mana[-1] - _price(ability.costs)[-1])))
    return best


class _Outlook:
    """What a player has to act with. Each part is worked out when it is first needed."""

    def __init__(self, g: Game, player: Player) -> None:
        self._g, self._player = g, player
        self._is_a_sorcery_moment = g.state.active == player and all(activating.moment(g))
        leeway = _leeway(g.vocabulary.nodes)
        self._leeway = _leeway(nearby(g).nodes) if any(leeway) else leeway

    @cached_property
    def _is_steady(self) -> bool:
        """Whether a card's going onto the stack leaves the types and the mana abilities of the others as they are."""
        return not unsettles(self._g.vocabulary.nodes, Facet.ZONES) or not unsettles(nearby(self._g).nodes, Facet.ZONES)

    @cached_property
    def _most_mana(self) -> Mana | None:
        g, side = self._g, self._g.side(self._player)
        pool = [count for count in side.pool if isinstance(count, int)]
        if self._leeway.saves or len(pool) < len(side.pool) or enough.HAS_ENOUGH.of(side):
            return None
        most = (*pool, sum(pool))
        for oid, abilities in self._sources():
            if (best := _best_yield(abilities, g.obj(oid).tapped is True)) is None:
                return None
            most = tuple(map(add, most, best))
        return most if self._is_steady and not mana_is_watched(g) and not may_enable(nearby(g).nodes) else None

    def _sources(self) -> Iterator[tuple[Oid, tuple[t.Activated, ...]]]:
        g = self._g
        for zone in (Zone.BATTLEFIELD, Zone.HAND, Zone.GRAVEYARD):
            for oid in g.state.zones[zone]:
                abilities = mana_abilities.among(g.chars(oid).abilities)
                if abilities and g.controller(oid) == self._player:
                    yield oid, tuple([each for each in abilities if each.zone == zone])

    def _may_afford(self, prices: Iterable[Mana]) -> bool:
        return any(price == _NONE or not self._most_mana or all(map(le, price, self._most_mana)) for price in prices)

    def _may_aim(self, targets: Iterable[t.Filter]) -> bool:
        g = self._g
        return all(
            any(may_fit(wanted, Outline(zone, g.chars(oid).types)) for oid in g.zone(zone)) or not self._is_steady
            for wanted in targets
            if (zone := _zone_of(wanted))
        )

    def allows(self, action: Action) -> bool:
        g, obj = self._g, self._g.obj(action.subject)
        if ability := action.ability:
            if obj.tapped is True and t.TapSymbol() in ability.costs:
                return False
            return self._may_aim(_required_targets(ability.effect)) and self._may_afford([_price(ability.costs)])
        if (verb := action.kind) not in ("land", "cast"):
            return verb != "unlock" or self._is_a_sorcery_moment
        if obj.card is None or obj.copy or obj.marks:
            return True
        needs = _needs(obj.card.faces)
        if not (self._is_a_sorcery_moment or needs.is_quick or self._leeway.hastens):
            return False
        if verb == "land":
            return not g.lands_played(self._player) or bool(in_force.in_force(g, t.ExtraLands))
        return self._leeway.saves or (self._may_aim(needs.targets) and self._may_afford(needs.prices))


def hopeful(g: Game, player: Player, actions: list[Action]) -> list[Action]:
    """A scenario that does without some rule is left to the rules that it has."""
    return actions if g.setting.dropped or not actions else list(filter(_Outlook(g, player).allows, actions))
