"""What a question can see of a combat."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from apnap.game.core import copiable
from apnap.model.enums import Zone
from apnap.model.objects import Oid
from apnap.notation import expressions as e
from apnap.verify.claims import fields
from apnap.verify.shortcuts.combat.front import Front
from apnap.verify.shortcuts.combat.onlookers import Onlookers
from apnap.verify.shortcuts.combat.sight import Sight, Unforeseeable

if TYPE_CHECKING:
    from apnap.game.game import Game

# These follow from whether the object has died and from what it depends on, or else from what the cards have heard.
_BY_FATE = frozenset(
    {
        *("zone", "name", "controller", "owner", "token", "face_down", "power", "toughness", "mana_value", "x"),
        *("attached_to", "colors", "new_object", "triggered", "counters", "is_a", "has"),
    }
)
_OF_DECLARATIONS = frozenset({"tapped", "attacking", "blocking"})
_ALWAYS_IN_SIGHT = frozenset({"in_game", "won", "poison"})
_CALLS_THAT_READ_NO_OBJECT = frozenset({"min", "max", "len", "implies", "any", "all", "sum", "seat", "players"})


def sight_of(g: Game, front: Front, onlookers: Onlookers, trees: Iterable[e.Node], *, is_after_damage: bool) -> Sight:
    sight = onlookers.sight.copy()
    nodes = [node for tree in trees for node in e.walk(tree)]
    for compared in [field for node in nodes if (field := _see_a_cut(g, sight, node))]:
        nodes.remove(compared)  # just this mention of it
    if _may_size_up_a_library_card(g, nodes):
        raise Unforeseeable
    listed: set[Oid] = set()
    for node in nodes:
        if isinstance(node, e.Alias) and node.name in g.state.aliases:
            sight.fates.add(g.state.aliases[node.name])
        elif isinstance(node, e.Call) and node.name in ("count", "objects"):
            listed |= _see_the_zone(g, front, onlookers, sight, node)
        elif isinstance(node, e.Call) and node.name not in _CALLS_THAT_READ_NO_OBJECT:
            raise Unforeseeable
    for node in (node for node in nodes if isinstance(node, e.Field | e.Method) and node.name not in _ALWAYS_IN_SIGHT):
        if node.name == "life":
            sight.lives.update([node.of.name] if isinstance(node.of, e.Player) else g.named_players())
        else:
            _see_the_field(front, sight, node.name, _meant(g, onlookers, nodes, node.of, listed))
    if is_after_damage and any(isinstance(node, e.Field) and node.name in ("blocking", "attacking") for node in nodes):
        sight.fates.update(oid for pair in sight.pairs for oid in pair if isinstance(oid, Oid))
    onlookers.dependence.close(sight, onlookers.causes)
    return sight


def _may_size_up_a_library_card(g: Game, nodes: list[e.Node]) -> bool:
    """What defines the size of a card in a library is not among the texts at work, so what it reads is not known."""
    if not any(isinstance(node, e.Field) and node.name in ("power", "toughness") for node in nodes):
        return False
    defined = set(g.engine.defined_in_libraries(g))
    named = {g.state.aliases.get(node.name) for node in nodes if isinstance(node, e.Alias)}
    lists = (node for node in nodes if isinstance(node, e.Call) and node.name == "objects")
    return bool(defined & named or (defined and any("zone" in dict(each.keywords) for each in lists)))


def _see_a_cut(g: Game, sight: Sight, node: e.Node) -> e.Field | None:
    """Of a life total that is compared with a number, it sees whether it is less, equal or more."""
    match node:
        case e.Compare(_, e.Field(e.Player(player), "life") as field, e.Const(int(bound))) if isinstance(
            life := g.life(player), int
        ):
            sight.cuts |= {(player, bound - life), (player, bound - life - 1)}
            return field
    return None


def _meant(g: Game, onlookers: Onlookers, nodes: list[e.Node], of: e.Node, listed: set[Oid]) -> set[Oid]:
    """The objects that an expression may stand for, as far as a combat can touch them."""
    if isinstance(of, e.Player):
        return set()
    if isinstance(of, e.Alias):
        return {oid for name, oid in g.state.aliases.items() if name == of.name}
    loops = [loop for node in nodes if isinstance(node, e.Generator) for loop in node.loops]
    sources = [loop.source for loop in loops if e.Local(loop.name) == of]
    if sources and all(isinstance(each, e.Call) and each.name in ("objects", "players") for each in sources):
        return listed
    return onlookers.mortal | {oid for oid in g.zone(Zone.BATTLEFIELD) if g.is_a(oid, "creature")}


def _see_the_field(front: Front, sight: Sight, name: str, objects: set[Oid]) -> None:
    sight.fates |= objects
    if name == "damage":
        sight.wounds |= objects
    elif name in _OF_DECLARATIONS:
        pairs = front.clashes() if name == "blocking" else front.attacks()
        sight.pairs |= {pair for pair in pairs if pair[0] in objects}
    elif name not in _BY_FATE:
        raise Unforeseeable


def _see_the_zone(g: Game, front: Front, onlookers: Onlookers, sight: Sight, call: e.Call) -> set[Oid]:
    """Gives the objects that it may list. Of those that it only counts, it sees how many die of each kind."""
    wanted = dict(call.keywords)
    is_literal = all(isinstance(node, e.Const | e.Player) for node in wanted.values())
    found = set()
    for oid in sorted({*front.fighters, *onlookers.mortal}):
        obj = g.obj(oid)
        is_as_printed = not (obj.copy or obj.face_down or obj.face or oid in onlookers.dependence.restless)
        is_as_printed = is_as_printed and not onlookers.dependence.reaches_other_zones
        is_as_printed = is_as_printed and g.chars(oid)[:5] == copiable.characteristics(obj)[:5]
        if is_as_printed and not _may_pass(g, oid, wanted):
            continue
        found.add(oid)
        if call.name == "objects" or "tapped" in wanted or not is_as_printed or not (is_literal or _of_players(wanted)):
            sight.fates.add(oid)
        else:
            sight.count(oid, (call, obj.owner, g.controller(oid), obj.token, obj.commander, obj.counters))
    if "tapped" in wanted:
        _see_the_field(front, sight, "tapped", found)
    return found


def _of_players(wanted: Mapping[str, e.Node]) -> bool:
    return all(key in ("owner", "controller") or isinstance(node, e.Const) for key, node in wanted.items())


def _may_pass(g: Game, oid: Oid, wanted: Mapping[str, e.Node]) -> bool:
    """Of an object that has the same name and types on the battlefield as off it."""
    for key, node in wanted.items():
        if key in ("name", "type") and isinstance(node, e.Const) and isinstance(node.value, str):
            if fields.passes_filter(g, oid, key, node.value) is False:
                return False
        elif (
            key in ("owner", "controller")
            and isinstance(node, e.Player)
            and fields.passes_filter(g, oid, key, node) is False
        ):
            return False
    return True
