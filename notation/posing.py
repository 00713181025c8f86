"""A scenario as a problem to solve: what it leaves unsaid is a win to be forced, in free play."""

from __future__ import annotations

from apnap.notation import expressions as e
from apnap.notation.printing import show
from apnap.notation.scenario import FREE_ENDS, Forces, PlayerCount, Scenario, Step, Unreadable


def posed(scenario: Scenario) -> Scenario | Unreadable:
    """With no `play`, everyone is free for this turn. With no claim, the active player is to force a win."""
    if not scenario.play:
        scenario = scenario._replace(play=(Step("free", scenario.place, until=FREE_ENDS[0]),))
    if scenario.has_claim:
        return scenario
    active = scenario.active or (None if isinstance(scenario.players, PlayerCount) else scenario.players[0])
    if active is None:
        cause = "where `players` is a count, say who is to win: give `active` a player variable, or add `forces`"
        return Unreadable(scenario.place, cause, scenario.id, scenario.title)
    won = e.Field(e.Player(active) if isinstance(active, str) else active.tree, "won")
    return scenario._replace(forces=(Forces(active, e.Expression(show(won), won, scenario.place)),))
