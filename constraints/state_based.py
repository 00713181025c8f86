"""What state-based actions leave alone (704.5). Each action is taken when its constraint is false."""

from __future__ import annotations

from apnap.constraints.registry import rule
from apnap.model.objects import Oid, Player
from apnap.model.terms import Num, Truth, gt, le, lt, not_, or_
from apnap.model.view import View


@rule("704.5a", "A player stays in the game only with life above 0.")
def has_life(view: View, player: Player) -> Truth:
    return gt(view.life(player), 0)


@rule("704.5b", "A player stays in the game only if every draw found a card.")
def found_every_draw(view: View, player: Player, drew_from_nothing: bool) -> Truth:
    return not_(view.truth("drew_from_empty_library", drew_from_nothing, player))


@rule("704.5c", "A player stays in the game only with fewer than ten poison counters.")
def survives_poison(view: View, player: Player) -> Truth:
    return lt(view.counters(player, "poison"), 10)


@rule("704.6c", "A player stays in the game only with under 21 combat damage from each commander.", cited=("903.10a",))
def survives_commander(view: View, player: Player, commander: str, damage: Num) -> Truth:
    return lt(view.number(f"damage_from {commander}", damage, player), 21)


@rule("704.5f", "A creature stays only with toughness above 0.")
def has_toughness(view: View, creature: Oid) -> Truth:
    return gt(view.toughness(creature), 0)


@rule("704.5g", "A creature is destroyed once the damage marked on it reaches its toughness.")
def survives_damage(view: View, creature: Oid) -> Truth:
    return or_(le(view.damage(creature), 0), lt(view.damage(creature), view.toughness(creature)))


@rule("704.5h", "A creature is destroyed by any damage from a source with deathtouch.", restated=("702.2b",))
def escaped_deathtouch(view: View, creature: Oid, touched: bool) -> Truth:
    return not_(view.truth("hit_by_deathtouch", touched, creature))


@rule("704.5i", "A planeswalker stays only while it has loyalty.")
def has_loyalty(view: View, planeswalker: Oid) -> Truth:
    return gt(view.counters(planeswalker, "loyalty"), 0)


@rule("704.5j", "A player keeps only one legendary permanent of each name.")
def legend_is_alone(view: View, legend: Oid, namesakes: int) -> Truth:
    return le(view.number("legends_named_like", namesakes, legend), 1)


@rule("704.5q", "A permanent does not keep both +1/+1 and -1/-1 counters.")
def counters_agree(view: View, permanent: Oid) -> Truth:
    return or_(le(view.counters(permanent, "+1/+1"), 0), le(view.counters(permanent, "-1/-1"), 0))


@rule("702.12b", "A permanent with indestructible is never destroyed.")
def can_be_destroyed(view: View, permanent: Oid) -> Truth:
    return not_(view.has(permanent, "indestructible"))
