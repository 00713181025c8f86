"""A board on which some cards are veiled, shown with those left open."""

from __future__ import annotations

from collections import Counter

from apnap.game.core.veiled import Pool, VeiledCard
from apnap.game.game import Game
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.objects import Player
from apnap.verify.claims.wording import BoardViews
from apnap.verify.results import SideView

_ONCE = "outcomes that differ only in which open card is which are listed once"


def with_open_cards(g: Game, views: BoardViews) -> tuple[SideView, ...]:
    """Each pool has a word of its own, and a remark on its owner's side says which cards it has."""
    veiled = {oid: obj.card for oid, obj in g.state.objects.items() if isinstance(obj.card, VeiledCard)}
    if not veiled:
        return views.of(g)
    g.assume(_ONCE)
    twin, names = g.fork(), dict[Player, dict[Pool, Counter[str]]]()
    for oid, card in veiled.items():
        names.setdefault(g.obj(oid).owner, {}).setdefault(card.pool, Counter())[card.shown.name] += 1
    for oid, card in veiled.items():
        word = _word(names[g.obj(oid).owner], card.pool)
        twin.update(oid, card=VeiledCard(card.pool, Card(word, (t.Face(word),))))
    return tuple(
        side._replace(remarks=(*side.remarks, *_remarks(names.get(side.player, {})))) for side in views.of(twin)
    )


def _word(pools: dict[Pool, Counter[str]], pool: Pool) -> str:
    return "open card" if len(pools) == 1 else f"open card #{list(pools).index(pool) + 1}"


def _remarks(pools: dict[Pool, Counter[str]]) -> list[str]:
    def listed(names: Counter[str]) -> str:
        return ", ".join(name if count == 1 else f"{count} {name}" for name, count in sorted(names.items()))

    return [f"{_word(pools, pool).replace('card', 'cards')} among ({listed(names)})" for pool, names in pools.items()]
