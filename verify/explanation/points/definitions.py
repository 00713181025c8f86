"""Terms that a card used, and that the rules define more narrowly or more widely than one might think."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from apnap.game.core import copiable
from apnap.game.core.interpreter import Scope, fits
from apnap.game.game import Game
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.node import Node, descendants
from apnap.model.objects import Obj, Oid
from apnap.model.types import LAND_TYPES
from apnap.notation import expressions as e
from apnap.verify.claims import fields
from apnap.verify.claims.values import Thing
from apnap.verify.explanation.account import Account, if_known
from apnap.verify.explanation.bearing import Bearing
from apnap.verify.explanation.clauses import listed
from apnap.verify.explanation.keywords import KEYWORDS
from apnap.verify.explanation.layering import layering
from apnap.verify.explanation.points.point import Point, Points
from apnap.verify.explanation.sentences import colors, place, type_noun
from apnap.verify.explanation.telling import names

_FEW_LANDS = 8  # among more, one that does not count is no surprise
_TWO_FACED = ("transform", "modal_dfc")


class _Reading(NamedTuple):
    at: int
    scope: Scope
    node: Node


def readings(a: Account, b: Bearing) -> Iterator[_Reading]:
    """The parts of the texts that were at work, each with the moment and the scope in which it was read."""
    for each in a.chief_instructions:
        yield _Reading(each.at, each.scope, each.node)
    for firing in a.firings:
        yield _Reading(firing.at, Scope.of(firing.context), firing.ability)
    for at, guard in a.of_kind("refused"):
        if len(guard.args) > 1 and isinstance(guard.args[-1], Scope) and isinstance(guard.args[-2], t.Condition):
            yield _Reading(at, guard.args[-1], guard.args[-2])
    for at, (_, scope, parts, _) in a.of_kind("billed"):
        yield from (_Reading(at, scope, part) for part in parts)
    for step in layering(a, a.last):
        if step.effect.static and step.source and any(map(b.includes, (step.source, *step.does))):
            yield _Reading(a.last, a.game(a.last).scope(step.source), step.effect.static)
    for at, event in a.events(EventKind.MOVE):
        if event.destination == Zone.BATTLEFIELD and event.result and b.includes(event.result):
            g = a.game(at)
            statics = (each for each in g.chars(event.result).abilities if isinstance(each, t.Static))
            yield from (_Reading(at, g.scope(event.result), it) for it in statics if isinstance(it.effect, t.Replace))


def terms(a: Account, b: Bearing) -> Points:
    seen: set[tuple[Node, object]] = set()
    for at, scope, root in readings(a, b):
        for node in descendants(root, (t.Effect, t.Ability)):
            if (node, scope.source) not in seen:
                seen.add((node, scope.source))
                if isinstance(node, t.Quantity):
                    yield from _amount(a, a.game(at), scope, node)
                elif isinstance(node, t.Each | t.Chosen | t.Search | t.Target):
                    yield from _kinds(a, a.game(at), scope, node.filter)
                    yield from _any_counter(a, scope, node)
                elif isinstance(node, t.Fits):
                    yield from _kinds(a, a.game(at), scope, t.AllOf((t.Is(node.ref), node.filter)))
        g, source = a.game(at), scope.source
        if source and t.You() in descendants(root) and g.obj(source).zone == Zone.BATTLEFIELD:
            host = g.obj(source).host
            is_on_anothers = isinstance(host, Oid) and g.exists(host) and g.controller(host) != scope.controller
            if g.obj(source).owner != scope.controller or is_on_anothers:
                yield Point("109.5", 5.5, f'on {a.name(source)}, "you" is {scope.controller}')


def _amount(a: Account, g: Game, scope: Scope, node: t.Quantity) -> Points:
    if not isinstance(node, t.Devotion | t.PartySize | t.Distinct | t.Speed | t.Stat):
        return
    if (value := if_known(g.amount, node, scope.copy())) is None:
        return
    name = a.name(scope.source)
    match node:
        case t.Devotion():
            yield Point("700.5", 7, f"for {name}, {scope.controller}'s devotion is {value}")
        case t.PartySize():
            yield Point("700.8", 7, f"for {name}, the size of {scope.controller}'s party is {value}")
        case t.Speed():
            yield Point("702.179d", 6, f"for {name}, {scope.controller}'s speed is {value}")
        case t.Distinct(what="card type"):
            yield Point("205.2a", 6.5, f"{name} finds {value} card types")
        case t.Distinct(what="basic land type"):
            yield Point("305.6", 6.5, f"{name} finds {value} basic land types")
        case t.Distinct(what="color") | t.Stat(name="colors"):
            yield Point("105.2", 6.5, f"{name} counts the colors, and finds {value}")


def _any_counter(a: Account, scope: Scope, node: Node) -> Points:
    if t.HasCounter() in descendants(node):
        yield Point("122.1", 5.5, f"for {a.name(scope.source)}, a counter of any kind will do")


def _kinds(a: Account, g: Game, scope: Scope, wanted: t.Filter) -> Points:
    """Where what a card looks for parts objects that look alike, or joins some that do not."""
    parts = [it for it in descendants(wanted, (t.Ref, t.Condition)) if isinstance(it, t.IsType | t.Named | t.Status)]
    telling = [it for it in parts if isinstance(it, t.Named) or it.name in ("basic", "modified", *LAND_TYPES)]
    if not telling:
        return
    name = a.name(scope.source)
    near = [oid for oid in if_known(references.candidates, g, scope.copy(), wanted) or () if isinstance(oid, Oid)]
    near = [oid for oid in near if g.obj(oid).card is not g.setting.filler]
    for part in telling:
        passing = [oid for oid in near if if_known(fits, g, scope.copy(), oid, part) is True]
        lands = [oid for oid in near if g.is_a(oid, "land")]
        if isinstance(part, t.Named):
            yield Point("201.2", 5.2, f"{name} goes by the name {part.name}, and by nothing else")
        elif part.name == "modified":
            yield Point("700.9", 6.5, f"for {name}, what is modified is {names(a, passing) or 'nothing'}")
        elif part.name == "basic":
            odd = [oid for oid in lands if (oid in passing) == g.is_a(oid, "snow") and g.chars(oid).types & LAND_TYPES]
            for oid in odd[:1]:
                yield Point(
                    "205.4c",
                    2 if t.Not(part) in descendants(wanted) else 6.5,
                    f"for {name}, {a.name(oid)} is {'not ' * (oid not in passing)}a basic land",
                )
        elif odd := [oid for oid in lands if not g.is_a(oid, "basic") and oid != scope.source]:
            oid = next((each for each in odd if each in passing), odd[0])
            if oid not in passing and len(lands) > _FEW_LANDS:
                continue
            yield Point(
                "205.3i", 6.2, f"for {name}, {a.name(oid)} is {'not ' * (oid not in passing)}{type_noun(part.name)}"
            )


def parts_of_cards(a: Account, b: Bearing) -> Points:
    """Cards that have two faces or halves, of which only some count at a time."""
    for at, (action, *_) in a.of_kind("billed"):
        if action.kind == EventKind.CAST:
            yield from _as_a_spell(a, a.game(at), action.subject)
    g = a.game(a.last)
    for oid in filter(b.is_asked, g.state.aliases.values()):
        obj = g.obj(oid)
        if obj.card and obj.card.layout in _TWO_FACED and not obj.face_down:
            rule = "712.8a" if obj.zone != Zone.BATTLEFIELD else "712.8e" if obj.face else "712.8d"
            weight = 7 if b.reads("mana_value", oid) else 5.2
            yield Point(
                rule, weight, f"{place(obj.zone)}, the face of {a.name(oid)} that counts is {g.chars(oid).name}"
            )
        elif obj.card and obj.card.layout == "split" and obj.zone != Zone.STACK and _is_inspected(b, oid):
            yield Point("709.4", 7, f"{a.name(oid)} is {place(obj.zone)}, where both halves count")


def _is_inspected(b: Bearing, oid: Oid) -> bool:
    return any(b.reads(field, oid) for field in ("mana_value", "colors", "name", "is_a"))


def _as_a_spell(a: Account, g: Game, spell: Oid) -> Points:
    obj = g.obj(spell)
    if obj.face_down:
        yield Point("708.4", 6, f"{a.name(spell)} is cast face down, as a nameless 2/2 with no mana cost")
    elif obj.card and obj.card.layout == "split" and obj.face is not None:
        yield Point("709.3b", 6, f"as a spell, {a.name(spell)} is just {g.chars(spell).name}")
    elif obj.card and obj.card.layout == "adventure" and obj.face:
        yield Point("715.3b", 5.5, f"as a spell, {a.name(spell)} is just {g.chars(spell).name}")


def asked_about(a: Account, b: Bearing) -> Points:
    """Where a claim asks for something that a rule defines outright."""
    g = a.game(a.last)
    for oid in filter(g.exists, filter(b.is_asked, g.state.aliases.values())):
        obj, name = g.obj(oid), a.name(oid)
        if b.reads("visible_to", oid):
            viewers = [who for who in g.state.sides if fields.method(g, Thing(oid), "visible_to", [e.Player(who)])]
            where = f"{'face down ' * bool(obj.face_down)}{place(obj.zone)}"
            yield Point(
                _rule_of_seeing(obj), 7.8, f"{name} is {where}, and {listed(viewers) or 'nobody'} may look at it"
            )
        if obj.face_down and obj.zone == Zone.BATTLEFIELD:
            yield Point("708.2", 6, f"{name} is face down")
        if b.reads("colors", oid) and g.chars(oid).colors == copiable.characteristics(obj).colors:
            yield Point("202.2", 4.5, f"{name} is {colors(g.chars(oid).colors)}")
    for oid in filter(b.includes, g.state.aliases.values()):
        for keyword in ("changeling", "devoid"):
            if g.has(oid, keyword) and g.obj(oid).zone != Zone.BATTLEFIELD:
                yield Point(KEYWORDS[keyword][0], 5.5, f"{a.name(oid)} has {keyword}")
    if "name" in b.fields or any("name=" in claim.expression.text for claim in a.scenario.claims):
        made = (face for _, event in a.events(EventKind.CREATE_TOKENS) for face, _ in event.parts)
        for face in (face for face in made if not face.cost and face.name and not face.name.endswith(" Token")):
            yield Point("111.4", 5.5, f"the token is named {face.name}")


def _rule_of_seeing(obj: Obj) -> str:
    if obj.zone == Zone.LIBRARY:
        return "401.2"
    return {Zone.EXILE: "406.3", Zone.BATTLEFIELD: "708.5", Zone.STACK: "708.5"}.get(obj.zone, "400.2")


FINDERS = (terms, parts_of_cards, asked_about)
