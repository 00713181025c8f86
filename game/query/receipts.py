"""The record of how a spell was cast. It is kept among the tags of the costs that were paid."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, conditions, holds, quantities
from apnap.game.query import history, references
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep, Zone
from apnap.model.events import Event
from apnap.model.mana import COLORS, MANA_TYPES
from apnap.model.node import Node, descendants, find
from apnap.model.objects import Obj, Oid, Player
from apnap.model.terms import Num, total

if TYPE_CHECKING:
    from apnap.game.costs.mana_pools import Holdings
    from apnap.game.game import Game

COPY = "copy"  # in the record of a copy that was not cast
_HELD = "cast while"
_COPYING = (t.EntersAsCopy, t.EntersAsCopyExcept, t.BecomeCopy)


@lru_cache(maxsize=256)
def _asked(nodes: frozenset[Node]) -> frozenset[str]:
    return frozenset(node.entry for node in nodes if isinstance(node, t.Paid))


def _is_about_mana(entry: str) -> bool:
    return "mana" in entry.split()


def reads_mana(g: Game) -> bool:
    return any(map(_is_about_mana, _asked(g.vocabulary.nodes)))


def asked_origins(nodes: frozenset[Node]) -> set[str]:
    return {entry.removeprefix("mana from ") for entry in _asked(nodes) if entry.startswith("mana from ")}


@lru_cache(maxsize=256)
def _readers(nodes: frozenset[Node]) -> tuple[frozenset[Node], bool]:
    """The abilities that ask which mana paid for their own object; and whether that may be asked of any other."""
    asking = {
        node for node in nodes if isinstance(node, t.Paid) and _is_about_mana(node.entry) and node.entry != "mana"
    }
    holders = [node for node in nodes if asking and not asking.isdisjoint(descendants(node))]
    lent = any(isinstance(node, t.Grant) or (isinstance(node, t.Paid) and node.of is not t.This()) for node in holders)
    return frozenset(holders), lent


def tells_mana_apart(g: Game, action: Event | None) -> bool:
    """Whether a card may ask for the types or sources of the mana that is spent on this."""
    holders, lent = _readers(g.vocabulary.nodes)
    if not holders or action is None or action.kind != EventKind.CAST or not isinstance(action.subject, Oid):
        return False
    nodes = [node for ability in g.chars(action.subject).abilities for node in descendants(ability)]
    return lent or any(node in holders or isinstance(node, _COPYING) for node in nodes)


def asks_for_sources(g: Game, action: Event) -> bool:
    """Of a cast whose mana is told apart: whether that may be by what made it."""
    assert isinstance(action.subject, Oid)
    own = frozenset(node for ability in g.chars(action.subject).abilities for node in descendants(ability))
    may_borrow = _readers(g.vocabulary.nodes)[1] or any(isinstance(node, _COPYING) for node in own)
    return bool(asked_origins(g.vocabulary.nodes if may_borrow else own))


def _entry_for(asked: t.HeldAsCast) -> str:
    return f"{_HELD} {asked.fact!r}"


def _what_held(g: Game, scope: Scope) -> list[str]:
    if not g.may_meet(t.HeldAsCast) or scope.source is None:
        return []
    asked = [each for ability in g.chars(scope.source).abilities for each in find(ability, t.HeldAsCast)]
    return [_entry_for(each) for each in asked if holds(g, scope, each.fact)]


@conditions(t.HeldAsCast)
def _held_as_cast(node: t.HeldAsCast, g: Game, scope: Scope) -> bool:
    return _entry_for(node) in scope.paid


def of_casting(g: Game, scope: Scope, origin: Zone, spent: Holdings) -> tuple[str, ...]:
    in_main_phase = g.state.active == scope.controller and g.state.step in (TurnStep.MAIN1, TurnStep.MAIN2)
    timely = ["cast in your main phase"] * in_main_phase
    return (
        "cast",
        f"cast from {origin}",
        *_what_held(g, scope),
        *(entry for entry in timely if g.may_meet((t.Paid, entry))),
        *_of_mana(g, spent, lambda entry: g.may_meet((t.Paid, entry))),
    )


def as_cards_read_it(g: Game, spent: Holdings) -> tuple[str, ...]:
    """What cards can tell of the mana, which decides whether a mana ability was needless."""
    return _of_mana(g, spent, _asked(g.vocabulary.nodes).__contains__)


def _of_mana(g: Game, spent: Holdings, is_wanted: Callable[[str], bool]) -> tuple[str, ...]:
    """An entry stands once for each mana, so an unknown amount must be split into cases. Only a card can ask that."""
    if not g.may_meet(t.Paid):
        return ()
    counts: dict[str, Num] = {"mana": total(spent.pool)}
    counts.update((f"mana {kind}", count) for kind, count in zip(MANA_TYPES, spent.pool, strict=True))
    for lot, count in spent.lots:
        for name in lot.origins:
            counts[f"mana from {name}"] = counts.get(f"mana from {name}", 0) + count
    asked = _asked(g.vocabulary.nodes)
    if "colors of mana" in asked or all(isinstance(count, int) for count in spent.pool):
        counts["colors of mana"] = sum(map(g.positive, spent.pool[: len(COLORS)]))
    kept = [entry for entry, count in counts.items() if is_wanted(entry) and (isinstance(count, int) or entry in asked)]
    return tuple(entry for entry in sorted(kept) for _ in range(g.concrete(counts[entry])))


def of_copy(paid: tuple[str, ...]) -> tuple[str, ...]:
    """A copy has the choices of the original, but was not cast, and no mana was spent on it (707.10). Only what
    was cast has escaped (702.138b)."""
    kept = (entry for entry in paid if entry.split()[0] not in ("cast", "escape", COPY) and not _is_about_mana(entry))
    return (*kept, COPY)


def lasting(g: Game, paid: tuple[str, ...]) -> tuple[str, ...]:
    """What the permanent that a spell becomes must remember (400.7d)."""
    return tuple(
        entry
        for entry in paid
        if g.may_meet(t.TimesPaid(entry)) or g.may_meet((t.Paid, entry)) or entry.startswith(_HELD)
    )


@quantities(t.Paid)
def _paid(node: t.Paid, g: Game, scope: Scope) -> Num:
    if node.of is t.This():
        count = scope.paid.count(node.entry)
        return count if count and scope.source and _is_meant(node, g.obj(scope.source), scope.controller) else 0
    found = [g.obj(oid) for oid in references.read(g, scope, node.of) if isinstance(oid, Oid)]
    meant = [obj.context for obj in found if _is_meant(node, obj, scope.controller)]
    return sum(context.paid.count(node.entry) for context in meant if context)


def _is_meant(node: t.Paid, obj: Obj, you: Player) -> bool:
    """The context of a spell, and of the permanent that it becomes, names its caster whoever controls it now."""
    cast_it = obj.context is not None and obj.context.controller == you
    return (cast_it or not node.by_you) and (obj.owner == you or not node.yours)


@quantities(t.CastBefore)
def _cast_before(node: t.CastBefore, g: Game, scope: Scope) -> Num:
    spells = [event.subject for event in history.this_turn(g, scope, node.spells.when)]
    return spells.index(scope.source) if scope.source in spells else len(spells)
