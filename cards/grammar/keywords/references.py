"""Wordings that refer to a keyword ability: "with flanking", "was foretold", "cast for its warp cost"."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Pronoun, Subject, WhereX, substitute
from apnap.cards.grammar.binding.x import uses_x
from apnap.cards.grammar.build import CAST, IS_THIS, IS_YOU, Abilities
from apnap.cards.grammar.keywords.parts import performing, triggered
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.history.objects import happened
from apnap.cards.grammar.phrases.how_cast import is_recorded, was_paid
from apnap.cards.grammar.statics.predicates import changed
from apnap.cards.grammar.triggers.events import Trigger
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.node import find

# Each is a `Keyword` of this name wherever a card has it, in any variant.
_WITH_A_COST = (
    "bestow|blitz|cycling|dash|disguise|disturb|echo|embalm|encore|escape|eternalize|flashback|foretell|kicker"
)
_WITH_A_COST += "|madness|mayhem|morph|ninjutsu|suspend|unearth|warp"
_WITHOUT = "banding|cascade|changeling|convoke|decayed|devoid|doctor's companion|exalted|fear|flanking|horsemanship"
_WITHOUT += "|intimidate|modular|persist|phasing|prowess|skulk|soulbond|toxic|undying"

same(
    "keyword_name", f"<={_WITH_A_COST}|{_WITHOUT}>", f"(a|an) <={_WITH_A_COST}> ability", f"<={_WITH_A_COST}> abilities"
)
phrases("predicate", {"lose(s) all landwalk abilities": changed(t.LoseKeyword("landwalk"))})
rule("qualifier", "that (has|have) <keyword_name>")(t.HasKeyword)

# How a spell was cast

_USED = "<=teamwork|web-slinging>"
rule("fact", f"(~|it|they) (was|were) cast using {_USED}")(was_paid)
phrases("fact", {"(~|it) was kicked twice": t.Compare(t.TimesPaid("kicker"), ">=", 2)})
phrases("fact", {"~ was foretold": is_recorded("cast foretold")})
phrases("fact", {"a spell was warped this turn": happened(CAST.but(tags=("warp",)))})
phrases("fact", {"tribute wasn't paid": t.Untrue(t.AnchorIs("tribute"))})


@rule("fact", "<@> that <type> was cast for its <=warp|dash|blitz> cost")
def was_cast_for(at: int, noun: str, name: str) -> t.Condition:
    return is_recorded(name, Pronoun(noun, at))


@rule("doing", "cast(s) a spell for its <=warp> cost")
def casts_for(name: str) -> t.When:
    return CAST.but(tags=(name,))


# Cards that are set aside

rule("adjective", "<=foretold|warped>")(t.Status)
phrases("action", {"become(s) plotted": t.BecomePlotted(Subject())})
phrases("doing", {"foretell(s) a card": performing("foretell")})
phrases("event", {"~ becomes plotted": Trigger((performing("plot", IS_THIS),), zones=(Zone.EXILE,))})

# The X of the ability that set a trigger off (107.3e, 701.37c)

phrases(
    "event_with_x", {"you cycle ~": (t.When(EventKind.ACTIVATE, IS_THIS, IS_YOU, tags=("cycling",)), t.ActivatedX())}
)
phrases("event_with_x", {"~ becomes monstrous": (t.When(EventKind.MONSTROUS, IS_THIS), t.EventAmount())})


@rule("ability", "when <event_with_x> , <^> <effect>", penalty=-1)
def with_the_same_x(cause: tuple[t.When, t.Amount], word: str, effect: t.Effect) -> Abilities | None:
    defines_its_own = find(effect, WhereX) or find(effect, t.ManaCost) or find(effect, t.Delayed)
    if word == "if" or defines_its_own or not uses_x(effect):
        return None
    return (triggered(cause[0], substitute(effect, t.X(), cause[1])),)
