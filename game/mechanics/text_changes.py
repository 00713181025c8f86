"""Effects that change words (612). Nothing depends on them in their layer, so an object keeps its own in order."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core import copiable, phased_out
from apnap.game.core.interpreter import Scope, effects
from apnap.game.core.wording import Rewording
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.errors import Unsupported
from apnap.model.mana import BASIC_LAND_TYPES, COLOR_NAMES
from apnap.model.objects import Oid

if TYPE_CHECKING:
    from apnap.game.game import Game


def _words(g: Game, kind: str) -> list[str]:
    if kind == "creature type":
        return g.engine.creature_types(g)
    return list("WUBRG" if kind == "color word" else BASIC_LAND_TYPES)


def _said(pair: tuple[str, str]) -> str:
    return " to ".join(COLOR_NAMES.get(word, word.title()) for word in pair)


def _change(g: Game, scope: Scope, node: t.ChangeText, oid: Oid) -> None:
    pairs = [
        (old, new)
        for words in (_words(g, kind) for kind in node.kinds)
        for old in words
        for new in ([node.to] if node.to else words)
        if (old != new or node.to) and new != node.never_to
    ]
    pair = g.choose(scope.controller, "which word changes", "612.2", pairs, _said)
    g.note(f"the text of {g.name_of(oid)} changes from {_said(pair)}", "612.1")
    copiable.REWORDED.set(g, oid, (*copiable.REWORDED.of(g.obj(oid)), Rewording(*pair, node.for_this_turn)))


@effects(t.ChangeText)
def _change_text(node: t.ChangeText, g: Game, scope: Scope) -> None:
    for oid in references.objects(g, scope, node.what):
        obj = g.obj(oid)
        if obj.zone == Zone.STACK and t.Splice in g.vocabulary.kinds:
            raise Unsupported("changing the text of a spell is not modelled where one can be spliced onto it")
        if obj.zone in (Zone.BATTLEFIELD, Zone.STACK):
            _change(g, scope, node, oid)


def end_turn(g: Game) -> None:
    """514.2"""
    for oid in phased_out.all_permanents(g) if g.may_meet(t.ChangeText) else ():
        obj = phased_out.as_it_is(g, oid)
        if changes := copiable.REWORDED.of(obj):
            lasting = tuple(each for each in changes if not each.for_this_turn)
            phased_out.amend(g, oid, marks=copiable.REWORDED.on(obj, lasting).marks)
