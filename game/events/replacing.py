"""Which replacement and prevention effects apply to an event, and in which orders (614, 616)."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from apnap.constraints import replacement as order
from apnap.constraints.registry import Guard
from apnap.constraints.state_based import can_be_destroyed
from apnap.game.core import knowledge, seating, veiled
from apnap.game.core.interpreter import Scope
from apnap.game.events import entering, entering_together, moving
from apnap.game.query import in_force, patterns
from apnap.model import footprints
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.errors import DeadEnd
from apnap.model.events import Event
from apnap.model.explorer import RULES_ALONE
from apnap.model.facets import Facet
from apnap.model.node import descendants
from apnap.model.objects import Oid, Player, Stamp

if TYPE_CHECKING:
    from apnap.game.game import Game

Effect: TypeAlias = "in_force.Active[t.Replace]"
Applied: TypeAlias = frozenset[Hashable]
Sequel: TypeAlias = tuple[t.Effect, Scope]

BATCH, APPLYING = "batch", "applying"
_EFFECT, _AGAIN = "effect", "again"
CLASS_OF: dict[type, int] = {
    t.EntersUnderControl: order.CONTROL,
    t.EntersTransformed: order.BACK_FACE,
    t.EntersAsCopy: order.COPY,
    t.EntersAsCopyExcept: order.COPY,
    t.EntersBecoming: order.COPY,
}


class Replaced(NamedTuple):
    """The event as it now stands, if it still happens, and an instruction that happens with it or in its place."""

    event: Event | None
    sequel: t.Effect | None = None


class Complete(frozenset[Hashable]):
    """Effects that have had their chance, and are known to be all that could apply to the event."""


class Batch:
    """Simultaneous events while they are being replaced. A replacement finds it in `scope.notes[BATCH]`."""

    def __init__(self, events: list[Event], applied: Applied, sequels: list[Sequel]) -> None:
        self.waiting = [(event, applied) for event in events]
        self.place = 0  # how many of them have been taken in hand
        self.settled: list[Event] = []
        self.sequels = sequels
        self.lumps: dict[Hashable, Scope] = {}  # sequels that follow once for several events
        self.prevented: dict[Hashable, Event] = {}  # by effect and recipient, if any ability watches for it
        self.spent: set[Stamp] = set()  # effects for "the next time", which lasts for the whole batch (615.8)
        self.withheld: set[Stamp] = set()  # shields of which a part is being kept for a later event (615.7)


def affected_player(g: Game, event: Event) -> Player:
    def guards(player: Player) -> list[Guard]:
        return [order.may_apply_next(0, (), order.Proposal(player, event, g.state.active))]

    return g.choose(RULES_ALONE, "who chooses among replacement effects", "616.1", list(g.state.sides), guards=guards)


def can_happen(g: Game, event: Event) -> bool:
    """An event for nothing is no event (614.7a), and one that can't happen is not replaced either (614.17c)."""
    if g.setting.witness:
        g.setting.witness(g, "attempted", event)
    if not g.positive(event.amount):
        return False
    if (
        event.subject is not None and event.kind != EventKind.MANA and not g.exists(event.subject)
    ):  # mana outlives its source
        return False
    if event.kind == EventKind.MOVE:
        return moving.can_move(g, event)
    if (
        event.kind == EventKind.DESTROY
        and isinstance(event.subject, Oid)
        and not g.allows(can_be_destroyed(event.subject))
    ):
        return False
    if in_force.forbidden(g, event):
        sources = in_force.in_words(g, [source for source, barred in g.objections.items() if barred is event])
        g.note(f"this can't happen, since it is forbidden by {sources}: {event.kind.replace('_', ' ')}", "101.2")
        return False
    return True


def _with_a_chance(g: Game, effects: list[Effect], applied: Applied) -> list[Effect]:
    """Where 614.5 is dropped, each has a second chance. It has no third, or most events would never end."""
    if not applied:
        return effects
    found = []
    for each in effects:
        if each.key not in applied:
            found.append(each)
        elif (
            g.allows(order.has_not_applied(each.scope.source, each.key, applied)) and (each.key, _AGAIN) not in applied
        ):
            found.append(each._replace(key=(each.key, _AGAIN)))
    return found


def concerned_with(g: Game, event: Event, applied: Applied) -> list[Effect]:
    """The effects that would apply if the event were for enough."""
    if event.kind == EventKind.MOVE and event.destination == Zone.BATTLEFIELD:
        found = entering.replacements_for(g, event)
    else:
        found = []
        for each in _with_a_chance(g, in_force.in_force(g, t.Replace, event.kind), applied):
            if patterns.concerns(g, each.scope, each.effect.when, event):
                found.append(each)
    for source in g.semantics.inherent_replacements:
        found += source(g, event)
    if (
        event.kind == EventKind.MOVE
        and isinstance(event.subject, Oid)
        and (found or event.destination == Zone.GRAVEYARD)
    ):
        veiled.before_burial(g.obj(event.subject).card)
    if not found:
        return found
    if "no_regeneration" in event.tags or (event.kind == EventKind.DESTROY and _bars_regeneration(g, event)):
        found = [each for each in found if not _regenerates(each.effect)]
    return _with_a_chance(g, found, applied)


def _bars_regeneration(g: Game, event: Event) -> bool:
    return in_force.forbidden(g, event._replace(kind=EventKind.REGENERATE))


def _regenerates(effect: t.Replace) -> bool:
    return any(isinstance(node, t.Regenerate | t.Regenerated) for node in descendants(effect.how))


def applicable(g: Game, event: Event, concerned: Sequence[Effect]) -> list[Effect]:
    options = []
    for each in concerned:
        when = each.effect.when
        if (
            when.kind != event.kind
            or not patterns.reads_quantity(when)
            or patterns.is_enough(g, each.scope, when, event)
        ):
            options.append(each)
    options = g.engine.unlike_effects(options) if len(options) > 1 else options
    watched = tuple([each.effect.when.kind for each in options])
    if len(set(watched)) > 1:  # some are on the counters that a permanent enters with
        options = [
            each for place, each in enumerate(options) if g.allows(order.outer_event_first(place, event, watched))
        ]
    classes = tuple([CLASS_OF.get(type(each.effect.how), order.OTHER) for each in options])
    if len(set(classes)) < 2:
        return options
    return [each for place, each in enumerate(options) if g.allows(order.may_apply_next(place, classes))]


@cache
def is_pure(effect: t.Replace) -> bool:
    """Whether it only rewrites the event, so that where it leads can be worked out without playing it."""
    written = footprints.writes(effect.how)
    draws = effect.when.kind == EventKind.DRAW and Facet.QUANTITY in written  # another number of cards is as many draws
    return written in Facet.EVENT | Facet.QUANTITY and not (effect.optional or effect.once or draws)


def rewritten(g: Game, each: Effect, event: Event) -> Event | None:
    """The event after a pure effect."""
    if each.effect.when.kind != event.kind:
        return entering.with_counters_replaced(g, each, event)
    result: Replaced = g.semantics.replacements[type(each.effect.how)](
        each.effect.how, g, each.scope.about(event), event
    )
    return result.event


def name_of(g: Game, each: Effect) -> str:
    return g.name_of(each.scope.source) if each.scope.source else str(each.scope.notes.get("name", "a rule"))


def _apply(g: Game, each: Effect, event: Event, applied: Applied, batch: Batch) -> Event | None:
    effect = each.effect
    if effect.optional and not g.agrees(each.scope.controller, f"apply {name_of(g, each)}", "614.1"):
        return event
    g.note(f"{name_of(g, each)} replaces the event", "614.1")
    if effect.when.kind != event.kind:
        return entering.with_counters_replaced(g, each, event)
    if g.opening is None and event.subject in g.state.entering and entering_together.acts(effect):
        g.opening = g.fork()
    scope = each.scope.about(event)
    scope.applied = applied
    scope.notes.update({BATCH: batch, APPLYING: each})
    result: Replaced = g.semantics.replacements[type(effect.how)](effect.how, g, scope, event)
    del scope.notes[BATCH], scope.notes[APPLYING]
    if effect.once and each.floating is not None:
        if event.kind != EventKind.DAMAGE:
            _use_up(g, {each.floating.stamp})
        elif result.event is not event:  # a shield that does nothing is not used up (609.7b)
            batch.spent.add(each.floating.stamp)
    if result.sequel is not None:
        batch.sequels.append((result.sequel, scope))
    if result.event is not None and is_no_effect_yet(g, result.event):
        return result.event._replace(tags=(*result.event.tags, _EFFECT))
    return result.event


def is_no_effect_yet(g: Game, event: Event) -> bool:
    """Counters or tokens that come of a cost or a rule come of an effect once one has replaced the event (614.16)."""
    if event.kind not in (EventKind.PUT_COUNTERS, EventKind.CREATE_TOKENS) or _EFFECT in event.tags:
        return False
    return any(_EFFECT in each.effect.when.tags for each in in_force.in_force(g, t.Replace, event.kind))


def _use_up(g: Game, stamps: set[Stamp]) -> None:
    g.state.floating = tuple(each for each in g.state.floating if each.stamp not in stamps)
    g.touch()


def apply_one(
    g: Game, event: Event, applied: Applied, options: list[Effect], batch: Batch
) -> tuple[Event | None, Applied]:
    """The event after the effect that the affected player chooses, and all that have then had their chance."""
    each, question = options[0], "the next replacement effect"
    if len(options) > 1:
        each = g.choose(affected_player(g, event), question, "616.1", options, lambda each: name_of(g, each))
    applied |= {each.key}
    return _apply(g, each, event, applied, batch), applied


def replace(g: Game, event: Event, applied: Applied, sequels: list[Sequel], batch: Batch | None = None) -> Event | None:
    """The event once no effect applies to it any more (616.1f), each having had one chance (614.5)."""
    now: Event | None = event
    while now is not None and can_happen(g, now):
        if not isinstance(applied, Complete) and (settled := g.engine.replaced_at_once(g, now, applied)):
            now, applied = settled
            continue
        concerned = [] if isinstance(applied, Complete) else concerned_with(g, now, applied)
        options = applicable(g, now, concerned) if concerned else []
        if not options:
            return entering.finally_entering(g, now, applied, sequels) if now.destination == Zone.BATTLEFIELD else now
        if g.setting.witness:
            g.setting.witness(g, "replaced", (now.kind, [each.effect for each in concerned]))
        among = batch or Batch([], applied, sequels)
        ahead = g.engine.apply_several(g, now, applied, concerned, options, among)
        was = now
        now, applied = ahead or apply_one(g, now, applied, options, among)
        if g.setting.witness:
            g.setting.witness(g, "rewritten", (was, now, [each for each in concerned if each.key in applied]))
    return None


def _as_ordered_by(g: Game, player: Player, events: list[Event]) -> list[Event]:
    left, ordered = list(events), []
    while left:
        labels = [f"{event.kind.replace('_', ' ')}: {g.name_of(event.subject or event.player)}" for event in left]
        ordered.append(
            left.pop(g.choose(player, "what is replaced first", "616.1", range(len(left)), labels.__getitem__))
        )
    return ordered


def _offers_a_choice(effects: list[Effect]) -> bool:
    return len(effects) > 1 or effects[0].effect.optional


def _in_apnap_order(g: Game, events: list[Event], applied: Applied) -> list[Event]:
    """Players see to their events in APNAP order (616.1), and each orders those that offer a choice (101.4c)."""
    if len(events) < 2:
        return events
    found = [(event, concerned_with(g, event, applied)) for event in events]
    whose: dict[Player, list[tuple[Event, bool]]] = {}
    for event, effects in found:
        if effects:
            whose.setdefault(affected_player(g, event), []).append((event, _offers_a_choice(effects)))
    if seating.OTHERS in whose:  # who have no seats
        return events
    ordered = [event for event, effects in found if not effects]
    for player in seating.in_turn_order(g, whose, "choose"):
        ordered += [event for event, is_open in whose[player] if not is_open]
        ordered += _as_ordered_by(g, player, [event for event, is_open in whose[player] if is_open])
    return ordered


def _in_choosing_order(g: Game, events: list[Event], applied: Applied) -> list[Event]:
    """The order of simultaneous events matters when they compete for an effect that is used up. Their players then
    go in APNAP order (616.1), and each orders their own. Shields against damage are shared out as they apply."""
    if len(events) < 2 or not any(isinstance(each.effect, t.Replace) for each in g.state.floating):
        return events
    rivals = [
        event
        for event in events
        if event.kind != EventKind.DAMAGE and any(each.effect.once for each in concerned_with(g, event, applied))
    ]
    if len(rivals) < 2:
        return events
    ordered = []
    choosers = [affected_player(g, event) for event in rivals]
    for player in seating.in_turn_order(g, choosers, "choose"):
        own = [event for event, chooser in zip(rivals, choosers, strict=True) if chooser == player]
        ordered += _as_ordered_by(g, player, own)
    return ordered + [event for event in events if not any(event is rival for rival in rivals)]


def replace_all(g: Game, events: list[Event], applied: Applied, sequels: list[Sequel]) -> list[Event]:
    outer, opening, entrants = g.state.entering, g.opening, []
    for event in events:
        if event.subject is not None:
            g.pinned.add(event.subject)
            if event.destination == Zone.BATTLEFIELD and isinstance(event.subject, Oid):
                entrants.append(event.subject)
    may_act = bool(entrants) and g.may_meet(t.AsEnters)
    if may_act:
        g.state.entering, g.opening = outer.union(entrants), None
    if len(entrants) == len(events):  # an Aura's host is chosen here, though no effect may apply to it (303.4f)
        events = knowledge.in_choosing_order(g, events, lambda event: event.player or g.state.active)
    if len(events) > 1 and not g.engine.replaces_as_listed():
        # Kinds keep their order, since a floor under a life total reads the life that is gained with the loss.
        runs = [list(run) for _, run in groupby(events, lambda event: event.kind)]
        events = [event for run in runs for event in _in_apnap_order(g, run, applied)]
    if may_act and len(entrants) > 1:
        events = entering_together.in_order(g, events, applied)
    batch = Batch(_in_choosing_order(g, events, applied), applied, sequels)
    for event, used in batch.waiting:  # which grows where damage is split
        batch.place += 1
        departed = []
        if g.opening is not None and event.subject in entrants:
            departed = entering_together.departed(g)
            entering_together.insist_unchanged(g, g.opening, event, used)
        if (result := replace(g, event, used, sequels, batch)) is not None:
            batch.settled.append(result)
        if departed:
            entering_together.insist_unwatched(g, departed)
    g.state.entering, g.opening = outer, opening
    if batch.withheld and any(each.stamp in batch.withheld for each in g.state.floating):
        raise DeadEnd  # a shield must prevent all that it can
    batch.settled += batch.prevented.values()
    if batch.spent:
        _use_up(g, batch.spent)
    return _merged(batch.settled) if events and events[0].kind == EventKind.DAMAGE else batch.settled


def _merged(events: list[Event]) -> list[Event]:
    """What one source deals to one recipient at one time is a single event, however it got there."""
    if len(events) < 2:
        return events
    merged: dict[Hashable, Event] = {}
    for place, event in enumerate(events):
        key = event._replace(amount=0) if event.kind == EventKind.DAMAGE and event.source is not None else place
        merged[key] = event._replace(amount=merged[key].amount + event.amount) if key in merged else event
    return list(merged.values())
