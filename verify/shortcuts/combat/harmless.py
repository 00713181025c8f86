"""What a planned combat is known to follow in full. Whatever is not named here makes it decline."""

from __future__ import annotations

from functools import cache

from apnap.model import footprints
from apnap.model import tree as t
from apnap.model.facets import Facet
from apnap.model.node import Node
from apnap.verify.shortcuts.combat import texts

# What a live text may write.
WRITES = (
    Facet.ENTERING
    | Facet.TAPPED
    | Facet.DAMAGE
    | Facet.LIFE
    | Facet.ACTIONS
    | Facet.SIZE
    | Facet.ABILITIES
    | Facet.EVENT
    | Facet.QUANTITY
    | Facet.RULES
    | Facet.ACTIVATING
)

# The rules that may be in force beside a live text. They all write the same, so footprints cannot tell them from those
# that act unprompted or change what triggers.
_OF_FIGHTS = (t.CombatRule, t.PlayerHas)
_OF_PLAYING = (t.MayPlay, t.AnyTime, t.SorcerySpeed, t.ExtraLands, t.AsThoughHasty, t.StationsByToughness)
_OF_PAYING = (t.OtherCost, t.Surcharge, t.Discount, t.MinimumCost, t.CostChange, t.KeepsMana, t.SpendAsAny)
_OF_LOOKING = (t.SeesTop, t.HandsRevealed, t.SearchesTopOnly)
_OF_OTHER_STEPS = (t.MayStayTapped, t.UntapLimit, t.UntapsWithOthers, t.HandSize)
RULES = (*_OF_FIGHTS, *_OF_PLAYING, *_OF_PAYING, *_OF_LOOKING, *_OF_OTHER_STEPS)


@cache
def measures(tree: Node) -> Facet:
    """What it asks about objects and players, apart from finding them."""
    asking = (each for each in texts.parts(tree) if isinstance(each, t.Filter | t.Condition | t.Quantity))
    return footprints.union(each.own_reads() for each in asking)
