"""What state-based actions leave alone (704.5). Each action is taken when its constraint is false."""

from __future__ import annotations

from apnap.constraints.registry import rule
from apnap.model.enums import Zone
from apnap.model.objects import Entity, Oid, Player
from apnap.model.terms import Num, Truth, all_of, and_, any_of, gt, implies, le, lt, not_, or_
from apnap.model.tree import Ability
from apnap.model.view import View


@rule("704.5a", "A player stays in the game only with life above 0.")
def has_life(view: View, player: Player) -> Truth:
    return gt(view.life(player), 0)


@rule("704.5b", "A player stays in the game only if every draw found a card.")
def found_every_draw(view: View, player: Player) -> Truth:
    return not_(view.drew_from_nothing(player))


@rule("704.5c", "A player stays in the game only with fewer than ten poison counters.")
def survives_poison(view: View, player: Player) -> Truth:
    return lt(view.counters(player, "poison"), 10)


@rule("704.6c", "A player stays in the game only with under 21 combat damage from each commander.", cited=("903.10a",))
def survives_commander(view: View, player: Player, commander: str, damage: Num) -> Truth:
    return lt(view.number(f"damage_from {commander}", damage, player), 21)


@rule(
    "704.5d", "A token, or a copy of a spell or card, lasts only on the battlefield or the stack.", restated=("704.5e",)
)
def is_in_its_place(view: View, oid: Oid) -> Truth:
    return or_(not_(view.is_token(oid)), view.in_zone(oid, Zone.BATTLEFIELD), view.in_zone(oid, Zone.STACK))


@rule("704.5f", "A creature stays only with toughness above 0.")
def has_toughness(view: View, creature: Oid) -> Truth:
    return gt(view.toughness(creature), 0)


@rule("704.5g", "A creature is destroyed once the damage marked on it reaches its toughness.")
def survives_damage(view: View, creature: Oid) -> Truth:
    return or_(le(view.damage(creature), 0), lt(view.damage(creature), view.toughness(creature)))


@rule("704.5h", "A creature is destroyed by any damage from a source with deathtouch.", restated=("702.2b",))
def escaped_deathtouch(view: View, creature: Oid) -> Truth:
    return not_(view.deathtouched(creature))


@rule("704.5i", "A planeswalker stays only while it has loyalty.")
def has_loyalty(view: View, planeswalker: Oid) -> Truth:
    return gt(view.counters(planeswalker, "loyalty"), 0)


@rule("704.5j", "A player keeps only one legendary permanent of each name.")
def legend_is_alone(view: View, legend: Oid, player: Player, others: tuple[Oid, ...]) -> Truth:
    return not_(any_of(and_(view.share_a_name(legend, other), view.controls(player, other)) for other in others))


@rule("704.5k", "Of several world permanents only the newest stays, and none if there is a tie.")
def is_the_newest_world(view: View, world: Oid, others: tuple[Oid, ...]) -> Truth:
    is_newest = all_of(lt(view.timestamp(other), view.timestamp(world)) for other in others)
    return not others or and_(is_newest, not_(view.entered_with_a_world(world)))


@rule("704.5z", "Of one player's Roles on one permanent only the newest stays.")
def is_the_newest_role(view: View, role: Oid, player: Player, host: Entity | None, others: tuple[Oid, ...]) -> Truth:
    return all_of(
        implies(
            and_(view.controls(player, other), view.attached_to(other, host)),
            lt(view.timestamp(other), view.timestamp(role)),
        )
        for other in others
    )


@rule("704.5s", "A Saga stays only before its final chapter, or while a chapter is still to resolve.")
def saga_goes_on(view: View, saga: Oid, final: int, chapters: tuple[Ability, ...]) -> Truth:
    return or_(lt(view.counters(saga, "lore"), final), any_of(view.is_pending(saga, each) for each in chapters))


@rule(
    "704.5t",
    "A dungeon whose last room is reached stays only while a room ability is still to resolve.",
    restated=("309.6",),
)
def dungeon_goes_on(view: View, dungeon: Oid) -> Truth:
    return view.has_triggered(dungeon)


@rule(
    "704.5v",
    "A battle stays only while it has defense, or is a Siege with an ability still to resolve.",
    restated=("704.5w", "310.7", "310.8"),
)
def has_defense(view: View, battle: Oid) -> Truth:
    return or_(gt(view.counters(battle, "defense"), 0), and_(view.is_a(battle, "siege"), view.has_triggered(battle)))


@rule(
    "310.11",
    "A Siege is protected by an opponent of its controller, and any other battle by its controller.",
    restated=("704.5y",),
    cited=("310.12a",),
)
def may_protect(view: View, battle: Oid, protector: Player) -> Truth:
    is_a_siege, controls_it = view.is_a(battle, "siege"), view.controls(protector, battle)
    return or_(and_(is_a_siege, not_(controls_it)), and_(not_(is_a_siege), controls_it))


@rule("704.5q", "A permanent does not keep both +1/+1 and -1/-1 counters.")
def counters_agree(view: View, permanent: Oid) -> Truth:
    return or_(le(view.counters(permanent, "+1/+1"), 0), le(view.counters(permanent, "-1/-1"), 0))


@rule("702.12b", "A permanent with indestructible is never destroyed.")
def can_be_destroyed(view: View, permanent: Oid) -> Truth:
    return not_(view.has(permanent, "indestructible"))
