"""What text could notice of the things that a bystander does (see `deeds`), whether that text is dormant or not.

Both are sets of words: the kinds of event other than moves, and those below. With `own` before it, a word is about the
card itself, and with `host` about what the card is attached to.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache

from apnap.game.query.ability_kinds import ADDS_MANA
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.facets import Facet
from apnap.model.mana import BASIC_LAND_TYPES
from apnap.model.node import Node, children, descendants, find

DIES = "dies"  # an added card or its token leaves the battlefield
ENTERS = "enters"  # a token does
CARDS = "cards"  # some leave the top of a library, or are looked at there
LIFE = "life"  # a total changes
ENERGY = "energy"  # a player gets counters to which the rules give no meaning
MARKS = "marks"  # a player gets speed, or the city's blessing
PAYING = "paying"  # a player may pay mana, if there is any to be had
MEDDLES = "meddles"  # it changes another added card, or a token, which may die of that
TRIGGERS = "triggers"  # it has an ability that does
# These bear only on whether the order of triggers can change an outcome.
UNSTEADY = "unsteady"  # whether it stays on the battlefield may depend on that order
ERRATIC = "erratic"  # so may what one of its abilities does
GROWS = "own growth"  # one makes it larger
MEASURES = "measures"  # one asks for the size or the keywords of an object of the board

_ITSELF = t.This()
_THIS, _HOST = t.Is(t.This()), t.Is(t.Host())
_ASKED = {Facet.LIFE: LIFE, Facet.MARKS: MARKS, Facet.COUNTERS: ENERGY}


def public(words: Iterable[str]) -> frozenset[str]:
    """Without those that are about one card or its host."""
    return frozenset(word for word in words if not word.startswith(("own ", "host ")))


@cache
def of_face(face: t.Face, by_events: bool = False) -> frozenset[str]:
    """With `by_events`, only what could wake an ability or set it off, and not what it reads once it is at work."""
    makes_mana = not BASIC_LAND_TYPES.keys().isdisjoint(face.subtypes)
    return frozenset([PAYING] * makes_mana).union(*[of_tree(each, by_events) for each in face.abilities])


@cache
def works_in_a_graveyard(face: t.Face) -> bool:
    parts = (part for each in face.abilities for part in (each, *getattr(each, "means", ())))
    return any(Zone.GRAVEYARD in getattr(each, "zones", ()) and not getattr(each, "defining", False) for each in parts)


@cache
def of_tree(node: Node, by_events: bool, is_lent: bool = False) -> frozenset[str]:
    """An ability that `is_lent` may be any object's."""
    if isinstance(node, t.Activated | t.OfPlaying):  # which no player will use, unless to pay
        return frozenset([PAYING] * any(map(_may_make_mana, descendants(node))))
    if by_events and isinstance(node, t.Quantity):
        return frozenset()
    is_lent = is_lent or (isinstance(node, t.Modify) and node.what is not _ITSELF)
    own = [*[PAYING] * _may_make_mana(node), *_watched(node, is_lent), *(() if by_events else _read(node))]
    return frozenset(own).union(*[of_tree(child, by_events, is_lent) for child in children(node)])


def _may_make_mana(node: Node) -> bool:
    gives_abilities = isinstance(node, t.Change) and Facet.ABILITIES in node.own_writes()
    if gives_abilities and (node.own_reads() or not BASIC_LAND_TYPES.keys().isdisjoint(node.spelled())):
        return True
    return type(node) in ADDS_MANA


def _watched(node: Node, is_lent: bool) -> Iterable[str]:
    match node:
        case t.When():
            return _of_pattern(node, is_lent)
        case t.Keyword(name="infect"):  # ten poison counters lose the game
            return [EventKind.DAMAGE]
        case t.StartsEngines():  # 702.179d
            return [EventKind.LOSE_LIFE]
        case t.TriggersAgain():
            return [TRIGGERS]
        case t.Static(effect=t.Modify(what=what), condition=condition) if what is not _ITSELF:
            return [MEASURES] * bool(condition or find(node, t.Quantity))
        case t.Continuous() if not node.declares():
            return [TRIGGERS]
    return ()


def _read(node: Node) -> Iterable[str]:
    match node:
        case t.When():
            return ()
        case t.Effect() | t.ManaCost() if node.declares():  # which say that they read more than they go by
            reads_life = isinstance(node, t.SetLife) or "P" in "".join(getattr(node, "symbols", ()))
            return [LIFE] * reads_life + [ENERGY] * (Facet.COUNTERS in node.own_reads())
        case t.CountersOn(of=t.This()):
            return ()
    return [word for facet, word in _ASKED.items() if facet in node.own_reads()]


def _of_pattern(when: t.When, is_lent: bool) -> Iterator[str]:
    parts = when.subject.parts if isinstance(when.subject, t.AllOf) else (when.subject,)
    whose = "" if is_lent else "own " if _THIS in parts else "host " if _HOST in parts else ""
    if when.kind != EventKind.MOVE:
        yield whose + when.kind
        return
    if when.origin in (None, Zone.BATTLEFIELD) and when.destination != Zone.BATTLEFIELD:
        yield from (whose + DIES, MEDDLES)
    if not whose and when.origin in (None, Zone.NOWHERE) and when.destination in (None, Zone.BATTLEFIELD):
        yield ENTERS
    if not whose and when.origin in (None, Zone.LIBRARY) and when.destination != Zone.BATTLEFIELD:
        yield CARDS
