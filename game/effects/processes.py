"""Instructions that say to repeat themselves."""

from __future__ import annotations

from itertools import count
from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, amount, effects
from apnap.game.query import lost_targets, references
from apnap.model import tree as t
from apnap.model.errors import Undecided
from apnap.model.state import State

if TYPE_CHECKING:
    from apnap.game.game import Game

MOST_ROUNDS = 200
_AGAIN = "the process is repeated"


def _is_untouched(old: object, new: object) -> bool:
    """By identity, since terms can't be compared. It errs towards a change."""
    if isinstance(old, dict) and isinstance(new, dict):
        return old.keys() == new.keys() and all(old[key] is new[key] for key in old)
    return old is new


def _has_changed(before: State, now: State) -> bool:
    return not all(_is_untouched(value, getattr(now, name)) for name, value in vars(before).items())


@effects(t.Process)
def _process(node: t.Process, g: Game, scope: Scope) -> None:
    most = None if node.most is None else g.concrete(amount(g, scope, node.most))
    notes = scope.notes
    for done in count(1):
        before, scope.notes = g.state.copy(), dict(notes)  # "this way" is about one round
        lost_targets.follow(g, scope, node.effect)
        again: t.Again | None = scope.notes.pop(_AGAIN, None)
        if again is None or done == most or g.state.over:
            return
        # After a round that did nothing, a further one could do only what that one could have.
        if again.at_will_of is not None and not (_has_changed(before, g.state) and _wishes(g, scope, again.at_will_of)):
            return
        if done == MOST_ROUNDS:
            raise Undecided(f"a process would be repeated more than the limit of {MOST_ROUNDS} times")


def _wishes(g: Game, scope: Scope, who: t.Ref) -> bool:
    return any(g.agrees(player, "repeat the process", "608.2d") for player in references.players(g, scope, who))


@effects(t.Again)
def _again(node: t.Again, g: Game, scope: Scope) -> None:
    scope.notes[_AGAIN] = node
