"""A step as it was written, turned into what a player or an unnamed effect does in the game."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from apnap.game.core import lookahead
from apnap.game.effects import unnamed
from apnap.game.events import preparing
from apnap.game.game import Game
from apnap.game.mechanics.frames import rooms
from apnap.game.stack import actions
from apnap.game.turn import flow, priority
from apnap.model.english import describe
from apnap.model.enums import EventKind, Zone
from apnap.model.errors import Absent
from apnap.model.explorer import CHANCE
from apnap.model.objects import Entity, Oid, Player
from apnap.model.tree import DOORS
from apnap.notation.scenario import PLAYER_ACTIONS, Step
from apnap.verify.claims.evaluation import Evaluator
from apnap.verify.scenario.mentions import BATTLEFIELD, ELSEWHERE, PUBLIC, Mentions
from apnap.verify.scenario.setup import face_named

_ON_PLAYERS = ("gain_life", "lose_life", "draw", "mill")
# Where a name is looked for, if not on the battlefield alone.
_ZONES = {
    "cast": ELSEWHERE,
    "land": ELSEWHERE,
    "suspend": ELSEWHERE,
    "enter": ELSEWHERE,
    "activate": (*BATTLEFIELD, *ELSEWHERE),
    "exile": (Zone.BATTLEFIELD, Zone.STACK, Zone.GRAVEYARD, Zone.HAND, Zone.COMMAND),
    "bounce": PUBLIC,
}
_FAILING = {"exile": (Zone.LIBRARY,), "bounce": (Zone.LIBRARY,), "add_counters": PUBLIC}
_WORDS = {
    "destroy": "destroys {}",
    "sacrifice": "has {} sacrificed",
    "exile": "exiles {}",
    "bounce": "returns {} to hand",
    "tap": "taps {}",
    "untap": "untaps {}",
    "enter": "puts {} onto the battlefield",
    "damage": "deals {n} damage{source} to {}",
    "gain_life": "has {} gain {n} life",
    "lose_life": "has {} lose {n} life",
    "draw": "has {} draw {n}",
    "mill": "has {} mill {n}",
    "add_counters": "gives {} {kind} counters: {n}",
    "gain_control": "gives control of {} to {by}",
}


def perform(g: Game, read: Evaluator, step: Step) -> None:
    """Any step that takes no time. Raises `Illegal` if this line cannot take it."""
    mentions = Mentions(g, read, step.place)
    if step.kind == "concede":
        actions.concede(g, mentions.player(step.subjects[0]))
    elif step.kind in PLAYER_ACTIONS:
        _act(g, read, mentions, step)
    else:
        effects = _effects(g, read, step)
        g.note(f"an effect {' and '.join(_in_words(g, effect) for effect in effects) or 'does nothing'}", "609.1")
        priority.give(g, None)  # as if it resolved
        flow.NO_PRIORITY.clear(g)
        unnamed.perform(g, effects)


def _in_words(g: Game, effect: unnamed.Act) -> str:
    source = "" if effect.source is None else f" from {g.name_of(effect.source)}"
    words = _WORDS[effect.verb]
    return words.format(g.names(effect.subjects), n=effect.amount, kind=effect.kind, by=effect.by, source=source)


def readings(g: Game, read: Evaluator, step: Step) -> dict[Player, list[Oid]]:
    """Who could be taking a player's step, each with the objects that its name could then mean."""
    mentions, found = Mentions(g, read, step.place), dict[Player, list[Oid]]()
    for subject in map(mentions.present, mentions.subjects(step.subjects[0], _ZONES.get(step.kind, BATTLEFIELD))):
        player = _actor(g, read, step) or g.controller(preparing.PREPARER.of(g.obj(subject)) or subject)
        found.setdefault(player, []).append(subject)
    if len(found) == 1 or not g.setting.claimants:
        return found

    def attempt(game: Game, player: Player) -> None:
        _take(game, read.of(game), step, player, game.choose(player, "what is meant", "201.2", found[player]))

    # It is no step of a player who cannot take it, if another can.
    able = [each for each in found if not lookahead.is_out_of_the_question(g, partial(attempt, player=each))]
    return {player: found[player] for player in able or found}


def _act(g: Game, read: Evaluator, mentions: Mentions, step: Step) -> None:
    """No player decides whose step it is. Which of their own objects it means is their choice."""
    found = list(readings(g, read, step).items())
    player, own = found[g.pick(CHANCE, [True] * len(found))] if len(found) > 1 else found[0]
    _take(g, read, step, player, mentions.one_of(own, player, is_open=len(found) > 1 or len(own) > 1))


def _take(g: Game, read: Evaluator, step: Step, player: Player, subject: Oid) -> None:
    mentions = Mentions(g, read, step.place)
    if step.kind == "cast" and preparing.is_prepared(g, subject):
        subject = preparing.waiting_copy(g, subject) or subject
    if flow.NO_PRIORITY.of(g.state):
        raise Absent("no player gets priority in this cleanup step", "514.3")
    priority.pass_to(g, player)
    name, card = mentions.name(step.subjects[0]), g.obj(subject).card
    announce = actions.Announce(
        targets=tuple(mentions.targets(ref) for ref in step.targets or ()),
        targets_complete=step.targets_complete,
        x=None if step.x is None else read.number(step.x),
        modes=None if step.modes is None else tuple(map(read.plain_number, step.modes)),
        using=None if step.using is None else step.using or ("none",),
        pay=None if step.pay is None else tuple(mentions.permanents(ref) for ref in step.pay),
        face=DOORS.index(step.door) if step.door else face_named(card, name) if card and name else None,
    )
    if step.kind == "activate":
        _activate(g, read, step, player, subject, announce)
    else:
        specials: dict[str, Callable[..., None]] = {
            "land": actions.play_land,
            "turn_face_up": actions.turn_face_up,
            "suspend": actions.suspend,
            "unlock": rooms.pay_to_unlock,
        }
        (specials.get(step.kind) or actions.cast)(g, player, subject, announce)


def _actor(g: Game, read: Evaluator, step: Step) -> Player | None:
    player = None if step.by is None else read.player(step.by)
    if player is not None and not g.in_game(player):
        raise Absent(f"{player} has left the game", "800.4a")
    return player


def _activate(g: Game, read: Evaluator, step: Step, player: Player, source: Oid, announce: actions.Announce) -> None:
    which = step.ability if step.ability is None or isinstance(step.ability, str) else read.plain_number(step.ability)
    abilities = actions.abilities_named(g, source, which)
    if not abilities:
        raise Absent(f"{g.name_of(source)} has no {'such ' if which is not None else ''}activated ability", "602.1")
    ability = g.choose(player, f"which ability of {g.name_of(source)} to activate", "602.2", abilities, describe)
    actions.activate(g, player, source, ability, announce)


def _effects(g: Game, read: Evaluator, step: Step) -> list[unnamed.Act]:
    if step.kind == "together":
        return [act for inner in step.steps for act in _effects(g, read, inner)]
    mentions = Mentions(g, read, step.place, everywhere=True)
    subjects: list[Entity] = []
    for ref in step.subjects:
        if step.kind in _ON_PLAYERS:
            subjects.append(mentions.player(ref))
            continue
        find = mentions.entity if step.kind in ("damage", "add_counters") else mentions.object
        zones, failing = _ZONES.get(step.kind, BATTLEFIELD), _FAILING.get(step.kind, ())
        found = find(ref, zones, failing=failing, besides=subjects)
        subjects += [] if found in subjects else [found]
    source = None if step.source is None else mentions.object(step.source, PUBLIC, failing=ELSEWHERE)
    by = _actor(g, read, step)
    return [unnamed.Act(step.kind, tuple(subjects), read.amount(step.amount), by, source, step.counter or "+1/+1")]


def declare(g: Game, read: Evaluator, step: Step) -> None:
    """Begins the declare attackers or declare blockers step, which must be the next one."""
    mentions = Mentions(g, read, step.place)
    pairs = tuple((mentions.fighters(one, creature=True), mentions.fighters(other)) for one, other in step.pairs or ())
    declaration = "any" if step.pairs is None else pairs
    with g.engine.declaring(g, EventKind(step.kind), is_open=step.pairs is None):
        flow.next_step(g, *((declaration, None) if step.kind == "attack" else (None, declaration)))
