"""What declaring attackers and declaring blockers share: the effects that bear on them, the choice, and its costs."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias, TypeVar

from apnap.constraints.combat import Declared, Pair, Pairs, Quota
from apnap.constraints.registry import Guard, Rule
from apnap.game.combat import obeying
from apnap.game.combat.obeying import NOTHING, Problem
from apnap.game.core import picking
from apnap.game.core.interpreter import Scope, amount, fits
from apnap.game.core.streams import Stream, unique
from apnap.game.costs import payment
from apnap.game.query import in_force, patterns
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.errors import Absent, DeadEnd, Illegal, Undecided
from apnap.model.events import Event
from apnap.model.objects import Entity, Oid, Player
from apnap.model.terms import Num

if TYPE_CHECKING:
    from apnap.game.game import Game

Listed: TypeAlias = "Sequence[tuple[Sequence[Entity], Sequence[Entity]]]"
Wanted: TypeAlias = "Listed | Literal['any'] | None"
Key: TypeAlias = "Callable[[Pairs], Hashable]"  # declarations with one key stand for each other
_C = TypeVar("_C", bound=t.CombatRule)
MOST_READINGS = 20_000


class Declaration(NamedTuple):
    """One player's part in one of the two turn-based actions."""

    kind: EventKind  # attack or block
    player: Player
    problem: Problem
    as_required: Rule[[Num, Num]]


def event_of(g: Game, kind: EventKind, pair: Pair, *tags: str) -> Event:
    return Event(kind, pair[0], g.controller(pair[0]), pair[1], tags=tags)


def applying(g: Game, kind: type[_C], creature: Oid) -> list[in_force.Active[_C]]:
    """The effects of one kind that are in force for this creature."""
    effects = in_force.in_force(g, kind)
    return [each for each in effects if g.branch(fits(g, each.scope, creature, each.effect.creatures))]


def matching(g: Game, scope: Scope, when: t.When, pairs: Iterable[Pair]) -> list[Pair]:
    """A pattern for "blocked" has the attacker as its subject, and the blocker as its source."""
    if when.kind == EventKind.BLOCKED:
        turned = {pair: (Oid(pair[1]), pair[0]) for pair in pairs}
        return [pair for pair in turned if patterns.matches(g, scope, when, event_of(g, when.kind, turned[pair]))]
    return [pair for pair in pairs if patterns.matches(g, scope, when, event_of(g, when.kind, pair))]


def grouped(pairs: Iterable[Pair], side: int = 0) -> dict[Entity, Pairs]:
    """The pairs by their creature or, for side 1, by what it attacks or blocks."""
    groups: dict[Entity, set[Pair]] = {}
    for pair in pairs:
        groups.setdefault(pair[side], set()).add(pair)
    return {entity: frozenset(group) for entity, group in groups.items()}


def singly(pairs: Iterable[Pair]) -> tuple[Pairs, ...]:
    return tuple(frozenset([pair]) for pair in pairs)


def requirements(g: Game, kind: EventKind, pairs: Sequence[Pair]) -> list[Pairs]:
    found: list[Pairs] = []
    for each in in_force.in_force(g, t.Require, kind):
        fitting = matching(g, each.scope, each.effect.when, pairs)
        found += singly(fitting) if each.effect.each_pair else grouped(fitting, int(kind == EventKind.BLOCKED)).values()
    return found


def head_counts(g: Game, kind: EventKind, pairs: Sequence[Pair], rule: Rule[[Quota, Declared]]) -> list[Quota]:
    """The restrictions on how many creatures attack, or block."""
    creatures = grouped(pairs)

    def company(own: Pairs, least: int, scope: Scope | None = None, wanted: t.Filter | None = None) -> Quota:
        others = [other for other, theirs in creatures.items() if theirs.isdisjoint(own)]
        if scope is not None and wanted is not None:
            others = [other for other in others if g.branch(fits(g, scope, other, wanted))]
        return Quota(rule, tuple(creatures[other] for other in others), least=least, demanded_by=own)

    found = [
        Quota(rule, tuple(grouped(matching(g, each.scope, each.effect.when, pairs)).values()), each.effect.most)
        for each in in_force.in_force(g, t.Limit, kind)
    ]
    allowed = [pair for pair in pairs if not g.forbidden(event_of(g, kind, pair))]
    never_alone = [pair for pair in allowed if g.forbidden(event_of(g, kind, pair, "alone"))]
    found += [company(own, 1) for own in grouped(never_alone).values()]
    for each in in_force.in_force(g, t.NeedsCompany, kind):
        for own in grouped(matching(g, each.scope, each.effect.when, pairs)).values():
            found.append(company(own, each.effect.least, each.scope, each.effect.others))
    return found


def _locked_in(g: Game, scope: Scope, cost: t.Cost) -> t.Cost:
    """An amount is read for the effect that asks for it, and not for the player who pays."""
    return cost.but(times=g.concrete(amount(g, scope, cost.times))) if isinstance(cost, t.ManaCost) else cost


def _tolls(g: Game, kind: EventKind, pairs: Sequence[Pair]) -> list[t.Cost]:
    """Each effect charges once for each creature, however many attackers that creature blocks."""
    owed: list[t.Cost] = []
    for each in in_force.in_force(g, t.Toll, kind):
        for own in grouped(matching(g, each.scope, each.effect.when, pairs)).values():
            scope = each.scope.about(event_of(g, kind, next(iter(own))))
            owed += [_locked_in(g, scope, cost) for cost in each.effect.costs]
    return owed


def pose(
    g: Game, kind: EventKind, pairs: Sequence[Pair], quotas: Iterable[Quota], required: Iterable[Pairs]
) -> Problem:
    classes = picking.classes(g, dict.fromkeys(creature for creature, _ in pairs))
    return Problem(
        tuple(pairs),
        tuple(quota for quota in quotas if quota.rule not in g.setting.dropped),
        tuple(required),
        frozenset(pair for pair in pairs if _tolls(g, kind, [pair])),
        tuple(tuple(group) for group in classes if len(group) > 1),
    )


def _paid_for(g: Game, declaration: Declaration, declared: Pairs) -> Pairs:
    """What the declared creatures could do for no cost but those that are being paid for them."""
    kind, tolled = declaration.kind, declaration.problem.tolled
    paid = grouped(declared & tolled)
    unpaid: set[Pair] = set()
    open_to_them = [pair for pair in tolled if pair[0] in paid]
    for each in in_force.in_force(g, t.Toll, kind) if paid else ():
        for own in grouped(matching(g, each.scope, each.effect.when, in_order(open_to_them))).values():
            if own.isdisjoint(declared):
                unpaid |= own
    return frozenset(open_to_them) - unpaid


def possible(g: Game, declaration: Declaration, declared: Pairs = NOTHING) -> int:
    """How many requirements must be obeyed. A cost that the player does pay is no excuse (508.1d, 509.1c)."""
    problem = declaration.problem
    if not problem.demands or declaration.as_required in g.setting.dropped:
        return 0
    g.setting.rules_used.add(declaration.as_required.number)
    if paid := _paid_for(g, declaration, declared):
        problem = problem.having_paid(paid)
    most = obeying.most_by_search(problem)
    return obeying.most_by_solver(problem, g.explorer.valid) if most is None else most


def joint_guards(g: Game, declaration: Declaration, pairs: Pairs) -> list[Guard]:
    problem, declared = declaration.problem, dict.fromkeys(pairs, True)
    guards = [quota.rule(quota, declared) for quota in problem.quotas]
    obeyed = obeying.obeyed(problem, pairs)
    if obeyed < problem.demands:
        guards.append(declaration.as_required(obeyed, possible(g, declaration, pairs)))
    return guards


def in_order(pairs: Iterable[Pair]) -> list[Pair]:
    return sorted(pairs, key=lambda pair: (pair[0], str(pair[1])))


def describe(g: Game, kind: EventKind, pairs: Pairs) -> str:
    named = [f"{g.name_of(creature)} {kind}s {g.name_of(other)}" for creature, other in in_order(pairs)]
    return ", ".join(named) or f"nothing {kind}s"


def _one_of_each(options: Sequence[Pairs], key: Key) -> list[Pairs]:
    return list({key(option): option for option in options}.values() if len(options) > 1 else options)


def _does_enough(g: Game, declaration: Declaration, option: Pairs) -> bool:
    problem = declaration.problem
    if option.isdisjoint(problem.tolled):
        return True
    obeyed = obeying.obeyed(problem, option)
    return obeyed == problem.demands or obeyed >= possible(g, declaration, option)


def _forced(g: Game, declaration: Declaration, wanted: int) -> Sequence[Pairs]:
    does_enough = partial(_does_enough, g, declaration)
    forced = obeying.forced_declarations(declaration.problem, wanted)
    if all(map(does_enough, forced)):
        return forced
    return obeying.least_declarations(declaration.problem, wanted, does_enough)


def choose(g: Game, declaration: Declaration, freely: bool, key: Key = frozenset) -> Pairs:
    """Any legal declaration, or else one that requirements force."""
    kind, player, problem, _ = declaration
    wanted, heed = possible(g, declaration), g.setting.heed_the_clock
    g.setting.rules_used.update(quota.rule.number for quota in problem.quotas)

    def likeness(option: Pairs) -> Hashable:
        heed()
        return key(option)

    options = obeying.every_declaration(problem, wanted) if freely else _forced(g, declaration, wanted)
    stream = g.explorer.recall(lambda: Stream(unique(options, likeness)))
    chosen = stream.pick(g, player)
    if not _does_enough(g, declaration, chosen):
        raise DeadEnd
    if stream.is_a_choice():
        tell_choice(g, kind, player, chosen)
    return chosen


def tell_choice(g: Game, kind: EventKind, player: Player, chosen: Pairs) -> None:
    rule = "508.1" if kind == EventKind.ATTACK else "509.1"
    g.note(f"{player} chooses how to {kind}: {describe(g, kind, chosen)}", rule, player)


def readings(
    g: Game,
    listed: Listed,
    guards: Callable[[Pair], list[Guard]],
    reusable: Callable[[Oid], bool],
    key: Key = frozenset,
) -> list[Pairs]:
    """What a listed declaration can mean. A name is read so as to be legal wherever it can be."""
    found = [NOTHING]
    for creatures, others in listed:
        meant = [(creature, other) for creature in creatures if isinstance(creature, Oid) for other in others]
        meant = [pair for pair in meant if g.allows(*guards(pair))] or meant
        classes = picking.classes(g, dict.fromkeys(creature for creature, _ in meant))
        longer = [each | {pair} for each in found for pair in _next_pairs(each, meant, classes, reusable)]
        longer = longer or [each | {pair} for each in found[:1] for pair in meant if pair not in each]
        found = _one_of_each(longer, key)
        if not found:
            raise Absent("the declaration names more creatures than there are", "508.1a", "509.1a")
        if len(found) > MOST_READINGS:
            raise Undecided(f"the names in a declaration have more readings than the limit of {MOST_READINGS:,}")
    return found


def _next_pairs(
    so_far: Pairs, meant: list[Pair], classes: list[list[Oid]], reusable: Callable[[Oid], bool]
) -> list[Pair]:
    used = {creature for creature, _ in so_far}
    fresh = {next((creature for creature in group if creature not in used), None) for group in classes}
    return [
        pair for pair in meant if pair[0] in fresh or (pair[0] in used and pair not in so_far and reusable(pair[0]))
    ]


def choose_reading(
    g: Game, kind: EventKind, players: Sequence[Player], options: list[Pairs], guards: Callable[[Pairs], list[Guard]]
) -> Pairs:
    """One of the readings that are legal, of which each player in turn chooses the part that their own creatures have
    (802.4). If none is legal, the line is dropped."""
    legal = [option for option in options if g.allows(*guards(option))]
    if not legal:
        distinct = {guard.rule: guard for option in options for guard in guards(option) if not g.allows(guard)}
        g.require(f"It cannot be that {describe(g, kind, options[0])}", *distinct.values())
    rule = "508.1a" if kind == EventKind.ATTACK else "509.1a"
    for player in players if len(legal) > 1 else ():
        own: dict[Pairs, list[Pairs]] = {}
        for option in legal:
            own.setdefault(frozenset(pair for pair in option if g.controller(pair[0]) == player), []).append(option)
        legal = own[g.choose(player, f"how to {kind}", rule, list(own), lambda part: describe(g, kind, part))]
    # Only where a rule is dropped can a creature of none of theirs take part.
    return g.choose(g.state.active, f"how to {kind}", rule, legal, lambda option: describe(g, kind, option))


def total_cost(g: Game, kind: EventKind, pairs: Pairs) -> list[t.Cost]:
    """508.1h, 509.1d. The creatures are pinned, since paying must tell them from others of their kind."""
    g.pinned.update(creature for creature, _ in pairs)
    return _tolls(g, kind, in_order(pairs))


def pay(g: Game, kind: EventKind, player: Player, costs: list[t.Cost], listed: bool) -> None:
    """A declaration that was not listed, and cannot be paid for, was never an option."""
    if not costs:
        return
    rules = ("508.1j", "508.1h", "508.1c") if kind == EventKind.ATTACK else ("509.1f", "509.1d", "509.1b")
    g.note(f"{player} pays the costs to {kind}", rules[0])
    try:
        payment.pay(g, Scope(None, player), costs)
    except Illegal as refusal:
        if not listed:
            raise DeadEnd from refusal
        raise refusal.during(f"{player} cannot pay to {kind}", *rules) from refusal
