"""One player's simultaneous triggers go on the stack as a batch, whose order is decided only as they come to resolve.

Until one resolves, their order shows only in the modes and targets that are chosen for them. Those are the same in
every order unless one can target another, several use up modes, or something counts targetings; then the order is
chosen at once. Of like triggers (`likeness`), one is tried as the next, and only within a part of
`trigger_graph`. The player does choose later than the rules say, and knowing more: this holds for which lines exist,
and not for who can force one.
"""

from __future__ import annotations

from functools import cache
from itertools import takewhile
from typing import TYPE_CHECKING

from apnap.game.reference import Reference
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.node import descendants, find
from apnap.model.objects import Oid
from apnap.model.state import Trigger

if TYPE_CHECKING:
    from apnap.game.game import Game


_ABILITIES = ("ability", "activated_ability", "triggered_ability")


@cache
def _may_target_an_ability(effect: t.Effect) -> bool:
    for target in find(effect, t.Target, t.Ability):
        tests = descendants(target.filter, t.Ref)
        if any(t.Status(name) in tests for name in _ABILITIES):
            return True
        if t.InZone(Zone.STACK) in tests and t.Status("spell") not in tests:
            return True
    return False


def _counts_targetings(g: Game) -> bool:
    """Whether some ability tells the first time that something becomes a target from the next."""
    if EventKind.TARGET not in g.vocabulary.events:
        return False
    limited = [node for node in g.vocabulary.nodes if isinstance(node, t.Triggered) and node.per_turn]
    patterns = [*g.vocabulary.recalled, *(when for each in limited for when in each.when)]
    patterns += [when for each in g.state.delayed if not each.repeats for when in each.ability.when]
    return any(when.kind == EventKind.TARGET for when in patterns)


def _order_matters_now(g: Game, triggers: list[Trigger]) -> bool:
    if len(set(triggers)) < 2 and not _may_target_an_ability(triggers[0].ability.effect):
        return False
    effects = [each.ability.effect for each in triggers]
    use_up_modes = sum(modal.fresh for effect in effects for modal in find(effect, t.Modal, t.Ability))
    aimed = sum(bool(find(effect, t.Target, t.Ability)) for effect in effects)
    return any(map(_may_target_an_ability, effects)) or use_up_modes > 1 or (aimed > 1 and _counts_targetings(g))


def _put_in_order(g: Game, parts: list[list[list[Oid]]]) -> None:
    """Each part becomes a batch of its own, with the first on top."""
    placed: list[Oid] = []
    for part in reversed(parts):
        batch = g.new_stamp()
        for oid in (oid for group in reversed(part) for oid in reversed(group)):
            g.update(oid, batch=batch)
            placed.append(oid)
    g.state.zones[Zone.STACK] = (*g.state.zones[Zone.STACK][: -len(placed)], *placed)


class LazyTriggers(Reference):
    takes_like_triggers_for_one = True
    resolves_in_bulk: bool

    def postpones_ordering(self, g: Game, triggers: list[Trigger]) -> bool:
        return not _order_matters_now(g, triggers)

    def next_to_resolve(self, g: Game) -> Oid:
        stack = g.state.zones[Zone.STACK]
        top = g.obj(stack[-1])
        if top.batch is None or len(stack) == 1 or g.obj(stack[-2]).batch != top.batch:
            return stack[-1]
        from apnap.game.shortcuts.triggers import life_races, likeness, trigger_graph, unseen_triggers

        if self.resolves_in_bulk and life_races.of(g):
            return stack[-1]
        groups = likeness.grouped(g, takewhile(lambda oid: g.obj(oid).batch == top.batch, reversed(stack)))
        if self.resolves_in_bulk and (unseen := g.explorer.recall(lambda: unseen_triggers.among(g, groups))):
            for oid in unseen:
                unseen_triggers.UNSEEN.set(g, oid, True)
            rest = [[oid for group in groups for oid in group if oid not in unseen]]
            _put_in_order(g, [*([[oid]] for oid in unseen), rest])
            return unseen[0]
        if len(groups) == 1:
            return stack[-1]
        parts, bears_on = g.explorer.recall(lambda: trigger_graph.parts(g, groups))
        for oid, others in bears_on.items() if self.resolves_in_bulk else ():
            trigger_graph.BEARS_ON.set(g, oid, others)
        if len(parts) > 1:
            _put_in_order(g, parts)
        options = likeness.unlike_but_for_sources(g, parts[0])
        question = "which simultaneous trigger went on the stack last"
        oid = g.choose(top.controller, question, "603.3b", options, g.name_of)
        g.state.zones[Zone.STACK] = (*(other for other in g.state.zones[Zone.STACK] if other != oid), oid)
        return oid
