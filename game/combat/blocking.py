"""Declaring blockers (509.1), by each defending player in turn (802.4)."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from apnap.constraints import combat as rules
from apnap.constraints.combat import Pair, Pairs, Quota
from apnap.constraints.prohibitions import not_forbidden
from apnap.constraints.registry import Guard
from apnap.game.combat import banding, declaring
from apnap.game.combat.obeying import Gang
from apnap.game.core import aside, picking, seating
from apnap.game.events import happening
from apnap.game.query import in_force
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.errors import Absent, Unsupported
from apnap.model.events import Event
from apnap.model.node import find
from apnap.model.objects import Entity, Oid, Player
from apnap.model.state import Combat

if TYPE_CHECKING:
    from apnap.game.game import Game

_REQUIRED = (EventKind.BLOCK, EventKind.BLOCKS, EventKind.BLOCKED)


def _defender_of(g: Game, attacker: Entity) -> Player | None:
    return next((player for creature, _, player in g.state.combat.attackers if creature == attacker), None)


def _lifted(g: Game, blocker: Oid, attacker: Oid) -> list[str]:
    """The hindrances that effects set aside for this block."""
    effects = declaring.applying(g, t.BlocksInSpiteOf, blocker)
    return [each.effect.hindrance for each in effects if g.branch(g.fits(attacker, each.effect.attackers, each.scope))]


def _past_shadow(g: Game, blocker: Oid, attacker: Oid, events: Sequence[Event]) -> list[Guard]:
    if g.has(blocker, "shadow"):
        raise Unsupported("blocking as though with or without shadow is not modelled for a creature that has it")
    shadows = [each for each in g.chars(attacker).abilities if isinstance(each, t.Keyword) and each.name == "shadow"]
    bans = {when for each in shadows for when in find(each, t.When)}
    others = [[each for each in in_force.prohibitions(g, event) if each.when not in bans] for event in events]
    return [not_forbidden(event, tuple(among)) for event, among in zip(events, others, strict=True)]


def _guards(g: Game, pair: Pair) -> list[Guard]:
    blocker, attacker = pair[0], Oid(pair[1])
    defender = _defender_of(g, attacker)
    walked = tuple(g.permanents(defender)) if defender is not None and g.has(attacker, "landwalk") else ()
    ignored = tuple(each.effect.quality for each in declaring.applying(g, t.IgnoresLandwalk, attacker))
    events = (
        declaring.event_of(g, EventKind.BLOCK, pair),
        declaring.event_of(g, EventKind.BLOCKS, pair),
        declaring.event_of(g, EventKind.BLOCKED, (attacker, blocker)),
    )
    lifted = _lifted(g, blocker, attacker)
    is_ready = "tapped" in lifted and defender == g.controller(blocker) and not g.is_a(blocker, "battle")
    return [
        *([] if is_ready else [rules.ready_to_block(blocker, defender)]),
        *([] if "flying" in lifted else [rules.reaches_flier(blocker, attacker)]),
        rules.no_land_to_walk(attacker, walked, ignored),
        rules.blocks_past_protection(blocker, attacker),
        *(_past_shadow(g, blocker, attacker, events) if "shadow" in lifted else [rules.block_not_forbidden(events)]),
    ]


def legal_pairs(g: Game, player: Player) -> list[Pair]:
    attackers = [creature for creature, _, defender in g.state.combat.attackers if defender == player]
    creatures = aside.of_kind(g, player, "creature")
    pairs: list[Pair] = [(creature, attacker) for creature in creatures for attacker in attackers]
    return [pair for pair in pairs if g.allows(*_guards(g, pair))]


def capacity(g: Game, blocker: Oid) -> int | None:
    """How many attackers it can block, if there is a limit."""
    if declaring.applying(g, t.BlocksAnyNumber, blocker):
        return None
    return 1 + sum(each.effect.count for each in declaring.applying(g, t.ExtraBlocks, blocker))


def _quotas(g: Game, pairs: Sequence[Pair]) -> list[Quota]:
    found = declaring.head_counts(g, EventKind.BLOCK, pairs, rules.blockers_in_number)
    for blocker, own in declaring.grouped(pairs).items():
        if (most := capacity(g, Oid(blocker))) is not None and len(own) > most:
            found.append(Quota(rules.blocks_once, declaring.singly(own), most))
    for attacker, against in declaring.grouped(pairs, 1).items():
        if g.has(attacker, "menace"):
            found.append(Quota(rules.outnumbers_menace, declaring.singly(against), least=2, demanded_by=against))
        for effect in (each.effect for each in declaring.applying(g, t.BlockerCount, Oid(attacker))):
            found.append(Quota(rules.blockers_in_number, declaring.singly(against), effect.most, effect.least, against))
    return found


def _gangs(g: Game, pairs: Sequence[Pair]) -> tuple[Gang, ...]:
    return tuple(
        Gang(against, each.effect.least)
        for attacker, against in declaring.grouped(pairs, 1).items()
        for each in declaring.applying(g, t.MustBeBlockedBy, Oid(attacker))
    )


def declaration(g: Game, player: Player, legal: list[Pair], listed: Sequence[Pair] = ()) -> declaring.Declaration:
    pairs = list(dict.fromkeys([*legal, *listed]))
    required = [each for kind in _REQUIRED for each in declaring.requirements(g, kind, pairs)]
    problem = declaring.pose(g, EventKind.BLOCK, legal, _quotas(g, pairs), required)._replace(gangs=_gangs(g, pairs))
    return declaring.Declaration(EventKind.BLOCK, player, problem, rules.blocks_as_required)


def any_requirement(g: Game) -> bool:
    return any(in_force.in_force(g, t.Require, kind) for kind in _REQUIRED) or bool(
        in_force.in_force(g, t.MustBeBlockedBy)
    )


def _as_listed(g: Game, listed: declaring.Listed, defenders: list[Player]) -> Pairs:
    if any(isinstance(other, str) for _, others in listed for other in others):
        raise Absent("a block names a player where it needs an attacking creature", "509.1a")
    options = declaring.readings(
        g, listed, lambda pair: _guards(g, pair), lambda oid: capacity(g, oid) != 1, _likeness(g)
    )
    mentioned = declaring.in_order({pair for option in options for pair in option})
    declarations = [
        declaration(
            g,
            player,
            legal_pairs(g, player) if any_requirement(g) else [],
            [pair for pair in mentioned if _defender_of(g, pair[1]) == player],
        )
        for player in defenders
    ]

    def guards(option: Pairs) -> list[Guard]:
        single = [guard for pair in declaring.in_order(option) for guard in _guards(g, pair)]
        return single + [guard for each in declarations for guard in declaring.joint_guards(g, each, option)]

    return declaring.choose_reading(g, EventKind.BLOCK, defenders, options, guards)


def _likeness(g: Game) -> Callable[[Pairs], Hashable]:
    """A key that is the same for blocks that differ only by swapping interchangeable creatures, attackers too."""
    attacks: dict[Entity, Entity | None] = {creature: whom for creature, whom, _ in g.state.combat.attackers}
    outside_combat = g.fork()
    outside_combat.state.combat = Combat()
    others: list[Entity] = [oid for oid in aside.present(g) if oid not in attacks]
    groups = [*picking.classes(outside_combat, attacks), *picking.classes(g, others)]
    kinds = {creature: number for number, group in enumerate(groups) for creature in group}

    def key(block: Pairs) -> Hashable:
        if len(declaring.grouped(block)) < len(block) or not all(kinds.keys() >= set(pair) for pair in block):
            return block  # where a creature blocks several, a list of gangs does not describe the block
        gangs = [
            (kinds[attacker], str(attacks.get(attacker)), tuple(sorted(kinds[blocker] for blocker, _ in against)))
            for attacker, against in declaring.grouped(block, 1).items()
        ]
        return tuple(sorted(gangs))

    return key


def _posed(g: Game, player: Player) -> tuple[declaring.Declaration, declaring.Key]:
    return declaration(g, player, legal_pairs(g, player)), _likeness(g)


def declare_blockers(g: Game, blocks: declaring.Wanted) -> None:
    """`blocks` is a list of pairs of alternatives, "any", or None for no more than requirements force."""
    attacked = (player for _, _, player in g.state.combat.attackers if g.in_game(player))
    may_block = blocks is not None or bool(g.free) or any_requirement(g)
    defenders = seating.in_turn_order(g, attacked, "declare blockers") if may_block else []
    listed = None if blocks is None or isinstance(blocks, str) else _as_listed(g, blocks, defenders)
    planned = g.engine.planned_declarations(g, EventKind.BLOCK) if blocks == "any" else None
    pairs: list[Pair] = []
    for player in defenders:
        if planned is not None:
            chosen = planned.get(player, frozenset())
            if player in planned:
                declaring.tell_choice(g, EventKind.BLOCK, player, chosen)
        elif listed is None:
            posed, key = g.explorer.recall(partial(_posed, g, player))
            chosen = declaring.choose(g, posed, blocks is not None or g.is_free(player), key)
        else:
            chosen = frozenset(pair for pair in listed if _defender_of(g, pair[1]) == player)
        if chosen:
            g.note(declaring.describe(g, EventKind.BLOCK, chosen), "509.1a")
        declaring.pay(g, EventKind.BLOCK, player, declaring.total_cost(g, EventKind.BLOCK, chosen), listed is not None)
        pairs += declaring.in_order(chosen)
    _block(g, list(dict.fromkeys((one, each) for one, other in pairs for each in banding.band_of(g, other))))


def _block(g: Game, declared: list[Pair]) -> None:
    """509.1g-i, with the blocks that bands bring on (702.22h). Paying a cost may have taken a creature away."""
    attackers = [creature for creature, _, _ in g.state.combat.attackers]
    pairs = [pair for pair in declared if g.in_zone(pair[0], Zone.BATTLEFIELD) and pair[1] in attackers]
    blockers = {Oid(one): tuple(sorted(Oid(a) for _, a in own)) for one, own in declaring.grouped(pairs).items()}
    blocked = tuple(attacker for attacker in attackers if any(attacker == other for _, other in declared))
    g.state.combat = g.state.combat._replace(blockers=tuple(blockers.items()), blocked=blocked)
    g.touch()
    tags = ("alone",) if len(declaring.grouped(declared)) == 1 else ()
    events = [declaring.event_of(g, EventKind.BLOCK, pair, *tags) for pair in pairs]
    events += [Event(EventKind.BLOCKS, blocker, g.controller(blocker), tags=tags) for blocker in blockers]
    events += [
        Event(EventKind.BLOCKED if each in blocked else EventKind.UNBLOCKED, each, g.controller(each))
        for each in attackers
    ]
    if events:
        happening.announce(g, events)
