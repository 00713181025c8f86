"""All that may come of resolving some of the stack, in any order and with any choices.

The prospects of its spells and abilities are right together if no text starts, stops or changes on the way, except
as they foresee. So nothing that is judged all the time may notice one of their events, and no pattern that arrives
may match one. Whoever could run out of life may lose, and what comes of that is foreseen too.

Nothing that is foreseen puts a card into a library or changes its order. So the only cards that can arrive from one are
those within so many of its top as all the prospects together may take.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from apnap.game.core import phased_out, seating, zones
from apnap.game.shortcuts.triggers.at_work import at_work
from apnap.game.shortcuts.triggers.happenings import Happening, Operand, Reader, may_match, notices, sees_the_stack
from apnap.game.shortcuts.triggers.prospects import Prospect, Unforeseeable
from apnap.model import footprints
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.facets import Facet
from apnap.model.objects import Player
from apnap.model.terms import Num, gt, same

if TYPE_CHECKING:
    from apnap.game.game import Game


class Outlook(NamedTuple):
    happenings: frozenset[Happening]
    operands: frozenset[Operand]
    prospects: tuple[Prospect, ...]  # those of losing among them
    mortal: frozenset[Player]


def any_notices(operands: Iterable[Operand], happenings: Iterable[Happening]) -> bool:
    changes = [each for each in happenings if each.writes]
    return any(notices(operand, change) for operand in operands for change in changes)


def _outlives(g: Game, life: Num, loss: float) -> bool:
    return loss != float("inf") and g.explorer.valid(gt(life, int(loss)))


def _takes_a_card(happening: Happening) -> bool:
    return happening.kind == EventKind.MOVE and happening.origin == Zone.LIBRARY


def _taken(happenings: dict[Happening, float], player: Player | None) -> float:
    """The most cards that may leave that player's library."""
    return sum(times for each, times in happenings.items() if _takes_a_card(each) and each.player == player)


def _mortal(g: Game, happenings: dict[Happening, float]) -> set[Player]:
    losses: dict[Player | None, float] = dict.fromkeys([None, *g.named_players()], 0)
    for each, times in happenings.items():
        if each.kind == EventKind.LOSE_LIFE and each.player in losses and each.amount and times:
            losses[each.player] += each.amount * times
    drawers = {each.player for each in happenings if each.kind == EventKind.DRAW and each.player in g.named_players()}
    if any(player and _taken(happenings, player) > zones.library_size(g, player) for player in drawers):
        raise Unforeseeable
    anyone = losses[None]
    if anyone and not _outlives(g, g.setting.starting_life, anyone):  # as those have who have no name yet
        raise Unforeseeable
    losers = [player for player in g.named_players() if losses[player] + anyone]
    return {player for player in losers if not _outlives(g, g.life(player), losses[player] + anyone)}


def _insist_on_the_text(g: Game, whole: Outlook) -> None:
    text, happenings = at_work(g), whole.happenings
    woken = {when for each in whole.prospects for when in each.woken}
    reads_sizes = any(Facet.SIZE in footprints.reads(each.node) for each in whole.operands)
    standing = {*text.standing, *(text.defining if reads_sizes else ())}
    speeds_up = t.StartsEngines in g.vocabulary.kinds and any(it.kind == EventKind.LOSE_LIFE for it in happenings)
    payers = {player for each in whole.prospects for player in each.payers}
    newcomers = {each.subject.controller for each in happenings if each.subject.token}
    hears_of_leavers = any(Zone.GONE in (it.subject.zones or ()) for each in whole.prospects for it in each.heard)
    if (
        any_notices(standing, happenings)
        or any(map(sees_the_stack, standing | whole.operands))
        or any(may_match(when, happening, Reader()) for when in woken for happening in happenings)
        or (any(each.hits_newcomers for each in whole.prospects) and newcomers)
        or (phased_out.OUT.of(g.state) and any(each.leaving for each in whole.prospects))  # which may phase it in
        or (payers and not newcomers.isdisjoint({None, *payers}))  # which may be sources of mana
        or (hears_of_leavers and not newcomers.isdisjoint({None, *whole.mortal}))  # which are not counted (800.4a)
        or (speeds_up and not same(g.amount(t.Speed(), g.state.active), 0))  # 702.179d
    ):
        raise Unforeseeable


def outlook(g: Game, prospects: list[Prospect]) -> Outlook:
    """A prospect is listed once for each spell or ability that has it."""
    listed, mortal = Counter(prospects), set[Player]()
    while True:
        happenings: dict[Happening, float] = {}
        for prospect, copies in listed.items():
            for happening, times in prospect.happenings.items():
                happenings[happening] = happenings.get(happening, 0) + times * copies
        if not (further := _mortal(g, happenings) - mortal):
            break
        if not same(seating.unnamed(g), 0):
            raise Unforeseeable
        mortal |= further
        listed.update(Prospect(g).lose(player) for player in sorted(further))
    takers = dict.fromkeys(each.subject for each in happenings if _takes_a_card(each))
    listed.update(Prospect(g).receive(party, _taken(happenings, party.controller)) for party in takers)
    operands = frozenset[Operand]().union(*[each.operands for each in listed])
    whole = Outlook(frozenset(happenings), operands, tuple(listed), frozenset(mortal))
    _insist_on_the_text(g, whole)
    return whole
