"""Announcing targets (601.2c-d, 603.3c-d)."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from apnap.constraints import targeting
from apnap.constraints.prohibitions import not_forbidden
from apnap.constraints.registry import Guard
from apnap.game.core import lookahead, picking
from apnap.game.core.interpreter import Scope, amount, holds, natural
from apnap.game.core.marks import ObjectMark
from apnap.game.costs import total_cost
from apnap.game.events import happening, moving
from apnap.game.query import choosing, groups, in_force, manners, references
from apnap.game.query.modes import choose_modes, modal_part
from apnap.game.stack import dividing, resolving
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.errors import DeadEnd, Illegal, Undecided, Unsupported
from apnap.model.events import Event
from apnap.model.node import descendants, find
from apnap.model.objects import Entity, Oid, Player
from apnap.model.terms import Num, all_of, any_of

if TYPE_CHECKING:
    from apnap.game.game import Game

_MOST = 1_000
# What the one target of a spell or ability may be, where the engine has put off that choice.
OPEN_TARGET = ObjectMark[tuple["Entity", ...]]("open target", default=())


class Announce(NamedTuple):
    """What a step of a scenario fixes about an action. Whatever it leaves as None, or unlisted, is explored."""

    targets: tuple[tuple[Entity, ...], ...] = ()  # for each target in order, all that its name could mean
    x: Num | None = None
    modes: tuple[int, ...] | None = None  # numbered from 1
    using: tuple[str, ...] | None = None  # tags of optional or alternative costs, or "none"
    pay: tuple[tuple[Oid, ...], ...] | None = None  # for each permanent to take mana from, all that could be meant
    face: int | None = None  # which face, half or part to cast or play
    targets_complete: bool = False  # there are no targets beyond `targets`


def is_targeted(g: Game, oid: Oid) -> bool:
    """Whether another object on the stack refers to this one."""
    found: set[object] | None = g.cache.get("targeted")
    if found is None:
        found = g.cache["targeted"] = set()
        for other in g.state.zones[Zone.STACK]:
            if context := g.obj(other).context:
                found |= {*references.mentioned(context.targets), *(context.event or ())[1:4]} - {other}
    return oid in found


def _in_slot_order(targets: list[t.Target]) -> list[t.Target]:
    return sorted({target.slot: target for target in targets}.values(), key=lambda target: target.slot)


@cache
def targets_of(effect: t.Effect | None, modes: tuple[int, ...]) -> tuple[t.Target, ...]:
    """In the order in which they are announced."""
    if effect is None:
        return ()
    modal = modal_part(effect)
    found = [] if effect is modal else find(effect, t.Target, (t.Ability, t.Modal))
    of_modes = [
        target for mode in modes if modal for target in _in_slot_order(find(modal.modes[mode], t.Target, t.Ability))
    ]
    if modal and modal.repeat:
        return (*of_modes, *_in_slot_order(found))
    return tuple(_in_slot_order(found + of_modes))


def insist_on_the_target(g: Game, item: Oid) -> None:
    if OPEN_TARGET.of(g.obj(item)):
        raise Undecided(f"the target of {g.name_of(item)} is read while the search has it open; try --no-reduce")


def chosen_targets(g: Game, item: Oid) -> dict[int, tuple[Entity, ...]]:
    """By slot. A delayed ability also remembers the targets of what created it, which are not its own."""
    insist_on_the_target(g, item)
    context = g.obj(item).context
    if context is None or not context.targets:
        return {}
    own = {target.slot for target in targets_of(resolving.instructions(g, item), context.modes)}
    return {slot: chosen for slot, chosen in context.targets if slot in own}


def _asks_what_was_paid(condition: t.Condition) -> bool:
    kinds = {type(node) for node in descendants(condition)}
    return t.TimesPaid in kinds and kinds <= {t.TimesPaid, t.Compare, t.Untrue, t.AllTrue, t.AnyTrue}


def needed_targets(g: Game, item: Oid, scope: Scope, effect: t.Effect | None) -> tuple[t.Target, ...]:
    """A spell has no targets in a part that a cost, paid or unpaid, turns off (601.2c), or if overloaded (702.96b)."""
    targets = targets_of(effect, scope.modes)
    if effect is None or not targets or g.obj(item).card is None:
        return targets
    if "overload" in scope.paid:
        return ()
    if not find(effect, t.If, t.Ability):
        return targets
    unused: set[t.Target] = set()
    for branch in find(effect, t.If, t.Ability):
        if _asks_what_was_paid(branch.condition):
            paid = holds(g, scope, branch.condition)
            taken, skipped = (branch.then, branch.otherwise) if paid else (branch.otherwise, branch.then)
            used = descendants(taken) if taken else ()
            own = find(skipped, t.Target, t.Ability) if skipped else []
            unused.update(each for each in own if each not in used and t.Targeted(each.slot) not in used)
    return tuple(target for target in targets if target not in unused)


def target_guards(g: Game, item: Oid, scope: Scope, wanted: t.Filter, entity: Entity) -> list[Guard]:
    guards = [targeting.fits_the_text(entity, wanted, scope)]
    if g.exists(entity):
        event = Event(EventKind.TARGET, entity, scope.controller, item)
        ignored = [each.effect.keyword for each in total_cost.applying(g, t.AsThoughWithout, event)]
        if "shroud" not in ignored:
            guards.append(targeting.lacks_shroud(entity))
        if "hexproof" not in ignored:
            guards.append(targeting.passes_hexproof(entity, scope.controller, scope.source))
        guards += [targeting.passes_protection(entity, scope.source), not_forbidden(event)]
    return guards


def with_guards(
    g: Game, item: Oid, scope: Scope, target: t.Target, among: Sequence[Entity]
) -> tuple[targeting.Candidate, ...]:
    reader = scope.copy()  # a rule may be unfolded after the scope has moved on
    return tuple(
        [targeting.Candidate(each, tuple(target_guards(g, item, reader, target.filter, each))) for each in among]
    )


def _near_misses(g: Game, tried: Sequence[targeting.Candidate]) -> list[Guard]:
    """The rules that keep out what fits the text or, if nothing does, all the would-be targets."""
    broken = [[guard for guard in each.guards if not g.allows(guard)] for each in tried]
    near = [guards for guards in broken if all(guard.rule is not targeting.fits_the_text for guard in guards)]
    return [guard for guards in near or broken for guard in guards]


def _require_enough(g: Game, item: Oid, named: int, tried: tuple[targeting.Candidate, ...], least: int) -> None:
    rules = [guard.rule for guard in _near_misses(g, tried)]
    numbers = [number for rule in rules for number in (*rule.numbers, *rule.cited)] + ["303.4a"] * g.is_a(item, "aura")
    enough = targeting.targets_in_number(item, named, tried, least, _MOST)
    g.require(f"{g.name_of(item)} has too few legal targets", enough, citing=numbers)


def _choose_target(
    g: Game, item: Oid, scope: Scope, target: t.Target, among: Sequence[Entity], is_named: bool = False
) -> tuple[Entity, ...]:
    """One, unless the rules let it go without."""
    tried = with_guards(g, item, scope, target, picking.distinct(g, among))
    has_one = any_of(all_of(map(g.verdict, each.guards)) for each in tried)
    if not g.branch(has_one):
        if is_named:
            attempt = f"{g.name_of(item)} cannot target {g.names(each.entity for each in tried)}"
            g.require(attempt, *_near_misses(g, tried), citing=["601.2c"] + ["303.4a"] * g.is_a(item, "aura"))
        _require_enough(g, item, 0, tried, 1)
        return ()
    chooser, chosen = manners.aimer(g, scope, target), tried[0]
    if len(tried) > 1 or has_one is not True or g.setting.recording:
        question, label = f"a target for {g.name_of(item)}", lambda each: g.name_of(each.entity)
        chosen = g.choose(chooser, question, "601.2c", tried, label, lambda each: each.guards)
    g.pinned.add(chosen.entity)
    return (chosen.entity,)


def _fill(
    g: Game,
    item: Oid,
    scope: Scope,
    target: t.Target,
    given: list[tuple[Entity, ...]],
    is_last: bool,
    is_complete: bool,
) -> tuple[Entity, ...]:
    least = references.count_up_to(g, amount(g, scope, target.least), _MOST)
    most = _MOST if target.most is None else references.count_up_to(g, amount(g, scope, target.most), _MOST)
    taken = [item, *(entity for slot in target.other_than for entity in scope.targets.get(slot, ()))]
    chosen: list[Entity] = []
    while given and len(chosen) < most:
        if len(chosen) >= least and not is_last and not g.agrees(scope.controller, "use this target here", "601.2c"):
            return tuple(chosen)
        chosen += _choose_target(g, item, scope, target, [e for e in given.pop(0) if e not in taken + chosen], True)
    if is_complete and len(chosen) < least:
        _require_enough(g, item, len(chosen), (), least)
    if is_complete or len(chosen) == most:
        return tuple(chosen)
    rest = [
        entity
        for entity in choosing.candidates(g, scope, target.filter, most - len(chosen))
        if entity not in taken + chosen
    ]
    if least == most == len(chosen) + 1 and not groups.demands(target.filter):
        return (*chosen, *_choose_target(g, item, scope, target, rest))
    tried = with_guards(g, item, scope, target, rest)
    legal = [each.entity for each in tried if g.allows(*each.guards)]
    if len(chosen) + len(legal) < least:
        _require_enough(g, item, len(chosen), tried, least)
    question = f"targets for {g.name_of(item)}"
    needed, room = min(max(0, least - len(chosen)), len(legal)), most - len(chosen)
    sets = groups.Sets(g, scope, target.filter, legal, chosen) if groups.demands(target.filter) else None
    chooser = manners.aimer(g, scope, target)
    if sets is not None and sets.has_one(needed, room):
        return (*chosen, *sets.choose(chooser, question, "601.2c", needed, room))
    return (*chosen, *picking.choose_some(g, chooser, question, "601.2c", legal, needed, room))


def group_guards(scope: Scope, target: t.Target) -> list[Guard]:
    """That the targets of one slot go together as the text asks."""
    chosen = scope.targets.get(target.slot, ())
    demands = groups.demands(target.filter) if chosen else ()
    return [targeting.fits_the_text(chosen[0], demand, groups.judging(scope, chosen)) for demand in demands]


def _has_one_for(g: Game, item: Oid, scope: Scope, target: t.Target) -> bool:
    """By a ruling, an ability passes over a player for whom it has no legal target. None says so of a spell."""
    tried = with_guards(g, item, scope, target, choosing.candidates(g, scope, target.filter, 1))
    found = any(g.allows(*each.guards) for each in tried)
    if not found and g.obj(item).card is not None:
        raise Unsupported(
            "casting a spell that has a target for each player, and none for one of them, is not modelled"
        )
    return found


def _fill_in_its_manner(
    g: Game,
    item: Oid,
    scope: Scope,
    target: t.Target,
    given: list[tuple[Entity, ...]],
    is_last: bool,
    is_complete: bool,
) -> tuple[Entity, ...]:
    manner = manners.of(target.filter)
    if not isinstance(manner, t.OneForEach | t.AimedBy):
        return _fill(g, item, scope, target, given, is_last, is_complete)
    players = references.players(g, scope.copy(), manner.who)
    if isinstance(manner, t.AimedBy):
        if len(players) != 1:
            raise Unsupported("who chooses a target for a player who has left is not modelled (800.4g)")
        manners.record(scope, target.slot, players)
        return _fill(g, item, manners.about(scope, players[0]), target, given, is_last, is_complete)
    chosen: list[tuple[Entity, Player]] = []
    for player in players:
        reader = manners.about(scope, player)
        one = target.but(least=int(manner.required and _has_one_for(g, item, reader, target)), most=1)
        theirs = [names for names in given if any(g.branch(g.fits(e, target.filter, reader)) for e in names)][:1]
        for names in theirs:
            given.remove(names)
        chosen += [(entity, player) for entity in _fill(g, item, reader, one, theirs, True, is_complete)]
    manners.record(scope, target.slot, [player for _, player in chosen])
    return tuple(entity for entity, _ in chosen)


def _obey_requirements(g: Game, item: Oid, scope: Scope, targets: Sequence[t.Target]) -> None:
    """The number of targets is settled before any requirement is (601.2c)."""
    filled = [target for target in targets if scope.targets[target.slot]]
    chosen = [entity for target in filled for entity in scope.targets[target.slot]]
    for each in in_force.in_force(g, t.MustBeTargeted):
        if not g.branch(g.fits(scope.controller, each.effect.who, each.scope)):
            continue
        wanted = references.select(g, each.scope, each.effect.wanted)
        if any(entity in wanted for entity in chosen):
            continue
        if any(groups.demands(target.filter) or manners.of(target.filter) for target in filled):
            raise Unsupported("a required target is not modelled where targets are chosen together or by others")
        if any(g.allows(*target_guards(g, item, scope, one.filter, entity)) for one in filled for entity in wanted):
            attempt = f"{g.name_of(item)} must target one of {g.names(wanted)}"
            g.require(attempt, targeting.fits_the_text(chosen[0], each.effect.wanted, each.scope), citing=["601.2c"])


def choose_targets(
    g: Game, item: Oid, scope: Scope, effect: t.Effect | None, given: Announce = Announce()
) -> list[Event]:
    """Fills the scope's targets, and gives the events of their becoming targets."""
    targets, listed = needed_targets(g, item, scope, effect), list(given.targets)
    divided = {node.among: node.total for node in find(effect, t.Divided, t.Ability)} if effect and targets else {}
    for target in targets:
        wanted = target
        if target in divided:  # each target gets at least one (601.2d)
            whole = natural(g, scope, divided[target])
            if isinstance(whole, int):  # else too many targets are found out as it is divided
                most = whole if target.most is None else min(whole, g.concrete(amount(g, scope, target.most)))
                wanted = target.but(most=most, least=target.least if whole else 0)
        scope.targets[target.slot] = _fill_in_its_manner(
            g, item, scope, wanted, listed, target is targets[-1], given.targets_complete
        )
        if together := group_guards(scope, target):
            g.require(f"{g.name_of(item)} cannot target {g.names(scope.targets[target.slot])} together", *together)
        if target in divided:
            among = scope.targets[target.slot]
            scope.notes[f"shares {target.slot}"] = dividing.shares(
                g, scope, whole, among, are_given=bool(given.targets)
            )
    if listed:
        room = sum(len(scope.targets[target.slot]) for target in targets)
        few_enough = targeting.targets_in_number(item, room + len(listed), (), 0, room)
        g.require(f"{g.name_of(item)} does not take so many targets", few_enough, citing=["601.2d"] * bool(divided))
    chosen = dict.fromkeys(entity for target in targets for entity in scope.targets[target.slot])
    if chosen and (g.obj(item).card is not None or isinstance(g.obj(item).ability, t.Activated)):
        _obey_requirements(g, item, scope, targets)
    if chosen:
        g.note(f"{g.name_of(item)} targets {g.names(chosen)}", "115.1")
    return [Event(EventKind.TARGET, entity, scope.controller, item) for entity in chosen]


def legal_targets(g: Game, item: Oid) -> list[Entity]:
    """For a spell or ability that has just one target."""
    scope, target = _sole_target(g, item)
    found = [each for each in references.candidates(g, scope, target.filter) if each != item]
    return [each for each in found if g.allows(*target_guards(g, item, scope, target.filter, each))]


def _sole_target(g: Game, item: Oid) -> tuple[Scope, t.Target]:
    context = g.obj(item).context
    assert context is not None
    (target,) = targets_of(resolving.instructions(g, item), ())
    return Scope.of(context), target


def set_sole_target(g: Game, item: Oid, options: tuple[Entity, ...], *, is_open: bool = False) -> None:
    """To the only option or, if it is left open, to none yet."""
    scope, target = _sole_target(g, item)
    scope.targets[target.slot] = () if is_open else options
    g.update(item, context=scope.frozen())
    OPEN_TARGET.set(g, item, options if is_open else ())


def announce_trigger(g: Game, item: Oid, *, is_one_of_many: bool = False) -> None:
    """An ability for which no legal choice can be made is removed from the stack (603.3c, 603.3d)."""
    effect, context = resolving.instructions(g, item), g.obj(item).context
    assert context is not None
    if modal_part(effect) is None and not targets_of(effect, ()):
        return
    if g.engine.leaves_target_open(g, item, is_one_of_many=is_one_of_many):
        return

    def is_possible(modes: tuple[int, ...]) -> bool:
        return lookahead.feasible(g, lambda game: announce(game, modes))

    def announce(game: Game, modes: tuple[int, ...] | None = None) -> list[Event]:
        """A mode with no legal target is no option (603.3c). In a contest that must be known before it is chosen, or
        it would look as if this player could spoil the action that another has just taken."""
        scope = Scope.of(context)
        choose_modes(game, scope, effect, modes, None, is_possible if game is g and g.setting.claimants else None)
        events = choose_targets(game, item, scope, effect)
        game.update(item, context=scope.frozen())
        return events

    if not lookahead.feasible(g, announce):
        g.note(f"{g.name_of(item)} has no legal target or mode, and is removed", "603.3d")
        moving.cease_to_exist(g, item)
        return
    try:
        events = announce(g)
    except Illegal as error:
        raise DeadEnd from error
    announced = g.obj(item).context
    if modal_part(effect) is effect and announced is not None and not announced.modes:
        g.note(f"no mode is chosen for {g.name_of(item)}, and it is removed", "603.3c")
        moving.cease_to_exist(g, item)
        return
    happening.announce(g, events)
