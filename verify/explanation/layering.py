"""The layers at one moment of a line: each effect in its turn, and what it does to each object (613)."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from apnap.game.core import copiable
from apnap.game.core.interpreter import Scope, fixed
from apnap.game.game import Game
from apnap.game.layers import system
from apnap.model import tree as t
from apnap.model.english.wording import phrase
from apnap.model.enums import Zone
from apnap.model.objects import Characteristics, Oid, index
from apnap.verify.explanation.account import Account, if_known
from apnap.verify.explanation.clauses import Clause, counted, joined, listed
from apnap.verify.explanation.results import LayerEffect
from apnap.verify.explanation.telling import differences, first_mention, rendered, size

RULES = {
    "1": "613.1a",
    "2": "613.1b",
    "3": "613.1c",
    "4": "613.1d",
    "5": "613.1e",
    "6": "613.1f",
    "7a": "613.4a",
    "7b": "613.4b",
    "7c": "613.4c",
    "7d": "613.4d",
}


class Application(NamedTuple):
    """One effect in one layer. `does` has predicates for each object that it applies to."""

    layer: str
    effect: system.Effect
    source: Oid | None
    changes: tuple[t.Change, ...]
    exists: bool
    is_orphan: bool  # its source has lost the ability by now
    does: dict[Oid, list[str]]
    found: dict[Oid, Characteristics]
    waits: list[tuple[system.Effect, str]]

    @property
    def affected(self) -> tuple[Oid, ...]:
        return tuple(self.does)


def layering(a: Account, at: int) -> list[Application]:
    if at not in a.layerings:
        a.layerings[at] = if_known(_work_out, a, at) or []
    return list(a.layerings[at])


def _work_out(a: Account, at: int) -> list[Application]:
    g, trace = a.game(at).fork(), list[system.Turn | system.Wait]()
    g.touch()
    system.compute(g, trace)
    found = []
    for turn in trace:
        if isinstance(turn, system.Turn):
            g.layered, g.cache = turn.before, {}
            effect, waits = turn.effect, (each for each in trace if isinstance(each, system.Wait))
            causes = {each.cause.key: (each.cause, each.how) for each in waits if each[:2] == turn[:2]}
            changes = system.by_layer(effect.modify, effect.defining)[turn.layer]
            is_orphan = bool(
                effect.source and effect.static and effect.static not in index(g.chars(effect.source).abilities).static
            )
            does = {oid: _doing(g, turn, changes, oid) for oid in turn.affected or ()}
            chars = {oid: g.chars(oid) for oid in does}
            exists = turn.affected is not None
            found.append(
                Application(
                    turn.layer,
                    effect,
                    source_of(a, effect),
                    changes,
                    exists,
                    is_orphan,
                    does,
                    chars,
                    [*causes.values()],
                )
            )
    return found


def source_of(a: Account, effect: system.Effect) -> Oid | None:
    return effect.source or a.makers.get(effect.stamp)  # type: ignore[call-overload]


def _doing(g: Game, turn: system.Turn, changes: tuple[t.Change, ...], oid: Oid) -> list[str]:
    effect = turn.effect
    scope = Scope.of(effect.context) if effect.context else g.scope(Oid(effect.source or 0))
    scope.notes["candidate"] = (oid,)
    if isinstance(changes[0], t.SetController):
        players = g.semantics.refs[type(changes[0].to)](changes[0].to, g, scope)
        return [f"come under {player}'s control" for player in players]
    was = now = g.chars(oid)
    for change in changes:
        change = fixed(g, scope, change)
        now = g.semantics.changes[type(change)](change, now)
    if isinstance(change, t.AddPT):
        return [f"get {phrase(change).partition(' ')[2]}"] * (was.power is not None)
    if turn.layer.startswith("7"):
        return [f"{ {'7a': 'be', '7d': 'switch to'}.get(turn.layer, 'become') } {size(now)}"] * (now.power is not None)
    return differences(was._replace(power=now.power, toughness=now.toughness), now, "become")


def what_it_does(a: Account, step: Application, wanted: Callable[[Oid], bool] = lambda oid: True) -> str:
    said = ((oid, each) for oid, predicates in step.does.items() if wanted(oid) for each in predicates)
    return joined((Clause(a.name(first_mention(a, oid)), predicate) for oid, predicate in said), 3)


def listing(a: Account) -> tuple[LayerEffect, ...]:
    """Of the last board. An effect that there is nothing to apply to is left out."""
    steps, g = layering(a, a.last), a.game(a.last)
    shown = [step for step in steps if any(step.does.values()) or (step.is_orphan and not step.exists)]
    stamps = sorted({step.effect.stamp for step in shown})
    rows = [_row(a, step, stamps.index(step.effect.stamp) + 1) for step in shown]
    for oid in g.state.zones[Zone.BATTLEFIELD]:
        obj, name = g.obj(oid), rendered(a, a.name(oid))
        if obj.face_down or (obj.copy and not obj.token):
            does = "is face down" if obj.face_down else f"is a copy of {copiable.copiable(obj).name}"
            rows.append(LayerEffect("1", RULES["1"], name, f"{name} {does}", None, (name,)))
        sizes = [counted(count, f"{kind} counter") for kind, count in obj.counters if system.size_of_counter(kind)]
        if sizes and g.is_a(oid, "creature"):
            rows.append(LayerEffect("7c", RULES["7c"], "counters", f"{name} has {listed(sizes)}", None, (name,)))
    return tuple(sorted(rows, key=lambda row: row.layer))


def _row(a: Account, step: Application, timestamp: int) -> LayerEffect:
    def name(oid: Oid | None) -> str:
        return rendered(a, a.name(oid))

    remark = ""
    if step.is_orphan:
        remark = "its ability is gone, but it had begun to apply (613.6)" if step.exists else "its ability is gone"
    causes = tuple(name(source_of(a, cause)) for cause, _ in step.waits)
    does = rendered(a, what_it_does(a, step)) or "nothing"
    affected = tuple(map(name, step.does))
    return LayerEffect(step.layer, RULES[step.layer], name(step.source), does, timestamp, affected, causes, remark)
