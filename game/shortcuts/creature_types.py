"""A choice of creature type tries those that something names, and one to stand for all the rest.

An object has a creature type only because some card names it, because it was chosen or written in, or because it has
them all. A claim can ask only for one that it names. So swapping two of the other types changes no object and no claim.
A bystander names those that its favours ask for, since it is called only if some permanent has one.
A reader that writes types out, as test vectors do, must look for the convention that is noted here.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from apnap.game.core import aside, copiable
from apnap.game.reference import Reference
from apnap.game.setting import ONE_TYPE_FOR_ALL
from apnap.game.shortcuts.bystanders.texts import traits_of
from apnap.game.vocabulary import own_creature_types
from apnap.model import tree as t
from apnap.model import types
from apnap.model.card import Card
from apnap.model.enums import Zone
from apnap.model.node import descendants, find

if TYPE_CHECKING:
    from apnap.game.game import Game


def _asked_for_by(bystanders: Iterable[Card]) -> list[t.IsType]:
    favours = (favour for traits in map(traits_of, bystanders) if traits for favour in traits.favours)
    trees = (tree for favour in favours for tree in (favour.test, *(favour.keywords or ())))
    return [node for tree in trees for node in find(tree, t.IsType)]


class CreatureTypes(Reference):
    def creature_types(self, g: Game) -> list[str]:
        g.assume(ONE_TYPE_FOR_ALL)
        named = {*g.setting.words, *(name for face in g.setting.faces_asleep() for name in face.subtypes)}
        unseen = _asked_for_by(g.setting.bystanders)
        # A type that an effect has been given is no longer like the rest: a later choice may have to avoid it.
        given = [node for each in g.state.floating for node in descendants(each.effect)]
        for node in (*g.vocabulary.nodes, *unseen, *given):
            for value in node.values:
                if isinstance(value, tuple) and types.CREATURE_TYPES.issubset(value):
                    continue  # "every creature type" tells none from another
                named.update(
                    word for word in (value if isinstance(value, tuple) else (value,)) if isinstance(word, str)
                )
        named.update(value for oid in aside.present(g) for _, value in g.obj(oid).chosen)
        contexts = [each.context for each in g.state.floating] + [each.context for each in g.state.delayed]
        named.update(value for context in contexts for _, value in context.notes if isinstance(value, str))
        reworded = map(g.obj, (*aside.present(g), *g.zone(Zone.STACK)))
        named.update(each.new for obj in reworded for each in copiable.REWORDED.of(obj))
        own = own_creature_types(unseen).union(super().creature_types(g)) - types.CREATURE_TYPES
        return [*sorted(named & types.CREATURE_TYPES | own), *sorted(types.CREATURE_TYPES - named)[:1]]
