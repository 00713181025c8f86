"""Copying spells and abilities (707.10), changing their targets (115.7), and effects divided among targets."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core import copiable, lookahead, picking, zones
from apnap.game.core.interpreter import Scope, effects, filters, fits, natural, quantities, statuses
from apnap.game.events import copying, damage, happening, replacements
from apnap.game.query import groups, manners, receipts, references
from apnap.game.stack import announcing, resolving
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.errors import DeadEnd, Undecided, Unsupported
from apnap.model.events import Event
from apnap.model.node import find
from apnap.model.objects import Context, Entity, Oid, Player
from apnap.model.terms import Num, Truth, any_of

if TYPE_CHECKING:
    from apnap.game.game import Game

MOST_COPIES = 1_000


def _targets(g: Game, entity: Entity) -> list[Entity]:
    """Once for each time that it was chosen (115.9a)."""
    slots = announcing.chosen_targets(g, entity) if isinstance(entity, Oid) else {}
    return [each for chosen in slots.values() for each in chosen]


@filters(t.Targets)
def _targets_something(wanted: t.Targets, g: Game, scope: Scope, entity: Entity) -> Truth:
    targets = set(_targets(g, entity))
    if wanted.only and len(targets) != 1:
        return False
    return any_of(fits(g, scope, each, wanted.target) for each in sorted(targets, key=str) if g.exists(each))


@quantities(t.TargetCount)
def _target_count(node: t.TargetCount, g: Game, scope: Scope) -> Num:
    return sum(len(_targets(g, each)) for each in references.read(g, scope, node.of))


@statuses("uncast_copy")
def _is_uncast_copy(g: Game, oid: Oid) -> bool:
    context = g.obj(oid).context
    return context is not None and receipts.COPY in context.paid


def _retarget(g: Game, item: Oid, chooser: Player, how: str, only: list[Entity] | None = None) -> list[Entity]:
    """Gives the new targets. Only the final set has to be legal (115.7e), and a target that stays need not be."""
    context = g.obj(item).context
    assert context is not None
    scope = Scope.of(context)
    scope.controller = g.controller(item)
    wanted = {each.slot: each for each in announcing.targets_of(resolving.instructions(g, item), scope.modes)}
    own = announcing.chosen_targets(g, item)
    places = [(slot, place) for slot, chosen in own.items() for place in range(len(chosen))]

    def rivals(slot: int, place: int) -> list[Entity]:
        """The legal targets other than the present one."""
        test, old = wanted[slot].filter, scope.targets[slot][place]
        reader = manners.judging(scope, slot, place)
        pool = references.candidates(g, reader, test) if only is None else only
        others = [each for each in pool if each not in (old, item)]
        return [each for each in others if g.allows(*announcing.target_guards(g, item, reader, test, each))]

    def is_taken(slot: int, entity: Entity) -> bool:
        linked = [
            n for n, each in wanted.items() if n == slot or slot in each.other_than or n in wanted[slot].other_than
        ]
        return any(entity in scope.targets.get(n, ()) for n in linked)

    def is_legal(slot: int, place: int) -> bool:
        entity, reader = scope.targets[slot][place], manners.judging(scope, slot, place)
        return g.exists(entity) and g.allows(*announcing.target_guards(g, item, reader, wanted[slot].filter, entity))

    # Where one target is described by another, a change can make it illegal (115.7d).
    tied = [at for at in places if find(wanted[at[0]].filter, t.Targeted)]
    was_legal, first = [at for at in tied if is_legal(*at)], dict(scope.targets)
    grouped = [slot for slot, chosen in own.items() if chosen and groups.demands(wanted[slot].filter)]
    if how != "any" and grouped:
        raise Unsupported("having to change targets that must go together is not modelled (115.7a)")
    if how != "any":
        movable = [(slot, n) for slot, n in places if any(not is_taken(slot, each) for each in rivals(slot, n))]
        if not movable or (how == "all" and movable != places):
            return []
        label = lambda at: g.name_of(scope.targets[at[0]][at[1]])  # noqa: E731
        places = places if how == "all" else [g.choose(chooser, "the target to change", "115.7b", movable, label)]
    for slot, place in places:
        old = scope.targets[slot]
        options = [*([old[place]] if how == "any" else []), *picking.distinct(g, rivals(slot, place))]
        new = g.choose(chooser, f"a target for {g.name_of(item)}", "115.7", options, g.name_of)
        g.pinned.add(new)
        scope.targets[slot] = (*old[:place], new, *old[place + 1 :])
    for slot in own:
        chosen = scope.targets[slot]
        apart = [*chosen, *(each for n in wanted[slot].other_than for each in set(scope.targets.get(n, ())))]
        if any(apart.count(each) > 1 for each in chosen):
            raise DeadEnd
    changed = [(slot, n) for slot, n in tied if scope.targets[slot][n] != first[slot][n]]
    if not all(is_legal(*at) for at in (*was_legal, *changed)):
        raise DeadEnd
    for slot in grouped:
        if scope.targets[slot] != first[slot] and not g.allows(*announcing.group_guards(scope, wanted[slot])):
            raise DeadEnd
    before = _targets(g, item)
    g.update(item, context=context._replace(targets=scope.frozen().targets))
    return [each for each in dict.fromkeys(_targets(g, item)) if each not in before]


@effects(t.Retarget)
def _change_targets(node: t.Retarget, g: Game, scope: Scope) -> None:
    only = None if node.to is None else references.present(g, scope, node.to)
    for item in references.objects(g, scope, node.what):
        if g.in_zone(item, Zone.STACK):
            new = _retarget(g, item, scope.controller, node.how, only)
            happening.announce(g, [Event(EventKind.TARGET, each, g.controller(item), item) for each in new])


def _copy(g: Game, original: Oid, player: Player) -> Oid:
    announcing.insist_on_the_target(g, original)
    obj, oid = g.obj(original), g.new_id()
    assert obj.context is not None
    context = obj.context._replace(controller=player)
    if obj.card is not None:
        context = context._replace(source=oid, paid=receipts.of_copy(context.paid))
    twin = obj._replace(owner=player, controller=player, stamp=g.new_stamp(), context=context, batch=None)
    zones.add(g, oid, twin._replace(alias=None, token=obj.card is not None, commander=False, marks=(), counters=()))
    g.note(f"{player} copies {g.name_of(original)}", "707.10")
    return oid


def _make_exceptions(g: Game, scope: Scope, copy: Oid, exceptions: tuple[t.Change, ...]) -> None:
    obj = g.obj(copy)
    if exceptions and obj.card is not None:
        if obj.card.layout in copiable.DOUBLE_FACED or obj.face_down is not None:
            raise Unsupported("an exception to a copy of a double-faced or face-down spell is not modelled (707.10g)")
        g.update(copy, copy=copying.copied_face(g, scope, copy, exceptions))


def _aimed(context: Context | None, entity: Entity) -> Context:
    assert context is not None
    return context._replace(targets=tuple((slot, (entity,) * len(chosen)) for slot, chosen in context.targets))


def _aim(g: Game, copy: Oid, offered: list[Entity]) -> bool:
    """Makes one of these every target of the copy, and says whether any could be (707.10e)."""
    context = g.obj(copy).context
    assert context is not None
    counts = {slot: len(chosen) for slot, chosen in context.targets if chosen}
    wanted = [
        each for each in announcing.targets_of(resolving.instructions(g, copy), context.modes) if each.slot in counts
    ]
    if any(counts[each.slot] > 1 or not counts.keys().isdisjoint(each.other_than) for each in wanted):
        return False

    def is_legal(entity: Entity) -> bool:
        scope = Scope.of(_aimed(context, entity))
        guards = [guard for each in wanted for guard in announcing.target_guards(g, copy, scope, each.filter, entity)]
        return g.allows(*guards, *(guard for each in wanted for guard in announcing.group_guards(scope, each)))

    legal = list(filter(is_legal, offered))
    if legal:
        target = picking.choose_one(g, context.controller, "the target of the copy", "707.10e", legal)
        g.update(copy, context=_aimed(context, target))
    return bool(legal)


@effects(t.CopyOnStack)
def _copy_on_stack(node: t.CopyOnStack, g: Game, scope: Scope) -> None:
    """One that has left the stack is copied as it last was there."""
    found = [each for each in references.read(g, scope, node.what) if isinstance(each, Oid)]
    for player in references.actors(g, scope, node.who):
        times = g.concrete(natural(g, scope, node.times))
        if times > MOST_COPIES:
            raise Undecided(f"a spell would be copied more than the limit of {MOST_COPIES:,} times")
        stacked = [each for each in found if g.obj(each).zone == Zone.STACK]
        waiting = [each for each in stacked if not g.forbidden(Event(EventKind.COPY, each, player))] * times
        while waiting:
            original = g.choose(player, "what to copy next", "405.3", list(dict.fromkeys(waiting)), g.name_of)
            waiting.remove(original)
            copy = _copy(g, original, player)
            _make_exceptions(g, scope, copy, node.exceptions)
            if node.aimed_at is not None and not _aim(g, copy, references.present(g, scope, node.aimed_at)):
                g.note("the copy could not have that target, so none is made", "707.10e")
                zones.remove(g, copy, g.snapshot(copy))
                continue
            is_open = node.new_targets and times > 1 and g.engine.leaves_target_open(g, copy, is_one_of_many=True)
            if node.new_targets and not is_open:
                _retarget(g, copy, player, "any")
            targets = [] if is_open else [each for each in dict.fromkeys(_targets(g, copy)) if g.exists(each)]
            targeted = [Event(EventKind.TARGET, each, player, copy) for each in targets]
            happening.announce(g, [Event(EventKind.COPY, copy, player), *targeted])


@effects(t.CopyForEachTarget)
def _copy_for_each_target(node: t.CopyForEachTarget, g: Game, scope: Scope) -> None:
    spells = [oid for oid in references.read(g, scope, node.what) if isinstance(oid, Oid)]
    for player in references.actors(g, scope, node.who):
        for original in [each for each in spells if not g.forbidden(Event(EventKind.COPY, each, player))]:
            others = [each for each in references.select(g, scope, node.among) if each not in _targets(g, original)]
            waiting = [each for each in others if _could_target(g, original, each)]
            made = []
            while waiting:
                target = picking.choose_one(g, player, "whose copy goes on the stack next", "707.10d", waiting)
                waiting.remove(target)
                copy = _copy(g, original, player)
                g.update(copy, context=_aimed(g.obj(copy).context, target))
                made += [Event(EventKind.COPY, copy, player), Event(EventKind.TARGET, target, player, copy)]
            happening.announce(g, made)


def _could_target(g: Game, spell: Oid, entity: Entity) -> bool:
    def attempt(game: Game) -> bool:
        return _aim(game, _copy(game, spell, game.controller(spell)), [entity])

    return any(lookahead.lines(g, attempt))


@filters(t.AbilityOf)
def _is_ability_of(wanted: t.AbilityOf, g: Game, scope: Scope, entity: Entity) -> Truth:
    obj = g.obj(entity) if isinstance(entity, Oid) else None
    source = obj.context.source if obj and obj.card is None and obj.context else None
    return source is not None and fits(g, scope, source, wanted.source)


@effects(t.Divided)
def _divided(node: t.Divided, g: Game, scope: Scope) -> None:
    assert isinstance(node.among, t.Target)
    slot = node.among.slot
    pairs = zip(scope.targets.get(slot, ()), scope.notes.get(f"shares {slot}", ()), strict=True)
    shares = [(target, share) for target, share in pairs if g.exists(target)]
    if node.source is None:
        put = Event(EventKind.PUT_COUNTERS, None, scope.controller, detail=node.counter, tags=("effect",))
        happening.happen(g, [put._replace(subject=target, amount=share) for target, share in shares], scope)
        return
    events = [
        Event(EventKind.DAMAGE, target, source=source, amount=share)
        for source in references.read(g, scope, node.source)
        for target, share in shares
        if replacements.can_be_damaged(g, target)
    ]
    damage.deal(g, scope, events)
