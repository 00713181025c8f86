"""An opponent who never runs short of mana pays each bill in one way, which stands for all the others.

That way taps only *stand-ins*: permanents that cannot fight or be tapped for another cost, and whose activated
abilities are all idle (see `idle_sources`) and cost nothing else. Any source that is not idle can still be activated
before or during the payment (see `spare_mana`).

To the search this is just an opponent with fewer options, so a defence that it finds is a real one. A win is not, until
the replay has compared each line with that of a richer opponent, who has any amount of mana and whose stand-ins stay
untapped. An idle source gives no less untapped than tapped, so that opponent can match every real way to pay. The two
play alike as long as each stand-in that was tapped would be idle, every action of the richer one is tried, and every
bill can be paid with stand-ins. A card that is drawn, a land that is bounced and a cost that is asked for later all
come to one of those tests. Where one fails, the replay raises `RunsShort`, and all is done again with every way to pay.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, TypeAlias

from apnap.game.core import lookahead
from apnap.game.core.marks import PlayerMark
from apnap.game.costs import bills, enough, mana_abilities, mana_pools
from apnap.game.costs.mana_abilities import Activation, Purse, Source, is_plain
from apnap.game.query import receipts
from apnap.game.setting import RunsShort
from apnap.game.shortcuts.free_play import concerns
from apnap.game.shortcuts.free_play.idle_sources import Sources
from apnap.game.shortcuts.free_play.outlines import Outline, may_fit
from apnap.game.shortcuts.paying.written_mana import present_yields
from apnap.game.turn.legal_actions import Action
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.mana import MANA_TYPES
from apnap.model.node import Node
from apnap.model.objects import Oid, Player, index

if TYPE_CHECKING:
    from apnap.game.game import Game

Sifting: TypeAlias = Callable[["Game", Player, list[Action]], list[Action]]
# By name, so that like lands stay alike. That may take in a land that was tapped for another reason, which is harmless.
_STOOD_IN = PlayerMark[tuple[str, ...]]("paid with stand-ins", default=())


def has_stood_in(g: Game, player: Player) -> bool:
    return bool(_STOOD_IN.of(g.side(player)))


@lru_cache(maxsize=1024)
def _may_be_tapped_to_pay(nodes: frozenset[Node], types: frozenset[str]) -> bool:
    outline = Outline(Zone.BATTLEFIELD, types)
    return any(may_fit(wanted, outline) for wanted in map(concerns.tapped_by, nodes) if wanted)


def _yields(g: Game, oid: Oid, is_idle: Callable[[Oid, t.Activated], bool]) -> list[str]:
    """Nothing if it is no stand-in."""
    chars = g.chars(oid)
    abilities = index(chars.abilities).activated
    if "creature" in chars.types or not g.obj(oid).card or mana_pools.origins_of(g, oid):
        return []
    if not all(each.costs == (t.TapSymbol(),) and is_idle(oid, each) for each in abilities):
        return []
    made = [mana for each in abilities for mana in present_yields(g, oid, each.effect) or () if mana]
    return [] if not made or _may_be_tapped_to_pay(g.vocabulary.nodes, chars.types) else made


def _picked(yields: dict[Oid, list[str]], lacking: Counter[str], size: int) -> list[Oid] | None:
    """Those that make the fewest types come first, so that later bills can be paid too."""
    left, picked = sorted(yields, key=lambda oid: len(set("".join(yields[oid])))), []
    while lacking or size > 0:
        kind = min(lacking, default="")
        way = next(((oid, mana) for oid in left for mana in yields[oid] if kind in mana), None)
        if way is None:
            return None
        left.remove(way[0])
        picked.append(way[0])
        lacking, size = lacking - Counter(way[1]), size - len(way[1])
    return picked


def _stand_ins(g: Game, player: Player, bill: bills.Bill, purse: Purse, idle: set[Source]) -> list[Oid] | None:
    held = mana_pools.held(g, player)
    if not is_plain(bill.size, bill.snow, *bill.typed, *held.pool) or g.positive(bill.snow):
        return None
    if purse.only is not None or held.lots or receipts.tells_mana_apart(g, purse.action):
        return None
    ready = mana_abilities.usable(g, player, purse, [])
    yields = {oid: _yields(g, oid, lambda *source: source in idle) for oid in ready}
    owed, has = (Counter(dict(zip(MANA_TYPES, map(g.concrete, it), strict=True))) for it in (bill.typed, held.pool))
    return _picked(yields, owed - has, g.concrete(bill.size) - has.total())


def _name(g: Game, oid: Oid) -> str:
    card = g.obj(oid).card
    return card.name if card else ""


def gather(g: Game, player: Player, bill: bills.Bill, purse: Purse, idle: set[Source]) -> list[Activation] | None:
    """Gives None, having done nothing, where there is no way that stands for all."""
    picked = g.explorer.recall(lambda: _stand_ins(g, player, bill, purse, idle))
    if picked is None or not (picked or has_stood_in(g, player)):
        return None
    others = [oid for oid in mana_abilities.usable(g, player, purse, []) if oid not in picked]
    purse = purse._replace(only=tuple((oid,) for oid in picked), untouchable=(*purse.untouchable, *others))

    def pay(game: Game) -> None:
        mana_abilities.gather(game, player, bill, purse)
        bills.spend(game, player, bill, purse.action)

    if not g.explorer.recall(lambda: lookahead.feasible(g, pay)):
        return None
    _STOOD_IN.set(g, player, tuple(sorted({*_STOOD_IN.of(g.side(player)), *(_name(g, oid) for oid in picked)})))
    return mana_abilities.gather(g, player, bill, purse)


def of_the_richer(g: Game, player: Player, actions: list[Action], sifted: Sifting) -> set[Action]:
    """Those of the actions that the richer opponent would try."""
    names = _STOOD_IN.of(g.side(player))
    owned = (oid for oid in g.zone(Zone.BATTLEFIELD) if g.obj(oid).owner == player)
    tapped = [oid for oid in owned if _name(g, oid) in names and g.obj(oid).tapped is not False]

    def tried(game: Game) -> list[Action]:
        enough.HAS_ENOUGH.set(game, player, True)
        for oid in tapped:
            game.update(oid, tapped=False)
        found, sources = sifted(game, player, actions), Sources(game, player)
        is_wanted = any(each.subject in tapped for each in found)
        if is_wanted or not all(_yields(game, oid, sources.is_unseen) for oid in tapped):
            raise RunsShort
        return found

    if not (lists := list(lookahead.lines(g, tried))):
        raise RunsShort
    return set[Action]().union(*lists)
