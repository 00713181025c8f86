"""Which nodes may meet a herd, and what they then make of it.

A reference that gives a herd means either all of its members, as "each creature" does, or any one of them, as "this
creature" does in an ability that they all have. It is let through only to the kinds of node that are listed for that
meaning. Any other node that could come upon a herd has to read whole zones, which its footprint tells.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING, Any, cast

from apnap.game.core.herds import Scatter
from apnap.game.core.interpreter import Scope, fits
from apnap.game.query import departed_players, last_known, references
from apnap.game.rulebook import RULES
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.facets import Facet
from apnap.model.node import Node, descendants
from apnap.model.objects import Entity
from apnap.model.terms import Num, Truth, gt, ite, same, total
from apnap.verify.shortcuts.herds import libraries, members

if TYPE_CHECKING:
    from apnap.game.core.semantics import Overrides
    from apnap.game.game import Game
    from apnap.verify.shortcuts.herds.engine import Herding

# They keep no record of their own, and meet objects only through their references or at the top of a library.
_INSTRUCTIONS = (
    *(t.Steps, t.If, t.May, t.MayPay, t.Attempt, t.OneOf, t.Modal, t.Repeat, t.AtOnce, t.ForEach, t.Select),
    *(t.GainLife, t.LoseLife, t.SetLife, t.WinGame, t.LoseGame, t.Damage, t.Fight, t.FlipCoin, t.NoteAmount),
    *(t.Draw, t.Mill, t.Scry, t.Surveil, t.Shuffle, t.Search, t.Discard, t.Reveal, t.Manifest, t.CounterSpell),
    *(t.Destroy, t.Move, t.Sacrifice, t.Tap, t.Untap, t.PutCounters, t.RemoveCounters, t.CreateTokens, t.Attach),
    *(t.Apply, t.Regenerate, t.Regenerated, t.AddMana, t.AddManaOfType, t.AddEachType, t.ReplaceEntry),
    t.KeywordCounters,
)
_RANGING = (t.Each, t.Chosen, t.Target, t.TopOfLibrary, t.CouldProduce, t.Produces, t.ChangeDestination)
_PASSING_ON = (t.Together, t.Labelled, t.Those)
_ONE_ROLES = ("subject", "source", "actor", "recipient")
# What these make of several like objects is what they make of one, unless they are among `_ADDING_UP`.
_ADDING_UP = (t.Count, t.Stat, t.CountersOn)
_READING = (
    *(*_ADDING_UP, t.ControllerOf, t.OwnerOf, t.Exists, t.Fits, t.Greatest, t.Distinct, t.Shares),
    *(t.ColorsAmong, t.CouldProduce, t.Is),
)
_READING_ONE = (*_READING, t.Host, t.AttachedTo, t.Each)
# By the field that says what each acts on.
_ACTING = {
    **dict.fromkeys((t.Destroy, t.Move, t.Sacrifice, t.Tap, t.Untap, t.Discard, t.Modify), "what"),
    **{t.Damage: "to", t.PutCounters: "on", t.KeywordCounters: "on"},
}


class Reader:
    """The node that is being interpreted. While `itself` is not None, the member of a herd that is being tested is, or
    is not, the one whose ability this is."""

    __slots__ = ("itself", "node", "wholes")

    def __init__(self, node: Node | None, itself: bool | None = None) -> None:
        self.node, self.itself = node, itself
        self.wholes = False  # it has been given a whole herd


def _engine(g: Game) -> Herding:
    return cast("Herding", g.engine)


@contextmanager
def reading(g: Game, node: Node | None, itself: bool | None = None) -> Iterator[Reader]:
    engine = _engine(g)
    outer, engine.reader = engine.reader, Reader(node, itself)
    try:
        yield engine.reader
    finally:
        engine.reader = outer


@cache
def _is_known(node: Node) -> bool:
    if isinstance(node, t.Effect):
        return isinstance(node, _INSTRUCTIONS)
    return isinstance(node, _RANGING) or not node.own_reads() & (Facet.ZONES | Facet.HISTORY)


def _interpreted(usual: Callable[..., Any], node: Node, g: Game, scope: Scope, *rest: Any) -> Any:
    if not _is_known(node):
        raise Scatter(f"a card has an ability ({type(node).__name__}) that is not modelled for any number of objects")
    libraries.make_ready(g, scope, node)
    if isinstance(node, t.Move) and node.until_this_leaves and members.is_herd(g, scope.source):
        raise Scatter(f"each {g.name_of(scope.source)} would have a card of its own in exile")
    with reading(g, node, _engine(g).reader.itself if isinstance(node, t.Filter) else None):
        return usual(node, g, scope, *rest)


def _parts(ref: t.Ref) -> list[t.Ref]:
    if isinstance(ref, t.Together):
        return [inner for part in ref.parts for inner in _parts(part)]
    return _parts(ref.ref) if isinstance(ref, t.Labelled) else _parts(ref.of) if isinstance(ref, t.Those) else [ref]


def _acts_on(node: Node | None, ref: t.Ref) -> bool:
    if isinstance(node, t.AtOnce):
        return all(isinstance(part, t.Damage) and ref not in _parts(part.source) for part in node.parts)
    node = node.effect if isinstance(node, t.Apply) else node
    if node is None or type(node) not in _ACTING:
        return False
    if isinstance(node, t.Move) and node.attacking:  # what it attacks is chosen for each (508.4)
        return False
    others = [part for name, part in zip(node.fields, node.values, strict=True) if name != _ACTING[type(node)]]
    return not any(isinstance(part, t.Ref) and ref in _parts(part) for part in others)


@cache
def acts_on_a_member(ability: t.Triggered | t.StateTriggered) -> bool:
    parts = [getattr(node, _ACTING[type(node)]) for node in descendants(ability.effect) if type(node) in _ACTING]
    return any(isinstance(ref, t.This | t.Role) for part in parts for ref in _parts(part))


def _deals_with(node: Node | None, ref: t.Ref) -> bool:
    """Whether it is only the source of damage."""
    parts = node.parts if isinstance(node, t.AtOnce) else (node,)
    return all(isinstance(part, t.Damage) and part.source is ref and ref not in _parts(part.to) for part in parts)


def _referred(usual: Callable[..., Any], ref: t.Ref, g: Game, scope: Scope) -> tuple[Entity, ...]:
    if isinstance(ref, _PASSING_ON):
        return cast("tuple[Entity, ...]", usual(ref, g, scope))
    found: tuple[Entity, ...] = _interpreted(usual, ref, g, scope)
    if not (met := [each for each in found if members.is_herd(g, each)]):
        return found
    reader = _engine(g).reader
    if isinstance(ref, t.This | t.Candidate) or (isinstance(ref, t.Role) and ref.name in _ONE_ROLES):
        is_allowed = isinstance(reader.node, _READING_ONE) or _deals_with(reader.node, ref)
    elif isinstance(ref, t.Each | t.ThisWay):
        is_allowed, reader.wholes = isinstance(reader.node, _READING) or _acts_on(reader.node, ref), True
        g.pinned.update(met if isinstance(reader.node, t.Effect) else ())
        if isinstance(reader.node, t.Damage | t.AtOnce) and g.may_meet(t.AmountThisWay("damage")):
            raise Scatter(f"a card adds up the damage that is dealt to each {g.name_of(met[0])}")
    else:
        is_allowed = False
    if not is_allowed:
        raise Scatter(f"an ability ({type(reader.node).__name__}) treats each {g.name_of(met[0])} on its own")
    return found


def _is(usual: Callable[..., Truth], wanted: t.Is, g: Game, scope: Scope, entity: Entity) -> Truth:
    value: Truth = _interpreted(usual, wanted, g, scope, entity)
    if value is False or not members.is_herd(g, entity) or isinstance(wanted.ref, t.Each | t.ThisWay):
        return value
    itself = _engine(g).reader.itself
    if itself is None or wanted.ref is not t.This():
        raise Scatter(f"an ability has to tell one {g.name_of(entity)} from another")
    return itself


def fitting(g: Game, scope: Scope, entity: Entity, wanted: t.Filter) -> tuple[Truth, Truth]:
    """Whether it fits if it is the very member whose ability this is, and whether it does if it is not."""
    if entity != scope.source or not members.is_herd(g, entity):
        return (value := fits(g, scope, entity, wanted)), value
    with reading(g, wanted, itself=True):
        own = fits(g, scope, entity, wanted)
    with reading(g, wanted, itself=False):
        return own, fits(g, scope, entity, wanted)


def how_many(g: Game, scope: Scope, entity: Entity, wanted: t.Filter) -> Num:
    own, other = fitting(g, scope, entity, wanted)
    count = members.size(g, entity)
    return ite(own, count, 0) if own is other else ite(own, 1, 0) + ite(other, count - 1, 0)


def lists_objects(ref: t.Ref) -> bool:
    """Whether it is all the objects of some zones that fit a test."""
    if not isinstance(ref, t.Each) or last_known.hosts_named(ref.filter):
        return False
    tests = ref.filter.parts if isinstance(ref.filter, t.AllOf) else (ref.filter,)
    return any(isinstance(test, t.InZone) and test.zone != Zone.LIBRARY for test in tests)


def _tally(g: Game, scope: Scope, ref: t.Each) -> Num:
    """A sum, so that objects whose status is open fork no line."""
    with reading(g, ref):
        found = references.candidates(g, scope, ref.filter)
        return total(how_many(g, scope, entity, ref.filter) for entity in found)


def _added_up(usual: Callable[..., Num], node: t.Count | t.Stat | t.CountersOn, g: Game, scope: Scope) -> Num:
    if isinstance(node, t.Count) and isinstance(node.of, t.Each) and lists_objects(node.of):
        departed_players.refuse_what_they_had(g, scope, node.of)
        return _tally(g, scope, node.of)
    with reading(g, node) as reader:
        value = usual(node, g, scope)
        if not reader.wholes:
            return value
        whole = node.of.of if isinstance(node, t.Count) and isinstance(node.of, t.Those) else node.of
        if not isinstance(whole, t.Each | t.ThisWay):
            raise Scatter("an amount is made up of any number of objects and of others")
        for herd in [each for each in references.named(g, scope, node.of) if members.is_herd(g, each)]:
            with scope.naming("candidate", herd):
                value = value + (members.size(g, herd) - 1) * usual(node.but(of=t.Candidate()), g, scope)
    return value


def _devotion(usual: Callable[..., Num], node: t.Devotion, g: Game, scope: Scope) -> Num:
    if node.colors == "the chosen color":
        raise Scatter("devotion to a chosen colour is not modelled for any number of objects")
    with reading(g, node):
        value, players = usual(node, g, scope), references.read(g, scope, node.of)
    for oid in (oid for player in players if isinstance(player, str) for oid in g.permanents(player)):
        symbols = sum(not set(node.colors).isdisjoint(symbol.split("/")) for symbol in g.chars(oid).cost or ())
        value = value + symbols * (members.size(g, oid) - 1)
    return value


def _exists(usual: Callable[..., Truth], node: t.Exists, g: Game, scope: Scope) -> Truth:
    if isinstance(node.ref, t.Each) and lists_objects(node.ref):
        return gt(_tally(g, scope, node.ref), 0)
    return cast("Truth", _interpreted(usual, node, g, scope))


def _each(usual: Callable[..., Any], ref: t.Each, g: Game, scope: Scope) -> tuple[Entity, ...]:
    """An ability of a herd must find the same objects whichever of its members it is read against."""

    def select(ref: t.Each, g: Game, scope: Scope) -> Any:
        if not members.is_herd(g, scope.source):
            return usual(ref, g, scope)
        with reading(g, ref, itself=True):
            own = usual(ref, g, scope)
        with reading(g, ref, itself=False):
            if not same(own, usual(ref, g, scope)):
                raise Scatter(f"an ability has to tell one {g.name_of(scope.source)} from another")
        return own

    return _referred(select, ref, g, scope)


def _replacement(usual: Callable[..., Any], how: Node, g: Game, scope: Scope, event: Any) -> Any:
    if members.is_herd(g, scope.source) and not _engine(g).is_herding:
        raise Scatter(f"the replacement effect of {g.name_of(scope.source)} is not modelled for any number of them")
    return _interpreted(usual, how, g, scope, event)


_NODE_TABLES = ("filters", "quantities", "conditions", "effects", "costs", "palettes", "open_changes")
_WEIGHED: dict[Hashable, Callable[..., Num]] = dict.fromkeys(_ADDING_UP, _added_up)
_WEIGHED[t.Devotion] = _devotion
_PLAIN: Overrides = {table: dict.fromkeys(getattr(RULES, table), _interpreted) for table in _NODE_TABLES}
OVERRIDES: Overrides = {
    **_PLAIN,
    "filters": {**_PLAIN["filters"], t.Is: _is},
    "quantities": {**_PLAIN["quantities"], **_WEIGHED},
    "conditions": {**_PLAIN["conditions"], t.Exists: _exists},
    "refs": {**dict.fromkeys(RULES.refs, _referred), t.Each: _each},
    "replacements": dict.fromkeys(RULES.replacements, _replacement),
}
