"""Events that may come to pass, known only in part, and whether a pattern or an operand could tell of one.

Every answer errs towards yes.
"""

from __future__ import annotations

from functools import cache, lru_cache
from typing import NamedTuple

from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.facets import NOTHING, Facet
from apnap.model.node import Node, children
from apnap.model.objects import Entity, Oid, Player

_UNLESS_SAID = frozenset({"combat", "sacrifice", "discard", "cast", "play"})  # tags that a happening does not have
# These name the same wherever objects go, or only hand on what the references inside them name.
_STEADY = (t.You, t.Targeted, t.Candidate, t.Together, t.Labelled, t.ControllerOf, t.OwnerOf)
# A permanent's going changes these statuses of others only if it was in a combat or attached to one of them.
_BONDS = {
    **dict.fromkeys(("attacking", "blocking"), Facet.COMBAT),
    **dict.fromkeys(("enchanted", "equipped"), Facet.ATTACHMENTS),
    "modified": Facet.ATTACHMENTS | Facet.COUNTERS,
}
_IDENTITIES = (t.Is(t.This()), t.Is(t.Host()))
_OF_THE_STACK = frozenset({"spell", "ability", "activated_ability", "triggered_ability"})


class Party(NamedTuple):
    """An object or a player. What is not known is None."""

    entity: Entity | None = None
    is_player: bool | None = None
    zones: tuple[Zone, ...] | None = None  # where it is, or where from and where to
    controller: Player | None = None  # or owner
    types: frozenset[str] | None = None
    token: t.Face | None = None  # if it is being created


def a_player(player: Player | None) -> Party:
    return Party(player, True, ())


class Happening(NamedTuple):
    kind: EventKind | None  # None for a change that is no event
    subject: Party = Party()
    player: Player | None = None
    writes: Facet = NOTHING  # with ZONES, the subject comes or goes
    amount: float = 1  # at most
    source: Oid | None = None
    tags: tuple[str, ...] = ()  # those of `_UNLESS_SAID` that it may have

    @property
    def origin(self) -> Zone | None:
        return self.subject.zones[0] if self.subject.zones and Facet.ZONES in self.writes else None


class Reader(NamedTuple):
    """Whose text it is. What is not known is None."""

    source: Oid | None = None
    controller: Player | None = None
    zone: Zone | None = None  # in which the text works
    host: Entity | None = None  # known if the zone is


def _may_be(known: object, wanted: object) -> bool:
    return known is None or wanted is None or known == wanted


def may_fit(wanted: t.Filter | None, party: Party, reader: Reader) -> bool:
    match wanted:
        case t.AllOf(parts=parts):
            return all(may_fit(part, party, reader) for part in parts)
        case t.AnyOf(parts=parts):
            return any(may_fit(part, party, reader) for part in parts)
        case t.InZone(zone=zone):
            return party.zones is None or zone in party.zones
        case t.Status(name=name) if name in _OF_THE_STACK:
            return party.zones is None or Zone.STACK in party.zones
        case t.IsType(name=name):
            return not party.is_player and (party.types is None or name in party.types)
        case t.Not(part=t.Status(name="token")):
            return party.token is None
        case t.ControlledBy(who=t.You()):
            return not party.is_player and _may_be(party.controller, reader.controller)
        case t.IsPlayer():
            return party.is_player is not False
        case t.Opponent(of=t.You()):
            return party.is_player is not False and (party.entity is None or party.entity != reader.controller)
        case t.Is(ref=t.You()):
            return party.is_player is not False and _may_be(party.entity, reader.controller)
        case t.Is(ref=t.This()) if reader.source is not None and reader.zone is not None:
            is_there = party.zones is None or reader.zone in party.zones
            return is_there and party.token is None and _may_be(party.entity, reader.source)
        case t.Is(ref=t.Host()) if reader.zone is not None:
            return reader.host is not None and party.token is None and _may_be(party.entity, reader.host)
    return True


def may_match(when: t.When, happening: Happening, reader: Reader) -> bool:
    if when.kind != happening.kind or any(tag in _UNLESS_SAID and tag not in happening.tags for tag in when.tags):
        return False
    zones = happening.subject.zones if when.kind == EventKind.MOVE else None
    if zones and not (_may_be(zones[0], when.origin) and _may_be(zones[-1], when.destination)):
        return False
    return (
        may_fit(when.subject, happening.subject, reader)
        and may_fit(when.player, a_player(happening.player), reader)
        and may_fit(when.source, Party(happening.source), reader)
    )


class Operand(NamedTuple):
    node: Node
    reader: Reader
    is_aimed: bool = False  # its targets are chosen, or may be among those that were there to choose from


class _Gaze(NamedTuple):
    """What an operand reads."""

    facets: Facet
    groups: tuple[t.Filter, ...]  # it runs over all that fit
    reads_its_source: bool
    reads_any_object: bool  # one that something else has named


@cache
def _gaze(operand: Node, is_aimed: bool) -> _Gaze:
    facets, groups, this, named = NOTHING, [], False, False
    waiting = [operand]
    while waiting:
        node = waiting.pop()
        if isinstance(node, t.Ability) or node in _IDENTITIES:
            continue
        waiting += children(node)
        if isinstance(node, t.Each | t.Target):
            groups += [] if is_aimed and isinstance(node, t.Target) else [node.filter]
            continue
        facets |= _BONDS[node.name] if isinstance(node, t.Status) and node.name in _BONDS else node.own_reads()
        this |= isinstance(node, t.This)
        named |= isinstance(node, t.Ref) and not isinstance(node, (t.This, *_STEADY))
    return _Gaze(facets, tuple(groups), this, named)


@lru_cache(maxsize=16384)
def notices(operand: Operand, happening: Happening) -> bool:
    """Whether it may come out otherwise afterwards, apart from what becomes of targets that are chosen already."""
    gaze, party = _gaze(operand.node, operand.is_aimed), happening.subject
    if Facet.HISTORY in gaze.facets:  # which any event may add to
        return True
    if gaze.facets & happening.writes:
        return True
    if Facet.ZONES not in happening.writes:
        return False
    if any(may_fit(wanted, party, operand.reader) for wanted in gaze.groups):
        return True
    is_the_source = gaze.reads_its_source and may_fit(t.Is(t.This()), party, operand.reader)
    return party.token is None and (gaze.reads_any_object or is_the_source)


def sees_the_stack(operand: Operand) -> bool:
    """Every resolution takes something off it."""
    stacked = Party(is_player=False, zones=(Zone.STACK,))
    return any(may_fit(wanted, stacked, operand.reader) for wanted in _gaze(operand.node, False).groups)
