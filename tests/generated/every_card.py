"""A game for each supported card, so that none depends on being drawn."""

from random import Random

from .drafts import Draft
from .oracles import Status, judge
from .stock import stock

_TRIES = 4


def judged(card, seed=0, *, whole_store=True):
    """The first game of the card that is not skipped, with footprints audited, or else the last."""
    for attempt in range(_TRIES):
        draft = Draft(stock(whole_store))
        draft.rng = Random(f"{seed} {attempt} {card.name}")
        draft.exercise(card)
        if (found := judge(draft.finished())).status is not Status.SKIPPED:
            break
    return found


def real_cards(whole_store=True):
    return sorted(stock(whole_store).real, key=lambda card: card.name)
