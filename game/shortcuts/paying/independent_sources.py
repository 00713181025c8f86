"""Which sources of mana cannot affect one another, for `payment_plans`.

Using a source changes nothing for another if it takes only what is its own, and what it writes does not reach anything
that decides which mana abilities there are, whether they can be used, or what they yield. Then the two can be used in
either order, with the same result. That is not claimed where an effect may add to the cost of a mana ability, or where
one that replaces what a source causes does more than rewrite the event, or applies only in some orders.
"""

from __future__ import annotations

from functools import cache, lru_cache
from typing import TYPE_CHECKING

from apnap.game.core import aside
from apnap.game.costs import entanglement
from apnap.game.costs.mana_abilities import SACRIFICE_THIS, Source, among, is_used_up
from apnap.game.events.replacing import is_pure
from apnap.game.layers.system import modifiers
from apnap.game.query import ability_kinds
from apnap.game.shortcuts.paying.nearby import nearby
from apnap.game.shortcuts.paying.reach import reach, standing
from apnap.model import footprints
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.facets import NOTHING, Facet, of_event
from apnap.model.node import Node, children, descendants
from apnap.model.objects import Oid, index

if TYPE_CHECKING:
    from apnap.game.game import Game


TAPPING = Facet.TAPPED | Facet.MANA | Facet.ACTIONS  # what any mana ability may write
# What the effect of an independent source may write, and what it may ask if no source at all is to change its yield.
HARMLESS = Facet.MANA | Facet.CHOICE | Facet.CHOSEN | of_event(EventKind.DAMAGE)
_LASTING = Facet.SOURCE | Facet.OBJECTS | Facet.TYPES | Facet.CHOSEN | Facet.PLAYERS | Facet.TURN


def _is_idle(change: t.Change) -> bool:
    if isinstance(change, t.Grant) and isinstance(keyword := change.ability, t.Keyword):
        return keyword.name != "haste" and not index((keyword,)).activated and not modifiers((keyword,))
    return change.own_writes() is Facet.SIZE


def _changes_a_price(node: Node) -> bool:
    """Whether it may change what some mana ability costs."""
    if not isinstance(node, t.CostChange | t.Surcharge | t.Discount | t.MinimumCost):
        return False
    when = node.when
    return when.kind == EventKind.ACTIVATE and "mana" not in when.without and "loyalty" not in when.tags


@lru_cache(maxsize=256)
def _may_cost_more(nodes: frozenset[Node]) -> bool:
    return any(_changes_a_price(node) and not isinstance(node, t.Discount) for node in nodes)


@lru_cache(maxsize=256)
def may_change_prices(nodes: frozenset[Node]) -> bool:
    return any(map(_changes_a_price, nodes))


def may_be_caused(when: t.When, written: Facet) -> bool:
    """By a source that writes this. What replaces its mana is a matter of yields."""
    if when.kind == EventKind.MOVE:
        dies = when.origin in (None, Zone.BATTLEFIELD) and when.destination in (None, Zone.GRAVEYARD)
        return dies and Facet.ZONES in written
    if when.kind in (EventKind.TAP, EventKind.DAMAGE, EventKind.LOSE_LIFE, EventKind.GAIN_LIFE):
        return of_event(when.kind) in written | Facet.CHOICE and "combat" not in when.tags
    return False


def _tells_the_order(node: Node, written: Facet, changing: Facet) -> bool:
    if isinstance(node, t.StateTriggered):
        return bool(footprints.reads(node.state) & changing)
    if not isinstance(node, t.Triggered):
        return False
    own = [
        each for each in node.when if each.kind in (EventKind.MANA, EventKind.ACTIVATE) or may_be_caused(each, written)
    ]
    asked = [*(part for when in own for part in children(when)), *filter(None, (node.condition, node.provided))]
    is_counted = own and node.when[0].kind != EventKind.MOVE and (node.per_turn or node.ordinal)
    return bool(is_counted or (own and footprints.union(map(footprints.reads, asked)) & changing))


@lru_cache(maxsize=1024)
def is_meddled_with(nodes: frozenset[Node], written: Facet) -> bool:
    """Whether replacing the events of a source that writes this can do more, or turn on what has been used; or
    whether triggering on them can."""
    if any(_tells_the_order(node, written, reach(nodes, TAPPING) & ~Facet.ACTIONS) for node in nodes):
        return True
    met = {node for node in nodes if isinstance(node, t.Replace) and may_be_caused(node.when, written)}
    felt = footprints.union(each.feels for each in standing(nodes) if each.effect in met)
    return not all(map(is_pure, met)) or bool(felt & reach(nodes, written))


@cache
def bears_on_abilities(effect: t.Continuous) -> bool:
    if isinstance(effect, t.Modify):
        return not all(map(_is_idle, effect.changes))
    return Facet.ACTIVATING in effect.own_writes() or _changes_a_price(effect)


@cache
def asked_by(tree: Node) -> Facet:
    """What is read to say how much mana, or what else, and to whom. What a permanent could produce is left out: that
    is read off other abilities, and so turns only on what those ask."""
    parts = [node for node in descendants(tree, (t.ManaRider, t.Ability)) if _asks(node)]
    return footprints.union(node.own_reads() for node in parts)


def _asks(node: Node) -> bool:
    if isinstance(node, t.Effect):
        return Facet.MANA in node.own_writes()
    return not isinstance(node, t.Cost | t.Ability | t.ManaRider | t.When | t.CouldProduce | t.Produces)


@lru_cache(maxsize=256)
def _read_for_readiness(nodes: frozenset[Node]) -> Facet:
    found = footprints.union(each.feels for each in standing(nodes) if bears_on_abilities(each.effect))
    for ability in entanglement.mana_abilities_among(nodes):
        if isinstance(ability, t.Activated):
            found |= footprints.reads(ability.only_if) if ability.only_if else NOTHING
            found |= Facet.TAPPED if t.UntapSymbol() in ability.costs else NOTHING
    return found


@lru_cache(maxsize=256)
def read_for_yields(nodes: frozenset[Node]) -> Facet:
    """What the mana that any ability makes can turn on. What was chosen for a source, only that source changes."""
    makers = [n for n in nodes if isinstance(n, t.Activated | t.Triggered) and ability_kinds.adds_mana(n.effect)]
    changers = [each for each in standing(nodes) if isinstance(each.effect, t.Replace) and _is_of_mana(each.effect)]
    queries = [node for each in makers for node in descendants(each, (t.ManaRider, t.Ability)) if _is_a_query(node)]
    return footprints.union([*map(asked_by, queries), *(each.feels for each in changers)]) & ~Facet.CHOSEN


def _is_a_query(node: Node) -> bool:
    return isinstance(node, t.Condition | t.Quantity | t.ManaTypes | t.When)


def _is_of_mana(effect: t.Replace) -> bool:
    return effect.when.kind == EventKind.MANA


@lru_cache(maxsize=1024)
def unsettles(nodes: frozenset[Node], written: Facet) -> bool:
    """Whether writing this could make a mana ability come or go, or become usable."""
    return bool(reach(nodes, written) & _read_for_readiness(nodes))


@cache
def written_by(ability: t.Activated) -> Facet:
    return TAPPING | entanglement.side_effects_of(ability)


@cache
def is_single_use(ability: t.Activated) -> bool:
    """Whether it can be used only once, and takes nothing that another source could need."""
    own = all(cost in (t.TapSymbol(), SACRIFICE_THIS) or isinstance(cost, t.PayLife) for cost in ability.costs)
    return own and is_used_up(ability)


@cache
def _is_fixed(ability: t.Activated) -> bool:
    """Whether, besides, what it yields is written on it."""
    written = asked_by(ability.effect) in _LASTING and footprints.writes(ability.effect) in HARMLESS
    written = written and not any(isinstance(node, t.CouldProduce | t.Produces) for node in descendants(ability))
    return written and is_single_use(ability) and ability.only_if is None


def mana_is_watched(g: Game) -> bool:
    watched = nearby(g).watched
    return (
        (t.Replace, EventKind.MANA) in watched
        or (t.Triggered, EventKind.MANA) in watched
        or (t.Triggered, EventKind.ACTIVATE) in watched
    )


@cache
def life_at_stake(ability: t.Activated) -> int | None:
    """The most that using it once can take from a life total, if its text says."""
    nodes = [node for node in descendants(ability, (t.ManaRider, t.Ability)) if Facet.LIFE in node.own_writes()]
    amounts = [getattr(node, "amount", None) for node in nodes if not isinstance(node, t.ManaRider)]
    plain = [each for each in amounts if isinstance(each, int)]
    return sum(plain) if len(plain) == len(amounts) else None


def _life_is_tight(g: Game, source: Source) -> bool:
    """Whether a cost in life might be payable before or after this source is used, and not both (119.4)."""
    if Facet.LIFE not in written_by(source.ability):
        return False
    player = g.controller(source.oid)
    sources = (oid for oid in aside.present(g) if g.controls(player, oid))  # any that could be used is there by now
    own = [each for oid in sources for each in among(g.chars(oid).abilities) if is_single_use(each)]
    pays = any(Facet.LIFE in footprints.writes(cost) for each in own for cost in each.costs)
    if not pays or not any(Facet.LIFE in footprints.writes(each.effect) for each in own):
        return False
    stakes, life = list(map(life_at_stake, own)), g.life(player)
    is_replaced = any((t.Replace, kind) in nearby(g).watched for kind in (EventKind.DAMAGE, EventKind.LOSE_LIFE))
    return is_replaced or None in stakes or not isinstance(life, int) or life < sum(filter(None, stakes))


def commutes(g: Game, source: Source) -> bool:
    """Whether using it changes nothing for the other sources of which that is true."""
    nodes, written = nearby(g).nodes, written_by(source.ability)
    if not _is_fixed(source.ability) or unsettles(nodes, written):
        return False
    if _may_cost_more(nodes) or is_meddled_with(nodes, written) or _life_is_tight(g, source):
        return False
    if SACRIFICE_THIS not in source.ability.costs:
        return True
    known = index(aside.but_for_keywords(g, source.oid))
    taps_too = t.TapSymbol() in source.ability.costs or len(among(g.chars(source.oid).abilities)) == 1
    return taps_too and not known.static and not known.triggered and not mana_is_watched(g)


def are_independent(g: Game, ready: dict[Oid, list[t.Activated]]) -> bool:
    sources = [Source(oid, ability) for oid, abilities in ready.items() for ability in abilities]
    if all(commutes(g, source) for source in sources) and not mana_is_watched(g):
        return True
    if any(_life_is_tight(g, source) for source in sources):
        return False
    return _only_tap_apart(nearby(g).nodes, frozenset([source.ability for source in sources]))


@lru_cache(maxsize=1024)
def _only_tap_apart(nodes: frozenset[Node], abilities: frozenset[t.Activated]) -> bool:
    """For sources whose yields are not written on them, or are watched."""
    if not all(is_single_use(ability) and SACRIFICE_THIS not in ability.costs for ability in abilities):
        return False
    if footprints.union(footprints.writes(ability.effect) for ability in abilities) not in HARMLESS:
        return False
    triggered = [each for each in entanglement.mana_abilities_among(nodes) if isinstance(each, t.Triggered)]
    written = footprints.union([TAPPING, *map(written_by, abilities), *map(entanglement.side_effects_of, triggered)])
    if _may_cost_more(nodes) or is_meddled_with(nodes, written):
        return False
    asked = footprints.union(asked_by(ability.effect) for ability in abilities) | read_for_yields(nodes)
    return not unsettles(nodes, written) and not reach(nodes, written) & asked & ~Facet.CHOSEN
