"""The words of digital cards. The Comprehensive Rules define none of them, so each rests on a convention."""

from __future__ import annotations

from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.node import Node, find

_COPYING = (
    *(t.BecomeCopy, t.EntersAsCopy, t.EntersAsCopyExcept, t.CopyOnStack, t.CopyForEachTarget),
    *(t.CopiesAttackOthers, t.CopyWithoutEpic, t.CastCopyOfSpell),
)
_HIDING = (t.Morph, t.Disguise, t.Manifest, t.TurnFace, t.Meld, t.Merges)


def blurs_perpetual_changes(node: Node) -> bool:
    """Whether it copies or hides a card, which a perpetual change might or might not show through."""
    match node:
        case t.CreateTokens(token=t.Ref()) | t.MayCast(copies=True) | t.Move(to=Zone.BATTLEFIELD, face_down=True):
            return True
    return isinstance(node, _COPYING + _HIDING)


def convention_for(node: Node) -> str | None:
    match node:
        case t.Chosen(at_random=True) if t.InZone(Zone.LIBRARY) in find(node, t.InZone):
            return "to seek is to take a card that fits from a library at random, with no search and no shuffle"
        case t.Conjure() | t.ConjureDuplicate():
            return "to conjure is to bring a new card, which is no token, into the game"
        case t.Perpetually():
            return "a perpetual change is a continuous effect with no end, which follows its card from zone to zone"
        case t.AddManaCost():
            return "to incorporate a cost is to add it to the mana cost, so that mana value and colors follow"
        case t.Intensity():
            return "a card's intensity is its starting intensity, with all that it has since intensified by"
        case t.Delayed(is_a_boon=True):
            return "a one-time boon is a delayed triggered ability that waits until it triggers"
    return None
