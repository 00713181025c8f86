"""A way to pay is left out if another taps a lesser source in place of a better one, and does the same otherwise.

Both sources must have no activated abilities but idle ones (see `idle_sources`) that add one mana for nothing, and no
text of the scenario may be able to pick out either of them, act on it or use it to pay. A text may count them, tapped
and untapped alike. Then all that can ever come of the one that is left untapped is one mana. The better one can make
each type that the lesser can and that some cost names. So whatever the player could go on to do with the lesser one,
they can do with the better one at the same moment, and nothing else differs. Of two that can make the same, one is
taken for the lesser, so some way is always left. Ways that tap the same such sources end alike, and one is tried.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from apnap.game.costs.mana_pools import origins_of
from apnap.game.shortcuts import symmetry
from apnap.game.shortcuts.free_play import concerns
from apnap.game.shortcuts.free_play.idle_sources import Sources
from apnap.game.shortcuts.free_play.outlines import ITSELF, Outline, may_fit
from apnap.game.shortcuts.free_play.spare_mana import named_types
from apnap.game.shortcuts.paying.written_mana import present_yields
from apnap.game.vocabulary import patterns_of
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.node import Node, children, descendants
from apnap.model.objects import Oid, Player, index

if TYPE_CHECKING:
    from apnap.game.game import Game


def _picked_out_by(node: Node) -> t.Filter | None:
    match node:
        case t.Chosen(filter=t.AllOf(parts=parts)) if t.Is(t.Rest()) in parts:
            return None  # among what another part of the text has picked out
        case t.Target(filter=wanted) | t.Chosen(filter=wanted):
            return wanted
        case t.TapForPower(among=wanted) | t.Offering(among=wanted) | t.PaysWith(helpers=wanted):
            return wanted
        case (
            t.MayStayTapped(permanents=wanted) | t.UntapLimit(permanents=wanted) | t.UntapsWithOthers(permanents=wanted)
        ):
            return wanted
        case t.When(kind=EventKind.TAP | EventKind.UNTAP | EventKind.MANA, subject=subject):
            return subject or t.IsObject()
        case t.Keyword(name="enchant", quality=quality):
            return quality
    return t.AnyOf(concerns.read_by(node)) if isinstance(node, t.Ability) else None


@lru_cache(maxsize=256)
def _picked_out(nodes: frozenset[Node]) -> frozenset[t.Filter]:
    acted_on = (part for node in nodes if not isinstance(node, t.Count | t.Exists) for part in children(node))
    groups = (part.filter for part in acted_on if isinstance(part, t.Each))
    return frozenset([*groups, *(wanted for wanted in map(_picked_out_by, nodes) if wanted)])


@lru_cache(maxsize=1024)
def _is_out_of_reach(nodes: frozenset[Node], types: frozenset[str], abilities: tuple[t.Ability, ...]) -> bool:
    outline = Outline(Zone.BATTLEFIELD, types, is_source=False, is_host=False)
    if any(may_fit(wanted, outline) for wanted in _picked_out(nodes)):
        return False
    return not any(map(_may_act_on_itself, index(abilities).unfolded))


def _may_act_on_itself(ability: t.Ability) -> bool:
    """Once it has entered, and but for a trigger that is already waiting or on the stack."""
    effect = ability.effect if isinstance(ability, t.Static) else ability
    whens = patterns_of(effect)
    if whens and all(when.subject is ITSELF and when.destination == Zone.BATTLEFIELD for when in whens):
        return False
    return not isinstance(ability, t.Keyword) and t.This() in descendants(ability)


def _palette(g: Game, sources: Sources, oid: Oid) -> frozenset[str] | None:
    """The named types that a land can make, if that is all that there is to it."""
    chars = g.chars(oid)
    if "land" not in chars.types or not chars.types.isdisjoint(("creature", "artifact")) or origins_of(g, oid):
        return None
    made: set[str] = set()
    for ability in index(chars.abilities).activated:
        if ability.costs != (t.TapSymbol(),) or not sources.is_unseen(oid, ability):
            return None
        made.update(present_yields(g, oid, ability.effect) or [""])
    if any(len(mana) != 1 for mana in made) or oid in symmetry.referenced(g) or oid in g.pinned:
        return None
    is_safe = _is_out_of_reach(g.vocabulary.nodes, chars.types, chars.abilities)
    return frozenset(made).intersection(named_types(g.vocabulary.nodes)) if is_safe else None


def undominated(g: Game, player: Player, groups: Sequence[Sequence[Oid]], plans: Sequence[Sequence[int]]) -> list[int]:
    """The places of the plans to try. Each lists the groups that it takes a source from, and leaves no mana over."""
    sources = Sources(g, player)
    palettes = {n: found for n, group in enumerate(groups) if (found := _palette(g, sources, group[0])) is not None}
    swaps = [
        (n, other)
        for n, own in palettes.items()
        for other, less in palettes.items()
        if less < own or (less == own and other < n)
    ]
    counts = [Counter(plan) for plan in plans]
    known = {frozenset(each.items()): place for place, each in reversed(list(enumerate(counts)))}

    def is_dominated(used: Counter[int]) -> bool:
        return any(
            frozenset((used - Counter([better]) + Counter([lesser])).items()) in known
            for better, lesser in swaps
            if better in used
        )

    def is_a_repeat(place: int, used: Counter[int]) -> bool:
        return known[frozenset(used.items())] < place and used.keys() <= palettes.keys()

    return [place for place, used in enumerate(counts) if not (is_a_repeat(place, used) or is_dominated(used))]
