"""Which attacks, blocks and assignments of combat damage are legal (508.1, 509.1, 510.1)."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeAlias

from apnap.constraints.prohibitions import nothing_forbids
from apnap.constraints.registry import Rule, rule
from apnap.constraints.targeting import shielded
from apnap.model.enums import Zone
from apnap.model.events import Event
from apnap.model.objects import Entity, Oid, Player
from apnap.model.terms import Num, Truth, all_of, and_, any_of, ge, gt, implies, ite, le, not_, or_, total
from apnap.model.tree import Filter
from apnap.model.view import View

Pair: TypeAlias = "tuple[Oid, Entity]"  # a creature, and what it attacks or blocks
Pairs: TypeAlias = "frozenset[Pair]"
Declared: TypeAlias = "Mapping[Pair, Truth]"  # whether each pair is declared; one that is missing is not


def _is_ready(view: View, creature: Oid, player: Player) -> Truth:
    return and_(
        view.in_zone(creature, Zone.BATTLEFIELD),
        view.is_a(creature, "creature"),
        not_(view.is_a(creature, "battle")),
        view.controls(player, creature),
        not_(view.tapped(creature)),
    )


# One attacker


@rule("508.1a", "Attackers are untapped creatures that the active player controls.", cited=("506.3",))
def ready_to_attack(view: View, creature: Oid, active: Player) -> Truth:
    return _is_ready(view, creature, active)


@rule(
    "508.1b",
    "A creature attacks an opponent, an opponent's planeswalker, or a battle that an opponent protects.",
    cited=("506.2", "506.3", "802.3", "310.9b"),
)
def can_be_attacked(view: View, whom: Entity, active: Player) -> Truth:
    if isinstance(whom, str):
        return and_(whom != active, view.in_game(whom))
    as_a_planeswalker = and_(view.is_a(whom, "planeswalker"), not_(view.controls(active, whom)))
    as_a_battle = and_(view.is_a(whom, "battle"), not_(view.protects(active, whom)))
    return and_(view.in_zone(whom, Zone.BATTLEFIELD), or_(as_a_planeswalker, as_a_battle))


@rule("702.3b", "Defender keeps a creature from attacking.", cited=("508.1c",))
def lacks_defender(view: View, creature: Oid, excuses: tuple[tuple[Filter, object], ...]) -> Truth:
    """`excuses` say which creatures may attack as though they lacked it, each with its reader."""
    excused = any_of(view.fits(creature, wanted, reader) for wanted, reader in excuses)
    return or_(not_(view.has(creature, "defender")), excused)


@rule("508.1c", "No attack is declared that an effect rules out.")
def attack_not_forbidden(view: View, attack: Event) -> Truth:
    return nothing_forbids(view, attack)


# One blocker


@rule("509.1a", "Blockers are untapped creatures, and block what attacks their side.", cited=("506.3", "802.4a"))
def ready_to_block(view: View, creature: Oid, defender: Player | None) -> Truth:
    """`defender` is the defending player of the creature to be blocked, or None if it is not attacking."""
    return defender is not None and _is_ready(view, creature, defender)


@rule("702.9b", "It takes flying or reach to block a creature with flying.", cited=("509.1b", "702.17b"))
def reaches_flier(view: View, blocker: Oid, attacker: Oid) -> Truth:
    return or_(not_(view.has(attacker, "flying")), view.has(blocker, "flying"), view.has(blocker, "reach"))


@rule("702.14c", "Landwalk stops all blocks while the defending player has such a land.", cited=("509.1b",))
def no_land_to_walk(
    view: View, attacker: Oid, defenders_permanents: tuple[Oid, ...], ignored: tuple[Filter, ...]
) -> Truth:
    return not_(
        any_of(
            and_(view.is_a(land, "land"), quality is None or view.fits(land, quality, attacker))
            for quality in view.qualities(attacker, "landwalk")
            if quality not in ignored
            for land in defenders_permanents
        )
    )


@rule("702.16f", "Protection stops blocks by creatures with the stated quality.", cited=("509.1b",))
def blocks_past_protection(view: View, blocker: Oid, attacker: Oid) -> Truth:
    return not_(shielded(view, attacker, "protection", blocker))


@rule("509.1b", "No block is declared that an effect rules out.")
def block_not_forbidden(view: View, events: tuple[Event, ...]) -> Truth:
    return all_of(nothing_forbids(view, event) for event in events)


# A whole declaration


class Quota(NamedTuple):
    """A restriction on a declaration as a whole. Each member counts once if any of its pairs is declared. The count
    is never above `most` and, once any pair of `demanded_by` is declared, not below `least`."""

    rule: Rule[[Quota, Declared]]
    members: tuple[Pairs, ...]
    most: int | None = None
    least: int = 0
    demanded_by: Pairs = frozenset()


def _any_declared(pairs: Pairs, declared: Declared) -> Truth:
    return any_of(declared.get(pair, False) for pair in pairs)


def tally(members: Iterable[Pairs], declared: Declared) -> Num:
    """How many of the sets have a pair that is declared. A requirement is such a set: any one pair obeys it."""
    return total(ite(_any_declared(pairs, declared), 1, 0) for pairs in members)


def is_kept(quota: Quota, declared: Declared, count: Num) -> Truth:
    enough = implies(_any_declared(quota.demanded_by, declared), ge(count, quota.least))
    return and_(enough, quota.most is None or le(count, quota.most))


def _keeps(view: View, quota: Quota, declared: Declared) -> Truth:
    return is_kept(quota, declared, view.number("declared", tally(quota.members, declared)))


@rule("508.1b", "Each attacker attacks one player or planeswalker.")
def attacks_once(view: View, quota: Quota, declared: Declared) -> Truth:
    return _keeps(view, quota, declared)


@rule("508.1c", "The attackers together keep every restriction on how many attack.", cited=("802.3a",))
def attackers_in_number(view: View, quota: Quota, declared: Declared) -> Truth:
    return _keeps(view, quota, declared)


@rule("509.1a", "Each blocker blocks one attacker, unless an effect allows it more.")
def blocks_once(view: View, quota: Quota, declared: Declared) -> Truth:
    return _keeps(view, quota, declared)


@rule("509.1b", "A player's blockers together keep every restriction on how many block.", cited=("802.4b",))
def blockers_in_number(view: View, quota: Quota, declared: Declared) -> Truth:
    return _keeps(view, quota, declared)


@rule("702.111b", "A lone creature does not block a creature with menace.", cited=("509.1b",))
def outnumbers_menace(view: View, quota: Quota, declared: Declared) -> Truth:
    return _keeps(view, quota, declared)


@rule("508.1d", "The attack obeys as many requirements as any that keeps the restrictions and adds no cost.")
def attacks_as_required(view: View, obeyed: Num, possible: Num) -> Truth:
    return ge(view.number("requirements_obeyed", obeyed), view.number("requirements_possible", possible))


@rule("509.1c", "The block obeys as many requirements as any that keeps the restrictions and adds no cost.")
def blocks_as_required(view: View, obeyed: Num, possible: Num) -> Truth:
    return ge(view.number("requirements_obeyed", obeyed), view.number("requirements_possible", possible))


# Combat damage


class Share(NamedTuple):
    """Combat damage that one creature assigns to one recipient."""

    source: Oid
    recipient: Entity
    amount: Num


def _is_lethal(view: View, blocker: Oid, shares: tuple[Share, ...]) -> Truth:
    own = [(s.source, view.number("assigns", s.amount, s.source, blocker)) for s in shares if s.recipient == blocker]
    deadly = any_of(and_(view.has(source, "deathtouch"), gt(amount, 0)) for source, amount in own)
    return or_(deadly, ge(view.damage(blocker) + total(amount for _, amount in own), view.toughness(blocker)))


@rule("702.19b", "Damage tramples over only once each blocker is assigned lethal damage.", cited=("702.2c", "510.1e"))
def lethal_before_trample(view: View, over: Share, blockers: tuple[Oid, ...], shares: tuple[Share, ...]) -> Truth:
    """`shares` are all that is assigned in this step, by any creature."""
    tramples = gt(view.number("assigns", over.amount, over.source, over.recipient), 0)
    return implies(tramples, all_of(_is_lethal(view, blocker, shares) for blocker in blockers))


@rule("702.19c", "Damage tramples over a planeswalker only once it is assigned as much as its loyalty.")
def loyalty_before_trample(view: View, over: Share, planeswalker: Oid, shares: tuple[Share, ...]) -> Truth:
    tramples = gt(view.number("assigns", over.amount, over.source, over.recipient), 0)
    own = (view.number("assigns", s.amount, s.source, planeswalker) for s in shares if s.recipient == planeswalker)
    return implies(tramples, ge(total(own), view.counters(planeswalker, "loyalty")))
