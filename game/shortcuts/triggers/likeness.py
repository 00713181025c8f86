"""Which spells and abilities on the stack would do just the same, so that it makes no difference which is which.

A trigger's context holds its source, the event that set it off, and where the objects of that event went. Each is read
only by nodes whose footprints say so, and is left out where the ability has none. Two triggers are also alike if they
differ only in their sources, and swapping those takes the game to itself (`symmetry`).
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from apnap.game.core import herds
from apnap.game.core.horizon import Horizon
from apnap.game.shortcuts.triggers import blind_triggers
from apnap.game.stack import announcing
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.facets import Facet
from apnap.model.node import descendants
from apnap.model.objects import Context, Obj, Oid, Stamp

if TYPE_CHECKING:
    from apnap.game.game import Game


class _Interest(NamedTuple):
    in_the_source: bool = True
    in_moves: bool = True  # of the source or of what it is attached to


@cache
def _interest(ability: t.Ability | None) -> _Interest:
    if not isinstance(ability, t.Triggered) or ability.condition is not None:
        return _Interest()
    parts = descendants(ability.effect)  # with the abilities inside, which may be left this context
    of_the_source = [node for node in parts if Facet.SOURCE in node.own_reads()]
    in_moves = not all(isinstance(node, t.Target | t.Targeted) for node in of_the_source)
    return _Interest(bool(of_the_source), in_moves)


def _what_it_asks(g: Game, trigger: Obj, context: Context) -> Context:
    ability, interest, source = trigger.ability, _interest(trigger.ability), context.source
    if isinstance(ability, t.Triggered) and not blind_triggers.asks_for_objects(ability):
        its_own = (source, g.obj(source).host) if interest.in_moves and source is not None else ()
        chained = [new for _, new in context.follows]
        follows = tuple(pair for pair in context.follows if pair[0] in its_own or pair[0] in chained)
        context = context._replace(event=blind_triggers.as_asked(ability, context.event), follows=follows)
    is_asked_for = interest.in_the_source or g.may_meet(t.AbilityOf) or g.may_meet(t.SourceOf)
    if not is_asked_for and not g.exists(source):
        return context._replace(source=None, follows=tuple(pair for pair in context.follows if pair[0] != source))
    return context


def likeness(g: Game, item: Oid) -> Hashable:
    obj = g.obj(item)
    context = obj.context
    if context is None or not g.engine.takes_like_triggers_for_one or announcing.is_targeted(g, item):
        return item
    if obj.card is not None:
        if not obj.token or g.state.floating or context.source != item:
            return item
        return obj._replace(stamp=Stamp(0), context=context._replace(source=None)), g.chars(item)
    asked = _what_it_asks(g, obj, context)
    if asked.source is None and g.horizon >= Horizon.EMPTY_STACK and isinstance(obj.ability, t.Triggered):
        return obj.ability.effect, obj.ability.condition, asked, obj.marks  # nobody will see what set it off
    return obj.ability, asked, obj.marks


def grouped(g: Game, items: Iterable[Oid]) -> list[list[Oid]]:
    groups: dict[Hashable, list[Oid]] = {}
    for item in items:
        groups.setdefault(likeness(g, item), []).append(item)
    return list(groups.values())


def unlike_but_for_sources(g: Game, batch: list[list[Oid]]) -> list[Oid]:
    """One of each group, and one for all that come from interchangeable permanents with the same triggers in it."""
    options = [group[0] for group in batch]
    contexts = {item: context for group in batch for item in group if (context := g.obj(item).context)}
    sources = [oid for item in options if (oid := contexts[item].source) and g.in_zone(oid, Zone.BATTLEFIELD)]
    if len({g.obj(oid).card for oid in sources}) == len(set(sources)):
        return options
    if any(herds.is_herd(g.obj(oid)) for oid in (*sources, *contexts)):
        return options
    bare, own = g.fork(), dict[Oid | None, Counter[Hashable]]()
    sourceless: dict[Oid, Hashable] = {}
    for item, context in contexts.items():
        bare.update(item, context=context._replace(source=None))
        sourceless[item] = item if announcing.is_targeted(g, item) else bare.obj(item)
        own.setdefault(context.source, Counter())[sourceless[item]] += 1
    classes = {oid: group[0] for group in g.engine.classes(bare, dict.fromkeys(sources)) for oid in group}
    unlike: dict[Hashable, Oid] = {}
    for item in options:
        source = contexts[item].source
        kin = (classes[source], frozenset(own[source].items()), sourceless[item]) if source in classes else item
        unlike.setdefault(kin, item)
    return list(unlike.values())
