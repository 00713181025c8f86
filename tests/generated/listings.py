"""Scouts work only for a listing that observes something, so a game with several totals of an amount is listed too."""

from contextlib import contextmanager
from unittest.mock import patch

from apnap.game.shortcuts.replacing import replacement_order
from apnap.notation.loading import from_mapping
from apnap.verify.outcomes import outcomes
from apnap.verify.shortcuts import scouting

from .games import entries


@contextmanager
def noting_totals():
    """Gives a list, which gets each choice among totals that the fast engine meets."""
    met, usual = [], replacement_order._take_a_total

    def take(g, event, found, narrow):
        met.extend([found.totals] * (len(found.totals) > 2))  # a scout keeps two in any case
        return usual(g, event, found, narrow)

    with patch.object(replacement_order, "_take_a_total", take):
        yield met


def _questions(game, players):
    """The less that one tells of a total, the more totals a scout passes over."""
    lives = [f"{player}.life" for player in players]
    sizes = [f'count(zone="{zone}")' for zone in ("battlefield", "hand", "graveyard")]
    named = [entry["as"] for _, _, entry in entries(game.mapping) if "as" in entry]
    counters = [f'{alias}.counters("+1/+1")' for alias in named]
    return [[*lives, *counters], [*(f"{player}.in_game" for player in players), *sizes]]


def _listed(game, scenario, options, questions):
    """The values of the questions in each outcome, or None if the listing is not whole."""
    asked = from_mapping(game.mapping | {"observe": questions})
    with patch.object(scouting, "FEWEST", 2):
        listing = outcomes(asked, options._replace(cards=game.cards(scenario)), graphs=False)
    return None if listing.verdict else {tuple(each.observed.items()) for each in listing.outcomes}


def disagreement(game, scenario, fast, reference):
    """An outcome that only one of the engines lists. Any three totals are scouted here."""
    groups = _questions(game, scenario.players)
    every = _listed(game, scenario, reference, [question for group in groups for question in group])
    for group in groups if every else ():
        expected = {tuple(each for each in outcome if each[0] in group) for outcome in every}
        if (found := _listed(game, scenario, fast, group)) and found != expected:
            return repr(dict(min(found ^ expected, key=repr)))
    return None
