"""Whether an object or a player fits a filter. An object that is gone is tested as it last was."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from apnap.game.core import copiable, open_status, veiled
from apnap.game.core.interpreter import (
    Scope,
    amount,
    filters,
    fits,
    statuses,
)
from apnap.game.query import last_known, references
from apnap.model import tree as t
from apnap.model.enums import TurnStep, Zone
from apnap.model.errors import Unsupported
from apnap.model.mana import BASIC_LAND_TYPES
from apnap.model.node import find
from apnap.model.objects import Entity, Oid
from apnap.model.terms import COMPARISONS, Truth, all_of, any_of, gt, not_
from apnap.model.types import CARD_TYPES, CREATURE_TYPES, LAND_TYPES, PERMANENT_TYPES, SUPERTYPES, family

if TYPE_CHECKING:
    from apnap.game.game import Game

_YOU, _THIS = t.You(), t.This()
# A note: the card that the source is about to come of. It is still where it was (614.12), but is no "other" card.
ENTERS_FROM = "enters from"


@cache
def _tapping_last(wanted: t.AllOf) -> tuple[t.Filter, ...]:
    """Whether a permanent is tapped may be open, and then to ask is to fork."""
    return tuple(sorted(wanted.parts, key=(t.Status("tapped"), t.Not(t.Status("tapped"))).__contains__))


@filters(t.AllOf)
def _all(wanted: t.AllOf, g: Game, scope: Scope, entity: Entity) -> Truth:
    open_parts = []  # spelt out, since this is the commonest call in the engine
    for part in _tapping_last(wanted):
        value = g.semantics.filters[type(part)](part, g, scope, entity)
        if value is False:
            return False
        if value is not True:
            open_parts.append(value)
    return all_of(open_parts) if open_parts else True


@filters(t.AnyOf)
def _any(wanted: t.AnyOf, g: Game, scope: Scope, entity: Entity) -> Truth:
    open_parts = []
    for part in wanted.parts:
        value = g.semantics.filters[type(part)](part, g, scope, entity)
        if value is True:
            return True
        if value is not False:
            open_parts.append(value)
    return any_of(open_parts) if open_parts else False


@filters(t.Not)
def _not(wanted: t.Not, g: Game, scope: Scope, entity: Entity) -> Truth:
    return not_(fits(g, scope, entity, wanted.part))


@filters(t.InZone)
def _in_zone(wanted: t.InZone, g: Game, scope: Scope, entity: Entity) -> Truth:
    return isinstance(entity, Oid) and g.obj(entity).zone == wanted.zone


@filters(t.IsObject)
def _is_object(wanted: t.IsObject, g: Game, scope: Scope, entity: Entity) -> Truth:
    return isinstance(entity, Oid)


@filters(t.IsPlayer)
def _is_player(wanted: t.IsPlayer, g: Game, scope: Scope, entity: Entity) -> Truth:
    return isinstance(entity, str)


@filters(t.Opponent)
def _opponent(wanted: t.Opponent, g: Game, scope: Scope, entity: Entity) -> Truth:
    return isinstance(entity, str) and not _names(g, scope, wanted.of, entity)


def _names(g: Game, scope: Scope, ref: t.Ref, entity: Entity) -> bool:
    if ref is _YOU:
        return entity == scope.controller
    if isinstance(ref, t.Each):  # tested in place, which spares naming every player
        return g.branch(fits(g, scope, entity, ref.filter))
    found = references.named(g, scope, ref)
    if entity in found:
        return True
    if not scope.follows:
        return False
    return entity in references.followed(g, scope, found) or any(
        entity in references.stages(scope, each) for each in found
    )


@filters(t.Is)
def _is(wanted: t.Is, g: Game, scope: Scope, entity: Entity) -> Truth:
    return _names(g, scope, wanted.ref, entity) or (wanted.ref is _THIS and scope.notes.get(ENTERS_FROM) == entity)


@filters(t.IsType)
def _is_type(wanted: t.IsType, g: Game, scope: Scope, entity: Entity) -> Truth:
    return isinstance(entity, Oid) and wanted.name in g.chars(entity).types


@filters(t.IsColor)
def _is_color(wanted: t.IsColor, g: Game, scope: Scope, entity: Entity) -> Truth:
    return isinstance(entity, Oid) and wanted.color in g.chars(entity).colors


def _has_name(g: Game, oid: Oid, name: str) -> bool:
    return veiled.ask(g.chars(oid), lambda chars: name.lower() in chars.name.lower().split(" // "))


@filters(t.Named)
def _named(wanted: t.Named, g: Game, scope: Scope, entity: Entity) -> Truth:
    return isinstance(entity, Oid) and _has_name(g, entity, wanted.name)


@filters(t.HasKeyword)
def _has_keyword(wanted: t.HasKeyword, g: Game, scope: Scope, entity: Entity) -> Truth:
    return isinstance(entity, Oid) and g.has(entity, wanted.name)


@filters(t.HasCounter)
def _has_counter(wanted: t.HasCounter, g: Game, scope: Scope, entity: Entity) -> Truth:
    held = (g.side(entity) if isinstance(entity, str) else g.obj(entity)).counters
    return any_of(gt(count, 0) for kind, count in held if wanted.kind in (None, kind))


@filters(t.Status)
def _status(wanted: t.Status, g: Game, scope: Scope, entity: Entity) -> Truth:
    return isinstance(entity, Oid) and g.semantics.statuses[wanted.name](g, entity)


@filters(t.ControlledBy)
def _controlled_by(wanted: t.ControlledBy, g: Game, scope: Scope, entity: Entity) -> Truth:
    return isinstance(entity, Oid) and _names(g, scope, wanted.who, g.controller(entity))


@filters(t.OwnedBy)
def _owned_by(wanted: t.OwnedBy, g: Game, scope: Scope, entity: Entity) -> Truth:
    return isinstance(entity, Oid) and _names(g, scope, wanted.who, g.obj(entity).owner)


@filters(t.AttachedTo)
def _attached_to(wanted: t.AttachedTo, g: Game, scope: Scope, entity: Entity) -> Truth:
    host = g.obj(entity).host if isinstance(entity, Oid) else None
    return host is not None and _names(g, scope, wanted.host, host)


@filters(t.Measures)
def _measures(wanted: t.Measures, g: Game, scope: Scope, entity: Entity) -> Truth:
    if isinstance(entity, str) != (wanted.stat == "life"):
        return False
    if isinstance(entity, Oid) and wanted.stat.endswith(("power", "toughness")) and g.chars(entity).power is None:
        return False
    is_met = COMPARISONS[wanted.op](g.semantics.stats[wanted.stat](g, entity), amount(g, scope, wanted.amount))
    if _goes_by_a_sacrifice(wanted) and not scope.notes.get("sacrificed") and g.branch(is_met):
        raise Unsupported("a comparison with what was sacrificed, when nothing was, is not modelled (107.2)")
    return is_met


@cache
def _goes_by_a_sacrifice(wanted: t.Measures) -> bool:
    return any(stat.of is t.ThisWay("sacrificed") for stat in find(wanted, t.Stat))


@filters(t.HasChosen)
def _has_chosen(wanted: t.HasChosen, g: Game, scope: Scope, entity: Entity) -> Truth:
    value = references.chosen_for(g, scope, wanted.what)
    if value is None or not isinstance(entity, Oid):
        return False
    if wanted.what == "name":
        return _has_name(g, entity, value)
    return value in (g.chars(entity).colors if wanted.what == "color" else g.chars(entity).types)


@filters(t.Satisfies)
def _satisfies(wanted: t.Satisfies, g: Game, scope: Scope, entity: Entity) -> Truth:
    with scope.naming("candidate", entity):
        return g.semantics.conditions[type(wanted.condition)](wanted.condition, g, scope)


_FAMILIES = {
    "card type": CARD_TYPES,
    "permanent type": PERMANENT_TYPES,
    "land type": LAND_TYPES,
    "basic land type": frozenset(BASIC_LAND_TYPES),
}


def _written_plainly(cost: tuple[str, ...]) -> str:
    """The halves of a split card have one combined cost (709.4b)."""
    generic = sum(int(symbol) for symbol in cost if symbol.isdigit())
    return " ".join((str(generic), *sorted(symbol for symbol in cost if not symbol.isdigit())))


def traits(g: Game, entity: Entity, what: str) -> set[str | int]:
    """What an object could have in common with another, in one respect. Having no name is no name in common."""
    if not isinstance(entity, Oid):
        return set()
    if what in ("owner", "controller"):
        return {g.obj(entity).owner if what == "owner" else g.controller(entity)}
    if what == "counter kind":
        return {kind for kind, count in g.obj(entity).counters if g.positive(count)}
    chars = g.chars(entity)
    if what == "name":
        return set(filter(None, chars.name.lower().split(" // ")))
    if what == "mana cost":
        return {_written_plainly(chars.cost)} if chars.cost else set()
    if what == "color":
        return set(chars.colors)
    if what == "creature type":
        return {name for name in chars.types - CARD_TYPES - SUPERTYPES if family(name) is CREATURE_TYPES}
    if what in _FAMILIES:
        return set(chars.types & _FAMILIES[what])
    return {g.concrete(g.semantics.stats[what.replace(" ", "_")](g, entity))}


@filters(t.Shares)
def _shares(wanted: t.Shares, g: Game, scope: Scope, entity: Entity) -> Truth:
    own = traits(g, entity, wanted.what)
    return any(own & traits(g, other, wanted.what) for other in references.read(g, scope, wanted.others))


@statuses("attacking")
def _is_attacking(g: Game, oid: Oid) -> bool:
    if last_known.WAS_ATTACKING.of(g.obj(oid)):
        return True
    return g.exists(oid) and any(attacker == oid for attacker, _, _ in g.state.combat.attackers)


@statuses("blocking")
def _is_blocking(g: Game, oid: Oid) -> bool:
    if last_known.WAS_BLOCKING.of(g.obj(oid)):
        return True
    return g.exists(oid) and any(blocker == oid for blocker, _ in g.state.combat.blockers)


@statuses("blocked")
def _is_blocked(g: Game, oid: Oid) -> bool:
    return _is_attacking(g, oid) and (oid in g.state.combat.blocked or last_known.WAS_BLOCKED.of(g.obj(oid)))


@statuses("unblocked")
def _is_unblocked(g: Game, oid: Oid) -> bool:
    return _is_attacking(g, oid) and g.state.step != TurnStep.ATTACKERS and not _is_blocked(g, oid)


@statuses("card")
def _is_card(g: Game, oid: Oid) -> bool:
    obj = g.obj(oid)
    return obj.card is not None and not obj.token and (obj.zone != Zone.COMMAND or obj.card.layout != "emblem")


@statuses("token")
def _is_token(g: Game, oid: Oid) -> bool:
    return g.obj(oid).token and g.obj(oid).zone != Zone.STACK


@statuses("spell")
def _is_spell(g: Game, oid: Oid) -> bool:
    return g.obj(oid).zone == Zone.STACK and g.obj(oid).card is not None


@statuses("ability")
def _is_ability(g: Game, oid: Oid) -> bool:
    return g.obj(oid).card is None


@statuses("activated_ability")
def _is_activated_ability(g: Game, oid: Oid) -> bool:
    return isinstance(g.obj(oid).ability, t.Activated)


@statuses("triggered_ability")
def _is_triggered_ability(g: Game, oid: Oid) -> bool:
    return isinstance(g.obj(oid).ability, t.Triggered | t.StateTriggered)


@statuses("permanent_card")
def _is_permanent_card(g: Game, oid: Oid) -> bool:
    return veiled.ask(g.chars(oid), lambda chars: any(name in chars.types for name in sorted(PERMANENT_TYPES)))


@statuses("tapped")
def _is_tapped(g: Game, oid: Oid) -> Truth:
    return open_status.tapped(g, oid)


@statuses("face_down")
def _is_face_down(g: Game, oid: Oid) -> bool:
    return g.obj(oid).face_down is not None


@statuses("commander")
def _is_commander(g: Game, oid: Oid) -> bool:
    return g.obj(oid).commander


@statuses("printed_creature")
def _is_printed_as_a_creature(g: Game, oid: Oid) -> bool:
    """Whatever effects change its types (702.44a)."""
    return "creature" in copiable.copiable(g.obj(oid)).types


@statuses("x_in_mana_cost")
def _has_x(g: Game, oid: Oid) -> bool:
    return "X" in (g.chars(oid).cost or ())


@statuses("repeats_a_mana_symbol")
def _repeats_a_symbol(g: Game, oid: Oid) -> bool:
    """The halves of a split card keep their own symbols (709.4b)."""
    symbols = g.chars(oid).cost or ()
    return len(set(symbols)) < len(symbols)
