"""A stack that only changes life totals, and may take a player's last, is worked through in plain numbers.

Play ends with this stack, and all that may come of it is foreseen (`outlook`). Each item changes life totals by fixed
amounts, which a trial shows for each of its targets. No ability hears of that or of a loss, and a loss takes away
nothing that has a part in it. So all that a loss does to the rest is what the rules say: the player's items are gone
(800.4a), those aimed at the player do nothing (608.2b), the player's life stays as it is, and the game may be over.

The orders and targets are then a small game of numbers (`race_model`). Of its lines that look the same to the claims,
one is played by the rules. The choices of several players are made at once: this holds for which lines exist, and not
for who can force one.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from functools import cached_property
from itertools import groupby, islice
from typing import TYPE_CHECKING, NamedTuple

from apnap.game.core import seating
from apnap.game.shortcuts.triggers import doings, hidden, likeness, race_model, tallies
from apnap.game.shortcuts.triggers.at_work import at_work
from apnap.game.shortcuts.triggers.outlook import Outlook, outlook
from apnap.game.shortcuts.triggers.prospects import Prospect, Unforeseeable
from apnap.game.stack import announcing, resolving
from apnap.game.turn import flow
from apnap.model import footprints
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.facets import Facet
from apnap.model.node import Node
from apnap.model.objects import Entity, Oid
from apnap.model.terms import same

if TYPE_CHECKING:
    from apnap.game.game import Game

FEWEST = 6  # for a smaller stack, it is not worth finding out
_AT_FIRST = 4
_EVERY = (t.Each(t.IsPlayer()), t.Each(t.AllOf((t.IsPlayer(), t.Opponent(t.You())))))


class _Sort(NamedTuple):
    """Items of one batch that can do just the same."""

    items: list[Oid]
    targets: list[Entity | None]  # for each way, if that is open
    model: race_model.Sort


class Race:
    """A few lines are played before the rest are sought, so that one which breaks a claim need not wait for all."""

    def __init__(self, sorts: list[_Sort], lines: Iterator[race_model.Line]) -> None:
        self.sorts = sorts
        self._lines = lines
        self._first = list(islice(lines, _AT_FIRST))

    @cached_property
    def _rest(self) -> list[race_model.Line]:
        return [self._first[-1], *self._lines]

    def pick(self, g: Game) -> race_model.Line:
        chooser = g.controller(g.zone(Zone.STACK)[-1])
        place = g.pick(chooser, [True] * len(self._first))
        return self._first[place] if place + 1 < _AT_FIRST else self._rest[g.pick(chooser, [True] * len(self._rest))]


def _is_fixed(operand: Node) -> bool:
    """No loss and no change of life could alter what it says."""
    if isinstance(operand, t.Target):
        return operand.most == 1 and not footprints.reads(operand.filter) & ~(Facet.OBJECTS | Facet.TYPES)
    return isinstance(operand, t.You | t.Targeted | t.EventAmount | t.X) or operand in _EVERY


def _is_simple(g: Game, item: Oid) -> bool:
    obj, effect = g.obj(item), resolving.instructions(g, item)
    plain = doings.of(effect) if effect else None
    if plain is None or plain.chooses or obj.context is None or getattr(obj.ability, "condition", None):
        return False
    own = [target.slot for target in announcing.targets_of(effect, ())]
    if obj.owner != g.controller(item) or len(own) > 1 or any(slot not in own for slot, _ in obj.context.targets):
        return False
    has_lifelink = obj.context.source is not None and g.has(obj.context.source, "lifelink")
    acts = (t.GainLife, t.LoseLife) if has_lifelink else (t.GainLife, t.LoseLife, t.Damage)
    return all(isinstance(act, acts) for act in plain.acts) and all(map(_is_fixed, plain.operands))


def _is_silent(g: Game, whole: Outlook) -> bool:
    """Nothing hears of the items or of a loss, and no player has a shield that a loss could take away."""
    text = at_work(g)
    for effect, _ in text.continuous:
        if isinstance(effect, t.PlayerHas) or (isinstance(effect, t.Forbid) and effect.when.kind == EventKind.TARGET):
            return False
    return not any(listener.pattern.text for each in whole.happenings for listener in text.hearing(each))


def _sorts(g: Game) -> list[_Sort] | None:
    players, stack = g.named_players(), g.zone(Zone.STACK)
    batches = [list(members) for _, members in groupby(reversed(stack), lambda oid: g.obj(oid).batch or -oid)]
    groups = [(depth, group) for depth, batch in enumerate(batches) for group in likeness.grouped(g, batch)]
    own = [Prospect(g).resolve(group[0]) for _, group in groups]
    leaving = [Prospect(g).leave_the_stack(group[0]) for _, group in groups]
    whole = outlook(g, [each for each, (_, group) in zip(own, groups, strict=True) for _ in group] + leaving)
    if not whole.mortal or not _is_silent(g, whole) or any(isinstance(it, Oid) for each in own for it in each.targets):
        return None
    sorts: dict[Hashable, _Sort] = {}
    for prospect, (depth, group) in zip(own, groups, strict=True):
        if (found := tallies.ways_of(g, group[0], prospect, may_forget=True)) is None:
            return None
        found.sort(key=lambda way: g.concrete(g.life(way.target)) if isinstance(way.target, str) else 0)
        aims = [way.target or next(iter(prospect.targets), None) for way in found]
        needs = [players.index(aim) if isinstance(aim, str) and aim in players else None for aim in aims]
        ways = tuple(map(race_model.Way, needs, (tuple(dict(way.gains).values()) for way in found)))
        model = race_model.Sort(depth, players.index(g.controller(group[0])), ways, bool(g.obj(group[0]).card))
        targets = [way.target for way in found]
        sorts.setdefault((model, *targets), _Sort([], targets, model)).items.extend(group)
    return list(sorts.values())


def _race(g: Game) -> Race | None:
    sight, players = hidden.final_sight(g), g.named_players()
    lives = tuple(life for life in map(g.life, players) if isinstance(life, int) and life > 0)
    if sight is None or len(lives) < len(players) or not same(seating.unnamed(g), 0):
        return None
    try:
        sorts = _sorts(g) if all(_is_simple(g, item) for item in reversed(g.zone(Zone.STACK))) else None
    except Unforeseeable:
        return None
    if sorts is None:
        return None

    def read(totals: tuple[int, ...]) -> Hashable:
        return sight.read_lives(dict(zip(players, totals, strict=True)))

    asked = race_model.Asked(tuple(map(sight.sees_life, players)), read, sight.sees_zone(g, Zone.STACK, None))
    start = race_model.Position(tuple(len(sort.items) for sort in sorts), lives)
    return Race(sorts, race_model.lines([sort.model for sort in sorts], start, asked, g.setting.heed_the_clock))


def of(g: Game) -> Race | None:
    if len(g.zone(Zone.STACK)) < FEWEST or g.setting.sight is None:
        return None
    if "race" not in g.cache:
        g.cache["race"] = g.explorer.recall(lambda: _race(g))
    race: Race | None = g.cache["race"]
    return race


def play(g: Game, race: Race) -> None:
    line, waiting = race.pick(g), [iter(sort.items) for sort in race.sorts]
    for sort, way in line:
        item, target = next(waiting[sort]), race.sorts[sort].targets[way]
        g.state.zones[Zone.STACK] = (*(oid for oid in g.zone(Zone.STACK) if oid != item), item)
        if target is not None:
            announcing.set_sole_target(g, item, (target,))
            chooser, rule = g.controller(item), "707.10c" if g.obj(item).batch is None else "603.3d"
            g.note(f"{chooser} chooses the target that {g.name_of(item)} was given: {target}", rule, chooser)
        resolving.resolve(g, item)
        flow.settle(g)
