"""Bans on playing cards from some zones, or at some times."""

from __future__ import annotations

from apnap.cards.grammar.build import (
    CAST,
    Effects,
    all_of,
)
from apnap.cards.grammar.parser import phrases, rule
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone

phrases("cast_from", {"from graveyards or exile": (CAST.but(origin=Zone.GRAVEYARD), CAST.but(origin=Zone.EXILE))})


@rule("statement", "<player_group> can't play land cards from graveyards")
def no_lands_from_graveyards(players: t.Filter) -> Effects:
    return (t.Forbid(t.When(EventKind.PLAY_LAND, player=players, origin=Zone.GRAVEYARD)),)


phrases("player_group", {"any player": t.IsPlayer()})


@rule("statement", "<player_group> can't play lands or cast spells from (your|their) hand(s)", penalty=-2)
def nothing_from_the_hand(players: t.Filter) -> Effects:
    land = t.When(EventKind.PLAY_LAND, player=players, origin=Zone.HAND)
    return t.Forbid(land), t.Forbid(t.When(EventKind.CAST, player=players, tags=("from own hand",)))


@rule("statement", "<actor> can <acts> only during (their own turns|your turn)")
def only_in_their_own_turns(players: t.Filter, events: tuple[t.When, ...]) -> Effects:
    waiting = all_of(players, t.Not(t.Is(t.ActivePlayer())))
    return tuple(t.Forbid(event.but(player=waiting)) for event in events)


@rule("statement", "<actor> can cast no more than <integer> spells each turn")
def only_so_many_spells(players: t.Filter, most: int) -> Effects:
    spent = t.Satisfies(t.Compare(t.Happened(CAST.but(player=t.Is(t.Candidate()))), ">=", most))
    return (t.Forbid(CAST.but(player=all_of(players, spent))),)
