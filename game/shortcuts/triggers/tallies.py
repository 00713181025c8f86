"""Like items that only change life totals resolve as one, with a count for each way in which one of them can go.

The items do not bear on each other, nothing hears of what they do, and nobody can lose (`trigger_graph`). So each does
just what it would do if it were the first, which a trial shows, and the life totals afterwards depend only on how many
go each way. The controller chooses those counts. Where there are many ways to share them out, the explorer may keep
them as variables, and one line then stands for all.
"""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from apnap.game.core import lookahead
from apnap.game.core.horizon import Horizon
from apnap.game.events import moving
from apnap.game.shortcuts.triggers.prospects import Prospect
from apnap.game.stack import announcing, resolving
from apnap.model.facets import NOTHING, Facet
from apnap.model.objects import Entity, Oid, Player
from apnap.model.terms import Num, same, total

if TYPE_CHECKING:
    from apnap.game.game import Game

FEWEST = 4  # fewer are played one by one, which makes the better story


class Way(NamedTuple):
    target: Entity
    gains: tuple[tuple[Player, int], ...]  # negative for a loss


Tally: TypeAlias = list[Way]


def _tried(item: Oid, target: Entity, g: Game) -> Way | None:
    """None if the trial leaves more behind than plain changes of life."""
    before, history = {player: g.life(player) for player in g.named_players()}, g.state.history
    announcing.set_sole_target(g, item, (target,))
    resolving.resolve(g, item)
    gains = [(player, g.life(player) - life) for player, life in before.items()]
    plain = tuple((player, gain) for player, gain in gains if isinstance(gain, int))
    is_remembered = len(g.state.history) > len(history) and g.horizon < Horizon.END_OF_PLAY
    return None if is_remembered or len(plain) < len(gains) else Way(target, plain)


def tally(g: Game, run: list[Oid], prospect: Prospect) -> Tally | None:
    if len(run) < FEWEST or prospect.heard or any(it.writes not in (NOTHING, Facet.LIFE) for it in prospect.happenings):
        return None
    ways: Tally = []
    for target in announcing.OPEN_TARGET.of(g.obj(run[0])):
        for way in lookahead.lines(g, partial(_tried, run[0], target)):
            if way is None:
                return None
            ways += [] if any(way.gains == each.gains for each in ways) else [way]
    return ways or None


def _in_words(g: Game, way: Way, ways: Tally) -> str:
    rivals = [each for each in ways if each.target == way.target]
    return f"aimed at {g.name_of(way.target)}" + (f" in way {rivals.index(way) + 1}" if len(rivals) > 1 else "")


def resolve(g: Game, run: list[Oid], ways: Tally) -> None:
    chooser, names = g.controller(run[0]), [_in_words(g, way, ways) for way in ways]
    counts = g.shares(chooser, names, len(run))
    said = ", ".join(f"{count} {name}" for count, name in zip(counts, names, strict=True) if not same(count, 0))
    rule = "707.10c" if g.obj(run[0]).batch is None else "603.3d"
    g.note(f"{chooser} chooses the targets of {g.name_of(run[0])}, {len(run)} times over: {said}", rule, chooser)
    g.note(f"{g.name_of(run[0])} resolves {len(run)} times", "608.2")
    for item in run:
        moving.cease_to_exist(g, item)
    for player in g.named_players():
        gain: Num = total(count * dict(way.gains)[player] for count, way in zip(counts, ways, strict=True))
        if not same(gain, 0):
            g.update_side(player, life=g.life(player) + gain)
            g.note(f"the life total of {player} becomes {g.life(player)}", "119.3")
