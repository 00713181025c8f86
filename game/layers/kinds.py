"""Which layer a change belongs to (613.1), and where the order of effects within a layer can matter.

The trial for dependency (613.8a) is skipped only on the word of the tables here. A kind of node that they do not list
may read anything, and a kind of change that they do not list may take abilities away, so neither is ever skipped.
"""

from __future__ import annotations

from functools import cache

from apnap.model import tree as t
from apnap.model.node import Node, descendants
from apnap.model.tree import designations, identity, links

NATURES = (t.Status("token"), t.Status("card"), t.Status("spell"))  # fixed for as long as an object exists
# Changes of one of these kinds commute with each other within their layer.
_ADDITIVE = (t.AddPT, t.AddTypes, t.AddColors, t.Grant, t.SwitchPT)
_LAYER_OF: dict[type, str] = {
    t.SetController: "2",
    identity.SetName: "3",
    identity.LoseManaCost: "3",
    identity.LoseCardTypes: "4",
    identity.LoseSubtypes: "4",
    t.AddTypes: "4",
    t.SetTypes: "4",
    t.RemoveTypes: "4",
    t.SetColors: "5",
    t.AddColors: "5",
    t.Grant: "6",
    t.LoseKeyword: "6",
    identity.CannotHave: "6",
    t.LoseAllAbilities: "6",
    t.SetPT: "7b",
    t.AddPT: "7c",
    t.SwitchPT: "7d",
}
_SPARE_ABILITIES = (
    *(t.Grant, t.SetController, identity.SetName, identity.LoseManaCost, t.AddTypes, t.RemoveTypes),
    *(identity.LoseCardTypes, identity.LoseSubtypes, t.SetColors, t.AddColors, t.SetPT, t.AddPT, t.SwitchPT),
)
_ANY_LAYER = "34567"
# The layers after the second whose results a node reads, apart from what the nodes inside it read.
_READ_BY_KIND: dict[type, str] = {
    **dict.fromkeys((t.Modify, *_LAYER_OF, identity.BeOfChosen), ""),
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


def layer_of(change: t.Change) -> str | None:
    if isinstance(change, identity.BeOfChosen):
        return "5" if change.what == "color" else "4"
    return _LAYER_OF.get(type(change))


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


def contested_by(node: Node) -> list[str]:
    """The layers in which this node can make timestamps count.

    Even effects that only add can depend on each other in a loop, and then apply in timestamp order (613.8b).
    """
    if isinstance(node, t.Change) and not isinstance(node, _ADDITIVE):
        return [layer_of(node) or ""]
    if isinstance(node, t.Static) and isinstance(node.effect, t.Modify):
        layers = [layer_of(change) or "" for change in node.effect.changes]
        return [layer for layer in layers if not is_settled(node, layer)]
    return []
