"""The target of one of many triggers or copies is chosen as it comes to resolve, among those that it could have had.
So too for a trigger that may set itself off again, so that each round of its loop begins alike.

Choosing a target has no other consequence if no ability listens for it. Until the item resolves, its target is read
only by text that asks what something targets, changes that or copies it: before any such instruction is followed, all
targets are chosen. No player may act in the meantime. Then a line with the target chosen early and one with the same
target chosen late differ only in the place of that choice. Like items stay alike, so lines that differ in the order of
their targets meet again. The player does choose knowing more: this holds for which lines exist, and not for who can
force one. The choice stays with the item's controller.

If like items do not bear on each other (`trigger_graph`), their targets are a multiset. So one order is tried: the
others are left only the chosen target and those that come after it.
"""

from __future__ import annotations

from collections.abc import Hashable
from functools import cache, lru_cache
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from apnap.game.core import seating
from apnap.game.core.horizon import Horizon
from apnap.game.events import happening
from apnap.game.query import groups, manners
from apnap.game.shortcuts.bystanders import favours
from apnap.game.shortcuts.triggers import doings, tallies, trigger_graph, unseen_targets
from apnap.game.shortcuts.triggers.at_work import at_work
from apnap.game.shortcuts.triggers.happenings import Happening, Party
from apnap.game.shortcuts.triggers.likeness import likeness
from apnap.game.shortcuts.triggers.many_triggers import RECURS
from apnap.game.shortcuts.triggers.prospects import Endless, Prospect, Unforeseeable
from apnap.game.stack import announcing, resolving
from apnap.game.stack.announcing import OPEN_TARGET
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.events import Event
from apnap.model.node import Node, children, descendants
from apnap.model.objects import Entity, Oid
from apnap.model.terms import Num, same

if TYPE_CHECKING:
    from apnap.game.game import Game

_ASKING = (t.Targets, t.TargetCount)


@cache
def _has_one_target(effect: t.Effect | None) -> bool:
    targets = announcing.targets_of(effect, ())
    if effect is None or len(targets) != 1 or any(isinstance(it, t.Modal | t.Divided) for it in descendants(effect)):
        return False
    (target,) = targets
    return target.least == target.most == 1 and not manners.of(target.filter) and not groups.demands(target.filter)


def _asks_unprompted(node: Node) -> bool:
    """What is being cast or activated has its targets, and no player acts."""
    is_prompted = isinstance(node, t.When) and node.kind in (EventKind.CAST, EventKind.ACTIVATE)
    if is_prompted or isinstance(node, t.Activated | t.OfPlaying):
        return False
    return isinstance(node, _ASKING) or any(map(_asks_unprompted, children(node)))


@lru_cache(maxsize=256)
def _may_be_asked(nodes: frozenset[Node]) -> bool:
    if not any(isinstance(node, _ASKING) for node in nodes):
        return False
    lasting = t.Triggered | t.StateTriggered | t.Continuous | t.Static | t.Duration
    return any(_asks_unprompted(node) for node in nodes if isinstance(node, lasting))


@cache
def _reads_targets(effect: t.Effect | None, any_card_asks: bool) -> bool:
    nodes = descendants(effect) if effect else ()
    readers = (*_ASKING, t.Retarget, t.CopyOnStack, t.CopyForEachTarget)
    return any(isinstance(node, readers) or (any_card_asks and trigger_graph.may_cast(node)) for node in nodes)


def _options(g: Game, item: Oid) -> list[Entity]:
    """A copy may keep the target of its original, legal or not (707.10c), and gets none if that has none."""
    if g.obj(item).batch is not None:
        return announcing.legal_targets(g, item)
    kept = [each for chosen in announcing.chosen_targets(g, item).values() for each in chosen]
    return list(dict.fromkeys([*kept, *announcing.legal_targets(g, item)])) if len(kept) == 1 else []


def _may_recur(g: Game, item: Oid) -> bool:
    """A cheap sign."""
    ability = g.obj(item).ability
    if not isinstance(ability, t.Triggered):
        return False
    return any(when.kind != EventKind.MOVE for when in ability.when) and doings.of_ability(ability) is not None


def _recurs(g: Game, item: Oid, options: list[Entity]) -> bool:
    trial = g.fork()
    announcing.set_sole_target(trial, item, tuple(options), is_open=True)
    try:
        Prospect(trial).resolve(item)
    except Unforeseeable as why:
        return isinstance(why, Endless)
    return False


def _like_run(g: Game) -> list[Oid]:
    """The like items on top of the stack, down to the end of a batch. Empty if the top batch has others too."""
    stack, run = g.zone(Zone.STACK), list[Oid]()
    wanted = likeness(g, stack[-1])
    for _, members in groupby(reversed(stack), lambda oid: g.obj(oid).batch or -oid):
        batch = list(members)
        if not all(same(likeness(g, oid), wanted) for oid in batch):
            break
        run += batch
    return run


def _damage_to_die(g: Game, oid: Oid) -> Num:
    toughness = favours.toughness_unfavoured(g.chars(oid))
    return (toughness if isinstance(toughness, int) else 0) - g.damage(oid)


def _frailest_first(g: Game, options: tuple[Entity, ...], hits: int) -> list[Entity]:
    """A claim most often fails where as much as possible is lost, so that is where the search begins."""

    def rank(entity: Entity) -> tuple[int, int]:
        if not (g.exists(entity) if isinstance(entity, str) else g.in_zone(entity, Zone.BATTLEFIELD)):
            return 3, 0
        left = g.life(entity) if isinstance(entity, str) else _damage_to_die(g, entity)
        left = left if isinstance(left, int) else 0
        return (1 if isinstance(entity, Oid) else 0 if left <= 2 * hits else 2), left

    return sorted(options, key=rank)


def _distinct(g: Game, options: list[Entity]) -> list[Entity]:
    """The first of each class, where being among the same options tells no two objects apart."""
    if len({g.obj(each).card for each in options if isinstance(each, Oid)}) == sum(isinstance(e, Oid) for e in options):
        return options
    bare, lists = g.fork(), {OPEN_TARGET.of(g.obj(oid)) for oid in g.zone(Zone.STACK)}
    for oid in g.zone(Zone.STACK):
        OPEN_TARGET.clear(bare, oid)
    first: dict[Hashable, Entity] = {}
    for number, group in enumerate(g.engine.classes(bare, options)):
        for each in group:
            first.setdefault((number, *(each in listed for listed in lists)), each)
    return [each for each in options if each in first.values()]


class _Plan(NamedTuple):
    """For the item on top of the stack."""

    run: list[Oid]
    options: list[Entity]  # all that it and its like need be left
    tried: list[Entity]
    is_a_multiset: bool
    tally: tallies.Tally | None


def _plan(g: Game, item: Oid) -> _Plan:
    run = _like_run(g)
    options = _frailest_first(g, OPEN_TARGET.of(g.obj(item)), len(run))
    options = unseen_targets.narrowed(g, options)
    if len(run) < (2 if options else tallies.FEWEST):
        return _Plan(run or [item], options, _distinct(g, options), False, None)
    g = g.fork()
    for oid in run:
        OPEN_TARGET.set(g, oid, tuple(options))
    prospects = trigger_graph.unseen_prospects(g, [run])
    if prospects is None or trigger_graph.bearing(g, prospects[0], prospects[0]):
        return _Plan(run, options, _distinct(g, options), False, None)
    return _Plan(run, options, _distinct(g, options), True, tallies.tally(g, run, prospects[0]))


def _choose(g: Game, item: Oid, options: list[Entity]) -> Entity:
    rule = "707.10c" if g.obj(item).batch is None else "603.3d"
    question = f"the target that {g.name_of(item)} was given as it went on the stack"
    target = g.choose(g.controller(item), question, rule, options, g.name_of)
    announcing.set_sole_target(g, item, (target,))
    g.note(f"{g.name_of(item)} targets {g.name_of(target)}", "115.1")
    return target


def leave_open(g: Game, item: Oid, *, is_one_of_many: bool) -> bool:
    if not is_one_of_many and not _may_recur(g, item):
        return False
    if g.horizon < Horizon.EMPTY_STACK or not _has_one_target(resolving.instructions(g, item)):
        return False
    if not same(seating.unnamed(g), 0) or EventKind.CRIME in g.vocabulary.events:
        return False
    if _may_be_asked(g.vocabulary.nodes) or len(options := _options(g, item)) <= is_one_of_many:
        return False
    aimings = [Happening(EventKind.TARGET, Party(each), source=item) for each in options]
    patterns = [listener.pattern for each in aimings for listener in at_work(g).hearing(each)]
    if any(not isinstance(pattern.text, t.Continuous) for pattern in patterns):
        return False
    if any(isinstance(each, Oid) and g.obj(each).zone == Zone.STACK for each in options):
        return False
    if not is_one_of_many and not _recurs(g, item, options):
        return False
    announcing.set_sole_target(g, item, tuple(options), is_open=True)
    RECURS.set(g, item, not is_one_of_many)
    if g.setting.witness:  # who must learn that a card which listens for these would matter
        happening.announce(g, [Event(EventKind.TARGET, each, g.controller(item), item) for each in options])
    return True


def ready_to_resolve(g: Game, item: Oid) -> bool:
    """False if it has resolved, together with its like."""
    is_open = bool(OPEN_TARGET.of(g.obj(item)))
    may_be_tallied = len(g.zone(Zone.STACK)) >= tallies.FEWEST and tallies.may_be_about_life(g, item)
    plan = g.explorer.recall(lambda: _plan(g, item)) if is_open or may_be_tallied else None
    if plan and plan.tally:
        tallies.resolve(g, plan.run, plan.tally)
        return False
    if plan and is_open:
        target = _choose(g, item, plan.tried)
        left = plan.options[plan.options.index(target) if plan.is_a_multiset else 0 :]
        for oid in plan.run:
            if oid != item:
                OPEN_TARGET.set(g, oid, tuple(each for each in OPEN_TARGET.of(g.obj(oid)) if each in left))
    waiting = [oid for oid in g.zone(Zone.STACK) if OPEN_TARGET.of(g.obj(oid))]
    if waiting and _reads_targets(resolving.instructions(g, item), not g.vocabulary.kinds.isdisjoint(_ASKING)):
        for oid in waiting:
            _choose(g, oid, _distinct(g, list(OPEN_TARGET.of(g.obj(oid)))))
    return True
