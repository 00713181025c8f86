"""Which permanents a text has to do with, as far as `idle_sources` must know. Each answer is a tuple of filters.

A text *concerns* a source of mana if it could tell whether that is tapped, hear of its use, or take it away or change
it. Whatever waits for the stack is left out, unless it is asked about, since players can act before it happens.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TypeAlias

from apnap.game.query import ability_kinds
from apnap.game.shortcuts.free_play.outlines import ITS_HOST, ITSELF
from apnap.game.shortcuts.paying.independent_sources import may_change_prices
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.facets import Facet
from apnap.model.mana import BASIC_LAND_TYPES
from apnap.model.node import Node, children, descendants, find

Concerns: TypeAlias = tuple[t.Filter, ...]
_ANY, _CREATURES, _TAPPED, _OWN = t.IsObject(), t.IsType("creature"), t.Status("tapped"), t.ControlledBy(t.You())
_OF_USING = (EventKind.TAP, EventKind.MANA, EventKind.ACTIVATE)
_EXCUSED_BY_TAPPING = (t.Require, t.MustBeBlockedBy, t.Goaded, t.BlocksInSpiteOf)


def _named_by(ref: Node) -> t.Filter:
    if isinstance(ref, t.This | t.Host):
        return t.Is(ref)
    return ref.filter if isinstance(ref, t.Each | t.Chosen | t.Target) else _ANY


def _taps_to_pay(node: Node) -> bool:
    """A player's own untapped permanent, which need not be used so, gives no less than a tapped one."""
    if isinstance(node, t.Perform) and isinstance(node.action, t.Tap):
        return _OWN in descendants(node)
    return isinstance(node, t.TapForPower | t.PaysWith) or (isinstance(node, t.Offering) and node.taps)


def tapped_by(node: Node) -> t.Filter | None:
    """What a cost may tap, apart from {T}."""
    if isinstance(node, t.Perform) and (taps := find(node, t.Tap)):
        return t.AnyOf(tuple(_named_by(each.what) for each in taps))
    if isinstance(node, t.TapForPower) or (isinstance(node, t.Offering) and node.taps):
        return node.among
    if isinstance(node, t.Waterbending):
        return t.AnyOf((_CREATURES, t.IsType("artifact")))
    return node.helpers if isinstance(node, t.PaysWith) else None


def _readers(node: Node, about: t.Filter = _ANY) -> Iterator[t.Filter]:
    """Of whom it is asked whether they are tapped."""
    if node is _TAPPED:
        yield about
    elif isinstance(node, t.UntapSymbol):
        yield ITSELF
    elif isinstance(node, t.Perform) and isinstance(node.action, t.Untap):
        yield _named_by(node.action.what)
    elif isinstance(node, t.Fits):
        yield from (*_readers(node.ref), *_readers(node.filter, _named_by(node.ref)))
    elif not _taps_to_pay(node):
        about = t.AllOf((about, node)) if isinstance(node, t.AllOf) else about
        for child in children(node):
            yield from _readers(child, about if isinstance(node, t.AllOf | t.AnyOf | t.Not) else _ANY)


@cache
def read_by(node: Node) -> Concerns:
    return tuple(_readers(node))


def _hearers(when: t.When, *kinds: EventKind) -> Iterator[t.Filter]:
    is_of_another_sort = "mana" in when.without or not {"mana", "tapped_for_mana", "untap_step"}.issuperset(when.tags)
    if when.kind in kinds and not is_of_another_sort:
        yield when.subject or _ANY


def _acted_on(tree: Node) -> Iterator[t.Filter]:
    """What a role or "this way" stands for was named before, by the text or by whatever caused the event."""
    for node in descendants(tree, (t.Ability, t.Continuous)):
        if isinstance(node, t.Effect):
            objects = (node.to,) if isinstance(node, t.Damage) else children(node)
            refs = [ref for each in objects if isinstance(each, t.Ref) for ref in descendants(each, t.Filter)]
            yield from (_named_by(ref) for ref in refs if isinstance(ref, t.This | t.Host | t.Each | t.Chosen))
        if isinstance(node, t.Move) and node.to == Zone.BATTLEFIELD and isinstance(node.what, t.Chosen | t.Each):
            yield _ANY  # it may bring any text
        elif isinstance(node, t.Offering) and not node.taps:
            yield node.among
        elif isinstance(node, t.ReturnAttacker):
            yield _CREATURES
        elif isinstance(node, t.Continuous | t.Ability) and node is not tree:
            yield from standing(node)


@cache
def taken_by(cost: t.Cost) -> Concerns:
    """What may be lost, changed or untapped as it is paid."""
    return () if _taps_to_pay(cost) else (*_acted_on(cost), *_readers(cost))


def _unstacked(effect: Node, *, spares_itself: bool = False) -> Iterator[t.Filter]:
    yield from _readers(effect)
    yield from (each for each in _acted_on(effect) if not (spares_itself and each is ITSELF))


def changes(modify: t.Modify, about: t.Filter) -> Iterator[t.Filter]:
    """Those that only add are harmless, and so is a size that cannot be the death of an unharmed creature."""
    for change in modify.changes:
        if isinstance(change, t.Grant):
            given = standing(change.ability)
            yield from (about, *(each for each in given if each is not ITSELF)) if given else ()
        elif change.own_writes() is Facet.SIZE:
            if not (isinstance(change, t.AddPT) and isinstance(change.toughness, int) and change.toughness >= 0):
                yield t.AllOf((about, _CREATURES))
        elif isinstance(change, t.AddTypes):
            yield from () if BASIC_LAND_TYPES.keys() >= set(change.names) else (about,)
        elif not isinstance(change, t.AddColors | t.SetColors | t.LoseKeyword):
            yield about


def _of_continuous(effect: t.Continuous) -> Iterator[t.Filter]:
    if isinstance(effect, t.Modify):
        yield from _readers(effect.but(changes=tuple(each for each in effect.changes if type(each) is not t.Grant)))
        yield from changes(effect, _named_by(effect.what))
    else:
        yield from _readers(effect)
    yield from (each for cost in find(effect, t.Cost, (t.Activated, t.Triggered)) for each in taken_by(cost))
    if isinstance(effect, t.Replace):
        yield from _hearers(effect.when, *_OF_USING, EventKind.UNTAP)
        yield from _unstacked(effect.how, spares_itself=effect.when.destination == Zone.BATTLEFIELD)
    elif isinstance(effect, t.Forbid) or may_change_prices(frozenset([effect])):
        yield from _hearers(getattr(effect, "when"), *_OF_USING)  # noqa: B009
    elif isinstance(effect, _EXCUSED_BY_TAPPING):
        yield _CREATURES
    elif isinstance(effect, t.UntapLimit):
        yield effect.permanents
    elif isinstance(effect, t.InThatTurn):
        yield from _of_continuous(effect.rule)
    elif isinstance(effect, t.AsTransforms):
        yield from _unstacked(effect.effect)


def _of_activated(ability: t.Activated) -> Iterator[t.Filter]:
    """A cost that takes its payer's own permanent concerns that only where the payer can act: see `idle_sources`."""
    for cost in ability.costs:
        is_own = _OWN in descendants(cost) or bool(find(cost, t.Sacrifice))
        yield from _readers(cost)
        yield from (each for each in taken_by(cost) if each is not ITSELF and not is_own)
    yield from _readers(ability.only_if) if ability.only_if else ()
    if any(isinstance(cost, t.OpenTo) for cost in ability.costs):
        yield ITSELF
    yield from (each for target in find(ability, t.Target) for each in _readers(target))
    if ability_kinds.is_mana_ability(ability) or t.AsSpecialAction() in ability.costs:
        yield from _unstacked(ability.effect, spares_itself=t.TapSymbol() in ability.costs)


def _standing(node: Node) -> Iterator[t.Filter]:
    if isinstance(node, t.Continuous):
        yield from _of_continuous(node)
    elif isinstance(node, t.Static):
        yield from (*_of_continuous(node.effect), *(_readers(node.condition) if node.condition else ()))
    elif isinstance(node, t.Activated):
        yield from _of_activated(node)
    elif isinstance(node, t.Triggered):
        yield from (each for when in node.when for each in _hearers(when, *_OF_USING, EventKind.UNTAP))
        yield from (each for part in children(node) if part is not node.effect for each in _readers(part))
        yield from _unstacked(node.effect) if ability_kinds.is_mana_ability(node) else ()
    elif isinstance(node, t.StateTriggered):
        yield from _readers(node.state)
    elif isinstance(node, t.AsTurnedUp | t.Aftereffect):
        yield from _unstacked(node.effect)
    elif isinstance(node, t.Keyword):
        yield from (each for part in node.means for each in standing(part))


@cache
def standing(node: Node) -> Concerns:
    """Of an ability or an effect that is at work, at any moment and with no warning."""
    return tuple(dict.fromkeys(_standing(node)))


@lru_cache(maxsize=4096)
def of_abilities(abilities: tuple[t.Ability, ...]) -> Concerns:
    return tuple(dict.fromkeys(each for ability in abilities for each in standing(ability)))


@cache
def on_resolving(effect: t.Effect) -> tuple[Concerns, bool]:
    """Whom it asks about or would untap, and whether it may untap a target. A trial would show neither."""
    untapped = [node.what for node in find(effect, t.Untap, t.Ability)]
    aimed = [ref for ref in untapped if isinstance(ref, t.Target | t.Targeted)]
    return (*_readers(effect), *(_named_by(ref) for ref in untapped if ref not in aimed)), bool(aimed)


@lru_cache(maxsize=256)
def from_anywhere(nodes: frozenset[Node]) -> Concerns:
    """Of text that can be brought to bear from any zone without resolving first: what is read as something is announced
    or remembered, what works off the battlefield, and lands."""
    found: list[t.Filter] = []
    for node in nodes:
        if isinstance(node, t.Face) and "land" in node.types:
            found += of_abilities(node.abilities)
        elif isinstance(node, t.Static | t.Triggered) and node.zones != (Zone.BATTLEFIELD,):
            found += standing(node)
        elif isinstance(node, t.Activated):
            found += standing(node) if node.zone != Zone.BATTLEFIELD else ()
            found += _readers(node.only_if) if node.only_if else ()
        elif isinstance(node, t.Happened):
            heard = [
                _ANY if it in (ITSELF, ITS_HOST) else it for it in _hearers(node.when, *_OF_USING, EventKind.UNTAP)
            ]
            found += (*heard, *_readers(node))
        elif isinstance(node, t.Keyword):
            found += _readers(node.quality) if node.quality else ()
        elif isinstance(node, t.Target | t.Divided | t.Cost | t.OfPlaying) and not isinstance(node, t.SpellEffect):
            found += _readers(node)
    return tuple(dict.fromkeys(found))
