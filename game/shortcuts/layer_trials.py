"""An effect is not tried for dependency (613.8a) on one that can change nothing which it reads.

One effect depends on another of its layer only if applying that one changes its existence, what it applies to, or what
it does. An effect that a resolved spell left has all three fixed (611.2c). That of a static ability keeps the last two
if none of its nodes reads what the layer can change, and keeps its existence if the other takes no ability away. A kind
of node that is not known to be harmless is taken to read, or to take away, everything.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from apnap.game.layers.kinds import LAYER_OF
from apnap.game.reference import Reference
from apnap.model import tree as t
from apnap.model.node import Node, descendants
from apnap.model.tree import designations, identity, links

_SPARE_ABILITIES = (
    *(t.Grant, t.SetController, identity.SetName, identity.LoseManaCost, t.AddTypes, t.RemoveTypes),
    *(identity.LoseCardTypes, identity.LoseSubtypes, t.SetColors, t.AddColors, t.SetPT, t.AddPT, t.SwitchPT),
)
_ANY_LAYER = "34567"
# The layers after the second whose results a node reads, apart from what the nodes inside it read.
_READ_BY_KIND: dict[type, str] = {
    **dict.fromkeys((t.Modify, *LAYER_OF, identity.BeOfChosen), ""),
    **dict.fromkeys((t.This, t.You, t.Host, t.Candidate, t.Each, t.Together, t.ControllerOf, t.OwnerOf), ""),
    **dict.fromkeys((t.ActivePlayer, t.ChosenPlayer, designations.Monarch, designations.PairedWith), ""),
    **dict.fromkeys((t.AllOf, t.AnyOf, t.Not, t.Is, t.InZone, t.ControlledBy, t.OwnedBy, t.IsPlayer), ""),
    **dict.fromkeys((t.IsObject, t.Opponent, t.HasCounter, t.AttachedTo, t.Satisfies), ""),
    **dict.fromkeys((t.X, t.Count, t.CountersOn, t.Greatest, t.Plus, t.Times, t.NotNegative, t.Half), ""),
    **dict.fromkeys((t.Compare, t.Exists, t.Fits, t.AllTrue, t.AnyTrue, t.Untrue, t.DuringStep, t.TimesPaid), ""),
    **dict.fromkeys((designations.ClassLevel, designations.Speed, designations.Blessed, links.AnchorIs), ""),
    t.Named: "3",
    t.Devotion: "3",
    t.IsType: "4",
    t.PartySize: "4",
    t.IsColor: "5",
    t.HasChosen: "345",
    t.HasKeyword: "46",
}
# The same, for the word by which a status, a stat or a trait is named.
_READ_BY_WORD = {
    **dict.fromkeys(("token", "card", "spell", "tapped", "face_down", "commander", "monstrous", "life"), ""),
    **dict.fromkeys(("attacking", "blocking", "blocked", "unblocked"), ""),
    **dict.fromkeys(("name", "mana_value", "mana value"), "3"),
    **dict.fromkeys(("card type", "permanent type", "creature type", "land type", "basic land type"), "4"),
    **dict.fromkeys(("permanent_card", "enchanted", "equipped", "modified"), "4"),
    **dict.fromkeys(("color", "colors"), "5"),
}


def spares_abilities(change: t.Change) -> bool:
    """Whether every static ability of an object is still there after the change."""
    return isinstance(change, _SPARE_ABILITIES)


def _layers_read(node: Node) -> str:
    match node:
        case t.Ability():
            return ""  # one that is granted is read only once an object has it
        case t.Status(name=word) | t.Stat(name=word) | t.Measures(stat=word):
            return _READ_BY_WORD.get(word, _ANY_LAYER)
        case t.Distinct(what=word) | t.Shares(what=word):
            return _READ_BY_WORD.get(word, _ANY_LAYER)
    return _READ_BY_KIND.get(type(node), _ANY_LAYER)


@cache
def is_settled(static: t.Static | None, layer: str) -> bool:
    """Whether nothing in this layer could change what the effect applies to or does, so that no trial is needed."""
    if static is None:
        return True
    return layer != "2" and not any(layer[:1] in _layers_read(node) for node in descendants(static, t.Ability))


class LayerTrials(Reference):
    def may_depend(self, layer: str, static: t.Static | None, others: tuple[t.Change, ...]) -> bool:
        return not is_settled(static, layer) or (static is not None and not all(map(spares_abilities, others)))

    def are_independent(self, layer: str, statics: Iterable[t.Static | None]) -> bool:
        return layer.startswith("7") and all(is_settled(static, layer) for static in statics)
