"""What speaks of a pile, a process or the cards that were exiled must come with what makes it."""

from __future__ import annotations

from apnap.cards.grammar.build import NESTED
from apnap.cards.grammar.parser import Refusal
from apnap.model import tree as t
from apnap.model.node import descendants, find

_ONE_PLAYER = (t.You, t.ChosenPlayer, t.Targeted, t.DefendingPlayer)


def _is_one_player(who: t.Ref) -> bool:
    return isinstance(who, _ONE_PLAYER) or (isinstance(who, t.Target | t.Chosen) and who.most == 1)


def piles_are_made(ability: t.Ability, face: t.Face) -> None:
    """There is one pair of piles, and one choice between them."""
    splits, picks = find(ability, t.Separate), find(ability, t.PickedPile)
    if not splits and not picks and {t.CHOSEN_PILE, t.OTHER_PILE}.isdisjoint(descendants(ability)):
        return
    if len(splits) != 1 or len(picks) != 1 or not (_is_one_player(splits[0].who) and _is_one_player(picks[0].by)):
        raise Refusal("it is not clear which piles are meant")


def processes_are_whole(ability: t.Ability, face: t.Face) -> None:
    if find(ability, t.Again, t.Process):
        raise Refusal("it is not clear what is repeated")


def shares_were_exiled(ability: t.Ability, face: t.Face) -> None:
    if t.Remaining(t.ThisWay("exiled")) in descendants(ability, NESTED) and len(t.exilings(ability)) != 1:
        raise Refusal("it is not clear what was exiled")
