"""Which sources paid a cost is left open until something reads it.

Where sources of mana cannot affect each other, a way to pay is a set of them with none to spare (`payment_plans`). Ways
that leave the same trace (the same abilities that do more than add mana, and the same mana left over) end in states
that differ only in which permanents are tapped, provided that no card asks which mana was spent. One state stands for
them all, with the exact set of ways as a diagram. Each reader of a status then chooses among the ways that are left
(`core.open_status`), so every line of each way is played, and no other. A later payment adds its own choice to the
diagram, and is refused for just those ways that leave it too little.

The choice is the payer's and is made late, which changes no outcome: the search tries every answer to every choice.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from apnap.constraints.costs import covers
from apnap.game.core import aside, open_status
from apnap.game.core.interpreter import Scope
from apnap.game.costs import bills, funding, mana_abilities, mana_pools, routing
from apnap.game.costs.mana_abilities import Purse, Source
from apnap.game.events import happening
from apnap.game.query import receipts
from apnap.game.reference import Reference
from apnap.game.shortcuts.paying import menus, offers, shapes
from apnap.game.shortcuts.paying.offers import Offer, Payment, Unplannable
from apnap.game.shortcuts.paying.shapes import Seat, Trace
from apnap.model import diagrams
from apnap.model import tree as t
from apnap.model.diagrams import NONE, Diagram, Variable, where
from apnap.model.errors import DeadEnd, Illegal
from apnap.model.mana import NO_MANA
from apnap.model.objects import Oid, Player

if TYPE_CHECKING:
    from apnap.game.game import Game

_IN_TRIALS = itertools.count(2**32)  # so that the states of two trials never look alike for the name of a variable


class _Option(NamedTuple):
    trace: Trace
    noisy: list[tuple[Oid, Offer]]
    seats: tuple[Seat, ...]
    ways: Diagram


def _fresh(g: Game, oid: Oid) -> Variable:
    if g.findings.outer:
        return int(oid), next(_IN_TRIALS)
    return next(each for number in itertools.count() if (each := (int(oid), number)) not in g.findings.variables)


def _option(g: Game, menu: menus.Menu, trace: Trace, fresh: dict[Oid, Variable]) -> _Option:
    """Of interchangeable sources, the first are used."""
    kinds = [[list(group) for group in kind.groups] for kind in menu.kinds]
    noisy = [(kinds[kind][0].pop(0), offer) for kind, offer in trace.noisy]
    used = [any(counts) for counts in zip(*trace.quiet, strict=True)]
    groups = [(kind, group) for kind, own in enumerate(kinds) if used[kind] for group in own]
    seats = tuple(
        sorted(Seat(fresh[oid], open_status.variable_of(g, oid), kind) for kind, group in groups for oid in group)
    )
    ways = shapes.tappings(seats, trace.quiet)
    for earlier, later in (pair for _, group in groups for pair in itertools.pairwise(group)):
        ways &= where(fresh[earlier]) | where(fresh[later], False)
    tapping = [oid for oid, offer in noisy if offer.noisy and t.TapSymbol() in offer.noisy.costs]
    for variable in filter(None, (open_status.variable_of(g, oid) for oid in tapping)):
        ways &= where(variable, False)
    return _Option(trace, noisy, seats, ways)


def _possible(g: Game, player: Player, options: list[_Option]) -> list[_Option]:
    """It is settled whether the earlier payments leave any and, in a trial, which: that is no choice of the trial's."""
    if all(seat.before is None for each in options for seat in each.seats) and not g.findings.known():
        return options

    def holds(case: Diagram) -> bool:
        return g.findings.which(player, (case, ~case))[0] == 0

    needs = [each.ways.forgetting({seat.after for seat in each.seats}) for each in options]
    if g.findings.outer:
        return [each for each, need in zip(options, needs, strict=True) if holds(need)]
    if not holds(diagrams.union(needs)):
        return []
    return [each for each, need in zip(options, needs, strict=True) if need & g.findings.left() is not NONE]


def _in_words(g: Game, option: _Option) -> str:
    left = f", with {mana_pools.spelt(option.trace.left)} left over" * any(option.trace.left)
    return (f"with {g.names(oid for oid, _ in option.noisy)}" if option.noisy else "by tapping alone") + left


def _tap(g: Game, player: Player, seats: Iterable[Seat]) -> None:
    forced = g.findings.left().forced()
    statuses = {Oid(after[0]): forced.get(after, open_status.as_status(after, player)) for after, _, _ in seats}
    newly = {Oid(seat.after[0]) for seat in seats if seat.before is None or not forced.get(seat.before)}
    for oid, status in statuses.items():
        if status is not g.obj(oid).tapped:
            g.update(oid, tapped=status)
    sure = [oid for oid, status in statuses.items() if oid in newly and status is True]
    perhaps = [oid for oid, status in statuses.items() if open_status.is_open(status)]
    parts = [g.names(sure)] * bool(sure) + [f"as needed of {g.names(perhaps)}"] * bool(perhaps)
    if parts:
        g.note(f"{player} takes mana from {', and '.join(parts)}", "601.2g")
        g.setting.rules_used.update(("106.12", "602.2", "701.26"))


def _activate(g: Game, player: Player, oid: Oid, offer: Offer, purse: Purse) -> None:
    assert offer.noisy is not None
    if not g.exists(oid) or not g.semantics.is_ready(g, player, oid, offer.noisy):
        raise DeadEnd
    try:
        made = offers.use(g, player, Source(oid, offer.noisy), offer.cost, purse)
    except Illegal as error:
        raise DeadEnd from error  # an earlier one used up what this one needs
    if made.pool != offer.mana:
        raise DeadEnd


def _carry_out(g: Game, player: Player, option: _Option, purse: Purse, in_any_order: bool) -> None:
    g.findings.extend(option.ways, [seat.after for seat in option.seats])
    _tap(g, player, option.seats)
    waiting = list(option.noisy)
    g.pinned.update(oid for oid, _ in waiting)
    while waiting:
        following = waiting[:1] if in_any_order else _unlike(option, waiting)
        each = g.choose(player, "the next mana ability", "601.2g", following, lambda each: g.name_of(each[0]))
        waiting.remove(each)
        _activate(g, player, *each, purse)
    g.update_side(player, pool=option.trace.left if any(option.trace.left) else NO_MANA)
    happening.announce(g, [])


def _unlike(option: _Option, waiting: list[tuple[Oid, Offer]]) -> list[tuple[Oid, Offer]]:
    """One of those that are the same offer of interchangeable sources."""
    alike = dict(zip(option.noisy, option.trace.noisy, strict=True))
    return list({alike[each]: each for each in reversed(waiting)}.values())


def _has_a_choice(g: Game, player: Player) -> bool:
    """Like sources have one way to pay, which the planner finds sooner."""
    objects = g.state.objects
    own = [oid for oid in aside.sources(g, player) if objects[oid].tapped is not True]
    return len({objects[oid].card for oid in own if mana_abilities.among(g.chars(oid).abilities)}) > 1


def _menu_if_any(g: Game, owed: routing.Owed, payment: Payment) -> Any:
    try:
        return menus.menu(g, owed, payment)
    except Unplannable:
        return None


class OpenPayments(Reference):
    def pay_openly(
        self, g: Game, scope: Scope, bill: bills.Bill, purse: Purse, others: Sequence[t.Cost]
    ) -> mana_pools.Holdings | None:
        player, owed = scope.controller, mana_abilities.as_owed(bill)
        if owed is None or owed[2] or purse.only is not None or purse.busy or g.setting.dropped:
            return None
        if g.setting.witness and g.setting.witnesses_mana:
            return None
        held = mana_pools.held(g, player)
        if held.lots or not mana_abilities.is_plain(*held.pool) or covers(held.pool + NO_MANA, bill):
            return None
        if not _has_a_choice(g, player) or receipts.tells_mana_apart(g, purse.action):
            return None
        payment = Payment(scope, purse, tuple(others))
        menu = cast("menus.Menu | None", g.explorer.recall(lambda: _menu_if_any(g, owed, payment)))
        if menu is None:
            return None
        fresh = {oid: _fresh(g, oid) for oid in menu.ready}
        options = _possible(g, player, [_option(g, menu, trace, fresh) for trace in menu.traces])
        if not options:
            mana_abilities.require_enough(g, player, bill, purse)
        option = g.choose(player, "how to pay", "601.2g", options, lambda each: _in_words(g, each))
        _carry_out(g, player, option, purse, menu.in_any_order)
        spare = [oid for oid in menu.ready if g.exists(oid) and g.obj(oid).tapped is not True]
        funding.name_the_convention(g, lambda: [menu.ready[oid] for oid in spare])
        return mana_pools.Holdings(routing.exactly(owed))
