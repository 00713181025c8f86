"""How players compare: "less life than each opponent", "the most creatures"."""

from __future__ import annotations

from typing import NamedTuple

from apnap.cards.grammar.binding.placeholders import Subject, with_subject
from apnap.cards.grammar.build import OPPONENT, all_of, cards_in, times
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.model import tree as t
from apnap.model.enums import Zone


class Margin(NamedTuple):
    """A player, who is `Subject()`, has more of something than another, or less: by at least so much."""

    holding: t.Amount
    is_more: bool
    by: int = 1

    def over(self, other: t.Amount) -> t.Condition:
        if self.by == 1:
            return t.Compare(self.holding, ">" if self.is_more else "<", other)
        if self.is_more:
            return t.Compare(self.holding, ">=", t.Plus((other, self.by)))
        return t.Compare(self.holding, "<=", t.Plus((other, -self.by)))


def extreme(holding: t.Amount, among: t.Filter, is_greatest: bool) -> t.Amount:
    """The most or the least that any such player has."""
    sign = 1 if is_greatest else -1
    return times(sign, t.Greatest(times(sign, with_subject(holding, t.Candidate())), t.Each(among)))


# What a player has so much of

phrases(
    "holding",
    {"life [total]": t.Stat("life", Subject()), "card(s) in hand": t.Count(t.Each(cards_in(Zone.HAND, Subject())))},
)


@rule("holding", "<noun> in (your|their) <=hand|graveyard|library>", "<noun> in <=hand>", penalty=1)
def cards_held(noun: Noun, zone: str) -> t.Amount | None:
    if noun.kind != "card" or noun.zone:
        return None
    return t.Count(t.Each(all_of(cards_in(Zone(zone), Subject()), *noun.tests)))


@rule("controlled", "<noun>")
def permanents_controlled(noun: Noun) -> t.Amount | None:
    if noun.kind != "permanent" or not noun.plural:
        return None
    return t.Count(t.Each(all_of(noun.located(), t.ControlledBy(Subject()))))


@rule("margin", "control(s) [at least <integer>] <=more|fewer> <controlled>")
@rule("margin", "(have|has) [at least <integer>] <=more|less|fewer> <holding>")
@rule("margin_with", "with [at least <integer>] <=more|less|fewer> <holding>")
def margin(by: int | None, direction: str, holding: t.Amount) -> Margin:
    return Margin(holding, direction == "more", by or 1)


rule("margin", "control(s) at least as many <controlled>")(lambda holding: Margin(holding, True, 0))

_OTHERS = all_of(t.IsPlayer(), t.Not(t.Is(Subject())))
# Those who are to be beaten, and whether all of them are.
phrases(
    "rivals",
    {
        "each other player": (_OTHERS, True),
        "each opponent": (OPPONENT, True),
        "an opponent": (OPPONENT, False),
        "another of your opponents": (all_of(OPPONENT, _OTHERS), False),
    },
)


@rule("player_fact", "<margin> (than|as) <player> [do|does]")
@rule("player_quality", "<margin_with> than <player>")
def ahead_of_one(lead: Margin, other: t.Ref) -> t.Condition:
    return lead.over(with_subject(lead.holding, other))


@rule("player_fact", "<margin> than <rivals>")
@rule("player_quality", "<margin_with> than <rivals>")
def ahead_of_several(lead: Margin, rivals: tuple[t.Filter, bool]) -> t.Condition:
    among, of_all = rivals
    ahead = lead.over(extreme(lead.holding, among, lead.is_more == of_all))
    return ahead if among in (OPPONENT, _OTHERS) else t.AllTrue((t.Exists(t.Each(among)), ahead))


# The most and the least

phrases("superlative", {"(most|highest)": True, "(least|fewest|lowest)": False})
phrases("or_tied", {"or [is|are] tied for [the] (most|highest|least|fewest|lowest) [life [total]]": True})
phrases("among_players", {"among [all] players": t.IsPlayer(), "among your opponents": OPPONENT})


@rule("player_fact", "control(s) the <superlative> <controlled> [<or_tied>]")
@rule("player_fact", "(have|has) the <superlative> <holding> [<or_tied>]")
def unsurpassed(is_greatest: bool, holding: t.Amount, _: bool | None, among: t.Filter = t.IsPlayer()) -> t.Condition:
    return t.Compare(holding, "==", extreme(holding, among, is_greatest))


@rule("leader", "the player with the <superlative> <holding> <or_tied>")
@rule("leader", "a player with the <superlative> <holding> [<or_tied>]")
def leader(is_greatest: bool, holding: t.Amount, _: bool | None, among: t.Filter = t.IsPlayer()) -> t.Filter:
    return all_of(among, t.Satisfies(with_subject(unsurpassed(is_greatest, holding, None, among), t.Candidate())))


@rule("leader", "an opponent with the <superlative> <holding> among your opponents")
def leading_opponent(is_greatest: bool, holding: t.Amount) -> t.Filter:
    return leader(is_greatest, holding, None, OPPONENT)


same("attacked", "<leader>", penalty=1)
rule("qualifier", "attacking <leader>")(lambda whom: t.Attacking(t.Each(whom)))


@rule("sole_leader", "the player (with|who has) the <superlative> <holding>")
@rule("sole_leader", "the player who controls the <superlative> <controlled>")
def sole_leader(is_greatest: bool, holding: t.Amount) -> t.Ref:
    ahead = ahead_of_several(Margin(holding, is_greatest), (_OTHERS, True))
    return t.Each(all_of(t.IsPlayer(), t.Satisfies(with_subject(ahead, t.Candidate()))))


@rule("clause", "<sole_leader> gains control of <object>")
def leader_gains_control(who: t.Ref, what: t.Ref) -> t.Effect:
    """If there is a tie, nobody does."""
    return t.If(t.Exists(who), t.Apply(t.Modify(what, (t.SetController(who),))))


@rule("amount", "the <superlative> life total <among_players>")
def extreme_life(is_greatest: bool, among: t.Filter) -> t.Amount:
    return extreme(t.Stat("life", Subject()), among, is_greatest)


@rule("amount", "the life total of an opponent with the most life")
def life_of_the_leading_opponent() -> t.Amount:
    return extreme_life(True, OPPONENT)


@rule("player_fact", "<margin> than the player who controls the <superlative> <controlled>")
@rule("player_quality", "<margin_with> than the player with the <superlative> <holding>")
def behind_the_leader(lead: Margin, is_greatest: bool, holding: t.Amount) -> t.Condition | None:
    return lead.over(extreme(holding, t.IsPlayer(), is_greatest)) if holding is lead.holding else None
