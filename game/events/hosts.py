"""The permanent that an Aura was on when a step of that permanent's controller began."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.errors import Unsupported

if TYPE_CHECKING:
    from apnap.game.game import Game

_NOTED = "host as it triggered"
_HOST = t.Host()
_ITS_CONTROLLER = t.ControllerOf(_HOST)


def note(g: Game, scope: Scope, ability: t.Triggered) -> None:
    waits_for_them = any(w.kind == EventKind.STEP and references.mentions(w, _ITS_CONTROLLER) for w in ability.when)
    if waits_for_them and references.mentions(ability.effect, _HOST):
        scope.notes[_NOTED] = references.named(g, scope, _HOST)


def insist_unmoved(g: Game, scope: Scope) -> None:
    """A pronoun in such an ability means the old host, and "enchanted" the new one. The tree has one node for both."""
    if _NOTED in scope.notes and references.named(g, scope, _HOST) not in ((), tuple(scope.notes[_NOTED])):
        raise Unsupported("which permanent is meant after an Aura has moved while its ability waited is not modelled")
