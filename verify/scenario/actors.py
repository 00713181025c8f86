"""Whose step it is, even where it cannot be taken."""

from __future__ import annotations

from apnap.game.core import deciding
from apnap.game.game import Game
from apnap.model.objects import Player
from apnap.notation.scenario import PLAYER_ACTIONS, Step
from apnap.verify.claims.evaluation import Evaluator
from apnap.verify.scenario.mentions import Mentions
from apnap.verify.scenario.script import Position, Script, Stage


def at(g: Game, script: Script, position: Position) -> frozenset[Player]:
    """Those who may be deciding on the action that begins there."""
    if position.holder is not None:
        found = [position.holder]
    elif position.stage in (Stage.START, Stage.DECLARE):
        found = _of_step(g, script.reader(g), script.step(position.step))
    else:
        found = []
    return frozenset(deciding.decider(g, player) for player in found)


def _of_step(g: Game, read: Evaluator, step: Step) -> list[Player]:
    if step.kind not in PLAYER_ACTIONS:
        return []
    mentions = Mentions(g, read, step.place)
    if step.by is not None:
        return [read.player(step.by)]
    if step.kind == "concede":
        return [mentions.player(step.subjects[0])]
    named = [pair[0] for pair in step.pairs] if step.pairs else step.subjects
    if named:
        return [player for ref in named for player in mentions.holders(ref)] or list(g.state.sides)
    return [player for player in g.state.sides if (player == g.state.active) == (step.kind == "attack")]
