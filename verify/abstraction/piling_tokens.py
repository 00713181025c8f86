"""Tokens that pile up during a loop without taking any part in it.

A bystander is a token with no ability but bare keywords, to which nothing refers. If no text at work counts objects or
picks among them, then one more bystander, just like one that stays untouched through a round, changes nothing about
that round. So a loop that only adds such tokens repeats for ever if it repeats once with their doubles left out.

Whether a node counts or picks is read from its footprint, so a kind that declares nothing makes a loop `undecided`.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from apnap.game.core import aside, picking, veiled, zones
from apnap.game.core.marks import GameMark
from apnap.game.game import Game
from apnap.game.query.state_key import has_links
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.facets import Facet
from apnap.model.node import Node, children
from apnap.model.objects import Oid, index
from apnap.model.state import State

PILING_UP = GameMark[tuple[Oid, ...]]("piling up", default=())  # of a drawn game: the tokens of which there is no end
BURIED = GameMark[bool]("buried", default=False)  # the stack has no end either, and only its top is kept
# Through these a node could meet a bystander that nothing has named: in a zone, in the turn's events, or as it pays.
_SEEING = Facet.ZONES | Facet.HISTORY | Facet.MANA


def forget_the_unreachable(g: Game) -> None:
    """Drops last known information that nothing can ask for. A long line would slow down under it."""
    state = g.state
    if not state.last_known:
        return
    roots = [value for name, value in vars(state).items() if name not in ("objects", "zones", "sides", "last_known")]
    waiting: list[object] = [*roots, *filter(has_links, state.objects.values())]
    waiting += [side.marks for side in state.sides.values()]
    kept = {}
    while waiting:
        value = waiting.pop()
        if isinstance(value, Oid):
            if value in state.last_known and value not in kept:
                kept[value] = state.last_known[value]
                waiting.append(kept[value].obj)
        elif isinstance(value, tuple | frozenset):
            waiting.extend(value)
        elif isinstance(value, dict):
            waiting.extend(value.items())
    state.last_known = kept
    g.touch()


def crowds(g: Game) -> list[list[Oid]]:
    """The bystanders that have doubles, in groups of interchangeable ones."""
    forget_the_unreachable(g)
    tokens = [oid for oid in aside.present(g) if g.obj(oid).token and _is_inert(g, oid)]
    return [group for group in picking.classes(g, tokens) if len(group) > 1]


def without_doubles(g: Game) -> State:
    doubles = {oid for group in crowds(g) for oid in group[1:]}
    state = g.state.copy()
    if doubles:
        state.zones[Zone.BATTLEFIELD] = tuple(oid for oid in state.zones[Zone.BATTLEFIELD] if oid not in doubles)
    for oid in doubles:
        del state.objects[oid]
    return state


def without_buried(g: Game) -> State | None:
    """With only the top batch of the stack. None if the rest could be missed: a state trigger looks for itself."""
    stack = g.zone(Zone.STACK)
    if not stack or not all(g.obj(oid).ability for oid in stack) or t.StateTriggered in g.vocabulary.kinds:
        return None
    batch = g.obj(stack[-1]).batch
    for oid in stack[:-1]:
        if batch is None or g.obj(oid).batch != batch:
            zones.remove(g, oid, g.snapshot(oid))
    forget_the_unreachable(g)
    return g.state


def _is_inert(g: Game, oid: Oid) -> bool:
    chars, obj = g.chars(oid), g.obj(oid)
    printed = [
        ability for face in (obj.copy, *(obj.card.faces if obj.card else ())) if face for ability in face.abilities
    ]
    plain = chars.types.isdisjoint(("legendary", "world")) and obj.host is None
    return plain and _are_bare_keywords([*aside.but_for_keywords(g, oid), *printed])


def _are_bare_keywords(abilities: Iterable[Node]) -> bool:
    return all(isinstance(ability, t.Keyword) and not ability.means for ability in abilities)


def ignores_bystanders(g: Game) -> bool:
    """Whether the top of the stack resolves, and is followed by the same triggers, however many of them there are."""
    stack = g.zone(Zone.STACK)
    if not stack or not all(g.obj(oid).ability for oid in stack):
        return False
    return all(_is_blind(node) for node in _text_at_work(g) if node is not None)


def _text_at_work(g: Game) -> Iterator[Node | None]:
    """No player takes an action in a mandatory loop, so spells and activated abilities that wait do not matter."""
    state = g.state
    yield from (state.objects[oid].ability for oid in g.zone(Zone.STACK))
    yield from (each.effect for each in state.floating)
    yield from (each.ability for each in state.delayed)
    cards = {each for card in {obj.card for obj in state.objects.values()} for each in veiled.possible(card)}
    faces = {face for card in cards for face in card.faces} | {obj.copy for obj in state.objects.values() if obj.copy}
    for abilities in {
        *(face.abilities for face in faces),
        *(g.chars(oid).abilities for oid in g.zone(Zone.BATTLEFIELD)),
    }:
        for ability in index(abilities).unfolded:
            if isinstance(ability, t.Triggered):
                yield from (*ability.when, ability.condition, ability.provided)
            elif isinstance(ability, t.Static | t.StateTriggered):
                yield ability


def _is_blind(node: Node) -> bool:
    if isinstance(node, t.Modify) and isinstance(node.what, t.Each):
        # It changes each object apart from the others. A change of control, though, is an event for each.
        apart = not any(isinstance(change, t.SetController) for change in node.changes)
        return apart and all(map(_is_blind, (node.what.filter, *node.changes)))
    if isinstance(node, t.Grant):
        return _are_bare_keywords(children(node))
    if isinstance(node, t.Each | t.Target):
        trusted = _only_players(node.filter)
    else:  # a pattern is about one event, whatever that event changes
        trusted = isinstance(node, t.When) or not node.own_reads() & _SEEING
    return trusted and all(map(_is_blind, children(node)))


def _only_players(wanted: t.Filter) -> bool:
    if isinstance(wanted, t.AllOf):
        return any(map(_only_players, wanted.parts))
    return isinstance(wanted, t.IsPlayer | t.Opponent)
