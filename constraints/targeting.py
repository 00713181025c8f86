"""What may be targeted (115, 601.2c-d, 608.2b, 702.11, 702.16, 702.18)."""

from __future__ import annotations

from typing import NamedTuple

from apnap.constraints.registry import Guard, rule
from apnap.model.enums import Zone
from apnap.model.objects import Entity, Oid, Player
from apnap.model.terms import Num, Truth, all_of, and_, any_of, ge, ite, le, not_, total
from apnap.model.tree import Filter
from apnap.model.view import View


def shielded(view: View, entity: Entity, keyword: str, source: Oid | None) -> Truth:
    """Whether the player or permanent has the keyword, against everything or against a quality of this source."""
    qualities = view.qualities(entity, keyword)
    if not qualities:
        return False
    works = isinstance(entity, str) or view.in_zone(entity, Zone.BATTLEFIELD)
    applies = any_of(
        quality is None or (source is not None and view.fits(source, quality, entity)) for quality in qualities
    )
    return and_(works, view.has(entity, keyword), applies)


@rule("115.1", "A target is what the text asks for.", cited=("601.2c", "303.4a", "608.2b"))
def fits_the_text(view: View, target: Entity, wanted: Filter, reader: object) -> Truth:
    return view.fits(target, wanted, reader)


@rule("702.18a", "Nothing targets a permanent or player with shroud.")
def lacks_shroud(view: View, target: Entity) -> Truth:
    return not_(shielded(view, target, "shroud", None))


@rule("702.11b", "Opponents do not target a permanent or player with hexproof.", cited=("702.11c", "702.11d"))
def passes_hexproof(view: View, target: Entity, player: Player, source: Oid | None) -> Truth:
    own = target == player if isinstance(target, str) else view.controls(player, target)
    is_shielded = shielded(view, target, "hexproof", source)
    return is_shielded is False or not_(and_(is_shielded, not_(own)))


@rule("702.16b", "Protection stops targeting by a spell or source with the stated quality.")
def passes_protection(view: View, target: Entity, source: Oid | None) -> Truth:
    return not_(shielded(view, target, "protection", source))


class Candidate(NamedTuple):
    """A target, or what might become one, with the rules that it must meet."""

    entity: Entity
    guards: tuple[Guard, ...]


def _is_legal(view: View, candidate: Candidate) -> Truth:
    return and_(view.exists(candidate.entity), all_of(map(view.verdict, candidate.guards)))


@rule("601.2c", "A spell or ability is given as many legal targets as its text calls for, and no more.")
def targets_in_number(view: View, item: Oid, named: int, others: tuple[Candidate, ...], least: int, most: int) -> Truth:
    """So many are `named` already, and the rest must be found among the `others`."""
    count = view.number("targets_named", named, item)
    found = total(ite(_is_legal(view, each), 1, 0) for each in others)
    return and_(le(count, most), ge(count + found, least))


@rule("601.2d", "What is divided among targets gives each of them at least one.")
def each_gets_a_share(view: View, target: Entity, share: Num, left: Num, later: int) -> Truth:
    """`left` is still to be divided, among this target and so many `later` ones."""
    own = view.number("share", share, target)
    return and_(ge(own, 1), ge(view.number("left_to_divide", left) - own, later))


@rule("608.2b", "A spell or ability with targets resolves only if one of them is still legal.")
def has_a_legal_target(view: View, targets: tuple[Candidate, ...]) -> Truth:
    return not targets or any_of(_is_legal(view, each) for each in targets)
