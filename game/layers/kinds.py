"""Which layer a change belongs to (613.1)."""

from __future__ import annotations

from apnap.model import tree as t
from apnap.model.tree import identity

LAYER_OF: dict[type, str] = {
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


def layer_of(change: t.Change) -> str | None:
    if isinstance(change, identity.BeOfChosen):
        return "5" if change.what == "color" else "4"
    return LAYER_OF.get(type(change))
