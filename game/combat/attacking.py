"""Declaring attackers (508.1), and entering the battlefield attacking (508.4)."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from apnap.constraints import combat as rules
from apnap.constraints.combat import Pair, Pairs, Quota
from apnap.constraints.costs import not_summoning_sick
from apnap.constraints.registry import Guard
from apnap.game.combat import attack_keywords, banding, declaring
from apnap.game.core import aside, picking
from apnap.game.core.interpreter import fits
from apnap.game.events import happening
from apnap.game.query import in_force, protectors
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep, Zone
from apnap.model.errors import Unsupported
from apnap.model.events import Event
from apnap.model.node import Node, descendants
from apnap.model.objects import Entity, Oid, Player
from apnap.model.terms import same

if TYPE_CHECKING:
    from apnap.game.game import Game


def attackable(g: Game) -> list[Entity]:
    permanents = [oid for oid in aside.present(g) if g.is_a(oid, "planeswalker") or g.is_a(oid, "battle")]
    candidates: list[Entity] = [*g.players(), *(oid for oid in permanents if g.in_game(defending_player(g, oid)))]
    return [whom for whom in candidates if g.allows(rules.can_be_attacked(whom, g.state.active))]


def defending_player(g: Game, whom: Entity) -> Player:
    """508.5, 310.9d."""
    if isinstance(whom, str):
        return whom
    protector = protectors.PROTECTOR.of(g.obj(whom))
    return protector if protector and g.is_a(whom, "battle") else g.controller(whom)


def _own_guards(g: Game, creature: Oid) -> list[Guard]:
    excuses = tuple([(each.effect.creatures, each.scope) for each in in_force.in_force(g, t.IgnoresDefender)])
    ready = rules.ready_to_attack(creature, g.state.active)
    settled = [] if declaring.applying(g, t.AttacksAtOnce, creature) else [not_summoning_sick(creature)]
    return [ready, *settled, rules.lacks_defender(creature, excuses)]


def _guards(g: Game, pair: Pair) -> list[Guard]:
    allowed = rules.attack_not_forbidden(declaring.event_of(g, EventKind.ATTACK, pair))
    return [*_own_guards(g, pair[0]), rules.can_be_attacked(pair[1], g.state.active), allowed]


def _able(g: Game) -> list[Oid]:
    creatures = aside.of_kind(g, g.state.active, "creature")
    return [creature for creature in creatures if g.allows(*_own_guards(g, creature))]


def _any_must_attack(g: Game) -> bool:
    """Asked first, because listing whom a creature could attack forks on the number of players."""
    urged = [(each.scope, each.effect.when.subject) for each in in_force.in_force(g, t.Require, EventKind.ATTACK)]
    urged += [(each.scope, each.effect.creatures) for each in in_force.in_force(g, t.Goaded)]
    return any(
        wanted is None or g.branch(fits(g, scope, creature, wanted)) for scope, wanted in urged for creature in _able(g)
    )


def legal_pairs(g: Game) -> list[Pair]:
    able = _able(g)
    targets = attackable(g) if able else []
    return [(creature, whom) for creature in able for whom in targets if g.allows(*_guards(g, (creature, whom)))]


def _goad_requirements(g: Game, pairs: Sequence[Pair]) -> list[Pairs]:
    """Two for each player who has goaded a creature, however often (701.15b-d)."""
    found = []
    for creature, own in declaring.grouped(pairs).items():
        for goader in dict.fromkeys(each.scope.controller for each in declaring.applying(g, t.Goaded, Oid(creature))):
            found += [own, frozenset(pair for pair in own if isinstance(pair[1], str) and pair[1] != goader)]
    return found


def declaration(g: Game, legal: list[Pair], listed: Sequence[Pair] = ()) -> declaring.Declaration:
    pairs = list(dict.fromkeys([*legal, *listed]))
    quotas = [
        Quota(rules.attacks_once, declaring.singly(own), 1) for own in declaring.grouped(pairs).values() if len(own) > 1
    ]
    quotas += declaring.head_counts(g, EventKind.ATTACK, pairs, rules.attackers_in_number)
    required = [*declaring.requirements(g, EventKind.ATTACK, pairs), *_goad_requirements(g, pairs)]
    problem = declaring.pose(g, EventKind.ATTACK, legal, quotas, required)
    return declaring.Declaration(EventKind.ATTACK, g.state.active, problem, rules.attacks_as_required)


def _as_listed(g: Game, listed: declaring.Listed) -> Pairs:
    options = declaring.readings(g, listed, lambda pair: _guards(g, pair), lambda _: False)
    mentioned = declaring.in_order({pair for option in options for pair in option})
    posed = declaration(g, legal_pairs(g) if _any_must_attack(g) else [], mentioned)

    def guards(option: Pairs) -> list[Guard]:
        single = [guard for pair in declaring.in_order(option) for guard in _guards(g, pair)]
        return single + declaring.joint_guards(g, posed, option)

    return declaring.choose_reading(g, EventKind.ATTACK, [g.state.active], options, guards)


def declare_attackers(g: Game, attacks: declaring.Wanted) -> None:
    """`attacks` is a list of pairs of alternatives, "any", or None for no more than requirements force."""
    if attacks is None and g.is_free(g.state.active):
        attacks = "any"
    if attacks is None and not _any_must_attack(g):
        return
    planned = g.engine.planned_declarations(g, EventKind.ATTACK) if attacks == "any" else None
    if planned is not None:
        if (chosen := planned.get(g.state.active)) is not None:
            declaring.tell_choice(g, EventKind.ATTACK, g.state.active, chosen)
    elif attacks is None or isinstance(attacks, str):
        posed = g.explorer.recall(lambda: declaration(g, legal_pairs(g)))
        chosen = declaring.choose(g, posed, freely=attacks is not None)
    else:
        chosen = _as_listed(g, attacks)
    if chosen:
        _attack(g, chosen, listed=attacks not in (None, "any"))


def _attack(g: Game, chosen: Pairs, listed: bool) -> None:
    active = g.state.active
    declared = [(creature, whom, defending_player(g, whom)) for creature, whom in declaring.in_order(chosen)]
    g.note(declaring.describe(g, EventKind.ATTACK, chosen), "508.1a")
    banding.declare(g, declaring.in_order(chosen))
    tiring = [creature for creature, _, _ in declared if not g.has(creature, "vigilance") and not g.tapped(creature)]
    happening.happen(g, [Event(EventKind.TAP, creature, active, tags=("to_attack",)) for creature in tiring])
    costs = declaring.total_cost(g, EventKind.ATTACK, chosen)
    exerted = attack_keywords.pay_optional_costs(g, [creature for creature, _, _ in declared])
    declaring.pay(g, EventKind.ATTACK, active, costs, listed)
    attackers = [each for each in declared if g.in_zone(each[0], Zone.BATTLEFIELD) and g.controls(active, each[0])]
    for creature, _, _ in (each for each in declared if each not in attackers):
        banding.leave(g, creature)
    g.state.combat = g.state.combat._replace(attackers=tuple(attackers), declared=True)
    g.touch()
    attack_keywords.remember_attack(g)
    alone = ("alone",) if len(declared) == 1 else ()
    events = [
        Event(EventKind.ATTACK, creature, active, whom, tags=(*alone, "exerted") if creature in exerted else alone)
        for creature, whom, _ in attackers
    ]
    happening.announce(g, events)


def join(g: Game, oid: Oid, defender: Entity | None = None) -> None:
    """Makes a creature attacking that was never declared so, if it can be (506.3a-c, 508.4)."""
    active = g.state.active
    if g.state.step == TurnStep.BEGIN_COMBAT:
        raise Unsupported("entering the battlefield attacking before attackers are declared is not modelled")
    in_combat = g.state.step in (
        TurnStep.ATTACKERS,
        TurnStep.BLOCKERS,
        TurnStep.FIRST_STRIKE_DAMAGE,
        TurnStep.COMBAT_DAMAGE,
        TurnStep.END_COMBAT,
    )
    if not (in_combat and g.in_zone(oid, Zone.BATTLEFIELD) and g.is_a(oid, "creature") and g.controls(active, oid)):
        return
    if g.is_a(oid, "battle"):
        return
    if defender is None:
        question = f"what {g.name_of(oid)} is attacking"
        defender = g.choose(active, question, "508.4", picking.distinct(g, attackable(g)), g.name_of)
    if g.allows(rules.can_be_attacked(defender, active)):
        attackers = (*g.state.combat.attackers, (oid, defender, defending_player(g, defender)))
        g.state.combat = g.state.combat._replace(attackers=attackers, declared=True)
        g.touch()
        g.note(f"{g.name_of(oid)} is attacking {g.name_of(defender)}", "508.4")


def _read_on_entering(g: Game) -> set[Node]:
    """All that decides whether an ability triggers on a permanent's entering."""
    return {
        inner
        for node in g.vocabulary.nodes
        if isinstance(node, t.Triggered) and any(when.destination == Zone.BATTLEFIELD for when in node.when)
        for part in (*node.when, node.condition, node.provided)
        if part is not None
        for inner in descendants(part)
    }


def arrive_attacking(g: Game, arrivals: list[tuple[Oid, Entity | None]]) -> None:
    """Triggers saw these enter a moment before they were attacking, which is exact unless one could tell."""
    before = [g.chars(oid) for oid, _ in arrivals]
    for oid, whom in arrivals:
        join(g, oid, whom)
    changed = not same(before, [g.chars(oid) for oid, _ in arrivals])
    for node in _read_on_entering(g) if arrivals else ():
        sees_change = changed and isinstance(node, t.Measures | t.Stat | t.HasKeyword)
        if sees_change or node is t.Status("attacking") or isinstance(node, t.Attacking):
            raise Unsupported("an enters ability that depends on a creature's entering attacking is not modelled")
    happening.announce(g, [])


def enter_attacking(g: Game, entered: Iterable[Oid], *attacked: Entity | None) -> None:
    """For permanents that have just been put onto the battlefield attacking (508.4).

    The effect may say what they attack. None stands for a planeswalker that has left combat (506.3c).
    """
    if None not in attacked:
        arrive_attacking(g, [(oid, next(iter(attacked), None)) for oid in entered])
