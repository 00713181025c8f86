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
    _check_the_exiled(ability)
    if any(each.face_down for each in find(ability, t.Move)) and any(
        stat.of in (t.ThisWay("moved"), t.ThisWay("exiled")) for stat in find(ability, t.Stat)
    ):
        raise Refusal("it is not clear whether the card is read before or after it is turned face down")


def _check_the_exiled(ability: t.Ability) -> None:
    """Where only some of the pool was exiled, "the rest" after a choice among those is the rest of them. And where
    cards were exiled until one fitted, "the exiled card" is that one alone."""
    exiled = t.ThisWay("exiled")
    picks_among_them = any(
        t.Remaining(exiled) in descendants(each) for each in (*find(ability, t.Chosen), *find(ability, t.MayCast))
    )
    exiles_a_part = any(isinstance(each, t.Move) and find(each, t.Rest) for each in t.exilings(ability))
    if picks_among_them and exiles_a_part and any(move.what is t.Rest() for move in find(ability, t.Move)):
        raise Refusal('"the rest" could be the rest of more than one thing')
    if any(dig.exile for dig in find(ability, t.DigUntil)) and any(c.cards is exiled for c in find(ability, t.MayCast)):
        raise Refusal("it is not clear what was exiled")
