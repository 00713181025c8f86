"""A rough idea of a player's mana: how much there is, and which sources are best kept back."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from apnap.game.costs import mana_abilities, production
from apnap.game.game import Game
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.mana import MANA_TYPES
from apnap.model.objects import Oid, Player, index
from apnap.verify.forcing.hunting.fights import attacker
from apnap.verify.forcing.hunting.onlooker import plain


def sources(g: Game, player: Player) -> list[Oid]:
    return [oid for oid in g.permanents(player) if mana_abilities.among(g.chars(oid).abilities) and not g.tapped(oid)]


def available(g: Game, player: Player) -> int:
    return len(sources(g, player)) + sum(map(plain, g.side(player).pool))


def _demand(g: Game, player: Player) -> dict[str, float]:
    """For each type of mana, by the cards in hand and, less surely, by other cards and by abilities."""
    found = dict.fromkeys(MANA_TYPES, 0.0)
    for oid in (*g.zone(Zone.HAND, player), *g.zone(Zone.GRAVEYARD, player), *g.permanents(player)):
        chars, zone = g.chars(oid), g.obj(oid).zone
        prices = [(chars.cost or (), {Zone.HAND: 1.0, Zone.GRAVEYARD: 0.1}.get(zone, 0.0))]
        for ability in index(chars.abilities).activated:
            prices += [(cost.symbols, 0.5) for cost in ability.costs if isinstance(cost, t.ManaCost)]
        for symbols, weight in prices:
            for halves in (symbol.split("/") for symbol in symbols):
                for kind in filter(found.__contains__, halves):
                    found[kind] += weight / len(halves)
    return found


def losses(g: Game, player: Player, payments: Sequence[Sequence[Oid]]) -> list[float]:
    """What the player would give up by each way to pay."""
    used = {oid for payment in payments for oid in payment}
    types = {oid: production.could_produce(g, oid) for oid in sorted({*sources(g, player), *used})}
    supply, demand = Counter("".join(types.values())), _demand(g, player)
    other_uses = {oid: _other_uses(g, oid) for oid in used}

    def loss(payment: Sequence[Oid]) -> float:
        spent = Counter("".join(types[oid] for oid in payment))
        scarcity = sum((demand[kind] + 0.1) / (supply[kind] - spent[kind] + 0.5) for kind in supply if kind in demand)
        return scarcity + sum(other_uses[oid] for oid in payment)

    return list(map(loss, payments))


def _other_uses(g: Game, source: Oid) -> float:
    abilities = g.chars(source).abilities
    for_mana = mana_abilities.among(abilities)
    does_more = any(ability not in for_mana for ability in index(abilities).activated)
    costs_more = all(ability.costs != (t.TapSymbol(),) for ability in for_mana)
    return does_more + costs_more + (g.is_a(source, "creature") and 0.5 + attacker(g, source).damage)
