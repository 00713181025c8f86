"""What the claims of a scenario can read of a game, worked out from their wording (see `unseen_targets`).

Only life totals, and where and what objects are, are told apart. An expression that reads anything else, such as a
size, which may depend on the whole game, has no `Sight`. Nor has a scenario that asks nothing.
"""

from __future__ import annotations

import operator
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping
from itertools import dropwhile
from typing import Any, NamedTuple, cast

from apnap.game.game import Game
from apnap.model.enums import Zone
from apnap.model.objects import Oid, Player
from apnap.notation import expressions as e
from apnap.notation.scenario import Scenario
from apnap.verify.claims import fields
from apnap.verify.scenario.lookup import read_expressions

_OF_AN_OBJECT = frozenset({"zone", "name", "owner", "controller", "token", "tapped", "new_object", "damage"})
_OPERATORS: Mapping[str, Callable[[Any, Any], object]] = {
    **{"+": operator.add, "-": operator.sub, "*": operator.mul, "==": operator.eq, "!=": operator.ne},
    **{"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge},
}
_OF_LOSING = frozenset({"in_game", "won"})  # the life of whoever may lose is seen in any case


class _Group(NamedTuple):
    """What `objects` or `count` runs over. What is not written out is None."""

    zone: str | None
    owner: str | None
    controller: str | None
    name: str | None
    type: str | None


def _written(node: e.Node | None) -> str | None:
    if isinstance(node, e.Player):
        return node.name
    return node.value if isinstance(node, e.Const) and isinstance(node.value, str) else None


def _group(call: e.Call) -> _Group:
    filters = {"zone": e.Const(Zone.BATTLEFIELD.value), **dict(call.keywords)}
    group = _Group(*[_written(filters.get(key)) for key in _Group._fields])
    return group._replace(zone=group.zone and group.zone.strip().lower())


def _has_in_it(g: Game, group: _Group, oid: Oid) -> bool:
    kinds = (group.type or "").lower().split()
    return (
        group.zone in (None, Zone.BATTLEFIELD)
        and group.owner in (None, g.obj(oid).owner)
        and group.controller in (None, g.controller(oid))
        and (group.name is None or fields.bears_name(g, oid, group.name))
        and (len(kinds) != 1 or g.is_a(oid, kinds[0]))
    )


def _is_a_sum(node: e.Node) -> bool:
    match node:
        case e.Binary(op, left, right) | e.Compare(op, left, right):
            return op in _OPERATORS and _is_a_sum(left) and _is_a_sum(right)
        case e.Field(e.Player(), "life") | e.Const(int()):
            return True
    return False


def _sums(nodes: list[e.Node]) -> tuple[e.Node, ...]:
    """`nodes` has every part of every expression, once for each place where it stands."""
    found = Counter(filter(_is_a_sum, nodes))
    joints = [node for node in found.elements() if isinstance(node, e.Binary | e.Compare)]
    inner = Counter(part for node in joints for part in (node.left, node.right))
    return tuple(found - inner)


def _value(node: e.Node, lives: Mapping[Player, int]) -> object:
    if isinstance(node, e.Binary | e.Compare):
        return _OPERATORS[node.op](_value(node.left, lives), _value(node.right, lives))
    if isinstance(node, e.Field):
        return lives[cast("e.Player", node.of).name]
    return cast("e.Const", node).value


class Sight(NamedTuple):
    lives: frozenset[Player | None]  # None for a player who is not written out
    aliases: frozenset[str]
    groups: tuple[_Group, ...]
    tapping: bool
    sums: tuple[e.Node, ...]  # the largest parts that read nothing but the lives of players who are written out

    def read_lives(self, lives: Mapping[Player, int]) -> Hashable:
        if None in self.lives or not self.lives <= lives.keys():
            return tuple([life for player, life in lives.items() if self.sees_life(player)])
        return tuple([_value(each, lives) for each in self.sums])

    def sees_tapping(self) -> bool:
        return self.tapping

    def sees_life(self, player: Player | None) -> bool:
        return bool(self.lives) and (player is None or None in self.lives or player in self.lives)

    def sees_permanent(self, g: Game, oid: Oid) -> bool:
        return g.obj(oid).alias in self.aliases or any(_has_in_it(g, group, oid) for group in self.groups)

    def sees_zone(self, g: Game, zone: Zone, player: Player | None) -> bool:
        def is_theirs(owner: str | None) -> bool:
            return player is None or owner in (None, player)

        named = [g.obj(oid) for alias, oid in g.state.aliases.items() if alias in self.aliases]
        return any(zone == obj.zone == Zone.LIBRARY and is_theirs(obj.owner) for obj in named) or any(
            group.zone in (None, zone) and is_theirs(group.owner) for group in self.groups
        )


def sight_of(expressions: Iterable[e.Expression]) -> Sight | None:
    nodes = [node for each in expressions for node in e.walk(each.tree)]
    read = {node.name for node in nodes if isinstance(node, e.Field | e.Method)}
    if not nodes or not read <= {"life", *_OF_AN_OBJECT, *_OF_LOSING}:
        return None
    if any(isinstance(node, e.Call) and node.name == "times" for node in nodes):
        return None
    lives = [node.of for node in nodes if isinstance(node, e.Field) and node.name == "life"]
    calls = [node for node in nodes if isinstance(node, e.Call) and node.name in ("objects", "count")]
    return Sight(
        frozenset(each.name if isinstance(each, e.Player) else None for each in lives),
        frozenset(node.name for node in nodes if isinstance(node, e.Alias)),
        tuple(map(_group, calls)),
        "tapped" in read or any("tapped" in dict(call.keywords) for call in calls),
        _sums(nodes),
    )


def tapping_seen(scenario: Scenario) -> frozenset[str] | None:
    """See `Setting.tapping_seen`. A step that follows free play may need the mana or the sources, and so reads them."""
    steps = [step for step in dropwhile(lambda step: step.kind != "free", scenario.play) if step.kind != "check"]
    if any(step.kind != "free" or step.subjects != steps[0].subjects for step in steps):
        return None
    aliases: set[str] = set()
    for node in (node for each in read_expressions(scenario) for node in e.walk(each.tree)):
        match node:
            case e.Field(e.Alias(alias), "tapped"):
                aliases.add(alias)
            case e.Field(_, "tapped" | "pool") | e.Method(_, "mana"):
                return None
            case e.Call("times", (kind,)) if _written(kind) in (None, "untap"):
                return None
            case e.Call(_, _, keywords) if "tapped" in dict(keywords):
                return None
    return frozenset(aliases)
