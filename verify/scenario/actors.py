"""Whose step it is, even where it cannot be taken."""

from __future__ import annotations

from apnap.game.core import deciding
from apnap.game.game import Game
from apnap.model.errors import Absent
from apnap.model.objects import Player
from apnap.notation.scenario import PLAYER_ACTIONS, Step
from apnap.verify.claims.evaluation import Evaluator
from apnap.verify.scenario import acts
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
    if step.kind in ("attack", "block"):
        return _of_declaration(g, mentions, step)
    try:
        return list(acts.readings(g, read, step))
    except Absent:
        return list(map(g.controller, mentions.anywhere(step.subjects[0]))) or list(g.state.sides)


def _of_declaration(g: Game, mentions: Mentions, step: Step) -> list[Player]:
    """It is the step of whoever is to declare (508.1, 509.1), even if another player has taken a creature that it
    names. Only if such a creature was never theirs could it be meant as another's."""
    active = g.state.active
    attacked = [player for _, _, player in g.state.combat.attackers]
    declarers = [active] if step.kind == "attack" else attacked or [each for each in g.state.sides if each != active]
    found: list[Player] = []
    for creature, _ in step.pairs or ():
        holders = [each for oid in mentions.anywhere(creature) for each in (g.controller(oid), g.obj(oid).owner)]
        found += [player for player in holders if player in declarers] or [*holders, *declarers]
    return found or declarers
