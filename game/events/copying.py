"""Copying objects (707).

Layer 1 is kept on the object, as `Obj.copy`, because copiable values are read in places where no layers are worked
out. `refresh` brings it into line with the copy effects in force.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from apnap.game.core import aside, copiable, waking
from apnap.game.core.interpreter import Scope, effects, fixed, holds, natural, replacements, run
from apnap.game.core.marks import ObjectMark
from apnap.game.events import durations, entering, happening, replacing
from apnap.game.layers import system
from apnap.game.query import exile_links, references
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.errors import Unsupported
from apnap.model.events import Event
from apnap.model.objects import Context, Oid, printed, with_counters
from apnap.model.state import Floating
from apnap.model.types import CARD_TYPES, SUPERTYPES

if TYPE_CHECKING:
    from apnap.game.game import Game

_OWN_VALUES = ObjectMark[tuple[t.Face | None, tuple[tuple[str, Any], ...]] | None](
    "copiable values beneath", default=None
)
_OF_THE_WHOLE_ROOM = (t.AddTypes, t.RemoveTypes, t.SetTypes, t.SetPT)
BENEATH = "what it would have entered as"
_DEFINED_BY = {t.SetPT: t.SetPT, t.SetColors: t.SetColors, t.SetTypes: t.AddTypes}


def _settled(g: Game, scope: Scope, change: t.Change) -> t.Change:
    if isinstance(change, t.KeepColor):
        assert scope.source is not None
        return t.SetColors(str(copiable.face_up(g.obj(scope.source)).colors))
    if isinstance(change, t.KeepThisAbility):
        stack = g.state.zones[Zone.STACK]
        ability = g.obj(stack[-1]).ability if stack else None
        if ability is None:
            raise Unsupported('"this ability" in a copy effect that no resolving ability made is not modelled')
        return t.Grant(ability)
    return fixed(g, scope, change)


def _defines(ability: t.Ability, kind: type) -> bool:
    if isinstance(ability, t.Keyword):
        return any(_defines(part, kind) for part in ability.means)
    if not isinstance(ability, t.Static) or not ability.defining or not isinstance(ability.effect, t.Modify):
        return False
    return any(isinstance(change, kind) for change in ability.effect.changes)


def altered(g: Game, scope: Scope, face: t.Face, exceptions: tuple[t.Change, ...]) -> t.Face:
    """The copiable values with the exceptions worked in. An exception that sets a characteristic leaves behind the
    ability that defined it (707.9d)."""
    if not exceptions:
        return face
    if face.doors and not all(isinstance(change, _OF_THE_WHOLE_ROOM) for change in exceptions):
        raise Unsupported("a copy of a Room with an exception to what its doors hide is not modelled (709.5)")
    chars = printed(face)
    for change in system.losses_first(tuple(_settled(g, scope, change) for change in exceptions)):
        if defined := _DEFINED_BY.get(type(change)):
            chars = chars._replace(abilities=tuple(each for each in chars.abilities if not _defines(each, defined)))
        chars = g.semantics.changes[type(change)](change, chars)
    if face.power is None and chars.power is not None and "vehicle" in chars.types and "creature" not in chars.types:
        # By 707.9b it has that size once crewed, but an official ruling makes it 0/0.
        raise Unsupported("the size of a Vehicle that copies a permanent with no printed size is not modelled (707.9b)")
    names = sorted(chars.types)
    return t.Face(
        chars.name,
        chars.cost,
        chars.colors,
        tuple(name for name in names if name in SUPERTYPES),
        tuple(name for name in names if name in CARD_TYPES),
        tuple(name for name in names if name not in SUPERTYPES and name not in CARD_TYPES),
        None if chars.power is None else g.concrete(chars.power),
        None if chars.toughness is None else g.concrete(chars.toughness),
        face.loyalty,
        tuple(
            each for each in chars.abilities if not (isinstance(each, t.Keyword) and each.name == copiable.LAND_ABILITY)
        ),
        face.flipped and altered(g, scope, face.flipped, exceptions),
        face.inset,
        face.doors,
        face.prepare_spell,
    )


def copied_face(g: Game, scope: Scope, original: Oid, exceptions: tuple[t.Change, ...] = ()) -> t.Face:
    waking.put_to_work(g, original)
    return altered(g, scope, copiable.for_a_copy(g.obj(original)), exceptions)


@replacements(t.EntersAsCopyExcept)
def _enters_as_copy(how: t.EntersAsCopyExcept, g: Game, scope: Scope, event: Event) -> replacing.Replaced:
    originals = [oid for oid in references.read(g, scope, how.of) if isinstance(oid, Oid)]
    if not originals:
        return replacing.Replaced(event)
    entry = event.entry.as_copy(copied_face(g, scope, originals[0], how.exceptions))
    event = event._replace(entry=entry._replace(before_exception=(entry.tapped, entry.counters)) if how.also else entry)
    for more in how.also:
        event = g.semantics.replacements[type(more)](more, g, scope, event).event
    return replacing.Replaced(event)


def _would_be(g: Game, event: Event, kind: str) -> bool:
    """As it would be on the battlefield, without the exception that asks (707.9f)."""
    assert event.result is not None
    return entering.future(g, event).is_a(event.result, kind)


@replacements(t.CountersIfType)
def _counters_if(how: t.CountersIfType, g: Game, scope: Scope, event: Event) -> replacing.Replaced:
    entry = event.entry
    if _would_be(g, event, how.type):
        entry = entry._replace(counters=with_counters(entry.counters, how.kind, natural(g, scope, how.count)))
    return replacing.Replaced(event._replace(entry=entry))


@replacements(t.ChangesIfType)
def _changes_if(how: t.ChangesIfType, g: Game, scope: Scope, event: Event) -> replacing.Replaced:
    entry = event.entry
    if entry.copy is not None and _would_be(g, event, how.type):
        entry = entry._replace(copy=altered(g, scope, entry.copy, how.changes))
    return replacing.Replaced(event._replace(entry=entry))


@effects(t.BecomeCopy)
def _become_copy(node: t.BecomeCopy, g: Game, scope: Scope) -> None:
    copies = references.permanents(g, scope, node.what)
    originals = [oid for oid in references.read(g, scope, node.of) if isinstance(oid, Oid)]
    if not copies or not originals:
        scope.shortfalls += 1
        return
    if len(originals) > 1:
        raise Unsupported("becoming a copy of several cards at once is not modelled (607.3)")
    condition = None if node.duration is None else node.duration.condition
    if node.duration is not None and (durations.has_run_out(g, node.duration) or not holds(g, scope, condition)):
        return
    face = copied_face(g, scope, originals[0], node.exceptions)
    context = Context(None, scope.controller) if condition is None else scope.frozen()
    g.note(f"{g.names(copies)} becomes a copy of {g.name_of(originals[0])}", "707.2")
    for oid in copies:
        # What was chosen for it belongs to abilities that it no longer has (707.7).
        exile_links.acquire(g, oid, face)
        obj = g.obj(oid)
        if _OWN_VALUES.of(obj) is None:
            _OWN_VALUES.set(g, oid, (obj.copy, obj.chosen))
            g.update(oid, chosen=())
    g.state.floating += (Floating(t.Copying(face), context, g.new_stamp(), node.duration, tuple(copies)),)
    happening.announce(g, [])


@effects(t.ChooseForNow)
def _choose_for_now(node: t.ChooseForNow, g: Game, scope: Scope) -> None:
    detached = Scope(None, scope.controller)
    run(g, detached, t.Choose(node.what))
    scope.notes.update(detached.notes)


def _on_arrival(g: Game, each: Floating) -> Floating:
    """A permanent that has entered as a copy for a while goes back to what it would have entered as."""
    beneath = dict(each.context.notes).get(BENEATH)
    if beneath is None or not g.in_zone(oid := each.affected[0], Zone.BATTLEFIELD):
        return each
    _OWN_VALUES.set(g, oid, (beneath[0], ()))
    return each._replace(effect=t.Copying(copiable.for_a_copy(g.obj(oid))), context=each.context._replace(notes=()))


def refresh(g: Game) -> None:
    if not g.may_meet(t.BecomeCopy):
        return
    if g.may_meet(t.EntersBecoming):
        g.state.floating = tuple(_on_arrival(g, each) for each in g.state.floating)
    objects = g.state.objects
    for oid in [oid for oid in aside.present(g) if objects[oid].marks]:
        obj = objects[oid]
        beneath = _OWN_VALUES.of(obj)
        if beneath is None:
            continue
        copied = [each.effect for each in g.state.floating if oid in each.affected]
        latest = [effect.face for effect in copied if isinstance(effect, t.Copying)][-1:]
        if not latest:
            g.update(oid, copy=beneath[0], chosen=beneath[1])
            _OWN_VALUES.clear(g, oid)
        elif obj.copy is not latest[0]:
            g.update(oid, copy=latest[0])
