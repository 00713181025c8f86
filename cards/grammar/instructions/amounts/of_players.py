"""The counters that players have, and life totals that are set for each of several."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention, Subject, is_single
from apnap.cards.grammar.build import ON_FIELD, OPPONENT, together
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.verbs import verb
from apnap.model import tree as t

_KIND = "<=poison|rad|experience>"
_PLAYERS = t.Each(t.IsPlayer())

rule("tally", f"{_KIND} counter(s) <player> (has|have)", penalty=2)(lambda kind, who: t.CountersOn(who, kind))
rule("tally", f"{_KIND} counter(s) your opponents have", penalty=1)(lambda kind: t.CountersOn(t.Each(OPPONENT), kind))
rule("tally", f"{_KIND} counter(s) among players", penalty=1)(lambda kind: t.CountersOn(_PLAYERS, kind))
phrases("tally", {"counter(s) among players and permanents": t.CountersOn(together(_PLAYERS, t.Each(ON_FIELD)))})


@rule("player_fact", f"(has|have) (a|an) {_KIND} counter", penalty=1)
def has_one(kind: str) -> t.Condition:
    return t.Compare(t.CountersOn(Subject(), kind), ">=", 1)


rule("player_fact", f"(doesn't|don't) have any {_KIND} counters", penalty=1)(lambda kind: has_one(kind).but(op="<"))
verb("lose all counters", penalty=1)(lambda: t.RemoveCounters(Subject(), None, None))
rule("order", f"give <players> (a|an) {_KIND} counter", penalty=1)(t.PutCounters)
phrases("order", {"double the number of each kind of counter you have": t.Double(t.You())})


@rule("clause", "<players> 's life total becomes <amount>", penalty=2)
def set_each_life_total(who: t.Ref, amount: t.Amount) -> t.Effect | None:
    is_optional = isinstance(who, Mention) and isinstance(who.ref, t.Target) and who.ref.least == 0
    return t.SetLife(amount, who) if is_optional or not is_single(who) else None
