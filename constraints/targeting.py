"""What may be targeted (115, 702.11, 702.16, 702.18)."""

from __future__ import annotations

from apnap.constraints.registry import rule
from apnap.model.enums import Zone
from apnap.model.events import Event
from apnap.model.objects import Entity, Oid, Player
from apnap.model.terms import Truth, and_, any_of, not_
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
    return not_(and_(shielded(view, target, "hexproof", source), not_(own)))


@rule("702.16b", "Protection stops targeting by a spell or source with the stated quality.")
def passes_protection(view: View, target: Entity, source: Oid | None) -> Truth:
    return not_(shielded(view, target, "protection", source))


@rule("101.2", "An action that some effect rules out is not taken, whatever allows it.", cited=("601.3", "602.5"))
def not_forbidden(view: View, event: Event) -> Truth:
    return not_(view.forbidden(event))
