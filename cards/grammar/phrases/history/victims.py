"""Players, and what is theirs, by what has been done to them this turn."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import UNNUMBERED, Mention
from apnap.cards.grammar.build import IS_YOU, OPPONENT, Events, all_of
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.history.objects import CANDIDATE, that_it_befell
from apnap.cards.grammar.phrases.history.players import Record
from apnap.cards.grammar.phrases.references import ANY_TARGET
from apnap.model import tree as t
from apnap.model.enums import EventKind


@rule("qualifier", "whose controller <past_deed> this turn", penalty=1)
@rule("control", "controlled by a player who <past_deed> this turn", penalty=1)
def of_such_a_player(record: Record) -> t.Filter:
    players = t.Each(all_of(t.IsPlayer(), t.Satisfies(record.holds(t.Candidate()))))
    return t.ControlledBy(players)


def _hurt_target(at: int, among: t.Filter, events: Events) -> t.Ref:
    return Mention(t.Target(UNNUMBERED, all_of(among, that_it_befell(events))), at)


rule("player", "<@> target <player_noun> <hurt_earlier>", penalty=1)(_hurt_target)
rule("recipients", "<@> any target that was <hurt_earlier>")(lambda at, events: _hurt_target(at, ANY_TARGET, events))

_YOU_ATTACKED = t.Compare(t.Happened(t.When(EventKind.ATTACK, player=IS_YOU, source=CANDIDATE)), ">=", 1)
rule("tally", "opponent(s) you attacked", penalty=2)(lambda: t.PlayersOfWhom(OPPONENT, _YOU_ATTACKED))
phrases(
    "qualifier",
    {
        "that attacked you this turn": t.Satisfies(
            t.Compare(t.Happened(t.When(EventKind.ATTACK, CANDIDATE, source=IS_YOU)), ">=", 1)
        )
    },
)
