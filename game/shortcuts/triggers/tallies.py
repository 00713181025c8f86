"""Like items that only change life totals resolve as one, with a count for each way in which one of them can go.

The items, each with all that it sets off, do not bear on each other, and nobody can lose (`trigger_graph`). So each
does just what it would do if it were the first, which a trial shows, and the life totals afterwards depend only on how
many go each way. Their controller makes every choice, and so chooses those counts. Where there are many ways to share
them out, the explorer may keep them as variables, and one line then stands for all.
"""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from apnap.game.core import lookahead
from apnap.game.core.horizon import Horizon
from apnap.game.events import moving
from apnap.game.shortcuts.triggers import doings, trigger_graph
from apnap.game.shortcuts.triggers.prospects import Prospect
from apnap.game.stack import announcing, resolving
from apnap.game.turn import flow
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.facets import NOTHING, Facet
from apnap.model.objects import Entity, Oid, Player
from apnap.model.terms import Num, same, total

if TYPE_CHECKING:
    from apnap.game.game import Game

_MOST_LINES = 50  # of a trial, whose lines do not meet again as those of the search do
FEWEST = 4  # fewer are played one by one, which makes the better story


class Way(NamedTuple):
    target: Entity | None
    gains: tuple[tuple[Player, int], ...]  # negative for a loss


Tally: TypeAlias = list[Way]


def may_be_about_life(g: Game, item: Oid) -> bool:
    """A cheap sign."""
    ability = g.obj(item).ability
    plain = doings.of_ability(ability) if isinstance(ability, t.Triggered) else None
    return plain is not None and all(isinstance(act, t.GainLife | t.LoseLife | t.Damage) for act in plain.acts)


def is_about_life(prospect: Prospect) -> bool:
    return all(each.writes in (NOTHING, Facet.LIFE) for each in prospect.happenings)


def _tried(item: Oid, target: Entity | None, has_sequels: bool, may_forget: bool, g: Game) -> Way | None:
    """None if the trial leaves more behind than plain changes of life."""
    before, counts = {player: g.life(player) for player in g.named_players()}, g.state.trigger_counts
    remembered = None if may_forget else len(g.state.history)
    g.horizon, beneath = Horizon.EMPTY_STACK, len(g.zone(Zone.STACK)) - 1
    if target is not None:
        announcing.set_sole_target(g, item, (target,))
    resolving.resolve(g, item)
    while has_sequels:
        flow.settle(g)
        if has_sequels := len(g.zone(Zone.STACK)) > beneath:
            flow.resolve_top(g)
    gains = [(player, g.life(player) - life) for player, life in before.items()]
    plain = tuple((player, gain) for player, gain in gains if isinstance(gain, int))
    is_remembered = remembered not in (None, len(g.state.history)) or not same(counts, g.state.trigger_counts)
    return None if is_remembered or len(plain) < len(gains) else Way(target, plain)


def ways_of(g: Game, item: Oid, prospect: Prospect, *, may_forget: bool) -> Tally | None:
    """Every way in which it can go, with each of its targets. With `may_forget`, nothing will ask what it did."""
    ways: Tally = []
    for target in announcing.OPEN_TARGET.of(g.obj(item)) or (None,):
        lines = lookahead.lines(g, partial(_tried, item, target, bool(prospect.heard), may_forget))
        for number, way in enumerate(lines):
            if way is None or number == _MOST_LINES:
                return None
            ways += [] if way in ways else [way]
    return ways or None


def tally(g: Game, run: list[Oid], prospect: Prospect) -> Tally | None:
    if len(run) < FEWEST or not is_about_life(prospect) or not prospect.choosers <= {g.controller(run[0])}:
        return None
    ways = ways_of(g, run[0], prospect, may_forget=trigger_graph.ends_play(g))
    return ways and [way for place, way in enumerate(ways) if all(way.gains != it.gains for it in ways[:place])]


def _in_words(g: Game, way: Way, ways: Tally) -> str:
    aim = [] if way.target is None else [f"aimed at {g.name_of(way.target)}"]
    changes = [f"{player} {'gains' if gain > 0 else 'loses'} {abs(gain)}" for player, gain in way.gains if gain]
    result = f"so that {' and '.join(changes) or 'no life total changes'}"
    return " ".join(aim + [result] * (not aim or sum(each.target == way.target for each in ways) > 1))


def resolve(g: Game, run: list[Oid], ways: Tally) -> None:
    chooser, names = g.controller(run[0]), [_in_words(g, way, ways) for way in ways]
    counts = g.shares(chooser, names, len(run))
    if len(ways) > 1:
        said = "; ".join(f"{count} {name}" for count, name in zip(counts, names, strict=True) if not same(count, 0))
        rule = "707.10c" if g.obj(run[0]).batch is None else "603.3d"
        g.note(f"{chooser} chooses for {g.name_of(run[0])}, {len(run)} times over: {said}", rule, chooser)
    g.note(f"{g.name_of(run[0])} resolves {len(run)} times", "608.2")
    for item in run:
        moving.cease_to_exist(g, item)
    for player in g.named_players():
        gain: Num = total(count * dict(way.gains)[player] for count, way in zip(counts, ways, strict=True))
        if not same(gain, 0):
            g.update_side(player, life=g.life(player) + gain)
            g.note(f"the life total of {player} becomes {g.life(player)}", "119.3")
