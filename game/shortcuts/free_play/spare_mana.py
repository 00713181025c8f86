"""Of the mana abilities that a free player could activate during a payment, only some are tried beyond those needed.

One is left out if it can as well be activated just before, with priority: it is plain (see `idle_sources`), or what it
does besides is noticed by nothing, bears on nothing that is announced, and cannot make its player lose. Where the
player had no priority, it is left out only if it is idle, and so can as well wait.

An idle ability may not have been offered just before. But if none of its mana is spent now, it can wait. Otherwise the
payment is one with nothing to spare for the bill together with the mana that is then left, so the player says first
what is to be left. That comes from the pool, or from a source that gives several mana. A type need not be left if no
cost names it, or if every idle source could make just that: then to spend it, and leave a source untapped, gives no
less. Where a card asks which mana was spent, every set of idle abilities is tried.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import compress, product
from operator import add
from typing import TYPE_CHECKING

from apnap.constraints.costs import covers
from apnap.game.costs import at_will, bills, enough, mana_abilities, mana_pools
from apnap.game.costs.mana_abilities import Activation, Move, Purse, Source, is_plain
from apnap.game.costs.mana_pools import Holdings
from apnap.game.query import receipts
from apnap.game.shortcuts.free_play.idle_sources import Sources
from apnap.game.shortcuts.paying import independent_sources
from apnap.game.shortcuts.paying.nearby import nearby
from apnap.game.shortcuts.paying.reach import standing
from apnap.game.shortcuts.paying.written_mana import present_yields
from apnap.game.turn.legal_actions import Action
from apnap.model import footprints
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.errors import DeadEnd, Illegal, Undecided
from apnap.model.facets import Facet
from apnap.model.mana import MANA_TYPES
from apnap.model.node import Node, descendants, find
from apnap.model.objects import Oid, Player, index
from apnap.model.terms import ge, same

if TYPE_CHECKING:
    from apnap.game.game import Game

Mana = tuple[int, ...]
Gathering = Callable[["Game", Player, bills.Bill, Purse, set[Source]], list[Activation] | None]
_NOTHING: Mana = (0,) * len(MANA_TYPES)


@lru_cache(maxsize=256)
def named_types(nodes: frozenset[Node]) -> str:
    costs = [node.symbols for node in nodes if isinstance(node, t.ManaCost)]
    costs += [node.cost for node in nodes if isinstance(node, t.Face) and isinstance(node.cost, tuple)]
    named = {half for cost in costs for symbol in cost for half in symbol.split("/")}
    has_terms = any(isinstance(node, t.XPaidWith | t.OnlyManaOf | t.OnlyManaFrom) for node in nodes)
    return "".join(kind for kind in MANA_TYPES if kind in named or has_terms)


@cache
def _reads_as_announced(ability: t.Ability) -> bool:
    """Whether its timing, its targets or its costs may turn on how much of something there is."""
    effect = ability.effect if isinstance(ability, t.SpellEffect | t.Activated) else None
    if isinstance(ability, t.Triggered | t.Keyword) or (
        isinstance(ability, t.Static) and Zone.STACK not in ability.zones
    ):
        return False
    parts = [*find(ability, t.Target), *find(ability, t.Divided), *find(ability, t.PricedMode)]
    read = [node for part in parts for node in descendants(part)]
    read += [node for node in descendants(ability, t.Effect) if node is not effect]
    return any(isinstance(node, t.Condition | t.Quantity | t.Chosen) and node is not t.X() for node in read)


@lru_cache(maxsize=1024)
def _is_unnoticed(nodes: frozenset[Node], written: Facet) -> bool:
    for node in nodes:
        if isinstance(node, t.Triggered | t.Replace):
            whens = node.when if isinstance(node.when, tuple) else (node.when,)
            if any(independent_sources.may_be_caused(when, written) for when in whens):
                return False
        elif isinstance(node, t.StateTriggered) and footprints.reads(node.state) & written:
            return False
    felt = [each.feels for each in standing(nodes) if not isinstance(each.effect, t.Replace)]
    return not footprints.union(felt) & written & ~(Facet.MANA | Facet.ACTIONS)


def _could_come_first(g: Game, player: Player, source: Source, action_of: tuple[t.Ability, ...]) -> bool:
    """For a source that hurts its controller or is sacrificed."""
    written = independent_sources.written_by(source.ability)
    if source.oid in g.pinned or independent_sources.mana_is_watched(g) or not independent_sources.commutes(g, source):
        return False
    if Facet.LIFE in written:
        stakes = [
            independent_sources.life_at_stake(ability)
            for oid in g.permanents(player)
            for ability in mana_abilities.among(g.chars(oid).abilities)
        ]
        if None in stakes or not isinstance(life := g.life(player), int) or life <= sum(filter(None, stakes)):
            return False
    return not any(map(_reads_as_announced, action_of)) and _is_unnoticed(nearby(g).nodes, written)


def _has_priority(g: Game, player: Player, purse: Purse) -> bool:
    """Just before this payment, and not just before one that it is a part of."""
    return g.state.priority == player and len(purse.busy) < 2


def _waiting(g: Game, player: Player, purse: Purse) -> tuple[set[Source], set[Source]]:
    """Of the abilities that are ready: those that need not be tried for their own sake, and those that can wait."""
    ready = [Source(oid, it) for oid, own in mana_abilities.usable(g, player, purse, []).items() for it in own]
    sources = Sources(g, player, [Action("activate", *each) for each in ready])
    unseen = {each for each in ready if sources.is_unseen(*each)}
    if not _has_priority(g, player, purse):
        is_a_spell = purse.action is not None and not purse.busy  # which hides what is resolving
        idle = {
            each for each in unseen if not (is_a_spell or sources.may_be_spent(*each)) and sources.is_passed_by(*each)
        }
        return idle, idle
    subject = purse.action and purse.action.subject
    text = index(g.chars(subject).abilities).unfolded if isinstance(subject, Oid) else None
    first = {
        it for it in ready if sources.is_plain(*it) or (text is not None and _could_come_first(g, player, it, text))
    }
    return first, unseen


def _parts(most: Iterable[int]) -> Iterator[Mana]:
    return product(*(range(count + 1) for count in most))


def _yields(g: Game, idle: set[Source]) -> dict[Oid, set[str]]:
    yields: dict[Oid, set[str]] = {}
    for oid, ability in idle:
        yields.setdefault(oid, set()).update(present_yields(g, oid, ability.effect) or ())
    return yields


def _types_are_told(g: Game, player: Player, sources: Iterable[Oid]) -> bool:
    has_lots = bool(mana_pools.held(g, player).lots)
    return has_lots or receipts.reads_mana(g) or any(mana_pools.origins_of(g, oid) for oid in sources)


def _of_no_use(g: Game, player: Player, bill: bills.Bill, purse: Purse, idle: set[Source], kept: Mana) -> list[Oid]:
    """The sources that could make some of what is to be left, and nothing that the bill asks for besides."""
    yields, ready = _yields(g, idle), mana_abilities.usable(g, player, purse, [])
    prices = [cost for own in ready.values() for each in own for cost in each.costs if isinstance(cost, t.ManaCost)]
    if _types_are_told(g, player, yields) or not all(symbol.isdigit() for each in prices for symbol in each.symbols):
        return []
    left = set(compress(MANA_TYPES, kept))
    asked = {kind for kind, count in zip(MANA_TYPES, bill.typed, strict=True) if g.positive(count)} - left
    return [
        oid
        for oid, made in yields.items()
        if made & left and not made & asked and all(len(mana) == 1 for mana in made)
        if all((oid, each) in idle and len(each.costs) == 1 for each in ready.get(oid, ()))
    ]


def _to_leave(g: Game, player: Player, bill: bills.Bill, purse: Purse, idle: set[Source]) -> list[Mana | None]:
    """None stands for amounts that are too many to list."""
    yields, held, named = _yields(g, idle), mana_pools.held(g, player), named_types(g.vocabulary.nodes)
    is_told = _types_are_told(g, player, yields)

    def is_wanted(kind: str, giver: Oid | None = None) -> bool:
        return any(is_told or (kind in named and kind not in made) for oid, made in yields.items() if oid != giver)

    funds = mana_pools.funds(g, held, purse.action)
    pool = [count if is_wanted(kind) else 0 for kind, count in zip(MANA_TYPES, funds, strict=False)]
    rests = [
        {
            part
            for mana in made
            for part in _parts(mana.count(it) * is_wanted(it, oid) for it in MANA_TYPES)
            if sum(part) < len(mana)
        }
        for oid, made in yields.items()
        if any(len(mana) > 1 for mana in made)
    ]
    if all(same(count, 0) for count in pool) and all(len(each) == 1 for each in rests):
        return [_NOTHING]
    if not is_plain(bill.size, *funds):
        return [_NOTHING, None]
    found = set(_parts(map(g.concrete, pool)))
    for parts in rests:
        found = {tuple(map(add, one, other)) for one in found for other in parts}
    # What the pool alone can spare is left by one of the ways to spend it.
    return [kept for kept in sorted(found) if not any(kept) or not covers(funds, bill.plus(bills.Bill(typed=kept)))]


def _is_still_there(g: Game, player: Player, activation: Activation) -> bool:
    left, made = mana_pools.held(g, player), mana_pools.less(activation.after, activation.before)
    is_plain_mana = not (left.lots or activation.after.lots) and is_plain(*left.pool, *made.pool)
    return is_plain_mana and all(ge(has, count) for has, count in zip(left.pool, made.pool, strict=True))


def pay(
    g: Game, player: Player, bill: bills.Bill, purse: Purse, in_one_way: Gathering
) -> tuple[Holdings, list[Activation]]:
    """`in_one_way` may find the rest of the mana, given the abilities that can wait: see `ample_mana`."""
    first, idle = g.explorer.recall(lambda: _waiting(g, player, purse))
    is_told = receipts.tells_mana_apart(g, purse.action)

    def offered(moves: list[Move]) -> list[Move]:
        return [move for move in moves if move.source not in first or (is_told and move.source in idle)]

    done = at_will.activate(g, player, purse, offered, lambda: True)
    idle = {each for each in idle if each.oid not in mana_abilities.sources_of(done) or is_told}
    if (rest := in_one_way(g, player, bill, purse, idle)) is not None:
        return bills.spend(g, player, bill, purse.action), done + rest
    is_settled = is_told or not idle or enough.HAS_ENOUGH.of(g.side(player)) or same(bill.size, 0)
    options = [_NOTHING] if is_settled else g.explorer.recall(lambda: _to_leave(g, player, bill, purse, idle))
    label = lambda kept: "some other amount" if kept is None else mana_pools.spelt(kept)  # noqa: E731
    if (kept := g.choose(player, "what mana to leave over", "601.2h", options, label)) is None:
        raise Undecided("there are too many ways to leave mana over in a payment")
    if any(kept):
        purse = purse._replace(untouchable=(*purse.untouchable, *_of_no_use(g, player, bill, purse, idle, kept)))
    try:
        done += mana_abilities.gather(g, player, bill.plus(bills.Bill(typed=kept)) if any(kept) else bill, purse)
    except Illegal as error:
        raise DeadEnd if any(kept) else error from None
    spent = bills.spend(g, player, bill, purse.action)
    if any(kept) and not all(ge(has, count) for has, count in zip(g.side(player).pool, kept, strict=True)):
        raise DeadEnd
    tapped = (each for each in done if (each.action.subject, each.ability) in idle)
    if (any(kept) or is_told) and any(_is_still_there(g, player, each) for each in tapped):
        raise DeadEnd
    return spent, done
