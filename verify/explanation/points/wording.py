"""Everyday words on cards, where the board is one on which their exact meaning shows."""

from __future__ import annotations

from apnap.game.core.interpreter import Scope
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.node import Node, descendants, find
from apnap.model.objects import Oid
from apnap.model.types import CARD_TYPES
from apnap.verify.explanation.account import Account, if_known
from apnap.verify.explanation.bearing import Bearing
from apnap.verify.explanation.clauses import listed
from apnap.verify.explanation.points.definitions import readings
from apnap.verify.explanation.points.point import Point, Points
from apnap.verify.explanation.sentences import place, type_noun


def _whose(a: Account, b: Bearing, at: int, scope: Scope, node: Node) -> Points:
    g, name = a.game(at), a.name(scope.source)
    if isinstance(node, t.Opponent) and node.of is t.You() and len(g.state.sides) > 2:
        others = [player for player in g.named_players() if player != scope.controller]
        weight = 5.2 if len(a.scenario.play) < 4 and not any(a.events(EventKind.LOSE_GAME, EventKind.ATTACK)) else 3
        yield Point("806.1", weight, f"for {name}, each of {listed(others)} is an opponent")
    elif isinstance(node, t.OwnerOf):
        for oid in if_known(references.objects, g, scope.copy(), node.of) or ():
            weight = 7 if g.obj(oid).owner != g.controller(oid) else 4.8
            yield Point("108.3", weight, f"{name} goes by the owner of {a.name(oid)}, who is {g.obj(oid).owner}")


def _candidates(a: Account, b: Bearing, at: int, scope: Scope, node: t.Search | t.Each | t.Chosen | t.Target) -> Points:
    g, name, parts = a.game(at), a.name(scope.source), descendants(node.filter)
    named = [oid for oid in g.state.aliases.values() if g.exists(oid) and oid != scope.source]
    chosen = (
        [it for it in scope.targets.get(node.slot, ()) if isinstance(it, Oid)] if isinstance(node, t.Target) else []
    )
    if any(isinstance(it, t.Measures) and it.stat == "mana_value" for it in parts):
        for oid in (oid for oid in named if "X" in (g.chars(oid).cost or ()) and not g.in_zone(oid, Zone.STACK)):
            value, where = g.chars(oid).mana_value, place(g.obj(oid).zone)
            yield Point("202.3e", 7.9, f"{a.name(oid)} has mana value {value} {where}, where X counts as 0")
    if any(isinstance(it, t.Shares) and it.what == "name" for it in parts):
        yield Point("201.2", 6.5, f"{name} compares only names")
    if any(isinstance(it, t.Produces) for it in parts):
        yield Point("106.7", 7, f"{name} asks what the abilities of a permanent would add, whatever they cost")
    for oid in filter(g.exists, chosen):
        types, asked = g.chars(oid).types & CARD_TYPES, {it.name for it in parts if isinstance(it, t.IsType)}
        if t.OwnedBy(t.You()) in parts and g.obj(oid).owner != g.controller(oid):
            yield Point("108.3", 7, f"{g.obj(oid).owner} owns {a.name(oid)}, though {g.controller(oid)} controls it")
        if len(types) > 1 and len(types & asked) == 1:
            (kind,) = types & asked
            yield Point("205.2b", 4.7, f"for {name}, {a.name(oid)} is {type_noun(kind)}, whatever else it is")


def words(a: Account, b: Bearing) -> Points:
    seen: set[tuple[Node, object]] = set()
    for at, scope, root in readings(a, b):
        for node in (it for it in descendants(root, (t.Effect, t.Ability)) if (it, scope.source) not in seen):
            seen.add((node, scope.source))
            yield from _whose(a, b, at, scope, node)
            if isinstance(node, t.Search | t.Each | t.Chosen | t.Target):
                yield from _candidates(a, b, at, scope, node)
            elif isinstance(node, t.Happened) and node.when.kind in (EventKind.GAIN_LIFE, EventKind.LOSE_LIFE):
                yield from _gains_and_losses(a, at, scope, node)
    for at, (_, _, used) in a.of_kind("rewritten"):
        for each in used:
            for node in find(each.effect.when, t.Opponent):
                yield from _whose(a, b, at, each.scope, node)


def _gains_and_losses(a: Account, at: int, scope: Scope, node: t.Happened) -> Points:
    gained, lost = (
        {it.player for _, it in a.events(kind, end=at)} for kind in (EventKind.GAIN_LIFE, EventKind.LOSE_LIFE)
    )
    for player in sorted(filter(None, gained & lost)):
        counted, other = ("gained", "lost")[:: 1 if node.when.kind == EventKind.GAIN_LIFE else -1]
        text = f"{a.name(scope.source)} counts the life that {player} has {counted}, whatever they have {other}"
        yield Point("119.3", 7.2, text, "apart")


def choices_of_a_type(a: Account, b: Bearing) -> Points:
    for _, note in a.notes():
        if note.chooser and "creature type" in note.text and b.fields & {"is_a", "power"}:
            yield Point("205.3e", 5.9, f"{note.chooser} has to name one creature type that exists", "choice")


def lands_put_down(a: Account, b: Bearing) -> Points:
    """Where a land was also played."""
    plays = list(a.notes("305.1"))
    for each in a.chief_instructions if plays else ():
        arrivals = [it for _, it in a.events(EventKind.MOVE, start=each.at, end=each.end) if it.result]
        g = a.game(each.end)
        lands = [
            it.result for it in arrivals if it.destination == Zone.BATTLEFIELD and g.is_a(it.result or Oid(0), "land")
        ]
        if each.within and lands and not any(each.at <= at <= each.end for at, _ in plays) and each.end < plays[-1][0]:
            yield Point(
                "305.4", 6.8, f"{a.name(each.within.item)} puts land onto the battlefield, and uses no land play"
            )


def attachments_of_others(a: Account, b: Bearing) -> Points:
    first, g = a.game(0), a.game(a.last)
    for oid in filter(b.includes, g.state.zones[Zone.BATTLEFIELD]):
        host = g.obj(oid).host
        if isinstance(host, Oid) and g.exists(host) and g.controller(host) != g.controller(oid):
            is_aura, has_changed_sides = (
                g.is_a(oid, "aura"),
                first.exists(host) and first.controller(host) != g.controller(host),
            )
            if has_changed_sides or not is_aura:
                text = f"{g.controller(oid)} controls {a.name(oid)}, and {g.controller(host)} controls {a.name(host)}"
                yield Point("303.4e" if is_aura else "301.5d", 7, text)


FINDERS = (words, choices_of_a_type, lands_put_down, attachments_of_others)
