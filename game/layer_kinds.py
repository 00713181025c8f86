"""Which layer a change belongs to (613.1), and where the order of effects within a layer can matter."""

from __future__ import annotations

from functools import cache

from apnap.model import tree as t
from apnap.model.node import Node, descendants
from apnap.model.tree import identity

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
_PLAIN_TESTS = (t.AllOf, t.AnyOf, t.Not, t.Is, t.InZone, t.ControlledBy, t.OwnedBy, t.IsPlayer, t.Opponent)
# The tests whose answers no effect in the layer can change.
_UNMOVED_IN: dict[str, tuple[type, ...]] = {
    "4": (*_PLAIN_TESTS, t.IsColor),
    "5": (*_PLAIN_TESTS, t.IsType),
    "6": (*_PLAIN_TESTS, t.IsType, t.IsColor),
}
_READS_SIZE = ("power", "toughness")


def layer_of(change: t.Change) -> str | None:
    if isinstance(change, identity.BeOfChosen):
        return "5" if change.what == "color" else "4"
    return _LAYER_OF.get(type(change))


@cache
def is_settled(static: t.Static | None, layer: str) -> bool:
    """Whether nothing in this layer could change what the effect applies to or does, so that no trial is needed."""
    if static is None:
        return True
    nodes = descendants(static, t.Ability)
    if layer.startswith("7"):
        names = [getattr(node, "stat", None) or getattr(node, "name", None) for node in nodes]
        return not any(isinstance(name, str) and size in name for name in names for size in _READS_SIZE)
    reading = [node for node in nodes if isinstance(node, t.Filter | t.Condition | t.Quantity)]
    unmoved = _UNMOVED_IN.get(layer, ())
    return layer != "2" and all(isinstance(node, unmoved) or node in NATURES for node in reading)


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
