"""Voting (701.38)."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from apnap.game.core import knowledge, picking, seating
from apnap.game.core.interpreter import Scope, effects, quantities, refs
from apnap.game.query import in_force, references
from apnap.model import tree as t
from apnap.model.objects import Entity, Player
from apnap.model.terms import Num

if TYPE_CHECKING:
    from apnap.game.game import Game


_BALLOTS = "ballots"  # a note: each vote that was cast, for a word, an object or a player


def _starting_with(g: Game, first: Player) -> list[Player]:
    order = list(seating.in_turn_order(g, g.players(), "choose"))
    place = order.index(first) if first in order else 0
    return order[place:] + order[:place]


def _number_of_votes(g: Game, voter: Player) -> int:
    """They are all cast at once (701.38d)."""
    least = most = 1
    for each in in_force.in_force(g, t.ExtraVote):
        if each.scope.controller == voter:
            more = g.concrete(g.engine.instances(g, each))
            least, most = least + more * (not each.effect.optional), most + more
    return g.choose(voter, "how often to vote", "701.38d", range(least, most + 1))


@effects(t.Vote)
def _vote(node: t.Vote, g: Game, scope: Scope) -> None:
    deciders = [each.scope.controller for each in in_force.in_force(g, t.ChoosesVotes)]
    ballots: list[Entity] = []
    earlier: list[Player] = []
    for voter in _starting_with(g, scope.controller):
        chooser, question = deciders[-1] if deciders else voter, f"what {voter} votes for"
        if node.secret:
            knowledge.insist_on_no_peeking(g, earlier, chooser)
            earlier.append(chooser)
        for _ in range(_number_of_votes(g, voter)):
            if node.among is None:
                ballots.append(g.choose(chooser, question, "701.38a", node.words))
                continue
            options = references.select(g, scope, node.among)
            most = min(1, len(options))
            ballots += picking.choose_some(g, chooser, question, "701.38a", options, most * (not node.optional), most)
    scope.notes[_BALLOTS] = tuple(ballots)


@quantities(t.Votes)
def _votes(node: t.Votes, g: Game, scope: Scope) -> Num:
    ballots = scope.notes.get(_BALLOTS, ())
    return len(ballots) if node.word is None else ballots.count(node.word)


@quantities(t.VotesFor)
def _votes_for(node: t.VotesFor, g: Game, scope: Scope) -> Num:
    return sum(scope.notes.get(_BALLOTS, ()).count(each) for each in references.named(g, scope, node.whom))


@refs(t.MostVoted)
def _most_voted(ref: t.MostVoted, g: Game, scope: Scope) -> tuple[Entity, ...]:
    tally = Counter(scope.notes.get(_BALLOTS, ()))
    return tuple(each for each, votes in tally.items() if votes == max(tally.values()))
